/* The part of CANN's C interface that libaclnn_host.so exports, for C and C++ programs that are
 * built without a toolkit. The aclnn crate calls nothing else.
 *
 * After the toolkit's own headers, define ACLNN_HAVE_ACL_TYPES or ACLNN_HAVE_ACLNN_TYPES to keep
 * their types. The prototypes are then declared a second time, so that any difference is an error.
 */
#ifndef ACLNN_SUBSET_H
#define ACLNN_SUBSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef ACLNN_HAVE_ACL_TYPES
typedef int aclError;
typedef void *aclrtContext, *aclrtStream, *aclrtEvent, *aclmdlRI;

#define ACL_SUCCESS 0
#define ACL_ERROR_REPEAT_INITIALIZE 100002
#define ACL_ERROR_COMPILING_STUB_MODE 100039
#define ACL_ERROR_RT_MEMORY_ALLOCATION 207001
#define ACL_ERROR_RT_NO_DEVICE 207004
#define ACL_STREAM_FAST_LAUNCH 0x1u
#define ACL_STREAM_FAST_SYNC 0x2u
#define ACL_CONTINUE_ON_FAILURE 0x0u
#define ACL_STOP_ON_FAILURE 0x1u
#define ACL_EVENT_SYNC 0x1u
#define ACL_EVENT_TIME_LINE 0x8u

typedef enum {
    ACL_DT_UNDEFINED = -1, ACL_FLOAT = 0, ACL_FLOAT16 = 1, ACL_INT8 = 2, ACL_INT32 = 3,
    ACL_UINT8 = 4, ACL_INT16 = 6, ACL_UINT16 = 7, ACL_UINT32 = 8, ACL_INT64 = 9, ACL_UINT64 = 10,
    ACL_DOUBLE = 11, ACL_BOOL = 12, ACL_BF16 = 27
} aclDataType;
typedef enum {
    ACL_FORMAT_UNDEFINED = -1, ACL_FORMAT_NCHW = 0, ACL_FORMAT_ND = 2, ACL_FORMAT_NCDHW = 30,
    ACL_FORMAT_NCL = 47
} aclFormat;
typedef enum {
    ACL_MEMCPY_HOST_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE, ACL_MEMCPY_DEVICE_TO_HOST,
    ACL_MEMCPY_DEVICE_TO_DEVICE, ACL_MEMCPY_DEFAULT
} aclrtMemcpyKind;
typedef enum {
    ACL_MEM_MALLOC_HUGE_FIRST, ACL_MEM_MALLOC_HUGE_ONLY, ACL_MEM_MALLOC_NORMAL_ONLY
} aclrtMemMallocPolicy;
typedef enum { ACL_DEVICE, ACL_HOST } aclrtRunMode;
typedef enum { ACL_DDR_MEM, ACL_HBM_MEM } aclrtMemAttr;
typedef enum { ACL_STREAM_STATUS_COMPLETE, ACL_STREAM_STATUS_NOT_READY } aclrtStreamStatus;
typedef enum {
    ACL_EVENT_RECORDED_STATUS_NOT_READY, ACL_EVENT_RECORDED_STATUS_COMPLETE
} aclrtEventRecordedStatus;
typedef enum {
    ACL_MODEL_RI_CAPTURE_MODE_GLOBAL, ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL,
    ACL_MODEL_RI_CAPTURE_MODE_RELAXED
} aclmdlRICaptureMode;
#endif

#ifndef ACLNN_HAVE_ACLNN_TYPES
typedef int32_t aclnnStatus;
typedef struct aclTensor aclTensor;
typedef struct aclScalar aclScalar;
typedef struct aclIntArray aclIntArray;
typedef struct aclFloatArray aclFloatArray;
typedef struct aclBoolArray aclBoolArray;
typedef struct aclTensorList aclTensorList;
typedef struct aclOpExecutor aclOpExecutor;
#endif

aclError aclInit(const char *config);
aclError aclFinalize(void);
aclError aclFinalizeReference(uint64_t *left);
aclError aclsysGetVersionStr(char *package, char *version);
const char *aclGetRecentErrMsg(void);
const char *aclrtGetSocName(void);

aclError aclrtGetDeviceCount(uint32_t *count);
aclError aclrtSetDevice(int32_t device);
aclError aclrtResetDevice(int32_t device);
aclError aclrtResetDeviceForce(int32_t device);
aclError aclrtGetRunMode(aclrtRunMode *mode);
aclError aclrtGetDevice(int32_t *device);
aclError aclrtSynchronizeDevice(void);
aclError aclrtCreateContext(aclrtContext *context, int32_t device);
aclError aclrtDestroyContext(aclrtContext context);
aclError aclrtSetCurrentContext(aclrtContext context);
aclError aclrtGetCurrentContext(aclrtContext *context);

aclError aclrtCreateStream(aclrtStream *stream);
aclError aclrtCreateStreamWithConfig(aclrtStream *stream, uint32_t priority, uint32_t flags);
aclError aclrtDestroyStream(aclrtStream stream);
aclError aclrtDestroyStreamForce(aclrtStream stream);
aclError aclrtSetStreamFailureMode(aclrtStream stream, uint64_t mode);
aclError aclrtSynchronizeStream(aclrtStream stream);
aclError aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t ms);
aclError aclrtStreamQuery(aclrtStream stream, aclrtStreamStatus *status);

aclError aclrtCreateEvent(aclrtEvent *event);
aclError aclrtCreateEventWithFlag(aclrtEvent *event, uint32_t flags);
aclError aclrtCreateEventExWithFlag(aclrtEvent *event, uint32_t flags);
aclError aclrtDestroyEvent(aclrtEvent event);
aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream);
aclError aclrtResetEvent(aclrtEvent event, aclrtStream stream);
aclError aclrtStreamWaitEvent(aclrtStream stream, aclrtEvent event);
aclError aclrtQueryEventStatus(aclrtEvent event, aclrtEventRecordedStatus *status);
aclError aclrtSynchronizeEvent(aclrtEvent event);
aclError aclrtEventElapsedTime(float *ms, aclrtEvent start, aclrtEvent end);

aclError aclrtMalloc(void **at, size_t size, aclrtMemMallocPolicy policy);
aclError aclrtMallocHost(void **at, size_t size);
aclError aclrtFree(void *at);
aclError aclrtFreeHost(void *at);
aclError aclrtGetMemInfo(aclrtMemAttr kind, size_t *free_bytes, size_t *total_bytes);
aclError aclrtMemcpy(void *to, size_t room, const void *from, size_t count, aclrtMemcpyKind kind);
aclError aclrtMemcpyAsync(void *to, size_t room, const void *from, size_t count,
                          aclrtMemcpyKind kind, aclrtStream stream);
aclError aclrtMemset(void *to, size_t room, int32_t byte, size_t count);
aclError aclrtMemsetAsync(void *to, size_t room, int32_t byte, size_t count, aclrtStream stream);

aclError aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode);
aclError aclmdlRICaptureEnd(aclrtStream stream, aclmdlRI *graph);
aclError aclmdlRIExecuteAsync(aclmdlRI graph, aclrtStream stream);
aclError aclmdlRIDestroy(aclmdlRI graph);

aclnnStatus aclnnInit(const char *config);
aclnnStatus aclnnFinalize(void);
aclTensor *aclCreateTensor(const int64_t *shape, uint64_t rank, aclDataType dtype,
                           const int64_t *strides, int64_t offset, aclFormat format,
                           const int64_t *storage, uint64_t storage_rank, void *data);
aclScalar *aclCreateScalar(void *value, aclDataType dtype);
aclIntArray *aclCreateIntArray(const int64_t *values, uint64_t count);
aclFloatArray *aclCreateFloatArray(const float *values, uint64_t count);
aclBoolArray *aclCreateBoolArray(const bool *values, uint64_t count);
aclTensorList *aclCreateTensorList(const aclTensor *const *values, uint64_t count);
aclnnStatus aclDestroyTensor(const aclTensor *tensor);
aclnnStatus aclDestroyScalar(const aclScalar *scalar);
aclnnStatus aclDestroyIntArray(const aclIntArray *array);
aclnnStatus aclDestroyFloatArray(const aclFloatArray *array);
aclnnStatus aclDestroyBoolArray(const aclBoolArray *array);
aclnnStatus aclDestroyTensorList(const aclTensorList *list);
aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor *executor);
aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor *executor);

/* Both phases of an operator, from its name and its operands. */
#define ACLNN_OPERATOR(name, ...)                                                                  \
    aclnnStatus name##GetWorkspaceSize(__VA_ARGS__, uint64_t *size, aclOpExecutor **executor);     \
    aclnnStatus name(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream)

ACLNN_OPERATOR(aclnnAdds, const aclTensor *x, const aclScalar *other, const aclScalar *alpha,
               aclTensor *out);
ACLNN_OPERATOR(aclnnInplaceAdds, const aclTensor *x, const aclScalar *other,
               const aclScalar *alpha);
ACLNN_OPERATOR(aclnnSoftshrink, const aclTensor *x, const aclScalar *lambda, aclTensor *out);
ACLNN_OPERATOR(aclnnSoftshrinkBackward, const aclTensor *grad, const aclTensor *x,
               const aclScalar *lambda, aclTensor *out);
ACLNN_OPERATOR(aclnnCdist, const aclTensor *x1, const aclTensor *x2, float p, int64_t mode,
               aclTensor *out);
ACLNN_OPERATOR(aclnnCdistBackward, const aclTensor *grad, const aclTensor *x1, const aclTensor *x2,
               const aclTensor *cdist, float p, aclTensor *out);
ACLNN_OPERATOR(aclnnBernoulli, const aclTensor *like, const aclScalar *prob, int64_t seed,
               int64_t offset, aclTensor *out);
ACLNN_OPERATOR(aclnnInplaceBernoulli, const aclTensor *out, const aclScalar *prob, int64_t seed,
               int64_t offset);
ACLNN_OPERATOR(aclnnBernoulliTensor, const aclTensor *like, const aclTensor *prob, int64_t seed,
               int64_t offset, aclTensor *out);
ACLNN_OPERATOR(aclnnInplaceBernoulliTensor, const aclTensor *out, const aclTensor *prob,
               int64_t seed, int64_t offset);
ACLNN_OPERATOR(aclnnApplyAdamax, const aclTensor *var, const aclTensor *m, const aclTensor *v,
               const aclScalar *beta1_power, const aclScalar *lr, const aclScalar *beta1,
               const aclScalar *beta2, const aclScalar *epsilon, const aclTensor *grad,
               aclTensor *var_out, aclTensor *m_out, aclTensor *v_out);
ACLNN_OPERATOR(aclnnCast, const aclTensor *x, aclDataType dtype, aclTensor *out);
ACLNN_OPERATOR(aclnnInplaceCopy, aclTensor *out, const aclTensor *source);
ACLNN_OPERATOR(aclnnAdd, const aclTensor *x, const aclTensor *y, const aclScalar *alpha,
               aclTensor *out);
ACLNN_OPERATOR(aclnnInplaceAdd, const aclTensor *x, const aclTensor *y, const aclScalar *alpha);
ACLNN_OPERATOR(aclnnMuls, const aclTensor *x, const aclScalar *factor, aclTensor *out);
ACLNN_OPERATOR(aclnnInplaceMuls, aclTensor *x, const aclScalar *factor);
ACLNN_OPERATOR(aclnnAbs, const aclTensor *x, aclTensor *out);
ACLNN_OPERATOR(aclnnMaximum, const aclTensor *x, const aclTensor *y, aclTensor *out);
ACLNN_OPERATOR(aclnnAddcdiv, const aclTensor *x, const aclTensor *a, const aclTensor *b,
               const aclScalar *value, const aclTensor *out);
ACLNN_OPERATOR(aclnnInplaceAddcdiv, const aclTensor *x, const aclTensor *a, const aclTensor *b,
               const aclScalar *value);

#ifdef __cplusplus
}
#endif
#endif
