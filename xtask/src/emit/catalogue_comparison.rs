//! `src/catalogue/comparison.h`: C++ that fails to compile if a toolkit differs from the catalogue.

use std::fmt::Write;

use anyhow::Result;

use super::wrapper;
use crate::file::{File, wrap};
use crate::spec::{Parameter, Spec};

const OPENING: &str = r#"// Compares each operator of the catalogue with the toolkit's declaration, if it has one. build.rs
// parses this as C++ when the features `bindgen` and `catalogue` are both on.

#include "../../wrapper.h"

"#;

const RULES: &str = r#"
// The type of a function without the `const` of its pointers, which varies between releases and
// changes nothing in a call.
template <class T> struct Plain { using Type = T; };
template <class T> struct Plain<const T *> { using Type = T *; };
template <class R, class... P> auto plain(R (*)(P...)) -> R (*)(typename Plain<P>::Type...);

// `::name` is the toolkit's function. Only where there is none does it follow this directive, and
// the table is then compared with itself.
namespace table {}
using namespace table;

#define DECLARE(space, name, ...)                                                                  \
    namespace space {                                                                              \
    aclnnStatus name##GetWorkspaceSize(__VA_ARGS__, uint64_t *, aclOpExecutor **);                 \
    aclnnStatus name(void *, uint64_t, aclOpExecutor *, aclrtStream);                              \
    }
#define SAME(space, function)                                                                      \
    __is_same(decltype(plain(::function)), decltype(plain(space::function)))
#define MATCHES(space, name) (SAME(space, name##GetWorkspaceSize) && SAME(space, name))
#define COMPARE(name, ...)                                                                         \
    DECLARE(table, name, __VA_ARGS__)                                                              \
    static_assert(MATCHES(table, name), #name " differs from the catalogue");

"#;

pub fn emit(spec: &Spec) -> Result<File> {
    let mut out = format!("{OPENING}{}{RULES}", wrapper::includes(spec.catalogue()));
    for operator in spec.catalogue() {
        let name = &operator.name;
        let Some(change) = &operator.change else {
            out += &invocation(&format!("COMPARE({name},"), &operator.parameters);
            continue;
        };
        writeln!(
            out,
            "// Before {}, the crate refuses this one when it is called.",
            change.release
        )?;
        out += &invocation(&format!("DECLARE(table, {name},"), &operator.parameters);
        out += &invocation(&format!("DECLARE(earlier, {name},"), &change.earlier_parameters);
        writeln!(out, "static_assert(MATCHES(table, {name}) ||")?;
        writeln!(out, "    MATCHES(earlier, {name}),")?;
        writeln!(out, "    \"{name} differs from the catalogue\");")?;
    }
    Ok(File::new("src/catalogue/comparison.h", out))
}

/// Completes the start of a macro's invocation with the parameters' types.
fn invocation(start: &str, parameters: &[Parameter]) -> String {
    let types: Vec<&str> = parameters.iter().map(|parameter| parameter.ty.c.as_str()).collect();
    wrap("    ", format!("{start}\n{})", types.join(",\n")).lines())
}
