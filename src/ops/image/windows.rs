//! The windows that max and average pooling slide over a plane.

use super::LARGEST;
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
#[derive(Clone, Copy)]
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

    fn count(&self, axis: usize, len: usize) -> usize {
        let stride = self.stride[axis];
        let padding = self.padding[axis];
        let extent = (self.kernel[axis] - 1) * self.dilation[axis] + 1;
        let overhang = if self.rounds_up() { stride - 1 } else { 0 };
        let Some(latest_start) = (len + 2 * padding + overhang).checked_sub(extent) else {
            return 0;
        };
        let count = latest_start / stride + 1;
        let starts_in_padding = (count - 1) * stride >= len + padding;
        count - usize::from(self.rounds_up() && starts_in_padding)
    }
}
