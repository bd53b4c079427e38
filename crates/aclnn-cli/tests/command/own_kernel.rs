//! What `doctor` and `selftest` say of the compiler, and of the example's kernel.

use aclnn_testkit::{Toolkit, host_library};

use crate::common::{aclnn, column};

const SELFTEST: &str = "selftest --operator softshrink --dtype f32";

#[test]
fn doctor_names_the_compiler_and_only_notes_its_absence() {
    let toolkit = Toolkit::complete();
    let assert_absent = |variables, cause| {
        let report = aclnn(&toolkit, "doctor", variables);
        let notes = report["notes"].to_string();
        assert!(report["compiler"].is_null(), "{report:#}");
        assert!(notes.contains("compiler is not available") && notes.contains(cause), "{notes}");
        assert!(!report["problems"].to_string().contains("compiler"), "{report:#}");
    };
    assert_absent(&[], "libacl_rtc.so");
    toolkit.link("lib64/libacl_rtc.so", host_library());
    assert_absent(&[("ACLNN_HOST_RELEASE", "9.0.0")], "version is 9.0.0");
    let report = aclnn(&toolkit, "doctor", &[]);
    assert!(report["compiler"].as_str().unwrap().ends_with("lib64/libacl_rtc.so"), "{report:#}");
}

#[test]
fn selftest_says_whether_the_kernel_or_its_twin_ran() {
    let toolkit = Toolkit::complete();
    let assert_says = |variables, words, is_checked| {
        let report = aclnn(&toolkit, SELFTEST, variables);
        assert!(report["own_kernel"].as_str().unwrap().contains(words), "{report:#}");
        let has_check = column(&report, "checks", "name").contains(&"own kernel f32".into());
        assert_eq!((has_check, &report["ok"]), (is_checked, &true.into()), "{report:#}");
    };
    assert_says(&[("ACLNN_DEVICE", "checked")], "twin ran, so the Ascend C source was not", true);
    assert_says(&[], "not run: the Ascend C compiler is not available", false);
    toolkit.link("lib64/libacl_rtc.so", host_library());
    assert_says(&[], "not run: libaclnn_host.so", false);
}
