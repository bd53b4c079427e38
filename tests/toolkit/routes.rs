//! What the environment does to the kernels that are launched by operator type.

use aclnn::declare::{In, KernelByName, Out};
use aclnn::{Device, ErrorKind, Result, ops};
use aclnn_testkit::in_own_process;

use crate::common::*;

#[test]
fn one_variable_turns_every_kernel_by_name_off() -> Result<()> {
    if in_own_process(|_, command| _ = command.env("ACLNN_KERNELS_BY_NAME", "0")) {
        let stream = Device::npu(0)?.stream()?;
        for route in ops::kernel_routes(stream.device()) {
            assert_fails(route.by_name, ErrorKind::Other, &["ACLNN_KERNELS_BY_NAME is 0"]);
        }
        let x = vector(&stream, &[3, -3]);
        let (profile, y) = stream.profile(|s| ops::adds(s, &x, -0.5))?;
        assert_eq!(stream.download(&y)?, [2, -3]);
        assert!(profile.to_string().contains("aclnnCast"), "{profile}");
    }
    Ok(())
}

/// A wrong release of an executor is a finding, which would fail the last download.
fn plans_and_refusals_are_sound_with(variable: &str, value: &str) -> Result<()> {
    static ADDS: KernelByName<(In, f32, Out)> = KernelByName::new("Adds");
    let variables = [(variable, value), ("ACLNN_HOST_SCHEDULE", "checked")];
    if in_own_process(|_, command| _ = command.envs(variables)) {
        let stream = Device::npu(0)?.stream()?;
        assert!(ops::kernel_routes(stream.device()).iter().all(|route| route.by_name.is_ok()));
        let mut x = vector(&stream, &[3, -3]);
        let (plan, ()) = stream.plan(|s| ops::adds_in_place(s, &mut x, -0.5))?;
        plan.run(&stream)?;
        drop(plan);
        // SAFETY: there is no binary for two dtypes, so nothing runs.
        let refused = unsafe { ADDS.launch(&stream, (&x, 1.0, &mut vector(&stream, &[0u8; 2]))) };
        assert_fails(refused, ErrorKind::MissingOperator, &["Adds"]);
        assert_eq!(stream.download(&x)?, [2, -3]);
    }
    Ok(())
}

#[test]
fn they_run_with_a_cache_limit_of_zero() -> Result<()> {
    plans_and_refusals_are_sound_with("ACLNN_CACHE_LIMIT", "00")
}

#[test]
fn they_run_with_the_cache_disabled() -> Result<()> {
    plans_and_refusals_are_sound_with("DISABLE_L2_CACHE", "1")
}

#[test]
fn they_run_where_only_the_other_cache_is_disabled() -> Result<()> {
    plans_and_refusals_are_sound_with("DISABLE_L2_CACHE", "yes")
}
