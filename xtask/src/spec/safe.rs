//! A safe operator of `aclnn::ops`: the field `safe` of an entry point's row, or a row of
//! `composed.toml`.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::Releases;

const FLOATS: &[&str] = &["f32", "f16", "bf16"];
const NUMERIC: &[&str] = &["f32", "f16", "bf16", "i32", "i64"];
const INTEGERS: &[&str] = &["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"];

pub struct SafeOperator {
    /// The name of its function in `aclnn::ops`, or a path such as `train::Adamax`.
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
    /// Its oldest CANN, where that is not the oldest one with all of its entry points.
    pub since: Option<String>,
    /// Such as `torch.sqrt` or `F.silu`.
    pub pytorch: Option<String>,
    pub elementwise: Option<Elementwise>,
}

/// A simple element-wise function, whose code and rustdoc are generated.
pub struct Elementwise {
    pub description: String,
    /// The trait of its element types.
    pub kind: &'static str,
    pub example_inputs: Vec<f32>,
    pub example_results: Vec<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Row {
    family: Option<String>,
    forms: Vec<String>,
    dtypes: Vec<String>,
    uses: Vec<String>,
    since: Option<String>,
    pytorch: Option<String>,
    elementwise: Option<String>,
    example: Option<(Vec<f32>, Vec<f64>)>,
    /// `tests/vectors/elementwise.py` reads it.
    domain: Option<(f64, f64)>,
}

impl Elementwise {
    fn new(row: &Row) -> Result<Option<Self>> {
        let Some(description) = row.elementwise.clone() else {
            let has_neither = row.example.is_none() && row.domain.is_none();
            ensure!(has_neither, "`example` and `domain` go with `elementwise`");
            return Ok(None);
        };
        ensure!(row.pytorch.is_some(), "`elementwise` needs `pytorch`");
        ensure!(row.forms.iter().all(|form| form != "into"), "`elementwise` implies `into`");
        let kind = match &row.dtypes[..] {
            [word] if word == "floats" => "FloatKind",
            [word] if word == "numeric" => "NumericKind",
            _ => bail!("`elementwise` needs the `dtypes` `floats` or `numeric`"),
        };
        let (inputs, results) = row.example.clone().context("`elementwise` needs an `example`")?;
        ensure!(inputs.len() == results.len(), "the `example` needs a result for each input");
        let is_finite = inputs.iter().all(|input| input.is_finite());
        ensure!(!inputs.is_empty() && is_finite, "the `example` needs finite inputs");
        Ok(Some(Self { description, kind, example_inputs: inputs, example_results: results }))
    }
}

impl SafeOperator {
    /// `entry_point` is the one in whose row it stands.
    pub(super) fn new(
        name: &str,
        entry_point: Option<&str>,
        mut row: Row,
        releases: &Releases,
    ) -> Result<Self> {
        ensure!(!row.dtypes.is_empty(), "`{name}` needs `dtypes`");
        for form in &row.forms {
            ensure!(form == "into" || form == "in_place", "`{form}` is not `into` or `in_place`");
        }
        if let Some(since) = &row.since {
            releases.check(since)?;
        }
        let elementwise = Elementwise::new(&row)?;
        if elementwise.is_some() {
            ensure!(entry_point.is_some(), "`elementwise` belongs in an entry point's row");
            row.family.get_or_insert("Functions".into());
            row.forms.insert(0, "into".into());
        }
        let operator = Self {
            name: name.to_owned(),
            family: row.family.with_context(|| format!("`{name}` needs a `family`"))?,
            forms: row.forms,
            dtypes: row.dtypes,
            entry_points: entry_point.map(str::to_owned).into_iter().chain(row.uses).collect(),
            is_composed: entry_point.is_none(),
            since: row.since,
            pytorch: row.pytorch,
            elementwise,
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
