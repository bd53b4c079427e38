//! Host memory that the device copies to and from asynchronously.

use std::marker::PhantomData;
use std::sync::Once;
use std::{fmt, slice};

use super::{DType, Element, Layout};
use crate::runtime::{Access, Block};
use crate::{Device, Result};

/// Page-locked host memory, for copies that do not block.
///
/// It gives a slice of its elements only once the work that they come from is known to have succeeded. CANN
/// tells that only to a synchronise, so the first slice after a download synchronises the streams that
/// copied and computed the values. To keep the device busy meanwhile, use two streams in turn.
///
/// ```
/// # let device = aclnn::Device::auto()?;
/// # let stream = device.stream()?;
/// let mut buffer = device.pinned::<f32>(2)?;
/// let mut x = stream.empty(&[2])?;
/// buffer.as_mut_slice()?.copy_from_slice(&[1.0, 2.0]);
/// stream.upload_pinned(&buffer, &mut x)?;
/// aclnn::ops::adds_in_place(&stream, &mut x, 0.5)?;
/// stream.download_pinned(&x, &mut buffer)?;
/// assert_eq!(buffer.as_slice()?, [1.5, 2.5]); // the first call that waits
/// # aclnn::Result::Ok(())
/// ```
pub struct PinnedBuffer<T> {
    block: Block,
    /// Makes each byte of a `bool` buffer 0 or 1, before the first slice after a download.
    normalised: Once,
    element: PhantomData<T>,
}

impl Device {
    /// A pinned buffer of `len` zeros, for this device's streams.
    pub fn pinned<T: Element>(&self, len: usize) -> Result<PinnedBuffer<T>> {
        let bytes = Layout::dense("pinned", &[len])?.len() * size_of::<T>();
        let mut buffer = PinnedBuffer::new(self.allocate_pinned(bytes)?);
        buffer.as_mut_slice()?.fill(T::zeroed());
        Ok(buffer)
    }
}

impl<T: Element> PinnedBuffer<T> {
    /// A buffer of unspecified values, over a pinned block.
    pub(crate) fn new(block: Block) -> Self {
        Self { block, normalised: Once::new(), element: PhantomData }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.block.bytes() / size_of::<T>()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The device that it is for.
    pub fn device(&self) -> &Device {
        self.block.device()
    }

    /// The elements, after waiting for a download into them.
    ///
    /// # Errors
    ///
    /// The last download failed, or work that its values depend on did. The buffer then gives
    /// no slice until another download succeeds.
    pub fn as_slice(&self) -> Result<&[T]> {
        // SAFETY: the elements are valid, and starting a download takes `&mut self`.
        self.settle(Access::Read).map(|first| unsafe { slice::from_raw_parts(first, self.len()) })
    }

    /// The elements, after waiting for every copy from or into them.
    ///
    /// # Errors
    ///
    /// As for [`PinnedBuffer::as_slice`].
    pub fn as_mut_slice(&mut self) -> Result<&mut [T]> {
        // SAFETY: the elements are valid, no copy is left, and starting one borrows `self`.
        self.settle(Access::Write)
            .map(|first| unsafe { slice::from_raw_parts_mut(first, self.len()) })
    }

    /// Waits, and gives the address of what are then valid values of `T`. CANN aligns it to 64.
    fn settle(&self, access: Access) -> Result<*mut T> {
        let has_raw_bools = T::DTYPE == DType::Bool && !self.normalised.is_completed();
        self.block.prove()?;
        if has_raw_bools || access != Access::Read {
            self.block.drain()?;
        }
        if has_raw_bools {
            self.normalised.call_once(|| {
                // SAFETY: the bytes are initialised, and nobody has a slice of them before this
                // returns.
                let bytes = unsafe {
                    slice::from_raw_parts_mut(self.block.address().cast::<u8>(), self.len())
                };
                bytes.iter_mut().for_each(|byte| *byte = (*byte).min(1));
            });
        }
        Ok(self.block.address().cast())
    }

    /// The block, for a copy that reads it.
    pub(crate) fn for_upload(&self) -> Result<&Block> {
        if T::DTYPE == DType::Bool {
            // Otherwise `as_slice` on another thread could normalise the bytes under the copy.
            self.settle(Access::Read)?;
        }
        Ok(&self.block)
    }

    /// The block, for a copy that writes it.
    pub(crate) fn for_download(&mut self) -> &Block {
        self.normalised = Once::new();
        &self.block
    }
}

impl<T: Element> fmt::Debug for PinnedBuffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PinnedBuffer<{}>({} for {})", T::DTYPE, self.len(), self.device())
    }
}
