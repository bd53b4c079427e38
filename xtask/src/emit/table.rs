//! `src/ops/table.rs`: what the safe operators' checks and documentation take from their rows.

use std::fmt::Write;

use anyhow::Result;
use heck::ToUpperCamelCase;

use crate::file::File;
use crate::spec::{SafeOperator, Spec};

const OPENING: &str = "//! The facts of each safe operator, for its checks and its documentation.

use super::call::Row;
use crate::DType;

";

pub fn emit(spec: &Spec) -> Result<File> {
    let mut rows = String::new();
    let mut facts = String::new();
    for operator in spec.safe_operators() {
        let name = &operator.name;
        let constant = name.to_uppercase();
        let dtypes = match operator.each_dtype()? {
            Some(each) => {
                let variant = |dtype: &&str| format!("DType::{},", dtype.to_upper_camel_case());
                format!("&[{}]", each.iter().map(variant).collect::<String>())
            }
            None => "DType::ALL".to_owned(),
        };
        writeln!(
            rows,
            "pub(crate) const {constant}: Row = Row {{ name: {name:?}, dtypes: {dtypes} }};"
        )?;
        writeln!(facts, "    ({name}) => {{ {:?} }};", documentation(operator)?)?;
    }
    let text = format!(
        "{OPENING}{rows}
/// A section for the end of an operator's documentation.
#[rustfmt::skip]
macro_rules! facts {{
{facts}}}
pub(crate) use facts;
"
    );
    Ok(File::new("src/ops/table.rs", text))
}

fn documentation(operator: &SafeOperator) -> Result<String> {
    let dtypes = match operator.each_dtype()? {
        Some(each) => quoted(&each),
        None => "all".to_owned(),
    };
    let entry_points = quoted(&operator.entry_points);
    Ok(format!("\n # In short\n\n - Element types: {dtypes}.\n - In CANN: {entry_points}."))
}

fn quoted(names: &[impl AsRef<str>]) -> String {
    names.iter().map(|name| format!("`{}`", name.as_ref())).collect::<Vec<_>>().join(", ")
}
