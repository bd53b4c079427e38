//! Every collective, on as many devices as there are, up to eight.

use aclnn::collective::{self, Communicator};
use aclnn::{Device, ErrorKind};
use aclnn_cases::collectives::{self, Case, Way};

/// None if CANN is installed, and has too few devices or no HCCL.
fn group(ranks: usize) -> Option<Vec<Communicator>> {
    let devices = Device::auto_many(ranks)
        .and_then(|devices| collective::library(&devices[0]).map(drop).and(Ok(devices)));
    match devices {
        Ok(devices) => Some(Communicator::for_devices(&devices).unwrap()),
        Err(error) => {
            let is_lacking = matches!(error.kind(), ErrorKind::NoDevice | ErrorKind::Installation);
            let is_cann = aclnn::Toolkit::is_installed();
            assert!(is_lacking && is_cann, "{error}");
            eprintln!("skipped {ranks} ranks: {error}");
            None
        }
    }
}

fn assert_matches(case: &Case, comms: &[Communicator], count: usize, way: Way) {
    let outcome = case.check(comms, count, way);
    assert!(matches!(outcome, Ok(None)), "{}, {count} elements: {outcome:?}", case.name);
}

#[test]
fn every_case_matches_its_definition_for_1_to_8_ranks() {
    for comms in (1..=8).map_while(group) {
        for case in collectives::all() {
            for count in [0, 1, 37, 8209] {
                assert_matches(&case, &comms, count, Way::Call);
            }
            assert_matches(&case, &comms, 37, Way::Graph);
        }
    }
    // Here, and not in a test of its own, since two communicators on a device must keep one order.
    let Some(comms) = group(2) else { return };
    for case in collectives::all().iter().filter(|case| case.dtype == Some(aclnn::DType::F32)) {
        assert_matches(case, &comms, (1 << 21) + 1, Way::Call);
    }
}
