//! Against the files of Python's `safetensors`. The values are those of `exchange.py`, whose `check`
//! runs these tests on fresh files and then reads ours.

use std::env;
use std::path::PathBuf;

use aclnn::safetensors::{Reader, Writer};
use aclnn::{Element, F8E4M3, F8E5M2, F8E8M0, Result, Stream, bf16, f16};

use super::{drop_checksum, fixture, read_by_hand, scratch};
use crate::common::*;
use crate::on_checked;

const FLOATS: [f32; 6] = [1.0, -2.5, 0.0, 0.15625, 448.0, -0.0];
const NOTE: &str = "a \"quoted\" größe\n";

fn exchange_folder() -> Option<PathBuf> {
    env::var_os("ACLNN_TEST_EXCHANGE").map(PathBuf::from)
}

fn from_python(name: &str) -> PathBuf {
    exchange_folder().map_or_else(|| fixture(name), |folder| folder.join(name))
}

fn values<T: Element>(stream: &Stream, reader: &Reader, name: &str) -> Result<Vec<T>> {
    stream.download(&reader.load(stream, name)?)
}

/// Checks that a tensor loads as `data`, and gives the writer its own upload of that.
struct BothWays<'a> {
    stream: &'a Stream,
    reader: Reader,
    writer: Writer<'a>,
}

impl BothWays<'_> {
    fn tensor<T: Element>(&mut self, name: &str, data: &[T], shape: &[usize]) -> Result<()> {
        let loaded = self.reader.load::<T>(self.stream, name)?;
        assert_eq!(loaded.shape(), shape, "{name}");
        assert_eq!(self.stream.download(&loaded)?, data, "{name}");
        self.writer.add(name, self.stream.upload(data, shape)?)
    }
}

#[test]
fn every_type_loads_as_itself_and_saves_as_python_does_but_for_the_checksum() {
    on_checked(|_, stream| {
        let theirs = from_python("types.safetensors");
        let mut both = BothWays { stream, reader: Reader::open(&theirs)?, writer: Writer::new() };
        both.tensor("f32", &FLOATS, &[2, 3])?;
        both.tensor("f16", &FLOATS.map(f16::from_f32), &[2, 3])?;
        both.tensor("bf16", &FLOATS.map(bf16::from_f32), &[2, 3])?;
        both.tensor("f64", &FLOATS.map(f64::from), &[2, 3])?;
        both.tensor("e4m3", &FLOATS.map(F8E4M3::from_f32), &[2, 3])?;
        both.tensor("e5m2", &FLOATS.map(F8E5M2::from_f32), &[2, 3])?;
        both.tensor("e8m0", &[0, 127, 254, 255].map(F8E8M0::from_bits), &[4])?;
        both.tensor("i8", &[i8::MIN, 1, i8::MAX], &[3])?;
        both.tensor("i16", &[i16::MIN, 1, i16::MAX], &[3])?;
        both.tensor("i32", &[i32::MIN, 1, i32::MAX], &[3])?;
        both.tensor("i64", &[i64::MIN, 1, i64::MAX], &[3])?;
        both.tensor("u8", &[0, 1, u8::MAX], &[3])?;
        both.tensor("u16", &[0, 1, u16::MAX], &[3])?;
        both.tensor("u32", &[0, 1, u32::MAX], &[3])?;
        both.tensor("u64", &[0, 1, u64::MAX], &[3])?;
        both.tensor("bool", &[true, false, true], &[3])?;
        both.tensor("scalar", &[7f32], &[])?;
        both.tensor::<f32>("empty", &[], &[2, 0])?;
        assert_eq!(both.reader.metadata("note"), Some(NOTE));
        both.writer.set_metadata("note", NOTE);

        let (_folder, path) = scratch();
        let ours = exchange_folder().map_or(path, |folder| folder.join("from_aclnn.safetensors"));
        both.writer.save(stream, &ours)?;
        let (mut header, data) = read_by_hand(&ours);
        drop_checksum(&mut header);
        assert_eq!((header, data), read_by_hand(&theirs));
        Ok(())
    });
}

#[test]
fn a_checksum_that_python_computed_from_the_manual_holds() {
    on_checked(|_, stream| {
        let theirs = from_python("checksum.safetensors");
        let reader = Reader::open(&theirs)?;
        assert_eq!(values::<f32>(stream, &reader, "f32")?, FLOATS);

        let (_folder, ours) = scratch();
        let mut writer = Writer::new();
        writer.add("f32", stream.upload(&FLOATS, &[2, 3])?)?;
        writer.add("bool", vector(stream, &[true, false, true]))?;
        writer.set_metadata("note", NOTE);
        writer.save(stream, &ours)?;
        assert_eq!(read_by_hand(&ours), read_by_hand(&theirs));
        Ok(())
    });
}

#[test]
fn every_float_type_converts_to_each_wide_one() {
    on_checked(|_, stream| {
        let reader = Reader::open(from_python("types.safetensors"))?;
        for name in ["f32", "f16", "bf16", "f64", "e4m3", "e5m2"] {
            assert_eq!(values::<f32>(stream, &reader, name)?, FLOATS, "{name}");
            assert_eq!(values::<f16>(stream, &reader, name)?, narrowed(&FLOATS), "{name}");
            assert_eq!(values::<bf16>(stream, &reader, name)?, narrowed(&FLOATS), "{name}");
            assert_eq!(values::<f64>(stream, &reader, name)?, widened(&FLOATS), "{name}");
        }
        let scales = [0.5f64.powi(127), 1.0, 2f64.powi(127), f64::NAN];
        assert_close(&values(stream, &reader, "e8m0")?, &scales, 0.0, 0.0);
        assert_eq!(values::<f16>(stream, &reader, "empty")?, []);
        Ok(())
    });
}

#[test]
fn a_sharded_model_opens_by_its_folder_or_its_index() {
    on_checked(|_, stream| {
        for path in ["sharded", "sharded/model.safetensors.index.json"] {
            let reader = Reader::open(from_python(path))?;
            assert!(reader.names().eq(["model.embed", "model.head", "model.phase"]));
            assert!(reader.contains("model.head") && !reader.contains("head"));
            assert_eq!(reader.shape("model.embed")?, [3, 2]);
            let metadata = ["total_size", "format", "absent"].map(|key| reader.metadata(key));
            assert_eq!(metadata, [Some("36"), Some("np"), None]);
            let embed = values::<f32>(stream, &reader, "model.embed")?;
            assert_eq!(embed, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]);
            // 0.1, a tie that rounds down, a tie that rounds up, and an overflow.
            let head = [0x2E66, 0x3C00, 0x3C02, 0x7C00].map(f16::from_bits);
            assert_eq!(values::<f16>(stream, &reader, "model.head")?, head);
            let words = ["00001-of-00002", "\"model.phase\"", "C64", "unsupported"];
            assert_refused(reader.load::<f32>(stream, "model.phase"), &words);
        }
        Ok(())
    });
}
