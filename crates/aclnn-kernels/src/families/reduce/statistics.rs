//! Variances, norms, products and `logsumexp`.
//!
//! A tile is cut into blocks that stay in the cache for a second [`Pass`]. Each line of a block is
//! summarised in f32, and the summaries are merged in f64.

use super::fold::{self, Fold};
use super::pass::{BLOCK_LINES, Block, Pass, PerLine};
use super::sum::{add_plainly, euclidean_norm};
use super::tiling::{Direction, MAX_LINES};
use crate::base::{DType, Moments, spans};
use crate::kernel::Kernel;
use crate::simd::{Level, MAX_PAIR};
use crate::tiles::{Matrix, Stage, copy_through};

/// The elements of each line in a block, along lines and across them. So no lane adds many terms in f32.
const DEPTH_ALONG: usize = 2048;
const DEPTH_ACROSS: usize = 64;

/// The elements in a block along lines, which fit the first-level cache.
const BLOCK_ALONG: usize = 4096;

/// The sum of the squared distances from the mean, over the count less `correction`, rounded to
/// `x`'s dtype. A large mean costs no accuracy.
pub fn variance(correction: i64) -> Kernel {
    kernel(Statistic::Variance { correction: correction as f64, takes_root: false }, None)
}

/// The square root of the [`variance`].
pub fn standard_deviation(correction: i64) -> Kernel {
    kernel(Statistic::Variance { correction: correction as f64, takes_root: true }, None)
}

/// `(Σ |x|^p)^(1/p)`, whose powers and sum overflow and vanish as in f32. For a `p` of 0 it counts the
/// elements that are not 0, and for an infinite one it is the largest or the smallest `|x|`.
pub fn vector_norm(p: f32) -> Kernel {
    if p == 2.0 { euclidean_norm() } else { kernel(Statistic::Norm { p }, Some(DType::F32)) }
}

/// `ln Σ e^x`, in f32, where no power overflows.
pub fn logsumexp() -> Kernel {
    kernel(Statistic::LogSumExp, Some(DType::F32))
}

/// The product of the elements, each cast to `compute`, rounded once to `compute`. Integers wrap.
pub fn prod(compute: DType) -> Kernel {
    if compute == DType::F32 || compute.is_half() {
        return kernel(Statistic::Product, Some(compute));
    }
    Kernel::disjoint(move |cpu, operands| {
        fold::run(cpu, operands, compute, &WideProduct { level: cpu.level, compute })
    })
}

/// The elements and the result pass through `compute`, or else through `x`'s dtype.
fn kernel(statistic: Statistic, compute: Option<DType>) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let compute = compute.unwrap_or(operands.dtype(0));
        fold::run(cpu, operands, compute, &Summarising { level: cpu.level, statistic, compute })
    })
}

#[derive(Clone, Copy)]
enum Statistic {
    Variance { correction: f64, takes_root: bool },
    Norm { p: f32 },
    Product,
    LogSumExp,
}

/// What is known of a part of a line.
#[derive(Clone, Copy)]
struct Summary {
    count: f64,
    /// The mean for a variance, and the largest finite number that `logsumexp` takes from each element.
    centre: f64,
    /// The result of [`Statistic::pass`] around `centre`.
    total: f64,
}

/// A [`Summary`] as a fold keeps it.
type Words = [u64; 3];

impl Summary {
    fn read(words: Words) -> Self {
        let [count, centre, total] = words.map(f64::from_bits);
        Self { count, centre, total }
    }

    /// For the summary of a variance.
    fn as_moments(self) -> Moments {
        Moments { count: self.count, mean: self.centre, squares: self.total }
    }

    fn words(self) -> Words {
        [self.count, self.centre, self.total].map(f64::to_bits)
    }
}

impl Statistic {
    fn pass(self) -> Pass {
        match self {
            Self::Variance { .. } => Pass::Squares,
            Self::Norm { p: 0.0 } => Pass::NonZeros,
            Self::Norm { p: 1.0 } => Pass::Magnitudes,
            Self::Norm { p: 3.0 } => Pass::Cubes,
            Self::Norm { p: f32::INFINITY } => Pass::LargestMagnitude,
            Self::Norm { p: f32::NEG_INFINITY } => Pass::SmallestMagnitude,
            Self::Norm { p } => Pass::Powers(p),
            Self::Product => Pass::Product,
            Self::LogSumExp => Pass::Exponentials,
        }
    }

    /// Takes the summary of later elements into `words`.
    #[inline]
    fn merge(self, words: &mut Words, b: Summary) {
        let a = Summary::read(*words);
        let count = a.count + b.count;
        let distance = b.centre - a.centre;
        let (centre, total) = match self {
            _ if a.count == 0.0 => (b.centre, b.total),
            Self::Variance { .. } => {
                let mut moments = a.as_moments();
                moments.merge(b.as_moments());
                (moments.mean, moments.squares)
            }
            Self::LogSumExp if distance > 0.0 => (b.centre, a.total * (-distance).exp() + b.total),
            Self::LogSumExp if distance < 0.0 => (a.centre, a.total + b.total * distance.exp()),
            _ => (a.centre, self.pass().join(a.total, b.total)),
        };
        *words = Summary { count, centre, total }.words();
    }

    fn result(self, Summary { count, centre, total }: Summary) -> f32 {
        match self {
            Self::Variance { correction, takes_root } => {
                // Squares that vanish in f32 can leave it below 0. A NaN stays.
                let variance = total.clamp(0.0, f64::INFINITY) / (count - correction);
                (if takes_root { variance.sqrt() } else { variance }) as f32
            }
            Self::Norm { p } if p != 0.0 && p != 1.0 && p.is_finite() => {
                f64::from(total as f32).powf(f64::from(p).recip()) as f32
            }
            Self::Norm { .. } | Self::Product => total as f32,
            Self::LogSumExp => (centre + total.ln()) as f32,
        }
    }
}

struct Summarising {
    level: Level,
    statistic: Statistic,
    compute: DType,
}

/// What the passes over a block need and give.
struct Room<'a> {
    centres: &'a mut PerLine,
    /// The results of the pass that finds the centres.
    found: &'a mut PerLine,
    totals: &'a mut PerLine,
}

impl Summarising {
    /// `by_line` is the same block, with a row for each line.
    fn add_block(&self, block: Block, by_line: Matrix, room: &mut Room, lines: &mut [Words]) {
        let Room { centres, found, totals } = room;
        let count = by_line.cols() as f64;
        // The first element is near the mean, however far from 0 that is.
        let first = |line: usize| by_line.at::<f32>(line, 0).get();
        let mean =
            |line: usize, differences: f32| f64::from(first(line)) + f64::from(differences) / count;
        match self.statistic {
            Statistic::Variance { .. } => {
                (0..lines.len()).for_each(|line| centres[line] = first(line));
                block.pass(Pass::Differences, centres, found);
                (0..lines.len()).for_each(|line| centres[line] = mean(line, found[line]) as f32);
            }
            Statistic::LogSumExp => {
                block.pass(Pass::Largest, centres, found);
                for (line, &words) in lines.iter().enumerate() {
                    // Where the earlier centre still serves, merging needs no exponential.
                    let earlier = Summary::read(words);
                    let least = if earlier.count == 0.0 { f32::MIN } else { earlier.centre as f32 };
                    centres[line] = found[line].max(least).min(f32::MAX);
                }
            }
            Statistic::Norm { .. } | Statistic::Product => {}
        }
        block.pass(self.statistic.pass(), centres, totals);
        for (line, words) in lines.iter_mut().enumerate() {
            let mut summary =
                Summary { count, centre: centres[line].into(), total: totals[line].into() };
            if let Statistic::Variance { .. } = self.statistic {
                // The squares were taken around the mean as f32 holds it.
                let mean = mean(line, found[line]);
                summary.total -= count * (mean - summary.centre).powi(2);
                summary.centre = mean;
            }
            self.statistic.merge(words, summary);
        }
    }
}

impl Fold for Summarising {
    fn dtype(&self) -> DType {
        DType::F32
    }

    fn words(&self) -> usize {
        size_of::<Words>() / size_of::<u64>()
    }

    fn add(&self, direction: Direction, tile: Matrix, _: usize, partials: &mut [u64]) {
        let is_along = direction == Direction::Along;
        let by_line = if is_along { tile } else { tile.transposed() };
        let depth = by_line.cols().min(if is_along { DEPTH_ALONG } else { DEPTH_ACROSS });
        let group = if is_along { BLOCK_LINES.min(BLOCK_ALONG / depth) } else { BLOCK_LINES };
        let summaries: &mut [Words] = partials.as_chunks_mut().0;
        let padded = group.min(by_line.rows()).next_multiple_of(MAX_PAIR);
        let mut zeros = vec![0.0; 3 * padded];
        let (centres, rest) = zeros.split_at_mut(padded);
        let (found, totals) = rest.split_at_mut(padded);
        let mut room = Room { centres, found, totals };
        for lines in spans(by_line.rows(), group) {
            for part in spans(by_line.cols(), depth) {
                let by_line = by_line.part(lines.clone(), part);
                let elements = if is_along { by_line } else { by_line.transposed() };
                let block = Block { level: self.level, direction, elements };
                self.add_block(block, by_line, &mut room, &mut summaries[lines.clone()]);
            }
        }
    }

    fn merge(&self, partials: &mut [u64], later: &[u64]) {
        for (words, &later) in partials.as_chunks_mut().0.iter_mut().zip(later.as_chunks().0) {
            self.statistic.merge(words, Summary::read(later));
        }
    }

    fn finish(&self, partials: &[u64], out: Matrix) {
        let mut stage = Stage::<{ MAX_LINES * size_of::<f32>() }>::new();
        let results = stage.matrix(DType::F32, 1, out.cols());
        for (result, &words) in results.row(0).iter().zip(partials.as_chunks().0) {
            result.set(self.statistic.result(Summary::read(words)));
        }
        copy_through(self.level, results, self.compute, out);
    }
}

/// A product of integers or of f64. A line's word is the bits of its product XOR those of 1, so that
/// 0 stands for no elements.
struct WideProduct {
    level: Level,
    compute: DType,
}

impl WideProduct {
    fn one(&self) -> u64 {
        if self.compute == DType::F64 { 1f64.to_bits() } else { 1 }
    }

    fn times(&self, word: u64, factor: u64) -> u64 {
        let so_far = word ^ self.one();
        let product = match self.compute {
            DType::F64 => (f64::from_bits(so_far) * f64::from_bits(factor)).to_bits(),
            _ => so_far.wrapping_mul(factor),
        };
        product ^ self.one()
    }
}

impl Fold for WideProduct {
    fn dtype(&self) -> DType {
        if self.compute == DType::F64 { DType::F64 } else { DType::I64 }
    }

    fn words(&self) -> usize {
        1
    }

    fn add(&self, direction: Direction, tile: Matrix, _: usize, words: &mut [u64]) {
        add_plainly(direction, tile, words, |word, factor| self.times(word, factor));
    }

    fn merge(&self, words: &mut [u64], later: &[u64]) {
        for (word, later) in words.iter_mut().zip(later) {
            *word = self.times(*word, later ^ self.one());
        }
    }

    fn finish(&self, words: &[u64], out: Matrix) {
        let mut stage = Stage::<{ MAX_LINES * size_of::<u64>() }>::new();
        let results = stage.matrix(self.dtype(), 1, words.len());
        for (result, word) in results.row(0).iter().zip(words) {
            result.set(word ^ self.one());
        }
        copy_through(self.level, results, self.compute, out);
    }
}
