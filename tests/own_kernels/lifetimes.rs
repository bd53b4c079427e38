//! A module is unloaded once, and only after all that uses it.

use aclnn::ErrorKind;
use aclnn::host::Live;
use aclnn::kernel::{CompileOptions, compile};

use crate::common::vector;
use crate::*;

#[test]
fn dropping_the_last_handle_waits_for_the_launches_of_every_stream() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = vector(&rig.stream, &[1.0f32]);
    let streams = [rig.stream.clone(), rig.device.stream().unwrap()];
    let results = streams.each_ref().map(|stream| {
        let mut y = stream.empty(&[1]).unwrap();
        scale_into(stream, &scale, &x, 2.0, &mut y).unwrap();
        y
    });
    assert_eq!(rig.host.live().modules, 1);
    drop(scale);
    assert_eq!(rig.host.live().modules, 0);
    assert_eq!(results.map(|y| rig.stream.item(&y).unwrap()), [2.0; 2]);
    rig.assert_no_finding();
}

#[test]
fn a_plan_and_a_graph_each_keep_the_module() {
    for plan_goes_first in [true, false] {
        let rig = Rig::new();
        let scale = rig.scale();
        let x = vector(&rig.stream, &[1.0f32]);
        let mut y = rig.stream.empty(&[1]).unwrap();
        let (plan, ()) = rig.stream.plan(|s| scale_into(s, &scale, &x, 2.0, &mut y)).unwrap();
        let (graph, ()) = rig.stream.capture(|s| scale_into(s, &scale, &x, 3.0, &mut y)).unwrap();
        drop(scale);
        if plan_goes_first {
            drop(plan);
            graph.replay(&rig.stream).unwrap();
            assert_eq!(rig.host.live().modules, 1);
            drop(graph);
        } else {
            drop(graph);
            plan.run(&rig.stream).unwrap();
            assert_eq!(rig.host.live().modules, 1);
            drop(plan);
        }
        assert_eq!(rig.host.live().modules, 0);
        assert_eq!(rig.stream.item(&y).unwrap(), if plan_goes_first { 3.0 } else { 2.0 });
        rig.assert_no_finding();
    }
}

#[test]
fn a_closure_may_load_or_drop_a_module_since_that_is_no_tensor() {
    for is_loaded_inside in [true, false] {
        let rig = &Rig::new();
        let outside = (!is_loaded_inside).then(|| rig.scale());
        let x = vector(&rig.stream, &[1.0f32]);
        let body = move |s: &Stream| {
            let mut y = s.empty(&[1])?;
            scale_into(s, &outside.unwrap_or_else(|| rig.scale()), &x, 2.0, &mut y)?;
            aclnn::ops::adds_in_place(s, &mut y, 1.0).map(|()| y)
        };
        let (graph, y) = rig.stream.capture(body).unwrap();
        graph.replay(&rig.stream).unwrap();
        assert_eq!(rig.stream.item(&y).unwrap(), 3.0);
        rig.assert_no_finding();
    }
}

#[test]
fn code_that_may_still_run_is_leaked() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = vector(&rig.stream, &[1.0f32]);
    scale_into(&rig.stream, &scale, &x, 2.0, &mut rig.stream.empty(&[1]).unwrap()).unwrap();
    // Both tries to wait fail. Each asks for the context and synchronises, and then reads the message.
    rig.host.fail_next("aclrtSynchronizeStream", 507_000);
    rig.host.fail_call(5, 507_000);
    drop(scale);
    assert_eq!((rig.host.live().modules, rig.calls("aclrtBinaryUnLoad")), (1, 0));
    rig.assert_no_finding();
}

#[test]
fn whichever_call_fails_there_is_an_error_or_the_result_and_no_leak() {
    const INTERNAL_ERROR: i32 = 507_000;
    define_scale("swept<float>");
    let workload = |device: &Device| {
        let stream = device.stream()?;
        let binary = compile(device, "", &CompileOptions::new().instance("swept<float>"))?;
        // SAFETY: the host runtime takes any bytes.
        let scale = unsafe { Module::load(device, &binary)? }.function("swept<float>")?;
        let x = stream.upload(&[1.0f32], &[1])?;
        let mut y = stream.empty(&[1])?;
        let mut z = stream.empty(&[1])?;
        scale_into(&stream, &scale, &x, 2.0, &mut y)?;
        let (graph, ()) = stream.capture(|s| scale_into(s, &scale, &y, 3.0, &mut z))?;
        drop(scale);
        graph.replay(&stream)?;
        stream.item(&z)
    };
    let total = |host: &HostDevice| host.calls().values().sum::<u64>();
    let mut errors = 0;
    for failing in 1.. {
        let host = HostDevice::new(Schedule::Checked);
        let device = Device::from_host(&host).unwrap();
        let before = total(&host);
        host.fail_call(failing, INTERNAL_ERROR);
        match workload(&device) {
            Ok(value) => assert_eq!(value, 6.0, "call {failing}"),
            Err(error) => {
                assert_ne!(error.kind(), ErrorKind::InvalidArgument, "call {failing}: {error}");
                errors += 1;
            }
        }
        let was_reached = total(&host) - before >= failing;
        host.fail_call(0, 0);
        drop(device);
        assert_eq!((host.live(), host.findings()), (Live::default(), vec![]), "call {failing}");
        if !was_reached {
            break;
        }
    }
    assert!(errors >= 20, "only {errors} calls failed");
}
