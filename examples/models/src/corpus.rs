//! Reads the lines of a text file, without holding more than one.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files::decoded;

/// A line that has more than white space.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Counted from 1, with the empty lines.
    pub number: usize,
    /// Without its line end.
    pub text: String,
}

/// Opens a file for [`lines`].
pub fn open(path: &Path) -> Result<File> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    ensure!(!file.metadata()?.is_dir(), "{name} is a folder, not a text file");
    Ok(file)
}

/// The non-empty lines of UTF-8, or of UTF-16 with a byte-order mark.
pub fn lines(bytes: impl Read) -> impl Iterator<Item = Result<Line>> {
    let numbered = BufReader::new(decoded(bytes)).lines().zip(1..);
    let lines = numbered.map(|(text, number)| {
        let text = text.with_context(|| format!("cannot read line {number}"))?;
        ensure!(!text.contains('\0'), "line {number} has a zero byte, so this is not UTF-8 text");
        ensure!(
            !text.trim_end().contains('\r'),
            "line {number} has a carriage return inside; lines must end in LF or CRLF"
        );
        Ok(Line { number, text })
    });
    lines.filter(|line| !line.as_ref().is_ok_and(|line| line.text.trim().is_empty()))
}
