//! Every kind of argument reaches a kernel unchanged, and taking one wrongly is an error.
#![allow(clippy::type_complexity, reason = "a signature is as long as the C function's")]

use std::sync::mpsc;

use aclnn::declare::{Array, In, List, Operator, Out, ScalarList, Text};
use aclnn::host::{Aliasing, Call, View, ViewMut, define_kernel};
use aclnn::{DType, Device, ErrorKind, F8E8M0, Result, Scalar, f16, ops};

use crate::streams;

#[test]
fn values_of_every_kind_arrive_exactly() -> Result<()> {
    type Scalars = (Scalar, Scalar, Scalar, Scalar);
    static NUMBERS: Operator<(i8, u64, f32, f64, bool, DType, Text, Option<Text>)> =
        Operator::new("aclnnTestNumbers");
    static SCALARS: Operator<Scalars> = Operator::new("aclnnTestScalars");
    type Arrays = (Array<i64>, Array<f32>, Array<bool>, Array<i64>, Option<Array<i64>>, ScalarList);
    static ARRAYS: Operator<Arrays> = Operator::new("aclnnTestArrays");

    define_kernel("aclnnTestNumbers", Aliasing::Disjoint, |call| {
        assert_eq!((call.get(0)?, call.get(1)?), (-3i64, u64::MAX));
        assert_eq!((call.get(2)?, call.get(3)?), (0.1f32, 0.1f64));
        assert_eq!((call.get(4)?, call.get(5)?), (true, DType::Bf16));
        assert_eq!((call.get(6)?, call.get(7)?), ("BNSD", None::<&str>));
        Ok(())
    })?;
    define_kernel("aclnnTestScalars", Aliasing::Disjoint, |call| {
        assert_eq!((call.get(0)?, call.get(1)?), (i64::MAX - 1, u64::MAX));
        assert_eq!((call.get(2)?, call.get(3)?), (1.5f32, true));
        Ok(())
    })?;
    let (sender, receiver) = mpsc::channel();
    define_kernel("aclnnTestArrays", Aliasing::Disjoint, move |call| {
        assert_eq!((call.get(0)?, call.get(1)?), ([1i64, -1 << 40], vec![0.25f32]));
        assert_eq!((call.get(2)?, call.get(3)?), ([false, true], Vec::<i64>::new()));
        assert_eq!(call.get::<Option<Vec<i64>>>(4)?, None);
        Ok(sender.send((call.get_item::<i64>(5, 0)?, call.get_item::<f64>(5, 1)?))?)
    })?;

    for stream in streams() {
        let no_text = None::<&std::ffi::CStr>;
        let list = [Scalar::from(i64::MIN + 1), Scalar::from(0.1)];
        // SAFETY: the kernels take these parameters, and touch no memory.
        unsafe {
            NUMBERS
                .launch(&stream, (-3, u64::MAX, 0.1, 0.1, true, DType::Bf16, c"BNSD", no_text))?;
            SCALARS.launch(&stream, (i64::MAX - 1, u64::MAX, f16::from_f32(1.5), true))?;
            let arrays = ([1, -1 << 40], [0.25], [false, true], [], None::<&[i64]>, &list[..]);
            ARRAYS.launch(&stream, arrays)?;
        }
        stream.synchronize()?;
        assert_eq!(receiver.try_recv(), Ok((i64::MIN + 1, 0.1)));
    }
    Ok(())
}

#[test]
fn long_lists_of_tensors_and_scalars_arrive_and_no_descriptor_leaks() -> Result<()> {
    static SCALE: Operator<(List<Out>, ScalarList, List<In>)> = Operator::new("aclnnTestScale");
    define_kernel("aclnnTestScale", Aliasing::Disjoint, |call| {
        let outputs: Vec<ViewMut<i64>> = call.get(0)?;
        let factors: Vec<i64> = call.get(1)?;
        let inputs: Vec<View<i64>> = call.get(2)?;
        for ((output, factor), input) in outputs.iter().zip(factors).zip(inputs) {
            output.fill_with(|index| Ok(factor * input.get(index)?))?;
        }
        Ok(())
    })?;
    let [_, _, stream] = streams();
    let inputs = (0..20).map(|i| stream.upload(&[i, 1i64], &[2])).collect::<Result<Vec<_>>>()?;
    let mut outputs = (0..20).map(|_| stream.empty::<i64>(&[2])).collect::<Result<Vec<_>>>()?;
    let factors: Vec<i64> = (100..120).collect();
    // SAFETY: the kernel takes these parameters, and checks each index.
    unsafe { SCALE.launch(&stream, (&mut outputs[..], &factors[..], &inputs[..]))? };
    assert_eq!(stream.download(&outputs[0])?, [0, 100]);
    assert_eq!(stream.download(&outputs[19])?, [19 * 119, 119]);
    let host = stream.device().as_host().unwrap();
    assert_eq!((host.live().descriptors, host.live().executors), (0, 0));
    assert_eq!(host.findings(), []);
    Ok(())
}

#[test]
fn empty_broadcast_bool_and_one_byte_tensors_are_views_too() -> Result<()> {
    static LOOK: Operator<(In, In, In, Out)> = Operator::new("aclnnTestLook");
    define_kernel("aclnnTestLook", Aliasing::Disjoint, |call| {
        assert_eq!(call.get::<View<f32>>(0)?.to_vec()?, [0f32; 0]);
        let mask: View<bool> = call.get(1)?;
        assert_eq!((mask.shape(), mask.strides()), (&[2, 2][..], &[0, 1][..]));
        assert_eq!(mask.to_vec()?, [true, false, true, false]);
        assert_eq!(call.get::<DType>(2)?, DType::F8E8M0);
        let scale = call.get::<View<F8E8M0>>(2)?.get(&[])?;
        Ok(call.get::<ViewMut<u8>>(3)?.set(&[], scale.to_bits())?)
    })?;
    for stream in streams() {
        let empty = stream.empty::<f32>(&[3, 0])?;
        let row = stream.upload(&[true, false], &[2])?;
        let scale = stream.upload(&[F8E8M0::from_bits(130)], &[])?;
        let mut out = stream.empty::<u8>(&[])?;
        // SAFETY: the kernel takes these parameters, and checks each index.
        unsafe { LOOK.launch(&stream, (&empty, &row.broadcast_to(&[2, 2])?, &scale, &mut out))? };
        assert_eq!(stream.download(&out)?, [130]);
    }
    Ok(())
}

#[test]
fn taking_an_argument_wrongly_is_an_error_that_says_what_it_is() -> Result<()> {
    static WRONG: Operator<(In, Option<In>, i64, Array<f32>, Out)> =
        Operator::new("aclnnTestWrong");
    fn mistakes(call: &Call) -> Result<Vec<Option<aclnn::Error>>> {
        let input: View<f32> = call.get(0)?;
        let output: ViewMut<f32> = call.get(4)?;
        Ok(vec![
            call.get::<View<i32>>(0).err(),
            call.get::<ViewMut<f32>>(0).err(),
            call.get::<View<f32>>(1).err(),
            call.get::<usize>(2).err(),
            call.get::<[f32; 2]>(3).err(),
            call.get::<Vec<i64>>(3).err(),
            call.get_item::<f32>(3, 1).err(),
            call.get::<bool>(5).err(),
            input.get(&[0, 0]).err(),
            output.set(&[2], 0.0).err(),
        ])
    }
    let (sender, receiver) = mpsc::channel();
    define_kernel("aclnnTestWrong", Aliasing::Disjoint, move |call| {
        Ok(sender.send(mistakes(call)?)?)
    })?;
    let stream = Device::host()?.stream()?;
    let x = stream.zeros::<f32>(&[2])?;
    let mut out = stream.zeros::<f32>(&[2])?;
    // SAFETY: the kernel takes these parameters, and checks each index.
    unsafe { WRONG.launch(&stream, (&x, None::<&aclnn::Tensor<f32>>, -1, [0.5], &mut out))? };
    stream.synchronize()?;
    let errors = receiver.try_recv().unwrap().into_iter().map(|error| error.unwrap().to_string());
    assert_eq!(
        errors.collect::<Vec<_>>(),
        [
            "argument 0: it is an input of f32, not a tensor of i32",
            "argument 0: it is an input of f32, not an output",
            "argument 1: it is null, not a tensor of f32",
            "argument 2: it is the integer -1, not of type usize",
            "argument 3: it is a list of 1, not a list of 2",
            "argument 3: it is the float 0.5, not of type i64",
            "argument 3: it is a list of 1, not a list with an element 1",
            "argument 5: the call has only 5, from 0",
            "argument 0: index [0, 0] is outside the shape [2]",
            "argument 4: index [2] is outside the shape [2]",
        ]
    );
    Ok(())
}

#[test]
fn a_kernel_serves_an_operator_that_was_missing_and_replaces_any_earlier_one() -> Result<()> {
    static LATE: Operator<(Out,)> = Operator::new("aclnnTestLate");
    let stream = Device::checked()?.stream()?;
    let mut x = stream.zeros::<f32>(&[1])?;
    assert_eq!(LATE.library(stream.device()).unwrap_err().kind(), ErrorKind::MissingOperator);
    for value in [1.0, 2.0] {
        define_kernel("aclnnTestLate", Aliasing::Disjoint, move |call| {
            Ok(call.get::<ViewMut<f32>>(0)?.set(&[0], value)?)
        })?;
        assert_eq!(LATE.library(stream.device())?, "a Rust kernel");
        // SAFETY: the kernel takes this parameter, and checks its index.
        unsafe { LATE.launch(&stream, (&mut x,))? };
        assert_eq!(stream.download(&x)?, [value]);
    }

    assert_eq!(stream.download(&ops::adds(&stream, &x, 1.0)?)?, [3.0]);
    define_kernel("aclnnAdds", Aliasing::InPlace, |call| {
        Ok(call.get::<ViewMut<f32>>(3)?.set(&[0], -7.0)?)
    })?;
    assert_eq!(stream.download(&ops::adds(&stream, &x, 1.0)?)?, [-7.0]);

    let misnamed = define_kernel("aclnnAddsGetWorkspaceSize", Aliasing::Disjoint, |_| Ok(()));
    assert_eq!(misnamed.unwrap_err().kind(), ErrorKind::InvalidArgument);
    Ok(())
}

#[test]
fn a_kernel_by_name_that_the_host_lacks_takes_a_closure_too() -> Result<()> {
    use aclnn::declare::{InOut, KernelByName};
    static SCALE: KernelByName<(InOut, Option<In>, f32)> = KernelByName::new("TestScale");

    define_kernel("TestScale", Aliasing::Disjoint, |call| {
        let x: ViewMut<f32> = call.get(0)?;
        let (bias, factor): (Option<View<f32>>, f32) = (call.get(1)?, call.get(2)?);
        assert!(bias.is_none());
        Ok(x.fill_with(|index| Ok(x.get(index)? * factor))?)
    })?;
    for stream in streams() {
        let mut x = stream.upload(&[1.0f32, 2.0], &[2])?;
        // SAFETY: the closure stays within its views.
        unsafe { SCALE.launch(&stream, (&mut x, None::<&aclnn::Tensor<f32>>, 3.0))? };
        assert_eq!(stream.download(&x)?, [3.0, 6.0]);
    }
    Ok(())
}
