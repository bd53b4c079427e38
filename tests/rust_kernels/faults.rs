//! Kernels that fail, are made to fail, or are given operands that overlap.

use aclnn::declare::{In, Operator, Out};
use aclnn::host::define_kernel;
use aclnn::host::{Aliasing, Call, FindingKind, HostDevice, KernelResult, Schedule, View, ViewMut};
use aclnn::{Device, ErrorKind, Result};

use crate::streams;

fn negate(call: &Call) -> KernelResult {
    let x: View<f32> = call.get(0)?;
    let out: ViewMut<f32> = call.get(1)?;
    Ok(out.fill_with(|index| Ok(-x.get(index)?))?)
}

#[test]
fn an_error_or_a_panic_is_a_fault_at_the_next_synchronise() -> Result<()> {
    struct PanicsAgain;
    impl Drop for PanicsAgain {
        fn drop(&mut self) {
            panic!("again");
        }
    }
    static FAIL: Operator<(i64, Out)> = Operator::new("aclnnTestFail");
    define_kernel("aclnnTestFail", Aliasing::Disjoint, |call| match call.get::<i64>(0)? {
        0 => Err("no good".into()),
        1 => panic!("a literal"),
        2 => std::panic::panic_any(PanicsAgain),
        3 => Ok(call.get::<ViewMut<f32>>(1)?.set(&[9], 0.0)?),
        way @ 4 => panic!("way {way}"),
        _ => Ok(call.get::<ViewMut<f32>>(1)?.set(&[0], 5.0)?),
    })?;
    let messages = [
        "the kernel of aclnnTestFail failed: no good",
        "the kernel of aclnnTestFail panicked: a literal",
        "panicked: no message",
        "argument 1: index [9] is outside the shape [1]",
        "panicked: way 4",
    ];
    for first in streams() {
        let launch = |way: usize| {
            let stream = first.device().stream()?;
            let mut out = stream.empty::<f32>(&[1])?;
            // SAFETY: the kernel takes these parameters, and checks its index.
            unsafe { FAIL.launch(&stream, (way as i64, &mut out)).unwrap() };
            stream.download(&out)
        };
        for (way, message) in messages.iter().enumerate() {
            let error = launch(way).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Fault);
            assert!(error.to_string().contains(message), "{error}");
        }
        assert_eq!(launch(messages.len())?, [5.0], "the device still works");
    }
    Ok(())
}

#[test]
fn a_kernel_that_uses_its_own_device_gets_an_error_instead_of_hanging() -> Result<()> {
    static NESTED: Operator<(Out,)> = Operator::new("aclnnTestNested");
    for stream in streams() {
        let device = stream.device().clone();
        let inner = device.stream()?;
        define_kernel("aclnnTestNested", Aliasing::Disjoint, move |_| {
            // This succeeds only if it reuses the C stream of a dropped one, but it never hangs.
            let _ = device.stream();
            assert!(device.memory().is_err());
            inner.upload(&[1.0f32], &[1])?;
            Ok(())
        })?;
        let mut out = stream.empty::<f32>(&[1])?;
        // SAFETY: the kernel takes this parameter, and touches no memory.
        unsafe { NESTED.launch(&stream, (&mut out,))? };
        let error = stream.synchronize().unwrap_err();
        assert!(error.to_string().contains("a kernel cannot use a device"), "{error}");
    }
    Ok(())
}

#[test]
fn an_injected_fault_hits_it_like_a_built_in_kernel() -> Result<()> {
    static NEGATE: Operator<(In, Out)> = Operator::new("aclnnTestInjected");
    define_kernel("aclnnTestInjected", Aliasing::InPlace, negate)?;
    let host = HostDevice::new(Schedule::Checked);
    let stream = Device::from_host(&host)?.stream()?;
    let x = stream.upload(&[1.0f32], &[1])?;
    let mut out = stream.empty::<f32>(&[1])?;
    host.fault_kernel(1, 507035);
    // SAFETY: the kernel takes these parameters, and checks each index.
    unsafe { NEGATE.launch(&stream, (&x, &mut out))? };
    assert_eq!(stream.download(&out).unwrap_err().status(), Some(507035));
    Ok(())
}

#[test]
fn writing_the_view_that_is_read_is_a_race_unless_the_kernel_allows_it() -> Result<()> {
    static ALLOWS: Operator<(Out, Out)> = Operator::new("aclnnTestAllows");
    static IN_PLACE: Operator<(In, Out)> = Operator::new("aclnnTestAllows");
    static FORBIDS: Operator<(In, Out)> = Operator::new("aclnnTestForbids");
    define_kernel("aclnnTestAllows", Aliasing::InPlace, negate)?;
    define_kernel("aclnnTestForbids", Aliasing::Disjoint, negate)?;
    let host = HostDevice::new(Schedule::Checked);
    let stream = Device::from_host(&host)?.stream()?;
    let races = || host.findings().iter().filter(|found| found.kind == FindingKind::Race).count();
    let mut x = stream.upload(&[1.0f32, -2.0], &[2])?;
    let view = x.view_mut();

    // SAFETY: the kernel takes these parameters, and its views make any overlap harmless.
    unsafe { IN_PLACE.launch(&stream, (&view, &view))? };
    assert_eq!(stream.download(&view)?, [-1.0, 2.0]);
    assert_eq!(races(), 0);
    // SAFETY: as above.
    unsafe { FORBIDS.launch(&stream, (&view, &view))? };
    assert_eq!(races(), 1);
    // SAFETY: as above.
    unsafe { ALLOWS.launch(&stream, (&view, &view))? };
    assert_eq!(races(), 2, "two outputs never overlap");
    Ok(())
}
