//! Test data, and the vendor's ways of judging a result.

use aclnn::{AsView, Element, Result, Stream, Tensor, bf16, f16};

#[derive(Clone, Copy)]
pub enum Tolerance {
    Exact,
    /// The vendor's kernel cases: a relative error, and the share of elements that may exceed it.
    /// We also hold those to ten times the error.
    Pair(f64, f64),
    /// The vendor's precision standard: the mean error is below this, and the worst below ten times
    /// it.
    Mean(f64),
}

impl Tolerance {
    pub fn relative(self) -> f64 {
        match self {
            Self::Exact => 0.0,
            Self::Pair(relative, _) | Self::Mean(relative) => relative,
        }
    }
}

/// An element type, with conversions that use no device.
pub trait Number: Element {
    fn of(value: f64) -> Self;
    fn wide(self) -> f64;
}

macro_rules! numbers {
    ($($ty:ty)*) => {$(
        numbers!($ty: |value| value as Self, |number| number as f64);
    )*};
    ($ty:ty: $of:expr, $wide:expr) => {
        impl Number for $ty {
            fn of(value: f64) -> Self {
                ($of)(value)
            }

            fn wide(self) -> f64 {
                ($wide)(self)
            }
        }
    };
}
numbers!(f32 i8 i16 i32 i64 u8 u16 u32 u64);
numbers!(f16: |value| f16::from_f32(value as f32), f64::from);
numbers!(bf16: |value| bf16::from_f32(value as f32), f64::from);
numbers!(bool: |value| value != 0.0, f64::from);

/// A tensor of values between `low` and `high`, and exactly what it holds.
pub fn random<T: Number>(
    stream: &Stream,
    shape: &[usize],
    low: f64,
    high: f64,
) -> Result<(Tensor<T>, Vec<f64>)> {
    let count: usize = shape.iter().product();
    let mut rng = fastrand::Rng::with_seed(count as u64 ^ low.to_bits());
    let data: Vec<T> = (0..count).map(|_| T::of(low + rng.f64() * (high - low))).collect();
    Ok((stream.upload(&data, shape)?, data.into_iter().map(T::wide).collect()))
}

/// The relative error of each element.
#[derive(Default)]
pub struct Comparison(Vec<f64>);

impl Comparison {
    pub fn of<T: Number>(
        stream: &Stream,
        got: &impl AsView<Elem = T>,
        want: impl IntoIterator<Item = f64>,
    ) -> Result<Self> {
        Self::default().and(stream, got, want)
    }

    /// A result that equals the definition rounded to its type has no error.
    pub fn and<T: Number>(
        mut self,
        stream: &Stream,
        got: &impl AsView<Elem = T>,
        want: impl IntoIterator<Item = f64>,
    ) -> Result<Self> {
        let (got, want) = (stream.download(got)?, Vec::from_iter(want));
        if got.len() != want.len() {
            self.0.push(f64::INFINITY);
        }
        self.0.extend(got.into_iter().zip(want).map(|(got, want)| {
            let is_exact = got == T::of(want) || got.wide().is_nan() && want.is_nan();
            let error = (got.wide() - want).abs() / (want.abs() + 1e-7);
            // `min` turns the NaN of a NaN result into infinity.
            if is_exact { 0.0 } else { error.min(f64::INFINITY) }
        }));
        Ok(self)
    }

    pub fn worst(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }

    pub fn meets(&self, tolerance: Tolerance) -> bool {
        let count = self.0.len() as f64;
        self.worst() <= 10.0 * tolerance.relative()
            && match tolerance {
                Tolerance::Exact => true,
                Tolerance::Pair(most, share) => {
                    self.0.iter().filter(|&&error| error > most).count() as f64 <= share * count
                }
                Tolerance::Mean(most) => self.0.iter().sum::<f64>() < most * count,
            }
    }
}
