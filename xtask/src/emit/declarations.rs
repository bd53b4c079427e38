//! `src/sys/declarations.rs`, the interface in Rust, and its comparison with a toolkit's headers.

use std::fmt::Write;

use anyhow::Result;

use crate::file::File;
use crate::spec::{Binding, CType, Function, Library, Spec, Struct, Types};

const OPENING: &str = r#"//! CANN's C types and constants, and the tables of the functions that the crate calls.
//!
//! With the feature `bindgen`, each type is the one from the toolkit's headers, and the build fails
//! if a type, a constant or a function's signature there differs from what is written here.
#![allow(non_camel_case_types, non_snake_case)]
#![allow(dead_code, reason = "some constants are in the table only for the C header")]

use std::ffi::*;

use super::symbol::{OptionalSymbol, Symbol};

#[cfg(feature = "bindgen")]
mod comparison;
"#;

const COMPARISON_OPENING: &str = r#"//! What bindgen made of the toolkit's headers, and a compile-time assertion that each type,
//! constant and function there is as the table has it.

use std::ffi::*;
use std::mem::offset_of;

use super::*;

#[allow(warnings, clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
pub(super) mod headers {
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
}
"#;

const WITHOUT_BINDGEN: &str = r#"#[cfg(not(feature = "bindgen"))]"#;

pub fn emit(spec: &Spec) -> Result<File> {
    let mut out = OPENING.to_owned();
    let names: Vec<&str> =
        spec.libraries().iter().flat_map(|library| library.types.names()).collect();
    writeln!(out, "\n#[cfg(feature = \"bindgen\")]")?;
    writeln!(out, "#[allow(unused_imports)]")?;
    writeln!(out, "pub use self::comparison::headers::{{{}}};", names.join(", "))?;

    for Library { types, .. } in spec.libraries() {
        writeln!(out)?;
        for name in &types.opaque {
            writeln!(out, "{WITHOUT_BINDGEN} #[repr(C)] pub struct {name}([u8; 0]);")?;
        }
        for (name, ty) in aliases(types) {
            writeln!(out, "{WITHOUT_BINDGEN} pub type {name} = {ty};")?;
        }
        for (name, definition) in &types.structs {
            writeln!(out, "{WITHOUT_BINDGEN} {}", rust_struct(name, definition))?;
        }
        writeln!(out)?;
        for Constant { name, ty, value } in constants(types)? {
            writeln!(out, "pub const {name}: {ty} = {value};")?;
        }
    }
    table(&mut out, "Runtime", &spec.runtime)?;
    table(&mut out, "Descriptors", &spec.descriptors)?;
    table(&mut out, "ByName", &spec.by_name)?;
    table(&mut out, "Hccl", &spec.hccl)?;
    table(&mut out, "Compiler", &spec.compiler)?;
    operators(&mut out, spec)?;
    Ok(File::new("src/sys/declarations.rs", out))
}

pub fn emit_comparison(spec: &Spec) -> Result<File> {
    let mut out = COMPARISON_OPENING.to_owned();
    for library in spec.libraries() {
        writeln!(out)?;
        for (name, ty) in aliases(&library.types) {
            writeln!(out, "const _: fn({name}) -> {ty} = |same| same;")?;
        }
        for Constant { name, .. } in constants(&library.types)? {
            let equal = format!("{name} as i64 == headers::{name} as i64");
            writeln!(out, "const _: () = assert!({equal}, \"{name} differs in the headers\");")?;
        }
        for (name, definition) in &library.types.structs {
            compare_layout(&mut out, name, definition)?;
        }
        for Function { name, .. } in called(library) {
            writeln!(out, "const _: {name} = headers::{name};")?;
        }
    }
    writeln!(out)?;
    for operator in spec.used_operators() {
        let phase_1 = operator.phase_1()?.name;
        writeln!(out, "const _: {phase_1} = headers::{phase_1};")?;
        writeln!(out, "const _: Phase2 = headers::{};", operator.name)?;
    }
    Ok(File::new("src/sys/declarations/comparison.rs", out))
}

/// Asserts that a struct in the headers has the size and the fields' offsets that the table gives it.
fn compare_layout(out: &mut String, name: &str, definition: &Struct) -> Result<()> {
    let differs = format!("\"{name} differs in the headers\"");
    writeln!(out, "const _: () = {{ {}", rust_struct("Ours", definition))?;
    let relation = if definition.grows { "<=" } else { "==" };
    writeln!(out, "assert!(size_of::<Ours>() {relation} size_of::<{name}>(), {differs});")?;
    for field in definition.fields.iter().map(|field| &field.name) {
        let equal = format!("offset_of!(Ours, {field}) == offset_of!({name}, {field})");
        writeln!(out, "assert!({equal}, {differs});")?;
    }
    Ok(writeln!(out, "}};")?)
}

pub(super) fn rust_struct(name: &str, definition: &Struct) -> String {
    let fields = definition.fields.iter();
    let fields: String = fields.map(|it| format!("pub {}: {},", it.name, it.rust)).collect();
    let keyword = definition.keyword();
    format!("#[repr(C)] #[derive(Clone, Copy)] pub {keyword} {name} {{ {fields} }}")
}

/// Each alias and enum, with its type in Rust. An enum is a plain integer, since CANN may return a
/// value that the table lacks.
pub(super) fn aliases(types: &Types) -> impl Iterator<Item = (&String, &str)> {
    let aliases = types.aliases.iter().map(|(name, ty)| (name, ty.rust.as_str()));
    let enums = types.enums.iter().map(|(name, constants)| {
        let is_signed = constants.values().any(|value| *value < 0);
        (name, if is_signed { "c_int" } else { "c_uint" })
    });
    aliases.chain(enums)
}

pub(super) struct Constant<'a> {
    pub name: &'a str,
    /// In Rust.
    pub ty: String,
    pub value: i64,
}

pub(super) fn constants(types: &Types) -> Result<Vec<Constant<'_>>> {
    let mut constants = Vec::new();
    for (ty, values) in types.constants.iter().chain(&types.enums) {
        let ty = CType::parse(ty)?.rust;
        for (name, &value) in values {
            constants.push(Constant { name, ty: ty.clone(), value });
        }
    }
    Ok(constants)
}

/// The functions that the `aclnn` crate calls.
fn called(library: &Library) -> impl Iterator<Item = &Function> {
    library.functions.iter().filter(|function| function.binding.is_some())
}

/// A struct with a pointer to each function that the crate calls in a library.
fn table(out: &mut String, table: &str, library: &Library) -> Result<()> {
    let file = library.file;
    let mut fields = String::new();
    let mut look_ups = String::new();
    writeln!(out)?;
    for function in called(library) {
        let name = &function.name;
        writeln!(out, "pub type {name} = {};", function.pointer_type())?;
        if function.binding == Some(Binding::Optional) {
            writeln!(fields, "pub {name}: OptionalSymbol<{name}>,")?;
            writeln!(look_ups, "{name}: OptionalSymbol::new({name:?}, &find),")?;
        } else {
            writeln!(fields, "pub {name}: Symbol<{name}>,")?;
            writeln!(look_ups, "{name}: Symbol::new({name:?}, &find)?,")?;
        }
    }
    Ok(writeln!(
        out,
        "
        /// The functions of `{file}`.
        pub struct {table} {{ {fields} }}

        impl {table} {{
            /// Fails with the first name that `find` lacks, unless that function is optional.
            ///
            /// # Safety
            ///
            /// `find` gives CANN's function of each name, which stays loaded for good.
            pub unsafe fn fill(
                find: impl Fn(&str) -> Option<*const c_void>,
            ) -> Result<Self, &'static str> {{
                // SAFETY: the caller's promise, and each field has the type of its function.
                unsafe {{ Ok(Self {{ {look_ups} }}) }}
            }}
        }}"
    )?)
}

/// The types of both phases of the operators.
fn operators(out: &mut String, spec: &Spec) -> Result<()> {
    let mut arms = String::new();
    for (index, operator) in spec.used_operators().enumerate() {
        if index == 0 {
            writeln!(out, "\n/// The second half of every operator.")?;
            writeln!(out, "pub type Phase2 = {};\n", operator.phase_2()?.pointer_type())?;
        }
        let phase_1 = operator.phase_1()?;
        writeln!(out, "pub type {} = {};", phase_1.name, phase_1.pointer_type())?;
        writeln!(arms, "{:?} => Some(type_name::<{}>()),", operator.name, phase_1.name)?;
    }
    Ok(writeln!(
        out,
        "
        /// Operators are called through the types that their `Operator` has. A test compares those
        /// with these.
        #[cfg(test)]
        pub fn phase_1_type(operator: &str) -> Option<&'static str> {{
            use std::any::type_name;
            match operator {{ {arms} _ => None }}
        }}"
    )?)
}
