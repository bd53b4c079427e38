//! The matrix product, and the layers that are made of it.

/// The sum of the products of two equally long sequences.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The products of a stack of row-major matrices: `[count, rows, depth]` times
/// `[count, depth, columns]`.
pub fn product(a: &[f64], b: &[f64], [count, rows, depth, columns]: [usize; 4]) -> Vec<f64> {
    let mut result = Vec::new();
    for matrix in 0..count {
        for row in matrix * rows..(matrix + 1) * rows {
            for column in 0..columns {
                let term = |k| a[row * depth + k] * b[(matrix * depth + k) * columns + column];
                result.push((0..depth).map(term).sum());
            }
        }
    }
    result
}

/// The point `(a, b)`, turned about the origin.
pub fn turned([a, b]: [f64; 2], cos: f64, sin: f64) -> [f64; 2] {
    [a * cos - b * sin, a * sin + b * cos]
}

/// A token that a query sees.
pub struct Token<'a> {
    /// Its key.
    pub key: &'a [f64],
    /// Its value.
    pub value: &'a [f64],
    /// What is added to its scaled score.
    pub bias: f64,
}

/// The attention of one query to the tokens that it sees. Each value has `length` elements.
pub fn attend(query: &[f64], seen: &[Token], scale: f64, length: usize) -> Vec<f64> {
    let weight = |token: &Token| (scale * dot(query, token.key) + token.bias).exp();
    let weights: Vec<f64> = seen.iter().map(weight).collect();
    let total: f64 = weights.iter().sum();
    let element = |index: usize| {
        seen.iter().zip(&weights).map(|(token, weight)| token.value[index] * weight / total).sum()
    };
    (0..length).map(element).collect()
}

/// The gradients of [`attend`] for the score and for the value of each token, given `grad` for its result.
/// That of a value is `grad` times the second number.
pub fn attend_backward(query: &[f64], seen: &[Token], scale: f64, grad: &[f64]) -> Vec<[f64; 2]> {
    let weight = |token: &Token| (scale * dot(query, token.key) + token.bias).exp();
    let total: f64 = seen.iter().map(weight).sum();
    let mean = dot(grad, &attend(query, seen, scale, grad.len()));
    let gradients = |token: &Token| {
        let weight = weight(token) / total;
        [weight * (dot(grad, token.value) - mean), weight]
    };
    seen.iter().map(gradients).collect()
}
