//! The operators that take `Indices`.

use aclnn::Indices;

use super::prelude::*;
use crate::reference::indexing as reference;

pub(super) fn cases() -> Vec<Case> {
    let clamps = [DType::I64, DType::I32].map(|it| Case::new("clamp_indices", it, clamp_indices));
    let cases = NUMERIC.into_iter().flat_map(cases_in).chain(moves(DType::U8)).chain(clamps);
    let gradients =
        FLOATS.map(|it| Case::new("embedding_backward", it, embedding_backward).rounds(32));
    cases.chain(gradients).map(Case::exact).collect()
}

fn cases_in(dtype: DType) -> impl Iterator<Item = Case> {
    moves(dtype).into_iter().chain([Case::new("index_add_in_place", dtype, index_add)])
}

fn moves(dtype: DType) -> [Case; 3] {
    [
        Case::new("index_select", dtype, index_select),
        Case::new("gather", dtype, gather),
        Case::new("index_copy_in_place", dtype, index_copy),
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

    fn random_indices(
        &self,
        trial: &mut Trial,
        shape: &[usize],
    ) -> Outcome<(Vec<usize>, Resource<Indices>)> {
        let numbers = trial.numbers(shape.iter().product(), 0.0..self.bound as f64);
        let values: Vec<usize> = numbers.into_iter().map(|number| number as usize).collect();
        let indices = trial.resource(|s| s.upload_indices(&values, shape, self.bound))?;
        Ok((values, indices))
    }

    fn shape_of_slices(&self, shape_of_indices: &[usize]) -> Vec<usize> {
        [&self.shape[..self.axis], shape_of_indices, &self.shape[self.axis + 1..]].concat()
    }
}

fn clamp_indices(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let bound = trial.vary(50, |rng| rng.usize(1..90));
    let x = trial.input(&shape, -40.0..90.0)?;
    let zeros = |s: &Stream| DynTensor::zeros(s, trial.dtype, &shape);
    let mut out = trial.resource(|s| ops::clamp_indices(s, &zeros(s)?, bound))?;
    trial.launch(|s| ops::clamp_indices_into(s, &x.view(), out.get_mut()))?;
    let new = trial.launch(|s| ops::clamp_indices(s, &x.view(), bound))?;

    let want = x.map(|x| x.clamp(0.0, bound as f64 - 1.0));
    trial.expect_tensor(&out.own, &shape, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}

fn index_select(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let shape_of_indices = table.any_shape_for_indices(trial);
    let (values, indices) = table.random_indices(trial, &shape_of_indices)?;
    let shape = table.shape_of_slices(&shape_of_indices);
    let x = trial.input(&table.shape, 0.0..90.0)?;
    let axis = table.axis;
    let forms = forms!(index_select, index_select_into, &x.view(), axis, indices.get());
    let results = trial.launch_forms(&shape, forms)?;

    let want = reference::index_select(x.values(), &table.shape, axis, &values);
    trial.expect_results(&results, &want)
}

fn gather(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let axis = table.axis;
    let shape = trial.vary(table.shape.clone(), |rng| {
        let mut shrink = |&extent: &usize| extent - rng.usize(..=extent / 2);
        let mut shape: Vec<usize> = table.shape.iter().map(&mut shrink).collect();
        shape[axis] = rng.usize(..=2 * table.bound);
        shape
    });
    let (values, indices) = table.random_indices(trial, &shape)?;
    let x = trial.input(&table.shape, 0.0..90.0)?;
    let results =
        trial.launch_forms(&shape, forms!(gather, gather_into, &x.view(), axis, indices.get()))?;

    let want = reference::gather(x.values(), &table.shape, axis, &values, &shape);
    trial.expect_results(&results, &want)
}

fn index_copy(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let shape_of_indices = table.shape_for_indices(trial, table.bound);
    // No index repeats, since the winner would be unspecified.
    let keys = trial.numbers(table.bound, 0.0..1.0);
    let mut values: Vec<usize> = (0..table.bound).collect();
    values.sort_by(|&a, &b| keys[a].total_cmp(&keys[b]));
    values.truncate(shape_of_indices.iter().product());
    let indices = trial.resource(|s| s.upload_indices(&values, &shape_of_indices, table.bound))?;
    let mut x = trial.input(&table.shape, 0.0..40.0)?;
    let source = trial.input(&table.shape_of_slices(&shape_of_indices), 50.0..90.0)?;
    let axis = table.axis;
    trial.launch(|s| {
        ops::index_copy_in_place(s, &mut x.view_mut(), axis, indices.get(), &source.view())
    })?;

    let replace = |_, new| new;
    let want =
        reference::index_update(x.values(), &table.shape, axis, &values, source.values(), replace);
    trial.expect(&x, &want)
}

/// Multiples of 1/16. Their sums are exact in `f32`, in any order, but not in a half type.
fn terms(trial: &mut Trial, shape: &[usize]) -> Result<Operand> {
    trial.operand(shape, &|trial, count| {
        let sixteenths = trial.numbers(count, -1500.0..1500.0);
        sixteenths.into_iter().map(|number| number.round() / 16.0).collect()
    })
}

fn index_add(trial: &mut Trial) -> Outcome {
    let table = Table::new(trial);
    let shape_of_indices = table.any_shape_for_indices(trial);
    let (values, indices) = table.random_indices(trial, &shape_of_indices)?;
    let mut x = terms(trial, &table.shape)?;
    let source = terms(trial, &table.shape_of_slices(&shape_of_indices))?;
    let axis = table.axis;
    trial.launch(|s| {
        ops::index_add_in_place(s, &mut x.view_mut(), axis, indices.get(), &source.view())
    })?;

    let add = |old, new| old + new;
    let want =
        reference::index_update(x.values(), &table.shape, axis, &values, source.values(), add);
    trial.expect(&x, &want)
}

/// The gradients are whole numbers, so that a sum in `f32` is exact in any order.
fn embedding_backward(trial: &mut Trial) -> Outcome {
    let usual = trial.side().map_or([37, 113], |side| [side, side]);
    let [rows, width] = trial.vary(usual, |rng| [rng.usize(..12), rng.usize(..80)]);
    let bound = trial.vary(rows, |rng| rows - rng.usize(..=rows / 4));
    let table = Table { shape: vec![rows, width], axis: 0, bound };
    let leading = table.any_shape_for_indices(trial);
    let (positions, indices) = table.random_indices(trial, &leading)?;
    let grad = trial.operand(&[&leading[..], &[width]].concat(), &|trial, count| {
        trial.numbers(count, -250.0..250.0).into_iter().map(f64::round).collect()
    })?;
    let forms =
        forms!(embedding_backward, embedding_backward_into, &grad.view(), indices.get(), rows);
    let results = trial.launch_forms(&table.shape, forms)?;

    let mut want = vec![0.0; rows * width];
    for (index, term) in grad.values().iter().enumerate() {
        want[positions[index / width] * width + index % width] += term;
    }
    trial.expect_results(&results, &want)
}
