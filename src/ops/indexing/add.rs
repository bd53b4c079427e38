//! Adding to the slices that indices name.
//!
//! CANN rounds a half after every addition, so that a sum of ones stops at 256 in `bf16`. Halves
//! are therefore added in an `f32` copy of `x`.

use super::operand::{Scratch, Slices, Update, flattened};
use super::shape_of_slices;
use crate::launch::Untyped;
use crate::ops::UNIT_ALPHA;
use crate::ops::access::{reads, updates, writes};
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::{CAST, INDEX_ADD, INDEX_COPY, INDEX_SELECT};
use crate::{AsView, AsViewMut, DType, Indices, Numeric, Result, Stream};

const NAME: &str = "index_add_in_place";

/// Widening only the named slices of `x` moves this many times as many bytes for each element as
/// widening all of it. So it pays only where `x` is that many times as large as `source`.
const SPARSE_RATIO: usize = 3;
/// It also takes four more launches, so `x` must be larger still by this many elements.
const SPARSE_MARGIN: usize = 1 << 16;

/// Adds to slices of `x`: `x[a, indices[i], b] += source[a, i, b]`.
///
/// For `f32`, `f16`, `bf16`, `i32` and `i64`. `source` has `x`'s shape, with the indices' shape in
/// place of the axis, so this is the backward of [`index_select`](super::index_select). An index
/// may repeat. Integers wrap. Halves are summed in `f32` and rounded once, which takes a temporary
/// of twice `x`'s size.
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
pub fn index_add_in_place<T: Numeric>(
    stream: &Stream,
    x: &mut impl AsViewMut<Elem = T>,
    axis: usize,
    indices: &Indices,
    source: &impl AsView<Elem = T>,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    let shape = shape_of_slices(NAME, stream, "source", x.shape(), axis, indices)?;
    shaped(NAME, stream, "source", source, &shape)?;
    let as_one = stream.as_one(&[updates(x), reads(indices), reads(source)]);
    // SAFETY: the operands are checked, and `x` is borrowed exclusively.
    as_one.run(|| unsafe { add(stream, Untyped::of(x), axis, indices, Untyped::of(source)) })
}

/// # Safety
///
/// `source` has the [`shape_of_slices`] and the dtype of `x`, which may be written.
unsafe fn add(
    stream: &Stream,
    x: Untyped<'_>,
    axis: usize,
    indices: &Indices,
    source: Untyped<'_>,
) -> Result<()> {
    INDEX_ADD.require(stream)?;
    let slices = Slices::new(NAME, stream, source, axis, indices)?;
    let update = Update { x, axis, source: slices.flat()? }.in_memory_order()?;
    let Update { x, source, .. } = &update;
    let wide = x.dtype.is_half().then(|| Wide::new(stream, &update)).transpose()?;
    slices.load(stream)?;
    let indexer = Indexer { stream, axis: update.axis as i64, index: flattened(indices)? };
    // SAFETY: every index lies on the axis, and the caller vouches for the rest.
    unsafe {
        match wide {
            Some(wide) => wide.add(&indexer, x, source),
            None => indexer.add(x, source),
        }
    }
}

/// The temporaries for halves.
struct Wide {
    /// Like `x`, in `f32`.
    sums: Scratch,
    /// Like `source`, in `f32`.
    slices: Scratch,
    /// Like `source`. With this, only the named slices of `sums` are used.
    narrow_slices: Option<Scratch>,
}

impl Wide {
    fn new(stream: &Stream, Update { x, source, .. }: &Update<'_>) -> Result<Self> {
        let like =
            |view: &Untyped<'_>, dtype| Scratch::new(NAME, stream, dtype, view.layout.shape());
        CAST.require(stream)?;
        let is_sparse = x.layout.len() > SPARSE_RATIO * source.layout.len() + SPARSE_MARGIN;
        let mut narrow_slices = None;
        if is_sparse && x.layout.is_contiguous() {
            INDEX_SELECT.require(stream)?;
            INDEX_COPY.require(stream)?;
            narrow_slices = Some(like(source, x.dtype)?);
        }
        Ok(Self { sums: like(x, DType::F32)?, slices: like(source, DType::F32)?, narrow_slices })
    }

    /// # Safety
    ///
    /// As for [`Indexer::add`], and the temporaries were made for these operands.
    unsafe fn add(
        &self,
        indexer: &Indexer<'_>,
        x: &Untyped<'_>,
        source: &Untyped<'_>,
    ) -> Result<()> {
        let sums = &self.sums.view();
        let slices = &self.slices.view();
        // SAFETY: each step gets operands of the shapes of `x` and `source`, and writes only to `x`
        // or to a temporary.
        unsafe {
            let Some(narrow_slices) = &self.narrow_slices else {
                indexer.cast(x, sums)?;
                indexer.cast(source, slices)?;
                indexer.add(sums, slices)?;
                return indexer.cast(sums, x);
            };
            // Only the slices of `sums` that are written here are read, so any memory will do.
            indexer.stream.reuse_spare_blocks(&[writes(sums)]);
            // The slices for a repeated index are equal, so it does not matter which copy wins.
            let narrow_slices = &narrow_slices.view();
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
/// Each is sound if every index lies on that axis of `table`, `slices` is like `table` with an
/// element for each index along the axis, and the operand that it changes may be written.
struct Indexer<'a> {
    stream: &'a Stream,
    axis: i64,
    index: Untyped<'a>,
}

impl Indexer<'_> {
    /// CANN adds to its input whatever the output is, so the two are the same view.
    unsafe fn add(&self, table: &Untyped<'_>, slices: &Untyped<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            INDEX_ADD
                .launch(self.stream, (table, self.axis, &self.index, slices, UNIT_ALPHA, table))
        }
    }

    unsafe fn copy(&self, table: &Untyped<'_>, slices: &Untyped<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { INDEX_COPY.launch(self.stream, (table, self.axis, &self.index, slices)) }
    }

    unsafe fn select(&self, table: &Untyped<'_>, slices: &Untyped<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { INDEX_SELECT.launch(self.stream, (table, self.axis, &self.index, slices)) }
    }

    /// The two have one shape.
    unsafe fn cast(&self, from: &Untyped<'_>, to: &Untyped<'_>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { CAST.launch(self.stream, (from, to.dtype, to)) }
    }
}
