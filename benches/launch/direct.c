/* The calls of one adds_into, by hand and with a reused workspace. For each count on standard
 * input, it makes that many launches and prints the nanoseconds that one took. */
#include <aclnn_subset.h>
#include <stdio.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

int main(void) {
    const int64_t one[] = {1};
    const size_t room = 32 << 20;
    void *x, *y, *workspace;
    aclrtStream stream;
    if (aclInit(NULL) || aclrtSetDevice(0) || aclrtCreateStream(&stream) ||
        aclrtMalloc(&x, 4, ACL_MEM_MALLOC_HUGE_FIRST) || aclrtMemset(x, 4, 0, 4) ||
        aclrtMalloc(&y, 4, ACL_MEM_MALLOC_HUGE_FIRST) ||
        aclrtMalloc(&workspace, room, ACL_MEM_MALLOC_HUGE_FIRST))
        return 1;
    for (long count; scanf("%ld", &count) == 1; fflush(stdout)) {
        const double start = now();
        for (long i = 0; i < count; i++) {
            double value = 0.5;
            int64_t unit = 1;
            uint64_t size;
            aclOpExecutor *executor;
            aclTensor *in = aclCreateTensor(one, 1, ACL_FLOAT, one, 0, ACL_FORMAT_ND, one, 1, x);
            aclScalar *other = aclCreateScalar(&value, ACL_DOUBLE);
            aclScalar *alpha = aclCreateScalar(&unit, ACL_INT64);
            aclTensor *out = aclCreateTensor(one, 1, ACL_FLOAT, one, 0, ACL_FORMAT_ND, one, 1, y);
            if (aclnnAddsGetWorkspaceSize(in, other, alpha, out, &size, &executor) || size > room ||
                aclnnAdds(workspace, size, executor, stream))
                return 1;
            aclDestroyTensor(in);
            aclDestroyScalar(other);
            aclDestroyScalar(alpha);
            aclDestroyTensor(out);
        }
        if (aclrtSynchronizeStream(stream)) return 1;
        printf("%f\n", (now() - start) / count);
    }
    return 0;
}
