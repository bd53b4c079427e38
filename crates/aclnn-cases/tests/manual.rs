//! The manual's table of operators says what the operators do.

use std::collections::BTreeSet;

use aclnn::Device;
use aclnn::host::{HostDevice, Schedule};
use aclnn_cases::{Case, Variant, Variants};

const PAGE: &str = include_str!("../../../docs/operators.md");
const OLDEST_CANN: &str = "9.0.0";
/// Random operands reach an operator's launches only now and then, since many are empty.
const SEEDS: u64 = 8;

struct Row {
    operator: &'static str,
    entry_points: Vec<&'static str>,
    types: Vec<&'static str>,
    since: &'static str,
}

fn quoted(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

fn types_of(word: &'static str) -> Vec<&'static str> {
    match word {
        "floats" => vec!["f32", "f16", "bf16"],
        "numeric" => vec!["f32", "f16", "bf16", "i32", "i64"],
        "integers" => vec!["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"],
        _ => vec![word],
    }
}

fn table() -> Vec<Row> {
    let section = PAGE.split("\n## ").find(|it| it.starts_with("Every safe operator")).unwrap();
    let row = |line: &'static str| {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        Row {
            operator: quoted(cells[1])[0],
            entry_points: quoted(cells[3]),
            types: cells[4].split(", ").flat_map(types_of).collect(),
            since: cells[5],
        }
    };
    section.lines().filter(|line| line.starts_with("| `")).map(row).collect()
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
    let table = table();
    for case in aclnn_cases::all() {
        let Some(row) = table.iter().find(|row| row.operator == case.operator) else {
            panic!("the table in docs/operators.md has no row for `{}`", case.operator);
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
    for row in table() {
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
