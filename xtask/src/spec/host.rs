//! The field `host` of an operator's row.

use std::collections::BTreeMap;

use anyhow::{Error, Result, bail, ensure};
use serde::Deserialize;

/// The dtypes that a formula can take, as a row spells them and as `aclnn_kernels::DType` does.
const DTYPES: [(&str, &str); 10] = [
    ("f32", "F32"),
    ("f16", "F16"),
    ("bf16", "Bf16"),
    ("f64", "F64"),
    ("i8", "I8"),
    ("i16", "I16"),
    ("i32", "I32"),
    ("i64", "I64"),
    ("u8", "U8"),
    ("bool", "Bool"),
];

/// Those that only a rule can take.
const DTYPES_OF_RULES: [(&str, &str); 3] = [("u16", "U16"), ("u32", "U32"), ("u64", "U64")];

/// How the host runtime computes an operator.
pub enum Host {
    /// A function of `aclnn_kernels::formulas`. `dtypes` are variants of `aclnn_kernels::DType`.
    Formula {
        name: String,
        dtypes: Vec<&'static str>,
        same_dtype: bool,
        integers: Integers,
        any_rank: bool,
    },
    /// A function in the host's `rules`. `takes` has the dtypes of some tensors, by their C names.
    Rule { path: String, in_place: bool, takes: BTreeMap<String, Vec<&'static str>> },
}

/// What a formula computes integers in. The host's rule has an enum with the same variants.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Integers {
    #[default]
    InF32,
    OnAiCpu,
    I64InF64,
    LikeOutput,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Row {
    formula: Option<String>,
    dtypes: Vec<String>,
    same_dtype: bool,
    integers: Option<Integers>,
    any_rank: bool,
    rule: Option<String>,
    in_place: bool,
    takes: BTreeMap<String, Vec<String>>,
}

impl TryFrom<Row> for Host {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        match (row.formula, row.rule) {
            (Some(name), None) => {
                ensure!(!row.dtypes.is_empty(), "a `formula` needs `dtypes`");
                ensure!(!row.in_place, "a `formula` is in place if its output is `inout`");
                ensure!(row.takes.is_empty(), "a `formula` has `dtypes`, not `takes`");
                let dtypes = variants(&row.dtypes, &DTYPES)?;
                Ok(Self::Formula {
                    name,
                    dtypes,
                    same_dtype: row.same_dtype,
                    integers: row.integers.unwrap_or_default(),
                    any_rank: row.any_rank,
                })
            }
            (None, Some(path)) => {
                let names_dtypes =
                    !row.dtypes.is_empty() || row.same_dtype || row.integers.is_some();
                ensure!(
                    !names_dtypes && !row.any_rank,
                    "a `rule` may have only `takes` and `in_place`"
                );
                let known = [&DTYPES[..], &DTYPES_OF_RULES].concat();
                let mut takes = BTreeMap::new();
                for (tensors, dtypes) in &row.takes {
                    for tensor in tensors.split(", ") {
                        let earlier = takes.insert(tensor.to_owned(), variants(dtypes, &known)?);
                        ensure!(earlier.is_none(), "`takes` names `{tensor}` twice");
                    }
                }
                Ok(Self::Rule { path, in_place: row.in_place, takes })
            }
            _ => bail!("`host` needs either a `formula` or a `rule`"),
        }
    }
}

fn variants(dtypes: &[String], known: &[(&str, &'static str)]) -> Result<Vec<&'static str>> {
    let variant = |dtype: &String| match known.iter().find(|(name, _)| name == dtype) {
        Some(&(_, variant)) => Ok(variant),
        None => bail!("`{dtype}` is not one of {:?}", Vec::from_iter(known.iter().map(|it| it.0))),
    };
    dtypes.iter().map(variant).collect()
}
