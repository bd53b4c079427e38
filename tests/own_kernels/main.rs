//! A user's own kernels, through their twins. Twins belong to the process, so a test that needs a
//! special one gives it a name of its own.

#[path = "../common/mod.rs"]
mod common;
mod faults;
mod launching;
mod lifetimes;
mod refusals;

use aclnn::host::{HostDevice, Parameter, Release, Schedule, View, ViewMut, define_twin};
use aclnn::kernel::{Binary, Function, Module};
use aclnn::{AsView, AsViewMut, DType, Device, Result, Stream};

/// A checked device of the test's own.
struct Rig {
    host: HostDevice,
    device: Device,
    stream: Stream,
}

impl Rig {
    fn new() -> Self {
        Self::on(HostDevice::new(Schedule::Checked))
    }

    fn presenting(release: Release) -> Self {
        Self::on(HostDevice::with_release(Schedule::Checked, release))
    }

    fn on(host: HostDevice) -> Self {
        let device = Device::from_host(&host).unwrap();
        Self { stream: device.stream().unwrap(), device, host }
    }

    fn module(&self) -> Module {
        // SAFETY: the host runtime takes any bytes.
        unsafe { Module::load(&self.device, &Binary::from_bytes(*b"code")).unwrap() }
    }

    /// `scale(x, y, int64_t count, double factor)`, in a module of its own.
    fn scale(&self) -> Function {
        define_scale("scale");
        self.module().function("scale").unwrap()
    }

    fn calls(&self, function: &str) -> u64 {
        self.host.calls().get(function).copied().unwrap_or(0)
    }

    fn launches(&self) -> u64 {
        self.calls("aclrtLaunchKernelWithArgsArray") + self.calls("aclrtLaunchKernelWithHostArgs")
    }

    #[track_caller]
    fn assert_no_finding(&self) {
        assert_eq!(self.host.findings(), []);
    }
}

fn define_scale(name: &str) {
    use Parameter::{Pointer, Value};
    define_twin(name, &[Pointer, Pointer, Value(DType::I64), Value(DType::F64)], |call, _| {
        let x: View<f32> = call.get(0)?;
        let y: ViewMut<f32> = call.get(1)?;
        let factor: f32 = call.get(3)?;
        for index in 0..call.get::<usize>(2)? {
            y.set(&[index], factor * x.get(&[index])?)?;
        }
        Ok(())
    })
    .unwrap();
}

fn scale_into(
    stream: &Stream,
    scale: &Function,
    x: &impl AsView<Elem = f32>,
    factor: f64,
    y: &mut impl AsViewMut<Elem = f32>,
) -> Result<()> {
    let count = x.shape().iter().product::<usize>() as i64;
    // SAFETY: these are its parameters, and a twin cannot leave its tensors.
    unsafe { stream.kernel(scale).read(x).overwrite(y).value(count).value(factor).launch(1) }
}
