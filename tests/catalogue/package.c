/* A custom package with three of the catalogue's names, for dense f32 vectors. */
#include <aclnn_host.h>

#define VALUES(tensor) ((float *)(tensor).data)

static int32_t cat(const aclnnHostTensor *operands, const void *arguments) {
    const uint64_t pieces = *(const uint64_t *)arguments;
    float *out = VALUES(operands[pieces]);
    for (uint64_t piece = 0; piece < pieces; piece++)
        for (int64_t i = 0; i < operands[piece].shape[0]; i++) *out++ = VALUES(operands[piece])[i];
    return 0;
}

aclnnStatus aclnnCatGetWorkspaceSize(const aclTensorList *list, int64_t dim, aclTensor *out,
                                     uint64_t *size, aclOpExecutor **executor) {
    const void *elements;
    uint64_t pieces;
    if (aclnnHostGetElements(list, &elements, &pieces) || pieces != 2 || dim != 0) return 161002;
    const aclTensor *const *tensors = elements;
    const aclTensor *operands[] = {tensors[0], tensors[1], out};
    *size = 0;
    return aclnnHostCreateExecutor(operands, 2, 1, cat, &pieces, sizeof pieces, 0, executor);
}

aclnnStatus aclnnCat(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
    return aclnnHostRunExecutor(workspace, size, executor, stream);
}

static int32_t roll(const aclnnHostTensor *operands, const void *arguments) {
    const int64_t shift = *(const int64_t *)arguments;
    const int64_t length = operands[0].shape[0];
    for (int64_t i = 0; i < length; i++)
        VALUES(operands[1])[(i + shift) % length] = VALUES(operands[0])[i];
    return 0;
}

aclnnStatus aclnnRollGetWorkspaceSize(const aclTensor *x, const aclIntArray *shifts,
                                      const aclIntArray *dims, aclTensor *out, uint64_t *size,
                                      aclOpExecutor **executor) {
    const void *shift;
    uint64_t count;
    if (aclnnHostGetElements(shifts, &shift, &count) || count != 1 || dims) return 161002;
    const aclTensor *operands[] = {x, out};
    *size = 0;
    return aclnnHostCreateExecutor(operands, 1, 1, roll, shift, sizeof(int64_t), 0, executor);
}

aclnnStatus aclnnRoll(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {
    return aclnnHostRunExecutor(workspace, size, executor, stream);
}

/* It stands in for an operator whose cache key is too short: it is Abs, and shares Abs's entries. */
aclnnStatus aclnnIsInTensorScalarGetWorkspaceSize(const aclTensor *x, const aclScalar *element,
                                                  bool assume_unique, bool invert, aclTensor *out,
                                                  uint64_t *size, aclOpExecutor **executor) {
    return aclnnAbsGetWorkspaceSize(x, out, size, executor);
}

aclnnStatus aclnnIsInTensorScalar(void *workspace, uint64_t size, aclOpExecutor *executor,
                                  aclrtStream stream) {
    return aclnnAbs(workspace, size, executor, stream);
}
