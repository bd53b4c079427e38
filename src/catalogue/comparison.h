/* Generated from spec/ by `cargo xtask generate`. Do not edit. */

// Compares each operator of the catalogue with the toolkit's declaration, if it has one. build.rs
// parses this as C++ when the features `bindgen` and `catalogue` are both on.

#include "../../wrapper.h"

#if __has_include(<aclnnop/aclnn_abs.h>)
#include <aclnnop/aclnn_abs.h>
#endif
#if __has_include(<aclnnop/aclnn_acos.h>)
#include <aclnnop/aclnn_acos.h>
#endif
#if __has_include(<aclnnop/aclnn_acosh.h>)
#include <aclnnop/aclnn_acosh.h>
#endif
#if __has_include(<aclnnop/aclnn_ada_layer_norm.h>)
#include <aclnnop/aclnn_ada_layer_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_ada_layer_norm_backward.h>)
#include <aclnnop/aclnn_ada_layer_norm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_ada_layer_norm_quant.h>)
#include <aclnnop/aclnn_ada_layer_norm_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_ada_layer_norm_v2.h>)
#include <aclnnop/aclnn_ada_layer_norm_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_avg_pool2d.h>)
#include <aclnnop/aclnn_adaptive_avg_pool2d.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_avg_pool2d_backward.h>)
#include <aclnnop/aclnn_adaptive_avg_pool2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_avg_pool3d.h>)
#include <aclnnop/aclnn_adaptive_avg_pool3d.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_avg_pool3d_backward.h>)
#include <aclnnop/aclnn_adaptive_avg_pool3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_max_pool2d.h>)
#include <aclnnop/aclnn_adaptive_max_pool2d.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_max_pool2d_backward.h>)
#include <aclnnop/aclnn_adaptive_max_pool2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_max_pool3d.h>)
#include <aclnnop/aclnn_adaptive_max_pool3d.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_max_pool3d_backward.h>)
#include <aclnnop/aclnn_adaptive_max_pool3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_add.h>)
#include <aclnnop/aclnn_add.h>
#endif
#if __has_include(<aclnnop/aclnn_add_layer_norm.h>)
#include <aclnnop/aclnn_add_layer_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_add_layer_norm_grad.h>)
#include <aclnnop/aclnn_add_layer_norm_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_add_layer_norm_quant.h>)
#include <aclnnop/aclnn_add_layer_norm_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_add_layer_norm_quant_v2.h>)
#include <aclnnop/aclnn_add_layer_norm_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_add_lora.h>)
#include <aclnnop/aclnn_add_lora.h>
#endif
#if __has_include(<aclnnop/aclnn_add_n.h>)
#include <aclnnop/aclnn_add_n.h>
#endif
#if __has_include(<aclnnop/aclnn_add_relu.h>)
#include <aclnnop/aclnn_add_relu.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm.h>)
#include <aclnnop/aclnn_add_rms_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm_cast.h>)
#include <aclnnop/aclnn_add_rms_norm_cast.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm_dynamic_mx_quant.h>)
#include <aclnnop/aclnn_add_rms_norm_dynamic_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm_dynamic_quant.h>)
#include <aclnnop/aclnn_add_rms_norm_dynamic_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm_dynamic_quant_v2.h>)
#include <aclnnop/aclnn_add_rms_norm_dynamic_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm_quant.h>)
#include <aclnnop/aclnn_add_rms_norm_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm_quant_v2.h>)
#include <aclnnop/aclnn_add_rms_norm_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_add_v3.h>)
#include <aclnnop/aclnn_add_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_addbmm.h>)
#include <aclnnop/aclnn_addbmm.h>
#endif
#if __has_include(<aclnnop/aclnn_addcdiv.h>)
#include <aclnnop/aclnn_addcdiv.h>
#endif
#if __has_include(<aclnnop/aclnn_addcmul.h>)
#include <aclnnop/aclnn_addcmul.h>
#endif
#if __has_include(<aclnnop/aclnn_addmm.h>)
#include <aclnnop/aclnn_addmm.h>
#endif
#if __has_include(<aclnnop/aclnn_addmv.h>)
#include <aclnnop/aclnn_addmv.h>
#endif
#if __has_include(<aclnnop/aclnn_addr.h>)
#include <aclnnop/aclnn_addr.h>
#endif
#if __has_include(<aclnnop/aclnn_advance_step.h>)
#include <aclnnop/aclnn_advance_step.h>
#endif
#if __has_include(<aclnnop/aclnn_advance_step_v2.h>)
#include <aclnnop/aclnn_advance_step_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_affine_grid.h>)
#include <aclnnop/aclnn_affine_grid.h>
#endif
#if __has_include(<aclnnop/aclnn_all.h>)
#include <aclnnop/aclnn_all.h>
#endif
#if __has_include(<aclnnop/aclnn_amax.h>)
#include <aclnnop/aclnn_amax.h>
#endif
#if __has_include(<aclnnop/aclnn_amin.h>)
#include <aclnnop/aclnn_amin.h>
#endif
#if __has_include(<aclnnop/aclnn_aminmax.h>)
#include <aclnnop/aclnn_aminmax.h>
#endif
#if __has_include(<aclnnop/aclnn_aminmax_all.h>)
#include <aclnnop/aclnn_aminmax_all.h>
#endif
#if __has_include(<aclnnop/aclnn_aminmax_dim.h>)
#include <aclnnop/aclnn_aminmax_dim.h>
#endif
#if __has_include(<aclnnop/aclnn_amp_update_scale.h>)
#include <aclnnop/aclnn_amp_update_scale.h>
#endif
#if __has_include(<aclnnop/aclnn_angle_v2.h>)
#include <aclnnop/aclnn_angle_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_anti_mx_quant.h>)
#include <aclnnop/aclnn_anti_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_any.h>)
#include <aclnnop/aclnn_any.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_adam.h>)
#include <aclnnop/aclnn_apply_adam.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_adam_w.h>)
#include <aclnnop/aclnn_apply_adam_w.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_adam_w_quant.h>)
#include <aclnnop/aclnn_apply_adam_w_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_adam_w_v2.h>)
#include <aclnnop/aclnn_apply_adam_w_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_fused_ema_adam.h>)
#include <aclnnop/aclnn_apply_fused_ema_adam.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_rotary_pos_emb.h>)
#include <aclnnop/aclnn_apply_rotary_pos_emb.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_rotary_pos_emb_v2.h>)
#include <aclnnop/aclnn_apply_rotary_pos_emb_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_top_k_top_p.h>)
#include <aclnnop/aclnn_apply_top_k_top_p.h>
#endif
#if __has_include(<aclnnop/aclnn_arange.h>)
#include <aclnnop/aclnn_arange.h>
#endif
#if __has_include(<aclnnop/aclnn_argmax.h>)
#include <aclnnop/aclnn_argmax.h>
#endif
#if __has_include(<aclnnop/aclnn_argmin.h>)
#include <aclnnop/aclnn_argmin.h>
#endif
#if __has_include(<aclnnop/aclnn_argsort.h>)
#include <aclnnop/aclnn_argsort.h>
#endif
#if __has_include(<aclnnop/aclnn_ascend_anti_quant.h>)
#include <aclnnop/aclnn_ascend_anti_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_ascend_quant.h>)
#include <aclnnop/aclnn_ascend_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_ascend_quant_v3.h>)
#include <aclnnop/aclnn_ascend_quant_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_asin.h>)
#include <aclnnop/aclnn_asin.h>
#endif
#if __has_include(<aclnnop/aclnn_asinh.h>)
#include <aclnnop/aclnn_asinh.h>
#endif
#if __has_include(<aclnnop/aclnn_atan.h>)
#include <aclnnop/aclnn_atan.h>
#endif
#if __has_include(<aclnnop/aclnn_atan2.h>)
#include <aclnnop/aclnn_atan2.h>
#endif
#if __has_include(<aclnnop/aclnn_atanh.h>)
#include <aclnnop/aclnn_atanh.h>
#endif
#if __has_include(<aclnnop/aclnn_avgpool2d.h>)
#include <aclnnop/aclnn_avgpool2d.h>
#endif
#if __has_include(<aclnnop/aclnn_avgpool2d_backward.h>)
#include <aclnnop/aclnn_avgpool2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_avgpool3d.h>)
#include <aclnnop/aclnn_avgpool3d.h>
#endif
#if __has_include(<aclnnop/aclnn_avgpool3d_backward.h>)
#include <aclnnop/aclnn_avgpool3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_background_replace.h>)
#include <aclnnop/aclnn_background_replace.h>
#endif
#if __has_include(<aclnnop/aclnn_baddbmm.h>)
#include <aclnnop/aclnn_baddbmm.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_matmul.h>)
#include <aclnnop/aclnn_batch_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm.h>)
#include <aclnnop/aclnn_batch_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_backward.h>)
#include <aclnnop/aclnn_batch_norm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_backward_reduce.h>)
#include <aclnnop/aclnn_batch_norm_backward_reduce.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_elemt.h>)
#include <aclnnop/aclnn_batch_norm_elemt.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_elemt_backward.h>)
#include <aclnnop/aclnn_batch_norm_elemt_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_gather_stats_with_counts.h>)
#include <aclnnop/aclnn_batch_norm_gather_stats_with_counts.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_reduce.h>)
#include <aclnnop/aclnn_batch_norm_reduce.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_stats.h>)
#include <aclnnop/aclnn_batch_norm_stats.h>
#endif
#if __has_include(<aclnnop/aclnn_batchmatmul_quant.h>)
#include <aclnnop/aclnn_batchmatmul_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_bernoulli.h>)
#include <aclnnop/aclnn_bernoulli.h>
#endif
#if __has_include(<aclnnop/aclnn_bidirection_lstm.h>)
#include <aclnnop/aclnn_bidirection_lstm.h>
#endif
#if __has_include(<aclnnop/aclnn_bidirection_lstmv2.h>)
#include <aclnnop/aclnn_bidirection_lstmv2.h>
#endif
#if __has_include(<aclnnop/aclnn_binary_cross_entropy.h>)
#include <aclnnop/aclnn_binary_cross_entropy.h>
#endif
#if __has_include(<aclnnop/aclnn_binary_cross_entropy_backward.h>)
#include <aclnnop/aclnn_binary_cross_entropy_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_binary_cross_entropy_with_logits.h>)
#include <aclnnop/aclnn_binary_cross_entropy_with_logits.h>
#endif
#if __has_include(<aclnnop/aclnn_binary_cross_entropy_with_logits_backward.h>)
#include <aclnnop/aclnn_binary_cross_entropy_with_logits_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_binary_cross_entropy_with_logits_target_backward.h>)
#include <aclnnop/aclnn_binary_cross_entropy_with_logits_target_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_bincount.h>)
#include <aclnnop/aclnn_bincount.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwise_and_scalar.h>)
#include <aclnnop/aclnn_bitwise_and_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwise_and_tensor.h>)
#include <aclnnop/aclnn_bitwise_and_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwise_not.h>)
#include <aclnnop/aclnn_bitwise_not.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwise_or_scalar.h>)
#include <aclnnop/aclnn_bitwise_or_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwise_or_tensor.h>)
#include <aclnnop/aclnn_bitwise_or_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwise_xor_scalar.h>)
#include <aclnnop/aclnn_bitwise_xor_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwise_xor_tensor.h>)
#include <aclnnop/aclnn_bitwise_xor_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_bitwiseand.h>)
#include <aclnnop/aclnn_bitwiseand.h>
#endif
#if __has_include(<aclnnop/aclnn_blend_images_custom.h>)
#include <aclnnop/aclnn_blend_images_custom.h>
#endif
#if __has_include(<aclnnop/aclnn_bucketize.h>)
#include <aclnnop/aclnn_bucketize.h>
#endif
#if __has_include(<aclnnop/aclnn_cast.h>)
#include <aclnnop/aclnn_cast.h>
#endif
#if __has_include(<aclnnop/aclnn_cat.h>)
#include <aclnnop/aclnn_cat.h>
#endif
#if __has_include(<aclnnop/aclnn_cdist.h>)
#include <aclnnop/aclnn_cdist.h>
#endif
#if __has_include(<aclnnop/aclnn_cdist_backward.h>)
#include <aclnnop/aclnn_cdist_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_ceil.h>)
#include <aclnnop/aclnn_ceil.h>
#endif
#if __has_include(<aclnnop/aclnn_celu.h>)
#include <aclnnop/aclnn_celu.h>
#endif
#if __has_include(<aclnnop/aclnn_chamfer_distance_backward.h>)
#include <aclnnop/aclnn_chamfer_distance_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_channel_shuffle.h>)
#include <aclnnop/aclnn_channel_shuffle.h>
#endif
#undef OP_API_INC_CAT_H_ // The next header shares it with an earlier one.
#if __has_include(<aclnnop/aclnn_chunk_cat.h>)
#include <aclnnop/aclnn_chunk_cat.h>
#endif
#if __has_include(<aclnnop/aclnn_ciou.h>)
#include <aclnnop/aclnn_ciou.h>
#endif
#if __has_include(<aclnnop/aclnn_circular_pad2d.h>)
#include <aclnnop/aclnn_circular_pad2d.h>
#endif
#if __has_include(<aclnnop/aclnn_circular_pad2d_backward.h>)
#include <aclnnop/aclnn_circular_pad2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_circular_pad3d.h>)
#include <aclnnop/aclnn_circular_pad3d.h>
#endif
#if __has_include(<aclnnop/aclnn_circular_pad3d_backward.h>)
#include <aclnnop/aclnn_circular_pad3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_clamp.h>)
#include <aclnnop/aclnn_clamp.h>
#endif
#if __has_include(<aclnnop/aclnn_clipped_swiglu.h>)
#include <aclnnop/aclnn_clipped_swiglu.h>
#endif
#if __has_include(<aclnnop/aclnn_clipped_swiglu_grad.h>)
#include <aclnnop/aclnn_clipped_swiglu_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_clipped_swiglu_v2.h>)
#include <aclnnop/aclnn_clipped_swiglu_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_complex.h>)
#include <aclnnop/aclnn_complex.h>
#endif
#if __has_include(<aclnnop/aclnn_confusion_transpose.h>)
#include <aclnnop/aclnn_confusion_transpose.h>
#endif
#if __has_include(<aclnnop/aclnn_constant_pad_nd.h>)
#include <aclnnop/aclnn_constant_pad_nd.h>
#endif
#if __has_include(<aclnnop/aclnn_convolution.h>)
#include <aclnnop/aclnn_convolution.h>
#endif
#if __has_include(<aclnnop/aclnn_convolution_backward.h>)
#include <aclnnop/aclnn_convolution_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_copy.h>)
#include <aclnnop/aclnn_copy.h>
#endif
#if __has_include(<aclnnop/aclnn_cos.h>)
#include <aclnnop/aclnn_cos.h>
#endif
#if __has_include(<aclnnop/aclnn_cosh.h>)
#include <aclnnop/aclnn_cosh.h>
#endif
#if __has_include(<aclnnop/aclnn_cross_entropy_loss.h>)
#include <aclnnop/aclnn_cross_entropy_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_cross_entropy_loss_grad.h>)
#include <aclnnop/aclnn_cross_entropy_loss_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_cross_entropy_sum_exp_and_index_logit.h>)
#include <aclnnop/aclnn_cross_entropy_sum_exp_and_index_logit.h>
#endif
#if __has_include(<aclnnop/aclnn_ctc_loss.h>)
#include <aclnnop/aclnn_ctc_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_ctc_loss_backward.h>)
#include <aclnnop/aclnn_ctc_loss_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_cummax.h>)
#include <aclnnop/aclnn_cummax.h>
#endif
#if __has_include(<aclnnop/aclnn_cummin.h>)
#include <aclnnop/aclnn_cummin.h>
#endif
#if __has_include(<aclnnop/aclnn_cumprod.h>)
#include <aclnnop/aclnn_cumprod.h>
#endif
#if __has_include(<aclnnop/aclnn_cumsum.h>)
#include <aclnnop/aclnn_cumsum.h>
#endif
#if __has_include(<aclnnop/aclnn_deep_norm.h>)
#include <aclnnop/aclnn_deep_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_deep_norm_grad.h>)
#include <aclnnop/aclnn_deep_norm_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_deformable_conv2d.h>)
#include <aclnnop/aclnn_deformable_conv2d.h>
#endif
#if __has_include(<aclnnop/aclnn_dequant_bias.h>)
#include <aclnnop/aclnn_dequant_bias.h>
#endif
#if __has_include(<aclnnop/aclnn_dequant_situ_quant.h>)
#include <aclnnop/aclnn_dequant_situ_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dequant_swiglu_quant.h>)
#include <aclnnop/aclnn_dequant_swiglu_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dequant_swiglu_quant_v2.h>)
#include <aclnnop/aclnn_dequant_swiglu_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_diag.h>)
#include <aclnnop/aclnn_diag.h>
#endif
#if __has_include(<aclnnop/aclnn_diag_flat.h>)
#include <aclnnop/aclnn_diag_flat.h>
#endif
#if __has_include(<aclnnop/aclnn_digamma.h>)
#include <aclnnop/aclnn_digamma.h>
#endif
#if __has_include(<aclnnop/aclnn_div.h>)
#include <aclnnop/aclnn_div.h>
#endif
#if __has_include(<aclnnop/aclnn_dot.h>)
#include <aclnnop/aclnn_dot.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout.h>)
#include <aclnnop/aclnn_dropout.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout_backward.h>)
#include <aclnnop/aclnn_dropout_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout_do_mask.h>)
#include <aclnnop/aclnn_dropout_do_mask.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout_gen_mask.h>)
#include <aclnnop/aclnn_dropout_gen_mask.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout_v3.h>)
#include <aclnnop/aclnn_dropout_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout_v3_grad.h>)
#include <aclnnop/aclnn_dropout_v3_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_dual_level_quant_matmul_nz.h>)
#include <aclnnop/aclnn_dual_level_quant_matmul_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_block_mx_quant.h>)
#include <aclnnop/aclnn_dynamic_block_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_block_quant.h>)
#include <aclnnop/aclnn_dynamic_block_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_block_quant_v2.h>)
#include <aclnnop/aclnn_dynamic_block_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_dual_level_mx_quant.h>)
#include <aclnnop/aclnn_dynamic_dual_level_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_mx_quant.h>)
#include <aclnnop/aclnn_dynamic_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_mx_quant_v2.h>)
#include <aclnnop/aclnn_dynamic_mx_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_mx_quant_v3.h>)
#include <aclnnop/aclnn_dynamic_mx_quant_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_mx_quant_with_dual_axis.h>)
#include <aclnnop/aclnn_dynamic_mx_quant_with_dual_axis.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_mx_quant_with_dual_axis_v2.h>)
#include <aclnnop/aclnn_dynamic_mx_quant_with_dual_axis_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_quant.h>)
#include <aclnnop/aclnn_dynamic_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_quant_v2.h>)
#include <aclnnop/aclnn_dynamic_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_quant_v3.h>)
#include <aclnnop/aclnn_dynamic_quant_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_quant_v4.h>)
#include <aclnnop/aclnn_dynamic_quant_v4.h>
#endif
#if __has_include(<aclnnop/aclnn_einsum.h>)
#include <aclnnop/aclnn_einsum.h>
#endif
#if __has_include(<aclnnop/aclnn_elu.h>)
#include <aclnnop/aclnn_elu.h>
#endif
#if __has_include(<aclnnop/aclnn_elu_backward.h>)
#include <aclnnop/aclnn_elu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_embedding.h>)
#include <aclnnop/aclnn_embedding.h>
#endif
#if __has_include(<aclnnop/aclnn_embedding_bag.h>)
#include <aclnnop/aclnn_embedding_bag.h>
#endif
#if __has_include(<aclnnop/aclnn_embedding_dense_backward.h>)
#include <aclnnop/aclnn_embedding_dense_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_embedding_renorm.h>)
#include <aclnnop/aclnn_embedding_renorm.h>
#endif
#if __has_include(<aclnnop/aclnn_eq_scalar.h>)
#include <aclnnop/aclnn_eq_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_eq_tensor.h>)
#include <aclnnop/aclnn_eq_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_equal.h>)
#include <aclnnop/aclnn_equal.h>
#endif
#if __has_include(<aclnnop/aclnn_erf.h>)
#include <aclnnop/aclnn_erf.h>
#endif
#if __has_include(<aclnnop/aclnn_erfc.h>)
#include <aclnnop/aclnn_erfc.h>
#endif
#if __has_include(<aclnnop/aclnn_erfinv.h>)
#include <aclnnop/aclnn_erfinv.h>
#endif
#if __has_include(<aclnnop/aclnn_exp.h>)
#include <aclnnop/aclnn_exp.h>
#endif
#if __has_include(<aclnnop/aclnn_exp2.h>)
#include <aclnnop/aclnn_exp2.h>
#endif
#if __has_include(<aclnnop/aclnn_exp_segsum_backward.h>)
#include <aclnnop/aclnn_exp_segsum_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_expand.h>)
#include <aclnnop/aclnn_expand.h>
#endif
#if __has_include(<aclnnop/aclnn_expand_into_jagged_permute.h>)
#include <aclnnop/aclnn_expand_into_jagged_permute.h>
#endif
#if __has_include(<aclnnop/aclnn_expm1.h>)
#include <aclnnop/aclnn_expm1.h>
#endif
#if __has_include(<aclnnop/aclnn_eye.h>)
#include <aclnnop/aclnn_eye.h>
#endif
#if __has_include(<aclnnop/aclnn_fake_quant_per_channel_affine_cachemask.h>)
#include <aclnnop/aclnn_fake_quant_per_channel_affine_cachemask.h>
#endif
#if __has_include(<aclnnop/aclnn_fake_quant_per_tensor_affine_cachemask.h>)
#include <aclnnop/aclnn_fake_quant_per_tensor_affine_cachemask.h>
#endif
#if __has_include(<aclnnop/aclnn_fast_batch_norm_backward.h>)
#include <aclnnop/aclnn_fast_batch_norm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_fast_gelu.h>)
#include <aclnnop/aclnn_fast_gelu.h>
#endif
#if __has_include(<aclnnop/aclnn_fast_gelu_backward.h>)
#include <aclnnop/aclnn_fast_gelu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_fatrelu_mul.h>)
#include <aclnnop/aclnn_fatrelu_mul.h>
#endif
#if __has_include(<aclnnop/aclnn_ffn.h>)
#include <aclnnop/aclnn_ffn.h>
#endif
#if __has_include(<aclnnop/aclnn_ffn_v2.h>)
#include <aclnnop/aclnn_ffn_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_ffn_v3.h>)
#include <aclnnop/aclnn_ffn_v3.h>
#endif
#undef OP_API_INC_ADD_H_ // The next header shares it with an earlier one.
#if __has_include(<aclnnop/aclnn_fill_diagonal.h>)
#include <aclnnop/aclnn_fill_diagonal.h>
#endif
#if __has_include(<aclnnop/aclnn_fill_scalar.h>)
#include <aclnnop/aclnn_fill_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_fill_tensor.h>)
#include <aclnnop/aclnn_fill_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_flash_attention_score.h>)
#include <aclnnop/aclnn_flash_attention_score.h>
#endif
#if __has_include(<aclnnop/aclnn_flash_attention_score_grad.h>)
#include <aclnnop/aclnn_flash_attention_score_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_flat_quant.h>)
#include <aclnnop/aclnn_flat_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_flat_quant_v2.h>)
#include <aclnnop/aclnn_flat_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_flat_quant_v3.h>)
#include <aclnnop/aclnn_flat_quant_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_flatten.h>)
#include <aclnnop/aclnn_flatten.h>
#endif
#if __has_include(<aclnnop/aclnn_flip.h>)
#include <aclnnop/aclnn_flip.h>
#endif
#if __has_include(<aclnnop/aclnn_floor.h>)
#include <aclnnop/aclnn_floor.h>
#endif
#if __has_include(<aclnnop/aclnn_floor_divide.h>)
#include <aclnnop/aclnn_floor_divide.h>
#endif
#if __has_include(<aclnnop/aclnn_fmod_scalar.h>)
#include <aclnnop/aclnn_fmod_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_fmod_tensor.h>)
#include <aclnnop/aclnn_fmod_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_a_cos_inplace.h>)
#include <aclnnop/aclnn_foreach_a_cos_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_abs.h>)
#include <aclnnop/aclnn_foreach_abs.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_acos.h>)
#include <aclnnop/aclnn_foreach_acos.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_add_list.h>)
#include <aclnnop/aclnn_foreach_add_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_add_list_inplace.h>)
#include <aclnnop/aclnn_foreach_add_list_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_add_list_v2.h>)
#include <aclnnop/aclnn_foreach_add_list_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_add_scalar.h>)
#include <aclnnop/aclnn_foreach_add_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_add_scalar_list.h>)
#include <aclnnop/aclnn_foreach_add_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_add_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_add_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcdiv_list.h>)
#include <aclnnop/aclnn_foreach_addcdiv_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcdiv_scalar.h>)
#include <aclnnop/aclnn_foreach_addcdiv_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcdiv_scalar_list.h>)
#include <aclnnop/aclnn_foreach_addcdiv_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcdiv_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_addcdiv_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcmul_list.h>)
#include <aclnnop/aclnn_foreach_addcmul_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcmul_scalar.h>)
#include <aclnnop/aclnn_foreach_addcmul_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcmul_scalar_list.h>)
#include <aclnnop/aclnn_foreach_addcmul_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_addcmul_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_addcmul_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_asin.h>)
#include <aclnnop/aclnn_foreach_asin.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_atan.h>)
#include <aclnnop/aclnn_foreach_atan.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_copy.h>)
#include <aclnnop/aclnn_foreach_copy.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_cos.h>)
#include <aclnnop/aclnn_foreach_cos.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_cosh.h>)
#include <aclnnop/aclnn_foreach_cosh.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_div_list.h>)
#include <aclnnop/aclnn_foreach_div_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_div_list_inplace.h>)
#include <aclnnop/aclnn_foreach_div_list_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_div_scalar.h>)
#include <aclnnop/aclnn_foreach_div_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_div_scalar_list.h>)
#include <aclnnop/aclnn_foreach_div_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_div_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_div_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_erf.h>)
#include <aclnnop/aclnn_foreach_erf.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_erfc.h>)
#include <aclnnop/aclnn_foreach_erfc.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_exp.h>)
#include <aclnnop/aclnn_foreach_exp.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_expm1.h>)
#include <aclnnop/aclnn_foreach_expm1.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_lerp_list.h>)
#include <aclnnop/aclnn_foreach_lerp_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_lerp_scalar.h>)
#include <aclnnop/aclnn_foreach_lerp_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_log.h>)
#include <aclnnop/aclnn_foreach_log.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_log10.h>)
#include <aclnnop/aclnn_foreach_log10.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_log1p.h>)
#include <aclnnop/aclnn_foreach_log1p.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_log2.h>)
#include <aclnnop/aclnn_foreach_log2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_log_inplace.h>)
#include <aclnnop/aclnn_foreach_log_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_maximum_list.h>)
#include <aclnnop/aclnn_foreach_maximum_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_maximum_scalar.h>)
#include <aclnnop/aclnn_foreach_maximum_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_maximum_scalar_list.h>)
#include <aclnnop/aclnn_foreach_maximum_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_maximum_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_maximum_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_minimum_list.h>)
#include <aclnnop/aclnn_foreach_minimum_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_minimum_scalar.h>)
#include <aclnnop/aclnn_foreach_minimum_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_minimum_scalar_list.h>)
#include <aclnnop/aclnn_foreach_minimum_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_minimum_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_minimum_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_mul_list.h>)
#include <aclnnop/aclnn_foreach_mul_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_mul_list_inplace.h>)
#include <aclnnop/aclnn_foreach_mul_list_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_mul_scalar.h>)
#include <aclnnop/aclnn_foreach_mul_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_mul_scalar_inplace.h>)
#include <aclnnop/aclnn_foreach_mul_scalar_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_mul_scalar_list.h>)
#include <aclnnop/aclnn_foreach_mul_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_mul_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_mul_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_neg.h>)
#include <aclnnop/aclnn_foreach_neg.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_non_finite_check_and_unscale.h>)
#include <aclnnop/aclnn_foreach_non_finite_check_and_unscale.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_norm.h>)
#include <aclnnop/aclnn_foreach_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_pow_list.h>)
#include <aclnnop/aclnn_foreach_pow_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_pow_scalar.h>)
#include <aclnnop/aclnn_foreach_pow_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_pow_scalar_and_tensor.h>)
#include <aclnnop/aclnn_foreach_pow_scalar_and_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_pow_scalar_list.h>)
#include <aclnnop/aclnn_foreach_pow_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_pow_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_pow_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_reciprocal.h>)
#include <aclnnop/aclnn_foreach_reciprocal.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_round_off_number.h>)
#include <aclnnop/aclnn_foreach_round_off_number.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_round_off_number_v2.h>)
#include <aclnnop/aclnn_foreach_round_off_number_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sigmoid.h>)
#include <aclnnop/aclnn_foreach_sigmoid.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sign.h>)
#include <aclnnop/aclnn_foreach_sign.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sin.h>)
#include <aclnnop/aclnn_foreach_sin.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sinh.h>)
#include <aclnnop/aclnn_foreach_sinh.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sqrt.h>)
#include <aclnnop/aclnn_foreach_sqrt.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sub_list.h>)
#include <aclnnop/aclnn_foreach_sub_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sub_list_inplace.h>)
#include <aclnnop/aclnn_foreach_sub_list_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sub_list_v2.h>)
#include <aclnnop/aclnn_foreach_sub_list_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sub_scalar.h>)
#include <aclnnop/aclnn_foreach_sub_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sub_scalar_inplace.h>)
#include <aclnnop/aclnn_foreach_sub_scalar_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sub_scalar_list.h>)
#include <aclnnop/aclnn_foreach_sub_scalar_list.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_sub_scalar_v2.h>)
#include <aclnnop/aclnn_foreach_sub_scalar_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_tan.h>)
#include <aclnnop/aclnn_foreach_tan.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_tanh.h>)
#include <aclnnop/aclnn_foreach_tanh.h>
#endif
#if __has_include(<aclnnop/aclnn_foreach_zero_inplace.h>)
#include <aclnnop/aclnn_foreach_zero_inplace.h>
#endif
#if __has_include(<aclnnop/aclnn_frac.h>)
#include <aclnnop/aclnn_frac.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_adamw.h>)
#include <aclnnop/aclnn_fused_adamw.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_cross_entropy_loss_with_max_sum.h>)
#include <aclnnop/aclnn_fused_cross_entropy_loss_with_max_sum.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_infer_attention_score.h>)
#include <aclnnop/aclnn_fused_infer_attention_score.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_infer_attention_score_v2.h>)
#include <aclnnop/aclnn_fused_infer_attention_score_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_infer_attention_score_v3.h>)
#include <aclnnop/aclnn_fused_infer_attention_score_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_infer_attention_score_v4.h>)
#include <aclnnop/aclnn_fused_infer_attention_score_v4.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_infer_attention_score_v5.h>)
#include <aclnnop/aclnn_fused_infer_attention_score_v5.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_linear_cross_entropy_loss_grad.h>)
#include <aclnnop/aclnn_fused_linear_cross_entropy_loss_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_linear_online_max_sum.h>)
#include <aclnnop/aclnn_fused_linear_online_max_sum.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_matmul.h>)
#include <aclnnop/aclnn_fused_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_quant_matmul.h>)
#include <aclnnop/aclnn_fused_quant_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_quant_matmul_weight_nz.h>)
#include <aclnnop/aclnn_fused_quant_matmul_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_sgd.h>)
#include <aclnnop/aclnn_fused_sgd.h>
#endif
#if __has_include(<aclnnop/aclnn_gather.h>)
#include <aclnnop/aclnn_gather.h>
#endif
#if __has_include(<aclnnop/aclnn_gather_nd.h>)
#include <aclnnop/aclnn_gather_nd.h>
#endif
#if __has_include(<aclnnop/aclnn_gather_v2.h>)
#include <aclnnop/aclnn_gather_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_gather_v3.h>)
#include <aclnnop/aclnn_gather_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_gcd.h>)
#include <aclnnop/aclnn_gcd.h>
#endif
#if __has_include(<aclnnop/aclnn_ge_scalar.h>)
#include <aclnnop/aclnn_ge_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_ge_tensor.h>)
#include <aclnnop/aclnn_ge_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_geglu.h>)
#include <aclnnop/aclnn_geglu.h>
#endif
#if __has_include(<aclnnop/aclnn_geglu_backward.h>)
#include <aclnnop/aclnn_geglu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu.h>)
#include <aclnnop/aclnn_gelu.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_backward.h>)
#include <aclnnop/aclnn_gelu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_backward_v2.h>)
#include <aclnnop/aclnn_gelu_backward_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_mul.h>)
#include <aclnnop/aclnn_gelu_mul.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_quant.h>)
#include <aclnnop/aclnn_gelu_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_v2.h>)
#include <aclnnop/aclnn_gelu_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_gemm.h>)
#include <aclnnop/aclnn_gemm.h>
#endif
#if __has_include(<aclnnop/aclnn_gemma_rms_norm.h>)
#include <aclnnop/aclnn_gemma_rms_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_ger.h>)
#include <aclnnop/aclnn_ger.h>
#endif
#if __has_include(<aclnnop/aclnn_global_average_pool.h>)
#include <aclnnop/aclnn_global_average_pool.h>
#endif
#if __has_include(<aclnnop/aclnn_global_max_pool.h>)
#include <aclnnop/aclnn_global_max_pool.h>
#endif
#if __has_include(<aclnnop/aclnn_glu.h>)
#include <aclnnop/aclnn_glu.h>
#endif
#if __has_include(<aclnnop/aclnn_glu_backward.h>)
#include <aclnnop/aclnn_glu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_grid_sampler2d.h>)
#include <aclnnop/aclnn_grid_sampler2d.h>
#endif
#if __has_include(<aclnnop/aclnn_grid_sampler2d_backward.h>)
#include <aclnnop/aclnn_grid_sampler2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_grid_sampler3d.h>)
#include <aclnnop/aclnn_grid_sampler3d.h>
#endif
#if __has_include(<aclnnop/aclnn_grid_sampler3d_backward.h>)
#include <aclnnop/aclnn_grid_sampler3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm.h>)
#include <aclnnop/aclnn_group_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm_backward.h>)
#include <aclnnop/aclnn_group_norm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm_silu.h>)
#include <aclnnop/aclnn_group_norm_silu.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm_silu_quant.h>)
#include <aclnnop/aclnn_group_norm_silu_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm_swish.h>)
#include <aclnnop/aclnn_group_norm_swish.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm_swish_grad.h>)
#include <aclnnop/aclnn_group_norm_swish_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_group_quant.h>)
#include <aclnnop/aclnn_group_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_bias_add_grad.h>)
#include <aclnnop/aclnn_grouped_bias_add_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_dynamic_block_quant.h>)
#include <aclnnop/aclnn_grouped_dynamic_block_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_dynamic_block_quant_v2.h>)
#include <aclnnop/aclnn_grouped_dynamic_block_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_dynamic_mx_quant.h>)
#include <aclnnop/aclnn_grouped_dynamic_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_dynamic_mx_quant_v2.h>)
#include <aclnnop/aclnn_grouped_dynamic_mx_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_dynamic_mx_quant_with_dual_axis.h>)
#include <aclnnop/aclnn_grouped_dynamic_mx_quant_with_dual_axis.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul.h>)
#include <aclnnop/aclnn_grouped_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_finalize_routing.h>)
#include <aclnnop/aclnn_grouped_matmul_finalize_routing.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_finalize_routing_v2.h>)
#include <aclnnop/aclnn_grouped_matmul_finalize_routing_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_finalize_routing_v3.h>)
#include <aclnnop/aclnn_grouped_matmul_finalize_routing_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_finalize_routing_weight_nz.h>)
#include <aclnnop/aclnn_grouped_matmul_finalize_routing_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_finalize_routing_weight_nz_v2.h>)
#include <aclnnop/aclnn_grouped_matmul_finalize_routing_weight_nz_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_swiglu_quant.h>)
#include <aclnnop/aclnn_grouped_matmul_swiglu_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_swiglu_quant_weight_nz.h>)
#include <aclnnop/aclnn_grouped_matmul_swiglu_quant_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_v2.h>)
#include <aclnnop/aclnn_grouped_matmul_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_v3.h>)
#include <aclnnop/aclnn_grouped_matmul_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_v4.h>)
#include <aclnnop/aclnn_grouped_matmul_v4.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_v5.h>)
#include <aclnnop/aclnn_grouped_matmul_v5.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_matmul_weight_nz.h>)
#include <aclnnop/aclnn_grouped_matmul_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_grouped_quant_max.h>)
#include <aclnnop/aclnn_grouped_quant_max.h>
#endif
#if __has_include(<aclnnop/aclnn_gru.h>)
#include <aclnnop/aclnn_gru.h>
#endif
#if __has_include(<aclnnop/aclnn_gru_backward.h>)
#include <aclnnop/aclnn_gru_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_gt_scalar.h>)
#include <aclnnop/aclnn_gt_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_gt_tensor.h>)
#include <aclnnop/aclnn_gt_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_hans_decode.h>)
#include <aclnnop/aclnn_hans_decode.h>
#endif
#if __has_include(<aclnnop/aclnn_hans_encode.h>)
#include <aclnnop/aclnn_hans_encode.h>
#endif
#if __has_include(<aclnnop/aclnn_hardshrink.h>)
#include <aclnnop/aclnn_hardshrink.h>
#endif
#if __has_include(<aclnnop/aclnn_hardshrink_backward.h>)
#include <aclnnop/aclnn_hardshrink_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_hardsigmoid.h>)
#include <aclnnop/aclnn_hardsigmoid.h>
#endif
#if __has_include(<aclnnop/aclnn_hardsigmoid_backward.h>)
#include <aclnnop/aclnn_hardsigmoid_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_hardswish.h>)
#include <aclnnop/aclnn_hardswish.h>
#endif
#if __has_include(<aclnnop/aclnn_hardswish_backward.h>)
#include <aclnnop/aclnn_hardswish_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_hardswish_backward_v2.h>)
#include <aclnnop/aclnn_hardswish_backward_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_hardtanh.h>)
#include <aclnnop/aclnn_hardtanh.h>
#endif
#if __has_include(<aclnnop/aclnn_hardtanh_backward.h>)
#include <aclnnop/aclnn_hardtanh_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_heaviside.h>)
#include <aclnnop/aclnn_heaviside.h>
#endif
#if __has_include(<aclnnop/aclnn_histc.h>)
#include <aclnnop/aclnn_histc.h>
#endif
#if __has_include(<aclnnop/aclnn_im2col.h>)
#include <aclnnop/aclnn_im2col.h>
#endif
#if __has_include(<aclnnop/aclnn_im2col_backward.h>)
#include <aclnnop/aclnn_im2col_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_incre_flash_attention.h>)
#include <aclnnop/aclnn_incre_flash_attention.h>
#endif
#if __has_include(<aclnnop/aclnn_incre_flash_attention_v2.h>)
#include <aclnnop/aclnn_incre_flash_attention_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_incre_flash_attention_v3.h>)
#include <aclnnop/aclnn_incre_flash_attention_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_incre_flash_attention_v4.h>)
#include <aclnnop/aclnn_incre_flash_attention_v4.h>
#endif
#if __has_include(<aclnnop/aclnn_index.h>)
#include <aclnnop/aclnn_index.h>
#endif
#if __has_include(<aclnnop/aclnn_index_add.h>)
#include <aclnnop/aclnn_index_add.h>
#endif
#if __has_include(<aclnnop/aclnn_index_add_v2.h>)
#include <aclnnop/aclnn_index_add_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_index_copy.h>)
#include <aclnnop/aclnn_index_copy.h>
#endif
#if __has_include(<aclnnop/aclnn_index_fill.h>)
#include <aclnnop/aclnn_index_fill.h>
#endif
#if __has_include(<aclnnop/aclnn_index_fill_tensor.h>)
#include <aclnnop/aclnn_index_fill_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_index_put_impl.h>)
#include <aclnnop/aclnn_index_put_impl.h>
#endif
#if __has_include(<aclnnop/aclnn_index_select.h>)
#include <aclnnop/aclnn_index_select.h>
#endif
#if __has_include(<aclnnop/aclnn_inplace_add_rms_norm.h>)
#include <aclnnop/aclnn_inplace_add_rms_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_instance_norm.h>)
#include <aclnnop/aclnn_instance_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_interleave_rope.h>)
#include <aclnnop/aclnn_interleave_rope.h>
#endif
#if __has_include(<aclnnop/aclnn_inverse.h>)
#include <aclnnop/aclnn_inverse.h>
#endif
#if __has_include(<aclnnop/aclnn_iou.h>)
#include <aclnnop/aclnn_iou.h>
#endif
#if __has_include(<aclnnop/aclnn_is_inf.h>)
#include <aclnnop/aclnn_is_inf.h>
#endif
#if __has_include(<aclnnop/aclnn_isclose.h>)
#include <aclnnop/aclnn_isclose.h>
#endif
#if __has_include(<aclnnop/aclnn_isfinite.h>)
#include <aclnnop/aclnn_isfinite.h>
#endif
#if __has_include(<aclnnop/aclnn_isin.h>)
#include <aclnnop/aclnn_isin.h>
#endif
#if __has_include(<aclnnop/aclnn_isin_tensor_scalar.h>)
#include <aclnnop/aclnn_isin_tensor_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_isneginf.h>)
#include <aclnnop/aclnn_isneginf.h>
#endif
#if __has_include(<aclnnop/aclnn_isposinf.h>)
#include <aclnnop/aclnn_isposinf.h>
#endif
#if __has_include(<aclnnop/aclnn_kl_div.h>)
#include <aclnnop/aclnn_kl_div.h>
#endif
#if __has_include(<aclnnop/aclnn_kl_div_backward.h>)
#include <aclnnop/aclnn_kl_div_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_kl_div_target_backward.h>)
#include <aclnnop/aclnn_kl_div_target_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_kthvalue.h>)
#include <aclnnop/aclnn_kthvalue.h>
#endif
#if __has_include(<aclnnop/aclnn_l1_loss.h>)
#include <aclnnop/aclnn_l1_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_l1_loss_backward.h>)
#include <aclnnop/aclnn_l1_loss_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_layer_norm.h>)
#include <aclnnop/aclnn_layer_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_layer_norm_backward.h>)
#include <aclnnop/aclnn_layer_norm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_layer_norm_quant.h>)
#include <aclnnop/aclnn_layer_norm_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_le_scalar.h>)
#include <aclnnop/aclnn_le_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_le_tensor.h>)
#include <aclnnop/aclnn_le_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_leaky_relu.h>)
#include <aclnnop/aclnn_leaky_relu.h>
#endif
#if __has_include(<aclnnop/aclnn_leaky_relu_backward.h>)
#include <aclnnop/aclnn_leaky_relu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_left_shift.h>)
#include <aclnnop/aclnn_left_shift.h>
#endif
#if __has_include(<aclnnop/aclnn_lerp_scalar.h>)
#include <aclnnop/aclnn_lerp_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_lerp_tensor.h>)
#include <aclnnop/aclnn_lerp_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_lgamma.h>)
#include <aclnnop/aclnn_lgamma.h>
#endif
#if __has_include(<aclnnop/aclnn_linalg_cholesky.h>)
#include <aclnnop/aclnn_linalg_cholesky.h>
#endif
#if __has_include(<aclnnop/aclnn_linalg_cross.h>)
#include <aclnnop/aclnn_linalg_cross.h>
#endif
#if __has_include(<aclnnop/aclnn_linalg_qr.h>)
#include <aclnnop/aclnn_linalg_qr.h>
#endif
#if __has_include(<aclnnop/aclnn_linalg_vector_norm.h>)
#include <aclnnop/aclnn_linalg_vector_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_linspace.h>)
#include <aclnnop/aclnn_linspace.h>
#endif
#if __has_include(<aclnnop/aclnn_log.h>)
#include <aclnnop/aclnn_log.h>
#endif
#if __has_include(<aclnnop/aclnn_log10.h>)
#include <aclnnop/aclnn_log10.h>
#endif
#if __has_include(<aclnnop/aclnn_log1p.h>)
#include <aclnnop/aclnn_log1p.h>
#endif
#if __has_include(<aclnnop/aclnn_log2.h>)
#include <aclnnop/aclnn_log2.h>
#endif
#if __has_include(<aclnnop/aclnn_logaddexp.h>)
#include <aclnnop/aclnn_logaddexp.h>
#endif
#if __has_include(<aclnnop/aclnn_logaddexp2.h>)
#include <aclnnop/aclnn_logaddexp2.h>
#endif
#if __has_include(<aclnnop/aclnn_logdet.h>)
#include <aclnnop/aclnn_logdet.h>
#endif
#if __has_include(<aclnnop/aclnn_logical_and.h>)
#include <aclnnop/aclnn_logical_and.h>
#endif
#if __has_include(<aclnnop/aclnn_logical_not.h>)
#include <aclnnop/aclnn_logical_not.h>
#endif
#if __has_include(<aclnnop/aclnn_logical_or.h>)
#include <aclnnop/aclnn_logical_or.h>
#endif
#if __has_include(<aclnnop/aclnn_logical_xor.h>)
#include <aclnnop/aclnn_logical_xor.h>
#endif
#if __has_include(<aclnnop/aclnn_logit.h>)
#include <aclnnop/aclnn_logit.h>
#endif
#if __has_include(<aclnnop/aclnn_logit_grad.h>)
#include <aclnnop/aclnn_logit_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_logsigmoid.h>)
#include <aclnnop/aclnn_logsigmoid.h>
#endif
#if __has_include(<aclnnop/aclnn_logsigmoid_backward.h>)
#include <aclnnop/aclnn_logsigmoid_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_logsoftmax.h>)
#include <aclnnop/aclnn_logsoftmax.h>
#endif
#if __has_include(<aclnnop/aclnn_logsoftmax_backward.h>)
#include <aclnnop/aclnn_logsoftmax_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_logspace.h>)
#include <aclnnop/aclnn_logspace.h>
#endif
#if __has_include(<aclnnop/aclnn_logsumexp.h>)
#include <aclnnop/aclnn_logsumexp.h>
#endif
#if __has_include(<aclnnop/aclnn_lstm.h>)
#include <aclnnop/aclnn_lstm.h>
#endif
#if __has_include(<aclnnop/aclnn_lstm_backward.h>)
#include <aclnnop/aclnn_lstm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_lt_scalar.h>)
#include <aclnnop/aclnn_lt_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_lt_tensor.h>)
#include <aclnnop/aclnn_lt_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_masked_fill_scalar.h>)
#include <aclnnop/aclnn_masked_fill_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_masked_fill_tensor.h>)
#include <aclnnop/aclnn_masked_fill_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_masked_scale.h>)
#include <aclnnop/aclnn_masked_scale.h>
#endif
#if __has_include(<aclnnop/aclnn_masked_scatter.h>)
#include <aclnnop/aclnn_masked_scatter.h>
#endif
#if __has_include(<aclnnop/aclnn_masked_select.h>)
#include <aclnnop/aclnn_masked_select.h>
#endif
#if __has_include(<aclnnop/aclnn_masked_softmax_with_rel_pos_bias.h>)
#include <aclnnop/aclnn_masked_softmax_with_rel_pos_bias.h>
#endif
#if __has_include(<aclnnop/aclnn_matmul.h>)
#include <aclnnop/aclnn_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_matmul_compress.h>)
#include <aclnnop/aclnn_matmul_compress.h>
#endif
#if __has_include(<aclnnop/aclnn_matmul_compress_dequant.h>)
#include <aclnnop/aclnn_matmul_compress_dequant.h>
#endif
#if __has_include(<aclnnop/aclnn_matmul_emu_split_weight.h>)
#include <aclnnop/aclnn_matmul_emu_split_weight.h>
#endif
#if __has_include(<aclnnop/aclnn_max.h>)
#include <aclnnop/aclnn_max.h>
#endif
#if __has_include(<aclnnop/aclnn_max_dim.h>)
#include <aclnnop/aclnn_max_dim.h>
#endif
#if __has_include(<aclnnop/aclnn_max_pool.h>)
#include <aclnnop/aclnn_max_pool.h>
#endif
#if __has_include(<aclnnop/aclnn_max_pool2d_with_indices.h>)
#include <aclnnop/aclnn_max_pool2d_with_indices.h>
#endif
#if __has_include(<aclnnop/aclnn_max_pool2d_with_indices_backward.h>)
#include <aclnnop/aclnn_max_pool2d_with_indices_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_max_pool3d_with_argmax.h>)
#include <aclnnop/aclnn_max_pool3d_with_argmax.h>
#endif
#if __has_include(<aclnnop/aclnn_max_pool3d_with_argmax_backward.h>)
#include <aclnnop/aclnn_max_pool3d_with_argmax_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_max_unpool2d.h>)
#include <aclnnop/aclnn_max_unpool2d.h>
#endif
#if __has_include(<aclnnop/aclnn_max_unpool2d_backward.h>)
#include <aclnnop/aclnn_max_unpool2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_max_unpool3d.h>)
#include <aclnnop/aclnn_max_unpool3d.h>
#endif
#if __has_include(<aclnnop/aclnn_max_unpool3d_backward.h>)
#include <aclnnop/aclnn_max_unpool3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_max_v2.h>)
#include <aclnnop/aclnn_max_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_maximum.h>)
#include <aclnnop/aclnn_maximum.h>
#endif
#if __has_include(<aclnnop/aclnn_maxn.h>)
#include <aclnnop/aclnn_maxn.h>
#endif
#if __has_include(<aclnnop/aclnn_mean.h>)
#include <aclnnop/aclnn_mean.h>
#endif
#if __has_include(<aclnnop/aclnn_median.h>)
#include <aclnnop/aclnn_median.h>
#endif
#if __has_include(<aclnnop/aclnn_min.h>)
#include <aclnnop/aclnn_min.h>
#endif
#if __has_include(<aclnnop/aclnn_min_dim.h>)
#include <aclnnop/aclnn_min_dim.h>
#endif
#if __has_include(<aclnnop/aclnn_minimum.h>)
#include <aclnnop/aclnn_minimum.h>
#endif
#if __has_include(<aclnnop/aclnn_minn.h>)
#include <aclnnop/aclnn_minn.h>
#endif
#if __has_include(<aclnnop/aclnn_mish.h>)
#include <aclnnop/aclnn_mish.h>
#endif
#if __has_include(<aclnnop/aclnn_mish_backward.h>)
#include <aclnnop/aclnn_mish_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_mla_prolog.h>)
#include <aclnnop/aclnn_mla_prolog.h>
#endif
#if __has_include(<aclnnop/aclnn_mla_prolog_v2.h>)
#include <aclnnop/aclnn_mla_prolog_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_mla_prolog_v2_weight_nz.h>)
#include <aclnnop/aclnn_mla_prolog_v2_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_mla_prolog_v3.h>)
#include <aclnnop/aclnn_mla_prolog_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_mla_prolog_v3_weight_nz.h>)
#include <aclnnop/aclnn_mla_prolog_v3_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_mm.h>)
#include <aclnnop/aclnn_mm.h>
#endif
#if __has_include(<aclnnop/aclnn_modulate.h>)
#include <aclnnop/aclnn_modulate.h>
#endif
#if __has_include(<aclnnop/aclnn_modulate_backward.h>)
#include <aclnnop/aclnn_modulate_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_finalize_routing_v2.h>)
#include <aclnnop/aclnn_moe_finalize_routing_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_finalize_routing_v2_grad.h>)
#include <aclnnop/aclnn_moe_finalize_routing_v2_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_gating_top_k.h>)
#include <aclnnop/aclnn_moe_gating_top_k.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_init_routing_v2.h>)
#include <aclnnop/aclnn_moe_init_routing_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_init_routing_v2_grad.h>)
#include <aclnnop/aclnn_moe_init_routing_v2_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_init_routing_v3.h>)
#include <aclnnop/aclnn_moe_init_routing_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_token_permute.h>)
#include <aclnnop/aclnn_moe_token_permute.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_token_permute_grad.h>)
#include <aclnnop/aclnn_moe_token_permute_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_token_permute_with_routing_map.h>)
#include <aclnnop/aclnn_moe_token_permute_with_routing_map.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_token_permute_with_routing_map_grad.h>)
#include <aclnnop/aclnn_moe_token_permute_with_routing_map_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_token_unpermute.h>)
#include <aclnnop/aclnn_moe_token_unpermute.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_token_unpermute_grad.h>)
#include <aclnnop/aclnn_moe_token_unpermute_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_token_unpermute_with_routing_map.h>)
#include <aclnnop/aclnn_moe_token_unpermute_with_routing_map.h>
#endif
#if __has_include(<aclnnop/aclnn_moe_update_expert.h>)
#include <aclnnop/aclnn_moe_update_expert.h>
#endif
#if __has_include(<aclnnop/aclnn_mrgba_custom.h>)
#include <aclnnop/aclnn_mrgba_custom.h>
#endif
#if __has_include(<aclnnop/aclnn_mse_loss.h>)
#include <aclnnop/aclnn_mse_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_mse_loss_backward.h>)
#include <aclnnop/aclnn_mse_loss_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_mse_loss_out.h>)
#include <aclnnop/aclnn_mse_loss_out.h>
#endif
#if __has_include(<aclnnop/aclnn_mul.h>)
#include <aclnnop/aclnn_mul.h>
#endif
#if __has_include(<aclnnop/aclnn_multi_scale_deformable_attention_grad.h>)
#include <aclnnop/aclnn_multi_scale_deformable_attention_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_multi_scale_deformable_attn_function.h>)
#include <aclnnop/aclnn_multi_scale_deformable_attn_function.h>
#endif
#if __has_include(<aclnnop/aclnn_multilabel_margin_loss.h>)
#include <aclnnop/aclnn_multilabel_margin_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_multinomial.h>)
#include <aclnnop/aclnn_multinomial.h>
#endif
#if __has_include(<aclnnop/aclnn_mv.h>)
#include <aclnnop/aclnn_mv.h>
#endif
#if __has_include(<aclnnop/aclnn_mx_to_block_mx_quant.h>)
#include <aclnnop/aclnn_mx_to_block_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_nan_to_num.h>)
#include <aclnnop/aclnn_nan_to_num.h>
#endif
#if __has_include(<aclnnop/aclnn_ne_scalar.h>)
#include <aclnnop/aclnn_ne_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_ne_tensor.h>)
#include <aclnnop/aclnn_ne_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_neg.h>)
#include <aclnnop/aclnn_neg.h>
#endif
#if __has_include(<aclnnop/aclnn_nll_loss.h>)
#include <aclnnop/aclnn_nll_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_nll_loss2d.h>)
#include <aclnnop/aclnn_nll_loss2d.h>
#endif
#if __has_include(<aclnnop/aclnn_nll_loss2d_backward.h>)
#include <aclnnop/aclnn_nll_loss2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_nll_loss_backward.h>)
#include <aclnnop/aclnn_nll_loss_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_non_max_suppression.h>)
#include <aclnnop/aclnn_non_max_suppression.h>
#endif
#if __has_include(<aclnnop/aclnn_nonzero.h>)
#include <aclnnop/aclnn_nonzero.h>
#endif
#if __has_include(<aclnnop/aclnn_nonzero_v2.h>)
#include <aclnnop/aclnn_nonzero_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_norm.h>)
#include <aclnnop/aclnn_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_normal.h>)
#include <aclnnop/aclnn_normal.h>
#endif
#if __has_include(<aclnnop/aclnn_normal_out.h>)
#include <aclnnop/aclnn_normal_out.h>
#endif
#if __has_include(<aclnnop/aclnn_npu_format_cast.h>)
#include <aclnnop/aclnn_npu_format_cast.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_compress.h>)
#include <aclnnop/aclnn_nsa_compress.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_compress_attention.h>)
#include <aclnnop/aclnn_nsa_compress_attention.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_compress_attention_infer.h>)
#include <aclnnop/aclnn_nsa_compress_attention_infer.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_compress_grad.h>)
#include <aclnnop/aclnn_nsa_compress_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_compress_with_cache.h>)
#include <aclnnop/aclnn_nsa_compress_with_cache.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_selected_attention.h>)
#include <aclnnop/aclnn_nsa_selected_attention.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_selected_attention_grad.h>)
#include <aclnnop/aclnn_nsa_selected_attention_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_nsa_selected_attention_infer.h>)
#include <aclnnop/aclnn_nsa_selected_attention_infer.h>
#endif
#if __has_include(<aclnnop/aclnn_one_hot.h>)
#include <aclnnop/aclnn_one_hot.h>
#endif
#if __has_include(<aclnnop/aclnn_ones.h>)
#include <aclnnop/aclnn_ones.h>
#endif
#if __has_include(<aclnnop/aclnn_pad2d_backward.h>)
#include <aclnnop/aclnn_pad2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_pdist.h>)
#include <aclnnop/aclnn_pdist.h>
#endif
#if __has_include(<aclnnop/aclnn_pdist_forward.h>)
#include <aclnnop/aclnn_pdist_forward.h>
#endif
#if __has_include(<aclnnop/aclnn_permute.h>)
#include <aclnnop/aclnn_permute.h>
#endif
#if __has_include(<aclnnop/aclnn_polar.h>)
#include <aclnnop/aclnn_polar.h>
#endif
#if __has_include(<aclnnop/aclnn_pow.h>)
#include <aclnnop/aclnn_pow.h>
#endif
#if __has_include(<aclnnop/aclnn_pow_tensor_tensor.h>)
#include <aclnnop/aclnn_pow_tensor_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_precision_compare.h>)
#include <aclnnop/aclnn_precision_compare.h>
#endif
#if __has_include(<aclnnop/aclnn_prelu.h>)
#include <aclnnop/aclnn_prelu.h>
#endif
#if __has_include(<aclnnop/aclnn_prelu_backward.h>)
#include <aclnnop/aclnn_prelu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_prod.h>)
#include <aclnnop/aclnn_prod.h>
#endif
#if __has_include(<aclnnop/aclnn_prompt_flash_attention.h>)
#include <aclnnop/aclnn_prompt_flash_attention.h>
#endif
#if __has_include(<aclnnop/aclnn_prompt_flash_attention_v2.h>)
#include <aclnnop/aclnn_prompt_flash_attention_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_prompt_flash_attention_v3.h>)
#include <aclnnop/aclnn_prompt_flash_attention_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_put.h>)
#include <aclnnop/aclnn_put.h>
#endif
#if __has_include(<aclnnop/aclnn_qr.h>)
#include <aclnnop/aclnn_qr.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_batch_matmul_inplace_add.h>)
#include <aclnnop/aclnn_quant_batch_matmul_inplace_add.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_convolution.h>)
#include <aclnnop/aclnn_quant_convolution.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul.h>)
#include <aclnnop/aclnn_quant_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_activation_quant_weight_nz.h>)
#include <aclnnop/aclnn_quant_matmul_activation_quant_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_dequant.h>)
#include <aclnnop/aclnn_quant_matmul_dequant.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_reduce_sum.h>)
#include <aclnnop/aclnn_quant_matmul_reduce_sum.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_v3.h>)
#include <aclnnop/aclnn_quant_matmul_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_v4.h>)
#include <aclnnop/aclnn_quant_matmul_v4.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_v5.h>)
#include <aclnnop/aclnn_quant_matmul_v5.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_weight_nz.h>)
#include <aclnnop/aclnn_quant_matmul_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_max.h>)
#include <aclnnop/aclnn_quant_max.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_scatter.h>)
#include <aclnnop/aclnn_quant_scatter.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_scatter_v2.h>)
#include <aclnnop/aclnn_quant_scatter_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_quantize.h>)
#include <aclnnop/aclnn_quantize.h>
#endif
#if __has_include(<aclnnop/aclnn_quantized_batch_norm.h>)
#include <aclnnop/aclnn_quantized_batch_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_random.h>)
#include <aclnnop/aclnn_random.h>
#endif
#if __has_include(<aclnnop/aclnn_randperm.h>)
#include <aclnnop/aclnn_randperm.h>
#endif
#if __has_include(<aclnnop/aclnn_range.h>)
#include <aclnnop/aclnn_range.h>
#endif
#if __has_include(<aclnnop/aclnn_rasterizer.h>)
#include <aclnnop/aclnn_rasterizer.h>
#endif
#if __has_include(<aclnnop/aclnn_real.h>)
#include <aclnnop/aclnn_real.h>
#endif
#if __has_include(<aclnnop/aclnn_reciprocal.h>)
#include <aclnnop/aclnn_reciprocal.h>
#endif
#if __has_include(<aclnnop/aclnn_reduce_log_sum.h>)
#include <aclnnop/aclnn_reduce_log_sum.h>
#endif
#if __has_include(<aclnnop/aclnn_reduce_nansum.h>)
#include <aclnnop/aclnn_reduce_nansum.h>
#endif
#if __has_include(<aclnnop/aclnn_reduce_sum.h>)
#include <aclnnop/aclnn_reduce_sum.h>
#endif
#if __has_include(<aclnnop/aclnn_reflection_pad1d.h>)
#include <aclnnop/aclnn_reflection_pad1d.h>
#endif
#if __has_include(<aclnnop/aclnn_reflection_pad1d_backward.h>)
#include <aclnnop/aclnn_reflection_pad1d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_reflection_pad2d.h>)
#include <aclnnop/aclnn_reflection_pad2d.h>
#endif
#if __has_include(<aclnnop/aclnn_reflection_pad3d.h>)
#include <aclnnop/aclnn_reflection_pad3d.h>
#endif
#if __has_include(<aclnnop/aclnn_reflection_pad3d_backward.h>)
#include <aclnnop/aclnn_reflection_pad3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_relu.h>)
#include <aclnnop/aclnn_relu.h>
#endif
#if __has_include(<aclnnop/aclnn_remainder.h>)
#include <aclnnop/aclnn_remainder.h>
#endif
#if __has_include(<aclnnop/aclnn_renorm.h>)
#include <aclnnop/aclnn_renorm.h>
#endif
#if __has_include(<aclnnop/aclnn_repeat.h>)
#include <aclnnop/aclnn_repeat.h>
#endif
#if __has_include(<aclnnop/aclnn_repeat_interleave.h>)
#include <aclnnop/aclnn_repeat_interleave.h>
#endif
#if __has_include(<aclnnop/aclnn_repeat_interleave_grad.h>)
#include <aclnnop/aclnn_repeat_interleave_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_replication_pad1d.h>)
#include <aclnnop/aclnn_replication_pad1d.h>
#endif
#if __has_include(<aclnnop/aclnn_replication_pad1d_backward.h>)
#include <aclnnop/aclnn_replication_pad1d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_replication_pad2d.h>)
#include <aclnnop/aclnn_replication_pad2d.h>
#endif
#if __has_include(<aclnnop/aclnn_replication_pad3d.h>)
#include <aclnnop/aclnn_replication_pad3d.h>
#endif
#if __has_include(<aclnnop/aclnn_replication_pad3d_backward.h>)
#include <aclnnop/aclnn_replication_pad3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_resize.h>)
#include <aclnnop/aclnn_resize.h>
#endif
#if __has_include(<aclnnop/aclnn_right_shift.h>)
#include <aclnnop/aclnn_right_shift.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm.h>)
#include <aclnnop/aclnn_rms_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm_dynamic_mx_quant.h>)
#include <aclnnop/aclnn_rms_norm_dynamic_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm_dynamic_quant.h>)
#include <aclnnop/aclnn_rms_norm_dynamic_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm_grad.h>)
#include <aclnnop/aclnn_rms_norm_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm_grad_quant.h>)
#include <aclnnop/aclnn_rms_norm_grad_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm_quant.h>)
#include <aclnnop/aclnn_rms_norm_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm_quant_v3.h>)
#include <aclnnop/aclnn_rms_norm_quant_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_roi_align.h>)
#include <aclnnop/aclnn_roi_align.h>
#endif
#if __has_include(<aclnnop/aclnn_roi_align_v2.h>)
#include <aclnnop/aclnn_roi_align_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_roi_align_v2_backward.h>)
#include <aclnnop/aclnn_roi_align_v2_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_roi_pooling_grad_with_arg_max.h>)
#include <aclnnop/aclnn_roi_pooling_grad_with_arg_max.h>
#endif
#if __has_include(<aclnnop/aclnn_roi_pooling_with_arg_max.h>)
#include <aclnnop/aclnn_roi_pooling_with_arg_max.h>
#endif
#if __has_include(<aclnnop/aclnn_roll.h>)
#include <aclnnop/aclnn_roll.h>
#endif
#if __has_include(<aclnnop/aclnn_rope_with_sin_cos_cache.h>)
#include <aclnnop/aclnn_rope_with_sin_cos_cache.h>
#endif
#if __has_include(<aclnnop/aclnn_rotary_position_embedding.h>)
#include <aclnnop/aclnn_rotary_position_embedding.h>
#endif
#if __has_include(<aclnnop/aclnn_rotary_position_embedding_grad.h>)
#include <aclnnop/aclnn_rotary_position_embedding_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_rotate_quant.h>)
#include <aclnnop/aclnn_rotate_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_round.h>)
#include <aclnnop/aclnn_round.h>
#endif
#if __has_include(<aclnnop/aclnn_rrelu_with_noise.h>)
#include <aclnnop/aclnn_rrelu_with_noise.h>
#endif
#if __has_include(<aclnnop/aclnn_rsqrt.h>)
#include <aclnnop/aclnn_rsqrt.h>
#endif
#if __has_include(<aclnnop/aclnn_rsub.h>)
#include <aclnnop/aclnn_rsub.h>
#endif
#if __has_include(<aclnnop/aclnn_s_where.h>)
#include <aclnnop/aclnn_s_where.h>
#endif
#if __has_include(<aclnnop/aclnn_scale.h>)
#include <aclnnop/aclnn_scale.h>
#endif
#if __has_include(<aclnnop/aclnn_scaled_masked_softmax.h>)
#include <aclnnop/aclnn_scaled_masked_softmax.h>
#endif
#if __has_include(<aclnnop/aclnn_scaled_masked_softmax_backward.h>)
#include <aclnnop/aclnn_scaled_masked_softmax_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter.h>)
#include <aclnnop/aclnn_scatter.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_add.h>)
#include <aclnnop/aclnn_scatter_add.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_div.h>)
#include <aclnnop/aclnn_scatter_div.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_list.h>)
#include <aclnnop/aclnn_scatter_list.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_max.h>)
#include <aclnnop/aclnn_scatter_max.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_min.h>)
#include <aclnnop/aclnn_scatter_min.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_mul.h>)
#include <aclnnop/aclnn_scatter_mul.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_nd.h>)
#include <aclnnop/aclnn_scatter_nd.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_nd_update.h>)
#include <aclnnop/aclnn_scatter_nd_update.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_pa_kv_cache.h>)
#include <aclnnop/aclnn_scatter_pa_kv_cache.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_reduce.h>)
#include <aclnnop/aclnn_scatter_reduce.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_update.h>)
#include <aclnnop/aclnn_scatter_update.h>
#endif
#if __has_include(<aclnnop/aclnn_searchsorted.h>)
#include <aclnnop/aclnn_searchsorted.h>
#endif
#if __has_include(<aclnnop/aclnn_segsum.h>)
#include <aclnnop/aclnn_segsum.h>
#endif
#if __has_include(<aclnnop/aclnn_selu.h>)
#include <aclnnop/aclnn_selu.h>
#endif
#if __has_include(<aclnnop/aclnn_selu_backward.h>)
#include <aclnnop/aclnn_selu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_shrink.h>)
#include <aclnnop/aclnn_shrink.h>
#endif
#if __has_include(<aclnnop/aclnn_sigmoid.h>)
#include <aclnnop/aclnn_sigmoid.h>
#endif
#if __has_include(<aclnnop/aclnn_sigmoid_backward.h>)
#include <aclnnop/aclnn_sigmoid_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_sign.h>)
#include <aclnnop/aclnn_sign.h>
#endif
#if __has_include(<aclnnop/aclnn_sign_bits_pack.h>)
#include <aclnnop/aclnn_sign_bits_pack.h>
#endif
#if __has_include(<aclnnop/aclnn_sign_bits_unpack.h>)
#include <aclnnop/aclnn_sign_bits_unpack.h>
#endif
#if __has_include(<aclnnop/aclnn_signbit.h>)
#include <aclnnop/aclnn_signbit.h>
#endif
#if __has_include(<aclnnop/aclnn_silent_check.h>)
#include <aclnnop/aclnn_silent_check.h>
#endif
#if __has_include(<aclnnop/aclnn_silent_check_v2.h>)
#include <aclnnop/aclnn_silent_check_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_silu.h>)
#include <aclnnop/aclnn_silu.h>
#endif
#if __has_include(<aclnnop/aclnn_silu_backward.h>)
#include <aclnnop/aclnn_silu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_sim_thread_exponential.h>)
#include <aclnnop/aclnn_sim_thread_exponential.h>
#endif
#if __has_include(<aclnnop/aclnn_sin.h>)
#include <aclnnop/aclnn_sin.h>
#endif
#if __has_include(<aclnnop/aclnn_sinc.h>)
#include <aclnnop/aclnn_sinc.h>
#endif
#if __has_include(<aclnnop/aclnn_sinh.h>)
#include <aclnnop/aclnn_sinh.h>
#endif
#if __has_include(<aclnnop/aclnn_sinkhorn.h>)
#include <aclnnop/aclnn_sinkhorn.h>
#endif
#if __has_include(<aclnnop/aclnn_situ_glu.h>)
#include <aclnnop/aclnn_situ_glu.h>
#endif
#if __has_include(<aclnnop/aclnn_situ_glu_grad.h>)
#include <aclnnop/aclnn_situ_glu_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_situ_mx_quant.h>)
#include <aclnnop/aclnn_situ_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_sleep.h>)
#include <aclnnop/aclnn_sleep.h>
#endif
#if __has_include(<aclnnop/aclnn_slice.h>)
#include <aclnnop/aclnn_slice.h>
#endif
#if __has_include(<aclnnop/aclnn_slice_v2.h>)
#include <aclnnop/aclnn_slice_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_slogdet.h>)
#include <aclnnop/aclnn_slogdet.h>
#endif
#if __has_include(<aclnnop/aclnn_smooth_l1_loss.h>)
#include <aclnnop/aclnn_smooth_l1_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_smooth_l1_loss_backward.h>)
#include <aclnnop/aclnn_smooth_l1_loss_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_soft_margin_loss.h>)
#include <aclnnop/aclnn_soft_margin_loss.h>
#endif
#if __has_include(<aclnnop/aclnn_soft_margin_loss_backward.h>)
#include <aclnnop/aclnn_soft_margin_loss_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_softmax.h>)
#include <aclnnop/aclnn_softmax.h>
#endif
#if __has_include(<aclnnop/aclnn_softmax_backward.h>)
#include <aclnnop/aclnn_softmax_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_softmax_cross_entropy_with_logits.h>)
#include <aclnnop/aclnn_softmax_cross_entropy_with_logits.h>
#endif
#if __has_include(<aclnnop/aclnn_softplus.h>)
#include <aclnnop/aclnn_softplus.h>
#endif
#if __has_include(<aclnnop/aclnn_softplus_backward.h>)
#include <aclnnop/aclnn_softplus_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_softshrink.h>)
#include <aclnnop/aclnn_softshrink.h>
#endif
#if __has_include(<aclnnop/aclnn_softshrink_backward.h>)
#include <aclnnop/aclnn_softshrink_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_sort.h>)
#include <aclnnop/aclnn_sort.h>
#endif
#if __has_include(<aclnnop/aclnn_sparse4to2quant_matmul_weight_nz.h>)
#include <aclnnop/aclnn_sparse4to2quant_matmul_weight_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_split_tensor.h>)
#include <aclnnop/aclnn_split_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_split_with_size.h>)
#include <aclnnop/aclnn_split_with_size.h>
#endif
#if __has_include(<aclnnop/aclnn_sqrt.h>)
#include <aclnnop/aclnn_sqrt.h>
#endif
#if __has_include(<aclnnop/aclnn_square.h>)
#include <aclnnop/aclnn_square.h>
#endif
#if __has_include(<aclnnop/aclnn_squared_relu.h>)
#include <aclnnop/aclnn_squared_relu.h>
#endif
#if __has_include(<aclnnop/aclnn_stack.h>)
#include <aclnnop/aclnn_stack.h>
#endif
#if __has_include(<aclnnop/aclnn_std.h>)
#include <aclnnop/aclnn_std.h>
#endif
#if __has_include(<aclnnop/aclnn_std_mean_correction.h>)
#include <aclnnop/aclnn_std_mean_correction.h>
#endif
#if __has_include(<aclnnop/aclnn_strided_slice.h>)
#include <aclnnop/aclnn_strided_slice.h>
#endif
#if __has_include(<aclnnop/aclnn_strided_slice_assign_v2.h>)
#include <aclnnop/aclnn_strided_slice_assign_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_sub.h>)
#include <aclnnop/aclnn_sub.h>
#endif
#if __has_include(<aclnnop/aclnn_sum.h>)
#include <aclnnop/aclnn_sum.h>
#endif
#if __has_include(<aclnnop/aclnn_svd.h>)
#include <aclnnop/aclnn_svd.h>
#endif
#if __has_include(<aclnnop/aclnn_swi_glu.h>)
#include <aclnnop/aclnn_swi_glu.h>
#endif
#if __has_include(<aclnnop/aclnn_swi_glu_grad.h>)
#include <aclnnop/aclnn_swi_glu_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_swi_glu_quant.h>)
#include <aclnnop/aclnn_swi_glu_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_swi_glu_quant_v2.h>)
#include <aclnnop/aclnn_swi_glu_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_swiglu_backward_mx_quant_with_dual_axis.h>)
#include <aclnnop/aclnn_swiglu_backward_mx_quant_with_dual_axis.h>
#endif
#if __has_include(<aclnnop/aclnn_swiglu_group.h>)
#include <aclnnop/aclnn_swiglu_group.h>
#endif
#if __has_include(<aclnnop/aclnn_swiglu_group_grad.h>)
#include <aclnnop/aclnn_swiglu_group_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_swiglu_group_quant.h>)
#include <aclnnop/aclnn_swiglu_group_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_swiglu_group_quant_grad.h>)
#include <aclnnop/aclnn_swiglu_group_quant_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_swiglu_mx_quant.h>)
#include <aclnnop/aclnn_swiglu_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_swiglu_mx_quant_with_dual_axis.h>)
#include <aclnnop/aclnn_swiglu_mx_quant_with_dual_axis.h>
#endif
#if __has_include(<aclnnop/aclnn_swish.h>)
#include <aclnnop/aclnn_swish.h>
#endif
#if __has_include(<aclnnop/aclnn_swish_backward.h>)
#include <aclnnop/aclnn_swish_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_sync_batch_norm_gather_stats.h>)
#include <aclnnop/aclnn_sync_batch_norm_gather_stats.h>
#endif
#if __has_include(<aclnnop/aclnn_take.h>)
#include <aclnnop/aclnn_take.h>
#endif
#if __has_include(<aclnnop/aclnn_tan.h>)
#include <aclnnop/aclnn_tan.h>
#endif
#if __has_include(<aclnnop/aclnn_tanh.h>)
#include <aclnnop/aclnn_tanh.h>
#endif
#if __has_include(<aclnnop/aclnn_tanh_backward.h>)
#include <aclnnop/aclnn_tanh_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_tf_scatter_add.h>)
#include <aclnnop/aclnn_tf_scatter_add.h>
#endif
#if __has_include(<aclnnop/aclnn_thnn_fused_lstm_cell.h>)
#include <aclnnop/aclnn_thnn_fused_lstm_cell.h>
#endif
#if __has_include(<aclnnop/aclnn_thnn_fused_lstm_cell_backward.h>)
#include <aclnnop/aclnn_thnn_fused_lstm_cell_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_three_interpolate_backward.h>)
#include <aclnnop/aclnn_three_interpolate_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_threshold.h>)
#include <aclnnop/aclnn_threshold.h>
#endif
#if __has_include(<aclnnop/aclnn_threshold_backward.h>)
#include <aclnnop/aclnn_threshold_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_top_k_top_p_sample.h>)
#include <aclnnop/aclnn_top_k_top_p_sample.h>
#endif
#if __has_include(<aclnnop/aclnn_top_k_top_p_sample_v2.h>)
#include <aclnnop/aclnn_top_k_top_p_sample_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_topk.h>)
#include <aclnnop/aclnn_topk.h>
#endif
#if __has_include(<aclnnop/aclnn_trace.h>)
#include <aclnnop/aclnn_trace.h>
#endif
#if __has_include(<aclnnop/aclnn_trans_quant_param_v2.h>)
#include <aclnnop/aclnn_trans_quant_param_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_trans_quant_param_v3.h>)
#include <aclnnop/aclnn_trans_quant_param_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_transform_bias_rescale_qkv.h>)
#include <aclnnop/aclnn_transform_bias_rescale_qkv.h>
#endif
#if __has_include(<aclnnop/aclnn_transpose_batch_mat_mul.h>)
#include <aclnnop/aclnn_transpose_batch_mat_mul.h>
#endif
#if __has_include(<aclnnop/aclnn_transpose_quant_batch_mat_mul.h>)
#include <aclnnop/aclnn_transpose_quant_batch_mat_mul.h>
#endif
#if __has_include(<aclnnop/aclnn_triangular_solve.h>)
#include <aclnnop/aclnn_triangular_solve.h>
#endif
#if __has_include(<aclnnop/aclnn_tril.h>)
#include <aclnnop/aclnn_tril.h>
#endif
#if __has_include(<aclnnop/aclnn_triu.h>)
#include <aclnnop/aclnn_triu.h>
#endif
#if __has_include(<aclnnop/aclnn_trunc.h>)
#include <aclnnop/aclnn_trunc.h>
#endif
#if __has_include(<aclnnop/aclnn_unfold_grad.h>)
#include <aclnnop/aclnn_unfold_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_uniform.h>)
#include <aclnnop/aclnn_uniform.h>
#endif
#if __has_include(<aclnnop/aclnn_unique.h>)
#include <aclnnop/aclnn_unique.h>
#endif
#if __has_include(<aclnnop/aclnn_unique2.h>)
#include <aclnnop/aclnn_unique2.h>
#endif
#if __has_include(<aclnnop/aclnn_unique_consecutive.h>)
#include <aclnnop/aclnn_unique_consecutive.h>
#endif
#if __has_include(<aclnnop/aclnn_unique_dim.h>)
#include <aclnnop/aclnn_unique_dim.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bicubic2d_aa.h>)
#include <aclnnop/aclnn_upsample_bicubic2d_aa.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bicubic2d_aa_grad.h>)
#include <aclnnop/aclnn_upsample_bicubic2d_aa_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bicubic_2d.h>)
#include <aclnnop/aclnn_upsample_bicubic_2d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bicubic_2d_backward.h>)
#include <aclnnop/aclnn_upsample_bicubic_2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bilinear2d_aa.h>)
#include <aclnnop/aclnn_upsample_bilinear2d_aa.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bilinear2d_aa_backward.h>)
#include <aclnnop/aclnn_upsample_bilinear2d_aa_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bilinear_2d.h>)
#include <aclnnop/aclnn_upsample_bilinear_2d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bilinear_2d_backward.h>)
#include <aclnnop/aclnn_upsample_bilinear_2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bilinear_2d_backward_v2.h>)
#include <aclnnop/aclnn_upsample_bilinear_2d_backward_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_linear_1d.h>)
#include <aclnnop/aclnn_upsample_linear_1d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_linear_1d_backward.h>)
#include <aclnnop/aclnn_upsample_linear_1d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_1d.h>)
#include <aclnnop/aclnn_upsample_nearest_1d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_1d_backward.h>)
#include <aclnnop/aclnn_upsample_nearest_1d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_1d_v2.h>)
#include <aclnnop/aclnn_upsample_nearest_1d_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_2d.h>)
#include <aclnnop/aclnn_upsample_nearest_2d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_2d_backward.h>)
#include <aclnnop/aclnn_upsample_nearest_2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_2d_v2.h>)
#include <aclnnop/aclnn_upsample_nearest_2d_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_3d.h>)
#include <aclnnop/aclnn_upsample_nearest_3d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_3d_backward.h>)
#include <aclnnop/aclnn_upsample_nearest_3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_exact1d.h>)
#include <aclnnop/aclnn_upsample_nearest_exact1d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_exact1d_backward.h>)
#include <aclnnop/aclnn_upsample_nearest_exact1d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_exact2d.h>)
#include <aclnnop/aclnn_upsample_nearest_exact2d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_exact2d_backward.h>)
#include <aclnnop/aclnn_upsample_nearest_exact2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_exact3d.h>)
#include <aclnnop/aclnn_upsample_nearest_exact3d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_exact3d_backward.h>)
#include <aclnnop/aclnn_upsample_nearest_exact3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_trilinear_3d.h>)
#include <aclnnop/aclnn_upsample_trilinear_3d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_trilinear_3d_backward.h>)
#include <aclnnop/aclnn_upsample_trilinear_3d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_var.h>)
#include <aclnnop/aclnn_var.h>
#endif
#if __has_include(<aclnnop/aclnn_var_mean.h>)
#include <aclnnop/aclnn_var_mean.h>
#endif
#if __has_include(<aclnnop/aclnn_weight_quant_batch_matmul.h>)
#include <aclnnop/aclnn_weight_quant_batch_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_weight_quant_batch_matmul_nz.h>)
#include <aclnnop/aclnn_weight_quant_batch_matmul_nz.h>
#endif
#if __has_include(<aclnnop/aclnn_weight_quant_batch_matmul_v2.h>)
#include <aclnnop/aclnn_weight_quant_batch_matmul_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_weight_quant_batch_matmul_v3.h>)
#include <aclnnop/aclnn_weight_quant_batch_matmul_v3.h>
#endif
#if __has_include(<aclnnop/aclnn_weight_quant_preprocess.h>)
#include <aclnnop/aclnn_weight_quant_preprocess.h>
#endif
#if __has_include(<aclnnop/aclnn_x_log_y_scalar_other.h>)
#include <aclnnop/aclnn_x_log_y_scalar_other.h>
#endif
#if __has_include(<aclnnop/aclnn_x_log_y_scalar_self.h>)
#include <aclnnop/aclnn_x_log_y_scalar_self.h>
#endif
#if __has_include(<aclnnop/aclnn_x_log_y_tensor.h>)
#include <aclnnop/aclnn_x_log_y_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_xlog1py.h>)
#include <aclnnop/aclnn_xlog1py.h>
#endif
#if __has_include(<aclnnop/aclnn_zero.h>)
#include <aclnnop/aclnn_zero.h>
#endif

// The type of a function without the `const` of its pointers, which varies between releases and
// changes nothing in a call.
template <class T> struct Plain { using Type = T; };
template <class T> struct Plain<const T *> { using Type = T *; };
template <class R, class... P> auto plain(R (*)(P...)) -> R (*)(typename Plain<P>::Type...);

// `::name` is the toolkit's function. Only where there is none does it follow this directive, and
// the table is then compared with itself.
namespace table {}
using namespace table;

#define DECLARE(space, name, ...)                                                                  \
    namespace space {                                                                              \
    aclnnStatus name##GetWorkspaceSize(__VA_ARGS__, uint64_t *, aclOpExecutor **);                 \
    aclnnStatus name(void *, uint64_t, aclOpExecutor *, aclrtStream);                              \
    }
#define SAME(space, function)                                                                      \
    __is_same(decltype(plain(::function)), decltype(plain(space::function)))
#define MATCHES(space, name) (SAME(space, name##GetWorkspaceSize) && SAME(space, name))
#define COMPARE(name, ...)                                                                         \
    DECLARE(table, name, __VA_ARGS__)                                                              \
    static_assert(MATCHES(table, name), #name " differs from the catalogue");

COMPARE(aclnnAbs, const aclTensor *, aclTensor *)
COMPARE(aclnnAcos, const aclTensor *, aclTensor *)
COMPARE(aclnnAcosh, const aclTensor *, aclTensor *)
COMPARE(aclnnAdaLayerNorm, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, aclTensor *)
COMPARE(aclnnAdaLayerNormBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, aclTensor *, aclTensor *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAdaLayerNormQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, double, const char *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnAdaLayerNormV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAdaptiveAvgPool2d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnAdaptiveAvgPool2dBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnAdaptiveAvgPool3d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnAdaptiveAvgPool3dBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnAdaptiveMaxPool2d, const aclTensor *, const aclIntArray *, aclTensor *, aclTensor *)
COMPARE(aclnnAdaptiveMaxPool2dBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    aclTensor *)
COMPARE(aclnnAdaptiveMaxPool3d, const aclTensor *, const aclIntArray *, aclTensor *, aclTensor *)
COMPARE(aclnnAdaptiveMaxPool3dBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    aclTensor *)
COMPARE(aclnnAdd, const aclTensor *, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnAddLayerNorm, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, bool, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnAddLayerNormGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnAddLayerNormQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const char *, double, bool, bool, aclTensor *, aclTensor *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnAddLayerNormQuantV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const char *, double, bool, bool, aclTensor *, aclTensor *, aclTensor *,
    aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAddLora, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, double, int64_t, int64_t, const aclTensor *)
COMPARE(aclnnAddN, const aclTensorList *, aclTensor *)
COMPARE(aclnnAddRelu, const aclTensor *, const aclTensor *, aclScalar *, aclTensor *)
COMPARE(aclnnAddRmsNorm, const aclTensor *, const aclTensor *, const aclTensor *, double,
    aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAddRmsNormCast, const aclTensor *, const aclTensor *, const aclTensor *, double,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnAddRmsNormDynamicMxQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, double, int64_t, char *, int64_t, bool, aclTensor *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnAddRmsNormDynamicQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, aclTensor *, aclTensor *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnAddRmsNormDynamicQuantV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, double, const aclBoolArray *,
    aclTensor *, aclTensor *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAddRmsNormQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, double,
    bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAddRmsNormQuantV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, double, bool, aclTensor *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAddV3, const aclScalar *, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnAddbmm, const aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, aclTensor *, int8_t)
COMPARE(aclnnAddcdiv, const aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclTensor *)
COMPARE(aclnnAddcmul, const aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    aclTensor *)
COMPARE(aclnnAddmm, const aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, aclTensor *, int8_t)
COMPARE(aclnnAddmmWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclScalar *, const aclScalar *, aclTensor *, int8_t)
COMPARE(aclnnAddmv, const aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, aclTensor *, int8_t)
COMPARE(aclnnAddr, const aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, aclTensor *)
COMPARE(aclnnAdds, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnAdvanceStep, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t)
COMPARE(aclnnAdvanceStepV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, int64_t, int64_t)
COMPARE(aclnnAffineGrid, const aclTensor *, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnAll, const aclTensor *, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnAmax, const aclTensor *, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnAmin, const aclTensor *, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnAminmax, const aclTensor *, const aclIntArray *, bool, aclTensor *, aclTensor *)
COMPARE(aclnnAminmaxAll, const aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnAminmaxDim, const aclTensor *, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnAmpUpdateScale, const aclTensor *, const aclTensor *, const aclTensor *, double,
    double, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnAngleV2, const aclTensor *, const aclTensor *)
COMPARE(aclnnAntiMxQuant, const aclTensor *, const aclTensor *, int64_t, int64_t, const aclTensor *)
COMPARE(aclnnAny, const aclTensor *, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnApplyAdam, aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, bool)
COMPARE(aclnnApplyAdamW, aclTensor *, aclTensor *, aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, bool, bool)
COMPARE(aclnnApplyAdamWQuant, aclTensor *, const aclTensor *, aclTensor *, aclTensor *,
    const aclTensor *, const aclTensor *, aclTensor *, aclTensor *, const aclTensor *, double,
    double, double, double, double, double, char *, int64_t)
COMPARE(aclnnApplyAdamWV2, aclTensor *, aclTensor *, aclTensor *, aclTensor *, const aclTensor *,
    const aclTensor *, float, float, float, float, float, bool, bool)
COMPARE(aclnnApplyFusedEmaAdam, const aclTensor *, aclTensor *, aclTensor *, aclTensor *,
    aclTensor *, const aclTensor *, double, double, double, double, double, int64_t, bool, double)
COMPARE(aclnnApplyRotaryPosEmb, aclTensor *, aclTensor *, const aclTensor *, const aclTensor *,
    int64_t)
COMPARE(aclnnApplyRotaryPosEmbV2, aclTensor *, aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, char *)
COMPARE(aclnnApplyTopKTopP, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnArange, const aclScalar *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnArgMax, const aclTensor *, int64_t, bool, aclTensor *)
COMPARE(aclnnArgMin, const aclTensor *, int64_t, bool, aclTensor *)
COMPARE(aclnnArgsort, const aclTensor *, int64_t, bool, aclTensor *)
COMPARE(aclnnAscendAntiQuant, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    bool, const aclTensor *)
COMPARE(aclnnAscendQuant, const aclTensor *, const aclTensor *, const aclTensor *, bool,
    const char *, int32_t, const aclTensor *)
COMPARE(aclnnAscendQuantV3, const aclTensor *, const aclTensor *, const aclTensor *, bool,
    const char *, int32_t, int32_t, const aclTensor *)
COMPARE(aclnnAsin, const aclTensor *, aclTensor *)
COMPARE(aclnnAsinh, const aclTensor *, aclTensor *)
COMPARE(aclnnAtan, const aclTensor *, aclTensor *)
COMPARE(aclnnAtan2, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnAtanh, const aclTensor *, aclTensor *)
COMPARE(aclnnAvgPool2d, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, bool, bool, int64_t, int8_t, aclTensor *)
COMPARE(aclnnAvgPool2dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, bool, bool, int64_t, int8_t, aclTensor *)
COMPARE(aclnnAvgPool3d, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, bool, bool, int64_t, aclTensor *)
COMPARE(aclnnAvgPool3dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, bool, bool, int64_t, aclTensor *)
COMPARE(aclnnBackgroundReplace, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnBaddbmm, const aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, aclTensor *, int8_t)
COMPARE(aclnnBatchMatMul, const aclTensor *, const aclTensor *, aclTensor *, int8_t)
COMPARE(aclnnBatchMatMulWeightNz, const aclTensor *, const aclTensor *, aclTensor *, int8_t)
COMPARE(aclnnBatchMatmulQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, bool, aclTensor *)
COMPARE(aclnnBatchNorm, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *,
    aclTensor *, bool, double, double, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnBatchNormBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, bool, double,
    const aclBoolArray *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnBatchNormElemt, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *,
    aclTensor *, double, aclTensor *)
COMPARE(aclnnBatchNormElemtBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnBatchNormGatherStatsWithCounts, const aclTensor *, const aclTensor *,
    const aclTensor *, aclTensor *, aclTensor *, double, double, const aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnBatchNormReduce, const aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnBatchNormReduceBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, bool, bool, bool, aclTensor *, aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnBatchNormStats, const aclTensor *, double, aclTensor *, aclTensor *)
COMPARE(aclnnBernoulli, const aclTensor *, const aclScalar *, int64_t, int64_t, aclTensor *)
COMPARE(aclnnBernoulliTensor, const aclTensor *, const aclTensor *, int64_t, int64_t, aclTensor *)
COMPARE(aclnnBidirectionLSTM, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, bool, bool, bool,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnBidirectionLSTMV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, bool, bool,
    bool, bool, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnBinaryCrossEntropy, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    aclTensor *)
COMPARE(aclnnBinaryCrossEntropyBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnBinaryCrossEntropyWithLogits, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnBinaryCrossEntropyWithLogitsBackward, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnBinaryCrossEntropyWithLogitsTargetBackward, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnBincount, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnBitwiseAndScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnBitwiseAndTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnBitwiseAndTensorOut, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnBitwiseNot, const aclTensor *, aclTensor *)
COMPARE(aclnnBitwiseOrScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnBitwiseOrTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnBitwiseXorScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnBitwiseXorTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnBlendImagesCustom, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnBucketize, const aclTensor *, const aclTensor *, bool, bool, aclTensor *)
COMPARE(aclnnCIoU, const aclTensor *, const aclTensor *, bool, bool, const char *, aclTensor *,
    aclTensor *)
COMPARE(aclnnCast, const aclTensor *, aclDataType, aclTensor *)
COMPARE(aclnnCat, const aclTensorList *, int64_t, aclTensor *)
COMPARE(aclnnCdist, const aclTensor *, const aclTensor *, float, int64_t, aclTensor *)
COMPARE(aclnnCdistBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, float, aclTensor *)
COMPARE(aclnnCeil, const aclTensor *, aclTensor *)
COMPARE(aclnnCelu, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnChamferDistanceBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnChannelShuffle, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnChunkCat, const aclTensorList *, int64_t, int64_t, aclTensor *)
COMPARE(aclnnCircularPad2d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnCircularPad2dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnCircularPad3d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnCircularPad3dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnClamp, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnClampMax, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnClampMaxTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnClampMin, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnClampMinTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnClampTensor, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnClippedSwiglu, const aclTensor *, const aclTensor *, int64_t, double, double, double,
    bool, const aclTensor *)
COMPARE(aclnnClippedSwigluGrad, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    double, double, double, bool, const aclTensor *)
COMPARE(aclnnClippedSwigluV2, const aclTensor *, const aclTensor *, int64_t, double, double, double,
    bool, int64_t, const aclTensor *)
COMPARE(aclnnComplex, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnConfusionTranspose, const aclTensor *, const aclIntArray *, const aclIntArray *, bool,
    aclTensor *)
COMPARE(aclnnConstantPadNd, const aclTensor *, const aclIntArray *, const aclScalar *, aclTensor *)
COMPARE(aclnnConvDepthwise2d, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclTensor *, const aclIntArray *, const aclIntArray *, const aclIntArray *, aclTensor *,
    int8_t)
COMPARE(aclnnConvTbc, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, aclTensor *,
    int8_t)
COMPARE(aclnnConvTbcBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int8_t, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnConvolution, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, bool, const aclIntArray *,
    int64_t, aclTensor *, int8_t)
COMPARE(aclnnConvolutionBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, const aclIntArray *, bool,
    const aclIntArray *, int, const aclBoolArray *, int8_t, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnCos, const aclTensor *, aclTensor *)
COMPARE(aclnnCosh, const aclTensor *, aclTensor *)
COMPARE(aclnnCrossEntropyLoss, const aclTensor *, const aclTensor *, const aclTensor *, char *,
    int64_t, double, double, bool, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnCrossEntropyLossGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, char *, int64_t, double, double,
    const aclTensor *)
COMPARE(aclnnCrossEntropySumExpAndIndexLogit, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnCtcLoss, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnCtcLossBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclTensor *, const aclTensor *, int64_t, bool,
    aclTensor *)
COMPARE(aclnnCummax, const aclTensor *, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnCummin, const aclTensor *, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnCumprod, const aclTensor *, const aclScalar *, aclDataType, aclTensor *)
COMPARE(aclnnCumsum, const aclTensor *, int64_t, aclDataType, aclTensor *)
COMPARE(aclnnCumsumV2, const aclTensor *, int64_t, bool, bool, aclTensor *)
COMPARE(aclnnDeepNorm, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    double, double, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDeepNormGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, double, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDeformableConv2d, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclIntArray *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, int64_t, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnDeformableConv2dBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, int64_t, int64_t, bool, aclTensor *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnDequantBias, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, const aclTensor *)
COMPARE(aclnnDequantSituQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, double, double,
    bool, char *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDequantSwigluQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, bool, char *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnDequantSwigluQuantV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, bool, char *,
    int64_t, char *, int64_t, int64_t, double, double, double, const aclTensor *, const aclTensor *)
COMPARE(aclnnDiag, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnDiagFlat, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnDigamma, const aclTensor *, aclTensor *)
COMPARE(aclnnDiv, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnDivMod, const aclTensor *, const aclTensor *, int, aclTensor *)
COMPARE(aclnnDivMods, const aclTensor *, const aclScalar *, int, aclTensor *)
COMPARE(aclnnDivs, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnDot, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnDropout, const aclTensor *, double, bool, int64_t, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnDropoutBackward, const aclTensor *, const aclTensor *, double, aclTensor *)
COMPARE(aclnnDropoutDoMask, const aclTensor *, const aclTensor *, double, aclTensor *)
COMPARE(aclnnDropoutGenMask, const aclIntArray *, double, int64_t, int64_t, aclTensor *)
COMPARE(aclnnDropoutGenMaskV2, const aclIntArray *, double, int64_t, int64_t, aclDataType,
    aclTensor *)
COMPARE(aclnnDropoutGenMaskV2Tensor, const aclIntArray *, double, const aclTensor *,
    const aclTensor *, int64_t, aclDataType, aclTensor *)
COMPARE(aclnnDropoutV3, const aclTensor *, const aclTensor *, double, int64_t, int64_t, aclTensor *,
    aclTensor *)
COMPARE(aclnnDropoutV3Grad, const aclTensor *, const aclTensor *, double, aclTensor *)
COMPARE(aclnnDualLevelQuantMatmulWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, bool, bool, int64_t,
    int64_t, aclTensor *)
COMPARE(aclnnDynamicBlockMxQuant, const aclTensor *, char *, int64_t, int64_t, double,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicBlockQuant, const aclTensor *, double, char *, int64_t, int64_t, int64_t,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicBlockQuantV2, const aclTensor *, double, char *, int64_t, int64_t, int64_t,
    double, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicDualLevelMxQuant, const aclTensor *, const aclTensor *, char *, int64_t,
    int64_t, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicMxQuant, const aclTensor *, int64_t, char *, int64_t, int64_t, int64_t,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicMxQuantV2, const aclTensor *, int64_t, char *, int64_t, int64_t, int64_t,
    double, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicMxQuantV3, const aclTensor *, int64_t, char *, int64_t, int64_t, int64_t,
    double, double, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicMxQuantWithDualAxis, const aclTensor *, char *, int64_t, int64_t,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicMxQuantWithDualAxisV2, const aclTensor *, char *, int64_t, int64_t, double,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnDynamicQuantV2, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicQuantV3, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, bool,
    const char *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnDynamicQuantV4, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, bool,
    const char *, float, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnEinsum, const aclTensorList *, const char *, aclTensor *)
COMPARE(aclnnElu, const aclTensor *, const aclScalar *, const aclScalar *, const aclScalar *,
    aclTensor *)
COMPARE(aclnnEluBackward, const aclTensor *, const aclScalar *, const aclScalar *,
    const aclScalar *, bool, const aclTensor *, aclTensor *)
COMPARE(aclnnEmbedding, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnEmbeddingBag, const aclTensor *, const aclTensor *, const aclTensor *, bool, int64_t,
    bool, const aclTensor *, bool, int64_t, aclTensor *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnEmbeddingDenseBackward, const aclTensor *, const aclTensor *, uint64_t, uint64_t, bool,
    const aclTensor *)
COMPARE(aclnnEmbeddingRenorm, aclTensor *, const aclTensor *, double, double)
COMPARE(aclnnEqScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnEqTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnEqual, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnErf, const aclTensor *, aclTensor *)
COMPARE(aclnnErfc, const aclTensor *, aclTensor *)
COMPARE(aclnnErfinv, const aclTensor *, aclTensor *)
COMPARE(aclnnExp, const aclTensor *, aclTensor *)
COMPARE(aclnnExp2, const aclTensor *, aclTensor *)
COMPARE(aclnnExpSegsum, const aclTensor *, aclTensor *)
COMPARE(aclnnExpSegsumBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnExpand, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnExpandIntoJaggedPermute, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, const aclTensor *)
COMPARE(aclnnExpm1, const aclTensor *, aclTensor *)
COMPARE(aclnnEye, int64_t, int64_t, aclTensor *)
COMPARE(aclnnFFN, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const char *, int64_t, const aclTensor *)
COMPARE(aclnnFFNV2, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const char *, int64_t, bool, const aclTensor *)
COMPARE(aclnnFFNV3, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const char *, int64_t, bool, const aclTensor *)
COMPARE(aclnnFakeQuantPerChannelAffineCachemask, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int64_t, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnFakeQuantPerTensorAffineCachemask, const aclTensor *, const aclTensor *,
    const aclTensor *, float, int64_t, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnFastBatchNormBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, bool, double,
    const aclBoolArray *, int, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnFastGelu, const aclTensor *, aclTensor *)
COMPARE(aclnnFastGeluBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnFastLayerNorm, const aclTensor *, const aclIntArray *, const aclTensor *,
    const aclTensor *, double, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnFatreluMul, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionScore, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    double, double, int64_t, int64_t, int64_t, char *, int64_t, int64_t, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionScoreGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    double, double, int64_t, int64_t, int64_t, char *, int64_t, int64_t, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionScoreGradV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t, int64_t, char *,
    int64_t, int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnFlashAttentionScoreGradV4, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t,
    int64_t, char *, char *, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionScoreV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t, int64_t, char *,
    int64_t, int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnFlashAttentionScoreV4, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, double, double, int64_t, int64_t, int64_t, char *, int64_t, int64_t,
    int64_t, int64_t, char *, int64_t, int64_t, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionUnpaddingScoreGrad, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t,
    int64_t, char *, int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnFlashAttentionUnpaddingScoreGradV2, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, double, double, int64_t, int64_t, int64_t, char *, int64_t, int64_t,
    int64_t, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionUnpaddingScoreGradV3, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t,
    int64_t, char *, int64_t, int64_t, int64_t, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionUnpaddingScoreGradV4, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t,
    int64_t, char *, int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, char *)
COMPARE(aclnnFlashAttentionVarLenScore, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t, int64_t, char *,
    int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionVarLenScoreV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, const aclIntArray *, double,
    double, int64_t, int64_t, int64_t, char *, int64_t, int64_t, int64_t, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnFlashAttentionVarLenScoreV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclIntArray *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t, int64_t, char *,
    int64_t, int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnFlashAttentionVarLenScoreV4, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, double, double, int64_t, int64_t, int64_t, char *,
    int64_t, int64_t, char *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnFlatQuant, const aclTensor *, const aclTensor *, const aclTensor *, double,
    aclTensor *, aclTensor *)
COMPARE(aclnnFlatQuantV2, const aclTensor *, const aclTensor *, const aclTensor *, double, double,
    aclTensor *, aclTensor *)
COMPARE(aclnnFlatQuantV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, double, double, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnFlatten, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnFlip, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnFloor, const aclTensor *, aclTensor *)
COMPARE(aclnnFloorDivide, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnFloorDivides, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnFmodScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnFmodTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnForeachACosInplace, const aclTensorList *)
COMPARE(aclnnForeachAbs, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachAcos, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachAddList, const aclTensorList *, const aclTensorList *, const aclTensor *,
    aclTensorList *)
COMPARE(aclnnForeachAddListInplace, const aclTensorList *, const aclTensorList *, const aclTensor *)
COMPARE(aclnnForeachAddListV2, const aclTensorList *, const aclTensorList *, const aclScalar *,
    aclTensorList *)
COMPARE(aclnnForeachAddScalar, const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachAddScalarList, const aclTensorList *, const aclScalarList *,
    const aclTensorList *)
COMPARE(aclnnForeachAddScalarV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachAddcdivList, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachAddcdivScalar, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, aclTensorList *)
COMPARE(aclnnForeachAddcdivScalarList, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, aclTensorList *)
COMPARE(aclnnForeachAddcdivScalarV2, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachAddcmulList, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachAddcmulScalar, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachAddcmulScalarList, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachAddcmulScalarV2, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachAsin, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachAtan, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachCopy, const aclTensorList *, aclTensorList *)
COMPARE(aclnnForeachCos, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachCosh, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachDivList, const aclTensorList *, const aclTensorList *, aclTensorList *)
COMPARE(aclnnForeachDivListInplace, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachDivScalar, const aclTensorList *, const aclTensor *, aclTensorList *)
COMPARE(aclnnForeachDivScalarList, const aclTensorList *, const aclScalarList *,
    const aclTensorList *)
COMPARE(aclnnForeachDivScalarV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachErf, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachErfc, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachExp, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachExpm1, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachLerpList, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    aclTensorList *)
COMPARE(aclnnForeachLerpScalar, const aclTensorList *, const aclTensorList *, const aclScalar *,
    aclTensorList *)
COMPARE(aclnnForeachLog, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachLog10, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachLog1p, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachLog2, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachLogInplace, const aclTensorList *)
COMPARE(aclnnForeachMaximumList, const aclTensorList *, const aclTensorList *,
    const aclTensorList *)
COMPARE(aclnnForeachMaximumScalar, const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachMaximumScalarList, const aclTensorList *, const aclScalarList *,
    const aclTensorList *)
COMPARE(aclnnForeachMaximumScalarV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachMinimumList, const aclTensorList *, const aclTensorList *,
    const aclTensorList *)
COMPARE(aclnnForeachMinimumScalar, const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachMinimumScalarList, const aclTensorList *, const aclScalarList *,
    const aclTensorList *)
COMPARE(aclnnForeachMinimumScalarV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachMulList, const aclTensorList *, const aclTensorList *, aclTensorList *)
COMPARE(aclnnForeachMulListInplace, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachMulScalar, const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachMulScalarInplace, const aclTensorList *, const aclTensor *)
COMPARE(aclnnForeachMulScalarList, const aclTensorList *, const aclScalarList *,
    const aclTensorList *)
COMPARE(aclnnForeachMulScalarV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachNeg, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachNonFiniteCheckAndUnscale, const aclTensorList *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnForeachNorm, const aclTensorList *, const aclScalar *, const aclTensorList *)
COMPARE(aclnnForeachPowList, const aclTensorList *, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachPowScalar, const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachPowScalarAndTensor, const aclScalar *, const aclTensorList *,
    const aclTensorList *)
COMPARE(aclnnForeachPowScalarList, const aclTensorList *, const aclScalarList *,
    const aclTensorList *)
COMPARE(aclnnForeachPowScalarV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachReciprocal, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachRoundOffNumber, const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachRoundOffNumberV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachSigmoid, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachSign, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachSin, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachSinh, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachSqrt, const aclTensorList *, aclTensorList *)
COMPARE(aclnnForeachSubList, const aclTensorList *, const aclTensorList *, const aclTensor *,
    const aclTensorList *)
COMPARE(aclnnForeachSubListInplace, const aclTensorList *, const aclTensorList *, const aclTensor *)
COMPARE(aclnnForeachSubListV2, const aclTensorList *, const aclTensorList *, const aclScalar *,
    aclTensorList *)
COMPARE(aclnnForeachSubScalar, const aclTensorList *, const aclTensor *, const aclTensorList *)
COMPARE(aclnnForeachSubScalarInplace, const aclTensorList *, const aclTensor *)
COMPARE(aclnnForeachSubScalarList, const aclTensorList *, const aclScalarList *,
    const aclTensorList *)
COMPARE(aclnnForeachSubScalarV2, const aclTensorList *, const aclScalar *, aclTensorList *)
COMPARE(aclnnForeachTan, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachTanh, const aclTensorList *, const aclTensorList *)
COMPARE(aclnnForeachZeroInplace, const aclTensorList *)
COMPARE(aclnnFrac, const aclTensor *, aclTensor *)
COMPARE(aclnnFusedAdamw, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensor *,
    const aclTensor *, double, double, double, double, double, bool, bool)
COMPARE(aclnnFusedCrossEntropyLossWithMaxSum, const aclTensor *, const aclTensor *,
    const aclTensor *, float, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnFusedInferAttentionScore, const aclTensor *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, double, int64_t, int64_t, char *, int64_t, int64_t, int64_t,
    int64_t, int64_t, bool, const aclTensor *, const aclTensor *)
COMPARE(aclnnFusedInferAttentionScoreV2, const aclTensor *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, int64_t, double, int64_t, int64_t,
    char *, int64_t, int64_t, int64_t, int64_t, int64_t, bool, int64_t, int64_t, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnFusedInferAttentionScoreV3, const aclTensor *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, double, int64_t, int64_t, char *, int64_t, int64_t, int64_t,
    int64_t, int64_t, bool, int64_t, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnFusedInferAttentionScoreV4, const aclTensor *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, double, int64_t, int64_t,
    char *, int64_t, int64_t, int64_t, int64_t, int64_t, bool, int64_t, int64_t, int64_t,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnFusedInferAttentionScoreV5, const aclTensor *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, int64_t, double, int64_t, int64_t, char *, int64_t, int64_t, int64_t,
    int64_t, int64_t, bool, int64_t, int64_t, int64_t, int64_t, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnFusedLinearCrossEntropyLossGrad, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, float, const aclTensor *,
    const aclTensor *, const aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnFusedLinearOnlineMaxSum, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, int64_t, aclTensor *, aclTensor *, aclTensor *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnFusedMatmul, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const char *, int8_t, const aclTensor *)
COMPARE(aclnnFusedQuantMatmul, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const char *, int64_t, aclTensor *)
COMPARE(aclnnFusedQuantMatmulWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const char *, int64_t, aclTensor *)
COMPARE(aclnnFusedSgd, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, float, float, float, float, bool, bool, bool)
COMPARE(aclnnGRU, const aclTensor *, const aclTensorList *, const aclTensor *, const aclTensor *,
    bool, int64_t, double, bool, bool, bool, aclTensor *, aclTensor *, aclTensorList *,
    aclTensorList *, aclTensorList *, aclTensorList *, aclTensorList *)
COMPARE(aclnnGRUBackward, const aclTensor *, const aclTensorList *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensor *, bool,
    int64_t, bool, bool, aclTensor *, aclTensor *, aclTensorList *)
COMPARE(aclnnGather, const aclTensor *, int64_t, const aclTensor *, aclTensor *)
COMPARE(aclnnGatherNd, const aclTensor *, const aclTensor *, bool, aclTensor *)
COMPARE(aclnnGatherV2, const aclTensor *, int64_t, const aclTensor *, aclTensor *)
COMPARE(aclnnGatherV3, const aclTensor *, int64_t, const aclTensor *, int64_t, int64_t, aclTensor *)
COMPARE(aclnnGcd, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnGeGlu, const aclTensor *, int64_t, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnGeGluBackward, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    int64_t, aclTensor *)
COMPARE(aclnnGeGluV3, const aclTensor *, int64_t, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnGeGluV3Backward, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    int64_t, bool, aclTensor *)
COMPARE(aclnnGeScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnGeTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnGelu, const aclTensor *, aclTensor *)
COMPARE(aclnnGeluBackward, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnGeluBackwardV2, const aclTensor *, const aclTensor *, char *, aclTensor *)
COMPARE(aclnnGeluMul, const aclTensor *, char *, const aclTensor *)
COMPARE(aclnnGeluQuant, const aclTensor *, const aclTensor *, const aclTensor *, const char *,
    const char *, const char *, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnGeluV2, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnGemm, const aclTensor *, const aclTensor *, const aclTensor *, float, float, int64_t,
    int64_t, aclTensor *, int8_t)
COMPARE(aclnnGemmaRmsNorm, const aclTensor *, const aclTensor *, double, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnGer, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnGlobalAveragePool, const aclTensor *, aclTensor *)
COMPARE(aclnnGlobalMaxPool, const aclTensor *, aclTensor *)
COMPARE(aclnnGlu, const aclTensor *, int64_t, const aclTensor *)
COMPARE(aclnnGluBackward, const aclTensor *, const aclTensor *, int64_t, const aclTensor *)
COMPARE(aclnnGridSampler2D, const aclTensor *, const aclTensor *, int64_t, int64_t, bool,
    aclTensor *)
COMPARE(aclnnGridSampler2DBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, int64_t, bool, const aclBoolArray *, aclTensor *, aclTensor *)
COMPARE(aclnnGridSampler3D, const aclTensor *, const aclTensor *, int64_t, int64_t, bool,
    aclTensor *)
COMPARE(aclnnGridSampler3DBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, int64_t, bool, const aclBoolArray *, aclTensor *, aclTensor *)
COMPARE(aclnnGroupNorm, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, int64_t,
    int64_t, int64_t, double, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnGroupNormBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t, int64_t, const aclBoolArray *,
    aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnGroupNormSilu, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    double, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnGroupNormSiluQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, double, bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnGroupNormSiluV2, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    double, bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnGroupNormSwish, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    char *, double, bool, double, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnGroupNormSwishGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, char *, double, bool, bool,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnGroupQuant, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    int32_t, aclTensor *)
COMPARE(aclnnGroupedBiasAddGrad, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnGroupedBiasAddGradV2, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnGroupedDynamicBlockQuant, const aclTensor *, const aclTensor *, double, char *,
    int64_t, int64_t, int64_t, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnGroupedDynamicBlockQuantV2, const aclTensor *, const aclTensor *, double, char *,
    int64_t, int64_t, int64_t, int64_t, double, const aclTensor *, const aclTensor *)
COMPARE(aclnnGroupedDynamicMxQuant, const aclTensor *, const aclTensor *, const char *, int64_t,
    int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnGroupedDynamicMxQuantV2, const aclTensor *, const aclTensor *, const char *, int64_t,
    int64_t, int64_t, double, const aclTensor *, const aclTensor *)
COMPARE(aclnnGroupedDynamicMxQuantWithDualAxis, const aclTensor *, const aclTensor *, char *,
    int64_t, int64_t, double, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnGroupedMatmul, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclIntArray *, int64_t, const aclTensorList *)
COMPARE(aclnnGroupedMatmulFinalizeRouting, const aclTensor *, aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, float, int64_t, bool, bool, int64_t, aclTensor *)
COMPARE(aclnnGroupedMatmulFinalizeRoutingV2, const aclTensor *, aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, float,
    int64_t, bool, bool, int64_t, aclTensor *)
COMPARE(aclnnGroupedMatmulFinalizeRoutingV3, const aclTensor *, aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, float,
    int64_t, bool, bool, int64_t, const aclIntArray *, aclTensor *)
COMPARE(aclnnGroupedMatmulFinalizeRoutingWeightNz, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int64_t, float, int64_t, bool, bool, int64_t, aclTensor *)
COMPARE(aclnnGroupedMatmulFinalizeRoutingWeightNzV2, const aclTensor *, aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, float, int64_t, bool, bool, int64_t, const aclIntArray *, aclTensor *)
COMPARE(aclnnGroupedMatmulSwigluQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnGroupedMatmulSwigluQuantWeightNZ, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnGroupedMatmulV2, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclIntArray *, int64_t, int64_t, const aclTensorList *)
COMPARE(aclnnGroupedMatmulV3, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, int64_t, int64_t, const aclTensorList *)
COMPARE(aclnnGroupedMatmulV4, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, int64_t, int64_t, int64_t, int64_t, aclTensorList *, aclTensorList *,
    aclTensorList *)
COMPARE(aclnnGroupedMatmulV5, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, int64_t, int64_t, int64_t, int64_t, aclIntArray *, aclTensorList *,
    aclTensorList *, aclTensorList *)
COMPARE(aclnnGroupedMatmulWeightNz, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensor *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, int64_t, int64_t, int64_t, int64_t, aclIntArray *,
    int64_t, aclTensorList *, aclTensorList *, aclTensorList *)
COMPARE(aclnnGroupedQuantMax, const aclTensor *, const aclTensor *, const aclTensor *, const char *,
    int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnGtScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnGtTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnHansDecode, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    bool, const aclTensor *)
COMPARE(aclnnHansEncode, const aclTensor *, aclTensor *, bool, bool, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnHardshrink, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnHardshrinkBackward, const aclTensor *, const aclTensor *, const aclScalar *,
    aclTensor *)
COMPARE(aclnnHardsigmoid, const aclTensor *, aclTensor *)
COMPARE(aclnnHardsigmoidBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnHardswish, const aclTensor *, const aclTensor *)
COMPARE(aclnnHardswishBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnHardswishBackwardV2, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnHardtanh, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnHardtanhBackward, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, aclTensor *)
COMPARE(aclnnHeaviside, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnHistc, const aclTensor *, int64_t, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnIm2col, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, const aclTensor *)
COMPARE(aclnnIm2colBackward, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, aclTensor *)
COMPARE(aclnnIncreFlashAttention, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, const aclTensor *, const aclIntArray *, int64_t, double, char *, int64_t,
    const aclTensor *)
COMPARE(aclnnIncreFlashAttentionV2, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, double, char *, int64_t,
    const aclTensor *)
COMPARE(aclnnIncreFlashAttentionV3, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, double, char *, int64_t, int64_t, int64_t, const aclTensor *)
COMPARE(aclnnIncreFlashAttentionV4, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int64_t, double, char *, int64_t, int64_t, int64_t,
    const aclTensor *)
COMPARE(aclnnIndex, const aclTensor *, const aclTensorList *, aclTensor *)
COMPARE(aclnnIndexAdd, const aclTensor *, int64_t, const aclTensor *, const aclTensor *,
    const aclScalar *, aclTensor *)
COMPARE(aclnnIndexAddV2, const aclTensor *, int64_t, const aclTensor *, const aclTensor *,
    const aclScalar *, int64_t, aclTensor *)
COMPARE(aclnnIndexCopy, aclTensor *, int64_t, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnIndexFill, const aclTensor *, int64_t, const aclTensor *, const aclScalar *,
    aclTensor *)
COMPARE(aclnnIndexFillTensor, const aclTensor *, int64_t, const aclIntArray *, const aclScalar *,
    aclTensor *)
COMPARE(aclnnIndexPutImpl, aclTensor *, const aclTensorList *, const aclTensor *, bool, bool)
COMPARE(aclnnIndexSelect, const aclTensor *, int64_t, const aclTensor *, aclTensor *)
COMPARE(aclnnInplaceAcos, aclTensor *)
COMPARE(aclnnInplaceAcosh, aclTensor *)
COMPARE(aclnnInplaceAdd, const aclTensor *, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceAddRelu, aclTensor *, const aclTensor *, aclScalar *)
COMPARE(aclnnInplaceAddRmsNorm, aclTensor *, aclTensor *, const aclTensor *, double,
    const aclTensor *)
COMPARE(aclnnInplaceAddV3, const aclScalar *, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceAddbmm, aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, int8_t)
COMPARE(aclnnInplaceAddcdiv, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclScalar *)
COMPARE(aclnnInplaceAddcmul, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclScalar *)
COMPARE(aclnnInplaceAddmm, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclScalar *, const aclScalar *, int8_t)
COMPARE(aclnnInplaceAddr, aclTensor *, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *)
COMPARE(aclnnInplaceAdds, const aclTensor *, const aclScalar *, const aclScalar *)
COMPARE(aclnnInplaceAsin, aclTensor *)
COMPARE(aclnnInplaceAsinh, aclTensor *)
COMPARE(aclnnInplaceAtan, aclTensor *)
COMPARE(aclnnInplaceAtan2, aclTensor *, aclTensor *)
COMPARE(aclnnInplaceAtanh, aclTensor *)
COMPARE(aclnnInplaceBaddbmm, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclScalar *, const aclScalar *, int8_t)
COMPARE(aclnnInplaceBernoulli, const aclTensor *, const aclScalar *, int64_t, int64_t)
COMPARE(aclnnInplaceBernoulliTensor, const aclTensor *, const aclTensor *, int64_t, int64_t)
COMPARE(aclnnInplaceBitwiseAndScalar, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceBitwiseAndTensor, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceBitwiseAndTensorOut, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceBitwiseOrScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceBitwiseOrTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceBitwiseXorScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceBitwiseXorTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceCeil, aclTensor *)
COMPARE(aclnnInplaceCelu, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceClampMax, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceClampMaxTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceClampMinTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceCopy, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceCos, aclTensor *)
COMPARE(aclnnInplaceCosh, aclTensor *)
COMPARE(aclnnInplaceCumprod, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceDiv, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceDivMod, aclTensor *, const aclTensor *, int)
COMPARE(aclnnInplaceDivMods, aclTensor *, const aclScalar *, int)
COMPARE(aclnnInplaceDivs, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceElu, aclTensor *, const aclScalar *, const aclScalar *, const aclScalar *)
COMPARE(aclnnInplaceEqScalar, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceEqTensor, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceErf, aclTensor *)
COMPARE(aclnnInplaceErfc, const aclTensor *)
COMPARE(aclnnInplaceErfinv, const aclTensor *)
COMPARE(aclnnInplaceExp, aclTensor *)
COMPARE(aclnnInplaceExp2, aclTensor *)
COMPARE(aclnnInplaceExpm1, aclTensor *)
COMPARE(aclnnInplaceFillDiagonal, aclTensor *, const aclScalar *, bool)
COMPARE(aclnnInplaceFillScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceFillTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceFloor, aclTensor *)
COMPARE(aclnnInplaceFloorDivide, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceFloorDivides, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceFmodScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceFmodTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceFrac, aclTensor *)
COMPARE(aclnnInplaceGeScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceGeTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceGtScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceGtTensor, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceHardsigmoid, const aclTensor *)
COMPARE(aclnnInplaceHardswish, const aclTensor *)
COMPARE(aclnnInplaceHardtanh, aclTensor *, const aclScalar *, const aclScalar *)
COMPARE(aclnnInplaceIndexCopy, aclTensor *, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceIndexFill, aclTensor *, int64_t, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceIndexFillTensor, aclTensor *, int64_t, const aclIntArray *, const aclScalar *)
COMPARE(aclnnInplaceLeScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceLeTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceLeakyRelu, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceLerp, aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceLerps, aclTensor *, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceLog, aclTensor *)
COMPARE(aclnnInplaceLog10, aclTensor *)
COMPARE(aclnnInplaceLog1p, aclTensor *)
COMPARE(aclnnInplaceLog2, const aclTensor *)
COMPARE(aclnnInplaceLogicalAnd, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceLogicalNot, aclTensor *)
COMPARE(aclnnInplaceLogicalOr, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceLtScalar, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceLtTensor, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceMaskedFillScalar, aclTensor *, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceMaskedFillTensor, aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceMaskedScatter, aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceMish, aclTensor *)
COMPARE(aclnnInplaceMul, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceMuls, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceNanToNum, aclTensor *, float, float, float)
COMPARE(aclnnInplaceNeScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceNeTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceNeg, aclTensor *)
COMPARE(aclnnInplaceNormal, const aclTensor *, float, float, int64_t, int64_t)
COMPARE(aclnnInplaceNormalTensor, const aclTensor *, float, float, const aclTensor *,
    const aclTensor *, int64_t)
COMPARE(aclnnInplaceOne, const aclTensor *)
COMPARE(aclnnInplacePowTensorScalar, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplacePowTensorTensor, const aclTensor *, const aclTensor *)
COMPARE(aclnnInplacePut, aclTensor *, const aclTensor *, const aclTensor *, bool)
COMPARE(aclnnInplaceQuantScatter, aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t)
COMPARE(aclnnInplaceQuantScatterV2, aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t, const char *)
COMPARE(aclnnInplaceRReluWithNoise, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, bool, int64_t, int64_t)
COMPARE(aclnnInplaceRandom, const aclTensor *, int64_t, int64_t, int64_t, int64_t)
COMPARE(aclnnInplaceRandomTensor, const aclTensor *, int64_t, int64_t, const aclTensor *,
    const aclTensor *, int64_t)
COMPARE(aclnnInplaceRandomWithoutFromTo, const aclTensor *, int64_t, int64_t)
COMPARE(aclnnInplaceRandomWithoutFromToTensor, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t)
COMPARE(aclnnInplaceReciprocal, const aclTensor *)
COMPARE(aclnnInplaceRelu, aclTensor *)
COMPARE(aclnnInplaceRemainderTensorScalar, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceRemainderTensorTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceRenorm, aclTensor *, const aclScalar *, int64_t, const aclScalar *)
COMPARE(aclnnInplaceRound, const aclTensor *)
COMPARE(aclnnInplaceRoundDecimals, aclTensor *, int64_t)
COMPARE(aclnnInplaceRsqrt, aclTensor *)
COMPARE(aclnnInplaceScatter, aclTensor *, int64_t, const aclTensor *, const aclTensor *, int64_t)
COMPARE(aclnnInplaceScatterReduce, aclTensor *, int64_t, const aclTensor *, const aclTensor *,
    int64_t, bool)
COMPARE(aclnnInplaceScatterUpdate, aclTensor *, const aclTensor *, const aclTensor *, int64_t)
COMPARE(aclnnInplaceScatterValue, aclTensor *, int64_t, const aclTensor *, const aclScalar *,
    int64_t)
COMPARE(aclnnInplaceSelu, aclTensor *)
COMPARE(aclnnInplaceSigmoid, aclTensor *)
COMPARE(aclnnInplaceSin, aclTensor *)
COMPARE(aclnnInplaceSinc, aclTensor *)
COMPARE(aclnnInplaceSinh, aclTensor *)
COMPARE(aclnnInplaceSqrt, aclTensor *)
COMPARE(aclnnInplaceSub, aclTensor *, const aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceSubs, aclTensor *, const aclScalar *, const aclScalar *)
COMPARE(aclnnInplaceTan, const aclTensor *)
COMPARE(aclnnInplaceTanh, aclTensor *)
COMPARE(aclnnInplaceThreshold, aclTensor *, const aclScalar *, const aclScalar *)
COMPARE(aclnnInplaceTril, const aclTensor *, int64_t)
COMPARE(aclnnInplaceTriu, aclTensor *, int64_t)
COMPARE(aclnnInplaceTrunc, aclTensor *)
COMPARE(aclnnInplaceUniform, const aclTensor *, double, double, uint64_t, uint64_t)
COMPARE(aclnnInplaceUniformTensor, const aclTensor *, double, double, const aclTensor *,
    const aclTensor *, uint64_t)
COMPARE(aclnnInplaceXLogYScalarOther, aclTensor *, const aclScalar *)
COMPARE(aclnnInplaceXLogYTensor, aclTensor *, const aclTensor *)
COMPARE(aclnnInplaceZero, aclTensor *)
COMPARE(aclnnInstanceNorm, const aclTensor *, const aclTensor *, const aclTensor *, const char *,
    double, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnInterleaveRope, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnInverse, const aclTensor *, aclTensor *)
COMPARE(aclnnIou, const aclTensor *, const aclTensor *, const char *, float, bool, aclTensor *)
COMPARE(aclnnIsClose, const aclTensor *, const aclTensor *, double, double, bool, aclTensor *)
COMPARE(aclnnIsFinite, const aclTensor *, aclTensor *)
COMPARE(aclnnIsInScalarTensor, const aclScalar *, const aclTensor *, bool, bool, aclTensor *)
COMPARE(aclnnIsInTensorScalar, const aclTensor *, const aclScalar *, bool, bool, aclTensor *)
COMPARE(aclnnIsInf, const aclTensor *, const aclTensor *)
COMPARE(aclnnIsNegInf, const aclTensor *, aclTensor *)
COMPARE(aclnnIsPosInf, const aclTensor *, aclTensor *)
COMPARE(aclnnKlDiv, const aclTensor *, const aclTensor *, int64_t, bool, aclTensor *)
COMPARE(aclnnKlDivBackward, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, bool,
    aclTensor *)
COMPARE(aclnnKlDivTargetBackward, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    bool, aclTensor *)
COMPARE(aclnnKthvalue, const aclTensor *, int64_t, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnL1Loss, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnL1LossBackward, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    aclTensor *)
COMPARE(aclnnLSTM, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, bool, int64_t, double, bool, bool, bool, aclTensor *, aclTensor *,
    aclTensor *, aclTensorList *, aclTensorList *, aclTensorList *, aclTensorList *,
    aclTensorList *, aclTensorList *, aclTensorList *)
COMPARE(aclnnLayerNorm, const aclTensor *, const aclIntArray *, const aclTensor *,
    const aclTensor *, double, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnLayerNormBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclBoolArray *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnLayerNormQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int, double, aclTensor *, aclTensor *)
COMPARE(aclnnLayerNormWithImplMode, const aclTensor *, const aclIntArray *, const aclTensor *,
    const aclTensor *, double, aclTensor *, aclTensor *, aclTensor *, int32_t)
COMPARE(aclnnLeScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnLeTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLeakyRelu, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnLeakyReluBackward, const aclTensor *, const aclTensor *, const aclScalar *, bool,
    aclTensor *)
COMPARE(aclnnLeftShift, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLeftShifts, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnLerp, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLerps, const aclTensor *, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnLgamma, const aclTensor *, aclTensor *)
COMPARE(aclnnLinalgCholesky, const aclTensor *, bool, aclTensor *)
COMPARE(aclnnLinalgCross, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnLinalgQr, const aclTensor *, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnLinalgVectorNorm, const aclTensor *, const aclScalar *, const aclIntArray *, bool,
    aclDataType, aclTensor *)
COMPARE(aclnnLinspace, const aclScalar *, const aclScalar *, int64_t, aclTensor *)
COMPARE(aclnnLog, const aclTensor *, aclTensor *)
COMPARE(aclnnLog10, const aclTensor *, aclTensor *)
COMPARE(aclnnLog1p, const aclTensor *, aclTensor *)
COMPARE(aclnnLog2, const aclTensor *, const aclTensor *)
COMPARE(aclnnLogAddExp, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLogAddExp2, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLogSigmoid, const aclTensor *, aclTensor *)
COMPARE(aclnnLogSigmoidBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    aclTensor *)
COMPARE(aclnnLogSigmoidForward, const aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnLogSoftmax, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnLogSoftmaxBackward, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnLogSpace, const aclScalar *, const aclScalar *, int64_t, double, const aclTensor *)
COMPARE(aclnnLogSumExp, const aclTensor *, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnLogdet, const aclTensor *, aclTensor *)
COMPARE(aclnnLogicalAnd, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLogicalNot, const aclTensor *, aclTensor *)
COMPARE(aclnnLogicalOr, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLogicalXor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnLogit, const aclTensor *, double, const aclTensor *)
COMPARE(aclnnLogitGrad, const aclTensor *, const aclTensor *, double, const aclTensor *)
COMPARE(aclnnLstmBackward, const aclTensor *, const aclTensorList *, const aclTensorList *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensorList *, const aclTensorList *,
    const aclTensorList *, const aclTensorList *, const aclTensor *, bool, int64_t, double, bool,
    bool, bool, const aclBoolArray *, aclTensor *, aclTensor *, aclTensor *, aclTensorList *)
COMPARE(aclnnLtScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnLtTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnMaskedScale, const aclTensor *, const aclTensor *, float, aclTensor *)
COMPARE(aclnnMaskedSelect, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnMaskedSoftmaxWithRelPosBias, const aclTensor *, const aclTensor *, const aclTensor *,
    double, int64_t, const aclTensor *)
COMPARE(aclnnMatmul, const aclTensor *, const aclTensor *, aclTensor *, int8_t)
COMPARE(aclnnMatmulCompress, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, aclTensor *)
COMPARE(aclnnMatmulCompressDequant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int, const aclIntArray *, aclTensor *)
COMPARE(aclnnMatmulEmuSplitWeight, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, float, int8_t)
COMPARE(aclnnMatmulWeightNz, const aclTensor *, const aclTensor *, aclTensor *, int8_t)
COMPARE(aclnnMax, const aclTensor *, aclTensor *)
COMPARE(aclnnMaxDim, const aclTensor *, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnMaxN, const aclTensorList *, aclTensor *)
COMPARE(aclnnMaxPool, const aclTensor *, const aclIntArray *, const aclIntArray *, int64_t,
    const aclIntArray *, const aclIntArray *, int64_t, aclTensor *)
COMPARE(aclnnMaxPool2dWithIndices, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, bool, aclTensor *, aclTensor *)
COMPARE(aclnnMaxPool2dWithIndicesBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, const aclIntArray *, bool,
    aclTensor *)
COMPARE(aclnnMaxPool2dWithMask, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, bool, aclTensor *, aclTensor *)
COMPARE(aclnnMaxPool2dWithMaskBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, const aclIntArray *, bool,
    aclTensor *)
COMPARE(aclnnMaxPool3dWithArgmax, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, bool, aclTensor *, aclTensor *)
COMPARE(aclnnMaxPool3dWithArgmaxBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, const aclIntArray *, bool,
    aclTensor *)
COMPARE(aclnnMaxUnpool2d, const aclTensor *, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnMaxUnpool2dBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, aclTensor *)
COMPARE(aclnnMaxUnpool3d, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, aclTensor *)
COMPARE(aclnnMaxUnpool3dBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *, aclTensor *)
COMPARE(aclnnMaxV2, const aclTensor *, const aclIntArray *, bool, bool, aclTensor *)
COMPARE(aclnnMaximum, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnMean, const aclTensor *, const aclIntArray *, bool, aclDataType, aclTensor *)
COMPARE(aclnnMeanV2, const aclTensor *, const aclIntArray *, bool, bool, aclTensor *)
COMPARE(aclnnMedian, const aclTensor *, aclTensor *)
COMPARE(aclnnMedianDim, const aclTensor *, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnMin, const aclTensor *, aclTensor *)
COMPARE(aclnnMinDim, const aclTensor *, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnMinN, const aclTensorList *, aclTensor *)
COMPARE(aclnnMinimum, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnMish, const aclTensor *, aclTensor *)
COMPARE(aclnnMishBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnMlaProlog, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    double, double, char *, const aclTensor *, const aclTensor *)
COMPARE(aclnnMlaPrologV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, aclTensor *, aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, double, double, char *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnMlaPrologV2WeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, aclTensor *, aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, double, double, char *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnMlaPrologV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, aclTensor *, aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, double, char *, bool, int64_t, int64_t, int64_t,
    int64_t, int64_t, int64_t, double, double, double, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnMlaPrologV3WeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, aclTensor *, aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, double, char *, bool, int64_t, int64_t, int64_t,
    int64_t, int64_t, int64_t, double, double, double, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnMm, const aclTensor *, const aclTensor *, aclTensor *, int8_t)
COMPARE(aclnnModulate, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnModulateBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnMoeFinalizeRoutingV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    const aclTensor *)
COMPARE(aclnnMoeFinalizeRoutingV2Grad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t, int64_t,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnMoeGatingTopK, const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t,
    int64_t, int64_t, int64_t, bool, double, double, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnMoeInitRoutingV2, const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t,
    int64_t, int64_t, bool, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnMoeInitRoutingV2Grad, const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t,
    const aclTensor *)
COMPARE(aclnnMoeInitRoutingV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int64_t, int64_t, int64_t, int64_t, bool, int64_t,
    const aclIntArray *, int64_t, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnMoeTokenPermute, const aclTensor *, const aclTensor *, int64_t, bool,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnMoeTokenPermuteGrad, const aclTensor *, const aclTensor *, int64_t, bool, aclTensor *)
COMPARE(aclnnMoeTokenPermuteWithRoutingMap, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnMoeTokenPermuteWithRoutingMapGrad, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int64_t, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnMoeTokenUnpermute, const aclTensor *, const aclTensor *, const aclTensor *, bool,
    const aclIntArray *, aclTensor *)
COMPARE(aclnnMoeTokenUnpermuteGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, const aclIntArray *, aclTensor *, aclTensor *)
COMPARE(aclnnMoeTokenUnpermuteWithRoutingMap, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, bool, const aclIntArray *, aclTensor *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnMoeUpdateExpert, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, int64_t, int64_t, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnMrgbaCustom, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnMseLoss, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnMseLossBackward, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    aclTensor *)
COMPARE(aclnnMseLossOut, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnMul, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnMuls, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnMultiScaleDeformableAttentionGrad, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *,
    aclTensor *, aclTensor *)
COMPARE(aclnnMultiScaleDeformableAttnFunction, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnMultilabelMarginLoss, const aclTensor *, const aclTensor *, int64_t, aclTensor *,
    aclTensor *)
COMPARE(aclnnMultinomial, const aclTensor *, int64_t, bool, int64_t, int64_t, aclTensor *)
COMPARE(aclnnMultinomialTensor, const aclTensor *, int64_t, bool, const aclTensor *,
    const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnMv, const aclTensor *, const aclTensor *, aclTensor *, int8_t)
COMPARE(aclnnMxToBlockMxQuant, const aclTensor *, const aclTensor *, int64_t, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnNLLLoss, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, int64_t,
    aclTensor *, aclTensor *)
COMPARE(aclnnNLLLoss2d, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, int64_t,
    aclTensor *, aclTensor *)
COMPARE(aclnnNLLLoss2dBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int64_t, aclTensor *, aclTensor *)
COMPARE(aclnnNLLLossBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int64_t, const aclTensor *, aclTensor *)
COMPARE(aclnnNanMedian, const aclTensor *, aclTensor *)
COMPARE(aclnnNanMedianDim, const aclTensor *, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnNanToNum, const aclTensor *, float, float, float, aclTensor *)
COMPARE(aclnnNeScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnNeTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnNeg, const aclTensor *, aclTensor *)
COMPARE(aclnnNonMaxSuppression, const aclTensor *, const aclTensor *, aclIntArray *,
    aclFloatArray *, aclFloatArray *, int32_t, aclTensor *)
COMPARE(aclnnNonzero, const aclTensor *, aclTensor *)
COMPARE(aclnnNonzeroV2, const aclTensor *, aclTensor *)
COMPARE(aclnnNorm, const aclTensor *, const aclScalar *, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnNormalFloatFloat, float, float, int64_t, int64_t, aclTensor *)
COMPARE(aclnnNormalFloatTensor, float, const aclTensor *, int64_t, int64_t, aclTensor *)
COMPARE(aclnnNormalTensorFloat, const aclTensor *, float, int64_t, int64_t, aclTensor *)
COMPARE(aclnnNormalTensorTensor, const aclTensor *, const aclTensor *, int64_t, int64_t,
    aclTensor *)
COMPARE(aclnnNpuFormatCast, const aclTensor *, aclTensor *)
COMPARE(aclnnNsaCompress, const aclTensor *, const aclTensor *, const aclIntArray *, char *,
    int64_t, int64_t, int64_t, aclTensor *)
COMPARE(aclnnNsaCompressAttention, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, double, int64_t, char *, int64_t, int64_t, int64_t, int64_t, int64_t,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnNsaCompressAttentionInfer, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclTensor *, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
    double, char *, int64_t, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnNsaCompressGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, int64_t, int64_t, int64_t, char *, const aclTensor *, const aclTensor *)
COMPARE(aclnnNsaCompressWithCache, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclTensor *, char *, int64_t, int64_t, int64_t, int64_t, aclTensor *)
COMPARE(aclnnNsaSelectedAttention, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *, double, int64_t,
    char *, int64_t, int64_t, int64_t, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnNsaSelectedAttentionGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclIntArray *, const aclIntArray *, const aclTensor *, double, int64_t, int64_t, int64_t,
    char *, int64_t, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnNsaSelectedAttentionInfer, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, char *, int64_t, int64_t, int64_t, int64_t, int64_t, double, int64_t,
    aclTensor *)
COMPARE(aclnnOneHot, const aclTensor *, int, const aclTensor *, const aclTensor *, int64_t,
    aclTensor *)
COMPARE(aclnnPdist, const aclTensor *, float, aclTensor *)
COMPARE(aclnnPdistForward, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnPermute, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnPolar, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnPowScalarTensor, const aclScalar *, const aclTensor *, const aclTensor *)
COMPARE(aclnnPowTensorScalar, const aclTensor *, const aclScalar *, const aclTensor *)
COMPARE(aclnnPowTensorTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnPrecisionCompare, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnPrelu, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnPreluBackward, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnProd, const aclTensor *, aclDataType, aclTensor *)
COMPARE(aclnnProdDim, const aclTensor *, int64_t, bool, aclDataType, aclTensor *)
COMPARE(aclnnPromptFlashAttention, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, int64_t, double, int64_t, int64_t,
    char *, int64_t, const aclTensor *)
COMPARE(aclnnPromptFlashAttentionV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, double, int64_t, int64_t, char *, int64_t, int64_t, const aclTensor *)
COMPARE(aclnnPromptFlashAttentionV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, double, int64_t, int64_t, char *, int64_t, int64_t, int64_t, const aclTensor *)
COMPARE(aclnnQr, const aclTensor *, bool, aclTensor *, aclTensor *)
COMPARE(aclnnQuantBatchMatmulInplaceAdd, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, aclTensor *, bool, bool, int64_t)
COMPARE(aclnnQuantConvolution, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, bool, const aclIntArray *, int64_t, int32_t, const char *, aclTensor *)
COMPARE(aclnnQuantConvolutionWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, bool, const aclIntArray *, int64_t, int32_t, const char *, aclTensor *)
COMPARE(aclnnQuantMatmul, const aclTensor *, const aclTensor *, const aclTensor *, float,
    aclTensor *)
COMPARE(aclnnQuantMatmulActivationQuantWeightNz, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, bool, bool, int64_t, const char *,
    const char *, const char *, int64_t, double, aclTensor *, aclTensor *)
COMPARE(aclnnQuantMatmulDequant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, char *, bool,
    const aclTensor *)
COMPARE(aclnnQuantMatmulReduceSumWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, bool, int64_t, const aclIntArray *, bool, aclTensor *)
COMPARE(aclnnQuantMatmulV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, bool, aclTensor *)
COMPARE(aclnnQuantMatmulV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, bool, bool, const aclTensor *)
COMPARE(aclnnQuantMatmulV4, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, bool, bool, const aclTensor *)
COMPARE(aclnnQuantMatmulV5, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, bool, int64_t, aclTensor *)
COMPARE(aclnnQuantMatmulWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, bool, int64_t, aclTensor *)
COMPARE(aclnnQuantMax, const aclTensor *, const aclTensor *, char *, int64_t, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnQuantize, const aclTensor *, const aclTensor *, const aclTensor *, aclDataType,
    int32_t, aclTensor *)
COMPARE(aclnnQuantizedBatchNorm, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclScalar *, const aclScalar *, const aclScalar *, const aclScalar *, aclTensor *,
    aclTensor *, float, aclTensor *)
COMPARE(aclnnRReluWithNoise, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, bool, int64_t, int64_t, aclTensor *)
COMPARE(aclnnRandperm, int64_t, int64_t, int64_t, aclTensor *)
COMPARE(aclnnRange, const aclScalar *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnRasterizer, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, int64_t,
    double, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnReal, const aclTensor *, aclTensor *)
COMPARE(aclnnReciprocal, const aclTensor *, aclTensor *)
COMPARE(aclnnReduceLogSum, const aclTensor *, const aclIntArray *, bool, bool, aclTensor *)
COMPARE(aclnnReduceNansum, const aclTensor *, const aclIntArray *, bool, aclDataType, aclTensor *)
COMPARE(aclnnReduceSum, const aclTensor *, const aclIntArray *, bool, aclDataType, aclTensor *)
COMPARE(aclnnReflectionPad1d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnReflectionPad1dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnReflectionPad2d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnReflectionPad2dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnReflectionPad3d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnReflectionPad3dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnRelu, const aclTensor *, const aclTensor *)
COMPARE(aclnnRemainderScalarTensor, const aclScalar *, const aclTensor *, aclTensor *)
COMPARE(aclnnRemainderTensorScalar, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnRemainderTensorTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnRenorm, const aclTensor *, const aclScalar *, int64_t, const aclScalar *, aclTensor *)
COMPARE(aclnnRepeat, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnRepeatInterleave, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnRepeatInterleaveGrad, const aclTensor *, const aclTensor *, int64_t, const aclTensor *)
COMPARE(aclnnRepeatInterleaveInt, const aclTensor *, int64_t, int64_t, aclTensor *)
COMPARE(aclnnRepeatInterleaveIntWithDim, const aclTensor *, int64_t, int64_t, int64_t, aclTensor *)
COMPARE(aclnnRepeatInterleaveTensor, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnRepeatInterleaveWithDim, const aclTensor *, const aclTensor *, int64_t, int64_t,
    aclTensor *)
COMPARE(aclnnReplicationPad1d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnReplicationPad1dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnReplicationPad2d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnReplicationPad2dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnReplicationPad3d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnReplicationPad3dBackward, const aclTensor *, const aclTensor *, const aclIntArray *,
    aclTensor *)
COMPARE(aclnnResize, const aclTensor *, const aclFloatArray *, const char *, aclTensor *)
COMPARE(aclnnRightShift, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnRmsNorm, const aclTensor *, const aclTensor *, double, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnRmsNormDynamicMxQuant, const aclTensor *, const aclTensor *, const aclTensor *, double,
    int64_t, char *, int64_t, bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnRmsNormDynamicQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, double, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnRmsNormGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnRmsNormGradQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const char *, bool, aclTensor *,
    aclTensor *)
COMPARE(aclnnRmsNormQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, aclTensor *)
COMPARE(aclnnRmsNormQuantV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, bool, bool, aclTensor *, aclTensor *)
COMPARE(aclnnRoiAlign, const aclTensor *, const aclTensor *, const aclTensor *, const char *, int,
    int, int, float, aclTensor *)
COMPARE(aclnnRoiAlignV2, const aclTensor *, const aclTensor *, int64_t, int64_t, float, int64_t,
    bool, aclTensor *)
COMPARE(aclnnRoiAlignV2Backward, const aclTensor *, const aclTensor *, const aclIntArray *, int64_t,
    int64_t, float, int64_t, bool, aclTensor *)
COMPARE(aclnnRoiPoolingGradWithArgMax, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int64_t, double)
COMPARE(aclnnRoiPoolingWithArgMax, const aclTensor *, const aclTensor *, int64_t, int64_t, float,
    float, aclTensor *, aclTensor *)
COMPARE(aclnnRoll, const aclTensor *, const aclIntArray *, const aclIntArray *, aclTensor *)
COMPARE(aclnnRopeWithSinCosCache, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclIntArray *, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnRotaryPositionEmbedding, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, aclTensor *)
COMPARE(aclnnRotaryPositionEmbeddingGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnRotateQuant, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, char *,
    int64_t, double, bool, aclTensor *, aclTensor *)
COMPARE(aclnnRound, const aclTensor *, aclTensor *)
COMPARE(aclnnRoundDecimals, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnRsqrt, const aclTensor *, aclTensor *)
COMPARE(aclnnRsub, const aclTensor *, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnRsubs, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnSWhere, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnScale, const aclTensor *, const aclTensor *, const aclTensor *, int64_t, int64_t, bool,
    aclTensor *)
COMPARE(aclnnScaledMaskedSoftmax, const aclTensor *, const aclTensor *, double, bool, aclTensor *)
COMPARE(aclnnScaledMaskedSoftmaxBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    double, bool, aclTensor *)
COMPARE(aclnnScatter, const aclTensor *, int64_t, const aclTensor *, const aclTensor *, int64_t,
    aclTensor *)
COMPARE(aclnnScatterAdd, const aclTensor *, int64_t, const aclTensor *, const aclTensor *,
    aclTensor *)
COMPARE(aclnnScatterDiv, aclTensor *, const aclTensor *, const aclTensor *, bool)
COMPARE(aclnnScatterList, aclTensorList *, const aclTensor *, const aclTensor *, const aclTensor *,
    char *, int64_t)
COMPARE(aclnnScatterMax, aclTensor *, const aclTensor *, const aclTensor *, bool)
COMPARE(aclnnScatterMin, aclTensor *, const aclTensor *, const aclTensor *, bool)
COMPARE(aclnnScatterMul, aclTensor *, const aclTensor *, const aclTensor *, bool)
COMPARE(aclnnScatterNd, const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnScatterNdUpdate, aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnScatterPaKvCache, const aclTensor *, aclTensor *, const aclTensor *, const aclTensor *,
    aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, char *, char *,
    const aclIntArray *, const aclIntArray *)
COMPARE(aclnnScatterReduce, const aclTensor *, int64_t, const aclTensor *, const aclTensor *,
    int64_t, bool, aclTensor *)
COMPARE(aclnnScatterValue, const aclTensor *, int64_t, const aclTensor *, const aclScalar *,
    int64_t, aclTensor *)
COMPARE(aclnnSearchSorted, const aclTensor *, const aclTensor *, bool, bool, const aclTensor *,
    aclTensor *)
COMPARE(aclnnSearchSorteds, const aclTensor *, const aclScalar *, bool, bool, const aclTensor *,
    aclTensor *)
COMPARE(aclnnSelu, const aclTensor *, aclTensor *)
COMPARE(aclnnSeluBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnShrink, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnSigmoid, const aclTensor *, aclTensor *)
COMPARE(aclnnSigmoidBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnSign, const aclTensor *, aclTensor *)
COMPARE(aclnnSignBitsPack, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnSignBitsUnpack, const aclTensor *, int64_t, aclDataType, aclTensor *)
COMPARE(aclnnSignbit, const aclTensor *, aclTensor *)
COMPARE(aclnnSilentCheck, const aclTensor *, aclTensor *, aclTensor *, aclTensor *, int32_t, float,
    float, float, float, int32_t, aclTensor *)
COMPARE(aclnnSilentCheckV2, const aclTensor *, const aclTensor *, aclTensor *, aclTensor *,
    aclTensor *, aclIntArray *, aclIntArray *, aclIntArray *, float, float, float, int32_t,
    aclTensor *)
COMPARE(aclnnSilu, const aclTensor *, aclTensor *)
COMPARE(aclnnSiluBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnSimThreadExponential, aclTensor *, int64_t, double, int64_t, int64_t)
COMPARE(aclnnSin, const aclTensor *, aclTensor *)
COMPARE(aclnnSinc, const aclTensor *, aclTensor *)
COMPARE(aclnnSinh, const aclTensor *, aclTensor *)
COMPARE(aclnnSinkhorn, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnSituGlu, const aclTensor *, int64_t, double, double, bool, const aclTensor *)
COMPARE(aclnnSituGluGrad, const aclTensor *, const aclTensor *, int64_t, double, double, bool,
    const aclTensor *)
COMPARE(aclnnSituMxQuant, const aclTensor *, double, double, bool, int64_t, int64_t, char *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnSleep, const aclIntArray *)
COMPARE(aclnnSlice, const aclTensor *, int64_t, int64_t, int64_t, int64_t, aclTensor *)
COMPARE(aclnnSliceV2, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, aclTensor *)
COMPARE(aclnnSlogdet, const aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnSmoothL1Loss, const aclTensor *, const aclTensor *, int64_t, float, aclTensor *)
COMPARE(aclnnSmoothL1LossBackward, const aclTensor *, const aclTensor *, const aclTensor *, int64_t,
    float, aclTensor *)
COMPARE(aclnnSoftMarginLoss, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnSoftMarginLossBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    int64_t, aclTensor *)
COMPARE(aclnnSoftmax, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnSoftmaxBackward, const aclTensor *, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnSoftmaxCrossEntropyWithLogits, const aclTensor *, aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnSoftplus, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnSoftplusBackward, const aclTensor *, const aclTensor *, const aclScalar *,
    const aclScalar *, aclTensor *)
COMPARE(aclnnSoftshrink, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnSoftshrinkBackward, const aclTensor *, const aclTensor *, const aclScalar *,
    aclTensor *)
COMPARE(aclnnSort, const aclTensor *, bool, int64_t, bool, aclTensor *, aclTensor *)
COMPARE(aclnnSparse4to2QuantMatmulWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnSplitTensor, const aclTensor *, uint64_t, int64_t, aclTensorList *)
COMPARE(aclnnSplitWithSize, const aclTensor *, const aclIntArray *, int64_t, aclTensorList *)
COMPARE(aclnnSqrt, const aclTensor *, aclTensor *)
COMPARE(aclnnSquare, const aclTensor *, aclTensor *)
COMPARE(aclnnSquaredRelu, const aclTensor *, const aclTensor *)
COMPARE(aclnnStack, const aclTensorList *, int64_t, aclTensor *)
COMPARE(aclnnStd, const aclTensor *, const aclIntArray *, int64_t, bool, aclTensor *)
COMPARE(aclnnStdMeanCorrection, const aclTensor *, const aclIntArray *, int64_t, bool, aclTensor *,
    aclTensor *)
COMPARE(aclnnStridedSlice, const aclTensor *, const aclIntArray *, const aclIntArray *,
    const aclIntArray *, int64_t, int64_t, int64_t, int64_t, int64_t, aclTensor *)
COMPARE(aclnnStridedSliceAssignV2, aclTensor *, const aclTensor *, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, const aclIntArray *)
COMPARE(aclnnSub, const aclTensor *, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnSubs, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnSum, const aclTensorList *, aclTensor *)
COMPARE(aclnnSvd, const aclTensor *, bool, bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnSwiGlu, const aclTensor *, int64_t, const aclTensor *)
COMPARE(aclnnSwiGluGrad, const aclTensor *, const aclTensor *, int64_t, const aclTensor *)
COMPARE(aclnnSwiGluQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, char *, const aclTensor *, const aclTensor *)
COMPARE(aclnnSwiGluQuantV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, char *, int64_t, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnSwigluBackwardMxQuantWithDualAxis, const aclTensor *, const aclTensor *,
    const aclTensor *, bool, char *, int64_t, int64_t, double, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnSwigluGroup, const aclTensor *, const aclTensor *, const aclTensor *, double,
    const aclTensor *)
COMPARE(aclnnSwigluGroupGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, float, aclTensor *, aclTensor *)
COMPARE(aclnnSwigluGroupQuant, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, int64_t, int64_t, int64_t, bool, double, double, bool, const aclTensor *,
    const aclTensor *, const aclTensor *)
COMPARE(aclnnSwigluGroupQuantGrad, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, const aclTensor *, const aclTensor *)
COMPARE(aclnnSwigluMxQuant, const aclTensor *, const aclTensor *, int64_t, bool, int64_t, double,
    double, double, int64_t, int64_t, int64_t, char *, int64_t, double, const aclTensor *,
    const aclTensor *)
COMPARE(aclnnSwigluMxQuantWithDualAxis, const aclTensor *, const aclTensor *, bool, char *, int64_t,
    int64_t, double, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnSwish, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnSwishBackward, const aclTensor *, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnSyncBatchNormGatherStats, const aclTensor *, const aclTensor *, const aclTensor *,
    aclTensor *, aclTensor *, float, float, aclTensor *, aclTensor *)
COMPARE(aclnnTake, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnTan, const aclTensor *, aclTensor *)
COMPARE(aclnnTanh, const aclTensor *, aclTensor *)
COMPARE(aclnnTanhBackward, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnTfScatterAdd, aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnThnnFusedLstmCell, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnThnnFusedLstmCellBackward, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnThreeInterpolateBackward, const aclTensor *, const aclTensor *, const aclTensor *, int,
    aclTensor *)
COMPARE(aclnnThreshold, const aclTensor *, const aclScalar *, const aclScalar *, aclTensor *)
COMPARE(aclnnThresholdBackward, const aclTensor *, const aclTensor *, const aclScalar *,
    aclTensor *)
COMPARE(aclnnTopKTopPSample, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, double, bool, int64_t, const aclTensor *, const aclTensor *)
COMPARE(aclnnTopKTopPSampleV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, double, bool, int64_t, int64_t, bool, bool,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnTopk, const aclTensor *, int64_t, int64_t, bool, bool, aclTensor *, aclTensor *)
COMPARE(aclnnTrace, const aclTensor *, aclTensor *)
COMPARE(aclnnTransQuantParamV2, const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnTransQuantParamV3, const aclTensor *, const aclTensor *, int64_t, const aclTensor *)
COMPARE(aclnnTransformBiasRescaleQkv, const aclTensor *, const aclTensor *, int64_t,
    const aclTensor *, const aclTensor *, const aclTensor *)
COMPARE(aclnnTransposeBatchMatMul, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclIntArray *, const aclIntArray *, const aclIntArray *, int8_t,
    int32_t, aclTensor *)
COMPARE(aclnnTransposeBatchMatMulWeightNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclIntArray *, const aclIntArray *, const aclIntArray *, int8_t,
    int32_t, aclTensor *)
// Before 9.1.0, the crate refuses this one when it is called.
DECLARE(table, aclnnTransposeQuantBatchMatMul, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int32_t, int64_t, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, int32_t, aclTensor *)
DECLARE(earlier, aclnnTransposeQuantBatchMatMul, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int32_t, int32_t, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, int32_t, aclTensor *)
static_assert(MATCHES(table, aclnnTransposeQuantBatchMatMul) ||
    MATCHES(earlier, aclnnTransposeQuantBatchMatMul),
    "aclnnTransposeQuantBatchMatMul differs from the catalogue");
COMPARE(aclnnTransposeQuantBatchMatMulWeightNz, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, int32_t, int64_t, const aclIntArray *,
    const aclIntArray *, const aclIntArray *, int32_t, aclTensor *)
COMPARE(aclnnTriangularSolve, const aclTensor *, const aclTensor *, bool, bool, bool, aclTensor *,
    aclTensor *)
COMPARE(aclnnTril, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnTriu, const aclTensor *, int64_t, aclTensor *)
COMPARE(aclnnTrunc, const aclTensor *, aclTensor *)
COMPARE(aclnnUnfoldGrad, const aclTensor *, const aclIntArray *, int64_t, int64_t, int64_t,
    const aclTensor *)
COMPARE(aclnnUnique, const aclTensor *, bool, bool, aclTensor *, aclTensor *)
COMPARE(aclnnUnique2, const aclTensor *, bool, bool, bool, aclTensor *, aclTensor *, aclTensor *)
COMPARE(aclnnUniqueConsecutive, const aclTensor *, bool, bool, int64_t, aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnUniqueDim, const aclTensor *, bool, bool, int64_t, aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnUpsampleBicubic2d, const aclTensor *, const aclIntArray *, bool, double, double,
    aclTensor *)
COMPARE(aclnnUpsampleBicubic2dAA, const aclTensor *, const aclIntArray *, bool, double, double,
    aclTensor *)
COMPARE(aclnnUpsampleBicubic2dAAGrad, const aclTensor *, const aclIntArray *, const aclIntArray *,
    bool, double, double, aclTensor *)
COMPARE(aclnnUpsampleBicubic2dBackward, const aclTensor *, const aclIntArray *, const aclIntArray *,
    bool, double, double, aclTensor *)
COMPARE(aclnnUpsampleBilinear2d, const aclTensor *, const aclIntArray *, bool, double, double,
    aclTensor *)
COMPARE(aclnnUpsampleBilinear2dAA, const aclTensor *, const aclIntArray *, bool, double, double,
    aclTensor *)
COMPARE(aclnnUpsampleBilinear2dAABackward, const aclTensor *, const aclIntArray *,
    const aclIntArray *, bool, double, double, aclTensor *)
COMPARE(aclnnUpsampleBilinear2dBackward, const aclTensor *, const aclIntArray *,
    const aclIntArray *, bool, double, double, aclTensor *)
COMPARE(aclnnUpsampleBilinear2dBackwardV2, const aclTensor *, const aclIntArray *,
    const aclIntArray *, bool, double, double, aclTensor *)
COMPARE(aclnnUpsampleLinear1d, const aclTensor *, const aclIntArray *, bool, double, aclTensor *)
COMPARE(aclnnUpsampleLinear1dBackward, const aclTensor *, const aclIntArray *, const aclIntArray *,
    bool, double, aclTensor *)
COMPARE(aclnnUpsampleNearest1d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnUpsampleNearest1dBackward, const aclTensor *, const aclIntArray *, const aclIntArray *,
    double, aclTensor *)
COMPARE(aclnnUpsampleNearest1dV2, const aclTensor *, const aclIntArray *, float, aclTensor *)
COMPARE(aclnnUpsampleNearest2d, const aclTensor *, const aclIntArray *, aclTensor *)
COMPARE(aclnnUpsampleNearest2dBackward, const aclTensor *, const aclIntArray *, const aclIntArray *,
    double, double, aclTensor *)
COMPARE(aclnnUpsampleNearest2dV2, const aclTensor *, const aclIntArray *, float, float, aclTensor *)
COMPARE(aclnnUpsampleNearest3d, const aclTensor *, const aclIntArray *, double, double, double,
    aclTensor *)
COMPARE(aclnnUpsampleNearest3dBackward, const aclTensor *, const aclIntArray *, const aclIntArray *,
    double, double, double, aclTensor *)
COMPARE(aclnnUpsampleNearestExact1d, const aclTensor *, const aclIntArray *, double, aclTensor *)
COMPARE(aclnnUpsampleNearestExact1dBackward, const aclTensor *, const aclIntArray *,
    const aclIntArray *, double, aclTensor *)
COMPARE(aclnnUpsampleNearestExact2d, const aclTensor *, const aclIntArray *, double, double,
    aclTensor *)
COMPARE(aclnnUpsampleNearestExact2dBackward, const aclTensor *, const aclIntArray *,
    const aclIntArray *, double, double, aclTensor *)
COMPARE(aclnnUpsampleNearestExact3d, const aclTensor *, const aclIntArray *, double, double, double,
    aclTensor *)
COMPARE(aclnnUpsampleNearestExact3dBackward, const aclTensor *, const aclIntArray *,
    const aclIntArray *, double, double, double, aclTensor *)
COMPARE(aclnnUpsampleTrilinear3d, const aclTensor *, const aclIntArray *, bool, double, double,
    double, aclTensor *)
COMPARE(aclnnUpsampleTrilinear3dBackward, const aclTensor *, const aclIntArray *,
    const aclIntArray *, bool, double, double, double, aclTensor *)
COMPARE(aclnnVar, const aclTensor *, const aclIntArray *, bool, bool, aclTensor *)
COMPARE(aclnnVarCorrection, const aclTensor *, const aclIntArray *, int64_t, bool, aclTensor *)
COMPARE(aclnnVarMean, const aclTensor *, const aclIntArray *, int64_t, bool, aclTensor *,
    aclTensor *)
COMPARE(aclnnWeightQuantBatchMatmul, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *,
    bool, bool, float, float, aclTensor *)
COMPARE(aclnnWeightQuantBatchMatmulNz, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int,
    const aclTensor *)
COMPARE(aclnnWeightQuantBatchMatmulV2, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int,
    const aclTensor *)
COMPARE(aclnnWeightQuantBatchMatmulV3, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, const aclTensor *, const aclTensor *, const aclTensor *, int, int,
    const aclTensor *)
COMPARE(aclnnWeightQuantPreprocess, const aclTensor *, const aclTensor *, const aclTensor *,
    const aclTensor *, aclDataType, aclDataType, int64_t, aclTensor *, aclTensor *, aclTensor *,
    aclTensor *)
COMPARE(aclnnXLogYScalarOther, const aclTensor *, const aclScalar *, aclTensor *)
COMPARE(aclnnXLogYScalarSelf, const aclScalar *, const aclTensor *, aclTensor *)
COMPARE(aclnnXLogYTensor, const aclTensor *, const aclTensor *, aclTensor *)
COMPARE(aclnnXlog1py, const aclTensor *, const aclTensor *, const aclTensor *)
