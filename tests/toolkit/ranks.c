// A thread for each device, and a sum over all of them, as in the vendor's examples.
#include <aclnn_subset.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) \
    if ((call) != 0) { \
        printf("%s: %s\n", #call, aclGetRecentErrMsg()); \
        exit(1); \
    }

static HcclRootInfo root;
static uint32_t ranks;
static float sums[64];

static void *work(void *sum) {
    uint32_t rank = (float *)sum - sums;
    float term = rank + 1;
    HcclComm comm;
    aclrtStream stream;
    void *x;
    CHECK(aclrtSetDevice(rank));
    CHECK(HcclCommInitRootInfo(ranks, &root, rank, &comm));
    CHECK(aclrtCreateStream(&stream));
    CHECK(aclrtMalloc(&x, sizeof term, ACL_MEM_MALLOC_HUGE_ONLY));
    CHECK(aclrtMemcpy(x, sizeof term, &term, sizeof term, ACL_MEMCPY_HOST_TO_DEVICE));
    CHECK(HcclAllReduce(x, x, 1, HCCL_DATA_TYPE_FP32, HCCL_REDUCE_SUM, comm, stream));
    CHECK(aclrtSynchronizeStream(stream));
    CHECK(aclrtMemcpy(sum, sizeof term, x, sizeof term, ACL_MEMCPY_DEVICE_TO_HOST));
    CHECK(HcclCommDestroy(comm));
    CHECK(aclrtFree(x));
    CHECK(aclrtDestroyStream(stream));
    return NULL;
}

int main(void) {
    pthread_t threads[64];
    CHECK(aclInit(NULL));
    CHECK(aclrtGetDeviceCount(&ranks));
    CHECK(aclrtSetDevice(0));
    CHECK(HcclGetRootInfo(&root));
    for (uint32_t rank = 0; rank < ranks; rank++) {
        CHECK(pthread_create(&threads[rank], NULL, work, &sums[rank]));
    }
    for (uint32_t rank = 0; rank < ranks; rank++) {
        CHECK(pthread_join(threads[rank], NULL));
        printf("%g\n", sums[rank]);
    }
    CHECK(aclFinalize());
    return 0;
}
