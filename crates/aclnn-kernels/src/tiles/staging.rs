//! Stands dense copies in for the operands that a computation cannot use where they lie.

use super::blocks::Compute;
use super::copy::copy_through;
use super::matrix::{Matrix, Stage};
use super::operands::Matrices;
use super::rearrange::SHORT_ROW;
use crate::base::DType;
use crate::simd::Level;

/// Holds one tile of every operand, and fits the first-level cache.
pub(crate) const STAGE_BYTES: usize = 32 << 10;

/// The form in which a computation takes its operands.
#[derive(Clone, Copy)]
pub(crate) struct Staging {
    /// How many operands are read. The others are written.
    pub(crate) inputs: usize,
    /// What the computation reads and writes.
    pub(crate) dtype: DType,
    /// What values are cast to on their way to and from `dtype`. It is no larger than that.
    pub(crate) through: DType,
    /// An operand that the computation takes as `bool` instead.
    pub(crate) mask: Option<usize>,
    /// Whether the computation takes inputs with stride 0 along their rows, besides dense rows.
    pub(crate) takes_repeats: bool,
    /// How many times as long the computation takes as moving its operands does.
    pub(crate) effort: usize,
}

impl Staging {
    /// Dense rows of `dtype` for every operand.
    #[inline]
    pub(crate) fn uniform(inputs: usize, dtype: DType) -> Self {
        Self { inputs, dtype, through: dtype, mask: None, takes_repeats: false, effort: 1 }
    }

    /// The dtype that an operand is first cast to, and the one that the computation gets it in.
    #[inline]
    fn dtypes(self, operand: usize) -> [DType; 2] {
        if self.mask == Some(operand) { [DType::Bool; 2] } else { [self.through, self.dtype] }
    }

    #[inline]
    pub(crate) fn needs_no_cast(self, operand: usize, dtype: DType) -> bool {
        self.dtypes(operand) == [dtype; 2]
    }

    /// Whether the computation does best to use `matrix` where it lies.
    pub(crate) fn is_usable(self, operand: usize, matrix: Matrix) -> bool {
        let repeats = self.takes_repeats && operand < self.inputs && matrix.strides()[1] == 0;
        let has_long_rows = matrix.cols() >= 2 * SHORT_ROW && (matrix.has_dense_rows() || repeats);
        self.needs_no_cast(operand, matrix.dtype()) && (matrix.is_dense() || has_long_rows)
    }

    /// Calls `compute` on `tile`, with copies in place of the matrices that are not usable.
    pub(crate) fn compute(
        self,
        level: Level,
        stage: &mut Stage<STAGE_BYTES>,
        tile: &[Matrix],
        compute: &Compute,
    ) {
        let (rows, cols) = (tile[0].rows(), tile[0].cols());
        let is_staged = |&operand: &usize| !self.is_usable(operand, tile[operand]);
        let staged = (0..tile.len()).filter(is_staged);
        let stage = stage.matrix(self.dtype, staged.clone().count() * rows, cols);
        let mut usable = Matrices::from_slice(tile);
        for (place, operand) in staged.clone().enumerate() {
            let [through, dtype] = self.dtypes(operand);
            let own_rows = place * rows..(place + 1) * rows;
            usable[operand] = stage.part(own_rows, 0..cols).reused_for(dtype);
            if operand < self.inputs {
                copy_through(level, tile[operand], through, usable[operand]);
            }
        }
        if usable.iter().all(|matrix| matrix.is_dense()) {
            compute(&usable.iter().map(|matrix| matrix.flattened()).collect::<Matrices>(), false);
        } else {
            compute(&usable, false);
        }
        for operand in staged.filter(|&operand| operand >= self.inputs) {
            let [through, _] = self.dtypes(operand);
            copy_through(level, usable[operand], through, tile[operand]);
        }
    }
}
