//! From tensor descriptors to views, with the checks that the operators share.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{MAX_RANK, View};
use arrayvec::ArrayVec;

use crate::base::dtype;
use crate::base::error::*;
use crate::state::data::descriptor::Tensor;

pub(super) type Shape = ArrayVec<usize, MAX_RANK>;

pub(super) const FLOATS: &[DType] = &[F32, F16, Bf16];
/// What most operators take.
pub(super) const USUAL: &[DType] = &[F32, F16, Bf16, F64, I8, U8, I16, I32, I64, Bool];

/// The fractal and `C0` formats, which rearrange memory.
const PRIVATE_FORMATS: [i32; 11] = [3, 4, 12, 29, 32, 33, 50, 51, 52, 53, 54];

impl Tensor {
    /// The elements, if the host has their dtype and the rank is at most 8.
    #[inline]
    pub(crate) fn any_view(&self) -> Result<View> {
        let dtype = dtype::from_code(self.dtype)?;
        let shape = &self.shape[..];
        ensure!(shape.len() <= MAX_RANK, ACLNN_INVALID, "the rank is {}, above 8", shape.len());
        let first =
            self.data.wrapping_offset((self.offset as isize).wrapping_mul(dtype.size() as isize));
        let mut view = View { first, dtype, shape: Shape::new(), strides: ArrayVec::new() };
        let mut count = Some(1i64);
        for (&extent, &stride) in shape.iter().zip(&self.strides) {
            count =
                count.filter(|_| extent >= 0).and_then(|count| count.checked_mul(extent.max(1)));
            view.shape.push(extent as usize);
            view.strides.push(if extent > 1 { stride as isize } else { 0 });
        }
        ensure!(count.is_some(), ACLNN_INVALID, "the shape {shape:?} is negative or too large");
        Ok(view)
    }

    /// The same, for an operator that computes with the elements.
    #[inline]
    pub(super) fn view(&self) -> Result<View> {
        let view = self.any_view()?;
        let dtype = view.dtype;
        ensure!(!dtype.is_one_byte_float(), ACLNN_INVALID, "{dtype:?} can only be cast or copied");
        Ok(view)
    }

    #[inline]
    pub(super) fn view_of(&self, name: &str, dtypes: &[DType]) -> Result<View> {
        let view = self.any_view()?;
        require_among(name, view.dtype, dtypes)?;
        Ok(view)
    }

    /// The check that a row's `takes` stands for.
    #[inline]
    pub(crate) fn require_dtype(&self, name: &str, dtypes: &[DType]) -> Result {
        require_among(name, dtype::from_code(self.dtype)?, dtypes)
    }

    pub(super) fn require_plain_format(&self) -> Result {
        let format = self.format;
        ensure!(!PRIVATE_FORMATS.contains(&format), ACLNN_INVALID, "format {format} is private");
        Ok(())
    }

    /// The only range check there is. CANN *stages* most strided inputs, which is to make a dense copy
    /// of them in the workspace, and such an input must fit its stated storage.
    pub(super) fn check_storage(&self, view: &View) -> Result {
        if view.is_dense() {
            return Ok(());
        }
        let reaches = self
            .shape
            .iter()
            .zip(&self.strides)
            .map(|(&n, &step)| i128::from(n - 1) * i128::from(step));
        let start = i128::from(self.offset);
        let (low, high) = reaches
            .fold((start, start), |(low, high), reach| (low + reach.min(0), high + reach.max(0)));
        let storage = self.storage;
        ensure!(
            low >= 0 && high < storage.into(),
            ACLNN_INNER_STEP,
            "a view leaves its storage of {storage} elements"
        );
        self.check_as_strided(view)
    }

    /// The view that a result is copied into at the end, if this output can take it. Any two
    /// shapes with one element match.
    pub(super) fn view_for_result(&self, dtype: DType, shape: &Shape) -> Result<View> {
        let single =
            shape.iter().all(|&extent| extent == 1) && self.shape.iter().all(|&extent| extent == 1);
        let same = self.shape.iter().map(|&extent| extent as usize).eq(shape.iter().copied());
        let fits = self.dtype == dtype::code(dtype) && (single || same);
        ensure!(
            fits,
            ACLNN_INNER_STEP,
            "the result is {dtype:?} {shape:?}, but its output has dtype {} and shape {:?}",
            self.dtype,
            self.shape
        );
        let view = self.any_view()?;
        Ok(if same { view } else { View::dense(view.first, dtype, shape) })
    }
}

#[inline]
pub(super) fn require_among(name: &str, dtype: DType, dtypes: &[DType]) -> Result {
    ensure!(dtypes.contains(&dtype), ACLNN_INVALID, "{name} is {dtype:?}, not one of {dtypes:?}");
    Ok(())
}

#[inline]
pub(super) fn require_result_shape(shape: &Shape, out: &View) -> Result {
    let given = &out.shape;
    ensure!(shape == given, ACLNN_INVALID, "the result has shape {shape:?}, not {given:?}");
    Ok(())
}

/// NaN passes.
pub(super) fn require_probability(prob: f64) -> Result {
    let is_valid = (0.0..=1.0).contains(&prob) || prob.is_nan();
    ensure!(is_valid, ACLNN_INVALID, "prob is {prob}, not from 0 to 1");
    Ok(())
}

/// The size of a dense copy.
#[inline]
pub(super) fn dense_bytes(view: &View) -> u64 {
    (view.len() as u64).saturating_mul(view.dtype.size() as u64)
}

#[inline]
pub(super) fn same_shape(a: &View, b: &View) -> Result {
    ensure!(a.shape == b.shape, ACLNN_INVALID, "the shapes {:?} and {:?} differ", a.shape, b.shape);
    Ok(())
}

pub(super) fn same_dtype(views: &[&View]) -> Result {
    let dtypes = || views.iter().map(|view| view.dtype);
    let same = dtypes().all(|dtype| dtype == views[0].dtype);
    ensure!(same, ACLNN_INVALID, "the dtypes {:?} differ", dtypes().collect::<Vec<_>>());
    Ok(())
}

/// The axis that `dim` names. A negative one counts from the end, and rank 0 counts as rank 1.
pub(super) fn axis(dim: i64, rank: usize) -> Result<usize> {
    let rank = rank.max(1) as i64;
    ensure!((-rank..rank).contains(&dim), ACLNN_INVALID, "dim {dim} is not in {:?}", -rank..rank);
    Ok(dim.rem_euclid(rank) as usize)
}

/// Whether `dims` names each axis. It must name none twice.
pub(super) fn named_axes(dims: &[i64], rank: usize) -> Result<[bool; MAX_RANK]> {
    let mut is_named = [false; MAX_RANK];
    for &dim in dims {
        let axis = axis(dim, rank)?;
        ensure!(!is_named[axis], ACLNN_INVALID, "the dims {dims:?} name axis {axis} twice");
        is_named[axis] = true;
    }
    Ok(is_named)
}

/// The shape that two shapes broadcast to, by NumPy's rule.
pub(super) fn broadcast(a: &[usize], b: &[usize]) -> Result<Shape> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut shape: Shape = long.iter().copied().collect();
    for (extent, &other) in shape.iter_mut().rev().zip(short.iter().rev()) {
        ensure!(
            *extent == other || *extent == 1 || other == 1,
            ACLNN_INVALID,
            "{a:?} and {b:?} do not broadcast"
        );
        *extent = if other == 1 { *extent } else { other };
    }
    Ok(shape)
}

/// `view` repeated along the axes that it lacks or has once. It must broadcast to `shape`.
pub(super) fn expand(view: &View, shape: &[usize]) -> View {
    let added = std::iter::repeat_n(0, shape.len() - view.shape.len());
    let strides = added.chain(view.strides.iter().copied()).collect();
    View { shape: shape.iter().copied().collect(), strides, ..*view }
}
