//! The rules and traps of the comparisons with a scalar, the remainders and `masked_fill`.

use aclnn_host::Schedule::Eager;

use crate::harness::*;

#[test]
fn a_scalar_wraps_into_the_dtype_or_turns_integers_into_f32() {
    assert_gives("aclnnLtScalar", "u8[2] i64=256 bool[2]", &[&[0u8, 7]], [0u8, 0]);
    assert_gives("aclnnEqScalar", "i32[2] i64=4294967297 bool[2]", &[&[1, 2]], [1u8, 0]);
    assert_gives("aclnnGtScalar", "i32[1] f64=16777216 bool[1]", &[&[16_777_217]], [0u8]);
    assert_gives("aclnnRemainderTensorScalar", "i32[1] i64=4294967299 i32[1]", &[&[7]], [1]);

    let (rig, call) = (Rig::new(Eager), args("i8[2] bool[2] i64=300"));
    rig.write(call[0].data(), &[1i8, 2]);
    rig.write(call[1].data(), &[true, false]);
    rig.complete("aclnnInplaceMaskedFillScalar", &call);
    assert_eq!(rig.read::<i8, 2>(call[0].data()), [44, 2]);
}

#[test]
fn an_integer_remainder_by_zero_is_not_reported() {
    assert_gives(
        "aclnnRemainderTensorTensor",
        "i32[2] i32[2] i32[2]",
        &[&[7, 7], &[0, 4]],
        [-1, 3],
    );
    assert_gives("aclnnRemainderTensorScalar", "i64[1] i64=0 i64[1]", &[&[7i64]], [-1i64]);
}

#[test]
fn f64_and_integers_are_computed_too() {
    assert_gives("aclnnIsFinite", "f64[2] bool[2]", &[&[1e300, f64::NAN]], [1u8, 0]);
    assert_gives("aclnnIsFinite", "i64[1] bool[1]", &[&[i64::MAX]], [1u8]);
    assert_gives("aclnnRemainderTensorScalar", "f64[1] f64=-2 f64[1]", &[&[0.5]], [-1.5]);
}

#[test]
fn wrong_dtypes_and_shapes_are_refused() {
    assert_statuses(
        "aclnnRemainderTensorScalar",
        &[("i8[2] i64=3 i8[2]", INVALID), ("i32[2] f32=3 i32[2]", INVALID)],
    );
    assert_statuses(
        "aclnnNeScalar",
        &[("f32[0] i64=3 bool[2]", INVALID), ("u32[2] i64=3 bool[2]", INVALID)],
    );
    assert_statuses(
        "aclnnInplaceMaskedFillScalar",
        &[
            ("u8[2] bool[2] i64=1", INVALID),
            ("f32[2] u8[2] i64=1", INVALID),
            ("f32[2] bool[2,2] i64=1", INVALID),
        ],
    );
    assert_statuses("aclnnCeil", &[("i32[2] i32[2]", INVALID), ("f16[2] f32[2]", INVALID)]);
    assert_statuses("aclnnIsFinite", &[("f32[2] u8[2]", INVALID)]);
}
