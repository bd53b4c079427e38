//! A tensor on the device together with the values that it was given.

use aclnn::{Result, Stream, Tensor, TensorView, TensorViewMut, ops};
use fastrand::Rng;

use super::Number;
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
pub struct Operand<T> {
    storage: Tensor<T>,
    layout: Layout,
    values: Vec<f64>,
}

impl<T: Number> Operand<T> {
    /// `values` in row-major order, rounded to `T`, in a random layout. An output needs none.
    pub fn scattered(
        stream: &Stream,
        rng: &mut Rng,
        shape: &[usize],
        values: &[f64],
    ) -> Result<Self> {
        Self::upload(stream, Layout::random(rng, shape), values)
    }

    pub(super) fn dense(stream: &Stream, shape: &[usize], values: &[f64]) -> Result<Self> {
        Self::upload(stream, Layout::dense(shape), values)
    }

    fn upload(stream: &Stream, layout: Layout, values: &[f64]) -> Result<Self> {
        let mut storage = vec![T::of(FILLER); layout.storage_len];
        for (position, &value) in layout.positions().into_iter().zip(values) {
            storage[position] = T::of(value);
        }
        let storage = stream.upload(&storage, &[layout.storage_len])?;
        Ok(Self { storage, layout, values: values.iter().map(|&value| T::round(value)).collect() })
    }

    /// One row, repeated on the device, so that any size takes little host memory. It has no
    /// [`Self::values`].
    pub(super) fn repeating(stream: &Stream, shape: &[usize], row: &[f64]) -> Result<Self> {
        let layout = Layout::dense(shape);
        let storage = stream.empty(&[layout.storage_len])?;
        let mut operand = Self { storage, layout, values: Vec::new() };
        let row = Self::dense(stream, &shape[shape.len().saturating_sub(1)..], row)?;
        ops::copy_into(stream, &row.view(), &mut operand.view_mut())?;
        Ok(operand)
    }

    /// The elements, to read.
    pub fn view(&self) -> TensorView<'_, T> {
        let Layout { shape, strides, offset, .. } = &self.layout;
        self.storage.as_strided(shape, strides, *offset).expect("the layout fits its storage")
    }

    /// The elements, to write.
    pub fn view_mut(&mut self) -> TensorViewMut<'_, T> {
        let Layout { shape, strides, offset, .. } = &self.layout;
        let view = self.storage.view_mut().as_strided(shape, strides, *offset);
        view.expect("the layout fits its storage, and does not overlap itself")
    }

    /// What the elements held at first, in row-major order.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// [`Self::values`], repeated to a larger shape.
    pub(super) fn values_as(&self, shape: &[usize]) -> Vec<f64> {
        broadcast(&self.values, &self.layout.shape, shape)
    }

    /// What the elements hold now. None if something between them was written.
    pub fn read(&self, stream: &Stream) -> Result<Option<Vec<T>>> {
        let filler = T::of(FILLER);
        let mut storage = stream.download(&self.storage)?;
        let take = |position: usize| std::mem::replace(&mut storage[position], filler);
        let elements = self.layout.positions().into_iter().map(take).collect();
        Ok(storage.iter().all(|&value| value == filler).then_some(elements))
    }
}
