//! The cases, a file for each family of operators.

mod adamax;
mod adamw;
mod adds;
mod arithmetic;
mod attention;
mod bernoulli;
mod by_mask;
mod cdist;
mod channel_norms;
mod convolution;
mod copies;
mod cross_entropy;
mod dropout;
mod fused;
mod gradients;
mod images;
mod indexing;
mod launching;
mod making;
mod masks;
mod matrices;
mod networks;
mod norm_gradients;
mod paged;
mod pointwise;
mod pow;
mod quantized;
mod random;
mod reduce;
mod shapes;
mod softshrink;
mod sort;
mod statistics;
mod unary;

/// What most cases are written with.
mod prelude {
    pub(super) use aclnn::{DType, DynTensor, Result, Stream, ops};
    pub(super) use fastrand::Rng;

    pub(super) use crate::device::comparison::Want;
    pub(super) use crate::device::forms::{Forms, Results, forms};
    pub(super) use crate::device::number::{FLOATS, NUMERIC, Number, with_type};
    pub(super) use crate::device::refusal::Resource;
    pub(super) use crate::device::trial::{Outcome, Trial, between, no_values};
    pub(super) use crate::{Case, Operand, Precision, Standard};
}

pub use self::cdist::BENCH_COLUMNS;
use super::Case;

/// Every case.
pub fn all() -> Vec<Case> {
    let families = [
        adds::cases(),
        softshrink::cases(),
        cdist::cases(),
        bernoulli::cases(),
        adamax::cases(),
        adamw::cases(),
        dropout::cases(),
        arithmetic::cases(),
        masks::cases(),
        pointwise::cases(),
        unary::cases(),
        pow::cases(),
        networks::cases(),
        fused::cases(),
        gradients::cases(),
        norm_gradients::cases(),
        channel_norms::cases(),
        images::cases(),
        making::cases(),
        shapes::cases(),
        matrices::cases(),
        quantized::cases(),
        attention::cases(),
        convolution::cases(),
        paged::cases(),
        indexing::cases(),
        cross_entropy::cases(),
        reduce::cases(),
        sort::cases(),
        random::cases(),
        by_mask::cases(),
        statistics::cases(),
        launching::cases(),
    ];
    families.into_iter().flatten().collect()
}

/// The operators that [`all`] uses only on the way, as cases of their own for the tests.
pub fn helpers() -> Vec<Case> {
    copies::cases().into_iter().chain(dropout::backward_cases()).collect()
}
