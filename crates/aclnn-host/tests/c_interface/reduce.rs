//! The reductions' rules beyond the recorded verdicts, and their traps.

use aclnn_host::Schedule::{Checked, Eager};
use aclnn_host::{FindingKind, Release};

use crate::harness::*;

/// Runs a call whose first argument holds `input`, and gives its arguments.
fn launched(rig: &Rig, api: &str, call: &str, input: &[f32]) -> Vec<Arg> {
    let arguments = args(call);
    rig.write(arguments[0].data(), input);
    rig.complete(api, &arguments);
    arguments
}

/// Whether a call that succeeds leaves the first four bytes of one argument as they were.
fn leaves_unwritten(api: &str, call: &str, output: usize) -> bool {
    const MARK: u32 = 0xDEAD_BEEF;
    let rig = Rig::new(Eager);
    let arguments = args(call);
    rig.write(arguments[output].data(), &[MARK]);
    rig.complete(api, &arguments);
    rig.read::<u32, 1>(arguments[output].data()) == [MARK]
}

#[test]
fn an_empty_list_of_dims_reduces_every_axis() {
    let rig = Rig::new(Eager);
    let x = [1.0, 2.0, 3.0, 6.0];
    for (api, call, want) in [
        ("aclnnReduceSum", "f32[2,2] [] 0 f32 f32[]", 12f32),
        ("aclnnMean", "f32[2,2] [] 1 f32 f32[1,1]", 3.0),
        ("aclnnAmax", "f32[2,2] [] 0 f32[]", 6.0),
        ("aclnnAmin", "f32[2,2] [] 0 f32[]", 1.0),
    ] {
        let out = *launched(&rig, api, call, &x).last().unwrap();
        assert_eq!(rig.read::<f32, 1>(out.data()), [want], "{api}");
    }
}

#[test]
fn some_empty_operands_leave_an_output_unwritten() {
    assert!(leaves_unwritten("aclnnArgMax", "f32[2,0] 1 0 i64[2]", 3));
    assert!(leaves_unwritten("aclnnAmax", "f32[2,0] [] 0 f32[]", 3));
    assert!(leaves_unwritten("aclnnAmin", "f32[2,0] [] 0 f32[]", 3));
    assert!(leaves_unwritten("aclnnTopk", "f32[5] 2 0 1 1 f32[0] i64[2]", 6));
    assert!(!leaves_unwritten("aclnnReduceSum", "f32[2,0] [] 0 f32 f32[]", 4));
    assert!(!leaves_unwritten("aclnnMean", "f32[2,0] [] 0 f32 f32[]", 4));
}

#[test]
fn argmin_of_rank_0_asks_for_no_workspace_and_faults() {
    let rig = Rig::new(Checked);
    let planned = plan("aclnnArgMin", &args("f32[] 0 0 i64[]"));
    assert_eq!((planned.size, planned.run(rig.stream)), (0, 0));
    rig.assert_found(FindingKind::OutOfBounds, "aclnnArgMin", "workspace");
}

#[test]
fn an_unsorted_topk_of_a_whole_axis_hides_a_wrong_shape() {
    let wrong_values = "f32[2,3] 3 1 1 0 f32[2,2] i64[2,3]";
    let wrong_indices = "f32[2,3] 3 1 1 0 f32[2,3] i64[2,2]";
    assert!(leaves_unwritten("aclnnTopk", wrong_values, 5));
    assert!(leaves_unwritten("aclnnTopk", wrong_values, 6));
    assert!(!leaves_unwritten("aclnnTopk", wrong_indices, 5));
    assert!(leaves_unwritten("aclnnTopk", wrong_indices, 6));
}

#[test]
fn an_unsorted_topk_of_a_whole_axis_has_wrong_indices_on_the_first_release() {
    let x = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0];
    for (release, want) in
        [(Release::V9_0_0, [0i64, 1, 0, 1, 0, 1]), (Release::V9_1_0, [0, 0, 0, 1, 1, 1])]
    {
        let rig = Rig::presenting(release);
        let arguments = launched(&rig, "aclnnTopk", "f32[2,3] 2 0 1 0 f32[2,3] i64[2,3]", &x);
        assert_eq!(rig.read::<f32, 6>(arguments[5].data()), x);
        assert_eq!(rig.read::<i64, 6>(arguments[6].data()), want);
    }
}

#[test]
fn topk_sorts_a_nan_by_its_sign_or_moves_nothing_past_it() {
    let x = [3.0, 2.0, -f32::NAN, 1.0];
    for (release, rows, want) in [
        (Release::V9_1_0, 1, [2i64, 3, 1, 0]),
        (Release::V9_1_0, 2000, [1, 0, 2, 3]),
        (Release::V9_0_0, 2000, [2, 3, 1, 0]),
    ] {
        let rig = Rig::presenting(release);
        let call = format!("f32[{rows},4] 4 1 0 1 f32[{rows},4] i64[{rows},4]");
        let arguments = launched(&rig, "aclnnTopk", &call, &x.repeat(rows));
        assert_eq!(rig.read::<i64, 4>(arguments[6].data()), want);
    }
}

#[test]
fn topk_of_an_axis_of_one_zeroes_indices_of_any_shape() {
    assert!(!leaves_unwritten("aclnnTopk", "f32[2,1] 1 1 1 1 f32[2,1] i64[7]", 6));
}

#[test]
fn only_the_first_releases_cast_the_result_of_argmax() {
    let rig = Rig::presenting(Release::V9_1_0);
    let arguments = launched(&rig, "aclnnArgMax", "f32[3] 0 0 f32[]", &[1.0, 2.0, 9.0]);
    assert_eq!(rig.read::<f32, 1>(arguments[3].data()), [2f32]);
    let _rig = Rig::presenting(Release::V9_2_0Beta2);
    assert_eq!(plan("aclnnArgMax", &args("f32[3] 0 0 f32[]")).status, 561_103);
}

#[test]
fn what_is_only_a_copy_cannot_be_repeated() {
    let _rig = Rig::new(Eager);
    for (api, call, status) in [
        ("aclnnReduceSum", "f32[] [] 0 f32 f32[]", 561_000),
        ("aclnnMean", "f32[] [] 0 f32 f32[]", 561_000),
        ("aclnnAmax", "f32[] [] 0 f32[]", 561_000),
        ("aclnnTopk", "f32[2,1] 1 1 1 1 f32[2,1] i64[2,1]", 561_000),
        ("aclnnAmax", "f32[1] [] 0 f32[]", 0),
    ] {
        let executor = plan(api, &args(call)).executor;
        assert_eq!(call!(aclSetAclOpExecutorRepeatable(executor)), status, "{api} {call}");
    }
}
