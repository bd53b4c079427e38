//! Replays the rows of `summaries.py`.

use aclnn::{Keep, Result, Stream, ops};

use super::row::Row;

pub fn replay(s: &Stream, row: &Row) -> Result<()> {
    let x = &row.floats("x");
    let axes: &Vec<usize> = &row.get("axes");
    row.near("var", &ops::var(s, x, axes, 1)?);
    row.near("std", &ops::std(s, x, Keep(axes), 0)?);
    row.near("prod", &ops::prod(s, x, Keep(axes))?);
    row.near("logsumexp", &ops::logsumexp(s, x, axes)?);
    row.equals("any", &ops::any(s, &ops::gt_scalar(s, x, 1)?, axes)?);
    row.equals("all", &ops::all(s, &ops::gt_scalar(s, x, -1)?, Keep(axes))?);
    row.near("sum", &ops::sum(s, x, Keep(axes))?);
    row.equals("argmax", &ops::argmax(s, x, Keep(axes[0]))?);
    for p in row.get::<Vec<String>>("powers") {
        row.near(&p, &ops::norm(s, x, axes, p.parse().unwrap())?);
    }
    Ok(())
}
