//! The lower and the upper triangle of matrices.

use super::move_bits;
use crate::error::ensure;
use crate::launch::{In, Operator, Out};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::entry::{TRIL, TRIU};
use crate::ops::table;
use crate::{DynView, Input, Kind, Output, Result, Stream};

/// The matrices in the last two axes of `x`, with zeros above a diagonal.
///
/// It keeps the elements with `column - row <= diagonal`, so 0 is the main diagonal.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
/// assert_eq!(stream.download(&ops::tril(&stream, &x, 0)?)?, [1, 0, 0, 4, 5, 0]);
/// assert_eq!(stream.download(&ops::triu(&stream, &x, 1)?)?, [0, 2, 3, 0, 0, 6]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has fewer than two axes.
#[doc = table::facts!(tril)]
pub fn tril<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    diagonal: isize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::TRIL, &TRIL, stream, &x.as_dyn(), diagonal, out))
}

/// [`tril`] into `out`, which has `x`'s shape.
pub fn tril_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    diagonal: isize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::TRIL, &TRIL, stream, &x.as_dyn(), diagonal, out.into())
}

/// The matrices in the last two axes of `x`, with zeros below a diagonal.
///
/// It keeps the elements with `column - row >= diagonal`. [`tril`] has an example.
///
/// # Errors
///
/// `x` has fewer than two axes.
#[doc = table::facts!(triu)]
pub fn triu<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    diagonal: isize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::TRIU, &TRIU, stream, &x.as_dyn(), diagonal, out))
}

/// [`triu`] into `out`, which has `x`'s shape.
pub fn triu_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    diagonal: isize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::TRIU, &TRIU, stream, &x.as_dyn(), diagonal, out.into())
}

fn body(
    row: &Row,
    operator: &'static Operator<(In, i64, Out)>,
    stream: &Stream,
    x: &DynView<'_>,
    diagonal: isize,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "x", x)?;
    let shape = x.shape();
    ensure!(shape.len() >= 2, call.name, "x has shape {shape:?}, but must have two axes or more");
    move_bits(call, x, out, shape, |x, out| {
        // Any diagonal beyond the matrix acts alike, and CANN adds indices to it unchecked.
        let [rows, cols] = [2, 1].map(|from_end| shape[shape.len() - from_end] as isize);
        let diagonal = diagonal.clamp(-rows, cols) as i64;
        // SAFETY: the shapes are equal.
        unsafe { operator.launch(stream, (x, diagonal, &out)) }
    })
}
