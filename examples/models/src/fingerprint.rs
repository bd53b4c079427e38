//! Hashes that stay the same on every machine and in every version, since saved runs hold them.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

const BYTES_PER_READ: usize = 1 << 18;

/// Makes a seed or a random key of two numbers.
pub(crate) fn of_numbers(numbers: [u64; 2]) -> u64 {
    xxh3_64(numbers.map(u64::to_le_bytes).as_flattened())
}

pub(crate) fn of_texts<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    of_pieces(texts.into_iter().map(str::as_bytes))
}

pub(crate) fn of_pieces<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = Xxh3Default::new();
    for piece in pieces {
        hash.update(&(piece.len() as u64).to_le_bytes());
        hash.update(piece);
    }
    format!("{:032x}", hash.digest128())
}

/// Of their contents, whatever their names.
pub(crate) fn of_files(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<String> {
    let mut hash = Xxh3Default::new();
    for path in paths {
        let path = path.as_ref();
        add_file(&mut hash, path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    Ok(format!("{:032x}", hash.digest128()))
}

fn add_file(hash: &mut Xxh3Default, path: &Path) -> io::Result<()> {
    let mut file = BufReader::with_capacity(BYTES_PER_READ, File::open(path)?);
    loop {
        let bytes = file.fill_buf()?;
        let count = bytes.len();
        if count == 0 {
            return Ok(());
        }
        hash.update(bytes);
        file.consume(count);
    }
}
