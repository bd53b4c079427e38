//! The example's own tests: `cargo test --features safetensors --example mlp`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use aclnn::host::{HostDevice, Schedule};
use serde_json::Value;
use tempfile::TempDir;

use super::*;

/// What `mlp --stop-at 3 --save` wrote in version 1 of the format. Never write it anew.
const VERSION_1: &[u8] = include_bytes!("version-1.safetensors");

/// Runs the example, with `@name` for a file in the folder.
fn mlp(folder: &TempDir, arguments: &str) -> Outcome<usize> {
    let argument = |word: &str| match word.strip_prefix('@') {
        Some(name) => folder.path().join(name).into_os_string(),
        None => word.into(),
    };
    run(&Options::parse(arguments.split_whitespace().map(argument))?)
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_step_is_one_launch_and_one_small_upload() -> Outcome<()> {
    let host = HostDevice::new(Schedule::Checked);
    let stream = Device::from_host(&host)?.stream()?;
    let mut trainer = Trainer::new(&stream, None, &data::load()[0], 0)?;
    trainer.capture()?;
    let mut ten_steps = || (0..10).try_for_each(|_| trainer.step());
    // The first steps fill the cache of pinned memory.
    ten_steps()?;
    stream.synchronize()?;

    let before = host.calls();
    ten_steps()?;
    let mut calls: BTreeMap<&str, u64> = host.calls();
    calls.iter_mut().for_each(|(name, count)| *count -= before.get(name).unwrap_or(&0));
    calls.retain(|name, count| *count > 0 && !name.ends_with("CurrentContext"));
    assert_eq!(calls, [("aclmdlRIExecuteAsync", 10), ("aclrtMemcpyAsync", 10)].into());

    let (profile, ()) = stream.profile(|_| ten_steps())?;
    let upload = profile.rows().iter().find(|row| row.work == "upload").unwrap();
    assert_eq!((upload.operands.as_str(), upload.calls), ("4 bytes", 10));
    assert_eq!(host.findings(), []);
    Ok(())
}

#[test]
fn plain_graph_and_resumed_runs_end_in_the_same_bytes() -> Outcome<()> {
    let folder = &TempDir::new()?;
    for ranks in [1, 3] {
        let run = |arguments: &str| mlp(folder, &format!("--ranks {ranks} {arguments}"));
        run("--seed 5 --stop-at 8 --save @graph")?;
        run("--seed 5 --stop-at 8 --plain --save @plain")?;
        run("--seed 5 --stop-at 3 --save @resumed")?;
        assert!(read(folder, "resumed") != read(folder, "graph"));
        run("--resume @resumed --stop-at 8 --save @resumed")?;
        assert!(read(folder, "plain") == read(folder, "graph"), "{ranks} ranks");
        assert!(read(folder, "resumed") == read(folder, "graph"), "{ranks} ranks");
    }
    Ok(())
}

#[test]
fn a_checkpoint_of_version_1_still_opens_whole() -> Outcome<()> {
    let folder = &TempDir::new()?;
    fs::write(folder.path().join("old"), VERSION_1)?;
    mlp(folder, "--seed 9 --resume @old --stop-at 3 --save @new")?;
    let new = read(folder, "new");
    let (mut header, values) = header_and_values(&new);
    header["__metadata__"].as_object_mut().unwrap().remove("aclnn.checksum").unwrap();
    assert!((header, values) == header_and_values(VERSION_1));
    Ok(())
}

fn header_and_values(file: &[u8]) -> (Value, &[u8]) {
    let (length, rest) = file.split_first_chunk().unwrap();
    let (header, values) = rest.split_at(usize::from_le_bytes(*length));
    (serde_json::from_slice(header).unwrap(), values)
}

fn with_step(step: String) -> Vec<u8> {
    let (mut header, values) = header_and_values(VERSION_1);
    header["__metadata__"]["step"] = step.into();
    let header = header.to_string();
    [&header.len().to_le_bytes(), header.as_bytes(), values].concat()
}

/// The checkpoint with one text of its header replaced by another of the same length.
fn edited(old: &str, new: &str) -> Vec<u8> {
    let start = VERSION_1.windows(old.len()).position(|bytes| bytes == old.as_bytes()).expect(old);
    let mut bytes = VERSION_1.to_vec();
    bytes[start..][..old.len()].copy_from_slice(new.as_bytes());
    bytes
}

#[test]
fn a_bad_checkpoint_is_named_with_its_fault_and_changes_nothing() -> Outcome<()> {
    let folder = TempDir::new()?;
    let stream = Device::auto()?.stream()?;
    let mut state = Trainer::new(&stream, None, &data::load()[0], 1)?.state;
    let as_bytes = |state: &trainer::State| {
        checkpoint::save(&stream, state, &folder.path().join("now")).unwrap();
        read(&folder, "now")
    };
    let untouched = as_bytes(&state);
    // The last tensor of a checkpoint whose other tensors would change the state.
    fs::write(folder.path().join("old"), VERSION_1)?;
    mlp(&folder, "--resume @old --stop-at 3 --save @damaged")?;
    let mut damaged = read(&folder, "damaged");
    *damaged.last_mut().unwrap() ^= 1;
    let path = folder.path().join("bad.safetensors");
    for (bytes, cause) in [
        (Vec::new(), "cut"),
        (VERSION_1[..VERSION_1.len() - 1].to_vec(), "cut"),
        (damaged, "checksum"),
        (with_step("9".repeat(100_000)), "not a number"),
        (edited("aclnn-mlp", "other-one"), "no checkpoint of this program"),
        (edited(r#""version":"1""#, r#""version":"2""#), "version is 2"),
        (edited(r#""step":"3""#, r#""step":"x""#), "not a number"),
        (edited(r#""step""#, r#""stop""#), r#"no "step""#),
        (edited(r#"offset":"12""#, r#"offset":"13""#), "13"),
        (edited("optimiser.v", "optimiser.w"), "optimiser.v"),
        (edited("[10,128]", "[128,10]"), "model.output.weight"),
    ] {
        fs::write(&path, bytes)?;
        let error = checkpoint::load(&stream, &mut state, &path).unwrap_err().to_string();
        assert!(error.contains("bad.safetensors") && error.contains(cause), "{cause}: {error}");
        assert!(error.len() < 1000, "{cause}: {} bytes", error.len());
        assert!(as_bytes(&state) == untouched, "{error}");
    }
    assert!(checkpoint::load(&stream, &mut state, Path::new("no such file")).is_err());
    Ok(())
}

#[test]
fn bad_options_say_what_is_wrong() -> Outcome<()> {
    let folder = &TempDir::new()?;
    fs::write(folder.path().join("old"), VERSION_1)?;
    for (arguments, cause) in [
        ("--stop-at 301", "300 steps"),
        ("--stop-at -1", "--stop-at takes a whole number"),
        ("--resume @old --stop-at 2", "at step 3, past --stop-at 2"),
        ("--save", "--save"),
        ("--ranks 0", "1 or more"),
        ("--ranks 1000", "1000"),
        ("--fast", "--fast"),
    ] {
        let error = mlp(folder, arguments).unwrap_err().to_string();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    Ok(())
}
