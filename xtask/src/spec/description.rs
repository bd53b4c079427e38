//! The files in `descriptions/`: what each operator computes, and what its arguments mean.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::{Operator, Parameter, read_toml};

/// Texts by the C name of an argument.
type Texts = BTreeMap<String, String>;

/// The texts of one operator, in which its arguments have their Rust names.
pub struct Description {
    pub summary: String,
    /// One for each parameter, in their order.
    pub arguments: Vec<String>,
}

#[derive(Deserialize)]
struct Row {
    like: Option<String>,
    summary: Option<String>,
    differs: Option<String>,
    #[serde(flatten)]
    arguments: Texts,
}

struct Table<'a> {
    rows: BTreeMap<String, (&'a Operator, Row)>,
    shared: Texts,
}

/// The descriptions, by the C name of the operator.
pub(super) fn read(folder: &Path, operators: &[Operator]) -> Result<BTreeMap<String, Description>> {
    let shared_path = folder.join("shared.toml");
    let mut table = Table { rows: BTreeMap::new(), shared: read_toml(&shared_path)? };
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path == shared_path || path.extension().is_none_or(|extension| extension != "toml") {
            continue;
        }
        for (name, row) in read_toml::<BTreeMap<String, Row>>(&path)? {
            let Some(operator) = operators.iter().find(|operator| operator.name == name) else {
                bail!("{name} in {} is not an operator", path.display());
            };
            let earlier = table.rows.insert(name, (operator, row));
            ensure!(earlier.is_none(), "{} has two descriptions", operator.name);
        }
    }
    let describe = |name: &String| {
        let description =
            table.describe(name).with_context(|| format!("cannot describe {name}"))?;
        Ok((name.clone(), description))
    };
    table.rows.keys().map(describe).collect()
}

impl Table<'_> {
    fn describe(&self, name: &str) -> Result<Description> {
        let chain = self.chain(name)?;
        let (operator, own) = chain[0];
        for argument in own.arguments.keys() {
            let is_known = operator.parameters.iter().any(|parameter| parameter.name == *argument);
            ensure!(is_known, "`{argument}` is not among its parameters");
        }

        // A text that it takes over must not speak of an argument that it lacks.
        let rename = |text: &str, author: &Operator| {
            replace_names(text, |word| match find(operator, word) {
                Some(parameter) => Ok(parameter.rust_name()),
                None if find(author, word).is_none() => Ok(word.to_owned()),
                None => bail!("it has no `{word}`, but takes \"{text}\" from {}", author.name),
            })
        };

        let last = chain.iter().position(|(_, row)| row.summary.is_some());
        let mut sentences = Vec::new();
        for (author, row) in chain[..=last.context("it needs a `summary`")?].iter().rev() {
            for text in row.summary.iter().chain(&row.differs) {
                sentences.push(rename(text, author)?);
            }
        }

        let argument = |name: &str| {
            for (author, row) in &chain {
                if let Some(text) = row.arguments.get(name) {
                    return rename(text, author);
                }
                if let Some(text) = name.strip_suffix("Ref").and_then(|it| row.arguments.get(it)) {
                    return Ok(rename(text, author)? + "; the result replaces it");
                }
            }
            rename(
                self.shared.get(name).with_context(|| format!("`{name}` has no text"))?,
                operator,
            )
        };
        let arguments = operator.parameters.iter().map(|parameter| argument(&parameter.name));
        Ok(Description {
            summary: sentences.join(" "),
            arguments: arguments.collect::<Result<_>>()?,
        })
    }

    /// The row of `name`, then the one that it is `like`, and so on.
    fn chain(&self, name: &str) -> Result<Vec<&(&Operator, Row)>> {
        let mut chain = Vec::new();
        let mut next = Some(name);
        while let Some(name) = next {
            ensure!(chain.len() <= self.rows.len(), "`like` leads in a circle");
            let entry =
                self.rows.get(name).with_context(|| format!("{name} has no description"))?;
            chain.push(entry);
            next = entry.1.like.as_deref();
        }
        Ok(chain)
    }
}

/// The parameter `name`, or its in-place form, such as `selfRef` for `self`.
fn find<'a>(operator: &'a Operator, name: &str) -> Option<&'a Parameter> {
    let named = |name: &str| operator.parameters.iter().find(|parameter| parameter.name == name);
    named(name).or_else(|| named(&format!("{name}Ref")))
}

/// `text`, with each word between backticks passed through `replace`.
fn replace_names(text: &str, replace: impl Fn(&str) -> Result<String>) -> Result<String> {
    let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut parts: Vec<String> = text.split('`').map(String::from).collect();
    ensure!(parts.len() % 2 == 1, "a backtick is not closed in \"{text}\"");
    for code in parts.iter_mut().skip(1).step_by(2) {
        let mut replaced = String::new();
        for piece in code.split_inclusive(ends_word) {
            let word = piece.trim_end_matches(ends_word);
            // What follows a dot, as in `torch.max`, is not an argument.
            replaced += &if replaced.ends_with('.') { word.to_owned() } else { replace(word)? };
            replaced += &piece[word.len()..];
        }
        *code = replaced;
    }
    Ok(parts.join("`"))
}
