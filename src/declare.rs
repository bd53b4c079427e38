//! Calling any aclnn operator, with the pool, the stream ordering, plans, graphs and errors.
//!
//! A declaration is an [`Operator`] with the C name and parameter types, and a safe function that
//! checks the arguments and launches it. The operators in [`ops`](crate::ops) are made the same way.
//!
//! ```
//! use aclnn::declare::{In, Operator, Out, check_device, check_dtype, check_shape, new_like};
//! use aclnn::{DType, DynTensor, Error, FloatKind, Input, Result, Stream};
//!
//! // aclnnMatmulGetWorkspaceSize(const aclTensor *self, const aclTensor *mat2, aclTensor *out,
//! //                             int8_t cubeMathType, uint64_t *, aclOpExecutor **)
//! static MATMUL: Operator<(In, In, Out, i8)> = Operator::new("aclnnMatmul");
//!
//! /// `a · b`
//! pub fn matmul<T: FloatKind>(
//!     stream: &Stream,
//!     a: &impl Input<Elem = T>,
//!     b: &impl Input<Elem = T>,
//! ) -> Result<T::Tensor> {
//!     let (&[rows, inner], &[_, columns]) = (a.shape(), b.shape()) else {
//!         return Err(Error::invalid_argument("matmul", "a and b must be matrices"));
//!     };
//!     check_device("matmul", stream, "a", a)?;
//!     check_dtype("matmul", "a", a, &[DType::F32, DType::F16, DType::Bf16])?;
//!     check_shape("matmul", stream, "b", b, &[inner, columns])?;
//!     check_dtype("matmul", "b", b, &[a.dtype()])?;
//!     new_like("matmul", stream, a, &[rows, columns], |out| {
//!         // SAFETY: the parameters are those of aclnn_matmul.h, and the shapes and dtypes agree.
//!         unsafe { MATMUL.launch(stream, (a, b, out, 0)) }
//!     })
//! }
//!
//! let stream = aclnn::Device::auto()?.stream()?;
//! let a = stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2])?;
//! assert_eq!(stream.download(&matmul(&stream, &a, &a)?)?, [7.0, 10.0, 15.0, 22.0]);
//!
//! let a = DynTensor::from(a);
//! let mixed = matmul(&stream, &a, &a.to_dtype(&stream, DType::F16)?);
//! assert_eq!(mixed.unwrap_err().to_string(), "matmul: b is f16, but must be f32");
//! # Result::Ok(())
//! ```
//!
//! With [`Input`] and [`Output`](crate::Output), a function takes typed tensors and
//! [`DynTensor`](crate::DynTensor)s, so it must check each dtype. With [`AsView`](crate::AsView) and
//! [`AsViewMut`](crate::AsViewMut), it takes only typed ones, and the compiler does that.
//!
//! The example runs without an NPU too, because the host runtime has `aclnnMatmul`. To test an operator
//! that it lacks, give it a CPU kernel with `aclnn::host::define_kernel`.
//!
//! A kernel that has no aclnn entry point is declared as a [`KernelByName`].
//!
//! # Parameters
//!
//! List the parameters of `GetWorkspaceSize`, up to 48, without the last two.
//!
//! | In C | In the declaration | Argument |
//! |---|---|---|
//! | `aclTensor *`, read | [`In`] | `&impl Input` |
//! | `aclTensor *`, written, `const` or not | [`Out`] | `&mut impl Output`, or `&TensorViewMut` or `&DynViewMut` to pass one view twice |
//! | `aclTensorList *` | [`List<In>`](List), `List<Out>` | `&[impl Input]`, `&mut [impl Output]` |
//! | `aclScalar *` | [`Scalar`](crate::Scalar) | any [`Element`](crate::Element), with its dtype; or a `Scalar`, as `f64` or `i64` |
//! | `aclScalarList *` | [`ScalarList`] | `&[T]`, of anything that can be passed for an `aclScalar` |
//! | `aclIntArray *`, `aclFloatArray *`, `aclBoolArray *` | [`Array<i64>`](Array), `Array<f32>`, `Array<bool>` | `&[i64]`, `&[f32]`, `&[bool]` |
//! | `char *` | [`Text`] | `&CStr` |
//! | any of those that may be null | `Option<…>` | `Option<…>` |
//! | `aclDataType` | [`DType`](crate::DType) | the same |
//! | `int64_t`, `double`, `bool`, … | `i64`, `f64`, `bool`, … | the same |
//!
//! Where an operator takes a dtype as an `int64_t` or an `int32_t`, pass
//! [`DType::code`](crate::DType::code).
//!
//! # Builder methods
//!
//! | Builder method | For |
//! |---|---|
//! | `.since("9.1.0")` | naming the oldest CANN in the error when it is missing |
//! | `.unrepeatable("why")` | refusing plans and graphs, if a scalar such as a seed must change |
//! | `.overwrites()` | operators that write all of each output and read none; graphs then reuse memory for them |
//! | `.uncached()` | operators whose key in CANN's executor cache omits a parameter |
//! | `.dense_outputs()` | operators that ignore their outputs' strides, as those generated from a definition do |
//! | `.formats_by_rank()` | operators that need the NCL, NCHW or NCDHW label |

pub use crate::launch::{Array, In, InOut, KernelByName, List, Operator, Out, ScalarList, Text};
pub use crate::ops::check::{
    of_dtype as check_dtype, on_device as check_device, shaped as check_shape,
};
use crate::tensor::UniqueTensor;
use crate::{DynViewMut, Input, Kind, Result, Stream};

/// A new tensor of this shape, with the kind and the dtype of `like`, and the values that `write`
/// gives it.
///
/// # Errors
///
/// Those of [`Stream::empty`], which name `operator`, and that of `write`.
pub fn new_like<T: Kind>(
    operator: &str,
    stream: &Stream,
    like: &impl Input<Elem = T>,
    shape: &[usize],
    write: impl FnOnce(&mut DynViewMut<'_>) -> Result<()>,
) -> Result<T::Tensor> {
    let mut result = UniqueTensor::new(operator, stream, like.dtype(), shape)?;
    write(&mut result.view_mut())?;
    T::wrap(result)
}

/// The shape that two shapes broadcast to, by NumPy's rule. None if they do not, or if one has more
/// axes than the 8 that a tensor can have.
///
/// ```
/// use aclnn::declare::broadcast_shapes;
///
/// assert_eq!(broadcast_shapes(&[5, 1, 0], &[3, 1]), Some(vec![5, 3, 0]));
/// assert_eq!(broadcast_shapes(&[2], &[3]), None);
/// ```
///
/// [`TensorView::broadcast_to`](crate::TensorView::broadcast_to) then gives an operand that shape.
pub fn broadcast_shapes(a: &[usize], b: &[usize]) -> Option<Vec<usize>> {
    crate::tensor::broadcast_shapes(a, b).map(|shape| shape.to_vec())
}
