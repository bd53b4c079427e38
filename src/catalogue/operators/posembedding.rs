// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Rotary position embedding of queries and keys at once: each `t` becomes
/// `t * cos + rotate_half(t) * sin`.
///
/// `aclnnApplyRotaryPosEmb`, from `aclnn_apply_rotary_pos_emb.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/posembedding/apply_rotary_pos_emb/docs/aclnnApplyRotaryPosEmb.md).
/// - Updates `query_ref`, `key_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query_ref`: the queries, `[B, S, N, 128]`.
/// - `key_ref`: the keys, likewise.
/// - `cos`: the cosines, `[B, S, 1, 128]`.
/// - `sin`: the sines, of the same shape.
/// - `layout`: 1, for BSND.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyRotaryPosEmb")]
pub unsafe fn apply_rotary_pos_emb(
    stream: &Stream,
    query_ref: impl Arg<Out>,
    key_ref: impl Arg<Out>,
    cos: impl Arg<In>,
    sin: impl Arg<In>,
    layout: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_ROTARY_POS_EMB.launch(
            stream,
            (query_ref.or_null(), key_ref.or_null(), cos.or_null(), sin.or_null(), layout),
        )
    }
}

/// What [`apply_rotary_pos_emb()`] launches.
pub static APPLY_ROTARY_POS_EMB: Operator<(Option<Out>, Option<Out>, Option<In>, Option<In>, i64)> =
    Operator::new("aclnnApplyRotaryPosEmb").dense_outputs();

/// Rotary position embedding of queries and keys at once: each `t` becomes
/// `t * cos + rotate_half(t) * sin`.
///
/// `aclnnApplyRotaryPosEmbV2`, from `aclnn_apply_rotary_pos_emb_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/posembedding/apply_rotary_pos_emb/docs/aclnnApplyRotaryPosEmbV2.md).
/// - Updates `query_ref`, `key_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query_ref`: the queries, `[B, S, N, 128]`.
/// - `key_ref`: the keys, likewise.
/// - `cos`: the cosines, `[B, S, 1, 128]`.
/// - `sin`: the sines, of the same shape.
/// - `layout`: 1 is BSND, 2 SBND and 3 BNSD.
/// - `rotary_mode`: which elements pair up: `"half"`, `"interleave"` or `"quarter"`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyRotaryPosEmbV2")]
pub unsafe fn apply_rotary_pos_emb_v2(
    stream: &Stream,
    query_ref: impl Arg<Out>,
    key_ref: impl Arg<Out>,
    cos: impl Arg<In>,
    sin: impl Arg<In>,
    layout: i64,
    rotary_mode: impl Arg<Text>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_ROTARY_POS_EMB_V2.launch(
            stream,
            (
                query_ref.or_null(),
                key_ref.or_null(),
                cos.or_null(),
                sin.or_null(),
                layout,
                rotary_mode.or_null(),
            ),
        )
    }
}

/// What [`apply_rotary_pos_emb_v2()`] launches.
pub static APPLY_ROTARY_POS_EMB_V2: Operator<(
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    i64,
    Option<Text>,
)> = Operator::new("aclnnApplyRotaryPosEmbV2").dense_outputs();

/// Puts the even elements of the last axis before the odd ones, then applies a rotary embedding
/// that pairs the two halves.
///
/// `aclnnInterleaveRope`, from `aclnn_interleave_rope.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[B, N, S, 64]`.
/// - `cos`: the cosines, `[B, 1, S, 64]` or `[B, 1, 1, 64]`.
/// - `sin`: the sines, of the same shape.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInterleaveRope")]
pub unsafe fn interleave_rope(
    stream: &Stream,
    x: impl Arg<In>,
    cos: impl Arg<In>,
    sin: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INTERLEAVE_ROPE.launch(stream, (x.or_null(), cos.or_null(), sin.or_null(), out.or_null()))
    }
}

/// What [`interleave_rope()`] launches.
pub static INTERLEAVE_ROPE: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnInterleaveRope").dense_outputs();

/// Rotary position embedding of queries and keys, with angles from a table.
///
/// `aclnnRopeWithSinCosCache`, from `aclnn_rope_with_sin_cos_cache.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/posembedding/rope_with_sin_cos_cache/docs/aclnnRopeWithSinCosCache.md).
/// - Writes `query_out`, `key_out`.
///
/// # Arguments
///
/// - `positions`: each token's row of the table: `[tokens]`, or `[3, tokens]` for multimodal
///   positions.
/// - `query_in`: the queries, a row for each token.
/// - `key_in`: the keys, likewise.
/// - `cos_sin_cache`: the table; each row has the cosines and then the sines.
/// - `mrope_section`: how many angles each of the three positions supplies, or `None`.
/// - `head_size`: the width of a head.
/// - `is_neox_style`: true pairs the two halves, false pairs neighbours.
/// - `query_out`: the rotated queries.
/// - `key_out`: the rotated keys.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRopeWithSinCosCache")]
pub unsafe fn rope_with_sin_cos_cache(
    stream: &Stream,
    positions: impl Arg<In>,
    query_in: impl Arg<In>,
    key_in: impl Arg<In>,
    cos_sin_cache: impl Arg<In>,
    mrope_section: impl Arg<Array<i64>>,
    head_size: i64,
    is_neox_style: bool,
    query_out: impl Arg<Out>,
    key_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROPE_WITH_SIN_COS_CACHE.launch(
            stream,
            (
                positions.or_null(),
                query_in.or_null(),
                key_in.or_null(),
                cos_sin_cache.or_null(),
                mrope_section.or_null(),
                head_size,
                is_neox_style,
                query_out.or_null(),
                key_out.or_null(),
            ),
        )
    }
}

/// What [`rope_with_sin_cos_cache()`] launches.
pub static ROPE_WITH_SIN_COS_CACHE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRopeWithSinCosCache");

/// Rotary position embedding: `x * cos + rotate(x) * sin`, where `rotate` turns each pair `(a, b)`
/// into `(-b, a)`.
///
/// `aclnnRotaryPositionEmbedding`, from `aclnn_rotary_position_embedding.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/posembedding/rotary_position_embedding/docs/aclnnRotaryPositionEmbedding.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input, of rank 4.
/// - `cos`: the cosines, which broadcast to the input.
/// - `sin`: the sines, likewise.
/// - `mode`: 0 pairs the two halves of the last axis, 1 pairs neighbours.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRotaryPositionEmbedding")]
pub unsafe fn rotary_position_embedding(
    stream: &Stream,
    x: impl Arg<In>,
    cos: impl Arg<In>,
    sin: impl Arg<In>,
    mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROTARY_POSITION_EMBEDDING
            .launch(stream, (x.or_null(), cos.or_null(), sin.or_null(), mode, out.or_null()))
    }
}

/// What [`rotary_position_embedding()`] launches.
pub static ROTARY_POSITION_EMBEDDING: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnRotaryPositionEmbedding").dense_outputs();

/// The gradients of [`rotary_position_embedding()`].
///
/// `aclnnRotaryPositionEmbeddingGrad`, from `aclnn_rotary_position_embedding_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/posembedding/rotary_position_embedding_grad/docs/aclnnRotaryPositionEmbeddingGrad.md).
/// - Writes `dx_out`, `dcos_out`, `dsin_out`.
/// - Takes `None` for `x_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `dy`: the gradient of the forward result.
/// - `cos`: the cosines, which broadcast to the input.
/// - `sin`: the sines, likewise.
/// - `x_optional`: the forward input; with `None`, only `dx_out` is written.
/// - `mode`: 0 pairs the two halves of the last axis, 1 pairs neighbours.
/// - `dx_out`: the gradient of the forward input, with that input's shape.
/// - `dcos_out`: the gradient of `cos`.
/// - `dsin_out`: the gradient of `sin`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRotaryPositionEmbeddingGrad")]
pub unsafe fn rotary_position_embedding_grad(
    stream: &Stream,
    dy: impl Arg<In>,
    cos: impl Arg<In>,
    sin: impl Arg<In>,
    x_optional: impl Arg<In>,
    mode: i64,
    dx_out: impl Arg<Out>,
    dcos_out: impl Arg<Out>,
    dsin_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROTARY_POSITION_EMBEDDING_GRAD.launch(
            stream,
            (
                dy.or_null(),
                cos.or_null(),
                sin.or_null(),
                x_optional.or_null(),
                mode,
                dx_out.or_null(),
                dcos_out.or_null(),
                dsin_out.or_null(),
            ),
        )
    }
}

/// What [`rotary_position_embedding_grad()`] launches.
pub static ROTARY_POSITION_EMBEDDING_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRotaryPositionEmbeddingGrad").dense_outputs();
