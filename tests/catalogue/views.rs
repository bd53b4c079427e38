//! The views that CANN handles badly, and that only `aclnn::ops` works around.

use aclnn::host::{FindingKind, HostDevice, Release, Schedule};
use aclnn::{Device, ErrorKind, F8E8M0, Result, catalogue};

use crate::common::*;
use crate::own_device;

#[test]
fn e8m0_is_read_only_in_slices_and_a_large_copy_takes_the_ai_cpu() -> Result<()> {
    let device = own_device();
    let s = &device.stream()?;
    let x = s.zeros::<F8E8M0>(&[1000, 401])?;
    let mut large = s.empty::<F8E8M0>(x.shape())?;
    let mut small = s.empty::<F8E8M0>(&[2, 2])?;
    let slice = x.narrow(0, 0, 2)?.narrow(1, 0, 2)?;
    let sparse = x.as_strided(&[2, 2], &[5, 3], 0)?;
    // SAFETY: each pair has one shape.
    unsafe {
        catalogue::inplace_copy(s, &mut small, &slice)?;
        let read = catalogue::inplace_copy(s, &mut small, &sparse);
        assert_fails(read, ErrorKind::Other, &["561103", "cannot read"]);
        let mut corner = large.view_mut().narrow(0, 0, 2)?.narrow(1, 0, 2)?;
        let written = catalogue::inplace_copy(s, &mut corner, &small);
        assert_fails(written, ErrorKind::Other, &["561103", "cannot write"]);
        catalogue::inplace_copy(s, &mut large, &x)?;
    }
    assert_eq!(device.as_host().unwrap().ai_cpu_launches(), 1);
    Ok(())
}

#[test]
fn a_product_of_a_batch_that_is_narrowed_twice_is_a_finding_from_9_2() -> Result<()> {
    for (release, expected) in
        [(Release::V9_1_0, &[][..]), (Release::V9_2_0Beta2, &[FindingKind::OutOfBounds])]
    {
        let host = HostDevice::with_release(Schedule::Checked, release);
        let s = &Device::from_host(&host)?.stream()?;
        let whole = s.zeros::<f32>(&[2, 4, 3])?;
        let a = whole.narrow(1, 0, 3)?.narrow(2, 0, 2)?;
        let b = s.zeros::<f32>(&[2, 1])?;
        let mut out = s.empty::<f32>(&[2, 3, 1])?;
        // SAFETY: the shapes fit, and the host runtime refuses what a device would misread.
        let outcome = unsafe { catalogue::matmul(s, &a, &b, &mut out, 0) };
        let found: Vec<_> = host.findings().iter().map(|finding| finding.kind).collect();
        assert_eq!((outcome.is_ok(), &found[..]), (expected.is_empty(), expected), "{release}");
    }
    Ok(())
}
