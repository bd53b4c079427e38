//! One library's part of `types.toml`.

use anyhow::{Error, Result};
use indexmap::IndexMap;
use serde::Deserialize;

use super::CType;

/// Names with their values.
type Values = IndexMap<String, i64>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Types {
    /// Structs that are known only by pointer.
    pub opaque: Vec<String>,
    pub aliases: IndexMap<String, CType>,
    /// Under the C type that functions take or return them as.
    pub constants: IndexMap<String, Values>,
    pub enums: IndexMap<String, Values>,
    pub structs: IndexMap<String, Struct>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Struct {
    pub fields: Vec<Field>,
    /// A release may have more fields after these.
    #[serde(default)]
    pub grows: bool,
    /// The fields share their memory.
    #[serde(default)]
    union: bool,
}

impl Struct {
    /// What C and Rust both call it.
    pub fn keyword(&self) -> &'static str {
        if self.union { "union" } else { "struct" }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Field {
    /// The whole declaration, such as `char internal[4108]`.
    pub c: String,
    /// In Rust, where a keyword gets an underscore as it does from bindgen.
    pub name: String,
    /// Its type in Rust, such as `[c_char; 4108]`.
    pub rust: String,
}

impl TryFrom<String> for Field {
    type Error = Error;

    fn try_from(c: String) -> Result<Self> {
        let array = c.strip_suffix(']').and_then(|rest| rest.split_once('['));
        let (ty, name) = CType::parse_declaration(array.map_or(&c, |(element, _)| element))?;
        let rust = match array {
            Some((_, length)) => format!("[{}; {length}]", ty.rust),
            None => ty.rust,
        };
        let name = if name == "type" { name + "_" } else { name };
        Ok(Self { c, name, rust })
    }
}

impl Types {
    /// The name of each type.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.opaque.iter().chain(self.aliases.keys()).chain(self.enums.keys());
        names.chain(self.structs.keys()).map(String::as_str)
    }
}
