//! Calling any aclnn operator, with the pool, the stream ordering, plans, graphs and errors.
//!
//! A declaration is an [`Operator`] with the C name and parameter types, and a safe function that
//! checks the shapes and launches it. The operators in [`ops`](crate::ops) are made the same way.
//!
//! ```
//! use aclnn::declare::{In, Operator, Out};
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
//!     let shapes = (a.shape(), b.shape(), out.shape());
//!     if !matches!(shapes, (&[m, k], &[k2, n], &[m2, n2]) if (m, k, n) == (m2, k2, n2)) {
//!         return Err(Error::invalid_argument("matmul", format!("shapes {shapes:?} do not fit")));
//!     }
//!     // SAFETY: the parameters are those of aclnn_matmul.h, and the shapes were checked.
//!     unsafe { MATMUL.launch(stream, (a, b, out, 0)) }
//! }
//! ```
//!
//! # Parameters
//!
//! List phase 1's parameters, up to 48, without the last two.
//!
//! | In C | In the declaration | Argument |
//! |---|---|---|
//! | `aclTensor *`, read | [`In`] | `&impl AsView` |
//! | `aclTensor *`, written, `const` or not | [`Out`] | `&mut impl AsViewMut`, or `&TensorViewMut` to pass one view twice |
//! | `aclTensorList *` | [`List<In>`](List), `List<Out>` | `&[impl AsView]`, `&mut [impl AsViewMut]` |
//! | `aclScalar *` | [`Scalar`](crate::Scalar) | any [`Element`](crate::Element), with its dtype; or a `Scalar`, as `f64` or `i64` |
//! | `aclIntArray *`, `aclFloatArray *`, `aclBoolArray *` | [`Array<i64>`](Array), `Array<f32>`, `Array<bool>` | `&[i64]`, `&[f32]`, `&[bool]` |
//! | `char *` | [`Text`] | `&CStr` |
//! | any of those that may be null | `Option<…>` | `Option<…>` |
//! | `aclDataType` | [`DType`](crate::DType) | the same |
//! | `int64_t`, `double`, `bool`, … | `i64`, `f64`, `bool`, … | the same |

pub use crate::launch::{Array, In, List, Operator, Out, Text};
