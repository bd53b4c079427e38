//! A kernel that fails, and what the host runtime makes of a launch that breaks its contract.

use std::sync::{Mutex, mpsc};

use aclnn::host::Parameter::Pointer;
use aclnn::kernel::{CompileOptions, Launch, compile};
use aclnn::{ErrorKind, Tensor};

use crate::common::{assert_fails, vector};
use crate::*;

#[test]
fn a_twin_that_fails_or_panics_is_a_fault_of_what_it_was_to_write() {
    define_twin("fails", &[Pointer], |_, _| Err("out of luck".into())).unwrap();
    define_twin("panics", &[Pointer], |_, _| panic!("out of luck")).unwrap();
    for (name, verb) in [("fails", "failed"), ("panics", "panicked")] {
        let rig = Rig::new();
        let function = rig.module().function(name).unwrap();
        let other = rig.device.stream().unwrap();
        let x = vector(&other, &[2.0f32]);
        let mut y = vector(&other, &[0.0f32]);
        // SAFETY: that is its parameter.
        unsafe { rig.stream.kernel(&function).write(&mut y).launch(1).unwrap() };
        let message = format!("the twin of {name} {verb}: out of luck");
        assert_fails(other.download(&y), ErrorKind::Fault, &[&message]);

        // SAFETY: as above.
        let again = unsafe { other.kernel(&function).write(&mut y).launch(1) };
        assert_fails(again, ErrorKind::Poisoned, &[&message]);
        scale_into(&other, &rig.scale(), &x, 2.0, &mut y).unwrap();
        assert_eq!(other.item(&y).unwrap(), 4.0);
        drop(function);
        assert_eq!(rig.host.live().modules, 0);
    }
}

#[test]
fn a_launch_that_cann_refuses_leaves_its_output_unreadable() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = vector(&rig.stream, &[1.0f32]);
    let mut y = vector(&rig.stream, &[7.0f32]);
    rig.host.fail_next("aclrtLaunchKernelWithArgsArray", 507_000);
    let outcome = scale_into(&rig.stream, &scale, &x, 2.0, &mut y);
    assert_fails(outcome, ErrorKind::Other, &["507000", "in a launch of scale"]);
    assert_fails(rig.stream.download(&y), ErrorKind::Poisoned, &["507000"]);
    scale_into(&rig.stream, &scale, &x, 2.0, &mut y).unwrap();
    assert_eq!(rig.stream.item(&y).unwrap(), 2.0);
}

#[test]
fn a_broken_contract_is_a_fault_on_the_host() {
    type Add = for<'a> fn(Launch<'a>, &'a Tensor<f32>, &'a mut Tensor<f32>) -> Launch<'a>;
    let mistakes: [(Add, &str); 5] = [
        (|it, x, y| it.read(x).write(y).value(3i64).value(1.0), "index [2] is outside"),
        (|it, x, y| it.read(x).read(&*y).value(2i64).value(1.0), "not an output"),
        (|it, x, _| it.read(x).value(64u64).value(2i64).value(1.0), "1 is a pointer, and got no"),
        (|it, x, y| it.read(x).write(y).read(x).value(1.0), "2 is a value, and got a tensor"),
        // Without a table, the binding cannot count.
        (|it, x, y| it.read(x).write(y).value(2i64), "the launch lacks argument 3"),
    ];
    for (add, words) in mistakes {
        let rig = Rig::presenting(Release::V9_0_0);
        let scale = rig.scale();
        let x = vector(&rig.stream, &[1.0f32; 2]);
        let mut y = vector(&rig.stream, &[1.0f32; 2]);
        // SAFETY: a twin cannot leave its tensors.
        unsafe { add(rig.stream.kernel(&scale), &x, &mut y).launch(1).unwrap() };
        assert_fails(rig.stream.synchronize(), ErrorKind::Fault, &[words]);
    }
}

#[test]
fn a_twin_that_would_wait_for_its_device_gets_errors_instead() {
    for schedule in [Schedule::Eager, Schedule::Checked] {
        let rig = Rig::on(HostDevice::new(schedule));
        let scale = rig.scale();
        let x = vector(&rig.stream, &[1.0f32]);
        scale_into(&rig.stream, &scale, &x, 2.0, &mut rig.stream.empty(&[1]).unwrap()).unwrap();
        let (sender, seen) = mpsc::channel();
        let captured = Mutex::new(Some((rig.stream.clone(), rig.module(), scale, x)));
        define_twin("waits", &[], move |_, _| {
            let (stream, module, scale, x) = captured.lock().unwrap().take().unwrap();
            let failed = [
                stream.synchronize().is_err(),
                stream.download(&x).is_err(),
                compile(stream.device(), "", &CompileOptions::new()).is_err(),
                module.function("scale").is_err(),
                // SAFETY: a twin cannot leave its tensors.
                unsafe {
                    stream.kernel(&scale).read(&x).value(0u64).value(0i64).value(1.0).launch(1)
                }
                .is_err(),
            ];
            // The last handles to two modules are dropped here, and one of them has queued work.
            Ok(sender.send(failed)?)
        })
        .unwrap();
        let waits = rig.module().function("waits").unwrap();
        // SAFETY: it has no parameters.
        unsafe { rig.stream.kernel(&waits).launch(1).unwrap() };
        rig.stream.synchronize().unwrap();
        assert_eq!(seen.try_recv(), Ok([true; 5]));
    }
}
