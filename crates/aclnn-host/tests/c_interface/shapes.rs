//! The refusals and traps of the operators that move elements.

use aclnn_host::Release;
use aclnn_host::Schedule::Eager;

use crate::harness::*;

const INVALID: i32 = 161_002;
const INNER_STEP: i32 = 561_103;

#[test]
fn a_constant_pad_starts_at_the_last_axis_and_crops() {
    let x: &[&[i32]] = &[&[1, 2, 3, 4]];
    assert_gives("aclnnConstantPadNd", "i32[2,2] [1,0] i64=9 i32[2,3]", x, [9, 1, 2, 9, 3, 4]);
    assert_gives("aclnnConstantPadNd", "i32[2,2] [-1,1,0,-1] i64=9 i32[1,2]", x, [2, 9]);
    assert_gives::<i32, _, 2>("aclnnConstantPadNd", "i32[0] [1,1] i64=9 i32[2]", &[], [9, 9]);
    assert_statuses(
        "aclnnConstantPadNd",
        &[
            ("i32[2] [1] i64=0 i32[3]", INVALID),
            ("i32[2] [1,0] i64=0 i32[4]", INVALID),
            ("i32[2] [-3,4] i64=0 i32[3]", INVALID),
            ("i32[0,2] [1,0,0,0] i64=0 i32[0,3]", INVALID),
            ("u8[1] [4294967296,0] i64=0 u8[4294967297][0][1]", INNER_STEP),
        ],
    );
}

#[test]
fn reflection_and_replication_take_only_the_last_two_of_three_or_four_axes() {
    for api in ["aclnnReflectionPad2d", "aclnnReplicationPad2d"] {
        assert_statuses(
            api,
            &[
                ("f32[1,2,2] [1,0,0,0] f32[1,2,3]", 0),
                ("f32[2,2] [1,0,0,0] f32[2,3]", INVALID),
                ("f32[1,2,2] [1,0] f32[1,2,3]", INVALID),
                ("f32[0,2,2] [1,0,0,0] f32[0,2,3]", INVALID),
                ("f32[0,1,2,2] [1,0,0,0] f32[0,1,2,3]", 0),
            ],
        );
    }
    assert_statuses("aclnnReflectionPad2d", &[("f32[1,2,2] [2,0,0,0] f32[1,2,4]", INVALID)]);
}

#[test]
fn a_roll_without_dims_rolls_the_flattened_tensor() {
    let x: &[&[i32]] = &[&[1, 2, 3, 4]];
    assert_gives("aclnnRoll", "i32[2,2][1,2] [1] [] i32[2,2]", x, [4, 1, 3, 2]);
    assert_gives("aclnnRoll", "i32[4] [1,-2] [0,-1] i32[4]", x, [2, 3, 4, 1]);
    assert_statuses("aclnnRoll", &[("f64[2] [1] [0] f64[2]", INVALID)]);
}

#[test]
fn a_repeat_with_a_count_of_zero_leaves_any_output_unwritten() {
    let rig = Rig::new(Eager);
    let call = args("i32[2] [0] i32[2]");
    rig.write(call[2].data(), &[7i32; 2]);
    rig.complete("aclnnRepeat", &call);
    assert_eq!(rig.read::<i32, 2>(call[2].data()), [7; 2]);
}

#[test]
fn one_hot_turns_a_bad_index_off_and_lacks_bf16() {
    let rig = Rig::new(Eager);
    let call = args("i32[3] 2 i32[1] i32[1] 0 i32[2,3]");
    rig.write(call[0].data(), &[1i32, -1, 2]);
    rig.write(call[2].data(), &[8i32]);
    rig.write(call[3].data(), &[5i32]);
    rig.complete("aclnnOneHot", &call);
    assert_eq!(rig.read::<i32, 6>(call[5].data()), [5, 5, 5, 8, 5, 5]);
    assert_statuses("aclnnOneHot", &[("i64[1] 2 bf16[1] bf16[1] -1 bf16[1,2]", INVALID)]);
}

#[test]
fn the_oldest_release_neither_flips_nor_rolls_i16() {
    let _rig = Rig::presenting(Release::V9_0_0);
    assert_eq!(plan("aclnnFlip", &args("f32[2] [0] f32[2]")).status, INNER_STEP);
    assert_eq!(plan("aclnnRoll", &args("i16[2] [1] [0] i16[2]")).status, INVALID);
}
