//! Softmax, its logarithm, and the two norms.

use aclnn_host::Release;
use aclnn_host::Schedule::Eager;
use half::f16;

use crate::harness::*;

#[test]
fn softmax_of_nothing_checks_nothing_and_leaves_its_output() {
    let (rig, call) = (Rig::new(Eager), args("i32[0] 5 f32[2]"));
    rig.write(call[2].data(), &[7f32; 2]);
    rig.complete("aclnnSoftmax", &call);
    assert_eq!(rig.read::<f32, 2>(call[2].data()), [7.0; 2]);
    assert_statuses(
        "aclnnLogSoftmax",
        &[("f32[0] 0 f32[2]", INVALID), ("f32[0] 1 f32[0]", INVALID), ("i32[0] 0 f32[0]", INVALID)],
    );
}

#[test]
fn a_wider_output_helps_log_softmax_but_not_softmax() {
    let rig = Rig::new(Eager);
    let of_three_zeros = |api| {
        let call = args("f16[3] 0 f32[3]");
        rig.complete(api, &call);
        rig.read::<f32, 1>(call[2].data())[0]
    };
    assert_eq!(of_three_zeros("aclnnSoftmax"), f16::from_f32(1.0 / 3.0).to_f32());
    assert!((of_three_zeros("aclnnLogSoftmax") + 3f32.ln()).abs() < 1e-6);
}

#[test]
fn f64_keeps_its_precision_on_the_ai_cpu() {
    let (rig, call) = (Rig::new(Eager), args("f64[3,2] 0 f64[3,2]"));
    let hidden = f64::NEG_INFINITY;
    rig.write(call[0].data(), &[0.0, 5.0, 0.0, hidden, 0.0, hidden]);
    rig.complete("aclnnSoftmax", &call);
    let third = 1.0 / 3.0;
    assert_eq!(rig.read::<f64, 6>(call[2].data()), [third, 1.0, third, 0.0, third, 0.0]);
    rig.complete("aclnnLogSoftmax", &call);
    assert_eq!(rig.read::<f64, 4>(call[2].data()), [-3f64.ln(), 0.0, -3f64.ln(), hidden]);
    assert_eq!(rig.host.ai_cpu_launches(), 2);
}

#[test]
fn only_the_final_copy_checks_the_statistics_on_the_first_release() {
    let call = "f32[2,3] [3] null null 0.1 f32[2,3] f32[2] null";
    let statuses = [Release::V9_0_0, Release::V9_1_0].map(|release| {
        let _rig = Rig::presenting(release);
        plan("aclnnLayerNorm", &args(call)).status
    });
    assert_eq!(statuses, [561_103, INVALID]);
}

#[test]
fn rows_without_elements_have_the_mean_zero_and_no_rstd() {
    let rig = Rig::new(Eager);
    for statistics in ["f32[2,1] f32[2,1]", "f32[2,1] null", "null f32[2,1]"] {
        let call = args(&format!("f32[2,0] [0] null null 0.1 f32[2,0] {statistics}"));
        let given = [(call[6].data(), "[0.0, 0.0]"), (call[7].data(), "[NaN, NaN]")];
        let given = given.into_iter().filter(|(data, _)| !data.is_null());
        given.clone().for_each(|(data, _)| rig.write(data, &[7f32; 2]));
        rig.complete("aclnnLayerNorm", &call);
        for (data, want) in given {
            assert_eq!(format!("{:?}", rig.read::<f32, 2>(data)), want);
        }
    }
}

#[test]
fn rms_norm_writes_a_strided_output_as_if_it_were_dense() {
    let (rig, call) = (Rig::new(Eager), args("f32[2,2] f32[2] 0 f32[2,2][3,1] f32[2,1]"));
    rig.write(call[0].data(), &[2f32, -2.0, 8.0, 8.0]);
    rig.write(call[1].data(), &[1f32, 10.0]);
    rig.complete("aclnnRmsNorm", &call);
    assert_eq!(rig.read::<f32, 5>(call[3].data()), [1.0, -10.0, 1.0, 10.0, 0.0]);
    assert_eq!(rig.read::<f32, 2>(call[4].data()), [0.5, 0.125]);
}
