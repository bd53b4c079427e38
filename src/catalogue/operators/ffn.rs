// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// A feed-forward block, with or without experts:
/// `activation(x @ weight1 + bias1) @ weight2 + bias2`.
///
/// `aclnnFFN`, from `aclnn_ffn.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/ffn/ffn/docs/aclnnFFN.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `weight1`: a matrix, or one for each expert.
/// - `weight2`: likewise.
/// - `expert_tokens`: each expert's number of tokens; `None` without experts.
/// - `bias1`: the first bias.
/// - `bias2`: the second bias.
/// - `scale`: quantises the activations.
/// - `offset`: the offset for that.
/// - `deq_scale1`: dequantises the first product.
/// - `deq_scale2`: dequantises the second product.
/// - `antiquant_scale1`: the scales of a quantised first weight.
/// - `antiquant_scale2`: the scales of a quantised second weight.
/// - `antiquant_offset1`: the offsets of the first weight.
/// - `antiquant_offset2`: the offsets of the second weight.
/// - `activation`: `"gelu"`, `"fastgelu"`, `"relu"` or `"silu"`; without experts also `"geglu"`,
///   `"swiglu"` or `"reglu"`.
/// - `inner_precise`: for f16, chooses between precision and speed.
/// - `y`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFFN")]
pub unsafe fn ffn(
    stream: &Stream,
    x: impl Arg<In>,
    weight1: impl Arg<In>,
    weight2: impl Arg<In>,
    expert_tokens: impl Arg<Array<i64>>,
    bias1: impl Arg<In>,
    bias2: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    deq_scale1: impl Arg<In>,
    deq_scale2: impl Arg<In>,
    antiquant_scale1: impl Arg<In>,
    antiquant_scale2: impl Arg<In>,
    antiquant_offset1: impl Arg<In>,
    antiquant_offset2: impl Arg<In>,
    activation: impl Arg<Text>,
    inner_precise: i64,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FFN.launch(
            stream,
            (
                x.or_null(),
                weight1.or_null(),
                weight2.or_null(),
                expert_tokens.or_null(),
                bias1.or_null(),
                bias2.or_null(),
                scale.or_null(),
                offset.or_null(),
                deq_scale1.or_null(),
                deq_scale2.or_null(),
                antiquant_scale1.or_null(),
                antiquant_scale2.or_null(),
                antiquant_offset1.or_null(),
                antiquant_offset2.or_null(),
                activation.or_null(),
                inner_precise,
                y.or_null(),
            ),
        )
    }
}

/// What [`ffn()`] launches.
pub static FFN: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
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
)> = Operator::new("aclnnFFN");

/// A feed-forward block, with or without experts:
/// `activation(x @ weight1 + bias1) @ weight2 + bias2`.
///
/// `aclnnFFNV2`, from `aclnn_ffn_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/ffn/ffn/docs/aclnnFFNV2.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `weight1`: a matrix, or one for each expert.
/// - `weight2`: likewise.
/// - `expert_tokens`: each expert's number of tokens; `None` without experts.
/// - `bias1`: the first bias.
/// - `bias2`: the second bias.
/// - `scale`: quantises the activations.
/// - `offset`: the offset for that.
/// - `deq_scale1`: dequantises the first product.
/// - `deq_scale2`: dequantises the second product.
/// - `antiquant_scale1`: the scales of a quantised first weight.
/// - `antiquant_scale2`: the scales of a quantised second weight.
/// - `antiquant_offset1`: the offsets of the first weight.
/// - `antiquant_offset2`: the offsets of the second weight.
/// - `activation`: `"gelu"`, `"fastgelu"`, `"relu"` or `"silu"`; without experts also `"geglu"`,
///   `"swiglu"` or `"reglu"`.
/// - `inner_precise`: for f16, chooses between precision and speed.
/// - `tokens_index_flag`: whether `expert_tokens` holds indices instead of counts.
/// - `y`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFFNV2")]
pub unsafe fn ffnv2(
    stream: &Stream,
    x: impl Arg<In>,
    weight1: impl Arg<In>,
    weight2: impl Arg<In>,
    expert_tokens: impl Arg<Array<i64>>,
    bias1: impl Arg<In>,
    bias2: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    deq_scale1: impl Arg<In>,
    deq_scale2: impl Arg<In>,
    antiquant_scale1: impl Arg<In>,
    antiquant_scale2: impl Arg<In>,
    antiquant_offset1: impl Arg<In>,
    antiquant_offset2: impl Arg<In>,
    activation: impl Arg<Text>,
    inner_precise: i64,
    tokens_index_flag: bool,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FFNV2.launch(
            stream,
            (
                x.or_null(),
                weight1.or_null(),
                weight2.or_null(),
                expert_tokens.or_null(),
                bias1.or_null(),
                bias2.or_null(),
                scale.or_null(),
                offset.or_null(),
                deq_scale1.or_null(),
                deq_scale2.or_null(),
                antiquant_scale1.or_null(),
                antiquant_scale2.or_null(),
                antiquant_offset1.or_null(),
                antiquant_offset2.or_null(),
                activation.or_null(),
                inner_precise,
                tokens_index_flag,
                y.or_null(),
            ),
        )
    }
}

/// What [`ffnv2()`] launches.
pub static FFNV2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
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
    bool,
    Option<Out>,
)> = Operator::new("aclnnFFNV2");

/// A feed-forward block, with or without experts:
/// `activation(x @ weight1 + bias1_optional) @ weight2 + bias2_optional`.
///
/// `aclnnFFNV3`, from `aclnn_ffn_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/ffn/ffn/docs/aclnnFFNV3.md).
/// - Writes `y`.
/// - Takes `None` for `expert_tokens_optional`, `bias1_optional`, `bias2_optional`,
///   `scale_optional`, `offset_optional`, `deq_scale1_optional`, `deq_scale2_optional`,
///   `antiquant_scale1_optional`, `antiquant_scale2_optional`, `antiquant_offset1_optional`,
///   `antiquant_offset2_optional`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `weight1`: a matrix, or one for each expert.
/// - `weight2`: likewise.
/// - `expert_tokens_optional`: each expert's number of tokens; `None` without experts.
/// - `bias1_optional`: the first bias.
/// - `bias2_optional`: the second bias.
/// - `scale_optional`: quantises the activations.
/// - `offset_optional`: the offset for that.
/// - `deq_scale1_optional`: dequantises the first product.
/// - `deq_scale2_optional`: dequantises the second product.
/// - `antiquant_scale1_optional`: the scales of a quantised first weight.
/// - `antiquant_scale2_optional`: the scales of a quantised second weight.
/// - `antiquant_offset1_optional`: the offsets of the first weight.
/// - `antiquant_offset2_optional`: the offsets of the second weight.
/// - `activation`: `"gelu"`, `"fastgelu"`, `"relu"` or `"silu"`; without experts also `"geglu"`,
///   `"swiglu"` or `"reglu"`.
/// - `inner_precise`: for f16, chooses between precision and speed.
/// - `tokens_index_flag`: whether `expert_tokens_optional` holds indices instead of counts.
/// - `y`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFFNV3")]
pub unsafe fn ffnv3(
    stream: &Stream,
    x: impl Arg<In>,
    weight1: impl Arg<In>,
    weight2: impl Arg<In>,
    expert_tokens_optional: impl Arg<In>,
    bias1_optional: impl Arg<In>,
    bias2_optional: impl Arg<In>,
    scale_optional: impl Arg<In>,
    offset_optional: impl Arg<In>,
    deq_scale1_optional: impl Arg<In>,
    deq_scale2_optional: impl Arg<In>,
    antiquant_scale1_optional: impl Arg<In>,
    antiquant_scale2_optional: impl Arg<In>,
    antiquant_offset1_optional: impl Arg<In>,
    antiquant_offset2_optional: impl Arg<In>,
    activation: impl Arg<Text>,
    inner_precise: i64,
    tokens_index_flag: bool,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FFNV3.launch(
            stream,
            (
                x.or_null(),
                weight1.or_null(),
                weight2.or_null(),
                expert_tokens_optional.or_null(),
                bias1_optional.or_null(),
                bias2_optional.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                deq_scale1_optional.or_null(),
                deq_scale2_optional.or_null(),
                antiquant_scale1_optional.or_null(),
                antiquant_scale2_optional.or_null(),
                antiquant_offset1_optional.or_null(),
                antiquant_offset2_optional.or_null(),
                activation.or_null(),
                inner_precise,
                tokens_index_flag,
                y.or_null(),
            ),
        )
    }
}

/// What [`ffnv3()`] launches.
pub static FFNV3: Operator<(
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
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnFFNV3");
