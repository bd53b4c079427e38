//! What the rows of `shapes.jsonl` call.

use aclnn::{Pad, PadMode, Reduction, Result, Stream, ops};

use super::row::Row;

pub fn pad(s: &Stream, row: &Row) -> Result<()> {
    let x = row.floats("x");
    let amounts: Vec<usize> = row.get("amounts");
    let pairs = amounts.chunks(2).zip((0..x.shape().len()).rev());
    let pads: Vec<Pad> =
        pairs.map(|(pair, axis)| Pad { axis, before: pair[0], after: pair[1] }).collect();
    row.equals("constant", &ops::pad(s, &x, &pads, PadMode::Constant((-1.5).into()))?);
    row.equals("reflect", &ops::pad(s, &x, &pads, PadMode::Reflect)?);
    row.equals("replicate", &ops::pad(s, &x, &pads, PadMode::Replicate)?);
    Ok(())
}

pub fn moved(s: &Stream, row: &Row) -> Result<()> {
    let x = &row.floats("x");
    let axes: Vec<usize> = row.get("axes");
    let flipped = &ops::flip(s, x, &axes)?;
    row.equals("flip", flipped);
    row.equals("roll", &ops::roll(s, x, &row.get::<Vec<isize>>("shifts"), &axes)?);
    row.equals("repeat", &ops::repeat(s, x, &row.get::<Vec<usize>>("counts"))?);
    row.equals("tril", &ops::tril(s, x, row.get("diagonal"))?);
    row.equals("triu", &ops::triu(s, x, row.get("diagonal"))?);
    row.equals("stack", &ops::stack(s, &[x, flipped], axes[0] + 1)?);
    row.equals("split", &ops::contiguous(s, &x.split(2, &[1, 3])?[1])?);
    let [_, second] = x.chunks(2)?;
    row.equals("chunk", &ops::contiguous(s, &second)?);
    Ok(())
}

pub fn norm_over(s: &Stream, row: &Row) -> Result<()> {
    const EPS: f32 = 1e-5;
    let [x, parameter] = &["x", "parameter"].map(|name| row.floats(name));
    let layer = |weight, bias| ops::layer_norm_over(s, x, parameter.shape(), weight, bias, EPS);
    row.near("plain", &layer(None, None)?);
    row.near("with_weight", &layer(Some(parameter.view()), None)?);
    row.near("with_bias", &layer(None, Some(parameter.view()))?);
    row.near("rms", &ops::rms_norm_over(s, x, parameter.shape(), None, EPS)?);
    Ok(())
}

pub fn ignoring(s: &Stream, row: &Row) -> Result<()> {
    let [logits, grad] = &["logits", "grad"].map(|name| row.floats(name));
    let targets = &row.tensor::<i64>("targets");
    let ignored = row.get("ignore_index");
    let reduction = match row.text("reduction") {
        "none" => Reduction::None,
        "mean" => Reduction::Mean,
        _ => Reduction::Sum,
    };
    row.near("loss", &ops::cross_entropy_ignoring(s, logits, targets, ignored, reduction)?);
    let slopes = ops::cross_entropy_ignoring_backward(s, grad, logits, targets, ignored, reduction);
    row.near("dlogits", &slopes?);
    Ok(())
}
