//! The matrix product.

use super::KEEP_DTYPE;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::entry::{CAST, MATMUL};
use crate::ops::{cast_into, table};
use crate::tensor::{Layout, Parts, Shape, broadcast_shapes};
use crate::{
    DType, DynView, DynViewMut, Error, FloatKind, Input, Output, OutputOf, Result, Stream, Tensor,
};

/// CANN takes no more axes.
pub(super) const MAX_RANK: usize = 6;
/// Older releases round a product of halves to their type, even on its way into an `f32` output.
const KEEPS_F32_SINCE: &str = "9.1.0";
/// The elements of `b` that those releases widen at a time, in 64 MiB of workspace.
const WIDENED_AT_A_TIME: usize = 1 << 24;

/// The matrix product `a · b`, by NumPy's rules.
///
/// | `a` | `b` | Result |
/// |---|---|---|
/// | `[…, M, K]` | `[…, K, N]` | `[…, M, N]`; the batch axes broadcast |
/// | `[…, M, K]` | `[K]` | `[…, M]` |
/// | `[K]` | `[…, K, N]` | `[…, N]` |
/// | `[K]` | `[K]` | `[]` |
///
/// Each sum is kept in `f32` and rounded once, and with `K` = 0 it is 0.
/// The order of its terms depends on the shapes.
///
/// A contiguous tensor is read where it lies, also with its last two axes transposed. A device may
/// copy any other view first.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0], &[2, 3])?;
/// let gram = aclnn::ops::matmul(&stream, &x, &x.transpose(0, 1)?)?;
/// assert_eq!(stream.download(&gram)?, [14.0, 32.0, 32.0, 77.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// A rank is 0 or above 6, the two `K` differ, or the batch axes do not broadcast.
#[doc = table::facts!(matmul)]
pub fn matmul<T: FloatKind>(
    stream: &Stream,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| {
        multiply(&table::MATMUL, stream, &a.as_dyn(), &b.as_dyn(), a.dtype(), out)
    })
}

/// [`matmul`] into `out`, which has the result's shape.
pub fn matmul_into<T: FloatKind>(
    stream: &Stream,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    multiply(&table::MATMUL, stream, &a.as_dyn(), &b.as_dyn(), a.dtype(), out.into())
}

/// [`matmul`] with its sums left in `f32`, so that a product of halves is neither rounded to 16
/// bits nor overflows them.
///
/// CANN 9.0.0 cannot do that, so there both operands are converted to `f32` first, a large `b` in
/// pieces. So are they where CANN's version is unknown.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[300.0, 1.0].map(aclnn::f16::from_f32), &[2])?;
/// assert_eq!(stream.item(&aclnn::ops::matmul_f32(&stream, &x, &x)?)?, 90_001.0);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for [`matmul`].
#[doc = table::facts!(matmul_f32)]
pub fn matmul_f32<T: FloatKind>(
    stream: &Stream,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
) -> Result<Tensor<f32>> {
    allocating::<f32>(|out| {
        multiply(&table::MATMUL_F32, stream, &a.as_dyn(), &b.as_dyn(), DType::F32, out)
    })
}

/// [`matmul_f32`] into `out`, which has the result's shape.
pub fn matmul_f32_into<T: FloatKind>(
    stream: &Stream,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
    out: &mut impl OutputOf<f32>,
) -> Result<()> {
    multiply(&table::MATMUL_F32, stream, &a.as_dyn(), &b.as_dyn(), DType::F32, out.into())
}

/// `dtype` is the result's: that of the operands, or `f32`.
fn multiply(
    row: &Row,
    stream: &Stream,
    a: &DynView<'_>,
    b: &DynView<'_>,
    dtype: DType,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "a", a)?;
    call.input("b", b)?;
    let shape = result_shape(call.name, a.shape(), b.shape())?;
    let mut out = call.output_of("out", out, dtype, &shape)?;
    if dtype == call.dtype || !stream.device().is_older_than(KEEPS_F32_SINCE) {
        // SAFETY: `out` has the result's shape.
        return unsafe { launch(call, a, b, &out) };
    }
    CAST.library(stream.device())?;
    MATMUL.library(stream.device())?;
    // CANN widens `b` to match, and leaves it transposed if it is.
    let mut wide = call.scratch(DType::F32, a.shape())?;
    stream.as_one(&[reads(a), reads(b), writes(&out)]).run(|| {
        cast_into(stream, a, &mut wide)?;
        let mut a = wide.view();
        if a.shape().len() == 1 && b.shape().len() > 1 {
            a = a.unsqueeze(0)?;
            out = out.unsqueeze(b.shape().len() - 2)?;
        }
        // SAFETY: as above, since `wide` has the shape of `a`, and both may have gained the same axis.
        unsafe { launch_in_pieces(call, &a, b, out) }
    })
}

/// Halves a large `b` along a batch axis or its columns, until the pieces are small. No sum is split.
///
/// # Safety
///
/// As for [`launch`]. `a` is a vector only if `b` is one.
unsafe fn launch_in_pieces(
    call: Call<'_>,
    a: &DynView<'_>,
    b: &DynView<'_>,
    out: DynViewMut<'_>,
) -> Result<()> {
    let rank = b.shape().len();
    let can_be_cut = |&axis: &usize| rank > 1 && axis != rank - 2 && b.shape()[axis] > 1;
    let Some(axis) = (0..rank).find(can_be_cut).filter(|_| b.len() > WIDENED_AT_A_TIME) else {
        // SAFETY: the caller's promise.
        return unsafe { launch(call, a, b, &out) };
    };
    let middle = b.shape()[axis] / 2;
    // The three shapes line up at their ends.
    let from_end = rank - axis;
    let own_batch_axis = a.shape().len().checked_sub(from_end).filter(|_| from_end > 2);
    let (a_first, a_second) = match own_batch_axis {
        Some(axis) if a.shape()[axis] > 1 => a.split_at(axis, middle)?,
        _ => (a.clone(), a.clone()),
    };
    let (b_first, b_second) = b.split_at(axis, middle)?;
    let out_axis = out.shape().len() - from_end;
    let (out_first, out_second) = out.split_at(out_axis, middle)?;
    // SAFETY: each operand that has the axis was cut at the same index.
    unsafe {
        launch_in_pieces(call, &a_first, &b_first, out_first)?;
        launch_in_pieces(call, &a_second, &b_second, out_second)
    }
}

/// # Safety
///
/// `out` has the [`result_shape`] of the operands. CANN would take any with as many elements.
#[inline]
unsafe fn launch(
    call: Call<'_>,
    a: &DynView<'_>,
    b: &DynView<'_>,
    out: &DynViewMut<'_>,
) -> Result<()> {
    if suit_cann(a.layout(), b.layout()) {
        // SAFETY: the caller's promise.
        return unsafe { MATMUL.launch(call.stream, (a, b, out, KEEP_DTYPE)) };
    }
    let [left, right] = rearranged(a.layout(), b.layout())?;
    // It differs from the shape of `out` only by axes of extent 1.
    let shape = result_shape(call.name, left.shape(), right.shape())?;
    let a = DynView::new(a.block(), left, a.dtype());
    let b = DynView::new(b.block(), right, b.dtype());
    let out = DynViewMut::new(out.block(), out.layout().reshape(&shape)?, out.dtype());
    // SAFETY: the three shapes fit each other, and each view has only elements of its operand.
    unsafe { MATMUL.launch(call.stream, (&a, &b, &out, KEEP_DTYPE)) }
}

#[inline]
fn result_shape(operator: &str, a: &[usize], b: &[usize]) -> Result<Shape> {
    // Two matrices are the usual case, and need no broadcasting.
    if let (&[rows, a_columns], &[b_rows, columns]) = (a, b)
        && a_columns == b_rows
    {
        return Ok(Shape::from_iter([rows, columns]));
    }
    product_shape(a, b).map_err(|why| {
        Error::invalid_argument(
            operator,
            format_args!("a has shape {a:?} and b has {b:?}, but {why}"),
        )
    })
}

/// The shape of the product, or the reason why there is none.
#[inline]
fn product_shape(a: &[usize], b: &[usize]) -> std::result::Result<Shape, &'static str> {
    const RANKS: &str = "each needs 1 to 6 axes";
    if a.len().max(b.len()) > MAX_RANK {
        return Err(RANKS);
    }
    let (a_batch, rows, a_columns) = match a {
        [] => return Err(RANKS),
        [length] => (&[][..], None, length),
        [batch @ .., rows, columns] => (batch, Some(*rows), columns),
    };
    let (b_batch, b_rows, columns) = match b {
        [] => return Err(RANKS),
        [length] => (&[][..], length, None),
        [batch @ .., rows, columns] => (batch, rows, Some(*columns)),
    };
    if a_columns != b_rows {
        return Err("a needs as many columns as b has rows");
    }
    let mut shape =
        broadcast_shapes(a_batch, b_batch).ok_or("their batch axes do not broadcast")?;
    shape.extend(rows);
    shape.extend(columns);
    Ok(shape)
}

/// Whether [`rearranged`] has nothing to gain.
#[inline]
fn suit_cann(a: &Layout, b: &Layout) -> bool {
    match (a.shape().len(), b.shape().len()) {
        (1, 1) => false,
        (..=2, ..=2) => true,
        _ => a.is_contiguous() && b.is_contiguous() || a.len() == 0 || b.len() == 0,
    }
}

/// The same two operands, described so that CANN neither copies nor rounds more than it must.
fn rearranged(a: &Layout, b: &Layout) -> Result<[Layout; 2]> {
    // CANN gives two vectors to a kernel that rounds to their type, so they become matrices too.
    let mut a = if a.shape().len() == 1 { a.unsqueeze(0)? } else { a.clone() };
    let mut b = if b.shape().len() == 1 { b.unsqueeze(1)? } else { b.clone() };
    // It copies a transposed `a` if only one of the two has batch axes.
    if untransposed(&a)?.is_some() {
        let rank = a.shape().len().max(b.shape().len());
        for layout in [&mut a, &mut b] {
            while layout.shape().len() < rank {
                *layout = layout.unsqueeze(0)?;
            }
        }
    }
    // With a fourth axis, CANN copies `a` before it reads it.
    if b.shape().len() == 2 && has_gaps_between_rows_and_matrices(&a) {
        a = a.unsqueeze(0)?;
    }
    let a = without_repeats(a, &b)?;
    let b = without_repeats(b, &a)?;
    Ok([with_usual_strides(a)?, with_usual_strides(b)?])
}

/// From 9.2.0-beta.2, CANN reads such a batch in place if the other factor is one matrix. Some of its
/// kernels then overlook the gaps between the rows. That release calls itself 9.1.0, so the version
/// cannot decide.
fn has_gaps_between_rows_and_matrices(a: &Layout) -> bool {
    let (&[_, rows, columns], &[matrix_stride, row_stride, 1]) = (a.shape(), a.strides()) else {
        return false;
    };
    row_stride > columns && matrix_stride > rows.saturating_mul(row_stride)
}

/// The contiguous layout that `layout` is the transpose of, unless it is contiguous itself.
fn untransposed(layout: &Layout) -> Result<Option<Layout>> {
    let last = layout.shape().len() - 1;
    let swapped = layout.transpose(last - 1, last)?;
    Ok((swapped.is_contiguous() && !layout.is_contiguous()).then_some(swapped))
}

/// Shortens to one element each batch axis that only repeats it, where `other` keeps the extent.
/// CANN broadcasts an extent of 1 for free, but copies along a stride of 0.
fn without_repeats(mut layout: Layout, other: &Layout) -> Result<Layout> {
    let rank = layout.shape().len();
    let other_batch = other.shape().iter().rev().skip(2);
    for (axis, &other_extent) in (0..rank - 2).rev().zip(other_batch) {
        if layout.strides()[axis] == 0 && layout.shape()[axis] == other_extent {
            layout = layout.narrow(axis, 0, 1)?;
        }
    }
    Ok(layout)
}

/// CANN knows a transpose by all of its strides, even by those of axes with one element.
fn with_usual_strides(layout: Layout) -> Result<Layout> {
    let Some(dense) = untransposed(&layout)? else { return Ok(layout) };
    let last = dense.shape().len() - 1;
    dense.reshape(dense.shape())?.transpose(last - 1, last)
}
