//! An operator: its name, its signature, and where it was found.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::descriptor::Describer;
use super::executor::{Operands, Prepared};
use super::plan;
use super::signature::{Arguments, Signature};
use crate::error::ensure;
use crate::runtime::Mode;
use crate::sys::{Api, EntryPoints};
use crate::{Device, Error, ErrorKind, Result, Stream};

/// An aclnn operator whose phase 1 takes the parameters `S`. Keep it in a `static`.
///
/// It is looked up on first use, in the custom packages and then in CANN's own libraries. The
/// module [`declare`](crate::declare) has an example and the parameter types.
pub struct Operator<S> {
    pub(crate) lookup: Lookup,
    signature: PhantomData<fn(S)>,
}

/// What an operator is apart from its signature.
pub(crate) struct Lookup {
    pub(crate) name: &'static str,
    pub(crate) since: Option<&'static str>,
    unrepeatable: Option<&'static str>,
    formats_by_rank: bool,
    overwrites: bool,
    /// For each table. The libraries never change, so a failure is kept too.
    found: [OnceLock<Result<Entry>>; Api::COUNT],
}

/// An operator that a table has.
pub(crate) struct Entry {
    pub(super) name: &'static str,
    since: Option<&'static str>,
    pub(super) overwrites: bool,
    pub(super) points: EntryPoints,
    pub(super) describer: Describer,
}

fn with_requirement(error: Error, name: &str, since: Option<&str>) -> Error {
    match since {
        Some(version) => error.noting(format_args!(
            "on Ascend950, {name} needs CANN {version} or later with its ops package"
        )),
        None => error,
    }
}

impl Entry {
    #[cold]
    pub(super) fn failure(&self, device: &Device, suffix: &str, status: i32) -> Error {
        let error = self.describer.api.failure(&format!("{}{suffix}", self.name), status);
        // A symbol that resolves does not prove that its kernel is installed, and CANN may report a
        // missing kernel under any of its inner statuses.
        const INNER_STATUSES: RangeInclusive<i32> = 561_000..=561_999;
        let since = self.since.filter(|_| INNER_STATUSES.contains(&status));
        let error = with_requirement(error, self.name, since);
        if since.is_some_and(|since| device.is_older_than(since)) {
            return error.with_kind(ErrorKind::MissingOperator);
        }
        error
    }
}

impl Lookup {
    #[inline]
    fn outcome(&self, device: &Device) -> &Result<Entry> {
        let api = device.api();
        self.found[api.index].get_or_init(|| self.search(api))
    }

    #[inline]
    fn find(&self, device: &Device) -> Result<&Entry> {
        self.outcome(device).as_ref().map_err(Error::clone)
    }

    /// Like [`Self::find`], without the cost of an error.
    pub(crate) fn is_present(&self, device: &Device) -> bool {
        self.outcome(device).is_ok()
    }

    pub(crate) fn library(&self, device: &Device) -> Result<&str> {
        Ok(&self.find(device)?.points.library)
    }

    #[cold]
    fn search(&self, api: &'static Api) -> Result<Entry> {
        let Self { name, since, formats_by_rank, overwrites, .. } = *self;
        let points = (api.find_operator)(name).map_err(|why| {
            let missing = Error::new(ErrorKind::MissingOperator, format_args!("{name} is missing"));
            with_requirement(missing, name, since).noting(why)
        })?;
        Ok(Entry { name, since, overwrites, points, describer: Describer { api, formats_by_rank } })
    }
}

impl<S: Signature> Operator<S> {
    /// The operator whose phase 2 has this C name, such as `aclnnMatmul`.
    pub const fn new(name: &'static str) -> Self {
        let found = [const { OnceLock::new() }; Api::COUNT];
        Self {
            lookup: Lookup {
                name,
                since: None,
                unrepeatable: None,
                formats_by_rank: false,
                overwrites: false,
                found,
            },
            signature: PhantomData,
        }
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

    /// The library that provides the operator for a device. Call it before the first of several
    /// launches, so that a missing operator cannot stop them halfway.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::MissingOperator`], with the libraries that were tried.
    pub fn library(&self, device: &Device) -> Result<&str> {
        self.lookup.library(device)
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
        let entry = self.admit(stream, &arguments)?;
        let device = stream.device();
        let entered = device.enter()?;
        if stream.mode().recording().is_some() {
            stream.reuse_spare_blocks(&Operands::new(entry, &arguments));
        }
        // SAFETY: the caller's promise.
        unsafe {
            if let Mode::Planning(id) = *stream.mode() {
                return plan::add_operator(id, &entered, stream, entry, &arguments);
            }
            let prepared = Prepared::new(&entered, device, entry, &arguments)?;
            prepared.run(&entered, stream, entry, &arguments)
        }
    }

    /// Launches without entering or hitting CANN's executor cache. False, with nothing launched, if
    /// that cannot be had.
    ///
    /// # Safety
    ///
    /// As for [`Self::launch`]. The stream is live.
    pub(crate) unsafe fn launch_uncached(
        &'static self,
        stream: &Stream,
        arguments: impl Arguments<S>,
    ) -> Result<bool> {
        let entry = self.admit(stream, &arguments)?;
        let entered = stream.device().enter()?;
        // SAFETY: the caller's promise.
        unsafe {
            // A repeatable executor is taken out of the cache, and a hit cannot be made repeatable.
            let prepared = Prepared::new(&entered, stream.device(), entry, &arguments)?;
            let Some(prepared) = prepared.into_repeatable() else {
                return Ok(false);
            };
            prepared.run(&entered, stream, entry, &arguments).map(|()| true)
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
        arguments: impl Arguments<S> + Copy,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            if self.launch_uncached(stream, arguments)? {
                return Ok(());
            }
            self.launch(stream, arguments)
        }
    }

    #[inline]
    fn admit(
        &'static self,
        stream: &Stream,
        arguments: &impl Arguments<S>,
    ) -> Result<&'static Entry> {
        let (name, device) = (self.lookup.name, stream.device());
        if let Some(why) = self.lookup.unrepeatable {
            stream.require_live_because(name, why)?;
        }
        arguments.visit(&mut |block, layout, _| {
            let (theirs, shape) = (block.device(), layout.shape());
            ensure!(
                theirs == device,
                name,
                "the operand of shape {shape:?} is on {theirs}, but the stream is on {device}"
            );
            Ok(())
        })?;
        self.lookup.find(device)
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
