//! An operator with every kind of parameter, which no real one has, planned as the others are.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use aclnn_kernels as kernels;

use crate::base::c_types::*;
use crate::base::config::Schedule;
use crate::base::error::{ACLNN_INNER, ACLNN_INVALID, ACLNN_NULL};
use crate::base::function::Function;
use crate::exports::c;
use crate::exports::host_device::HostDevice;
use crate::rules::{Argument, Call, Job};
use crate::state::data::work::Action;

/// Calls a C function.
macro_rules! call {
    ($name:ident($($arg:expr),*)) => {
        // SAFETY: every pointer to host memory in these tests is to a live value of the right size.
        unsafe { c::$name($($arg),*) }
    };
}

fn tensor(len: i64) -> *const aclTensor {
    call!(aclCreateTensor(&len, 1, ACL_FLOAT, null(), 0, ACL_FORMAT_ND, &len, 1, null_mut()))
}

fn tensors(lens: &[i64]) -> *const aclTensorList {
    let members: Vec<_> = lens.iter().map(|&len| tensor(len)).collect();
    call!(aclCreateTensorList(members.as_ptr(), members.len() as u64))
}

fn scalars(mut value: f64) -> *const aclScalarList {
    let member = call!(aclCreateScalar((&raw mut value).cast(), ACL_DOUBLE)).cast_const();
    call!(aclCreateScalarList(&member, 1))
}

#[derive(Clone, Copy)]
struct Arguments {
    axes: *const aclIntArray,
    scales: *const aclFloatArray,
    mask: *const aclBoolArray,
    outputs: *const aclTensorList,
    weights: *const aclScalarList,
    bias: Option<*const aclTensor>,
    mode: Option<&'static CStr>,
    keep: bool,
    cube: i8,
    epsilon: f64,
}

impl Arguments {
    fn new() -> Self {
        Self {
            axes: call!(aclCreateIntArray([0, -1].as_ptr(), 2)),
            scales: call!(aclCreateFloatArray([0.5].as_ptr(), 1)),
            mask: call!(aclCreateBoolArray([true, false].as_ptr(), 2)),
            outputs: tensors(&[1, 2, 3, 4, 5, 6, 7, 8, 9]),
            weights: scalars(0.25),
            bias: None,
            mode: Some(c"tanh"),
            keep: true,
            cube: -1,
            epsilon: 1e-300,
        }
    }

    /// The executor and what the rule saw, or the status of the refusal.
    fn plan(self) -> Result<(*mut aclOpExecutor, String), i32> {
        let Self { axes, scales, mask, outputs, weights, bias, mode, keep, cube, epsilon } = self;
        let arguments = &[
            axes.raw(),
            scales.raw(),
            mask.raw(),
            outputs.raw(),
            weights.raw(),
            bias.raw(),
            mode.raw(),
            keep.raw(),
            cube.raw(),
            epsilon.raw(),
        ];
        let mut seen = String::new();
        let call = Call { operator: Function::aclnnCast, missing_in: &[], arguments };
        let planned = call.plan(|objects| {
            let outputs = outputs.resolve(objects)?;
            seen = format!(
                "{:?}",
                (
                    axes.resolve(objects)?,
                    scales.resolve(objects)?,
                    mask.resolve(objects)?,
                    outputs.iter().map(|output| output.shape[0]).sum::<i64>(),
                    weights.resolve(objects)?[0].value.to_f64(),
                    bias.resolve(objects)?.map(|bias| bias.shape[0]),
                    mode.resolve(objects)?,
                    (keep.resolve(objects)?, cube.resolve(objects)?, epsilon.resolve(objects)?),
                )
            );
            // The tensors have no memory, so the bounds check stops the kernel before it runs.
            let views = outputs.iter().map(|output| output.any_view()).collect::<Result<_, _>>()?;
            Ok(Job::new(Action::Kernel(kernels::cast()), views, 0, 0))
        });
        planned.map(|planned| (planned.executor, seen)).map_err(|error| error.status)
    }

    fn is_cached(self) -> bool {
        let (executor, _) = self.plan().unwrap();
        call!(aclSetAclOpExecutorRepeatable(executor)) == ACLNN_INNER
    }
}

fn device(schedule: Schedule) -> HostDevice {
    let host = HostDevice::new(schedule);
    assert_eq!(call!(aclrtSetDevice(host.ordinal())), 0);
    host
}

#[test]
fn a_rule_sees_every_kind_of_argument() {
    let _host = device(Schedule::Eager);
    let (_, seen) = Arguments { bias: Some(tensor(7)), ..Arguments::new() }.plan().unwrap();
    let want =
        r#"([0, -1], [0.5], [true, false], 45, 0.25, Some(7), Some("tanh"), (true, -1, 1e-300))"#;
    assert_eq!(seen, want);
}

#[test]
fn only_an_optional_argument_may_be_null_and_each_must_be_of_its_kind() {
    let _host = device(Schedule::Eager);
    let good = Arguments::new();
    let with_a_null_member = call!(aclCreateTensorList(&null(), 1));
    for (arguments, status) in [
        (Arguments { bias: None, mode: None, ..good }, None),
        (Arguments { axes: null(), ..good }, Some(ACLNN_NULL)),
        (Arguments { weights: null(), ..good }, Some(ACLNN_NULL)),
        (Arguments { outputs: with_a_null_member, ..good }, Some(ACLNN_NULL)),
        (Arguments { axes: good.scales.cast(), ..good }, Some(ACLNN_INVALID)),
        (Arguments { weights: good.outputs.cast(), ..good }, Some(ACLNN_INVALID)),
    ] {
        assert_eq!(arguments.plan().err(), status);
    }
}

#[test]
fn the_caches_key_covers_every_argument_by_its_contents() {
    let _host = device(Schedule::Eager);
    let first = Arguments::new();
    assert_eq!(call!(aclnnCast(null_mut(), 0, first.plan().unwrap().0, null_mut())), 0);
    assert!(Arguments::new().is_cached());
    let others = [
        Arguments { axes: call!(aclCreateIntArray([0, 1].as_ptr(), 2)), ..first },
        Arguments { scales: call!(aclCreateFloatArray([0.75].as_ptr(), 1)), ..first },
        Arguments { mask: call!(aclCreateBoolArray([true, true].as_ptr(), 2)), ..first },
        Arguments { outputs: tensors(&[1, 2, 3, 4, 5, 6, 7, 8, 10]), ..first },
        Arguments { weights: scalars(0.5), ..first },
        Arguments { bias: Some(tensor(1)), ..first },
        Arguments { mode: Some(c"none"), ..first },
        Arguments { mode: None, ..first },
        Arguments { keep: false, ..first },
        Arguments { cube: 1, ..first },
        Arguments { epsilon: 2e-300, ..first },
    ];
    assert_eq!(others.map(Arguments::is_cached), [false; 11]);
}

#[test]
fn a_list_may_hold_another_threads_tensors_which_must_outlive_the_executor() {
    let _host = device(Schedule::Checked);
    let member = std::thread::spawn(|| tensor(3).addr()).join().unwrap();
    let member = std::ptr::without_provenance(member);
    let outputs = call!(aclCreateTensorList(&member, 1));
    let (executor, _) = Arguments { outputs, ..Arguments::new() }.plan().unwrap();
    assert_eq!(call!(aclDestroyTensor(member)), 0);
    assert_eq!(call!(aclnnCast(null_mut(), 0, executor, null_mut())), ACLNN_INVALID);
}
