//! Sharing memory and streams with code that this crate does not know.

use std::ffi::c_void;
use std::fmt;

use crate::error::ensure;
use crate::runtime::{Access, Block, Mode};
use crate::tensor::Layout;
use crate::{Device, Element, Input, Output, Result, Stream, Tensor};

/// What CANN documents for the base address of a tensor.
const ALIGNMENT: usize = 32;

impl<T: Element> Tensor<T> {
    /// A tensor over row-major elements in someone else's device memory.
    ///
    /// `owner` keeps the memory valid. It is dropped once the tensor and every plan and graph that
    /// uses it are gone, after a wait for their work, and leaked if that wait fails. On an error it
    /// is dropped at once. For a strided or offset tensor, wrap its whole storage and take a view.
    ///
    /// # Safety
    ///
    /// - `address` is `shape`'s worth of initialised memory on `device`, valid while `owner` lives.
    /// - No other `Tensor` covers any of it.
    /// - Other code's use of it is ordered against ours: complete before we start, begun after we
    ///   synchronise, or queued through [`Stream::foreign_work`].
    ///
    /// # Errors
    ///
    /// `address` is null or not a multiple of 32, the rank is above 8, or the size overflows.
    pub unsafe fn from_foreign(
        device: &Device,
        address: *mut T,
        shape: &[usize],
        owner: impl Send + 'static,
    ) -> Result<Self> {
        let layout = Layout::dense("from_foreign", shape)?;
        let is_valid = !address.is_null() && address.addr().is_multiple_of(ALIGNMENT);
        ensure!(
            is_valid,
            "from_foreign",
            "address {address:p} is null or not a multiple of {ALIGNMENT}"
        );
        let block =
            Block::foreign(device, address.cast(), layout.len() * size_of::<T>(), Box::new(owner));
        Ok(Self::new(block, layout))
    }
}

/// Work for other code to queue, such as a hand-written kernel.
///
/// Naming what it reads and writes gives the device addresses, and orders it like an operator. For a
/// [`DynTensor`](crate::DynTensor) an address points to [`Dyn`](crate::Dyn): look at the dtype, and
/// `cast` the pointer before any arithmetic.
///
/// ```no_run
/// use std::ffi::c_void;
/// # unsafe fn launch_scale(_: *const f32, _: *mut f32, _: usize, _: *mut c_void) -> i32 { 0 }
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.zeros::<f32>(&[1024])?;
/// let mut y = stream.empty::<f32>(&[1024])?;
///
/// let mut work = stream.foreign_work();
/// let from = work.read(&x);
/// let to = work.write(&mut y);
/// // SAFETY: the kernel reads 1024 values at `from`, and writes as many at `to`, on this stream.
/// let status = unsafe { work.enqueue(|raw: *mut c_void| launch_scale(from, to, 1024, raw))? };
/// # aclnn::Result::Ok(())
/// ```
///
/// This function runs a C launcher over a tensor:
///
/// ```
/// use std::ffi::c_void;
///
/// use aclnn::{Result, Stream, Tensor};
///
/// type Kernel = unsafe extern "C" fn(*const f32, *mut f32, usize, *mut c_void) -> i32;
///
/// /// # Safety
/// ///
/// /// `kernel` queues work on its stream that reads and writes as many floats as it is told.
/// unsafe fn map(stream: &Stream, kernel: Kernel, x: &Tensor<f32>) -> Result<(Tensor<f32>, i32)> {
///     let mut y = stream.empty(x.shape())?;
///     let mut work = stream.foreign_work();
///     let (from, to) = (work.read(x), work.write(&mut y));
///     // SAFETY: both tensors have that many elements.
///     let status = unsafe { work.enqueue(|raw_stream| kernel(from, to, x.len(), raw_stream))? };
///     Ok((y, status))
/// }
/// ```
///
/// A kernel in Ascend C needs none of this: [`kernel`](crate::kernel) compiles and launches it, and unlike
/// foreign work it can be part of a plan.
#[must_use = "nothing is ordered until `enqueue` is called"]
pub struct ForeignWork<'a> {
    stream: &'a Stream,
    blocks: Vec<(&'a Block, Access)>,
}

impl Stream {
    /// Begins to describe work that other code will queue on this stream.
    pub fn foreign_work(&self) -> ForeignWork<'_> {
        ForeignWork { stream: self, blocks: Vec::new() }
    }
}

impl<'a> ForeignWork<'a> {
    /// Names an input, and gives the device address of its first element.
    pub fn read<V: Input>(&mut self, x: &'a V) -> *const V::Elem {
        self.name(x, Access::Read)
    }

    /// Names an output, which the work may read too, and gives the device address of its first
    /// element.
    pub fn write<V: Output>(&mut self, out: &'a mut V) -> *mut V::Elem {
        self.name(out, Access::Write)
    }

    fn name<V: Input>(&mut self, view: &'a V, access: Access) -> *mut V::Elem {
        self.blocks.push((view.block(), access));
        view.as_dyn().address().cast()
    }

    /// Calls `launch` with the `aclrtStream`, which by then waits for the operands' earlier uses.
    /// The device's context is current meanwhile. In a capture, the work is recorded.
    ///
    /// # Safety
    ///
    /// - `launch` queues its work on that stream before it returns, and does not destroy the
    ///   stream. If it synchronises the stream, it takes over the duty to notice a fault.
    /// - Of this crate's memory, the work reads only what was named, and writes only the outputs.
    /// - No plan or graph that uses an operand is run on another thread until this returns.
    ///
    /// # Errors
    ///
    /// An operand is on another device, the stream is poisoned, or it belongs to a plan.
    pub unsafe fn enqueue<R>(self, launch: impl FnOnce(*mut c_void) -> R) -> Result<R> {
        /// `launch` is user code, so it runs outside the stream's turn. Another thread may record
        /// an event in that gap, which is why the operands are stamped again after it, even on a
        /// panic.
        struct Restamp<'a>(ForeignWork<'a>);

        impl Drop for Restamp<'_> {
            fn drop(&mut self) {
                self.0.stream.stamp_again(&self.0.blocks[..]);
            }
        }

        if let Mode::Planning(_) = self.stream.mode() {
            self.stream.require_live("foreign_work")?;
        }
        let entered = self.stream.device().enter()?;
        let raw = self.stream.submit(&entered, &self.blocks[..], 0, |raw, _| Ok(raw))?;
        let _restamp = Restamp(self);
        Ok(launch(raw))
    }
}

impl fmt::Debug for ForeignWork<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ForeignWork({} operands on {:?})", self.blocks.len(), self.stream)
    }
}
