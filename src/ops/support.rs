//! Which of the operators' entry points a device has.

use super::{entry, fallback, softshrink};
use crate::{Device, Result};

/// One C entry point that the operators here use.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Support {
    /// The C name, such as `aclnnCdist`.
    pub name: &'static str,
    /// The oldest CANN that runs it on Ascend950.
    pub since: &'static str,
    /// The library that provides it, or why none does. A symbol does not prove that its kernel is
    /// installed; only a launch can.
    pub library: Result<String>,
    /// Whether it is missing and other operators stand in for it, as they do for Softshrink. A
    /// missing kernel counts from the first call that has met it.
    pub is_composed: bool,
}

/// Looks up each stock entry point that the operators here use. For the kernels that have none, see
/// [`kernel_routes`](super::kernel_routes).
pub fn support(device: &Device) -> Vec<Support> {
    let look_up = |lookup: &&crate::launch::Lookup| Support {
        name: lookup.name,
        since: lookup.since.unwrap_or_default(),
        library: lookup.library(device).map(str::to_owned),
        is_composed: softshrink::is_composed(device, lookup)
            || fallback::is_composed(device, lookup),
    };
    entry::STOCK.iter().map(look_up).collect()
}
