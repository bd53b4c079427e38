//! The gradient of bilinear resizing, as atomic additions of halves give it. It need not be fast: only raw
//! calls come here.

use half::{bf16, f16};

use super::bands::{for_each_band, plane_shape};
use super::resize::{Neighbours, Sampling};
use crate::base::DType;
use crate::kernel::Kernel;

/// `[grad, out]`, halves: [`resize_bilinear_backward`](super::resize_bilinear_backward), but each term and each
/// partial sum is rounded to the dtype.
pub fn resize_bilinear_backward_rounding([down, across]: [Sampling; 2]) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let round = match operands.view(1).dtype {
            DType::F16 => |value| f16::from_f32(value).to_f32(),
            _ => |value| bf16::from_f32(value).to_f32(),
        };
        let [grad_height, grad_width] = plane_shape(operands, 0);
        let [height, width] = plane_shape(operands, 1);
        let down = down.list(height, grad_height)?;
        let across = across.list(width, grad_width)?;
        for_each_band(cpu, operands, &|_| 0..grad_height, &|band, _| {
            band.out.clear();
            let rows = shares(&down).filter(|share| band.rows.contains(&share.target));
            for row in rows {
                let grad = band.source_row(row.source);
                let out = band.out.row::<f32>(row.target - band.rows.start);
                for column in shares(&across) {
                    let term = row.weight * column.weight * grad[column.source].get();
                    let sum = &out[column.target];
                    sum.set(round(sum.get() + round(term)));
                }
            }
            Ok(())
        })
    })
}

/// On one axis, what an element of `grad` gives to one of the result.
struct Share {
    source: usize,
    target: usize,
    weight: f32,
}

fn shares(axis: &[Neighbours]) -> impl Iterator<Item = Share> {
    axis.iter().enumerate().flat_map(|(source, &Neighbours { before, after, fraction })| {
        [(before, 1.0 - fraction), (after, fraction)].map(|(target, weight)| Share {
            source,
            target,
            weight,
        })
    })
}
