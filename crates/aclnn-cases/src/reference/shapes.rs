//! The operators that move elements, each as the place that one element comes from.

/// `element` of the indices of each position of `shape`, in row-major order.
pub fn each_position(shape: &[usize], element: impl Fn(&[usize]) -> f64) -> Vec<f64> {
    let mut indices = vec![0; shape.len()];
    let mut at = |mut position: usize| {
        for (index, extent) in indices.iter_mut().zip(shape).rev() {
            *index = position % extent;
            position /= extent;
        }
        element(&indices)
    };
    (0..shape.iter().product()).map(&mut at).collect()
}

/// Row-major `values` of the shape `from`, moved to the shape `to`. Given an axis and an index of the
/// result, `source` tells the index that it reads. Where it tells none, the element is `filler`.
pub fn moved(
    values: &[f64],
    [from, to]: [&[usize]; 2],
    filler: f64,
    source: impl Fn(usize, i64) -> Option<i64>,
) -> Vec<f64> {
    each_position(to, |indices| {
        let step = |position: usize, axis: usize| {
            Some(position * from[axis] + source(axis, indices[axis] as i64)? as usize)
        };
        (0..to.len()).try_fold(0, step).map_or(filler, |position| values[position])
    })
}
