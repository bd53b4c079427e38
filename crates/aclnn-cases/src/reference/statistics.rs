//! The statistics of one line of elements.

/// The squared distances from the mean, over the count less `correction` or else 0.
pub fn variance(line: &[f64], correction: usize) -> f64 {
    let mean = line.iter().sum::<f64>() / line.len() as f64;
    let squares: f64 = line.iter().map(|x| (x - mean).powi(2)).sum();
    squares / line.len().saturating_sub(correction) as f64
}

/// `(Σ |x|^p)^(1/p)`, with its limits for an infinite `p`, and the count of non-zeros for 0.
pub fn norm(line: &[f64], p: f64) -> f64 {
    let magnitudes = line.iter().map(|x| x.abs());
    match p {
        0.0 => magnitudes.filter(|&x| x != 0.0).count() as f64,
        _ if line.iter().any(|x| x.is_nan()) => f64::NAN,
        f64::INFINITY => magnitudes.fold(0.0, f64::max),
        f64::NEG_INFINITY => magnitudes.fold(f64::INFINITY, f64::min),
        _ => magnitudes.fold(0.0, |sum, x| sum + x.powf(p)).powf(p.recip()),
    }
}

/// `ln Σ e^x`, as written. So the finite elements must lie within ±700.
pub fn logsumexp(line: &[f64]) -> f64 {
    line.iter().map(|x| x.exp()).sum::<f64>().ln()
}
