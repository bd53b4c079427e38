//! Replays the rows of `pointwise.py`.

use aclnn::{Numeric, Result, Stream, bf16, f16, ops};

use super::row::Row;

pub fn with_scalars(s: &Stream, row: &Row) -> Result<()> {
    match row.text("dtype") {
        "float32" => with_scalars_in::<f32>(s, row),
        "float16" => with_scalars_in::<f16>(s, row),
        "bfloat16" => with_scalars_in::<bf16>(s, row),
        _ => with_scalars_in::<i64>(s, row),
    }
}

fn with_scalars_in<T: Numeric>(s: &Stream, row: &Row) -> Result<()> {
    let (x, y) = (&row.cast::<T>("x")?, &row.cast::<T>("y")?);
    let [value, divisor]: [f64; 2] = row.get("scalars");
    row.equals("eq", &ops::eq_scalar(s, x, value)?);
    row.equals("ne", &ops::ne_scalar(s, x, value)?);
    row.equals("lt", &ops::lt_scalar(s, x, value)?);
    row.equals("le", &ops::le_scalar(s, x, value)?);
    row.equals("gt", &ops::gt_scalar(s, x, value)?);
    row.equals("ge", &ops::ge_scalar(s, x, value)?);
    row.equals_as_f32("remainder", &ops::remainder(s, x, y)?);
    row.equals_as_f32("remainder_scalar", &ops::remainder_scalar(s, x, divisor)?);
    row.equals_as_f32("sign", &ops::sign(s, x)?);
    let mask = &ops::gt_scalar(s, y, 0)?;
    row.equals_as_f32("masked_fill", &ops::masked_fill(s, x, mask, divisor)?);
    row.equals("xor", &ops::xor(s, &ops::gt_scalar(s, x, 0)?, mask)?);
    Ok(())
}

pub fn of_floats(s: &Stream, row: &Row) -> Result<()> {
    let x = &row.floats("x");
    // JSON holds no infinity and no NaN.
    let quotients = &ops::div(s, x, &row.floats("y"))?;
    row.equals("is_nan", &ops::is_nan(s, quotients)?);
    row.equals("is_finite", &ops::is_finite(s, quotients)?);
    row.near("leaky_relu", &ops::leaky_relu(s, x, 0.01)?);
    Ok(())
}
