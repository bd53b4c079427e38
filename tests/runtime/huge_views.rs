//! Views of a tensor with more than 2^32 elements, which some of CANN's kernels cannot count.

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Result, Stream, Tensor, ops};

use crate::calls;
use crate::common::*;

const ROW: usize = 1 << 31;

/// A tensor of shape `[3, 2, ROW / 2]` on the eager schedule, which touches only the memory that is
/// used. Its elements `[i, j, 0]` and `[i, j, 1]` count from 0 to 11.
fn huge() -> Result<(HostDevice, Stream, Tensor<u8>)> {
    let host = HostDevice::with_memory(Schedule::Eager, 4 * ROW);
    let stream = Device::from_host(&host)?.stream()?;
    let mut x = stream.empty::<u8>(&[3, 2, ROW / 2])?;
    for line in 0..6 {
        let mut start = x.view_mut().select(0, line / 2)?.select(0, line % 2)?.narrow(0, 0, 2)?;
        stream.upload_into(&[2 * line as u8, 2 * line as u8 + 1], &mut start)?;
    }
    Ok((host, stream, x))
}

#[test]
fn a_small_view_is_read_wherever_it_lies() -> Result<()> {
    let (_host, s, x) = huge()?;
    for (index, expected) in [[0, 2, 1, 3], [4, 6, 5, 7], [8, 10, 9, 11]].iter().enumerate() {
        let view = x.select(0, index)?.narrow(1, 0, 2)?.transpose(0, 1)?;
        assert_eq!(s.download(&ops::cast::<i32>(&s, &view)?)?, expected);
    }
    Ok(())
}

#[test]
fn a_plain_slice_may_span_it_all() -> Result<()> {
    let (host, s, x) = huge()?;
    let dense = ops::contiguous(&s, &x.narrow(2, 0, 2)?)?;
    assert_eq!(s.download(&dense)?, Vec::from_iter(0..12));
    assert_eq!(calls(&host, "aclnnInplaceCopy"), 1);
    Ok(())
}

#[test]
fn any_other_view_that_spans_it_all_is_copied_in_pieces_and_else_refused() -> Result<()> {
    let (_host, s, mut x) = huge()?;
    let view = x.narrow(2, 0, 2)?.transpose(0, 2)?;
    let expected = [0, 4, 8, 2, 6, 10, 1, 5, 9, 3, 7, 11];
    assert_eq!(s.download(&view)?, expected);
    let twice = ops::cat(&s, &[&view, &view], 0)?;
    assert_eq!(s.download(&twice)?, expected.repeat(2));
    assert_refused(ops::cast::<i32>(&s, &view), &["aclnnCast", "[2, 2, 3]", "ops::contiguous"]);

    let counting = s.upload(&Vec::from_iter(0..12), view.shape())?;
    ops::copy_into(&s, &counting, &mut x.view_mut().narrow(2, 0, 2)?.transpose(0, 2)?)?;
    assert_eq!(s.download(&x.narrow(2, 0, 2)?)?, [0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11]);
    Ok(())
}
