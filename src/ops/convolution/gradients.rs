//! The launches that give a convolution's gradients.

use super::geometry::{EARLIER_MAX_PADDING, Geometry, MAX_WINDOW, TAKES_ANY_PADDING_SINCE};
use super::launch_forward;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination};
use crate::ops::entry::{CONVOLUTION_BACKWARD, COPY};
use crate::ops::matrices::KEEP_DTYPE;
use crate::ops::{Pad, PadMode, copy_into, pad, sum_into};
use crate::{DynView, DynViewMut, Result};

/// CANN's own route to the gradient of a transposed convolution's `x` takes no larger stride, and no
/// larger padding or dilation.
const MAX_TRANSPOSED_STRIDE: i64 = 63;
const MAX_TRANSPOSED_SPACING: i64 = 255;

/// Operands of rank 4.
struct Operands<'a> {
    grad: DynView<'a>,
    x: DynView<'a>,
    weight: DynView<'a>,
}

/// The gradients that are wanted, with their operands' ranks.
struct Outputs<'a> {
    x: Option<DynViewMut<'a>>,
    weight: Option<DynViewMut<'a>>,
    bias: Option<DynViewMut<'a>>,
}

/// The outputs are for `x`, the weight and the bias.
pub(super) fn compute(
    call: Call<'_>,
    mut geometry: Geometry,
    [grad, x, weight]: &[DynView<'_>; 3],
    [grad_x, grad_weight, grad_bias]: [Option<Destination<'_>>; 3],
) -> Result<()> {
    call.input("weight", weight)?;
    call.input_shaped("grad", grad, &geometry.result)?;
    ensure!(
        grad_x.is_none() || weight.shape()[2..].iter().all(|&side| side <= MAX_WINDOW),
        call.name,
        "weight has shape {:?}, but for the gradient of x a filter's sides must be at most {MAX_WINDOW}",
        weight.shape()
    );
    let mut outputs = Outputs {
        x: output(call, grad_x, x.shape())?,
        weight: output(call, grad_weight, weight.shape())?,
        bias: output(call, grad_bias, &geometry.result[1..2])?,
    };
    let operands =
        Operands { grad: as_images(grad)?, x: as_images(x)?, weight: as_images(weight)? };
    let margins = take_margins(call, &mut geometry, operands.weight.shape(), outputs.x.is_some());

    let wanted = [&outputs.x, &outputs.weight, &outputs.bias];
    if wanted.into_iter().all(Option::is_none) {
        return Ok(());
    }
    let written = wanted.into_iter().flatten().map(writes);
    let touched: Vec<_> = [grad, x, weight].map(reads).into_iter().chain(written).collect();
    let as_one = call.stream.as_one(touched.as_slice());
    if x.is_empty() || grad.is_empty() {
        return as_one.run(|| without_terms(call, &operands.grad, outputs));
    }
    CONVOLUTION_BACKWARD.require(call.stream)?;
    let Some(margins) = margins else {
        return as_one.run(|| launch(call, &geometry, &operands, outputs));
    };
    COPY.require(call.stream)?;
    as_one.run(|| {
        let padded = pad(call.stream, &operands.x, &margins, PadMode::Zeros)?;
        let out = outputs.x.take();
        let mut whole =
            out.as_ref().map(|_| call.scratch(call.dtype, padded.shape())).transpose()?;
        let outputs = Outputs { x: whole.as_mut().map(|whole| whole.view_mut()), ..outputs };
        launch(call, &geometry, &Operands { x: padded.view(), ..operands }, outputs)?;
        let (Some(whole), Some(mut out)) = (whole, out) else { return Ok(()) };
        let mut inner = crate::Input::as_dyn(&whole);
        for Pad { axis, before, .. } in margins {
            inner = inner.narrow(axis, before, out.shape()[axis])?;
        }
        copy_into(call.stream, &inner, &mut out)
    })
}

/// Checks or allocates a gradient, and gives a signal's the rank of an image. An empty one is done.
fn output<'a>(
    call: Call<'_>,
    out: Option<Destination<'a>>,
    shape: &[usize],
) -> Result<Option<DynViewMut<'a>>> {
    let Some(out) = out else { return Ok(None) };
    let out = call.output("out", out, shape)?;
    let out = if shape.len() == 3 { out.unsqueeze(2)? } else { out };
    Ok(Some(out).filter(|out| !out.is_empty()))
}

fn as_images<'a>(x: &DynView<'a>) -> Result<DynView<'a>> {
    if x.shape().len() == 3 { x.unsqueeze(2) } else { Ok(x.clone()) }
}

/// CANN would give the bias zeros too.
fn without_terms(call: Call<'_>, grad: &DynView<'_>, outputs: Outputs<'_>) -> Result<()> {
    for out in [outputs.x, outputs.weight].into_iter().flatten() {
        call.fill_with_zeros(out)?;
    }
    outputs.bias.map_or(Ok(()), |mut out| sum_into(call.stream, grad, &[0, 2, 3], &mut out))
}

/// Where CANN cannot be given a padding, this takes it out of the geometry, and tells the zeros that `x`
/// needs in its place.
fn take_margins(
    call: Call<'_>,
    geometry: &mut Geometry,
    weight: &[usize],
    wants_x: bool,
) -> Option<[Pad; 2]> {
    let Geometry { stride, padding, dilation, output_padding, groups, .. } = *geometry;
    let window = [weight[2] as i64, weight[3] as i64];
    if geometry.is_transposed {
        // The gradient's kernels would count a window for each whole stride of this padding.
        let windows = [0, 1].map(|axis| (output_padding[axis] / stride[axis]) as usize);
        geometry.output_padding = [0, 1].map(|axis| output_padding[axis] % stride[axis]);
        let margins = [0, 1].map(|axis| Pad { axis: axis + 2, before: 0, after: windows[axis] });
        return (windows != [0, 0]).then_some(margins);
    }
    // Two shortcuts for filters that do not overlap look only at the padding of the rows.
    let is_overlooked =
        padding[0] == 0 && padding[1] > 0 && stride == window && dilation == [1, 1] && groups == 1;
    let is_long = |axis: usize| padding[axis] > (window[axis] - 1).min(EARLIER_MAX_PADDING as i64);
    let is_refused = wants_x
        && (0..2).any(is_long)
        && call.stream.device().is_older_than(TAKES_ANY_PADDING_SINCE);
    (is_overlooked || is_refused).then(|| {
        geometry.padding = [0, 0];
        [0, 1].map(|axis| Pad::both_ends(axis + 2, padding[axis] as usize))
    })
}

fn launch(
    call: Call<'_>,
    geometry: &Geometry,
    Operands { grad, x, weight }: &Operands<'_>,
    mut outputs: Outputs<'_>,
) -> Result<()> {
    let Geometry { stride, padding, dilation, output_padding, groups, is_transposed, .. } =
        *geometry;
    let is_too_wide = stride.iter().any(|&step| step > MAX_TRANSPOSED_STRIDE)
        || padding.iter().chain(&dilation).any(|&it| it > MAX_TRANSPOSED_SPACING);
    if let Some(out) = outputs.x.take_if(|_| is_transposed && is_too_wide) {
        let plain = Geometry { is_transposed: false, output_padding: [0, 0], ..geometry.clone() };
        // SAFETY: with an output padding below the stride, `grad` has a window for each pixel of `x`.
        unsafe { launch_forward(call, &plain, grad, weight, None, &out)? };
    }
    let mask = [&outputs.x, &outputs.weight, &outputs.bias].map(Option::is_some);
    if !mask.contains(&true) {
        return Ok(());
    }
    let arguments = (
        grad,
        x,
        weight,
        Some([grad.shape()[1] as i64]),
        stride,
        padding,
        dilation,
        is_transposed,
        output_padding,
        groups as i32,
        mask,
        KEEP_DTYPE,
        outputs.x.as_ref(),
        outputs.weight.as_ref(),
        outputs.bias.as_ref(),
    );
    // SAFETY: the geometry has checked the shapes and the options, `grad` has the shape of the forward
    // result, and each output has that of its operand.
    unsafe { CONVOLUTION_BACKWARD.launch(call.stream, arguments) }
}
