//! From C arguments to views, with the checks that the operators share.

use arrayvec::ArrayVec;

use crate::c::{aclScalar, aclTensor};
use crate::descriptor::{Scalar, Tensor, known};
use crate::error::*;
use crate::executor::Raw;
use crate::objects::{Object, Table};
use crate::view::{DType, MAX_RANK, View};

pub(super) type Shape = ArrayVec<usize, MAX_RANK>;

pub(super) const FLOATS: &[DType] = &[DType::F32, DType::F16, DType::Bf16];

/// A parameter type of phase 1.
pub(crate) trait Argument: Copy {
    type Resolved<'a>;
    fn raw(self) -> Raw;
    fn resolve(self, table: &Table) -> Result<Self::Resolved<'_>>;
}

impl Argument for *const aclTensor {
    type Resolved<'a> = &'a Tensor;

    fn raw(self) -> Raw {
        Raw::Descriptor(self.addr())
    }

    fn resolve(self, table: &Table) -> Result<&Tensor> {
        match table.get(self.addr()) {
            Some(Object::Tensor(tensor)) => Ok(tensor),
            _ => Err(Error::stale(ACLNN_INVALID, "tensor", self.addr())),
        }
    }
}

impl Argument for *const aclScalar {
    type Resolved<'a> = Scalar;

    fn raw(self) -> Raw {
        Raw::Descriptor(self.addr())
    }

    fn resolve(self, table: &Table) -> Result<Scalar> {
        match table.get(self.addr()) {
            Some(Object::Scalar(scalar)) => Ok(*scalar),
            _ => Err(Error::stale(ACLNN_INVALID, "scalar", self.addr())),
        }
    }
}

/// A number that is passed by value.
pub(crate) trait Plain: Copy + Into<Self::Wide> {
    type Wide: bytemuck::Pod;
}
impl Plain for i32 {
    type Wide = i64;
}
impl Plain for i64 {
    type Wide = i64;
}
impl Plain for f32 {
    type Wide = f64;
}

impl<T: Plain> Argument for T {
    type Resolved<'a> = T;

    fn raw(self) -> Raw {
        Raw::Plain(bytemuck::cast::<T::Wide, u64>(self.into()))
    }

    fn resolve(self, _: &Table) -> Result<T> {
        Ok(self)
    }
}

impl Tensor {
    /// The elements, if the dtype is one that the host computes and the rank at most 8.
    #[inline]
    pub(crate) fn view(&self) -> Result<View> {
        let (dtype, shape) = (known(self.dtype)?, &self.shape[..]);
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

    #[inline]
    pub(super) fn view_of(&self, name: &str, dtypes: &[DType]) -> Result<View> {
        let view = self.view()?;
        ensure!(
            dtypes.contains(&view.dtype),
            ACLNN_INVALID,
            "{name} is {:?}, not one of {dtypes:?}",
            view.dtype
        );
        Ok(view)
    }

    /// The only range check there is: a strided input that gets staged must fit its stated storage.
    pub(super) fn stage(&self, view: &View) -> Result {
        if is_dense(view) {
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
        Ok(())
    }

    /// The final copy of a result into this output. Any two one-element shapes match.
    pub(super) fn receive(&self, dtype: DType, shape: &Shape) -> Result<View> {
        let single =
            shape.iter().all(|&extent| extent == 1) && self.shape.iter().all(|&extent| extent == 1);
        let same = self.shape.iter().map(|&extent| extent as usize).eq(shape.iter().copied());
        let fits = self.dtype == dtype as i32 && (single || same);
        ensure!(
            fits,
            ACLNN_INNER_STEP,
            "the result is {dtype:?} {shape:?}, but its output has dtype {} and shape {:?}",
            self.dtype,
            self.shape
        );
        let view = self.view()?;
        Ok(if same { view } else { View::dense(view.first, dtype, shape) })
    }
}

#[inline]
pub(super) fn is_dense(view: &View) -> bool {
    let mut expected = 1;
    view.shape.iter().zip(&view.strides).rev().all(|(&extent, &stride)| {
        let fits = extent == 1 || stride == expected;
        expected = expected.wrapping_mul(extent as isize);
        fits
    })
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
