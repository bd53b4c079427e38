//! The list of safe operators: the manual's table, and the same facts for the test that checks them.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;

use crate::file::File;
use crate::spec::{SafeOperator, Spec};

const HEADER: &str = "| Operator | Other forms | Entry points | Types | Oldest CANN | PyTorch |
|---|---|---|---|---|---|
";

pub fn for_manual(spec: &Spec) -> Result<File> {
    let mut families: BTreeMap<&str, String> = BTreeMap::new();
    for operator in spec.safe_operators() {
        let lines = families.entry(&operator.family).or_default();
        writeln!(lines, "| {} |", cells(spec, operator)?.join(" | "))?;
    }
    let mut table = HEADER.to_owned();
    for (family, lines) in families {
        write!(table, "| **{family}** | | | | | |\n{lines}")?;
    }
    Ok(File::part("docs/operators.md", table))
}

fn cells(spec: &Spec, operator: &SafeOperator) -> Result<[String; 6]> {
    let forms: Vec<String> = operator.forms.iter().map(|form| format!("`_{form}`")).collect();
    let composed = if operator.is_composed { "composed: " } else { "" };
    Ok([
        format!("`{}`", operator.name),
        forms.join(", "),
        format!("{composed}`{}`", operator.entry_points.join("`, `")),
        operator.dtypes.join(", "),
        spec.oldest_cann(operator)?.to_owned(),
        operator.pytorch.as_ref().map(|name| format!("`{name}`")).unwrap_or_default(),
    ])
}

pub fn for_tests(spec: &Spec) -> Result<File> {
    let mut rows = String::new();
    for operator in spec.safe_operators() {
        let SafeOperator { name, entry_points, .. } = operator;
        let types = operator.each_dtype()?.unwrap_or(vec!["all"]);
        let since = spec.oldest_cann(operator)?;
        writeln!(
            rows,
            "    Row {{ operator: {name:?}, entry_points: &{entry_points:?}, types: &{types:?}, since: {since:?} }},"
        )?;
    }
    let oldest = spec.releases.ascend950.first().map_or("unreleased", String::as_str);
    let text = format!(
        "//! The manual's table of safe operators.

use super::Row;

pub(super) const OLDEST_CANN: &str = {oldest:?};

#[rustfmt::skip]
pub(super) const TABLE: &[Row] = &[
{rows}];"
    );
    Ok(File::new("crates/aclnn-cases/tests/table/mod.rs", text))
}
