//! The example's own tests: `cargo test --features safetensors --example mlp`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use aclnn::host::{HostDevice, Schedule};
use aclnn::safetensors::Reader;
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
    let mut new = tensors(folder, "new")?;
    assert_eq!(new.remove("optimiser.skipped_steps"), Some(vec![0.0]));
    assert!(new == tensors(folder, "old")?);
    let (mut header, _) = header_and_values(&read(folder, "new"));
    header["__metadata__"].as_object_mut().unwrap().remove("aclnn.checksum").unwrap();
    assert_eq!(header["__metadata__"], header_and_values(VERSION_1).0["__metadata__"]);
    Ok(())
}

/// That file's gradients were derived by hand. Other first weights or other masks would fail this too.
#[test]
fn three_steps_end_where_those_of_version_1_did() -> Outcome<()> {
    let folder = &TempDir::new()?;
    fs::write(folder.path().join("old"), VERSION_1)?;
    mlp(folder, "--stop-at 3 --save @new")?;
    let new = tensors(folder, "new")?;
    for (name, old) in tensors(folder, "old")? {
        assert_close(&name, &new[&name], &old, 1e-3);
    }
    Ok(())
}

#[test]
fn every_row_counts_equally_when_the_ranks_have_different_numbers_of_them() -> Outcome<()> {
    let [mut digits, _] = data::load();
    digits.labels = vec![0, 1, 2];
    let one_step = |group: Communicator| {
        let s = group.device().stream()?;
        let mut trainer = Trainer::new(&s, Some(group), &digits, 0)?;
        aclnn::ops::fill(&s, &mut trainer.state.weights.flat_mut()?, 0.0f32)?;
        trainer.step()?;
        let state = trainer.state.optimiser.state();
        let m = s.download(&state.iter().find(|(name, _)| *name == "m").unwrap().1)?;
        aclnn::Result::Ok((trainer.loss()?, m[m.len() - 10..].to_vec()))
    };
    // With weights of 0, each class has a probability of 0.1. The first moment takes 0.1 of the gradient.
    let share_of_rows = |class| if class < 3 { 1.0 / 3.0 } else { 0.0 };
    let want: Vec<f32> = (0..10).map(|class| 0.1 * (0.1 - share_of_rows(class))).collect();
    for (loss, m) in on_each_rank(&Device::auto_many(2)?, one_step)? {
        assert_close("the loss", &[loss], &[10f32.ln()], 1e-6);
        assert_close("m of output.bias", &m, &want, 1e-5);
    }
    Ok(())
}

/// The tolerance is a share of the largest expected magnitude.
fn assert_close(name: &str, got: &[f32], want: &[f32], tolerance: f32) {
    let limit = tolerance * want.iter().fold(0.0, |most, x| x.abs().max(most));
    assert_eq!(got.len(), want.len(), "{name}");
    for (got, want) in got.iter().zip(want) {
        assert!((got - want).abs() <= limit, "{name} has {got} for {want}");
    }
}

fn tensors(folder: &TempDir, name: &str) -> Outcome<BTreeMap<String, Vec<f32>>> {
    let s = &Device::auto()?.stream()?;
    let reader = Reader::open(folder.path().join(name))?;
    let entry = |name: &str| Ok((name.to_owned(), s.download(&reader.load::<f32>(s, name)?)?));
    reader.names().map(entry).collect()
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
