//! Device and pinned allocations, and the record of who may still be using each.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::state::data::accesses::Accesses;
use crate::state::data::backing::Backing;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Kind {
    Device,
    Pinned,
}

pub(crate) struct Allocation {
    /// Frees the bytes when it is dropped.
    _backing: Backing,
    /// What was asked for. No access may go beyond it.
    size: usize,
    /// What it takes from the device's capacity.
    footprint: usize,
    pub(crate) kind: Kind,
    /// Tells this allocation from a later one at the same address.
    pub(crate) serial: usize,
    pub(crate) accesses: Accesses,
}

#[derive(Default)]
pub(crate) struct Memory {
    allocations: BTreeMap<usize, Allocation>,
    pub(crate) device_bytes: usize,
    pub(crate) pinned_bytes: usize,
}

impl Memory {
    /// The allocation that holds all of `bytes`.
    pub(crate) fn holding(&mut self, bytes: &Range<usize>) -> Option<&mut Allocation> {
        let (base, allocation) = self.allocations.range_mut(..=bytes.start).next_back()?;
        (bytes.end <= base + allocation.size).then_some(allocation)
    }

    pub(crate) fn kind_at(&mut self, address: usize) -> Option<Kind> {
        self.holding(&(address..address.saturating_add(1))).map(|allocation| allocation.kind)
    }

    pub(crate) fn starting_at(&self, address: usize) -> Option<&Allocation> {
        self.allocations.get(&address)
    }

    pub(crate) fn add(
        &mut self,
        kind: Kind,
        backing: Backing,
        size: usize,
        footprint: usize,
        serial: usize,
    ) {
        *self.used(kind) += footprint;
        let (base, accesses) = (backing.start().addr(), Accesses::default());
        self.allocations.insert(
            base,
            Allocation { _backing: backing, size, footprint, kind, serial, accesses },
        );
    }

    pub(crate) fn remove(&mut self, address: usize) {
        if let Some(allocation) = self.allocations.remove(&address) {
            *self.used(allocation.kind) -= allocation.footprint;
        }
    }

    pub(crate) fn used(&mut self, kind: Kind) -> &mut usize {
        match kind {
            Kind::Device => &mut self.device_bytes,
            Kind::Pinned => &mut self.pinned_bytes,
        }
    }
}
