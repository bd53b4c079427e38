//! Quotes a file's contents in an error. A name, a shape or a path from a file can be megabytes long.

use std::fmt::{Debug, Display};
use std::path::Path;

/// The most bytes that an error shows of a name, a shape or a value.
const VALUE_BYTES: usize = 200;
/// The same for a path, or for the message of a parser.
const TEXT_BYTES: usize = 500;

/// A name, a shape or a value, as `{:?}` shows it.
pub(super) fn value(value: impl Debug) -> String {
    without_middle(format!("{value:?}"), VALUE_BYTES)
}

pub(super) fn path(path: &Path) -> String {
    text(path.display())
}

/// A text that may quote the file in turn.
pub(super) fn text(text: impl Display) -> String {
    without_middle(text.to_string(), TEXT_BYTES)
}

/// Both ends matter: a path ends in the file's name, and a parser's message in the position.
fn without_middle(text: String, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text;
    }
    let kept = most_bytes / 2;
    let start = (0..=kept).rev().find_map(|end| text.get(..end)).unwrap_or_default();
    let end =
        (text.len() - kept..=text.len()).find_map(|from| text.get(from..)).unwrap_or_default();
    let left_out = text.len() - start.len() - end.len();
    format!("{start}...({left_out} more bytes)...{end}")
}
