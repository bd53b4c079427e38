//! The table of entry points, read from `spec/`. Its README explains each field.

mod c_type;
mod description;
mod function;
mod host;
mod operator;
mod parameter;
mod releases;
mod safe;
mod types;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use self::c_type::CType;
pub use self::description::Description;
pub use self::function::{Binding, Function};
pub use self::host::Host;
pub use self::operator::Operator;
pub use self::parameter::{Direction, Parameter};
pub use self::releases::Releases;
pub use self::safe::{Elementwise, SafeOperator};
pub use self::types::{Struct, Types};

/// All of `spec/`.
pub struct Spec {
    pub releases: Releases,
    pub runtime: Library,
    pub descriptors: Library,
    pub by_name: Library,
    pub hccl: Library,
    pub compiler: Library,
    /// The functions that only the host runtime has.
    pub extension: Vec<Function>,
    /// Sorted by name.
    pub operators: Vec<Operator>,
    /// By the C name of the operator. Not every operator has one.
    pub descriptions: BTreeMap<String, Description>,
    composed: Vec<SafeOperator>,
}

/// What one of CANN's libraries declares.
pub struct Library {
    /// Such as `libacl_rt.so`.
    pub file: &'static str,
    pub types: Types,
    /// In the order of their file.
    pub functions: Vec<Function>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypesFile {
    runtime: Types,
    descriptors: Types,
    by_name: Types,
    hccl: Types,
    compiler: Types,
}

impl Spec {
    pub fn read(folder: &Path) -> Result<Self> {
        let releases = read_toml(&folder.join("releases.toml"))?;
        let types: TypesFile = read_toml(&folder.join("types.toml"))?;
        let runtime = read_rows(&folder.join("runtime.toml"), Function::new)?;
        let descriptors = read_rows(&folder.join("descriptors.toml"), Function::new)?;
        let by_name = read_rows(&folder.join("by_name.toml"), Function::new)?;
        let hccl = read_rows(&folder.join("hccl.toml"), Function::new)?;
        let compiler = read_rows(&folder.join("compiler.toml"), Function::new)?;
        let operators = read_operators(&folder.join("operators"), &releases)?;
        Ok(Self {
            runtime: Library { file: "libacl_rt.so", types: types.runtime, functions: runtime },
            descriptors: Library {
                file: "libnnopbase.so",
                types: types.descriptors,
                functions: descriptors,
            },
            by_name: Library { file: "libnnopbase.so", types: types.by_name, functions: by_name },
            hccl: Library { file: "libhccl.so", types: types.hccl, functions: hccl },
            compiler: Library { file: "libacl_rtc.so", types: types.compiler, functions: compiler },
            extension: read_rows(&folder.join("host.toml"), Function::new)?,
            descriptions: description::read(&folder.join("descriptions"), &operators)?,
            operators,
            composed: read_rows(&folder.join("composed.toml"), |name, row| {
                SafeOperator::new(name, None, row, &releases)
            })?,
            releases,
        })
    }

    pub fn libraries(&self) -> [&Library; 5] {
        [&self.runtime, &self.descriptors, &self.by_name, &self.hccl, &self.compiler]
    }

    /// The operators of `aclnn::catalogue`.
    pub fn catalogue(&self) -> impl Iterator<Item = &Operator> {
        let stock = self.operators.iter().filter(|operator| operator.package.is_none());
        stock.filter(|operator| operator.left_out.is_none())
    }

    /// The operators of `aclnn::ops`, sorted by name.
    pub fn safe_operators(&self) -> Vec<&SafeOperator> {
        let launched = self.operators.iter().flat_map(|operator| &operator.safe);
        let mut all: Vec<_> = launched.chain(&self.composed).collect();
        all.sort_by_key(|operator| &operator.name);
        all
    }

    /// The rows of the entry points that do a safe operator's main work.
    pub fn entry_points(&self, safe: &SafeOperator) -> Result<Vec<&Operator>> {
        let row = |name: &String| {
            let row = self.operators.iter().find(|operator| operator.name == *name);
            row.with_context(|| format!("`{}` uses `{name}`, which has no row", safe.name))
        };
        safe.entry_points.iter().map(row).collect()
    }

    /// The oldest release that runs a safe operator on Ascend950.
    pub fn oldest_cann<'a>(&'a self, safe: &'a SafeOperator) -> Result<&'a str> {
        if let Some(since) = &safe.since {
            return Ok(since);
        }
        let entry_points = self.entry_points(safe)?;
        let runs_all = |release: &&String| {
            entry_points.iter().all(|operator| !self.is_missing_in(release, operator))
        };
        Ok(self.releases.ascend950.iter().find(runs_all).map_or("unreleased", String::as_str))
    }

    /// Whether `release` is known to have no Ascend950 kernel for an operator.
    pub fn is_missing_in(&self, release: &str, operator: &Operator) -> bool {
        operator.since.as_ref().is_some_and(|since| self.releases.is_before(release, since))
    }

    /// The operators that the host computes or `aclnn::ops` launches.
    pub fn used_operators(&self) -> impl Iterator<Item = &Operator> {
        self.operators.iter().filter(|operator| operator.host.is_some() || operator.entry.is_some())
    }
}

fn read_operators(folder: &Path, releases: &Releases) -> Result<Vec<Operator>> {
    let mut operators = Vec::new();
    for file in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let family = path.file_stem().unwrap_or_default().to_string_lossy();
            operators
                .extend(read_rows(&path, |name, row| Operator::new(name, &family, row, releases))?);
        }
    }
    operators.sort_by(|a, b| a.name.cmp(&b.name));
    for pair in operators.windows(2) {
        ensure!(pair[0].name != pair[1].name, "{} has two rows", pair[0].name);
    }
    Ok(operators)
}

/// Reads a file that has a TOML table for each entry point, under its C name.
fn read_rows<Row: DeserializeOwned, T>(
    path: &Path,
    convert: impl Fn(&str, Row) -> Result<T>,
) -> Result<Vec<T>> {
    let rows: IndexMap<String, Row> = read_toml(path)?;
    rows.into_iter()
        .map(|(name, row)| {
            convert(&name, row).with_context(|| format!("{name} in {}", path.display()))
        })
        .collect()
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let cannot_read = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(path).with_context(cannot_read)?;
    toml::from_str(&text).with_context(cannot_read)
}
