//! An operator of several launches acts as one, when it fails and when a graph replays beside it.

use std::collections::BTreeMap;

use aclnn::ErrorKind::Poisoned;
use aclnn::host::{HostDevice, InstalledKernels, Release, Schedule};
use aclnn::{
    AdamaxParams, AttentionOptions, Device, DeviceGenerator, Indices, Order, Reduction, Result,
    RopePairs, Stream, Tensor, bf16, ops,
};

use crate::common::*;
use crate::during_steps;

const INTERNAL_ERROR: i32 = 507_000;
const SIDE: usize = 4;
/// What an output holds before a call.
const EARLIER: f32 = 77.0;

type Counts = BTreeMap<&'static str, u64>;

struct Inputs {
    x: Tensor<f32>,
    halves: Tensor<bf16>,
    indices: Indices,
}

impl Inputs {
    fn new(s: &Stream) -> Result<Self> {
        let values: Vec<f32> = (0..16u8).map(|n| f32::from(n * 7 % 16) - 5.0).collect();
        let x = s.upload(&values, &[SIDE, SIDE])?;
        let indices = s.upload_indices(&[2, 0, 3, 1], &[SIDE], SIDE)?;
        Ok(Self { halves: ops::cast(s, &x)?, x, indices })
    }
}

/// Each writes all of a square tensor.
type Call = fn(&Stream, &Inputs, &mut Tensor<f32>) -> Result<()>;

const CALLS: [(&str, Call); 15] = [
    ("softshrink", |s, it, out| ops::softshrink_into(s, &it.x, 1.0, out)),
    ("its backward", |s, it, out| ops::softshrink_backward_into(s, &it.x, &it.x, 1.0, out)),
    ("relu_backward", |s, it, out| ops::relu_backward_into(s, &it.x, &it.x, out)),
    ("cdist", |s, it, out| ops::cdist_into(s, &it.x, &it.x, 3.0, out)),
    ("matmul_f32", |s, it, out| ops::matmul_f32_into(s, &it.halves, &it.halves, out)),
    ("topk", |s, it, out| {
        let mut indices = s.empty(out.shape())?;
        ops::topk_into(s, &it.x, SIDE, 1, Order::Ascending, out, &mut indices)
    }),
    ("rms_norm", |s, it, out| {
        ops::rms_norm_into(s, &it.x, &it.x.select(0, 0)?, 0.1, &mut out.view_mut().transpose(0, 1)?)
    }),
    ("rope", |s, it, out| {
        let table = it.x.narrow(1, 0, SIDE / 2)?;
        ops::rope_into(s, &it.x, &table, &table, RopePairs::Halves, out)
    }),
    ("attention", |s, it, out| {
        let (x, options) = (it.x.unsqueeze(0)?, AttentionOptions::new().causal());
        ops::attention_into(s, &x, &x, &x, &options, &mut out.view_mut().unsqueeze(0)?)
    }),
    ("cat", |s, it, out| {
        let repeated = it.x.narrow(0, 0, 1)?.broadcast_to(&[2, SIDE])?;
        ops::cat_into(s, &[repeated, it.x.narrow(0, 0, 2)?], 0, out)
    }),
    ("linear", |s, it, out| {
        let mut uneven = out.view_mut().reshape(&[2, 2, SIDE])?.transpose(0, 1)?;
        ops::linear_into(s, &it.x.reshape(&[2, 2, SIDE])?, &it.x, None, &mut uneven)
    }),
    ("cross_entropy_backward", |s, it, out| {
        let grad = it.x.select(0, 0)?;
        ops::cross_entropy_backward_into(s, &grad, &it.x, &it.indices, Reduction::None, out)
    }),
    ("cross_entropy_ignoring_backward", |s, it, out| {
        let grad = it.x.select(0, 0)?;
        let each = Reduction::None;
        ops::cross_entropy_ignoring_backward_into(s, &grad, &it.x, &it.indices, 3, each, out)
    }),
    ("one_hot", |s, it, out| ops::one_hot_into(s, &it.indices, SIDE, out)),
    ("an upload", |s, _, out| s.upload_into(&[1.0; 16], &mut out.view_mut().transpose(0, 1)?)),
];

/// The functions that queued work between two counts of a device's calls.
fn queued_between(before: &Counts, after: &Counts) -> Vec<&'static str> {
    let queues_work = |name: &str| {
        name == "aclrtMemcpyAsync" || name.starts_with("aclnn") && !name.ends_with("WorkspaceSize")
    };
    let was_called = |name: &str| before.get(name) != after.get(name);
    after.keys().copied().filter(|name| queues_work(name) && was_called(name)).collect()
}

/// The oldest release composes the most.
fn oldest_host(schedule: Schedule) -> HostDevice {
    HostDevice::with_release(schedule, Release::V9_0_0)
}

#[test]
fn a_launch_that_cannot_be_queued_leaves_neither_an_earlier_answer_nor_half_of_one() -> Result<()> {
    let host = oldest_host(Schedule::Checked);
    let s = &Device::from_host(&host)?.stream()?;
    let inputs = Inputs::new(s)?;
    for (name, call) in CALLS {
        let mut out = s.empty(&[SIDE, SIDE])?;
        let before = host.calls();
        call(s, &inputs, &mut out)?;
        let functions = queued_between(&before, &host.calls());
        assert!(functions.len() > 1 || name == "cat", "{name} is not composed");
        for function in functions {
            ops::fill(s, &mut out, EARLIER)?;
            assert!(host.fail_next(function, INTERNAL_ERROR));
            assert!(call(s, &inputs, &mut out).is_err(), "{name}: {function}");
            assert_fails(s.download(&out), Poisoned, &[function]);
        }
    }
    assert_eq!(host.findings(), []);
    Ok(())
}

#[test]
fn whichever_call_fails_the_output_is_right_or_as_it_was_or_unreadable() -> Result<()> {
    let host = oldest_host(Schedule::Checked);
    let s = &Device::from_host(&host)?.stream()?;
    let inputs = Inputs::new(s)?;
    let calls_so_far = || host.calls().values().sum::<u64>();
    for (name, call) in CALLS {
        let mut out = s.empty(&[SIDE, SIDE])?;
        call(s, &inputs, &mut out)?;
        let right = s.download(&out)?;
        for failing_call in 1.. {
            ops::fill(s, &mut out, EARLIER)?;
            let before = calls_so_far();
            host.fail_call(failing_call, INTERNAL_ERROR);
            let outcome = call(s, &inputs, &mut out);
            host.fail_call(0, 0);
            if calls_so_far() - before < failing_call {
                break;
            }
            match (outcome, s.download(&out)) {
                (Ok(()), got) => assert_eq!(got?, right, "{name}, call {failing_call}"),
                (Err(_), Ok(got)) => assert_eq!(got, [EARLIER; 16], "{name}, call {failing_call}"),
                (Err(_), got) => assert_fails(got, Poisoned, &[]),
            }
        }
    }
    Ok(())
}

#[test]
fn a_step_or_a_draw_that_fails_halfway_leaves_no_state_readable() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    host.set_installed_kernels(InstalledKernels::NoOperatorTypes);
    let s = &Device::from_host(&host)?.stream()?;
    let [mut var, mut m, mut v, grad] = [(); 4].map(|()| vector(s, &[1f32]));
    assert!(host.fail_next("aclnnMaximumGetWorkspaceSize", INTERNAL_ERROR));
    assert!(
        ops::apply_adamax(s, &mut var, &mut m, &mut v, &grad, &AdamaxParams::default()).is_err()
    );
    for state in [var, m, v] {
        assert_fails(s.download(&state), Poisoned, &["aclnnMaximum"]);
    }

    let mut generator = DeviceGenerator::new(s, 1)?;
    assert!(host.fail_next("aclnnDropoutDoMaskGetWorkspaceSize", INTERNAL_ERROR));
    assert!(ops::dropout(s, &grad, 0.5, &mut generator).is_err());
    assert_fails(generator.state(s), Poisoned, &["aclnnDropoutDoMask"]);
    Ok(())
}

#[test]
fn every_launch_of_a_call_reads_the_same_replay() -> Result<()> {
    let stream = Device::from_host(&oldest_host(Schedule::Eager))?.stream()?;
    let s = &stream.device().stream()?;
    let mut inputs = Inputs::new(s)?;
    let Inputs { x, halves, .. } = &mut inputs;
    let (negate, ()) = stream.capture(|s| {
        ops::muls_in_place(s, x, -1.0)?;
        ops::muls_in_place(s, halves, -1.0)
    })?;
    for (name, call) in CALLS {
        let result = || {
            let mut out = s.empty(&[SIDE, SIDE])?;
            call(s, &inputs, &mut out).and_then(|()| s.download(&out))
        };
        let one = result()?;
        negate.replay(&stream)?;
        let other = result()?;
        let observe = || result().map(|got| assert!(got == one || got == other, "{name}: {got:?}"));
        during_steps(|| negate.replay(&stream), 50, observe)?;
    }
    Ok(())
}
