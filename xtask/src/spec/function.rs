//! A row of a file of functions in `spec/`, such as `runtime.toml`.

use anyhow::Result;
use serde::Deserialize;

use super::{CType, Parameter};

/// How much the `aclnn` crate needs a function.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Binding {
    /// A library without it does not load.
    Required,
    /// Without it, only the calls to it fail.
    Optional,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: CType,
    /// None if only the host runtime has it, for C programs.
    pub binding: Option<Binding>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Row {
    parameters: Vec<String>,
    #[serde(default)]
    out: Vec<String>,
    returns: CType,
    binding: Option<Binding>,
}

impl Function {
    pub(super) fn new(name: &str, row: Row) -> Result<Self> {
        Ok(Self {
            name: name.to_owned(),
            parameters: Parameter::list(&row.parameters, &row.out, &[], &[])?,
            returns: row.returns,
            binding: row.binding,
        })
    }

    /// The type of a pointer to it, in Rust.
    pub fn pointer_type(&self) -> String {
        let parameters: Vec<String> = self.parameters.iter().map(Parameter::rust).collect();
        format!("unsafe extern \"C\" fn({}) -> {}", parameters.join(", "), self.returns.rust)
    }
}
