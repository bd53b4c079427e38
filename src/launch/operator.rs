//! An operator with its signature: how it is declared, and how it is launched.

use std::fmt;
use std::marker::PhantomData;

use super::lookup::Lookup;
use super::phases;
use super::signature::{Arguments, Signature, with_erased};
use crate::runtime::Access;
use crate::{Device, Result, Stream};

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
        self.lookup.output_role = Access::OverwritePart;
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
        Ok(&self.lookup.find_to_launch(device, S::PHASE_1.adapter)?.points.library)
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
    #[inline]
    pub unsafe fn launch(
        &'static self,
        stream: &Stream,
        arguments: impl Arguments<S>,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { phases::launch_typed(&self.lookup, stream, arguments) }
    }

    /// Launches a call whose scalars are new each time. In CANN's executor cache it would never be
    /// hit again, and a full cache costs a polling thread, so it stays out where it can.
    ///
    /// # Safety
    ///
    /// As for [`Self::launch`]. The stream is live.
    pub(crate) unsafe fn launch_sparing_cache(
        &'static self,
        stream: &Stream,
        arguments: impl Arguments<S>,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        with_erased(&arguments, self.lookup.output_role, |call| unsafe {
            phases::launch_sparing_cache(&self.lookup, stream, call)
        })
    }

    /// The C type of phase 1, and the one that `sys` has for it.
    #[cfg(test)]
    pub(crate) fn phase_1_types(&self) -> (&'static str, Option<&'static str>) {
        (std::any::type_name::<S::Phase1>(), crate::sys::phase_1_type(self.lookup.name))
    }
}

impl<S> fmt::Debug for Operator<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Operator({})", self.lookup.name)
    }
}
