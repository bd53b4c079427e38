//! Which elements each result of a pooling comes from, along one axis.

use std::ops::Range;

use super::bands::table;
use crate::base::Result;

/// Windows of one size at equal distances. None of its numbers is above `i32::MAX`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sliding {
    /// The elements in a window. At least 1.
    pub kernel: usize,
    /// From one window to the next. At least 1.
    pub stride: usize,
    /// How far before the first element the first window starts.
    pub padding: usize,
    /// From one element of a window to the next. At least 1.
    pub dilation: usize,
}

/// The windows along one axis. The result's extent tells how many there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Windows {
    /// They may reach beyond the axis at both ends.
    Sliding(Sliding),
    /// Each is the smallest run of whole elements that covers an equal share of the axis.
    Adaptive,
}

/// The elements of one window that are no padding.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// It is on the axis even if there are none.
    pub(super) first: usize,
    pub(super) count: usize,
    step: usize,
    /// The count with the padding, but without what reaches beyond that.
    pub(super) padded_count: usize,
}

impl Window {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn position(self, tap: usize) -> usize {
        self.first + tap * self.step
    }

    /// Whether a position lies from its first element to its last.
    pub(super) fn spans(self, position: usize) -> bool {
        (self.first..=self.position(self.count.max(1) - 1)).contains(&position)
    }
}

/// The smallest range that holds these windows, of which there is at least one.
pub(super) fn covering(windows: &[Window]) -> Range<usize> {
    let start = windows.iter().map(|window| window.first).min();
    let last = windows.iter().map(|window| window.position(window.count.max(1) - 1)).max();
    start.unwrap_or(0)..last.unwrap_or(0) + 1
}

impl Sliding {
    /// From a window's first element to its last, both included.
    pub fn extent(self) -> usize {
        (self.kernel - 1) * self.dilation + 1
    }

    fn window(self, len: usize, index: usize) -> Window {
        let Self { kernel, stride, padding, dilation } = self;
        // These positions count from the start of the padding.
        let start = index * stride;
        let taps_before = |end: usize| end.saturating_sub(start).div_ceil(dilation).min(kernel);
        let skipped = taps_before(padding);
        Window {
            first: (start + skipped * dilation).saturating_sub(padding).min(len - 1),
            count: taps_before(padding + len) - skipped,
            step: dilation,
            padded_count: taps_before(2 * padding + len),
        }
    }
}

impl Windows {
    /// `count` windows on an axis of `len` elements.
    pub(super) fn list(self, len: usize, count: usize) -> Result<Vec<Window>> {
        let share = |index: usize| index as u128 * len as u128;
        table(count, |index| match self {
            Self::Sliding(sliding) => sliding.window(len, index),
            Self::Adaptive => {
                let first = (share(index) / count as u128) as usize;
                let end = share(index + 1).div_ceil(count as u128) as usize;
                Window { first, count: end - first, step: 1, padded_count: end - first }
            }
        })
    }
}
