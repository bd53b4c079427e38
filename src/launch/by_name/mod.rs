//! Launching an installed kernel by its operator type, through undocumented functions of
//! `libnnopbase.so`.
//!
//! The arguments are erased, described and kept as for an [`Operator`]. Only the executor differs:
//! [`parameter`] fills it one argument at a time, and [`executor`] has CANN's rules for releasing it.
//!
//! These functions have traps of their own:
//!
//! | CANN would | So the binding |
//! |---|---|
//! | crash on the same call after a failed phase 1 | takes that executor's entry out of the cache, and never releases it. That is one executor for each kernel and dtype |
//! | free a part of a repeatable executor if its cache of tilings is off, which a profiler can cause at any time | repeats phase 1 in each run of a plan. So `Plan::is_repeatable` is false; graphs are not affected |
//! | mistake a tensor of rank 0 for a scalar in that cache | gives it the shape `[1]` |
//! | keep about 24 KiB there for each shape and each value of `Adds`, up to `ACLNN_CACHE_LIMIT` entries or 236 MiB | leaves a sum with `aclnnAdds` if that takes one launch. AdaMax's numbers take no entries |

mod executor;
mod parameter;

use std::ffi::CString;
use std::fmt;
use std::marker::PhantomData;

use once_cell::sync::OnceCell;

use self::executor::{AfterRefusal, Prepared, Space};
pub use self::parameter::InOut;
use self::parameter::KernelSignature;
use super::Operator;
use super::erased::ErasedCall;
use super::kept::KeptCall;
use super::operands::Operand;
use super::phases;
use super::plan::{Step, add_step};
use super::signature::{Arguments, with_erased};
use crate::error::ensure;
use crate::runtime::{Access, Entered, Mode};
use crate::sys::Api;
use crate::{Error, Result, Stream};

/// A kernel that CANN or a custom package has installed, named by its operator type. `S` lists the
/// parameters of that type's definition. Keep it in a `static`.
///
/// This reaches kernels that have no aclnn entry point. The functions behind it are undocumented, so
/// prefer an [`Operator`] where there is one.
///
/// | In the definition | In `S` | Argument |
/// |---|---|---|
/// | an input | [`In`](super::In) | `&impl Input` |
/// | an input that the kernel writes | [`InOut`] | `&mut impl Output`, or `&TensorViewMut` to pass it as an output too |
/// | an input of one element, from the host | [`Scalar`](crate::Scalar) | an [`Element`](crate::Element) of the input's dtype; CANN makes an `f64` an `f32` |
/// | an output | [`Out`](super::Out) | as for `InOut` |
/// | an optional input or output | `Option<In>`, `Option<InOut>`, `Option<Out>` | `Option<…>` |
/// | a dynamic input or output | [`List<In>`](super::List), `List<Out>` | a slice of views |
/// | an attribute | `i64`, `f32`, `bool`, [`Text`](super::Text), [`Array<…>`](super::Array) | as for an `Operator` |
///
/// Inputs, attributes and outputs are each numbered in their order in `S`. Give every attribute, also
/// one that has a default. Tensors must be contiguous. They are labelled ND, and one of rank 0 gets
/// the shape `[1]`.
///
/// ```
/// use aclnn::declare::{In, KernelByName, Out};
///
/// // The input x, the attribute value and the output y.
/// static ADDS: KernelByName<(In, f32, Out)> = KernelByName::new("Adds").overwrites();
///
/// let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3, -3], &[2])?;
/// let mut y = stream.empty::<i32>(&[2])?;
/// // SAFETY: the parameters are those of the definition, and the shapes are equal.
/// unsafe { ADDS.launch(&stream, (&x, -0.5, &mut y))? };
/// assert_eq!(stream.download(&y)?, [2, -3]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # A kernel that writes its inputs
///
/// An operator's definition is its `*_def.cpp` in the vendor's source. That of `ApplyAdaMax` has nine
/// inputs, an attribute and an output. The kernel writes its first three inputs, and the output is the
/// first again. This is one launch in `f16`, for hyper-parameters that `f16` can hold:
///
/// ```
/// use aclnn::declare::{In, InOut, KernelByName, Out};
/// use aclnn::{Result, Scalar as S, f16};
///
/// // var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad; use_locking; var
/// static ADAMAX: KernelByName<(InOut, InOut, InOut, S, S, S, S, S, In, bool, Out)> =
///     KernelByName::new("ApplyAdaMax").unrepeatable("every run would repeat one learning rate");
///
/// fn main() -> Result<()> {
///     let stream = aclnn::Device::auto()?.stream()?;
///     let one_half = |value| stream.upload(&[f16::from_f32(value)], &[1]);
///     let (mut weights, grad) = (one_half(1.0)?, one_half(4.0)?);
///     let (mut m, mut v) = (one_half(0.0)?, one_half(0.0)?);
///     let [beta, lr, epsilon] = [0.5, 0.25, 0.0].map(f16::from_f32);
///     let var = &weights.view_mut();
///     let arguments = (var, &mut m, &mut v, beta, lr, beta, beta, epsilon, &grad, false, var);
///     // SAFETY: the parameters are those of the definition, and the four are whole tensors of one shape.
///     unsafe { ADAMAX.launch(&stream, arguments)? };
///     assert_eq!(stream.download(&weights)?, [f16::from_f32(0.75)]);
///     Ok(())
/// }
/// ```
///
/// # Rules
///
/// - Each new value of an attribute takes about 24 KiB in CANN's cache, up to `ACLNN_CACHE_LIMIT` entries.
/// - An unknown type, or dtypes that have no binary, are a `MissingOperator`. There is no probe and no
///   fallback, and `ACLNN_KERNELS_BY_NAME` has no effect.
/// - A plan repeats `GetWorkspaceSize` in each run. Launch once before a capture, since the first launch
///   copies the kernel to the device.
/// - The host runtime has `Adds` and `ApplyAdaMax`. Give any other type a CPU kernel under its name, with
///   `host::define_kernel`. There an `InOut` is a `ViewMut`, and passing it as an `Out` too is a `Race` on
///   the checked schedule.
pub struct KernelByName<S> {
    /// Holds the name and the flags. It is launched only where the program has given the host runtime
    /// a CPU kernel of this name.
    operator: Operator<S>,
    /// For each function table.
    spaces: [OnceCell<Space>; Api::COUNT],
}

/// What became of a launch that has somewhere else to go.
pub(crate) enum Attempt {
    Launched,
    /// CANN failed before phase 2, so nothing was queued or changed.
    Refused(Error),
}

impl<S: KernelSignature> KernelByName<S> {
    /// The kernel of this operator type, such as `ApplyAdaMax`.
    pub const fn new(operator_type: &'static str) -> Self {
        Self { operator: Operator::new(operator_type), spaces: [const { OnceCell::new() }; _] }
    }

    /// As [`Operator::overwrites`]. It says nothing about an [`InOut`].
    #[must_use]
    pub const fn overwrites(mut self) -> Self {
        self.operator.lookup.output_role = Access::OverwritePart;
        self
    }

    /// As [`Operator::unrepeatable`].
    #[must_use]
    pub const fn unrepeatable(mut self, why: &'static str) -> Self {
        self.operator.lookup.unrepeatable = Some(why);
        self
    }

    /// Its operator type.
    pub const fn name(&self) -> &'static str {
        self.operator.name()
    }

    /// Queues the kernel, or records it if the stream belongs to a plan or a capture. The first launch
    /// copies the kernel to the device, so make that one outside a capture.
    ///
    /// # Safety
    ///
    /// - `S` lists the inputs, attributes and outputs of the installed definition exactly, with
    ///   [`InOut`] for each input that the kernel writes.
    /// - With these arguments, the kernel stays within the views that it is given, whatever they hold
    ///   when a plan or a graph runs it again. Its tiling may check no shape at all.
    /// - If one view is passed twice and written, the kernel allows that.
    /// - CANN does not refuse the call while a profiler has it record operator information. It cannot
    ///   release such a call's executor soundly.
    ///
    /// # Errors
    ///
    /// An operand is not contiguous or is on another device, or CANN refuses the call. The kind is
    /// [`MissingOperator`](crate::ErrorKind::MissingOperator) if it lacks the type, or a binary for
    /// these dtypes.
    pub unsafe fn launch(
        &'static self,
        stream: &Stream,
        arguments: impl Arguments<S>,
    ) -> Result<()> {
        let lookup = &self.operator.lookup;
        with_erased(&arguments, lookup.output_role, |call| {
            if stream.device().api().added_operator(self.name(), call.phase_1.adapter).is_some() {
                self.check(stream, call.operands)?;
                // SAFETY: a CPU kernel in Rust takes any signature, and stays within its views.
                return unsafe { phases::launch(lookup, stream, call) };
            }
            // SAFETY: the caller's promise.
            match unsafe { self.launch_any(stream, call, AfterRefusal::Destroy)? } {
                Attempt::Launched => Ok(()),
                Attempt::Refused(error) => Err(error),
            }
        })
    }

    /// [`Self::launch`] for safe operators. A refusal leaks an executor, so do not try again after one.
    ///
    /// # Safety
    ///
    /// As for [`Self::launch`], without its last condition.
    pub(crate) unsafe fn attempt(
        &'static self,
        stream: &Stream,
        arguments: impl Arguments<S>,
    ) -> Result<Attempt> {
        // SAFETY: the caller's promise.
        with_erased(&arguments, self.operator.lookup.output_role, |call| unsafe {
            self.launch_any(stream, call, AfterRefusal::Leak)
        })
    }

    /// # Safety
    ///
    /// As for [`Self::launch`].
    unsafe fn launch_any(
        &'static self,
        stream: &Stream,
        call: &ErasedCall<'_>,
        after_refusal: AfterRefusal,
    ) -> Result<Attempt> {
        let operands = call.operands;
        self.check(stream, operands)?;
        let device = stream.device();
        let entered = device.enter()?;
        let space = match self.space(device.api(), &entered) {
            Ok(space) => space,
            Err(error) => return Ok(Attempt::Refused(error)),
        };
        if stream.mode().recording().is_some() {
            stream.reuse_spare_blocks(operands);
        }
        // SAFETY: the caller's promise.
        let outcome = unsafe { Prepared::new::<S>(&entered, device, space, call, after_refusal)? };
        let prepared = match outcome {
            Ok(prepared) => prepared,
            Err(error) => return Ok(Attempt::Refused(error)),
        };
        if let Mode::Planning(id) = *stream.mode() {
            let workspace_size = prepared.workspace_size;
            let call = KeptCall::new(call);
            let step =
                Launch::<S> { space, call, after_refusal, workspace_size, signature: PhantomData };
            add_step(id, stream, operands, Box::new(step))?;
        } else {
            // SAFETY: these are the operands of its arguments.
            unsafe { prepared.run(&entered, stream, operands)? };
        }
        Ok(Attempt::Launched)
    }

    /// A kernel gets no strides. It would write a strided output densely, without an error.
    fn check(&self, stream: &Stream, operands: &[Operand<'_>]) -> Result<()> {
        phases::require_repeatable(&self.operator.lookup, stream)?;
        for Operand { layout, .. } in operands {
            let shape = layout.shape();
            let strides = layout.strides();
            ensure!(
                layout.is_contiguous(),
                self.name(),
                "the operand of shape {shape:?} has the strides {strides:?}, but must be contiguous"
            );
        }
        Ok(())
    }

    fn space(&'static self, api: &'static Api, entered: &Entered) -> Result<&'static Space> {
        self.spaces[api.index].get_or_try_init(|| {
            let operator_type = CString::new(self.name()).map_err(|_| {
                Error::invalid_argument("KernelByName", "the operator type has a zero byte")
            })?;
            Space::new(entered, api, self.name(), operator_type)
        })
    }
}

/// A plan's step. Each run does phase 1 again, which finds its tiling in CANN's cache.
///
/// Keeping a repeatable executor would be unsound. If the cache was off in its phase 1, destroying it
/// hands a part of itself to the cache to be freed. A profiler can turn the cache off at any time, and
/// no function tells.
struct Launch<S: KernelSignature> {
    space: &'static Space,
    call: KeptCall,
    after_refusal: AfterRefusal,
    workspace_size: u64,
    signature: PhantomData<S>,
}

impl<S: KernelSignature> Step for Launch<S> {
    fn run(&self, entered: &Entered, stream: &Stream) -> Result<()> {
        let Self { space, after_refusal, .. } = *self;
        // SAFETY: these are the kernel and the arguments that the launch's caller vouched for.
        self.call.with_erased(|call| unsafe {
            let prepared =
                Prepared::new::<S>(entered, stream.device(), space, call, after_refusal)??;
            prepared.run(entered, stream, call.operands)
        })
    }

    fn workspace_size(&self) -> u64 {
        self.workspace_size
    }

    fn is_repeatable(&self) -> bool {
        false
    }
}

impl<S> fmt::Debug for KernelByName<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "KernelByName({})", self.operator.lookup.name)
    }
}
