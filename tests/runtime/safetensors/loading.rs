//! Loading into existing tensors, and large tensors.

use std::fs;

use aclnn::ErrorKind::{Capture, File, Poisoned};
use aclnn::safetensors::Reader;
use aclnn::{DType, F8E4M3, F8E8M0, HiFloat8, bf16, ops};

use super::{fixture, save_one, scratch, write_by_hand};
use crate::common::*;
use crate::{MIB, on_checked, reserved};

const INTERNAL_ERROR: i32 = 507_000;

#[test]
fn a_graph_sees_what_is_loaded_into_its_tensor_or_a_view_of_that() {
    on_checked(|_, stream| {
        let reader = Reader::open(fixture("sharded"))?;
        let mut x = stream.zeros::<f32>(&[3, 2])?;
        let (graph, y) = stream.capture(|s| ops::adds(s, &x, 10.0))?;
        reader.load_into(stream, "model.embed", &mut x)?;
        graph.replay(stream)?;
        assert_eq!(stream.download(&y)?, [10.0, 11.0, 12.0, 13.0, 14.0, 15.0]);

        let mut strided = x.view_mut().reshape(&[2, 3])?.transpose(0, 1)?;
        reader.load_into(stream, "model.embed", &mut strided)?;
        graph.replay(stream)?;
        assert_eq!(stream.download(&y)?, [10.0, 12.0, 14.0, 11.0, 13.0, 15.0]);

        let mut flat = vector(stream, &[9f32; 8]);
        let mut unaligned = flat.view_mut().narrow(0, 1, 6)?.reshape(&[3, 2])?;
        reader.load_into(stream, "model.embed", &mut unaligned)?;
        assert_eq!(stream.download(&flat)?, [9.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 9.0]);
        Ok(())
    });
}

#[test]
fn a_refusal_names_the_file_and_the_tensor_and_changes_nothing() {
    on_checked(|_, stream| {
        let reader = Reader::open(fixture("types.safetensors"))?;
        let mut x = stream.upload(&[9f32; 6], &[3, 2])?;
        for (name, cause) in [
            ("f32", "has shape [2, 3], but must have [3, 2]"),
            ("i32", "is I32, and cannot load as f32"),
            ("bool", "only as bool"),
            ("absent", "there is no tensor"),
            ("model.scalar", "did you mean \"scalar\"?"),
            ("calar", "did you mean \"scalar\"?"),
        ] {
            let words = ["types.safetensors", &format!("{name:?}"), cause];
            assert_refused(reader.check::<f32>(name, &[3, 2]), &words);
            assert_refused(reader.load_into(stream, name, &mut x), &words);
        }
        assert_eq!(stream.download(&x)?, [9.0; 6]);
        reader.check::<f32>("bf16", &[2, 3])?;
        assert_refused(reader.shape("absent"), &["types.safetensors", "\"absent\""]);
        assert_refused(reader.load::<i64>(stream, "i32"), &["only as its own type"]);
        assert_refused(reader.load::<i32>(stream, "f32"), &["converts only to f32"]);
        assert_refused(reader.load::<F8E4M3>(stream, "f32"), &["converts only to f32"]);

        let words = ["types.safetensors", "\"f32\""];
        assert_fails(stream.capture(|s| reader.load::<f32>(s, "f32")).map(drop), Capture, &words);
        let mut elsewhere = aclnn::Device::host()?.stream()?.zeros::<f32>(&[2, 3])?;
        assert_refused(reader.load_into(stream, "f32", &mut elsewhere), &words);
        Ok(())
    });
}

#[test]
fn check_finds_a_rank_that_no_tensor_can_have() {
    let (_folder, path) = scratch();
    let header = r#"{"x":{"dtype":"U8","shape":[1,1,1,1,1,1,1,1,1],"data_offsets":[0,1]}}"#;
    write_by_hand(&path, header, &[0]);
    let outcome = Reader::open(&path).unwrap().check::<u8>("x", &[1; 9]);
    assert_refused(outcome, &["model.safetensors", "\"x\"", "rank 9"]);
}

#[test]
fn a_reader_outlives_a_new_save_but_notices_a_cut() {
    on_checked(|_, stream| {
        let (folder, path) = scratch();
        save_one(stream, vector(stream, &[1, 2]), &path)?;
        let old = Reader::open(folder.path())?;
        save_one(stream, vector(stream, &[3, 4]), &path)?;
        let mut x = old.load::<i32>(stream, "x")?;

        let new = Reader::open(&path)?;
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_len(file.metadata().unwrap().len() - 1).unwrap();
        let words = ["model.safetensors", "\"x\"", "changed since it was opened"];
        assert_fails(new.check::<i32>("x", &[2]), File, &words);
        assert_fails(new.load_into(stream, "x", &mut x), File, &words);
        assert_eq!(stream.download(&x)?, [1, 2]);
        Ok(())
    });
}

#[test]
fn one_byte_types_that_the_format_or_cann_treat_specially_keep_their_values() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        write_by_hand(&path, r#"{"x":{"dtype":"BOOL","shape":[2],"data_offsets":[0,2]}}"#, &[0, 7]);
        let mask = Reader::open(&path)?.load::<bool>(stream, "x")?;
        assert_eq!(stream.download(&ops::cast::<i32>(stream, &mask)?)?, [0, 1]);

        let tapered = [3, 200].map(HiFloat8::from_bits);
        save_one(stream, vector(stream, &tapered), &path)?;
        assert_eq!(stream.download(&Reader::open(&path)?.load::<HiFloat8>(stream, "x")?)?, tapered);

        let mut scales = stream.upload(&[1, 2, 3, 4].map(F8E8M0::from_bits), &[2, 2])?;
        save_one(stream, scales.select(1, 0)?, &path)?;
        Reader::open(&path)?.load_into(stream, "x", &mut scales.view_mut().select(1, 1)?)?;
        assert_eq!(stream.download(&scales)?, [1, 1, 3, 3].map(F8E8M0::from_bits));
        Ok(())
    });
}

#[test]
fn a_tensor_of_several_pieces_streams_in_order_and_is_never_copied_whole() {
    const SHAPE: [usize; 3] = [1, 3, 2_000_003];
    let data: Vec<f32> = (0..SHAPE.iter().product()).map(|index: usize| index as f32).collect();
    let bytes: &[u8] = bytemuck::cast_slice(&data);
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        let size = bytes.len();
        let header =
            format!(r#"{{"x":{{"dtype":"F32","shape":{SHAPE:?},"data_offsets":[0,{size}]}}}}"#);
        write_by_hand(&path, &header, bytes);
        let reader = Reader::open(&path)?;

        // Each row has one more element than the view takes.
        let mut padded = stream.zeros::<f32>(&[1, 3, SHAPE[2] + 1])?;
        // The first strided copy gives the stream its workspace.
        stream.download(&padded.select(2, 0)?)?;
        let before = reserved(stream.device());
        reader.load_into(stream, "x", &mut padded.view_mut().narrow(2, 1, SHAPE[2])?)?;
        save_one(stream, padded.narrow(2, 1, SHAPE[2])?, &path)?;
        let extra = reserved(stream.device()) - before;
        assert!(extra < size / 2, "{} MiB for a tensor of {} MiB", extra / MIB, size / MIB);
        assert!(fs::read(&path).unwrap().ends_with(bytes));
        assert_eq!(stream.download(&padded.select(2, 0)?)?, [0.0; 3]);

        save_one(stream, reader.load::<f32>(stream, "x")?, &path)?;
        assert!(fs::read(&path).unwrap().ends_with(bytes));
        assert!(stream.download(&reader.load::<f64>(stream, "x")?)? == widened(&data));
        Ok(())
    });
}

#[test]
fn a_load_that_fails_at_any_call_never_shows_a_mix_of_old_and_new_values() {
    // A piece is 8 MiB.
    const LEN: usize = MIB + 3;
    on_checked(|host, stream| {
        let (_folder, path) = scratch();
        save_one(stream, stream.zeros::<i64>(&[LEN])?, &path)?;
        let reader = Reader::open(&path)?;
        let ones = vec![1i64; LEN + 1];
        let mut x = vector(stream, &ones);
        let all_calls = || host.calls().values().sum::<u64>();
        // The aligned view is copied directly, and the other in halves.
        for start in [0, 1] {
            let mut unreadable = 0;
            for call in 1.. {
                stream.upload_into(&ones, &mut x)?;
                stream.synchronize()?;
                let before = all_calls();
                host.fail_call(call, INTERNAL_ERROR);
                let outcome =
                    reader.load_into(stream, "x", &mut x.view_mut().narrow(0, start, LEN)?);
                host.fail_call(0, 0);
                if all_calls() - before < call {
                    break;
                }
                let first = stream.item(&x.select(0, start)?);
                let last = stream.item(&x.select(0, start + LEN - 1)?);
                if first.is_ok() {
                    assert_eq!(first?, last?, "call {call}");
                } else {
                    unreadable += 1;
                    assert_fails(first, Poisoned, &["injected failure"]);
                    let message = outcome.unwrap_err().to_string();
                    assert!(message.contains("while loading tensor \"x\" of"), "{message}");
                }
            }
            assert!(unreadable > 0);
        }
        Ok(())
    });
}

#[test]
fn a_tensor_loads_as_it_is_stored_or_as_a_dtype_that_is_a_value() {
    on_checked(|_, stream| {
        let (_folder, path) = scratch();
        let header = r#"{"half":{"dtype":"BF16","shape":[2],"data_offsets":[0,4]},
            "byte":{"dtype":"U8","shape":[],"data_offsets":[4,5]},
            "complex":{"dtype":"C64","shape":[0],"data_offsets":[5,5]}}"#;
        write_by_hand(&path, header, &[0x80, 0x3f, 0x00, 0xc0, 7]);
        let reader = Reader::open(&path)?;
        assert_eq!((reader.dtype("half")?, reader.dtype("byte")?), (DType::Bf16, DType::U8));
        let half = reader.load_stored(stream, "half")?;
        assert_eq!(stream.download::<bf16>(&half)?, [1.0, -2.0].map(bf16::from_f32));
        assert_eq!(stream.item::<u8>(&reader.load_stored(stream, "byte")?)?, 7);

        let mut wide = reader.load_as(stream, "half", DType::F64)?;
        assert_eq!(stream.download::<f64>(&wide)?, [1.0, -2.0]);
        stream.upload_into(&[0f64; 2], &mut wide.try_view_mut()?)?;
        reader.check_as("half", wide.dtype(), wide.shape())?;
        reader.load_into(stream, "half", &mut wide.try_view_mut()?)?;
        assert_eq!(stream.download::<f64>(&wide)?, [1.0, -2.0]);

        assert_refused(reader.check_as("byte", DType::F32, &[]), &["U8", "f32"]);
        assert_refused(reader.load_as(stream, "half", DType::I16), &["BF16", "i16"]);
        assert_refused(reader.load_stored(stream, "complex"), &["\"complex\"", "C64"]);
        Ok(())
    });
}
