//! What the backward operators of a layer with a weight and a bias take and give.

use crate::tensor::UniqueTensor;
use crate::{Kind, Result};

/// Which gradients the backward operator of a norm or a convolution is to compute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    /// That of the input.
    pub x: bool,
    /// That of the weight.
    pub weight: bool,
    /// That of the bias.
    pub bias: bool,
}

impl Wanted {
    /// All three.
    pub const ALL: Self = Self { x: true, weight: true, bias: true };
}

/// The gradients of a norm or a convolution that were [`Wanted`]. Each has its operand's shape and dtype.
///
/// `W` is the kind of the weight and the bias, where that may differ from the input's.
#[derive(Debug)]
#[non_exhaustive]
pub struct LayerGradients<T: Kind, W: Kind = T> {
    /// That of the input.
    pub x: Option<T::Tensor>,
    /// That of the weight.
    pub weight: Option<W::Tensor>,
    /// That of the bias.
    pub bias: Option<W::Tensor>,
}

impl<T: Kind> LayerGradients<T> {
    /// From the gradients of `x`, the weight and the bias.
    pub(super) fn new(gradients: [Option<UniqueTensor>; 3]) -> Result<Self> {
        let [x, weight, bias] = gradients.map(|it| it.map(T::wrap).transpose());
        Ok(Self { x: x?, weight: weight?, bias: bias? })
    }
}
