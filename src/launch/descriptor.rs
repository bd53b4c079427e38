//! CANN's descriptors, each owned from the line that makes it.
//!
//! Phase 1 may rewrite even a `const` descriptor, so every call gets fresh ones.

use std::cell::Cell;
use std::ffi::c_void;

use super::lookup::Resolved;
use super::storage;
use crate::runtime::Block;
use crate::sys::thread_exit::CallKind;
use crate::sys::{self, Api, Symbol, aclScalar, aclTensor, aclnnStatus};
use crate::tensor::Layout;
use crate::{DType, Element, Error, ErrorKind, Result};

type Destroy<T> = Symbol<unsafe extern "C" fn(*const T) -> aclnnStatus>;
pub(super) type CreateArray<E, T> = Symbol<unsafe extern "C" fn(*const E, u64) -> *mut T>;

/// Owns a C object such as an `aclTensor`.
pub struct Descriptor<T> {
    pub(super) raw: *const T,
    destroy: unsafe extern "C" fn(*const T) -> aclnnStatus,
}

impl<T> Drop for Descriptor<T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this is the only owner, and an executor is always dropped before its descriptors.
        unsafe { (self.destroy)(self.raw) };
    }
}

/// How a call's tensors are described.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Operator {
        formats_by_rank: bool,
    },
    /// Without strides, and with `[1]` for rank 0. CANN's cache of tilings cannot tell a tensor of rank
    /// 0 from a scalar, whose arguments are laid out differently.
    ForKernelByName,
}

/// Makes the descriptors of one call, and notes what CANN may choose the call's kernels by.
pub struct Describer<'a> {
    pub(super) api: &'static Api,
    /// These two are references, so that a launch loads them only where it needs them.
    name: &'a &'static str,
    calls: &'a CallKind,
    style: Style,
    /// A byte for each of the last eight tensors, with its dtype and whether it is contiguous.
    forms: Cell<u64>,
    longest: Cell<usize>,
}

impl<'a> Describer<'a> {
    #[inline]
    pub(super) fn new(operator: &'a Resolved) -> Self {
        let style = Style::Operator { formats_by_rank: operator.formats_by_rank };
        Self::in_style(style, operator.api, &operator.name, &operator.calls)
    }

    /// All of the call's tensors are contiguous.
    pub(super) fn for_kernel_by_name(
        api: &'static Api,
        name: &'a &'static str,
        calls: &'a CallKind,
    ) -> Self {
        Self::in_style(Style::ForKernelByName, api, name, calls)
    }

    #[inline]
    fn in_style(
        style: Style,
        api: &'static Api,
        name: &'a &'static str,
        calls: &'a CallKind,
    ) -> Self {
        Self { api, name, calls, style, forms: Cell::new(0), longest: Cell::new(0) }
    }

    /// The calls of this operator with tensors like those described: of the same dtypes, contiguous
    /// or not alike, and the longest within the same power of two.
    #[inline]
    pub(super) fn call_kind(&self) -> CallKind {
        let size_class = self.longest.get().leading_zeros();
        self.calls.with(self.forms.get()).with(size_class.into())
    }

    #[inline]
    fn note(&self, layout: &Layout, dtype: DType) {
        let form = 2 * dtype as u64 + u64::from(layout.is_contiguous());
        self.forms.set((self.forms.get() << u8::BITS) | form);
        self.longest.set(self.longest.get().max(layout.len()));
    }

    /// `made_by` is a reference to the name, so that a launch does not load the name unless it fails.
    #[inline]
    fn own<T>(&self, raw: *mut T, made_by: &&str, destroy: &Destroy<T>) -> Result<Descriptor<T>> {
        if raw.is_null() {
            Err(failure(self.api, made_by))
        } else {
            Ok(Descriptor { raw, destroy: destroy.call })
        }
    }

    #[inline(always)]
    pub(super) fn tensor(
        &self,
        block: &Block,
        layout: &Layout,
        dtype: DType,
    ) -> Result<Descriptor<aclTensor>> {
        self.note(layout, dtype);
        let table = &self.api.descriptors;
        let format = match self.style {
            Style::Operator { formats_by_rank: true } => format_of_rank(layout.shape().len()),
            _ => sys::ACL_FORMAT_ND,
        };
        let (shape, strides) = match (self.style, layout.shape()) {
            (Style::ForKernelByName, []) => (&[1][..], std::ptr::null()),
            (Style::ForKernelByName, shape) => (shape, std::ptr::null()),
            (_, shape) => (shape, layout.strides().as_ptr()),
        };
        // CANN takes the block as a storage of one axis, and the view as a part of that.
        const STORAGE_RANK: u64 = 1;
        let storage_len = storage::stated_len(layout, block.bytes() / dtype.size())
            .ok_or_else(|| too_spread_out(self.name, layout))? as i64;
        // SAFETY: a layout has as many strides as extents, each a `usize` that is a valid `i64`.
        // CANN copies the arrays, and takes null strides as dense.
        let raw = unsafe {
            (table.aclCreateTensor.call)(
                shape.as_ptr().cast(),
                shape.len() as u64,
                dtype.code(),
                strides.cast(),
                layout.offset() as i64,
                format,
                &storage_len,
                STORAGE_RANK,
                block.address(),
            )
        };
        self.own(raw, &table.aclCreateTensor.name, &table.aclDestroyTensor)
    }

    #[inline(always)]
    pub(super) fn scalar<T: Element>(&self, mut value: T) -> Result<Descriptor<aclScalar>> {
        let table = &self.api.descriptors;
        // SAFETY: the value is of the dtype named, and CANN copies it.
        let raw = unsafe {
            (table.aclCreateScalar.call)((&raw mut value).cast::<c_void>(), T::DTYPE.code())
        };
        self.own(raw, &table.aclCreateScalar.name, &table.aclDestroyScalar)
    }

    pub(super) fn array<E, T>(
        &self,
        values: &[E],
        create: &CreateArray<E, T>,
        destroy: &Destroy<T>,
    ) -> Result<Descriptor<T>> {
        // SAFETY: the pointer and the count are a slice's, and CANN copies it.
        let raw = unsafe { (create.call)(values.as_ptr(), values.len() as u64) };
        self.own(raw, &create.name, destroy)
    }

    /// A list of tensors or of scalars.
    pub(super) fn list<E, T>(
        &self,
        elements: impl Iterator<Item = Result<Descriptor<E>>>,
        create: &CreateArray<*const E, T>,
        destroy: &Destroy<T>,
    ) -> Result<Descriptor<T>> {
        let elements = elements.collect::<Result<Vec<_>>>()?;
        let handles: Vec<_> = elements.iter().map(|element| element.raw).collect();
        let list = self.array(&handles, create, destroy)?;
        // Destroying a list destroys its elements.
        elements.into_iter().for_each(std::mem::forget);
        Ok(list)
    }
}

#[cold]
fn format_of_rank(rank: usize) -> sys::aclFormat {
    match rank {
        3 => sys::ACL_FORMAT_NCL,
        4 => sys::ACL_FORMAT_NCHW,
        5 => sys::ACL_FORMAT_NCDHW,
        _ => sys::ACL_FORMAT_ND,
    }
}

#[cold]
fn failure(api: &Api, function: &str) -> Error {
    Error::new(ErrorKind::Other, format_args!("{function} returned null. {}", api.take_message()))
}

#[cold]
fn too_spread_out(operator: &str, layout: &Layout) -> Error {
    let problem = format_args!(
        "the operand of shape {:?} with strides {:?} spans 2^32 elements or more, which CANN \
         cannot count. Read it through ops::contiguous, or write it through ops::copy_into",
        layout.shape(),
        layout.strides()
    );
    Error::invalid_argument(operator, problem)
}
