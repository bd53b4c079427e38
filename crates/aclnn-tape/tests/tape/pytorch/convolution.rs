use aclnn::ops::ConvOptions;
use aclnn_tape::ops;

use super::harness::{Call, check};

const ROWS: &str = include_str!("../../../../../tests/vectors/tape_convolution.jsonl");

fn options<const AXES: usize>(c: &Call<'_>) -> ConvOptions<AXES> {
    let per_axis = |name: &str, default: usize| {
        let given: Option<Vec<usize>> = c.field(name);
        given.map_or([default; AXES], |given| given.try_into().unwrap())
    };
    ConvOptions::default()
        .stride(per_axis("stride", 1))
        .padding(per_axis("padding", 0))
        .dilation(per_axis("dilation", 1))
        .output_padding(per_axis("output_padding", 0))
        .groups(c.field::<Option<usize>>("groups").unwrap_or(1))
}

#[test]
fn convolutions() {
    check(ROWS, "conv1d", |c| ops::conv1d(c.s, &c.x[0], &c.x[1], c.x.get(2), options(c)));
    check(ROWS, "conv2d", |c| ops::conv2d(c.s, &c.x[0], &c.x[1], c.x.get(2), options(c)));
    check(ROWS, "conv_transpose2d", |c| {
        ops::conv_transpose2d(c.s, &c.x[0], &c.x[1], c.x.get(2), options(c))
    });
}
