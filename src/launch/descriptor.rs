//! CANN's descriptors, each owned from the line that makes it.
//!
//! Phase 1 may rewrite even a `const` descriptor, so every call gets fresh ones.

use std::ffi::c_void;

use smallvec::SmallVec;

use super::erased::{Erased, ErasedCall, INLINE_ARGUMENTS, Number, Numbers};
use super::operands::Operand;
use super::storage;
use super::word::Word;
use crate::error::ensure;
use crate::runtime::{Block, TRANSFER_REMEDY};
use crate::sys::thread_exit::CallKind;
use crate::sys::{self, Api, Symbol, aclnnStatus};
use crate::tensor::Layout;
use crate::{Device, Error, ErrorKind, Result};

/// The limit for one operand, which only a broadcast view can exceed. CANN adds up the sizes of its
/// copies of such a view without a check, so the size of the workspace could wrap around.
const MOST_ELEMENTS: usize = 1 << 52;

type Destroy<T> = unsafe extern "C" fn(*const T) -> aclnnStatus;
type CreateArray<E, T> = unsafe extern "C" fn(*const E, u64) -> *mut T;

/// What C is passed for one parameter. If that is an object such as an `aclTensor`, this owns it.
pub struct Descriptor {
    pub(super) word: Word,
    destroy: Destroy<c_void>,
}

/// One for each parameter of a call.
pub(super) type Descriptors = SmallVec<[Descriptor; INLINE_ARGUMENTS]>;

impl Descriptor {
    #[inline]
    fn plain(word: Word) -> Self {
        extern "C" fn do_nothing(_: *const c_void) -> aclnnStatus {
            sys::ACL_SUCCESS
        }
        Self { word, destroy: do_nothing }
    }
}

impl Drop for Descriptor {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this is the only owner, and an executor is always dropped before its descriptors.
        // Every word is initialised.
        unsafe { (self.destroy)(self.word.get()) };
    }
}

/// How a call's tensors are described.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    /// See [`Operator::formats_by_rank`](super::Operator::formats_by_rank).
    FormatsByRank,
    /// Without strides, and with `[1]` for rank 0. CANN's cache of tilings cannot tell a tensor of rank
    /// 0 from a scalar, whose arguments are laid out differently. All the tensors are contiguous.
    ForKernelByName,
}

/// Makes the descriptors of one operator's calls.
pub struct Describer {
    pub(super) api: &'static Api,
    pub(super) name: &'static str,
    pub(super) style: Style,
    /// All of the operator's calls.
    pub(super) calls: CallKind,
}

impl Describer {
    /// Checks a call's operands, and tells what CANN may choose its kernels by: the calls of this
    /// operator whose tensors have the same dtypes, are contiguous or not alike, and whose longest is
    /// within the same power of two.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check(&self, device: &Device, operands: &[Operand<'_>]) -> Result<CallKind> {
        // A byte for each of the last eight tensors.
        let mut forms = 0;
        // Its highest bit is that of the longest.
        let mut lengths = 0;
        for &Operand { block, layout, dtype, .. } in operands {
            if block.device() != device {
                return Err(self.on_another_device(device, block, layout));
            }
            forms = (forms << u8::BITS) + 2 * dtype as u64 + u64::from(layout.is_contiguous());
            lengths |= layout.len();
        }
        if lengths > MOST_ELEMENTS {
            self.require_countable(operands)?;
        }
        Ok(self.calls.with(forms).with_size(lengths as u64))
    }

    /// The descriptor of an argument whose operands have passed [`Self::check`]. That of a text borrows
    /// from the argument.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn describe(
        &self,
        argument: Erased<'_>,
        operands: &[Operand<'_>],
    ) -> Result<Descriptor> {
        let table = &self.api.descriptors;
        match argument {
            Erased::Tensor { index } => self.tensor(&operands[index]),
            Erased::Scalar(number) => self.scalar(number),
            Erased::Plain(word) => Ok(Descriptor::plain(word)),
            Erased::Tensors { start, end } => self.tensors(&operands[start..end]),
            Erased::Scalars(list) => self.scalars(list),
            Erased::Ints(values) => {
                self.array(values, &table.aclCreateIntArray, &table.aclDestroyIntArray)
            }
            Erased::Floats(values) => {
                self.array(values, &table.aclCreateFloatArray, &table.aclDestroyFloatArray)
            }
            Erased::Bools(values) => {
                self.array(values, &table.aclCreateBoolArray, &table.aclDestroyBoolArray)
            }
            Erased::Text(text) => Ok(Descriptor::plain(Word::new(text.as_ptr()))),
        }
    }

    /// [`Self::describe`] for each argument.
    pub(super) fn describe_all(&self, call: &ErasedCall<'_>) -> Result<Descriptors> {
        let mut descriptors = Descriptors::new();
        for &argument in call.arguments {
            descriptors.push(self.describe(argument, call.operands)?);
        }
        Ok(descriptors)
    }

    /// `made_by` is a reference to the name, so that a launch does not load the name unless it fails.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn own<T>(&self, raw: *mut T, made_by: &&str, destroy: Destroy<T>) -> Result<Descriptor> {
        if raw.is_null() {
            return Err(self.failure(made_by));
        }
        // SAFETY: all thin pointers are passed alike.
        let destroy = unsafe { std::mem::transmute::<Destroy<T>, Destroy<c_void>>(destroy) };
        Ok(Descriptor { word: Word::new(raw), destroy })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tensor(&self, operand: &Operand<'_>) -> Result<Descriptor> {
        let Operand { block, layout, dtype, .. } = *operand;
        let address = block.address();
        // CANN takes the block as a storage of one axis, and the view as a part of that.
        const STORAGE_RANK: u64 = 1;
        let mut storage_len = (block.bytes() / dtype.size()) as i64;
        if storage_len > storage::MOST_COUNTED as i64 {
            storage_len = self.huge_storage(layout, storage_len as usize)? as i64;
        }
        let table = &self.api.descriptors;
        let strides = layout.strides().as_ptr();
        let (shape, strides, format) = match (self.style, layout.shape()) {
            (Style::Plain, shape) => (shape, strides, sys::ACL_FORMAT_ND),
            (Style::FormatsByRank, shape) => (shape, strides, format_of_rank(shape.len())),
            (Style::ForKernelByName, []) => (&[1][..], std::ptr::null(), sys::ACL_FORMAT_ND),
            (Style::ForKernelByName, shape) => (shape, std::ptr::null(), sys::ACL_FORMAT_ND),
        };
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
                address,
            )
        };
        self.own(raw, &table.aclCreateTensor.name, table.aclDestroyTensor.call)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn scalar(&self, number: Number) -> Result<Descriptor> {
        let table = &self.api.descriptors;
        let mut value = number.value;
        // SAFETY: the value is of the dtype named, and CANN copies it.
        let raw = unsafe { (table.aclCreateScalar.call)((&raw mut value).cast(), number.code) };
        self.own(raw, &table.aclCreateScalar.name, table.aclDestroyScalar.call)
    }

    fn tensors(&self, operands: &[Operand<'_>]) -> Result<Descriptor> {
        let table = &self.api.descriptors;
        let tensors = operands.iter().map(|it| self.tensor(it)).collect::<Result<_>>()?;
        self.list(tensors, &table.aclCreateTensorList, &table.aclDestroyTensorList)
    }

    fn scalars(&self, list: &dyn Numbers) -> Result<Descriptor> {
        let table = &self.api.descriptors;
        let scalars =
            list.to_numbers().into_iter().map(|it| self.scalar(it)).collect::<Result<_>>()?;
        self.list(scalars, &table.aclCreateScalarList, &table.aclDestroyScalarList)
    }

    fn array<E, T>(
        &self,
        values: &[E],
        create: &Symbol<CreateArray<E, T>>,
        destroy: &Symbol<Destroy<T>>,
    ) -> Result<Descriptor> {
        // SAFETY: the pointer and the count are a slice's, and CANN copies it.
        let raw = unsafe { (create.call)(values.as_ptr(), values.len() as u64) };
        self.own(raw, &create.name, destroy.call)
    }

    /// A list of tensors or of scalars.
    fn list<E, T>(
        &self,
        elements: Vec<Descriptor>,
        create: &Symbol<CreateArray<*const E, T>>,
        destroy: &Symbol<Destroy<T>>,
    ) -> Result<Descriptor> {
        // SAFETY: each element is an object.
        let handles: Vec<_> = elements.iter().map(|it| unsafe { it.word.get() }).collect();
        let list = self.array(&handles, create, destroy)?;
        // Destroying a list destroys its elements.
        elements.into_iter().for_each(std::mem::forget);
        Ok(list)
    }

    #[cold]
    fn require_countable(&self, operands: &[Operand<'_>]) -> Result<()> {
        for Operand { layout, .. } in operands {
            let shape = layout.shape();
            ensure!(
                layout.len() <= MOST_ELEMENTS,
                self.name,
                "the operand of shape {shape:?} has more than 2^52 elements"
            );
        }
        Ok(())
    }

    /// The storage's length, for a block whose own is too large for 32 bits.
    #[cold]
    fn huge_storage(&self, layout: &Layout, block_len: usize) -> Result<usize> {
        let shape = layout.shape();
        let strides = layout.strides();
        storage::stated_len(layout, block_len).ok_or_else(|| {
            let problem = format_args!(
                "the operand of shape {shape:?} with strides {strides:?} spans 2^32 elements or more, \
                 which CANN cannot count. Read it through ops::contiguous, or write it through \
                 ops::copy_into"
            );
            Error::invalid_argument(self.name, problem)
        })
    }

    #[cold]
    fn on_another_device(&self, ours: &Device, block: &Block, layout: &Layout) -> Error {
        let shape = layout.shape();
        let theirs = block.device();
        let problem = format_args!(
            "the operand of shape {shape:?} is on {theirs}, but the stream is on {ours}; \
             {TRANSFER_REMEDY}"
        );
        Error::invalid_argument(self.name, problem)
    }

    #[cold]
    fn failure(&self, function: &str) -> Error {
        let problem = format_args!("{function} returned null. {}", self.api.take_message());
        Error::new(ErrorKind::Other, problem)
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
