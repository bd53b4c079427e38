//! Random shapes, and the arithmetic of strides and broadcasting.

use std::ops::Range;

use fastrand::Rng;

/// Shapes of every rank, empty ones, and single axes that end in every vector tail.
pub fn random(rng: &mut Rng) -> Vec<usize> {
    let (ranks, extents): (Range<usize>, Range<usize>) = match rng.u8(..4) {
        // A vector, long enough for every tail.
        0 => (1..2, 0..140),
        // Tiny or empty.
        1 => (0..4, 0..6),
        // Up to the highest rank.
        2 => (4..9, 1..3),
        // A matrix.
        _ => (2..3, 30..70),
    };
    (0..rng.usize(ranks)).map(|_| rng.usize(extents.clone())).collect()
}

/// A random shape that broadcasts to `shape`.
pub(super) fn shrunk(rng: &mut Rng, shape: &[usize]) -> Vec<usize> {
    let kept = if rng.bool() { shape } else { &shape[rng.usize(..=shape.len())..] };
    kept.iter().map(|&extent| if rng.u8(..3) == 0 { 1 } else { extent }).collect()
}

/// The storage index of each element of a view, in row-major order.
pub fn positions(shape: &[usize], strides: &[usize], offset: usize) -> Vec<usize> {
    let mut positions = vec![offset];
    for (&extent, &stride) in shape.iter().zip(strides) {
        for start in std::mem::take(&mut positions) {
            positions.extend((0..extent).map(|index| start + index * stride));
        }
    }
    positions
}

/// `values` of the shape `from`, repeated to the shape `to`.
pub(super) fn broadcast(values: &[f64], from: &[usize], to: &[usize]) -> Vec<f64> {
    if from == to {
        return values.to_vec();
    }
    let stride = |axis: usize| if from[axis] == 1 { 0 } else { from[axis + 1..].iter().product() };
    let mut strides = vec![0; to.len() - from.len()];
    strides.extend((0..from.len()).map(stride));
    positions(to, &strides, 0).into_iter().map(|position| values[position]).collect()
}
