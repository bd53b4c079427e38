//! The host runtime's lists of types and functions, and the exports of `libaclnn_host.so`.

use std::fmt::Write;

use anyhow::Result;

use super::declarations::{Constant, aliases, constants, rust_struct};
use crate::file::File;
use crate::spec::{CType, Function, Library, Operator, Parameter, Spec};

pub(super) fn operators(spec: &Spec) -> impl Iterator<Item = &Operator> {
    spec.operators.iter().filter(|operator| operator.host.is_some())
}

/// The type that the host takes a parameter as. It only looks a descriptor up, so every one is
/// `const`, whether its tensor is written or not.
pub(super) fn host_type(ty: &CType) -> Result<CType> {
    if ty.is_pointer() { CType::parse(&format!("const {} *", ty.base)) } else { Ok(ty.clone()) }
}

pub(super) fn phase_1(operator: &Operator) -> Result<Function> {
    let mut function = operator.phase_1()?;
    for parameter in &mut function.parameters[..operator.parameters.len()] {
        parameter.ty = host_type(&parameter.ty)?;
    }
    Ok(function)
}

/// The functions that are written out in the host's `exports`.
fn plain_functions(spec: &Spec) -> impl Iterator<Item = &Function> {
    spec.libraries().into_iter().flat_map(|library| &library.functions).chain(&spec.extension)
}

fn all_functions(spec: &Spec) -> Result<Vec<Function>> {
    let mut functions: Vec<Function> = plain_functions(spec).cloned().collect();
    for operator in operators(spec) {
        functions.extend([phase_1(operator)?, operator.phase_2()?]);
    }
    Ok(functions)
}

/// Such as `unsafe extern "C" fn aclInit(config: *const c_char) -> aclError`.
pub(super) fn signature(function: &Function) -> String {
    let Function { name, parameters, returns, .. } = function;
    let parameters: Vec<String> = parameters.iter().map(Parameter::rust).collect();
    format!("unsafe extern \"C\" fn {name}({}) -> {}", parameters.join(", "), returns.rust)
}

pub(super) fn names(parameters: &[Parameter]) -> Vec<String> {
    parameters.iter().map(Parameter::rust_name).collect()
}

fn type_aliases(spec: &Spec) -> String {
    let aliases = spec.libraries().into_iter().flat_map(|library| aliases(&library.types));
    aliases.map(|(name, ty)| format!("pub(crate) type {name} = {ty};\n")).collect()
}

pub fn c_types(spec: &Spec) -> Result<File> {
    let mut exported = String::new();
    let mut values = String::new();
    for Library { types, .. } in spec.libraries() {
        for name in &types.opaque {
            writeln!(
                exported,
                "/// CANN's opaque `{name}`.\n#[repr(C)] pub struct {name}([u8; 0]);"
            )?;
        }
        for (name, definition) in &types.structs {
            let allow = "#[allow(missing_docs, non_snake_case)]";
            writeln!(exported, "/// CANN's `{name}`.\n{allow} {}", rust_struct(name, definition))?;
        }
        for Constant { name, ty, value } in constants(types)? {
            writeln!(values, "pub(crate) const {name}: {ty} = {value};")?;
        }
    }
    let aliases = type_aliases(spec);
    let text = format!(
        "//! CANN's C types and constants.
        #![allow(non_camel_case_types)]
        #![allow(dead_code, reason = \"some constants are in the table only for others\")]

        use std::ffi::*;

        pub(crate) use self::exported::*;

        /// The only ones that the crate exports.
        pub(crate) mod exported {{ use super::*; 

{exported} }}

        {aliases}
        {values}"
    );
    Ok(File::new("crates/aclnn-host/src/base/c_types.rs", text))
}

pub fn function_names(spec: &Spec) -> Result<File> {
    let mut names: Vec<String> = all_functions(spec)?.into_iter().map(|it| it.name).collect();
    names.push("dlsym".into());
    let variants = names.join(", ");
    let text = format!(
        "//! The name of each C function, for counters and messages.

        /// The C functions, and `dlsym`, which stands for looking one up.
        #[allow(non_camel_case_types, clippy::enum_variant_names)]
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum Function {{ {variants} }}

        impl Function {{
            /// In the order of the variants.
            pub(crate) const NAMES: &[&str] = &{names:?};

            pub(crate) fn name(self) -> &'static str {{ Self::NAMES[self as usize] }}
        }}"
    );
    Ok(File::new("crates/aclnn-host/src/base/function.rs", text))
}

pub fn symbols(spec: &Spec) -> Result<File> {
    let mut arms = String::new();
    for Function { name, .. } in all_functions(spec)? {
        writeln!(arms, "{name:?} => Some(c::{name} as _),")?;
    }
    let mut checks = String::new();
    for function in plain_functions(spec) {
        writeln!(checks, "const _: {} = c::{};", function.pointer_type(), function.name)?;
    }
    let text = format!(
        "//! Finds a C function by its name, and proves that each has the signature of its row.

        use std::ffi::*;

        use crate::base::c_types::*;
        use crate::base::extension_types::*;
        use crate::exports::c;

        pub(super) fn address(name: &str) -> Option<*const c_void> {{
            match name {{ {arms} _ => None }}
        }}

        {checks}"
    );
    Ok(File::new("crates/aclnn-host/src/exports/symbols.rs", text))
}

pub fn shared_library(spec: &Spec) -> Result<File> {
    let mut out = format!(
        "//! `libaclnn_host.so`: the host runtime, exported under CANN's own C names.
        #![allow(non_camel_case_types)]
        #![allow(dead_code, reason = \"a type may occur only inside a struct\")]

        use std::ffi::*;

        use runtime::c::{{self, *}};

        {}",
        type_aliases(spec)
    );
    for function in all_functions(spec)? {
        writeln!(
            out,
            "
            #[unsafe(no_mangle)]
            {} {{
                // SAFETY: the same function, with the same contract.
                unsafe {{ c::{}({}) }}
            }}",
            signature(&function),
            function.name,
            names(&function.parameters).join(", ")
        )?;
    }
    Ok(File::new("crates/aclnn-host-capi/src/lib.rs", out))
}

pub fn test_dispatch(spec: &Spec) -> Result<File> {
    let mut arms = String::new();
    for Operator { name, parameters, .. } in operators(spec) {
        let names = names(parameters);
        let arguments: String = names.iter().map(|name| format!("{name}.to_c(), ")).collect();
        writeln!(
            arms,
            "({name:?}, [{}]) => (c::{name}GetWorkspaceSize({arguments} size, executor), c::{name}),",
            names.join(", ")
        )?;
    }
    let unreplayed = spec.operators.iter().filter(|it| it.verdicts && it.host.is_none());
    let unreplayed: Vec<&String> = unreplayed.map(|operator| &operator.name).collect();
    let text = format!(
        "//! Calls an operator by its name.

        use aclnn_host::c::{{self, aclOpExecutor}};

        use crate::harness::{{Arg, Phase2}};

        /// The entry points that have recorded verdicts, but no operator on the host.
        pub const NOT_ON_THE_HOST: &[&str] = &{unreplayed:?};

        /// Calls phase 1, and gives its status and the operator's phase 2.
        pub fn phase_1(
            api: &str,
            args: &[Arg],
            size: &mut u64,
            executor: &mut *mut aclOpExecutor,
        ) -> (i32, Phase2) {{
            // SAFETY: see the crate's documentation.
            unsafe {{
                match (api, args) {{
                    {arms}
                    _ => panic!(\"the host has no {{api}} with {{}} arguments\", args.len()),
                }}
            }}
        }}"
    );
    Ok(File::new("crates/aclnn-host/tests/c_interface/dispatch.rs", text))
}
