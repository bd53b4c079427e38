//! What the fused steps of a layer cost, and the routes that they take.

use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, Result, RopePairs, bf16, ops};

/// The operators that `work` launches, each with its count.
pub fn launches(host: &HostDevice, work: impl FnOnce() -> Result<()>) -> Vec<(&'static str, u64)> {
    let before = host.calls();
    work().unwrap();
    let is_launch = |name: &str| name.starts_with("aclnn") && !name.ends_with("GetWorkspaceSize");
    let new = |(name, count): (&'static str, u64)| (name, count - before.get(name).unwrap_or(&0));
    host.calls()
        .into_iter()
        .map(new)
        .filter(|&(name, count)| is_launch(name) && count > 0)
        .collect()
}

#[test]
fn each_fused_step_is_one_launch() -> Result<()> {
    let host = HostDevice::with_release(Schedule::Checked, Release::V9_0_0);
    let s = &Device::from_host(&host)?.stream()?;
    let (mut q, mut k) = (s.zeros::<bf16>(&[3, 4, 8])?, s.zeros(&[3, 2, 8])?);
    let (table, weight) = (s.zeros(&[3, 8])?, s.zeros(&[8])?);
    let launched = launches(&host, || {
        ops::rope_pair_in_place(s, &mut q, &mut k, &table, &table, RopePairs::Halves)?;
        ops::add_rms_norm(s, &q, &q, &weight, 1e-5)?;
        ops::swiglu(s, &q).map(drop)
    });
    let expected = [("aclnnAddRmsNorm", 1), ("aclnnApplyRotaryPosEmbV2", 1), ("aclnnSwiGlu", 1)];
    assert_eq!(launched, expected);
    Ok(())
}

#[test]
fn rope_is_composed_once_its_kernel_has_shown_to_be_missing() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    let s = &Device::from_host(&host)?.stream()?;
    assert!(host.fail_next("aclnnApplyRotaryPosEmbV2GetWorkspaceSize", 561_103));
    let (mut q, mut k) = (s.upload(&[1f32, 2.0], &[1, 1, 2])?, s.upload(&[3.0, 4.0], &[1, 1, 2])?);
    let (cos, sin) = (s.zeros(&[1, 2])?, s.full(&[1, 2], 1.0)?);
    ops::rope_pair_in_place(s, &mut q, &mut k, &cos, &sin, RopePairs::Interleaved)?;
    assert_eq!([s.download(&q)?, s.download(&k)?], [[-2.0, 1.0], [-4.0, 3.0]]);
    let composed = ops::support(s.device()).into_iter().filter(|entry| entry.is_composed);
    assert_eq!(Vec::from_iter(composed.map(|entry| entry.name)), ["aclnnApplyRotaryPosEmbV2"]);
    Ok(())
}

#[test]
fn matmul_f32_on_9_0_0_widens_a_large_factor_in_pieces() -> Result<()> {
    const DEPTH: usize = 4096;
    const COLUMNS: usize = 8200;
    // The whole weight would take 128 MiB in f32.
    let host = HostDevice::with_release(Schedule::Eager, Release::V9_0_0);
    let s = &Device::from_host(&host)?.stream()?;
    let firsts: Vec<bf16> = (0..COLUMNS).map(|row| bf16::from_f32((row % 251) as f32)).collect();
    let mut weight = s.empty::<bf16>(&[COLUMNS, DEPTH])?;
    ops::copy_into(s, &s.upload(&firsts, &[COLUMNS, 1])?, &mut weight)?;
    let x = s.full(&[DEPTH], bf16::ONE)?;
    let reserved = || s.device().pool_stats().in_use + s.device().pool_stats().cached;
    let before = reserved();
    let sums = s.download(&ops::matmul_f32(s, &x, &weight.transpose(0, 1)?)?)?;
    assert_eq!(sums, Vec::from_iter((0..COLUMNS).map(|row| (row % 251 * DEPTH) as f32)));
    let scratch = reserved() - before;
    assert!(scratch < COLUMNS * DEPTH * size_of::<f32>(), "{scratch} bytes");
    Ok(())
}
