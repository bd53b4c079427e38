//! The simple element-wise functions, from the rows that have `elementwise`.

use anyhow::Result;

use crate::file::{File, wrap};
use crate::spec::{Elementwise, Spec};

const OPENING: &str = "//! The simple element-wise functions of one tensor.

use super::call::allocating;
use super::unary::body;
use super::{entry, table};
use crate::{FloatKind, Input, NumericKind, Output, Result, Stream};
";

pub fn functions(spec: &Spec) -> Result<File> {
    let mut out = OPENING.to_owned();
    for operator in spec.safe_operators() {
        if let Some(function) = &operator.elementwise {
            let entry = spec.entry_points(operator)?[0].entry.as_deref().unwrap_or_default();
            out += &both_forms(&operator.name, entry, function);
        }
    }
    Ok(File::new("src/ops/elementwise.rs", out))
}

fn both_forms(name: &str, entry: &str, function: &Elementwise) -> String {
    let documentation = documentation(name, function);
    let kind = function.kind;
    let row = name.to_uppercase();
    let arguments = format!("&table::{row}, &entry::{entry}, stream, &x.as_dyn()");
    format!(
        "
{documentation}#[doc = table::facts!({name})]
pub fn {name}<T: {kind}>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {{
    allocating::<T>(|out| body({arguments}, out))
}}

/// [`{name}`] into `out`, which has `x`'s shape.
pub fn {name}_into<T: {kind}>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {{
    body({arguments}, out.into())
}}
"
    )
}

fn documentation(name: &str, function: &Elementwise) -> String {
    let Elementwise { description, kind, example_inputs, example_results } = function;
    let mut text = wrap("/// ", ["///"].into_iter().chain(description.split_whitespace()));
    if *kind == "FloatKind" {
        text += "///\n/// It is computed in `f32` and rounded once.\n";
    }
    let length = example_inputs.len();
    text + &format!(
        r#"///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&{example_inputs:?}, &[{length}])?;
/// let y = stream.download(&aclnn::ops::{name}(&stream, &x)?)?;
/// assert_eq!(format!("{{y:.4?}}"), "{example_results:.4?}");
/// # aclnn::Result::Ok(())
/// ```
"#
    )
}

/// For the test that compares each with PyTorch.
pub fn list_for_tests(spec: &Spec) -> File {
    let functions = spec.safe_operators().into_iter().filter(|it| it.elementwise.is_some());
    let list: String = functions.map(|it| format!("({0:?}, ops::{0}),", it.name)).collect();
    let text = format!(
        "//! The simple element-wise functions, by name.

        use aclnn::{{Result, Stream, Tensor, ops}};

        type Function = fn(&Stream, &Tensor<f32>) -> Result<Tensor<f32>>;

        pub const FUNCTIONS: &[(&str, Function)] = &[{list}];"
    );
    File::new("tests/ops/vectors/elementwise.rs", text)
}
