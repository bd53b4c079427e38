//! The rows of `convolution.jsonl`.

use aclnn::ops::{self, ConvOptions};
use aclnn::{AsView, Result, Stream};

use super::row::Row;

pub fn replay(s: &Stream, row: &Row) -> Result<()> {
    let [x, weight] = &["x", "weight"].map(|name| row.floats(name));
    let bias = row.optional::<f32>("bias");
    let bias = bias.as_ref().map(AsView::view);
    let y = match row.text("op") {
        "conv1d" => ops::conv1d(s, x, weight, bias, options(row))?,
        "conv2d" => ops::conv2d(s, x, weight, bias, options(row))?,
        _ => ops::conv_transpose2d(s, x, weight, bias, options(row))?,
    };
    row.near("y", &y);
    Ok(())
}

/// What a row leaves out keeps its default, here as in PyTorch.
fn options<const AXES: usize>(row: &Row) -> ConvOptions<AXES> {
    let mut options = ConvOptions::default();
    for (name, values) in [
        ("stride", &mut options.stride[..]),
        ("padding", &mut options.padding),
        ("dilation", &mut options.dilation),
        ("output_padding", &mut options.output_padding),
    ] {
        if row.fields.get(name).is_some() {
            values.copy_from_slice(&row.get::<Vec<usize>>(name));
        }
    }
    if row.fields.get("groups").is_some() { options.groups(row.get("groups")) } else { options }
}
