use aclnn_testkit::{Toolkit, output};

#[test]
fn a_c_program_links_and_runs_and_the_checked_switch_catches_its_early_free() {
    let toolkit = Toolkit::with(&[]);
    let program = toolkit.compile("caller", include_str!("caller.c"));
    let command = |schedule| {
        let mut command = toolkit.command(&program);
        command.env("ACLNN_HOST_SCHEDULE", schedule);
        command
    };
    assert_eq!(
        ["eager", "checked"].map(|schedule| output(&mut command(schedule))),
        ["-0.5 1 3.5\n"; 2]
    );
    let hasty = command("checked").arg("hasty").output().unwrap();
    assert!(
        !hasty.status.success()
            && String::from_utf8_lossy(&hasty.stdout)
                .contains("a queued aclnnAdds may still use it")
    );
}

#[test]
fn a_c_program_sums_over_four_devices_with_hccl() {
    let toolkit = Toolkit::with(&[]);
    let program = toolkit.compile("ranks", include_str!("ranks.c"));
    for schedule in ["eager", "checked"] {
        let mut command = toolkit.command(&program);
        command.env("ACLNN_HOST_SCHEDULE", schedule).env("ACLNN_HOST_DEVICES", "4");
        assert_eq!(output(&mut command), "10\n".repeat(4));
    }
}

/// The names that a binary defines, as `nm` lists them with `flag`.
fn symbols(flag: &str, binary: &std::path::Path) -> Vec<String> {
    let listing =
        output(std::process::Command::new("nm").args([flag, "--defined-only"]).arg(binary));
    listing.lines().filter_map(|line| line.split(' ').next_back()).map(str::to_owned).collect()
}

#[test]
fn the_headers_declare_exactly_what_the_library_exports() {
    let exported = symbols("--dynamic", aclnn_testkit::host_library());
    let uses: String = exported.iter().map(|name| format!("(void *){name},")).collect();
    Toolkit::with(&[])
        .compile("uses.so", &format!("#include <aclnn_host.h>\nvoid *all[] = {{{uses}}};"));
    let headers = concat!(
        include_str!("../../include/aclnn_subset.h"),
        include_str!("../../include/aclnn_host.h")
    );
    let words = headers.split(|c: char| !c.is_alphanumeric() && c != '(');
    let declared = words
        .filter_map(|word| word.split_once('('))
        .map(|(before, after)| if before == "OPERATOR" { after } else { before });
    for name in declared.filter(|name| name.starts_with("acl") || name.starts_with("Hccl")) {
        assert!(exported.iter().any(|symbol| symbol == name), "{name}");
    }
}

/// The list holds the exports of version 0.1.0. A release may add to it, and nothing may leave it.
#[test]
fn no_released_export_is_lost() {
    let exported = symbols("--dynamic", aclnn_testkit::host_library());
    let lost: Vec<&str> = include_str!("released_exports.txt")
        .lines()
        .filter(|&name| !exported.iter().any(|symbol| symbol == name))
        .collect();
    assert!(lost.is_empty(), "libaclnn_host.so no longer exports {lost:?}");
}

#[cfg(feature = "host")]
#[test]
fn the_linked_host_runtime_exports_no_c_symbol() {
    aclnn::Device::host().unwrap();
    let names = symbols("--no-demangle", &std::env::current_exe().unwrap());
    assert!(names.iter().any(|name| name.contains("aclrtMalloc")));
    assert!(!names.iter().any(|name| name.starts_with("acl") || name.starts_with("Hccl")));
}
