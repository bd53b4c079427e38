//! More elements at the ends of axes.

use arrayvec::ArrayVec;

use super::move_bits;
use crate::error::ensure;
use crate::launch::{Array, In, Operator, Out};
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::distinct_axes;
use crate::ops::entry::{CONSTANT_PAD_ND, COPY, REFLECTION_PAD, REPLICATION_PAD};
use crate::ops::{copy_into, table};
use crate::tensor::{MAX_RANK, Shape, UniqueTensor};
use crate::{
    DType, DynView, DynViewMut, Element, Input, Kind, Output, Result, Scalar, Stream, bf16, f16,
};

/// How many elements [`pad`](crate::ops::pad) adds at each end of one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pad {
    /// The axis, counted from the first.
    pub axis: usize,
    /// How many go before its first element.
    pub before: usize,
    /// How many go after its last.
    pub after: usize,
}

impl Pad {
    /// `amount` elements at each end.
    pub const fn both_ends(axis: usize, amount: usize) -> Self {
        Self { axis, before: amount, after: amount }
    }
}

/// What [`pad`](crate::ops::pad) adds. The examples put two elements before `1 2 3`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadMode {
    /// Zeros: `0 0 1 2 3`.
    Zeros,
    /// A value, as in `PadMode::Constant(9.into())`: `9 9 1 2 3`. It converts as in
    /// [`DynTensor::full`](crate::DynTensor::full).
    Constant(Scalar),
    /// The mirror image, without the outermost element: `3 2 1 2 3`.
    Reflect,
    /// The outermost element: `1 1 1 2 3`.
    Replicate,
}

/// `x` with more elements at the ends of some axes. Each [`Pad`] names its axis, so their order does
/// not matter.
///
/// PyTorch's `F.pad` lists pairs from the last axis backwards. For rank 4, its
/// `(left, right, top, bottom)` is `Pad { axis: 3, before: left, after: right }` and
/// `Pad { axis: 2, before: top, after: bottom }`. To crop, as its negative amounts do, use `narrow`.
///
/// A constant takes one launch. So does reflecting or replicating the last two axes, and each
/// further axis takes another.
///
/// ```
/// use aclnn::{Pad, PadMode, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3], &[1, 3])?;
/// let y = ops::pad(&stream, &x, &[Pad { axis: 1, before: 2, after: 1 }], PadMode::Reflect)?;
/// assert_eq!(stream.download(&y)?, [3, 2, 1, 2, 3, 2]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` lacks one of the axes, one comes twice, or an amount is 2^31 or more. The constant does not
/// convert to `x`'s type. An amount to reflect is not below its axis's extent, or an axis to replicate
/// is empty.
#[doc = table::facts!(pad)]
pub fn pad<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    pads: &[Pad],
    mode: PadMode,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), pads, mode, out))
}

/// [`pad`] into `out`, which has the padded shape.
pub fn pad_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    pads: &[Pad],
    mode: PadMode,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), pads, mode, out.into())
}

/// For each axis, the amounts before and after it.
type Amounts = [[i64; 2]];

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    pads: &[Pad],
    mode: PadMode,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::PAD, stream, "x", x)?;
    distinct_axes(call.name, "the padded axes", pads.iter().map(|pad| pad.axis), x.shape())?;
    let mut shape: Shape = x.shape().iter().copied().collect();
    let amounts = &mut [[0; 2]; MAX_RANK][..shape.len()];
    for pad in pads {
        check_amounts(call, pad, mode, x.shape())?;
        shape[pad.axis] += pad.before + pad.after;
        amounts[pad.axis] = [pad.before as i64, pad.after as i64];
    }
    let with_value = |value: &[u8], out| {
        with_constant(call, x, amounts, value, call.output("out", out, &shape)?)
    };
    let operator = match mode {
        PadMode::Zeros => return with_value(&[0; size_of::<u64>()][..call.dtype.size()], out),
        PadMode::Constant(value) => return with_value(&call.element("the constant", value)?, out),
        PadMode::Reflect => &REFLECTION_PAD,
        PadMode::Replicate => &REPLICATION_PAD,
    };
    move_bits(call, x, out, &shape, |x, out| {
        let as_one = stream.as_one(&[reads(x), writes(&out)]);
        as_one.run(|| with_own_elements(call, operator, x, amounts, out))
    })
}

fn check_amounts(call: Call<'_>, pad: &Pad, mode: PadMode, shape: &[usize]) -> Result<()> {
    let most = pad.before.max(pad.after);
    let extent = shape[pad.axis];
    let fits = i32::try_from(most).is_ok();
    ensure!(fits, call.name, "pads has {pad:?}, but each amount must be below 2^31");
    ensure!(
        most == 0 || mode != PadMode::Reflect || most < extent,
        call.name,
        "pads has {pad:?}, but an amount to reflect must be below that axis of x's shape {shape:?}"
    );
    ensure!(
        most == 0 || mode != PadMode::Replicate || extent > 0,
        call.name,
        "pads has {pad:?}, but that axis of x's shape {shape:?} has no element to replicate"
    );
    Ok(())
}

fn with_constant(
    call: Call<'_>,
    x: &DynView<'_>,
    amounts: &Amounts,
    value: &[u8],
    mut out: DynViewMut<'_>,
) -> Result<()> {
    if out.is_empty() {
        return Ok(());
    }
    if x.is_empty() {
        return call.fill_with(out, value);
    }
    if x.shape() == out.shape() {
        return copy_into(call.stream, x, &mut out);
    }
    // CANN converts the value to the tensor's type, which for an integer keeps every bit.
    let launch = match (call.dtype, call.dtype.size()) {
        (DType::F16, _) => launch_constant::<f16>,
        (DType::Bf16, _) => launch_constant::<bf16>,
        (_, 1) => launch_constant::<i8>,
        (_, 2) => launch_constant::<i16>,
        (_, 4) => launch_constant::<i32>,
        _ => launch_constant::<i64>,
    };
    launch(call.stream, x, amounts, value, out)
}

/// `T` has the size of the elements.
fn launch_constant<T: Element + bytemuck::Pod>(
    stream: &Stream,
    x: &DynView<'_>,
    amounts: &Amounts,
    value: &[u8],
    out: DynViewMut<'_>,
) -> Result<()> {
    let from_last: ArrayVec<i64, { 2 * MAX_RANK }> =
        amounts.iter().rev().flatten().copied().collect();
    let value: T = bytemuck::pod_read_unaligned(value);
    let arguments = (&x.reinterpreted(T::DTYPE), from_last, value, &out.reinterpreted(T::DTYPE));
    // SAFETY: `out` has the padded shape, and each amount fits an `i32`.
    unsafe { CONSTANT_PAD_ND.launch(stream, arguments) }
}

/// One launch that reflects or replicates. CANN pads only the last two of three or four axes.
struct Pass {
    /// The shapes that it sees its input and its output as.
    from: [usize; 3],
    to: [usize; 3],
    /// Left, right, top and bottom.
    amounts: [i64; 4],
}

/// The last two axes share a pass. Any other is the middle one of three.
fn passes(shape: &[usize], amounts: &Amounts) -> ArrayVec<Pass, MAX_RANK> {
    // A leading axis of extent 1 gives rank 1 its two last axes.
    let mut shape: ArrayVec<usize, { MAX_RANK + 1 }> = [1].iter().chain(shape).copied().collect();
    let amounts: ArrayVec<_, { MAX_RANK + 1 }> = [[0; 2]].iter().chain(amounts).copied().collect();
    let last = shape.len() - 1;
    let mut passes = ArrayVec::new();
    for axis in 0..last {
        let [top, bottom] = amounts[axis];
        let [left, right] = if axis + 1 == last { amounts[last] } else { [0; 2] };
        if [left, right, top, bottom] == [0; 4] {
            continue;
        }
        let around = |shape: &[usize]| {
            [shape[..axis].iter().product(), shape[axis], shape[axis + 1..].iter().product()]
        };
        let from = around(&shape);
        shape[axis] += (top + bottom) as usize;
        shape[last] += (left + right) as usize;
        passes.push(Pass { from, to: around(&shape), amounts: [left, right, top, bottom] });
    }
    passes
}

/// Neither operand is empty. Only the last launch writes `out`.
fn with_own_elements(
    call: Call<'_>,
    operator: &'static Operator<(In, Array<i64>, Out)>,
    x: &DynView<'_>,
    amounts: &Amounts,
    mut out: DynViewMut<'_>,
) -> Result<()> {
    let stream = call.stream;
    let passes = passes(x.shape(), amounts);
    let Some(first) = passes.first() else { return copy_into(stream, x, &mut out) };
    operator.require(stream)?;
    COPY.require(stream)?;

    // What the next pass reads, unless that is `x` itself.
    let mut so_far = None;
    if x.reshape(&first.from).is_err() {
        copy_into(stream, x, so_far.insert(call.scratch(x.dtype(), x.shape())?))?;
    }
    for (index, pass) in passes.iter().enumerate() {
        let from = so_far.as_ref().map_or(x.clone(), UniqueTensor::view).reshape(&pass.from)?;
        // SAFETY: `to` is `from` with the amounts added, and those to reflect are below their extents.
        let launch =
            |to: DynViewMut<'_>| unsafe { operator.launch(stream, (&from, pass.amounts, &to)) };
        if index + 1 == passes.len()
            && let Ok(out) = out.view_mut().reshape(&pass.to)
        {
            return launch(out);
        }
        let mut to = call.scratch(x.dtype(), &pass.to)?;
        launch(to.view_mut())?;
        so_far = Some(to);
    }
    let result = so_far.as_ref().map_or(x.clone(), UniqueTensor::view).reshape(out.shape())?;
    copy_into(stream, &result, &mut out)
}
