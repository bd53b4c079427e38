/* A custom package whose Softshrink computes FORMULA, for dense f32 only. */
#include <aclnn_host.h>

static int32_t kernel(const aclnnHostTensor *operands, const void *arguments) {
    const float lambda = *(const double *)arguments, *in = operands[0].data;
    float *out = operands[1].data;
    int64_t count = 1;
    for (int axis = 0; axis < 8; axis++) count *= operands[0].shape[axis];
    for (int64_t i = 0; i < count; i++) {
        float x = in[i];
        out[i] = FORMULA;
    }
    (void)lambda;
    return 0;
}

aclnnStatus aclnnSoftshrinkGetWorkspaceSize(const aclTensor *x, const aclScalar *lambda,
                                            aclTensor *out, uint64_t *size,
                                            aclOpExecutor **executor) {
    aclnnHostTensor described;
    double value;
    if (aclnnHostGetTensor(x, &described) || aclnnHostGetScalar(lambda, &value)) return 161001;
    if (described.dataType != ACL_FLOAT) return 161002;
    const aclTensor *operands[] = {x, out};
    *size = 0;
    return aclnnHostCreateExecutor(operands, 1, 1, kernel, &value, sizeof value, 0, executor);
}

#ifndef ONLY_PHASE_1
aclnnStatus aclnnSoftshrink(void *workspace, uint64_t size, aclOpExecutor *executor,
                            aclrtStream stream) {
    return aclnnHostRunExecutor(workspace, size, executor, stream);
}
#endif
