//! An operator's name and flags, and where it was found.

use std::ffi::c_void;
use std::sync::OnceLock;

use once_cell::race::OnceRef;

use super::descriptor::{Describer, Style};
use crate::error::status::OPERATOR_INNER_ERRORS;
use crate::runtime::Access;
use crate::sys::thread_exit::CallKind;
use crate::sys::{Api, EntryPoints};
use crate::{Device, Error, ErrorKind, Result};

/// An operator's name, its flags, and the outcome of looking it up. Each flag is explained at the method of
/// [`Operator`](super::Operator) that sets it.
pub(crate) struct Lookup {
    pub(crate) name: &'static str,
    pub(crate) since: Option<&'static str>,
    pub(super) unrepeatable: Option<&'static str>,
    pub(super) formats_by_rank: bool,
    /// What it does to each output.
    pub(super) output_role: Access,
    pub(super) uncached: bool,
    pub(super) dense_outputs: bool,
    pub(super) changed_in: Option<&'static str>,
    /// For each function table. The libraries never change, so a failure is kept too.
    found: [OnceLock<Result<Resolved>>; Api::COUNT],
    /// Those of them that were found, and whose live calls need nothing but the two phases.
    unconditional: [OnceRef<'static, Resolved>; Api::COUNT],
    /// The operator of this name that the program has added, perhaps after a look-up.
    added: OnceLock<Box<Resolved>>,
}

/// An operator that was found in a function table, with all that a launch needs to know of it.
pub(crate) struct Resolved {
    since: Option<&'static str>,
    /// Whether an executor that may be in CANN's cache must not run.
    pub(super) avoids_cache: bool,
    pub(super) points: EntryPoints,
    pub(super) describer: Describer,
}

/// Adds the oldest CANN that has the operator to an error, if that is known.
fn with_requirement(error: Error, name: &str, since: Option<&str>) -> Error {
    match since {
        Some(version) => error.noting(format_args!(
            "on Ascend950, {name} needs CANN {version} or later with its ops package"
        )),
        None => error,
    }
}

impl Resolved {
    #[inline]
    pub(super) fn name(&self) -> &'static str {
        self.describer.name
    }

    #[inline]
    pub(super) fn api(&self) -> &'static Api {
        self.describer.api
    }

    /// The error of a failed phase. `suffix` follows the operator's name in that of the C function.
    #[cold]
    pub(super) fn failure(&self, device: &Device, suffix: &str, status: i32) -> Error {
        let error = self.api().failure(&format!("{}{suffix}", self.name()), status);
        // A symbol that resolves does not prove that its kernel is installed, and CANN may report a
        // missing kernel under any of its inner statuses.
        if !OPERATOR_INNER_ERRORS.contains(&status) {
            return error;
        }
        let error = with_requirement(error, self.name(), self.since);
        let error = device.api().noting_changed_packages(error);
        if self.since.is_some_and(|since| device.is_older_than(since)) {
            return error.with_kind(ErrorKind::MissingOperator).noting(device.version());
        }
        error
    }

    #[cold]
    pub(super) fn stuck_in_cache(&self) -> Error {
        let problem = "CANN's executor cache ignores some of its parameters, and this call cannot \
            be kept out of it, so it could repeat an earlier call's. Start the program with \
            DISABLE_L2_CACHE=1, which turns that cache off";
        Error::new(ErrorKind::Other, format_args!("{}: {problem}", self.name()))
    }
}

impl Lookup {
    pub(super) const fn new(name: &'static str) -> Self {
        Self {
            name,
            since: None,
            unrepeatable: None,
            formats_by_rank: false,
            output_role: Access::Write,
            uncached: false,
            dense_outputs: false,
            changed_in: None,
            found: [const { OnceLock::new() }; Api::COUNT],
            unconditional: [const { OnceRef::new() }; Api::COUNT],
            added: OnceLock::new(),
        }
    }

    fn outcome(&self, device: &Device) -> &Result<Resolved> {
        let api = device.api();
        self.found[api.index].get_or_init(|| self.search(api))
    }

    /// The operator, if it was found before and any live call may go ahead with no more ado.
    #[inline]
    pub(super) fn found_without_conditions(&self, device: &Device) -> Option<&'static Resolved> {
        let api = device.api();
        if api.has_added_operators() { None } else { self.unconditional.get(api.index)?.get() }
    }

    /// Like [`Self::find`], but an added operator goes first. Its phase 1 is `adapter`.
    pub(super) fn find_to_launch(
        &self,
        device: &Device,
        adapter: *const c_void,
    ) -> Result<&Resolved> {
        match device.api().added_operator(self.name, adapter) {
            Some(points) => self.find_added(device, points),
            None => self.find(device),
        }
    }

    /// Lets [`Self::found_without_conditions`] give what [`Self::find`] has found, if it may.
    pub(super) fn remember_if_unconditional(&'static self, device: &Device) {
        let index = device.api().index;
        if let Some(Ok(resolved)) = self.found[index].get()
            && !(resolved.avoids_cache || self.dense_outputs || self.changed_in.is_some())
        {
            self.unconditional[index].get_or_init(|| resolved);
        }
    }

    #[cold]
    fn find_added(&self, device: &Device, points: EntryPoints) -> Result<&Resolved> {
        if let Some(release) = self.changed_in {
            self.require_release(device, release)?;
        }
        Ok(self.added.get_or_init(|| Box::new(self.resolve(device.api(), points))))
    }

    fn find(&self, device: &Device) -> Result<&Resolved> {
        if let Some(release) = self.changed_in {
            self.require_release(device, release)?;
        }
        let outcome = self.outcome(device).as_ref();
        outcome.map_err(|error| device.api().noting_changed_packages(error.clone()))
    }

    #[cold]
    fn require_release(&self, device: &Device, release: &str) -> Result<()> {
        if device.is_older_than(release) {
            let problem = format!("{} has other parameters before CANN {release}", self.name);
            return Err(Error::new(ErrorKind::MissingOperator, problem).noting(device.version()));
        }
        Ok(())
    }

    /// Fails if the operator is missing, or if the device's CANN is too old to run it.
    pub(crate) fn require_since(&self, device: &Device) -> Result<()> {
        let Self { name, since, .. } = *self;
        if since.is_some_and(|since| device.is_older_than(since)) {
            let problem = format_args!("{name} does not run on this release");
            let error = Error::new(ErrorKind::MissingOperator, problem);
            return Err(with_requirement(error, name, since).noting(device.version()));
        }
        self.find(device).map(drop)
    }

    /// Fails if the device lacks one of these operators.
    pub(crate) fn require_all(device: &Device, operators: &[&Self]) -> Result<()> {
        operators.iter().try_for_each(|operator| operator.find(device).map(drop))
    }

    /// Like [`Self::find`], without the cost of an error.
    pub(crate) fn is_present(&self, device: &Device) -> bool {
        self.outcome(device).is_ok()
    }

    pub(crate) fn library(&self, device: &Device) -> Result<&str> {
        Ok(&self.find(device)?.points.library)
    }

    #[cold]
    fn search(&self, api: &'static Api) -> Result<Resolved> {
        let Self { name, since, .. } = *self;
        let points = (api.find_operator)(name).map_err(|why| {
            let missing = Error::new(ErrorKind::MissingOperator, format_args!("{name} is missing"));
            with_requirement(missing, name, since).noting(why)
        })?;
        Ok(self.resolve(api, points))
    }

    fn resolve(&self, api: &'static Api, points: EntryPoints) -> Resolved {
        let avoids_cache = self.uncached && std::env::var_os("DISABLE_L2_CACHE").is_none();
        let style = if self.formats_by_rank { Style::FormatsByRank } else { Style::Plain };
        let describer = Describer { api, name: self.name, style, calls: CallKind::new() };
        Resolved { since: self.since, avoids_cache, points, describer }
    }
}
