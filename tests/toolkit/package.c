/* A custom operator package, with signatures like those of Matmul, Topk and Cat. */
#include <aclnn_host.h>
#include <string.h>

#define AT(type, tensor, i, j) \
    (((type *)(tensor).data)[(i) * (tensor).strides[0] + (j) * (tensor).strides[1]])
#define PHASE_2(name) \
    aclnnStatus name(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) { \
        return aclnnHostRunExecutor(workspace, size, executor, stream); \
    }

typedef struct { double alpha; int has_bias; } Product;

static int32_t product(const aclnnHostTensor *t, const void *arguments) {
    const Product *p = arguments;
    const aclnnHostTensor out = t[2 + p->has_bias];
    for (int64_t i = 0; i < out.shape[0]; i++)
        for (int64_t j = 0; j < out.shape[1]; j++) {
            float sum = 0;
            for (int64_t k = 0; k < t[0].shape[1]; k++) sum += AT(float, t[0], i, k) * AT(float, t[1], k, j);
            AT(float, out, i, j) = p->alpha * sum + (p->has_bias ? AT(int32_t, t[2], j, 0) : 0);
        }
    return 0;
}

/* out = alpha * a * b + bias, where the optional bias is int32. */
aclnnStatus aclnnTestMatmulGetWorkspaceSize(const aclTensor *a, const aclTensor *b, const aclTensor *bias,
                                            const aclScalar *alpha, aclTensor *out, int8_t cube_math_type,
                                            uint64_t *size, aclOpExecutor **executor) {
    Product p = {0, bias != NULL};
    if (cube_math_type != -1 || aclnnHostGetScalar(alpha, &p.alpha)) return 161002;
    const aclTensor *operands[] = {a, b, bias ? bias : out, out};
    *size = 4096;
    return aclnnHostCreateExecutor(operands, 2 + p.has_bias, 1, product, &p, sizeof p, *size, executor);
}
PHASE_2(aclnnTestMatmul)

static int32_t top(const aclnnHostTensor *t, const void *arguments) {
    const float sign = *(const float *)arguments;
    for (int64_t i = 0; i < t[0].shape[0]; i++) {
        int64_t place = 0;
        for (int64_t j = 0; j < t[0].shape[0]; j++) {
            float lead = sign * (AT(float, t[0], j, 0) - AT(float, t[0], i, 0));
            place += lead > 0 || (lead == 0 && j < i);
        }
        if (place >= t[1].shape[0]) continue;
        AT(float, t[1], place, 0) = AT(float, t[0], i, 0);
        AT(int64_t, t[2], place, 0) = i;
    }
    return 0;
}

aclnnStatus aclnnTestTopkGetWorkspaceSize(const aclTensor *x, int64_t k, int64_t dim, bool largest, bool sorted,
                                          aclTensor *values, aclTensor *indices, uint64_t *size,
                                          aclOpExecutor **executor) {
    aclnnHostTensor described;
    if (aclnnHostGetTensor(indices, &described) || described.dataType != ACL_INT64) return 161002;
    if (described.shape[0] != k || dim != -1 || !sorted) return 161002;
    const aclTensor *operands[] = {x, values, indices};
    const float sign = largest ? 1 : -1;
    *size = 0;
    return aclnnHostCreateExecutor(operands, 1, 2, top, &sign, sizeof sign, 0, executor);
}
PHASE_2(aclnnTestTopk)

/* The pieces come first and the whole last, or the other way round to split. */
typedef struct { uint64_t pieces; int splits; } Joint;

static int32_t join(const aclnnHostTensor *t, const void *arguments) {
    const Joint *joint = arguments;
    const aclnnHostTensor whole = t[joint->splits ? 0 : joint->pieces], *pieces = t + joint->splits;
    int64_t at = 0;
    for (uint64_t piece = 0; piece < joint->pieces; piece++)
        for (int64_t i = 0; i < pieces[piece].shape[0]; i++, at++) {
            if (joint->splits) AT(float, pieces[piece], i, 0) = AT(float, whole, at, 0);
            else AT(float, whole, at, 0) = AT(float, pieces[piece], i, 0);
        }
    return 0;
}

static aclnnStatus plan_join(const aclTensorList *list, const aclTensor *whole, int splits, uint64_t *size,
                             aclOpExecutor **executor) {
    const void *elements;
    const aclTensor *operands[9];
    Joint joint = {0, splits};
    if (aclnnHostGetElements(list, &elements, &joint.pieces) || joint.pieces > 8) return 161002;
    memcpy(operands + splits, elements, joint.pieces * sizeof *operands);
    operands[splits ? 0 : joint.pieces] = whole;
    *size = 0;
    return aclnnHostCreateExecutor(operands, splits ? 1 : joint.pieces, splits ? joint.pieces : 1, join, &joint,
                                   sizeof joint, 0, executor);
}

aclnnStatus aclnnTestCatGetWorkspaceSize(const aclTensorList *pieces, int64_t dim, aclTensor *out, uint64_t *size,
                                         aclOpExecutor **executor) {
    return dim ? 161002 : plan_join(pieces, out, 0, size, executor);
}
PHASE_2(aclnnTestCat)

aclnnStatus aclnnTestSplitGetWorkspaceSize(const aclTensor *x, aclTensorList *pieces, uint64_t *size,
                                           aclOpExecutor **executor) {
    return plan_join(pieces, x, 1, size, executor);
}
PHASE_2(aclnnTestSplit)

static int32_t echo(const aclnnHostTensor *t, const void *arguments) {
    memcpy(t[0].data, arguments, 7 * sizeof(double));
    return 0;
}

/* Writes what it received to seven doubles, and asks for the workspace that it is told to. */
aclnnStatus aclnnTestEchoGetWorkspaceSize(const aclIntArray *ints, const aclFloatArray *floats,
                                          const aclBoolArray *flags, double wide, aclDataType dtype, float narrow,
                                          char *text, uint64_t workspace, aclTensor *out, uint64_t *size,
                                          aclOpExecutor **executor) {
    const void *i, *f = NULL, *b;
    uint64_t counts[3];
    if (aclnnHostGetElements(ints, &i, counts) || aclnnHostGetElements(flags, &b, counts + 2)) return 161001;
    if (floats && aclnnHostGetElements(floats, &f, counts + 1)) return 161001;
    const double seen[7] = {((const int64_t *)i)[counts[0] - 1], f ? ((const float *)f)[counts[1] - 1] : -1,
                            ((const bool *)b)[counts[2] - 1], wide, dtype, narrow, strlen(text)};
    const aclTensor *operands[] = {out};
    *size = workspace;
    return aclnnHostCreateExecutor(operands, 0, 1, echo, seen, sizeof seen, workspace, executor);
}
PHASE_2(aclnnTestEcho)
