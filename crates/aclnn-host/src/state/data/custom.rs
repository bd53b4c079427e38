//! A kernel that comes from outside the host runtime.

use aclnn_kernels::{Aliasing, MAX_RANK, View};

use crate::base::dtype;
use crate::base::extension_types::aclnnHostTensor;

/// Gets the inputs and then the outputs, whose memory is valid during the call. An error becomes a
/// fault with that message.
pub(crate) type CustomKernel = dyn Fn(&[aclnnHostTensor]) -> Result<(), String> + Send + Sync;

pub(crate) struct Custom {
    pub(crate) kernel: Box<CustomKernel>,
    pub(crate) aliasing: Aliasing,
}

impl Custom {
    /// # Safety
    ///
    /// The views are valid memory.
    pub(crate) unsafe fn run(&self, views: &[View]) -> Result<(), String> {
        let operands: Vec<_> = views.iter().map(describe).collect();
        (self.kernel)(&operands)
    }
}

pub(crate) fn describe(view: &View) -> aclnnHostTensor {
    let mut shape = [1; MAX_RANK];
    let mut strides = [0; MAX_RANK];
    for axis in 0..view.shape.len() {
        shape[axis] = view.shape[axis] as i64;
        strides[axis] = view.strides[axis] as i64;
    }
    aclnnHostTensor {
        data: view.first.cast(),
        dataType: dtype::code(view.dtype),
        rank: view.shape.len() as u32,
        shape,
        strides,
    }
}
