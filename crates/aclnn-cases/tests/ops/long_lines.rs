//! Statistics of lines so long that the host merges blocks, tiles and threads' shares of them.

use aclnn::{Result, Tensor, ops};
use aclnn_cases::reference::reduce::lines;
use aclnn_cases::reference::statistics::{logsumexp, norm, variance};

use crate::release::is_cpu;
use crate::stream;

#[test]
fn long_lines_with_a_large_mean_match_their_definitions() -> Result<()> {
    let s = &stream();
    for (shape, axis) in [([1, 70_001], 1), ([9001, 5], 0), ([70, 1100], 0)] {
        let len = shape[0] * shape[1];
        // They rise, so that each part of a line has a mean and a maximum of its own.
        let values: Vec<u8> = (0..len).map(|i| (i * i % 13 + i * 9 / len) as u8).collect();
        let x = &ops::cast::<f32>(s, &s.upload(&values, &shape)?)?;
        let lines = lines(&Vec::from_iter(values.into_iter().map(f64::from)), &shape, &[axis]);
        let check = |name: &str, got: Tensor<f32>, definition: fn(&[f64]) -> f64| {
            for (got, line) in s.download(&got).unwrap().into_iter().zip(&lines) {
                let want = definition(line);
                let is_near = (f64::from(got) - want).abs() <= 1e-5 * want;
                assert!(is_near, "{name} of {shape:?} is {got}, not {want}");
            }
        };
        // The shift is exact, and leaves the variance as it is. A device keeps its mean in f32.
        let shifted = ops::adds(s, x, if is_cpu(s) { 1.6e7 } else { 100.0 })?;
        check("var", ops::var(s, &shifted, &[axis], 1)?, |line| variance(line, 1));
        check("logsumexp", ops::logsumexp(s, x, &[axis])?, logsumexp);
        check("norm", ops::norm(s, x, &[axis], 2.0)?, |line| norm(line, 2.0));
        let has_largest = ops::any(s, &ops::eq_scalar(s, x, 20)?, &[axis])?;
        check("any", ops::cast(s, &has_largest)?, |line| line.contains(&20.0).into());
    }
    Ok(())
}
