//! Max, average and adaptive pooling in two dimensions, and their gradients.

use aclnn_kernels::{self as kernels, DType, Divisor, Kernel, Sliding, View, Windows};

use super::{
    both_planes, output_size, plane_shape, planes, require_channels_first, require_images,
    require_planes_of, same_format,
};
use crate::base::error::*;
use crate::rules::job::Views;
use crate::rules::operand::{same_dtype, same_shape};
use crate::rules::{Caching, Job};
use crate::state::data::descriptor::Tensor;

/// The least height and width of a plane for which `aclnnAvgPool2dBackward` takes its shortcut.
const LEAST_SHORTCUT_SIDE: usize = 10;

/// The windows of a call. Each field has a value for the height and one for the width.
struct Geometry {
    kernel: [i64; 2],
    stride: [i64; 2],
    padding_before: [i64; 2],
    padding_after: [i64; 2],
    dilation: [i64; 2],
    rounds_up: bool,
}

/// An array with one value for both axes, or one for each. An empty one stands for `if_empty`.
fn pair(name: &str, values: &[i64], if_empty: Option<[i64; 2]>) -> Result<[i64; 2]> {
    match (values, if_empty) {
        (&[], Some(pair)) => Ok(pair),
        (&[both], _) => Ok([both; 2]),
        (&[down, across], _) => Ok([down, across]),
        _ => Err(Error::new(ACLNN_INVALID, format!("{name} {values:?} has the wrong length"))),
    }
}

impl Geometry {
    /// PyTorch's arguments, in which an empty stride means the kernel's size.
    fn new(kernel: &[i64], stride: &[i64], padding: &[i64], rounds_up: bool) -> Result<Self> {
        let kernel = pair("kernelSize", kernel, None)?;
        let stride = pair("stride", stride, Some(kernel))?;
        let padding = pair("padding", padding, None)?;
        ensure!(padding.iter().all(|&it| it >= 0), ACLNN_INVALID, "padding is {padding:?}");
        let (padding_before, padding_after) = (padding, padding);
        Ok(Self { kernel, stride, padding_before, padding_after, dilation: [1; 2], rounds_up })
    }

    /// Checks the numbers and the shapes.
    fn windows(&self, x: &View, out: &View) -> Result<[Windows; 2]> {
        require_images(x)?;
        let [height, width] = plane_shape(x);
        let (down, rows) = self.along(0, height)?;
        let (across, cols) = self.along(1, width)?;
        require_planes_of([rows, cols], x, out)?;
        Ok([down, across].map(Windows::Sliding))
    }

    /// The windows on an axis of `len` elements, and their number.
    fn along(&self, axis: usize, len: usize) -> Result<(Sliding, i64)> {
        let numbers = [self.kernel[axis], self.stride[axis], self.dilation[axis]];
        let paddings = [self.padding_before[axis], self.padding_after[axis]];
        let [kernel, stride, dilation] = numbers.map(i128::from);
        let [before, after] = paddings.map(i128::from);
        ensure!(
            numbers.iter().all(|&number| number > 0),
            ACLNN_INVALID,
            "the kernel, stride and dilation {numbers:?} must be positive"
        );
        ensure!(before + after <= kernel, ACLNN_INVALID, "{paddings:?} pad a kernel of {kernel}");
        let spare = len as i128 + before + after - (dilation * (kernel - 1) + 1);
        let mut count =
            (spare + if self.rounds_up { stride - 1 } else { 0 }).div_euclid(stride) + 1;
        if self.rounds_up && (count - 1) * stride >= len as i128 + before {
            count -= 1;
        }
        ensure!(count > 0, ACLNN_INVALID, "no window fits an axis of {len}");
        // These pass CANN's own checks, and what its kernels make of them is not known.
        ensure!(
            numbers.iter().chain(&paddings).all(|number| (0..=i32::MAX.into()).contains(number)),
            ACLNN_TILING,
            "one of {numbers:?} and the paddings {paddings:?} is negative or too large"
        );
        let [kernel, stride, dilation] = numbers.map(|number| number as usize);
        Ok((Sliding { kernel, stride, padding: before as usize, dilation }, count as i64))
    }
}

/// The first view is that of `input`, and the others are written. Nothing is, if one is empty.
fn job(kernel: Kernel, input: &Tensor, views: impl IntoIterator<Item = View>) -> Result<Job> {
    let views: Views = views.into_iter().collect();
    if views.iter().any(View::is_empty) {
        return Ok(Job::default());
    }
    input.check_storage(&input.view()?)?;
    Ok(Job { inputs: 1, ..Job::kernel(kernel, views) })
}

/// Its arguments are those of ONNX: an empty stride means 1, and four pads are top, left, bottom, right.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn max(
    input: &Tensor,
    kernel: &[i64],
    stride: &[i64],
    auto_pad: i64,
    pads: &[i64],
    dilation: &[i64],
    ceil_mode: i64,
    out: &Tensor,
) -> Result<Job> {
    let [x, out] = both_planes(input, out)?;
    ensure!(auto_pad == 0, ACLNN_INVALID, "autoPad is {auto_pad}, not 0");
    let is_undilated = matches!(dilation, [] | [1] | [1, 1] | [1, 1, 1, 1]);
    ensure!(is_undilated, ACLNN_INVALID, "dilations are {dilation:?}, not 1");
    let (before, after) = if pads.len() == 4 { pads.split_at(2) } else { (pads, pads) };
    let geometry = Geometry {
        kernel: pair("kernelShape", kernel, None)?,
        stride: pair("strides", stride, Some([1; 2]))?,
        padding_before: pair("pads", before, Some([0; 2]))?,
        padding_after: pair("pads", after, Some([0; 2]))?,
        dilation: [1; 2],
        rounds_up: ceil_mode != 0,
    };
    job(kernels::max_pool(geometry.windows(&x, &out)?), input, [x, out])
}

#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn max_with_indices(
    input: &Tensor,
    kernel: &[i64],
    stride: &[i64],
    padding: &[i64],
    dilation: &[i64],
    ceil_mode: bool,
    out: &Tensor,
    indices: &Tensor,
) -> Result<Job> {
    let [x, result] = both_planes(input, out)?;
    let dilation = pair("dilation", dilation, None)?;
    let geometry = Geometry { dilation, ..Geometry::new(kernel, stride, padding, ceil_mode)? };
    let windows = geometry.windows(&x, &result)?;
    same_shape(&out.view()?, &indices.view()?)?;
    // Only the final copy compares these.
    ensure!(indices.format == out.format, ACLNN_INNER_STEP, "indices have another format than out");
    job(kernels::max_pool(windows), input, [x, result, planes(indices)?])
}

#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn average(
    input: &Tensor,
    kernel: &[i64],
    stride: &[i64],
    padding: &[i64],
    ceil_mode: bool,
    counts_padding: bool,
    divisor: i64,
    math_type: i8,
    out: &Tensor,
) -> Result<Job> {
    let [x, out] = both_planes(input, out)?;
    require_channels_first(input)?;
    let windows = Geometry::new(kernel, stride, padding, ceil_mode)?.windows(&x, &out)?;
    ensure!((0..=3).contains(&math_type), ACLNN_INVALID, "cubeMathType is {math_type}");
    job(kernels::average_pool(windows, divisor_of(counts_padding, divisor)), input, [x, out])
}

fn divisor_of(counts_padding: bool, fixed: i64) -> Divisor {
    match fixed {
        0 if counts_padding => Divisor::PaddedElements,
        0 => Divisor::Elements,
        _ => Divisor::Fixed(fixed as f32),
    }
}

pub(crate) fn adaptive_average(input: &Tensor, size: &[i64], out: &Tensor) -> Result<Job> {
    let [x, out] = both_planes(input, out)?;
    require_channels_first(input)?;
    ensure!(!plane_shape(&x).contains(&0), ACLNN_INVALID, "self has shape {:?}", x.shape);
    require_planes_of(output_size(size)?, &x, &out)?;
    job(kernels::average_pool([Windows::Adaptive; 2], Divisor::Elements), input, [x, out])
}

pub(crate) fn adaptive_max(
    input: &Tensor,
    size: &[i64],
    out: &Tensor,
    indices: &Tensor,
) -> Result<Job> {
    let [x, out, indices] = [planes(input)?, planes(out)?, planes(indices)?];
    same_dtype(&[&x, &out])?;
    same_shape(&out, &indices)?;
    let size = output_size(size)?;
    let is_valid = !input.shape[1..].contains(&0) && size.iter().all(|&extent| extent > 0);
    ensure!(is_valid, ACLNN_INVALID, "self has shape {:?}, and outputSize is {size:?}", x.shape);
    // CANN compares no shapes then, so outputs that have elements stay unwritten.
    if x.is_empty() {
        return Ok(Job::default());
    }
    require_planes_of(size, &x, &out)
        .map_err(|_| Error::new(ACLNN_INNER_STEP, "the outputs do not have the result's shape"))?;
    job(kernels::max_pool([Windows::Adaptive; 2]), input, [x, out, indices])
}

/// The planes of a gradient and of the result. Only the shape of `input` counts, which is the result's.
fn gradient_planes(grad_out: &Tensor, input: &Tensor, grad_input: &Tensor) -> Result<[View; 2]> {
    let [grad, out] = both_planes(grad_out, grad_input)?;
    same_format(input, grad_input)?;
    same_shape(&planes(input)?, &out)?;
    Ok([grad, out])
}

/// An index outside its plane faults. So does one outside its window, if the windows have no padding and do
/// not overlap: a device then cuts the plane between windows, and takes each index to lie in its own part.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn max_backward(
    grad_out: &Tensor,
    input: &Tensor,
    indices: &Tensor,
    kernel: &[i64],
    stride: &[i64],
    padding: &[i64],
    dilation: &[i64],
    ceil_mode: bool,
    grad_input: &Tensor,
) -> Result<Job> {
    let [grad, out] = gradient_planes(grad_out, input, grad_input)?;
    same_dtype(&[&input.view()?, &out])?;
    let dilation = pair("dilation", dilation, None)?;
    let geometry = Geometry { dilation, ..Geometry::new(kernel, stride, padding, ceil_mode)? };
    let windows = geometry.windows(&out, &grad)?;
    let positions = planes(indices)?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    // Phase 1 discards its own check of this.
    ensure!(positions.shape == grad.shape, ACLNN_TILING, "indices has shape {:?}", positions.shape);
    indices.check_storage(&indices.view()?)?;
    let Geometry { kernel, stride, padding_before, .. } = geometry;
    let lie_apart = padding_before == [0, 0] && kernel[0] <= stride[0] && kernel[1] <= stride[1];
    let kernel = kernels::max_pool_backward(lie_apart.then_some(windows));
    Ok(Job { inputs: 2, ..job(kernel, grad_out, [grad, positions, out])? })
}

#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn average_backward(
    grad_out: &Tensor,
    input: &Tensor,
    kernel: &[i64],
    stride: &[i64],
    padding: &[i64],
    ceil_mode: bool,
    counts_padding: bool,
    divisor: i64,
    math_type: i8,
    grad_input: &Tensor,
) -> Result<Job> {
    let [grad, out] = gradient_planes(grad_out, input, grad_input)?;
    require_channels_first(grad_out)?;
    let geometry = Geometry::new(kernel, stride, padding, ceil_mode)?;
    ensure!((0..=3).contains(&math_type), ACLNN_INVALID, "cubeMathType is {math_type}");
    if grad.is_empty() || out.is_empty() {
        return Ok(Job::default());
    }
    let (_, rows) = geometry.along(0, plane_shape(&out)[0])?;
    let (_, cols) = geometry.along(1, plane_shape(&out)[1])?;
    let plane = plane_shape(&out);
    let is_global = geometry.kernel == plane.map(|len| len as i64) && plane_shape(&grad) == [1, 1];
    let takes_shortcut =
        is_global && divisor == 0 && plane.iter().all(|&len| len >= LEAST_SHORTCUT_SIDE);
    // Only the tiling compares these.
    require_planes_of(if takes_shortcut { [1, 1] } else { [rows, cols] }, &out, &grad)
        .map_err(|_| Error::new(ACLNN_TILING, "gradOutput does not have the pooled shape"))?;
    if takes_shortcut {
        // It ignores the padding, and divides by a table of areas that it copies from the host.
        let area = (plane[0] * plane[1]) as f32;
        let is_narrow = grad.dtype == DType::F16 || matches!(math_type, 1 | 2);
        let area = if is_narrow { half::f16::from_f32(area).to_f32() } else { area };
        let kernel = kernels::average_pool_backward([Windows::Adaptive; 2], Divisor::Fixed(area));
        return Ok(Job {
            caching: Caching::Never,
            is_memcpy: true,
            ..job(kernel, grad_out, [grad, out])?
        });
    }
    let windows = geometry.windows(&out, &grad)?;
    job(
        kernels::average_pool_backward(windows, divisor_of(counts_padding, divisor)),
        grad_out,
        [grad, out],
    )
}

/// An empty gradient leaves a result with elements unwritten.
pub(crate) fn adaptive_average_backward(
    grad_out: &Tensor,
    input: &Tensor,
    grad_input: &Tensor,
) -> Result<Job> {
    let [grad, out] = gradient_planes(grad_out, input, grad_input)?;
    same_dtype(&[&input.view()?, &out])?;
    require_planes_of(plane_shape(&grad).map(|len| len as i64), &out, &grad)?;
    let mut divisor = Divisor::Elements;
    if plane_shape(&grad) == [1, 1] {
        // It multiplies by a share that is rounded to the dtype.
        let share = 1.0 / plane_shape(&out).iter().product::<usize>() as f32;
        divisor = Divisor::Fixed(
            1.0 / match grad.dtype {
                DType::F16 => half::f16::from_f32(share).to_f32(),
                DType::Bf16 => half::bf16::from_f32(share).to_f32(),
                _ => share,
            },
        );
    }
    job(kernels::average_pool_backward([Windows::Adaptive; 2], divisor), grad_out, [grad, out])
}
