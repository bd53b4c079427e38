//! The gradient of an embedding's table.

use super::{Indexing, Stray, Transfer, indexing};
use crate::base::{DType, Number, Result, View};
use crate::families::making::fill;
use crate::kernel::Kernel;
use crate::threads::Cpu;
use crate::tiles::{Operands, with_stand_ins};

/// `[index, grad, table]`: each row of the matrix `table` becomes the sum of the rows of `grad` whose
/// index names it. A row is the last axis of `grad`, and `index` has an i32 or i64 for each.
///
/// The floats are added in f32, in order. An index that names no row is skipped, and the row `padding`
/// stays 0. With `averages`, each sum is divided by the number of its terms.
pub fn embedding_backward(padding: Option<usize>, averages: bool) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stand_in = |operand: usize| {
            let view = operands.view(operand);
            let dtype = if operand == 0 { DType::I64 } else { DType::F32 };
            (dtype != view.dtype || !view.is_dense()).then_some(dtype)
        };
        with_stand_ins(cpu, operands, 2, &stand_in, &|dense| run(cpu, dense, padding, averages))
    })
}

/// The operands are dense. The indices are i64, and the others f32.
fn run(cpu: &Cpu, operands: Operands, padding: Option<usize>, averages: bool) -> Result {
    let [rows, len] = [0, 1].map(|axis| operands.view(2).shape[axis]);
    let as_matrix = |operand: usize, cols: usize| {
        let view = operands.view(operand);
        View::dense(view.first, view.dtype, &[view.len() / cols, cols].into_iter().collect())
    };
    let views = [as_matrix(0, 1), as_matrix(1, len), as_matrix(2, len)];
    // SAFETY: each view has the elements of an operand.
    let matrices = unsafe { Operands::new(&views) };
    fill(Number::Float(0.0)).call(cpu, matrices.starting_at(2))?;
    let transfer = Transfer::Add { alpha: Number::Float(1.0) };
    indexing(Indexing { transfer, axis: 0, stray: Stray::Ignored }).call(cpu, matrices)?;

    let [index, _, table] = matrices.batches().matrices(0);
    if let Some(row) = padding.filter(|&row| row < rows) {
        table.part(row..row + 1, 0..len).clear();
    }
    if averages {
        let positions = index.flattened().row::<u64>(0).iter().map(|it| it.get());
        let mut counts = std::collections::HashMap::<u64, usize>::new();
        for position in positions.filter(|&it| it < rows as u64) {
            *counts.entry(position).or_default() += 1;
        }
        for (row, count) in counts {
            table.row::<f32>(row as usize).iter().for_each(|it| it.set(it.get() / count as f32));
        }
    }
    Ok(())
}
