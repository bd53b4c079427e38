//! The comparisons of a tensor with one number.
//!
//! CANN would wrap an integer into the tensor's type, and compare integers with a float in `f32`. So
//! each comparison of integers is first restated with a value of their own type.

use std::ops::RangeInclusive;

use super::call::{Call, Destination, Row, allocating};
use super::{entry, table};
use crate::declare::{In, Operator, Out};
use crate::tensor::Value;
use crate::{DType, DynView, Input, Kind, NumericKind, OutputOf, Result, Scalar, Stream, Tensor};

/// Defines a comparison and its `_into` form.
macro_rules! comparison {
    ($(#[$documentation:meta])* $name:ident, $name_into:ident: $row:ident = $relation:ident for $kind:ident) => {
        $(#[$documentation])*
        #[doc = table::facts!($name)]
        pub fn $name<T: $kind>(
            stream: &Stream,
            x: &impl Input<Elem = T>,
            value: impl Into<Scalar>,
        ) -> Result<Tensor<bool>> {
            allocating::<bool>(|out| {
                body(&table::$row, Relation::$relation, stream, &x.as_dyn(), value.into(), out)
            })
        }

        #[doc = concat!("[`", stringify!($name), "`] into `out`, which has `x`'s shape.")]
        pub fn $name_into<T: $kind>(
            stream: &Stream,
            x: &impl Input<Elem = T>,
            value: impl Into<Scalar>,
            out: &mut impl OutputOf<bool>,
        ) -> Result<()> {
            body(&table::$row, Relation::$relation, stream, &x.as_dyn(), value.into(), out.into())
        }
    };
}

comparison! {
    /// `x == value` for each element. NaN equals nothing, and 0 equals -0.
    ///
    /// | `x` | `value` |
    /// |---|---|
    /// | a float | is rounded to `x`'s type, as in PyTorch. So the `bf16` nearest to 0.1 equals 0.1 |
    /// | an integer | counts exactly, even if it has a fraction or lies outside the range of `x`'s type |
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[1, 2, 3], &[3])?;
    /// assert_eq!(stream.download(&ops::eq_scalar(&stream, &x, 2)?)?, [false, true, false]);
    /// assert_eq!(stream.download(&ops::lt_scalar(&stream, &x, 2.5)?)?, [true, true, false]);
    /// # aclnn::Result::Ok(())
    /// ```
    eq_scalar, eq_scalar_into: EQ_SCALAR = Equal for Kind
}

comparison! {
    /// `x != value`, with `value` taken as in [`eq_scalar`]. It is true where either is NaN.
    ne_scalar, ne_scalar_into: NE_SCALAR = NotEqual for Kind
}

comparison! {
    /// `x < value`, with `value` taken as in [`eq_scalar`]. It is false where either is NaN.
    lt_scalar, lt_scalar_into: LT_SCALAR = Less for NumericKind
}

comparison! {
    /// `x <= value`, with `value` taken as in [`eq_scalar`]. It is false where either is NaN.
    le_scalar, le_scalar_into: LE_SCALAR = LessOrEqual for NumericKind
}

comparison! {
    /// `x > value`, with `value` taken as in [`eq_scalar`]. It is false where either is NaN.
    gt_scalar, gt_scalar_into: GT_SCALAR = Greater for NumericKind
}

comparison! {
    /// `x >= value`, with `value` taken as in [`eq_scalar`]. It is false where either is NaN.
    ge_scalar, ge_scalar_into: GE_SCALAR = GreaterOrEqual for NumericKind
}

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Relation {
    fn entry(self) -> &'static Operator<(In, Scalar, Out)> {
        match self {
            Self::Equal => &entry::EQ_SCALAR,
            Self::NotEqual => &entry::NE_SCALAR,
            Self::Less => &entry::LT_SCALAR,
            Self::LessOrEqual => &entry::LE_SCALAR,
            Self::Greater => &entry::GT_SCALAR,
            Self::GreaterOrEqual => &entry::GE_SCALAR,
        }
    }
}

fn body(
    row: &Row,
    relation: Relation,
    stream: &Stream,
    x: &DynView<'_>,
    value: Scalar,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "x", x)?;
    let out = call.output_of("out", out, DType::Bool, x.shape())?;
    let (relation, value) = match value.0 {
        Value::Float(float) if call.dtype.is_float() => (relation, (float as f32).into()),
        Value::Int(int) if call.dtype.is_float() => (relation, (int as f32).into()),
        _ => {
            let (relation, whole) = among_integers(relation, value, range_of(call.dtype));
            (relation, Scalar::from(whole))
        }
    };
    // SAFETY: the operator is element-wise, and the shapes are equal.
    unsafe { relation.entry().launch(stream, (x, value, &out)) }
}

fn range_of(dtype: DType) -> RangeInclusive<i64> {
    match dtype {
        DType::Bool => 0..=1,
        DType::U8 => 0..=u8::MAX.into(),
        DType::I8 => i8::MIN.into()..=i8::MAX.into(),
        DType::I32 => i32::MIN.into()..=i32::MAX.into(),
        _ => i64::MIN..=i64::MAX,
    }
}

/// The comparison with a value in `range` that gives the same answer for each integer in it.
fn among_integers(
    relation: Relation,
    value: Scalar,
    range: RangeInclusive<i64>,
) -> (Relation, i64) {
    use Relation::*;
    let lowest = *range.start();
    let for_all = |holds| (if holds { GreaterOrEqual } else { Less }, lowest);
    let whole = match (value.0, relation) {
        (Value::Int(int), _) => i128::from(int),
        (Value::Float(float), _) if float.is_nan() => return for_all(relation == NotEqual),
        (Value::Float(float), Less | GreaterOrEqual) => float.ceil() as i128,
        (Value::Float(float), LessOrEqual | Greater) => float.floor() as i128,
        (Value::Float(float), Equal | NotEqual) if float.fract() == 0.0 => float as i128,
        (Value::Float(_), Equal | NotEqual) => return for_all(relation == NotEqual),
    };
    match i64::try_from(whole) {
        Ok(whole) if range.contains(&whole) => (relation, whole),
        _ if whole < 0 => for_all(matches!(relation, NotEqual | Greater | GreaterOrEqual)),
        _ => for_all(matches!(relation, NotEqual | Less | LessOrEqual)),
    }
}
