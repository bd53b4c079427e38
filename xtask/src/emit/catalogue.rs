//! `src/catalogue/operators`: a function and a `static` for each operator, in a file for each family.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use heck::ToSnakeCase;

use super::entry;
use crate::file::{File, wrap};
use crate::spec::{Description, Direction, Operator, Parameter, Spec};

const OPENING: &str = r#"//! The catalogue's functions and their `Operator`s, in a module for each family.
#![allow(clippy::too_many_arguments, clippy::type_complexity, reason = "they are as in C")]

use super::Arg;
use crate::declare::*;
use crate::{DType, Result, Scalar, Stream};
"#;

pub fn emit(spec: &Spec) -> Result<Vec<File>> {
    let mut families: BTreeMap<&str, String> = BTreeMap::new();
    for operator in spec.catalogue() {
        let text = families.entry(&operator.family).or_insert("use super::*;\n".into());
        *text += &items(operator, spec.descriptions.get(&operator.name))?;
    }

    let mut modules = String::new();
    let mut exports = String::new();
    let mut files = Vec::new();
    for (family, text) in families {
        writeln!(modules, "mod {family};")?;
        writeln!(exports, "pub use self::{family}::*;")?;
        files.push(File::new(format!("src/catalogue/operators/{family}.rs"), text));
    }
    let index = format!("{OPENING}\n{modules}\n{exports}");
    files.push(File::new("src/catalogue/operators/mod.rs", index));
    Ok(files)
}

/// Such as `grid_sampler2d` for `aclnnGridSampler2D`.
fn function_name(operator: &Operator) -> String {
    let name = operator.name.trim_start_matches("aclnn");
    name.replace("2D", "2d").replace("3D", "3d").replace("IoU", "Iou").to_snake_case()
}

/// The function and its `static`. Every pointer may be null, because the table's `optional` lists are
/// incomplete.
fn items(operator: &Operator, description: Option<&Description>) -> Result<String> {
    let function = function_name(operator);
    let constant = function.to_uppercase();
    let mut signature = String::new();
    let mut parameters = String::new();
    let mut arguments = String::new();
    for parameter in &operator.parameters {
        let name = parameter.rust_name();
        let ty = parameter.declared_type()?;
        if parameter.ty.is_pointer() {
            write!(signature, "Option<{ty}>,")?;
            write!(parameters, "{name}: impl Arg<{ty}>,")?;
            write!(arguments, "{name}.or_null(),")?;
        } else {
            write!(signature, "{ty},")?;
            write!(parameters, "{name}: {ty},")?;
            write!(arguments, "{name},")?;
        }
    }
    let c_name = &operator.name;
    let documentation = documentation(operator);
    let (summary, meanings) = description.map(|it| prose(operator, it)).unwrap_or_default();
    let value = entry::constructor(operator);
    Ok(format!(
        "
{summary}{documentation}{meanings}///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = \"{c_name}\")]
pub unsafe fn {function}(stream: &Stream, {parameters}) -> Result<()> {{
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {{ {constant}.launch(stream, ({arguments})) }}
}}

/// What [`{function}()`] launches.
pub static {constant}: Operator<({signature})> = {value};
"
    ))
}

/// The opening paragraph, and the section on the arguments.
fn prose(operator: &Operator, description: &Description) -> (String, String) {
    let mut summary = description.summary.clone();
    if operator.name.starts_with("aclnnInplace") {
        summary += " It works in place.";
    }
    let summary = wrap("/// ", ["///"].into_iter().chain(words(&summary))) + "///\n";
    let mut meanings = String::from("///\n/// # Arguments\n///\n");
    for (parameter, text) in operator.parameters.iter().zip(&description.arguments) {
        let item = format!("`{}`: {text}.", parameter.rust_name());
        meanings += &wrap("///   ", ["/// -"].into_iter().chain(words(&item)));
    }
    (summary, meanings)
}

/// Splits at the spaces outside backticks. A line that began with a formula's `+` would start a list.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut in_code = false;
    text.split(move |letter| {
        in_code ^= letter == '`';
        letter == ' ' && !in_code
    })
}

fn documentation(operator: &Operator) -> String {
    let mut text = format!("/// `{}`, from `{}`.\n///\n", operator.name, operator.header);
    for fact in facts(operator) {
        text += &wrap("///   ", ["/// -"].into_iter().chain(fact.split(' ')));
    }
    text
}

fn facts(operator: &Operator) -> Vec<String> {
    let mut facts = vec![oldest_cann(operator)];
    facts.extend(operator.page.iter().map(|page| format!("[Documentation]({page}).")));
    if let Some(names) = names(operator, |parameter| parameter.direction == Direction::Out) {
        facts.push(format!("Writes {names}."));
    }
    if let Some(names) = names(operator, |parameter| parameter.direction == Direction::InOut) {
        facts.push(format!("Updates {names} in place."));
    }
    if !operator.parameters.iter().any(Parameter::is_written) {
        facts.push("Writes no tensor.".into());
    }
    if let Some(names) = names(operator, |parameter| parameter.optional) {
        facts.push(format!("Takes `None` for {names}."));
    }
    if operator.dense_outputs {
        facts.push("What it writes must be contiguous.".into());
    }
    if operator.unrepeatable {
        facts.push("Refused in plans and captures, which would fix its seed.".into());
    }
    let is_ignored = |parameter: &Parameter| operator.not_in_cache_key.contains(&parameter.name);
    if let Some(names) = names(operator, is_ignored) {
        facts.push(format!("Kept out of CANN's executor cache, which ignores {names}."));
    }
    if operator.formats_by_rank {
        facts.push("Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.".into());
    }
    if let Some(change) = &operator.change {
        facts.push(format!("Refused before CANN {}, where its parameters differ.", change.release));
    }
    facts
}

fn oldest_cann(operator: &Operator) -> String {
    let declared = match operator.declared.as_deref() {
        Some("8.5.0") => "8.5.0 or earlier",
        Some("unreleased") => "no release yet",
        Some(release) => release,
        None => "not known",
    };
    let on_ascend950 = match operator.since.as_deref() {
        Some("unknown") => "listed, in a release that is not known",
        Some("unreleased") => "no release yet",
        Some(release) => release,
        None => "not listed",
    };
    format!("Oldest CANN: {declared}. On Ascend950: {on_ascend950}.")
}

/// The Rust names of the parameters that `wanted` picks, or `None` if it picks none.
fn names(operator: &Operator, wanted: impl Fn(&Parameter) -> bool) -> Option<String> {
    let picked = operator.parameters.iter().filter(|parameter| wanted(parameter));
    let names: Vec<String> =
        picked.map(|parameter| format!("`{}`", parameter.rust_name())).collect();
    (!names.is_empty()).then(|| names.join(", "))
}
