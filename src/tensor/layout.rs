//! Shapes, strides and offsets. CANN checks neither bounds nor overlap, so they are proved here.
//!
//! A layout is either dense from offset 0, or made from another by a method that selects only among
//! that one's elements. So every layout lies within its tensor.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::Result;
use crate::error::ensure;

pub(crate) const MAX_RANK: usize = 8;
/// So that an extent or a stride is a valid `i64`, and any size in bytes a valid `isize`.
const MAX_ELEMENTS: usize = isize::MAX as usize / size_of::<u64>();

pub(crate) type Shape = ArrayVec<usize, MAX_RANK>;

/// Strides and the offset count elements.
#[derive(Clone)]
pub struct Layout {
    shape: Shape,
    strides: Shape,
    offset: usize,
    /// The product of the extents.
    len: usize,
    /// Each launch asks this of each operand.
    is_contiguous: bool,
}

/// The shape that two shapes of rank 8 or less broadcast to, by NumPy's rule.
pub(crate) fn broadcast_shapes(a: &[usize], b: &[usize]) -> Option<Shape> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut shape = Shape::try_from(long).ok()?;
    for (extent, &other) in shape.iter_mut().rev().zip(short.iter().rev()) {
        if *extent == 1 {
            *extent = other;
        } else if other != 1 && other != *extent {
            return None;
        }
    }
    Some(shape)
}

/// Checks that a shape has this axis.
pub(crate) fn check_axis(operator: &str, axis: usize, shape: &[usize]) -> Result<()> {
    ensure!(axis < shape.len(), operator, "axis {axis} is not one of shape {shape:?}");
    Ok(())
}

/// The offset of the last element of a view that is not empty. None if that overflows.
fn last_element(shape: &[usize], strides: &[usize], offset: usize) -> Option<usize> {
    let mut last = offset;
    for (&extent, &stride) in shape.iter().zip(strides) {
        // CANN is also passed the stride of an axis of extent 1, which adds nothing here.
        if stride > MAX_ELEMENTS {
            return None;
        }
        last = last.checked_add((extent - 1).checked_mul(stride)?)?;
    }
    Some(last)
}

impl Layout {
    /// The shape has passed [`Self::dense`], or is a part of one that has.
    fn new(shape: Shape, strides: Shape, offset: usize) -> Self {
        let len = shape.iter().product();
        let mut dense_stride = 1;
        let mut is_contiguous = true;
        for (&extent, &stride) in shape.iter().zip(&strides).rev() {
            is_contiguous &= extent == 1 || stride == dense_stride;
            dense_stride *= extent;
        }
        let offset = if len == 0 { 0 } else { offset };
        Self { shape, strides, offset, len, is_contiguous: is_contiguous || len == 0 }
    }

    /// Row-major order without gaps, from offset 0.
    pub(crate) fn dense(operator: &str, shape: &[usize]) -> Result<Self> {
        let rank = shape.len();
        ensure!(rank <= MAX_RANK, operator, "shape {shape:?} has rank {rank}, above {MAX_RANK}");
        let shape: Shape = shape.iter().copied().collect();
        let mut strides = shape.clone();
        // An extent of 0 counts as 1, so that the strides of an empty tensor are in range too.
        let mut count = 1usize;
        for (stride, &extent) in strides.iter_mut().zip(&shape).rev() {
            *stride = count;
            count = count.saturating_mul(extent.max(1));
        }
        ensure!(count <= MAX_ELEMENTS, operator, "the size of shape {shape:?} overflows");
        Ok(Self::new(shape, strides, 0))
    }

    #[inline]
    pub(crate) fn shape(&self) -> &[usize] {
        &self.shape
    }

    #[inline]
    pub(crate) fn strides(&self) -> &[usize] {
        &self.strides
    }

    #[inline]
    pub(crate) fn offset(&self) -> usize {
        self.offset
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The extent and stride of each axis whose extent is above 1. The others' strides do not matter.
    fn long_axes(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        self.shape
            .iter()
            .copied()
            .zip(self.strides.iter().copied())
            .filter(|&(extent, _)| extent > 1)
    }

    #[inline]
    pub(crate) fn is_contiguous(&self) -> bool {
        self.is_contiguous
    }

    /// Whether [`Self::reshape`] can make one axis of these neighbouring ones.
    pub(crate) fn can_join(&self, axes: Range<usize>) -> bool {
        let long_axes = axes.filter(|&axis| self.shape[axis] > 1);
        let mut pairs = long_axes.clone().zip(long_axes.skip(1));
        let continues = |(outer, inner): (usize, usize)| {
            self.strides[outer] == self.shape[inner] * self.strides[inner]
        };
        self.len() == 0 || pairs.all(continues)
    }

    /// Whether each axis steps over all that the finer ones reach. That rules out two indices for
    /// one element, and holds for everything that narrowing and permuting can make.
    #[inline]
    pub(crate) fn is_disjoint(&self) -> bool {
        self.is_contiguous || self.has_nested_axes()
    }

    fn has_nested_axes(&self) -> bool {
        let mut axes: ArrayVec<_, MAX_RANK> = self.long_axes().collect();
        axes.sort_unstable_by_key(|&(_, stride)| stride);
        // The furthest offset that the finer axes reach.
        let mut reach = 0;
        for (extent, stride) in axes {
            if stride <= reach {
                return false;
            }
            reach += (extent - 1) * stride;
        }
        true
    }

    pub(crate) fn reshape(&self, shape: &[usize]) -> Result<Self> {
        let mut new = Self::dense("reshape", shape)?;
        let old = self.shape();
        ensure!(
            new.len() == self.len(),
            "reshape",
            "shape {shape:?} has {} elements, but {old:?} has {}",
            new.len(),
            self.len()
        );
        if new.len() == 0 {
            return Ok(new);
        }
        // From the last axis on, each new axis takes its indices from a run of evenly spaced
        // elements. Old axes join the run for as long as they continue it.
        let mut old_axes = self.long_axes().rev();
        let mut run_len = 1;
        let mut run_stride = 1;
        for (&extent, stride) in shape.iter().zip(&mut new.strides).rev() {
            while run_len % extent != 0
                && let Some((old_extent, old_stride)) = old_axes.next()
            {
                // The last run is used up, so this axis begins a new one.
                if run_len == 1 {
                    run_stride = old_stride;
                }
                let strides = self.strides();
                ensure!(
                    old_stride == run_len * run_stride,
                    "reshape",
                    "{old:?} with strides {strides:?} cannot become {shape:?} without a copy; use ops::contiguous"
                );
                run_len *= old_extent;
            }
            *stride = run_stride;
            run_len /= extent;
            run_stride *= extent;
        }
        Ok(Self::new(new.shape, new.strides, self.offset))
    }

    pub(crate) fn narrow(&self, axis: usize, start: usize, length: usize) -> Result<Self> {
        check_axis("narrow", axis, &self.shape)?;
        let fits = start.checked_add(length).is_some_and(|end| end <= self.shape[axis]);
        ensure!(
            fits,
            "narrow",
            "start {start} and length {length} leave axis {axis} of shape {:?}",
            self.shape
        );
        let mut shape = self.shape.clone();
        shape[axis] = length;
        // This can overflow only for an empty result, whose offset is not used.
        let offset = self.offset.saturating_add(start.saturating_mul(self.strides[axis]));
        Ok(Self::new(shape, self.strides.clone(), offset))
    }

    /// The indices of `axis` before `index`, and those from it on.
    pub(crate) fn split_at(&self, axis: usize, index: usize) -> Result<(Self, Self)> {
        let shape = self.shape();
        check_axis("split_at", axis, shape)?;
        let extent = shape[axis];
        ensure!(index <= extent, "split_at", "index {index} leaves axis {axis} of shape {shape:?}");
        Ok((self.narrow(axis, 0, index)?, self.narrow(axis, index, extent - index)?))
    }

    /// Consecutive parts of `axis`, which cover it.
    pub(crate) fn split(&self, axis: usize, sizes: &[usize]) -> Result<Vec<Self>> {
        let shape = self.shape();
        check_axis("split", axis, shape)?;
        let total = sizes.iter().try_fold(0usize, |total, &size| total.checked_add(size));
        ensure!(
            total == Some(shape[axis]),
            "split",
            "sizes {sizes:?} do not add up to axis {axis} of shape {shape:?}"
        );
        let mut parts = Vec::with_capacity(sizes.len());
        let mut start = 0;
        for &size in sizes {
            parts.push(self.narrow(axis, start, size)?);
            start += size;
        }
        Ok(parts)
    }

    /// The extent of each of `count` equal parts of `axis`.
    pub(crate) fn chunk_size(&self, axis: usize, count: usize) -> Result<usize> {
        let shape = self.shape();
        check_axis("chunks", axis, shape)?;
        ensure!(
            count > 0 && shape[axis].is_multiple_of(count),
            "chunks",
            "axis {axis} of shape {shape:?} has no {count} equal parts; use split"
        );
        Ok(shape[axis] / count)
    }

    pub(crate) fn select(&self, axis: usize, index: usize) -> Result<Self> {
        let shape = self.shape();
        check_axis("select", axis, shape)?;
        let extent = shape[axis];
        ensure!(index < extent, "select", "index {index} leaves axis {axis} of shape {shape:?}");
        self.narrow(axis, index, 1)?.squeeze(axis)
    }

    pub(crate) fn squeeze(&self, axis: usize) -> Result<Self> {
        let shape = self.shape();
        check_axis("squeeze", axis, shape)?;
        ensure!(shape[axis] == 1, "squeeze", "axis {axis} of shape {shape:?} is not of extent 1");
        let mut new = self.clone();
        new.shape.remove(axis);
        new.strides.remove(axis);
        Ok(new)
    }

    pub(crate) fn unsqueeze(&self, axis: usize) -> Result<Self> {
        let shape = self.shape();
        let rank = shape.len();
        ensure!(axis <= rank, "unsqueeze", "axis {axis} is past the end of shape {shape:?}");
        ensure!(rank < MAX_RANK, "unsqueeze", "shape {shape:?} already has rank {MAX_RANK}");
        // No index uses this stride, but CANN recognises dense and transposed views by all of them.
        let stride = shape.get(axis).map_or(1, |&extent| extent.max(1) * self.strides[axis]);
        let mut new = self.clone();
        new.shape.insert(axis, 1);
        new.strides.insert(axis, stride);
        Ok(new)
    }

    pub(crate) fn transpose(&self, a: usize, b: usize) -> Result<Self> {
        check_axis("transpose", a.max(b), &self.shape)?;
        let mut new = self.clone();
        new.shape.swap(a, b);
        new.strides.swap(a, b);
        Ok(Self::new(new.shape, new.strides, self.offset))
    }

    pub(crate) fn permute(&self, axes: &[usize]) -> Result<Self> {
        let is_permutation =
            axes.len() == self.shape.len() && (0..axes.len()).all(|axis| axes.contains(&axis));
        ensure!(
            is_permutation,
            "permute",
            "axes {axes:?} do not name each axis of shape {:?} once",
            self.shape
        );
        let pick = |values: &Shape| axes.iter().map(|&axis| values[axis]).collect();
        Ok(Self::new(pick(&self.shape), pick(&self.strides), self.offset))
    }

    pub(crate) fn broadcast(&self, operator: &str, name: &str, shape: &[usize]) -> Result<Self> {
        let mut new = Self::dense(operator, shape)?;
        let fits = broadcast_shapes(&self.shape, shape).is_some_and(|both| both == new.shape);
        ensure!(
            fits,
            operator,
            "{name} has shape {:?}, which does not broadcast to {shape:?}",
            self.shape
        );
        let mut old = self.shape.iter().zip(&self.strides).rev();
        for (extent, stride) in shape.iter().zip(&mut new.strides).rev() {
            *stride = match old.next() {
                Some((old_extent, &old_stride)) if old_extent == extent => old_stride,
                // A new or a stretched axis repeats the same elements.
                _ => 0,
            };
        }
        Ok(Self::new(new.shape, new.strides, self.offset))
    }

    pub(crate) fn as_strided(
        &self,
        shape: &[usize],
        strides: &[usize],
        offset: usize,
    ) -> Result<Self> {
        const NAME: &str = "as_strided";
        let mut new = Self::dense(NAME, shape)?;
        let count = self.len();
        ensure!(
            self.is_contiguous(),
            NAME,
            "the source has strides {:?}, and must be contiguous",
            self.strides
        );
        ensure!(
            strides.len() == shape.len(),
            NAME,
            "strides {strides:?} do not match shape {shape:?}"
        );
        if new.len() == 0 {
            return Ok(new);
        }
        let fits = last_element(shape, strides, offset).is_some_and(|last| last < count);
        ensure!(
            fits,
            NAME,
            "shape {shape:?} with strides {strides:?} and offset {offset} leaves the {count} elements"
        );
        new.strides.copy_from_slice(strides);
        Ok(Self::new(new.shape, new.strides, self.offset + offset))
    }
}
