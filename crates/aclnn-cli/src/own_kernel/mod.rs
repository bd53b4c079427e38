//! `selftest`'s check of a user's own kernel: the example's Softshrink against `ops::softshrink`.

// A link to the example's file.
mod softshrink;

use aclnn::{Device, Result, kernel, ops};

use self::softshrink::Softshrink;
use crate::output;

const LAMBDA: f32 = 0.5;
/// Less than 32 bytes, exactly that, a whole tile, a tile and a tail, and more tiles than blocks.
const LENGTHS: [usize; 6] = [1, 7, 8, 2048, 2049, 70_001];
const EDGES: [f32; 7] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, LAMBDA, -LAMBDA, 0.0, -0.0];

/// How the kernel runs on a device, or why it cannot. Programs need no compiler, so that is no failure.
pub fn route(device: &Device) -> std::result::Result<&'static str, String> {
    kernel::compiler(device).map_err(|error| error.to_string())?;
    if device.as_host().is_some() {
        Ok("its CPU twin ran, so the Ascend C source was not checked")
    } else if output::is_cpu(device) {
        Err("libaclnn_host.so runs neither Ascend C nor a twin".into())
    } else {
        Ok("its Ascend C source went to CANN's compiler")
    }
}

/// Describes the error or the first difference, if there is one.
pub fn problem(device: &Device) -> Option<String> {
    first_difference(device).unwrap_or_else(|error| Some(error.to_string()))
}

fn first_difference(device: &Device) -> Result<Option<String>> {
    let stream = device.stream()?;
    let kernel = Softshrink::new(device)?;
    for length in LENGTHS {
        let values = input(length);
        let x = stream.upload(&values, &[length])?;
        let ours = stream.download(&kernel.apply(&stream, &x, LAMBDA)?)?;
        let stock = stream.download(&ops::softshrink(&stream, &x, LAMBDA)?)?;
        let agrees = |at: usize| ours[at] == stock[at] || (ours[at].is_nan() && stock[at].is_nan());
        if let Some(at) = (0..length).find(|&at| !agrees(at)) {
            return Ok(Some(format!(
                "element {at} of {length} is {}, for which the kernel gives {} and ops::softshrink {}",
                values[at], ours[at], stock[at]
            )));
        }
    }
    Ok(None)
}

/// Values from -3 to 3, whose period is no multiple of a tile, with each edge case among the first.
fn input(length: usize) -> Vec<f32> {
    const PERIOD: usize = 601;
    let mut values: Vec<f32> =
        (0..length).map(|at| ((at * 7 + length) % PERIOD) as f32 / 100.0 - 3.0).collect();
    for (value, edge) in values.iter_mut().skip(1).zip(EDGES) {
        *value = edge;
    }
    values
}
