//! `aclnn report`.

use std::fs;

use aclnn_testkit::Toolkit;

use crate::common::*;

const QUICK: &str = "report --operator adds,softshrink --dtype f32 --side 32 --runs 2 --output";

#[test]
fn the_report_has_all_three_commands_and_no_name_of_the_user_or_the_machine() {
    let toolkit = Toolkit::complete();
    let machine = fs::read_to_string("/proc/sys/kernel/hostname").unwrap();
    let machine = machine.trim();
    let package = toolkit.package(&format!("{machine}/testuser/package"), &softshrink("x"));
    let file = toolkit.path("report.md");
    let variables = [
        ("HOME", text(toolkit.root())),
        ("USER", "testuser"),
        ("ASCEND_CUSTOM_OPP_PATH", text(&package)),
    ];
    let summary = aclnn(&toolkit, &format!("{QUICK} {}", text(&file)), &variables);
    // The package's Softshrink is wrong, and the report is written all the same.
    assert_eq!(
        column(&summary, "parts", "verdict"),
        ["passed", "FAILED (exit status: 1)", "passed"]
    );

    let report = fs::read_to_string(file).unwrap();
    for wanted in [
        "| `aclnn doctor` | passed |",
        "~/lib64/libacl_rt.so",
        "~/<machine>/<user>/package/op_api",
        "## aclnn selftest",
        "checks passed.",
        "## aclnn bench",
        "says nothing about an NPU",
    ] {
        assert!(report.contains(wanted), "{wanted} is not in {report}");
    }
    for name in ["testuser", &format!("/{machine}/"), text(toolkit.root())] {
        assert!(!report.contains(name), "{name} is in {report}");
    }
}

#[test]
fn a_broken_installation_gets_a_report_and_a_file_that_cannot_be_written_an_error() {
    let toolkit = Toolkit::with(&[]);
    let file = toolkit.path("report.md");
    let summary = aclnn(&toolkit, &format!("{QUICK} {}", text(&file)), &[]);
    assert_eq!(column(&summary, "parts", "verdict"), ["FAILED (exit status: 1)"; 3]);
    assert!(fs::read_to_string(&file).unwrap().contains("libacl_rt.so"));

    let summary = aclnn(&toolkit, &format!("{QUICK} {}/inside.md", text(&file)), &[]);
    assert_problem(&summary, &["cannot write", "inside.md"]);
}
