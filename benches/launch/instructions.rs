//! Counting the binding's own instructions with callgrind.

use std::path::Path;
use std::process::Command;

/// The instructions that the program ran itself or through the C library, but not in the host
/// library. `arguments` are the program's.
pub fn outside_the_host_library(scratch: &Path, arguments: &[&str]) -> Option<u64> {
    let (program, profile) = (std::env::current_exe().ok()?, scratch.join("callgrind.out"));
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", "--compress-strings=no", "--compress-pos=no"]);
    valgrind
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(&program)
        .args(arguments);
    valgrind.output().ok()?.status.success().then_some(())?;

    // A line of costs is the current object's own, unless it follows `calls=`. Then it is the whole
    // cost of a call to `cfn`, which is in `cob` if that was given.
    let (mut total, mut is_ours, mut callee, mut object, mut is_call) = (0, false, "", None, false);
    let profile = std::fs::read_to_string(profile).ok()?;
    for line in profile.lines() {
        match line.split_once('=') {
            Some(("ob", path)) => is_ours = Path::new(path) == program,
            Some(("cob", path)) => object = Some(path),
            Some(("cfn", name)) => callee = name,
            Some(("calls", _)) => is_call = true,
            None if line.starts_with(|c: char| c.is_ascii_digit()) => {
                let is_helper =
                    |path: &str| path.contains("/libc.so") || path.contains("/ld-linux");
                let is_entry = callee.contains("libc_start_main") || callee.contains("below main");
                if is_ours && (!is_call || object.is_some_and(is_helper) && !is_entry) {
                    total += line.split(' ').nth(1)?.parse::<u64>().ok()?;
                }
                (object, is_call) = (None, false);
            }
            _ => {}
        }
    }
    Some(total)
}
