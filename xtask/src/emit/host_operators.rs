//! Both phases of each operator that the host runtime computes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Context, Result, bail};

use super::host::{self, host_type, names, signature};
use super::releases::variant;
use crate::file::File;
use crate::spec::{Direction, Host, Operator, Parameter, Spec};

const OPENING: &str = "//! Both phases of each operator.

use std::ffi::*;

use aclnn_kernels::{DType, formulas};

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::base::release::Release;
use crate::exports::boundary::{phase_1, phase_2};
use crate::rules::formula::{Accepts, Integers};
use crate::rules::{self, Argument, Call};
use crate::state::calls::objects::Objects;
";

pub fn emit(spec: &Spec) -> Result<File> {
    let mut out = OPENING.to_owned();
    for operator in &spec.operators {
        if let Some(host) = &operator.host {
            out += &both_phases(spec, operator, host).with_context(|| operator.name.clone())?;
        }
    }
    out += &proof_of_coverage(spec)?;
    Ok(File::new("crates/aclnn-host/src/exports/operators.rs", out))
}

fn both_phases(spec: &Spec, operator: &Operator, host: &Host) -> Result<String> {
    let name = &operator.name;
    let phase_1 = signature(&host::phase_1(operator)?);
    let phase_2 = signature(&operator.phase_2()?);
    let missing_in =
        spec.releases.ascend950.iter().filter(|release| spec.is_missing_in(release, operator));
    let missing_in: String =
        missing_in.map(|release| format!("Release::{},", variant(release))).collect();

    let conversions: String = operator.parameters.iter().map(conversion).collect();
    let mut raw = String::new();
    let mut resolutions = String::new();
    for parameter in names(&operator.parameters) {
        write!(raw, "{parameter}.raw(),")?;
        writeln!(resolutions, "let {parameter} = {parameter}.resolve(objects)?;")?;
    }
    let job = job(operator, host)?;
    Ok(format!(
        "
        /// Checks and plans a call of [`{name}`].
        pub {phase_1} {{
            {conversions}let call = Call {{
                operator: Function::{name},
                missing_in: &[{missing_in}],
                arguments: &[{raw}],
            }};
            let rule = |objects: &Objects| {{
                {resolutions}{job}
            }};
            // SAFETY: the caller passes the last two null or valid to write.
            unsafe {{
                phase_1(Function::{name}GetWorkspaceSize, call, rule, workspace_size, executor)
            }}
        }}

        /// Queues what [`{name}GetWorkspaceSize`] planned.
        pub {phase_2} {{
            phase_2(Function::{name}, workspace, workspace_size, executor, stream)
        }}
        "
    ))
}

/// The statement that turns a string or an optional pointer into an `Option`.
fn conversion(parameter: &Parameter) -> String {
    let name = parameter.rust_name();
    if parameter.ty.base == "char" {
        format!(
            "// SAFETY: the caller passes a C string, or null.
            let {name} = (!{name}.is_null()).then(|| unsafe {{ CStr::from_ptr({name}) }});\n"
        )
    } else if parameter.optional {
        format!("let {name} = (!{name}.is_null()).then_some({name});\n")
    } else {
        String::new()
    }
}

/// The call of the operator's rule.
fn job(operator: &Operator, host: &Host) -> Result<String> {
    match host {
        Host::Rule { path, in_place, takes } => {
            let mut arguments = names(&operator.parameters);
            if *in_place {
                arguments.push(only_output(operator)?);
            }
            Ok(format!("{}rules::{path}({})", dtype_checks(operator, takes)?, arguments.join(", ")))
        }
        Host::Formula { name, dtypes, same_dtype, integers, any_rank } => {
            let mut inputs = String::new();
            let mut scalars = String::new();
            for parameter in &operator.parameters {
                let name = parameter.rust_name();
                match parameter.ty.base.as_str() {
                    "aclTensor" if parameter.direction == Direction::Out => {}
                    "aclTensor" => write!(inputs, "{name},")?,
                    "aclScalar" => write!(scalars, "{name}.value.to_f32(),")?,
                    "float" => write!(scalars, "{name},")?,
                    "double" => write!(scalars, "{name} as f32,")?,
                    _ => bail!("a formula cannot take `{}`; write a rule", parameter.c()),
                }
            }
            let out = only_output(operator)?;
            let dtypes = dtype_list(dtypes);
            Ok(format!(
                "let accepts = Accepts {{
                    dtypes: {dtypes},
                    same_dtype: {same_dtype},
                    integers: Integers::{integers:?},
                    any_rank: {any_rank},
                }};
                rules::formula::apply(formulas::{name}({scalars}), [{inputs}], {out}, accepts)"
            ))
        }
    }
}

/// The statements that hold tensors to the dtypes of the row's `takes`.
fn dtype_checks(operator: &Operator, takes: &BTreeMap<String, Vec<&str>>) -> Result<String> {
    let mut checks = BTreeMap::new();
    for (name, dtypes) in takes {
        let is_it = |it: &Parameter| it.name == *name && it.ty.base == "aclTensor" && !it.optional;
        let place = operator.parameters.iter().position(is_it);
        let place = place.with_context(|| format!("`{name}` in `takes` is no required tensor"))?;
        let (tensor, dtypes) = (operator.parameters[place].rust_name(), dtype_list(dtypes));
        checks.insert(place, format!("{tensor}.require_dtype({name:?}, {dtypes})?;\n"));
    }
    Ok(checks.into_values().collect())
}

fn dtype_list(variants: &[&str]) -> String {
    format!("&[{}]", String::from_iter(variants.iter().map(|name| format!("DType::{name},"))))
}

fn only_output(operator: &Operator) -> Result<String> {
    let written = operator.parameters.iter().filter(|parameter| parameter.is_written());
    match written.collect::<Vec<_>>()[..] {
        [output] => Ok(output.rust_name()),
        _ => bail!("a formula or an `in_place` rule needs exactly one written tensor"),
    }
}

/// Makes the compiler check that a rule can take each type that a declarable operator has.
fn proof_of_coverage(spec: &Spec) -> Result<String> {
    let mut types = BTreeSet::new();
    for parameter in spec.operators.iter().flat_map(|operator| &operator.parameters) {
        if parameter.ty.base == "char" {
            types.insert("Option<&CStr>".to_owned());
        } else if parameter.declared_type().is_ok() {
            let ty = host_type(&parameter.ty)?.rust;
            types.insert(if parameter.optional { format!("Option<{ty}>") } else { ty });
        }
    }
    let checks: String = types.iter().map(|ty| format!("is_argument::<{ty}>();\n")).collect();
    Ok(format!(
        "
        // A rule can take every type of parameter that the table's operators have.
        const _: () = {{
            const fn is_argument<T: Argument>() {{}}
            {checks}
        }};"
    ))
}
