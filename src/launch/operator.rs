//! An operator with its signature: how it is declared, and how it is launched.

use std::ffi::c_void;
use std::fmt;
use std::marker::PhantomData;

use super::executor::Prepared;
use super::lookup::{Lookup, Resolved};
use super::operands::{Operand, Operands};
use super::plan;
use super::signature::{Arguments, Signature};
use crate::error::ensure;
use crate::runtime::{Access, Entered, Mode, TRANSFER_REMEDY};
use crate::{Device, Error, Result, Stream};

/// The limit for one operand, which only a broadcast view can exceed. CANN adds up the sizes of its
/// copies of such a view without a check, so the size of the workspace could wrap around.
const MOST_ELEMENTS: usize = 1 << 52;

/// An aclnn operator whose phase 1 takes the parameters `S`. Keep it in a `static`.
///
/// It is looked up on first use, in the custom packages and then in CANN's own libraries. The
/// module [`declare`](crate::declare) has an example and the parameter types.
pub struct Operator<S> {
    pub(crate) lookup: Lookup,
    signature: PhantomData<fn(S)>,
}

impl<S: Signature> Operator<S> {
    /// The operator whose phase 2 has this C name, such as `aclnnMatmul`.
    pub const fn new(name: &'static str) -> Self {
        Self { lookup: Lookup::new(name), signature: PhantomData }
    }

    /// Names the oldest CANN that runs it on Ascend950, for the error when it is missing.
    #[must_use]
    pub const fn since(mut self, version: &'static str) -> Self {
        self.lookup.since = Some(version);
        self
    }

    /// Refuses it in plans and captures, with this reason. For operators whose scalars, such as a
    /// seed, must differ from call to call.
    #[must_use]
    pub const fn unrepeatable(mut self, why: &'static str) -> Self {
        self.lookup.unrepeatable = Some(why);
        self
    }

    /// Labels tensors of rank 3, 4 and 5 as NCL, NCHW and NCDHW instead of ND, as torch_npu does.
    /// Convolution and pooling need it.
    #[must_use]
    pub const fn formats_by_rank(mut self) -> Self {
        self.lookup.formats_by_rank = true;
        self
    }

    /// Says that it writes every element of each [`Out`](super::Out) and reads none, as most
    /// operators do. A plan or a graph can then put its result in the memory of a dropped temporary,
    /// and the result replaces that of failed work. Saying so wrongly gives wrong values.
    #[must_use]
    pub const fn overwrites(mut self) -> Self {
        self.lookup.overwrites = true;
        self
    }

    /// Keeps its calls out of CANN's executor cache, also in plans and captures. For operators whose
    /// cache key omits a parameter, so that a call would run with an earlier call's value.
    ///
    /// A call that cannot be kept out fails, unless `DISABLE_L2_CACHE` has turned the cache off.
    #[must_use]
    pub const fn uncached(mut self) -> Self {
        self.lookup.uncached = true;
        self
    }

    /// Refuses an [`Out`](super::Out) that is not contiguous. For operators that ignore the strides
    /// of their outputs, as do those that CANN generates from an operator definition.
    #[must_use]
    pub const fn dense_outputs(mut self) -> Self {
        self.lookup.dense_outputs = true;
        self
    }

    /// Refuses it before this release, which gave it the parameters `S`.
    #[cfg(feature = "catalogue")]
    pub(crate) const fn changed_in(mut self, release: &'static str) -> Self {
        self.lookup.changed_in = Some(release);
        self
    }

    /// Its C name, such as `aclnnMatmul`.
    pub const fn name(&self) -> &'static str {
        self.lookup.name
    }

    /// The library that provides the operator for a device. Call it before the first of several
    /// launches, so that a missing operator cannot stop them halfway.
    ///
    /// # Errors
    ///
    /// [`MissingOperator`](crate::ErrorKind::MissingOperator), with the libraries that were tried.
    pub fn library(&self, device: &Device) -> Result<&str> {
        Ok(&self.lookup.find_to_launch(device, S::ADAPTER)?.points.library)
    }

    /// Fails if the device lacks it. A composed operator asks this of its later launches before it
    /// makes the first.
    pub(crate) fn require(&self, stream: &Stream) -> Result<()> {
        self.library(stream.device()).map(drop)
    }

    /// Queues the operator, or records it if the stream belongs to a plan or a capture.
    ///
    /// # Safety
    ///
    /// - `S` lists the parameters of the C function exactly, with [`Out`](super::Out) for each
    ///   tensor that it writes.
    /// - With these arguments, the operator stays within the views that it is given. CANN checks
    ///   few shapes and no indices, so this takes checks of your own, also of a tensor of indices.
    ///   Where a plan or a graph may run it again, that includes whatever the tensors hold then.
    /// - If one view is passed twice and written, the operator allows that.
    ///
    /// # Errors
    ///
    /// The operator is missing, an operand is on another device, or CANN refuses the call.
    pub unsafe fn launch(
        &'static self,
        stream: &Stream,
        arguments: impl Arguments<S>,
    ) -> Result<()> {
        let mut operands = Operands::new(self.lookup.overwrites);
        arguments.list(&mut operands);
        let operands = operands.as_slice();
        let resolved = admit(&self.lookup, S::ADAPTER, stream, operands)?;
        let entered = stream.device().enter()?;
        // SAFETY: the caller's promise.
        unsafe {
            if matches!(stream.mode(), Mode::Planning(_)) || resolved.avoids_cache {
                return launch_repeatable(&entered, stream, resolved, &arguments, operands);
            }
            Prepared::new(&entered, stream.device(), resolved, &arguments)?
                .run(&entered, stream, resolved, operands)
        }
    }

    /// Launches without entering or hitting CANN's executor cache. False, with nothing launched, if
    /// that cannot be had.
    ///
    /// # Safety
    ///
    /// As for [`Self::launch`]. The stream is live.
    unsafe fn launch_uncached(
        &'static self,
        stream: &Stream,
        arguments: &dyn Arguments<S>,
    ) -> Result<bool> {
        let mut operands = Operands::new(self.lookup.overwrites);
        arguments.list(&mut operands);
        let operands = operands.as_slice();
        let resolved = admit(&self.lookup, S::ADAPTER, stream, operands)?;
        let entered = stream.device().enter()?;
        // SAFETY: the caller's promise.
        unsafe {
            let prepared = Prepared::new(&entered, stream.device(), resolved, arguments)?;
            let Some(prepared) = prepared.into_repeatable() else {
                return Ok(false);
            };
            prepared.run(&entered, stream, resolved, operands).map(|()| true)
        }
    }

    /// Launches a call whose scalars are new each time. In CANN's executor cache it would never be
    /// hit again, and a full cache costs a polling thread, so it stays out where it can.
    ///
    /// # Safety
    ///
    /// As for [`Self::launch_uncached`].
    pub(crate) unsafe fn launch_sparing_cache(
        &'static self,
        stream: &Stream,
        arguments: impl Arguments<S>,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            if self.launch_uncached(stream, &arguments)? {
                return Ok(());
            }
            self.launch(stream, arguments)
        }
    }

    /// The C type of phase 1, and the one that `sys` has for it.
    #[cfg(test)]
    pub(crate) fn phase_1_types(&self) -> (&'static str, Option<&'static str>) {
        (std::any::type_name::<S::Phase1>(), crate::sys::phase_1_type(self.lookup.name))
    }
}

/// The launches whose executor stays out of CANN's cache.
///
/// # Safety
///
/// As for [`Operator::launch`], and `operands` are those of `arguments`.
#[cold]
unsafe fn launch_repeatable<S: Signature>(
    entered: &Entered,
    stream: &Stream,
    resolved: &'static Resolved,
    arguments: &dyn Arguments<S>,
    operands: &[Operand<'_>],
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe {
        if let Mode::Planning(id) = *stream.mode() {
            return plan::add_operator(id, entered, stream, resolved, arguments, operands);
        }
        let prepared = Prepared::new(entered, stream.device(), resolved, arguments)?;
        let prepared = prepared.into_repeatable().ok_or_else(|| resolved.stuck_in_cache())?;
        prepared.run(entered, stream, resolved, operands)
    }
}

/// Checks the call, and finds the operator. In a plan or a capture it also settles
/// where new outputs lie, so it comes before their addresses are read.
#[inline(always)]
fn admit(
    lookup: &'static Lookup,
    adapter: *const c_void,
    stream: &Stream,
    operands: &[Operand<'_>],
) -> Result<&'static Resolved> {
    check_operands(lookup, stream, operands)?;
    let resolved = lookup.find_to_launch(stream.device(), adapter)?;
    if stream.mode().recording().is_some() {
        stream.reuse_spare_blocks(operands);
    }
    Ok(resolved)
}

/// Checks what any call must meet.
#[inline(always)]
pub(super) fn check_operands(
    lookup: &Lookup,
    stream: &Stream,
    operands: &[Operand<'_>],
) -> Result<()> {
    let name = lookup.name;
    let device = stream.device();
    if let Some(why) = lookup.unrepeatable {
        stream.require_live_because(name, why)?;
    }
    for operand in operands {
        if operand.block.device() != device {
            return Err(on_another_device(name, device, operand));
        }
        if operand.layout.len() > MOST_ELEMENTS {
            return Err(too_large(name, operand));
        }
    }
    if lookup.dense_outputs {
        require_dense_outputs(name, operands)?;
    }
    Ok(())
}

#[cold]
fn on_another_device(operator: &str, ours: &Device, operand: &Operand<'_>) -> Error {
    let shape = operand.layout.shape();
    let theirs = operand.block.device();
    let problem = format_args!(
        "the operand of shape {shape:?} is on {theirs}, but the stream is on {ours}; \
         {TRANSFER_REMEDY}"
    );
    Error::invalid_argument(operator, problem)
}

#[cold]
fn too_large(operator: &str, operand: &Operand<'_>) -> Error {
    let shape = operand.layout.shape();
    let problem = format_args!("the operand of shape {shape:?} has more than 2^52 elements");
    Error::invalid_argument(operator, problem)
}

fn require_dense_outputs(operator: &str, operands: &[Operand<'_>]) -> Result<()> {
    for &Operand { layout, access, .. } in operands {
        let shape = layout.shape();
        let strides = layout.strides();
        ensure!(
            access == Access::Read || layout.is_contiguous(),
            operator,
            "the output of shape {shape:?} has the strides {strides:?}, but must be contiguous"
        );
    }
    Ok(())
}

impl<S> fmt::Debug for Operator<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Operator({})", self.lookup.name)
    }
}
