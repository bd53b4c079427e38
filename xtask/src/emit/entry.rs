//! `src/ops/entry.rs`: an `Operator` for each entry point that the safe operators launch.

use std::fmt::Write;

use anyhow::Result;

use crate::file::File;
use crate::spec::{Direction, Operator, Spec};

const OPENING: &str =
    "//! The C entry points behind the operators, with the oldest CANN that runs each on Ascend950.
#![allow(clippy::type_complexity, reason = \"a signature is as long as the C function's\")]

use crate::declare::*;
use crate::launch::Lookup;
use crate::{DType, Scalar};

";

pub fn emit(spec: &Spec) -> Result<File> {
    let mut out = OPENING.to_owned();
    let mut stock = String::new();
    let mut signatures = String::new();
    for operator in &spec.operators {
        let Some(entry) = &operator.entry else { continue };
        match &operator.package {
            Some(package) => {
                writeln!(out, "/// Not in stock CANN: users build the vendor's `{package}`.")?
            }
            None => write!(stock, "&{entry}.lookup,")?,
        }
        let signature = signature(operator)?;
        let mut value = constructor(operator);
        if operator.entry_overwrites {
            value += ".overwrites()";
        }
        writeln!(out, "pub(super) static {entry}: Operator<{signature}> = {value};")?;
        write!(signatures, "{entry}.phase_1_types(),")?;
    }
    writeln!(
        out,
        r#"
        /// Those that stock CANN has.
        pub(super) static STOCK: &[&Lookup] = &[{stock}];

        #[test]
        fn each_signature_is_that_of_its_c_declaration() {{
            let without_const = |name: &str| name.replace("*const", "*mut");
            for (ours, declared) in [{signatures}] {{
                assert_eq!(Some(without_const(ours)), declared.map(without_const));
            }}
        }}"#
    )?;
    Ok(File::new("src/ops/entry.rs", out))
}

/// The tuple of its parameters' types.
fn signature(operator: &Operator) -> Result<String> {
    let mut types = String::new();
    for parameter in &operator.parameters {
        // `overwrites` would say of an `Out` that its old values are not read.
        let is_updated = operator.entry_overwrites && parameter.direction == Direction::InOut;
        let ty = if is_updated { "InOut" } else { parameter.declared_type()? };
        if parameter.optional {
            write!(types, "Option<{ty}>,")?;
        } else {
            write!(types, "{ty},")?;
        }
    }
    Ok(format!("({types})"))
}

/// The expression that makes its `Operator`.
pub(super) fn constructor(operator: &Operator) -> String {
    let mut value = format!("Operator::new({:?})", operator.name);
    if let Some(release) = operator.oldest_release() {
        value += &format!(".since({release:?})");
    }
    if operator.overwrites() {
        value += ".overwrites()";
    }
    if operator.unrepeatable {
        value += ".unrepeatable(\"each run would repeat its seed and offset\")";
    }
    if !operator.not_in_cache_key.is_empty() {
        value += ".uncached()";
    }
    if operator.dense_outputs {
        value += ".dense_outputs()";
    }
    if operator.formats_by_rank {
        value += ".formats_by_rank()";
    }
    if let Some(change) = &operator.change {
        value += &format!(".changed_in({:?})", change.release);
    }
    value
}
