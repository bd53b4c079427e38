/* An ordinary C caller: it adds 1, shrinks by 0.5, adds 1 in place, and prints the result. */
#include <aclnn_subset.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) \
    do { if (call) { printf("%s: %s", #call, aclGetRecentErrMsg()); exit(1); } } while (0)

#define LAUNCH(name, ...) \
    do { \
        uint64_t size; \
        aclOpExecutor *executor; \
        void *workspace; \
        CHECK(name##GetWorkspaceSize(__VA_ARGS__, &size, &executor)); \
        CHECK(aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST)); \
        CHECK(name(workspace, size, executor, stream)); \
        if (!hasty) CHECK(aclrtSynchronizeStream(stream)); \
        CHECK(aclrtFree(workspace)); \
    } while (0)

/* With any argument, it frees each workspace without waiting. */
int main(int argc, char **argv) {
    const int hasty = argc > 1;
    float values[3] = {-3, -1, 2}, one = 1, half = 0.5f;
    const int64_t shape[] = {3};
    aclrtStream stream;
    void *memory[2];
    aclTensor *tensors[2];
    CHECK(aclInit(NULL) || aclrtSetDevice(0) || aclrtCreateStream(&stream));
    for (int i = 0; i < 2; i++) {
        CHECK(aclrtMalloc(&memory[i], sizeof values, ACL_MEM_MALLOC_HUGE_FIRST));
        tensors[i] = aclCreateTensor(shape, 1, ACL_FLOAT, NULL, 0, ACL_FORMAT_ND, shape, 1, memory[i]);
    }
    aclScalar *unit = aclCreateScalar(&one, ACL_FLOAT), *lambda = aclCreateScalar(&half, ACL_FLOAT);
    CHECK(aclrtMemcpy(memory[0], sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE));

    LAUNCH(aclnnAdds, tensors[0], unit, unit, tensors[1]);
    LAUNCH(aclnnSoftshrink, tensors[1], lambda, tensors[0]);
    LAUNCH(aclnnInplaceAdds, tensors[0], unit, unit);
    CHECK(aclrtMemcpy(values, sizeof values, memory[0], sizeof values, ACL_MEMCPY_DEVICE_TO_HOST));
    printf("%g %g %g\n", values[0], values[1], values[2]);

    for (int i = 0; i < 2; i++) CHECK(aclDestroyTensor(tensors[i]) || aclrtFree(memory[i]));
    CHECK(aclDestroyScalar(unit) || aclDestroyScalar(lambda) || aclrtDestroyStream(stream));
    CHECK(aclrtResetDevice(0) || aclFinalize());
    (void)argv;
    return 0;
}
