//! Operands with random layouts, for the property tests.

use aclnn::{Element, Stream, Tensor, TensorView, TensorViewMut};
use fastrand::Rng;
use proptest::prelude::*;

use crate::common::Real;

/// Shapes of every rank, empty ones, and single axes that end in every vector tail.
pub fn shapes() -> impl Strategy<Value = Vec<usize>> {
    use prop::collection::vec;
    prop_oneof![
        vec(0..140usize, 1),
        vec(0..6usize, 0..4),
        vec(1..3usize, 4..=8),
        vec(30..70usize, 2)
    ]
}

pub fn reals<T: Real>(rng: &mut Rng, shape: &[usize]) -> Vec<T> {
    (0..shape.iter().product()).map(|_| T::of(rng.f32() * 8.0 - 4.0)).collect()
}

/// The storage index of each element of a view, in row-major order.
pub fn positions(shape: &[usize], strides: &[usize], offset: usize) -> Vec<usize> {
    let extend = |so_far: Vec<usize>, (&extent, &stride): (&usize, &usize)| {
        so_far
            .into_iter()
            .flat_map(|at| (0..extent).map(move |index| at + index * stride))
            .collect()
    };
    shape.iter().zip(strides).fold(vec![offset], extend)
}

/// `data` of shape `from`, repeated to the shape `to`.
pub fn broadcast<T: Copy>(data: &[T], from: &[usize], to: &[usize]) -> Vec<T> {
    let stride = |axis: usize| if from[axis] == 1 { 0 } else { from[axis + 1..].iter().product() };
    let strides: Vec<usize> =
        std::iter::repeat_n(0, to.len() - from.len()).chain((0..from.len()).map(stride)).collect();
    positions(to, &strides, 0).into_iter().map(|at| data[at]).collect()
}

/// A shape that broadcasts to `shape`.
pub fn shrunk(rng: &mut Rng, shape: &[usize]) -> Vec<usize> {
    let kept = if rng.bool() { shape } else { &shape[rng.usize(..=shape.len())..] };
    kept.iter().map(|&extent| if rng.u8(..3) == 0 { 1 } else { extent }).collect()
}

/// Elements that are dense, or scattered over a larger storage with their axes in any order.
pub struct Strided<T> {
    storage: Tensor<T>,
    shape: Vec<usize>,
    strides: Vec<usize>,
    offset: usize,
    filler: T,
}

impl<T: Element> Strided<T> {
    pub fn new(stream: &Stream, rng: &mut Rng, shape: &[usize], data: &[T], filler: T) -> Self {
        let is_dense = rng.u8(..3) == 0;
        let mut order: Vec<usize> = (0..shape.len()).rev().collect();
        if !is_dense {
            rng.shuffle(&mut order);
        }
        let mut gap = |most: usize| if is_dense { 0 } else { rng.usize(..=most) };
        let (offset, mut size, mut strides) = (gap(5), 1 + gap(1), vec![0; shape.len()]);
        for axis in order {
            strides[axis] = size;
            size = size * shape[axis].max(1) + gap(1);
        }
        let mut storage = vec![filler; offset + size];
        for (at, &value) in positions(shape, &strides, offset).into_iter().zip(data) {
            storage[at] = value;
        }
        Self {
            storage: crate::common::vector(stream, &storage),
            shape: shape.to_vec(),
            strides,
            offset,
            filler,
        }
    }

    pub fn view(&self) -> TensorView<'_, T> {
        self.storage.as_strided(&self.shape, &self.strides, self.offset).unwrap()
    }

    pub fn view_mut(&mut self) -> TensorViewMut<'_, T> {
        self.storage.view_mut().as_strided(&self.shape, &self.strides, self.offset).unwrap()
    }

    /// The elements, after checking that nothing between them has changed.
    pub fn read(&self, stream: &Stream) -> Vec<T> {
        let mut storage = stream.download(&self.storage).unwrap();
        let take = |at: usize| std::mem::replace(&mut storage[at], self.filler);
        let elements =
            positions(&self.shape, &self.strides, self.offset).into_iter().map(take).collect();
        assert!(
            storage.iter().all(|&value| value == self.filler),
            "an element outside the view was written"
        );
        elements
    }
}

impl<T: Real> Strided<T> {
    /// Random values, and the same as `f64`.
    pub fn random(stream: &Stream, rng: &mut Rng, shape: &[usize]) -> (Self, Vec<f64>) {
        let data = reals::<T>(rng, shape);
        (Self::new(stream, rng, shape, &data, T::of(99.0)), crate::common::widened(&data))
    }

    pub fn read_wide(&self, stream: &Stream) -> Vec<f64> {
        crate::common::widened(&self.read(stream))
    }
}
