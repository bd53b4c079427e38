use aclnn::{DType, DynTensor, Element, Result, Stream, bf16, f16, ops};

use crate::common::*;

#[test]
fn every_element_type_survives_a_round_trip_and_a_cast() {
    fn check<T: Element>(stream: &Stream, values: [T; 2], as_f64: [f64; 2]) {
        let x = vector(stream, &values);
        let wide = ops::cast::<f64>(stream, &x).unwrap();
        assert_eq!(stream.download(&wide).unwrap(), as_f64);
        assert_eq!(stream.download(&ops::cast::<T>(stream, &wide).unwrap()).unwrap(), values);
        assert_eq!(stream.download(&ops::contiguous(stream, &x).unwrap()).unwrap(), values);
    }
    let stream = checked_stream();
    macro_rules! integers {
        ($($ty:ty),*) => { $(check::<$ty>(&stream, [0, 100], [0.0, 100.0]);)* };
    }
    integers!(i8, i16, i32, i64, u8, u16, u32, u64);
    check(&stream, [false, true], [0.0, 1.0]);
    check(&stream, [-0.1f64, 1e300], [-0.1, 1e300]);
    check(&stream, [-1.5f32, 3.0], [-1.5, 3.0]);
    check(&stream, [-1.5, 3.0].map(f16::of), [-1.5, 3.0]);
    check(&stream, [-1.5, 3.0].map(bf16::of), [-1.5, 3.0]);
}

#[test]
fn a_copy_larger_than_its_pieces_arrives_whole() -> Result<()> {
    let (stream, data) = (checked_stream(), (0..5_000_003).collect::<Vec<u32>>());
    let x = vector(&stream, &data);
    let mut back = vec![0; data.len()];
    stream.download_into(&x, &mut back)?;
    assert!(back == data && stream.download(&x)? == data);
    Ok(())
}

#[test]
fn rank_zero_and_empty_tensors_move_like_any_other() -> Result<()> {
    let stream = checked_stream();
    assert_eq!(stream.download(&stream.upload(&[7u16], &[])?)?, [7]);
    assert_eq!(stream.download(&stream.upload::<f32>(&[], &[3, 0])?)?.len(), 0);
    let mut buffer = stream.device().pinned::<f32>(0)?;
    stream.download_pinned(&stream.zeros(&[0])?, &mut buffer)?;
    assert_eq!(buffer.as_slice()?.len(), 0);
    Ok(())
}

#[test]
fn a_length_that_differs_is_refused() {
    let stream = checked_stream();
    let mut x = vector(&stream, &[1, 2, 3]);
    assert_refused(stream.upload(&[1, 2, 3], &[2, 2]), &["upload", "3 elements", "[2, 2]"]);
    assert_refused(stream.upload_into(&[1], &mut x), &["1 elements", "[3]"]);
    assert_refused(stream.download_into(&x, &mut [0; 4]), &["download", "4 elements"]);
    assert_refused(
        stream.download_pinned(&x, &mut stream.device().pinned(2).unwrap()),
        &["2 elements"],
    );
    assert_refused(
        ops::copy_into(&stream, &vector(&stream, &[1, 2]), &mut x),
        &["copy_into", "[2]", "[3]"],
    );
    assert_refused(
        ops::cast_into(&stream, &vector(&stream, &[1f32]), &mut x),
        &["cast", "[1]", "[3]"],
    );
}

#[test]
fn reused_memory_reads_as_zeros_or_as_valid_bools() -> Result<()> {
    let stream = checked_stream();
    drop(vector(&stream, &[0xFEu8; 3000]));
    assert_eq!(stream.download(&stream.zeros::<u8>(&[3000])?)?, [0; 3000]);
    drop(vector(&stream, &[0xFEu8; 3000]));
    assert_eq!(stream.device().pinned::<u8>(3000)?.as_slice()?, [0; 3000]);
    let bools = stream.download(&stream.empty::<bool>(&[3000])?)?;
    assert!(bytemuck::cast_slice::<bool, u8>(&bools).iter().all(|&byte| byte <= 1));
    Ok(())
}

#[test]
fn changing_a_pinned_buffer_right_after_its_upload_does_not_reach_the_device() -> Result<()> {
    let stream = checked_stream();
    let (mut buffer, mut x) = (stream.device().pinned::<i32>(4096)?, stream.empty(&[64, 64])?);
    buffer.as_mut_slice()?.fill(1);
    stream.upload_pinned(&buffer, &mut x)?;
    buffer.as_mut_slice()?.fill(2);
    assert_eq!(stream.download(&x)?, [1; 4096]);
    stream.download_pinned(&x.transpose(0, 1)?, &mut buffer)?;
    assert_eq!(buffer.as_slice()?, [1; 4096]);
    Ok(())
}

/// A stream of a device that is surely another than [`checked_stream`]'s.
#[cfg(feature = "host")]
fn stream_elsewhere() -> Result<Stream> {
    use aclnn::host::{HostDevice, Schedule};
    aclnn::Device::from_host(&HostDevice::new(Schedule::Checked))?.stream()
}

#[cfg(feature = "host")]
#[test]
fn a_transfer_takes_any_view_to_another_device_after_the_work_on_it() -> Result<()> {
    let (here, there) = (checked_stream(), stream_elsewhere()?);
    let x = ops::adds(&here, &here.upload(&[0, 1, 2, 3, 4, 5], &[2, 3])?, 10)?;
    assert_refused(ops::adds(&there, &x, 1), &["Stream::transfer"]);

    let copy = there.transfer(&x.transpose(0, 1)?)?;
    assert_eq!((copy.device(), copy.shape()), (there.device(), &[3, 2][..]));
    assert_eq!(there.download(&copy)?, [10, 13, 11, 14, 12, 15]);

    let mut out = here.zeros::<i32>(&[3, 3])?;
    here.transfer_into(&copy, &mut out.view_mut().narrow(1, 1, 2)?)?;
    assert_eq!(here.download(&out)?, [0, 10, 13, 0, 11, 14, 0, 12, 15]);

    assert_eq!(here.download(&here.transfer(&x)?)?, [10, 11, 12, 13, 14, 15]);
    assert_eq!(there.transfer(&here.zeros::<u8>(&[0, 4])?)?.shape(), [0, 4]);
    Ok(())
}

#[cfg(feature = "host")]
#[test]
fn a_transfer_larger_than_its_pieces_arrives_whole() -> Result<()> {
    let (here, there) = (checked_stream(), stream_elsewhere()?);
    let data: Vec<u32> = (0..5_000_003).collect();
    assert!(there.download(&there.transfer(&vector(&here, &data))?)? == data);
    Ok(())
}

#[cfg(feature = "host")]
#[test]
fn a_transfer_refuses_a_wrong_output_a_capture_and_failed_values() -> Result<()> {
    use aclnn::ErrorKind::{Capture, Fault};

    let (here, there) = (checked_stream(), stream_elsewhere()?);
    let x = vector(&there, &[1f32, 2.0]);
    assert_refused(here.transfer_into(&x, &mut here.zeros(&[3])?), &["transfer", "[3]", "[2]"]);
    assert_refused(here.transfer_into(&x, &mut there.zeros(&[2])?), &["out is on"]);
    assert_fails(here.capture(|s| s.transfer(&x)), Capture, &["transfer"]);

    there.device().as_host().unwrap().fault_kernel(1, 507_035);
    assert_fails(here.transfer(&ops::adds(&there, &x, 1.0)?), Fault, &["507035"]);
    here.synchronize()
}

#[test]
fn a_dyn_tensor_moves_as_its_own_type() -> Result<()> {
    let stream = checked_stream();
    let mut x = DynTensor::empty(&stream, DType::I16, &[2, 2])?.transpose(0, 1)?;
    stream.upload_into(&[1i16, 2, 3, 4], &mut x.try_view_mut()?)?;
    assert_eq!(stream.download::<i16>(&x.transpose(0, 1)?)?, [1, 3, 2, 4]);
    assert_eq!(stream.item::<i16>(&x.select(0, 1)?.select(0, 0)?)?, 3);
    assert_eq!(stream.display(&x)?.to_string(), "[[1, 2],\n [3, 4]]");

    let mut buffer = stream.device().pinned::<i16>(4)?;
    stream.download_pinned(&stream.transfer(&x)?, &mut buffer)?;
    assert_eq!(buffer.as_slice()?, [1, 2, 3, 4]);
    Ok(())
}

#[test]
fn no_copy_takes_a_dyn_tensor_for_another_type() -> Result<()> {
    let stream = checked_stream();
    let mut x = DynTensor::from(vector(&stream, &[2u8]));
    let mut buffer = stream.device().pinned::<bool>(1)?;
    let flag = DynTensor::empty(&stream, DType::Bool, &[1])?;
    for outcome in [
        stream.download::<bool>(&x).map(drop),
        stream.item::<bool>(&x).map(drop),
        stream.download_into(&x, &mut [false]),
        stream.download_pinned(&x, &mut buffer),
        stream.upload_into(&[true], &mut x.try_view_mut()?),
        stream.upload_pinned(&buffer, &mut x.try_view_mut()?),
        stream.transfer_into(&flag, &mut x.try_view_mut()?),
    ] {
        assert_refused(outcome, &["is u8, but must be bool"]);
    }
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let later = runtime.block_on(stream.download_async::<bool>(&x));
    assert_refused(later, &["x is u8, but must be bool"]);
    assert_eq!((stream.item::<u8>(&x)?, buffer.as_slice()?), (2, &[false][..]));
    Ok(())
}
