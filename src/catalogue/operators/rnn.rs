// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// One LSTM layer in f16, in one direction or both.
///
/// `aclnnBidirectionLSTM`, from `aclnn_bidirection_lstm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/rnn/bidirection_lstm/docs/aclnnBidirectionLSTM.md).
/// - Writes `y_out`, `output_h_out`, `output_c_out`.
/// - Takes `None` for `b_ih_optional`, `b_hh_optional`, `w_ih_reverse_optional`,
///   `w_hh_reverse_optional`, `b_ih_reverse_optional`, `b_hh_reverse_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[time, batch, features]`.
/// - `init_h`: the first hidden state, `[directions, batch, hidden]`.
/// - `init_c`: the first cell state, likewise.
/// - `w_ih`: the input weights, `[4 * hidden, features]`.
/// - `w_hh`: the hidden weights, `[4 * hidden, hidden]`.
/// - `b_ih_optional`: the input bias.
/// - `b_hh_optional`: the hidden bias.
/// - `w_ih_reverse_optional`: the input weights of the reverse direction.
/// - `w_hh_reverse_optional`: its hidden weights.
/// - `b_ih_reverse_optional`: its input bias.
/// - `b_hh_reverse_optional`: its hidden bias.
/// - `num_layers`: 1.
/// - `isbias`: whether there are biases.
/// - `batch_first`: false.
/// - `bidirection`: whether it also runs backwards.
/// - `y_out`: each step's hidden state.
/// - `output_h_out`: the last hidden state.
/// - `output_c_out`: the last cell state.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBidirectionLSTM")]
pub unsafe fn bidirection_lstm(
    stream: &Stream,
    x: impl Arg<In>,
    init_h: impl Arg<In>,
    init_c: impl Arg<In>,
    w_ih: impl Arg<In>,
    w_hh: impl Arg<In>,
    b_ih_optional: impl Arg<In>,
    b_hh_optional: impl Arg<In>,
    w_ih_reverse_optional: impl Arg<In>,
    w_hh_reverse_optional: impl Arg<In>,
    b_ih_reverse_optional: impl Arg<In>,
    b_hh_reverse_optional: impl Arg<In>,
    num_layers: i64,
    isbias: bool,
    batch_first: bool,
    bidirection: bool,
    y_out: impl Arg<Out>,
    output_h_out: impl Arg<Out>,
    output_c_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BIDIRECTION_LSTM.launch(
            stream,
            (
                x.or_null(),
                init_h.or_null(),
                init_c.or_null(),
                w_ih.or_null(),
                w_hh.or_null(),
                b_ih_optional.or_null(),
                b_hh_optional.or_null(),
                w_ih_reverse_optional.or_null(),
                w_hh_reverse_optional.or_null(),
                b_ih_reverse_optional.or_null(),
                b_hh_reverse_optional.or_null(),
                num_layers,
                isbias,
                batch_first,
                bidirection,
                y_out.or_null(),
                output_h_out.or_null(),
                output_c_out.or_null(),
            ),
        )
    }
}

/// What [`bidirection_lstm()`] launches.
pub static BIDIRECTION_LSTM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBidirectionLSTM").dense_outputs();

/// One LSTM layer in f16, in one direction or both. The sequences may differ in length.
///
/// `aclnnBidirectionLSTMV2`, from `aclnn_bidirection_lstmv2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/rnn/bidirection_lstmv2/docs/aclnnBidirectionLSTMV2.md).
/// - Writes `y_out`, `output_h_out`, `output_c_out`.
/// - Takes `None` for `b_ih_optional`, `b_hh_optional`, `w_ih_reverse_optional`,
///   `w_hh_reverse_optional`, `b_ih_reverse_optional`, `b_hh_reverse_optional`,
///   `batch_size_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[time, batch, features]`, or a matrix if packed.
/// - `init_h`: the first hidden state, `[directions, batch, hidden]`.
/// - `init_c`: the first cell state, likewise.
/// - `w_ih`: the input weights, `[4 * hidden, features]`.
/// - `w_hh`: the hidden weights, `[4 * hidden, hidden]`.
/// - `b_ih_optional`: the input bias.
/// - `b_hh_optional`: the hidden bias.
/// - `w_ih_reverse_optional`: the input weights of the reverse direction.
/// - `w_hh_reverse_optional`: its hidden weights.
/// - `b_ih_reverse_optional`: its input bias.
/// - `b_hh_reverse_optional`: its hidden bias.
/// - `batch_size_optional`: how many sequences take part in each step.
/// - `num_layers`: 1.
/// - `isbias`: whether there are biases.
/// - `batch_first`: false.
/// - `bidirection`: whether it also runs backwards.
/// - `packed`: whether the input leaves out the steps of finished sequences.
/// - `y_out`: each step's hidden state.
/// - `output_h_out`: the last hidden state.
/// - `output_c_out`: the last cell state.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBidirectionLSTMV2")]
pub unsafe fn bidirection_lstmv2(
    stream: &Stream,
    x: impl Arg<In>,
    init_h: impl Arg<In>,
    init_c: impl Arg<In>,
    w_ih: impl Arg<In>,
    w_hh: impl Arg<In>,
    b_ih_optional: impl Arg<In>,
    b_hh_optional: impl Arg<In>,
    w_ih_reverse_optional: impl Arg<In>,
    w_hh_reverse_optional: impl Arg<In>,
    b_ih_reverse_optional: impl Arg<In>,
    b_hh_reverse_optional: impl Arg<In>,
    batch_size_optional: impl Arg<In>,
    num_layers: i64,
    isbias: bool,
    batch_first: bool,
    bidirection: bool,
    packed: bool,
    y_out: impl Arg<Out>,
    output_h_out: impl Arg<Out>,
    output_c_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BIDIRECTION_LSTMV2.launch(
            stream,
            (
                x.or_null(),
                init_h.or_null(),
                init_c.or_null(),
                w_ih.or_null(),
                w_hh.or_null(),
                b_ih_optional.or_null(),
                b_hh_optional.or_null(),
                w_ih_reverse_optional.or_null(),
                w_hh_reverse_optional.or_null(),
                b_ih_reverse_optional.or_null(),
                b_hh_reverse_optional.or_null(),
                batch_size_optional.or_null(),
                num_layers,
                isbias,
                batch_first,
                bidirection,
                packed,
                y_out.or_null(),
                output_h_out.or_null(),
                output_c_out.or_null(),
            ),
        )
    }
}

/// What [`bidirection_lstmv2()`] launches.
pub static BIDIRECTION_LSTMV2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    bool,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBidirectionLSTMV2").dense_outputs();

/// A stack of GRU layers, as PyTorch's `gru`.
///
/// `aclnnGRU`, from `aclnn_gru.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/rnn/gru/docs/aclnnGRU.md).
/// - Writes `output`, `hy`, `r_out`, `z_out`, `n_out`, `hn_out`, `h_out`.
/// - Takes `None` for `hx`, `batch_sizes`, `r_out`, `z_out`, `n_out`, `hn_out`, `h_out`.
///
/// # Arguments
///
/// - `input`: `[time, batch, features]`, or a matrix of packed sequences.
/// - `params`: for each layer and direction: the input weights, the hidden weights, and then any
///   two biases.
/// - `hx`: the first states, `[layers * directions, batch, hidden]`; zeros if `None`.
/// - `batch_sizes`: for packed sequences, how many take part in each step.
/// - `has_bias`: whether there are biases.
/// - `num_layers`: the number of layers.
/// - `dropout`: has no effect.
/// - `train`: whether to write the last five lists, for the backward call.
/// - `bidirection`: whether it also runs backwards.
/// - `batch_first`: whether the batch comes before time.
/// - `output`: the last layer's state at each step.
/// - `hy`: the last states.
/// - `r_out`: the reset gates.
/// - `z_out`: the update gates.
/// - `n_out`: the candidate states.
/// - `hn_out`: the hidden part of the candidates.
/// - `h_out`: all states.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGRU")]
pub unsafe fn gru(
    stream: &Stream,
    input: impl Arg<In>,
    params: impl Arg<List<In>>,
    hx: impl Arg<In>,
    batch_sizes: impl Arg<In>,
    has_bias: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirection: bool,
    batch_first: bool,
    output: impl Arg<Out>,
    hy: impl Arg<Out>,
    r_out: impl Arg<List<Out>>,
    z_out: impl Arg<List<Out>>,
    n_out: impl Arg<List<Out>>,
    hn_out: impl Arg<List<Out>>,
    h_out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GRU.launch(
            stream,
            (
                input.or_null(),
                params.or_null(),
                hx.or_null(),
                batch_sizes.or_null(),
                has_bias,
                num_layers,
                dropout,
                train,
                bidirection,
                batch_first,
                output.or_null(),
                hy.or_null(),
                r_out.or_null(),
                z_out.or_null(),
                n_out.or_null(),
                hn_out.or_null(),
                h_out.or_null(),
            ),
        )
    }
}

/// What [`gru()`] launches.
pub static GRU: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
    bool,
    i64,
    f64,
    bool,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
)> = Operator::new("aclnnGRU");

/// The gradients of [`gru()`].
///
/// `aclnnGRUBackward`, from `aclnn_gru_backward.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/rnn/gru_grad/docs/aclnnGRUBackward.md).
/// - Writes `dx_out`, `dh_prev_out`, `dparams_out`.
///
/// # Arguments
///
/// - `input`: `[time, batch, features]`, or a matrix of packed sequences.
/// - `params`: for each layer and direction: the input weights, the hidden weights, and then any
///   two biases.
/// - `hx`: the first states.
/// - `dy`: the gradient of the forward result.
/// - `dh`: the gradient of the last states.
/// - `r`: from the forward call.
/// - `z`: from the forward call.
/// - `n`: from the forward call.
/// - `hn`: from the forward call.
/// - `h`: from the forward call.
/// - `batch_sizes`: for packed sequences, how many take part in each step.
/// - `has_bias`: whether there are biases.
/// - `num_layers`: the number of layers.
/// - `bidirection`: whether it also runs backwards.
/// - `batch_first`: whether the batch comes before time.
/// - `dx_out`: the gradient of the forward input, with that input's shape.
/// - `dh_prev_out`: the gradient of the first states.
/// - `dparams_out`: the gradients of `params`, in their order.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGRUBackward")]
pub unsafe fn gru_backward(
    stream: &Stream,
    input: impl Arg<In>,
    params: impl Arg<List<In>>,
    hx: impl Arg<In>,
    dy: impl Arg<In>,
    dh: impl Arg<In>,
    r: impl Arg<List<In>>,
    z: impl Arg<List<In>>,
    n: impl Arg<List<In>>,
    hn: impl Arg<List<In>>,
    h: impl Arg<List<In>>,
    batch_sizes: impl Arg<In>,
    has_bias: bool,
    num_layers: i64,
    bidirection: bool,
    batch_first: bool,
    dx_out: impl Arg<Out>,
    dh_prev_out: impl Arg<Out>,
    dparams_out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GRU_BACKWARD.launch(
            stream,
            (
                input.or_null(),
                params.or_null(),
                hx.or_null(),
                dy.or_null(),
                dh.or_null(),
                r.or_null(),
                z.or_null(),
                n.or_null(),
                hn.or_null(),
                h.or_null(),
                batch_sizes.or_null(),
                has_bias,
                num_layers,
                bidirection,
                batch_first,
                dx_out.or_null(),
                dh_prev_out.or_null(),
                dparams_out.or_null(),
            ),
        )
    }
}

/// What [`gru_backward()`] launches.
pub static GRU_BACKWARD: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    bool,
    i64,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<List<Out>>,
)> = Operator::new("aclnnGRUBackward");

/// A stack of LSTM layers, as PyTorch's `lstm`.
///
/// `aclnnLSTM`, from `aclnn_lstm.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.2.0-beta.2.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/rnn/dynamic_rnn/docs/aclnnLSTM.md).
/// - Writes `output`, `hy`, `cy`, `i_out`, `j_out`, `f_out`, `o_out`, `h_out`, `c_out`,
///   `tanh_c_out`.
/// - Takes `None` for `hx`, `batch_sizes`.
///
/// # Arguments
///
/// - `input`: `[time, batch, features]`, or a matrix of packed sequences.
/// - `params`: for each layer and direction: the input weights, the hidden weights, and then any
///   two biases.
/// - `hx`: the first hidden and cell states, each `[layers * directions, batch, hidden]`; zeros if
///   `None`.
/// - `batch_sizes`: for packed sequences, how many take part in each step.
/// - `has_bias`: whether there are biases.
/// - `num_layers`: the number of layers.
/// - `dropout`: not supported.
/// - `train`: whether to write the last seven lists, for the backward call.
/// - `bidirectional`: whether it also runs backwards.
/// - `batch_first`: whether the batch comes before time.
/// - `output`: the last layer's state at each step.
/// - `hy`: the last hidden states.
/// - `cy`: the last cell states.
/// - `i_out`: the input gates.
/// - `j_out`: the candidate cell states.
/// - `f_out`: the forget gates.
/// - `o_out`: the output gates.
/// - `h_out`: all hidden states.
/// - `c_out`: all cell states.
/// - `tanh_c_out`: their hyperbolic tangents.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLSTM")]
pub unsafe fn lstm(
    stream: &Stream,
    input: impl Arg<In>,
    params: impl Arg<List<In>>,
    hx: impl Arg<List<In>>,
    batch_sizes: impl Arg<In>,
    has_bias: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    output: impl Arg<Out>,
    hy: impl Arg<Out>,
    cy: impl Arg<Out>,
    i_out: impl Arg<List<Out>>,
    j_out: impl Arg<List<Out>>,
    f_out: impl Arg<List<Out>>,
    o_out: impl Arg<List<Out>>,
    h_out: impl Arg<List<Out>>,
    c_out: impl Arg<List<Out>>,
    tanh_c_out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LSTM.launch(
            stream,
            (
                input.or_null(),
                params.or_null(),
                hx.or_null(),
                batch_sizes.or_null(),
                has_bias,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                output.or_null(),
                hy.or_null(),
                cy.or_null(),
                i_out.or_null(),
                j_out.or_null(),
                f_out.or_null(),
                o_out.or_null(),
                h_out.or_null(),
                c_out.or_null(),
                tanh_c_out.or_null(),
            ),
        )
    }
}

/// What [`lstm()`] launches.
pub static LSTM: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    bool,
    i64,
    f64,
    bool,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
)> = Operator::new("aclnnLSTM").since("9.2.0-beta.2");

/// The gradients of [`lstm()`].
///
/// `aclnnLstmBackward`, from `aclnn_lstm_backward.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/rnn/single_layer_lstm_grad/docs/aclnnLstmBackward.md).
/// - Writes `dx_out`, `dh_prev_out`, `dc_prev_out`, `dparams_out`.
/// - Takes `None` for `batch_sizes_optional`.
/// - Kept out of CANN's executor cache, which ignores `output_mask`.
///
/// # Arguments
///
/// - `input`: `[time, batch, features]`, or a matrix of packed sequences.
/// - `hx`: the first hidden and cell states.
/// - `params`: for each layer and direction: the input weights, the hidden weights, and then any
///   two biases.
/// - `dy`: the gradient of the forward result.
/// - `dh`: the gradient of the last hidden states.
/// - `dc`: the gradient of the last cell states.
/// - `i`: from the forward call.
/// - `g`: the candidate cell states, from the forward call.
/// - `f`: from the forward call.
/// - `o`: from the forward call.
/// - `h`: from the forward call.
/// - `c`: from the forward call.
/// - `tanhc`: from the forward call.
/// - `batch_sizes_optional`: for packed sequences, how many take part in each step.
/// - `has_bias`: whether there are biases.
/// - `num_layers`: the number of layers.
/// - `dropout`: not supported.
/// - `train`: as in the forward call.
/// - `bidirectional`: whether it also runs backwards.
/// - `batch_first`: whether the batch comes before time.
/// - `output_mask`: four flags, which are not supported.
/// - `dx_out`: the gradient of the forward input, with that input's shape.
/// - `dh_prev_out`: the gradient of the first hidden states.
/// - `dc_prev_out`: the gradient of the first cell states.
/// - `dparams_out`: the gradients of `params`, in their order.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLstmBackward")]
pub unsafe fn lstm_backward(
    stream: &Stream,
    input: impl Arg<In>,
    hx: impl Arg<List<In>>,
    params: impl Arg<List<In>>,
    dy: impl Arg<In>,
    dh: impl Arg<In>,
    dc: impl Arg<In>,
    i: impl Arg<List<In>>,
    g: impl Arg<List<In>>,
    f: impl Arg<List<In>>,
    o: impl Arg<List<In>>,
    h: impl Arg<List<In>>,
    c: impl Arg<List<In>>,
    tanhc: impl Arg<List<In>>,
    batch_sizes_optional: impl Arg<In>,
    has_bias: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    output_mask: impl Arg<Array<bool>>,
    dx_out: impl Arg<Out>,
    dh_prev_out: impl Arg<Out>,
    dc_prev_out: impl Arg<Out>,
    dparams_out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LSTM_BACKWARD.launch(
            stream,
            (
                input.or_null(),
                hx.or_null(),
                params.or_null(),
                dy.or_null(),
                dh.or_null(),
                dc.or_null(),
                i.or_null(),
                g.or_null(),
                f.or_null(),
                o.or_null(),
                h.or_null(),
                c.or_null(),
                tanhc.or_null(),
                batch_sizes_optional.or_null(),
                has_bias,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                output_mask.or_null(),
                dx_out.or_null(),
                dh_prev_out.or_null(),
                dc_prev_out.or_null(),
                dparams_out.or_null(),
            ),
        )
    }
}

/// What [`lstm_backward()`] launches.
pub static LSTM_BACKWARD: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    bool,
    i64,
    f64,
    bool,
    bool,
    bool,
    Option<Array<bool>>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<List<Out>>,
)> = Operator::new("aclnnLstmBackward").since("9.2.0-beta.2").uncached();

/// One step of an LSTM, after its two matrix products.
///
/// `aclnnThnnFusedLstmCell`, from `aclnn_thnn_fused_lstm_cell.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/rnn/thnn_fused_lstm_cell/docs/aclnnThnnFusedLstmCell.md).
/// - Writes `hy_out`, `cy_out`, `storage_out`.
/// - Takes `None` for `input_bias_optional`, `hidden_bias_optional`.
///
/// # Arguments
///
/// - `input_gates`: the product with the input, `[batch, 4 * hidden]`.
/// - `hidden_gates`: the product with the hidden state.
/// - `cx`: the cell state, `[batch, hidden]`.
/// - `input_bias_optional`: `[4 * hidden]`.
/// - `hidden_bias_optional`: likewise; give both or neither.
/// - `hy_out`: the new hidden state.
/// - `cy_out`: the new cell state.
/// - `storage_out`: the gates' activations, for the backward call.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnThnnFusedLstmCell")]
pub unsafe fn thnn_fused_lstm_cell(
    stream: &Stream,
    input_gates: impl Arg<In>,
    hidden_gates: impl Arg<In>,
    cx: impl Arg<In>,
    input_bias_optional: impl Arg<In>,
    hidden_bias_optional: impl Arg<In>,
    hy_out: impl Arg<Out>,
    cy_out: impl Arg<Out>,
    storage_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        THNN_FUSED_LSTM_CELL.launch(
            stream,
            (
                input_gates.or_null(),
                hidden_gates.or_null(),
                cx.or_null(),
                input_bias_optional.or_null(),
                hidden_bias_optional.or_null(),
                hy_out.or_null(),
                cy_out.or_null(),
                storage_out.or_null(),
            ),
        )
    }
}

/// What [`thnn_fused_lstm_cell()`] launches.
pub static THNN_FUSED_LSTM_CELL: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnThnnFusedLstmCell");

/// The gradients of [`thnn_fused_lstm_cell()`].
///
/// `aclnnThnnFusedLstmCellBackward`, from `aclnn_thnn_fused_lstm_cell_backward.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/rnn/thnn_fused_lstm_cell_grad/docs/aclnnThnnFusedLstmCellBackward.md).
/// - Writes `grad_gates_out`, `grad_cx_out`, `grad_bias_out`.
/// - Takes `None` for `grad_hy_optional`, `grad_c_optional`.
///
/// # Arguments
///
/// - `grad_hy_optional`: the gradient of the new hidden state.
/// - `grad_c_optional`: the gradient of the new cell state.
/// - `cx`: the cell state, `[batch, hidden]`.
/// - `cy`: from the forward call.
/// - `storage`: from the forward call.
/// - `has_bias`: whether to write `grad_bias_out`.
/// - `grad_gates_out`: the gradient of the gates before their activations.
/// - `grad_cx_out`: the gradient of `cx`.
/// - `grad_bias_out`: the gradient of the bias.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnThnnFusedLstmCellBackward")]
pub unsafe fn thnn_fused_lstm_cell_backward(
    stream: &Stream,
    grad_hy_optional: impl Arg<In>,
    grad_c_optional: impl Arg<In>,
    cx: impl Arg<In>,
    cy: impl Arg<In>,
    storage: impl Arg<In>,
    has_bias: bool,
    grad_gates_out: impl Arg<Out>,
    grad_cx_out: impl Arg<Out>,
    grad_bias_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        THNN_FUSED_LSTM_CELL_BACKWARD.launch(
            stream,
            (
                grad_hy_optional.or_null(),
                grad_c_optional.or_null(),
                cx.or_null(),
                cy.or_null(),
                storage.or_null(),
                has_bias,
                grad_gates_out.or_null(),
                grad_cx_out.or_null(),
                grad_bias_out.or_null(),
            ),
        )
    }
}

/// What [`thnn_fused_lstm_cell_backward()`] launches.
pub static THNN_FUSED_LSTM_CELL_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnThnnFusedLstmCellBackward");
