//! What `selftest` and `bench` make of the cases.

use aclnn_testkit::Toolkit;

use crate::common::aclnn;

#[test]
fn selftest_names_what_a_release_lacks_and_finds_its_variants() {
    let toolkit = Toolkit::complete();
    for (release, lacking) in [
        ("9.0.0", &["softshrink", "cdist backward"][..]),
        ("9.1.0", &["softshrink backward"]),
        ("9.2.0-beta.2", &[]),
    ] {
        let report = aclnn(&toolkit, "selftest", &[("ACLNN_HOST_RELEASE", release)]);
        for check in report["checks"].as_array().unwrap() {
            let name = check["name"].as_str().unwrap();
            let is_lacking = lacking.iter().any(|operator| name.starts_with(operator));
            assert_eq!(check["passed"], !is_lacking, "{release}: {check}");
            assert_eq!(check["error"].to_string().contains("needs CANN"), is_lacking, "{check}");
        }
        assert_eq!(report["adamax"], "composed");
        let of_nan = report["softshrink_nan"].as_str().map(|text| text.starts_with("0,"));
        assert_eq!(of_nan, (release != "9.0.0").then_some(true));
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
