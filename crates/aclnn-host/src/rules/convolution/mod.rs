//! `aclnnConvolution`, in one and two dimensions.

mod backward;

use aclnn_kernels::{self as kernels, Convolution, ConvolutionAxis, View};

pub(crate) use self::backward::backward;
use crate::base::c_types::{ACL_FORMAT_NCDHW, ACL_FORMAT_NCHW, ACL_FORMAT_NCL};
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::matmul::plain_product;
use crate::rules::operand::FLOATS;
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

/// The documented limits: on each extent of an input, on a filter's sides, and on the groups.
const MAX_EXTENT: usize = 1_000_000;
const MAX_WINDOW: usize = 511;
const MAX_GROUPS: i64 = 65_535;

/// On 9.0.0, the limit on a transposed convolution's padding, and on a filter's reach past it.
const OLDEST_MAX_PADDING: i64 = 255;

/// Above this stride, a 1-D convolution may take its faulty shortcut.
const SHORTCUT_STRIDE: usize = 63;

/// The arguments for one spatial axis.
#[derive(Clone, Copy)]
struct Axis {
    stride: i64,
    /// Before the image, and after it.
    padding: [i64; 2],
    dilation: i64,
    output_padding: i64,
}

#[expect(clippy::too_many_arguments, reason = "they are those of the C function")]
pub(crate) fn convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: Option<&Tensor>,
    stride: &[i64],
    padding: &[i64],
    dilation: &[i64],
    is_transposed: bool,
    output_padding: Option<&[i64]>,
    groups: i64,
    output: &Tensor,
    math_type: i8,
) -> Result<Job> {
    let mut x = input.view()?;
    let filters = weight.view()?;
    let out = output.view()?;
    let mut bias_view = bias.map(|bias| bias.view_of("bias", FLOATS)).transpose()?;
    let dtype = plain_product(&x, &filters, out.dtype, math_type)?.factors;
    check_formats([input, weight, output])?;
    let output_padding = is_transposed.then(|| output_padding.unwrap_or_default());
    let axes = axes(x.shape.len() - 2, stride, padding, dilation, output_padding)?;
    let channels = output_channels(&x, &filters, groups, is_transposed)?;
    if let Some(View { shape, .. }) = &bias_view {
        ensure!(
            shape[..] == [channels],
            ACLNN_INVALID,
            "bias has shape {shape:?}, not [{channels}]"
        );
    }
    let mut shape = vec![x.shape[0] as i128, channels as i128];
    for (index, axis) in axes.iter().enumerate() {
        shape.push(axis.result(x.shape[index + 2], filters.shape[index + 2], is_transposed)?);
    }
    let fits = out.shape.iter().map(|&extent| extent as i128).eq(shape.iter().copied());
    ensure!(fits, ACLNN_INVALID, "the result has shape {shape:?}, not {:?}", out.shape);
    if out.is_empty() {
        return Ok(Job::default());
    }
    let has_terms = !x.is_empty() && !filters.is_empty();
    ensure!(has_terms, ACLNN_INVALID, "input or weight is empty, but output is not");
    check_limits(&x, &filters, &axes, groups, is_transposed)?;
    if is_transposed {
        check_transposed_limits(&x, &filters, &out, &axes)?;
    }
    input.check_storage(&x)?;
    weight.check_storage(&filters)?;
    bias.zip(bias_view.as_ref()).map_or(Ok(()), |(bias, view)| bias.check_storage(view))?;

    if let [axis] = axes[..]
        && !is_transposed
        && takes_shortcut(&x, &filters, axis)
    {
        bias_view = None;
        // The whole batch is cut into frames as one run, so what is left of a signal starts the next.
        let framed = out.shape[2] * filters.shape[2];
        if x.strides[0] == x.shape[2] as isize * x.strides[2] {
            x.strides[0] = framed as isize * x.strides[2];
        }
        x.shape[2] = framed;
    }
    let convolution =
        Convolution { axes: kernel_axes(&axes), groups: groups as usize, is_transposed, dtype };
    let [x, filters, out] = [x, filters, out].map(as_images);
    let views: Views = [x, filters].into_iter().chain(bias_view).chain([out]).collect();
    Ok(Job::kernel(kernels::convolution(convolution), views))
}

/// A signal's one axis runs across the image.
fn kernel_axes(axes: &[Axis]) -> [ConvolutionAxis; 2] {
    let mut both = [ConvolutionAxis { stride: 1, dilation: 1, padding: 0 }; 2];
    for (to, axis) in both.iter_mut().rev().zip(axes.iter().rev()) {
        to.stride = axis.stride as usize;
        to.dilation = axis.dilation as usize;
        to.padding = axis.padding[0] as isize;
    }
    both
}

/// Each tensor must name its axes, in the one way that its rank has.
fn check_formats(tensors: [&Tensor; 3]) -> Result {
    let ranks = tensors.map(|tensor| tensor.shape.len());
    let wanted = match ranks {
        [3, 3, 3] => ACL_FORMAT_NCL,
        [4, 4, 4] => ACL_FORMAT_NCHW,
        [5, 5, 5] => ACL_FORMAT_NCDHW,
        _ => return Err(Error::new(ACLNN_INVALID, "the ranks must all be 3, all 4 or all 5")),
    };
    let formats = tensors.map(|tensor| tensor.format);
    ensure!(formats == [wanted; 3], ACLNN_INVALID, "the formats are {formats:?}, not all {wanted}");
    ensure!(
        wanted != ACL_FORMAT_NCDHW,
        ACLNN_INVALID,
        "the host runtime has no convolution in three dimensions; add one with aclnn::host::define_kernel"
    );
    Ok(())
}

/// Only a transposed convolution has `output_padding`.
fn axes(
    count: usize,
    stride: &[i64],
    padding: &[i64],
    dilation: &[i64],
    output_padding: Option<&[i64]>,
) -> Result<Vec<Axis>> {
    for (name, values) in [("stride", stride), ("dilation", dilation)] {
        let fits = values.len() == count && values.iter().all(|&value| value > 0);
        ensure!(fits, ACLNN_INVALID, "{name} is {values:?}, not {count} positive numbers");
    }
    let has_pairs = padding.len() == 2 * count && (count == 2 || output_padding.is_none());
    ensure!(has_pairs || padding.len() == count, ACLNN_INVALID, "padding is {padding:?}");
    let extra = output_padding.unwrap_or(&[0; 2][..count]);
    let is_small = |axis: usize| (0..stride[axis].max(dilation[axis])).contains(&extra[axis]);
    let fits = extra.len() == count && (0..count).all(is_small);
    ensure!(fits, ACLNN_INVALID, "outputPadding {extra:?} is not below the stride or the dilation");
    let axis = |axis: usize| Axis {
        stride: stride[axis],
        padding: [0, 1].map(|side| padding[if has_pairs { 2 * axis + side } else { axis }]),
        dilation: dilation[axis],
        output_padding: extra[axis],
    };
    Ok((0..count).map(axis).collect())
}

fn output_channels(x: &View, weight: &View, groups: i64, is_transposed: bool) -> Result<usize> {
    ensure!(groups > 0, ACLNN_INVALID, "groups is {groups}");
    let groups = groups as usize;
    let whole = weight.shape[0];
    let grouped = weight.shape[1].saturating_mul(groups);
    let (inputs, outputs) = if is_transposed { (whole, grouped) } else { (grouped, whole) };
    ensure!(
        inputs == x.shape[1] && whole.is_multiple_of(groups),
        ACLNN_INVALID,
        "input {:?} and weight {:?} do not make {groups} groups",
        x.shape,
        weight.shape
    );
    Ok(outputs)
}

impl Axis {
    /// The output's extent.
    fn result(self, extent: usize, window: usize, is_transposed: bool) -> Result<i128> {
        ensure!(window > 0, ACLNN_INVALID, "a side of weight is 0");
        let span = i128::from(self.dilation) * (window as i128 - 1) + 1;
        let padding = i128::from(self.padding[0]) + i128::from(self.padding[1]);
        let stride = i128::from(self.stride);
        if is_transposed {
            return Ok(
                (extent as i128 - 1) * stride + span - padding + i128::from(self.output_padding)
            );
        }
        let room = extent as i128 + padding - span;
        ensure!(room >= 0 || extent == 0, ACLNN_INVALID, "weight is larger than the padded input");
        Ok(room.div_euclid(stride) + 1)
    }
}

/// CANN's own checks let these through, and leave them to the tiling of its kernels.
fn check_limits(
    x: &View,
    weight: &View,
    axes: &[Axis],
    groups: i64,
    is_transposed: bool,
) -> Result {
    let numbers = |axis: &Axis| [axis.stride, axis.dilation, axis.padding[0], axis.padding[1]];
    let fits = x.shape.iter().chain(&weight.shape).all(|&extent| extent <= MAX_EXTENT)
        && (is_transposed || weight.shape[2..].iter().all(|&side| side <= MAX_WINDOW))
        && groups <= MAX_GROUPS
        && axes.iter().flat_map(numbers).all(|number| (0..=i32::MAX.into()).contains(&number));
    ensure!(fits, ACLNN_INNER_STEP, "a shape or an attribute is outside what the kernel takes");
    Ok(())
}

/// The further limits of a transposed convolution, for operands that have passed [`check_limits`].
fn check_transposed_limits(x: &View, weight: &View, out: &View, axes: &[Axis]) -> Result {
    let is_oldest = context::presents(Release::V9_0_0);
    for (index, axis) in axes.iter().enumerate() {
        let [extent, window, result] = [x, weight, out].map(|view| view.shape[index + 2] as i64);
        if is_oldest {
            let reach = (window - 1) * axis.dilation - axis.padding[0];
            let most = OLDEST_MAX_PADDING;
            ensure!(reach <= most, ACLNN_INVALID, "weight reaches {reach} past the padding");
        }
        check_oldest_padding(axis, window)?;
        let longest = result.max(extent * axis.stride);
        ensure!(longest <= i32::MAX.into(), ACLNN_INNER_STEP, "a side of {longest} is too long");
    }
    let pixels: usize = out.shape[2..].iter().product();
    ensure!(pixels <= u32::MAX as usize, ACLNN_INNER_STEP, "an image has {pixels} pixels");
    Ok(())
}

/// 9.0.0 limits the padding in the kernel that spreads each pixel over a window.
fn check_oldest_padding(axis: &Axis, window: i64) -> Result {
    let most = OLDEST_MAX_PADDING.min(window - 1);
    let fits = axis.padding.iter().all(|&it| it <= most) || !context::presents(Release::V9_0_0);
    ensure!(fits, ACLNN_INNER_STEP, "padding {:?} is above {most}", axis.padding);
    Ok(())
}

/// Whether CANN computes a 1-D convolution as a matrix product, which never gets the bias.
fn takes_shortcut(x: &View, weight: &View, axis: Axis) -> bool {
    let stride = axis.stride as usize;
    stride > SHORTCUT_STRIDE
        && stride == weight.shape[2]
        && x.shape[1] == 1
        && axis.padding == [0; 2]
        && axis.dilation == 1
}

/// Signals become images of one row.
fn as_images(mut view: View) -> View {
    if view.shape.len() == 3 {
        view.shape.insert(2, 1);
        view.strides.insert(2, 0);
    }
    view
}
