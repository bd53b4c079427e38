//! The operators that take `Indices`.

use aclnn::{Indices, Numeric, bf16, f16, ops};

use crate::device::Operand;
use crate::device::trial::{Outcome, Trial};
use crate::reference::indexing as reference;
use crate::{Case, Number, Standard};

pub(super) fn cases() -> Vec<Case> {
    let numeric = [
        cases_in::<f32>(),
        cases_in::<f16>(),
        cases_in::<bf16>(),
        cases_in::<i32>(),
        cases_in::<i64>(),
    ];
    let clamps = [
        Case::new::<i64>("clamp_indices", clamp_indices::<i64>),
        Case::new::<i32>("clamp_indices", clamp_indices::<i32>),
    ];
    let cases = numeric.into_iter().flatten().chain(moves::<u8>()).chain(clamps);
    cases.map(|case| case.standard(Standard::Exact)).collect()
}

fn cases_in<T: Number + Numeric>() -> Vec<Case> {
    let add = Case::new::<T>("index_add_in_place", index_add::<T>);
    moves::<T>().into_iter().chain([add]).collect()
}

fn moves<T: Number>() -> [Case; 3] {
    [
        Case::new::<T>("index_select", index_select::<T>),
        Case::new::<T>("gather", gather::<T>),
        Case::new::<T>("index_copy_in_place", index_copy::<T>),
    ]
}

/// The shape of the indexed tensor, one of its axes, and a bound for indices along that.
struct Table {
    shape: Vec<usize>,
    axis: usize,
    bound: usize,
}

impl Table {
    fn new(trial: &mut Trial) -> Self {
        let mut shape = trial.shape();
        if shape.is_empty() {
            shape.push(3);
        }
        let axis = trial.vary(0, |rng| rng.usize(..shape.len()));
        let extent = shape[axis];
        let bound = trial.vary(extent, |rng| extent - rng.usize(..=extent / 4));
        Self { shape, axis, bound }
    }

    /// A shape for indices that replace the axis, with at most `most` elements.
    fn shape_for_indices(&self, trial: &mut Trial, most: usize) -> Vec<usize> {
        let most_axes = (9 - self.shape.len()).min(3);
        trial.vary(vec![self.bound], |rng| {
            let rank = rng.usize(usize::from(most == 0)..=most_axes);
            let mut room = most;
            let mut extent = |_| {
                let extent = rng.usize(..=room);
                room /= extent.max(1);
                extent
            };
            (0..rank).map(&mut extent).collect()
        })
    }

    /// A shape for indices that may repeat.
    fn any_shape_for_indices(&self, trial: &mut Trial) -> Vec<usize> {
        self.shape_for_indices(trial, if self.bound == 0 { 0 } else { 80 })
    }

    fn random_indices(&self, trial: &mut Trial, shape: &[usize]) -> Outcome<(Vec<usize>, Indices)> {
        let numbers = trial.numbers(shape.iter().product(), 0.0..self.bound as f64);
        let values: Vec<usize> = numbers.into_iter().map(|number| number as usize).collect();
        let indices = trial.stream.upload_indices(&values, shape, self.bound)?;
        Ok((values, indices))
    }

    fn shape_of_slices(&self, indices: &Indices) -> Vec<usize> {
        [&self.shape[..self.axis], indices.shape(), &self.shape[self.axis + 1..]].concat()
    }
}

fn clamp_indices<T: Number + Into<i64>>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let bound = trial.vary(50, |rng| rng.usize(1..90));
    let x = trial.input::<T>(&shape, -40.0..90.0)?;
    let mut out = ops::clamp_indices(&trial.stream, &trial.stream.zeros::<T>(&shape)?, bound)?;
    trial.launch(|s| ops::clamp_indices_into(s, &x.view(), &mut out))?;
    let new = trial.launch(|s| ops::clamp_indices(s, &x.view(), bound))?;

    let want: Vec<f64> = x.values().iter().map(|x| x.clamp(0.0, bound as f64 - 1.0)).collect();
    trial.expect_tensor(&out, &shape, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}

fn index_select<T: Number>(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let shape_of_indices = table.any_shape_for_indices(trial);
    let (values, indices) = table.random_indices(trial, &shape_of_indices)?;
    let shape = table.shape_of_slices(&indices);
    let x = trial.input::<T>(&table.shape, 0.0..90.0)?;
    let mut out = trial.output(&shape)?;
    let axis = table.axis;
    trial.launch(|s| ops::index_select_into(s, &x.view(), axis, &indices, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::index_select(s, &x.view(), axis, &indices))?;

    let want = reference::index_select(x.values(), &table.shape, axis, &values);
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}

fn gather<T: Number>(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let axis = table.axis;
    let shape = trial.vary(table.shape.clone(), |rng| {
        let mut shrink = |&extent: &usize| extent - rng.usize(..=extent / 2);
        let mut shape: Vec<usize> = table.shape.iter().map(&mut shrink).collect();
        shape[axis] = rng.usize(..=2 * table.bound);
        shape
    });
    let (values, indices) = table.random_indices(trial, &shape)?;
    let x = trial.input::<T>(&table.shape, 0.0..90.0)?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| ops::gather_into(s, &x.view(), axis, &indices, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::gather(s, &x.view(), axis, &indices))?;

    let want = reference::gather(x.values(), &table.shape, axis, &values, &shape);
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}

fn index_copy<T: Number>(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let shape_of_indices = table.shape_for_indices(trial, table.bound);
    // No index repeats, since the winner would be unspecified.
    let keys = trial.numbers(table.bound, 0.0..1.0);
    let mut values: Vec<usize> = (0..table.bound).collect();
    values.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    values.truncate(shape_of_indices.iter().product());
    let indices = trial.stream.upload_indices(&values, &shape_of_indices, table.bound)?;
    let mut x = trial.input::<T>(&table.shape, 0.0..40.0)?;
    let source = trial.input::<T>(&table.shape_of_slices(&indices), 50.0..90.0)?;
    let axis = table.axis;
    trial.launch(|s| {
        ops::index_copy_in_place(s, &mut x.view_mut(), axis, &indices, &source.view())
    })?;

    let replace = |_, new| new;
    let want =
        reference::index_update(x.values(), &table.shape, axis, &values, source.values(), replace);
    trial.expect(&x, &want)
}

/// Multiples of 1/16. Their sums are exact in `f32`, in any order, but not in a half type.
fn terms<T: Number>(trial: &mut Trial, shape: &[usize]) -> aclnn::Result<Operand<T>> {
    trial.operand(shape, |trial, count| {
        let sixteenths = trial.numbers(count, -1500.0..1500.0);
        sixteenths.into_iter().map(|number| number.round() / 16.0).collect()
    })
}

fn index_add<T: Number + Numeric>(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let shape_of_indices = table.any_shape_for_indices(trial);
    let (values, indices) = table.random_indices(trial, &shape_of_indices)?;
    let mut x = terms::<T>(trial, &table.shape)?;
    let source = terms::<T>(trial, &table.shape_of_slices(&indices))?;
    let axis = table.axis;
    trial.launch(|s| {
        ops::index_add_in_place(s, &mut x.view_mut(), axis, &indices, &source.view())
    })?;

    let add = |old, new| old + new;
    let want =
        reference::index_update(x.values(), &table.shape, axis, &values, source.values(), add);
    trial.expect(&x, &want)
}
