//! Adding to the slices that indices name.
//!
//! CANN rounds a half after every addition, so that a sum of ones stops at 256 in `bf16`. Halves
//! are therefore added in an `f32` copy: of all of a small `x`, and else of the slices that are named.

use super::operand::{Update, flattened};
use super::{clamp_indices_into, shape_of_slices};
use crate::launch::Lookup;
use crate::ops::access::{reads, updates, writes};
use crate::ops::call::Call;
use crate::ops::entry::{ARANGE, CAST, CLAMP, INDEX_ADD, INDEX_COPY, INDEX_SELECT};
use crate::ops::tiles::with_extent;
use crate::ops::{UNIT_ALPHA, arange_into, table};
use crate::tensor::UniqueTensor;
use crate::{DType, DynView, DynViewMut, Indices, Input, NumericKind, Output, Result, Stream};

/// Widening only the named slices of `x` moves this many times as many bytes for each element as
/// widening all of it. So it pays only where `x` is that many times as large as `source`.
const SPARSE_RATIO: usize = 2;
/// It also takes seven more launches, so `x` must be larger still by this many elements.
const SPARSE_MARGIN: usize = 1 << 17;

/// Adds to slices of `x`: `x[a, indices[i], b] += source[a, i, b]`.
///
/// `source` has `x`'s shape, with the indices' shape in place of the axis, so this is the backward
/// of [`index_select`](super::index_select). An index may repeat. Integers wrap. Halves are summed
/// in `f32` and rounded once. The temporaries take a few times `source`'s size, and 8 bytes for each
/// position on the axis. A small or a strided `x` is widened whole instead.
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
        let wide = call.dtype.is_half().then(|| Wide::new(call, &x, axis, indices.len()));
        let wide = wide.transpose()?;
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
    /// In `f32`. Like `source` for the sparse route, and else like `x`.
    sums: UniqueTensor,
    /// Like `source`, in `f32`.
    terms: UniqueTensor,
    sparse: Option<Sparse>,
}

/// What it takes to sum only the named slices.
struct Sparse {
    slots: Slots,
    /// Both are like `source`.
    by_slot: UniqueTensor,
    by_index: UniqueTensor,
}

impl Wide {
    fn new(call: Call<'_>, x: &DynViewMut<'_>, axis: usize, count: usize) -> Result<Self> {
        CAST.require(call.stream)?;
        let like_source = with_extent(x.shape(), axis, count);
        let terms = call.scratch(DType::F32, &like_source)?;
        let is_sparse = count > 0 && x.len() > SPARSE_RATIO * terms.len() + SPARSE_MARGIN;
        if !is_sparse || !x.is_contiguous() {
            return Ok(Self { sums: call.scratch(DType::F32, x.shape())?, terms, sparse: None });
        }
        let sparse = Sparse {
            slots: Slots::new(call, x.shape()[axis], count)?,
            by_slot: call.scratch(call.dtype, &like_source)?,
            by_index: call.scratch(call.dtype, &like_source)?,
        };
        Ok(Self { sums: call.scratch(DType::F32, &like_source)?, terms, sparse: Some(sparse) })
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
        let terms = &self.terms.view_mut();
        // SAFETY: each step gets operands of the shapes of `x` and `source`, and writes only to `x`
        // or to a temporary. Each slot is below the number of indices.
        unsafe {
            let Some(Sparse { slots, by_slot, by_index }) = &mut self.sparse else {
                indexer.cast(x, sums)?;
                indexer.cast(source, terms)?;
                indexer.add(sums, terms)?;
                return indexer.cast(sums, x);
            };
            let slots = Indexer { index: slots.assign(indexer)?, ..*indexer };
            let by_slot = &by_slot.view_mut();
            let by_index = &by_index.view_mut();
            // A slot is the place of one of its own indices, so this gives each its slice of `x`.
            indexer.select(x, by_slot)?;
            indexer.cast(by_slot, sums)?;
            indexer.cast(source, terms)?;
            slots.add(sums, terms)?;
            indexer.cast(sums, by_slot)?;
            slots.select(by_slot, by_index)?;
            // The slices for a repeated index are equal, so it does not matter which copy wins.
            indexer.copy(x, by_index)
        }
    }
}

/// Gives equal indices one *slot*: the place of one of them in the list of indices.
struct Slots {
    places: UniqueTensor,
    /// An element for each position on the axis. Only those that an index names are touched.
    by_position: UniqueTensor,
    slots: Indices,
}

impl Slots {
    /// For `count` indices into an axis of this extent. It launches nothing.
    fn new(call: Call<'_>, extent: usize, count: usize) -> Result<Self> {
        let operators = [&ARANGE.lookup, &INDEX_COPY.lookup, &INDEX_SELECT.lookup, &CLAMP.lookup];
        Lookup::require_all(call.stream.device(), &operators)?;
        Ok(Self {
            places: call.scratch(DType::I64, &[count])?,
            by_position: call.scratch(DType::I64, &[extent])?,
            slots: Indices::allocate(call.name, call.stream, &[count], count)?,
        })
    }

    /// Each index writes its place to its position, and reads back the place that has won there.
    ///
    /// # Safety
    ///
    /// It was made for the indices of `indexer`.
    unsafe fn assign(&mut self, indexer: &Indexer<'_>) -> Result<DynView<'_>> {
        let stream = indexer.stream;
        arange_into(stream, 0, self.slots.len() as i64, 1, &mut self.places)?;
        let places = &self.places.view_mut();
        let by_position = &self.by_position.view_mut();
        // Only the elements that are written here are read, so any memory will do.
        stream.reuse_spare_blocks(&[writes(by_position)]);
        let of_vectors = Indexer { stream, axis: 0, index: indexer.index.clone() };
        // SAFETY: `by_position` is as long as the indexed axis, and `places` as the indices.
        unsafe {
            of_vectors.copy(by_position, places)?;
            of_vectors.select(by_position, places)?;
        }
        // The places are in range, unless a kernel has failed to write them.
        clamp_indices_into(stream, places, &mut self.slots)?;
        Ok(self.slots.as_dyn())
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
