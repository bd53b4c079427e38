//! Listing a kernel's arguments, and checking them.

use std::fmt;

use super::Function;
use super::call::{Argument, Arguments, Call, Operand, WORD};
use crate::error::ensure;
use crate::launch::{Step, add_step, require_running_thread};
use crate::runtime::{Access, Block, Mode, TRANSFER_REMEDY};
use crate::{Element, Input, Output, Result, Stream};

/// A launch of a kernel, which takes the arguments in the order of its parameters.
///
/// A tensor must be contiguous, and is passed as the address of its first element. Its shape is not
/// passed. The borrows rule out an output that overlaps another argument:
///
/// ```compile_fail,E0502
/// # fn f(s: &aclnn::Stream, scale: &aclnn::kernel::Function, mut x: aclnn::Tensor<f32>) {
/// let launch = s.kernel(scale).read(&x).write(&mut x);
/// # }
/// ```
#[must_use = "nothing is queued until `launch` is called"]
pub struct Launch<'a> {
    stream: &'a Stream,
    function: &'a Function,
    arguments: Arguments<&'a Block>,
}

impl Stream {
    /// Begins a launch of [a kernel of your own](crate::kernel).
    pub fn kernel<'a>(&'a self, function: &'a Function) -> Launch<'a> {
        Launch { stream: self, function, arguments: Arguments::new() }
    }
}

impl<'a> Launch<'a> {
    /// Adds a tensor that the kernel only reads.
    pub fn read(self, x: &'a impl Input) -> Self {
        self.tensor(x, Access::Read)
    }

    /// Adds a tensor that the kernel writes. It may also read it, or leave a part as it was.
    pub fn write(self, x: &'a mut impl Output) -> Self {
        self.tensor(x, Access::Write)
    }

    /// Adds a tensor of which the kernel writes every element, and reads no old value.
    ///
    /// A plan or a graph can then put it in the memory of a dropped temporary, and the result replaces
    /// that of failed work. Saying so wrongly gives wrong values.
    pub fn overwrite<V: Output>(self, out: &'a mut V) -> Self {
        let is_whole = out.layout().len() * V::dtype(out).size() == out.block().bytes();
        self.tensor(out, if is_whole { Access::Overwrite } else { Access::OverwritePart })
    }

    /// Adds a number. Its type is the parameter's, such as `i64` for `int64_t`. `0u64` also serves as a
    /// null pointer.
    pub fn value(self, value: impl Element) -> Self {
        self.bytes(bytemuck::bytes_of(&value))
    }

    /// Adds a struct that the kernel takes by value, as its bytes in C's layout.
    pub fn bytes(mut self, bytes: &[u8]) -> Self {
        self.arguments.push(Argument::Value(bytes.into()));
        self
    }

    fn tensor<V: Input>(mut self, view: &'a V, access: Access) -> Self {
        let layout = view.layout().clone();
        let dtype = view.dtype();
        let offset = layout.offset().wrapping_mul(dtype.size());
        let operand = Operand { block: view.block(), layout, dtype, offset, access };
        self.arguments.push(Argument::Tensor(operand));
        self
    }

    /// Queues the kernel on so many blocks, or records it if the stream belongs to a plan or a capture.
    /// Each block is one run of the kernel on a core. Values are copied, so a plan or a graph repeats
    /// them.
    ///
    /// # Safety
    ///
    /// - Each argument is of its parameter's type. Only the count and the sizes are checked, and those
    ///   only if [`Function::parameter_sizes`] has them.
    /// - With these arguments and blocks, the kernel stays within the tensors that it is given, and
    ///   writes none that was added by [`Self::read`]. Where a plan or a graph may run it again, that
    ///   includes whatever the tensors hold then.
    ///
    /// # Errors
    ///
    /// Before anything is queued: the arguments' count or a size is wrong, a tensor is not contiguous,
    /// a tensor or the module is on another device, or `blocks` is outside 1 to 65,535.
    pub unsafe fn launch(self, blocks: usize) -> Result<()> {
        let Self { stream, function, arguments } = self;
        let name = function.name();
        // CANN would cut a larger count to 16 bits.
        let allowed = 1..=usize::from(u16::MAX);
        ensure!(allowed.contains(&blocks), name, "blocks is {blocks}, but must be from 1 to 65535");
        stream.require_device(name, "its module is loaded on", function.0.module.device())?;
        let call = Call { function: function.clone(), arguments, blocks: blocks as u16 };
        check_sizes(&call)?;
        check_tensors(&call, stream)?;
        require_running_thread(name)?;

        let entered = stream.device().enter()?;
        stream.reuse_spare_blocks(&call);
        match *stream.mode() {
            Mode::Planning(plan) => add_step(plan, stream, &call, Box::new(call.keep())),
            _ => call.run(&entered, stream),
        }
    }
}

fn check_sizes(call: &Call<&Block>) -> Result<()> {
    let name = call.function.name();
    let sizes = call.arguments.iter().map(Argument::size).enumerate();
    let Some(wanted) = call.function.parameter_sizes() else {
        for (position, size) in sizes {
            ensure!(
                size == WORD,
                name,
                "argument {position} has {size} bytes, but each must have {WORD}, since there is no \
                 table of this kernel's parameters. A table needs CANN 9.1.0 or later, and a binary \
                 from its compiler"
            );
        }
        return Ok(());
    };
    ensure!(
        sizes.len() == wanted.len(),
        name,
        "it takes {} arguments, of {wanted:?} bytes, but got {}",
        wanted.len(),
        sizes.len()
    );
    for ((position, size), &wanted) in sizes.zip(wanted) {
        ensure!(
            size == wanted,
            name,
            "argument {position} has {size} bytes, but its parameter has {wanted}"
        );
    }
    Ok(())
}

fn check_tensors(call: &Call<&Block>, stream: &Stream) -> Result<()> {
    let name = call.function.name();
    for (position, Operand { block, layout, .. }) in call.operands() {
        ensure!(
            block.device() == stream.device(),
            name,
            "argument {position} is on {}, but the stream is on {}; {TRANSFER_REMEDY}",
            block.device(),
            stream.device()
        );
        ensure!(
            layout.is_contiguous(),
            name,
            "argument {position} of shape {:?} has the strides {:?}, but must be contiguous; \
             ops::contiguous makes such a copy",
            layout.shape(),
            layout.strides()
        );
    }
    Ok(())
}

impl fmt::Debug for Launch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Launch({} with {} arguments)", self.function.name(), self.arguments.len())
    }
}
