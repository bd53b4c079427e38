//! Replays a record of what the vendor's own host code answered.
//!
//! Each line of the file has `api`, its `args` in C order, the `status` of phase 1 and, if that is
//! 0, the `status2` of phase 2. The record is not ours to ship, so `ACLNN_TEST_VERDICTS` names it.

use aclnn_host::Schedule;
use serde_json::Value;

use crate::harness::*;

fn text(value: &Value) -> String {
    match value {
        Value::Bool(value) => u8::from(*value).to_string(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn arg(value: &Value) -> Arg {
    let list = |key: &str| serde_json::from_value::<Vec<i64>>(value[key].clone()).ok();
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

/// Each row was the first call of its process, so each gets a thread with an empty cache.
fn agrees(line: &str) -> bool {
    let row: Value = serde_json::from_str(line).unwrap();
    let replay = || {
        let rig = Rig::new(Schedule::Eager);
        let args: Vec<Arg> = row["args"].as_object().unwrap().values().map(arg).collect();
        let planned = plan(row["api"].as_str().unwrap(), &args);
        row["status"] == planned.status
            && (planned.status != 0 || row["status2"] == planned.run(rig.stream))
    };
    std::thread::scope(|scope| scope.spawn(replay).join().unwrap())
}

#[test]
#[ignore = "needs the file that ACLNN_TEST_VERDICTS names"]
fn every_recorded_call_gets_the_vendors_statuses() {
    let record = std::fs::read_to_string(std::env::var("ACLNN_TEST_VERDICTS").unwrap()).unwrap();
    let differing: Vec<&str> = record.lines().filter(|line| !agrees(line)).collect();
    assert!(record.lines().count() > 0 && differing.is_empty(), "{}", differing.join("\n"));
}
