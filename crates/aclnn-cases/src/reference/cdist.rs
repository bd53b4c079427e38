//! The p-norms and their derivatives.

/// The `p`-norm of the differences between two rows.
pub fn distance(differences: &[f64], p: f64) -> f64 {
    let magnitudes = differences.iter().map(|d| d.abs());
    match p {
        _ if differences.iter().any(|d| d.is_nan()) => f64::NAN,
        0.0 => magnitudes.filter(|&d| d != 0.0).count() as f64,
        1.0 => magnitudes.sum(),
        2.0 => magnitudes.map(|d| d * d).sum::<f64>().sqrt(),
        f64::INFINITY => magnitudes.fold(0.0, f64::max),
        _ => magnitudes.map(|d| d.powf(p)).sum::<f64>().powf(1.0 / p),
    }
}

/// The derivative of a `distance` by one of its differences, `d`. The largest difference is found
/// in `f32`.
pub fn slope(d: f64, distance: f64, p: f64) -> f64 {
    match p {
        _ if p == 0.0 || d == 0.0 || distance == 0.0 => 0.0,
        1.0 => d.signum(),
        2.0 => d / distance,
        f64::INFINITY if d.abs() as f32 == distance as f32 => d.signum(),
        f64::INFINITY => 0.0,
        _ => d.signum() * (d.abs() / distance).powf(p - 1.0),
    }
}
