//! Replays the rows of `ordering.py`.

use aclnn::{Order, Result, Stream, ops};

use super::row::Row;

pub fn sort(s: &Stream, row: &Row) -> Result<()> {
    let bits = row.tensor::<i32>("bits");
    let x = s.upload::<f32>(bytemuck::cast_slice(&s.download(&bits)?), bits.shape())?;
    let order = if row.get("descending") { Order::Descending } else { Order::Ascending };
    let (values, indices) = ops::sort(s, &x, row.get("axis"), order)?;
    row.equals(
        "values",
        &s.upload::<i32>(bytemuck::cast_slice(&s.download(&values)?), values.shape())?,
    );
    row.equals("indices", &ops::contiguous(s, &indices)?);
    row.equals("indices", &ops::contiguous(s, &ops::argsort(s, &x, row.get("axis"), order)?)?);
    Ok(())
}

pub fn by_mask(s: &Stream, row: &Row) -> Result<()> {
    let x = row.floats("x");
    row.equals("nonzero", &ops::nonzero(s, &x)?);
    row.equals("padded", &ops::nonzero_padded(s, &x, 20)?.0);
    row.equals("selected", &ops::masked_select(s, &x, &row.tensor::<bool>("mask"))?);
    Ok(())
}
