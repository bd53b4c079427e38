//! The rules and traps of element-wise arithmetic, comparisons, logic and selection.

use aclnn_host::Schedule::Eager;

use crate::harness::*;

const RANK_9: &str = "[2,1,2,1,2,1,2,1,2]";

#[test]
fn only_mul_and_where_store_a_float_in_an_integer() {
    for api in ["aclnnDiv", "aclnnMaximum", "aclnnMinimum"] {
        assert_statuses(api, &[("f32[2] f32[2] i32[2]", INVALID), ("u8[2] i8[2] f16[2]", 0)]);
    }
    assert_statuses("aclnnMuls", &[("i32[2] f32=2 i32[2]", INVALID), ("i32[2] f32=2 f16[2]", 0)]);
    assert_statuses("aclnnNeg", &[("f32[2] i32[2]", INVALID), ("i8[2] u16[2]", 0)]);
    assert_gives("aclnnMul", "f32[1] f32[1] i32[1]", &[&[2.5f32], &[3.0]], [7]);
    assert_statuses("aclnnMul", &[("f32[2] f32[2] bool[2]", 0), ("f32[2] f32[2] u16[2]", INVALID)]);
    assert_statuses("aclnnSWhere", &[("u8[2] f32[2] i64[] bool[2]", 0)]);
}

#[test]
fn a_difference_of_bools_is_their_exclusive_or_and_a_quotient_of_integers_is_f32() {
    let bools: [&[u8]; 2] = [&[0, 0, 1, 1], &[0, 1, 0, 1]];
    assert_gives("aclnnSub", "bool[4] bool[4] i64=1 i32[4]", &bools, [0, 1, 1, 0]);
    assert_gives("aclnnDiv", "i64[2] i64[2] f32[2]", &[&[7i64, 1], &[2, 0]], [3.5, f32::INFINITY]);
}

#[test]
fn scalars_are_narrowed_to_the_tensors_dtype_without_a_check() {
    let x: [&[u8]; 1] = [&[10, 200]];
    assert_gives("aclnnClamp", "u8[2] i64=0 i64=300 u8[2]", &x, [10u8, 44]);
    assert_gives("aclnnMuls", "u8[2] i64=257 i32[2]", &x, [10, 200]);
    // A tensor of rank 0 counts as a scalar too. Its low byte comes first.
    assert_gives("aclnnLtTensor", "u8[2] i16[] bool[2]", &[x[0], &[0, 1]], [0u8, 0]);
    assert_gives("aclnnLtTensor", "u8[2] i16[1] bool[2]", &[x[0], &[0, 1]], [1u8, 1]);
}

#[test]
fn clamp_takes_one_bound_or_reversed_ones_and_promotes_integers_beside_a_float() {
    let x: [&[i32]; 1] = [&[-5, 5]];
    assert_gives("aclnnClamp", "i32[2] null i64=1 i32[2]", &x, [-5, 1]);
    assert_gives("aclnnClamp", "i32[2] i64=3 i64=1 i32[2]", &x, [1, 1]);
    assert_gives("aclnnClamp", "i32[2] f32=0.5 null f32[2]", &x, [0.5f32, 5.0]);
    assert_statuses(
        "aclnnClamp",
        &[
            ("i32[2] null null i32[2]", NULL),
            ("i32[2] f32=0.5 null i32[2]", INVALID),
            ("i32[0] f32=0.5 null i32[0]", 0),
        ],
    );
}

#[test]
fn ne_and_le_leave_any_output_unwritten_if_an_input_is_empty() {
    for api in ["aclnnNeTensor", "aclnnLeTensor"] {
        let inputs: [&[u8]; 3] = [&[0], &[0], &[7, 7]];
        assert_gives(api, "f32[0] u32[3] bool[2]", &inputs, [7u8, 7]);
    }
    for api in ["aclnnEqTensor", "aclnnLtTensor", "aclnnGtTensor", "aclnnGeTensor"] {
        assert_statuses(api, &[("f32[0] f32[1] bool[2]", INVALID)]);
    }
}

#[test]
fn an_input_that_is_not_staged_is_read_beyond_its_storage() {
    let wild = "f32[2][4096][2]";
    assert_statuses("aclnnAdd", &[(&format!("{wild} f32[2] i64=1 f32[2]"), FAULT)]);
    assert_statuses("aclnnAdd", &[(&format!("{wild} f32[2] i64=2 f32[2]"), INNER)]);
    assert_statuses("aclnnSub", &[(&format!("{wild} f32[2] i64=1 f32[2]"), INNER)]);
    assert_statuses("aclnnMuls", &[(&format!("{wild} f32=2 f32[2]"), FAULT)]);
    assert_statuses("aclnnInplaceMul", &[(&format!("f32[2] {wild}"), INNER)]);
    for (api, status) in [
        ("aclnnMul", FAULT),
        ("aclnnDiv", FAULT),
        ("aclnnGeTensor", FAULT),
        ("aclnnGtTensor", INNER),
        ("aclnnMaximum", INNER),
    ] {
        assert_statuses(api, &[(&format!("f32[2] {wild} f32[2]"), status)]);
    }
}

#[test]
fn a_few_operators_have_no_limit_on_the_rank() {
    let x = format!("f32{RANK_9}");
    assert_gives("aclnnMuls", &format!("{x} f32=2 {x}"), &[&[1.5f32; 32]], [3.0f32; 32]);
    assert_statuses("aclnnInplaceMul", &[(&format!("{x} {x}"), 0)]);
    assert_statuses("aclnnLogicalNot", &[(&format!("{x} bool{RANK_9}"), 0)]);
    assert_statuses("aclnnMul", &[(&format!("{x} {x} {x}"), INVALID)]);
}

#[test]
fn a_broadcast_input_takes_no_workspace() {
    let _rig = Rig::new(Eager);
    let workspace = |call| plan("aclnnSub", &args(call)).size;
    assert_eq!(workspace("f32[512,1] f32[512] i64=1 f32[512,512]"), (16 << 20) + 512);
    assert!(workspace("f32[512,512][1,0] f32[512] i64=1 f32[512,512]") > 17 << 20);
}

#[test]
fn the_rare_dtypes_go_to_the_ai_cpu() {
    assert_on_ai_cpu(&[
        ("aclnnSub", "i16[2] i16[2] i64=1 i16[2]", true),
        ("aclnnMul", "i16[2] i16[2] i16[2]", false),
        ("aclnnMaximum", "u8[2] i8[2] i32[2]", true),
        ("aclnnClamp", "u8[2] i64=0 i64=1 u8[2]", true),
        ("aclnnClamp", "i64[2] i64=0 i64=1 i64[2]", false),
        ("aclnnLtTensor", "f64[2] f64[2] bool[2]", false),
        ("aclnnGtTensor", "f64[2] f64[2] bool[2]", true),
        ("aclnnSWhere", "bool[2] u32[2] u32[2] u32[2]", true),
    ]);
}

#[test]
fn add_promotes_its_inputs_to_a_type_that_holds_both() {
    assert_gives("aclnnAdd", "u8[1] i8[1] i64=1 i32[1]", &[&[255u8], &[127]], [382]);
    assert_statuses("aclnnAdd", &[("i64[2] f16[2] i64=1 i64[2]", INVALID)]);
}
