//! A safe operator of `aclnn::ops`: the field `safe` of an entry point's row, or a row of
//! `composed.toml`.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

const FLOATS: &[&str] = &["f32", "f16", "bf16"];
const NUMERIC: &[&str] = &["f32", "f16", "bf16", "i32", "i64"];
const INTEGERS: &[&str] = &["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"];

pub struct SafeOperator {
    /// The name of its function.
    pub name: String,
    /// Its heading in the manual's table.
    pub family: String,
    /// Its forms beside the one that has its name: `into` and `in_place`.
    pub forms: Vec<String>,
    /// As its row has them, with words for groups.
    pub dtypes: Vec<String>,
    /// The C names of the entry points that do its main work.
    pub entry_points: Vec<String>,
    pub is_composed: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Row {
    family: String,
    #[serde(default)]
    forms: Vec<String>,
    dtypes: Vec<String>,
    #[serde(default)]
    uses: Vec<String>,
}

impl SafeOperator {
    /// `entry_point` is the one in whose row it stands.
    pub(super) fn new(name: &str, entry_point: Option<&str>, row: Row) -> Result<Self> {
        for form in &row.forms {
            ensure!(form == "into" || form == "in_place", "`{form}` is not `into` or `in_place`");
        }
        let operator = Self {
            name: name.to_owned(),
            family: row.family,
            forms: row.forms,
            dtypes: row.dtypes,
            entry_points: entry_point.map(str::to_owned).into_iter().chain(row.uses).collect(),
            is_composed: entry_point.is_none(),
        };
        operator.each_dtype()?;
        Ok(operator)
    }

    /// The Rust names of the element types that it takes. None if it takes all.
    pub fn each_dtype(&self) -> Result<Option<Vec<&str>>> {
        let mut each = Vec::new();
        for word in &self.dtypes {
            match word.as_str() {
                "all" => return Ok(None),
                "floats" => each.extend(FLOATS),
                "numeric" => each.extend(NUMERIC),
                "integers" => each.extend(INTEGERS),
                name if name == "bool" || FLOATS.contains(&name) || INTEGERS.contains(&name) => {
                    each.push(name)
                }
                _ => {
                    bail!("`{word}` is no dtype, and not `floats`, `numeric`, `integers` or `all`")
                }
            }
        }
        Ok(Some(each))
    }
}
