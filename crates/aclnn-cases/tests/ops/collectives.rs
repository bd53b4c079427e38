//! Every collective, on as many devices as there are, up to eight.

use aclnn::{DType, Device, ErrorKind, collective};
use aclnn_cases::collectives::{self, Case, Way};

/// None if CANN is installed, and has too few devices or no HCCL.
fn group(ranks: usize) -> Option<Vec<Device>> {
    let devices = Device::auto_many(ranks)
        .and_then(|devices| collective::library(&devices[0]).map(drop).and(Ok(devices)));
    match devices {
        Ok(devices) => Some(devices),
        Err(error) => {
            let is_lacking = matches!(error.kind(), ErrorKind::NoDevice | ErrorKind::Installation);
            let is_cann = aclnn::Toolkit::is_installed();
            assert!(is_lacking && is_cann, "{error}");
            aclnn_testkit::skip("few-devices", &format!("with {ranks} ranks: {error}"));
            None
        }
    }
}

fn assert_match(devices: &[Device], cases: &[Case], runs: &[(usize, Way)]) {
    let report = collectives::check(devices, cases, runs);
    for (index, case) in cases.iter().enumerate() {
        assert_eq!(report.misses.get(index), Some(&None), "{}: {:?}", case.name, report.error);
    }
    assert!(report.error.is_none(), "{:?}", report.error);
}

#[test]
fn every_case_matches_its_definition_for_1_to_8_ranks() {
    let runs =
        [(0, Way::Call), (1, Way::Call), (37, Way::Call), (8209, Way::Call), (37, Way::Graph)];
    for devices in (1..=8).map_while(group) {
        assert_match(&devices, &collectives::all(), &runs);
    }
    // Here, and not in a test of its own, since two communicators on a device must keep one order.
    let Some(devices) = group(2) else { return };
    let mut cases = collectives::all();
    cases.retain(|case| case.dtype == Some(DType::F32));
    assert_match(&devices, &cases, &[((1 << 21) + 1, Way::Call)]);
}
