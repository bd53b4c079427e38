//! Pooling, upsampling, batch norm and group norm.

use aclnn_host::Schedule::{Checked, Eager};
use aclnn_host::{FindingKind, Release};

use crate::harness::*;

const NCHW: i32 = 0;
const NHWC: i32 = 1;
const NOT_REPEATABLE: i32 = 561_000;

/// [`args`], in which each dense tensor of rank 4 has this format.
fn labelled(format: i32, text: &str) -> Vec<Arg> {
    let label = |word: &str| {
        let plain = Arg::parse(word);
        let (name, extents) = word.trim_end_matches(']').split_once('[').unwrap_or_default();
        let shape: Vec<i64> = extents.split(',').flat_map(str::parse).collect();
        if name.is_empty() || shape.len() != 4 {
            return plain;
        }
        let dtype = Arg::parse(name).to_c();
        let (extents, strides, data) = (shape.as_ptr(), std::ptr::null(), plain.data());
        let made = call!(aclCreateTensor(extents, 4, dtype, strides, 0, format, extents, 4, data));
        Arg::Pointer(made.cast(), data)
    };
    text.split_whitespace().map(label).collect()
}

#[test]
fn most_refuse_the_format_nd() {
    let batch_norm = "f32[1,1,2,2] null null null null 0 0.1 0.1 f32[1,1,2,2] null null";
    let calls = [
        ("aclnnAvgPool2d", "f32[1,1,2,2] [2] [] [0] 0 1 0 0 f32[1,1,1,1]", INVALID),
        ("aclnnAdaptiveAvgPool2d", "f32[1,1,2,2] [1,2] f32[1,1,1,2]", INVALID),
        ("aclnnUpsampleNearest2d", "f32[1,1,2,2] [1,2] f32[1,1,1,2]", INVALID),
        ("aclnnUpsampleBilinear2d", "f32[1,1,2,2] [1,2] 0 0.0 0.0 f32[1,1,1,2]", INVALID),
        ("aclnnMaxPool", "f32[1,1,2,2] [2] [] 0 [] [] 0 f32[1,1,1,1]", 0),
        ("aclnnBatchNorm", batch_norm, 0),
    ];
    let _rig = Rig::new(Eager);
    for (api, call, in_nd) in calls {
        let statuses = [args(call), labelled(NCHW, call)].map(|call| plan(api, &call).status);
        assert_eq!(statuses, [in_nd, 0], "{api}");
    }
    let volume = batch_norm.replace("[1,1,2,2]", "[1,1,2,2,2]");
    assert_eq!(plan("aclnnBatchNorm", &args(&volume)).status, INVALID);

    let _rig = Rig::presenting(Release::V9_0_0);
    assert_eq!(plan("aclnnBatchNorm", &args(batch_norm)).status, TILING);
    for (api, call, _) in &calls[..2] {
        assert_eq!(plan(api, &labelled(NCHW, call)).status, INNER, "{api} has no kernel");
    }
}

#[test]
fn max_pool_takes_its_arguments_as_onnx_does() {
    let x: &[&[f32]] = &[&[1.0, 5.0, 2.0]];
    assert_gives("aclnnMaxPool", "f32[1,1,3] [1,2] [] 0 [] [] 0 f32[1,1,2]", x, [5f32, 5.0]);
    let padded_on_the_left = "f32[1,1,3] [1,2] [] 0 [0,1,0,0] [] 0 f32[1,1,3]";
    assert_gives("aclnnMaxPool", padded_on_the_left, x, [1f32, 5.0, 5.0]);
    assert_statuses(
        "aclnnMaxPool",
        &[
            ("f32[1,3,3] [2] [] 0 [] [2] 0 f32[1,1,1]", INVALID),
            ("f32[1,3,3] [2] [] 0 [2] [] 0 f32[1,6,6]", INVALID),
            ("f32[1,3,3] [2] [] 0 [] [] 0 f32[1,1,1]", INVALID),
            ("f32[0,3,3] [2] [] 0 [] [] 0 f32[0,2,2]", INVALID),
        ],
    );
}

#[test]
fn indices_count_through_a_plane_and_name_the_first_of_equal_elements() {
    let x: &[&[f32]] = &[&[0.0, 7.0, 1.0, f32::NAN, 7.0, 0.0, 2.0, 9.0]];
    let call = "f32[1,2,4] [2] [] [0] [1] 0 f32[1,1,2] i32[1,1,2]";
    assert_gives("aclnnMaxPool2dWithIndices", call, x, [1i32, 3]);
    assert_gives("aclnnAdaptiveMaxPool2d", "f32[1,2,4] [2,1] f32[1,2,1] i64[1,2,1]", x, [3i64, 7]);
}

#[test]
fn channels_last_is_told_by_the_format() {
    let (rig, call) = (Rig::new(Eager), labelled(NHWC, "f32[1,1,1,2] [1,2] f32[1,1,2,2]"));
    rig.write(call[0].data(), &[1f32, 2.0]);
    rig.complete("aclnnUpsampleNearest2d", &call);
    assert_eq!(rig.read::<f32, 4>(call[2].data()), [1.0, 2.0, 1.0, 2.0]);
}

#[test]
fn a_kernel_that_writes_its_output_itself_cannot_be_repeated() {
    let _rig = Rig::new(Eager);
    let norm = |running: &str, is_training: u8| {
        format!("f32[2,3] null null {running} {is_training} 0.1 0.1 f32[2,3] f32[3] f32[3]")
    };
    for (api, call, want) in [
        ("aclnnUpsampleNearest2d", "f32[1,1,1,1] [2,2] f32[1,1,2,2]", NOT_REPEATABLE),
        ("aclnnUpsampleBilinear2d", "f32[1,1,1,1] [2,2] 0 0.0 0.0 f32[1,1,2,2]", NOT_REPEATABLE),
        ("aclnnBatchNorm", &norm("f32[3] f32[3]", 1), NOT_REPEATABLE),
        ("aclnnBatchNorm", &norm("f16[3] f16[3]", 1), 0),
        ("aclnnBatchNorm", &norm("null null", 1), 0),
        ("aclnnBatchNorm", &norm("f32[3] f32[3]", 0), 0),
    ] {
        assert_eq!(plan(api, &labelled(NCHW, call)).make_repeatable(), want, "{api}({call})");
    }
}

#[test]
fn an_empty_input_leaves_an_output_with_elements_unwritten() {
    let rig = Rig::new(Eager);
    for (api, call, out) in [
        ("aclnnUpsampleBilinear2d", "f32[1,1,0,2] [1,1] 0 0.0 0.0 f32[1,1,1,1]", 5),
        ("aclnnAdaptiveMaxPool2d", "f32[0,1,2,2] [1,1] f32[1,1,1,1] i64[1,1,1,1]", 2),
        ("aclnnBatchNorm", "f32[0,1] null null null null 0 0.1 0.1 f32[1,1] null null", 8),
    ] {
        let call = labelled(NCHW, call);
        rig.write(call[out].data(), &[7f32]);
        rig.complete(api, &call);
        assert_eq!(rig.read::<f32, 1>(call[out].data()), [7.0], "{api}");
    }
}

#[test]
fn one_element_in_a_channel_makes_the_running_variance_nan() {
    let rig = Rig::new(Eager);
    let call = args("f32[1,1] null null f32[1] f32[1] 1 0.5 0.25 f32[1,1] f32[1] f32[1]");
    rig.write(call[0].data(), &[6f32]);
    rig.complete("aclnnBatchNorm", &call);
    let [mean, variance, saved_mean, saved_rstd] =
        [3, 4, 9, 10].map(|place| rig.read::<f32, 1>(call[place].data())[0]);
    assert_eq!([mean, saved_mean, saved_rstd], [3.0, 6.0, 2.0]);
    assert!(variance.is_nan());
}

#[test]
fn null_statistics_count_as_0_and_1_outside_training() {
    let rig = Rig::new(Eager);
    let call = args("f32[2,1] null null null null 0 0.1 3.0 f32[2,1] null null");
    rig.write(call[0].data(), &[6f32, 8.0]);
    rig.complete("aclnnBatchNorm", &call);
    assert_eq!(rig.read::<f32, 2>(call[8].data()), [3.0, 4.0]);
}

#[test]
fn group_norm_wants_one_dtype_and_its_own_extents() {
    assert_statuses(
        "aclnnGroupNorm",
        &[
            ("f16[1,2] null null 1 2 1 1 0.1 f16[1,2] f16[1,1] f16[1,1]", 0),
            ("f16[1,2] null null 1 2 1 1 0.1 f16[1,2] f32[1,1] f32[1,1]", INVALID),
            ("f16[1,2] f32[2] null 1 2 1 1 0.1 f16[1,2] f16[1,1] f16[1,1]", INVALID),
            ("f16[1,2] null null 1 2 2 1 0.1 f16[1,2] f16[1,1] f16[1,1]", INVALID),
            ("f16[1,2] null null 1 2 1 1 0.0 f16[1,2] f16[1,1] f16[1,1]", INVALID),
        ],
    );
}

#[test]
fn an_empty_group_norm_queues_kernels_without_their_workspace() {
    let rig = Rig::new(Checked);
    let call = args("f32[1,2,0] null null 1 2 0 1 0.1 f32[1,2,0] f32[1,1] f32[1,1]");
    let planned = plan("aclnnGroupNorm", &call);
    assert_eq!((planned.size, planned.run(rig.stream)), (0, 0));
    rig.assert_found(FindingKind::OutOfBounds, "aclnnGroupNorm", "no workspace");
}

#[test]
fn the_backward_of_max_pooling_faults_on_an_index_outside_the_part_that_it_trusts() {
    for (windows, indices, is_harmless) in [
        ("[1,2] [1,2] [0]", [1, 2], true),
        ("[1,2] [1,2] [0]", [1, 0], false),
        ("[3,2] [1,2] [1,0]", [1, 0], true),
        ("[3,2] [1,2] [1,0]", [1, 4], false),
        ("[3,2] [1,2] [1,0]", [-1, 2], false),
    ] {
        let rig = Rig::new(Eager);
        let call = args(&format!("f32[1,1,2] f32[1,1,4] i32[1,1,2] {windows} [1] 0 f32[1,1,4]"));
        rig.write::<i32>(call[2].data(), &indices);
        let launched = plan("aclnnMaxPool2dWithIndicesBackward", &call).run(rig.stream);
        let statuses = [launched, call!(aclrtSynchronizeStream(rig.stream))];
        assert_eq!(statuses == [0, 0], is_harmless, "{windows} with {indices:?}");
    }
}

/// The forward call takes element 41 of 82 from element 0, since `41 * (2 / 82)` is below 1 in `f32`.
#[test]
fn the_backward_of_nearest_upsampling_rounds_otherwise_than_the_forward_call() {
    let rig = Rig::new(Eager);
    let forward = labelled(NCHW, "f32[1,1,1,2] [1,82] f32[1,1,1,82]");
    rig.write(forward[0].data(), &[1f32, 0.0]);
    rig.complete("aclnnUpsampleNearest2d", &forward);
    assert_eq!(rig.read::<f32, 82>(forward[2].data()).iter().sum::<f32>(), 42.0);
    let backward = labelled(NCHW, "f32[1,1,1,82] [1,82] [1,1,1,2] 0.0 0.0 f32[1,1,1,2]");
    rig.write(backward[0].data(), &[1f32; 82]);
    rig.complete("aclnnUpsampleNearest2dBackward", &backward);
    assert_eq!(rig.read::<f32, 2>(backward[5].data()), [41.0, 41.0]);
}

#[test]
fn the_backward_of_a_global_average_cannot_be_repeated_without_a_divisor() {
    let _rig = Rig::new(Eager);
    for (divisor, want) in [(0, NOT_REPEATABLE), (100, 0)] {
        let call = labelled(
            NCHW,
            &format!("f32[1,1,1,1] f32[1,1,10,10] [10] [] [0] 0 1 {divisor} 0 f32[1,1,10,10]"),
        );
        assert_eq!(plan("aclnnAvgPool2dBackward", &call).make_repeatable(), want);
    }
}
