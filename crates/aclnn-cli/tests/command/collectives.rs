//! What the three commands make of HCCL.

use aclnn_testkit::{LIBRARIES, Toolkit};

use crate::common::*;

const FOUR_DEVICES: &[(&str, &str)] = &[("ACLNN_HOST_DEVICES", "4")];

#[test]
fn doctor_names_hccls_library_and_only_notes_its_absence() {
    let report = aclnn(&Toolkit::complete(), "doctor", &[]);
    assert!(report["hccl"].as_str().unwrap().ends_with("lib64/libhccl.so"), "{report:#}");

    for (toolkit, variables, cause) in [
        (Toolkit::with(&LIBRARIES), &[][..], "libhccl.so"),
        (Toolkit::complete(), &[("ACLNN_HOST_RELEASE", "9.0.0")], "9.1.0 or later"),
    ] {
        let report = aclnn(&toolkit, "doctor", variables);
        let notes = report["notes"].to_string();
        assert!(report["hccl"].is_null() && notes.contains("no collectives"), "{report:#}");
        assert!(notes.contains(cause), "{notes}");
        assert!(!report["problems"].to_string().contains("collectives"), "{report:#}");
    }
}

#[test]
fn selftest_checks_the_collectives_on_every_device_and_says_why_if_it_cannot() {
    let toolkit = Toolkit::complete();
    let report = aclnn(&toolkit, "selftest --dtype i8", FOUR_DEVICES);
    assert_eq!(report["collectives"], "4 ranks, on npu:0, npu:1, npu:2, npu:3");
    assert!(
        report["ok"] == true && column(&report, "checks", "name").contains(&"reduce i8".into())
    );

    let alone = aclnn(&toolkit, "selftest --dtype i8", &[]);
    assert!(alone["ok"] == true && alone["collectives"].to_string().contains("second device"));
    // What was asked for by name is not left out in silence.
    assert_eq!(failed_checks(&aclnn(&toolkit, "selftest -o barrier", &[])), ["communicator"]);
    let too_many = aclnn(&toolkit, "selftest -o barrier --ranks 5", FOUR_DEVICES);
    assert_eq!(failed_checks(&too_many), ["communicator"]);
}

#[test]
fn bench_gives_all_reduces_time_and_bus_bandwidth_by_size() {
    let arguments = "bench --operator all_reduce --side 16 --runs 2";
    let report = aclnn(&Toolkit::complete(), arguments, FOUR_DEVICES);
    let rows = report["all_reduce"]["sizes"].as_array().unwrap();
    assert_eq!(rows.iter().map(|row| &row["bytes"]).collect::<Vec<_>>(), [4, 64, 1024]);
    for row in rows {
        let [bytes, time, bus] =
            ["bytes", "time_us", "bus_gb_per_s"].map(|it| row[it].as_f64().unwrap());
        // As in nccl-tests, four ranks' bus bandwidth is 1.5 times the bytes over the time.
        assert!(time > 0.0 && (bus * 1e3 * time / bytes - 1.5).abs() < 1e-9, "{row}");
    }
}
