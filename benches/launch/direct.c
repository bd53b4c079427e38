/* The calls of adds_into, add_into and matmul_into, by hand and with a reused workspace. For each
 * name and count on standard input, it makes that many launches and prints the nanoseconds that one
 * took. */
#include <aclnn_subset.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const size_t ROOM = 32 << 20;
static void *x, *y, *z, *workspace;
static aclrtStream stream;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

/* One element, as a vector or a matrix. */
static inline aclTensor *tensor(void *data, uint64_t rank) {
    static const int64_t ones[] = {1, 1};
    return aclCreateTensor(ones, rank, ACL_FLOAT, ones, 0, ACL_FORMAT_ND, ones, 1, data);
}

static int adds(void) {
    double value = 0.5;
    int64_t unit = 1;
    uint64_t size;
    aclOpExecutor *executor;
    aclTensor *in = tensor(x, 1);
    aclScalar *other = aclCreateScalar(&value, ACL_DOUBLE);
    aclScalar *alpha = aclCreateScalar(&unit, ACL_INT64);
    aclTensor *out = tensor(y, 1);
    if (aclnnAddsGetWorkspaceSize(in, other, alpha, out, &size, &executor) || size > ROOM ||
        aclnnAdds(workspace, size, executor, stream))
        return 1;
    aclDestroyTensor(in);
    aclDestroyScalar(other);
    aclDestroyScalar(alpha);
    aclDestroyTensor(out);
    return 0;
}

static int add(void) {
    int64_t unit = 1;
    uint64_t size;
    aclOpExecutor *executor;
    aclTensor *a = tensor(x, 2), *b = tensor(z, 2);
    aclScalar *alpha = aclCreateScalar(&unit, ACL_INT64);
    aclTensor *out = tensor(y, 2);
    if (aclnnAddGetWorkspaceSize(a, b, alpha, out, &size, &executor) || size > ROOM ||
        aclnnAdd(workspace, size, executor, stream))
        return 1;
    aclDestroyTensor(a);
    aclDestroyTensor(b);
    aclDestroyScalar(alpha);
    aclDestroyTensor(out);
    return 0;
}

static int matmul(void) {
    uint64_t size;
    aclOpExecutor *executor;
    aclTensor *a = tensor(x, 2), *b = tensor(z, 2), *out = tensor(y, 2);
    if (aclnnMatmulGetWorkspaceSize(a, b, out, 0, &size, &executor) || size > ROOM ||
        aclnnMatmul(workspace, size, executor, stream))
        return 1;
    aclDestroyTensor(a);
    aclDestroyTensor(b);
    aclDestroyTensor(out);
    return 0;
}

int main(void) {
    if (aclInit(NULL) || aclrtSetDevice(0) || aclrtCreateStream(&stream) ||
        aclrtMalloc(&x, 4, ACL_MEM_MALLOC_HUGE_FIRST) || aclrtMemset(x, 4, 0, 4) ||
        aclrtMalloc(&z, 4, ACL_MEM_MALLOC_HUGE_FIRST) || aclrtMemset(z, 4, 0, 4) ||
        aclrtMalloc(&y, 4, ACL_MEM_MALLOC_HUGE_FIRST) ||
        aclrtMalloc(&workspace, ROOM, ACL_MEM_MALLOC_HUGE_FIRST))
        return 1;
    char name[16];
    for (long count; scanf("%15s %ld", name, &count) == 2; fflush(stdout)) {
        int (*launch)(void) = !strcmp(name, "adds") ? adds : !strcmp(name, "add") ? add : matmul;
        const double start = now();
        for (long i = 0; i < count; i++)
            if (launch()) return 1;
        if (aclrtSynchronizeStream(stream)) return 1;
        printf("%f\n", (now() - start) / count);
    }
    return 0;
}
