//! The rows of pooling, upsampling, batch norm and group norm.

use aclnn::{
    AvgPoolDivisor, AvgPoolOptions, ChannelNormOptions, Corners, MaxPoolOptions, PoolRounding,
    Result, RunningStatistics, Stream, ops,
};

use super::row::Row;

pub fn pool(s: &Stream, row: &Row) -> Result<()> {
    let x = &row.floats("x");
    let [kernel, stride, padding, dilation] =
        ["kernel", "stride", "padding", "dilation"].map(|name| row.get(name));
    let rounding = if row.get("ceil") { PoolRounding::Ceil } else { PoolRounding::Floor };
    let options = MaxPoolOptions::new().stride(stride).padding(padding).rounding(rounding);
    row.equals("max", &ops::max_pool2d(s, x, kernel, &options.dilation(dilation))?);
    let default = AvgPoolOptions::new().stride(stride).padding(padding).rounding(rounding);
    for (name, options) in [
        ("with_padding", default),
        ("without_padding", default.divisor(AvgPoolDivisor::WithoutPadding)),
        ("thirds", default.divisor(AvgPoolDivisor::Fixed(3))),
    ] {
        row.near(name, &ops::avg_pool2d(s, x, kernel, &options)?);
    }
    Ok(())
}

pub fn resize(s: &Stream, row: &Row) -> Result<()> {
    let x = &row.floats("x");
    let size = row.get("size");
    row.equals("max", &ops::adaptive_max_pool2d(s, x, size)?);
    row.near("average", &ops::adaptive_avg_pool2d(s, x, size)?);
    row.equals("nearest", &ops::upsample_nearest2d(s, x, size)?);
    row.near("bilinear", &ops::upsample_bilinear2d(s, x, size, Corners::default())?);
    row.near("aligned", &ops::upsample_bilinear2d(s, x, size, Corners::Aligned)?);
    Ok(())
}

pub fn channel_norm(s: &Stream, row: &Row) -> Result<()> {
    let [x, weight, bias] = &["x", "weight", "bias"].map(|name| row.floats(name));
    let [mut mean, mut variance] = ["mean", "variance"].map(|name| row.floats(name));
    let options = &ChannelNormOptions::new().weight(weight).bias(bias).eps(row.get("eps"));
    row.near("evaluated", &ops::batch_norm(s, x, &mean, &variance, options)?);
    row.near("plain", &ops::batch_norm(s, x, &mean, &variance, &ChannelNormOptions::new())?);
    let running = RunningStatistics::new(&mut mean, &mut variance);
    row.near("trained", &ops::batch_norm_training(s, x, Some(running), options)?);
    row.near("new_mean", &mean);
    row.near("new_variance", &variance);
    row.near("grouped", &ops::group_norm(s, x, row.get("groups"), options)?);
    Ok(())
}
