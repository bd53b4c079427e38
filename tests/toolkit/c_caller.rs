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
fn the_header_declares_exactly_what_the_library_exports() {
    let symbols = output(
        std::process::Command::new("nm")
            .args(["-D", "--defined-only", "-j"])
            .arg(aclnn_testkit::host_library()),
    );
    let source = Toolkit::with(&[]);
    let uses: String = symbols.lines().map(|name| format!("(void *){name},")).collect();
    source.compile("uses.so", &format!("#include <aclnn_host.h>\nvoid *all[] = {{{uses}}};"));
    let headers = concat!(
        include_str!("../../include/aclnn_subset.h"),
        include_str!("../../include/aclnn_host.h")
    );
    let declared = headers
        .split(|c: char| !c.is_alphanumeric() && c != '(')
        .filter_map(|word| Some(word.split_once('(')?.0));
    for name in declared.filter(|name| name.starts_with("acl")) {
        assert!(symbols.lines().any(|symbol| symbol == name), "{name}");
    }
}

#[cfg(feature = "host")]
#[test]
fn the_linked_host_runtime_exports_no_c_symbol() {
    aclnn::Device::host().unwrap();
    let symbols =
        output(std::process::Command::new("nm").arg("-j").arg(std::env::current_exe().unwrap()));
    assert!(
        symbols.contains("aclrtMalloc") && !symbols.lines().any(|name| name.starts_with("acl"))
    );
}
