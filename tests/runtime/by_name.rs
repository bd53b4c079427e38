//! The vendor's kernels that are launched by operator type, and the compositions that stand in for them.

use aclnn::declare::{In, InOut, KernelByName, Out};
use aclnn::host::{HostDevice, InstalledKernels, Live, Release, Schedule};
use aclnn::ops::{self, AdamaxElement, AddsElement};
use aclnn::train::Adamax;
use aclnn::{
    AdamaxParams, AdamaxTensors, Device, ErrorKind, Result, Scalar, Stream, Tensor, bf16, f16,
};

use crate::common::*;
use crate::{calls, launches, on_checked};

const BY_NAME: &str = "NnopbaseRunWithWorkspace";

/// Runs `test` on a checked device, which must end with no finding and nothing alive.
fn on_device<T>(
    release: Release,
    kernels: InstalledKernels,
    test: impl FnOnce(&HostDevice, &Stream) -> Result<T>,
) -> T {
    let host = HostDevice::with_release(Schedule::Checked, release);
    host.set_installed_kernels(kernels);
    let result = test(&host, &Device::from_host(&host).unwrap().stream().unwrap()).unwrap();
    assert_eq!((host.findings(), host.live()), (vec![], Live::default()));
    result
}

fn tensors_of(numbers: &Tensor<f32>) -> Result<AdamaxTensors<'_>> {
    Ok(AdamaxTensors {
        beta1_power: numbers.select(0, 0)?,
        lr: numbers.select(0, 1)?,
        beta1: numbers.select(0, 2)?,
        beta2: numbers.select(0, 3)?,
        epsilon: numbers.select(0, 4)?,
    })
}

fn count(host: &HostDevice, call: impl FnOnce() -> Result<()>) -> Result<u64> {
    let before = launches(host);
    call()?;
    Ok(launches(host) - before)
}

/// With the numbers on the host, and on the device.
fn adamax_launches<T: AdamaxElement>(host: &HostDevice, s: &Stream) -> Result<[u64; 2]> {
    let [var, m, v, grad] = &mut [(); 4].map(|()| s.zeros::<T>(&[3, 5]).unwrap());
    let numbers = vector(s, &[0.9, 0.1, 0.9, 0.999, 1e-8]);
    Ok([
        count(host, || ops::apply_adamax(s, var, m, v, grad, &AdamaxParams::default()))?,
        count(host, || ops::apply_adamax_tensor(s, var, m, v, grad, &tensors_of(&numbers)?))?,
    ])
}

fn adds_launches<T: AddsElement>(
    host: &HostDevice,
    s: &Stream,
    value: impl Into<Scalar>,
) -> Result<u64> {
    let mut x = s.zeros::<T>(&[5000])?;
    count(host, || ops::adds_in_place(s, &mut x, value))
}

/// AdaMax in f32 and f16, the optimiser, and then the sums.
type Counts = ([u64; 2], [u64; 2], u64, [u64; 6]);

fn launch_counts(host: &HostDevice, s: &Stream) -> Result<Counts> {
    ops::kernel_routes(s.device());
    let (mut weights, grad) = (s.zeros::<f32>(&[7])?, s.zeros::<f32>(&[7])?);
    let mut adamax = Adamax::new(s, &weights, AdamaxParams::default())?;
    Ok((
        adamax_launches::<f32>(host, s)?,
        adamax_launches::<f16>(host, s)?,
        count(host, || adamax.step(s, &mut weights, &grad))?,
        [
            adds_launches::<i32>(host, s, 0.5)?,
            adds_launches::<i64>(host, s, 0.5)?,
            adds_launches::<i16>(host, s, 0.5)?,
            adds_launches::<i16>(host, s, 7)?,
            adds_launches::<f16>(host, s, 1e-5)?,
            adds_launches::<bf16>(host, s, 1e-5)?,
        ],
    ))
}

/// The devices that must compose, and a word of the reason that each gives.
const WITHOUT_THE_KERNELS: [(Release, InstalledKernels, &str); 4] = [
    (Release::V9_0_0, InstalledKernels::Working, "needs CANN 9.1.0"),
    (Release::V9_1_0, InstalledKernels::NoOperatorTypes, "no installed package"),
    (Release::V9_1_0, InstalledKernels::NoBinaries, "561003"),
    (Release::V9_1_0, InstalledKernels::Wrong, " gave "),
];

#[test]
fn each_call_takes_the_launches_that_the_manual_gives() {
    let by_name = on_device(Release::V9_1_0, InstalledKernels::Working, launch_counts);
    assert_eq!(by_name, ([1, 1], [8, 8], 2, [1; 6]));
    for (release, kernels, _) in WITHOUT_THE_KERNELS {
        let composed = on_device(release, kernels, launch_counts);
        assert_eq!(composed, ([9, 14], [16, 21], 15, [2, 2, 2, 3, 2, 2]), "{release} {kernels:?}");
    }
}

/// How a closure is run several times.
#[derive(Clone, Copy, Debug)]
enum Way {
    Loop,
    Plan,
    Graph,
}

fn three_times(s: &Stream, way: Way, mut body: impl FnMut(&Stream) -> Result<()>) -> Result<()> {
    match way {
        Way::Loop => (0..3).try_for_each(|_| body(s)),
        Way::Plan => s.plan(body).and_then(|(plan, ())| (0..3).try_for_each(|_| plan.run(s))),
        Way::Graph => s.capture(body).and_then(|(it, ())| (0..3).try_for_each(|_| it.replay(s))),
    }
}

fn sums<T: AddsElement>(s: &Stream, way: Way, x: &[T], value: f64) -> Result<String> {
    let mut x = vector(s, x);
    three_times(s, way, |s| {
        let once = ops::adds(s, &x, value)?;
        ops::adds_into(s, &once, value, &mut x)?;
        ops::adds_in_place(s, &mut x, value)
    })?;
    Ok(format!("{:?}", s.download(&x)?))
}

fn steps<T: AdamaxElement + Real>(s: &Stream, way: Way) -> Result<String> {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut random = |last| {
        let values: Vec<f32> = (0..1000).map(|_| rng.f32() - 0.5).chain([last]).collect();
        vector(s, &narrowed::<T>(&values))
    };
    // The last element has zero state and no gradient, and epsilon is 0.
    let [var, m, v, grad] = &mut [1.5, 0.0, 0.0, 0.0].map(&mut random);
    let params = AdamaxParams { epsilon: 0.0, lr: 0.1, ..AdamaxParams::default() };
    let mut adamax = Adamax::new(s, var, params)?;
    let mut numbers = vector(s, &[0.9, 0.1, 0.9, 0.999, 0.0]);
    three_times(s, way, |s| {
        ops::apply_adamax_tensor(s, var, m, v, grad, &tensors_of(&numbers)?)?;
        ops::adds_in_place(s, &mut numbers.view_mut().narrow(0, 0, 2)?, -0.01)?;
        adamax.step(s, var, grad)
    })?;
    for step in 4..7 {
        ops::apply_adamax(s, var, m, v, &random(0.0), &params.at_step(step))?;
    }
    let values = widened(&[s.download(var)?, s.download(m)?, s.download(v)?].concat());
    assert_eq!(values[1000], 1.5);
    Ok(format!("{values:?}"))
}

/// Each kernel is first needed inside the closure.
fn all_values(s: &Stream, way: Way) -> Result<Vec<String>> {
    let shorts: Vec<i16> = (i16::MIN..=i16::MAX).step_by(15).collect();
    let halves = [0.0, -1e-5, 2e-4, 1.0, 65504.0, f32::INFINITY, f32::NAN];
    Ok(vec![
        sums(s, way, &[3, -3, 0, (1 << 24) + 1, i32::MIN, i32::MAX], -1.5)?,
        sums(s, way, &[3, -3, 1 << 40, i64::MIN, i64::MAX], 1000.5)?,
        sums(s, way, &shorts, 70_000.5)?,
        sums(s, way, &shorts, -32_768.0)?,
        sums(s, way, &narrowed::<f16>(&halves), 1e-5)?,
        sums(s, way, &narrowed::<bf16>(&halves), 1e-5)?,
        steps::<f32>(s, way)?,
        steps::<f16>(s, way)?,
    ])
}

/// On a device AdaMax's division may differ in its last bit. The host has one division.
#[test]
fn both_routes_give_the_same_values_in_a_loop_a_plan_and_a_graph() {
    let want =
        on_device(Release::V9_0_0, InstalledKernels::Working, |_, s| all_values(s, Way::Loop));
    for way in [Way::Loop, Way::Plan, Way::Graph] {
        on_device(Release::V9_1_0, InstalledKernels::Working, |host, s| {
            assert!(all_values(s, way)? == want, "{way:?}");
            assert!(ops::kernel_routes(s.device()).iter().all(|route| route.by_name.is_ok()));
            assert_eq!(calls(host, "aclnnInplaceAddcdiv") + calls(host, "aclnnAdds"), 0);
            Ok(())
        });
        for (release, kernels, _) in WITHOUT_THE_KERNELS {
            let got = on_device(release, kernels, |_, s| all_values(s, way));
            assert!(got == want, "{way:?} {release} {kernels:?}");
        }
    }
}

#[test]
fn each_kernel_is_probed_once_and_a_device_tells_why_it_composes() {
    for (release, kernels, reason) in WITHOUT_THE_KERNELS {
        on_device(release, kernels, |host, s| {
            for route in ops::kernel_routes(s.device()) {
                let why = route.by_name.unwrap_err().to_string();
                assert!(why.contains(reason) && why.contains(route.operator_type), "{why}");
            }
            assert!(!ops::adamax_is_fused(s.device()));
            let asked = calls(host, "NnopbaseGetExecutor");
            launch_counts(host, s)?;
            assert_eq!(calls(host, "NnopbaseGetExecutor"), asked);
            Ok(())
        });
    }
}

#[test]
fn a_kernel_that_faults_in_its_probe_harms_no_stream_of_the_program() {
    on_checked(|host, s| {
        let x = vector(s, &[3, -3]);
        host.fault_kernel(1, 507_035);
        assert_eq!(s.download(&ops::adds(s, &x, -0.5)?)?, [2, -3]);
        assert_eq!((calls(host, BY_NAME), calls(host, "aclnnAdds")), (1, 1));
        Ok(())
    });
}

#[test]
fn a_probe_that_finds_no_memory_is_made_again() {
    on_checked(|host, s| {
        assert!(host.fail_next("aclrtCreateStreamWithConfig", 207_001));
        assert!(!ops::adamax_is_fused(s.device()));
        assert!(ops::adamax_is_fused(s.device()));
        Ok(())
    });
}

#[test]
fn any_failure_before_phase_2_composes_and_one_in_it_is_an_error() {
    for (function, status) in [
        ("NnopbaseGetExecutor", 1),
        ("NnopbaseAddInput", 161_002),
        ("NnopbaseAddParamName", 161_002),
        ("NnopbaseRunForWorkspace", 561_108),
        ("NnopbaseRunForWorkspace", 361_001),
        ("NnopbaseRunForWorkspace", 161_002),
    ] {
        on_checked(|host, s| {
            let mut x = vector(s, &[3, -3]);
            ops::kernel_routes(s.device());
            // A profiler's recording must not make the release of the executor unsound.
            host.record_operator_information(true);
            assert!(host.fail_next(function, status));
            (0..2).try_for_each(|_| ops::adds_in_place(s, &mut x, -0.5))?;
            assert_eq!((s.download(&x)?, calls(host, "aclnnAdds")), (vec![1, -3], 2), "{function}");
            Ok(())
        });
    }
    on_checked(|host, s| {
        let mut x = vector(s, &[3, -3]);
        ops::kernel_routes(s.device());
        assert!(host.fail_next(BY_NAME, 361_001));
        assert_fails(ops::adds_in_place(s, &mut x, -0.5), ErrorKind::Other, &["Adds", "361001"]);
        assert_fails(s.download(&x), ErrorKind::Poisoned, &["361001"]);
        Ok(())
    });
}

#[test]
fn plans_are_sound_while_a_profiler_has_the_cache_off() {
    on_checked(|host, s| {
        host.record_operator_information(true);
        assert_eq!(sums(s, Way::Plan, &[0, 10], 1.5)?, "[9, 19]");
        assert_eq!((calls(host, "aclnnAdds"), host.cached_tilings()), (0, 0));
        Ok(())
    });
}

#[test]
fn strided_unaligned_and_empty_operands_are_composed() {
    on_checked(|host, s| {
        ops::kernel_routes(s.device());
        let probes = calls(host, BY_NAME);
        let mut x = s.upload(&[1, 2, 3, 4], &[2, 2])?;
        assert_eq!(s.download(&ops::adds(s, &x.transpose(0, 1)?, 1.5)?)?, [2, 4, 3, 5]);
        ops::adds_into(s, &vector(s, &[7, 8]), 1.5, &mut x.view_mut().select(1, 0)?)?;
        assert_eq!(s.download(&x)?, [8, 2, 9, 4]);
        assert!(ops::adds(s, &vector::<i32>(s, &[]), 1.5)?.is_empty());

        // The first step moves a weight by the learning rate.
        let params = AdamaxParams { lr: 0.25, beta1: 0.5, ..Default::default() }.at_step(1);
        let step_at = |start: usize, stride: usize| {
            let [var, m, v] = &mut [(); 3].map(|()| s.zeros::<f32>(&[12]).unwrap());
            let [mut part, mut m, mut v] =
                [&mut *var, m, v].map(|x| x.view_mut().as_strided(&[2], &[stride], start).unwrap());
            ops::apply_adamax(s, &mut part, &mut m, &mut v, &vector(s, &[4.0, -4.0]), &params)?;
            let mut want = [0.0; 12];
            (want[start], want[start + stride]) = (-0.25, 0.25);
            assert_eq!(s.download(var)?, want);
            Result::Ok(calls(host, BY_NAME) - probes)
        };
        assert_eq!([step_at(1, 1)?, step_at(0, 2)?, step_at(8, 1)?], [0, 0, 1]);
        Ok(())
    });
}

#[test]
fn changing_floats_and_learning_rates_take_no_room_in_the_cache_of_tilings() {
    on_checked(|host, s| {
        let [var, m, v, grad] = &mut [(); 4].map(|()| s.zeros::<f32>(&[]).unwrap());
        let mut half = s.zeros::<f16>(&[3])?;
        let numbers = vector(s, &[0.9, 0.1, 0.9, 0.999, 1e-8]);
        ops::kernel_routes(s.device());
        let probes = host.cached_tilings();
        for step in 1..50 {
            ops::adds_in_place(s, grad, step as f32 / 7.0)?;
            ops::adds_in_place(s, &mut half, step as f32 / 7.0)?;
            // These two would share an entry if the tensors kept their rank of 0.
            ops::apply_adamax(s, var, m, v, grad, &AdamaxParams::default().at_step(step))?;
            ops::apply_adamax_tensor(s, var, m, v, grad, &tensors_of(&numbers)?)?;
        }
        assert_eq!(host.cached_tilings(), probes + 2);
        Ok(())
    });
}

static ADDS: KernelByName<(In, f32, Out)> = KernelByName::new("Adds").overwrites();

#[test]
fn a_declared_kernel_is_ordered_across_streams_and_marks_the_inputs_that_it_writes() {
    type S = Scalar;
    type Parameters = (InOut, InOut, InOut, S, S, S, S, S, In, bool, Out);
    static ADAMAX: KernelByName<Parameters> = KernelByName::new("ApplyAdaMax").overwrites();
    on_checked(|_, s| {
        let other = s.device().stream()?;
        let [var, m, v, grad] = &mut [1.0, 0.0, 0.0, 4.0].map(|x| vector(s, &[f16::of(x)]));
        let [half, quarter, zero] = [0.5, 0.25, 0.0].map(f16::of);
        let weights = &var.view_mut();
        let arguments =
            (weights, &mut *m, &mut *v, half, quarter, half, half, zero, &*grad, false, weights);
        // SAFETY: the parameters are the definition's, and the shapes are equal.
        unsafe { ADAMAX.launch(&other, arguments)? };
        let read = |x: &Tensor<f16>| s.download(x).map(|values| values[0].to_f32());
        assert_eq!([read(m)?, read(v)?, read(var)?], [2.0, 4.0, 0.75]);
        Ok(())
    });
}

#[test]
fn a_declared_kernel_names_the_cause_of_each_refusal_and_leaves_no_executor() {
    static ABSENT: KernelByName<(In, Out)> = KernelByName::new("NoSuchType");
    on_checked(|host, s| {
        let (x, mut y) = (s.zeros::<i32>(&[2, 3])?, s.zeros::<i32>(&[3, 2])?);
        let mut bytes = s.zeros::<u8>(&[2, 3])?;
        // SAFETY: each call is refused before it is queued.
        unsafe {
            let strided = ADDS.launch(s, (&x.transpose(0, 1)?, 1.0, &mut y));
            assert_refused(strided, &["Adds", "[3, 2]", "contiguous"]);
            let strided = ADDS.launch(s, (&x, 1.0, &mut y.view_mut().transpose(0, 1)?));
            assert_refused(strided, &["Adds", "[2, 3]", "contiguous"]);
            let missing = ABSENT.launch(s, (&x, &mut y));
            assert_fails(missing, ErrorKind::MissingOperator, &["NoSuchType"]);
            for _ in 0..2 {
                let no_binary = ADDS.launch(s, (&x, 1.0, &mut bytes));
                assert_fails(no_binary, ErrorKind::MissingOperator, &["Adds", "these dtypes"]);
                assert_fails(ADDS.launch(s, (&x, 1.0, &mut y)), ErrorKind::Other, &["561002"]);
            }
        }
        assert_eq!((calls(host, "aclDestroyAclOpExecutor"), calls(host, BY_NAME)), (4, 0));
        assert_eq!(s.download(&y)?, [0; 6]);
        Ok(())
    });
}
