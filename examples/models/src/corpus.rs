//! Reads the lines of a text file, without holding more than one.

use std::io::{BufRead, BufReader, Read};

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
