use aclnn::{AvgPoolDivisor, AvgPoolOptions, Corners, MaxPoolOptions, PoolRounding};
use aclnn_tape::{ChannelNormOptions, ops};

use super::harness::{Call, check};

const ROWS: &str = include_str!("../../../../../tests/vectors/tape_images.jsonl");

fn rounding(c: &Call<'_>) -> PoolRounding {
    if c.field("ceil_mode") { PoolRounding::Ceil } else { PoolRounding::Floor }
}

fn averaging(c: &Call<'_>) -> AvgPoolOptions {
    AvgPoolOptions::new()
        .stride(c.field("stride"))
        .padding(c.field("padding"))
        .rounding(rounding(c))
}

#[test]
fn pooling() {
    check(ROWS, "max_pool2d", |c| {
        let options = MaxPoolOptions::new().stride(c.field("stride")).padding(c.field("padding"));
        let options = options.dilation(c.field("dilation")).rounding(rounding(c));
        ops::max_pool2d(c.s, &c.x[0], c.field("kernel_size"), &options)
    });
    check(ROWS, "avg_pool2d", |c| {
        ops::avg_pool2d(c.s, &c.x[0], c.field("kernel_size"), &averaging(c))
    });
    check(ROWS, "avg_pool2d_without_padding", |c| {
        let options = averaging(c).divisor(AvgPoolDivisor::WithoutPadding);
        ops::avg_pool2d(c.s, &c.x[0], c.field("kernel_size"), &options)
    });
    check(ROWS, "adaptive_max_pool2d", |c| ops::adaptive_max_pool2d(c.s, &c.x[0], c.field("size")));
    check(ROWS, "adaptive_avg_pool2d", |c| ops::adaptive_avg_pool2d(c.s, &c.x[0], c.field("size")));
}

#[test]
fn upsampling() {
    check(ROWS, "upsample_nearest2d", |c| ops::upsample_nearest2d(c.s, &c.x[0], c.field("size")));
    check(ROWS, "upsample_bilinear2d", |c| {
        ops::upsample_bilinear2d(c.s, &c.x[0], c.field("size"), Corners::Unaligned)
    });
    check(ROWS, "aligned", |c| {
        ops::upsample_bilinear2d(c.s, &c.x[0], c.field("size"), Corners::Aligned)
    });
}

fn options<'a>(c: &Call<'a>) -> ChannelNormOptions<'a> {
    let options = ChannelNormOptions::new().eps(c.field("eps"));
    if let [_, weight, bias] = c.x { options.weight(weight).bias(bias) } else { options }
}

#[test]
fn norms_of_channels() {
    check(ROWS, "batch_norm", |c| {
        ops::batch_norm(c.s, &c.x[0], c.constant("mean"), c.constant("variance"), &options(c))
    });
    check(ROWS, "batch_norm_training", |c| {
        ops::batch_norm_training(c.s, &c.x[0], None, &options(c))
    });
    check(ROWS, "group_norm", |c| ops::group_norm(c.s, &c.x[0], c.field("groups"), &options(c)));
}
