// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Sets the logits outside each row's top k, and then outside its top p, to minus infinity.
///
/// `aclnnApplyTopKTopP`, from `aclnn_apply_top_k_top_p.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/apply_top_k_top_p_with_sorted/docs/aclnnApplyTopKTopP.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `logits`: `[batch, vocabulary]`.
/// - `p`: each row's probability mass, from 0 to 1.
/// - `k`: each row's count, as i32.
/// - `out`: the result, shaped like `logits`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyTopKTopP")]
pub unsafe fn apply_top_k_top_p(
    stream: &Stream,
    logits: impl Arg<In>,
    p: impl Arg<In>,
    k: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_TOP_K_TOP_P
            .launch(stream, (logits.or_null(), p.or_null(), k.or_null(), out.or_null()))
    }
}

/// What [`apply_top_k_top_p()`] launches.
pub static APPLY_TOP_K_TOP_P: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnApplyTopKTopP").since("9.0.0").overwrites();

/// For each element, the index of the interval that holds it, as `torch.bucketize`.
///
/// `aclnnBucketize`, from `aclnn_bucketize.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/bucketize_v2/docs/aclnnBucketize.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `boundaries`: a strictly rising vector.
/// - `out_int32`: true for i32 indices, false for i64.
/// - `right`: whether an element equal to a boundary goes to the interval after it.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBucketize")]
pub unsafe fn bucketize(
    stream: &Stream,
    self_: impl Arg<In>,
    boundaries: impl Arg<In>,
    out_int32: bool,
    right: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BUCKETIZE.launch(
            stream,
            (self_.or_null(), boundaries.or_null(), out_int32, right, out.or_null()),
        )
    }
}

/// What [`bucketize()`] launches.
pub static BUCKETIZE: Operator<(Option<In>, Option<In>, bool, bool, Option<Out>)> =
    Operator::new("aclnnBucketize").since("9.1.0").overwrites();

/// Looks up rows of a table.
///
/// `aclnnEmbedding`, from `aclnn_embedding.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/embedding/docs/aclnnEmbedding.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `weight`: the table, `[rows, width]`.
/// - `indices`: the rows, which must be in range.
/// - `out`: the result: the shape of `indices`, then `width`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEmbedding")]
pub unsafe fn embedding(
    stream: &Stream,
    weight: impl Arg<In>,
    indices: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EMBEDDING.launch(stream, (weight.or_null(), indices.or_null(), out.or_null())) }
}

/// What [`embedding()`] launches.
pub static EMBEDDING: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnEmbedding").since("9.0.0").overwrites();

/// Looks up rows of a table and reduces each bag of them, as PyTorch's `embedding_bag`.
///
/// `aclnnEmbeddingBag`, from `aclnn_embedding_bag.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/embedding_bag/docs/aclnnEmbeddingBag.md).
/// - Writes `output`, `offset2bag`, `bag_size`, `max_indices`.
///
/// # Arguments
///
/// - `weight`: the table, `[rows, width]`.
/// - `indices`: the rows, which must be in range.
/// - `offsets`: where each bag starts in `indices`.
/// - `scale_grad_by_freq`: whether gradients are scaled by an index's frequency.
/// - `mode`: 0 sums, 1 averages, and any other takes the maximum.
/// - `sparse`: PyTorch's flag of that name.
/// - `per_sample_weights`: a factor for each index.
/// - `include_last_offset`: whether `offsets` also holds the end of the last bag.
/// - `padding_idx`: an index that is passed over.
/// - `output`: the result, `[bags, width]`.
/// - `offset2bag`: an element for each index, for the backward pass.
/// - `bag_size`: each bag's size.
/// - `max_indices`: with the maximum, the rows that gave it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEmbeddingBag")]
pub unsafe fn embedding_bag(
    stream: &Stream,
    weight: impl Arg<In>,
    indices: impl Arg<In>,
    offsets: impl Arg<In>,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl Arg<In>,
    include_last_offset: bool,
    padding_idx: i64,
    output: impl Arg<Out>,
    offset2bag: impl Arg<Out>,
    bag_size: impl Arg<Out>,
    max_indices: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        EMBEDDING_BAG.launch(
            stream,
            (
                weight.or_null(),
                indices.or_null(),
                offsets.or_null(),
                scale_grad_by_freq,
                mode,
                sparse,
                per_sample_weights.or_null(),
                include_last_offset,
                padding_idx,
                output.or_null(),
                offset2bag.or_null(),
                bag_size.or_null(),
                max_indices.or_null(),
            ),
        )
    }
}

/// What [`embedding_bag()`] launches.
pub static EMBEDDING_BAG: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    i64,
    bool,
    Option<In>,
    bool,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnEmbeddingBag").since("9.0.0");

/// The gradient of [`embedding()`]: adds each row of `grad` to the row that its index names.
///
/// `aclnnEmbeddingDenseBackward`, from `aclnn_embedding_dense_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/embedding_dense_grad/docs/aclnnEmbeddingDenseBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad`: the gradient of the forward result.
/// - `indices`: as in the forward call.
/// - `num_weights`: the table's number of rows.
/// - `padding_idx`: a row that stays 0; negative for none.
/// - `scale_grad_by_freq`: whether a row is scaled by its index's frequency.
/// - `out`: the gradient of the table.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEmbeddingDenseBackward")]
pub unsafe fn embedding_dense_backward(
    stream: &Stream,
    grad: impl Arg<In>,
    indices: impl Arg<In>,
    num_weights: u64,
    padding_idx: u64,
    scale_grad_by_freq: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        EMBEDDING_DENSE_BACKWARD.launch(
            stream,
            (
                grad.or_null(),
                indices.or_null(),
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                out.or_null(),
            ),
        )
    }
}

/// What [`embedding_dense_backward()`] launches.
pub static EMBEDDING_DENSE_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    u64,
    u64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnEmbeddingDenseBackward").since("9.0.0");

/// Turns a permutation of segments of unequal length into one of their elements.
///
/// `aclnnExpandIntoJaggedPermute`, from `aclnn_expand_into_jagged_permute.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/expand_into_jagged_permute/docs/aclnnExpandIntoJaggedPermute.md).
/// - Writes `output_permute_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `permute`: the source of each segment, as i32.
/// - `input_offset`: the segments' bounds before the permutation.
/// - `output_offset`: their bounds after it.
/// - `output_size`: the number of elements.
/// - `output_permute_out`: the source of each element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnExpandIntoJaggedPermute")]
pub unsafe fn expand_into_jagged_permute(
    stream: &Stream,
    permute: impl Arg<In>,
    input_offset: impl Arg<In>,
    output_offset: impl Arg<In>,
    output_size: i64,
    output_permute_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        EXPAND_INTO_JAGGED_PERMUTE.launch(
            stream,
            (
                permute.or_null(),
                input_offset.or_null(),
                output_offset.or_null(),
                output_size,
                output_permute_out.or_null(),
            ),
        )
    }
}

/// What [`expand_into_jagged_permute()`] launches.
pub static EXPAND_INTO_JAGGED_PERMUTE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnExpandIntoJaggedPermute").dense_outputs();

/// Reverses the order along some axes.
///
/// `aclnnFlip`, from `aclnn_flip.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/reverse_v2/docs/aclnnFlip.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dims`: the axes.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlip")]
pub unsafe fn flip(
    stream: &Stream,
    self_: impl Arg<In>,
    dims: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FLIP.launch(stream, (self_.or_null(), dims.or_null(), out.or_null())) }
}

/// What [`flip()`] launches.
pub static FLIP: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnFlip").since("9.1.0").overwrites();

/// Picks an element along `dim` for each index, as `torch.gather`.
///
/// `aclnnGather`, from `aclnn_gather.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements_v2/docs/aclnnGather.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_`; the indices must be in range.
/// - `out`: the result, shaped like `index`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGather")]
pub unsafe fn gather(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    index: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GATHER.launch(stream, (self_.or_null(), dim, index.or_null(), out.or_null())) }
}

/// What [`gather()`] launches.
pub static GATHER: Operator<(Option<In>, i64, Option<In>, Option<Out>)> =
    Operator::new("aclnnGather").since("9.0.0").overwrites();

/// Picks the slices that tuples of indices name, as ONNX's GatherND.
///
/// `aclnnGatherNd`, from `aclnn_gather_nd.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_nd/docs/aclnnGatherNd.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `indices`: its last axis holds a tuple, for the first axes of `self_`.
/// - `negative_index_support`: whether an index may count from the end.
/// - `out`: the result: the other axes of `indices`, then the remaining ones of `self_`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGatherNd")]
pub unsafe fn gather_nd(
    stream: &Stream,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    negative_index_support: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GATHER_ND.launch(
            stream,
            (self_.or_null(), indices.or_null(), negative_index_support, out.or_null()),
        )
    }
}

/// What [`gather_nd()`] launches.
pub static GATHER_ND: Operator<(Option<In>, Option<In>, bool, Option<Out>)> =
    Operator::new("aclnnGatherNd").since("9.0.0").overwrites();

/// Picks slices along one axis, as `numpy.take`.
///
/// `aclnnGatherV2`, from `aclnn_gather_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnGatherV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `index`: in range, and not negative.
/// - `out`: the result; the axes of `index` take the place of `dim`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGatherV2")]
pub unsafe fn gather_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    index: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GATHER_V2.launch(stream, (self_.or_null(), dim, index.or_null(), out.or_null())) }
}

/// What [`gather_v2()`] launches.
pub static GATHER_V2: Operator<(Option<In>, i64, Option<In>, Option<Out>)> =
    Operator::new("aclnnGatherV2").since("9.0.0").overwrites();

/// Picks slices along one axis, as `numpy.take`.
///
/// `aclnnGatherV3`, from `aclnn_gather_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnGatherV3.md).
/// - Writes `out`.
/// - Kept out of CANN's executor cache, which ignores `dim`, `batch_dims`, `mode`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `index`: in range, and not negative.
/// - `batch_dims`: how many leading axes `self_` and `index` share as a batch.
/// - `mode`: 1.
/// - `out`: the result; the axes of `index` take the place of `dim`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGatherV3")]
pub unsafe fn gather_v3(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    index: impl Arg<In>,
    batch_dims: i64,
    mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GATHER_V3.launch(
            stream,
            (self_.or_null(), dim, index.or_null(), batch_dims, mode, out.or_null()),
        )
    }
}

/// What [`gather_v3()`] launches.
pub static GATHER_V3: Operator<(Option<In>, i64, Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnGatherV3").since("9.0.0").overwrites().uncached();

/// Indexing by tensors: `self_[indices]`.
///
/// `aclnnIndex`, from `aclnn_index.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/index/docs/aclnnIndex.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `indices`: the index tensors, whose values must be in range.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndex")]
pub unsafe fn index(
    stream: &Stream,
    self_: impl Arg<In>,
    indices: impl Arg<List<In>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INDEX.launch(stream, (self_.or_null(), indices.or_null(), out.or_null())) }
}

/// What [`index()`] launches.
pub static INDEX: Operator<(Option<In>, Option<List<In>>, Option<Out>)> =
    Operator::new("aclnnIndex").since("9.0.0").overwrites();

/// Adds `alpha` times the slices of `source` to those of `self_` that `index` names.
///
/// `aclnnIndexAdd`, from `aclnn_index_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/inplace_scatter_add/docs/aclnnIndexAdd.md).
/// - Writes `out`.
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; it may be overwritten too, so pass a copy to keep it.
/// - `dim`: the axis.
/// - `index`: a vector with a position for each slice.
/// - `source`: shaped like `self_`, except along `dim`.
/// - `alpha`: the factor of `source`.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndexAdd")]
pub unsafe fn index_add(
    stream: &Stream,
    self_: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    source: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INDEX_ADD.launch(
            stream,
            (
                self_.or_null(),
                dim,
                index.or_null(),
                source.or_null(),
                alpha.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`index_add()`] launches.
pub static INDEX_ADD: Operator<(
    Option<Out>,
    i64,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Out>,
)> = Operator::new("aclnnIndexAdd").since("9.0.0");

/// Adds `alpha` times the slices of `source` to those of `self_` that `index` names.
///
/// `aclnnIndexAddV2`, from `aclnn_index_add_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/inplace_scatter_add/docs/aclnnIndexAddV2.md).
/// - Writes `out`.
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; it may be overwritten too, so pass a copy to keep it.
/// - `dim`: the axis.
/// - `index`: a vector with a position for each slice.
/// - `source`: shaped like `self_`, except along `dim`.
/// - `alpha`: the factor of `source`.
/// - `mode`: 0 takes a faster path that ignores `alpha`, unless results must be deterministic.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndexAddV2")]
pub unsafe fn index_add_v2(
    stream: &Stream,
    self_: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    source: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INDEX_ADD_V2.launch(
            stream,
            (
                self_.or_null(),
                dim,
                index.or_null(),
                source.or_null(),
                alpha.or_null(),
                mode,
                out.or_null(),
            ),
        )
    }
}

/// What [`index_add_v2()`] launches.
pub static INDEX_ADD_V2: Operator<(
    Option<Out>,
    i64,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnIndexAddV2").since("9.2.0-beta.2");

/// Copies the slices of `source` to the positions that `index` names.
///
/// `aclnnIndexCopy`, from `aclnn_index_copy.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_update/docs/aclnnIndexCopy&aclnnInplaceIndexCopy.md).
/// - Updates `self_ref`, `out_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_ref`: the tensor to copy into.
/// - `dim`: the axis.
/// - `index`: a position for each slice; among equal ones, any may win.
/// - `source`: shaped like `self_ref`, except along `dim`.
/// - `out_ref`: the result, shaped like `self_ref`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndexCopy")]
pub unsafe fn index_copy(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    source: impl Arg<In>,
    out_ref: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INDEX_COPY.launch(
            stream,
            (self_ref.or_null(), dim, index.or_null(), source.or_null(), out_ref.or_null()),
        )
    }
}

/// What [`index_copy()`] launches.
pub static INDEX_COPY: Operator<(Option<Out>, i64, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnIndexCopy").since("9.0.0").dense_outputs();

/// Fills the slices that `index` names with one value.
///
/// `aclnnIndexFill`, from `aclnn_index_fill.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/index_fill_d/docs/aclnnIndexFill&aclnnInplaceIndexFill.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `index`: the positions; those out of range are passed over.
/// - `value`: the value.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndexFill")]
pub unsafe fn index_fill(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    index: impl Arg<In>,
    value: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INDEX_FILL
            .launch(stream, (self_.or_null(), dim, index.or_null(), value.or_null(), out.or_null()))
    }
}

/// What [`index_fill()`] launches.
pub static INDEX_FILL: Operator<(Option<In>, i64, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnIndexFill").since("9.1.0").overwrites();

/// Fills the slices that `index` names with one value.
///
/// `aclnnIndexFillTensor`, from `aclnn_index_fill_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/index_fill_d/docs/aclnnIndexFillTensor&aclnnInplaceIndexFillTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `index`: the positions, which must be in range.
/// - `value`: the value.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndexFillTensor")]
pub unsafe fn index_fill_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    index: impl Arg<Array<i64>>,
    value: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INDEX_FILL_TENSOR
            .launch(stream, (self_.or_null(), dim, index.or_null(), value.or_null(), out.or_null()))
    }
}

/// What [`index_fill_tensor()`] launches.
pub static INDEX_FILL_TENSOR: Operator<(
    Option<In>,
    i64,
    Option<Array<i64>>,
    Option<Scalar>,
    Option<Out>,
)> = Operator::new("aclnnIndexFillTensor").since("9.0.0").overwrites();

/// `self_ref[indices] = values`, as PyTorch's `index_put_`.
///
/// `aclnnIndexPutImpl`, from `aclnn_index_put_impl.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/index_put_v2/docs/aclnnIndexPutImpl.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `indices`: index tensors or masks, for the first axes.
/// - `values`: what to store.
/// - `accumulate`: whether to add instead.
/// - `unsafe_`: concerns the check of the indices; keep them in range either way.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndexPutImpl")]
pub unsafe fn index_put_impl(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    indices: impl Arg<List<In>>,
    values: impl Arg<In>,
    accumulate: bool,
    unsafe_: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INDEX_PUT_IMPL.launch(
            stream,
            (self_ref.or_null(), indices.or_null(), values.or_null(), accumulate, unsafe_),
        )
    }
}

/// What [`index_put_impl()`] launches.
pub static INDEX_PUT_IMPL: Operator<(Option<Out>, Option<List<In>>, Option<In>, bool, bool)> =
    Operator::new("aclnnIndexPutImpl").since("9.0.0");

/// Picks slices along one axis, as `torch.index_select`.
///
/// `aclnnIndexSelect`, from `aclnn_index_select.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnIndexSelect.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `index`: a vector of positions, in range and not negative.
/// - `out`: the result; the axes of `index` take the place of `dim`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIndexSelect")]
pub unsafe fn index_select(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    index: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INDEX_SELECT.launch(stream, (self_.or_null(), dim, index.or_null(), out.or_null())) }
}

/// What [`index_select()`] launches.
pub static INDEX_SELECT: Operator<(Option<In>, i64, Option<In>, Option<Out>)> =
    Operator::new("aclnnIndexSelect").since("9.0.0").overwrites();

/// Copies the slices of `source` to the positions that `index` names. It works in place.
///
/// `aclnnInplaceIndexCopy`, from `aclnn_index_copy.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_update/docs/aclnnIndexCopy&aclnnInplaceIndexCopy.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the tensor to copy into.
/// - `dim`: the axis.
/// - `index`: a position for each slice; among equal ones, any may win.
/// - `source`: shaped like `self_ref`, except along `dim`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceIndexCopy")]
pub unsafe fn inplace_index_copy(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    source: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_INDEX_COPY
            .launch(stream, (self_ref.or_null(), dim, index.or_null(), source.or_null()))
    }
}

/// What [`inplace_index_copy()`] launches.
pub static INPLACE_INDEX_COPY: Operator<(Option<Out>, i64, Option<In>, Option<In>)> =
    Operator::new("aclnnInplaceIndexCopy").since("9.0.0");

/// Fills the slices that `index` names with one value. It works in place.
///
/// `aclnnInplaceIndexFill`, from `aclnn_index_fill.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/index_fill_d/docs/aclnnIndexFill&aclnnInplaceIndexFill.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `dim`: the axis.
/// - `index`: the positions; those out of range are passed over.
/// - `value`: the value.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceIndexFill")]
pub unsafe fn inplace_index_fill(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    value: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_INDEX_FILL
            .launch(stream, (self_ref.or_null(), dim, index.or_null(), value.or_null()))
    }
}

/// What [`inplace_index_fill()`] launches.
pub static INPLACE_INDEX_FILL: Operator<(Option<Out>, i64, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceIndexFill").since("9.1.0");

/// Fills the slices that `index` names with one value. It works in place.
///
/// `aclnnInplaceIndexFillTensor`, from `aclnn_index_fill_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/index_fill_d/docs/aclnnIndexFillTensor&aclnnInplaceIndexFillTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `dim`: the axis.
/// - `index`: the positions, which must be in range.
/// - `value`: the value.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceIndexFillTensor")]
pub unsafe fn inplace_index_fill_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    dim: i64,
    index: impl Arg<Array<i64>>,
    value: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_INDEX_FILL_TENSOR
            .launch(stream, (self_ref.or_null(), dim, index.or_null(), value.or_null()))
    }
}

/// What [`inplace_index_fill_tensor()`] launches.
pub static INPLACE_INDEX_FILL_TENSOR: Operator<(
    Option<Out>,
    i64,
    Option<Array<i64>>,
    Option<Scalar>,
)> = Operator::new("aclnnInplaceIndexFillTensor").since("9.0.0");

/// Stores successive elements of `source` where `mask` is true. It works in place.
///
/// `aclnnInplaceMaskedScatter`, from `aclnn_masked_scatter.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/masked_scatter/docs/aclnnInplaceMaskedScatter.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `mask`: broadcasts to `self_ref`.
/// - `source`: has at least as many elements as are stored.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceMaskedScatter")]
pub unsafe fn inplace_masked_scatter(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    mask: impl Arg<In>,
    source: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_MASKED_SCATTER
            .launch(stream, (self_ref.or_null(), mask.or_null(), source.or_null()))
    }
}

/// What [`inplace_masked_scatter()`] launches.
pub static INPLACE_MASKED_SCATTER: Operator<(Option<Out>, Option<In>, Option<In>)> =
    Operator::new("aclnnInplaceMaskedScatter").since("9.0.0");

/// Stores elements at positions of the flattened tensor, as PyTorch's `put_`. It works in place.
///
/// `aclnnInplacePut`, from `aclnn_put.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_nd_update/docs/aclnnInplacePut.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `index`: the positions, which must be in range.
/// - `source`: a value for each.
/// - `accumulate`: whether to add instead.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplacePut")]
pub unsafe fn inplace_put(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    index: impl Arg<In>,
    source: impl Arg<In>,
    accumulate: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_PUT
            .launch(stream, (self_ref.or_null(), index.or_null(), source.or_null(), accumulate))
    }
}

/// What [`inplace_put()`] launches.
pub static INPLACE_PUT: Operator<(Option<Out>, Option<In>, Option<In>, bool)> =
    Operator::new("aclnnInplacePut").since("9.0.0");

/// Quantises `updates`, and writes each sample's block into `self_ref` at that sample's offset. It
/// works in place.
///
/// `aclnnInplaceQuantScatter`, from `aclnn_quant_scatter.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/quant_update_scatter/docs/aclnnInplaceQuantScatter.md).
/// - Updates `self_ref` in place.
/// - Takes `None` for `quant_zero_points`.
///
/// # Arguments
///
/// - `self_ref`: the tensor to update.
/// - `indices`: each sample's offset along `axis`.
/// - `updates`: of the rank of `self_ref`.
/// - `quant_scales`: a scale for each index of `quant_axis`.
/// - `quant_zero_points`: an offset for each.
/// - `axis`: -2.
/// - `quant_axis`: -1.
/// - `reduction`: 1, to overwrite.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceQuantScatter")]
pub unsafe fn inplace_quant_scatter(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    quant_scales: impl Arg<In>,
    quant_zero_points: impl Arg<In>,
    axis: i64,
    quant_axis: i64,
    reduction: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_QUANT_SCATTER.launch(
            stream,
            (
                self_ref.or_null(),
                indices.or_null(),
                updates.or_null(),
                quant_scales.or_null(),
                quant_zero_points.or_null(),
                axis,
                quant_axis,
                reduction,
            ),
        )
    }
}

/// What [`inplace_quant_scatter()`] launches.
pub static INPLACE_QUANT_SCATTER: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
)> = Operator::new("aclnnInplaceQuantScatter").since("9.0.0");

/// Quantises `updates`, and writes each sample's block into `self_ref` at that sample's offset. It
/// works in place.
///
/// `aclnnInplaceQuantScatterV2`, from `aclnn_quant_scatter_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/quant_update_scatter/docs/aclnnInplaceQuantScatterV2.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the tensor to update.
/// - `indices`: each sample's offset along `axis`.
/// - `updates`: of the rank of `self_ref`.
/// - `quant_scales`: a scale for each index of `quant_axis`.
/// - `quant_zero_points`: an offset for each.
/// - `axis`: any axis but the first and the last.
/// - `quant_axis`: -1.
/// - `reduction`: 1, to overwrite.
/// - `round_mode`: `"rint"`; for HiFloat8, `"round"` or `"hybrid"`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceQuantScatterV2")]
pub unsafe fn inplace_quant_scatter_v2(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    quant_scales: impl Arg<In>,
    quant_zero_points: impl Arg<In>,
    axis: i64,
    quant_axis: i64,
    reduction: i64,
    round_mode: impl Arg<Text>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_QUANT_SCATTER_V2.launch(
            stream,
            (
                self_ref.or_null(),
                indices.or_null(),
                updates.or_null(),
                quant_scales.or_null(),
                quant_zero_points.or_null(),
                axis,
                quant_axis,
                reduction,
                round_mode.or_null(),
            ),
        )
    }
}

/// What [`inplace_quant_scatter_v2()`] launches.
pub static INPLACE_QUANT_SCATTER_V2: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    Option<Text>,
)> = Operator::new("aclnnInplaceQuantScatterV2").since("9.0.0");

/// Stores each element of `src` at the position along `dim` that `index` gives, as `torch.scatter`.
/// It works in place.
///
/// `aclnnInplaceScatter`, from `aclnn_scatter.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements_v2/docs/aclnnScatter&aclnnInplaceScatter.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the tensor to update.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_ref`; the indices must be in range.
/// - `src`: at least as long as `index` on each axis.
/// - `reduce`: 0 overwrites, 1 adds and 2 multiplies.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceScatter")]
pub unsafe fn inplace_scatter(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    src: impl Arg<In>,
    reduce: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_SCATTER
            .launch(stream, (self_ref.or_null(), dim, index.or_null(), src.or_null(), reduce))
    }
}

/// What [`inplace_scatter()`] launches.
pub static INPLACE_SCATTER: Operator<(Option<Out>, i64, Option<In>, Option<In>, i64)> =
    Operator::new("aclnnInplaceScatter").since("9.0.0");

/// Combines each element of `src` into the position along `dim` that `index` gives, as
/// `torch.scatter_reduce`. It works in place.
///
/// `aclnnInplaceScatterReduce`, from `aclnn_scatter_reduce.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/index/scatter_elements_v2/docs/aclnnScatterReduce&aclnnInplaceScatterReduce.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the tensor to update.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_ref`; the indices must be in range.
/// - `src`: at least as long as `index` on each axis.
/// - `reduce`: 0 overwrites; 1 is the sum, 2 the product, 3 the maximum, 4 the minimum and 5 the
///   mean. Not every product has each.
/// - `include_self`: whether the old value takes part.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceScatterReduce")]
pub unsafe fn inplace_scatter_reduce(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    src: impl Arg<In>,
    reduce: i64,
    include_self: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_SCATTER_REDUCE.launch(
            stream,
            (self_ref.or_null(), dim, index.or_null(), src.or_null(), reduce, include_self),
        )
    }
}

/// What [`inplace_scatter_reduce()`] launches.
pub static INPLACE_SCATTER_REDUCE: Operator<(Option<Out>, i64, Option<In>, Option<In>, i64, bool)> =
    Operator::new("aclnnInplaceScatterReduce");

/// Writes each sample's block of `updates` into `data` at that sample's offset, as when a KV cache
/// grows. It works in place.
///
/// `aclnnInplaceScatterUpdate`, from `aclnn_scatter_update.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter/docs/aclnnInplaceScatterUpdate.md).
/// - Updates `data` in place.
///
/// # Arguments
///
/// - `data`: the tensor to update.
/// - `indices`: each sample's offset along `axis`, in range and not negative.
/// - `updates`: of the rank of `data`.
/// - `axis`: the axis, which is not 0.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceScatterUpdate")]
pub unsafe fn inplace_scatter_update(
    stream: &Stream,
    data: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    axis: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_SCATTER_UPDATE
            .launch(stream, (data.or_null(), indices.or_null(), updates.or_null(), axis))
    }
}

/// What [`inplace_scatter_update()`] launches.
pub static INPLACE_SCATTER_UPDATE: Operator<(Option<Out>, Option<In>, Option<In>, i64)> =
    Operator::new("aclnnInplaceScatterUpdate").since("9.0.0");

/// Stores one value at the positions along `dim` that `index` gives. It works in place.
///
/// `aclnnInplaceScatterValue`, from `aclnn_scatter.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements_v2/docs/aclnnScatterValue&aclnnInplaceScatterValue.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the tensor to update.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_ref`; the indices must be in range.
/// - `value`: the value.
/// - `reduce`: 0 overwrites, 1 adds and 2 multiplies.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceScatterValue")]
pub unsafe fn inplace_scatter_value(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    value: impl Arg<Scalar>,
    reduce: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_SCATTER_VALUE
            .launch(stream, (self_ref.or_null(), dim, index.or_null(), value.or_null(), reduce))
    }
}

/// What [`inplace_scatter_value()`] launches.
pub static INPLACE_SCATTER_VALUE: Operator<(Option<Out>, i64, Option<In>, Option<Scalar>, i64)> =
    Operator::new("aclnnInplaceScatterValue").since("9.0.0");

/// The inverse of each square matrix.
///
/// `aclnnInverse`, from `aclnn_inverse.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/matrix_inverse/docs/aclnnInverse.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[…, n, n]`.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInverse")]
pub unsafe fn inverse(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INVERSE.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`inverse()`] launches.
pub static INVERSE: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnInverse").since("9.1.0").overwrites();

/// The k-th smallest element along an axis, and its position.
///
/// `aclnnKthvalue`, from `aclnn_kthvalue.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnKthvalue.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `k`: the rank of the element.
/// - `dim`: the axis.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `values_out`: the values.
/// - `indices_out`: their positions, as i64.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnKthvalue")]
pub unsafe fn kthvalue(
    stream: &Stream,
    self_: impl Arg<In>,
    k: i64,
    dim: i64,
    keepdim: bool,
    values_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        KTHVALUE.launch(
            stream,
            (self_.or_null(), k, dim, keepdim, values_out.or_null(), indices_out.or_null()),
        )
    }
}

/// What [`kthvalue()`] launches.
pub static KTHVALUE: Operator<(Option<In>, i64, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnKthvalue").since("9.0.0");

/// Undoes a max pooling: stores each element at its recorded position in a plane of zeros.
///
/// `aclnnMaxUnpool2d`, from `aclnn_max_unpool2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements/docs/aclnnMaxUnpool2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `indices`: positions in the flattened plane, shaped like `self_`.
/// - `output_size`: the plane's height and width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxUnpool2d")]
pub unsafe fn max_unpool2d(
    stream: &Stream,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_UNPOOL2D.launch(
            stream,
            (self_.or_null(), indices.or_null(), output_size.or_null(), out.or_null()),
        )
    }
}

/// What [`max_unpool2d()`] launches.
pub static MAX_UNPOOL2D: Operator<(Option<In>, Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnMaxUnpool2d").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`max_unpool2d()`].
///
/// `aclnnMaxUnpool2dBackward`, from `aclnn_max_unpool2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements/docs/aclnnMaxUnpool2dBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `indices`: positions in the flattened plane, shaped like `self_`.
/// - `output_size`: the plane's height and width.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxUnpool2dBackward")]
pub unsafe fn max_unpool2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_UNPOOL2D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                indices.or_null(),
                output_size.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`max_unpool2d_backward()`] launches.
pub static MAX_UNPOOL2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnMaxUnpool2dBackward").since("9.0.0").overwrites();

/// Undoes a 3-D max pooling: stores each element at its recorded position in a volume of zeros.
///
/// `aclnnMaxUnpool3d`, from `aclnn_max_unpool3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements/docs/aclnnMaxUnpool3d.md).
/// - Updates `out_ref` in place.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]`, or of rank 4.
/// - `indices`: positions in the flattened volume, shaped like `self_`.
/// - `output_size`: the volume's depth, height and width.
/// - `stride`: three positive numbers, which have no effect.
/// - `padding`: three numbers, which have no effect.
/// - `out_ref`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxUnpool3d")]
pub unsafe fn max_unpool3d(
    stream: &Stream,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    out_ref: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_UNPOOL3D.launch(
            stream,
            (
                self_.or_null(),
                indices.or_null(),
                output_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                out_ref.or_null(),
            ),
        )
    }
}

/// What [`max_unpool3d()`] launches.
pub static MAX_UNPOOL3D: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnMaxUnpool3d").since("9.0.0");

/// The gradient of [`max_unpool3d()`].
///
/// `aclnnMaxUnpool3dBackward`, from `aclnn_max_unpool3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements/docs/aclnnMaxUnpool3dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: `[N, C, D, H, W]`, or of rank 4.
/// - `indices`: positions in the flattened volume, shaped like `self_`.
/// - `output_size`: the volume's depth, height and width.
/// - `stride`: as in the forward call.
/// - `padding`: as in the forward call.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxUnpool3dBackward")]
pub unsafe fn max_unpool3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_UNPOOL3D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                indices.or_null(),
                output_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`max_unpool3d_backward()`] launches.
pub static MAX_UNPOOL3D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnMaxUnpool3dBackward").since("9.0.0").overwrites().formats_by_rank();

/// The median of all elements; of two middle ones, the lower.
///
/// `aclnnMedian`, from `aclnn_median.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnMedian.md).
/// - Writes `values_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `values_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMedian")]
pub unsafe fn median(
    stream: &Stream,
    self_: impl Arg<In>,
    values_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MEDIAN.launch(stream, (self_.or_null(), values_out.or_null())) }
}

/// What [`median()`] launches.
pub static MEDIAN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnMedian").since("9.0.0").overwrites();

/// The median along an axis, and its position; of two middle elements, the lower.
///
/// `aclnnMedianDim`, from `aclnn_median.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnMedianDim.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `values_out`: the values.
/// - `indices_out`: their positions, as i64.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMedianDim")]
pub unsafe fn median_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keep_dim: bool,
    values_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MEDIAN_DIM.launch(
            stream,
            (self_.or_null(), dim, keep_dim, values_out.or_null(), indices_out.or_null()),
        )
    }
}

/// What [`median_dim()`] launches.
pub static MEDIAN_DIM: Operator<(Option<In>, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnMedianDim").since("9.0.0");

/// The median of the elements that are not NaN.
///
/// `aclnnNanMedian`, from `aclnn_median.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnNanMedian.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, of one element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNanMedian")]
pub unsafe fn nan_median(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NAN_MEDIAN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`nan_median()`] launches.
pub static NAN_MEDIAN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnNanMedian").since("9.0.0").overwrites();

/// The median of the elements along an axis that are not NaN, and its position.
///
/// `aclnnNanMedianDim`, from `aclnn_median.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnNanMedianDim.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `values_out`: the values.
/// - `indices_out`: their positions, as i64.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNanMedianDim")]
pub unsafe fn nan_median_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keep_dim: bool,
    values_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NAN_MEDIAN_DIM.launch(
            stream,
            (self_.or_null(), dim, keep_dim, values_out.or_null(), indices_out.or_null()),
        )
    }
}

/// What [`nan_median_dim()`] launches.
pub static NAN_MEDIAN_DIM: Operator<(Option<In>, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnNanMedianDim").since("9.0.0");

/// The coordinates of the elements that are not 0.
///
/// `aclnnNonzero`, from `aclnn_nonzero.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/non_zero/docs/aclnnNonzero.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: room for `[elements, rank]`, as i64, of which the first `count` rows are written. Its
///   size is never checked, so a smaller one is a wild write on the device. The call synchronises,
///   and cannot be captured.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNonzero")]
pub unsafe fn nonzero(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NONZERO.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`nonzero()`] launches.
pub static NONZERO: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnNonzero").since("9.0.0").dense_outputs();

/// The coordinates of the elements that are not 0.
///
/// `aclnnNonzeroV2`, from `aclnn_nonzero_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/non_zero/docs/aclnnNonzeroV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: room for `[rank, elements]`, as i64, which takes a result of `[rank, count]`. Do not
///   count on a check of its size: a smaller one can be a wild write on the device. The call
///   synchronises, and cannot be captured.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNonzeroV2")]
pub unsafe fn nonzero_v2(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NONZERO_V2.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`nonzero_v2()`] launches.
pub static NONZERO_V2: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnNonzeroV2").since("9.0.0").dense_outputs();

/// Flattens `self_`, and repeats each element in turn.
///
/// `aclnnRepeatInterleave`, from `aclnn_repeat_interleave.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/repeat_interleave/docs/aclnnRepeatInterleave.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `repeats`: one count, or one for each element.
/// - `output_size`: the length of the result.
/// - `out`: the result, a vector.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRepeatInterleave")]
pub unsafe fn repeat_interleave(
    stream: &Stream,
    self_: impl Arg<In>,
    repeats: impl Arg<In>,
    output_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPEAT_INTERLEAVE
            .launch(stream, (self_.or_null(), repeats.or_null(), output_size, out.or_null()))
    }
}

/// What [`repeat_interleave()`] launches.
pub static REPEAT_INTERLEAVE: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnRepeatInterleave").since("9.0.0").overwrites();

/// The gradient of [`repeat_interleave_with_dim()`]: sums each run of repeated slices.
///
/// `aclnnRepeatInterleaveGrad`, from `aclnn_repeat_interleave_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/repeat_interleave_grad/docs/aclnnRepeatInterleaveGrad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `y_grad`: the gradient of the forward result.
/// - `repeats`: as in the forward call.
/// - `axis`: as in the forward call.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRepeatInterleaveGrad")]
pub unsafe fn repeat_interleave_grad(
    stream: &Stream,
    y_grad: impl Arg<In>,
    repeats: impl Arg<In>,
    axis: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPEAT_INTERLEAVE_GRAD
            .launch(stream, (y_grad.or_null(), repeats.or_null(), axis, out.or_null()))
    }
}

/// What [`repeat_interleave_grad()`] launches.
pub static REPEAT_INTERLEAVE_GRAD: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnRepeatInterleaveGrad").since("9.0.0").dense_outputs();

/// Flattens `self_`, and repeats each element in turn.
///
/// `aclnnRepeatInterleaveInt`, from `aclnn_repeat_interleave.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/repeat_interleave/docs/aclnnRepeatInterleaveInt.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `repeats`: the count.
/// - `output_size`: the length of the result.
/// - `out`: the result, a vector.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRepeatInterleaveInt")]
pub unsafe fn repeat_interleave_int(
    stream: &Stream,
    self_: impl Arg<In>,
    repeats: i64,
    output_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPEAT_INTERLEAVE_INT.launch(stream, (self_.or_null(), repeats, output_size, out.or_null()))
    }
}

/// What [`repeat_interleave_int()`] launches.
pub static REPEAT_INTERLEAVE_INT: Operator<(Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnRepeatInterleaveInt").since("9.0.0").overwrites();

/// Repeats each slice along an axis in turn.
///
/// `aclnnRepeatInterleaveIntWithDim`, from `aclnn_repeat_interleave.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/repeat_interleave/docs/aclnnRepeatInterleaveIntWithDim.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `repeats`: the count.
/// - `dim`: the axis.
/// - `output_size`: the result's length along it.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRepeatInterleaveIntWithDim")]
pub unsafe fn repeat_interleave_int_with_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    repeats: i64,
    dim: i64,
    output_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPEAT_INTERLEAVE_INT_WITH_DIM
            .launch(stream, (self_.or_null(), repeats, dim, output_size, out.or_null()))
    }
}

/// What [`repeat_interleave_int_with_dim()`] launches.
pub static REPEAT_INTERLEAVE_INT_WITH_DIM: Operator<(Option<In>, i64, i64, i64, Option<Out>)> =
    Operator::new("aclnnRepeatInterleaveIntWithDim").since("9.0.0").overwrites();

/// A vector that holds each number `i` as many times as `repeats[i]` says.
///
/// `aclnnRepeatInterleaveTensor`, from `aclnn_repeat_interleave.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/repeat_interleave/docs/aclnnRepeatInterleaveTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `repeats`: a vector of counts.
/// - `output_size`: the length of the result.
/// - `out`: the result, a vector.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRepeatInterleaveTensor")]
pub unsafe fn repeat_interleave_tensor(
    stream: &Stream,
    repeats: impl Arg<In>,
    output_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPEAT_INTERLEAVE_TENSOR.launch(stream, (repeats.or_null(), output_size, out.or_null()))
    }
}

/// What [`repeat_interleave_tensor()`] launches.
pub static REPEAT_INTERLEAVE_TENSOR: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnRepeatInterleaveTensor").since("9.0.0").overwrites();

/// Repeats each slice along an axis in turn.
///
/// `aclnnRepeatInterleaveWithDim`, from `aclnn_repeat_interleave.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/repeat_interleave/docs/aclnnRepeatInterleaveWithDim.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `repeats`: one count, or one for each slice.
/// - `dim`: the axis.
/// - `output_size`: the result's length along it.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRepeatInterleaveWithDim")]
pub unsafe fn repeat_interleave_with_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    repeats: impl Arg<In>,
    dim: i64,
    output_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPEAT_INTERLEAVE_WITH_DIM
            .launch(stream, (self_.or_null(), repeats.or_null(), dim, output_size, out.or_null()))
    }
}

/// What [`repeat_interleave_with_dim()`] launches.
pub static REPEAT_INTERLEAVE_WITH_DIM: Operator<(Option<In>, Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnRepeatInterleaveWithDim").since("9.0.0").overwrites();

/// Stores each element of `src` at the position along `dim` that `index` gives, as `torch.scatter`.
///
/// `aclnnScatter`, from `aclnn_scatter.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements_v2/docs/aclnnScatter&aclnnInplaceScatter.md).
/// - Writes `out`.
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; it may be overwritten too, so pass a copy to keep it.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_`; the indices must be in range.
/// - `src`: at least as long as `index` on each axis.
/// - `reduce`: 0 overwrites, 1 adds and 2 multiplies.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatter")]
pub unsafe fn scatter(
    stream: &Stream,
    self_: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    src: impl Arg<In>,
    reduce: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER.launch(
            stream,
            (self_.or_null(), dim, index.or_null(), src.or_null(), reduce, out.or_null()),
        )
    }
}

/// What [`scatter()`] launches.
pub static SCATTER: Operator<(Option<Out>, i64, Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnScatter").since("9.0.0");

/// Adds each element of `src` at the position along `dim` that `index` gives.
///
/// `aclnnScatterAdd`, from `aclnn_scatter_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_add/docs/aclnnScatterAdd.md).
/// - Writes `out`.
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; it may be overwritten too, so pass a copy to keep it.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_`; the indices must be in range.
/// - `src`: at least as long as `index` on each axis.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterAdd")]
pub unsafe fn scatter_add(
    stream: &Stream,
    self_: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    src: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_ADD
            .launch(stream, (self_.or_null(), dim, index.or_null(), src.or_null(), out.or_null()))
    }
}

/// What [`scatter_add()`] launches.
pub static SCATTER_ADD: Operator<(Option<Out>, i64, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnScatterAdd").since("9.0.0");

/// Divides row `indices[i]` of `var_ref` by `updates[i]`, for each `i`.
///
/// `aclnnScatterDiv`, from `aclnn_scatter_div.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_div/docs/aclnnScatterDiv.md).
/// - Updates `var_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the tensor to update.
/// - `indices`: positions on its first axis.
/// - `updates`: a slice for each index.
/// - `use_locking`: has no effect.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterDiv")]
pub unsafe fn scatter_div(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    use_locking: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_DIV
            .launch(stream, (var_ref.or_null(), indices.or_null(), updates.or_null(), use_locking))
    }
}

/// What [`scatter_div()`] launches.
pub static SCATTER_DIV: Operator<(Option<Out>, Option<In>, Option<In>, bool)> =
    Operator::new("aclnnScatterDiv").since("9.1.0").dense_outputs();

/// Writes `updates` into a list of tensors, at given positions along one axis.
///
/// `aclnnScatterList`, from `aclnn_scatter_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_list/docs/aclnnScatterList.md).
/// - Updates `var_ref` in place.
/// - Takes `None` for `mask_optional`, `reduce_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the tensors to update.
/// - `indice`: the positions.
/// - `updates`: the values.
/// - `mask_optional`: a u8 for each tensor.
/// - `reduce_optional`: `"update"`.
/// - `axis`: the axis, usually -2.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterList")]
pub unsafe fn scatter_list(
    stream: &Stream,
    var_ref: impl Arg<List<Out>>,
    indice: impl Arg<In>,
    updates: impl Arg<In>,
    mask_optional: impl Arg<In>,
    reduce_optional: impl Arg<Text>,
    axis: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_LIST.launch(
            stream,
            (
                var_ref.or_null(),
                indice.or_null(),
                updates.or_null(),
                mask_optional.or_null(),
                reduce_optional.or_null(),
                axis,
            ),
        )
    }
}

/// What [`scatter_list()`] launches.
pub static SCATTER_LIST: Operator<(
    Option<List<Out>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
)> = Operator::new("aclnnScatterList").since("9.2.0-beta.2").dense_outputs();

/// Raises row `indices[i]` of `var_ref` to at least `updates[i]`, for each `i`.
///
/// `aclnnScatterMax`, from `aclnn_scatter_max.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_max/docs/aclnnScatterMax.md).
/// - Updates `var_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the tensor to update.
/// - `indices`: positions on its first axis.
/// - `updates`: a slice for each index.
/// - `use_locking`: has no effect.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterMax")]
pub unsafe fn scatter_max(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    use_locking: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_MAX
            .launch(stream, (var_ref.or_null(), indices.or_null(), updates.or_null(), use_locking))
    }
}

/// What [`scatter_max()`] launches.
pub static SCATTER_MAX: Operator<(Option<Out>, Option<In>, Option<In>, bool)> =
    Operator::new("aclnnScatterMax").since("9.1.0").dense_outputs();

/// Lowers row `indices[i]` of `var_ref` to at most `updates[i]`, for each `i`.
///
/// `aclnnScatterMin`, from `aclnn_scatter_min.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_min/docs/aclnnScatterMin.md).
/// - Updates `var_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the tensor to update.
/// - `indices`: positions on its first axis.
/// - `updates`: a slice for each index.
/// - `use_locking`: has no effect.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterMin")]
pub unsafe fn scatter_min(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    use_locking: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_MIN
            .launch(stream, (var_ref.or_null(), indices.or_null(), updates.or_null(), use_locking))
    }
}

/// What [`scatter_min()`] launches.
pub static SCATTER_MIN: Operator<(Option<Out>, Option<In>, Option<In>, bool)> =
    Operator::new("aclnnScatterMin").since("9.1.0").dense_outputs();

/// Multiplies row `indices[i]` of `var_ref` by `updates[i]`, for each `i`.
///
/// `aclnnScatterMul`, from `aclnn_scatter_mul.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_mul/docs/aclnnScatterMul.md).
/// - Updates `var_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the tensor to update.
/// - `indices`: positions on its first axis.
/// - `updates`: a slice for each index.
/// - `use_locking`: has no effect.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterMul")]
pub unsafe fn scatter_mul(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    use_locking: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_MUL
            .launch(stream, (var_ref.or_null(), indices.or_null(), updates.or_null(), use_locking))
    }
}

/// What [`scatter_mul()`] launches.
pub static SCATTER_MUL: Operator<(Option<Out>, Option<In>, Option<In>, bool)> =
    Operator::new("aclnnScatterMul").since("9.1.0").dense_outputs();

/// Copies `data`, with the slices that `indices` names replaced.
///
/// `aclnnScatterNd`, from `aclnn_scatter_nd.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_nd/docs/aclnnScatterNd.md).
/// - Writes `out`.
/// - Updates `data` in place.
///
/// # Arguments
///
/// - `data`: the input; it may be overwritten too, so pass a copy to keep it.
/// - `indices`: the slices' coordinates, in range and not negative.
/// - `updates`: the new slices.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterNd")]
pub unsafe fn scatter_nd(
    stream: &Stream,
    data: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_ND
            .launch(stream, (data.or_null(), indices.or_null(), updates.or_null(), out.or_null()))
    }
}

/// What [`scatter_nd()`] launches.
pub static SCATTER_ND: Operator<(Option<Out>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnScatterNd").since("9.1.0");

/// Replaces the slices of `var_ref` that `indices` names.
///
/// `aclnnScatterNdUpdate`, from `aclnn_scatter_nd_update.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_nd_update/docs/aclnnScatterNdUpdate.md).
/// - Updates `var_ref` in place.
///
/// # Arguments
///
/// - `var_ref`: the tensor to update.
/// - `indices`: the slices' coordinates, in range and not negative.
/// - `updates`: the new slices.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterNdUpdate")]
pub unsafe fn scatter_nd_update(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_ND_UPDATE.launch(stream, (var_ref.or_null(), indices.or_null(), updates.or_null()))
    }
}

/// What [`scatter_nd_update()`] launches.
pub static SCATTER_ND_UPDATE: Operator<(Option<Out>, Option<In>, Option<In>)> =
    Operator::new("aclnnScatterNdUpdate").since("9.0.0");

/// Combines each element of `src` into the position along `dim` that `index` gives, as
/// `torch.scatter_reduce`.
///
/// `aclnnScatterReduce`, from `aclnn_scatter_reduce.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/index/scatter_elements_v2/docs/aclnnScatterReduce&aclnnInplaceScatterReduce.md).
/// - Writes `out`.
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; it may be overwritten too, so pass a copy to keep it.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_`; the indices must be in range.
/// - `src`: at least as long as `index` on each axis.
/// - `reduce`: 0 overwrites; 1 is the sum, 2 the product, 3 the maximum, 4 the minimum and 5 the
///   mean. Not every product has each.
/// - `include_self`: whether the old value takes part.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterReduce")]
pub unsafe fn scatter_reduce(
    stream: &Stream,
    self_: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    src: impl Arg<In>,
    reduce: i64,
    include_self: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_REDUCE.launch(
            stream,
            (
                self_.or_null(),
                dim,
                index.or_null(),
                src.or_null(),
                reduce,
                include_self,
                out.or_null(),
            ),
        )
    }
}

/// What [`scatter_reduce()`] launches.
pub static SCATTER_REDUCE: Operator<(
    Option<Out>,
    i64,
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnScatterReduce");

/// Stores one value at the positions along `dim` that `index` gives.
///
/// `aclnnScatterValue`, from `aclnn_scatter.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements_v2/docs/aclnnScatterValue&aclnnInplaceScatterValue.md).
/// - Writes `out`.
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; it may be overwritten too, so pass a copy to keep it.
/// - `dim`: the axis.
/// - `index`: of the rank of `self_`; the indices must be in range.
/// - `value`: the value.
/// - `reduce`: 0 overwrites, 1 adds and 2 multiplies.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterValue")]
pub unsafe fn scatter_value(
    stream: &Stream,
    self_: impl Arg<Out>,
    dim: i64,
    index: impl Arg<In>,
    value: impl Arg<Scalar>,
    reduce: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_VALUE.launch(
            stream,
            (self_.or_null(), dim, index.or_null(), value.or_null(), reduce, out.or_null()),
        )
    }
}

/// What [`scatter_value()`] launches.
pub static SCATTER_VALUE: Operator<(
    Option<Out>,
    i64,
    Option<In>,
    Option<Scalar>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnScatterValue").since("9.0.0");

/// Picks elements of the flattened tensor, as `torch.take`.
///
/// `aclnnTake`, from `aclnn_take.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnTake.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `index`: in range, and not negative.
/// - `out`: the result, shaped like `index`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTake")]
pub unsafe fn take(
    stream: &Stream,
    self_: impl Arg<In>,
    index: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TAKE.launch(stream, (self_.or_null(), index.or_null(), out.or_null())) }
}

/// What [`take()`] launches.
pub static TAKE: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnTake").since("9.0.0").overwrites();

/// Adds slices to `var_ref`, as TensorFlow's `scatter_add` and `scatter_nd_add`.
///
/// `aclnnTfScatterAdd`, from `aclnn_tf_scatter_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/tf_scatter_add/docs/aclnnTfScatterAdd.md).
/// - Updates `var_ref` in place.
///
/// # Arguments
///
/// - `var_ref`: the tensor to update.
/// - `indices`: positions on its first axis, or tuples for its first axes.
/// - `updates`: a slice for each index.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTfScatterAdd")]
pub unsafe fn tf_scatter_add(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    updates: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TF_SCATTER_ADD.launch(stream, (var_ref.or_null(), indices.or_null(), updates.or_null()))
    }
}

/// What [`tf_scatter_add()`] launches.
pub static TF_SCATTER_ADD: Operator<(Option<Out>, Option<In>, Option<In>)> =
    Operator::new("aclnnTfScatterAdd").since("9.1.0");

/// Picks a token for each row: filters by top k and top p, then takes the largest probability,
/// divided by `q` if that is given.
///
/// `aclnnTopKTopPSample`, from `aclnn_top_k_top_p_sample.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/top_k_top_p_sample/docs/aclnnTopKTopPSample.md).
/// - Writes `logits_select_idx`, `logits_top_kp_select`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `logits`: `[batch, vocabulary]`.
/// - `top_k`: each row's count, as i32.
/// - `top_p`: each row's probability mass.
/// - `q`: exponentially distributed f32 noise, shaped like `logits`.
/// - `eps`: guards the divisions, such as 1e-8.
/// - `is_need_logits`: whether to write `logits_top_kp_select`.
/// - `top_k_guess`: how many candidates the top-p step tries first.
/// - `logits_select_idx`: each row's token, as i64.
/// - `logits_top_kp_select`: the logits that passed the filters.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTopKTopPSample")]
pub unsafe fn top_k_top_p_sample(
    stream: &Stream,
    logits: impl Arg<In>,
    top_k: impl Arg<In>,
    top_p: impl Arg<In>,
    q: impl Arg<In>,
    eps: f64,
    is_need_logits: bool,
    top_k_guess: i64,
    logits_select_idx: impl Arg<Out>,
    logits_top_kp_select: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TOP_K_TOP_P_SAMPLE.launch(
            stream,
            (
                logits.or_null(),
                top_k.or_null(),
                top_p.or_null(),
                q.or_null(),
                eps,
                is_need_logits,
                top_k_guess,
                logits_select_idx.or_null(),
                logits_top_kp_select.or_null(),
            ),
        )
    }
}

/// What [`top_k_top_p_sample()`] launches.
pub static TOP_K_TOP_P_SAMPLE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    bool,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnTopKTopPSample").dense_outputs();

/// Picks a token for each row: filters by top k and top p, then takes the largest probability,
/// divided by `q` if that is given. It can also filter by min p.
///
/// `aclnnTopKTopPSampleV2`, from `aclnn_top_k_top_p_sample_v2.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/top_k_top_p_sample_v2/docs/aclnnTopKTopPSampleV2.md).
/// - Writes `logits_select_idx`, `logits_top_kp_select`, `logits_idx`, `logits_sort_masked`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `logits`: `[batch, vocabulary]`.
/// - `top_k`: each row's count, as i32.
/// - `top_p`: each row's probability mass.
/// - `q`: exponentially distributed f32 noise, shaped like `logits`.
/// - `min_ps`: each row's min p.
/// - `eps`: guards the divisions, such as 1e-8.
/// - `is_need_logits`: whether to write `logits_top_kp_select`.
/// - `top_k_guess`: how many candidates the top-p step tries first.
/// - `ks_max`: the largest count for top k.
/// - `input_is_logits`: false if the input is normalised already.
/// - `is_need_sample_result`: whether to write the last two outputs instead.
/// - `logits_select_idx`: each row's token, as i64.
/// - `logits_top_kp_select`: the logits that passed the filters.
/// - `logits_idx`: the tokens of `logits_sort_masked`.
/// - `logits_sort_masked`: the sorted values after the filters.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTopKTopPSampleV2")]
pub unsafe fn top_k_top_p_sample_v2(
    stream: &Stream,
    logits: impl Arg<In>,
    top_k: impl Arg<In>,
    top_p: impl Arg<In>,
    q: impl Arg<In>,
    min_ps: impl Arg<In>,
    eps: f64,
    is_need_logits: bool,
    top_k_guess: i64,
    ks_max: i64,
    input_is_logits: bool,
    is_need_sample_result: bool,
    logits_select_idx: impl Arg<Out>,
    logits_top_kp_select: impl Arg<Out>,
    logits_idx: impl Arg<Out>,
    logits_sort_masked: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TOP_K_TOP_P_SAMPLE_V2.launch(
            stream,
            (
                logits.or_null(),
                top_k.or_null(),
                top_p.or_null(),
                q.or_null(),
                min_ps.or_null(),
                eps,
                is_need_logits,
                top_k_guess,
                ks_max,
                input_is_logits,
                is_need_sample_result,
                logits_select_idx.or_null(),
                logits_top_kp_select.or_null(),
                logits_idx.or_null(),
                logits_sort_masked.or_null(),
            ),
        )
    }
}

/// What [`top_k_top_p_sample_v2()`] launches.
pub static TOP_K_TOP_P_SAMPLE_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    bool,
    i64,
    i64,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnTopKTopPSampleV2").since("9.1.0").dense_outputs();

/// The `k` largest or smallest elements along an axis, and their positions.
///
/// `aclnnTopk`, from `aclnn_topk.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/topk/docs/aclnnTopk.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `k`: how many.
/// - `dim`: the axis.
/// - `largest`: false for the smallest.
/// - `sorted`: true.
/// - `values_out`: the values.
/// - `indices_out`: their positions, as i64.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTopk")]
pub unsafe fn topk(
    stream: &Stream,
    self_: impl Arg<In>,
    k: i64,
    dim: i64,
    largest: bool,
    sorted: bool,
    values_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TOPK.launch(
            stream,
            (self_.or_null(), k, dim, largest, sorted, values_out.or_null(), indices_out.or_null()),
        )
    }
}

/// What [`topk()`] launches.
pub static TOPK: Operator<(Option<In>, i64, i64, bool, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnTopk").since("9.0.0").overwrites();

/// The distinct elements.
///
/// `aclnnUnique`, from `aclnn_unique.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements/docs/aclnnUnique.md).
/// - Writes `value_out`, `inverse_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `sorted`: whether they come in rising order.
/// - `return_inverse`: whether to write `inverse_out`.
/// - `value_out`: the distinct elements.
/// - `inverse_out`: where each element of the input is in `value_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUnique")]
pub unsafe fn unique(
    stream: &Stream,
    self_: impl Arg<In>,
    sorted: bool,
    return_inverse: bool,
    value_out: impl Arg<Out>,
    inverse_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UNIQUE.launch(
            stream,
            (self_.or_null(), sorted, return_inverse, value_out.or_null(), inverse_out.or_null()),
        )
    }
}

/// What [`unique()`] launches.
pub static UNIQUE: Operator<(Option<In>, bool, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnUnique").since("9.0.0").dense_outputs();

/// The distinct elements.
///
/// `aclnnUnique2`, from `aclnn_unique2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_elements/docs/aclnnUnique2.md).
/// - Writes `value_out`, `inverse_out`, `counts_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `sorted`: whether they come in rising order.
/// - `return_inverse`: whether to write `inverse_out`.
/// - `return_counts`: whether to write `counts_out`.
/// - `value_out`: the distinct elements.
/// - `inverse_out`: where each element of the input is in `value_out`.
/// - `counts_out`: how often each occurs.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUnique2")]
pub unsafe fn unique2(
    stream: &Stream,
    self_: impl Arg<In>,
    sorted: bool,
    return_inverse: bool,
    return_counts: bool,
    value_out: impl Arg<Out>,
    inverse_out: impl Arg<Out>,
    counts_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UNIQUE2.launch(
            stream,
            (
                self_.or_null(),
                sorted,
                return_inverse,
                return_counts,
                value_out.or_null(),
                inverse_out.or_null(),
                counts_out.or_null(),
            ),
        )
    }
}

/// What [`unique2()`] launches.
pub static UNIQUE2: Operator<(
    Option<In>,
    bool,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnUnique2").since("9.0.0").dense_outputs();

/// Keeps one of each run of equal elements or slices.
///
/// `aclnnUniqueConsecutive`, from `aclnn_unique_consecutive.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/unique_consecutive/docs/aclnnUniqueConsecutive.md).
/// - Writes `value_out`, `inverse_out`, `counts_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `return_inverse`: whether to write `inverse_out`.
/// - `return_counts`: whether to write `counts_out`.
/// - `dim`: the axis, or 1000 to flatten the input.
/// - `value_out`: what is kept.
/// - `inverse_out`: where each element of the input is in `value_out`.
/// - `counts_out`: the length of each run.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUniqueConsecutive")]
pub unsafe fn unique_consecutive(
    stream: &Stream,
    self_: impl Arg<In>,
    return_inverse: bool,
    return_counts: bool,
    dim: i64,
    value_out: impl Arg<Out>,
    inverse_out: impl Arg<Out>,
    counts_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UNIQUE_CONSECUTIVE.launch(
            stream,
            (
                self_.or_null(),
                return_inverse,
                return_counts,
                dim,
                value_out.or_null(),
                inverse_out.or_null(),
                counts_out.or_null(),
            ),
        )
    }
}

/// What [`unique_consecutive()`] launches.
pub static UNIQUE_CONSECUTIVE: Operator<(
    Option<In>,
    bool,
    bool,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnUniqueConsecutive").since("9.0.0").dense_outputs();

/// The distinct slices along an axis.
///
/// `aclnnUniqueDim`, from `aclnn_unique_dim.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/unique_with_counts_ext2/docs/aclnnUniqueDim.md).
/// - Writes `value_out`, `inverse_out`, `counts_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `sorted`: whether they come in rising order.
/// - `return_inverse`: whether to write `inverse_out`.
/// - `dim`: the axis.
/// - `value_out`: the distinct slices.
/// - `inverse_out`: where each slice of the input is in `value_out`.
/// - `counts_out`: how often each occurs.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUniqueDim")]
pub unsafe fn unique_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    sorted: bool,
    return_inverse: bool,
    dim: i64,
    value_out: impl Arg<Out>,
    inverse_out: impl Arg<Out>,
    counts_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UNIQUE_DIM.launch(
            stream,
            (
                self_.or_null(),
                sorted,
                return_inverse,
                dim,
                value_out.or_null(),
                inverse_out.or_null(),
                counts_out.or_null(),
            ),
        )
    }
}

/// What [`unique_dim()`] launches.
pub static UNIQUE_DIM: Operator<(
    Option<In>,
    bool,
    bool,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnUniqueDim").since("9.0.0").dense_outputs();
