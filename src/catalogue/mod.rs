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
//!
//! # A safe wrapper
//!
//! ```
//! use aclnn::{AsView, Error, Result, Stream, Tensor, catalogue};
//!
//! /// `x`, limited to `low` from below.
//! fn at_least(stream: &Stream, x: &impl AsView<Elem = f32>, low: f32) -> Result<Tensor<f32>> {
//!     if low.is_nan() {
//!         return Err(Error::invalid_argument("at_least", "low is NaN"));
//!     }
//!     let mut out = stream.empty(x.shape())?;
//!     // SAFETY: `out` has the shape of `x`, and Clamp takes null for one of its bounds.
//!     unsafe { catalogue::clamp(stream, x, low, None, &mut out)? };
//!     Ok(out)
//! }
//! ```
//!
//! # What a function does for you
//!
//! | CANN would | Operators | So the function |
//! |---|---|---|
//! | draw the same numbers in each run of a plan or a graph | 21 that take the seed as a number | refuses plans and captures. Those that take the seed in a tensor read it when they run, so they may be recorded: advance the offset tensor between runs |
//! | reuse an earlier call's plan, because its cache key omits a parameter | 22, such as `aclnnGatherV3` | keeps the call out of the cache, at the price of a full `GetWorkspaceSize` each time. If other code has put it there, or CANN will not take it out, the call fails; `DISABLE_L2_CACHE=1` avoids both |
//! | write an output densely from its first element, whatever its strides | 206, such as `aclnnRmsNorm` | refuses an output that is not contiguous. Strided inputs pass: CANN copies them or refuses them |
//! | compute in an input and then copy that to the output, for some arguments or all | `aclnnScatter` with its `Value`, `Add`, `Reduce` and `Nd` forms; `aclnnIndexAdd` and its `V2` | takes that input as a tensor that is written. To keep its values, pass a copy |
//! | want a format other than ND | 69 of convolution, pooling, batch norm and images | passes ranks 3, 4 and 5 as NCL, NCHW and NCDHW |
//! | take `groupSize` as 32 bits on 9.0.0 | `aclnnTransposeQuantBatchMatMul` | refuses it where the runtime reports a version before 9.1.0, or none that is understood. A build of the 9.1.0 branch may still report 9.0.0; use `declare` there |
//!
//! The functions have none of the workarounds that [`ops`](crate::ops) lists. Read that list before you pass
//! a strided view to a matrix product, or one of `F8E8M0` to anything.
//!
//! # What is not there
//!
//! | What | Why |
//! |---|---|
//! | 32 operators of the vendor's `mc2` folder, such as `aclnnMatmulAllReduce` | They take the name of an HCCL group, which our communicators do not give |
//! | `aclnnTransMatmulWeight`, `aclnnTransConvolutionWeight` | They write a weight in a padded format whatever room the tensor has, and record that format only in a descriptor, which the function drops |
//! | `aclnnConvertWeightToINT4Pack` | Its `GetWorkspaceSize` reads and writes the tensors at once, without waiting for the stream |
//! | `aclnnApplyAdamax` and the rest of the vendor's `experimental` folders, and 25 operators without documentation | They are not stock CANN's documented interface, nor among the 990 |
//! | ops-transformer's operators after November 2025, except those that `ops` launches | The table was made from that repository's state then |
//! | Functions of one phase, such as `aclnnCalculateMatmulWeightSizeV2` | They are not operators |
//! | Tensors in the `FRACTAL_NZ` format, and of complex or sub-byte types | No tensor can be described so. The `…WeightNz` operators are declared, but lack such a weight |
//! | The size of a result that depends on the data, as of `aclnnNonzero` and `aclnnUnique` | CANN writes it into a descriptor, which the function drops. Pass an output of the largest size, and count by other means |

mod arg;
mod operators;

pub use self::arg::{Arg, Maybe};
pub use self::operators::*;
