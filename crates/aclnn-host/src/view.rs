//! What a kernel is told about its operands: element types, numbers and strided memory.

use std::ffi::c_void;
use std::ops::Range;

use arrayvec::ArrayVec;

/// The highest rank that any operator takes.
pub(crate) const MAX_RANK: usize = 8;

/// An element type that the kernels compute with, numbered as `aclDataType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DType {
    F32 = 0,
    F16 = 1,
    I8 = 2,
    I32 = 3,
    U8 = 4,
    I16 = 6,
    U16 = 7,
    U32 = 8,
    I64 = 9,
    U64 = 10,
    F64 = 11,
    Bool = 12,
    Bf16 = 27,
}

impl DType {
    pub(crate) const ALL: [Self; 13] = {
        use DType::*;
        [F32, F16, I8, I32, U8, I16, U16, U32, I64, U64, F64, Bool, Bf16]
    };

    pub(crate) fn from_code(code: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&dtype| dtype as u32 == code)
    }

    pub(crate) fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 | Self::Bool => 1,
            Self::F16 | Self::Bf16 | Self::I16 | Self::U16 => 2,
            Self::F32 | Self::I32 | Self::U32 => 4,
            Self::F64 | Self::I64 | Self::U64 => 8,
        }
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F16 | Self::Bf16 | Self::F64)
    }
}

/// A scalar of any dtype, held without loss. A `bool` is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Number {
    Int(i64),
    Float(f64),
}

impl Number {
    pub(crate) fn to_f32(self) -> f32 {
        match self {
            Self::Int(value) => value as f32,
            Self::Float(value) => value as f32,
        }
    }

    pub(crate) fn to_f64(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }
}

/// Strided elements in memory. Strides count elements, and may be zero or negative.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    /// The element whose indices are all zero.
    pub(crate) first: *mut u8,
    pub(crate) dtype: DType,
    pub(crate) shape: ArrayVec<usize, MAX_RANK>,
    pub(crate) strides: ArrayVec<isize, MAX_RANK>,
}

// SAFETY: a view is an address and a shape. Whoever dereferences it answers for the access.
unsafe impl Send for View {}
// SAFETY: as above.
unsafe impl Sync for View {}

impl View {
    /// The number of elements.
    pub(crate) fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// A run of bytes.
    pub(crate) fn bytes(first: *const c_void, count: usize) -> Self {
        let (shape, strides) = (ArrayVec::from_iter([count]), ArrayVec::from_iter([1]));
        Self { first: first.cast_mut().cast(), dtype: DType::U8, shape, strides }
    }

    /// Row-major elements. The product of `shape`'s non-zero extents fits an `isize`.
    pub(crate) fn dense(first: *mut u8, dtype: DType, shape: &ArrayVec<usize, MAX_RANK>) -> Self {
        let after = |axis: usize| shape[axis + 1..].iter().product::<usize>() as isize;
        Self { first, dtype, shape: shape.clone(), strides: (0..shape.len()).map(after).collect() }
    }

    /// The addresses from the lowest byte of a non-empty view to its highest, unless they wrap.
    pub(crate) fn span(&self) -> Option<Range<usize>> {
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
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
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
    pub(crate) fn overlaps_itself(&self) -> bool {
        let axes =
            self.strides.iter().map(|stride| stride.unsigned_abs()).zip(self.shape.iter().copied());
        let mut axes: ArrayVec<_, MAX_RANK> = axes.filter(|&(_, extent)| extent > 1).collect();
        axes.sort_unstable();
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
