//! Comparisons, logic and selection.

use super::call::{Call, Destination, allocating};
use super::check::broadcast;
use super::entry::{LOGICAL_NOT, S_WHERE};
use super::pair::pair;
use super::{table, unary};
use crate::tensor::broadcast_shapes;
use crate::{
    DType, DynView, DynViewMut, Error, Input, InputOf, Kind, Output, OutputOf, Result, Stream,
    Tensor,
};

pair! {
    /// `a == b` for each element, where the operands broadcast by NumPy's rule.
    ///
    /// NaN equals nothing, and 0 equals -0. [`eq_scalar`](super::eq_scalar) compares with one number.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[1, 2, 3], &[3])?;
    /// let y = stream.upload(&[3, 2, 1], &[3])?;
    /// assert_eq!(stream.download(&ops::eq(&stream, &x, &y)?)?, [false, true, false]);
    /// assert_eq!(stream.download(&ops::le(&stream, &x, &y)?)?, [true, true, false]);
    /// # aclnn::Result::Ok(())
    /// ```
    eq, eq_into: EQ = Mask(EQ_TENSOR) for Kind
}

pair! {
    /// `a != b`: the opposite of [`eq`], for the same types. It is true where either is NaN.
    ne, ne_into: NE = Mask(NE_TENSOR) for Kind
}

pair! {
    /// `a < b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    lt, lt_into: LT = Mask(LT_TENSOR) for NumericKind
}

pair! {
    /// `a <= b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    le, le_into: LE = Mask(LE_TENSOR) for NumericKind
}

pair! {
    /// `a > b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    gt, gt_into: GT = Mask(GT_TENSOR) for NumericKind
}

pair! {
    /// `a >= b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    ge, ge_into: GE = Mask(GE_TENSOR) for NumericKind
}

pair! {
    /// True where both `a` and `b` are. The operands broadcast.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let a = stream.upload(&[true, true, false], &[3])?;
    /// let b = stream.upload(&[true, false, false], &[3])?;
    /// assert_eq!(stream.download(&ops::and(&stream, &a, &b)?)?, [true, false, false]);
    /// assert_eq!(stream.download(&ops::or(&stream, &a, &b)?)?, [true, true, false]);
    /// assert_eq!(stream.download(&ops::xor(&stream, &a, &b)?)?, [false, true, false]);
    /// assert_eq!(stream.download(&ops::not(&stream, &a)?)?, [false, false, true]);
    /// # aclnn::Result::Ok(())
    /// ```
    and, and_into: AND = Mask(LOGICAL_AND)
}

pair! {
    /// True where `a` or `b` is. The operands broadcast. [`and`] has an example.
    or, or_into: OR = Mask(LOGICAL_OR)
}

pair! {
    /// True where exactly one of `a` and `b` is. The operands broadcast. [`and`] has an example.
    xor, xor_into: XOR = Mask(LOGICAL_XOR)
}

/// True where `x` is false. [`and`] has an example.
#[doc = table::facts!(not)]
pub fn not(stream: &Stream, x: &impl InputOf<bool>) -> Result<Tensor<bool>> {
    allocating::<bool>(|out| unary::body(&table::NOT, &LOGICAL_NOT, stream, &x.as_dyn(), out))
}

/// [`not`] into `out`, which has `x`'s shape.
pub fn not_into(
    stream: &Stream,
    x: &impl InputOf<bool>,
    out: &mut impl OutputOf<bool>,
) -> Result<()> {
    unary::body(&table::NOT, &LOGICAL_NOT, stream, &x.as_dyn(), out.into())
}

/// `a` where `condition` is true, else `b`. All three broadcast.
///
/// The element that is not chosen has no effect, even if it is infinite or NaN.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let keep = stream.upload(&[true, false], &[2])?;
/// let x = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
/// let y = aclnn::ops::where_cond(&stream, &keep, &x, &stream.upload(&[-1], &[])?)?;
/// assert_eq!(stream.download(&y)?, [1, -1, 3, -1]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not broadcast.
#[doc = table::facts!(where_cond)]
pub fn where_cond<T: Kind>(
    stream: &Stream,
    condition: &impl InputOf<bool>,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| select(stream, &condition.as_dyn(), &a.as_dyn(), &b.as_dyn(), out))
}

/// [`where_cond`] into `out`, which has the broadcast shape.
pub fn where_cond_into<T: Kind>(
    stream: &Stream,
    condition: &impl InputOf<bool>,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    select(stream, &condition.as_dyn(), &a.as_dyn(), &b.as_dyn(), out.into())
}

/// [`where_cond`] into `a`: it takes the elements of `b` where `condition` is false. Both broadcast to
/// `a`'s shape.
pub fn where_cond_in_place<T: Kind>(
    stream: &Stream,
    condition: &impl InputOf<bool>,
    a: &mut impl Output<Elem = T>,
    b: &impl Input<Elem = T>,
) -> Result<()> {
    select_in_place(stream, &condition.as_dyn(), &a.as_dyn_mut(), &b.as_dyn())
}

fn select_in_place(
    stream: &Stream,
    condition: &DynView<'_>,
    a: &DynViewMut<'_>,
    b: &DynView<'_>,
) -> Result<()> {
    condition.broadcast_as(table::WHERE_COND.name, "condition", a.shape())?;
    b.broadcast_as(table::WHERE_COND.name, "b", a.shape())?;
    // The operator is element-wise, so it may write an input.
    select(stream, condition, &a.view(), b, a.into())
}

fn select(
    stream: &Stream,
    condition: &DynView<'_>,
    a: &DynView<'_>,
    b: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::WHERE_COND, stream, "a", a)?;
    call.input("b", b)?;
    call.input_of("condition", condition, DType::Bool)?;
    let values = broadcast(call.name, ("a", a.shape()), ("b", b.shape()))?;
    let Some(shape) = broadcast_shapes(condition.shape(), &values) else {
        let (condition, a, b) = (condition.shape(), a.shape(), b.shape());
        let problem = format_args!(
            "the shapes of condition {condition:?}, a {a:?} and b {b:?} do not broadcast"
        );
        return Err(Error::invalid_argument(call.name, problem));
    };
    let out = call.output("out", out, &shape)?;
    // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
    unsafe { S_WHERE.launch(stream, (condition, a, b, &out)) }
}
