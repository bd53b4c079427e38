//! Running the command, and reading its reports.

use std::path::Path;

use aclnn_testkit::Toolkit;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_aclnn");

/// Runs the command with `--json`, whose `ok` must agree with the exit status.
pub fn aclnn(toolkit: &Toolkit, arguments: &str, variables: &[(&str, &str)]) -> Value {
    let mut command = toolkit.command(PROGRAM);
    let output = command
        .args(arguments.split(' '))
        .arg("--json")
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(if report["ok"] == true { 0 } else { 1 }), "{report:#}");
    report
}

#[track_caller]
pub fn assert_problem(report: &Value, words: &[&str]) {
    let text = format!("{} {}", report["problems"], report["error"]);
    assert!(report["ok"] == false && words.iter().all(|word| text.contains(word)), "{report:#}");
}

pub fn column(report: &Value, list: &str, key: &str) -> Vec<String> {
    report[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].as_str().unwrap_or("none").into())
        .collect()
}

pub fn file_names(report: &Value) -> Vec<String> {
    column(report, "libraries", "path")
        .iter()
        .map(|path| path.rsplit('/').next().unwrap().into())
        .collect()
}

pub fn library_of(report: &Value, operator: &str) -> String {
    let index =
        column(report, "operators", "name").iter().position(|name| name == operator).unwrap();
    column(report, "operators", "library").swap_remove(index)
}

pub fn failed_checks(report: &Value) -> Vec<&str> {
    let failed =
        report["checks"].as_array().unwrap().iter().filter(|check| check["passed"] == false);
    failed.map(|check| check["name"].as_str().unwrap()).collect()
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// A package whose Softshrink computes `formula` of `x` and `lambda` for dense f32.
pub fn softshrink(formula: &str) -> String {
    format!("#define FORMULA ({formula})\n{}", include_str!("softshrink.c"))
}

/// Whether this machine has CANN in a system-wide folder. The search for a toolkit then ends there,
/// so a test of any other outcome cannot run. This asserts that outcome in its place, and says so.
pub fn the_search_ends_at_a_real_toolkit() -> bool {
    let roots = ["/usr/local/Ascend/cann", "/usr/local/Ascend/ascend-toolkit/latest"];
    let Some(root) =
        roots.into_iter().find(|root| Path::new(root).is_symlink() || Path::new(root).exists())
    else {
        return false;
    };
    let home = Toolkit::with(&[]);
    let report = aclnn(&home, "doctor", &[("ASCEND_HOME_PATH", ""), ("HOME", text(home.root()))]);
    let toolkit = report["toolkit"].as_str();
    if !toolkit.is_some_and(|toolkit| roots.contains(&toolkit)) {
        assert_problem(&report, &[root]);
    }
    aclnn_testkit::skip("real-toolkit", &format!("checked only that the search ends at {root}"));
    true
}
