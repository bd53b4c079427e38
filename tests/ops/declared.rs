//! Safe functions around a declared operator, for typed tensors and for both kinds.

use aclnn::declare::{In, Operator, Out, check_device, check_dtype, check_shape, new_like};
use aclnn::{AsView, AsViewMut, DType, DynTensor, Error, Float, FloatKind, Input, Result, Stream};

use crate::common::*;

static MATMUL: Operator<(In, In, Out, i8)> = Operator::new("aclnnMatmul");

/// `out = a · b`, for typed tensors only.
fn matmul_into<T: Float>(
    stream: &Stream,
    a: &impl AsView<Elem = T>,
    b: &impl AsView<Elem = T>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    let (&[rows, inner], &[_, columns]) = (a.shape(), b.shape()) else {
        return Err(Error::invalid_argument("matmul", "a and b must be matrices"));
    };
    check_device("matmul", stream, "a", a)?;
    check_shape("matmul", stream, "b", b, &[inner, columns])?;
    check_shape("matmul", stream, "out", out, &[rows, columns])?;
    // SAFETY: the parameters are those of aclnn_matmul.h, and the shapes were checked.
    unsafe { MATMUL.launch(stream, (a, b, out, 0)) }
}

fn squared<T: FloatKind>(stream: &Stream, a: &impl Input<Elem = T>) -> Result<T::Tensor> {
    check_shape("squared", stream, "a", a, &[2, 2])?;
    check_dtype("squared", "a", a, &[DType::F32, DType::F16])?;
    // SAFETY: all three are square matrices of one size and dtype.
    new_like("squared", stream, a, &[2, 2], |out| unsafe { MATMUL.launch(stream, (a, a, out, 0)) })
}

#[test]
fn a_declared_operator_takes_either_kind_and_returns_the_same() -> Result<()> {
    let (stream, wanted) = (checked_stream(), [7.0, 10.0, 15.0, 22.0]);
    let a = stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2])?;
    let mut square = stream.empty(&[2, 2])?;
    matmul_into(&stream, &a, &a, &mut square)?;
    assert_eq!(stream.download(&square)?, wanted);
    assert_eq!(stream.download(&squared(&stream, &a)?)?, wanted);

    let a = DynTensor::from(a);
    let half = squared(&stream, &a.to_dtype(&stream, DType::F16)?)?;
    assert_eq!(stream.download::<aclnn::f16>(&half)?, wanted.map(aclnn::f16::from_f32));
    let whole = squared(&stream, &a.to_dtype(&stream, DType::I32)?);
    assert_refused(whole, &["squared: a is i32, but must be f32 or f16"]);
    Ok(())
}
