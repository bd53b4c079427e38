//! Indexing, and the cross-entropy loss. Every tensor is in row-major order.

/// For each element of the slices that `indices` name along an axis, its place in a tensor of
/// `shape`.
fn places_of_slices(shape: &[usize], axis: usize, indices: &[usize]) -> Vec<usize> {
    let before: usize = shape[..axis].iter().product();
    let after: usize = shape[axis + 1..].iter().product();
    let mut places = Vec::new();
    for outer in 0..before {
        for index in indices {
            let start = (outer * shape[axis] + index) * after;
            places.extend(start..start + after);
        }
    }
    places
}

/// The slices of `x` that `indices` name.
pub fn index_select(x: &[f64], shape: &[usize], axis: usize, indices: &[usize]) -> Vec<f64> {
    places_of_slices(shape, axis, indices).into_iter().map(|place| x[place]).collect()
}

/// `x` with each element of the named slices replaced by `update(old, new)`, in order.
pub fn index_update(
    x: &[f64],
    shape: &[usize],
    axis: usize,
    indices: &[usize],
    source: &[f64],
    update: fn(f64, f64) -> f64,
) -> Vec<f64> {
    let mut x = x.to_vec();
    for (place, &new) in places_of_slices(shape, axis, indices).into_iter().zip(source) {
        x[place] = update(x[place], new);
    }
    x
}

/// For each index, the element of `x` with the index's own coordinates, but its value on `axis`.
pub fn gather(
    x: &[f64],
    shape: &[usize],
    axis: usize,
    indices: &[usize],
    shape_of_indices: &[usize],
) -> Vec<f64> {
    let element = |(nth, &index): (usize, &usize)| {
        let mut place = 0;
        for other in 0..shape.len() {
            let finer: usize = shape_of_indices[other + 1..].iter().product();
            let own = nth / finer % shape_of_indices[other];
            place = place * shape[other] + if other == axis { index } else { own };
        }
        x[place]
    };
    indices.iter().enumerate().map(element).collect()
}

/// The cross-entropy loss of one sample.
pub fn cross_entropy(logits: &[f64], target: usize) -> f64 {
    logits.iter().map(|logit| (logit - logits[target]).exp()).sum::<f64>().ln()
}

/// The derivatives of [`cross_entropy`] by each logit.
pub fn cross_entropy_slopes(logits: &[f64], target: usize) -> Vec<f64> {
    let total: f64 = logits.iter().map(|logit| logit.exp()).sum();
    let mut slopes: Vec<f64> = logits.iter().map(|logit| logit.exp() / total).collect();
    slopes[target] -= 1.0;
    slopes
}
