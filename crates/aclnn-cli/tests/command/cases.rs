//! What `selftest` and `bench` make of the cases.

use aclnn_testkit::Toolkit;

use crate::common::{PROGRAM, aclnn, column};

#[test]
fn selftest_names_what_a_release_lacks_and_finds_its_variants() {
    let toolkit = Toolkit::complete();
    let newer = [
        "cdist backward",
        "dropout",
        "erf",
        "normal",
        "permutation",
        "random",
        "sample",
        "uniform",
    ];
    for (release, lacking) in [("9.0.0", &newer[..]), ("9.1.0", &[]), ("9.2.0-beta.2", &[])] {
        let report = aclnn(&toolkit, "selftest", &[("ACLNN_HOST_RELEASE", release)]);
        for check in report["checks"].as_array().unwrap() {
            let name = check["name"].as_str().unwrap();
            let is_lacking = lacking.iter().any(|operator| name.starts_with(operator));
            assert_eq!(check["passed"], !is_lacking, "{release}: {check}");
            assert_eq!(check["error"].to_string().contains("needs CANN"), is_lacking, "{check}");
        }
        assert_eq!(report["adamax"], if release == "9.0.0" { "composed" } else { "fused" });
        let of_nan = report["softshrink_nan"].as_str().map(|text| text.starts_with("0,"));
        assert_eq!(of_nan, Some(release != "9.0.0"));
        assert!(report["bernoulli_scalar_layout"].as_str().unwrap().starts_with("the tensor"));
    }
}

#[test]
fn bench_counts_each_tensor_that_an_operator_reads_or_writes() {
    let report = aclnn(&Toolkit::complete(), "bench --side 32 --runs 2", &[]);
    let square = 4.0 * 32.0 * 32.0;
    let rows = 4.0 * 32.0 * 64.0;
    for (operator, bytes) in [
        ("adds", 2.0 * square),
        ("softshrink", 2.0 * square),
        ("softshrink_backward", 3.0 * square),
        ("cdist", square + 2.0 * rows),
        ("cdist_backward", 2.0 * square + 3.0 * rows),
        ("bernoulli", square),
        ("bernoulli_tensor", 2.0 * square),
        ("apply_adamax", 7.0 * square),
    ] {
        let all = report["operators"].as_array().unwrap();
        let row = all.iter().find(|row| row["operator"] == operator).unwrap();
        let counted = 1e3 * row["gb_per_s"].as_f64().unwrap() * row["time_us"].as_f64().unwrap();
        assert_eq!(counted.round(), bytes, "{operator}");
    }
}

#[test]
fn a_filter_chooses_operators_and_types() {
    let toolkit = Toolkit::complete();
    let report = aclnn(&toolkit, "selftest --operator sqrt,arange --dtype f16 --dtype i64", &[]);
    assert_eq!(column(&report, "checks", "name"), ["sqrt f16", "arange f16", "arange i64"]);
    for (filter, types) in [("-o cat", &["f32"][..]), ("-o cat --dtype bf16,u8", &["bf16", "u8"])] {
        let report = aclnn(&toolkit, &format!("bench --side 8 --runs 1 {filter}"), &[]);
        assert_eq!(column(&report, "operators", "dtype"), types);
    }
}

#[test]
fn a_filter_that_chooses_nothing_is_bad_usage() {
    for (arguments, words) in [
        ("selftest --operator sqrtt", "a similar value exists: 'sqrt'"),
        ("bench --dtype f33", "'f33'"),
        ("selftest --operator sqrt --dtype i64", "no case of sqrt in i64"),
    ] {
        let mut command = Toolkit::complete().command(PROGRAM);
        let output = command.args(arguments.split(' ')).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(words), "{message}");
    }
}
