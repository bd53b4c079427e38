//! The manual's table of operators says what the operators do.

mod table;

use std::collections::BTreeSet;

use aclnn::Device;
use aclnn::host::{HostDevice, Schedule};
use aclnn_cases::{Case, Variant, Variants};

use self::table::{OLDEST_CANN, TABLE};

/// Random operands reach an operator's launches only now and then, since many are empty.
const SEEDS: u64 = 8;

struct Row {
    operator: &'static str,
    entry_points: &'static [&'static str],
    types: &'static [&'static str],
    since: &'static str,
}

/// The C functions that some runs of these cases call.
fn calls_of(cases: &[&Case]) -> BTreeSet<&'static str> {
    let host = HostDevice::new(Schedule::Checked);
    let stream = Device::from_host(&host).unwrap().stream().unwrap();
    let variants = Variants { bernoulli_layout: Variant::Later };
    for case in cases {
        for seed in 0..SEEDS {
            case.check_random(&stream, variants, seed).unwrap();
        }
    }
    host.calls().into_iter().filter(|&(_, count)| count > 0).map(|(name, _)| name).collect()
}

#[test]
fn each_case_has_a_row_with_its_type_and_its_oldest_cann() {
    for case in aclnn_cases::all() {
        let Some(row) = TABLE.iter().find(|row| row.operator == case.operator) else {
            panic!("spec/ has no `safe` row for `{}`", case.operator);
        };
        let dtype = case.dtype.to_string();
        assert!(row.types == ["all"] || row.types.contains(&&*dtype), "{}", case.name);
        assert_eq!(row.since, case.requirement.map_or(OLDEST_CANN, |it| it.since), "{}", case.name);
    }
}

#[test]
fn each_row_names_entry_points_that_its_operator_calls() {
    let all = aclnn_cases::all();
    let mut without_a_case = Vec::new();
    for row in TABLE {
        let cases: Vec<&Case> = all.iter().filter(|case| case.operator == row.operator).collect();
        if cases.is_empty() {
            without_a_case.push(row.operator);
            continue;
        }
        let calls = calls_of(&cases[..cases.len().min(3)]);
        for entry_point in row.entry_points {
            assert!(calls.contains(entry_point), "{} made only {calls:?}", row.operator);
        }
    }
    // The cases of other operators use these.
    assert_eq!(without_a_case, ["contiguous", "copy_into", "dropout_backward"]);
}
