//! Element-wise formulas with one output.
//!
//! In a formula, the names before the `;` are tensors, each seen as a vector of f32 with the methods
//! of `fearless_simd`. Those after it are scalars, each an f32. Operands of other dtypes are
//! converted on the way in and out, so a formula is compiled once for each instruction set.
//!
//! A helper that a formula calls must be `#[inline(always)]`, or it is not vectorised.

use fearless_simd::prelude::*;

use crate::mapping::formula;

formula! {
    /// `|x|`.
    fn abs(x) {
        x.abs()
    }
}

formula! {
    /// `x + a / b * value`, where the product and the sum are rounded once.
    fn addcdiv(x, a, b; value) {
        (a / b).mul_add_precise(value, x)
    }
}

formula! {
    /// The larger value, or NaN if either is NaN.
    fn maximum(x, y) {
        // The instruction sets' own maxima disagree about NaN and the two zeros.
        (x.simd_gt(y) | x.is_nan()).select(x, y)
    }
}

formula! {
    /// `x * factor`.
    fn muls(x; factor) {
        x * factor
    }
}

formula! {
    /// The square root, correctly rounded.
    fn sqrt(x) {
        x.sqrt()
    }
}
