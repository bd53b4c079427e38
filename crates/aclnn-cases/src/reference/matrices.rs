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
