//! Each element of the output is one of the input's, which a rule for each axis finds.
//!
//! Along an axis, the rule gives a few *runs* of evenly spaced elements. A run of rows and a run of
//! columns make a rectangle, which is one strided copy.

use std::ops::Range;

use arrayvec::ArrayVec;
use bytemuck::Pod;

use super::{fill_with_bits, for_each_tile, widened};
use crate::base::{CACHE_LINE, Cache, MAX_RANK, Number, Result, View, prefetch, with_bits};
use crate::kernel::Kernel;
use crate::simd::{Level, dispatch};
use crate::threads::{Cpu, Tile};
use crate::tiles::{Matrix, Operands, SHORT_ROW, cast_number, copy, with_stand_ins};

/// Where the output's index `i` on one axis reads the input, whose extent is `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// At `n - 1 - i`. The extents are equal.
    Reversed,
    /// At `i` less this number, or else as [`Beyond`] says.
    Shifted(isize, Beyond),
}

/// What lies before the start of an axis, and after its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beyond {
    /// The kernel's filler.
    Filler,
    /// The nearest element.
    Edge,
    /// The mirror image without the nearest element. It reaches fewer than `n` elements far.
    Mirror,
    /// The whole axis, again and again.
    Cycle,
}

impl Source {
    /// At `i`.
    pub const SAME: Self = Self::Shifted(0, Beyond::Filler);
}

/// `[x, out]` of one rank and one arithmetic dtype, neither empty, with a source for each axis.
/// `filler` is converted as by [`cast`](crate::cast).
pub fn remap(sources: ArrayVec<Source, MAX_RANK>, filler: Number) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, operands, &sources, filler))
}

/// `[x, out]` of one shape and one arithmetic dtype: the elements in row-major order, each `shift`
/// places later. The last ones come first.
pub fn roll_flat(shift: isize) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stand_in = |it| operands.dense(it).is_none().then_some(operands.dtype(it));
        with_stand_ins(cpu, operands, 1, &stand_in, &|dense| {
            let shape = ArrayVec::from_iter([dense.len()]);
            let views = [0, 1].map(|it| View::dense(dense.view(it).first, dense.dtype(it), &shape));
            // SAFETY: each view has the elements of a dense operand.
            let flat = unsafe { Operands::new(&views) };
            run(cpu, flat, &[Source::Shifted(shift, Beyond::Cycle)], Number::Int(0))
        })
    })
}

/// The input and the output along one axis.
#[derive(Clone, Copy)]
struct Axis {
    source: Source,
    x_extent: usize,
    x_stride: isize,
    out_extent: usize,
    out_stride: isize,
}

/// Neighbouring indices of the output, which read evenly spaced indices of the input.
struct Run {
    indices: Range<usize>,
    /// What the first one reads. None for the filler.
    first: Option<isize>,
    step: isize,
}

impl Axis {
    const UNIT: Self =
        Self { source: Source::SAME, x_extent: 1, x_stride: 0, out_extent: 1, out_stride: 0 };

    fn is_unchanged(&self) -> bool {
        matches!(self.source, Source::Shifted(0, _)) && self.x_extent == self.out_extent
    }

    /// Whether the two are as good as one axis.
    fn continues_in(&self, inner: &Self) -> bool {
        let extent = inner.x_extent as isize;
        self.is_unchanged()
            && inner.is_unchanged()
            && self.x_stride == inner.x_stride * extent
            && self.out_stride == inner.out_stride * extent
    }

    /// The longest run at the start of `indices`.
    fn first_run(&self, indices: Range<usize>) -> Run {
        let extent = self.x_extent as isize;
        let last = extent - 1;
        let run = |first, step, most: isize| {
            let len = indices.len().min(most as usize);
            Run { indices: indices.start..indices.start + len, first, step }
        };
        let Source::Shifted(shift, beyond) = self.source else {
            return run(Some(last - indices.start as isize), -1, extent);
        };
        let at = indices.start as isize - shift;
        // How far it is to the next element of the input.
        let gap = if at < 0 { -at } else { isize::MAX };
        match beyond {
            Beyond::Cycle if extent == 1 => run(Some(0), 0, isize::MAX),
            _ if (0..extent).contains(&at) => run(Some(at), 1, extent - at),
            Beyond::Filler => run(None, 0, gap),
            Beyond::Edge => run(Some(at.clamp(0, last)), 0, gap),
            Beyond::Mirror => run(Some(if at < 0 { -at } else { 2 * last - at }), -1, gap),
            Beyond::Cycle => run(Some(at.rem_euclid(extent)), 1, extent - at.rem_euclid(extent)),
        }
    }

    fn runs(&self, mut indices: Range<usize>) -> impl Iterator<Item = Run> {
        std::iter::from_fn(move || {
            let run = (!indices.is_empty()).then(|| self.first_run(indices.clone()))?;
            indices.start = run.indices.end;
            Some(run)
        })
    }
}

/// At least two axes, and no more than it takes.
fn merged_axes(operands: Operands, sources: &[Source]) -> ArrayVec<Axis, MAX_RANK> {
    let [x, out] = [operands.view(0), operands.view(1)];
    let mut axes = ArrayVec::<Axis, MAX_RANK>::new();
    for (index, &source) in sources.iter().enumerate() {
        let axis = Axis {
            source,
            x_extent: x.shape[index],
            x_stride: x.strides[index],
            out_extent: out.shape[index],
            out_stride: out.strides[index],
        };
        match axes.last_mut() {
            _ if axis.is_unchanged() && axis.x_extent == 1 => {}
            Some(outer) if outer.continues_in(&axis) => {
                let extent = outer.x_extent * axis.x_extent;
                *outer = Axis { x_extent: extent, out_extent: extent, ..axis };
            }
            _ => axes.push(axis),
        }
    }
    while axes.len() < 2 {
        axes.insert(0, Axis::UNIT);
    }
    axes
}

/// The offsets of a matrix in the input and in the output. The first is None if it is all filler.
fn offsets(outer: &[Axis], mut matrix: usize) -> (Option<isize>, isize) {
    let mut in_x = Some(0);
    let mut in_out = 0;
    for axis in outer.iter().rev() {
        let index = matrix % axis.out_extent;
        matrix /= axis.out_extent;
        let read = axis.first_run(index..index + 1).first;
        in_x = in_x.zip(read).map(|(offset, read)| offset + read * axis.x_stride);
        in_out += index as isize * axis.out_stride;
    }
    (in_x, in_out)
}

fn run(cpu: &Cpu, operands: Operands, sources: &[Source], filler: Number) -> Result {
    let axes = merged_axes(operands, sources);
    let [outer @ .., down, across] = &axes[..] else { return Err("there are too few axes") };
    let [x, out] = [operands.view(0), operands.view(1)];
    let out_matrix = |offset| {
        let shape = [down.out_extent, across.out_extent];
        let strides = [down.out_stride, across.out_stride];
        // SAFETY: these are the last two axes of the output, at an offset that the others give.
        unsafe { Matrix::new(out.first, out.dtype, shape, strides).shifted(offset) }
    };
    let count = outer.iter().map(|axis| axis.out_extent).product();
    let filler: u64 = with_bits!(out.dtype, T => {
        widened(cast_number::<T>(cpu.level, filler, out.dtype, out.dtype))
    });
    for_each_tile(cpu, count, out_matrix(0), &|Tile { matrix, rows, cols }| {
        let (in_x, in_out) = offsets(outer, matrix);
        for rows in down.runs(rows) {
            // Long runs come first, since they bring the edges of their rows into the cache.
            let with_length = |is_long| {
                across
                    .runs(cols.clone())
                    .filter(move |run| is_long == (run.indices.len() >= SHORT_ROW))
            };
            for cols in with_length(true).chain(with_length(false)) {
                let to = out_matrix(in_out).part(rows.indices.clone(), cols.indices);
                let (Some(in_x), Some(row), Some(col)) = (in_x, rows.first, cols.first) else {
                    fill_with_bits(to, filler);
                    continue;
                };
                let strides = [rows.step * down.x_stride, cols.step * across.x_stride];
                let offset = in_x + row * down.x_stride + col * across.x_stride;
                // SAFETY: each run reads only indices of its axis of the input.
                let from = unsafe {
                    Matrix::new(x.first, x.dtype, [to.rows(), to.cols()], strides).shifted(offset)
                };
                copy_rectangle(cpu.level, from, to);
            }
        }
    })
}

fn copy_rectangle(level: Level, from: Matrix, to: Matrix) {
    if from.strides()[1] == -1 && to.has_dense_rows() && to.cols() >= SHORT_ROW {
        let shape = [from.rows(), from.cols()];
        // SAFETY: these are the same elements, with each row seen from its other end.
        let forwards = unsafe {
            Matrix::new(from.first(), from.dtype(), shape, [from.strides()[0], 1])
                .shifted(1 - from.cols() as isize)
        };
        with_bits!(to.dtype(), T => dispatch!(level, _s => reverse_rows::<T>(forwards, to)));
    } else {
        copy(level, from, to);
    }
}

#[cfg_attr(optimised, inline(always))]
fn reverse_rows<T: Pod>(from: Matrix, to: Matrix) {
    for row in 0..to.rows() {
        // The CPU does not foresee reads that run backwards within rows and forwards between them.
        let ahead = from.row::<T>(row).as_ptr().wrapping_offset(from.strides()[0].wrapping_mul(2));
        for offset in (0..from.cols() * size_of::<T>()).step_by(CACHE_LINE) {
            prefetch(Cache::FirstLevel, ahead.wrapping_byte_add(offset));
        }
        for (to, from) in to.row::<T>(row).iter().zip(from.row(row).iter().rev()) {
            to.set(from.get());
        }
    }
}
