//! A tensor on the device together with the values that it was given.

use aclnn::{DType, DynTensor, DynView, DynViewMut, Result, Stream, ops};
use fastrand::Rng;

use super::Precision;
use super::number::{download, upload};
use super::refusal::StandIns;
use super::shapes::{broadcast, positions};

/// What lies between the elements, and in those that were given no value.
const FILLER: f64 = 99.0;

/// Where the elements of an operand lie in its storage.
struct Layout {
    shape: Vec<usize>,
    strides: Vec<usize>,
    offset: usize,
    storage_len: usize,
}

impl Layout {
    /// `order` lists the axes from the finest stride to the coarsest. `gap` gives a number of unused
    /// elements, up to its argument.
    fn new(shape: &[usize], order: Vec<usize>, mut gap: impl FnMut(usize) -> usize) -> Self {
        const MAX_OFFSET: usize = 5;
        let offset = gap(MAX_OFFSET);
        let mut strides = vec![0; shape.len()];
        let mut reach = 1 + gap(1);
        for axis in order {
            strides[axis] = reach;
            reach = reach * shape[axis].max(1) + gap(1);
        }
        Self { shape: shape.to_vec(), strides, offset, storage_len: offset + reach }
    }

    fn dense(shape: &[usize]) -> Self {
        Self::new(shape, (0..shape.len()).rev().collect(), |_| 0)
    }

    fn random(rng: &mut Rng, shape: &[usize]) -> Self {
        // One in three is dense.
        if rng.u8(..3) == 0 {
            return Self::dense(shape);
        }
        let mut order: Vec<usize> = (0..shape.len()).collect();
        rng.shuffle(&mut order);
        Self::new(shape, order, |most| rng.usize(..=most))
    }

    fn positions(&self) -> Vec<usize> {
        positions(&self.shape, &self.strides, self.offset)
    }
}

/// Elements that are dense, or scattered over a larger storage with their axes in any order.
pub struct Operand {
    storage: DynTensor,
    layout: Layout,
    values: Vec<f64>,
    pub(super) stand_ins: Option<StandIns>,
}

impl Operand {
    /// `values` in row-major order, rounded to `dtype`, in a random layout. An output needs none.
    pub fn scattered(
        stream: &Stream,
        rng: &mut Rng,
        dtype: DType,
        shape: &[usize],
        values: &[f64],
    ) -> Result<Self> {
        Self::new(stream, dtype, Layout::random(rng, shape), values)
    }

    pub(super) fn dense(
        stream: &Stream,
        dtype: DType,
        shape: &[usize],
        values: &[f64],
    ) -> Result<Self> {
        Self::new(stream, dtype, Layout::dense(shape), values)
    }

    fn new(stream: &Stream, dtype: DType, layout: Layout, values: &[f64]) -> Result<Self> {
        let mut storage = vec![FILLER; layout.storage_len];
        for (position, &value) in layout.positions().into_iter().zip(values) {
            storage[position] = value;
        }
        let values = values.iter().map(|&value| dtype.rounded(value)).collect();
        Ok(Self { storage: upload(stream, dtype, &storage)?, layout, values, stand_ins: None })
    }

    /// One row, repeated on the device, so that any size takes little host memory. It has no
    /// [`Self::values`].
    pub(super) fn repeating(
        stream: &Stream,
        dtype: DType,
        shape: &[usize],
        row: &[f64],
    ) -> Result<Self> {
        let layout = Layout::dense(shape);
        let storage = DynTensor::empty(stream, dtype, &[layout.storage_len])?;
        let mut operand = Self { storage, layout, values: Vec::new(), stand_ins: None };
        let row = Self::dense(stream, dtype, &shape[shape.len().saturating_sub(1)..], row)?;
        ops::copy_into(stream, &row.view(), &mut operand.view_mut())?;
        Ok(operand)
    }

    /// The element type.
    pub fn dtype(&self) -> DType {
        self.storage.dtype()
    }

    /// The extent of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.layout.shape
    }

    /// The elements, to read. A case calls this inside its launch, where a trial can spoil the view.
    pub fn view(&self) -> DynView<'_> {
        if let Some(stand_ins) = &self.stand_ins
            && let Some(chosen) = stand_ins.choose()
        {
            return stand_ins.tensors[chosen].view();
        }
        let Layout { shape, strides, offset, .. } = &self.layout;
        self.storage
            .view()
            .as_strided(shape, strides, *offset)
            .expect("the layout fits its storage")
    }

    /// The elements, to write. A case calls this inside its launch too.
    pub fn view_mut(&mut self) -> DynViewMut<'_> {
        if let Some(stand_ins) = &mut self.stand_ins
            && let Some(chosen) = stand_ins.choose()
        {
            return stand_ins.tensors[chosen].try_view_mut().expect("nothing shares a stand-in");
        }
        let Layout { shape, strides, offset, .. } = &self.layout;
        let storage = self.storage.try_view_mut().expect("nothing shares the storage");
        let view = storage.as_strided(shape, strides, *offset);
        view.expect("the layout fits its storage, and does not overlap itself")
    }

    /// What the elements held at first, in row-major order.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// `definition` of each of [`Self::values`].
    pub(super) fn map<W>(&self, definition: impl Fn(f64) -> W) -> Vec<W> {
        self.values.iter().map(|&value| definition(value)).collect()
    }

    /// [`Self::values`], repeated to a larger shape.
    pub(super) fn values_as(&self, shape: &[usize]) -> Vec<f64> {
        broadcast(&self.values, &self.layout.shape, shape)
    }

    /// What the elements hold now. None if something between them was written.
    pub fn read(&self, stream: &Stream) -> Result<Option<Vec<f64>>> {
        let filler = self.dtype().rounded(FILLER);
        let mut storage = download(stream, &self.storage.view())?;
        let take = |position: usize| std::mem::replace(&mut storage[position], filler);
        let elements = self.layout.positions().into_iter().map(take).collect();
        Ok(storage.iter().all(|&value| value == filler).then_some(elements))
    }
}
