//! The results that depend on the version of CANN.

use aclnn::declare::{In, Operator, Out};
use aclnn::{Philox, Result, Scalar, Stream, ops};

use crate::reference::bernoulli::Draw;

/// One of two documented behaviours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// As in CANN up to 9.2.0-beta.2.
    Released,
    /// As in the development versions after it.
    Later,
}

/// The behaviours that the cases expect of a device.
#[derive(Clone, Copy, Debug)]
pub struct Variants {
    /// Bernoulli with a scalar has the tensor layout in the releases, and its own later.
    pub bernoulli_layout: Variant,
}

impl Variant {
    /// What a device's Softshrink kernel makes of NaN, before the binding mends that. None if it is
    /// neither variant.
    pub fn of_softshrink_nan(stream: &Stream) -> Result<Option<Self>> {
        static KERNEL: Operator<(In, Scalar, Out)> = Operator::new("aclnnSoftshrink");
        let x = stream.upload(&[f32::NAN], &[1])?;
        let mut y = stream.empty::<f32>(&[1])?;
        // SAFETY: the parameters are those of the C declaration, and the shapes are equal.
        if unsafe { KERNEL.launch(stream, (&x, 0.5f32, &mut y)) }.is_err() {
            // There is no kernel, so the binding composes it.
            y = ops::softshrink(stream, &x, 0.5)?;
        }
        Ok(match stream.download(&y)?[..] {
            [0.0] => Some(Self::Released),
            [y] if y.is_nan() => Some(Self::Later),
            _ => None,
        })
    }

    /// How a device lays out the samples for a scalar probability. None if it is neither variant.
    pub fn of_bernoulli_layout(stream: &Stream) -> Result<Option<Self>> {
        const COUNT: usize = 1000;
        let philox = Philox { seed: 1, offset: 0 };
        let got = stream.download(&ops::bernoulli::<bool>(stream, &[COUNT], 0.5, philox)?)?;
        let matches = |variant: &Self| variant.scalar_samples(philox, COUNT, 0.5) == got;
        Ok([Self::Released, Self::Later].into_iter().find(matches))
    }

    /// The samples for a scalar probability in this variant.
    pub(super) fn scalar_samples(self, philox: Philox, count: usize, p: f32) -> Vec<bool> {
        let draw = Draw { seed: philox.seed, offset: philox.offset };
        let sample = |index| match self {
            Self::Released => draw.tensor_layout(index, p),
            Self::Later => draw.scalar_layout(index, count, p),
        };
        (0..count).map(sample).collect()
    }
}
