//! The backward operators of the activations, the norms and embedding.

use std::ptr::null_mut;

use aclnn_host::{FindingKind, Schedule};

use crate::harness::*;

#[test]
fn operands_that_do_not_fit_are_refused() {
    for api in ["aclnnSoftmaxBackward", "aclnnLogSoftmaxBackward"] {
        assert_statuses(
            api,
            &[
                ("f16[2] f16[2] -1 f32[2]", 0),
                ("f16[2] f32[2] 0 f32[2]", INVALID),
                ("f32[0] f32[0] 0 f32[2]", INVALID),
                ("f32[2] f32[2] 1 f32[2]", INVALID),
            ],
        );
    }
    assert_statuses(
        "aclnnGeluBackwardV2",
        &[
            ("f16[2] f32[1] 'tanh' f32[2]", 0),
            ("f16[2] f16[2] 'none' f32[2]", INVALID),
            ("f32[2] f32[2] 'erf' f32[2]", INVALID),
            ("f32[2] f32[2] null f32[2]", NULL),
        ],
    );
    assert_statuses("aclnnLeakyReluBackward", &[("f32[2] f32[2] f32=-1 1 f32[2]", INVALID)]);
    assert_statuses(
        "aclnnRmsNormGrad",
        &[
            ("f16[2,3] f16[2,3] f32[2] f16[3] f16[2,3] f32[3]", 0),
            ("f16[2,3] f16[2,3] f32[2] f16[3] f16[2,3] f16[3]", INVALID),
            ("f32[2,3] f32[2,3] f32[1] f32[3] f32[2,3] f32[3]", TILING),
            ("f32[2,3] f32[2,3] f32[2,1] f32[3] f32[2,3] f32[2]", TILING),
        ],
    );
    assert_statuses("aclnnSwiGluGrad", &[("f32[2,4] f32[2,4] 1 f32[2,4]", TILING)]);
    assert_statuses("aclnnEmbeddingDenseBackward", &[("f32[3,2] i64[2] 4 -1 0 f32[4,2]", INVALID)]);
}

#[test]
fn the_gradient_of_swiglu_overruns_a_short_output() {
    let rig = Rig::new(Schedule::Checked);
    rig.launch("aclnnSwiGluGrad", &args("f32[2] f32[4] 0 f32[2]"));
    rig.assert_found(FindingKind::OutOfBounds, "aclnnSwiGluGrad", "");
}

#[test]
fn layer_norm_leaves_a_gradient_of_another_shape_unwritten_and_zeroes_that_of_no_rows() {
    let bias_gradient = |rows: usize, shape: &str| {
        let rig = Rig::new(Schedule::Eager);
        let (lines, statistic) = (format!("f32[{rows},2]"), format!("f32[{rows}]"));
        let mut call = args(&format!(
            "{lines} {lines} [2] {statistic} {statistic} null null null null null f32{shape}"
        ));
        let mask = call!(aclCreateBoolArray([false, false, true].as_ptr(), 3));
        call[7] = Arg::Pointer(mask.cast(), null_mut());
        rig.write(call[0].data(), &[1f32, 2.0, 3.0, 4.0][..(2 * rows).max(1)]);
        rig.write(call[10].data(), &[9f32; 2]);
        rig.complete("aclnnLayerNormBackward", &call);
        rig.read::<f32, 2>(call[10].data())
    };
    assert_eq!(bias_gradient(2, "[2]"), [4.0, 6.0]);
    assert_eq!(bias_gradient(2, "[1,2]"), [9.0, 9.0]);
    assert_eq!(bias_gradient(0, "[2]"), [0.0, 0.0]);
}

#[test]
fn embedding_skips_the_padding_and_stray_indices_and_can_average() {
    let inputs: [&[f32]; 2] = [&[1.0, 2.0, 4.0, 8.0, 16.0], &[0.0, 1.0, 0.0, 3.0, -1.0]];
    let api = "aclnnEmbeddingDenseBackward";
    assert_gives(api, "f32[5,1] f32[5] 3 -1 0 f32[3,1]", &inputs, [5f32, 2.0, 0.0]);
    assert_gives(api, "f32[5,1] f32[5] 3 1 1 f32[3,1]", &inputs, [2.5f32, 0.0, 0.0]);
}
