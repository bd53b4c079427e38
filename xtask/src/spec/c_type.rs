//! A C type, and its spelling in Rust.

use anyhow::{Context, Error, Result, ensure};
use serde::Deserialize;

/// C's own types, and their names in Rust. CANN's types keep their names.
const PRIMITIVES: [(&str, &str); 16] = [
    ("void", "c_void"),
    ("char", "c_char"),
    ("int", "c_int"),
    ("bool", "bool"),
    ("float", "f32"),
    ("double", "f64"),
    ("size_t", "usize"),
    ("int8_t", "i8"),
    ("int16_t", "i16"),
    ("int32_t", "i32"),
    ("int64_t", "i64"),
    ("uint8_t", "u8"),
    ("uint16_t", "u16"),
    ("uint32_t", "u32"),
    ("uint64_t", "u64"),
    ("unsigned", "c_uint"),
];

/// A named type behind any number of pointers, such as `const aclTensor *const *`.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct CType {
    /// As the table spells it.
    pub c: String,
    /// Without `const` and pointers, such as `aclTensor`.
    pub base: String,
    /// Such as `*const *const aclTensor`. It needs the `c_` types of `std::ffi` in scope.
    pub rust: String,
}

impl CType {
    pub fn parse(text: &str) -> Result<Self> {
        let c = text.trim();
        let first_part = c.split('*').next().unwrap_or_default().trim();
        let base = first_part.trim_start_matches("const ");
        let primitive = PRIMITIVES.iter().find(|(name, _)| *name == base);
        let is_of_cann =
            (base.starts_with("acl") || base.starts_with("Hccl")) && !base.contains(' ');
        ensure!(primitive.is_some() || is_of_cann, "`{c}` is no type of C or of CANN");

        let mut rust = primitive.map_or(base, |(_, rust)| rust).to_owned();
        // What stands before a star tells whether that pointer is to constant memory.
        let stars = c.matches('*').count();
        for before_star in c.split('*').take(stars) {
            let is_const = before_star.trim().starts_with("const");
            rust = format!("*{} {rust}", if is_const { "const" } else { "mut" });
        }
        Ok(Self { c: c.to_owned(), base: base.to_owned(), rust })
    }

    /// Splits a declaration such as `const aclTensor *self` into its type and its name.
    pub fn parse_declaration(declaration: &str) -> Result<(Self, String)> {
        let name_start = declaration.rfind([' ', '*']).map(|before| before + 1);
        let name_start = name_start.with_context(|| format!("`{declaration}` has no name"))?;
        let (ty, name) = declaration.split_at(name_start);
        Ok((Self::parse(ty)?, name.to_owned()))
    }

    pub fn is_pointer(&self) -> bool {
        self.c.ends_with('*')
    }

    /// The C declaration of `name` with this type.
    pub fn declare(&self, name: &str) -> String {
        let space = if self.is_pointer() { "" } else { " " };
        format!("{}{space}{name}", self.c)
    }
}

impl TryFrom<String> for CType {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse(&text)
    }
}
