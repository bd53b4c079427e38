//! Shapes, views and the `_into` forms, and the ways to make a communicator.

use aclnn::collective::{Communicator, Reduce, RootInfo};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{DType, Device, DynTensor, ErrorKind, F8E8M0, Result, Stream, Tensor, TensorViewMut};

use super::on_ranks;
use crate::common::*;

/// `[[0, 1], [2, 3]]`, plus ten times the rank.
fn square(comm: &Communicator, stream: &Stream) -> Result<Tensor<i32>> {
    stream.upload(&[0, 1, 2, 3].map(|value| value + 10 * comm.rank() as i32), &[2, 2])
}

#[test]
fn the_ranks_parts_lie_along_axis_0() {
    on_ranks(2, |_, comm, stream| {
        let x = square(&comm, stream)?;
        assert_eq!(comm.all_gather(stream, &x)?.shape(), [4, 2]);
        assert_eq!(comm.all_gather(stream, &x.unsqueeze(0)?)?.shape(), [2, 2, 2]);
        assert_eq!(comm.reduce_scatter(stream, &x, Reduce::Sum)?.shape(), [1, 2]);
        assert_eq!(comm.all_to_all(stream, &x)?.shape(), [2, 2]);

        let scalar = stream.upload(&[comm.rank() as i32 + 5], &[])?;
        let gathered = comm.all_gather(stream, &scalar)?;
        assert_eq!((gathered.shape(), stream.download(&gathered)?), (&[2][..], vec![5, 6]));
        assert_eq!(stream.item(&comm.all_reduce(stream, &scalar, Reduce::Product)?)?, 30);
        Ok(())
    });
}

#[test]
fn a_strided_input_and_a_strided_output_keep_their_row_major_order_and_their_gaps() {
    on_ranks(2, |_, comm, s| {
        let (rank, peer) = (comm.rank(), 1 - comm.rank());
        // `[[0, 2], [1, 3]]` and `[[10, 12], [11, 13]]`
        let square = square(&comm, s)?;
        let x = &square.transpose(0, 1)?;
        // The output is the first two of three columns, and starts as -1.
        let check = |wanted: &[i32], call: &dyn Fn(&mut TensorViewMut<i32>) -> Result<()>| {
            let rows = wanted.len() / 2;
            let mut wide = s.upload(&vec![-1; rows * 3], &[rows, 3])?;
            call(&mut wide.view_mut().narrow(1, 0, 2)?)?;
            let wanted: Vec<i32> = wanted.chunks(2).flat_map(|row| [row[0], row[1], -1]).collect();
            assert_eq!(s.download(&wide)?, wanted, "on rank {rank}");
            Result::Ok(())
        };
        let (sum, inputs) = ([10, 14, 12, 16], [[0, 2, 1, 3], [10, 12, 11, 13]]);
        check(&sum, &|out| comm.all_reduce_into(s, x, Reduce::Sum, out))?;
        check(&[-2; 4], &|out| comm.all_reduce_in_place(s, out, Reduce::Sum))?;
        check(&[[-1; 4], sum][rank], &|out| comm.reduce_into(s, x, Reduce::Sum, 1, out))?;
        check(&sum[2 * rank..][..2], &|out| comm.reduce_scatter_into(s, x, Reduce::Sum, out))?;
        check(&inputs.concat(), &|out| comm.all_gather_into(s, x, out))?;
        check(&[[0, 2, 10, 12], [1, 3, 11, 13]][rank], &|out| comm.all_to_all_into(s, x, out))?;
        check(&inputs[peer], &|out| comm.exchange_into(s, x, peer, peer, out))?;
        check(&inputs[1], &|out| {
            aclnn::ops::copy_into(s, x, out)?;
            comm.broadcast_in_place(s, out, 1)
        })?;
        check(&[[-1; 4], inputs[0]][rank], &|out| match rank {
            0 => comm.send(s, x, 1),
            _ => comm.receive_into(s, 0, out),
        })
    });
}

#[test]
fn a_contiguous_view_is_used_where_it_lies_even_beside_its_own_input() {
    on_ranks(2, |host, comm, stream| {
        let mut x = square(&comm, stream)?;
        let (first, mut second) = x.split_at_mut(0, 1)?;
        comm.all_reduce_into(stream, &first, Reduce::Sum, &mut second)?;
        assert_eq!(crate::calls(host, "aclnnInplaceCopy"), 0);
        assert_eq!(stream.download(&x)?, [[0, 1, 10, 12], [10, 11, 10, 12]][comm.rank()]);
        Ok(())
    });
}

#[test]
fn a_type_that_cann_copies_only_densely_may_be_strided_too() {
    on_ranks(1, |_, comm, stream| {
        let x = stream.upload(&[1, 2, 3, 4].map(F8E8M0::from_bits), &[2, 2])?;
        let y = comm.all_gather(stream, &x.transpose(0, 1)?)?;
        assert_eq!(stream.download(&y)?, [1, 3, 2, 4].map(F8E8M0::from_bits));
        Ok(())
    });
}

#[test]
fn the_two_messages_of_an_exchange_may_differ_in_length_or_be_empty() {
    on_ranks(2, |_, comm, stream| {
        let peer = 1 - comm.rank();
        for messages in [[&[1u8, 2, 3][..], &[4]], [&[], &[5, 6]]] {
            let mut out = stream.zeros(&[messages[peer].len()])?;
            let x = vector(stream, messages[comm.rank()]);
            comm.exchange_into(stream, &x, peer, peer, &mut out)?;
            assert_eq!(stream.download(&out)?, messages[peer]);
        }
        Ok(())
    });
}

#[test]
fn root_info_travels_as_bytes_and_any_rank_may_take_any_device() -> Result<()> {
    let open = |_| Device::from_host(&HostDevice::new(Schedule::Checked));
    let devices = (0..3).map(open).collect::<Result<Vec<_>>>()?;
    let bytes = &RootInfo::new(&devices[2])?.to_bytes();
    let work = |device: &Device, rank: usize| {
        let comm = Communicator::new(device, &RootInfo::from_bytes(bytes)?, rank, 3)?;
        assert_eq!((comm.rank(), comm.ranks(), comm.device()), (rank, 3, device));
        let stream = device.stream()?;
        stream.download(&comm.all_gather(&stream, &vector(&stream, &[rank as u8]))?)
    };
    std::thread::scope(|scope| {
        for (device, rank) in devices.iter().zip([2, 1, 0]) {
            scope.spawn(move || assert_eq!(work(device, rank).unwrap(), [0, 1, 2]));
        }
    });
    Ok(())
}

#[test]
fn the_host_stands_in_for_64_separate_devices() -> Result<()> {
    let first = Device::auto()?;
    if first.as_host().is_none() {
        aclnn_testkit::skip("not-host", "the device is not the linked host runtime");
        return Ok(());
    }
    let devices = Device::auto_many(3)?;
    assert_eq!((&devices[0], &devices[2]), (&first, &Device::auto_at(2)?));
    assert!(devices[0] != devices[1] && devices[1] != devices[2]);
    assert_eq!(devices[2].name(), format!("{}/2", first.name()));
    assert_fails(Device::auto_many(65), ErrorKind::NoDevice, &["65 devices", "has 64"]);
    assert_fails(Device::auto_at(64), ErrorKind::NoDevice, &["no device 64"]);
    Ok(())
}

#[test]
fn every_collective_takes_a_dyn_tensor() {
    on_ranks(2, |_, comm, s| {
        let (rank, peer) = (comm.rank(), 1 - comm.rank());
        let x = &DynTensor::from(square(&comm, s)?).transpose(0, 1)?;
        let values = |x: DynTensor| s.download::<i32>(&x).unwrap();
        let (sum, inputs) = ([10, 14, 12, 16], [[0, 2, 1, 3], [10, 12, 11, 13]]);
        assert_eq!(values(comm.all_reduce(s, x, Reduce::Sum)?), sum);
        assert_eq!(comm.reduce(s, x, Reduce::Sum, 1)?.map(values), [None, Some(sum.into())][rank]);
        assert_eq!(values(comm.reduce_scatter(s, x, Reduce::Sum)?), sum[2 * rank..][..2]);
        assert_eq!(values(comm.all_gather(s, x)?), inputs.concat());
        assert_eq!(values(comm.all_to_all(s, x)?), [[0, 2, 10, 12], [1, 3, 11, 13]][rank]);
        assert_eq!(values(comm.exchange(s, x, peer, peer)?), inputs[peer]);

        let mut y = x.clone();
        comm.broadcast_in_place(s, &mut y.make_mut(s)?, 1)?;
        comm.all_reduce_in_place(s, &mut y.try_view_mut()?, Reduce::Sum)?;
        match rank {
            0 => comm.send(s, x, 1)?,
            _ => comm.receive_into(s, 0, &mut y.try_view_mut()?)?,
        }
        assert_eq!(values(y), [[20, 24, 22, 26], inputs[0]][rank]);
        assert_eq!(values(x.clone()), inputs[rank]);
        Ok(())
    });
}

#[test]
fn an_output_of_another_dtype_is_refused_before_hccl_sees_it() {
    on_ranks(1, |host, comm, s| {
        let x = &DynTensor::from(square(&comm, s)?);
        let mut narrower = DynTensor::empty(s, DType::I16, &[2, 2])?;
        let (out, before) = (&mut narrower.try_view_mut()?, super::hccl_calls(host));
        for outcome in [
            comm.all_reduce_into(s, x, Reduce::Sum, out),
            comm.reduce_into(s, x, Reduce::Sum, 0, out),
            comm.reduce_scatter_into(s, x, Reduce::Sum, out),
            comm.all_gather_into(s, x, out),
            comm.all_to_all_into(s, x, out),
            comm.exchange_into(s, x, 0, 0, out),
        ] {
            assert_refused(outcome, &["out is i16, but must be i32"]);
        }
        assert_eq!(super::hccl_calls(host), before);
        Ok(())
    });
}
