//! What each kind of row calls, and which of its results that must give.

use aclnn::{
    AdamaxParams, AdamwTensors, AsView, AttentionOptions, Gelu, Numeric, Order, Reduction, Result,
    RopePairs, Stream, Tensor, bf16, f16, ops,
};

use super::elementwise::FUNCTIONS;
use super::row::Row;
use super::shapes;
use crate::common::vectors::{shape, upload};
use crate::common::*;

pub fn replay(s: &Stream, row: &Row) -> Result<()> {
    let x = || row.floats("x");
    let axis = || row.get::<usize>("axis");
    let indices = || row.indices("indices", shape(&row.fields["x"])[axis()]);
    match row.text("op") {
        "pair" | "single" => arithmetic(s, row)?,
        "gelu_erf" => row.near("y", &ops::gelu(s, &x(), Gelu::Erf)?),
        "gelu_tanh" => row.near("y", &ops::gelu(s, &x(), Gelu::Tanh)?),
        "pow" => row.near("y", &ops::pow(s, &x(), row.get::<f64>("exponent"))?),
        "pow_of_integers" => {
            let exponent: i64 = row.get("exponent");
            row.equals("y", &ops::pow(s, &row.tensor::<i32>("x"), exponent)?);
            row.equals("y", &ops::pow(s, &row.tensor::<i64>("x"), exponent)?);
        }
        "softshrink" => {
            let lambda = row.get("lambda");
            row.near("y", &ops::softshrink(s, &x(), lambda)?);
            row.near("dx", &ops::softshrink_backward(s, &row.floats("grad"), &x(), lambda)?);
        }

        "compare" => {
            let [a, b] = &["a", "b"].map(|name| row.floats(name));
            row.equals("eq", &ops::eq(s, a, b)?);
            row.equals("ne", &ops::ne(s, a, b)?);
            row.equals("lt", &ops::lt(s, a, b)?);
            row.equals("le", &ops::le(s, a, b)?);
            row.equals("gt", &ops::gt(s, a, b)?);
            row.equals("ge", &ops::ge(s, a, b)?);
        }
        "logic" => {
            let [a, b] = &["a", "b"].map(|name| row.tensor::<bool>(name));
            row.equals("and", &ops::and(s, a, b)?);
            row.equals("or", &ops::or(s, a, b)?);
            row.equals("not", &ops::not(s, a)?);
        }
        "with_scalars" => super::pointwise::with_scalars(s, row)?,
        "of_floats" => super::pointwise::of_floats(s, row)?,
        "where_cond" => {
            let [a, b] = &["a", "b"].map(|name| row.floats(name));
            row.equals("y", &ops::where_cond(s, &row.tensor::<bool>("condition"), a, b)?);
        }

        "full" => row.equals("y", &s.full::<f32>(&shape(&row.fields["y"]), row.get("value"))?),
        "arange" => {
            let [start, end, step]: [f64; 3] = row.get("scalars");
            row.near("y", &ops::arange::<f32>(s, start, end, step)?);
        }
        "integer arange" => {
            let [start, end, step]: [i64; 3] = row.get("scalars");
            row.equals("y", &ops::arange::<i64>(s, start, end, step)?);
        }
        "cat" => {
            let parts = row.fields["parts"].as_array().unwrap().iter();
            let parts: Vec<Tensor<f32>> = parts.map(|part| upload(s, part)).collect();
            row.equals("y", &ops::cat(s, &parts, axis())?);
        }

        "pad" => shapes::pad(s, row)?,
        "moved" => shapes::moved(s, row)?,
        "one_hot" => row.equals("y", &ops::one_hot::<i64>(s, &row.indices("indices", 3)?, 4)?),
        "norm_over" => shapes::norm_over(s, row)?,
        "ignoring" => shapes::ignoring(s, row)?,

        "along_axes" => {
            let axes: Vec<usize> = row.get("axes");
            row.near("sum", &ops::sum(s, &x(), &axes)?);
            row.near("mean", &ops::mean(s, &x(), &axes)?);
            row.equals("amax", &ops::amax(s, &x(), &axes)?);
            row.equals("amin", &ops::amin(s, &x(), &axes)?);
        }
        // These include rank 0, for which CANN's ArgMin would use a workspace that it never got.
        "arg" => {
            row.equals("argmax", &ops::argmax(s, &row.tensor::<i64>("x"), axis())?);
            row.equals("argmin", &ops::argmin(s, &row.tensor::<i64>("x"), axis())?);
        }
        "topk" => {
            let order = if row.get("largest") { Order::Descending } else { Order::Ascending };
            let (values, indices) = ops::topk(s, &x(), row.get("k"), axis(), order)?;
            row.equals("values", &values);
            row.equals("indices", &indices);
        }
        "sort" => super::ordering::sort(s, row)?,
        "by_mask" => super::ordering::by_mask(s, row)?,
        "summaries" => super::summaries::replay(s, row)?,
        "cumsum" => row.near("y", &ops::cumsum(s, &x(), axis())?),

        "index_select" => row.equals("out", &ops::index_select(s, &x(), axis(), &indices()?)?),
        "gather" => row.equals("out", &ops::gather(s, &x(), axis(), &indices()?)?),
        "index_add" => {
            let mut x = x();
            ops::index_add_in_place(s, &mut x, axis(), &indices()?, &row.floats("source"))?;
            row.equals("out", &x);
        }
        "index_copy" => {
            let mut x = x();
            ops::index_copy_in_place(s, &mut x, axis(), &indices()?, &row.floats("source"))?;
            row.equals("out", &x);
        }

        "matmul" => {
            row.near("y", &ops::matmul(s, &row.floats("a"), &row.floats("b"))?);
            row.near("y", &ops::matmul_f32(s, &row.cast::<f16>("a")?, &row.cast::<f16>("b")?)?);
        }
        "linear" => {
            let bias = row.optional::<f32>("bias");
            let bias = bias.as_ref().map(AsView::view);
            row.near("y", &ops::linear(s, &x(), &row.floats("weight"), bias)?);
        }
        "conv1d" | "conv2d" | "conv_transpose2d" => super::convolution::replay(s, row)?,
        "fused_layer" | "rope_pair" | "quantized_linear" => super::serving::replay(s, row)?,
        "rope" => {
            let [cos, sin] = &["cos", "sin"].map(|name| row.floats(name));
            row.near("halves", &ops::rope(s, &x(), cos, sin, RopePairs::Halves)?);
            row.near("interleaved", &ops::rope(s, &x(), cos, sin, RopePairs::Interleaved)?);
        }
        "softmax" => {
            row.near("y", &ops::softmax(s, &x(), axis())?);
            row.near("log", &ops::log_softmax(s, &x(), axis())?);
        }
        "norm" => {
            let [weight, bias] = &["weight", "bias"].map(|name| row.floats(name));
            row.near("layer", &ops::layer_norm(s, &x(), weight, bias, row.get("eps"))?);
            row.near("rms", &ops::rms_norm(s, &x(), weight, row.get("eps"))?);
        }
        "attention" => attention(s, row)?,
        "paged_attention" => paged_attention(s, row)?,
        "cross_entropy" => cross_entropy(s, row)?,
        "pool" => super::images::pool(s, row)?,
        "resize" => super::images::resize(s, row)?,
        "channel_norm" => super::images::channel_norm(s, row)?,
        "cdist" => cdist(s, row)?,
        "adamax" => adamax(s, row)?,
        "adamw" => adamw(s, row)?,

        "erf" if lacks_erf(s) => {}
        op => match FUNCTIONS.iter().find(|(name, _)| *name == op) {
            Some((_, function)) => row.near("y", &function(s, &x())?),
            None => panic!("nothing replays the vectors of `{op}`"),
        },
    }
    Ok(())
}

fn arithmetic(s: &Stream, row: &Row) -> Result<()> {
    match row.text("dtype") {
        "float32" => float_arithmetic::<f32>(s, row),
        "float16" => float_arithmetic::<f16>(s, row),
        "bfloat16" => float_arithmetic::<bf16>(s, row),
        "int64" => numeric_arithmetic::<i64>(s, row),
        other => panic!("nothing replays arithmetic in {other}"),
    }
}

fn float_arithmetic<T: Real>(s: &Stream, row: &Row) -> Result<()> {
    if row.text("op") == "pair" {
        row.equals_as_f32("div", &ops::div(s, &row.cast::<T>("a")?, &row.cast::<T>("b")?)?);
    }
    numeric_arithmetic::<T>(s, row)
}

fn numeric_arithmetic<T: Numeric>(s: &Stream, row: &Row) -> Result<()> {
    if row.text("op") == "pair" {
        let a = &row.cast::<T>("a")?;
        let b = &row.cast::<T>("b")?;
        row.equals_as_f32("add", &ops::add(s, a, b)?);
        row.equals_as_f32("sub", &ops::sub(s, a, b)?);
        row.equals_as_f32("mul", &ops::mul(s, a, b)?);
        row.equals_as_f32("maximum", &ops::maximum(s, a, b)?);
        row.equals_as_f32("minimum", &ops::minimum(s, a, b)?);
        row.equals_as_f32("relu_backward", &ops::relu_backward(s, a, b)?);
    } else {
        let x = &row.cast::<T>("x")?;
        let [factor, min, max]: [f64; 3] = row.get("scalars");
        row.equals_as_f32("muls", &ops::muls(s, x, factor)?);
        row.equals_as_f32("clamp", &ops::clamp(s, x, min, max)?);
        row.equals_as_f32("neg", &ops::neg(s, x)?);
        row.equals_as_f32("abs", &ops::abs(s, x)?);
        row.equals_as_f32("relu", &ops::relu(s, x)?);
    }
    Ok(())
}

fn attention(s: &Stream, row: &Row) -> Result<()> {
    let [q, k, v] = &["q", "k", "v"].map(|name| row.floats(name));
    let mask = row.optional::<bool>("mask");
    let bias = row.optional::<f32>("bias");
    let mut options = AttentionOptions::new();
    if let Some(bias) = &bias {
        options = options.additive_mask(bias);
    }
    if let Some(mask) = &mask {
        options = options.mask(mask);
    }
    if let Some(scale) = row.get("scale") {
        options = options.scale(scale);
    }
    if row.get("causal") {
        options = options.causal();
    }
    row.near("y", &ops::attention(s, q, k, v, &options)?);
    row.near("y", &ops::flash_attention(s, q, k, v, &options)?.output);
    Ok(())
}

/// A prompt, and then its last token as a decoding step.
fn paged_attention(s: &Stream, row: &Row) -> Result<()> {
    let [q, k, v] = &["q", "k", "v"].map(|name| row.floats(name));
    let &[tokens, groups, head_size] = k.shape() else { panic!("k has three axes") };
    let sliding_window = row.get("window");
    let shape =
        aclnn::CacheShape { layers: 1, groups, head_size, pages: 2, page_size: 16, sliding_window };
    let mut cache = aclnn::PagedCache::new(s, k.dtype(), shape)?;
    let mut sequence = cache.sequence();
    let mut parts = Vec::new();
    for (start, count) in [(0, tokens - 1), (tokens - 1, 1)] {
        match count {
            1 => _ = cache.begin_decode(s, [&mut sequence], 1)?,
            _ => cache.begin_prefill(s, [(&mut sequence, count)])?,
        }
        let [q, k, v] = [q, k, v].map(|x| x.narrow(0, start, count));
        ops::paged_write(s, &mut cache, 0, &k?, &v?)?;
        parts.push(ops::paged_attention(s, &cache, 0, &q?, None)?);
    }
    row.near("y", &ops::cat(s, &parts, 0)?);
    Ok(())
}

fn cross_entropy(s: &Stream, row: &Row) -> Result<()> {
    let [logits, grad] = &["logits", "grad"].map(|name| row.floats(name));
    let targets = &row.indices("targets", *logits.shape().last().unwrap())?;
    let reduction = match row.text("reduction") {
        "none" => Reduction::None,
        "mean" => Reduction::Mean,
        _ => Reduction::Sum,
    };
    row.near("loss", &ops::cross_entropy(s, logits, targets, reduction)?);
    row.near("dlogits", &ops::cross_entropy_backward(s, grad, logits, targets, reduction)?);
    Ok(())
}

fn cdist(s: &Stream, row: &Row) -> Result<()> {
    let [x1, x2, grad] = &["x1", "x2", "grad"].map(|name| row.floats(name));
    let p = row.text("p").parse().unwrap();
    let y = ops::cdist(s, x1, x2, p)?;
    row.near("y", &y);
    if lacks_cdist_backward(s) {
        return Ok(());
    }
    row.near("dx1", &ops::cdist_backward(s, grad, x1, x2, &y, p)?);

    // `x2` has no batch axes, and PyTorch sums its gradient over those of `x1`.
    let batch = &x1.shape()[..x1.shape().len() - 2];
    let grad = grad.transpose(batch.len(), batch.len() + 1)?;
    let y = y.transpose(batch.len(), batch.len() + 1)?;
    row.near_sum("dx2", &ops::cdist_backward(s, &grad, x2, x1, &y, p)?, batch);
    Ok(())
}

/// The numbers are views of one tensor, which CANN alone would refuse.
fn adamw(s: &Stream, row: &Row) -> Result<()> {
    let [mut var, mut m, mut v, grad, numbers] =
        ["var", "m", "v", "grad", "numbers"].map(|name| row.floats(name));
    let [beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon] = numbers.chunks(0)?;
    let params = AdamwTensors { beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon };
    ops::apply_adamw(s, &mut var, &mut m, &mut v, &grad, &params)?;
    row.near("new_var", &var);
    row.near("new_m", &m);
    row.near("new_v", &v);
    Ok(())
}

fn adamax(s: &Stream, row: &Row) -> Result<()> {
    let [mut var, mut m, mut v, grad] = ["var", "m", "v", "grad"].map(|name| row.floats(name));
    let [beta1_power, lr, beta1, beta2, epsilon] =
        ["beta1_power", "lr", "beta1", "beta2", "epsilon"].map(|name| row.get(name));
    let params = AdamaxParams { beta1_power, lr, beta1, beta2, epsilon };
    ops::apply_adamax(s, &mut var, &mut m, &mut v, &grad, &params)?;
    row.near("new_var", &var);
    row.near("new_m", &m);
    row.near("new_v", &v);
    Ok(())
}
