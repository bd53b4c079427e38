//! `doctor` on the installations that people really make.

use std::fs;
use std::path::Path;

use aclnn_testkit::{LIBRARIES, Toolkit, host_library};
use serde_json::Value;

use crate::common::*;

/// An operator library with an `aclnnAdds` of its own, whose phase 1 has this body.
fn adds_that(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int aclnnAddsGetWorkspaceSize(void) {{ {body} }}\nint aclnnAdds(void) {{ return 0; }}"
    )
}

fn cut_in_half(library: &Path) -> Vec<u8> {
    let mut bytes = fs::read(library).unwrap();
    bytes.truncate(bytes.len() / 2);
    bytes
}

fn runs(report: &Value, operator: &str) -> Value {
    let mut rows = report["operators"].as_array().unwrap().iter();
    rows.find(|row| row["name"] == operator).unwrap()["runs"].clone()
}

#[test]
fn ascend_toolkit_home_names_the_toolkit_unless_ascend_home_path_does() {
    let toolkit = Toolkit::complete();
    let empty = Toolkit::with(&[]);
    let doctor = |home_path: &str, toolkit_home: &Toolkit| {
        let variables =
            [("ASCEND_HOME_PATH", home_path), ("ASCEND_TOOLKIT_HOME", text(toolkit_home.root()))];
        aclnn(&toolkit, "doctor", &variables)
    };
    let report = doctor("", &toolkit);
    assert_eq!(report["toolkit"], text(toolkit.root()));
    assert_eq!(report["selected"], "npu:0 (CPU, eager schedule)");
    assert_eq!(doctor(text(toolkit.root()), &empty)["ok"], true);
    assert_problem(&doctor("", &empty), &["ASCEND_TOOLKIT_HOME must name", text(empty.root())]);
}

#[test]
fn an_npu_without_cann_is_a_problem() {
    if the_search_ends_at_a_real_toolkit() {
        return;
    }
    let home = Toolkit::with(&[]);
    let variables = [
        ("ASCEND_HOME_PATH", ""),
        ("HOME", text(home.root())),
        ("ASCEND_CUSTOM_OPP_PATH", "/opt/mine"),
    ];
    let arguments = format!("doctor --nodes {}", text(home.root()));
    fs::write(home.path("davinci_manager"), "").unwrap();
    let report = aclnn(&home, &arguments, &variables);
    assert_eq!(report["ok"], true);
    assert!(report["notes"].to_string().contains("/opt/mine"), "{report:#}");

    fs::write(home.path("davinci3"), "").unwrap();
    assert_problem(&aclnn(&home, &arguments, &variables), &["davinci3", "no CANN", "set_env.sh"]);
}

#[test]
fn libraries_that_load_but_cannot_launch_are_a_problem() {
    assert_eq!(runs(&aclnn(&Toolkit::complete(), "doctor", &[]), "aclnnAdds"), true);
    // Each copy has a state of its own, and knows nothing of the others' handles.
    let toolkit = Toolkit::with(&[]);
    for name in LIBRARIES {
        fs::copy(host_library(), toolkit.path(&format!("lib64/{name}"))).unwrap();
    }
    let report = aclnn(&toolkit, "doctor", &[]);
    assert_problem(&report, &["aclnnAdds is in", "libopapi_math.so", "does not run", "links"]);
    assert_eq!(runs(&report, "aclnnAdds"), false);
}

#[test]
fn an_old_release_shows_exactly_the_operators_that_it_exports_and_cannot_run() {
    let toolkit = Toolkit::complete();
    let newer = ["aclnnSoftshrink", "aclnnCdistBackward", "aclnnSoftshrinkBackward"];
    for (release, expected) in [
        ("9.0.0", [false, false, false]),
        ("9.1.0", [true, true, false]),
        ("9.2.0-beta.2", [true, true, true]),
    ] {
        let report = aclnn(&toolkit, "doctor", &[("ACLNN_HOST_RELEASE", release)]);
        assert_eq!(report["version"], release);
        assert_eq!(newer.map(|name| runs(&report, name)), expected, "{report:#}");
        let is_noted = report["notes"].to_string().contains("aclnnSoftshrinkBackward does not run");
        assert_eq!(is_noted, !expected[2], "{report:#}");
        // Softshrink is composed, so it is no problem.
        if release == "9.0.0" {
            assert_problem(&report, &["aclnnCdistBackward needs CANN 9.1.0", release]);
        } else {
            assert_eq!(report["ok"], true);
        }
    }
}

#[test]
fn a_version_that_is_missing_or_not_understood_is_a_problem() {
    let toolkit = Toolkit::complete();
    for (text, cause) in [("", "aclsysGetVersionStr"), ("V100R001C25", "V100R001C25")] {
        let report = aclnn(&toolkit, "doctor", &[("ACLNN_HOST_VERSION_TEXT", text)]);
        assert_problem(&report, &["version is unknown", cause, "counts as 9.0.0", "set_env.sh"]);
    }
}

#[test]
fn a_half_copied_library_is_an_error_that_names_it_in_any_program() {
    let small = Toolkit::with(&[]);
    let half = cut_in_half(&small.compile("small.so", "char data[1 << 20] = {1};"));
    for (broken, bytes) in [(0, &half[..]), (1, &half[..100]), (2, &half[..]), (2, &[])] {
        let name = LIBRARIES[broken];
        let toolkit = Toolkit::complete();
        let path = toolkit.path(&format!("lib64/{name}"));
        fs::remove_file(&path).unwrap();
        fs::write(&path, bytes).unwrap();
        assert_problem(&aclnn(&toolkit, "doctor", &[]), &[name, "too short"]);
        // A program goes on to the next operator library.
        let report = aclnn(&toolkit, "bench --side 2 --runs 1", &[]);
        assert_eq!(report["ok"], name.starts_with("libopapi"), "{report:#}");
    }
}

#[test]
fn a_half_copied_dependency_is_named() {
    let toolkit = Toolkit::with(&LIBRARIES[1..]);
    let needed = toolkit.compile("lib64/libneeded.so", "char data[1 << 20] = {1};");
    let mut cc = std::process::Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    cc.current_dir(toolkit.path("lib64"));
    cc.args(["-shared", "-o", "libacl_rt.so", "-Wl,--no-as-needed,-rpath,$ORIGIN", "-L."]);
    aclnn_testkit::output(cc.arg("-lneeded"));
    fs::write(&needed, cut_in_half(&needed)).unwrap();
    assert_problem(&aclnn(&toolkit, "selftest", &[]), &["libneeded.so is too short"]);
}

#[test]
fn doctor_outlives_a_library_that_kills_its_process_and_names_it() {
    let toolkit = Toolkit::complete();
    let on_load =
        "#include <stdlib.h>\n__attribute__((constructor)) static void die(void) { abort(); }";
    for (name, source, step) in [
        ("on_load", on_load.to_owned(), "opening"),
        ("on_launch", adds_that("abort();"), "launching aclnnAdds from"),
        ("quietly", adds_that("printf(\"a log line\"); exit(0);"), "launching aclnnAdds from"),
    ] {
        let package = toolkit.package(name, &source);
        let report = aclnn(&toolkit, "doctor", &[("ASCEND_CUSTOM_OPP_PATH", text(&package))]);
        assert_problem(&report, &[&format!("died while {step} {}", text(&package))]);
        assert_eq!(
            file_names(&report)[..3],
            ["libacl_rt.so", "libnnopbase.so", "libcust_opapi.so"]
        );
    }
}

#[test]
fn each_command_finalises_cann_once() {
    let toolkit = Toolkit::with(&LIBRARIES[1..]);
    // All but this one function come from the host library, on which it depends.
    let source = "#include <stdio.h>\n#include <aclnn_subset.h>\n\
        void *dependency = (void *)aclInit;\n\
        aclError aclFinalizeReference(uint64_t *left) { fputs(\"finalised\\n\", stderr); return 0; }";
    toolkit.compile("lib64/libacl_rt.so", source);
    for (arguments, expected) in [
        ("doctor", "finalised\n"),
        ("bench --side 2 --runs 1", "finalised\n"),
        ("bench --side 2 --runs 1 --device host", ""),
    ] {
        let output = toolkit.command(PROGRAM).args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        assert_eq!(String::from_utf8_lossy(&output.stderr), expected, "{arguments}");
    }
}

#[test]
fn a_device_name_that_makes_no_sense_is_bad_usage_and_an_absent_npu_is_a_failure() {
    let toolkit = Toolkit::complete();
    let run = |command, device| {
        toolkit.command(PROGRAM).args([command, "--device", device]).output().unwrap()
    };
    for command in ["doctor", "selftest", "bench"] {
        for device in ["gpu", "NPU", "npu:", "npu:-1", "npu:x", "0", ""] {
            let output = run(command, device);
            assert_eq!(output.status.code(), Some(2), "{command} --device {device}");
            assert!(String::from_utf8_lossy(&output.stderr).contains("npu:N"));
        }
        assert_eq!(run(command, "npu:7").status.code(), Some(1));
    }
}
