//! Whether any flag is set along some axes, or all are.

use super::axes::{Axes, Reduced};
use crate::declare::{Array, In, Operator, Out};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::{copy_into, entry, table};
use crate::{DynView, InputOf, OutputOf, Result, Stream, Tensor};

struct Quantifier {
    row: &'static Row,
    entry: &'static Operator<(In, Array<i64>, bool, Out)>,
    /// The answer for no elements.
    if_empty: bool,
}

static ANY: Quantifier = Quantifier { row: &table::ANY, entry: &entry::ANY, if_empty: false };
static ALL: Quantifier = Quantifier { row: &table::ALL, entry: &entry::ALL, if_empty: true };

/// Whether any element along [`axes`](Axes) is true. It is false for no elements.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[true, false, true, true], &[2, 2])?;
/// assert_eq!(stream.download(&ops::any(&stream, &x, &[1])?)?, [true, true]);
/// assert_eq!(stream.download(&ops::all(&stream, &x, &[1])?)?, [false, true]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An axis is not one of `x`, or is named twice.
#[doc = table::facts!(any)]
pub fn any(stream: &Stream, x: &impl InputOf<bool>, axes: impl Axes) -> Result<Tensor<bool>> {
    allocating::<bool>(|out| body(&ANY, stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`any`] into `out`, which has the result's shape.
pub fn any_into(
    stream: &Stream,
    x: &impl InputOf<bool>,
    axes: impl Axes,
    out: &mut impl OutputOf<bool>,
) -> Result<()> {
    body(&ANY, stream, &x.as_dyn(), axes.reduced(), out.into())
}

/// Whether all elements along [`axes`](Axes) are true. It is true for no elements.
///
/// # Errors
///
/// As for [`any`], which also has an example.
#[doc = table::facts!(all)]
pub fn all(stream: &Stream, x: &impl InputOf<bool>, axes: impl Axes) -> Result<Tensor<bool>> {
    allocating::<bool>(|out| body(&ALL, stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`all`] into `out`, which has the result's shape.
pub fn all_into(
    stream: &Stream,
    x: &impl InputOf<bool>,
    axes: impl Axes,
    out: &mut impl OutputOf<bool>,
) -> Result<()> {
    body(&ALL, stream, &x.as_dyn(), axes.reduced(), out.into())
}

fn body(
    quantifier: &Quantifier,
    stream: &Stream,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(quantifier.row, stream, "x", x)?;
    let mut out = call.output("out", out, &reduced.check(call.name, x.shape())?)?;
    if x.is_empty() {
        return call.fill_with_number(out, i32::from(quantifier.if_empty).into());
    }
    if reduced.axes.is_empty() {
        return copy_into(stream, x, &mut out);
    }
    // SAFETY: the dims are distinct axes of `x`, which has elements, and `out` has the result's shape.
    unsafe { quantifier.entry.launch(stream, (x, &reduced.dims()[..], reduced.are_kept, &out)) }
}
