//! Adding to the slices that indices name.
//!
//! CANN rounds a half after every addition, so that a sum of ones stops at 256 in `bf16`. Halves
//! are therefore added in an `f32` copy of `x`.

use super::operand::{Update, flattened};
use super::shape_of_slices;
use crate::ops::access::{reads, updates, writes};
use crate::ops::call::Call;
use crate::ops::entry::{CAST, INDEX_ADD, INDEX_COPY, INDEX_SELECT};
use crate::ops::tiles::with_extent;
use crate::ops::{UNIT_ALPHA, table};
use crate::tensor::UniqueTensor;
use crate::{DType, DynView, DynViewMut, Indices, Input, NumericKind, Output, Result, Stream};

/// Widening only the named slices of `x` moves this many times as many bytes for each element as
/// widening all of it. So it pays only where `x` is that many times as large as `source`.
const SPARSE_RATIO: usize = 3;
/// It also takes four more launches, so `x` must be larger still by this many elements.
const SPARSE_MARGIN: usize = 1 << 16;

/// Adds to slices of `x`: `x[a, indices[i], b] += source[a, i, b]`.
///
/// `source` has `x`'s shape, with the indices' shape in place of the axis, so this is the backward
/// of [`index_select`](super::index_select). An index may repeat. Integers wrap. Halves are summed
/// in `f32` and rounded once, which takes a temporary of twice `x`'s size.
///
/// An NPU adds in no fixed order, so the last bits of a float may differ from run to run.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut totals = stream.zeros::<i32>(&[3])?;
/// let groups = stream.upload_indices(&[2, 0, 2], &[3], 3)?;
/// let amounts = stream.upload(&[10, 20, 30], &[3])?;
/// aclnn::ops::index_add_in_place(&stream, &mut totals, 0, &groups, &amounts)?;
/// assert_eq!(stream.download(&totals)?, [20, 0, 40]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has no such axis, the indices' bound exceeds its extent, `source` has another shape, or an
/// operand has 2^31 elements or more.
#[doc = table::facts!(index_add_in_place)]
pub fn index_add_in_place<T: NumericKind>(
    stream: &Stream,
    x: &mut impl Output<Elem = T>,
    axis: usize,
    indices: &Indices,
    source: &impl Input<Elem = T>,
) -> Result<()> {
    body(stream, x.as_dyn_mut(), axis, indices, source.as_dyn())
}

fn body(
    stream: &Stream,
    x: DynViewMut<'_>,
    axis: usize,
    indices: &Indices,
    source: DynView<'_>,
) -> Result<()> {
    let call = Call::begin(&table::INDEX_ADD_IN_PLACE, stream, "x", &x)?;
    let shape = shape_of_slices(call, "source", x.shape(), axis, indices)?;
    call.input_shaped("source", &source, &shape)?;
    stream.as_one(&[updates(&x), reads(indices), reads(&source)]).run(|| {
        INDEX_ADD.require(stream)?;
        let Update { x, axis, mut source } = Update::new(call, x, axis, indices, source)?;
        let flat_shape = with_extent(x.shape(), axis, indices.len());
        let wide = call.dtype.is_half().then(|| Wide::new(call, &x, &flat_shape)).transpose()?;
        let source = source.load(stream)?;
        let indexer = Indexer { stream, axis: axis as i64, index: flattened(indices)? };
        // SAFETY: every index lies on the axis, and `source` has a slice of `x` for each.
        unsafe {
            match wide {
                Some(mut wide) => wide.add(&indexer, &x, &source),
                None => indexer.add(&x, &source),
            }
        }
    })
}

/// The temporaries for halves.
struct Wide {
    /// Like `x`, in `f32`.
    sums: UniqueTensor,
    /// Like `source`, in `f32`.
    slices: UniqueTensor,
    /// Like `source`. With this, only the named slices of `sums` are used.
    narrow_slices: Option<UniqueTensor>,
}

impl Wide {
    fn new(call: Call<'_>, x: &DynViewMut<'_>, source_shape: &[usize]) -> Result<Self> {
        CAST.require(call.stream)?;
        let source_len: usize = source_shape.iter().product();
        let is_sparse = x.len() > SPARSE_RATIO * source_len + SPARSE_MARGIN;
        let mut narrow_slices = None;
        if is_sparse && x.is_contiguous() {
            INDEX_SELECT.require(call.stream)?;
            INDEX_COPY.require(call.stream)?;
            narrow_slices = Some(call.scratch(call.dtype, source_shape)?);
        }
        let sums = call.scratch(DType::F32, x.shape())?;
        Ok(Self { sums, slices: call.scratch(DType::F32, source_shape)?, narrow_slices })
    }

    /// # Safety
    ///
    /// As for [`Indexer::add`], and the temporaries were made for these operands.
    unsafe fn add(
        &mut self,
        indexer: &Indexer<'_>,
        x: &DynViewMut<'_>,
        source: &DynView<'_>,
    ) -> Result<()> {
        let sums = &self.sums.view_mut();
        let slices = &self.slices.view_mut();
        // SAFETY: each step gets operands of the shapes of `x` and `source`, and writes only to `x`
        // or to a temporary.
        unsafe {
            let Some(narrow_slices) = &mut self.narrow_slices else {
                indexer.cast(x, sums)?;
                indexer.cast(source, slices)?;
                indexer.add(sums, slices)?;
                return indexer.cast(sums, x);
            };
            // Only the slices of `sums` that are written here are read, so any memory will do.
            indexer.stream.reuse_spare_blocks(&[writes(sums)]);
            // The slices for a repeated index are equal, so it does not matter which copy wins.
            let narrow_slices = &narrow_slices.view_mut();
            indexer.select(x, narrow_slices)?;
            indexer.cast(narrow_slices, slices)?;
            indexer.copy(sums, slices)?;

            indexer.cast(source, slices)?;
            indexer.add(sums, slices)?;

            indexer.select(sums, slices)?;
            indexer.cast(slices, narrow_slices)?;
            indexer.copy(x, narrow_slices)
        }
    }
}

/// Launches with one axis and one set of indices.
///
/// Each is sound if every index lies on that axis of `table`, and `slices` is like `table` with an
/// element for each index along the axis.
struct Indexer<'a> {
    stream: &'a Stream,
    axis: i64,
    index: DynView<'a>,
}

impl Indexer<'_> {
    /// CANN adds to its input whatever the output is, so the two are the same view.
    unsafe fn add(&self, table: &DynViewMut<'_>, slices: &impl Input) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            INDEX_ADD
                .launch(self.stream, (table, self.axis, &self.index, slices, UNIT_ALPHA, table))
        }
    }

    unsafe fn copy(&self, table: &DynViewMut<'_>, slices: &DynViewMut<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { INDEX_COPY.launch(self.stream, (table, self.axis, &self.index, slices)) }
    }

    unsafe fn select(&self, table: &DynViewMut<'_>, slices: &DynViewMut<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { INDEX_SELECT.launch(self.stream, (table, self.axis, &self.index, slices)) }
    }

    /// The two have one shape.
    unsafe fn cast(&self, from: &impl Input, to: &DynViewMut<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { CAST.launch(self.stream, (from, to.dtype(), to)) }
    }
}
