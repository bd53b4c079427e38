//! Strided memory, and whether two pieces of it overlap.

use std::ffi::c_void;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::dtype::DType;

/// The highest rank that any kernel takes.
pub const MAX_RANK: usize = 8;

/// Strided elements in memory. Strides count elements, and may be zero or negative.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The element whose indices are all zero.
    pub first: *mut u8,
    /// The type of the elements.
    pub dtype: DType,
    /// The extent of each axis.
    pub shape: ArrayVec<usize, MAX_RANK>,
    /// The step along each axis.
    pub strides: ArrayVec<isize, MAX_RANK>,
}

// SAFETY: a view is an address and a shape. Whoever dereferences it answers for the access.
unsafe impl Send for View {}
// SAFETY: as above.
unsafe impl Sync for View {}

impl View {
    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// Whether it has no elements.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.shape.contains(&0)
    }

    /// Whether the elements lie in row-major order without gaps.
    #[inline]
    pub fn is_dense(&self) -> bool {
        let mut expected = 1;
        self.shape.iter().zip(&self.strides).rev().all(|(&extent, &stride)| {
            let fits = extent == 1 || stride == expected;
            expected = expected.wrapping_mul(extent as isize);
            fits
        })
    }

    /// A run of bytes.
    #[inline]
    pub fn bytes(first: *const c_void, count: usize) -> Self {
        let shape = ArrayVec::from_iter([count]);
        let strides = ArrayVec::from_iter([1]);
        Self { first: first.cast_mut().cast(), dtype: DType::U8, shape, strides }
    }

    /// Row-major elements. The product of `shape`'s non-zero extents fits an `isize`.
    pub fn dense(first: *mut u8, dtype: DType, shape: &ArrayVec<usize, MAX_RANK>) -> Self {
        let after = |axis: usize| shape[axis + 1..].iter().product::<usize>() as isize;
        Self { first, dtype, shape: shape.clone(), strides: (0..shape.len()).map(after).collect() }
    }

    /// The addresses from the lowest byte of a non-empty view to its highest, unless they wrap.
    #[inline]
    pub fn span(&self) -> Option<Range<usize>> {
        let size = self.dtype.size();
        let mut span = self.first.addr()..self.first.addr().checked_add(size)?;
        for (&extent, &stride) in self.shape.iter().zip(&self.strides) {
            let reach = (extent - 1).checked_mul(stride.unsigned_abs())?.checked_mul(size)?;
            if stride < 0 {
                span.start = span.start.checked_sub(reach)?;
            } else {
                span.end = span.end.checked_add(reach)?;
            }
        }
        Some(span)
    }

    /// Whether two non-empty views within allocations share a byte.
    pub fn overlaps(&self, other: &Self) -> bool {
        let (Some(a), Some(b)) = (self.span(), other.span()) else {
            return false;
        };
        let shared = a.start.max(b.start)..a.end.min(b.end);
        if shared.is_empty() {
            return false;
        }
        // Spans also meet when views only interleave, such as the two halves of a last axis.
        let mut taken = vec![false; shared.len()];
        let mut found = false;
        self.each_byte(0, self.first.addr(), &mut |address| {
            if shared.contains(&address) {
                taken[address - shared.start] = true;
            }
        });
        other.each_byte(0, other.first.addr(), &mut |address| {
            found |= shared.contains(&address) && taken[address - shared.start];
        });
        found
    }

    /// Whether two indices of a non-empty view within an allocation name one element.
    pub fn overlaps_itself(&self) -> bool {
        let axes =
            self.strides.iter().map(|stride| stride.unsigned_abs()).zip(self.shape.iter().copied());
        let mut axes: ArrayVec<_, MAX_RANK> = axes.filter(|&(_, extent)| extent > 1).collect();
        sort_axes(&mut axes, |&axis| axis);
        let clears = |reach: usize, (stride, extent): (usize, usize)| {
            (stride > reach).then(|| reach + (extent - 1) * stride)
        };
        if axes.into_iter().try_fold(0, clears).is_some() {
            return false;
        }
        let mut bytes = std::collections::HashSet::new();
        self.each_byte(0, self.first.addr(), &mut |address| _ = bytes.insert(address));
        bytes.len() / self.dtype.size() < self.len()
    }

    fn each_byte(&self, axis: usize, address: usize, visit: &mut impl FnMut(usize)) {
        let size = self.dtype.size();
        let Some(&stride) = self.strides.get(axis) else {
            return (address..address + size).for_each(visit);
        };
        for index in 0..if stride == 0 { 1 } else { self.shape[axis] as isize } {
            self.each_byte(
                axis + 1,
                address.wrapping_add_signed(index * stride * size as isize),
                visit,
            );
        }
    }
}

/// A stable sort of a few axes. The standard library's takes far longer to compile.
pub(crate) fn sort_axes<T, K: Ord>(axes: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..axes.len() {
        let place = axes[..next].partition_point(|earlier| key(earlier) <= key(&axes[next]));
        (place..next).rev().for_each(|earlier| axes.swap(earlier, earlier + 1));
    }
}
