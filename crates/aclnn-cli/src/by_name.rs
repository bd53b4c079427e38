//! The vendor's kernels that are launched by operator type, beside the compositions that stand in.

use std::fmt;

use aclnn::{AdamaxParams, DType, Device, Result, Stream, ops};
use aclnn_cases::Case;
use serde::{Deserialize, Serialize};

use crate::output::table;

/// The route of one kernel in one element type.
#[derive(Clone, Deserialize, Serialize)]
pub struct Route {
    operator_type: String,
    dtype: String,
    by_name: bool,
    /// Why it is composed.
    reason: Option<String>,
}

/// Probes each kernel.
pub fn routes(device: &Device) -> Vec<Route> {
    let route = |it: ops::KernelRoute| Route {
        operator_type: it.operator_type.into(),
        dtype: it.dtype.to_string(),
        by_name: it.by_name.is_ok(),
        reason: it.by_name.err().map(|error| error.to_string()),
    };
    ops::kernel_routes(device).into_iter().map(route).collect()
}

pub fn write_routes(f: &mut fmt::Formatter<'_>, routes: &[Route]) -> fmt::Result {
    let row = |it: &Route| {
        let route = match &it.reason {
            None => "by name".into(),
            Some(reason) => format!("composed: {}", reason.replace('\n', " ")),
        };
        [it.operator_type.clone(), it.dtype.clone(), route]
    };
    table(f, ["kernel", "type", "route"], routes.iter().map(row))
}

/// Whether some launches of a case take a kernel by name on this device.
pub fn has_two_routes(device: &Device, case: &Case) -> bool {
    let kernel = match case.operator {
        // The cases of views, streams and graphs use `adds` too, but only with whole numbers.
        "adds" if case.name.starts_with("adds") => ("Adds", case.dtype),
        "apply_adamax" | "apply_adamax_tensor" | "train::Adamax" => ("ApplyAdaMax", DType::F32),
        _ => return false,
    };
    let routes = ops::kernel_routes(device);
    routes.iter().any(|it| (it.operator_type, it.dtype) == kernel && it.by_name.is_ok())
}

/// The same for the launch that `bench` times. For floats that is one which `aclnnAdds` serves.
pub fn is_timed_by_name(device: &Device, case: &Case) -> bool {
    let is_float = matches!(case.dtype, DType::F32 | DType::F16 | DType::Bf16);
    !(case.operator == "adds" && is_float) && has_two_routes(device, case)
}

/// What the two routes' divisions may differ by, over the ten steps of [`adamax_difference`].
pub const ADAMAX_TOLERANCE: f64 = 1e-6;

/// The largest relative difference between AdaMax's two routes. It is infinite if a value is not finite.
pub fn adamax_difference(device: &Device) -> Result<f64> {
    let stream = device.stream()?;
    let by_name = ten_steps(&stream)?;
    let composed = ops::composing(device, || ten_steps(&stream))?;
    let difference = |(&a, &b): (&f32, &f32)| match f64::from((a - b) / b).abs() {
        relative if relative.is_nan() => f64::INFINITY,
        relative => relative,
    };
    Ok(by_name.iter().zip(&composed).map(difference).fold(0.0, f64::max))
}

/// `var`, `m` and `v`, none of which comes near 0.
fn ten_steps(stream: &Stream) -> Result<Vec<f32>> {
    /// Odd, and enough for all of a device's cores.
    const LEN: usize = 200_003;
    let wave = |phase: f32| {
        let values: Vec<f32> = (0..LEN).map(|index| 2.0 + (index as f32 + phase).sin()).collect();
        stream.upload(&values, &[LEN])
    };
    let [mut var, mut m, mut v] = [wave(0.25)?, wave(0.5)?, wave(0.75)?];
    for step in 1..=10 {
        let params = AdamaxParams::default().at_step(step);
        ops::apply_adamax(stream, &mut var, &mut m, &mut v, &wave(step as f32)?, &params)?;
    }
    Ok([stream.download(&var)?, stream.download(&m)?, stream.download(&v)?].concat())
}
