// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `beta * self_ + alpha * sum(batch1 @ batch2)`, with the sum over the batch.
///
/// `aclnnAddbmm`, from `aclnn_addbmm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_mat_mul_v3/docs/aclnnAddbmm&aclnnInplaceAddbmm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the addend, which broadcasts to the product.
/// - `batch1`: `[b, m, k]`.
/// - `batch2`: `[b, k, n]`.
/// - `beta`: the factor of the addend.
/// - `alpha`: the factor of the product.
/// - `out`: the result, `[m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddbmm")]
pub unsafe fn addbmm(
    stream: &Stream,
    self_: impl Arg<In>,
    batch1: impl Arg<In>,
    batch2: impl Arg<In>,
    beta: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDBMM.launch(
            stream,
            (
                self_.or_null(),
                batch1.or_null(),
                batch2.or_null(),
                beta.or_null(),
                alpha.or_null(),
                out.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`addbmm()`] launches.
pub static ADDBMM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
    i8,
)> = Operator::new("aclnnAddbmm").since("9.0.0").overwrites();

/// `beta * self_ + alpha * (mat1 @ mat2)`.
///
/// `aclnnAddmm`, from `aclnn_addmm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnAddmm&aclnnInplaceAddmm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the addend, which broadcasts to the product.
/// - `mat1`: `[m, k]`.
/// - `mat2`: `[k, n]`.
/// - `beta`: the factor of the addend.
/// - `alpha`: the factor of the product.
/// - `out`: the result, `[m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddmm")]
pub unsafe fn addmm(
    stream: &Stream,
    self_: impl Arg<In>,
    mat1: impl Arg<In>,
    mat2: impl Arg<In>,
    beta: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDMM.launch(
            stream,
            (
                self_.or_null(),
                mat1.or_null(),
                mat2.or_null(),
                beta.or_null(),
                alpha.or_null(),
                out.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`addmm()`] launches.
pub static ADDMM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
    i8,
)> = Operator::new("aclnnAddmm").since("9.0.0");

/// `beta * self_ + alpha * (mat1 @ mat2)`.
///
/// `aclnnAddmmWeightNz`, from `aclnn_addmm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnAddmmWeightNz.md).
/// - Updates `out` in place.
///
/// # Arguments
///
/// - `self_`: the addend, which broadcasts to the product.
/// - `mat1`: `[m, k]`.
/// - `mat2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `beta`: the factor of the addend.
/// - `alpha`: the factor of the product.
/// - `out`: the result, `[m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddmmWeightNz")]
pub unsafe fn addmm_weight_nz(
    stream: &Stream,
    self_: impl Arg<In>,
    mat1: impl Arg<In>,
    mat2: impl Arg<In>,
    beta: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDMM_WEIGHT_NZ.launch(
            stream,
            (
                self_.or_null(),
                mat1.or_null(),
                mat2.or_null(),
                beta.or_null(),
                alpha.or_null(),
                out.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`addmm_weight_nz()`] launches.
pub static ADDMM_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
    i8,
)> = Operator::new("aclnnAddmmWeightNz").since("9.0.0");

/// `beta * self_ + alpha * (mat @ vec)`.
///
/// `aclnnAddmv`, from `aclnn_addmv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/addmv/docs/aclnnAddmv.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the addend, which broadcasts to the product.
/// - `mat`: `[m, k]`.
/// - `vec`: `[k]`.
/// - `alpha`: the factor of the product.
/// - `beta`: the factor of the addend.
/// - `out`: the result, `[m]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddmv")]
pub unsafe fn addmv(
    stream: &Stream,
    self_: impl Arg<In>,
    mat: impl Arg<In>,
    vec: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    beta: impl Arg<Scalar>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDMV.launch(
            stream,
            (
                self_.or_null(),
                mat.or_null(),
                vec.or_null(),
                alpha.or_null(),
                beta.or_null(),
                out.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`addmv()`] launches.
pub static ADDMV: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
    i8,
)> = Operator::new("aclnnAddmv").since("9.0.0").overwrites();

/// `beta * self_ + alpha * (batch1 @ batch2)`, for a batch of matrices.
///
/// `aclnnBaddbmm`, from `aclnn_baddbmm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_mat_mul_v3/docs/aclnnBaddbmm&aclnnInplaceBaddbmm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the addend, which broadcasts to the product.
/// - `batch1`: `[b, m, k]`.
/// - `batch2`: `[b, k, n]`.
/// - `beta`: the factor of the addend.
/// - `alpha`: the factor of the product.
/// - `out`: the result, `[b, m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBaddbmm")]
pub unsafe fn baddbmm(
    stream: &Stream,
    self_: impl Arg<In>,
    batch1: impl Arg<In>,
    batch2: impl Arg<In>,
    beta: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BADDBMM.launch(
            stream,
            (
                self_.or_null(),
                batch1.or_null(),
                batch2.or_null(),
                beta.or_null(),
                alpha.or_null(),
                out.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`baddbmm()`] launches.
pub static BADDBMM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
    i8,
)> = Operator::new("aclnnBaddbmm").since("9.0.0").overwrites();

/// The products of two batches of matrices. A batch of one broadcasts.
///
/// `aclnnBatchMatMul`, from `aclnn_batch_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_mat_mul_v3/docs/aclnnBatchMatMul.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[b, m, k]`.
/// - `mat2`: `[b, k, n]`.
/// - `out`: the result, `[b, m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchMatMul")]
pub unsafe fn batch_mat_mul(
    stream: &Stream,
    self_: impl Arg<In>,
    mat2: impl Arg<In>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_MAT_MUL
            .launch(stream, (self_.or_null(), mat2.or_null(), out.or_null(), cube_math_type))
    }
}

/// What [`batch_mat_mul()`] launches.
pub static BATCH_MAT_MUL: Operator<(Option<In>, Option<In>, Option<Out>, i8)> =
    Operator::new("aclnnBatchMatMul").since("9.0.0");

/// The products of two batches of matrices. A batch of one broadcasts.
///
/// `aclnnBatchMatMulWeightNz`, from `aclnn_batch_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_mat_mul_v3/docs/aclnnBatchMatMulWeightNz.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[b, m, k]`.
/// - `mat2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `out`: the result, `[b, m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchMatMulWeightNz")]
pub unsafe fn batch_mat_mul_weight_nz(
    stream: &Stream,
    self_: impl Arg<In>,
    mat2: impl Arg<In>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_MAT_MUL_WEIGHT_NZ
            .launch(stream, (self_.or_null(), mat2.or_null(), out.or_null(), cube_math_type))
    }
}

/// What [`batch_mat_mul_weight_nz()`] launches.
pub static BATCH_MAT_MUL_WEIGHT_NZ: Operator<(Option<In>, Option<In>, Option<Out>, i8)> =
    Operator::new("aclnnBatchMatMulWeightNz").since("9.0.0").overwrites();

/// `x1 @ x2 + bias` in f16, quantised to i8.
///
/// `aclnnBatchMatmulQuant`, from `aclnn_batchmatmul_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_matmul_quant/docs/aclnnBatchMatmulQuant.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the left matrix.
/// - `x2`: the right matrix.
/// - `quant_param`: the packed u64 scales of `aclnnTransQuantParam`: one, or `n` rounded up to a
///   multiple of 16.
/// - `bias`: `[n]`.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchMatmulQuant")]
pub unsafe fn batch_matmul_quant(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    quant_param: impl Arg<In>,
    bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_MATMUL_QUANT.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                quant_param.or_null(),
                bias.or_null(),
                transpose_x1,
                transpose_x2,
                out.or_null(),
            ),
        )
    }
}

/// What [`batch_matmul_quant()`] launches.
pub static BATCH_MATMUL_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    Option<Out>,
)> = Operator::new("aclnnBatchMatmulQuant").overwrites();

/// The product of two MXFP4 matrices that have two levels of scales along the summed axis.
///
/// `aclnnDualLevelQuantMatmulWeightNz`, from `aclnn_dual_level_quant_matmul_nz.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/dual_level_quant_batch_matmul/docs/aclnnDualLevelQuantMatmulWeightNz.md).
/// - Writes `out`.
/// - Takes `None` for `optional_bias`.
/// - Kept out of CANN's executor cache, which ignores `transpose_x1`, `transpose_x2`,
///   `level0_group_size`, `level1_group_size`.
///
/// # Arguments
///
/// - `x1`: the left matrix.
/// - `x2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `x1_level0_scale`: the coarse f32 scales of `x1`.
/// - `x2_level0_scale`: those of `x2`.
/// - `x1_level1_scale`: the fine F8E8M0 scales of `x1`.
/// - `x2_level1_scale`: those of `x2`.
/// - `optional_bias`: an f32 vector added to the product.
/// - `transpose_x1`: false.
/// - `transpose_x2`: true.
/// - `level0_group_size`: 512.
/// - `level1_group_size`: 32.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDualLevelQuantMatmulWeightNz")]
pub unsafe fn dual_level_quant_matmul_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_level0_scale: impl Arg<In>,
    x2_level0_scale: impl Arg<In>,
    x1_level1_scale: impl Arg<In>,
    x2_level1_scale: impl Arg<In>,
    optional_bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    level0_group_size: i64,
    level1_group_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DUAL_LEVEL_QUANT_MATMUL_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_level0_scale.or_null(),
                x2_level0_scale.or_null(),
                x1_level1_scale.or_null(),
                x2_level1_scale.or_null(),
                optional_bias.or_null(),
                transpose_x1,
                transpose_x2,
                level0_group_size,
                level1_group_size,
                out.or_null(),
            ),
        )
    }
}

/// What [`dual_level_quant_matmul_weight_nz()`] launches.
pub static DUAL_LEVEL_QUANT_MATMUL_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnDualLevelQuantMatmulWeightNz").since("9.0.0").overwrites().uncached();

/// An Einstein sum of two tensors, for two equations only.
///
/// `aclnnEinsum`, from `aclnn_einsum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_mat_mul_v3/docs/aclnnEinsum.md).
/// - Writes `output`.
///
/// # Arguments
///
/// - `tensors`: the two operands.
/// - `equation`: `"abcd,abced->abce"` or `"a,b->ab"`.
/// - `output`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEinsum")]
pub unsafe fn einsum(
    stream: &Stream,
    tensors: impl Arg<List<In>>,
    equation: impl Arg<Text>,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EINSUM.launch(stream, (tensors.or_null(), equation.or_null(), output.or_null())) }
}

/// What [`einsum()`] launches.
pub static EINSUM: Operator<(Option<List<In>>, Option<Text>, Option<Out>)> =
    Operator::new("aclnnEinsum").since("9.0.0");

/// The gradients of the loss that [`fused_linear_online_max_sum()`] begins.
///
/// `aclnnFusedLinearCrossEntropyLossGrad`, from `aclnn_fused_linear_cross_entropy_loss_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/fused_linear_cross_entropy_loss_grad/docs/aclnnFusedLinearCrossEntropyLossGrad.md).
/// - Writes `input_grad_out`, `weight_grad_out`.
/// - Takes `None` for `logits_max_optional`, `sum_exp_logits_optional`, `softmax_optional`.
///
/// # Arguments
///
/// - `grad`: the gradient of each token's loss.
/// - `input`: `[tokens, hidden]`.
/// - `weight`: this device's rows, `[vocabulary, hidden]`.
/// - `target_mask`: from the forward call.
/// - `masked_target`: from the forward call.
/// - `label_smoothing`: 0.
/// - `logits_max_optional`: each row's maximum over all devices.
/// - `sum_exp_logits_optional`: each row's sum of exponentials over all devices.
/// - `softmax_optional`: the forward softmax; with it, `logits_max_optional` and
///   `sum_exp_logits_optional` are ignored.
/// - `input_grad_out`: the gradient of `input`.
/// - `weight_grad_out`: the gradient of `weight`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedLinearCrossEntropyLossGrad")]
pub unsafe fn fused_linear_cross_entropy_loss_grad(
    stream: &Stream,
    grad: impl Arg<In>,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    target_mask: impl Arg<In>,
    masked_target: impl Arg<In>,
    label_smoothing: f32,
    logits_max_optional: impl Arg<In>,
    sum_exp_logits_optional: impl Arg<In>,
    softmax_optional: impl Arg<In>,
    input_grad_out: impl Arg<Out>,
    weight_grad_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_LINEAR_CROSS_ENTROPY_LOSS_GRAD.launch(
            stream,
            (
                grad.or_null(),
                input.or_null(),
                weight.or_null(),
                target_mask.or_null(),
                masked_target.or_null(),
                label_smoothing,
                logits_max_optional.or_null(),
                sum_exp_logits_optional.or_null(),
                softmax_optional.or_null(),
                input_grad_out.or_null(),
                weight_grad_out.or_null(),
            ),
        )
    }
}

/// What [`fused_linear_cross_entropy_loss_grad()`] launches.
pub static FUSED_LINEAR_CROSS_ENTROPY_LOSS_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f32,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedLinearCrossEntropyLossGrad");

/// The first step of a cross entropy whose vocabulary is split between devices: this device's
/// logits `input @ weight.T`, and their statistics. [`fused_cross_entropy_loss_with_max_sum()`] is
/// the second.
///
/// `aclnnFusedLinearOnlineMaxSum`, from `aclnn_fused_linear_online_max_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/fused_linear_online_max_sum/docs/aclnnFusedLinearOnlineMaxSum.md).
/// - Writes `logits_max_local_out`, `sum_exp_logits_local_out`, `predicted_logits_local_out`,
///   `target_mask_out`, `masked_target_out`, `vocab_parallel_logits_out_optional`.
/// - Takes `None` for `vocab_parallel_logits_out_optional`.
///
/// # Arguments
///
/// - `input`: `[tokens, hidden]`.
/// - `weight`: this device's rows, `[vocabulary, hidden]`.
/// - `target`: each token's class.
/// - `vocab_start_index`: this device's first class.
/// - `vocab_end_index`: where its classes end.
/// - `logits_max_local_out`: each row's maximum.
/// - `sum_exp_logits_local_out`: each row's sum of `exp(logit - maximum)`.
/// - `predicted_logits_local_out`: the target's logit less the maximum.
/// - `target_mask_out`: a bit for each token, set if its target is on another device.
/// - `masked_target_out`: the targets, as indices into this device's rows.
/// - `vocab_parallel_logits_out_optional`: the logits; `None` saves memory and costs time.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedLinearOnlineMaxSum")]
pub unsafe fn fused_linear_online_max_sum(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    target: impl Arg<In>,
    vocab_start_index: i64,
    vocab_end_index: i64,
    logits_max_local_out: impl Arg<Out>,
    sum_exp_logits_local_out: impl Arg<Out>,
    predicted_logits_local_out: impl Arg<Out>,
    target_mask_out: impl Arg<Out>,
    masked_target_out: impl Arg<Out>,
    vocab_parallel_logits_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_LINEAR_ONLINE_MAX_SUM.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                target.or_null(),
                vocab_start_index,
                vocab_end_index,
                logits_max_local_out.or_null(),
                sum_exp_logits_local_out.or_null(),
                predicted_logits_local_out.or_null(),
                target_mask_out.or_null(),
                masked_target_out.or_null(),
                vocab_parallel_logits_out_optional.or_null(),
            ),
        )
    }
}

/// What [`fused_linear_online_max_sum()`] launches.
pub static FUSED_LINEAR_ONLINE_MAX_SUM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedLinearOnlineMaxSum").since("9.0.0");

/// `x1 @ x2 + bias`, followed by one element-wise operation.
///
/// `aclnnFusedMatmul`, from `aclnn_fused_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/fused_mat_mul/docs/aclnnFusedMatmul.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x1`: the left matrix.
/// - `x2`: the right matrix.
/// - `bias`: `None` with a GELU.
/// - `x3`: the operand of `"add"` and `"mul"`, else `None`.
/// - `fused_op_type`: `""`, `"add"`, `"mul"`, `"relu"`, `"gelu_erf"`, `"gelu_tanh"`, or
///   `"16cast32"` for an f32 result.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
/// - `y`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedMatmul")]
pub unsafe fn fused_matmul(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    bias: impl Arg<In>,
    x3: impl Arg<In>,
    fused_op_type: impl Arg<Text>,
    cube_math_type: i8,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_MATMUL.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                bias.or_null(),
                x3.or_null(),
                fused_op_type.or_null(),
                cube_math_type,
                y.or_null(),
            ),
        )
    }
}

/// What [`fused_matmul()`] launches.
pub static FUSED_MATMUL: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    i8,
    Option<Out>,
)> = Operator::new("aclnnFusedMatmul").since("9.0.0").overwrites();

/// The GELU of the quantised product `(x1 @ x2) * x1_scale * x2_scale`.
///
/// `aclnnFusedQuantMatmul`, from `aclnn_fused_quant_matmul.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/fused_quant_mat_mul/docs/aclnnFusedQuantMatmul.md).
/// - Writes `out`.
/// - Takes `None` for `y_scale_optional`, `x1_offset_optional`, `x2_offset_optional`,
///   `y_offset_optional`, `bias_optional`, `x3_optional`.
///
/// # Arguments
///
/// - `x1`: the left matrix.
/// - `x2`: the right matrix.
/// - `x1_scale`: the vector of scales of `x1`.
/// - `x2_scale`: that of `x2`.
/// - `y_scale_optional`: reserved; pass `None`.
/// - `x1_offset_optional`: reserved; pass `None`.
/// - `x2_offset_optional`: reserved; pass `None`.
/// - `y_offset_optional`: reserved; pass `None`.
/// - `bias_optional`: added before the scales if it is i32, else after them.
/// - `x3_optional`: reserved; pass `None`.
/// - `fused_op_type`: `"gelu_erf"` or `"gelu_tanh"`.
/// - `group_size_optional`: reserved.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedQuantMatmul")]
pub unsafe fn fused_quant_matmul(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_scale: impl Arg<In>,
    x2_scale: impl Arg<In>,
    y_scale_optional: impl Arg<In>,
    x1_offset_optional: impl Arg<In>,
    x2_offset_optional: impl Arg<In>,
    y_offset_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    x3_optional: impl Arg<In>,
    fused_op_type: impl Arg<Text>,
    group_size_optional: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_QUANT_MATMUL.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_scale.or_null(),
                x2_scale.or_null(),
                y_scale_optional.or_null(),
                x1_offset_optional.or_null(),
                x2_offset_optional.or_null(),
                y_offset_optional.or_null(),
                bias_optional.or_null(),
                x3_optional.or_null(),
                fused_op_type.or_null(),
                group_size_optional,
                out.or_null(),
            ),
        )
    }
}

/// What [`fused_quant_matmul()`] launches.
pub static FUSED_QUANT_MATMUL: Operator<(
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
    Option<Text>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnFusedQuantMatmul");

/// The GELU of the quantised product `(x1 @ x2) * x1_scale * x2_scale`.
///
/// `aclnnFusedQuantMatmulWeightNz`, from `aclnn_fused_quant_matmul_weight_nz.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/fused_quant_mat_mul/docs/aclnnFusedQuantMatmulWeightNz.md).
/// - Writes `out`.
/// - Takes `None` for `y_scale_optional`, `x1_offset_optional`, `x2_offset_optional`,
///   `y_offset_optional`, `bias_optional`, `x3_optional`.
///
/// # Arguments
///
/// - `x1`: the left matrix.
/// - `x2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `x1_scale`: the vector of scales of `x1`.
/// - `x2_scale`: that of `x2`.
/// - `y_scale_optional`: reserved; pass `None`.
/// - `x1_offset_optional`: reserved; pass `None`.
/// - `x2_offset_optional`: reserved; pass `None`.
/// - `y_offset_optional`: reserved; pass `None`.
/// - `bias_optional`: added before the scales if it is i32, else after them.
/// - `x3_optional`: reserved; pass `None`.
/// - `fused_op_type`: `"gelu_erf"` or `"gelu_tanh"`.
/// - `group_size_optional`: reserved.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedQuantMatmulWeightNz")]
pub unsafe fn fused_quant_matmul_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_scale: impl Arg<In>,
    x2_scale: impl Arg<In>,
    y_scale_optional: impl Arg<In>,
    x1_offset_optional: impl Arg<In>,
    x2_offset_optional: impl Arg<In>,
    y_offset_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    x3_optional: impl Arg<In>,
    fused_op_type: impl Arg<Text>,
    group_size_optional: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_QUANT_MATMUL_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_scale.or_null(),
                x2_scale.or_null(),
                y_scale_optional.or_null(),
                x1_offset_optional.or_null(),
                x2_offset_optional.or_null(),
                y_offset_optional.or_null(),
                bias_optional.or_null(),
                x3_optional.or_null(),
                fused_op_type.or_null(),
                group_size_optional,
                out.or_null(),
            ),
        )
    }
}

/// What [`fused_quant_matmul_weight_nz()`] launches.
pub static FUSED_QUANT_MATMUL_WEIGHT_NZ: Operator<(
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
    Option<Text>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnFusedQuantMatmulWeightNz");

/// `alpha * (a @ b) + beta * c`.
///
/// `aclnnGemm`, from `aclnn_gemm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/gemm/docs/aclnnGemm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `a`: the left matrix.
/// - `b`: the right matrix.
/// - `c`: the addend, which broadcasts to the product.
/// - `alpha`: the factor of the product.
/// - `beta`: the factor of the addend.
/// - `trans_a`: not 0 to transpose `a` first.
/// - `trans_b`: not 0 to transpose `b` first.
/// - `out`: the result, `[m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGemm")]
pub unsafe fn gemm(
    stream: &Stream,
    a: impl Arg<In>,
    b: impl Arg<In>,
    c: impl Arg<In>,
    alpha: f32,
    beta: f32,
    trans_a: i64,
    trans_b: i64,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GEMM.launch(
            stream,
            (
                a.or_null(),
                b.or_null(),
                c.or_null(),
                alpha,
                beta,
                trans_a,
                trans_b,
                out.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`gemm()`] launches.
pub static GEMM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f32,
    f32,
    i64,
    i64,
    Option<Out>,
    i8,
)> = Operator::new("aclnnGemm").since("9.2.0-beta.2").overwrites();

/// `beta * self_ref + alpha * sum(batch1 @ batch2)`, with the sum over the batch. It works in
/// place.
///
/// `aclnnInplaceAddbmm`, from `aclnn_addbmm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_mat_mul_v3/docs/aclnnAddbmm&aclnnInplaceAddbmm.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the addend, which broadcasts to the product; the result replaces it.
/// - `batch1`: `[b, m, k]`.
/// - `batch2`: `[b, k, n]`.
/// - `beta`: the factor of the addend.
/// - `alpha`: the factor of the product.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddbmm")]
pub unsafe fn inplace_addbmm(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    batch1: impl Arg<In>,
    batch2: impl Arg<In>,
    beta: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ADDBMM.launch(
            stream,
            (
                self_ref.or_null(),
                batch1.or_null(),
                batch2.or_null(),
                beta.or_null(),
                alpha.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`inplace_addbmm()`] launches.
pub static INPLACE_ADDBMM: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    i8,
)> = Operator::new("aclnnInplaceAddbmm").since("9.0.0");

/// `beta * self_ref + alpha * (mat1 @ mat2)`. It works in place.
///
/// `aclnnInplaceAddmm`, from `aclnn_addmm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnAddmm&aclnnInplaceAddmm.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the addend, which broadcasts to the product; the result replaces it.
/// - `mat1`: `[m, k]`.
/// - `mat2`: `[k, n]`.
/// - `beta`: the factor of the addend.
/// - `alpha`: the factor of the product.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddmm")]
pub unsafe fn inplace_addmm(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    mat1: impl Arg<In>,
    mat2: impl Arg<In>,
    beta: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ADDMM.launch(
            stream,
            (
                self_ref.or_null(),
                mat1.or_null(),
                mat2.or_null(),
                beta.or_null(),
                alpha.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`inplace_addmm()`] launches.
pub static INPLACE_ADDMM: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    i8,
)> = Operator::new("aclnnInplaceAddmm").since("9.0.0");

/// `beta * self_ref + alpha * (batch1 @ batch2)`, for a batch of matrices. It works in place.
///
/// `aclnnInplaceBaddbmm`, from `aclnn_baddbmm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/batch_mat_mul_v3/docs/aclnnBaddbmm&aclnnInplaceBaddbmm.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the addend, which broadcasts to the product; the result replaces it.
/// - `batch1`: `[b, m, k]`.
/// - `batch2`: `[b, k, n]`.
/// - `beta`: the factor of the addend.
/// - `alpha`: the factor of the product.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBaddbmm")]
pub unsafe fn inplace_baddbmm(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    batch1: impl Arg<In>,
    batch2: impl Arg<In>,
    beta: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_BADDBMM.launch(
            stream,
            (
                self_ref.or_null(),
                batch1.or_null(),
                batch2.or_null(),
                beta.or_null(),
                alpha.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`inplace_baddbmm()`] launches.
pub static INPLACE_BADDBMM: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    i8,
)> = Operator::new("aclnnInplaceBaddbmm").since("9.0.0");

/// The matrix product of tensors of rank 1 to 6, as `torch.matmul`. The batch axes broadcast.
///
/// `aclnnMatmul`, from `aclnn_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnMatmul.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[…, m, k]`.
/// - `mat2`: `[…, k, n]`.
/// - `out`: the result, `[…, m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMatmul")]
pub unsafe fn matmul(
    stream: &Stream,
    self_: impl Arg<In>,
    mat2: impl Arg<In>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MATMUL.launch(stream, (self_.or_null(), mat2.or_null(), out.or_null(), cube_math_type))
    }
}

/// What [`matmul()`] launches.
pub static MATMUL: Operator<(Option<In>, Option<In>, Option<Out>, i8)> =
    Operator::new("aclnnMatmul").since("9.0.0").overwrites();

/// `x @ weight + bias`, for a weight that the vendor's msModelSlim tool has compressed.
///
/// `aclnnMatmulCompress`, from `aclnn_matmul_compress.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/matmul_compress/docs/aclnnMatmulCompress.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: an f16 matrix.
/// - `weight`: the compressed data.
/// - `bias`: `[n]` in f32.
/// - `compress_index`: the tool's index table.
/// - `out`: the f16 result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMatmulCompress")]
pub unsafe fn matmul_compress(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    compress_index: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MATMUL_COMPRESS.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias.or_null(),
                compress_index.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`matmul_compress()`] launches.
pub static MATMUL_COMPRESS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnMatmulCompress").overwrites();

/// `(x1 @ x2 + bias) * deq_scale`, for an i8 weight that the vendor's msModelSlim tool has
/// compressed.
///
/// `aclnnMatmulCompressDequant`, from `aclnn_matmul_compress_dequant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/matmul_v2_compress_dequant/docs/aclnnMatmulCompressDequant.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: an i8 matrix.
/// - `x2`: the compressed data.
/// - `compress_index`: the tool's index table.
/// - `bias`: `[n]`.
/// - `deq_scale`: scales packed as u64, `[1, n]` or `[1, 1]`.
/// - `offset_w`: reserved; pass `None`.
/// - `offset_x`: 0.
/// - `compress_info`: the tool's block sizes, the weight's shape, and the order of the blocks.
/// - `out`: the f16 result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMatmulCompressDequant")]
pub unsafe fn matmul_compress_dequant(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    compress_index: impl Arg<In>,
    bias: impl Arg<In>,
    deq_scale: impl Arg<In>,
    offset_w: impl Arg<In>,
    offset_x: i32,
    compress_info: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MATMUL_COMPRESS_DEQUANT.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                compress_index.or_null(),
                bias.or_null(),
                deq_scale.or_null(),
                offset_w.or_null(),
                offset_x,
                compress_info.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`matmul_compress_dequant()`] launches.
pub static MATMUL_COMPRESS_DEQUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnMatmulCompressDequant").overwrites();

/// Approximates a product with an f32 weight by two in bf16:
/// `x @ w_high + w_low_scale * (x @ w_low)`.
///
/// `aclnnMatmulEmuSplitWeight`, from `aclnn_matmul_emu_split_weight.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/matmul/matmul_emu_split_weight/docs/aclnnMatmulEmuSplitWeight.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: a bf16 matrix.
/// - `w_high`: the weight in bf16.
/// - `w_low`: the remainder, divided by `w_low_scale`, in bf16.
/// - `y`: the f32 result.
/// - `w_low_scale`: 1/256.
/// - `y_dtype`: 0, for f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMatmulEmuSplitWeight")]
pub unsafe fn matmul_emu_split_weight(
    stream: &Stream,
    x: impl Arg<In>,
    w_high: impl Arg<In>,
    w_low: impl Arg<In>,
    y: impl Arg<Out>,
    w_low_scale: f32,
    y_dtype: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MATMUL_EMU_SPLIT_WEIGHT.launch(
            stream,
            (x.or_null(), w_high.or_null(), w_low.or_null(), y.or_null(), w_low_scale, y_dtype),
        )
    }
}

/// What [`matmul_emu_split_weight()`] launches.
pub static MATMUL_EMU_SPLIT_WEIGHT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    f32,
    i8,
)> = Operator::new("aclnnMatmulEmuSplitWeight").since("9.2.0-beta.2").overwrites();

/// The product of two matrices.
///
/// `aclnnMatmulWeightNz`, from `aclnn_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnMatmulWeightNz.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[m, k]`.
/// - `mat2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `out`: the result, `[m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMatmulWeightNz")]
pub unsafe fn matmul_weight_nz(
    stream: &Stream,
    self_: impl Arg<In>,
    mat2: impl Arg<In>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MATMUL_WEIGHT_NZ
            .launch(stream, (self_.or_null(), mat2.or_null(), out.or_null(), cube_math_type))
    }
}

/// What [`matmul_weight_nz()`] launches.
pub static MATMUL_WEIGHT_NZ: Operator<(Option<In>, Option<In>, Option<Out>, i8)> =
    Operator::new("aclnnMatmulWeightNz").since("9.0.0").overwrites();

/// The product of two matrices.
///
/// `aclnnMm`, from `aclnn_mm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnMm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[m, k]`.
/// - `mat2`: `[k, n]`.
/// - `out`: the result, `[m, n]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMm")]
pub unsafe fn mm(
    stream: &Stream,
    self_: impl Arg<In>,
    mat2: impl Arg<In>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MM.launch(stream, (self_.or_null(), mat2.or_null(), out.or_null(), cube_math_type)) }
}

/// What [`mm()`] launches.
pub static MM: Operator<(Option<In>, Option<In>, Option<Out>, i8)> =
    Operator::new("aclnnMm").since("9.0.0");

/// The product of a matrix and a vector.
///
/// `aclnnMv`, from `aclnn_mv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mv/docs/aclnnMv.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[m, k]`.
/// - `vec`: `[k]`.
/// - `out`: the result, `[m]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMv")]
pub unsafe fn mv(
    stream: &Stream,
    self_: impl Arg<In>,
    vec: impl Arg<In>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MV.launch(stream, (self_.or_null(), vec.or_null(), out.or_null(), cube_math_type)) }
}

/// What [`mv()`] launches.
pub static MV: Operator<(Option<In>, Option<In>, Option<Out>, i8)> =
    Operator::new("aclnnMv").since("9.0.0").overwrites();

/// Adds the scaled product of two MX or HiFloat8 matrices to `y_ref`, as when gradients accumulate.
///
/// `aclnnQuantBatchMatmulInplaceAdd`, from `aclnn_quant_batch_matmul_inplace_add.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_batch_matmul_inplace_add/docs/aclnnQuantBatchMatmulInplaceAdd.md).
/// - Updates `y_ref` in place.
/// - Takes `None` for `x1_scale_optional`.
///
/// # Arguments
///
/// - `x1`: the left matrix.
/// - `x2`: the right matrix.
/// - `x1_scale_optional`: the scales of `x1`.
/// - `x2_scale`: the scales of `x2`.
/// - `y_ref`: the f32 sum.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `group_size`: how many elements share a scale along m, n and k, packed in 16 bits each.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantBatchMatmulInplaceAdd")]
pub unsafe fn quant_batch_matmul_inplace_add(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_scale_optional: impl Arg<In>,
    x2_scale: impl Arg<In>,
    y_ref: impl Arg<Out>,
    transpose_x1: bool,
    transpose_x2: bool,
    group_size: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_BATCH_MATMUL_INPLACE_ADD.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_scale_optional.or_null(),
                x2_scale.or_null(),
                y_ref.or_null(),
                transpose_x1,
                transpose_x2,
                group_size,
            ),
        )
    }
}

/// What [`quant_batch_matmul_inplace_add()`] launches.
pub static QUANT_BATCH_MATMUL_INPLACE_ADD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    bool,
    bool,
    i64,
)> = Operator::new("aclnnQuantBatchMatmulInplaceAdd").since("9.0.0");

/// `(x1 @ x2 + bias) * deq_scale` for i8 matrices, or batches of them.
///
/// `aclnnQuantMatmul`, from `aclnn_quant_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_matmul/docs/aclnnQuantMatmul.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: `[…, m, k]`.
/// - `x2`: `[…, k, n]`.
/// - `bias`: `[n]` in i32.
/// - `deq_scale`: the scale.
/// - `out`: the result, `[…, m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmul")]
pub unsafe fn quant_matmul(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    bias: impl Arg<In>,
    deq_scale: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL
            .launch(stream, (x1.or_null(), x2.or_null(), bias.or_null(), deq_scale, out.or_null()))
    }
}

/// What [`quant_matmul()`] launches.
pub static QUANT_MATMUL: Operator<(Option<In>, Option<In>, Option<In>, f32, Option<Out>)> =
    Operator::new("aclnnQuantMatmul").overwrites();

/// The product of MX matrices, then GELU, then quantisation to MX again.
///
/// `aclnnQuantMatmulActivationQuantWeightNz`, from `aclnn_quant_matmul_activation_quant_weight_nz.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/matmul/quant_matmul_activation_quant/docs/aclnnQuantMatmulActivationQuantWeightNz.md).
/// - Writes `y_out`, `y_scale_out`.
/// - Takes `None` for `x1_scale_optional`, `bias_optional`.
///
/// # Arguments
///
/// - `x1`: `[…, m, k]`.
/// - `x2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `x1_scale_optional`: F8E8M0, `[m, ceil(k / 64), 2]` before any transpose.
/// - `x2_scale`: F8E8M0, `[ceil(k / 64), n, 2]` before any transpose.
/// - `bias_optional`: `[n]` or `[batch, 1, n]` in f32.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `group_size`: how many elements share a scale along m, n and k, packed in 16 bits each.
/// - `activation_type`: `"gelu_tanh"` or `"gelu_erf"`.
/// - `quant_mode`: `"mx"`.
/// - `round_mode`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `scale_alg`: how scales are found, 0 or 1; 4-bit floats need 0.
/// - `dst_type_max`: the largest quantised value: 0, or from 6 to 12.
/// - `y_out`: the result, `[…, m, n]`.
/// - `y_scale_out`: its scales, one for 32 columns.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulActivationQuantWeightNz")]
pub unsafe fn quant_matmul_activation_quant_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_scale_optional: impl Arg<In>,
    x2_scale: impl Arg<In>,
    bias_optional: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    group_size: i64,
    activation_type: impl Arg<Text>,
    quant_mode: impl Arg<Text>,
    round_mode: impl Arg<Text>,
    scale_alg: i64,
    dst_type_max: f64,
    y_out: impl Arg<Out>,
    y_scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_ACTIVATION_QUANT_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_scale_optional.or_null(),
                x2_scale.or_null(),
                bias_optional.or_null(),
                transpose_x1,
                transpose_x2,
                group_size,
                activation_type.or_null(),
                quant_mode.or_null(),
                round_mode.or_null(),
                scale_alg,
                dst_type_max,
                y_out.or_null(),
                y_scale_out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_activation_quant_weight_nz()`] launches.
pub static QUANT_MATMUL_ACTIVATION_QUANT_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    i64,
    Option<Text>,
    Option<Text>,
    Option<Text>,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulActivationQuantWeightNz").since("9.2.0-beta.2");

/// Quantises `x`, multiplies it by an i8 weight, and scales the product back to f16.
///
/// `aclnnQuantMatmulDequant`, from `aclnn_quant_matmul_dequant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_matmul_dequant/docs/aclnnQuantMatmulDequant.md).
/// - Writes `out`.
/// - Takes `None` for `bias_optional`, `x_scale_optional`, `x_offset_optional`,
///   `smooth_scale_optional`.
///
/// # Arguments
///
/// - `x`: `[m, k]` in f16.
/// - `weight`: the i8 weight, stored transposed.
/// - `weight_scale`: `[n]`.
/// - `bias_optional`: reserved; pass `None`.
/// - `x_scale_optional`: `[1]` or `[m]`; with `None`, it finds one for each row.
/// - `x_offset_optional`: reserved; pass `None`.
/// - `smooth_scale_optional`: factors applied to `x` first, `[k]`.
/// - `x_quant_mode`: `"pertoken"`, or `"pertensor"` with a given scale.
/// - `transpose_weight`: true.
/// - `out`: the result, `[m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulDequant")]
pub unsafe fn quant_matmul_dequant(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    weight_scale: impl Arg<In>,
    bias_optional: impl Arg<In>,
    x_scale_optional: impl Arg<In>,
    x_offset_optional: impl Arg<In>,
    smooth_scale_optional: impl Arg<In>,
    x_quant_mode: impl Arg<Text>,
    transpose_weight: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_DEQUANT.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                weight_scale.or_null(),
                bias_optional.or_null(),
                x_scale_optional.or_null(),
                x_offset_optional.or_null(),
                smooth_scale_optional.or_null(),
                x_quant_mode.or_null(),
                transpose_weight,
                out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_dequant()`] launches.
pub static QUANT_MATMUL_DEQUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulDequant");

/// The sum over a batch of the i8 products `(x1 @ x2) * x1_scale * x2_scale`.
///
/// `aclnnQuantMatmulReduceSumWeightNz`, from `aclnn_quant_matmul_reduce_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_matmul_reduce_sum/docs/aclnnQuantMatmulReduceSumWeightNz.md).
/// - Writes `out`.
/// - Kept out of CANN's executor cache, which ignores `transpose_x1`, `transpose_x2`, `group_size`,
///   `dims`, `keep_dims`.
///
/// # Arguments
///
/// - `x1`: `[batch, m, k]`.
/// - `x2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `x1_scale`: `[batch, m]`.
/// - `x2_scale`: `[n]` in bf16.
/// - `y_scale`: reserved; pass `None`.
/// - `x1_offset`: reserved; pass `None`.
/// - `x2_offset`: reserved; pass `None`.
/// - `y_offset`: reserved; pass `None`.
/// - `bias`: reserved; pass `None`.
/// - `transpose_x1`: false.
/// - `transpose_x2`: false.
/// - `group_size`: 0.
/// - `dims`: `[0]`.
/// - `keep_dims`: false.
/// - `out`: the result, `[m, n]` in bf16.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulReduceSumWeightNz")]
pub unsafe fn quant_matmul_reduce_sum_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_scale: impl Arg<In>,
    x2_scale: impl Arg<In>,
    y_scale: impl Arg<In>,
    x1_offset: impl Arg<In>,
    x2_offset: impl Arg<In>,
    y_offset: impl Arg<In>,
    bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    group_size: i64,
    dims: impl Arg<Array<i64>>,
    keep_dims: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_REDUCE_SUM_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_scale.or_null(),
                x2_scale.or_null(),
                y_scale.or_null(),
                x1_offset.or_null(),
                x2_offset.or_null(),
                y_offset.or_null(),
                bias.or_null(),
                transpose_x1,
                transpose_x2,
                group_size,
                dims.or_null(),
                keep_dims,
                out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_reduce_sum_weight_nz()`] launches.
pub static QUANT_MATMUL_REDUCE_SUM_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    i64,
    Option<Array<i64>>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulReduceSumWeightNz").overwrites().uncached();

/// `(x1 @ x2 + bias) * deq_scale` for i8 matrices, or batches of them.
///
/// `aclnnQuantMatmulV2`, from `aclnn_quant_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_matmul/docs/aclnnQuantMatmulV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: `[…, m, k]`.
/// - `x2`: `[…, k, n]`.
/// - `bias`: `[n]` in i32.
/// - `deq_scale`: scales packed as u64; `n` rounded up to a multiple of 16.
/// - `adj_x1`: whether the last two axes of `x1` are swapped first.
/// - `adj_x2`: the same for `x2`.
/// - `out`: the result, `[…, m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulV2")]
pub unsafe fn quant_matmul_v2(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    bias: impl Arg<In>,
    deq_scale: impl Arg<In>,
    adj_x1: bool,
    adj_x2: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_V2.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                bias.or_null(),
                deq_scale.or_null(),
                adj_x1,
                adj_x2,
                out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_v2()`] launches.
pub static QUANT_MATMUL_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulV2").overwrites();

/// The quantised product `(x1 @ x2) * scale + offset`. The batch axes broadcast.
///
/// `aclnnQuantMatmulV3`, from `aclnn_quant_matmul_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_batch_matmul_v3/docs/aclnnQuantMatmulV3.md).
/// - Writes `out`.
/// - Takes `None` for `bias`.
/// - Kept out of CANN's executor cache, which ignores `transpose_x1`, `transpose_x2`.
///
/// # Arguments
///
/// - `x1`: `[…, m, k]`.
/// - `x2`: `[…, k, n]`.
/// - `scale`: `[1]` or `[n]`; some dtypes need it packed by [`trans_quant_param_v2()`].
/// - `offset`: `[1]` or `[n]`, only for an i8 result.
/// - `bias`: `[n]` or `[batch, 1, n]`; added before the scales if it is i32, else after them.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `out`: the result, `[…, m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulV3")]
pub unsafe fn quant_matmul_v3(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_V3.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                scale.or_null(),
                offset.or_null(),
                bias.or_null(),
                transpose_x1,
                transpose_x2,
                out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_v3()`] launches.
pub static QUANT_MATMUL_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulV3").since("9.0.0").overwrites().uncached();

/// The quantised product `(x1 @ x2) * scale + offset`. The batch axes broadcast.
///
/// `aclnnQuantMatmulV4`, from `aclnn_quant_matmul_v4.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_batch_matmul_v3/docs/aclnnQuantMatmulV4.md).
/// - Writes `out`.
/// - Takes `None` for `offset`, `pertoken_scale_optional`, `bias`.
/// - Kept out of CANN's executor cache, which ignores `transpose_x1`, `transpose_x2`.
///
/// # Arguments
///
/// - `x1`: `[…, m, k]`.
/// - `x2`: `[…, k, n]`.
/// - `scale`: `[1]` or `[n]`; some dtypes need it packed by [`trans_quant_param_v2()`].
/// - `offset`: `[1]` or `[n]`, only for an i8 result.
/// - `pertoken_scale_optional`: a further f32 factor for each row, `[m]`.
/// - `bias`: `[n]` or `[batch, 1, n]`; added before the scales if it is i32, else after them.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `out`: the result, `[…, m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulV4")]
pub unsafe fn quant_matmul_v4(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    pertoken_scale_optional: impl Arg<In>,
    bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_V4.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                scale.or_null(),
                offset.or_null(),
                pertoken_scale_optional.or_null(),
                bias.or_null(),
                transpose_x1,
                transpose_x2,
                out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_v4()`] launches.
pub static QUANT_MATMUL_V4: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulV4").since("9.0.0").overwrites().uncached();

/// The product of quantised matrices, with scales for a whole tensor, a row, a column, a group or a
/// block. It includes the FP8 and MX formats.
///
/// `aclnnQuantMatmulV5`, from `aclnn_quant_matmul_v5.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_batch_matmul_v4/docs/aclnnQuantMatmulV5.md).
/// - Writes `out`.
/// - Takes `None` for `x1_scale`, `y_scale`, `x1_offset`, `x2_offset`, `y_offset`, `bias`.
///
/// # Arguments
///
/// - `x1`: `[…, m, k]`.
/// - `x2`: `[…, k, n]`.
/// - `x1_scale`: the scales of `x1`.
/// - `x2_scale`: the scales of `x2`.
/// - `y_scale`: scales of the result, or `None`.
/// - `x1_offset`: reserved; pass `None`.
/// - `x2_offset`: the offsets that go with `x2_scale`.
/// - `y_offset`: f32 offsets of the result.
/// - `bias`: added to the product.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `group_size`: how many elements share a scale along m, n and k, packed in 16 bits each.
/// - `out`: the result, `[…, m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulV5")]
pub unsafe fn quant_matmul_v5(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_scale: impl Arg<In>,
    x2_scale: impl Arg<In>,
    y_scale: impl Arg<In>,
    x1_offset: impl Arg<In>,
    x2_offset: impl Arg<In>,
    y_offset: impl Arg<In>,
    bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    group_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_V5.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_scale.or_null(),
                x2_scale.or_null(),
                y_scale.or_null(),
                x1_offset.or_null(),
                x2_offset.or_null(),
                y_offset.or_null(),
                bias.or_null(),
                transpose_x1,
                transpose_x2,
                group_size,
                out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_v5()`] launches.
pub static QUANT_MATMUL_V5: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulV5").since("9.0.0");

/// The product of quantised matrices, with scales for a whole tensor, a row, a column, a group or a
/// block. It includes the FP8 and MX formats.
///
/// `aclnnQuantMatmulWeightNz`, from `aclnn_quant_matmul_weight_nz.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_batch_matmul_v3/docs/aclnnQuantMatmulWeightNz.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: `[…, m, k]`.
/// - `x2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `x1_scale`: the scales of `x1`.
/// - `x2_scale`: the scales of `x2`.
/// - `y_scale`: scales of the result, or `None`.
/// - `x1_offset`: reserved; pass `None`.
/// - `x2_offset`: the offsets that go with `x2_scale`.
/// - `y_offset`: f32 offsets of the result.
/// - `bias`: added to the product.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `group_size`: how many elements share a scale along m, n and k, packed in 16 bits each.
/// - `out`: the result, `[…, m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMatmulWeightNz")]
pub unsafe fn quant_matmul_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    x1_scale: impl Arg<In>,
    x2_scale: impl Arg<In>,
    y_scale: impl Arg<In>,
    x1_offset: impl Arg<In>,
    x2_offset: impl Arg<In>,
    y_offset: impl Arg<In>,
    bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    group_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MATMUL_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                x1_scale.or_null(),
                x2_scale.or_null(),
                y_scale.or_null(),
                x1_offset.or_null(),
                x2_offset.or_null(),
                y_offset.or_null(),
                bias.or_null(),
                transpose_x1,
                transpose_x2,
                group_size,
                out.or_null(),
            ),
        )
    }
}

/// What [`quant_matmul_weight_nz()`] launches.
pub static QUANT_MATMUL_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnQuantMatmulWeightNz").since("9.0.0").overwrites();

/// Multiplies each run of `k` elements of a row by a rotation, then quantises with scales that it
/// finds.
///
/// `aclnnRotateQuant`, from `aclnn_rotate_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/rotate_quant/docs/aclnnRotateQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Kept out of CANN's executor cache, which ignores `axis`, `round_mode`, `scale_alg`,
///   `dst_type_max`, `trans`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `rotation`: the matrix, `[k, k]`.
/// - `alpha`: `[1]`; if between 0 and 1, each 32 values are clamped to that share of their largest
///   magnitude.
/// - `axis`: -1.
/// - `round_mode`: `"rint"`, `"round"` or `"floor"`.
/// - `scale_alg`: how scales are found: 0, 1 or 2.
/// - `dst_type_max`: the largest quantised value: 0, or from 6 to 12.
/// - `trans`: false.
/// - `y_out`: the result; its dtype chooses the format.
/// - `scale_out`: the scales.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRotateQuant")]
pub unsafe fn rotate_quant(
    stream: &Stream,
    x: impl Arg<In>,
    rotation: impl Arg<In>,
    alpha: impl Arg<In>,
    axis: i64,
    round_mode: impl Arg<Text>,
    scale_alg: i64,
    dst_type_max: f64,
    trans: bool,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROTATE_QUANT.launch(
            stream,
            (
                x.or_null(),
                rotation.or_null(),
                alpha.or_null(),
                axis,
                round_mode.or_null(),
                scale_alg,
                dst_type_max,
                trans,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`rotate_quant()`] launches.
pub static ROTATE_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Text>,
    i64,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRotateQuant").since("9.1.0").uncached();

/// The scaled product of an i8 matrix and a weight with 2:4 sparsity, plus a bias.
///
/// `aclnnSparse4to2QuantMatmulWeightNz`, from `aclnn_sparse4to2quant_matmul_weight_nz.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/sparse4to2quant_matmul/docs/aclnnSparse4to2QuantMatmulWeightNz.md).
/// - Writes `out`.
/// - Takes `None` for `bias_optional`.
///
/// # Arguments
///
/// - `x`: `[m, k]`.
/// - `sparse_weight`: the values from `aclnnTransSparse4to2Para`.
/// - `index`: the indices from it.
/// - `x_scale`: `[m]`.
/// - `sparse_weight_scale`: `[n]`.
/// - `bias_optional`: `[n]`.
/// - `out`: the result, `[m, n]` in bf16.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSparse4to2QuantMatmulWeightNz")]
pub unsafe fn sparse4to2_quant_matmul_weight_nz(
    stream: &Stream,
    x: impl Arg<In>,
    sparse_weight: impl Arg<In>,
    index: impl Arg<In>,
    x_scale: impl Arg<In>,
    sparse_weight_scale: impl Arg<In>,
    bias_optional: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SPARSE4TO2_QUANT_MATMUL_WEIGHT_NZ.launch(
            stream,
            (
                x.or_null(),
                sparse_weight.or_null(),
                index.or_null(),
                x_scale.or_null(),
                sparse_weight_scale.or_null(),
                bias_optional.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`sparse4to2_quant_matmul_weight_nz()`] launches.
pub static SPARSE4TO2_QUANT_MATMUL_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnSparse4to2QuantMatmulWeightNz").overwrites();

/// A batched matrix product that permutes its operands first and its result afterwards.
///
/// `aclnnTransposeBatchMatMul`, from `aclnn_transpose_batch_mat_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/transpose_batch_mat_mul/docs/aclnnTransposeBatchMatMul.md).
/// - Writes `out`.
/// - Takes `None` for `scale`.
///
/// # Arguments
///
/// - `x1`: `[b, m, k]` once permuted.
/// - `x2`: `[b, k, n]` once permuted.
/// - `bias`: reserved; pass `None`.
/// - `scale`: `b * n` packed scales, for an i8 result.
/// - `perm_x1`: `[0, 1, 2]` or `[1, 0, 2]`.
/// - `perm_x2`: `[0, 1, 2]` or `[0, 2, 1]`.
/// - `perm_y`: `[1, 0, 2]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
/// - `batch_split_factor`: 1, or a divisor `f` of `b` for a result of `[f, m, b * n / f]`.
/// - `out`: the result, `[m, b, n]`, or `[m, 1, b * n]` with scales.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTransposeBatchMatMul")]
pub unsafe fn transpose_batch_mat_mul(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    bias: impl Arg<In>,
    scale: impl Arg<In>,
    perm_x1: impl Arg<Array<i64>>,
    perm_x2: impl Arg<Array<i64>>,
    perm_y: impl Arg<Array<i64>>,
    cube_math_type: i8,
    batch_split_factor: i32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRANSPOSE_BATCH_MAT_MUL.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                bias.or_null(),
                scale.or_null(),
                perm_x1.or_null(),
                perm_x2.or_null(),
                perm_y.or_null(),
                cube_math_type,
                batch_split_factor,
                out.or_null(),
            ),
        )
    }
}

/// What [`transpose_batch_mat_mul()`] launches.
pub static TRANSPOSE_BATCH_MAT_MUL: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i8,
    i32,
    Option<Out>,
)> = Operator::new("aclnnTransposeBatchMatMul").since("9.0.0").overwrites();

/// A batched matrix product that permutes its operands first and its result afterwards.
///
/// `aclnnTransposeBatchMatMulWeightNz`, from `aclnn_transpose_batch_mat_mul.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/transpose_batch_mat_mul/docs/aclnnTransposeBatchMatMulWeightNZ.md).
/// - Writes `out`.
/// - Takes `None` for `scale`.
///
/// # Arguments
///
/// - `x1`: `[b, m, k]` once permuted.
/// - `x2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `bias`: reserved; pass `None`.
/// - `scale`: `b * n` packed scales, for an i8 result.
/// - `perm_x1`: `[0, 1, 2]` or `[1, 0, 2]`.
/// - `perm_x2`: `[0, 1, 2]` or `[0, 2, 1]`.
/// - `perm_y`: `[1, 0, 2]`.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
/// - `batch_split_factor`: 1, or a divisor `f` of `b` for a result of `[f, m, b * n / f]`.
/// - `out`: the result, `[m, b, n]`, or `[m, 1, b * n]` with scales.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTransposeBatchMatMulWeightNz")]
pub unsafe fn transpose_batch_mat_mul_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    bias: impl Arg<In>,
    scale: impl Arg<In>,
    perm_x1: impl Arg<Array<i64>>,
    perm_x2: impl Arg<Array<i64>>,
    perm_y: impl Arg<Array<i64>>,
    cube_math_type: i8,
    batch_split_factor: i32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRANSPOSE_BATCH_MAT_MUL_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                bias.or_null(),
                scale.or_null(),
                perm_x1.or_null(),
                perm_x2.or_null(),
                perm_y.or_null(),
                cube_math_type,
                batch_split_factor,
                out.or_null(),
            ),
        )
    }
}

/// What [`transpose_batch_mat_mul_weight_nz()`] launches.
pub static TRANSPOSE_BATCH_MAT_MUL_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i8,
    i32,
    Option<Out>,
)> = Operator::new("aclnnTransposeBatchMatMulWeightNz").since("9.1.0").overwrites();

/// A batched matrix product that permutes its operands first and its result afterwards. The
/// operands are 8-bit floats with scales.
///
/// `aclnnTransposeQuantBatchMatMul`, from `aclnn_transpose_quant_batch_mat_mul.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/transpose_quant_batch_mat_mul/docs/aclnnTransposeQuantBatchMatMul.md).
/// - Writes `out`.
/// - Refused before CANN 9.1.0, where its parameters differ.
///
/// # Arguments
///
/// - `x1`: `[b, m, k]` once permuted.
/// - `x2`: `[b, k, n]` once permuted.
/// - `bias`: reserved; pass `None`.
/// - `x1_scale`: the scales of `x1`.
/// - `x2_scale`: the scales of `x2`.
/// - `dtype`: the dtype of `out`: 1 is f16, 27 bf16 and 34 HiFloat8.
/// - `group_size`: how many elements share a scale along m, n and k, packed in 16 bits each.
/// - `perm_x1`: `[1, 0, 2]`.
/// - `perm_x2`: `[0, 1, 2]` or `[0, 2, 1]`.
/// - `perm_y`: `[1, 0, 2]`.
/// - `batch_split_factor`: 1.
/// - `out`: the result, `[m, b, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTransposeQuantBatchMatMul")]
pub unsafe fn transpose_quant_batch_mat_mul(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    bias: impl Arg<In>,
    x1_scale: impl Arg<In>,
    x2_scale: impl Arg<In>,
    dtype: i32,
    group_size: i64,
    perm_x1: impl Arg<Array<i64>>,
    perm_x2: impl Arg<Array<i64>>,
    perm_y: impl Arg<Array<i64>>,
    batch_split_factor: i32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRANSPOSE_QUANT_BATCH_MAT_MUL.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                bias.or_null(),
                x1_scale.or_null(),
                x2_scale.or_null(),
                dtype,
                group_size,
                perm_x1.or_null(),
                perm_x2.or_null(),
                perm_y.or_null(),
                batch_split_factor,
                out.or_null(),
            ),
        )
    }
}

/// What [`transpose_quant_batch_mat_mul()`] launches.
pub static TRANSPOSE_QUANT_BATCH_MAT_MUL: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    i64,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i32,
    Option<Out>,
)> =
    Operator::new("aclnnTransposeQuantBatchMatMul").since("9.0.0").overwrites().changed_in("9.1.0");

/// A batched matrix product that permutes its operands first and its result afterwards. The
/// operands are 8-bit floats with scales. The scales are those of MX.
///
/// `aclnnTransposeQuantBatchMatMulWeightNz`, from `aclnn_transpose_quant_batch_mat_mul.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/transpose_quant_batch_mat_mul/docs/aclnnTransposeQuantBatchMatMulWeightNz.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: `[b, m, k]` once permuted.
/// - `x2`: the right matrix, in the `FRACTAL_NZ` format.
/// - `bias`: reserved; pass `None`.
/// - `x1_scale`: the scales of `x1`.
/// - `x2_scale`: the scales of `x2`.
/// - `dtype`: the dtype of `out`: 1 is f16 and 27 bf16.
/// - `group_size`: how many elements share a scale along m, n and k, packed in 16 bits each.
/// - `perm_x1`: `[1, 0, 2]`.
/// - `perm_x2`: `[0, 1, 2]` or `[0, 2, 1]`.
/// - `perm_y`: `[1, 0, 2]`.
/// - `batch_split_factor`: 1.
/// - `out`: the result, `[m, b, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTransposeQuantBatchMatMulWeightNz")]
pub unsafe fn transpose_quant_batch_mat_mul_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    bias: impl Arg<In>,
    x1_scale: impl Arg<In>,
    x2_scale: impl Arg<In>,
    dtype: i32,
    group_size: i64,
    perm_x1: impl Arg<Array<i64>>,
    perm_x2: impl Arg<Array<i64>>,
    perm_y: impl Arg<Array<i64>>,
    batch_split_factor: i32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRANSPOSE_QUANT_BATCH_MAT_MUL_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                bias.or_null(),
                x1_scale.or_null(),
                x2_scale.or_null(),
                dtype,
                group_size,
                perm_x1.or_null(),
                perm_x2.or_null(),
                perm_y.or_null(),
                batch_split_factor,
                out.or_null(),
            ),
        )
    }
}

/// What [`transpose_quant_batch_mat_mul_weight_nz()`] launches.
pub static TRANSPOSE_QUANT_BATCH_MAT_MUL_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    i64,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i32,
    Option<Out>,
)> = Operator::new("aclnnTransposeQuantBatchMatMulWeightNz").since("9.1.0").overwrites();

/// The product of an f16 matrix and an i8 weight that it dequantises, plus a bias.
///
/// `aclnnWeightQuantBatchMatmul`, from `aclnn_weight_quant_batch_matmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/weight_quant_batch_matmul/docs/aclnnWeightQuantBatchMatmul.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the f16 matrix, of `m` rows.
/// - `x2`: the weight.
/// - `diagonal_matrix`: the i8 identity, `[32, 32]`; unused for `m` above 64.
/// - `deq_offset`: the weight's offsets; unused for `m` above 64.
/// - `deq_scale`: its scales, packed as u64; unused for `m` above 64.
/// - `add_offset`: its f16 offsets; unused for `m` below 64.
/// - `mul_scale`: its f16 scales; unused for `m` below 64.
/// - `bias`: `[n]` in f32.
/// - `transpose_x1`: whether the last two axes of `x1` are swapped first.
/// - `transpose_x2`: whether the last two axes of `x2` are swapped first.
/// - `antiquant_scale`: a scalar scale of the dequantisation.
/// - `antiquant_offset`: its scalar offset.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnWeightQuantBatchMatmul")]
pub unsafe fn weight_quant_batch_matmul(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    diagonal_matrix: impl Arg<In>,
    deq_offset: impl Arg<In>,
    deq_scale: impl Arg<In>,
    add_offset: impl Arg<In>,
    mul_scale: impl Arg<In>,
    bias: impl Arg<In>,
    transpose_x1: bool,
    transpose_x2: bool,
    antiquant_scale: f32,
    antiquant_offset: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        WEIGHT_QUANT_BATCH_MATMUL.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                diagonal_matrix.or_null(),
                deq_offset.or_null(),
                deq_scale.or_null(),
                add_offset.or_null(),
                mul_scale.or_null(),
                bias.or_null(),
                transpose_x1,
                transpose_x2,
                antiquant_scale,
                antiquant_offset,
                out.or_null(),
            ),
        )
    }
}

/// What [`weight_quant_batch_matmul()`] launches.
pub static WEIGHT_QUANT_BATCH_MATMUL: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    f32,
    f32,
    Option<Out>,
)> = Operator::new("aclnnWeightQuantBatchMatmul").overwrites();

/// A product with a quantised weight:
/// `x @ ((weight + antiquant_offset_optional) * antiquant_scale) + bias_optional`.
///
/// `aclnnWeightQuantBatchMatmulNz`, from `aclnn_weight_quant_batch_matmul_nz.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/weight_quant_batch_matmul_v2/docs/aclnnWeightQuantBatchMatmulNz.md).
/// - Writes `y`.
/// - Takes `None` for `antiquant_offset_optional`, `quant_scale_optional`, `quant_offset_optional`,
///   `bias_optional`.
/// - Kept out of CANN's executor cache, which ignores `antiquant_group_size`.
///
/// # Arguments
///
/// - `x`: `[m, k]`.
/// - `weight`: the right matrix, in the `FRACTAL_NZ` format.
/// - `antiquant_scale`: the weight's scales.
/// - `antiquant_offset_optional`: its offsets, of the same shape.
/// - `quant_scale_optional`: reserved; pass `None`.
/// - `quant_offset_optional`: reserved; pass `None`.
/// - `bias_optional`: added to each row.
/// - `antiquant_group_size`: how many elements along `k` share a scale, a multiple of 32; 0 without
///   groups.
/// - `y`: the result, `[m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnWeightQuantBatchMatmulNz")]
pub unsafe fn weight_quant_batch_matmul_nz(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    antiquant_scale: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    quant_scale_optional: impl Arg<In>,
    quant_offset_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    antiquant_group_size: i32,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        WEIGHT_QUANT_BATCH_MATMUL_NZ.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                antiquant_scale.or_null(),
                antiquant_offset_optional.or_null(),
                quant_scale_optional.or_null(),
                quant_offset_optional.or_null(),
                bias_optional.or_null(),
                antiquant_group_size,
                y.or_null(),
            ),
        )
    }
}

/// What [`weight_quant_batch_matmul_nz()`] launches.
pub static WEIGHT_QUANT_BATCH_MATMUL_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    Option<Out>,
)> = Operator::new("aclnnWeightQuantBatchMatmulNz").since("9.0.0").overwrites().uncached();

/// A product with a quantised weight:
/// `x @ ((weight + antiquant_offset_optional) * antiquant_scale) + bias_optional`.
///
/// `aclnnWeightQuantBatchMatmulV2`, from `aclnn_weight_quant_batch_matmul_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/weight_quant_batch_matmul_v2/docs/aclnnWeightQuantBatchMatmulV2.md).
/// - Writes `y`.
/// - Takes `None` for `antiquant_offset_optional`, `quant_scale_optional`, `quant_offset_optional`,
///   `bias_optional`.
/// - Kept out of CANN's executor cache, which ignores `antiquant_group_size`.
///
/// # Arguments
///
/// - `x`: `[m, k]`.
/// - `weight`: `[k, n]`.
/// - `antiquant_scale`: the weight's scales.
/// - `antiquant_offset_optional`: its offsets, of the same shape.
/// - `quant_scale_optional`: packed scales, to quantise the result.
/// - `quant_offset_optional`: the offsets for that.
/// - `bias_optional`: added to each row.
/// - `antiquant_group_size`: how many elements along `k` share a scale, a multiple of 32; 0 without
///   groups.
/// - `y`: the result, `[m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnWeightQuantBatchMatmulV2")]
pub unsafe fn weight_quant_batch_matmul_v2(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    antiquant_scale: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    quant_scale_optional: impl Arg<In>,
    quant_offset_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    antiquant_group_size: i32,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        WEIGHT_QUANT_BATCH_MATMUL_V2.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                antiquant_scale.or_null(),
                antiquant_offset_optional.or_null(),
                quant_scale_optional.or_null(),
                quant_offset_optional.or_null(),
                bias_optional.or_null(),
                antiquant_group_size,
                y.or_null(),
            ),
        )
    }
}

/// What [`weight_quant_batch_matmul_v2()`] launches.
pub static WEIGHT_QUANT_BATCH_MATMUL_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    Option<Out>,
)> = Operator::new("aclnnWeightQuantBatchMatmulV2").since("9.0.0").overwrites().uncached();

/// A product with a quantised weight:
/// `x @ ((weight + antiquant_offset_optional) * antiquant_scale) + bias_optional`.
///
/// `aclnnWeightQuantBatchMatmulV3`, from `aclnn_weight_quant_batch_matmul_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/weight_quant_batch_matmul_v2/docs/aclnnWeightQuantBatchMatmulV3.md).
/// - Writes `y`.
/// - Takes `None` for `antiquant_offset_optional`, `quant_scale_optional`, `quant_offset_optional`,
///   `bias_optional`.
/// - Kept out of CANN's executor cache, which ignores `antiquant_group_size`, `inner_precise`.
///
/// # Arguments
///
/// - `x`: `[m, k]`.
/// - `weight`: `[k, n]`.
/// - `antiquant_scale`: the weight's scales.
/// - `antiquant_offset_optional`: its offsets, of the same shape.
/// - `quant_scale_optional`: packed scales, to quantise the result.
/// - `quant_offset_optional`: the offsets for that.
/// - `bias_optional`: added to each row.
/// - `antiquant_group_size`: how many elements along `k` share a scale, a multiple of 32; 0 without
///   groups.
/// - `inner_precise`: 0 for precision; 1 for speed, with 4-bit groups and small batches.
/// - `y`: the result, `[m, n]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnWeightQuantBatchMatmulV3")]
pub unsafe fn weight_quant_batch_matmul_v3(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    antiquant_scale: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    quant_scale_optional: impl Arg<In>,
    quant_offset_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    antiquant_group_size: i32,
    inner_precise: i32,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        WEIGHT_QUANT_BATCH_MATMUL_V3.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                antiquant_scale.or_null(),
                antiquant_offset_optional.or_null(),
                quant_scale_optional.or_null(),
                quant_offset_optional.or_null(),
                bias_optional.or_null(),
                antiquant_group_size,
                inner_precise,
                y.or_null(),
            ),
        )
    }
}

/// What [`weight_quant_batch_matmul_v3()`] launches.
pub static WEIGHT_QUANT_BATCH_MATMUL_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    i32,
    Option<Out>,
)> = Operator::new("aclnnWeightQuantBatchMatmulV3").since("9.0.0").overwrites().uncached();
