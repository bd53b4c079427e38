//! Safe access to two axes of an operand, or to scratch memory.
//!
//! Elements are lent as cells, never as `&` or `&mut`, because an output may be an input too.

use std::cell::Cell;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Range;

use bytemuck::Pod;

use crate::base::{CACHE_LINE, DType, NO_SCRATCH_MEMORY, Result};

/// Strided rows and columns of valid elements. Strides count elements.
#[derive(Clone, Copy)]
pub(crate) struct Matrix<'a> {
    first: *mut u8,
    dtype: DType,
    /// `dtype.size()`, which every address needs.
    size: u8,
    shape: [usize; 2],
    strides: [isize; 2],
    memory: PhantomData<&'a Cell<u8>>,
}

impl<'a> Matrix<'a> {
    /// # Safety
    ///
    /// Every element is aligned and valid for `'a`, and initialised before it is read. No element
    /// is written while another thread uses it.
    #[inline]
    pub(crate) unsafe fn new(
        first: *mut u8,
        dtype: DType,
        shape: [usize; 2],
        strides: [isize; 2],
    ) -> Self {
        Self { first, dtype, size: dtype.size() as u8, shape, strides, memory: PhantomData }
    }

    /// A dense matrix at the start of `values`.
    #[inline]
    pub(crate) fn of(values: &'a mut [f32], rows: usize, cols: usize) -> Self {
        let first = values[..rows * cols].as_mut_ptr().cast();
        // SAFETY: the elements lie in `values`, which stays borrowed.
        unsafe { Self::new(first, DType::F32, [rows, cols], [cols as isize, 1]) }
    }

    #[inline]
    pub(crate) fn dtype(self) -> DType {
        self.dtype
    }

    #[inline]
    pub(crate) fn rows(self) -> usize {
        self.shape[0]
    }

    #[inline]
    pub(crate) fn cols(self) -> usize {
        self.shape[1]
    }

    #[inline]
    pub(crate) fn strides(self) -> [isize; 2] {
        self.strides
    }

    #[inline]
    pub(crate) fn first(self) -> *mut u8 {
        self.first
    }

    #[inline]
    pub(crate) fn has_dense_rows(self) -> bool {
        self.strides[1] == 1 || self.cols() <= 1
    }

    /// Whether [`Self::row`] yields elements of `dtype`.
    #[inline]
    pub(crate) fn has_rows_of(self, dtype: DType) -> bool {
        self.dtype == dtype && self.has_dense_rows()
    }

    #[inline]
    pub(crate) fn is_dense(self) -> bool {
        self.has_dense_rows() && (self.rows() <= 1 || self.strides[0] == self.cols() as isize)
    }

    /// All elements of a dense matrix as one row.
    #[inline]
    pub(crate) fn flattened(self) -> Self {
        assert!(self.is_dense());
        Self { shape: [1, self.rows() * self.cols()], strides: [0, 1], ..self }
    }

    /// The elements of a dense matrix, in another shape.
    #[inline]
    pub(crate) fn reshaped(self, rows: usize, cols: usize) -> Self {
        assert!(self.is_dense() && rows * cols == self.rows() * self.cols());
        Self { shape: [rows, cols], strides: [cols as isize, 1], ..self }
    }

    /// The start of a dense matrix's memory, as a dense matrix of a dtype that is no larger.
    #[inline]
    pub(crate) fn reused_for(self, dtype: DType) -> Self {
        assert!(self.is_dense() && dtype.size() <= self.size as usize);
        Self { dtype, size: dtype.size() as u8, ..self }
    }

    /// The first element, in every place of a matrix with the shape of `other`.
    #[inline]
    pub(crate) fn first_repeated_like(self, other: Matrix) -> Self {
        assert!(self.rows() > 0 && self.cols() > 0);
        Self { shape: other.shape, strides: [0, 0], ..self }
    }

    #[inline]
    pub(crate) fn transposed(mut self) -> Self {
        self.shape.reverse();
        self.strides.reverse();
        self
    }

    #[inline]
    pub(crate) fn part(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        assert!(rows.start <= rows.end && rows.end <= self.rows());
        assert!(cols.start <= cols.end && cols.end <= self.cols());
        Self {
            first: self.address(rows.start, cols.start),
            shape: [rows.end - rows.start, cols.end - cols.start],
            ..self
        }
    }

    /// A part of this shape that is not empty. It starts at `first`, and takes rows and columns that
    /// lie `steps` apart.
    pub(crate) fn every(self, first: [usize; 2], steps: [usize; 2], shape: [usize; 2]) -> Self {
        let [rows, cols] =
            [0, 1].map(|axis| first[axis]..first[axis] + (shape[axis] - 1) * steps[axis] + 1);
        let strides = [0, 1].map(|axis| self.strides[axis].wrapping_mul(steps[axis] as isize));
        Self { shape, strides, ..self.part(rows, cols) }
    }

    /// The same layout, `elements` further on.
    ///
    /// # Safety
    ///
    /// The result meets the conditions of [`Self::new`].
    #[inline]
    pub(crate) unsafe fn shifted(self, elements: isize) -> Self {
        Self {
            first: self.first.wrapping_offset(elements.wrapping_mul(self.size as isize)),
            ..self
        }
    }

    /// The stride of an axis with one element is arbitrary, hence the wrapping.
    #[cfg_attr(optimised, inline(always))]
    fn offset(self, row: usize, col: usize) -> isize {
        let [down, across] = self.strides;
        down.wrapping_mul(row as isize).wrapping_add(across.wrapping_mul(col as isize))
    }

    #[inline]
    fn address(self, row: usize, col: usize) -> *mut u8 {
        self.first.wrapping_offset(self.offset(row, col).wrapping_mul(self.size as isize))
    }

    /// One element, as any type of its size.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn at<T: Pod>(self, row: usize, col: usize) -> &'a Cell<T> {
        assert!(size_of::<T>() == self.size as usize && row < self.rows() && col < self.cols());
        // SAFETY: the element is in bounds, and any bits are a valid `T`.
        unsafe { &*self.first.cast::<Cell<T>>().offset(self.offset(row, col)) }
    }

    /// One dense row, as any type of its elements' size.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn row<T: Pod>(self, row: usize) -> &'a [Cell<T>] {
        assert!(size_of::<T>() == self.size as usize && self.has_dense_rows());
        assert!(row < self.rows() && self.cols() > 0);
        // SAFETY: the row is in bounds and has no gaps, and any bits are a valid `T`.
        unsafe {
            let first = self.first.cast::<Cell<T>>().offset(self.offset(row, 0));
            std::slice::from_raw_parts(first, self.cols())
        }
    }

    /// The elements of one row of any stride, as any type of their size.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn strided_row<T: Pod>(self, row: usize) -> impl Iterator<Item = &'a Cell<T>> {
        assert!(size_of::<T>() == self.size as usize && row < self.rows());
        let (first, stride) = (self.address(row, 0).cast::<Cell<T>>(), self.strides[1]);
        // SAFETY: the element is in bounds, and any bits are a valid `T`.
        (0..self.cols()).map(move |col| unsafe { &*first.offset(stride * col as isize) })
    }

    /// Sets dense rows of f32 to 0.
    pub(crate) fn clear(self) {
        let matrix = if self.is_dense() { self.flattened() } else { self };
        for row in 0..matrix.rows() {
            matrix.row(row).iter().for_each(|cell| cell.set(0f32));
        }
    }

    /// `N` dense rows from `top` on. Past the last row, that one is repeated.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn rows_from<T: Pod, const N: usize>(self, top: usize) -> [&'a [Cell<T>]; N] {
        let mut rows = [self.row(top); N];
        let mut first = self.address(top, 0).cast::<Cell<T>>();
        for i in 1..N {
            first = first.wrapping_offset(if top + i < self.rows() { self.strides[0] } else { 0 });
            // SAFETY: `row` has checked the layout, and this row is in bounds too.
            rows[i] = unsafe { std::slice::from_raw_parts(first, self.cols()) };
        }
        rows
    }
}

/// Copies between slices of one length, which may overlap.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn copy_cells<T: Pod>(from: &[Cell<T>], to: &[Cell<T>]) {
    let len = from.len().min(to.len());
    // SAFETY: both hold `len` elements, and cells may be written through a shared reference.
    unsafe { std::ptr::copy(from.as_ptr(), to.as_ptr().cast_mut(), len) }
}

/// Scratch memory on the stack. It is zeroed only as far as it is used, so small calls stay cheap.
#[repr(C, align(64))]
pub(crate) struct Stage<const BYTES: usize> {
    bytes: [MaybeUninit<u8>; BYTES],
    zeroed: usize,
}

impl<const BYTES: usize> Stage<BYTES> {
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn new() -> Self {
        Self { bytes: [const { MaybeUninit::uninit() }; BYTES], zeroed: 0 }
    }

    /// A dense matrix of unspecified values.
    #[inline]
    pub(crate) fn matrix(&mut self, dtype: DType, rows: usize, cols: usize) -> Matrix<'_> {
        let needed = rows * cols * dtype.size();
        if self.zeroed < needed {
            self.bytes[self.zeroed..needed].fill(MaybeUninit::new(0));
            self.zeroed = needed;
        }
        let first = self.bytes.as_mut_ptr().cast();
        // SAFETY: the first `needed` bytes are initialised and aligned, and stay borrowed.
        unsafe { Matrix::new(first, dtype, [rows, cols], [cols as isize, 1]) }
    }
}

/// Scratch memory on the heap, which starts on a cache line and grows on demand.
#[derive(Default)]
pub(crate) struct Scratch(Vec<f32>);

impl Scratch {
    /// A dense f32 matrix, which keeps the values of the last one if it has the same shape.
    pub(crate) fn matrix(&mut self, rows: usize, cols: usize) -> Result<Matrix<'_>> {
        let needed = rows * cols + CACHE_LINE / size_of::<f32>();
        if self.0.len() < needed {
            self.grow(needed)?;
        }
        let start = self.0.as_ptr().addr();
        let skipped = (start.next_multiple_of(CACHE_LINE) - start) / size_of::<f32>();
        Ok(Matrix::of(&mut self.0[skipped..], rows, cols))
    }

    #[cold]
    fn grow(&mut self, len: usize) -> Result {
        self.0.clear();
        self.0.try_reserve_exact(len).map_err(|_| NO_SCRATCH_MEMORY)?;
        self.0.resize(len, 0.0);
        Ok(())
    }
}
