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

#if __has_include(<aclnnop/aclnn_abs.h>)
#include <aclnnop/aclnn_abs.h>
#endif
#if __has_include(<aclnnop/aclnn_add.h>)
#include <aclnnop/aclnn_add.h>
#endif
#if __has_include(<aclnnop/aclnn_addcdiv.h>)
#include <aclnnop/aclnn_addcdiv.h>
#endif
#if __has_include(<aclnnop/aclnn_addmm.h>)
#include <aclnnop/aclnn_addmm.h>
#endif
#if __has_include(<aclnnop/aclnn_apply_adamax.h>)
#include <aclnnop/aclnn_apply_adamax.h>
#endif
#if __has_include(<aclnnop/aclnn_arange.h>)
#include <aclnnop/aclnn_arange.h>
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
#if __has_include(<aclnnop/aclnn_copy.h>)
#include <aclnnop/aclnn_copy.h>
#endif
#if __has_include(<aclnnop/aclnn_fill_scalar.h>)
#include <aclnnop/aclnn_fill_scalar.h>
#endif
#if __has_include(<aclnnop/aclnn_layer_norm.h>)
#include <aclnnop/aclnn_layer_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_logsoftmax.h>)
#include <aclnnop/aclnn_logsoftmax.h>
#endif
#if __has_include(<aclnnop/aclnn_matmul.h>)
#include <aclnnop/aclnn_matmul.h>
#endif
#if __has_include(<aclnnop/aclnn_maximum.h>)
#include <aclnnop/aclnn_maximum.h>
#endif
#if __has_include(<aclnnop/aclnn_mul.h>)
#include <aclnnop/aclnn_mul.h>
#endif
#if __has_include(<aclnnop/aclnn_rms_norm.h>)
#include <aclnnop/aclnn_rms_norm.h>
#endif
#if __has_include(<aclnnop/aclnn_softmax.h>)
#include <aclnnop/aclnn_softmax.h>
#endif
#if __has_include(<aclnnop/aclnn_softshrink.h>)
#include <aclnnop/aclnn_softshrink.h>
#endif
#if __has_include(<aclnnop/aclnn_softshrink_backward.h>)
#include <aclnnop/aclnn_softshrink_backward.h>
#endif
#if __has_include(<aclnnop/aclnn_sqrt.h>)
#include <aclnnop/aclnn_sqrt.h>
#endif

#include "include/aclnn_subset.h"
