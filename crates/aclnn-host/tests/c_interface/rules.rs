//! What each operator accepts and refuses, as CANN's host code does.

use aclnn_host::Schedule;

use crate::harness::*;

const NULL: i32 = 161_001;
const INVALID: i32 = 161_002;
const INNER: i32 = 561_103;
const FAULT: i32 = 507_035;

/// Each call must end with its status: that of phase 1, else of phase 2, else of the synchronise.
#[track_caller]
pub fn assert_statuses(api: &str, calls: &[(&str, i32)]) {
    for &(call, want) in calls {
        let on_a_thread_with_an_empty_cache = || {
            let (rig, planned) = (Rig::new(Schedule::Eager), plan(api, &args(call)));
            let steps: [&dyn Fn() -> i32; 3] =
                [&|| planned.status, &|| planned.run(rig.stream), &|| rig.synchronize()];
            (steps.iter().map(|step| step()).find(|&status| status != 0).unwrap_or(0), message())
        };
        let (got, message) = std::thread::scope(|scope| {
            scope.spawn(on_a_thread_with_an_empty_cache).join().unwrap()
        });
        assert_eq!((got, message.is_empty()), (want, want == 0), "{api}({call}): {message}");
    }
}

#[test]
fn adds_computes_in_a_type_that_alpha_and_the_output_must_suit() {
    assert_statuses(
        "aclnnAdds",
        &[
            ("i32[2] f32=0.5 i64=1 i32[2]", INVALID),
            ("i32[2] f32=0.5 i64=1 f16[2]", 0),
            ("i32[2] i64=1 f32=1 i32[2]", INVALID),
            ("i8[2] i64=1000 i64=1000 u64[2]", 0),
            ("f64[2] f32=NaN f32=NaN f16[2]", 0),
            ("f32[2] i64=1 i64=1 bool[2]", INVALID),
            ("bool[2] bool=1 i64=2 bool[2]", 0),
            ("bool[2] i64=1 i64=1 bool[2]", INVALID),
            ("bool[2] u16=1 i64=1 f32[2]", INVALID),
            ("u32[2] i64=1 i64=1 u32[2]", INVALID),
        ],
    );
}

#[test]
fn nulls_come_first_and_validation_comes_before_emptiness() {
    assert_statuses(
        "aclnnAdds",
        &[
            ("u32[2] f32=1 null f32[3]", NULL),
            ("i32[0] f32=1 i64=1 i32[0]", INVALID),
            ("f32[2,0] f32=1 i64=1 f32[2,0]", 0),
            ("f32[] f32=1 i64=1 f32[1]", INVALID),
            ("f32[1,1,1,1,1,1,1,1,0] f32=1 i64=1 f32[1,1,1,1,1,1,1,1,0]", INVALID),
        ],
    );
}

#[test]
fn only_a_staged_input_is_compared_with_its_storage_and_other_overruns_fault() {
    assert_statuses(
        "aclnnSoftshrink",
        &[
            ("f32[2,3][1,2][4] f32=1 f32[2,3]", INNER),
            ("f32[2,3][3,1][4] f32=1 f32[2,3]", FAULT),
            ("f32[2,3] f32=1 f32[2,3][1,2][4]", FAULT),
            ("f32[3][-1] f32=1 f32[3]", INNER),
            ("f32[2,3] f32=1 f32[2,3][0,1]", 0),
        ],
    );
    assert_statuses(
        "aclnnAdds",
        &[
            ("f32[2,3][1,2][4] f32=1 i64=1 f32[2,3]", FAULT),
            ("f32[2,3][1,2][4] f32=1 i64=2 f32[2,3]", INNER),
            ("i16[2,3][1,2][4] i64=1 i64=1 i16[2,3]", INNER),
        ],
    );
}

#[test]
fn softshrink_refuses_only_a_negative_lambda_and_non_floats() {
    assert_statuses(
        "aclnnSoftshrink",
        &[
            ("f16[2] f32=NaN bf16[2]", 0),
            ("f32[2] i64=1 f32[2]", 0),
            ("f32[0] f32=-1e-45 f32[0]", INVALID),
            ("f64[2] f32=1 f64[2]", INVALID),
            ("f32[1,2] f32=1 f32[2,2]", INVALID),
        ],
    );
    assert_statuses(
        "aclnnSoftshrinkBackward",
        &[
            ("f16[2,1] bf16[3] f32=1 f32[2,3]", 0),
            ("f16[2] f16[2] f32=1 f32[2]", INNER),
            ("f32[2] f32[3] f32=1 f32[3]", INVALID),
        ],
    );
}

#[test]
fn cdist_checks_its_output_last_and_not_at_all_without_rows() {
    assert_statuses(
        "aclnnCdist",
        &[
            ("f32[3,4] f32[5,4] 2.0000005 0 f32[3,5]", INVALID),
            ("f32[3,4] f32[5,4] 2.000002 0 f32[3,5]", 0),
            ("f32[3,4] f32[5,4] NaN 2 f32[3,5]", INVALID),
            ("f32[3,4] f16[5,4] 1 2 f32[3,5]", INVALID),
            ("f32[2,3,4] f32[3,5,4] 1 2 f32[3,3,5]", INVALID),
            ("f32[3,4] f32[5,4] 1 2 f32[5,3]", INNER),
            ("f32[1,4] f32[1,4] 1 2 f32[1,1,1]", 0),
            ("f32[0,3,4] f32[2,5,4] 1 2 f32[7,7]", 0),
        ],
    );
    assert_statuses(
        "aclnnCdistBackward",
        &[
            ("f32[2,3,5] f32[2,3,4] f32[1,5,1] f32[2,3,5] -1 f32[2,3,4]", 0),
            ("f32[2,3,5] f32[1,3,4] f32[2,5,4] f32[2,3,5] 2 f32[1,3,4]", INNER),
            ("f32[2,3,5] f32[2,3,4] f32[5,4] f32[2,3,5] 2 f32[2,3,4]", INVALID),
            ("f32[3,5] f32[3,4] f32[5,4] f32[3,5] -2 f32[3,4]", INVALID),
        ],
    );
}

#[test]
fn bernoulli_notices_its_offset_late_and_never_the_shape_of_prob() {
    assert_statuses(
        "aclnnBernoulli",
        &[
            ("u64[2] f32=NaN 1 -4 u64[2]", 0),
            ("u8[2] f64=1.000000000001 1 0 u8[2]", INVALID),
            ("u8[2] i64=1 1 0 u8[2]", INVALID),
            ("u8[2] f32=0.5 1 0 i8[2]", INVALID),
            ("u8[2] f32=0.5 1 2 u8[2]", INNER),
            ("u8[0] f32=0.5 1 2 u8[0]", 0),
        ],
    );
    assert_statuses(
        "aclnnInplaceBernoulliTensor",
        &[
            ("u8[2,3] f64[1,1,1] 1 0", 0),
            ("u8[2,3] f32[3] 1 0", FAULT),
            ("u8[2,3] f16[4,2][1,4] 1 0", 0),
            ("u8[2,3] f32[0] 1 0", 0),
            ("u8[2,3] bool[2,3] 1 0", INVALID),
        ],
    );
}

#[test]
fn adamax_checks_its_inputs_and_ranges_but_lets_nan_and_any_lr_pass() {
    let call = |inputs: &str, scalars: &str, outputs: &str| {
        let scalars: Vec<String> = scalars.split(' ').map(|value| format!("f32={value}")).collect();
        format!(
            "{inputs} {inputs} {inputs} {} {inputs} {outputs} {outputs} {outputs}",
            scalars.join(" ")
        )
    };
    assert_statuses(
        "aclnnApplyAdamax",
        &[
            (&call("f16[2]", "NaN -inf NaN NaN NaN", "f16[2]"), 0),
            (&call("f32[0]", "1 0 0 0 0", "f32[0]"), INVALID),
            (&call("f32[2]", "0 0 0 1 0", "f32[3]"), INVALID),
            (&call("f32[2]", "0 0 0 0 0", "f32[3]"), INNER),
            (&call("f32[1]", "0 0 0 0 0", "f32[]"), 0),
            (&call("f32[]", "0 0 0 0 0", "f32[]"), INVALID),
            (&call("bf16[2]", "0 0 0 0 0", "bf16[2]"), INVALID),
        ],
    );
}

#[test]
fn the_helper_operators_check_shapes_and_the_named_dtype() {
    assert_statuses(
        "aclnnCast",
        &[("f32[2] 3 i32[2]", 0), ("f32[2] 3 i64[2]", INNER), ("f32[2] 3 i32[3]", INVALID)],
    );
    assert_statuses("aclnnInplaceCopy", &[("u8[2,3] f64[3]", 0), ("u8[3] u8[2,3]", INVALID)]);
    assert_statuses(
        "aclnnAddcdiv",
        &[
            ("f32[2,1] f32[3] f32[] f32=1 f32[2,3]", 0),
            ("f32[2] f32[2] f32[2] f32=1 f32[1,2]", INVALID),
        ],
    );
}

#[test]
fn one_byte_floats_are_copied_and_cast_only_to_and_from_the_wider_floats() {
    assert_statuses(
        "aclnnCast",
        &[
            ("bf16[2] 36 e4m3[2]", 0),
            ("e5m2[2] 1 f16[2]", 0),
            ("hif8[2] 34 hif8[2]", 0),
            ("e4m3[2] 35 e5m2[2]", INNER),
            ("e4m3[2] 11 f64[2]", INNER),
            ("i32[2] 35 e5m2[2]", INNER),
            ("i32[0] 35 e5m2[0]", 0),
            ("e8m0[2] 37 e8m0[2]", INVALID),
        ],
    );
    assert_statuses(
        "aclnnInplaceCopy",
        &[("e8m0[2] e8m0[2]", 0), ("hif8[2,3][1,2] hif8[3]", 0), ("f32[2] e8m0[2]", INNER)],
    );
    assert_statuses("aclnnAdds", &[("i8[2] i64=1 i64=1 e4m3[2]", INVALID)]);
    assert_statuses("aclnnInplaceBernoulli", &[("e5m2[2] f32=0.5 1 0", INVALID)]);
}

#[test]
fn a_formulas_row_says_which_dtypes_it_takes() {
    assert_statuses(
        "aclnnAddcdiv",
        &[
            ("f32[2,1] bf16[3] f16[] f32=2 f32[2,3]", 0),
            ("f32[2] f32[2] f32[2] f32=2 i32[2]", INVALID),
            ("f32[2] bool[2] f32[2] f32=2 f32[2]", INVALID),
            ("f32[2] f32[3] f32[3] f32=2 f32[3]", INVALID),
        ],
    );
}

#[test]
fn add_promotes_its_inputs_to_a_type_that_holds_both() {
    let rig = Rig::new(Schedule::Eager);
    let call = args("u8[1] i8[1] i64=1 i32[1]");
    rig.write(call[0].data(), &[255u8]);
    rig.write(call[1].data(), &[127i8]);
    assert_eq!(plan("aclnnAdd", &call).run(rig.stream), 0);
    assert_eq!(rig.read::<i32, 1>(call[3].data()), [382]);
    assert_statuses("aclnnAdd", &[("i64[2] f16[2] i64=1 i64[2]", INVALID)]);
}
