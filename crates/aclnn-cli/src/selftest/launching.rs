//! Views, streams, pinned copies, plans and graphs, on integers so that every result is exact.

use aclnn::{Result, Stream, Tensor, ops};

use super::Selftest;
use super::compare::Tolerance::Exact;
use super::compare::{Comparison, random};

const SIDE: usize = 512;

fn square(stream: &Stream) -> Result<(Tensor<i32>, Vec<f64>)> {
    random(stream, &[SIDE, SIDE], -1e6, 1e6)
}

fn plus_three(stream: &Stream, x: &Tensor<i32>) -> Result<Tensor<i32>> {
    ops::adds(stream, &ops::adds(stream, x, 1)?, 2.0)
}

pub fn check_all(test: &mut Selftest) {
    test.check("views", Exact, |stream| {
        let ((x, values), (mut out, mut want)) = (square(stream)?, square(stream)?);
        ops::adds_into(
            stream,
            &x.transpose(0, 1)?.narrow(1, 3, 100)?,
            1,
            &mut out.view_mut().narrow(1, 7, 100)?,
        )?;
        for (row, column) in (0..SIDE).flat_map(|row| (0..100).map(move |column| (row, column))) {
            want[row * SIDE + 7 + column] = values[(3 + column) * SIDE + row] + 1.0;
        }
        Comparison::of(stream, &out, want)
    });
    // CANN's manual rules this out, although its source treats bool like any other type.
    test.check("cast of a strided bool tensor", Exact, |stream| {
        let (x, values) = square(stream)?;
        let flags: Vec<bool> = values.iter().map(|&value| value > 0.0).collect();
        let mask = stream.upload(&flags, x.shape())?;
        let want = (0..SIDE * SIDE).map(|at| f64::from(flags[at % SIDE * SIDE + at / SIDE]));
        Comparison::of(stream, &ops::cast::<f32>(stream, &mask.transpose(0, 1)?)?, want)
    });
    test.check("two streams", Exact, |stream| {
        let ((mut x, values), other) = (square(stream)?, stream.device().stream()?);
        for _ in 0..20 {
            x = plus_three(&other, &x)?;
            ops::adds_in_place(stream, &mut x, 1)?;
        }
        Comparison::of(&other, &x, values.iter().map(|value| value + 80.0))
    });
    test.check("pinned copies", Exact, |stream| {
        let ((x, values), mut buffer) = (square(stream)?, stream.device().pinned(SIDE * SIDE)?);
        let mut back = stream.zeros(&[SIDE * SIDE])?;
        stream.download_pinned(&x, &mut buffer)?;
        buffer.as_mut_slice()?.reverse();
        stream.upload_pinned(&buffer, &mut back)?;
        buffer.as_mut_slice()?.fill(0);
        Comparison::of(stream, &back, values.into_iter().rev())
    });
    test.check("plan", Exact, |stream| {
        // A shape that no other check has, since CANN does not repeat a call that is in its cache.
        let mut x = stream.zeros(&[SIDE + 1])?;
        let (plan, y) = stream.plan(|s| plus_three(s, &x))?;
        repeat(stream, &mut x, &y, || plan.run(stream))
    });
    test.check("graph", Exact, |stream| {
        let mut x = stream.zeros(&[SIDE + 1])?;
        let (graph, y) = stream.capture(|s| plus_three(s, &x))?;
        repeat(stream, &mut x, &y, || graph.replay(stream))
    });
}

/// Runs a recording of [`plus_three`] on new data three times.
fn repeat(
    stream: &Stream,
    x: &mut Tensor<i32>,
    y: &Tensor<i32>,
    run: impl Fn() -> Result<()>,
) -> Result<Comparison> {
    [-1e3, -2e3, -3e3].into_iter().try_fold(Comparison::default(), |so_far, low| {
        let (fresh, values) = random(stream, x.shape(), low, 1e3)?;
        ops::copy_into(stream, &fresh, x)?;
        run()?;
        so_far.and(stream, y, values.iter().map(|value| value + 3.0))
    })
}
