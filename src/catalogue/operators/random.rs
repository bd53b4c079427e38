// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Draws 0 or 1 for each element.
///
/// `aclnnBernoulli`, from `aclnn_bernoulli.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_bernoulli/docs/aclnnBernoulli&aclnnInplaceBernoulli.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_`: gives only the shape and the dtype.
/// - `prob`: the probability of 1.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence; a multiple of 4.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBernoulli")]
pub unsafe fn bernoulli(
    stream: &Stream,
    self_: impl Arg<In>,
    prob: impl Arg<Scalar>,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BERNOULLI.launch(stream, (self_.or_null(), prob.or_null(), seed, offset, out.or_null()))
    }
}

/// What [`bernoulli()`] launches.
pub static BERNOULLI: Operator<(Option<In>, Option<Scalar>, i64, i64, Option<Out>)> =
    Operator::new("aclnnBernoulli")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws 0 or 1 for each element.
///
/// `aclnnBernoulliTensor`, from `aclnn_bernoulli.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_bernoulli/docs/aclnnBernoulliTensor&aclnnInplaceBernoulliTensor.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_`: gives only the shape and the dtype.
/// - `prob`: a tensor of probabilities of 1.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence; a multiple of 4.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBernoulliTensor")]
pub unsafe fn bernoulli_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    prob: impl Arg<In>,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BERNOULLI_TENSOR
            .launch(stream, (self_.or_null(), prob.or_null(), seed, offset, out.or_null()))
    }
}

/// What [`bernoulli_tensor()`] launches.
pub static BERNOULLI_TENSOR: Operator<(Option<In>, Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnBernoulliTensor")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Zeroes each element with probability `p`, and divides the others by `1 - p`.
///
/// `aclnnDropout`, from `aclnn_dropout.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_gen_bit_mask/docs/aclnnDropout.md).
/// - Writes `out`, `mask_out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `input`: the input.
/// - `p`: from 0 to 1.
/// - `train`: true for training, false for inference.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the result, with the shape of the input.
/// - `mask_out`: what it kept, as u8 with a bit for each element, padded to a multiple of 128 bits;
///   not written if `p` is 0 or 1, or in inference.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropout")]
pub unsafe fn dropout(
    stream: &Stream,
    input: impl Arg<In>,
    p: f64,
    train: bool,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
    mask_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DROPOUT.launch(
            stream,
            (input.or_null(), p, train, seed, offset, out.or_null(), mask_out.or_null()),
        )
    }
}

/// What [`dropout()`] launches.
pub static DROPOUT: Operator<(Option<In>, f64, bool, i64, i64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnDropout").unrepeatable("each run would repeat its seed and offset");

/// The gradient of dropout: `grad_output * scale` where the mask is set, else 0.
///
/// `aclnnDropoutBackward`, from `aclnn_dropout_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/drop_out_do_mask/docs/aclnnDropoutBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `mask`: what to keep, as u8 with a bit for each element, padded to a multiple of 128 bits.
/// - `scale`: 0, or at least 1.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropoutBackward")]
pub unsafe fn dropout_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    mask: impl Arg<In>,
    scale: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DROPOUT_BACKWARD
            .launch(stream, (grad_output.or_null(), mask.or_null(), scale, out.or_null()))
    }
}

/// What [`dropout_backward()`] launches.
pub static DROPOUT_BACKWARD: Operator<(Option<In>, Option<In>, f64, Option<Out>)> =
    Operator::new("aclnnDropoutBackward").since("9.0.0").overwrites();

/// Applies a dropout mask, and divides what it keeps by `1 - prob`.
///
/// `aclnnDropoutDoMask`, from `aclnn_dropout_do_mask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/drop_out_do_mask/docs/aclnnDropoutDoMask.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `mask`: what to keep, as u8 with a bit for each element, padded to a multiple of 128 bits.
/// - `prob`: the probability with which the mask drops.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropoutDoMask")]
pub unsafe fn dropout_do_mask(
    stream: &Stream,
    self_: impl Arg<In>,
    mask: impl Arg<In>,
    prob: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DROPOUT_DO_MASK.launch(stream, (self_.or_null(), mask.or_null(), prob, out.or_null()))
    }
}

/// What [`dropout_do_mask()`] launches.
pub static DROPOUT_DO_MASK: Operator<(Option<In>, Option<In>, f64, Option<Out>)> =
    Operator::new("aclnnDropoutDoMask").since("9.0.0");

/// Draws a dropout mask.
///
/// `aclnnDropoutGenMask`, from `aclnn_dropout_gen_mask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMask.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `shape`: the shape that it is for.
/// - `prob`: the probability of dropping.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the mask, as u8 with a bit for each element, padded to a multiple of 128 bits.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropoutGenMask")]
pub unsafe fn dropout_gen_mask(
    stream: &Stream,
    shape: impl Arg<Array<i64>>,
    prob: f64,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DROPOUT_GEN_MASK.launch(stream, (shape.or_null(), prob, seed, offset, out.or_null())) }
}

/// What [`dropout_gen_mask()`] launches.
pub static DROPOUT_GEN_MASK: Operator<(Option<Array<i64>>, f64, i64, i64, Option<Out>)> =
    Operator::new("aclnnDropoutGenMask")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws a dropout mask.
///
/// `aclnnDropoutGenMaskV2`, from `aclnn_dropout_gen_mask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMaskV2.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `shape`: the shape that it is for.
/// - `prob`: the probability of dropping.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `prob_data_type`: the dtype of the tensor that it is for.
/// - `out`: the mask, as u8 with a bit for each element, padded to a multiple of 128 bits.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropoutGenMaskV2")]
pub unsafe fn dropout_gen_mask_v2(
    stream: &Stream,
    shape: impl Arg<Array<i64>>,
    prob: f64,
    seed: i64,
    offset: i64,
    prob_data_type: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DROPOUT_GEN_MASK_V2
            .launch(stream, (shape.or_null(), prob, seed, offset, prob_data_type, out.or_null()))
    }
}

/// What [`dropout_gen_mask_v2()`] launches.
pub static DROPOUT_GEN_MASK_V2: Operator<(Option<Array<i64>>, f64, i64, i64, DType, Option<Out>)> =
    Operator::new("aclnnDropoutGenMaskV2")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws a dropout mask.
///
/// `aclnnDropoutGenMaskV2Tensor`, from `aclnn_dropout_gen_mask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMaskV2Tensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `shape`: the shape that it is for.
/// - `prob`: the probability of dropping.
/// - `seed_tensor`: the seed, `[1]`.
/// - `offset_tensor`: where to start in the random sequence, `[1]`.
/// - `offset`: added to `offset_tensor`.
/// - `prob_data_type`: the dtype of the tensor that it is for.
/// - `out`: the mask, as u8 with a bit for each element, padded to a multiple of 128 bits.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropoutGenMaskV2Tensor")]
pub unsafe fn dropout_gen_mask_v2_tensor(
    stream: &Stream,
    shape: impl Arg<Array<i64>>,
    prob: f64,
    seed_tensor: impl Arg<In>,
    offset_tensor: impl Arg<In>,
    offset: i64,
    prob_data_type: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DROPOUT_GEN_MASK_V2_TENSOR.launch(
            stream,
            (
                shape.or_null(),
                prob,
                seed_tensor.or_null(),
                offset_tensor.or_null(),
                offset,
                prob_data_type,
                out.or_null(),
            ),
        )
    }
}

/// What [`dropout_gen_mask_v2_tensor()`] launches.
pub static DROPOUT_GEN_MASK_V2_TENSOR: Operator<(
    Option<Array<i64>>,
    f64,
    Option<In>,
    Option<In>,
    i64,
    DType,
    Option<Out>,
)> = Operator::new("aclnnDropoutGenMaskV2Tensor").since("9.1.0").overwrites();

/// Zeroes each element with probability `p`, and divides the others by `1 - p`.
///
/// `aclnnDropoutV3`, from `aclnn_dropout_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/drop_out_v3/docs/aclnnDropoutV3.md).
/// - Writes `out`, `mask_out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `input`: the input.
/// - `optional_noise_shape`: reserved; pass `None`.
/// - `p`: from 0 to 1.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence; a multiple of 4.
/// - `out`: the result, with the shape of the input.
/// - `mask_out`: what it kept, as u8 with a bit for each element, padded to a multiple of 128 bits;
///   not written if `p` is 0 or 1.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropoutV3")]
pub unsafe fn dropout_v3(
    stream: &Stream,
    input: impl Arg<In>,
    optional_noise_shape: impl Arg<In>,
    p: f64,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
    mask_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DROPOUT_V3.launch(
            stream,
            (
                input.or_null(),
                optional_noise_shape.or_null(),
                p,
                seed,
                offset,
                out.or_null(),
                mask_out.or_null(),
            ),
        )
    }
}

/// What [`dropout_v3()`] launches.
pub static DROPOUT_V3: Operator<(Option<In>, Option<In>, f64, i64, i64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnDropoutV3")
        .since("9.0.0")
        .unrepeatable("each run would repeat its seed and offset");

/// The gradient of [`dropout_v3()`]: the product of `grad_y`, the mask's bit and `scale`.
///
/// `aclnnDropoutV3Grad`, from `aclnn_dropout_v3_grad.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.2.0-beta.2/random/drop_out_v3_grad/docs/aclnnDropoutV3Grad.md).
/// - Writes `grad_x`.
///
/// # Arguments
///
/// - `grad_y`: the gradient of the forward result.
/// - `mask`: what to keep, as u8 with a bit for each element, padded to a multiple of 128 bits.
/// - `scale`: 0, or at least 1.
/// - `grad_x`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDropoutV3Grad")]
pub unsafe fn dropout_v3_grad(
    stream: &Stream,
    grad_y: impl Arg<In>,
    mask: impl Arg<In>,
    scale: f64,
    grad_x: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DROPOUT_V3_GRAD.launch(stream, (grad_y.or_null(), mask.or_null(), scale, grad_x.or_null()))
    }
}

/// What [`dropout_v3_grad()`] launches.
pub static DROPOUT_V3_GRAD: Operator<(Option<In>, Option<In>, f64, Option<Out>)> =
    Operator::new("aclnnDropoutV3Grad").since("9.2.0-beta.2").overwrites();

/// Draws 0 or 1 for each element. It works in place.
///
/// `aclnnInplaceBernoulli`, from `aclnn_bernoulli.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_bernoulli/docs/aclnnBernoulli&aclnnInplaceBernoulli.md).
/// - Writes `self_ref`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_ref`: gives only the shape and the dtype; the result replaces it.
/// - `prob`: the probability of 1.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence; a multiple of 4.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBernoulli")]
pub unsafe fn inplace_bernoulli(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    prob: impl Arg<Scalar>,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BERNOULLI.launch(stream, (self_ref.or_null(), prob.or_null(), seed, offset)) }
}

/// What [`inplace_bernoulli()`] launches.
pub static INPLACE_BERNOULLI: Operator<(Option<Out>, Option<Scalar>, i64, i64)> =
    Operator::new("aclnnInplaceBernoulli")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws 0 or 1 for each element. It works in place.
///
/// `aclnnInplaceBernoulliTensor`, from `aclnn_bernoulli.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_bernoulli/docs/aclnnBernoulliTensor&aclnnInplaceBernoulliTensor.md).
/// - Writes `self_ref`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_ref`: gives only the shape and the dtype; the result replaces it.
/// - `prob`: a tensor of probabilities of 1.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence; a multiple of 4.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBernoulliTensor")]
pub unsafe fn inplace_bernoulli_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    prob: impl Arg<In>,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_BERNOULLI_TENSOR.launch(stream, (self_ref.or_null(), prob.or_null(), seed, offset))
    }
}

/// What [`inplace_bernoulli_tensor()`] launches.
pub static INPLACE_BERNOULLI_TENSOR: Operator<(Option<Out>, Option<In>, i64, i64)> =
    Operator::new("aclnnInplaceBernoulliTensor")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Fills a tensor from a normal distribution. It works in place.
///
/// `aclnnInplaceNormal`, from `aclnn_normal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_normal/docs/aclnnInplaceNormal.md).
/// - Updates `self_ref` in place.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `mean`: the mean.
/// - `std`: the standard deviation.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceNormal")]
pub unsafe fn inplace_normal(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    mean: f32,
    std: f32,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_NORMAL.launch(stream, (self_ref.or_null(), mean, std, seed, offset)) }
}

/// What [`inplace_normal()`] launches.
pub static INPLACE_NORMAL: Operator<(Option<Out>, f32, f32, i64, i64)> =
    Operator::new("aclnnInplaceNormal")
        .since("9.0.0")
        .unrepeatable("each run would repeat its seed and offset");

/// Fills a tensor from a normal distribution. It works in place.
///
/// `aclnnInplaceNormalTensor`, from `aclnn_normal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_normal/docs/aclnnInplaceNormalTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `mean`: the mean.
/// - `std`: the standard deviation.
/// - `seed_tensor`: the seed, `[1]`.
/// - `offset_tensor`: where to start in the random sequence, `[1]`.
/// - `offset`: added to `offset_tensor`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceNormalTensor")]
pub unsafe fn inplace_normal_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    mean: f32,
    std: f32,
    seed_tensor: impl Arg<In>,
    offset_tensor: impl Arg<In>,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_NORMAL_TENSOR.launch(
            stream,
            (self_ref.or_null(), mean, std, seed_tensor.or_null(), offset_tensor.or_null(), offset),
        )
    }
}

/// What [`inplace_normal_tensor()`] launches.
pub static INPLACE_NORMAL_TENSOR: Operator<(Option<Out>, f32, f32, Option<In>, Option<In>, i64)> =
    Operator::new("aclnnInplaceNormalTensor").since("9.1.0");

/// Fills a tensor with uniformly drawn whole numbers. It works in place.
///
/// `aclnnInplaceRandom`, from `aclnn_random.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandom.md).
/// - Updates `self_ref` in place.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `from`: the least.
/// - `to`: one more than the greatest.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRandom")]
pub unsafe fn inplace_random(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    from: i64,
    to: i64,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_RANDOM.launch(stream, (self_ref.or_null(), from, to, seed, offset)) }
}

/// What [`inplace_random()`] launches.
pub static INPLACE_RANDOM: Operator<(Option<Out>, i64, i64, i64, i64)> =
    Operator::new("aclnnInplaceRandom")
        .since("9.0.0")
        .unrepeatable("each run would repeat its seed and offset");

/// Fills a tensor with uniformly drawn whole numbers. It works in place.
///
/// `aclnnInplaceRandomTensor`, from `aclnn_random.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `from`: the least.
/// - `to`: one more than the greatest.
/// - `seed_tensor`: the seed, `[1]`.
/// - `offset_tensor`: where to start in the random sequence, `[1]`.
/// - `offset`: added to `offset_tensor`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRandomTensor")]
pub unsafe fn inplace_random_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    from: i64,
    to: i64,
    seed_tensor: impl Arg<In>,
    offset_tensor: impl Arg<In>,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_RANDOM_TENSOR.launch(
            stream,
            (self_ref.or_null(), from, to, seed_tensor.or_null(), offset_tensor.or_null(), offset),
        )
    }
}

/// What [`inplace_random_tensor()`] launches.
pub static INPLACE_RANDOM_TENSOR: Operator<(Option<Out>, i64, i64, Option<In>, Option<In>, i64)> =
    Operator::new("aclnnInplaceRandomTensor").since("9.1.0");

/// Fills a tensor with uniformly drawn whole numbers. They run from 0 to the end of the dtype's
/// exact integers. It works in place.
///
/// `aclnnInplaceRandomWithoutFromTo`, from `aclnn_random.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromTo.md).
/// - Updates `self_ref` in place.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRandomWithoutFromTo")]
pub unsafe fn inplace_random_without_from_to(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_RANDOM_WITHOUT_FROM_TO.launch(stream, (self_ref.or_null(), seed, offset)) }
}

/// What [`inplace_random_without_from_to()`] launches.
pub static INPLACE_RANDOM_WITHOUT_FROM_TO: Operator<(Option<Out>, i64, i64)> =
    Operator::new("aclnnInplaceRandomWithoutFromTo")
        .since("9.1.0")
        .unrepeatable("each run would repeat its seed and offset");

/// Fills a tensor with uniformly drawn whole numbers. They run from 0 to the end of the dtype's
/// exact integers. It works in place.
///
/// `aclnnInplaceRandomWithoutFromToTensor`, from `aclnn_random.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromToTensor.md).
/// - Writes `self_ref`.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `seed_tensor`: the seed, `[1]`.
/// - `offset_tensor`: where to start in the random sequence, `[1]`.
/// - `offset`: added to `offset_tensor`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRandomWithoutFromToTensor")]
pub unsafe fn inplace_random_without_from_to_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    seed_tensor: impl Arg<In>,
    offset_tensor: impl Arg<In>,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_RANDOM_WITHOUT_FROM_TO_TENSOR.launch(
            stream,
            (self_ref.or_null(), seed_tensor.or_null(), offset_tensor.or_null(), offset),
        )
    }
}

/// What [`inplace_random_without_from_to_tensor()`] launches.
pub static INPLACE_RANDOM_WITHOUT_FROM_TO_TENSOR: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    i64,
)> = Operator::new("aclnnInplaceRandomWithoutFromToTensor").since("9.1.0").overwrites();

/// Fills a tensor from a uniform distribution. It works in place.
///
/// `aclnnInplaceUniform`, from `aclnn_uniform.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceUniform.md).
/// - Updates `self_ref` in place.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `from`: the lower bound.
/// - `to`: the upper bound, which is left out.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceUniform")]
pub unsafe fn inplace_uniform(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    from: f64,
    to: f64,
    seed: u64,
    offset: u64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_UNIFORM.launch(stream, (self_ref.or_null(), from, to, seed, offset)) }
}

/// What [`inplace_uniform()`] launches.
pub static INPLACE_UNIFORM: Operator<(Option<Out>, f64, f64, u64, u64)> =
    Operator::new("aclnnInplaceUniform")
        .since("9.0.0")
        .unrepeatable("each run would repeat its seed and offset");

/// Fills a tensor from a uniform distribution. It works in place.
///
/// `aclnnInplaceUniformTensor`, from `aclnn_uniform.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceUniformTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `from`: the lower bound.
/// - `to`: the upper bound, which is left out.
/// - `seed_tensor`: the seed, `[1]`.
/// - `offset_tensor`: where to start in the random sequence, `[1]`.
/// - `offset`: added to `offset_tensor`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceUniformTensor")]
pub unsafe fn inplace_uniform_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    from: f64,
    to: f64,
    seed_tensor: impl Arg<In>,
    offset_tensor: impl Arg<In>,
    offset: u64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_UNIFORM_TENSOR.launch(
            stream,
            (self_ref.or_null(), from, to, seed_tensor.or_null(), offset_tensor.or_null(), offset),
        )
    }
}

/// What [`inplace_uniform_tensor()`] launches.
pub static INPLACE_UNIFORM_TENSOR: Operator<(Option<Out>, f64, f64, Option<In>, Option<In>, u64)> =
    Operator::new("aclnnInplaceUniformTensor").since("9.1.0");

/// Draws indices with the probabilities that each row gives.
///
/// `aclnnMultinomial`, from `aclnn_multinomial.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnMultinomial.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_`: `[rows, classes]` or `[classes]`; not negative.
/// - `numsamples`: how many for each row.
/// - `replacement`: whether an index may come twice.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the indices, as i64.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMultinomial")]
pub unsafe fn multinomial(
    stream: &Stream,
    self_: impl Arg<In>,
    numsamples: i64,
    replacement: bool,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MULTINOMIAL
            .launch(stream, (self_.or_null(), numsamples, replacement, seed, offset, out.or_null()))
    }
}

/// What [`multinomial()`] launches.
pub static MULTINOMIAL: Operator<(Option<In>, i64, bool, i64, i64, Option<Out>)> =
    Operator::new("aclnnMultinomial")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws indices with the probabilities that each row gives.
///
/// `aclnnMultinomialTensor`, from `aclnn_multinomial.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnMultinomialTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[rows, classes]` or `[classes]`; not negative.
/// - `numsamples`: how many for each row.
/// - `replacement`: whether an index may come twice.
/// - `seed_tensor`: the seed, `[1]`.
/// - `offset_tensor`: where to start in the random sequence, `[1]`.
/// - `offset`: added to `offset_tensor`.
/// - `out`: the indices, as i64.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMultinomialTensor")]
pub unsafe fn multinomial_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    numsamples: i64,
    replacement: bool,
    seed_tensor: impl Arg<In>,
    offset_tensor: impl Arg<In>,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MULTINOMIAL_TENSOR.launch(
            stream,
            (
                self_.or_null(),
                numsamples,
                replacement,
                seed_tensor.or_null(),
                offset_tensor.or_null(),
                offset,
                out.or_null(),
            ),
        )
    }
}

/// What [`multinomial_tensor()`] launches.
pub static MULTINOMIAL_TENSOR: Operator<(
    Option<In>,
    i64,
    bool,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnMultinomialTensor").since("9.1.0").overwrites();

/// Draws each element from a normal distribution.
///
/// `aclnnNormalFloatFloat`, from `aclnn_normal_out.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_random_normal_v2/docs/aclnnNormalFloatFloat.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `mean`: the mean.
/// - `std`: the standard deviation.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the result, of any shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNormalFloatFloat")]
pub unsafe fn normal_float_float(
    stream: &Stream,
    mean: f32,
    std: f32,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NORMAL_FLOAT_FLOAT.launch(stream, (mean, std, seed, offset, out.or_null())) }
}

/// What [`normal_float_float()`] launches.
pub static NORMAL_FLOAT_FLOAT: Operator<(f32, f32, i64, i64, Option<Out>)> =
    Operator::new("aclnnNormalFloatFloat")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws each element from a normal distribution.
///
/// `aclnnNormalFloatTensor`, from `aclnn_normal_out.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_random_normal_v2/docs/aclnnNormalFloatTensor.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `mean`: the mean.
/// - `std`: a tensor of standard deviations.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the result, shaped like `std`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNormalFloatTensor")]
pub unsafe fn normal_float_tensor(
    stream: &Stream,
    mean: f32,
    std: impl Arg<In>,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NORMAL_FLOAT_TENSOR.launch(stream, (mean, std.or_null(), seed, offset, out.or_null()))
    }
}

/// What [`normal_float_tensor()`] launches.
pub static NORMAL_FLOAT_TENSOR: Operator<(f32, Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnNormalFloatTensor")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws each element from a normal distribution.
///
/// `aclnnNormalTensorFloat`, from `aclnn_normal_out.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_random_normal_v2/docs/aclnnNormalTensorFloat.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `mean`: a tensor of means.
/// - `std`: the standard deviation.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the result, shaped like `mean`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNormalTensorFloat")]
pub unsafe fn normal_tensor_float(
    stream: &Stream,
    mean: impl Arg<In>,
    std: f32,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NORMAL_TENSOR_FLOAT.launch(stream, (mean.or_null(), std, seed, offset, out.or_null()))
    }
}

/// What [`normal_tensor_float()`] launches.
pub static NORMAL_TENSOR_FLOAT: Operator<(Option<In>, f32, i64, i64, Option<Out>)> =
    Operator::new("aclnnNormalTensorFloat")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// Draws each element from a normal distribution.
///
/// `aclnnNormalTensorTensor`, from `aclnn_normal_out.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_random_normal_v2/docs/aclnnNormalTensorTensor.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `mean`: a tensor of means.
/// - `std`: a tensor of standard deviations.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNormalTensorTensor")]
pub unsafe fn normal_tensor_tensor(
    stream: &Stream,
    mean: impl Arg<In>,
    std: impl Arg<In>,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NORMAL_TENSOR_TENSOR
            .launch(stream, (mean.or_null(), std.or_null(), seed, offset, out.or_null()))
    }
}

/// What [`normal_tensor_tensor()`] launches.
pub static NORMAL_TENSOR_TENSOR: Operator<(Option<In>, Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnNormalTensorTensor")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");

/// The numbers below `n`, in random order.
///
/// `aclnnRandperm`, from `aclnn_randperm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_randperm/docs/aclnnRandperm.md).
/// - Writes `out`.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `n`: how many.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the result, `[n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRandperm")]
pub unsafe fn randperm(
    stream: &Stream,
    n: i64,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RANDPERM.launch(stream, (n, seed, offset, out.or_null())) }
}

/// What [`randperm()`] launches.
pub static RANDPERM: Operator<(i64, i64, i64, Option<Out>)> = Operator::new("aclnnRandperm")
    .since("9.0.0")
    .overwrites()
    .unrepeatable("each run would repeat its seed and offset");

/// Fills a tensor from an exponential distribution.
///
/// `aclnnSimThreadExponential`, from `aclnn_sim_thread_exponential.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/random/sim_thread_exponential/docs/aclnnSimThreadExponential.md).
/// - Updates `self_ref` in place.
/// - What it writes must be contiguous.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `count`: how many numbers to draw.
/// - `lambda`: the rate, which is positive.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSimThreadExponential")]
pub unsafe fn sim_thread_exponential(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    count: i64,
    lambda: f64,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SIM_THREAD_EXPONENTIAL.launch(stream, (self_ref.or_null(), count, lambda, seed, offset))
    }
}

/// What [`sim_thread_exponential()`] launches.
pub static SIM_THREAD_EXPONENTIAL: Operator<(Option<Out>, i64, f64, i64, i64)> =
    Operator::new("aclnnSimThreadExponential")
        .since("9.1.0")
        .unrepeatable("each run would repeat its seed and offset")
        .dense_outputs();
