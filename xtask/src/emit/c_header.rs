//! `include/aclnn_subset.h`: the interface in C.

use std::fmt::Write;

use anyhow::Result;

use crate::file::{File, wrap};
use crate::spec::{Function, Parameter, Spec, Types};

const OPENING: &str = r#"/* The part of CANN's C interface that libaclnn_host.so exports, for C and C++ programs that are
 * built without a toolkit. The aclnn crate's runtime and safe operators call nothing else.
 *
 * After the toolkit's own headers, define ACLNN_HAVE_ACL_TYPES, ACLNN_HAVE_ACLNN_TYPES,
 * ACLNN_HAVE_HCCL_TYPES or ACLNN_HAVE_RTC_TYPES to keep their types. The prototypes are then
 * declared a second time, so that any difference is an error.
 */
#ifndef ACLNN_SUBSET_H
#define ACLNN_SUBSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
"#;

const CLOSING: &str = r#"
/* Declares both phases of an operator of your own, from its name and its operands. */
#define ACLNN_OPERATOR(name, ...)                                                                  \
    aclnnStatus name##GetWorkspaceSize(__VA_ARGS__, uint64_t *size, aclOpExecutor **executor);     \
    aclnnStatus name(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream)

#ifdef __cplusplus
}
#endif
#endif
"#;

pub fn emit(spec: &Spec) -> Result<File> {
    let mut out = OPENING.to_owned();
    types(&mut out, "ACLNN_HAVE_ACL_TYPES", &spec.runtime.types)?;
    types(&mut out, "ACLNN_HAVE_ACLNN_TYPES", &spec.descriptors.types)?;
    types(&mut out, "NNOPBASE_REQUIRED", &spec.by_name.types)?;
    types(&mut out, "ACLNN_HAVE_HCCL_TYPES", &spec.hccl.types)?;
    types(&mut out, "ACLNN_HAVE_RTC_TYPES", &spec.compiler.types)?;
    for library in spec.libraries() {
        out.push('\n');
        out.extend(library.functions.iter().map(prototype));
    }
    for operator in spec.used_operators() {
        write!(out, "\n{}{}", prototype(&operator.phase_1()?), prototype(&operator.phase_2()?))?;
    }
    out += CLOSING;
    Ok(File::new("include/aclnn_subset.h", out))
}

fn types(out: &mut String, unless_defined: &str, types: &Types) -> Result<()> {
    writeln!(out, "\n#ifndef {unless_defined}")?;
    for (name, ty) in &types.aliases {
        writeln!(out, "typedef {};", ty.declare(name))?;
    }
    for name in &types.opaque {
        writeln!(out, "typedef struct {name} {name};")?;
    }
    for (ty, constants) in &types.constants {
        let suffix = if ty.starts_with("uint") { "u" } else { "" };
        writeln!(out)?;
        for (name, value) in constants {
            writeln!(out, "#define {name} {value}{suffix}")?;
        }
    }
    for (ty, constants) in &types.enums {
        writeln!(out, "\ntypedef enum {{")?;
        for (name, value) in constants {
            writeln!(out, "    {name} = {value},")?;
        }
        writeln!(out, "}} {ty};")?;
    }
    for (name, definition) in &types.structs {
        writeln!(out, "\ntypedef {} {{", definition.keyword())?;
        for field in &definition.fields {
            writeln!(out, "    {};", field.c)?;
        }
        writeln!(out, "}} {name};")?;
    }
    Ok(writeln!(out, "#endif")?)
}

/// The declaration of a function, in as many lines as it needs.
pub(super) fn prototype(function: &Function) -> String {
    let parameters: Vec<String> = function.parameters.iter().map(Parameter::c).collect();
    let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(",\n") };
    let text = format!("{}({parameters});", function.returns.declare(&function.name));
    wrap("    ", text.lines())
}
