//! The checksum of our files. It is one entry of the metadata, so other readers ignore it.
//!
//! Its value is `crc32:TABLE:METADATA:VALUES`, and each CRC-32 in it has eight hexadecimal digits.
//!
//! - `TABLE` is one CRC of all tensors' names, types and shapes.
//! - `METADATA` has a CRC for each other entry of the metadata, so that a tool may add entries.
//! - `VALUES` has a CRC of each tensor's bytes, so that one tensor can be checked by itself.
//!
//! Tensors count in the order of their names. Nothing depends on their places or on how the JSON is
//! written, so the checksum still holds when another tool saves the same contents in its own way.
//! A damaged offset leaves a gap in the file, or else gives a tensor other bytes.

use std::collections::BTreeSet;
use std::fmt;

use crc32fast::Hasher;

use super::header::{Header, Metadata};

pub(super) const KEY: &str = "aclnn.checksum";
const DIGITS: usize = 8;

pub(super) struct Checksum {
    table: u32,
    metadata: Vec<u32>,
    /// In the order of the tensors' names.
    pub values: Vec<u32>,
}

impl Checksum {
    /// `values` is in the order of the tensors' names. The header's own checksum is left out.
    pub fn new(header: &Header, values: Vec<u32>) -> Self {
        Self { table: of_table(header), metadata: of_entries(&header.metadata).collect(), values }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let ["crc32", table, metadata, values] = text.splitn(4, ':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let [table] = parse_list(table)?[..] else { return None };
        Some(Self { table, metadata: parse_list(metadata)?, values: parse_list(values)? })
    }

    /// Removes the checksum from a header that was read, if it has one, and holds the header to it.
    pub fn take_from(header: &mut Header) -> Result<Option<Self>, String> {
        let Some(text) = header.metadata.remove(KEY) else {
            return Ok(None);
        };
        let checksum = Self::parse(&text).ok_or_else(|| mismatch("its checksum is malformed"))?;
        if checksum.table != of_table(header) || checksum.values.len() != header.tensors.len() {
            return Err(mismatch("its tensors' names, types or shapes do not match its checksum"));
        }
        let entries: BTreeSet<u32> = of_entries(&header.metadata).collect();
        if !checksum.metadata.iter().all(|entry| entries.contains(entry)) {
            return Err(mismatch("its metadata does not match its checksum"));
        }
        Ok(Some(checksum))
    }
}

/// Adds to a problem with the checksum what it means, and what to do.
pub(super) fn mismatch(problem: &str) -> String {
    format!(
        "{problem}, so the file is damaged or was edited; if another tool edited it on purpose, \
         drop the checksum by removing the key {KEY:?} from the file's metadata"
    )
}

fn of_table(header: &Header) -> u32 {
    let mut crc = Hasher::new();
    for (name, info) in &header.tensors {
        add_text(&mut crc, name);
        add_text(&mut crc, &info.dtype.to_string());
        add_number(&mut crc, info.shape.len());
        info.shape.iter().for_each(|&extent| add_number(&mut crc, extent));
    }
    crc.finalize()
}

fn of_entries(metadata: &Metadata) -> impl Iterator<Item = u32> {
    metadata.iter().filter(|(key, _)| *key != KEY).map(|(key, value)| {
        let mut crc = Hasher::new();
        add_text(&mut crc, key);
        add_text(&mut crc, value);
        crc.finalize()
    })
}

fn add_number(crc: &mut Hasher, number: usize) {
    crc.update(&(number as u64).to_le_bytes());
}

/// The length comes first, so that it matters where one text ends and the next begins.
fn add_text(crc: &mut Hasher, text: &str) {
    add_number(crc, text.len());
    crc.update(text.as_bytes());
}

fn parse_list(digits: &str) -> Option<Vec<u32>> {
    let parse_at = |start| u32::from_str_radix(digits.get(start..start + DIGITS)?, 16).ok();
    (0..digits.len()).step_by(DIGITS).map(parse_at).collect()
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("crc32")?;
        for list in [&[self.table][..], &self.metadata, &self.values] {
            f.write_str(":")?;
            list.iter().try_for_each(|crc| write!(f, "{crc:0DIGITS$x}"))?;
        }
        Ok(())
    }
}
