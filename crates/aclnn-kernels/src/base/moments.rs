//! The mean and the variance of numbers that are measured in parts.

/// What is known of some numbers. The default is that of none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moments {
    pub(crate) count: f64,
    pub(crate) mean: f64,
    /// The sum of the squared distances from the mean.
    pub(crate) squares: f64,
}

impl Moments {
    pub(crate) fn mean(&self) -> f32 {
        self.mean as f32
    }

    pub(crate) fn variance(&self) -> f32 {
        (self.squares / self.count) as f32
    }

    /// NaN for a single number.
    pub(crate) fn unbiased_variance(&self) -> f32 {
        (self.squares / (self.count - 1.0)) as f32
    }

    /// Takes in those of other numbers, by the formula of Chan, Golub and LeVeque.
    #[inline]
    pub(crate) fn merge(&mut self, other: Self) {
        let count = self.count + other.count;
        let distance = other.mean - self.mean;
        let share = other.count / count;
        self.squares += other.squares + distance * distance * self.count * share;
        self.mean += distance * share;
        self.count = count;
    }
}
