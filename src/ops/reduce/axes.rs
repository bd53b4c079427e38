//! The argument that names the axes of a reduction, and says whether the result keeps them.

use arrayvec::ArrayVec;

use crate::Result;
use crate::ops::check;
use crate::tensor::{MAX_RANK, Shape};

/// Has a reduction keep its axes with an extent of 1, as PyTorch's `keepdim` does. The result then
/// broadcasts against the input.
///
/// ```
/// use aclnn::{Keep, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let x = s.upload(&[1.0f32, 3.0, 10.0, 30.0], &[2, 2])?;
/// let centred = ops::sub(s, &x, &ops::mean(s, &x, Keep(&[1]))?)?;
/// assert_eq!(s.download(&centred)?, [-1.0, 1.0, -10.0, 10.0]);
/// assert_eq!(ops::argmax(s, &x, Keep(1))?.shape(), [2, 1]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keep<A>(pub A);

/// The axes of a reduction. The result lacks those of `&[0, 2]`, or of any borrowed list, and keeps those
/// of [`Keep`]`(&[0, 2])`. An empty list reduces nothing: each element counts by itself.
#[diagnostic::on_unimplemented(
    note = "pass a borrowed list of axes, such as `&[1]` or `Keep(&[1])`"
)]
pub trait Axes: private::Named {
    /// The axes, whether or not they are kept.
    fn list(&self) -> &[usize] {
        self.reduced().axes
    }
}

/// The one axis of a reduction. The result lacks that of a `usize`, and keeps that of [`Keep`]`(1)`.
#[diagnostic::on_unimplemented(note = "pass one axis, such as `1` or `Keep(1)`")]
pub trait Axis: private::Named {}

impl<L: AsRef<[usize]> + ?Sized> Axes for &L {}
impl<L: AsRef<[usize]> + ?Sized> Axes for Keep<&L> {}
impl Axis for usize {}
impl Axis for Keep<usize> {}

pub(super) use self::private::Reduced;

mod private {
    use super::Keep;

    /// What either argument says.
    #[derive(Clone, Copy)]
    pub struct Reduced<'a> {
        pub axes: &'a [usize],
        pub are_kept: bool,
    }

    pub trait Named {
        fn reduced(&self) -> Reduced<'_>;
    }

    impl<L: AsRef<[usize]> + ?Sized> Named for &L {
        fn reduced(&self) -> Reduced<'_> {
            Reduced { axes: (**self).as_ref(), are_kept: false }
        }
    }

    impl Named for usize {
        fn reduced(&self) -> Reduced<'_> {
            Reduced { axes: std::slice::from_ref(self), are_kept: false }
        }
    }

    impl<A: Named> Named for Keep<A> {
        fn reduced(&self) -> Reduced<'_> {
            Reduced { are_kept: true, ..self.0.reduced() }
        }
    }
}

impl Reduced<'_> {
    /// Checks that they are distinct axes of `shape`, and gives the shape of the result.
    pub(super) fn check(self, operator: &str, shape: &[usize]) -> Result<Shape> {
        check::distinct_axes(operator, "axes", self.axes.iter().copied(), shape)?;
        Ok(self.result_shape(shape))
    }

    pub(super) fn result_shape(self, shape: &[usize]) -> Shape {
        let extent = |axis| match self.axes.contains(&axis) {
            true => self.are_kept.then_some(1),
            false => Some(shape[axis]),
        };
        (0..shape.len()).filter_map(extent).collect()
    }

    /// The number of elements behind each result. The axes are checked.
    pub(super) fn count(self, shape: &[usize]) -> usize {
        self.axes.iter().map(|&axis| shape[axis]).product()
    }

    /// The checked axes, as CANN takes them. It would take an empty list for every axis.
    pub(super) fn dims(self) -> ArrayVec<i64, MAX_RANK> {
        self.axes.iter().map(|&axis| axis as i64).collect()
    }
}
