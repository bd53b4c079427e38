//! Replays a record of what the vendor's own host code answered. `../data/README.md` describes it.

use std::collections::BTreeSet;

use aclnn_host::Schedule;
use serde_json::Value;

use crate::dispatch::NOT_ON_THE_HOST;
use crate::harness::*;

const RECORDS: [&str; 2] =
    [include_str!("../data/verdicts.jsonl"), include_str!("../data/verdicts-core.jsonl")];

fn text(value: &Value) -> String {
    match value {
        Value::Bool(value) => u8::from(*value).to_string(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn arg(value: &Value) -> Arg {
    let list = |key: &str| serde_json::from_value::<Vec<i64>>(value[key].clone()).ok();
    if let Some(integers) = list("ints") {
        return Arg::integers(&integers);
    }
    if let Some(tensors) = value["list"].as_array() {
        return Arg::list(&tensors.iter().map(arg).collect::<Vec<_>>());
    }
    match (value["dtype"].as_str(), list("shape")) {
        (Some(dtype), Some(shape)) => {
            let offset = value["offset"].as_i64().unwrap_or(0);
            Arg::tensor(
                dtype,
                &shape,
                list("strides").as_deref(),
                offset,
                list("storage").as_deref(),
                None,
            )
        }
        (Some(dtype), None) => Arg::scalar(dtype, &text(&value["value"])),
        _ => Arg::parse(&text(value)),
    }
}

fn rows() -> impl Iterator<Item = Value> {
    RECORDS.iter().flat_map(|file| file.lines()).map(|line| serde_json::from_str(line).unwrap())
}

fn api(row: &Value) -> &str {
    row["api"].as_str().unwrap()
}

fn is_on_the_host(row: &Value) -> bool {
    aclnn_host::symbol(api(row)).is_some()
}

/// Each row was the first call of its process, so each gets a thread with an empty cache.
fn agrees(row: &Value) -> bool {
    let replay = || {
        let rig = Rig::new(Schedule::Eager);
        let args: Vec<Arg> = row["args"].as_object().unwrap().values().map(arg).collect();
        let planned = plan(api(row), &args);
        row["status"] == planned.status
            && (planned.status != 0 || row["status2"] == planned.run(rig.stream))
    };
    std::thread::scope(|scope| scope.spawn(replay).join().unwrap())
}

#[test]
fn every_recorded_call_of_a_host_operator_gets_the_vendors_statuses() {
    let differing = rows().filter(|row| is_on_the_host(row) && !agrees(row));
    let differing: Vec<String> = differing.map(|row| row.to_string()).collect();
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

#[test]
fn the_only_rows_left_out_are_those_of_the_listed_entry_points() {
    let left_out = rows().filter(|row| !is_on_the_host(row));
    let left_out: BTreeSet<String> = left_out.map(|row| api(&row).to_owned()).collect();
    assert_eq!(Vec::from_iter(left_out), NOT_ON_THE_HOST);
}
