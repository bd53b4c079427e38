//! CANN's operators, each as an `unsafe fn` with the stream and named, typed arguments.
//!
//! A function has the C name in snake case, without `aclnn`. It launches as those of
//! [`ops`](crate::ops) do, with the pool, the ordering between streams, plans, graphs and errors.
//! But it allocates no output and checks no shape or dtype: the vendor's page on the operator has the
//! rules. Typed tensors and [`DynTensor`](crate::DynTensor)s can be mixed in one call.
//!
//! ```
//! use aclnn::{Device, catalogue};
//!
//! let stream = Device::auto()?.stream()?;
//! let x = stream.upload(&[1.0f32, 2.0], &[2])?;
//! let y = stream.upload(&[10.0f32, 20.0], &[2])?;
//! let mut out = stream.empty::<f32>(&[2])?;
//! // SAFETY: the three tensors have one shape, and are distinct.
//! unsafe { catalogue::add(&stream, &x, &y, 0.5, &mut out)? };
//! assert_eq!(stream.download(&out)?, [6.0, 12.0]);
//! # aclnn::Result::Ok(())
//! ```
//!
//! Beside each function is its [`Operator`](crate::declare::Operator), under the same name in
//! capitals. `catalogue::ADD.library(&device)` tells whether a device has `aclnnAdd`, and where.
//!
//! # Arguments
//!
//! | Parameter | Argument |
//! |---|---|
//! | `impl Arg<In>`, a tensor that is read | `&impl Input` |
//! | `impl Arg<Out>`, a tensor that is written | `&mut impl Output`, or `&TensorViewMut` or `&DynViewMut` to pass one view twice |
//! | `impl Arg<List<In>>`, `impl Arg<List<Out>>` | `&[impl Input]`, `&mut [impl Output]` |
//! | `impl Arg<Scalar>` | any [`Element`](crate::Element), with its dtype; or a [`Scalar`](crate::Scalar) |
//! | `impl Arg<ScalarList>` | `&[T]`, of anything that can be passed for a scalar |
//! | `impl Arg<Array<E>>` | `&[E]` |
//! | `impl Arg<Text>` | `&CStr` |
//! | any of those, as a null pointer | `None` |
//! | any of those, decided at run time | [`Maybe`]`(option)` |
//!
//! A tensor that is written takes an exclusive borrow, even where C has it `const`:
//!
//! ```compile_fail,E0277
//! # let stream = aclnn::Device::auto()?.stream()?;
//! let x = stream.zeros::<f32>(&[2])?;
//! unsafe { aclnn::catalogue::inplace_adds(&stream, &x, 1.0, 1.0)? };
//! # aclnn::Result::Ok(())
//! ```
//!
//! An optional argument that is present needs no `Some`. Every pointer can be `None`, because CANN
//! takes null in more places than each function's page knows of.
//!
//! # Safety
//!
//! - With these arguments, the operator stays within the views that it is given. CANN checks few
//!   shapes and no indices, so this takes checks of your own, also of a tensor of indices. Where a
//!   plan or a graph may run it again, that includes whatever the tensors hold then.
//! - `None` is passed only where the operator takes or refuses a null pointer.
//! - If one view is passed twice and written, the operator allows that.
//! - The installed operator has the parameters that are declared here, and writes only the tensors
//!   that are declared as written. With the feature `bindgen`, the build checks the former.
//!
//! # Errors
//!
//! The operator is missing, an operand is on another device, CANN refuses the call, or the call
//! breaks a rule on the function's page.

mod arg;
mod operators;

pub use self::arg::{Arg, Maybe};
pub use self::operators::*;
