//! The operators that a program may launch, each with its effect on the model.
//!
//! Each writes one of the program's operands, and only with its last launch, so that one which
//! fails has no effect. Values stay far below 2^24, where `f32` is exact.

use aclnn::{Indices, Result, Stream, Tensor, ops};
use fastrand::Rng;

use super::model::{Cells, Effect, LEN, Part, SIDE};

/// What a sum or a product clamps its terms to, so that values do not multiply from step to step.
const LIMIT: i32 = 999;

fn limited(values: Vec<i32>) -> Vec<i32> {
    values.into_iter().map(|value| value.clamp(-LIMIT, LIMIT)).collect()
}

/// The place in a square of the element at `along` on the axis, and at `across` on the other one.
fn place(axis: usize, along: usize, across: usize) -> usize {
    if axis == 0 { along * SIDE + across } else { across * SIDE + along }
}

/// The elements of a square at `across`, along the axis.
fn line(values: &[i32], axis: usize, across: usize) -> impl Iterator<Item = i32> {
    (0..SIDE).map(move |along| values[place(axis, along, across)])
}

/// Each place in a square of slices, with that of the element which its index names.
fn partners(axis: usize, positions: &Cells) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (along, &position) in positions.borrow().iter().enumerate() {
        let pair = |across| (place(axis, along, across), place(axis, position as usize, across));
        pairs.extend((0..SIDE).map(pair));
    }
    pairs
}

/// A tensor to read and one to write, each with its model.
pub struct Operands<'a> {
    pub x: &'a Tensor<i32>,
    pub source: Cells,
    pub out: &'a mut Tensor<i32>,
    pub target: Cells,
}

impl Operands<'_> {
    pub fn add_a_number(self, rng: &mut Rng, s: &Stream) -> Result<Effect> {
        let Self { x, source, out, target } = self;
        let (rows, value) = (rng.usize(..=SIDE), rng.i32(-9..9));
        let (from, to) = (Part::random(rng, rows), Part::random(rng, rows));
        let (x, mut out) = (from.of(x)?, to.of_mut(out)?);
        let kind = rng.u8(..5);
        match kind {
            0 => ops::adds_in_place(s, &mut out, value)?,
            1 => ops::adds_into(s, &x, value, &mut out)?,
            // A float takes scratch memory, and an allocating form a temporary that is dropped at
            // once.
            2 => ops::adds_into(s, &x, value as f32, &mut out)?,
            3 => ops::copy_into(s, &ops::adds(s, &x, value)?, &mut out)?,
            _ => {
                let wide = ops::adds(s, &ops::cast::<f32>(s, &x)?, value)?;
                ops::cast_into(s, &ops::softshrink(s, &wide, 0.0)?, &mut out)?;
            }
        }
        let (source, from) = if kind == 0 { (target.clone(), to) } else { (source, from) };
        Ok(Box::new(move || {
            let sums: Vec<i32> = from.read(&source).iter().map(|x| x + value).collect();
            to.write(&target, &sums);
        }))
    }

    /// Writes the indices, or reads or writes the tensors at them.
    pub fn index(
        self,
        rng: &mut Rng,
        s: &Stream,
        indices: &mut Indices,
        positions: Cells,
    ) -> Result<Effect> {
        let Self { x, source, out, target } = self;
        let (from, to) = (Part::random(rng, SIDE), Part::random(rng, SIDE));
        let (x, mut out) = (from.of(x)?, to.of_mut(out)?);
        let axis = rng.usize(..2);
        let kind = rng.u8(..4);
        match kind {
            0 => ops::index_select_into(s, &x, axis, indices, &mut out)?,
            1 => {
                let terms = ops::clamp(s, &x, -LIMIT, LIMIT)?;
                ops::index_add_in_place(s, &mut out, axis, indices, &terms)?;
            }
            // Where an index repeats, the host lets the last slice win.
            2 => ops::index_copy_in_place(s, &mut out, axis, indices, &x)?,
            _ => {
                ops::clamp_indices_into(s, &x.select(0, 0)?, indices)?;
                let last = indices.bound() as i32 - 1;
                return Ok(Box::new(move || {
                    let row = from.read(&source).into_iter().take(SIDE);
                    positions.replace(row.map(|value| value.clamp(0, last)).collect());
                }));
            }
        }
        Ok(Box::new(move || {
            let (x, mut out) = (from.read(&source), to.read(&target));
            for (slice, named) in partners(axis, &positions) {
                match kind {
                    0 => out[slice] = x[named],
                    1 => out[named] += x[slice].clamp(-LIMIT, LIMIT),
                    _ => out[named] = x[slice],
                }
            }
            to.write(&target, &out);
        }))
    }

    /// Writes the sums or the maxima along an axis into one row.
    pub fn reduce(self, rng: &mut Rng, s: &Stream) -> Result<Effect> {
        let Self { x, source, out, target } = self;
        let (from, to) = (Part::random(rng, SIDE), Part::random(rng, 1));
        let (x, out) = (from.of(x)?, to.of_mut(out)?);
        let axis = rng.usize(..2);
        let kind = rng.u8(..3);
        match kind {
            0 => {
                let terms = ops::clamp(s, &x, -LIMIT, LIMIT)?;
                ops::sum_into(s, &terms, &[axis], &mut out.squeeze(0)?)?;
            }
            1 => ops::amax_into(s, &x, &[axis], &mut out.squeeze(0)?)?,
            // The maxima again, through indices that are a temporary.
            _ => {
                let best = ops::argmax(s, &x, axis)?;
                let best = ops::clamp_indices(s, &best.unsqueeze(axis)?, SIDE)?;
                ops::gather_into(s, &x, axis, &best, &mut out.transpose(0, axis)?)?;
            }
        }
        Ok(Box::new(move || {
            let x = from.read(&source);
            let reduced = |across| match kind {
                0 => limited(line(&x, axis, across).collect()).iter().sum(),
                _ => line(&x, axis, across).max().unwrap(),
            };
            to.write(&target, &(0..SIDE).map(reduced).collect::<Vec<_>>());
        }))
    }

    /// Writes the product of the input and its transpose, divided by 1024 to keep it small.
    pub fn multiply(self, rng: &mut Rng, s: &Stream) -> Result<Effect> {
        let Self { x, source, out, target } = self;
        let (from, to) = (Part::random(rng, SIDE), Part::random(rng, SIDE));
        let factor = ops::cast::<f32>(s, &ops::clamp(s, &from.of(x)?, -LIMIT, LIMIT)?)?;
        let product = ops::matmul(s, &factor, &factor.transpose(0, 1)?)?;
        ops::cast_into(s, &ops::muls(s, &product, 1.0 / 1024.0)?, &mut to.of_mut(out)?)?;
        Ok(Box::new(move || {
            let x = limited(from.read(&source));
            let element = |at: usize| {
                let pairs = line(&x, 1, at / SIDE).zip(line(&x, 1, at % SIDE));
                pairs.map(|(a, b)| a * b).sum::<i32>() / 1024
            };
            to.write(&target, &(0..LEN).map(element).collect::<Vec<_>>());
        }))
    }
}
