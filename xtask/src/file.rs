//! A generated file: its mark, and its formatting.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

const MARK: &str = "Generated from spec/ by `cargo xtask generate`. Do not edit.";

/// What surrounds the generated part of a page that is otherwise written by hand.
const PART_START: &str = "<!-- Generated from spec/ by `cargo xtask generate`, from here. -->";
const PART_END: &str = "<!-- End of the generated part. -->";

/// The most columns in a line, as for rustfmt.
const WIDTH: usize = 100;

pub struct File {
    /// From the top of the repository. Its extension tells the language.
    pub path: String,
    text: String,
    is_part: bool,
}

impl File {
    pub fn new(path: impl Into<String>, text: String) -> Self {
        Self { path: path.into(), text, is_part: false }
    }

    /// The part of a Markdown page between its two marker comments.
    pub fn part(path: impl Into<String>, text: String) -> Self {
        Self { path: path.into(), text, is_part: true }
    }

    /// The text with a first line that marks it as generated. Rust goes through rustfmt.
    pub fn render(&self, root: &Path) -> Result<String> {
        let Self { path, text, is_part } = self;
        if *is_part {
            return page_with_part(&root.join(path), text)
                .with_context(|| format!("cannot update {path}"));
        }
        match path.rsplit('.').next() {
            Some("rs") => rustfmt(root, &format!("// {MARK}\n\n{text}"))
                .with_context(|| format!("cannot format {path}")),
            Some("h") => Ok(format!("/* {MARK} */\n\n{text}")),
            Some("md") => Ok(format!("<!-- {MARK} -->\n\n{text}")),
            _ => bail!("{path} is in no language that can be marked as generated"),
        }
    }
}

fn page_with_part(path: &Path, part: &str) -> Result<String> {
    let page = fs::read_to_string(path)?;
    let lacks = |marker| format!("it lacks the line `{marker}`");
    let (before, rest) = page.split_once(PART_START).with_context(|| lacks(PART_START))?;
    let (_, after) = rest.split_once(PART_END).with_context(|| lacks(PART_END))?;
    Ok(format!("{before}{PART_START}\n\n{part}\n{PART_END}{after}"))
}

fn rustfmt(root: &Path, source: &str) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(root)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run rustfmt; `rustup component add rustfmt` installs it")?;
    // rustfmt reads all of its input before it writes, so the pipes cannot block each other.
    rustfmt.stdin.take().context("rustfmt has no input")?.write_all(source.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Joins `pieces` with spaces, in lines of at most [`WIDTH`]. Each line after the first starts with
/// `indent`, and the last one ends with a newline.
pub fn wrap<'a>(indent: &str, pieces: impl IntoIterator<Item = &'a str>) -> String {
    let mut pieces = pieces.into_iter();
    let mut text = String::new();
    let mut line = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if line.len() + 1 + piece.len() > WIDTH {
            text += &format!("{line}\n");
            line = format!("{indent}{piece}");
        } else {
            line += &format!(" {piece}");
        }
    }
    format!("{text}{line}\n")
}
