//! The arithmetic of two tensors that broadcast against each other.

use crate::ops::UNIT_ALPHA;
use crate::ops::entry;
use crate::ops::pair::{check_in_place, pair};
use crate::{AsView, AsViewMut, Float, Numeric, Result, Stream};

/// Defines the form of an operator that overwrites its first operand.
macro_rules! in_place {
    ($name:ident, $name_in_place:ident: <T: $bound:ident> = $entry:ident $(($scalar:expr))?) => {
        #[doc = concat!("[`", stringify!($name), "`] over `a` itself.")]
        ///
        /// # Errors
        ///
        /// `b` does not broadcast to the shape of `a`.
        pub fn $name_in_place<T: $bound>(
            stream: &Stream,
            a: &mut impl AsViewMut<Elem = T>,
            b: &impl AsView<Elem = T>,
        ) -> Result<()> {
            check_in_place(stringify!($name), stream, a, b)?;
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
    add, add_into: <T: Numeric>(T) -> T = ADD(UNIT_ALPHA)
}
in_place!(add, add_in_place: <T: Numeric> = INPLACE_ADD(UNIT_ALPHA));

pair! {
    /// `a - b`, with the broadcasting and rounding of [`add`].
    sub, sub_into: <T: Numeric>(T) -> T = SUB(UNIT_ALPHA)
}
in_place!(sub, sub_in_place: <T: Numeric> = INPLACE_SUB(UNIT_ALPHA));

pair! {
    /// `a * b` for each element, with the broadcasting and rounding of [`add`].
    mul, mul_into: <T: Numeric>(T) -> T = MUL
}
in_place!(mul, mul_in_place: <T: Numeric> = INPLACE_MUL);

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
    div, div_into: <T: Float>(T) -> T = DIV
}
in_place!(div, div_in_place: <T: Float> = INPLACE_DIV);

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
    maximum, maximum_into: <T: Numeric>(T) -> T = MAXIMUM
}

pair! {
    /// The smaller of each two elements, and otherwise like [`maximum`].
    minimum, minimum_into: <T: Numeric>(T) -> T = MINIMUM
}
