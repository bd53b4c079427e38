//! Arguments reach the operator, in plain calls, plans and graphs.

use aclnn::catalogue::{self, Maybe};
use aclnn::host::{Aliasing, View, ViewMut, define_kernel};
use aclnn::{DType, Device, DynTensor, ErrorKind, Result, Stream, Tensor};

use crate::common::*;
use crate::{in_process_with_package, own_device};

/// `max(abs(x + 2 y), y)`, as integers.
fn chain(stream: &Stream, x: &Tensor<f32>, y: &Tensor<f32>) -> Result<Tensor<i32>> {
    let mut sum = stream.empty::<f32>(x.shape())?;
    let mut largest = stream.empty::<f32>(x.shape())?;
    let mut out = stream.empty(x.shape())?;
    // SAFETY: all tensors have one shape, and Abs may write the view that it reads.
    unsafe {
        catalogue::add(stream, x, y, 2.0f32, &mut sum)?;
        let in_place = sum.view_mut();
        catalogue::abs(stream, &in_place, &in_place)?;
        catalogue::maximum(stream, &sum, y, &mut largest)?;
        catalogue::cast(stream, &largest, DType::I32, &mut out)?;
    }
    Ok(out)
}

#[test]
fn a_chain_gives_its_definition_in_a_plan_a_graph_and_plain_calls() {
    let stream = own_device().stream().unwrap();
    let mut x = vector(&stream, &[0.0f32; 3]);
    let y = vector(&stream, &[1.0f32, 5.0, -3.0]);
    let (plan, planned) = stream.plan(|stream| chain(stream, &x, &y)).unwrap();
    let (graph, captured) = stream.capture(|stream| chain(stream, &x, &y)).unwrap();

    for (input, expected) in [([1.0, -9.0, 0.0], [3, 5, 6]), ([-6.0, 2.0, 6.0], [4, 12, 0])] {
        stream.upload_into(&input, &mut x).unwrap();
        plan.run(&stream).unwrap();
        graph.replay(&stream).unwrap();
        let plain = chain(&stream, &x, &y).unwrap();
        for result in [&planned, &captured, &plain] {
            assert_eq!(stream.download(result).unwrap(), expected);
        }
    }
    assert_eq!(stream.device().as_host().unwrap().findings().len(), 0);
}

#[test]
fn a_write_through_a_const_pointer_is_ordered_before_another_streams_read() {
    let device = own_device();
    let writer = device.stream().unwrap();
    let reader = device.stream().unwrap();
    let mut x = vector(&writer, &[1.0f32, 2.0]);
    writer.synchronize().unwrap();
    // SAFETY: it takes a tensor of any shape.
    unsafe { catalogue::inplace_adds(&writer, &mut x, 3, 2).unwrap() };
    assert_eq!(reader.download(&x).unwrap(), [7.0, 8.0]);
    assert_eq!(device.as_host().unwrap().findings().len(), 0);
}

#[test]
fn none_is_a_null_pointer() {
    const NULL_ARGUMENT: i32 = 161_001;
    let stream = own_device().stream().unwrap();
    let x = vector(&stream, &[1.0f32]);
    let mut out = vector(&stream, &[0.0f32]);
    // SAFETY: the shapes are equal, and Muls refuses null pointers.
    let outcomes = unsafe {
        [
            catalogue::muls(&stream, None, 2.0, &mut out),
            catalogue::muls(&stream, &x, None, &mut out),
            catalogue::muls(&stream, &x, 2.0, None),
            catalogue::muls(&stream, &x, Maybe(None::<f32>), &mut out),
            catalogue::muls(&stream, Maybe(Some(&x)), Maybe(Some(2.0)), &mut out),
        ]
    };
    let statuses = outcomes.map(|outcome| outcome.map_err(|error| error.status()));
    assert_eq!(statuses[..4], [Err(Some(NULL_ARGUMENT)); 4]);
    assert_eq!(statuses[4], Ok(()));
    assert_eq!(stream.download(&out).unwrap(), [2.0]);
}

#[test]
fn lists_and_arrays_take_slices() {
    if !in_process_with_package() {
        return;
    }
    let stream = Device::npu(0).unwrap().stream().unwrap();
    let pieces = Vec::from([vector(&stream, &[1.0f32]), vector(&stream, &[2.0f32, 3.0])]);
    let mut whole = vector(&stream, &[0.0f32; 3]);
    let mut rolled = vector(&stream, &[0.0f32; 3]);
    // SAFETY: each output has as many elements as its inputs, and package.c's Roll takes no axes.
    unsafe {
        catalogue::cat(&stream, &pieces[..], 0, &mut whole).unwrap();
        catalogue::roll(&stream, &whole, &[1], None, &mut rolled).unwrap();
    }
    assert_eq!(stream.download(&rolled).unwrap(), [3.0, 1.0, 2.0]);
    assert!(catalogue::CAT.library(stream.device()).unwrap().ends_with("libcust_opapi.so"));
}

#[test]
fn a_missing_operator_is_named_with_the_cann_that_it_needs() {
    let stream = own_device().stream().unwrap();
    let x = vector(&stream, &[1.0f32]);
    let mut out = vector(&stream, &[0.0f32]);
    let words = ["aclnnFlashAttentionScore"];
    let library = catalogue::FLASH_ATTENTION_SCORE.library(stream.device());
    assert_fails(library, ErrorKind::MissingOperator, &words);
    assert_eq!(catalogue::FLASH_ATTENTION_SCORE.name(), words[0]);

    // SAFETY: the shapes are equal.
    let outcome = unsafe { catalogue::erfinv(&stream, &x, &mut out) };
    assert_fails(outcome, ErrorKind::MissingOperator, &["aclnnErfinv is missing", "CANN 9.0.0"]);
}

#[test]
fn a_list_of_scalars_reaches_a_kernel_that_the_program_gave() -> Result<()> {
    define_kernel("aclnnForeachMulScalarList", Aliasing::Disjoint, |call| {
        let tensors: Vec<View<f32>> = call.get(0)?;
        let factors: Vec<f32> = call.get(1)?;
        let outputs: Vec<ViewMut<f32>> = call.get(2)?;
        for ((x, factor), out) in tensors.iter().zip(factors).zip(outputs) {
            out.fill_with(|index| Ok(x.get(index)? * factor))?;
        }
        Ok(())
    })?;
    let stream = own_device().stream()?;
    let tensors = [vector(&stream, &[1.0f32, 2.0]), vector(&stream, &[3.0])];
    let mut outputs = [stream.empty::<f32>(&[2])?, stream.empty(&[1])?];
    let factors = [10.0f32, -1.0];
    // SAFETY: the three lists are equally long, and each output has its input's shape.
    unsafe {
        catalogue::foreach_mul_scalar_list(&stream, &tensors[..], &factors[..], &mut outputs[..])?;
    }
    assert_eq!(stream.download(&outputs[0])?, [10.0, 20.0]);
    assert_eq!(stream.download(&outputs[1])?, [-3.0]);
    Ok(())
}

#[test]
fn a_dyn_tensor_is_an_argument_beside_a_typed_one() -> Result<()> {
    let stream = own_device().stream()?;
    let x = DynTensor::from(vector(&stream, &[1f32, -9.0]));
    let mut sum = DynTensor::empty(&stream, DType::F32, &[2])?;
    let mut out = sum.try_view_mut()?;
    // SAFETY: all tensors have one shape and dtype, and Abs may write the view that it reads.
    unsafe {
        catalogue::add(&stream, &x, &vector(&stream, &[1f32, 2.0]), 2f32, &mut out)?;
        catalogue::abs(&stream, &out, &out)?;
    }
    assert_eq!(stream.download::<f32>(&sum)?, [3.0, 5.0]);
    Ok(())
}
