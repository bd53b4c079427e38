//! The field `host` of an operator's row.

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
    /// A function in the host's `rules`.
    Rule { path: String, in_place: bool },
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
}

impl TryFrom<Row> for Host {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        match (row.formula, row.rule) {
            (Some(name), None) => {
                ensure!(!row.dtypes.is_empty(), "a `formula` needs `dtypes`");
                ensure!(!row.in_place, "a `formula` is in place if its output is `inout`");
                let dtypes = row.dtypes.iter().map(|name| variant(name)).collect::<Result<_>>()?;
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
                ensure!(!names_dtypes && !row.any_rank, "a `rule` checks its own dtypes and ranks");
                Ok(Self::Rule { path, in_place: row.in_place })
            }
            _ => bail!("`host` needs either a `formula` or a `rule`"),
        }
    }
}

fn variant(dtype: &str) -> Result<&'static str> {
    match DTYPES.iter().find(|(name, _)| *name == dtype) {
        Some((_, variant)) => Ok(variant),
        None => bail!("a formula cannot take `{dtype}`, only {:?}", DTYPES.map(|(name, _)| name)),
    }
}
