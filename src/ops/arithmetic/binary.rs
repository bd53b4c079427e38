//! The arithmetic of two tensors that broadcast against each other.

use crate::error::ensure;
use crate::ops::call::{Call, Row};
use crate::ops::pair::pair;
use crate::ops::{UNIT_ALPHA, entry, table};
use crate::tensor::broadcast_shapes;
use crate::{DynView, DynViewMut, FloatKind, Input, NumericKind, Output, Result, Stream};

/// Checks that `b` broadcasts to the shape of `a`.
fn check_in_place(row: &Row, stream: &Stream, a: &DynViewMut<'_>, b: &DynView<'_>) -> Result<()> {
    Call::begin(row, stream, "a", a)?.input("b", b)?;
    let (a, b) = (a.shape(), b.shape());
    let fits = broadcast_shapes(a, b).is_some_and(|shape| *shape == *a);
    ensure!(fits, row.name, "b has shape {b:?}, which does not broadcast to a's {a:?}");
    Ok(())
}

/// Defines the form of an operator that overwrites its first operand.
macro_rules! in_place {
    ($name:ident, $name_in_place:ident: $row:ident = $entry:ident $(($scalar:expr))? for $kind:ident) => {
        #[doc = concat!("[`", stringify!($name), "`] over `a` itself.")]
        ///
        /// # Errors
        ///
        /// `b` does not broadcast to the shape of `a`.
        pub fn $name_in_place<T: $kind>(
            stream: &Stream,
            a: &mut impl Output<Elem = T>,
            b: &impl Input<Elem = T>,
        ) -> Result<()> {
            let (a, b) = (&a.as_dyn_mut(), &b.as_dyn());
            check_in_place(&table::$row, stream, a, b)?;
            // SAFETY: the operator is element-wise, and `b` broadcasts to the shape of `a`.
            unsafe { entry::$entry.launch(stream, (a, b, $($scalar)?)) }
        }
    };
}

pair! {
    /// `a + b`, where the operands broadcast by NumPy's rule.
    ///
    /// Floats are computed in `f32` and rounded once. Integers wrap.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let mut x = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
    /// let row = stream.upload(&[10, 20], &[2])?;
    /// assert_eq!(stream.download(&ops::add(&stream, &x, &row)?)?, [11, 22, 13, 24]);
    ///
    /// ops::add_in_place(&stream, &mut x, &row.unsqueeze(1)?)?;
    /// assert_eq!(stream.download(&x)?, [11, 12, 23, 24]);
    /// # aclnn::Result::Ok(())
    /// ```
    add, add_into: ADD = WithAlpha(ADD) for NumericKind
}
in_place!(add, add_in_place: ADD = INPLACE_ADD(UNIT_ALPHA) for NumericKind);

pair! {
    /// `a - b`, with the broadcasting and rounding of [`add`].
    sub, sub_into: SUB = WithAlpha(SUB) for NumericKind
}
in_place!(sub, sub_in_place: SUB = INPLACE_SUB(UNIT_ALPHA) for NumericKind);

pair! {
    /// `a * b` for each element, with the broadcasting and rounding of [`add`].
    mul, mul_into: MUL = Plain(MUL) for NumericKind
}
in_place!(mul, mul_in_place: MUL = INPLACE_MUL for NumericKind);

pair! {
    /// `a / b`, with the broadcasting and rounding of [`add`].
    ///
    /// It is a true quotient, never a product with a reciprocal, also where `b` has one element.
    /// Division by zero gives an infinity or NaN.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let sums = stream.upload(&[3.0f32, 6.0, 1.0, 2.0], &[2, 2])?;
    /// let counts = stream.upload(&[3.0, 4.0], &[2, 1])?;
    /// let means = aclnn::ops::div(&stream, &sums, &counts)?;
    /// assert_eq!(stream.download(&means)?, [1.0, 2.0, 0.25, 0.5]);
    /// # aclnn::Result::Ok(())
    /// ```
    div, div_into: DIV = Plain(DIV) for FloatKind
}
in_place!(div, div_in_place: DIV = INPLACE_DIV for FloatKind);

pair! {
    /// The larger of each two elements, or NaN if either is NaN. The operands broadcast.
    ///
    /// Of 0 and -0, it may give either.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let a = stream.upload(&[1, 5], &[2])?;
    /// let b = stream.upload(&[3], &[])?;
    /// assert_eq!(stream.download(&ops::maximum(&stream, &a, &b)?)?, [3, 5]);
    /// assert_eq!(stream.download(&ops::minimum(&stream, &a, &b)?)?, [1, 3]);
    /// # aclnn::Result::Ok(())
    /// ```
    maximum, maximum_into: MAXIMUM = Plain(MAXIMUM) for NumericKind
}

pair! {
    /// The smaller of each two elements, and otherwise like [`maximum`].
    minimum, minimum_into: MINIMUM = Plain(MINIMUM) for NumericKind
}
