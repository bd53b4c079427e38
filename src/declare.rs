//! Calling any aclnn operator, with the pool, the stream ordering, plans, graphs and errors.
//!
//! A declaration is an [`Operator`] with the C name and parameter types, and a safe function that
//! checks the shapes and launches it. The operators in [`ops`](crate::ops) are made the same way.
//!
//! ```
//! use aclnn::declare::{In, Operator, Out, check_device, check_shape};
//! use aclnn::{AsView, AsViewMut, Error, Float, Result, Stream};
//!
//! // aclnnMatmulGetWorkspaceSize(const aclTensor *self, const aclTensor *mat2, aclTensor *out,
//! //                             int8_t cubeMathType, uint64_t *, aclOpExecutor **)
//! static MATMUL: Operator<(In, In, Out, i8)> = Operator::new("aclnnMatmul");
//!
//! /// `out = a · b`
//! pub fn matmul_into<T: Float>(
//!     stream: &Stream,
//!     a: &impl AsView<Elem = T>,
//!     b: &impl AsView<Elem = T>,
//!     out: &mut impl AsViewMut<Elem = T>,
//! ) -> Result<()> {
//!     let (&[rows, inner], &[_, columns]) = (a.shape(), b.shape()) else {
//!         return Err(Error::invalid_argument("matmul", "a and b must be matrices"));
//!     };
//!     check_device("matmul", stream, "a", a)?;
//!     check_shape("matmul", stream, "b", b, &[inner, columns])?;
//!     check_shape("matmul", stream, "out", out, &[rows, columns])?;
//!     // SAFETY: the parameters are those of aclnn_matmul.h, and the shapes were checked.
//!     unsafe { MATMUL.launch(stream, (a, b, out, 0)) }
//! }
//!
//! let stream = aclnn::Device::auto()?.stream()?;
//! let a = stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2])?;
//! let mut square = stream.empty(&[2, 2])?;
//! matmul_into(&stream, &a, &a, &mut square)?;
//! assert_eq!(stream.download(&square)?, [7.0, 10.0, 15.0, 22.0]);
//! # Result::Ok(())
//! ```
//!
//! That runs without an NPU too, because the host runtime has `aclnnMatmul`. To test an operator
//! that it lacks, give it a CPU kernel with `aclnn::host::define_kernel`.
//!
//! # Parameters
//!
//! List the parameters of `GetWorkspaceSize`, up to 48, without the last two.
//!
//! | In C | In the declaration | Argument |
//! |---|---|---|
//! | `aclTensor *`, read | [`In`] | `&impl AsView` |
//! | `aclTensor *`, written, `const` or not | [`Out`] | `&mut impl AsViewMut`, or `&TensorViewMut` to pass one view twice |
//! | `aclTensorList *` | [`List<In>`](List), `List<Out>` | `&[impl AsView]`, `&mut [impl AsViewMut]` |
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

pub use crate::launch::{Array, In, List, Operator, Out, ScalarList, Text};
pub use crate::ops::check::{on_device as check_device, shaped as check_shape};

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
