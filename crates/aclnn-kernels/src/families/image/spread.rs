//! The gradients of average pooling and of resizing: each element of `grad` is spread over those of the input
//! that it was computed from. The rows that reach a row of the result are added up first, and then that line is
//! spread across.

use std::cell::Cell;
use std::ops::Range;

use super::bands::{Band, for_each_band, plane_shape, table};
use super::pool::Divisor;
use super::resize::{Neighbours, Sampling};
use super::windows::Windows;
use crate::base::Result;
use crate::kernel::Kernel;
use crate::simd::{Isa, MAX_LANES, dispatch, load, load_up_to, store};
use crate::tiles::{Scratch, copy_cells};

/// The elements along one axis of the result that one element of `grad` goes to. From one element to the
/// next, neither of their ends moves back.
#[derive(Clone, Copy)]
struct Targets {
    first: usize,
    end: usize,
    first_weight: f32,
    /// That of each further one.
    weight: f32,
}

impl Targets {
    fn even(elements: Range<usize>, weight: f32) -> Self {
        Self { first: elements.start, end: elements.end, first_weight: weight, weight }
    }

    fn weight_at(&self, position: usize) -> f32 {
        if position == self.first { self.first_weight } else { self.weight }
    }
}

/// `[grad, out]`, floats: the gradient of [`average_pool`](super::average_pool). No window is dilated.
pub fn average_pool_backward(windows: [Windows; 2], divisor: Divisor) -> Kernel {
    spread(Box::new(move |axis, len, count| {
        let windows = windows[axis].list(len, count)?;
        table(count, |index| {
            let window = windows[index];
            let divisor = match divisor {
                Divisor::Elements => window.count as f32,
                Divisor::PaddedElements => window.padded_count as f32,
                Divisor::Fixed(divisor) => [divisor, 1.0][axis],
            };
            Targets::even(window.first..window.first + window.count, 1.0 / divisor)
        })
    }))
}

/// `[grad, out]`, floats: on each axis, element `i` is the sum of those from `⌈i * step⌉` up to
/// `⌈(i + 1) * step⌉`, computed in f32. But for that rounding, it is the gradient of
/// [`resize_nearest`](super::resize_nearest) with the inverse steps.
pub fn resize_nearest_backward(steps: [f32; 2]) -> Kernel {
    spread(Box::new(move |axis, len, count| {
        let mut all = table(count, |_| Targets::even(len..len, 0.0))?;
        let start = |index: usize| ((index as f32 * steps[axis]).ceil() as usize).min(count);
        for index in 0..len {
            all[start(index)..start(index + 1)].fill(Targets::even(index..index + 1, 1.0));
        }
        Ok(all)
    }))
}

/// `[grad, out]`, floats: the gradient of [`resize_bilinear`](super::resize_bilinear).
pub fn resize_bilinear_backward(samplings: [Sampling; 2]) -> Kernel {
    spread(Box::new(move |axis, len, count| {
        let neighbours = samplings[axis].list(len, count)?;
        table(count, |index| {
            let Neighbours { before, after, fraction } = neighbours[index];
            let first_weight = if after == before { 1.0 } else { 1.0 - fraction };
            Targets { first: before, end: after + 1, first_weight, weight: fraction }
        })
    }))
}

/// Given an axis of the planes, the result's extent on it and that of `grad`, it lists the latter's targets.
type ListTargets = dyn Fn(usize, usize, usize) -> Result<Vec<Targets>> + Send + Sync;

fn spread(targets: Box<ListTargets>) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let [grad_height, grad_width] = plane_shape(operands, 0);
        let [height, width] = plane_shape(operands, 1);
        let down = targets(0, height, grad_height)?;
        let across = targets(1, width, grad_width)?;
        let sources = table(height, |row| {
            down.partition_point(|it| it.end <= row)..down.partition_point(|it| it.first <= row)
        })?;
        let rows_read = |rows: Range<usize>| {
            let start = sources[rows.start].start.min(grad_height - 1);
            start..sources[rows.end - 1].end.max(start + 1)
        };
        let spreading = Spreading { down: &down, across: &across, sources: &sources };
        for_each_band(
            cpu,
            operands,
            &rows_read,
            &|band, scratch| dispatch!(cpu.level, s => spreading.fill(s, band, scratch)),
        )
    })
}

/// What all planes of a call share.
struct Spreading<'a> {
    down: &'a [Targets],
    across: &'a [Targets],
    /// For each row of the result, the rows of `grad` that reach it.
    sources: &'a [Range<usize>],
}

impl Spreading<'_> {
    #[cfg_attr(optimised, inline(always))]
    fn fill<S: Isa>(&self, s: S, band: &Band, scratch: &mut Scratch) -> Result {
        let line = scratch.matrix(1, self.across.len() + MAX_LANES)?.row::<f32>(0);
        band.out.clear();
        for (place, row) in band.rows.clone().enumerate() {
            let (sources, out) = (self.sources[row].clone(), band.out.row(place));
            if place > 0 && self.repeats_the_row_above(row) {
                copy_cells(band.out.row(place - 1), out);
                continue;
            }
            for source in sources.clone() {
                let weight = self.down[source].weight_at(row);
                let vectors = band.source_row(source).chunks(S::LANES);
                for (values, sums) in vectors.zip(line.chunks_exact(S::LANES)) {
                    let term = load_up_to(s, values) * weight;
                    let is_first = source == sources.start;
                    store(if is_first { term } else { load::<S, S::f32s>(s, sums) + term }, sums);
                }
            }
            if !sources.is_empty() {
                spread_across(line, self.across, out);
            }
        }
        Ok(())
    }

    fn repeats_the_row_above(&self, row: usize) -> bool {
        let weighs_alike = |it: &Targets| it.weight_at(row - 1) == it.weight_at(row);
        let sources = self.sources[row].clone();
        sources == self.sources[row - 1] && self.down[sources].iter().all(weighs_alike)
    }
}

#[inline(never)]
fn spread_across(line: &[Cell<f32>], across: &[Targets], out: &[Cell<f32>]) {
    let add = |cell: &Cell<f32>, term: f32| cell.set(cell.get() + term);
    for (value, targets) in line.iter().zip(across) {
        let Some((first, rest)) = out[targets.first..targets.end].split_first() else { continue };
        add(first, value.get() * targets.first_weight);
        let term = value.get() * targets.weight;
        // The usual lengths are spared a loop that is made for long ones.
        match rest {
            [] => {}
            [second] => add(second, term),
            [second, third] => [second, third].into_iter().for_each(|cell| add(cell, term)),
            _ => rest.iter().for_each(|cell| add(cell, term)),
        }
    }
}
