//! One library's part of `types.toml`.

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
}

impl Types {
    /// The name of each type.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.opaque.iter().chain(self.aliases.keys()).chain(self.enums.keys());
        names.map(String::as_str)
    }
}
