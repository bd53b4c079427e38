//! The command against toolkits that are complete, partial, broken and wrong.

mod cases;
mod collectives;
mod common;
mod hardware_report;
mod installs;
mod own_kernel;
mod packages;

use std::collections::BTreeSet;
use std::fs;

use aclnn_testkit::{LIBRARIES, Toolkit, host_library};

use self::common::*;

#[test]
fn a_complete_toolkit_passes_all_three_commands() {
    let toolkit = Toolkit::complete();
    let report =
        aclnn(&toolkit, "doctor", &[("ACLNN_HOST_DEVICES", "2"), ("ACLNN_HOST_MEMORY_MIB", "512")]);
    assert_eq!(
        (&report["ok"], file_names(&report)),
        (&true.into(), LIBRARIES.map(String::from).into())
    );
    assert_eq!(column(&report, "devices", "name"), ["npu:0", "npu:1"]);
    assert_eq!(
        (&report["devices"][1]["total_bytes"], &report["adamax"]),
        (&(512 << 20).into(), &"fused".into())
    );
    assert!(
        report["version"].as_str().unwrap().starts_with("aclnn-host")
            && report["notes"].to_string().contains("not an NPU")
    );

    for (by_name, route) in [("0", "composed"), ("1", "fused")] {
        let variables = [
            ("ACLNN_KERNELS_BY_NAME", by_name),
            ("ACLNN_HOST_SCHEDULE", "checked"),
            ("ACLNN_HOST_DEVICES", "2"),
        ];
        let report = aclnn(&toolkit, "selftest --device npu:1", &variables);
        assert_eq!((failed_checks(&report), &report["adamax"]), (vec![], &route.into()));
        let names = column(&report, "checks", "name");
        for other_route in ["adds i32, composed", "adamax f32, by name against composed"] {
            assert_eq!(names.iter().any(|name| name == other_route), by_name == "1");
        }
        assert_eq!(report["device"], "npu:1 (CPU, checked schedule)");
        assert!(report["bernoulli_scalar_layout"].as_str().unwrap().starts_with("its own"));
    }

    let report = aclnn(&toolkit, "bench --side 32 --runs 2", &[]);
    let cases: Vec<_> = aclnn_cases::all().into_iter().filter(|case| case.is_timed).collect();
    let timed: BTreeSet<String> = column(&report, "operators", "operator").into_iter().collect();
    assert_eq!(timed, cases.iter().map(|case| case.operator.into()).collect());
    for row in report["operators"].as_array().unwrap() {
        let case = cases.iter().find(|case| row["operator"] == case.operator).unwrap();
        let is_measured = |key: &str| row[key].as_f64() > Some(0.0);
        assert_eq!(["time_us", "gb_per_s", "call_us"].map(is_measured), [true; 3], "{row}");
        assert_eq!(["plan_us", "graph_us"].map(is_measured), [case.is_repeatable; 2], "{row}");
        assert_eq!(is_measured("composed_us"), case.operator.starts_with("apply_adamax"), "{row}");
    }
}

#[test]
fn doctor_gives_the_route_of_each_kernel_by_name_with_its_reason() {
    let toolkit = Toolkit::complete();
    for (kernels, reason) in
        [("working", None), ("no-binaries", Some("561003")), ("wrong", Some(" gave "))]
    {
        let report = aclnn(&toolkit, "doctor", &[("ACLNN_HOST_KERNELS", kernels)]);
        let routes = report["kernels_by_name"].as_array().unwrap();
        assert_eq!((&report["ok"], routes.len()), (&true.into(), 6));
        for route in routes {
            assert_eq!(route["by_name"], reason.is_none());
            assert!(
                reason.is_none_or(|words| route["reason"].to_string().contains(words)),
                "{route}"
            );
        }
    }
}

#[test]
fn the_text_form_says_that_it_ran_on_the_cpu_and_bad_usage_exits_with_2() {
    let command = || Toolkit::with(&[]).command(PROGRAM);
    let printed = aclnn_testkit::output(command().args(["selftest", "--device", "host"]));
    assert!(
        printed.contains("cdist bf16, M = 777") && printed.contains("says nothing about an NPU")
    );
    assert!(aclnn_testkit::output(command().arg("--help")).contains("selftest"));
    assert_eq!(command().args(["bench", "--runs", "0"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn selftest_fails_for_a_wrong_kernel_and_tells_a_documented_variant_from_it() {
    let toolkit = Toolkit::complete();
    let with = |name: &str, formula: &str| {
        let package = toolkit.package(name, &softshrink(formula));
        // On this release the binding mends a kernel that gives 0 for NaN.
        let release = ("ACLNN_HOST_RELEASE", "9.1.0");
        aclnn(&toolkit, "selftest", &[("ASCEND_CUSTOM_OPP_PATH", text(&package)), release])
    };
    let released = with("released", "x > lambda ? x - lambda : x < -lambda ? x + lambda : 0");
    assert!(released["softshrink_nan"].as_str().unwrap().starts_with("0,"));
    assert_eq!(
        failed_checks(&released),
        ["softshrink f16", "softshrink bf16"],
        "the package has only f32"
    );
    let wrong = with("wrong", "x > lambda ? x - 1.001f * lambda : x < -lambda ? x + lambda : 0");
    assert_eq!(failed_checks(&wrong), ["softshrink f32", "softshrink f16", "softshrink bf16"]);
    assert_eq!(
        failed_checks(&with(
            "nan",
            "x > 1.99f && x < 2 ? 0.0f / 0.0f : x > lambda ? x - lambda : x < -lambda ? x + lambda : 0"
        ))[0],
        "softshrink f32"
    );
}

#[test]
fn an_empty_root_is_an_error_and_no_reason_to_use_the_cpu() {
    let toolkit = Toolkit::with(&[]);
    let tried = toolkit.root().join("lib64/libascendcl.so");
    for command in ["doctor", "selftest", "bench"] {
        assert_problem(
            &aclnn(&toolkit, command, &[]),
            &["libacl_rt.so", text(&tried), "set_env.sh"],
        );
    }
}

#[test]
fn a_text_file_or_a_foreign_library_in_place_of_a_core_one_is_named() {
    let toolkit = Toolkit::with(&["libascendcl.so", "libnnopbase.so"]);
    fs::write(toolkit.path("lib64/libacl_rt.so"), "not a library").unwrap();
    assert_problem(
        &aclnn(&toolkit, "doctor", &[]),
        &["libacl_rt.so: cannot be loaded", "too short"],
    );

    let toolkit = Toolkit::with(&["libacl_rt.so"]);
    assert_problem(&aclnn(&toolkit, "doctor", &[]), &["libnnopbase.so", "No such file"]);
    toolkit.compile("lib64/libnnopbase.so", "int unrelated;");
    assert_problem(&aclnn(&toolkit, "doctor", &[]), &["libnnopbase.so lacks aclCreateTensor"]);
}

#[test]
fn a_link_time_stub_is_refused_by_its_folder_or_by_its_answer() {
    let toolkit = Toolkit::with(&["libacl_rt.so"]);
    toolkit
        .link("lib64/libnnopbase.so", &toolkit.compile("devlib/linux/libnnopbase.so", "int stub;"));
    assert_problem(&aclnn(&toolkit, "doctor", &[]), &["link-time stub", "devlib/linux", "driver"]);

    let toolkit = Toolkit::with(&["libnnopbase.so"]);
    let source = "#include <aclnn_subset.h>\naclError aclInit(const char *config) { return aclnnInit(config) + 100039; }";
    toolkit.compile("lib64/libacl_rt.so", source);
    assert_problem(&aclnn(&toolkit, "doctor", &[]), &["100039", "link-time stub"]);
}

#[test]
fn no_device_and_bad_settings_are_named() {
    let toolkit = Toolkit::complete();
    assert_problem(
        &aclnn(&toolkit, "doctor", &[("ACLNN_HOST_DEVICES", "0")]),
        &["no NPU 0", "npu-smi", "ASCEND_RT_VISIBLE_DEVICES"],
    );
    assert_problem(
        &aclnn(&toolkit, "selftest", &[("ACLNN_DEVICE", "npu:1")]),
        &["no NPU 1", "sees 1"],
    );
    for name in [
        "ACLNN_DEVICE",
        "ACLNN_HOST_KERNELS",
        "ACLNN_HOST_MEMORY_MIB",
        "ACLNN_HOST_RELEASE",
        "ACLNN_HOST_SCHEDULE",
        "ACLNN_HOST_THREADS",
        "ACLNN_KERNELS_BY_NAME",
    ] {
        assert_problem(&aclnn(&toolkit, "selftest", &[(name, "maybe")]), &[name, "maybe"]);
    }
}

#[test]
fn a_missing_operator_names_its_oldest_cann_and_does_not_stop_the_others() {
    let toolkit = Toolkit::with(&LIBRARIES[..2]);
    // A library with Softshrink alone. Its dependency is the host library, which has everything, so
    // it is installed as a custom package, of which only the own functions count.
    let package = toolkit.package(
        "opp/vendors/only",
        &softshrink("x > lambda ? x - lambda : x < -lambda ? x + lambda : 0"),
    );
    fs::write(toolkit.path("lib64/libopapi_math.so"), "broken").unwrap();
    let variables = [("ASCEND_CUSTOM_OPP_PATH", text(&package))];
    let report = aclnn(&toolkit, "doctor", &variables);
    assert_problem(
        &report,
        &[
            " is missing",
            "aclnnAdds",
            "libopapi_math.so: cannot be loaded",
            "aclnnCdistBackward, which needs CANN 9.1.0",
        ],
    );
    let report = aclnn(&toolkit, "selftest", &variables);
    assert!(
        failed_checks(&report).contains(&"adds f32")
            && !failed_checks(&report).contains(&"softshrink f32")
    );
    assert!(report["checks"].to_string().contains("aclnnCdistBackward needs CANN 9.1.0 or later"));
}

#[test]
fn the_older_names_serve_only_when_the_newer_ones_are_absent() {
    let toolkit = Toolkit::with(&["libascendcl.so", "libnnopbase.so", "libopapi.so"]);
    assert_eq!(
        file_names(&aclnn(&toolkit, "doctor", &[])),
        ["libascendcl.so", "libnnopbase.so", "libopapi.so"]
    );
    for name in ["libacl_rt.so", "libopapi_aaa.so", "libopapi_cv.so", "libopapi_nn.so"] {
        toolkit.link(&format!("lib64/{name}"), host_library());
    }
    let report = aclnn(&toolkit, "doctor", &[]);
    assert_eq!(
        file_names(&report),
        ["libacl_rt.so", "libnnopbase.so", "libopapi_nn.so", "libopapi_cv.so", "libopapi_aaa.so"]
    );
}

#[test]
fn custom_packages_come_first_in_their_order_and_half_an_operator_does_not_count() {
    let toolkit = Toolkit::complete();
    let [listed, first, _] = ["listed", "opp/vendors/first", "opp/vendors/second"]
        .map(|name| toolkit.package(name, &softshrink("x")));
    let half = toolkit.package("half", &format!("#define ONLY_PHASE_1\n{}", softshrink("x")));
    fs::write(toolkit.path("opp/vendors/config.ini"), "load_priority=absent, first,second\r\n")
        .unwrap();
    let provider = |packages: &str| {
        library_of(
            &aclnn(&toolkit, "doctor", &[("ASCEND_CUSTOM_OPP_PATH", packages)]),
            "aclnnSoftshrink",
        )
    };
    assert!(provider(&format!("{}::{}", text(&half), text(&listed))).starts_with(text(&listed)));
    assert!(provider(text(&half)).starts_with(text(&first)));
    assert!(library_of(&aclnn(&toolkit, "doctor", &[]), "aclnnAdds").ends_with("libopapi_math.so"));
}

#[test]
fn without_ascend_home_path_the_usual_roots_are_searched() {
    if the_search_ends_at_a_real_toolkit() {
        return;
    }
    let (home, toolkit) = (Toolkit::with(&[]), Toolkit::complete());
    let doctor =
        || aclnn(&home, "doctor", &[("ASCEND_HOME_PATH", ""), ("HOME", text(home.root()))]);
    assert_eq!(doctor()["selected"], "host (CPU, eager schedule)");
    fs::create_dir(home.path("Ascend/cann")).unwrap();
    assert_problem(
        &doctor(),
        &["/usr/local/Ascend/cann/lib64", "Ascend/ascend-toolkit/latest/lib64"],
    );
    home.link("Ascend/ascend-toolkit/latest", toolkit.root());
    assert_eq!(doctor()["toolkit"], text(&home.path("Ascend/ascend-toolkit/latest")));
}
