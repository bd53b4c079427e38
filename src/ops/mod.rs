//! The operators.
//!
//! Each takes its stream first and queues its work there. `x` allocates its result, `x_into`
//! writes to a tensor or a view, and `x_in_place` overwrites its operand. Inputs may be any views.
//! For typed operands the result is a [`Tensor`](crate::Tensor), and for those with a run-time dtype a
//! [`DynTensor`](crate::DynTensor). Masks and indices are always typed.
//!
//! Bad input is an [`ErrorKind::InvalidArgument`](crate::ErrorKind::InvalidArgument) that names the
//! argument, and changes nothing. That includes an operand on another device than the stream's, and
//! an output of the wrong shape. If a launch fails after that, reading an output is an error
//! until it is overwritten.
//!
//! # Where CANN needs a workaround
//!
//! By its source, CANN would give a wrong result, or none, in the cases below. These functions work around
//! each of them. Those of `catalogue` and [`declare`](crate::declare) do not.
//!
//! | CANN would | So the binding |
//! |---|---|
//! | have no kernel for Softshrink on 9.0.0 or for its backward before 9.2.0-beta.2, and perhaps none on any release | composes them from stock operators once a launch has shown that, in about four and six launches. `aclnn doctor` says so |
//! | give 0 for Softshrink of NaN, in every release | puts NaN back, in two more launches |
//! | have no kernel for AvgPool2d and AdaptiveAvgPool2d on 9.0.0 | composes them from sums and means |
//! | refuse the format ND in average pooling, upsampling and some ranks of BatchNorm | labels tensors by their rank |
//! | make BatchNorm's running variance NaN for one element in each channel, and take null statistics as 0 and 1 | refuses such a batch, and demands the statistics outside training |
//! | report no workspace for an empty GroupNorm, and queue kernels that use one | launches nothing |
//! | overflow 32-bit offsets in GroupNorm and its backward, on 9.0.0 | refuses 2³¹ or more elements there |
//! | round GroupNorm's statistics to f16 or bf16, and refuse f32 ones in its backward without a weight | computes through f32 where they are kept, and passes a weight of ones |
//! | leave the gradients of the norms' vectors, of pooling and of upsampling unwritten for an empty operand | writes zeros |
//! | add at an untested index in the backward of max pooling, and write any index for NaN and -∞ | keeps the indices clamped and opaque, and passes windows for which any index in the plane is safe |
//! | ignore the padding and divide in f16 in the backward of an average over the whole plane | gives the divisor as a number |
//! | have no kernel for the backward of adaptive pooling on 9.0.0 | uses that of plain pooling for equal windows, and else composes it |
//! | add to the wrong element in the backward of nearest upsampling, for some sizes | finds those sizes, and adds by index |
//! | round each partial sum to f16 or bf16 in the backward of bilinear upsampling, if no axis grows, or only one of a single element with aligned corners | passes the gradient in f32 there |
//! | misplace NaN in each of the three routes of Sort and Topk | ranks floats as integer keys in which every NaN is the largest, and gathers the values |
//! | repeat Randperm on every replay, change the streams of Uniform and Normal with a switch of the process, and give Multinomial's rows the same numbers | composes all distributions from one stream of whole numbers, which it draws into contiguous tensors only |
//! | write past a short output in Nonzero, and synchronise in that and in MaskedSelect | sorts the mask instead |
//! | overflow in Cdist's powers, and find no gradient for some halves | scales each pair, and recomputes the distances |
//! | send a memset across the bus, before 9.2 | makes `zeros` with a kernel there |
//! | round a product of halves on its way into an f32 output, on 9.0.0 | widens the operands in `matmul_f32`, a large `b` in pieces |
//! | copy a matrix that is broadcast, or transposed in some ways | describes the same elements in a form that it reads in place |
//! | read the wrong elements of a batch that is narrowed on its rows and its columns, in a product with one matrix, from 9.2.0-beta.2 | gives it a fourth axis, so that CANN copies it first |
//! | count a tensor of 2³² elements or more in 32 bits, when it copies a view that is neither a slice nor a rearrangement of a dense tensor | tells it that the tensor ends with the view. If the view itself spans that many, `copy_into`, `contiguous` and `cat` move it in pieces, and other operators refuse it |
//! | refuse to copy most views of F8E8M0, and copy some of i16, u16, u64 and f64 on its AI CPU | moves them as another type of the same size, in `copy_into`, `contiguous` and `cat` |
//! | drop the bias of a 1-D convolution of one channel whose stride is its filter's length and above 63, and mix up the batch's signals | passes signals as images of one row |
//! | overlook the padding of the columns in a convolution's gradients, up to 9.1.0, if the rows have none and the filters tile the image | pads `x` itself, and crops its gradient |
//! | refuse the gradient of a convolution's `x` for a padding as long as the filter, on 9.0.0, and a transposed one's gradients for an output padding of a stride or more | does the same |
//! | refuse the gradient of a transposed convolution's `x` for a stride above 63, or a padding or dilation above 255 | computes it as a plain convolution |
//! | let NaN in a hidden value into an attention's result | zeroes such values in `attention`, and each page that changes hands in a `PagedCache` |
//! | give a mean of hidden values for a query that sees no key, and NaN for one whose scores are all −∞ | asks for zeros, and in `attention` selects them by the statistics |
//! | let NaN in a hidden key or value into an attention's gradients | zeroes unused keys and values in `attention_backward` |
//! | scale an attention's scores after it has found the greatest, in halves without a mask | composes a call whose scale is not clearly positive |
//! | read out of bounds in ScatterPaKvCache, if the heads of a key or a value overlap | writes those with `index_copy_in_place` |
//! | read any page that a table names, and fix a graph's key lengths when it is captured | owns the tables, and hides the rest of a fixed window with a mask |
//! | round Cumsum's partial sums to f16 or bf16, where cores share a long axis | sums halves in f32, and casts the result |
//! | wrap the scalar of a comparison into an integer type, or compare integers with a float in f32 | restates the comparison with a value of that type |
//! | give an undefined remainder for an integer divisor of 0 | divides by 1 there, in two more launches, or refuses a scalar 0 |
//! | give ∞ for a variance of no more elements than its correction, even of equal ones | multiplies the uncorrected one by ∞ |
//! | overflow in the powers of a norm with a large p | scales each line first |
//! | ask for no workspace in LogSumExp of an empty tensor, and then use one | fills the result itself |
//! | round `pow`'s exponent to f16 or bf16 | computes through f32 where that would change it |
//! | give NaN in ReLU's backward for a masked infinite gradient, and keep its threshold in a variable of the process | selects instead, in three launches |
//! | overwrite `self` in IndexAdd and IndexCopy, although they have an output | offers them in place only |
//! | write past a short `rstd` in RmsNorm, and ignore its output's strides | allocates that itself, and passes a strided output through scratch |
//! | leave a gradient of LayerNorm unwritten if its shape is not exact, and ignore the strides of RmsNormGrad's outputs | allocates them itself |
//! | overrun a core's memory in the softmaxes and their gradients, for many rows of 129 to 416 elements, before 9.2.0-beta.2 | passes those as columns |
//! | get the sum of a very long row wrong in Softmax's gradient, on 9.0.0 | composes it there |
//! | lose the sums of the cores beyond 64 in an embedding's gradient, on 9.0.0 | adds more than 2,048 indices with `index_add_in_place` there |
//! | have no kernel for erf or for the gradient of the exact GELU on 9.0.0 | composes that gradient, with `gelu(x) / x` for the normal distribution |
//! | write past a short output of SwiGlu or its gradient, ignore the strides of those and of the fused rope's operands, and hang on a weight of too high a rank in AddRmsNorm | checks every shape, and passes strided tensors through scratch |
//! | scale the bias of an FP8 product on 9.0.0, and refuse one for a single row or with blocks | adds it separately there |
//! | quantise NaN and infinity to finite values in FP8 blocks, on 9.0.0 | composes that quantiser there |
//! | take a size of int8 groups from an earlier call in its executor cache | keeps those products out of the cache |
//! | accept a wrong output shape or an empty operand, and leave the output unwritten | checks every shape exactly, and makes such results itself or refuses them |
//! | refuse a float scalar for an integer output, and round a tiny scalar to f16 or bf16 first | launches the vendor's Adds kernel, or adds through an f32 tensor |
//! | narrow an integer scalar silently; accept NaN for λ, for Bernoulli's p and for AdaMax's scalars | refuses them |
//! | refuse a number of ApplyAdamW that is a view of a larger tensor | copies it first |
//! | read past the end of a smaller `prob` | broadcasts it, or refuses it |
//! | expand a broadcast `prob` to 4 bytes for each sample | passes a `prob` that names one element with rank 0 |
//! | fill its executor cache with calls whose offset or learning rate never returns | keeps Bernoulli and the composed AdaMax's step size out of the cache |
//! | give a 0 at p = 1, once in 2²⁵ draws | uses the tensor form for p = 1 |
//! | leave Cdist's gradient unwritten when `x2` has no rows | writes zeros |
//! | have no kernel for Flip on 9.0.0 | selects by descending indices once a launch has shown that, in three launches for each axis |
//! | reflect or replicate only the last two axes of rank 3 or 4 | reshapes, and pads one axis after another |
//! | narrow the amounts of a constant pad to 32 bits | refuses 2³¹ or more |
//! | refuse OneHot in bf16 and bool, and Roll in u16, u64 and f64 | moves them as another type of the same size |
//! | overflow 32-bit offsets in Cdist with M above 256 | refuses 2³² elements or more |

pub(crate) mod access;
mod activation_backward;
pub(crate) mod adamax;
pub(crate) mod adamw;
mod adds;
mod arithmetic;
mod bernoulli;
mod by_mask;
pub(crate) mod by_name;
pub(crate) mod call;
mod cdist;
pub(crate) mod channel_norm;
pub(crate) mod check;
mod compare_scalar;
mod convolution;
mod copy;
mod dense;
pub(crate) mod dropout;
mod elementwise;
mod entry;
mod fallback;
mod finite;
mod fused;
pub(crate) mod gelu;
pub(crate) mod image;
pub(crate) mod indexing;
pub(crate) mod layer_gradients;
mod making;
mod masked_fill;
mod masks;
pub(crate) mod matrices;
pub(crate) mod norm;
pub(crate) mod paged;
mod pair;
pub(crate) mod philox;
mod pow;
pub(crate) mod quantized;
pub(crate) mod random;
pub(crate) mod reduce;
pub(crate) mod shapes;
mod softmax;
mod softshrink;
mod support;
pub(crate) mod table;
mod tiles;
mod unary;

pub use self::activation_backward::*;
pub use self::adamax::{adamax_is_fused, apply_adamax, apply_adamax_tensor};
pub use self::adamw::apply_adamw;
pub use self::adds::*;
pub use self::arithmetic::*;
pub use self::bernoulli::*;
pub use self::by_mask::*;
#[doc(hidden)]
pub use self::by_name::composing;
pub use self::by_name::{KernelRoute, kernel_routes};
pub use self::cdist::*;
pub use self::channel_norm::*;
pub use self::compare_scalar::*;
pub use self::convolution::*;
pub use self::copy::*;
pub use self::dropout::*;
pub use self::elementwise::*;
pub use self::finite::*;
pub use self::fused::*;
pub use self::gelu::*;
pub use self::image::*;
pub use self::indexing::*;
pub use self::making::*;
pub use self::masked_fill::*;
pub use self::masks::*;
pub use self::matrices::*;
pub use self::norm::{
    backward::{layer_norm_backward, rms_norm_backward},
    layer::*,
    rms::*,
};
pub use self::paged::{paged_attention, paged_write};
pub use self::pow::*;
pub use self::quantized::{
    quantize_input, quantize_weight, quantized_linear, quantized_linear_into,
};
pub use self::random::*;
pub use self::reduce::*;
pub use self::shapes::*;
pub use self::softmax::*;
pub use self::softshrink::*;
pub use self::support::{Support, support};
pub use crate::tensor::{
    AdamaxElement, AdamaxKind, AddsElement, AddsKind, BernoulliElement, BernoulliKind,
};

/// CANN's additions compute `a + alpha * b`. This `alpha` is an integer, because CANN refuses a float
/// one for integer tensors.
const UNIT_ALPHA: i64 = 1;
