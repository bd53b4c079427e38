//! Tiny launches. A symbol that resolves proves nothing: an old release exports operators that it
//! has no kernel for, and libraries that each load may still not work together.

use aclnn::{
    AttentionOptions, CacheShape, DType, Device, DeviceGenerator, Error, PagedCache, Result,
    Stream, Tensor, f16, ops,
};

type Launch = fn(&Stream) -> Result<()>;

/// One operator that every release runs, and each that some release does not.
const LAUNCHES: &[(&str, Launch)] = &[
    ("aclnnAdds", adds),
    ("aclnnAvgPool2d", avg_pool),
    ("aclnnAdaptiveAvgPool2d", adaptive_avg_pool),
    ("aclnnAdaptiveAvgPool2dBackward", adaptive_avg_pool_backward),
    ("aclnnSoftshrink", softshrink),
    ("aclnnSoftshrinkBackward", softshrink_backward),
    ("aclnnApplyRotaryPosEmbV2", rope_pair),
    ("aclnnFlip", flip),
    ("aclnnFlashAttentionScoreV4", flash_attention),
    ("aclnnFlashAttentionScoreGradV4", attention_backward),
    ("aclnnFusedInferAttentionScoreV5", paged_attention),
    ("aclnnScatterPaKvCache", paged_write),
    ("aclnnErf", erf),
    ("aclnnGeluBackwardV2", gelu_backward),
    ("aclnnCdistBackward", cdist_backward),
    ("aclnnDropoutGenMaskV2Tensor", dropout),
    ("aclnnInplaceRandomWithoutFromToTensor", uniform),
];

/// Launches an operator and waits for it. None if it is not one of those that are tried.
pub(super) fn try_operator(device: &Device, name: &str) -> Option<Result<()>> {
    let (_, launch) = LAUNCHES.iter().find(|(tried, _)| *tried == name)?;
    Some(device.stream().and_then(|stream| {
        launch(&stream)?;
        stream.synchronize()
    }))
}

fn adds(stream: &Stream) -> Result<()> {
    let x = stream.upload(&[1.0f32, 2.0], &[2])?;
    let sums = stream.download(&ops::adds(stream, &x, 0.5)?)?;
    if sums != [1.5, 2.5] {
        return Err(Error::invalid_argument("adds", format!("[1, 2] + 0.5 gave {sums:?}")));
    }
    Ok(())
}

fn avg_pool(stream: &Stream) -> Result<()> {
    let x = stream.upload(&[1.0f32, 2.0], &[1, 1, 2])?;
    ops::avg_pool2d(stream, &x, [1, 2], &aclnn::AvgPoolOptions::new()).map(drop)
}

fn adaptive_avg_pool(stream: &Stream) -> Result<()> {
    let x = stream.upload(&[1.0f32, 2.0, 3.0], &[1, 1, 3])?;
    ops::adaptive_avg_pool2d(stream, &x, [1, 2]).map(drop)
}

fn adaptive_avg_pool_backward(stream: &Stream) -> Result<()> {
    let grad = stream.upload(&[1.0f32, 2.0], &[1, 1, 2])?;
    ops::adaptive_avg_pool2d_backward(stream, &grad, [1, 3]).map(drop)
}

fn softshrink(stream: &Stream) -> Result<()> {
    let x = stream.upload(&[1.0f32], &[1])?;
    ops::softshrink(stream, &x, 0.5).map(drop)
}

fn softshrink_backward(stream: &Stream) -> Result<()> {
    let x = stream.upload(&[1.0f32], &[1])?;
    ops::softshrink_backward(stream, &x, &x, 0.5).map(drop)
}

fn gelu_backward(stream: &Stream) -> Result<()> {
    let x = stream.upload(&[1.0f32], &[1])?;
    ops::gelu_backward(stream, &x, &x, aclnn::Gelu::Erf).map(drop)
}

fn rope_pair(stream: &Stream) -> Result<()> {
    let table = stream.zeros::<f32>(&[1, 128])?;
    let (mut q, mut k) = (stream.zeros(&[1, 1, 128])?, stream.zeros(&[1, 1, 128])?);
    ops::rope_pair_in_place(stream, &mut q, &mut k, &table, &table, aclnn::RopePairs::Halves)
}

fn flip(stream: &Stream) -> Result<()> {
    ops::flip(stream, &stream.upload(&[1.0f32, 2.0], &[2])?, &[0]).map(drop)
}

fn flash_attention(stream: &Stream) -> Result<()> {
    let x = stream.zeros::<f16>(&[1, 1, 64])?;
    ops::flash_attention(stream, &x, &x, &x, &AttentionOptions::new()).map(drop)
}

fn attention_backward(stream: &Stream) -> Result<()> {
    let x = stream.zeros::<f16>(&[1, 1, 64])?;
    let wanted = [aclnn::AttentionOperand::Q];
    ops::attention_backward(stream, &x, &x, &x, &x, &AttentionOptions::new(), &wanted).map(drop)
}

/// A cache in a step of one row, and an operand for that.
fn decoding(stream: &Stream) -> Result<(PagedCache, Tensor<f16>)> {
    let shape = CacheShape {
        layers: 1,
        groups: 1,
        head_size: 64,
        pages: 1,
        page_size: 128,
        sliding_window: None,
    };
    let mut cache = PagedCache::new(stream, DType::F16, shape)?;
    cache.begin_decode(stream, [&mut cache.sequence()], 1)?;
    Ok((cache, stream.zeros(&[1, 1, shape.head_size])?))
}

fn paged_attention(stream: &Stream) -> Result<()> {
    let (cache, x) = decoding(stream)?;
    ops::paged_attention(stream, &cache, 0, &x, None).map(drop)
}

fn paged_write(stream: &Stream) -> Result<()> {
    let (mut cache, x) = decoding(stream)?;
    ops::paged_write(stream, &mut cache, 0, &x, &x)
}

fn erf(stream: &Stream) -> Result<()> {
    ops::erf(stream, &stream.upload(&[1.0f32], &[1])?).map(drop)
}

fn cdist_backward(stream: &Stream) -> Result<()> {
    let one = stream.upload(&[1.0f32], &[1, 1])?;
    let zero = stream.upload(&[0.0f32], &[1, 1])?;
    ops::cdist_backward(stream, &one, &one, &zero, &one, 2.0).map(drop)
}

fn dropout(stream: &Stream) -> Result<()> {
    let x = stream.upload(&[1.0f32], &[1])?;
    ops::dropout(stream, &x, 0.5, &mut DeviceGenerator::new(stream, 0)?).map(drop)
}

fn uniform(stream: &Stream) -> Result<()> {
    ops::uniform::<f32>(stream, &[1], 0.0, 1.0, &mut DeviceGenerator::new(stream, 0)?).map(drop)
}

#[test]
fn every_operator_that_some_release_lacks_is_tried() {
    for entry in ops::support(&Device::host().unwrap()) {
        let is_tried = LAUNCHES.iter().any(|(name, _)| *name == entry.name);
        assert!(entry.since == "9.0.0" || is_tried, "{} needs a launch here", entry.name);
    }
}
