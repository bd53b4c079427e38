//! The traps of the fused operators, which only `aclnn::ops` avoids.

use aclnn::host::FindingKind;
use aclnn::{Device, Result, catalogue};

use crate::own_device;

fn findings(device: &Device) -> Vec<FindingKind> {
    device.as_host().unwrap().findings().iter().map(|finding| finding.kind).collect()
}

#[test]
fn swi_glu_writes_past_a_short_output() -> Result<()> {
    let device = own_device();
    let s = &device.stream()?;
    let x = s.zeros::<f32>(&[2, 8])?;
    // SAFETY: the host runtime reports the write instead of making it.
    unsafe { catalogue::swi_glu(s, &x, -1, &mut s.empty::<f32>(&[2, 2])?)? };
    assert!(s.synchronize().is_err());
    assert_eq!(findings(&device), [FindingKind::OutOfBounds]);
    Ok(())
}

#[test]
fn add_rms_norm_does_not_compare_the_ranks_of_gamma_and_x() -> Result<()> {
    let device = own_device();
    let s = &device.stream()?;
    let (x, gamma) = (s.zeros::<f32>(&[4])?, s.zeros::<f32>(&[1, 4])?);
    let [mut y, mut rstd, mut sum] = [4, 1, 4].map(|len| s.empty::<f32>(&[len]).unwrap());
    // SAFETY: the host runtime refuses what CANN would hang on.
    let outcome =
        unsafe { catalogue::add_rms_norm(s, &x, &x, &gamma, 0.1, &mut y, &mut rstd, &mut sum) };
    assert!(outcome.is_err());
    assert_eq!(findings(&device), [FindingKind::OutOfBounds]);
    Ok(())
}
