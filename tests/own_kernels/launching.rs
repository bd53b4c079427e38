//! From source to results: compiling, arguments, order, plans, graphs and profiles.

use std::sync::mpsc;

use aclnn::host::Parameter::{Pointer, Struct, Value};
use aclnn::kernel::{CompileOptions, compile};
use aclnn::{DynTensor, ErrorKind, bf16, f16, ops};

use crate::common::{assert_fails, vector};
use crate::*;

#[test]
fn a_kernel_runs_on_each_schedule_and_release() {
    let rigs = [
        (Rig::on(HostDevice::new(Schedule::Eager)), true),
        (Rig::presenting(Release::V9_0_0), false),
        (Rig::presenting(Release::V9_1_0), true),
    ];
    for (rig, has_table) in rigs {
        let scale = rig.scale();
        assert_eq!(scale.parameter_sizes(), has_table.then_some(&[8; 4][..]));
        let x = rig.stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2]).unwrap();
        let mut y = vector(&rig.stream, &[9.0f32; 5]);
        let second_row = x.view().select(0, 1).unwrap();
        let mut middle = y.view_mut().narrow(0, 1, 2).unwrap();
        scale_into(&rig.stream, &scale, &second_row, 0.5, &mut middle).unwrap();
        assert_eq!(rig.stream.download(&y).unwrap(), [9.0, 1.5, 2.0, 9.0, 9.0]);
        assert_eq!(rig.calls("aclrtLaunchKernelWithHostArgs"), u64::from(!has_table));
        rig.assert_no_finding();
    }
}

#[test]
fn a_twin_sees_a_tensor_as_a_kernel_does_without_its_shape() {
    let rig = Rig::new();
    let x = rig.stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2]).unwrap();
    let mut y = rig.stream.empty::<f32>(&[4, 1]).unwrap();
    scale_into(&rig.stream, &rig.scale(), &x, 2.0, &mut y).unwrap();
    assert_eq!(rig.stream.download(&y).unwrap(), [2.0, 4.0, 6.0, 8.0]);
}

#[test]
fn tensors_whose_type_is_known_at_run_time_are_arguments_too() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = DynTensor::from(vector(&rig.stream, &[1.0f32, 2.0, 3.0]));
    let mut y = DynTensor::empty(&rig.stream, DType::F32, &[2]).unwrap();
    let last_two = x.view().narrow(0, 1, 2).unwrap();
    let mut out = y.try_view_mut().unwrap();
    let launch = rig.stream.kernel(&scale).read(&last_two).overwrite(&mut out);
    // SAFETY: these are its parameters.
    unsafe { launch.value(2i64).value(2.0f64).launch(1).unwrap() };
    assert_eq!(rig.stream.download(&y.typed::<f32>().unwrap()).unwrap(), [4.0, 6.0]);
}

#[test]
fn every_kind_of_argument_arrives_with_the_number_of_blocks() {
    use DType::*;
    let numbers = [I8, U16, I32, U64, F16, Bf16, F32, Bool].map(Value);
    let (sender, seen) = mpsc::channel();
    define_twin(
        "all",
        &[&numbers[..], &[Struct(3), Pointer, Pointer]].concat(),
        move |call, blocks| {
            let integers: [i64; 3] = [call.get(0)?, call.get(1)?, call.get(2)?];
            let floats: [f32; 3] = [call.get(4)?, call.get(5)?, call.get(6)?];
            let others: (u64, bool, &[u8]) = (call.get(3)?, call.get(7)?, call.get(8)?);
            let pointers: (Option<View<u8>>, View<u8>) = (call.get(9)?, call.get(10)?);
            Ok(sender.send(format!("{integers:?} {floats:?} {others:?} {pointers:?} {blocks}"))?)
        },
    )
    .unwrap();
    let rig = Rig::new();
    let all = rig.module().function("all").unwrap();
    assert_eq!(all.parameter_sizes().unwrap(), [1, 2, 4, 8, 2, 2, 4, 1, 3, 8, 8]);
    let empty = rig.stream.empty::<u8>(&[0]).unwrap();
    let launch = rig.stream.kernel(&all).value(-1i8).value(513u16).value(-3i32).value(u64::MAX);
    let launch = launch.value(f16::from_f32(0.5)).value(bf16::from_f32(-2.0)).value(0.1f32);
    let launch = launch.value(true).bytes(&[7, 8, 9]).value(0u64).read(&empty);
    // SAFETY: these are its parameters.
    unsafe { launch.launch(65_535).unwrap() };
    rig.stream.synchronize().unwrap();
    assert_eq!(
        seen.try_recv().unwrap(),
        "[-1, 513, -3] [0.5, -2.0, 0.1] (18446744073709551615, true, [7, 8, 9]) \
         (None, View(u8, [0], Nd)) 65535"
    );
}

#[test]
fn a_kernel_may_have_no_parameters() {
    let (sender, seen) = mpsc::channel();
    define_twin("nothing", &[], move |_, blocks| Ok(sender.send(blocks)?)).unwrap();
    for rig in [Rig::new(), Rig::presenting(Release::V9_0_0)] {
        let nothing = rig.module().function("nothing").unwrap();
        // SAFETY: it touches no memory.
        unsafe { rig.stream.kernel(&nothing).launch(3).unwrap() };
        rig.stream.synchronize().unwrap();
        assert_eq!(seen.try_recv(), Ok(3));
    }
}

#[test]
fn an_instance_of_a_template_goes_by_its_text_or_its_symbol() {
    const NAME: &str = "mine::scale<float>";
    define_scale(NAME);
    let rig = Rig::new();
    let binary = compile(&rig.device, "", &CompileOptions::new().instance(NAME)).unwrap();
    assert_eq!(rig.calls("aclrtcDestroyProg"), 1);
    let stored = Binary::from_bytes(binary.bytes());
    // SAFETY: the host runtime takes any bytes.
    let [fresh, stored] =
        [&binary, &stored].map(|it| unsafe { Module::load(&rig.device, it).unwrap() });
    assert_fails(stored.function(NAME), ErrorKind::MissingOperator, &[NAME, "instance"]);
    for scale in [fresh.function(NAME), stored.function(binary.symbol(NAME).unwrap())] {
        let mut y = rig.stream.empty(&[1]).unwrap();
        scale_into(&rig.stream, &scale.unwrap(), &vector(&rig.stream, &[2.0]), 3.0, &mut y)
            .unwrap();
        assert_eq!(rig.stream.download(&y).unwrap(), [6.0]);
    }
}

#[test]
fn a_module_loads_from_a_file() {
    define_scale("scale");
    let rig = Rig::new();
    // SAFETY: the host runtime takes any file.
    let scale = unsafe { Module::load_file(&rig.device, "Cargo.toml") }.unwrap().function("scale");
    let mut y = rig.stream.empty(&[1]).unwrap();
    scale_into(&rig.stream, &scale.unwrap(), &vector(&rig.stream, &[2.0]), 4.0, &mut y).unwrap();
    assert_eq!(rig.stream.download(&y).unwrap(), [8.0]);
}

#[test]
fn launches_are_ordered_with_other_streams_by_what_they_read_and_write() {
    let rig = Rig::new();
    let scale = rig.scale();
    let other = rig.device.stream().unwrap();
    let mut x = ops::adds(&other, &vector(&other, &[1.0f32, 2.0]), 1.0).unwrap();
    let mut y = rig.stream.empty(&[2]).unwrap();
    scale_into(&rig.stream, &scale, &x, 10.0, &mut y).unwrap();
    ops::adds_in_place(&other, &mut x, 100.0).unwrap();
    assert_eq!(other.download(&ops::add(&other, &x, &y).unwrap()).unwrap(), [122.0, 133.0]);
    rig.assert_no_finding();
}

#[test]
fn sharing_a_module_orders_no_streams() {
    let rig = Rig::new();
    let scale = rig.scale();
    let streams = [rig.stream.clone(), rig.device.stream().unwrap()];
    let mut tensors = streams.each_ref().map(|it| [vector(it, &[1.0f32]), vector(it, &[0.0])]);
    let waits = rig.calls("aclrtStreamWaitEvent");
    for (stream, [x, y]) in streams.iter().zip(&mut tensors) {
        scale_into(stream, &scale, x, 2.0, y).unwrap();
    }
    assert_eq!((rig.launches(), rig.calls("aclrtStreamWaitEvent")), (2, waits));
}

#[test]
fn plans_and_graphs_repeat_a_launch_and_reuse_its_temporaries() {
    let rig = Rig::new();
    let scale = rig.scale();
    let stream = &rig.stream;
    let mut x = stream.zeros::<f32>(&[1024]).unwrap();
    let doubled = |s: &Stream, x: &aclnn::Tensor<f32>| {
        let mut y = s.empty(x.shape())?;
        scale_into(s, &scale, x, 2.0, &mut y).map(|()| y)
    };
    let eight_doublings = |s: &Stream| (1..8).try_fold(doubled(s, &x)?, |y, _| doubled(s, &y));
    let before = rig.device.pool_stats().in_use;
    let (plan, planned) = stream.plan(eight_doublings).unwrap();
    assert_eq!(rig.device.pool_stats().in_use - before, 2 * 4096);
    assert_eq!(rig.launches(), 0);
    assert_fails(stream.download(&planned), ErrorKind::Capture, &["has not run yet"]);
    let (graph, captured) = stream.capture(eight_doublings).unwrap();
    let (graph_of_plan, ()) = stream.capture(|s| plan.run(s)).unwrap();

    let runs: [(&dyn Fn() -> Result<()>, _, f32); 4] = [
        (&|| plan.run(stream), &planned, 1.0),
        (&|| graph.replay(stream), &captured, 2.0),
        (&|| graph_of_plan.replay(stream), &planned, 3.0),
        (&|| graph.replay(stream), &captured, 4.0),
    ];
    for (run, result, value) in runs {
        stream.upload_into(&[value; 1024], &mut x).unwrap();
        run().unwrap();
        assert_eq!(stream.download(result).unwrap(), [256.0 * value; 1024]);
    }
    rig.assert_no_finding();
}

#[test]
fn a_written_tensor_keeps_its_values_from_run_to_run() {
    define_twin("increment", &[Pointer], |call, _| {
        let x: ViewMut<i32> = call.get(0)?;
        Ok(x.fill_with(|index| Ok(x.get(index)? + 1))?)
    })
    .unwrap();
    let rig = Rig::new();
    let increment = rig.module().function("increment").unwrap();
    let mut x = vector(&rig.stream, &[10, 20]);
    // SAFETY: that is its parameter.
    let mut body = |s: &Stream| unsafe { s.kernel(&increment).write(&mut x).launch(1) };
    let (plan, ()) = rig.stream.plan(&mut body).unwrap();
    let (graph, ()) = rig.stream.capture(&mut body).unwrap();
    plan.run(&rig.stream).unwrap();
    graph.replay(&rig.device.stream().unwrap()).unwrap();
    plan.run(&rig.stream).unwrap();
    assert_eq!(rig.stream.download(&x).unwrap(), [13, 23]);
    rig.assert_no_finding();
}

#[test]
fn a_profile_names_the_kernel_and_its_shapes() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = vector(&rig.stream, &[1.0f32; 6]);
    let mut y = rig.stream.empty(&[2, 3]).unwrap();
    let (profile, ()) = rig.stream.profile(|s| scale_into(s, &scale, &x, 2.0, &mut y)).unwrap();
    let text = profile.to_string();
    assert!(text.contains("kernel") && text.contains("scale [6] -> [2, 3]"), "{text}");
}
