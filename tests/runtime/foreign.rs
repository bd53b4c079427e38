//! Foreign work on our streams, and our tensors over foreign memory.

use std::ffi::c_void;
use std::sync::Arc;

use aclnn::{DType, DynTensor, ErrorKind, Stream, Tensor, ops};
use aclnn_host::c;

use crate::common::*;
use crate::on_checked;

/// Someone else's kernel: a copy of `x`'s bytes.
fn foreign_copy<T: aclnn::Element>(
    stream: &Stream,
    x: &Tensor<u8>,
    out: &mut Tensor<T>,
) -> aclnn::Result<()> {
    let mut work = stream.foreign_work();
    let (from, to) = (work.read(x), work.write(out));
    // SAFETY: the tests give tensors of equal size.
    let status = unsafe {
        work.enqueue(|raw| c::aclrtMemcpyAsync(to.cast(), x.len(), from.cast(), x.len(), 3, raw))?
    };
    assert_eq!(status, 0);
    Ok(())
}

#[test]
fn foreign_work_is_ordered_on_both_sides_and_any_non_zero_byte_is_true() {
    on_checked(|_, stream| {
        let other = stream.device().stream()?;
        let (mut x, mut flags) = (vector(stream, &[0u8, 1, 2, 255]), stream.empty::<bool>(&[4])?);
        foreign_copy(&other, &x, &mut flags)?;
        stream.upload_into(&[0; 4], &mut x)?;
        let got = stream.download(&flags)?;
        assert_eq!(bytemuck::cast_slice::<bool, u8>(&got), [0, 1, 1, 1]);
        Ok(())
    });
}

#[test]
fn foreign_work_may_call_the_binding_and_is_still_waited_for() {
    on_checked(|_, stream| {
        let mut x = vector(stream, &[0u8; 2]);
        let mut second = x.view_mut().narrow(0, 1, 1)?;
        let mut work = stream.foreign_work();
        let to = work.write(&mut second);
        let fill = |raw| {
            stream.synchronize()?;
            // SAFETY: one byte is written, on the stream given.
            aclnn::Result::Ok(unsafe { c::aclrtMemsetAsync(to.cast(), 1, 9, 1, raw) })
        };
        // SAFETY: as above.
        assert_eq!(unsafe { work.enqueue(fill)?? }, 0);
        assert_eq!(stream.device().stream()?.download(&x)?, [0, 9]);
        Ok(())
    });
}

#[test]
fn foreign_work_is_recorded_by_a_capture_and_refused_by_a_plan() {
    on_checked(|_, stream| {
        let (x, mut y) = (vector(stream, &[5u8]), stream.zeros::<u8>(&[1])?);
        assert_fails(
            stream.plan(|s| foreign_copy(s, &x, &mut y)),
            ErrorKind::Capture,
            &["foreign_work"],
        );
        let (graph, ()) = stream.capture(|s| foreign_copy(s, &x, &mut y))?;
        assert_eq!(stream.download(&y)?, [0]);
        graph.replay(stream)?;
        assert_eq!(stream.download(&y)?, [5]);
        on_checked(|_, other| {
            assert_refused(foreign_copy(other, &x, &mut y), &["an operand is on"]);
            Ok(())
        });
        Ok(())
    });
}

/// Someone else's allocation. The checked schedule reports it if it is freed too early.
struct Allocation(usize);

impl Drop for Allocation {
    fn drop(&mut self) {
        // SAFETY: it came from `aclrtMalloc`.
        assert_eq!(unsafe { c::aclrtFree(self.0 as *mut c_void) }, 0);
    }
}

#[test]
fn a_foreign_tensors_owner_lives_until_its_last_user_and_its_work_are_gone() {
    on_checked(|_, stream| {
        let mut address = std::ptr::null_mut();
        // SAFETY: the address is valid to write, and then has 64 bytes.
        unsafe {
            assert_eq!(c::aclrtMalloc(&mut address, 64, 0), 0);
            assert_eq!(c::aclrtMemset(address, 64, 0, 64), 0);
        }
        let owner = Arc::new(Allocation(address as usize));
        let watch = Arc::downgrade(&owner);
        // SAFETY: the memory is initialised and unshared, and the second call is refused.
        let mut x = unsafe {
            assert_refused(
                Tensor::from_foreign(stream.device(), address.cast::<f32>().add(1), &[1], ()),
                &["multiple of 32"],
            );
            Tensor::from_foreign(stream.device(), address.cast::<f32>(), &[4, 4], owner)?
        };
        ops::adds_in_place(stream, &mut x, 1.0)?;
        let (plan, y) = stream.plan(|s| ops::adds(s, &x, 1.0))?;
        drop(x);
        plan.run(stream)?;
        assert_eq!(watch.strong_count(), 1);
        drop(plan);
        assert_eq!((watch.strong_count(), stream.download(&y)?), (0, vec![2.0; 16]));
        Ok(())
    });
}

#[test]
fn a_view_of_a_dyn_tensor_gives_the_address_of_its_first_element() {
    on_checked(|_, stream| {
        let x = DynTensor::from(vector(stream, &Vec::from_iter(0..34i16))).narrow(0, 32, 2)?;
        let mut y = DynTensor::empty(stream, DType::I16, &[2])?;
        let (mut out, mut work) = (y.try_view_mut()?, stream.foreign_work());
        let (from, to) = (work.read(&x), work.write(&mut out));
        // SAFETY: both have four bytes.
        let status = unsafe {
            work.enqueue(|raw| c::aclrtMemcpyAsync(to.cast(), 4, from.cast(), 4, 3, raw))?
        };
        assert_eq!((status, stream.download::<i16>(&y)?), (0, vec![32, 33]));
        Ok(())
    });
}
