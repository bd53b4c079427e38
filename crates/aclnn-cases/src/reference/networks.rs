//! The layers that normalise, each on one line: the elements that are normalised together.

/// `log(exp(x) / Σ exp(x))`. The exponential of it is softmax.
pub fn log_softmax(line: &[f64]) -> Vec<f64> {
    let greatest = line.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let log_of_sum = line.iter().map(|x| (x - greatest).exp()).sum::<f64>().ln();
    line.iter().map(|x| x - greatest - log_of_sum).collect()
}

/// The arithmetic mean.
pub fn mean(line: &[f64]) -> f64 {
    line.iter().sum::<f64>() / line.len() as f64
}

/// `1 / √(mean((x - centre)²) + eps)`. Layer norm centres on the mean, and RMS norm on 0.
pub fn rstd(line: &[f64], centre: f64, eps: f64) -> f64 {
    let squares: Vec<f64> = line.iter().map(|x| (x - centre).powi(2)).collect();
    1.0 / (mean(&squares) + eps).sqrt()
}

/// `define` applied to each line along an axis of row-major `values`.
pub fn along_axis(
    values: &[f64],
    shape: &[usize],
    axis: usize,
    define: impl Fn(&[f64]) -> Vec<f64>,
) -> Vec<f64> {
    let len = shape.get(axis).copied().unwrap_or(1);
    let step: usize = shape.iter().skip(axis + 1).product();
    let mut results = vec![0.0; values.len()];
    for start in (0..values.len()).filter(|position| (position / step).is_multiple_of(len)) {
        let positions = (0..len).map(|index| start + index * step);
        let line: Vec<f64> = positions.clone().map(|position| values[position]).collect();
        for (position, result) in positions.zip(define(&line)) {
            results[position] = result;
        }
    }
    results
}

/// The gradient of a line, given that of `(line - mean) * rstd` with its own mean and rstd.
pub fn through_standardising(grad: &[f64], line: &[f64], eps: f64) -> Vec<f64> {
    let centre = mean(line);
    let rstd = rstd(line, centre, eps);
    let standardised: Vec<f64> = line.iter().map(|x| (x - centre) * rstd).collect();
    let products: Vec<f64> = grad.iter().zip(&standardised).map(|(grad, y)| grad * y).collect();
    let (of_mean, of_spread) = (mean(grad), mean(&products));
    grad.iter().zip(standardised).map(|(grad, y)| rstd * (grad - of_mean - y * of_spread)).collect()
}
