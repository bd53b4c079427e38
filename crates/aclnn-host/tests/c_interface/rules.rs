//! What each operator accepts and refuses, as CANN's host code does.

use aclnn_host::Schedule::Eager;

use crate::harness::*;

/// The entry point, the arguments and the status of each row of a file in `tests/data`.
fn rows(text: &str) -> Vec<(&str, &str, i32)> {
    let mut rows = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (call, status) = line.split_once(" -> ").expect(line);
        let (api, arguments) = call.split_once(' ').expect(line);
        let status = match status {
            "ok" => 0,
            "null" => NULL,
            "invalid" => INVALID,
            "tiling" => TILING,
            "inner" => INNER,
            "fault" => FAULT,
            _ => panic!("no such status: {line}"),
        };
        rows.push((api, arguments, status));
    }
    assert!(!rows.is_empty());
    rows
}

#[test]
fn phase_1_gives_each_call_its_status() {
    let _rig = Rig::new(Eager);
    for (api, call, status) in rows(include_str!("../data/phase-1-statuses.txt")) {
        assert_eq!(plan(api, &args(call)).status, status, "{api}({call})");
    }
}

#[test]
fn each_call_ends_with_its_status() {
    for (api, call, status) in rows(include_str!("../data/final-statuses.txt")) {
        assert_statuses(api, &[(call, status)]);
    }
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
