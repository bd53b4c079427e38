//! Sorts short lines of floats with plain comparisons, which are all false for a NaN.

use super::End;
use super::lines::Lines;
use super::topk::write;
use crate::kernel::Kernel;
use crate::tiles::{Scratch, widened};

/// As [`topk`](crate::topk) of whole lines of f32, f16 or bf16, but no element moves past a NaN.
pub fn insertion_sort(axis: usize, end: End) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let lines = Lines::new(operands, &|other| other == axis);
        let comes_first = |a: f32, b: f32| if end == End::Largest { a > b } else { a < b };
        let mut scratch = Scratch::default();
        let mut order: Vec<usize> = Vec::new();
        for batch in 0..lines.batches() {
            let x = lines.input(batch, 0);
            let wide = widened(cpu.level, x, &mut scratch)?;
            for row in 0..x.rows() {
                let line = wide.row::<f32>(row);
                order.clear();
                for (index, element) in line.iter().enumerate() {
                    let is_passed =
                        |earlier: &&usize| comes_first(element.get(), line[**earlier].get());
                    let passed = order.iter().rev().take_while(is_passed).count();
                    order.insert(index - passed, index);
                }
                write(
                    order.iter().copied(),
                    [x, lines.output(1, batch), lines.output(2, batch)],
                    row,
                );
            }
        }
        Ok(())
    })
}
