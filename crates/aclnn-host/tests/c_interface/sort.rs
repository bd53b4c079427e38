//! The refusals of `aclnnSort`, and what each of its routes does with NaN.

use aclnn_host::Release;

use crate::harness::*;

const SORT: &str = "aclnnSort";

/// The first four indices of `rows` rows that repeat `x`.
fn first_indices(
    release: Release,
    rows: usize,
    len: usize,
    descending: u8,
    x: [f32; 4],
) -> [i64; 4] {
    let rig = Rig::presenting(release);
    let shape = format!("[{rows},{len}]");
    let call = args(&format!("f32{shape} 1 1 {descending} f32{shape} i64{shape}"));
    rig.write(call[0].data(), &x.repeat(rows * len / 4));
    rig.complete(SORT, &call);
    rig.read(call[5].data())
}

#[test]
fn each_route_misplaces_a_negative_nan() {
    let x = [3.0, 2.0, -f32::NAN, 1.0];
    // Radix puts it below every number.
    assert_eq!(first_indices(Release::V9_1_0, 1, 5000, 0, x), [2, 6, 10, 14]);
    // Merging gives the index of its padding.
    assert_eq!(first_indices(Release::V9_1_0, 1, 4, 1, x), [0, 1, 3, 4]);
    // Insertion, which the first release lacks, moves nothing past it.
    assert_eq!(first_indices(Release::V9_1_0, 2000, 4, 0, x), [1, 0, 2, 3]);
    assert_eq!(first_indices(Release::V9_0_0, 2000, 4, 0, x), [2, 3, 1, 0]);
}

#[test]
fn bytes_are_sorted_as_their_type_says() {
    let x: &[&[u8]] = &[&[1, 0, 200, 0]];
    assert_gives(SORT, "u8[4] 1 0 0 u8[4] i64[4]", x, [1i64, 3, 0, 2]);
    assert_gives(SORT, "i8[4] 1 0 0 f32[4] i64[4]", x, [2i64, 1, 3, 0]);
    let mask: &[&[u8]] = &[&[1, 0, 1, 0]];
    assert_gives(SORT, "bool[4] 1 0 0 bool[4] i64[4]", mask, [1i64, 3, 0, 2]);
    assert_gives(SORT, "bool[2,2] 1 1 1 bool[2,2] i64[2,2]", mask, [0i64, 1, 0, 1]);
}

#[test]
fn wrong_types_dims_and_shapes_are_refused() {
    let calls = [
        ("f64[4] 1 0 0 f64[4] i64[4]", INVALID),
        ("f32[4] 1 0 0 f32[4] i32[4]", INVALID),
        ("f32[4] 1 1 0 f32[4] i64[4]", INVALID),
        ("f32[4] 1 0 0 f32[3] i64[4]", INVALID),
        ("f32[0] 1 0 0 f32[0] i64[4]", INVALID),
        ("f32[1] 1 0 0 f16[1] i64[1]", NULL),
        ("f32[] 1 -1 0 f16[] i64[]", 0),
    ];
    assert_statuses(SORT, &calls);
}
