//! The windows that max and average pooling slide over a plane.

use super::{LARGEST, signed};
use crate::Result;
use crate::error::ensure;

/// What pooling does where the last window would reach beyond the padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PoolRounding {
    /// It leaves that window out.
    #[default]
    Floor,
    /// It cuts that window short, unless it would start in the padding. This is PyTorch's `ceil_mode`.
    Ceil,
}

/// Each pair has a number for the height and one for the width.
#[derive(Clone, Copy, Debug)]
pub(super) struct Windows {
    pub(super) kernel: [usize; 2],
    pub(super) stride: [usize; 2],
    pub(super) padding: [usize; 2],
    pub(super) dilation: [usize; 2],
    pub(super) rounding: PoolRounding,
}

impl Windows {
    pub(super) fn rounds_up(&self) -> bool {
        self.rounding == PoolRounding::Ceil
    }

    /// The kernel, the stride, the padding and the dilation, as CANN takes them.
    pub(super) fn numbers(&self) -> [[i64; 2]; 4] {
        [self.kernel, self.stride, self.padding, self.dilation].map(signed)
    }

    /// Checks them, and tells how many fit down and across a plane.
    pub(super) fn counts(&self, operator: &str, plane: [usize; 2]) -> Result<[usize; 2]> {
        let Self { kernel, stride, padding, dilation, .. } = *self;
        for (name, pair) in [("kernel", kernel), ("stride", stride), ("dilation", dilation)] {
            let is_valid = pair.iter().all(|number| (1..=LARGEST).contains(number));
            ensure!(is_valid, operator, "{name} is {pair:?}, but each must be from 1 to 2^31 - 1");
        }
        ensure!(
            padding[0] <= kernel[0] / 2 && padding[1] <= kernel[1] / 2,
            operator,
            "padding is {padding:?}, but must be at most half of kernel {kernel:?}"
        );
        let counts = [0, 1].map(|axis| self.count(axis, plane[axis]));
        ensure!(
            !counts.contains(&0),
            operator,
            "kernel {kernel:?} with dilation {dilation:?} does not fit x's size {plane:?} with \
             padding {padding:?}"
        );
        Ok(counts)
    }

    /// As many windows, of which each covers one of these, and for which CANN's backward kernel of max pooling
    /// is safe with any index in the plane. These have passed [`Self::counts`].
    ///
    /// That kernel uses the windows only to cut a plane into tiles. If they have no padding and do not overlap,
    /// it cuts between them, and trusts each index to lie in its own tile. Otherwise it takes a whole plane or
    /// tests each index. It overlooks the dilation when it decides that.
    pub(super) fn guarded(&self, operator: &str, plane: [usize; 2]) -> Result<Self> {
        let Self { kernel, stride, padding, dilation, .. } = *self;
        ensure!(
            (0..2).all(|axis| self.all_have_an_element(axis, plane[axis])),
            operator,
            "with dilation {dilation:?} and padding {padding:?}, a window holds no element of x's size {plane:?}"
        );
        let mut guarded =
            Self { kernel: [0, 1].map(|axis| self.extent(axis)), dilation: [1; 2], ..*self };
        if padding == [0, 0] && (0..2).all(|axis| guarded.kernel[axis] <= stride[axis]) {
            // A row of padding would let one more window start, if the stride divides the height.
            let height =
                if plane[0].is_multiple_of(stride[0]) { stride[0] } else { guarded.kernel[0] };
            guarded.kernel[0] = height + 2;
            guarded.padding[0] = 1;
        }
        ensure!(
            guarded.kernel.iter().all(|&extent| extent <= LARGEST),
            operator,
            "kernel {kernel:?} with dilation {dilation:?} is too large for CANN's backward operator"
        );
        Ok(guarded)
    }

    /// Only a window that starts in the padding can step over the whole axis.
    fn all_have_an_element(&self, axis: usize, len: usize) -> bool {
        let (padding, dilation) = (self.padding[axis], self.dilation[axis]);
        let mut starts = (0..padding).step_by(self.stride[axis]).take(self.count(axis, len));
        dilation <= len
            || starts
                .all(|start| start + (padding - start).next_multiple_of(dilation) < padding + len)
    }

    /// From a window's first element to its last, both included.
    fn extent(&self, axis: usize) -> usize {
        (self.kernel[axis] - 1) * self.dilation[axis] + 1
    }

    fn count(&self, axis: usize, len: usize) -> usize {
        let stride = self.stride[axis];
        let padding = self.padding[axis];
        let overhang = if self.rounds_up() { stride - 1 } else { 0 };
        let Some(latest_start) = (len + 2 * padding + overhang).checked_sub(self.extent(axis))
        else {
            return 0;
        };
        let count = latest_start / stride + 1;
        let starts_in_padding = (count - 1) * stride >= len + padding;
        count - usize::from(self.rounds_up() && starts_in_padding)
    }
}
