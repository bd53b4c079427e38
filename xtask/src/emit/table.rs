//! `src/ops/table.rs`: what the safe operators' checks and documentation take from their rows.

use std::fmt::Write;

use anyhow::Result;
use heck::ToUpperCamelCase;

use crate::file::File;
use crate::spec::{Operator, SafeOperator, Spec};

const OPENING: &str = "//! The facts of each safe operator, for its checks and its documentation.

use super::call::Row;
use crate::DType;

";

pub fn emit(spec: &Spec) -> Result<File> {
    let mut rows = String::new();
    let mut facts = String::new();
    for operator in spec.safe_operators() {
        let name = &operator.name;
        // A path such as `train::Adamax` names something outside `ops`, which has its own documentation.
        let is_in_ops = !name.contains("::");
        let constant = name.replace("::", "_").to_uppercase();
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
        if is_in_ops {
            writeln!(facts, "    ({name}) => {{ {:?} }};", documentation(spec, operator)?)?;
        }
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

fn documentation(spec: &Spec, operator: &SafeOperator) -> Result<String> {
    let dtypes = match operator.each_dtype()? {
        Some(each) => format!("`{}`", each.join("`, `")),
        None => "all".to_owned(),
    };
    let links: Vec<String> = spec.entry_points(operator)?.into_iter().map(Operator::link).collect();
    let mut text = format!("\n # In short\n\n - Element types: {dtypes}.");
    write!(text, "\n - In CANN: {}.", links.join(", "))?;
    if let Some(name) = &operator.pytorch {
        write!(text, "\n - In PyTorch: `{name}`.")?;
    }
    Ok(text)
}
