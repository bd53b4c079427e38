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
    /// `x + a / b * value`, where the product and the sum are rounded once.
    fn addcdiv(x, a, b; value) {
        (a / b).mul_add_precise(value, x)
    }
}

formula! {
    /// The square root, correctly rounded.
    fn sqrt(x) {
        x.sqrt()
    }
}
