//! What `Reader::open` refuses, and what it must not.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use aclnn::ErrorKind::File;
use aclnn::safetensors::Reader;

use super::{INDEX, fixture, scratch, write_by_hand};
use crate::common::*;

#[track_caller]
fn assert_unreadable(path: &Path, words: &[&str]) {
    assert_fails(Reader::open(path), File, &[words, &[path.to_str().unwrap()]].concat());
}

fn entry(name: &str, dtype: &str, shape: &str, offsets: &str) -> String {
    format!(r#""{name}":{{"dtype":"{dtype}","shape":[{shape}],"data_offsets":[{offsets}]}}"#)
}

#[test]
fn a_file_cut_at_any_byte_is_refused() {
    let (_folder, path) = scratch();
    let whole = fs::read(fixture("sharded/model-00002-of-00002.safetensors")).unwrap();
    for length in 0..whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        assert_unreadable(&path, &["cut short"]);
    }
    assert_unreadable(&path, &["\"model.head\""]);
}

#[test]
fn a_header_that_does_not_describe_the_data_is_refused() {
    let (_folder, path) = scratch();
    let first = entry("a", "F32", "1", "0,4");
    let huge = format!("{0},{0}", 1u64 << 32);
    for (entries, cause) in [
        (entry("x", "F32", "3", "0,8"), "\"x\" is F32 of shape [3]"),
        (entry("x", "F32", "2", "8,0"), "\"x\" is F32 of shape [2]"),
        (entry("x", "U8", &huge, "0,0"), "\"x\" is U8 of shape [4294967296,"),
        (entry("x", "F4", "17", "0,8"), "\"x\" is F4 of shape [17]"),
        (entry("x", "F32", "-2", "0,8"), "\"x\" is invalid"),
        (entry("x", "F128", "1", "0,8"), "\"x\" is invalid: unknown variant `F128`"),
        (entry("x", "F32", "1", "4,8"), "\"x\" starts at byte 4"),
        (format!("{first},{}", entry("x", "F32", "2", "0,8")), "\"x\" starts at byte 0"),
        (first.clone(), "last 4 bytes are in no tensor"),
        (format!("{first},"), "header is corrupt"),
        (r#""x":{"dtype":"F32"}"#.into(), "\"x\" is invalid: missing field `shape`"),
        (r#""__metadata__":{"step":1}"#.into(), "\"__metadata__\" is invalid"),
    ] {
        write_by_hand(&path, &format!("{{{entries}}}"), &[0; 8]);
        assert_unreadable(&path, &[cause]);
    }
}

#[test]
fn other_things_than_a_model_are_refused() {
    let (folder, path) = scratch();
    assert_unreadable(&path, &["No such file"]);
    assert_unreadable(folder.path(), &["no model.safetensors or model.safetensors.index.json"]);
    fs::write(&path, "version https://git-lfs.github.com/spec/v1\n").unwrap();
    assert_unreadable(&path, &["Git LFS pointer"]);
    fs::write(&path, 100_000_001u64.to_le_bytes()).unwrap();
    assert_unreadable(&path, &["100000001 bytes, above the limit of 100000000"]);

    let index = folder.path().join(INDEX);
    fs::File::create(&index).unwrap().set_len(100_000_001).unwrap();
    assert_unreadable(&index, &["100000001 bytes, above the limit of 100000000"]);
    fs::write(&index, r#"{"hidden_size": 576}"#).unwrap();
    assert_unreadable(&index, &["not a valid index", "weight_map"]);
}

#[test]
fn an_error_is_short_whatever_the_file_holds() {
    #[track_caller]
    fn assert_short<T: std::fmt::Debug>(outcome: aclnn::Result<T>, cause: &str) {
        let message = outcome.unwrap_err().to_string();
        assert!(message.len() < 2000, "{cause}: {} bytes", message.len());
        assert!(message.contains(cause) && message.contains("model.safetensors"), "{message}");
    }
    let (folder, path) = scratch();
    // A cut in the wrong place would split one of these letters.
    let long = &"größe€".repeat(5000);
    let ones = &vec!["1"; 5000].join(",");
    for (entries, cause) in [
        (entry(long, "F32", "3", "0,1"), "does not match bytes"),
        (entry("x", "F32", ones, "0,1"), "does not match bytes"),
        (entry(long, long, "1", "0,1"), "unknown variant"),
        (entry("x", "U8", &format!("{long:?}"), "0,1"), "expected usize"),
        (format!(r#""__metadata__":"{long}""#), "expected a map"),
    ] {
        write_by_hand(&path, &format!("{{{entries}}}"), &[0]);
        assert_short(Reader::open(&path), cause);
    }
    write_by_hand(&path, &format!("{long:?}"), &[]);
    assert_short(Reader::open(&path), "header is corrupt");

    let name = &format!("{long}.x");
    write_by_hand(&path, &format!("{{{}}}", entry(name, "U8", ones, "0,1")), &[0]);
    let reader = Reader::open(&path).unwrap();
    assert_short(reader.shape("x"), "did you mean");
    assert_short(reader.shape(long), "there is no tensor");
    assert_short(reader.check::<f32>(name, &[1]), "cannot load as f32");
    assert_short(reader.check::<u8>(name, &[1]), "but must have [1]");
    assert_short(reader.load::<u8>(&stream(), name), "rank 5000");

    let index = folder.path().join(INDEX);
    for (json, cause) in [
        (format!(r#"{{"weight_map":"{long}"}}"#), "not a valid index"),
        (format!(r#"{{"weight_map":{{"{long}":"../{long}"}}}}"#), "inside the index's folder"),
        (format!(r#"{{"weight_map":{{"{long}":"{long}"}}}}"#), "cannot open it"),
        (format!(r#"{{"weight_map":{{"{long}":"model.safetensors"}}}}"#), "no such tensor"),
    ] {
        fs::write(&index, json).unwrap();
        assert_short(Reader::open(&index), cause);
    }
}

#[test]
fn an_index_may_have_a_byte_order_mark_and_windows_line_ends() {
    let (folder, shard) = scratch();
    write_by_hand(&shard, &format!("{{{}}}", entry("x", "U8", "1", "0,1")), &[0]);
    let index = folder.path().join(INDEX);
    fs::write(&index, "\u{feff}{\r\n\"weight_map\": {\"x\": \"model.safetensors\"}\r\n}").unwrap();
    assert!(Reader::open(&index).unwrap().contains("x"));
}

#[test]
fn an_index_must_find_each_tensor_in_a_shard_inside_its_folder() {
    let (root, outside) = scratch();
    write_by_hand(&outside, &format!("{{{}}}", entry("x", "U8", "1", "0,1")), &[0]);
    let folder = root.path().join("snapshot");
    fs::create_dir_all(folder.join("parts")).unwrap();
    write_by_hand(&folder.join("empty"), "{}", &[]);
    fs::write(folder.join("cut"), [1]).unwrap();
    let index = folder.join(INDEX);
    let point_to = |shard: &str| {
        fs::write(&index, format!(r#"{{"weight_map":{{"x":"{shard}"}}}}"#)).unwrap();
    };

    for (shard, cause) in [
        ("absent", "No such file"),
        ("empty", "no such tensor"),
        ("cut", "cut short"),
        ("parts", "not a regular file"),
        ("../model.safetensors", "inside the index's folder"),
        ("parts/../../model.safetensors", "inside the index's folder"),
        (outside.to_str().unwrap(), "inside the index's folder"),
    ] {
        point_to(shard);
        assert_unreadable(&index, &["\"x\"", shard, cause]);
    }

    // Hugging Face's cache links each file of a snapshot to a blob outside it.
    symlink(&outside, folder.join("parts/linked")).unwrap();
    point_to("./parts/linked");
    assert!(Reader::open(&folder).unwrap().contains("x"));
}
