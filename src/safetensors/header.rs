//! The start of a file: the header's length as a little-endian `u64`, and then the header, a JSON
//! object that gives each tensor's type, shape and place. The tensors' bytes follow without gaps.
//!
//! The `safetensors` crate can only parse a file that is wholly in memory, and writes metadata in a
//! random order. So we take its types, and do those two steps here.

use std::collections::BTreeMap;
use std::path::Path;

use safetensors::tensor::{Dtype, TensorInfo};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{excerpt, file_error, refusal};
use crate::{DType, Result};

/// The size of the header's length. The header is padded to a multiple of it.
pub(super) const LENGTH_BYTES: usize = size_of::<u64>();
/// The limit of the format's own implementation. We apply it to an index too.
pub(super) const MAX_JSON_BYTES: usize = 100_000_000;
/// The header's one entry that is not a tensor.
pub(super) const METADATA_KEY: &str = "__metadata__";

pub(super) type Metadata = BTreeMap<String, String>;

/// The format's name for an element type.
pub(super) fn stored_type(dtype: DType) -> Dtype {
    match dtype {
        DType::F32 => Dtype::F32,
        DType::F16 => Dtype::F16,
        DType::Bf16 => Dtype::BF16,
        DType::F64 => Dtype::F64,
        DType::Bool => Dtype::BOOL,
        DType::I8 => Dtype::I8,
        DType::I16 => Dtype::I16,
        DType::I32 => Dtype::I32,
        DType::I64 => Dtype::I64,
        DType::U8 => Dtype::U8,
        DType::U16 => Dtype::U16,
        DType::U32 => Dtype::U32,
        DType::U64 => Dtype::U64,
        DType::F8E4M3 => Dtype::F8_E4M3,
        DType::F8E5M2 => Dtype::F8_E5M2,
        DType::F8E8M0 => Dtype::F8_E8M0,
        // The format has no such type, so its bits are stored.
        DType::HiFloat8 => Dtype::U8,
    }
}

pub(super) struct Header {
    pub metadata: Metadata,
    /// Their offsets count from the end of the header.
    pub tensors: BTreeMap<String, TensorInfo>,
}

impl Header {
    /// Parses the JSON, and checks that its tensors exactly fill the `data_bytes` that follow it.
    pub fn parse(path: &Path, json: &[u8], data_bytes: usize) -> Result<Self> {
        let entries: BTreeMap<String, &RawValue> =
            serde_json::from_slice(json).map_err(|error| {
                file_error(path, format_args!("the header is corrupt: {}", excerpt::text(error)))
            })?;
        let mut header = Self { metadata: Metadata::new(), tensors: BTreeMap::new() };
        for (name, entry) in entries {
            let corrupt = |error| {
                let name = excerpt::value(&name);
                let error = excerpt::text(error);
                file_error(path, format_args!("the header's entry for {name} is invalid: {error}"))
            };
            if name == METADATA_KEY {
                let metadata: Option<_> = serde_json::from_str(entry.get()).map_err(corrupt)?;
                header.metadata = metadata.unwrap_or_default();
            } else {
                let info = serde_json::from_str(entry.get()).map_err(corrupt)?;
                header.tensors.insert(name, info);
            }
        }
        header.check_places(path, data_bytes)?;
        Ok(header)
    }

    /// The tensors in the order of their bytes. Empty ones at one place go by name.
    pub fn in_file_order(&self) -> Vec<(&String, &TensorInfo)> {
        let mut tensors: Vec<_> = self.tensors.iter().collect();
        tensors.sort_by_key(|(_, info)| info.data_offsets);
        tensors
    }

    fn check_places(&self, path: &Path, data_bytes: usize) -> Result<()> {
        let mut filled = 0;
        for (name, info) in self.in_file_order() {
            let TensorInfo { dtype, shape, data_offsets: (start, end) } = info;
            let problem = if !has_right_size(info) {
                let shape = excerpt::value(shape);
                format!("is {dtype} of shape {shape}, which does not match bytes {start}..{end}")
            } else if *start != filled {
                format!("starts at byte {start} of the data, but must start at {filled}")
            } else if *end > data_bytes {
                format!("ends at byte {end} of the data, but the file is cut short at {data_bytes}")
            } else {
                filled = *end;
                continue;
            };
            return Err(file_error(
                path,
                format_args!("tensor {} {problem}", excerpt::value(name)),
            ));
        }
        match data_bytes - filled {
            0 => Ok(()),
            extra => Err(file_error(path, format_args!("its last {extra} bytes are in no tensor"))),
        }
    }

    /// All that a file has before the first tensor's bytes.
    pub fn to_bytes(&self, path: &Path) -> Result<Vec<u8>> {
        let mut json = serde_json::to_vec(self).map_err(|error| file_error(path, error))?;
        let length = json.len().next_multiple_of(LENGTH_BYTES);
        if length > MAX_JSON_BYTES {
            let problem = format!(
                "the header would have {length} bytes, above the format's limit of \
                 {MAX_JSON_BYTES}; save fewer tensors or less metadata in one file"
            );
            return Err(refusal(path, problem));
        }
        json.resize(length, b' ');
        Ok([&(length as u64).to_le_bytes()[..], &json].concat())
    }
}

/// Whether a tensor's offsets span as many bytes as its type and shape take.
fn has_right_size(info: &TensorInfo) -> bool {
    let (start, end) = info.data_offsets;
    let bits = info.shape.iter().copied().try_fold(info.dtype.bitsize(), usize::checked_mul);
    bits.is_some_and(|bits| bits.is_multiple_of(8) && end.checked_sub(start) == Some(bits / 8))
}

impl Serialize for Header {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut map = serializer.serialize_map(None)?;
        if !self.metadata.is_empty() {
            map.serialize_entry(METADATA_KEY, &self.metadata)?;
        }
        for (name, info) in self.in_file_order() {
            map.serialize_entry(name, info)?;
        }
        map.end()
    }
}
