use aclnn::{Keep, Order, Reduction};
use aclnn_tape::ops;

use super::harness::{Call, check};

const ROWS: &str = include_str!("../../../../../tests/vectors/tape_reductions.jsonl");

/// The norm's order, which is a text since JSON has no infinity.
fn p(c: &Call<'_>) -> f32 {
    c.field::<String>("p").parse().unwrap()
}

#[test]
fn along_axes() {
    macro_rules! reduction {
        ($op:ident $(, $more:expr)?) => {
            check(ROWS, stringify!($op), |c| {
                let axes: Vec<usize> = c.field("axes");
                match c.field("keep") {
                    true => ops::$op(c.s, &c.x[0], Keep(&axes) $(, $more(c))?),
                    false => ops::$op(c.s, &c.x[0], &axes $(, $more(c))?),
                }
            })
        };
    }
    reduction!(sum);
    reduction!(mean);
    reduction!(amax);
    reduction!(amin);
    reduction!(prod);
    reduction!(logsumexp);
    reduction!(norm, p);
    reduction!(var, |_| 1);
    reduction!(std, |_| 1);
}

#[test]
fn along_one_axis() {
    check(ROWS, "cumsum", |c| ops::cumsum(c.s, &c.x[0], c.field("axis")));
    check(ROWS, "sort", |c| Ok(ops::sort(c.s, &c.x[0], c.field("axis"), Order::Ascending)?.0));
    check(ROWS, "topk", |c| Ok(ops::topk(c.s, &c.x[0], 2, c.field("axis"), Order::Descending)?.0));
}

#[test]
fn products() {
    check(ROWS, "matmul", |c| ops::matmul(c.s, &c.x[0], &c.x[1]));
    check(ROWS, "matmul_f32", |c| ops::matmul_f32(c.s, &c.x[0], &c.x[1]));
    check(ROWS, "linear", |c| ops::linear(c.s, &c.x[0], &c.x[1], c.x.get(2)));
}

#[test]
fn cdist() {
    check(ROWS, "cdist", |c| ops::cdist(c.s, &c.x[0], &c.x[1], p(c)));
}

#[test]
fn losses() {
    fn reduction(c: &Call<'_>) -> Reduction {
        match &c.field::<String>("reduction")[..] {
            "none" => Reduction::None,
            "mean" => Reduction::Mean,
            _ => Reduction::Sum,
        }
    }
    check(ROWS, "cross_entropy", |c| {
        ops::cross_entropy(c.s, &c.x[0], &c.indices("targets", 4)?, reduction(c))
    });
    check(ROWS, "cross_entropy_ignoring", |c| {
        ops::cross_entropy_ignoring(c.s, &c.x[0], c.constant("targets"), -100, reduction(c))
    });
}
