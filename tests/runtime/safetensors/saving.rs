//! Saving is deterministic and atomic.

use std::fs;

use aclnn::ErrorKind::{Capture, Fault, File};
use aclnn::safetensors::{Reader, Writer};
use aclnn::{DynTensor, ops};

use super::{save_one, scratch};
use crate::common::*;
use crate::on_checked;

const VECTOR_CORE_FAULT: i32 = 507_035;

#[test]
fn equal_state_gives_equal_bytes_whatever_the_order_or_the_strides() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        let dense = stream.upload(&[1, 3, 2, 4], &[2, 2])?;
        let other = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
        let mut names: Vec<_> = (0..20).map(|number| format!("layer.{number}")).collect();
        let mut files = Vec::new();
        for view in [dense.view(), other.transpose(0, 1)?] {
            let mut writer = Writer::new();
            for name in &names {
                writer.add(name, &view)?;
                writer.set_metadata(name, "replaced");
                writer.set_metadata(name, name);
            }
            writer.save(stream, &path)?;
            files.push(fs::read(&path).unwrap());
            names.reverse();
        }
        assert_eq!(files[0], files[1]);
        assert_eq!(Reader::open(&path)?.metadata("layer.7"), Some("layer.7"));

        Writer::new().save(stream, &path)?;
        let json = br#"{"__metadata__":{"aclnn.checksum":"crc32:00000000::"}}  "#;
        assert_eq!(fs::read(&path).unwrap(), [&56u64.to_le_bytes()[..], json].concat());
        assert_eq!(Reader::open(&path)?.names().len(), 0);
        Ok(())
    });
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    on_checked(|host, stream| {
        let (folder, path) = scratch();
        fs::write(&path, "old").unwrap();
        let good = vector(stream, &[1f32; 4096]);
        let outcome = stream.capture(|s| save_one(s, &good, &path)).map(drop);
        assert_fails(outcome, Capture, &["model.safetensors"]);

        let lost = folder.path().join("absent/model.safetensors");
        assert_fails(save_one(stream, &good, &lost), File, &["absent/model.safetensors"]);
        assert_fails(save_one(stream, &good, folder.path()), File, &["not a regular file"]);

        // The first tensor is written before the second turns out to be the result of a fault.
        stream.synchronize()?;
        let faulty = stream.device().stream()?;
        host.fault_kernel(1, VECTOR_CORE_FAULT);
        let mut writer = Writer::new();
        writer.add("first", &good)?;
        writer.add("second", ops::adds(&faulty, &good, 1.0)?)?;
        assert_fails(writer.save(stream, &path), Fault, &["model.safetensors", "\"second\""]);

        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        Ok(())
    });
}

#[test]
fn a_repeated_or_reserved_name_is_refused() {
    on_checked(|_, stream| {
        let x = vector(stream, &[1]);
        let mut writer = Writer::new();
        writer.add("x", &x)?;
        assert_refused(writer.add("x", &x), &["already", "\"x\""]);
        assert_refused(writer.add("__metadata__", &x), &["reserves", "__metadata__"]);
        Ok(())
    });
}

#[test]
fn a_dyn_tensor_is_saved_as_a_typed_one_is_and_stays_shared_until_then() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        let typed = stream.upload(&[1i16, 2, 3, 4], &[2, 2])?;
        save_one(stream, typed.transpose(0, 1)?, &path)?;
        let wanted = fs::read(&path).unwrap();

        let (mut x, mut writer) = (DynTensor::from(typed), Writer::new());
        writer.add("x", x.transpose(0, 1)?)?;
        stream.upload_into(&[0i16; 4], &mut x.make_mut(stream)?)?;
        writer.save(stream, &path)?;
        assert_eq!(fs::read(&path).unwrap(), wanted);
        Ok(())
    });
}
