//! A load gives one version of a file or a model, whatever is written meanwhile.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileExt, PermissionsExt, symlink};
use std::path::Path;
use std::thread;

use aclnn::ErrorKind::File;
use aclnn::safetensors::{Reader, Writer};
use aclnn::{Result, Stream};
use serde_json::{Map, json};

use super::{INDEX, drop_checksum, edit_by_hand, save_one, scratch, write_by_hand};
use crate::common::*;
use crate::{MIB, on_checked, wait_until};

/// Sets the last byte, without cutting or replacing the file.
fn write_in_place(path: &Path) -> fs::File {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.write_all_at(&[1], file.metadata().unwrap().len() - 1).unwrap();
    file
}

#[test]
fn a_write_in_the_middle_of_a_load_fails_it() {
    // An upload waits for its stream after 64 MiB.
    const LEN: usize = 81 * MIB;
    on_checked(|host, stream| {
        let (_folder, path) = scratch();
        let header = json!({"x": {"dtype": "U8", "shape": [LEN], "data_offsets": [0, LEN]}});
        write_by_hand(&path, &header.to_string(), &[]);
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_len(file.metadata().unwrap().len() + LEN as u64).unwrap();

        let reader = Reader::open(&path)?;
        let pause = host.pause();
        let outcome = thread::scope(|scope| {
            let load = scope.spawn(|| reader.load::<u8>(stream, "x").map(drop));
            wait_until(|| host.blocked_calls() > 0);
            write_in_place(&path);
            drop(pause);
            load.join().unwrap()
        });
        assert_fails(outcome, File, &["model.safetensors", "changed since it was opened"]);
        Ok(())
    });
}

#[test]
fn a_write_that_restores_the_time_of_modification_is_noticed() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        for has_checksum in [true, false] {
            save_one(stream, vector(stream, &[0u8; 4]), &path)?;
            if !has_checksum {
                edit_by_hand(&path, |header, _| drop_checksum(header));
            }
            let reader = Reader::open(&path)?;
            reader.check::<u8>("x", &[4])?;
            let time = fs::metadata(&path).unwrap().modified().unwrap();
            write_in_place(&path).set_modified(time).unwrap();
            let cause = if has_checksum { "checksum" } else { "changed since it was opened" };
            assert_fails(reader.load::<u8>(stream, "x"), File, &[cause]);
        }
        Ok(())
    });
}

#[test]
fn a_new_name_or_mode_is_no_new_version() {
    let changes: [fn(&Path) -> std::io::Result<()>; 4] = [
        |path| fs::rename(path, path.with_extension("old")),
        |path| fs::hard_link(path, path.with_extension("best")),
        |path| fs::set_permissions(path, Permissions::from_mode(0o400)),
        |path| fs::remove_file(path),
    ];
    on_checked(|_, stream| {
        for change in changes {
            let (_folder, path) = scratch();
            save_one(stream, vector(stream, &[5]), &path)?;
            edit_by_hand(&path, |header, _| drop_checksum(header));
            let reader = Reader::open(&path)?;
            change(&path).unwrap();
            assert_eq!(stream.download(&reader.load::<i32>(stream, "x")?)?, [5]);
        }
        Ok(())
    });
}

/// The shard's one tensor has the shard's name, and holds the step.
fn save_shard(stream: &Stream, folder: &Path, name: &str, step: i32) -> Result<()> {
    let mut writer = Writer::new();
    writer.add(name, vector(stream, &[step]))?;
    writer.set_metadata("step", step.to_string());
    writer.save(stream, folder.join(name))
}

#[test]
fn shards_that_were_saved_at_two_steps_are_refused() {
    on_checked(|_, stream| {
        let (folder, _) = scratch();
        let folder = folder.path();
        let mut index = json!({"weight_map": {"a": "a", "b": "b"}});
        fs::write(folder.join(INDEX), index.to_string()).unwrap();
        save_shard(stream, folder, "a", 1)?;
        save_shard(stream, folder, "b", 1)?;
        assert_eq!(Reader::open(folder)?.metadata("step"), Some("1"));

        save_shard(stream, folder, "a", 2)?;
        let words = [INDEX, "two versions", "\"step\" is \"2\" in", "but \"1\" in"];
        assert_fails(Reader::open(folder), File, &words);

        index["metadata"] = json!({"step": "mixed"});
        fs::write(folder.join(INDEX), index.to_string()).unwrap();
        assert_eq!(Reader::open(folder)?.metadata("step"), Some("mixed"));
        Ok(())
    });
}

#[test]
fn a_model_that_is_replaced_while_it_opens_gives_one_version_or_an_error() {
    const SHARDS: usize = 20;
    const VERSIONS: u8 = 20;
    on_checked(|_, stream| {
        let (root, _) = scratch();
        let root = root.path();
        let weight_map: Map<_, _> =
            (0..SHARDS).map(|shard| (shard.to_string(), shard.to_string().into())).collect();
        for version in 0..VERSIONS {
            let folder = root.join(version.to_string());
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join(INDEX), json!({"weight_map": weight_map}).to_string()).unwrap();
            for name in weight_map.keys() {
                let header = json!({name: {"dtype": "U8", "shape": [], "data_offsets": [0, 1]}});
                write_by_hand(&folder.join(name), &header.to_string(), &[version]);
            }
        }
        let latest = root.join("latest");
        let publish = |version: u8| {
            symlink(version.to_string(), root.join("next")).unwrap();
            fs::rename(root.join("next"), &latest).unwrap();
        };
        publish(0);
        thread::scope(|scope| {
            let publisher = scope.spawn(|| {
                for version in 1..VERSIONS {
                    thread::sleep(std::time::Duration::from_millis(3));
                    publish(version);
                }
            });
            loop {
                let is_last = publisher.is_finished();
                match Reader::open(&latest) {
                    Ok(reader) => {
                        let value = |name| stream.item(&reader.load::<u8>(stream, name)?);
                        assert_eq!(value("0")?, value("9")?);
                    }
                    Err(error) if is_last => return Err(error),
                    outcome => assert_fails(outcome, File, &["changed while the model was being"]),
                }
                if is_last {
                    return Ok(());
                }
            }
        })
    });
}
