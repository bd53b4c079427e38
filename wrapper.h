/* Generated from spec/ by `cargo xtask generate`. Do not edit. */

// The input to bindgen, parsed as C++: each toolkit header that is installed, then our own
// declarations. Those supply what is missing, and conflict with whatever differs.

#if __has_include(<acl/acl.h>)
#include <acl/acl.h>
#include <acl/error_codes/rt_error_codes.h>
#define ACLNN_HAVE_ACL_TYPES
#endif

#if __has_include(<aclnn/aclnn_base.h>)
#include <aclnn/aclnn_base.h>
#define ACLNN_HAVE_ACLNN_TYPES
#endif

#if __has_include(<hccl/hccl.h>)
#include <hccl/hccl.h>
#define ACLNN_HAVE_HCCL_TYPES
#endif

#if __has_include(<acl/acl_rt_compile.h>)
#include <acl/acl_rt_compile.h>
#define ACLNN_HAVE_RTC_TYPES
#endif

#if __has_include(<aclnnop/aclnn_abs.h>)
#include <aclnnop/aclnn_abs.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_avg_pool2d.h>)
#include <aclnnop/aclnn_adaptive_avg_pool2d.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_avg_pool2d_backward.h>)
#include <aclnnop/aclnn_adaptive_avg_pool2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_adaptive_max_pool2d.h>)
#include <aclnnop/aclnn_adaptive_max_pool2d.h>
#endif
#if __has_include(<aclnnop/aclnn_add.h>)
#include <aclnnop/aclnn_add.h>
#endif
#if __has_include(<aclnnop/aclnn_add_rms_norm.h>)
#include <aclnnop/aclnn_add_rms_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_addcdiv.h>)
#include <aclnnop/aclnn_addcdiv.h>
#endif
#if __has_include(<aclnnop/aclnn_addmm.h>)
#include <aclnnop/aclnn_addmm.h>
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
#if __has_include(<aclnnop/aclnn_any.h>)
#include <aclnnop/aclnn_any.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_adam_w.h>)
#include <aclnnop/aclnn_apply_adam_w.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_adamax.h>)
#include <aclnnop/aclnn_apply_adamax.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_rotary_pos_emb_v2.h>)
#include <aclnnop/aclnn_apply_rotary_pos_emb_v2.h>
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
#if __has_include(<aclnnop/aclnn_avgpool2d.h>)
#include <aclnnop/aclnn_avgpool2d.h>
#endif
#if __has_include(<aclnnop/aclnn_avgpool2d_backward.h>)
#include <aclnnop/aclnn_avgpool2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm.h>)
#include <aclnnop/aclnn_batch_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_batch_norm_backward.h>)
#include <aclnnop/aclnn_batch_norm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_bernoulli.h>)
#include <aclnnop/aclnn_bernoulli.h>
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
#if __has_include(<aclnnop/aclnn_clamp.h>)
#include <aclnnop/aclnn_clamp.h>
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
#if __has_include(<aclnnop/aclnn_cumsum.h>)
#include <aclnnop/aclnn_cumsum.h>
#endif
#if __has_include(<aclnnop/aclnn_div.h>)
#include <aclnnop/aclnn_div.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout_do_mask.h>)
#include <aclnnop/aclnn_dropout_do_mask.h>
#endif
#if __has_include(<aclnnop/aclnn_dropout_gen_mask.h>)
#include <aclnnop/aclnn_dropout_gen_mask.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_block_quant.h>)
#include <aclnnop/aclnn_dynamic_block_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_mx_quant.h>)
#include <aclnnop/aclnn_dynamic_mx_quant.h>
#endif
#if __has_include(<aclnnop/aclnn_dynamic_quant_v2.h>)
#include <aclnnop/aclnn_dynamic_quant_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_embedding.h>)
#include <aclnnop/aclnn_embedding.h>
#endif
#if __has_include(<aclnnop/aclnn_embedding_dense_backward.h>)
#include <aclnnop/aclnn_embedding_dense_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_eq_scalar.h>)
#include <aclnnop/aclnn_eq_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_eq_tensor.h>)
#include <aclnnop/aclnn_eq_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_erf.h>)
#include <aclnnop/aclnn_erf.h>
#endif
#if __has_include(<aclnnop/aclnn_exp.h>)
#include <aclnnop/aclnn_exp.h>
#endif
#if __has_include(<aclnnop/aclnn_fill_scalar.h>)
#include <aclnnop/aclnn_fill_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_flash_attention_score.h>)
#include <aclnnop/aclnn_flash_attention_score.h>
#endif
#if __has_include(<aclnnop/aclnn_flash_attention_score_grad.h>)
#include <aclnnop/aclnn_flash_attention_score_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_flip.h>)
#include <aclnnop/aclnn_flip.h>
#endif
#if __has_include(<aclnnop/aclnn_floor.h>)
#include <aclnnop/aclnn_floor.h>
#endif
#if __has_include(<aclnnop/aclnn_fused_infer_attention_score_v5.h>)
#include <aclnnop/aclnn_fused_infer_attention_score_v5.h>
#endif
#if __has_include(<aclnnop/aclnn_gather.h>)
#include <aclnnop/aclnn_gather.h>
#endif
#if __has_include(<aclnnop/aclnn_ge_scalar.h>)
#include <aclnnop/aclnn_ge_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_ge_tensor.h>)
#include <aclnnop/aclnn_ge_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_backward.h>)
#include <aclnnop/aclnn_gelu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_backward_v2.h>)
#include <aclnnop/aclnn_gelu_backward_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_gelu_v2.h>)
#include <aclnnop/aclnn_gelu_v2.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm.h>)
#include <aclnnop/aclnn_group_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_group_norm_backward.h>)
#include <aclnnop/aclnn_group_norm_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_gt_scalar.h>)
#include <aclnnop/aclnn_gt_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_gt_tensor.h>)
#include <aclnnop/aclnn_gt_tensor.h>
#endif
#if __has_include(<aclnnop/aclnn_index_add.h>)
#include <aclnnop/aclnn_index_add.h>
#endif
#if __has_include(<aclnnop/aclnn_index_copy.h>)
#include <aclnnop/aclnn_index_copy.h>
#endif
#if __has_include(<aclnnop/aclnn_index_select.h>)
#include <aclnnop/aclnn_index_select.h>
#endif
#if __has_include(<aclnnop/aclnn_isfinite.h>)
#include <aclnnop/aclnn_isfinite.h>
#endif
#if __has_include(<aclnnop/aclnn_layer_norm.h>)
#include <aclnnop/aclnn_layer_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_layer_norm_backward.h>)
#include <aclnnop/aclnn_layer_norm_backward.h>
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
#if __has_include(<aclnnop/aclnn_log.h>)
#include <aclnnop/aclnn_log.h>
#endif
#if __has_include(<aclnnop/aclnn_log1p.h>)
#include <aclnnop/aclnn_log1p.h>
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
#if __has_include(<aclnnop/aclnn_logsoftmax.h>)
#include <aclnnop/aclnn_logsoftmax.h>
#endif
#if __has_include(<aclnnop/aclnn_logsoftmax_backward.h>)
#include <aclnnop/aclnn_logsoftmax_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_logsumexp.h>)
#include <aclnnop/aclnn_logsumexp.h>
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
#if __has_include(<aclnnop/aclnn_matmul.h>)
#include <aclnnop/aclnn_matmul.h>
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
#if __has_include(<aclnnop/aclnn_maximum.h>)
#include <aclnnop/aclnn_maximum.h>
#endif
#if __has_include(<aclnnop/aclnn_mean.h>)
#include <aclnnop/aclnn_mean.h>
#endif
#if __has_include(<aclnnop/aclnn_minimum.h>)
#include <aclnnop/aclnn_minimum.h>
#endif
#if __has_include(<aclnnop/aclnn_mul.h>)
#include <aclnnop/aclnn_mul.h>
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
#if __has_include(<aclnnop/aclnn_norm.h>)
#include <aclnnop/aclnn_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_one_hot.h>)
#include <aclnnop/aclnn_one_hot.h>
#endif
#if __has_include(<aclnnop/aclnn_pow.h>)
#include <aclnnop/aclnn_pow.h>
#endif
#if __has_include(<aclnnop/aclnn_prod.h>)
#include <aclnnop/aclnn_prod.h>
#endif
#if __has_include(<aclnnop/aclnn_quant_matmul_v5.h>)
#include <aclnnop/aclnn_quant_matmul_v5.h>
#endif
#if __has_include(<aclnnop/aclnn_random.h>)
#include <aclnnop/aclnn_random.h>
#endif
#if __has_include(<aclnnop/aclnn_reciprocal.h>)
#include <aclnnop/aclnn_reciprocal.h>
#endif
#if __has_include(<aclnnop/aclnn_reduce_sum.h>)
#include <aclnnop/aclnn_reduce_sum.h>
#endif
#if __has_include(<aclnnop/aclnn_reflection_pad2d.h>)
#include <aclnnop/aclnn_reflection_pad2d.h>
#endif
#if __has_include(<aclnnop/aclnn_relu.h>)
#include <aclnnop/aclnn_relu.h>
#endif
#if __has_include(<aclnnop/aclnn_remainder.h>)
#include <aclnnop/aclnn_remainder.h>
#endif
#if __has_include(<aclnnop/aclnn_repeat.h>)
#include <aclnnop/aclnn_repeat.h>
#endif
#if __has_include(<aclnnop/aclnn_replication_pad2d.h>)
#include <aclnnop/aclnn_replication_pad2d.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm.h>)
#include <aclnnop/aclnn_rms_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm_grad.h>)
#include <aclnnop/aclnn_rms_norm_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_roll.h>)
#include <aclnnop/aclnn_roll.h>
#endif
#if __has_include(<aclnnop/aclnn_round.h>)
#include <aclnnop/aclnn_round.h>
#endif
#if __has_include(<aclnnop/aclnn_rsqrt.h>)
#include <aclnnop/aclnn_rsqrt.h>
#endif
#if __has_include(<aclnnop/aclnn_s_where.h>)
#include <aclnnop/aclnn_s_where.h>
#endif
#if __has_include(<aclnnop/aclnn_scatter_pa_kv_cache.h>)
#include <aclnnop/aclnn_scatter_pa_kv_cache.h>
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
#if __has_include(<aclnnop/aclnn_silu.h>)
#include <aclnnop/aclnn_silu.h>
#endif
#if __has_include(<aclnnop/aclnn_silu_backward.h>)
#include <aclnnop/aclnn_silu_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_sin.h>)
#include <aclnnop/aclnn_sin.h>
#endif
#if __has_include(<aclnnop/aclnn_softmax.h>)
#include <aclnnop/aclnn_softmax.h>
#endif
#if __has_include(<aclnnop/aclnn_softmax_backward.h>)
#include <aclnnop/aclnn_softmax_backward.h>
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
#if __has_include(<aclnnop/aclnn_sqrt.h>)
#include <aclnnop/aclnn_sqrt.h>
#endif
#if __has_include(<aclnnop/aclnn_std.h>)
#include <aclnnop/aclnn_std.h>
#endif
#if __has_include(<aclnnop/aclnn_sub.h>)
#include <aclnnop/aclnn_sub.h>
#endif
#if __has_include(<aclnnop/aclnn_swi_glu.h>)
#include <aclnnop/aclnn_swi_glu.h>
#endif
#if __has_include(<aclnnop/aclnn_swi_glu_grad.h>)
#include <aclnnop/aclnn_swi_glu_grad.h>
#endif
#if __has_include(<aclnnop/aclnn_tanh.h>)
#include <aclnnop/aclnn_tanh.h>
#endif
#if __has_include(<aclnnop/aclnn_tanh_backward.h>)
#include <aclnnop/aclnn_tanh_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_topk.h>)
#include <aclnnop/aclnn_topk.h>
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
#if __has_include(<aclnnop/aclnn_upsample_bilinear_2d.h>)
#include <aclnnop/aclnn_upsample_bilinear_2d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_bilinear_2d_backward.h>)
#include <aclnnop/aclnn_upsample_bilinear_2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_2d.h>)
#include <aclnnop/aclnn_upsample_nearest_2d.h>
#endif
#if __has_include(<aclnnop/aclnn_upsample_nearest_2d_backward.h>)
#include <aclnnop/aclnn_upsample_nearest_2d_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_var.h>)
#include <aclnnop/aclnn_var.h>
#endif
#if __has_include(<aclnnop/aclnn_weight_quant_batch_matmul_v2.h>)
#include <aclnnop/aclnn_weight_quant_batch_matmul_v2.h>
#endif

#include "include/aclnn_subset.h"
