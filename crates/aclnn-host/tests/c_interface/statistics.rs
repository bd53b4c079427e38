//! The rules and traps of the variances, norms, products and `logsumexp`.

use aclnn_host::FindingKind;
use aclnn_host::Schedule::Checked;

use crate::harness::*;

#[test]
fn a_variance_of_too_few_elements_is_infinite_even_if_they_are_equal() {
    for api in ["aclnnVarCorrection", "aclnnStd"] {
        assert_gives(api, "f32[2] [0] 2 0 f32[]", &[&[5f32, 5.0]], [f32::INFINITY]);
        let [of_one]: [f32; 1] = result_of(api, "f32[1] [0] 1 0 f32[]", &[&[5f32]]);
        assert!(of_one.is_nan());
    }
}

#[test]
fn a_norms_powers_overflow_and_vanish_and_an_empty_one_is_always_zero() {
    let x = [1e3f32, 1e3, 1e-3, 1e-3];
    assert_gives("aclnnNorm", "f32[2,2] f32=50 [1] 0 f32[2]", &[&x], [f32::INFINITY, 0.0]);
    assert_gives::<f32, _, 1>("aclnnNorm", "f32[0] f32=-1 [0] 0 f32[]", &[], [0f32]);
}

#[test]
fn logsumexp_of_an_empty_input_asks_for_no_workspace_and_faults() {
    let rig = Rig::new(Checked);
    let planned = plan("aclnnLogSumExp", &args("f32[2,0] [1] 0 f32[2]"));
    assert_eq!((planned.size, planned.run(rig.stream)), (0, 0));
    rig.assert_found(FindingKind::OutOfBounds, "aclnnLogSumExp", "workspace");
}

#[test]
fn the_dtypes_that_the_binding_does_not_pass_are_computed_too() {
    assert_gives("aclnnProdDim", "f64[2] 0 0 f64 f64[]", &[&[1e100, -0.5]], [-0.5e100]);
    assert_gives("aclnnProdDim", "i8[2] 0 0 i8 i8[]", &[&[16i8, 17]], [16i8]);
    assert_gives("aclnnAll", "f32[2,2] [] 0 u8[]", &[&[0.5f32, 1.0, 2.0, -1.0]], [1u8]);
    assert_gives("aclnnAny", "i32[2,2] [1] 0 bool[2]", &[&[0, 0, 256, 0]], [0u8, 1]);
}

#[test]
fn wrong_dtypes_and_shapes_are_refused() {
    assert_statuses(
        "aclnnVarCorrection",
        &[("i32[2] [0] 1 0 f32[]", INVALID), ("f32[2] [0] 1 0 f32[1]", INVALID)],
    );
    assert_statuses(
        "aclnnNorm",
        &[("f32[2] f32=2 [0,0] 0 f32[]", INVALID), ("f16[2] f32=2 [0] 0 f32[]", 0)],
    );
    assert_statuses(
        "aclnnProdDim",
        &[("f32[2] 0 0 f16 f32[]", INVALID), ("f32[2] 1 0 f32 f32[]", INVALID)],
    );
    assert_statuses(
        "aclnnAll",
        &[("bool[2] [0] 0 bool[1]", INVALID), ("bool[2] [0] 0 i32[]", INVALID)],
    );
}
