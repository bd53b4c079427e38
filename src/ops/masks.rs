//! Comparisons, logic and selection.

use super::check::{broadcast, on_device, shaped};
use super::entry::{LOGICAL_NOT, S_WHERE};
use super::pair::pair;
use crate::error::ensure;
use crate::tensor::{Shape, broadcast_shapes};
use crate::{AsView, AsViewMut, DType, Element, Error, Numeric, Result, Stream, Tensor};

const WHERE: &str = "where_cond";

/// These are the types that CANN compares for equality and selects on its vector cores.
fn check_dtype(operator: &str, dtype: DType) -> Result<()> {
    use DType::*;
    ensure!(
        matches!(dtype, F32 | F16 | Bf16 | I8 | U8 | I32 | I64 | Bool),
        operator,
        "a and b are {dtype}, but must be f32, f16, bf16, i8, u8, i32, i64 or bool"
    );
    Ok(())
}

pair! {
    /// `a == b` for each element, where the operands broadcast by NumPy's rule.
    ///
    /// It takes the [`Numeric`] types, `i8`, `u8` and `bool`, and refuses any other. NaN equals
    /// nothing, and 0 equals -0. To compare with one number, pass a tensor of rank 0.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[1, 2, 3], &[3])?;
    /// let two = stream.upload(&[2], &[])?;
    /// assert_eq!(stream.download(&ops::eq(&stream, &x, &two)?)?, [false, true, false]);
    /// assert_eq!(stream.download(&ops::le(&stream, &x, &two)?)?, [true, true, false]);
    /// # aclnn::Result::Ok(())
    /// ```
    eq, eq_into: <T: Element>(T) -> bool = EQ_TENSOR, unless check_dtype
}

pair! {
    /// `a != b`: the opposite of [`eq`], for the same types. It is true where either is NaN.
    ne, ne_into: <T: Element>(T) -> bool = NE_TENSOR, unless check_dtype
}

pair! {
    /// `a < b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    lt, lt_into: <T: Numeric>(T) -> bool = LT_TENSOR
}

pair! {
    /// `a <= b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    le, le_into: <T: Numeric>(T) -> bool = LE_TENSOR
}

pair! {
    /// `a > b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    gt, gt_into: <T: Numeric>(T) -> bool = GT_TENSOR
}

pair! {
    /// `a >= b`, which is false where either is NaN. The operands broadcast, as in [`eq`].
    ge, ge_into: <T: Numeric>(T) -> bool = GE_TENSOR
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
    /// assert_eq!(stream.download(&ops::not(&stream, &a)?)?, [false, false, true]);
    /// # aclnn::Result::Ok(())
    /// ```
    and, and_into: (bool) -> bool = LOGICAL_AND
}

pair! {
    /// True where `a` or `b` is. The operands broadcast. [`and`] has an example.
    or, or_into: (bool) -> bool = LOGICAL_OR
}

/// True where `x` is false. [`and`] has an example.
pub fn not(stream: &Stream, x: &impl AsView<Elem = bool>) -> Result<Tensor<bool>> {
    on_device("not", stream, "x", x)?;
    let mut out = stream.allocate_for("not", x.shape())?;
    not_into(stream, x, &mut out)?;
    Ok(out)
}

/// [`not`] into `out`, which has `x`'s shape.
pub fn not_into(
    stream: &Stream,
    x: &impl AsView<Elem = bool>,
    out: &mut impl AsViewMut<Elem = bool>,
) -> Result<()> {
    on_device("not", stream, "x", x)?;
    shaped("not", stream, "out", out, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { LOGICAL_NOT.launch(stream, (x, out)) }
}

fn broadcast_three(condition: &[usize], a: &[usize], b: &[usize]) -> Result<Shape> {
    let values = broadcast(WHERE, ("a", a), ("b", b))?;
    broadcast_shapes(condition, &values).ok_or_else(|| {
        Error::invalid_argument(
            WHERE,
            format_args!(
                "the shapes of condition {condition:?}, a {a:?} and b {b:?} do not broadcast"
            ),
        )
    })
}

fn where_shape<T: Element>(
    stream: &Stream,
    condition: &impl AsView,
    a: &impl AsView<Elem = T>,
    b: &impl AsView<Elem = T>,
) -> Result<Shape> {
    check_dtype(WHERE, T::DTYPE)?;
    on_device(WHERE, stream, "condition", condition)?;
    on_device(WHERE, stream, "a", a)?;
    on_device(WHERE, stream, "b", b)?;
    broadcast_three(condition.shape(), a.shape(), b.shape())
}

/// `a` where `condition` is true, else `b`. All three broadcast.
///
/// It takes the [`Numeric`] types, `i8`, `u8` and `bool`. The element that is not chosen has no
/// effect, even if it is infinite or NaN.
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
/// The shapes do not broadcast, or `T` is another type.
pub fn where_cond<T: Element>(
    stream: &Stream,
    condition: &impl AsView<Elem = bool>,
    a: &impl AsView<Elem = T>,
    b: &impl AsView<Elem = T>,
) -> Result<Tensor<T>> {
    let mut out = stream.allocate_for(WHERE, &where_shape(stream, condition, a, b)?)?;
    where_cond_into(stream, condition, a, b, &mut out)?;
    Ok(out)
}

/// [`where_cond`] into `out`, which has the broadcast shape.
pub fn where_cond_into<T: Element>(
    stream: &Stream,
    condition: &impl AsView<Elem = bool>,
    a: &impl AsView<Elem = T>,
    b: &impl AsView<Elem = T>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    shaped(WHERE, stream, "out", out, &where_shape(stream, condition, a, b)?)?;
    // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
    unsafe { S_WHERE.launch(stream, (condition, a, b, out)) }
}
