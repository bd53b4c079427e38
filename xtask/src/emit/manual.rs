//! `spec/entry-points.md`: the table of what the crate calls and the host computes.

use std::fmt::Write;

use anyhow::Result;

use crate::file::File;
use crate::spec::{Binding, Operator, Spec};

const OPERATORS: &str = "# C entry points

The part of CANN that the crate calls and the [host runtime](../docs/host-runtime.md) exports.
[The table in this folder](README.md) is its source.

## Operators

| Entry point | Header in `aclnnop/` | Writes | Oldest CANN on Ascend950 | Used by `aclnn::ops` | On the host |
|---|---|---|---|---|---|
";

const FUNCTIONS: &str = "
## Runtime, descriptor, HCCL and compiler functions

A toolkit that lacks a required function does not load. If it lacks an optional one, only the calls
that need it fail. `libhccl.so` is opened on first use, so only communicators need its functions.
Likewise only `kernel::compile` needs those of `libacl_rtc.so`.
Without those that begin with `Nnopbase`, only [kernels by name](../docs/operators.md#kernels-by-name) are lost.
The host runtime exports the others for C programs.

| Function | Library | In the crate |
|---|---|---|
";

pub fn emit(spec: &Spec) -> Result<File> {
    let mut out = OPERATORS.to_owned();
    for operator in spec.used_operators() {
        writeln!(out, "| {} |", cells(operator).join(" | "))?;
    }
    out += FUNCTIONS;
    for library in spec.libraries() {
        let file = library.file;
        for function in &library.functions {
            let binding = match function.binding {
                Some(Binding::Required) => "required",
                Some(Binding::Optional) => "optional",
                None => "not called",
            };
            writeln!(out, "| `{}` | `{file}` | {binding} |", function.name)?;
        }
    }
    Ok(File::new("spec/entry-points.md", out))
}

fn cells(operator: &Operator) -> [String; 6] {
    let written = operator.parameters.iter().filter(|parameter| parameter.is_written());
    let written: Vec<String> = written.map(|parameter| format!("`{}`", parameter.name)).collect();
    let mut since = operator.since.clone().unwrap_or("not listed".into());
    if operator.package.is_some() {
        since += ", as a custom package";
    }
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" }.to_owned();
    [
        format!("`{}`", operator.name),
        format!("`{}`", operator.header),
        written.join(", "),
        since,
        yes_or_no(operator.entry.is_some()),
        yes_or_no(operator.host.is_some()),
    ]
}
