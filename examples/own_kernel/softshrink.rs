//! A safe Softshrink on top of the Ascend C kernel beside this file, and that kernel's twin.

use aclnn::host::{Parameter, View, ViewMut, define_twin};
use aclnn::kernel::{CompileOptions, Function, Module, compile};
use aclnn::{DType, Device, Error, Result, Stream, Tensor};

const SOURCE: &str = include_str!("softshrink.asc");
const NAME: &str = "softshrink_f32";
/// `TILE` in the source. More blocks than tiles would only idle.
const TILE: usize = 2048;
const MOST_BLOCKS: usize = 32;

/// The kernel, compiled and loaded for one device.
pub struct Softshrink(Function);

impl Softshrink {
    pub fn new(device: &Device) -> Result<Self> {
        define_the_twin()?;
        let binary = compile(device, SOURCE, &CompileOptions::new())?;
        // SAFETY: the compiler has just made it for this device.
        let module = unsafe { Module::load(device, &binary)? };
        Ok(Self(module.function(NAME)?))
    }

    pub fn apply(&self, stream: &Stream, x: &Tensor<f32>, lambda: f32) -> Result<Tensor<f32>> {
        if !(lambda.is_finite() && lambda >= 0.0) {
            let problem = format!("lambda is {lambda}, but must be finite and not negative");
            return Err(Error::invalid_argument(NAME, problem));
        }
        let mut y = stream.empty::<f32>(x.shape())?;
        let count: usize = x.shape().iter().product();
        let blocks = count.div_ceil(TILE).clamp(1, MOST_BLOCKS);
        let launch = stream.kernel(&self.0).read(x).overwrite(&mut y);
        // SAFETY: these are the kernel's parameters. It reads `count` floats of `x`, and writes as many
        // of `y`.
        unsafe { launch.value(count as i64).value(lambda).launch(blocks)? };
        Ok(y)
    }
}

/// Only the host runtime uses it. Like the kernel, it trusts `count`, so that a wrong one is a fault.
fn define_the_twin() -> Result<()> {
    use Parameter::{Pointer, Value};
    define_twin(NAME, &[Pointer, Pointer, Value(DType::I64), Value(DType::F32)], |call, _blocks| {
        let x: View<f32> = call.get(0)?;
        let y: ViewMut<f32> = call.get(1)?;
        let count: usize = call.get(2)?;
        let lambda: f32 = call.get(3)?;
        for index in 0..count {
            let value = x.get(&[index])?;
            y.set(&[index], value - value.clamp(-lambda, lambda))?;
        }
        Ok(())
    })
}
