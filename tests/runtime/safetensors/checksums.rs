//! Damage to a saved file is an error, and other tools' harmless changes are not.

use std::fs;
use std::os::unix::fs::FileExt;
use std::path::Path;

use aclnn::ErrorKind::File;
use aclnn::safetensors::{Reader, Writer};
use aclnn::{Result, Stream, f16};
use serde_json::{Value, json};

use super::{
    CHECKSUM, drop_checksum, edit_by_hand, read_by_hand, save_one, scratch, write_by_hand,
};
use crate::common::*;
use crate::{MIB, on_checked};

const HOW_TO_DROP_IT: &str = "removing the key \"aclnn.checksum\"";

/// The data is the 8 bytes of "a", and then those of "b".
fn save_two(stream: &Stream, path: &Path) -> Result<()> {
    let mut writer = Writer::new();
    writer.add("a", stream.upload(&[0.5f32, 1.5], &[1, 2])?)?;
    writer.add("b", vector(stream, &[2.5f32, 3.5]))?;
    writer.set_metadata("step", "12");
    writer.save(stream, path)
}

/// Fails if the file does, and panics if it gives anything but what [`save_two`] saved.
fn load_two(stream: &Stream, path: &Path) -> Result<()> {
    let reader = Reader::open(path)?;
    assert!(reader.names().eq(["a", "b"]));
    assert_eq!(reader.metadata("step"), Some("12"));
    assert_eq!((reader.shape("a")?, reader.shape("b")?), (&[1, 2][..], &[2][..]));
    assert_eq!(stream.download(&reader.load::<f32>(stream, "a")?)?, [0.5, 1.5]);
    assert_eq!(stream.download(&reader.load::<f64>(stream, "b")?)?, [2.5, 3.5]);
    Ok(())
}

fn swap_places(header: &mut Value) {
    header["a"]["data_offsets"] = json!([8, 16]);
    header["b"]["data_offsets"] = json!([0, 8]);
}

#[test]
fn no_flipped_bit_changes_what_a_file_gives() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        save_two(stream, &path)?;
        let whole = fs::read(&path).unwrap();
        // A file whose checksum has another key counts as having none, and is slower to open.
        let key = whole.windows(CHECKSUM.len()).position(|it| it == CHECKSUM.as_bytes());
        let rest_of_key = key.map_or(0..0, |start| start + 1..start + CHECKSUM.len());
        let file = fs::File::options().write(true).open(&path).unwrap();
        for position in (0..whole.len()).filter(|position| !rest_of_key.contains(position)) {
            let put = |byte: u8| {
                file.write_all_at(&[byte], position as u64).unwrap();
            };
            for bit in 0..8 {
                put(whole[position] ^ (1 << bit));
                if let Err(error) = load_two(stream, &path) {
                    assert_eq!(error.kind(), File, "{error}");
                }
            }
            put(whole[position]);
        }
        load_two(stream, &path)
    });
}

#[test]
fn an_edit_that_keeps_the_checksum_is_refused_until_the_checksum_is_dropped() {
    type Edit = fn(&mut Value, &mut Vec<u8>);
    fn take_b(header: &mut Value) -> Value {
        header.as_object_mut().unwrap().remove("b").unwrap()
    }
    let edits: [(Edit, &str); 9] = [
        (|_, data| data[0] ^= 1, "tensor \"a\": its values"),
        (|header, _| swap_places(header), "tensor \"a\": its values"),
        (|header, _| header["b"]["dtype"] = json!("I32"), "names, types or shapes"),
        (|header, _| header["a"]["shape"] = json!([2, 1]), "names, types or shapes"),
        (|header, _| header["c"] = take_b(header), "names, types or shapes"),
        (
            |header, data| {
                take_b(header);
                data.truncate(8);
            },
            "names, types or shapes",
        ),
        (
            |header, data| {
                header["c"] = json!({"dtype": "U8", "shape": [1], "data_offsets": [16, 17]});
                data.push(0);
            },
            "names, types or shapes",
        ),
        (|header, _| header["__metadata__"]["step"] = json!("13"), "its metadata"),
        (|header, _| header["__metadata__"][CHECKSUM] = json!("crc32:größe!::"), "malformed"),
    ];
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        let load = || Reader::open(&path)?.load::<f32>(stream, "a");
        for (edit, cause) in edits {
            save_two(stream, &path)?;
            edit_by_hand(&path, edit);
            assert_fails(load(), File, &["model.safetensors", cause, HOW_TO_DROP_IT]);
            edit_by_hand(&path, |header, _| drop_checksum(header));
            load()?;
        }
        Ok(())
    });
}

#[test]
fn another_tool_may_reorder_the_tensors_and_add_metadata() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        save_two(stream, &path)?;
        let (mut header, mut data) = read_by_hand(&path);
        swap_places(&mut header);
        data.rotate_left(8);
        header["__metadata__"]["format"] = json!("pt");
        write_by_hand(&path, &format!("{header:#}"), &data);
        load_two(stream, &path)
    });
}

#[test]
fn damage_to_one_tensor_changes_no_target_and_leaves_the_others_loadable() {
    // More than one piece of 8 MiB, also when it is converted.
    const LEN: usize = 4 * MIB + 1;
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        let mut writer = Writer::new();
        writer.add("large", stream.zeros::<f32>(&[LEN])?)?;
        writer.add("small", vector(stream, &[0f32]))?;
        writer.add("sound", vector(stream, &[3f32]))?;
        writer.save(stream, &path)?;
        edit_by_hand(&path, |_, data| {
            data[0] = 1;
            data[4 * LEN] = 1;
        });

        let reader = Reader::open(&path)?;
        for (name, len) in [("large", LEN), ("small", 1)] {
            let words = [name, "checksum"];
            let mut out = vector(stream, &vec![f16::ONE; len]);
            assert_fails(reader.load_into(stream, name, &mut out), File, &words);
            assert_eq!(stream.item(&out.select(0, 0)?)?, f16::ONE);
            assert_fails(reader.check::<f32>(name, &[len]), File, &words);
            assert_fails(reader.load::<f32>(stream, name).map(drop), File, &words);
        }
        assert_eq!(stream.download(&reader.load::<f32>(stream, "sound")?)?, [3.0]);
        Ok(())
    });
}

#[test]
fn a_copied_checksum_is_replaced_and_any_other_use_of_its_key_is_refused() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        save_two(stream, &path)?;
        assert_eq!(Reader::open(&path)?.metadata(CHECKSUM), None);
        let (header, _) = read_by_hand(&path);
        let x = vector(stream, &[7]);
        save_one(stream, &x, &path)?;
        let expected = fs::read(&path).unwrap();

        let mut writer = Writer::new();
        writer.add("x", &x)?;
        writer.set_metadata(CHECKSUM, header["__metadata__"][CHECKSUM].as_str().unwrap());
        writer.save(stream, &path)?;
        assert_eq!(fs::read(&path).unwrap(), expected);
        writer.set_metadata(CHECKSUM, "mine");
        assert_refused(writer.save(stream, &path), &[CHECKSUM, "reserved"]);
        Ok(())
    });
}

#[test]
fn the_checksum_counts_towards_the_limit_of_a_header() {
    on_checked(|_, stream| {
        let (folder, path) = scratch();
        let mut writer = Writer::new();
        let braces_and_key = r#"{"__metadata__":{"k":""}}"#.len();
        writer.set_metadata("k", "v".repeat(100_000_000 - braces_and_key));
        assert_refused(writer.save(stream, &path), &["header", "limit of 100000000"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
        Ok(())
    });
}
