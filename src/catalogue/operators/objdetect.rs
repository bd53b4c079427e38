// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `aclnnBackgroundReplace`, from `aclnn_background_replace.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/background_replace/docs/aclnnBackgroundReplace.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnBlendImagesCustom`, from `aclnn_blend_images_custom.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/blend_images_custom/docs/aclnnBlendImagesCustom.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnCIoU`, from `aclnn_ciou.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/ciou/docs/aclnnCIoU.md).
/// - Writes `overlap`, `atan_sub`.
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

/// `aclnnIou`, from `aclnn_iou.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/iou_v2/docs/aclnnIou.md).
/// - Writes `overlap`.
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

/// `aclnnMrgbaCustom`, from `aclnn_mrgba_custom.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/mrgba_custom/docs/aclnnMrgbaCustom.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnNonMaxSuppression`, from `aclnn_non_max_suppression.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/non_max_suppression_v6/docs/aclnnNonMaxSuppression.md).
/// - Writes `selected_indices`.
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

/// `aclnnRoiAlign`, from `aclnn_roi_align.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_align/docs/aclnnRoiAlign.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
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

/// `aclnnRoiAlignV2`, from `aclnn_roi_align_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_align/docs/aclnnRoiAlignV2.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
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

/// `aclnnRoiAlignV2Backward`, from `aclnn_roi_align_v2_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_align_grad/docs/aclnnRoiAlignV2Backward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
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

/// `aclnnRoiPoolingGradWithArgMax`, from `aclnn_roi_pooling_grad_with_arg_max.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_pooling_grad_with_arg_max/docs/aclnnRoiPoolingGradWithArgMax.md).
/// - Updates `grad_input_ref` in place.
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

/// `aclnnRoiPoolingWithArgMax`, from `aclnn_roi_pooling_with_arg_max.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/objdetect/roi_pooling_with_arg_max/docs/aclnnRoiPoolingWithArgMax.md).
/// - Writes `y`, `argmax`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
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
