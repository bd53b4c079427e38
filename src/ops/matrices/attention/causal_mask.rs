//! CANN's fixed mask for the causal order.

use super::fused::{TRIANGLE, comes_after};
use crate::ops::access::reads;
use crate::runtime::{Access, Block};
use crate::{DynTensor, DynView, Result, Stream};

/// The mask of 4 MiB from which CANN's flash attention takes the causal order, for any lengths.
///
/// Each causal call makes a mask of its own, in three launches. A model saves those if it makes this once,
/// and passes it to [`AttentionOptions::causal_with`](super::AttentionOptions::causal_with). Clones share
/// its memory.
///
/// ```
/// use aclnn::{AttentionOptions, CausalMask, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let causal = CausalMask::new(&stream)?;
/// let (q, v) = (stream.zeros::<f32>(&[1, 2, 4])?, stream.upload(&[10.0, 20.0], &[1, 2, 1])?);
/// let y = ops::attention(&stream, &q, &q, &v, &AttentionOptions::new().causal_with(&causal))?;
/// assert_eq!(stream.download(&y)?, [10.0, 15.0]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct CausalMask(DynTensor);

impl CausalMask {
    /// Makes it on the stream's device.
    pub fn new(stream: &Stream) -> Result<Self> {
        Ok(Self(comes_after(stream, 0, TRIANGLE, TRIANGLE)?.into()))
    }

    pub(super) fn hidden(&self) -> DynView<'_> {
        self.0.view()
    }

    pub(super) fn reads(&self) -> (&Block, Access) {
        reads(&self.0)
    }
}
