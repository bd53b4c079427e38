//! Results beside their definitions, and the two ways to judge them.

use aclnn::DType;

use super::Precision;

/// No element may have more than this many times the error that a standard names.
const WORST_ERROR_FACTOR: f64 = 10.0;
/// The vendor adds this to a value before it divides by it, so that 0 has a relative error too.
const DIVISOR_FLOOR: f64 = 1e-7;

/// One of the vendor's ways to judge a result.
#[derive(Clone, Copy, Debug)]
pub enum Standard {
    /// Every element equals its definition.
    Exact,
    /// That of the vendor's kernel cases. We also hold every element to ten times the error.
    Share {
        /// A relative error.
        error: f64,
        /// The share of the elements that may exceed it.
        share: f64,
    },
    /// The mean relative error is below this, and the worst below ten times it.
    Mean(f64),
}

impl Standard {
    /// The relative error that it names.
    pub fn relative(self) -> f64 {
        match self {
            Self::Exact => 0.0,
            Self::Share { error, .. } | Self::Mean(error) => error,
        }
    }
}

/// What one element should be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Want {
    pub(super) value: f64,
    /// Errors count relative to this where it is larger than the value: in a sum that cancels, they
    /// are as large as its terms make them.
    pub(super) scale: f64,
}

impl From<f64> for Want {
    fn from(value: f64) -> Self {
        Self { value, scale: 0.0 }
    }
}

/// An element that is not its definition rounded to its type.
#[derive(Debug)]
struct Deviation {
    index: usize,
    got: f64,
    want: Want,
}

impl Deviation {
    /// Infinite if either side is not finite.
    fn relative_to(&self, magnitude: f64) -> f64 {
        let error = (self.got - self.want.value).abs() / magnitude;
        if error.is_nan() { f64::INFINITY } else { error }
    }

    /// The relative error as the vendor defines it.
    fn error(&self) -> f64 {
        self.relative_to(self.want.value.abs() + DIVISOR_FLOOR)
    }
}

/// Every element that a case looked at.
#[derive(Debug, Default)]
pub struct Comparison {
    count: usize,
    deviations: Vec<Deviation>,
    /// What is wrong apart from the values, such as a shape.
    defect: Option<String>,
}

impl Comparison {
    pub(super) fn add(&mut self, dtype: DType, got: &[f64], want: &[Want]) {
        if got.len() != want.len() {
            self.fail(format!("there are {} elements, not {}", got.len(), want.len()));
        }
        self.count += got.len();
        for (index, (&got, &want)) in got.iter().zip(want).enumerate() {
            let is_exact = got == dtype.rounded(want.value) || got.is_nan() && want.value.is_nan();
            if !is_exact {
                self.deviations.push(Deviation { index, got, want });
            }
        }
    }

    pub(super) fn fail(&mut self, defect: String) {
        self.defect.get_or_insert(defect);
    }

    /// How many elements were compared.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The largest relative error.
    pub fn worst(&self) -> f64 {
        let least = if self.defect.is_some() { f64::INFINITY } else { 0.0 };
        self.deviations.iter().map(Deviation::error).fold(least, f64::max)
    }

    /// Whether the vendor would pass it.
    pub fn meets(&self, standard: Standard) -> bool {
        let count = self.count as f64;
        let errors = self.deviations.iter().map(Deviation::error);
        let is_good_overall = match standard {
            Standard::Exact => true,
            Standard::Share { error, share } => {
                errors.filter(|&each| each > error).count() as f64 <= share * count
            }
            Standard::Mean(error) => errors.sum::<f64>() < error * count,
        };
        is_good_overall && self.worst() <= WORST_ERROR_FACTOR * standard.relative()
    }

    /// A defect, or else the first element whose relative error is above `bound`.
    pub fn first_miss(&self, bound: f64) -> Option<String> {
        let misses =
            |it: &&Deviation| it.relative_to(it.want.value.abs().max(it.want.scale)) > bound;
        let describe = |it: &Deviation| {
            format!("element {} is {:e}, not {:e}", it.index, it.got, it.want.value)
        };
        self.defect.clone().or_else(|| self.deviations.iter().find(misses).map(describe))
    }
}
