// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Blends two images by a mask: `bkg * (1 - mask) + src * mask`.
///
/// `aclnnBackgroundReplace`, from `aclnn_background_replace.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/background_replace/docs/aclnnBackgroundReplace.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `bkg`: the background, `[H, W, C]` with 1 or 3 channels.
/// - `src`: the foreground.
/// - `mask`: `[H, W, 1]` in f16.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBackgroundReplace")]
pub unsafe fn background_replace(
    stream: &Stream,
    bkg: impl Arg<In>,
    src: impl Arg<In>,
    mask: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BACKGROUND_REPLACE
            .launch(stream, (bkg.or_null(), src.or_null(), mask.or_null(), out.or_null()))
    }
}

/// What [`background_replace()`] launches.
pub static BACKGROUND_REPLACE: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnBackgroundReplace").dense_outputs();

/// Lays one u8 image over another.
///
/// `aclnnBlendImagesCustom`, from `aclnn_blend_images_custom.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/blend_images_custom/docs/aclnnBlendImagesCustom.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `rgb`: the upper image, `[H, W, 3]`.
/// - `alpha`: its opacity, from 0 to 255: `[H, W, 1]`.
/// - `frame`: the lower image.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBlendImagesCustom")]
pub unsafe fn blend_images_custom(
    stream: &Stream,
    rgb: impl Arg<In>,
    alpha: impl Arg<In>,
    frame: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BLEND_IMAGES_CUSTOM
            .launch(stream, (rgb.or_null(), alpha.or_null(), frame.or_null(), out.or_null()))
    }
}

/// What [`blend_images_custom()`] launches.
pub static BLEND_IMAGES_CUSTOM: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnBlendImagesCustom").dense_outputs();

/// The complete IoU of boxes, which also counts the distance of their centres and their
/// proportions.
///
/// `aclnnCIoU`, from `aclnn_ciou.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/ciou/docs/aclnnCIoU.md).
/// - Writes `overlap`, `atan_sub`.
///
/// # Arguments
///
/// - `b_boxes`: the predicted boxes, `[4, m]`.
/// - `gt_boxes`: the true boxes, `[4, n]`.
/// - `trans`: true if a box is x, y, width and height; false if it is two corners.
/// - `is_cross`: whether it compares all pairs.
/// - `mode`: `"iou"` divides the intersection by the union, `"iof"` by the true box.
/// - `overlap`: the result: `[m, n]` for all pairs, else `[1, n]`.
/// - `atan_sub`: the differences of the arctangents of the proportions.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCIoU")]
pub unsafe fn c_iou(
    stream: &Stream,
    b_boxes: impl Arg<In>,
    gt_boxes: impl Arg<In>,
    trans: bool,
    is_cross: bool,
    mode: impl Arg<Text>,
    overlap: impl Arg<Out>,
    atan_sub: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        C_IOU.launch(
            stream,
            (
                b_boxes.or_null(),
                gt_boxes.or_null(),
                trans,
                is_cross,
                mode.or_null(),
                overlap.or_null(),
                atan_sub.or_null(),
            ),
        )
    }
}

/// What [`c_iou()`] launches.
pub static C_IOU: Operator<(
    Option<In>,
    Option<In>,
    bool,
    bool,
    Option<Text>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnCIoU").since("9.0.0");

/// How far boxes overlap.
///
/// `aclnnIou`, from `aclnn_iou.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/iou_v2/docs/aclnnIou.md).
/// - Writes `overlap`.
///
/// # Arguments
///
/// - `b_boxes`: the predicted boxes, `[m, 4]`, each as left, top, right and bottom.
/// - `gt_boxes`: the true boxes, `[n, 4]`.
/// - `mode`: `"iou"` divides the intersection by the union, `"iof"` by the true box.
/// - `eps`: added to each width and height.
/// - `aligned`: whether it compares only boxes of equal index.
/// - `overlap`: the ratios: `[m, n]`, or `[m, 1]` if aligned.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIou")]
pub unsafe fn iou(
    stream: &Stream,
    b_boxes: impl Arg<In>,
    gt_boxes: impl Arg<In>,
    mode: impl Arg<Text>,
    eps: f32,
    aligned: bool,
    overlap: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        IOU.launch(
            stream,
            (
                b_boxes.or_null(),
                gt_boxes.or_null(),
                mode.or_null(),
                eps,
                aligned,
                overlap.or_null(),
            ),
        )
    }
}

/// What [`iou()`] launches.
pub static IOU: Operator<(Option<In>, Option<In>, Option<Text>, f32, bool, Option<Out>)> =
    Operator::new("aclnnIou").since("9.0.0").overwrites();

/// Multiplies a u8 image by its opacity: `rgb * alpha / 255`.
///
/// `aclnnMrgbaCustom`, from `aclnn_mrgba_custom.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/mrgba_custom/docs/aclnnMrgbaCustom.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `rgb`: `[H, W, 3]`.
/// - `alpha`: `[H, W, 1]`.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMrgbaCustom")]
pub unsafe fn mrgba_custom(
    stream: &Stream,
    rgb: impl Arg<In>,
    alpha: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MRGBA_CUSTOM.launch(stream, (rgb.or_null(), alpha.or_null(), out.or_null())) }
}

/// What [`mrgba_custom()`] launches.
pub static MRGBA_CUSTOM: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnMrgbaCustom").dense_outputs();

/// For each class, keeps the best boxes and drops those that overlap a better one.
///
/// `aclnnNonMaxSuppression`, from `aclnn_non_max_suppression.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/non_max_suppression_v6/docs/aclnnNonMaxSuppression.md).
/// - Writes `selected_indices`.
///
/// # Arguments
///
/// - `boxes`: `[batch, count, 4]`.
/// - `scores`: `[batch, classes, count]`.
/// - `max_output_boxes_per_class`: the most to keep, up to 700.
/// - `iou_threshold`: a greater overlap drops a box.
/// - `score_threshold`: a box must score above it.
/// - `center_point_box`: 0 if a box is y1, x1, y2 and x2; 1 if it is a centre, a width and a
///   height.
/// - `selected_indices`: an i32 row of sample, class and box for each that is kept.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNonMaxSuppression")]
pub unsafe fn non_max_suppression(
    stream: &Stream,
    boxes: impl Arg<In>,
    scores: impl Arg<In>,
    max_output_boxes_per_class: impl Arg<Array<i64>>,
    iou_threshold: impl Arg<Array<f32>>,
    score_threshold: impl Arg<Array<f32>>,
    center_point_box: i32,
    selected_indices: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NON_MAX_SUPPRESSION.launch(
            stream,
            (
                boxes.or_null(),
                scores.or_null(),
                max_output_boxes_per_class.or_null(),
                iou_threshold.or_null(),
                score_threshold.or_null(),
                center_point_box,
                selected_indices.or_null(),
            ),
        )
    }
}

/// What [`non_max_suppression()`] launches.
pub static NON_MAX_SUPPRESSION: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<f32>>,
    Option<Array<f32>>,
    i32,
    Option<Out>,
)> = Operator::new("aclnnNonMaxSuppression").overwrites();

/// Pools each region of an image to a fixed size, as RoiAlign of ONNX's opset 10.
///
/// `aclnnRoiAlign`, from `aclnn_roi_align.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_align/docs/aclnnRoiAlign.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `rois`: a row of x1, y1, x2 and y2 for each region.
/// - `batch_indices`: each region's image, as i32.
/// - `mode`: `"avg"` or `"max"`.
/// - `output_height`: the pooled height.
/// - `output_width`: the pooled width.
/// - `sampling_ratio`: the samples along each side of a cell.
/// - `spatial_scale`: turns the regions' coordinates into the input's.
/// - `out`: the result, `[regions, C, height, width]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRoiAlign")]
pub unsafe fn roi_align(
    stream: &Stream,
    self_: impl Arg<In>,
    rois: impl Arg<In>,
    batch_indices: impl Arg<In>,
    mode: impl Arg<Text>,
    output_height: i32,
    output_width: i32,
    sampling_ratio: i32,
    spatial_scale: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROI_ALIGN.launch(
            stream,
            (
                self_.or_null(),
                rois.or_null(),
                batch_indices.or_null(),
                mode.or_null(),
                output_height,
                output_width,
                sampling_ratio,
                spatial_scale,
                out.or_null(),
            ),
        )
    }
}

/// What [`roi_align()`] launches.
pub static ROI_ALIGN: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    i32,
    i32,
    i32,
    f32,
    Option<Out>,
)> = Operator::new("aclnnRoiAlign").overwrites().formats_by_rank();

/// Pools each region of an image to a fixed size by averaging, as torchvision's `roi_align`.
///
/// `aclnnRoiAlignV2`, from `aclnn_roi_align_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_align/docs/aclnnRoiAlignV2.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `boxes`: a row of image, x1, y1, x2 and y2 for each region.
/// - `pooled_height`: the pooled height.
/// - `pooled_width`: the pooled width.
/// - `spatial_scale`: turns the regions' coordinates into the input's.
/// - `sampling_ratio`: the samples along each side of a cell.
/// - `aligned`: whether the coordinates move back by half a pixel.
/// - `out`: the result, `[regions, C, height, width]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRoiAlignV2")]
pub unsafe fn roi_align_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    boxes: impl Arg<In>,
    pooled_height: i64,
    pooled_width: i64,
    spatial_scale: f32,
    sampling_ratio: i64,
    aligned: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROI_ALIGN_V2.launch(
            stream,
            (
                self_.or_null(),
                boxes.or_null(),
                pooled_height,
                pooled_width,
                spatial_scale,
                sampling_ratio,
                aligned,
                out.or_null(),
            ),
        )
    }
}

/// What [`roi_align_v2()`] launches.
pub static ROI_ALIGN_V2: Operator<(Option<In>, Option<In>, i64, i64, f32, i64, bool, Option<Out>)> =
    Operator::new("aclnnRoiAlignV2").overwrites().formats_by_rank();

/// The gradient of [`roi_align_v2()`].
///
/// `aclnnRoiAlignV2Backward`, from `aclnn_roi_align_v2_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_align_grad/docs/aclnnRoiAlignV2Backward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `boxes`: a row of image, x1, y1, x2 and y2 for each region.
/// - `input_shape`: the shape of the forward input.
/// - `pooled_height`: the pooled height.
/// - `pooled_width`: the pooled width.
/// - `spatial_scale`: turns the regions' coordinates into the input's.
/// - `sampling_ratio`: the samples along each side of a cell.
/// - `aligned`: whether the coordinates move back by half a pixel.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRoiAlignV2Backward")]
pub unsafe fn roi_align_v2_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    boxes: impl Arg<In>,
    input_shape: impl Arg<Array<i64>>,
    pooled_height: i64,
    pooled_width: i64,
    spatial_scale: f32,
    sampling_ratio: i64,
    aligned: bool,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROI_ALIGN_V2_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                boxes.or_null(),
                input_shape.or_null(),
                pooled_height,
                pooled_width,
                spatial_scale,
                sampling_ratio,
                aligned,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`roi_align_v2_backward()`] launches.
pub static ROI_ALIGN_V2_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    i64,
    i64,
    f32,
    i64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnRoiAlignV2Backward").since("9.2.0-beta.2").overwrites().formats_by_rank();

/// The gradient of [`roi_pooling_with_arg_max()`].
///
/// `aclnnRoiPoolingGradWithArgMax`, from `aclnn_roi_pooling_grad_with_arg_max.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_pooling_grad_with_arg_max/docs/aclnnRoiPoolingGradWithArgMax.md).
/// - Updates `grad_input_ref` in place.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `grad_input_ref`: the gradient of the forward input, with that input's shape.
/// - `rois`: the regions, `[regions, 5]`.
/// - `argmax`: from the forward call.
/// - `pooled_h`: the pooled height.
/// - `pooled_w`: the pooled width.
/// - `spatial_scale`: the scale of the regions' coordinates.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRoiPoolingGradWithArgMax")]
pub unsafe fn roi_pooling_grad_with_arg_max(
    stream: &Stream,
    grad_output: impl Arg<In>,
    grad_input_ref: impl Arg<Out>,
    rois: impl Arg<In>,
    argmax: impl Arg<In>,
    pooled_h: i64,
    pooled_w: i64,
    spatial_scale: f64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROI_POOLING_GRAD_WITH_ARG_MAX.launch(
            stream,
            (
                grad_output.or_null(),
                grad_input_ref.or_null(),
                rois.or_null(),
                argmax.or_null(),
                pooled_h,
                pooled_w,
                spatial_scale,
            ),
        )
    }
}

/// What [`roi_pooling_grad_with_arg_max()`] launches.
pub static ROI_POOLING_GRAD_WITH_ARG_MAX: Operator<(
    Option<In>,
    Option<Out>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    f64,
)> = Operator::new("aclnnRoiPoolingGradWithArgMax").since("9.0.0");

/// Max-pools each region of an image to a fixed size.
///
/// `aclnnRoiPoolingWithArgMax`, from `aclnn_roi_pooling_with_arg_max.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_pooling_with_arg_max/docs/aclnnRoiPoolingWithArgMax.md).
/// - Writes `y`, `argmax`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `x`: `[N, C, H, W]`.
/// - `rois`: a row of image, x1, y1, x2 and y2 for each region.
/// - `pooled_h`: the pooled height.
/// - `pooled_w`: the pooled width.
/// - `spatial_scale_h`: turns the regions' y into the input's.
/// - `spatial_scale_w`: the same for their x.
/// - `y`: the result, `[regions, C, height, width]`.
/// - `argmax`: each maximum's position in its flattened plane, as i32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRoiPoolingWithArgMax")]
pub unsafe fn roi_pooling_with_arg_max(
    stream: &Stream,
    x: impl Arg<In>,
    rois: impl Arg<In>,
    pooled_h: i64,
    pooled_w: i64,
    spatial_scale_h: f32,
    spatial_scale_w: f32,
    y: impl Arg<Out>,
    argmax: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ROI_POOLING_WITH_ARG_MAX.launch(
            stream,
            (
                x.or_null(),
                rois.or_null(),
                pooled_h,
                pooled_w,
                spatial_scale_h,
                spatial_scale_w,
                y.or_null(),
                argmax.or_null(),
            ),
        )
    }
}

/// What [`roi_pooling_with_arg_max()`] launches.
pub static ROI_POOLING_WITH_ARG_MAX: Operator<(
    Option<In>,
    Option<In>,
    i64,
    i64,
    f32,
    f32,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRoiPoolingWithArgMax").since("9.0.0").formats_by_rank();
