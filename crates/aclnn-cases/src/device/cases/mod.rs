//! The cases, a file for each family of operators.

mod adamax;
mod adds;
mod arithmetic;
mod attention;
mod bernoulli;
mod cdist;
mod cross_entropy;
mod dropout;
mod indexing;
mod launching;
mod making;
mod masks;
mod matrices;
mod networks;
mod pow;
mod reduce;
mod softshrink;
mod unary;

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
        dropout::cases(),
        arithmetic::cases(),
        masks::cases(),
        unary::cases(),
        pow::cases(),
        networks::cases(),
        making::cases(),
        matrices::cases(),
        attention::cases(),
        indexing::cases(),
        cross_entropy::cases(),
        reduce::cases(),
        launching::cases(),
    ];
    families.into_iter().flatten().collect()
}
