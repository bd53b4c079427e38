use aclnn::{DType, Pad, PadMode};
use aclnn_tape::ops;

use super::harness::check;

const ROWS: &str = include_str!("../../../../../tests/vectors/tape_shapes.jsonl");

#[test]
fn views() {
    check(ROWS, "reshape", |c| c.x[0].reshape(&[4, 6]));
    check(ROWS, "squeeze", |c| c.x[0].narrow(0, 0, 1)?.squeeze(0));
    check(ROWS, "unsqueeze", |c| c.x[0].unsqueeze(2));
    check(ROWS, "transpose", |c| c.x[0].transpose(0, 2));
    check(ROWS, "permute", |c| c.x[0].permute(&[1, 2, 0]));
    check(ROWS, "broadcast_to", |c| c.x[0].narrow(1, 0, 1)?.broadcast_to(&[2, 2, 5, 4]));
    check(ROWS, "narrow", |c| ops::mul(c.s, &c.x[0].narrow(2, 1, 2)?, &c.x[0].narrow(2, 2, 2)?));
    check(ROWS, "select", |c| ops::mul(c.s, &c.x[0].select(1, 2)?, &c.x[0].select(1, 0)?));
    check(ROWS, "split_at", |c| {
        let (first, rest) = c.x[0].split_at(1, 1)?;
        ops::mul(c.s, &first, &rest)
    });
    check(ROWS, "split", |c| {
        let parts = c.x[0].split(2, &[1, 1, 2])?;
        ops::mul(c.s, &parts[0], &parts[2])
    });
    check(ROWS, "chunks", |c| {
        let [left, right] = c.x[0].chunks(2)?;
        ops::mul(c.s, &left, &right)
    });
    check(ROWS, "as_strided", |c| ops::contiguous(c.s, &c.x[0])?.as_strided(&[3, 4], &[2, 1], 5));
    check(ROWS, "to_dtype", |c| c.x[0].to_dtype(c.s, DType::F64)?.to_dtype(c.s, DType::F32));
}

#[test]
fn moves() {
    check(ROWS, "contiguous", |c| ops::contiguous(c.s, &c.x[0]));
    check(ROWS, "cat", |c| ops::cat(c.s, &[&c.x[0], &c.x[1], &c.x[0]], 1));
    check(ROWS, "stack", |c| ops::stack(c.s, &[&c.x[0], &c.x[1], &c.x[0]], 1));
    check(ROWS, "flip", |c| ops::flip(c.s, &c.x[0], &[0, 2]));
    check(ROWS, "roll", |c| ops::roll(c.s, &c.x[0], &[4, -1], &[0, 1]));
    check(ROWS, "tril", |c| ops::tril(c.s, &c.x[0], 1));
    check(ROWS, "triu", |c| ops::triu(c.s, &c.x[0], 1));
    check(ROWS, "repeat", |c| ops::repeat(c.s, &c.x[0], &c.field::<Vec<usize>>("counts")));
    check(ROWS, "pad", |c| {
        let mode = match &c.field::<String>("mode")[..] {
            "reflect" => PadMode::Reflect,
            "replicate" => PadMode::Replicate,
            _ => PadMode::Zeros,
        };
        let pads = [Pad { axis: 2, before: 2, after: 1 }, Pad { axis: 1, before: 0, after: 2 }];
        ops::pad(c.s, &c.x[0], &pads, mode)
    });
}

#[test]
fn indexing() {
    check(ROWS, "index_select", |c| {
        ops::index_select(c.s, &c.x[0], c.field("axis"), &c.indices("indices", 3)?)
    });
    check(ROWS, "gather", |c| {
        ops::gather(c.s, &c.x[0], c.field("axis"), &c.indices("indices", 3)?)
    });
    check(ROWS, "index_add_in_place", |c| {
        c.in_place(|x| ops::index_add_in_place(c.s, x, 1, &c.indices("indices", 4)?, &c.x[1]))
    });
    check(ROWS, "index_copy_in_place", |c| {
        c.in_place(|x| ops::index_copy_in_place(c.s, x, 1, &c.indices("indices", 4)?, &c.x[1]))
    });
}
