//! Custom packages and operator libraries that are listed or installed, and not searched.

use std::fs;

use aclnn_testkit::{Toolkit, host_library};
use serde_json::Value;

use crate::common::*;

#[track_caller]
fn assert_note(report: &Value, words: &[&str]) {
    let notes = report["notes"].to_string();
    assert!(report["ok"] == true && words.iter().all(|word| notes.contains(word)), "{report:#}");
}

#[test]
fn each_listed_package_that_is_passed_over_is_named_with_the_reason() {
    let toolkit = Toolkit::complete();
    let package = toolkit.package("mine/vendors/good", "int nothing;");
    let doctor = |listed: &str| {
        let listed = format!("{}/{listed}", text(toolkit.root()));
        aclnn(&toolkit, "doctor", &[("ASCEND_CUSTOM_OPP_PATH", &listed)])
    };
    assert_eq!(doctor("mine/vendors/good/:")["ok"], true);
    assert_problem(&doctor("typo:~/other"), &["/typo: ", "~/other: ", "no such folder"]);
    assert_problem(&doctor("mine/vendors/good,other"), &["Separate folders with `:`"]);
    assert_problem(&doctor("lib64"), &["it has no op_api/lib/libcust_opapi.so"]);
    for near in
        ["", "/vendors", "/vendors/good/op_api/lib", "/vendors/good/op_api/lib/libcust_opapi.so"]
    {
        let hint = format!("Did you mean {}?", text(&package));
        assert_problem(&doctor(&format!("mine{near}")), &[&hint]);
    }
    fs::create_dir(toolkit.path("kernels/op_impl")).unwrap();
    assert_note(&doctor("kernels"), &["/kernels: ", "adds no entry point"]);
}

#[test]
fn config_ini_is_read_as_cann_reads_it_and_what_cann_would_miss_is_a_problem() {
    let toolkit = Toolkit::complete();
    for name in ["a", "b"] {
        toolkit.package(&format!("opp/vendors/{name}"), "int nothing;");
    }
    let doctor = |config: &[u8]| {
        fs::write(toolkit.path("opp/vendors/config.ini"), config).unwrap();
        aclnn(&toolkit, "doctor", &[])
    };
    let vendors = |report: &Value| -> String {
        let paths = column(report, "libraries", "path");
        paths.iter().filter_map(|path| path.split_once("vendors/")?.1.get(..1)).collect()
    };
    for config in [
        "load_priority=b,a",
        "\u{feff}load_priority=b,a\r\n",
        "#load_priority=a\n\n[vendors]\nload_priority=b,,a,\n",
    ] {
        let report = doctor(config.as_bytes());
        assert_eq!(vendors(&report), "ba", "{config:?}");
        assert_eq!(report["ok"], true, "{report:#}");
    }
    assert_note(&doctor(b"load_priority=b"), &["vendors/a: it is installed, but neither"]);
    assert_problem(&doctor(b"load_priority=b,gone"), &["vendors/gone: ", "no such folder"]);
    assert_problem(&doctor(b"load_priority=b, a"), &["config.ini", "Remove the spaces"]);
    assert_problem(&doctor(b"load_priority=b\nload_priority=a"), &["only its first list"]);
    let utf_16: Vec<u8> = "load_priority=b".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_problem(&doctor(&utf_16), &["config.ini: it has no line"]);
}

#[test]
fn a_missing_operator_names_the_combined_library_and_the_packages_that_were_passed_over() {
    let toolkit = Toolkit::with(&["libacl_rt.so", "libnnopbase.so"]);
    toolkit.compile("lib64/libopapi_cv.so", "int nothing;");
    toolkit.link("lib64/libopapi.so", host_library());
    let report = aclnn(&toolkit, "doctor", &[("ASCEND_CUSTOM_OPP_PATH", "/no/such/package")]);
    let problems = report["problems"].as_array().unwrap().iter().filter_map(Value::as_str);
    let missing: String = problems.filter(|problem| problem.contains(" is missing")).collect();
    assert!(missing.contains("libopapi.so: CANN does not support mixing"), "{report:#}");
    assert!(missing.contains("/no/such/package"), "{report:#}");
}
