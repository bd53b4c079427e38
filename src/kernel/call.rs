//! A checked launch of a kernel, and its way to the stream.
//!
//! A module is owned by a block with no memory, which each of its launches reads. Reads order nothing among
//! themselves, but plans and graphs hold that block, and its last holder drains it before the unload.
//!
//! A C launch has only addresses. So `sys` first tells the host runtime which tensors they stand for, and tells
//! CANN nothing. The host takes the values from the C call, as a device does.

use std::borrow::Borrow;
use std::ffi::c_void;
use std::ptr;
use std::sync::LazyLock;

use smallvec::SmallVec;

use super::Function;
use crate::launch::Step;
use crate::runtime::{Access, Block, Entered, Touches, Visited};
use crate::sys::kernels::KernelOperand;
use crate::sys::thread_exit::CallKind;
use crate::sys::{Api, call};
use crate::tensor::Layout;
use crate::{DType, Result, Stream};

/// A launch with more arguments than this lists them on the heap.
const INLINE_ARGUMENTS: usize = 8;
/// The bytes of a device address.
pub(super) const WORD: usize = size_of::<u64>();

pub(super) type Arguments<B> = SmallVec<[Argument<B>; INLINE_ARGUMENTS]>;
type Bytes = SmallVec<[u8; WORD]>;

/// `B` is a borrowed [`Block`], or in a plan an owned one.
pub(super) enum Argument<B> {
    Tensor(Operand<B>),
    Value(Bytes),
}

pub(super) struct Operand<B> {
    pub(super) block: B,
    pub(super) layout: Layout,
    pub(super) dtype: DType,
    /// The bytes between the start of the block and the first element.
    pub(super) offset: usize,
    pub(super) access: Access,
}

impl<B: Borrow<Block>> Operand<B> {
    fn address(&self) -> *mut c_void {
        self.block.borrow().address().wrapping_byte_add(self.offset)
    }
}

impl<B: Borrow<Block>> Argument<B> {
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Tensor(_) => WORD,
            Self::Value(bytes) => bytes.len(),
        }
    }

    /// What the kernel gets.
    fn bytes(&self) -> Bytes {
        match self {
            Self::Tensor(operand) => operand.address().addr().to_ne_bytes().into(),
            Self::Value(bytes) => bytes.clone(),
        }
    }

    fn keep(&self) -> Argument<Block> {
        match self {
            Self::Tensor(operand) => Argument::Tensor(Operand {
                block: operand.block.borrow().clone(),
                layout: operand.layout.clone(),
                dtype: operand.dtype,
                offset: operand.offset,
                access: operand.access,
            }),
            Self::Value(bytes) => Argument::Value(bytes.clone()),
        }
    }
}

/// A kernel with its arguments. Only [`Launch::launch`](super::Launch::launch) runs or plans one, so
/// it has passed the checks there, and that caller has vouched for it.
pub(super) struct Call<B> {
    pub(super) function: Function,
    pub(super) arguments: Arguments<B>,
    pub(super) blocks: u16,
}

impl<B: Borrow<Block>> Call<B> {
    /// A copy that holds its tensors' memory, for a plan.
    pub(super) fn keep(&self) -> Call<Block> {
        let arguments = self.arguments.iter().map(Argument::keep).collect();
        Call { function: self.function.clone(), arguments, blocks: self.blocks }
    }

    /// Each tensor, with its position among the arguments.
    pub(super) fn operands(&self) -> impl Iterator<Item = (usize, &Operand<B>)> {
        self.arguments.iter().enumerate().filter_map(|(position, argument)| match argument {
            Argument::Tensor(operand) => Some((position, operand)),
            Argument::Value(_) => None,
        })
    }

    /// Such as `scale [2, 3] -> [2, 3]`.
    fn describe(&self) -> String {
        let shapes = |is_written: bool| -> String {
            let operands = self.operands().map(|(_, operand)| operand);
            let chosen = operands.filter(|operand| (operand.access != Access::Read) == is_written);
            chosen.map(|operand| format!(" {:?}", operand.layout.shape())).collect()
        };
        format!("{}{} ->{}", self.function.name(), shapes(false), shapes(true))
    }

    /// # Safety
    ///
    /// The tensors and the module are stamped for this C stream.
    unsafe fn enqueue(&self, api: &Api, stream: *mut c_void) -> Result<()> {
        let function = self.function.0.raw.0;
        let blocks = u32::from(self.blocks);
        let no_config = ptr::null_mut();
        let mut values: SmallVec<[Bytes; INLINE_ARGUMENTS]> =
            self.arguments.iter().map(Argument::bytes).collect();
        api.describe_next_launch(self.operands().map(|(position, operand)| KernelOperand {
            position,
            address: operand.address(),
            dtype: operand.dtype.code(),
            len: operand.layout.len(),
            is_written: operand.access != Access::Read,
        }));

        if self.function.parameter_sizes().is_some() {
            let mut pointers: SmallVec<[*mut c_void; INLINE_ARGUMENTS]> =
                values.iter_mut().map(|value| value.as_mut_ptr().cast()).collect();
            let array = pointers.as_mut_ptr();
            // SAFETY: there is a value of the table's size for each parameter, which CANN copies now.
            unsafe {
                call!(
                    api,
                    aclrtLaunchKernelWithArgsArray(function, blocks, stream, no_config, array)
                )
            }
        } else {
            // Every value is one word, so no rule of packing matters. CANN refuses an empty block.
            let mut packed = values.concat();
            packed.resize(packed.len().max(WORD), 0);
            let data = packed.as_mut_ptr().cast();
            // SAFETY: the block has that many bytes, which CANN copies now, and no placeholders.
            unsafe {
                call!(
                    api,
                    aclrtLaunchKernelWithHostArgs(
                        function,
                        blocks,
                        stream,
                        no_config,
                        data,
                        packed.len(),
                        ptr::null_mut(),
                        0
                    )
                )
            }
        }
    }

    /// CANN packs the arguments in a thread-local buffer, which a thread's first launch makes.
    fn note_launch(&self, outcome: &Result<()>) {
        static KIND: LazyLock<CallKind> = LazyLock::new(CallKind::new);
        let has_table = self.function.parameter_sizes().is_some();
        let kind = KIND.with(has_table.into()).with(self.arguments.is_empty().into());
        kind.with(outcome.is_ok().into()).was_made();
    }
}

impl<B: Borrow<Block>> Touches for Call<B> {
    fn each<E>(&self, visit: &mut impl FnMut(&Block, Access) -> Visited<E>) -> Visited<E> {
        visit(self.function.0.module.code(), Access::Read)?;
        self.operands().try_for_each(|(_, operand)| visit(operand.block.borrow(), operand.access))
    }
}

impl<B: Borrow<Block>> Step for Call<B> {
    fn run(&self, entered: &Entered, stream: &Stream) -> Result<()> {
        let name = self.function.name();
        #[cfg(feature = "tracing")]
        let _span = tracing::debug_span!(
            target: "aclnn",
            "launch",
            operator = name,
            shapes = ?Vec::from_iter(self.operands().map(|(_, operand)| operand.layout.shape())),
            workspace = 0u64,
        )
        .entered();
        let label = || ("kernel", self.describe());
        stream.submit(entered, self, 0, |c_stream, _| {
            stream.timed(entered, label, || {
                // SAFETY: `submit` has stamped all that `self` touches.
                let outcome = unsafe { self.enqueue(stream.device().api(), c_stream) };
                self.note_launch(&outcome);
                outcome.map_err(|error| error.noting(format_args!("in a launch of {name}")))
            })
        })
    }
}
