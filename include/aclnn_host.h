/* What libaclnn_host.so exports beyond CANN's interface: the means for a custom operator package to
 * give its operators CPU kernels, which are then scheduled, captured and checked like the others.
 */
#ifndef ACLNN_HOST_H
#define ACLNN_HOST_H

#include "aclnn_subset.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    void *data; /* the element whose indices are all zero; only a kernel may follow it */
    aclDataType dataType;
    uint32_t rank;
    int64_t shape[8];   /* the extents, then ones */
    int64_t strides[8]; /* in elements; 0 on an axis of extent 1 */
} aclnnHostTensor;

/* Gets the inputs and then the outputs. An output may be the very view of an input, unless phase 1
 * has refused that. It must call no ACL function. Any result but 0 is a fault. */
typedef int32_t (*aclnnHostKernel)(const aclnnHostTensor *operands, const void *arguments);

aclnnStatus aclnnHostGetTensor(const aclTensor *tensor, aclnnHostTensor *out);
aclnnStatus aclnnHostGetScalar(const aclScalar *scalar, double *out);
/* The elements of an int, float or bool array, or the descriptors in a tensor or scalar list. */
aclnnStatus aclnnHostGetElements(const void *array, const void **data, uint64_t *count);

/* The end of phase 1. `arguments` is copied. Phase 2 must be given `workspace` bytes. */
aclnnStatus aclnnHostCreateExecutor(const aclTensor *const *operands, uint64_t inputs,
                                    uint64_t outputs, aclnnHostKernel kernel, const void *arguments,
                                    uint64_t arguments_size, uint64_t workspace,
                                    aclOpExecutor **executor);
/* All of phase 2. */
aclnnStatus aclnnHostRunExecutor(void *workspace, uint64_t size, aclOpExecutor *executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif
#endif
