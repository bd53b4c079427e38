//! Operators that a program adds to the host runtime while it runs, with kernels in Rust.
//!
//! They are launched like any other. Their phase 1 is an adapter: a C function that is made for
//! each signature, and hands its arguments to [`phase_1`] as a slice. A C function cannot carry
//! data, so the adapter learns which operator is meant from [`EntryPoints::context`].
#![cfg_attr(not(feature = "host"), allow(dead_code))]

use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};

use super::{Api, EntryPoints, aclDataType, aclOpExecutor, aclnnStatus};

/// An argument of phase 1, as C passes it. A pointer is null for an optional one that is absent.
#[derive(Clone, Copy)]
pub enum RawArgument {
    Input(*const c_void),
    Output(*const c_void),
    Inputs(*const c_void),
    Outputs(*const c_void),
    Scalar(*const c_void),
    Scalars(*const c_void),
    Ints(*const c_void),
    Floats(*const c_void),
    Bools(*const c_void),
    Text(*const c_char),
    DType(aclDataType),
    Int(i128),
    Float(f64),
    Bool(bool),
}

/// The work of an added operator's phase 1.
pub(crate) trait Phase1: Sync {
    /// # Safety
    ///
    /// The arguments are as the launch made them, and both pointers are valid to write.
    unsafe fn prepare(
        &'static self,
        arguments: &[RawArgument],
        size: *mut u64,
        executor: *mut *mut aclOpExecutor,
    ) -> aclnnStatus;
}

/// What a name stands for. It is never freed, because look-ups keep its address.
struct Added {
    phase_1: RwLock<&'static dyn Phase1>,
    /// An address, kept as a number because a pointer is not `Sync`.
    phase_2: usize,
}

/// The operators that were added to one table.
#[derive(Default)]
pub(crate) struct AddedOperators {
    /// Whether there is one. A program that adds none never takes the lock.
    any: AtomicBool,
    by_name: RwLock<BTreeMap<&'static str, &'static Added>>,
}

impl AddedOperators {
    /// A name that was added before gets the new phase 1, and keeps its phase 2.
    pub(crate) fn add(
        &self,
        name: &'static str,
        phase_1: &'static dyn Phase1,
        phase_2: *const c_void,
    ) {
        let mut by_name = self.by_name.write().unwrap_or_else(PoisonError::into_inner);
        let added = by_name.entry(name).or_insert_with(|| {
            let phase_2 = phase_2.expose_provenance();
            Box::leak(Box::new(Added { phase_1: RwLock::new(phase_1), phase_2 }))
        });
        *added.phase_1.write().unwrap_or_else(PoisonError::into_inner) = phase_1;
        self.any.store(true, Ordering::Release);
    }
}

impl Api {
    #[inline]
    pub(crate) fn has_added_operators(&self) -> bool {
        self.added.any.load(Ordering::Acquire)
    }

    /// The added operator of this name, which goes before the table's own. `adapter` is the phase 1
    /// for the signature that it will be called with.
    #[inline]
    pub(crate) fn added_operator(&self, name: &str, adapter: *const c_void) -> Option<EntryPoints> {
        if self.has_added_operators() { self.search_added(name, adapter) } else { None }
    }

    #[cold]
    fn search_added(&self, name: &str, adapter: *const c_void) -> Option<EntryPoints> {
        let added = *self.added.by_name.read().unwrap_or_else(PoisonError::into_inner).get(name)?;
        let phase_2 = std::ptr::with_exposed_provenance(added.phase_2);
        let context = std::ptr::from_ref(added).expose_provenance() as u64;
        Some(EntryPoints { context, ..EntryPoints::new(adapter, phase_2, "a Rust kernel".into()) })
    }
}

/// What every adapter calls.
///
/// # Safety
///
/// As for [`Phase1::prepare`], and `size` holds the context of an added operator's entry points.
pub(crate) unsafe fn phase_1(
    arguments: &[RawArgument],
    size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the caller's promise. Such a context is the address of an `Added`.
    unsafe {
        let added = &*std::ptr::with_exposed_provenance::<Added>(size.read() as usize);
        let phase_1 = *added.phase_1.read().unwrap_or_else(PoisonError::into_inner);
        phase_1.prepare(arguments, size, executor)
    }
}
