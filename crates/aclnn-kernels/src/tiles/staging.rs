//! Stands dense copies in for the operands that a computation cannot use where they lie.

use crate::DType;
use crate::copy::{SHORT_ROW, copy};
use crate::elementwise::Compute;
use crate::matrix::{Matrix, Stage};
use crate::operands::Matrices;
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

/// One thread's memory for staging.
pub(crate) struct Stages {
    operands: Stage<STAGE_BYTES>,
    /// For one operand in [`Staging::through`]. There are at least two, so half is enough.
    between: Stage<{ STAGE_BYTES / 2 }>,
}

impl Stages {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { operands: Stage::new(), between: Stage::new() }
    }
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
        stages: &mut Stages,
        tile: &[Matrix],
        compute: &Compute,
    ) {
        let (rows, cols) = (tile[0].rows(), tile[0].cols());
        let is_staged = |&operand: &usize| !self.is_usable(operand, tile[operand]);
        let staged = (0..tile.len()).filter(is_staged);
        let stage = stages.operands.matrix(self.dtype, staged.clone().count() * rows, cols);
        let mut cast = |from: Matrix, through: DType, to: Matrix| {
            if through == from.dtype() || through == to.dtype() {
                return copy(level, from, to);
            }
            let between = stages.between.matrix(through, rows, cols);
            copy(level, from, between);
            copy(level, between, to);
        };

        let mut usable = Matrices::from_slice(tile);
        for (place, operand) in staged.clone().enumerate() {
            let [through, dtype] = self.dtypes(operand);
            let own_rows = place * rows..(place + 1) * rows;
            usable[operand] = stage.part(own_rows, 0..cols).reused_for(dtype);
            if operand < self.inputs {
                cast(tile[operand], through, usable[operand]);
            }
        }
        if usable.iter().all(|matrix| matrix.is_dense()) {
            compute(&usable.iter().map(|matrix| matrix.flattened()).collect::<Matrices>(), false);
        } else {
            compute(&usable, false);
        }
        for operand in staged.filter(|&operand| operand >= self.inputs) {
            let [through, _] = self.dtypes(operand);
            cast(usable[operand], through, tile[operand]);
        }
    }
}
