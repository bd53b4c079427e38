//! What a [`Product`] does to its sums beyond one rounding. Few calls need any of it.

use half::{bf16, f16};

use super::{Addend, Product};
use crate::base::DType;
use crate::tiles::Matrix;

impl Product {
    /// Scales the sums and adds `c`. The caller then rounds them to `out`.
    pub(super) fn finish(&self, c: Matrix, out: DType, sums: Matrix) {
        let is_rounded_once = self.product == out || self.product == DType::F32;
        if is_rounded_once && self.alpha == 1.0 && !matches!(self.addend, Addend::Scaled { .. }) {
            return;
        }
        for row in 0..sums.rows() {
            for (col, sum) in sums.row::<f32>(row).iter().enumerate() {
                let product = self.alpha * rounded(self.product, sum.get());
                sum.set(match self.addend {
                    Addend::None | Addend::Term => rounded(self.product, product),
                    Addend::Scaled { beta, dtype } => {
                        let total = product + rounded(dtype, beta * element(c, row, col));
                        if dtype == self.product { rounded(dtype, total) } else { total }
                    }
                });
            }
        }
    }
}

/// One element of a matrix of any float dtype.
#[inline]
pub(crate) fn element(matrix: Matrix, row: usize, col: usize) -> f32 {
    match matrix.dtype() {
        DType::F16 => matrix.at::<f16>(row, col).get().to_f32(),
        DType::Bf16 => matrix.at::<bf16>(row, col).get().to_f32(),
        _ => matrix.at(row, col).get(),
    }
}

fn rounded(dtype: DType, value: f32) -> f32 {
    match dtype {
        DType::F16 => f16::from_f32(value).to_f32(),
        DType::Bf16 => bf16::from_f32(value).to_f32(),
        _ => value,
    }
}
