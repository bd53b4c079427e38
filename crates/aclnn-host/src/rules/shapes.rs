//! The pads, `aclnnFlip`, `aclnnRoll`, `aclnnRepeat`, `aclnnTril`, `aclnnTriu` and `aclnnOneHot`.

use aclnn_kernels::DType::*;
use aclnn_kernels::{self as kernels, Beyond, Kernel, MAX_RANK, Number, Source, Triangle, View};
use arrayvec::ArrayVec;
use smallvec::smallvec;

use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::operand::{
    Shape, axis, expand, named_axes, require_result_shape, same_dtype, same_shape,
};
use crate::rules::{Job, ai_cpu, making};
use crate::state::data::descriptor::{Scalar, Tensor};
use crate::state::machine::context;

type Sources = ArrayVec<Source, MAX_RANK>;

fn unchanged(x: &View) -> Sources {
    x.shape.iter().map(|_| Source::SAME).collect()
}

/// The views of an input and an output, which must have one dtype.
fn views(input: &Tensor, out: &Tensor) -> Result<[View; 2]> {
    let [x, out] = [input.view()?, out.view()?];
    same_dtype(&[&x, &out])?;
    Ok([x, out])
}

fn same_format(input: &Tensor, out: &Tensor) -> Result {
    ensure!(input.format == out.format, ACLNN_INVALID, "the formats differ");
    Ok(())
}

/// CANN makes `x` dense, runs the kernel and copies its result into `out`.
fn job(kernel: Kernel, x: View, out: View) -> Job {
    let on_ai_cpu = ai_cpu::reads(&x) || ai_cpu::writes(&out);
    Job { on_ai_cpu, ..Job::kernel(kernel, smallvec![x, out]) }
}

fn remap(sources: Sources, x: View, out: View) -> Job {
    job(kernels::remap(sources, Number::Int(0)), x, out)
}

/// Checks that `out` is `x` with these pairs of amounts, which start at the last axis.
fn padded(x: &View, amounts: &[i64], beyond: Beyond, out: &View) -> Result<Sources> {
    let rank = x.shape.len();
    let fits = amounts.len().is_multiple_of(2) && amounts.len() <= 2 * rank;
    ensure!(fits, ACLNN_INVALID, "{amounts:?} are not pairs for some of {rank} axes");
    let mut sources = unchanged(x);
    let mut shape = x.shape.clone();
    for (axis, pair) in (0..rank).rev().zip(amounts.chunks(2)) {
        let extent = (shape[axis] as i64).saturating_add(pair[0]).saturating_add(pair[1]);
        ensure!(extent >= 0, ACLNN_INVALID, "{pair:?} leaves less than nothing of axis {axis}");
        shape[axis] = extent as usize;
        sources[axis] = Source::Shifted(pair[0] as isize, beyond);
    }
    require_result_shape(&shape, out)?;
    Ok(sources)
}

/// A negative amount crops.
pub(crate) fn constant_pad(
    input: &Tensor,
    amounts: &[i64],
    value: Scalar,
    output: &Tensor,
) -> Result<Job> {
    let [x, out] = views(input, output)?;
    let sources = padded(&x, amounts, Beyond::Filler, &out)?;
    for (&extent, pair) in x.shape.iter().rev().zip(amounts.chunks(2)) {
        let crops_too_much = pair[0].min(pair[1]) < -(extent as i64);
        ensure!(!crops_too_much, ACLNN_INVALID, "{pair:?} crops more than {extent} elements");
    }
    let empties_an_axis = out.shape.iter().rev().take(amounts.len() / 2).any(|&it| it == 0);
    let adds = amounts.iter().any(|&amount| amount > 0);
    ensure!(!(empties_an_axis && adds), ACLNN_INVALID, "{amounts:?} leave a padded axis empty");
    if out.is_empty() {
        return Ok(Job::default());
    }
    if x.is_empty() {
        return making::fill(output, value);
    }
    input.check_storage(&x)?;
    // The kernel gets the amounts as i32, so the final copy finds a result of another shape.
    let is_narrowed = amounts.iter().any(|&amount| amount > i32::MAX.into());
    ensure!(!is_narrowed, ACLNN_INNER_STEP, "the amounts {amounts:?} wrap in 32 bits");
    Ok(job(kernels::remap(sources, value.value), x, out))
}

pub(crate) fn reflection_pad(input: &Tensor, amounts: &[i64], out: &Tensor) -> Result<Job> {
    for (extent, pair) in input.shape.iter().rev().zip(amounts.chunks(2)) {
        let is_short = pair.iter().all(|amount| amount < extent);
        ensure!(is_short, ACLNN_INVALID, "{pair:?} must be below the extent {extent}");
    }
    pad_two_axes(input, amounts, Beyond::Mirror, out)
}

pub(crate) fn replication_pad(input: &Tensor, amounts: &[i64], out: &Tensor) -> Result<Job> {
    pad_two_axes(input, amounts, Beyond::Edge, out)
}

fn pad_two_axes(input: &Tensor, amounts: &[i64], beyond: Beyond, output: &Tensor) -> Result<Job> {
    let [x, out] = views(input, output)?;
    same_format(input, output)?;
    let rank = x.shape.len();
    ensure!(matches!(rank, 3 | 4), ACLNN_INVALID, "self has rank {rank}, not 3 or 4");
    ensure!(amounts.len() == 4, ACLNN_INVALID, "padding is {amounts:?}, not four amounts");
    let sources = padded(&x, amounts, beyond, &out)?;
    if x.is_empty() || out.is_empty() {
        let is_allowed = rank == 4 && !x.shape[1..].contains(&0);
        ensure!(is_allowed, ACLNN_INVALID, "only the batch of {:?} may be empty", x.shape);
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    Ok(remap(sources, x, out))
}

pub(crate) fn flip(input: &Tensor, dims: &[i64], out: &Tensor) -> Result<Job> {
    let [x, out] = views(input, out)?;
    same_shape(&x, &out)?;
    let is_named = named_axes(dims, x.shape.len())?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    let source = |axis: usize| if is_named[axis] { Source::Reversed } else { Source::SAME };
    Ok(remap((0..x.shape.len()).map(source).collect(), x, out))
}

/// The shifts of a repeated axis add up. Without `dims`, the elements roll in row-major order.
pub(crate) fn roll(input: &Tensor, shifts: &[i64], dims: &[i64], out: &Tensor) -> Result<Job> {
    let [x, out] = views(input, out)?;
    let is_lacking = x.dtype == I16 && context::presents(Release::V9_0_0);
    ensure!(!is_lacking, ACLNN_INVALID, "CANN 9.0.0 does not roll I16");
    same_shape(&x, &out)?;
    let fits = shifts.len() == dims.len().max(1);
    ensure!(fits, ACLNN_INVALID, "shifts {shifts:?} do not match dims {dims:?}");
    if x.is_empty() {
        return Ok(Job::default());
    }
    ensure!(!x.shape.is_empty() || dims.is_empty(), ACLNN_INVALID, "x has no axis for {dims:?}");
    input.check_storage(&x)?;
    if dims.is_empty() {
        let shift = shifts[0].rem_euclid(x.len() as i64);
        return Ok(job(kernels::roll_flat(shift as isize), x, out));
    }
    let mut totals = [0; MAX_RANK];
    for (&dim, &shift) in dims.iter().zip(shifts) {
        let axis = axis(dim, x.shape.len())?;
        let extent = x.shape[axis] as i64;
        totals[axis] = (totals[axis] + shift.rem_euclid(extent)) % extent;
    }
    let source = |axis: usize| Source::Shifted(totals[axis] as isize, Beyond::Cycle);
    Ok(remap((0..x.shape.len()).map(source).collect(), x, out))
}

/// If the result or `out` is empty, their shapes are not compared, and nothing is written.
pub(crate) fn repeat(input: &Tensor, counts: &[i64], out: &Tensor) -> Result<Job> {
    let [x, out] = views(input, out)?;
    let fits = (x.shape.len()..=MAX_RANK).contains(&counts.len());
    ensure!(fits, ACLNN_INVALID, "repeats {counts:?} do not cover the axes of {:?}", x.shape);
    ensure!(counts.iter().all(|&it| it >= 0), ACLNN_INVALID, "one of {counts:?} is negative");
    if x.is_empty() || out.is_empty() || counts.contains(&0) {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    let new_axes = std::iter::repeat_n(1, counts.len() - x.shape.len());
    let x = expand(&x, &new_axes.chain(x.shape.clone()).collect::<Shape>());
    let extents = x.shape.iter().zip(counts);
    let shape = extents.map(|(extent, &count)| extent.saturating_mul(count as usize)).collect();
    require_result_shape(&shape, &out)?;
    let sources = counts.iter().map(|_| Source::Shifted(0, Beyond::Cycle)).collect();
    let on_ai_cpu = x.dtype == F64;
    let job = remap(sources, x, out);
    Ok(Job { on_ai_cpu: on_ai_cpu || job.on_ai_cpu, ..job })
}

pub(crate) fn tril(input: &Tensor, diagonal: i64, out: &Tensor) -> Result<Job> {
    triangle(input, Triangle::Lower, diagonal, out)
}

pub(crate) fn triu(input: &Tensor, diagonal: i64, out: &Tensor) -> Result<Job> {
    triangle(input, Triangle::Upper, diagonal, out)
}

fn triangle(input: &Tensor, kept: Triangle, diagonal: i64, output: &Tensor) -> Result<Job> {
    let [x, out] = views(input, output)?;
    same_format(input, output)?;
    let has_matrices = x.shape.len() >= 2 || (kept == Triangle::Upper && x.is_empty());
    ensure!(has_matrices, ACLNN_INVALID, "self has shape {:?}, with no matrix", x.shape);
    same_shape(&x, &out)?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    Ok(job(kernels::triangle(kept, diagonal), x, out))
}

/// An index that is no class gives a row of `off`.
pub(crate) fn one_hot(
    indices: &Tensor,
    classes: i32,
    on: &Tensor,
    off: &Tensor,
    axis: i64,
    out: &Tensor,
) -> Result<Job> {
    let [index, on, off, mut out] = [indices.view()?, on.view()?, off.view()?, out.view()?];
    same_dtype(&[&on, &off, &out])?;
    let rank = index.shape.len();
    ensure!(rank < MAX_RANK, ACLNN_INVALID, "self has rank {rank}, above 7");
    let fewest = i32::from(index.is_empty());
    ensure!(classes >= fewest, ACLNN_INVALID, "numClasses is {classes}, below {fewest}");
    ensure!((-1..=rank as i64).contains(&axis), ACLNN_INVALID, "axis {axis} is not in -1..={rank}");
    let axis = usize::try_from(axis).unwrap_or(rank);
    let mut shape = index.shape.clone();
    shape.insert(axis, classes as usize);
    require_result_shape(&shape, &out)?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    ensure!(!on.is_empty() && !off.is_empty(), ACLNN_INNER_STEP, "onValue or offValue is empty");
    indices.check_storage(&index)?;
    out.shape[axis..].rotate_left(1);
    out.strides[axis..].rotate_left(1);
    Ok(Job::kernel(kernels::one_hot(), smallvec![index, on, off, out]))
}
