//! Tests that this machine cannot run in full.

use std::io::Write;
use std::{env, io, thread};

const EXPECTED_SKIPS: &str = "ACLNN_TEST_EXPECTED_SKIPS";

/// Says that the calling test leaves out some or all of its checks. `name` is short, and the same for
/// all skips with one cause.
///
/// It fails the test if `ACLNN_TEST_EXPECTED_SKIPS` is set, and is no comma-separated list with that
/// name in it.
#[track_caller]
pub fn skip(name: &str, reason: &str) {
    let thread = thread::current();
    let line = format!("{} skips ({name}): {reason}\n", thread.name().unwrap_or("a test"));
    // The test runner would hide the output of `eprintln!`.
    io::stderr().write_all(line.as_bytes()).unwrap();
    if let Some(expected) = env::var_os(EXPECTED_SKIPS) {
        let is_expected = expected.to_string_lossy().split(',').any(|it| it.trim() == name);
        assert!(is_expected, "{EXPECTED_SKIPS} does not list {name}: {reason}");
    }
}
