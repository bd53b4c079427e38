// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! Finds a C function by its name, and proves that each has the signature of its row.

use std::ffi::*;

use crate::base::c_types::*;
use crate::base::extension_types::*;
use crate::exports::c;

pub(super) fn address(name: &str) -> Option<*const c_void> {
    match name {
        "aclInit" => Some(c::aclInit as _),
        "aclFinalize" => Some(c::aclFinalize as _),
        "aclFinalizeReference" => Some(c::aclFinalizeReference as _),
        "aclsysGetVersionStr" => Some(c::aclsysGetVersionStr as _),
        "aclGetRecentErrMsg" => Some(c::aclGetRecentErrMsg as _),
        "aclrtGetSocName" => Some(c::aclrtGetSocName as _),
        "aclrtGetDeviceCount" => Some(c::aclrtGetDeviceCount as _),
        "aclrtSetDevice" => Some(c::aclrtSetDevice as _),
        "aclrtResetDevice" => Some(c::aclrtResetDevice as _),
        "aclrtResetDeviceForce" => Some(c::aclrtResetDeviceForce as _),
        "aclrtGetRunMode" => Some(c::aclrtGetRunMode as _),
        "aclrtGetDevice" => Some(c::aclrtGetDevice as _),
        "aclrtSynchronizeDevice" => Some(c::aclrtSynchronizeDevice as _),
        "aclrtCreateContext" => Some(c::aclrtCreateContext as _),
        "aclrtDestroyContext" => Some(c::aclrtDestroyContext as _),
        "aclrtSetCurrentContext" => Some(c::aclrtSetCurrentContext as _),
        "aclrtGetCurrentContext" => Some(c::aclrtGetCurrentContext as _),
        "aclrtCreateStream" => Some(c::aclrtCreateStream as _),
        "aclrtCreateStreamWithConfig" => Some(c::aclrtCreateStreamWithConfig as _),
        "aclrtDestroyStream" => Some(c::aclrtDestroyStream as _),
        "aclrtDestroyStreamForce" => Some(c::aclrtDestroyStreamForce as _),
        "aclrtSetStreamFailureMode" => Some(c::aclrtSetStreamFailureMode as _),
        "aclrtStreamAbort" => Some(c::aclrtStreamAbort as _),
        "aclrtSynchronizeStream" => Some(c::aclrtSynchronizeStream as _),
        "aclrtSynchronizeStreamWithTimeout" => Some(c::aclrtSynchronizeStreamWithTimeout as _),
        "aclrtStreamQuery" => Some(c::aclrtStreamQuery as _),
        "aclrtCreateEvent" => Some(c::aclrtCreateEvent as _),
        "aclrtCreateEventWithFlag" => Some(c::aclrtCreateEventWithFlag as _),
        "aclrtCreateEventExWithFlag" => Some(c::aclrtCreateEventExWithFlag as _),
        "aclrtDestroyEvent" => Some(c::aclrtDestroyEvent as _),
        "aclrtRecordEvent" => Some(c::aclrtRecordEvent as _),
        "aclrtResetEvent" => Some(c::aclrtResetEvent as _),
        "aclrtStreamWaitEvent" => Some(c::aclrtStreamWaitEvent as _),
        "aclrtQueryEventStatus" => Some(c::aclrtQueryEventStatus as _),
        "aclrtSynchronizeEvent" => Some(c::aclrtSynchronizeEvent as _),
        "aclrtEventElapsedTime" => Some(c::aclrtEventElapsedTime as _),
        "aclrtMalloc" => Some(c::aclrtMalloc as _),
        "aclrtMallocHost" => Some(c::aclrtMallocHost as _),
        "aclrtFree" => Some(c::aclrtFree as _),
        "aclrtFreeHost" => Some(c::aclrtFreeHost as _),
        "aclrtSetSysParamOpt" => Some(c::aclrtSetSysParamOpt as _),
        "aclrtGetSysParamOpt" => Some(c::aclrtGetSysParamOpt as _),
        "aclrtCtxSetSysParamOpt" => Some(c::aclrtCtxSetSysParamOpt as _),
        "aclrtCtxGetSysParamOpt" => Some(c::aclrtCtxGetSysParamOpt as _),
        "aclrtGetMemInfo" => Some(c::aclrtGetMemInfo as _),
        "aclrtMemcpy" => Some(c::aclrtMemcpy as _),
        "aclrtMemcpyAsync" => Some(c::aclrtMemcpyAsync as _),
        "aclrtMemset" => Some(c::aclrtMemset as _),
        "aclrtMemsetAsync" => Some(c::aclrtMemsetAsync as _),
        "aclmdlRICaptureBegin" => Some(c::aclmdlRICaptureBegin as _),
        "aclmdlRICaptureEnd" => Some(c::aclmdlRICaptureEnd as _),
        "aclmdlRIExecuteAsync" => Some(c::aclmdlRIExecuteAsync as _),
        "aclmdlRIDestroy" => Some(c::aclmdlRIDestroy as _),
        "aclrtBinaryLoadFromData" => Some(c::aclrtBinaryLoadFromData as _),
        "aclrtBinaryLoadFromFile" => Some(c::aclrtBinaryLoadFromFile as _),
        "aclrtBinaryUnLoad" => Some(c::aclrtBinaryUnLoad as _),
        "aclrtBinaryGetFunction" => Some(c::aclrtBinaryGetFunction as _),
        "aclrtFunctionGetParamCount" => Some(c::aclrtFunctionGetParamCount as _),
        "aclrtFunctionGetParamInfo" => Some(c::aclrtFunctionGetParamInfo as _),
        "aclrtLaunchKernelWithArgsArray" => Some(c::aclrtLaunchKernelWithArgsArray as _),
        "aclrtLaunchKernelWithHostArgs" => Some(c::aclrtLaunchKernelWithHostArgs as _),
        "aclnnInit" => Some(c::aclnnInit as _),
        "aclnnFinalize" => Some(c::aclnnFinalize as _),
        "aclCreateTensor" => Some(c::aclCreateTensor as _),
        "aclCreateScalar" => Some(c::aclCreateScalar as _),
        "aclCreateIntArray" => Some(c::aclCreateIntArray as _),
        "aclCreateFloatArray" => Some(c::aclCreateFloatArray as _),
        "aclCreateBoolArray" => Some(c::aclCreateBoolArray as _),
        "aclCreateTensorList" => Some(c::aclCreateTensorList as _),
        "aclCreateScalarList" => Some(c::aclCreateScalarList as _),
        "aclDestroyTensor" => Some(c::aclDestroyTensor as _),
        "aclDestroyScalar" => Some(c::aclDestroyScalar as _),
        "aclDestroyIntArray" => Some(c::aclDestroyIntArray as _),
        "aclDestroyFloatArray" => Some(c::aclDestroyFloatArray as _),
        "aclDestroyBoolArray" => Some(c::aclDestroyBoolArray as _),
        "aclDestroyTensorList" => Some(c::aclDestroyTensorList as _),
        "aclDestroyScalarList" => Some(c::aclDestroyScalarList as _),
        "aclSetAclOpExecutorRepeatable" => Some(c::aclSetAclOpExecutorRepeatable as _),
        "aclDestroyAclOpExecutor" => Some(c::aclDestroyAclOpExecutor as _),
        "NnopbaseCreateExecutorSpace" => Some(c::NnopbaseCreateExecutorSpace as _),
        "NnopbaseGetExecutor" => Some(c::NnopbaseGetExecutor as _),
        "NnopbaseAddInput" => Some(c::NnopbaseAddInput as _),
        "NnopbaseAddDynamicInput" => Some(c::NnopbaseAddDynamicInput as _),
        "NnopbaseAddScalarInput" => Some(c::NnopbaseAddScalarInput as _),
        "NnopbaseAddOutput" => Some(c::NnopbaseAddOutput as _),
        "NnopbaseAddDynamicOutput" => Some(c::NnopbaseAddDynamicOutput as _),
        "NnopbaseAddAttrWithDtype" => Some(c::NnopbaseAddAttrWithDtype as _),
        "NnopbaseAddIntArrayAttr" => Some(c::NnopbaseAddIntArrayAttr as _),
        "NnopbaseAddFloatArrayAttr" => Some(c::NnopbaseAddFloatArrayAttr as _),
        "NnopbaseAddBoolArrayAttr" => Some(c::NnopbaseAddBoolArrayAttr as _),
        "NnopbaseAddParamName" => Some(c::NnopbaseAddParamName as _),
        "NnopbaseRunForWorkspace" => Some(c::NnopbaseRunForWorkspace as _),
        "NnopbaseRunWithWorkspace" => Some(c::NnopbaseRunWithWorkspace as _),
        "HcclGetRootInfo" => Some(c::HcclGetRootInfo as _),
        "HcclCommInitRootInfo" => Some(c::HcclCommInitRootInfo as _),
        "HcclCommInitRootInfoConfig" => Some(c::HcclCommInitRootInfoConfig as _),
        "HcclCommInitAll" => Some(c::HcclCommInitAll as _),
        "HcclCommDestroy" => Some(c::HcclCommDestroy as _),
        "HcclGetRankId" => Some(c::HcclGetRankId as _),
        "HcclGetRankSize" => Some(c::HcclGetRankSize as _),
        "HcclGetCommAsyncError" => Some(c::HcclGetCommAsyncError as _),
        "HcclGetErrorString" => Some(c::HcclGetErrorString as _),
        "HcclBarrier" => Some(c::HcclBarrier as _),
        "HcclAllReduce" => Some(c::HcclAllReduce as _),
        "HcclReduce" => Some(c::HcclReduce as _),
        "HcclReduceScatter" => Some(c::HcclReduceScatter as _),
        "HcclAllGather" => Some(c::HcclAllGather as _),
        "HcclBroadcast" => Some(c::HcclBroadcast as _),
        "HcclScatter" => Some(c::HcclScatter as _),
        "HcclAlltoAll" => Some(c::HcclAlltoAll as _),
        "HcclAlltoAllV" => Some(c::HcclAlltoAllV as _),
        "HcclAlltoAllVC" => Some(c::HcclAlltoAllVC as _),
        "HcclSend" => Some(c::HcclSend as _),
        "HcclRecv" => Some(c::HcclRecv as _),
        "HcclBatchSendRecv" => Some(c::HcclBatchSendRecv as _),
        "aclrtcCreateProg" => Some(c::aclrtcCreateProg as _),
        "aclrtcDestroyProg" => Some(c::aclrtcDestroyProg as _),
        "aclrtcAddNameExpr" => Some(c::aclrtcAddNameExpr as _),
        "aclrtcCompileProg" => Some(c::aclrtcCompileProg as _),
        "aclrtcGetLoweredName" => Some(c::aclrtcGetLoweredName as _),
        "aclrtcGetBinDataSize" => Some(c::aclrtcGetBinDataSize as _),
        "aclrtcGetBinData" => Some(c::aclrtcGetBinData as _),
        "aclrtcGetCompileLogSize" => Some(c::aclrtcGetCompileLogSize as _),
        "aclrtcGetCompileLog" => Some(c::aclrtcGetCompileLog as _),
        "aclnnHostGetTensor" => Some(c::aclnnHostGetTensor as _),
        "aclnnHostGetScalar" => Some(c::aclnnHostGetScalar as _),
        "aclnnHostGetElements" => Some(c::aclnnHostGetElements as _),
        "aclnnHostCreateExecutor" => Some(c::aclnnHostCreateExecutor as _),
        "aclnnHostRunExecutor" => Some(c::aclnnHostRunExecutor as _),
        "aclnnAbsGetWorkspaceSize" => Some(c::aclnnAbsGetWorkspaceSize as _),
        "aclnnAbs" => Some(c::aclnnAbs as _),
        "aclnnAdaptiveAvgPool2dGetWorkspaceSize" => {
            Some(c::aclnnAdaptiveAvgPool2dGetWorkspaceSize as _)
        }
        "aclnnAdaptiveAvgPool2d" => Some(c::aclnnAdaptiveAvgPool2d as _),
        "aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize" => {
            Some(c::aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize as _)
        }
        "aclnnAdaptiveAvgPool2dBackward" => Some(c::aclnnAdaptiveAvgPool2dBackward as _),
        "aclnnAdaptiveMaxPool2dGetWorkspaceSize" => {
            Some(c::aclnnAdaptiveMaxPool2dGetWorkspaceSize as _)
        }
        "aclnnAdaptiveMaxPool2d" => Some(c::aclnnAdaptiveMaxPool2d as _),
        "aclnnAddGetWorkspaceSize" => Some(c::aclnnAddGetWorkspaceSize as _),
        "aclnnAdd" => Some(c::aclnnAdd as _),
        "aclnnAddRmsNormGetWorkspaceSize" => Some(c::aclnnAddRmsNormGetWorkspaceSize as _),
        "aclnnAddRmsNorm" => Some(c::aclnnAddRmsNorm as _),
        "aclnnAddcdivGetWorkspaceSize" => Some(c::aclnnAddcdivGetWorkspaceSize as _),
        "aclnnAddcdiv" => Some(c::aclnnAddcdiv as _),
        "aclnnAddmmGetWorkspaceSize" => Some(c::aclnnAddmmGetWorkspaceSize as _),
        "aclnnAddmm" => Some(c::aclnnAddmm as _),
        "aclnnAddsGetWorkspaceSize" => Some(c::aclnnAddsGetWorkspaceSize as _),
        "aclnnAdds" => Some(c::aclnnAdds as _),
        "aclnnAllGetWorkspaceSize" => Some(c::aclnnAllGetWorkspaceSize as _),
        "aclnnAll" => Some(c::aclnnAll as _),
        "aclnnAmaxGetWorkspaceSize" => Some(c::aclnnAmaxGetWorkspaceSize as _),
        "aclnnAmax" => Some(c::aclnnAmax as _),
        "aclnnAminGetWorkspaceSize" => Some(c::aclnnAminGetWorkspaceSize as _),
        "aclnnAmin" => Some(c::aclnnAmin as _),
        "aclnnAnyGetWorkspaceSize" => Some(c::aclnnAnyGetWorkspaceSize as _),
        "aclnnAny" => Some(c::aclnnAny as _),
        "aclnnApplyAdamWGetWorkspaceSize" => Some(c::aclnnApplyAdamWGetWorkspaceSize as _),
        "aclnnApplyAdamW" => Some(c::aclnnApplyAdamW as _),
        "aclnnApplyAdamaxGetWorkspaceSize" => Some(c::aclnnApplyAdamaxGetWorkspaceSize as _),
        "aclnnApplyAdamax" => Some(c::aclnnApplyAdamax as _),
        "aclnnApplyRotaryPosEmbV2GetWorkspaceSize" => {
            Some(c::aclnnApplyRotaryPosEmbV2GetWorkspaceSize as _)
        }
        "aclnnApplyRotaryPosEmbV2" => Some(c::aclnnApplyRotaryPosEmbV2 as _),
        "aclnnArangeGetWorkspaceSize" => Some(c::aclnnArangeGetWorkspaceSize as _),
        "aclnnArange" => Some(c::aclnnArange as _),
        "aclnnArgMaxGetWorkspaceSize" => Some(c::aclnnArgMaxGetWorkspaceSize as _),
        "aclnnArgMax" => Some(c::aclnnArgMax as _),
        "aclnnArgMinGetWorkspaceSize" => Some(c::aclnnArgMinGetWorkspaceSize as _),
        "aclnnArgMin" => Some(c::aclnnArgMin as _),
        "aclnnAvgPool2dGetWorkspaceSize" => Some(c::aclnnAvgPool2dGetWorkspaceSize as _),
        "aclnnAvgPool2d" => Some(c::aclnnAvgPool2d as _),
        "aclnnAvgPool2dBackwardGetWorkspaceSize" => {
            Some(c::aclnnAvgPool2dBackwardGetWorkspaceSize as _)
        }
        "aclnnAvgPool2dBackward" => Some(c::aclnnAvgPool2dBackward as _),
        "aclnnBatchNormGetWorkspaceSize" => Some(c::aclnnBatchNormGetWorkspaceSize as _),
        "aclnnBatchNorm" => Some(c::aclnnBatchNorm as _),
        "aclnnBatchNormBackwardGetWorkspaceSize" => {
            Some(c::aclnnBatchNormBackwardGetWorkspaceSize as _)
        }
        "aclnnBatchNormBackward" => Some(c::aclnnBatchNormBackward as _),
        "aclnnBernoulliGetWorkspaceSize" => Some(c::aclnnBernoulliGetWorkspaceSize as _),
        "aclnnBernoulli" => Some(c::aclnnBernoulli as _),
        "aclnnBernoulliTensorGetWorkspaceSize" => {
            Some(c::aclnnBernoulliTensorGetWorkspaceSize as _)
        }
        "aclnnBernoulliTensor" => Some(c::aclnnBernoulliTensor as _),
        "aclnnCastGetWorkspaceSize" => Some(c::aclnnCastGetWorkspaceSize as _),
        "aclnnCast" => Some(c::aclnnCast as _),
        "aclnnCatGetWorkspaceSize" => Some(c::aclnnCatGetWorkspaceSize as _),
        "aclnnCat" => Some(c::aclnnCat as _),
        "aclnnCdistGetWorkspaceSize" => Some(c::aclnnCdistGetWorkspaceSize as _),
        "aclnnCdist" => Some(c::aclnnCdist as _),
        "aclnnCdistBackwardGetWorkspaceSize" => Some(c::aclnnCdistBackwardGetWorkspaceSize as _),
        "aclnnCdistBackward" => Some(c::aclnnCdistBackward as _),
        "aclnnCeilGetWorkspaceSize" => Some(c::aclnnCeilGetWorkspaceSize as _),
        "aclnnCeil" => Some(c::aclnnCeil as _),
        "aclnnClampGetWorkspaceSize" => Some(c::aclnnClampGetWorkspaceSize as _),
        "aclnnClamp" => Some(c::aclnnClamp as _),
        "aclnnConstantPadNdGetWorkspaceSize" => Some(c::aclnnConstantPadNdGetWorkspaceSize as _),
        "aclnnConstantPadNd" => Some(c::aclnnConstantPadNd as _),
        "aclnnConvolutionGetWorkspaceSize" => Some(c::aclnnConvolutionGetWorkspaceSize as _),
        "aclnnConvolution" => Some(c::aclnnConvolution as _),
        "aclnnConvolutionBackwardGetWorkspaceSize" => {
            Some(c::aclnnConvolutionBackwardGetWorkspaceSize as _)
        }
        "aclnnConvolutionBackward" => Some(c::aclnnConvolutionBackward as _),
        "aclnnCosGetWorkspaceSize" => Some(c::aclnnCosGetWorkspaceSize as _),
        "aclnnCos" => Some(c::aclnnCos as _),
        "aclnnCumsumGetWorkspaceSize" => Some(c::aclnnCumsumGetWorkspaceSize as _),
        "aclnnCumsum" => Some(c::aclnnCumsum as _),
        "aclnnDivGetWorkspaceSize" => Some(c::aclnnDivGetWorkspaceSize as _),
        "aclnnDiv" => Some(c::aclnnDiv as _),
        "aclnnDropoutDoMaskGetWorkspaceSize" => Some(c::aclnnDropoutDoMaskGetWorkspaceSize as _),
        "aclnnDropoutDoMask" => Some(c::aclnnDropoutDoMask as _),
        "aclnnDropoutGenMaskV2TensorGetWorkspaceSize" => {
            Some(c::aclnnDropoutGenMaskV2TensorGetWorkspaceSize as _)
        }
        "aclnnDropoutGenMaskV2Tensor" => Some(c::aclnnDropoutGenMaskV2Tensor as _),
        "aclnnDynamicBlockQuantGetWorkspaceSize" => {
            Some(c::aclnnDynamicBlockQuantGetWorkspaceSize as _)
        }
        "aclnnDynamicBlockQuant" => Some(c::aclnnDynamicBlockQuant as _),
        "aclnnDynamicMxQuantGetWorkspaceSize" => Some(c::aclnnDynamicMxQuantGetWorkspaceSize as _),
        "aclnnDynamicMxQuant" => Some(c::aclnnDynamicMxQuant as _),
        "aclnnDynamicQuantV2GetWorkspaceSize" => Some(c::aclnnDynamicQuantV2GetWorkspaceSize as _),
        "aclnnDynamicQuantV2" => Some(c::aclnnDynamicQuantV2 as _),
        "aclnnEmbeddingGetWorkspaceSize" => Some(c::aclnnEmbeddingGetWorkspaceSize as _),
        "aclnnEmbedding" => Some(c::aclnnEmbedding as _),
        "aclnnEmbeddingDenseBackwardGetWorkspaceSize" => {
            Some(c::aclnnEmbeddingDenseBackwardGetWorkspaceSize as _)
        }
        "aclnnEmbeddingDenseBackward" => Some(c::aclnnEmbeddingDenseBackward as _),
        "aclnnEqScalarGetWorkspaceSize" => Some(c::aclnnEqScalarGetWorkspaceSize as _),
        "aclnnEqScalar" => Some(c::aclnnEqScalar as _),
        "aclnnEqTensorGetWorkspaceSize" => Some(c::aclnnEqTensorGetWorkspaceSize as _),
        "aclnnEqTensor" => Some(c::aclnnEqTensor as _),
        "aclnnErfGetWorkspaceSize" => Some(c::aclnnErfGetWorkspaceSize as _),
        "aclnnErf" => Some(c::aclnnErf as _),
        "aclnnExpGetWorkspaceSize" => Some(c::aclnnExpGetWorkspaceSize as _),
        "aclnnExp" => Some(c::aclnnExp as _),
        "aclnnFlashAttentionScoreGradV4GetWorkspaceSize" => {
            Some(c::aclnnFlashAttentionScoreGradV4GetWorkspaceSize as _)
        }
        "aclnnFlashAttentionScoreGradV4" => Some(c::aclnnFlashAttentionScoreGradV4 as _),
        "aclnnFlashAttentionScoreV4GetWorkspaceSize" => {
            Some(c::aclnnFlashAttentionScoreV4GetWorkspaceSize as _)
        }
        "aclnnFlashAttentionScoreV4" => Some(c::aclnnFlashAttentionScoreV4 as _),
        "aclnnFlipGetWorkspaceSize" => Some(c::aclnnFlipGetWorkspaceSize as _),
        "aclnnFlip" => Some(c::aclnnFlip as _),
        "aclnnFloorGetWorkspaceSize" => Some(c::aclnnFloorGetWorkspaceSize as _),
        "aclnnFloor" => Some(c::aclnnFloor as _),
        "aclnnFusedInferAttentionScoreV5GetWorkspaceSize" => {
            Some(c::aclnnFusedInferAttentionScoreV5GetWorkspaceSize as _)
        }
        "aclnnFusedInferAttentionScoreV5" => Some(c::aclnnFusedInferAttentionScoreV5 as _),
        "aclnnGatherGetWorkspaceSize" => Some(c::aclnnGatherGetWorkspaceSize as _),
        "aclnnGather" => Some(c::aclnnGather as _),
        "aclnnGeScalarGetWorkspaceSize" => Some(c::aclnnGeScalarGetWorkspaceSize as _),
        "aclnnGeScalar" => Some(c::aclnnGeScalar as _),
        "aclnnGeTensorGetWorkspaceSize" => Some(c::aclnnGeTensorGetWorkspaceSize as _),
        "aclnnGeTensor" => Some(c::aclnnGeTensor as _),
        "aclnnGeluBackwardGetWorkspaceSize" => Some(c::aclnnGeluBackwardGetWorkspaceSize as _),
        "aclnnGeluBackward" => Some(c::aclnnGeluBackward as _),
        "aclnnGeluBackwardV2GetWorkspaceSize" => Some(c::aclnnGeluBackwardV2GetWorkspaceSize as _),
        "aclnnGeluBackwardV2" => Some(c::aclnnGeluBackwardV2 as _),
        "aclnnGeluV2GetWorkspaceSize" => Some(c::aclnnGeluV2GetWorkspaceSize as _),
        "aclnnGeluV2" => Some(c::aclnnGeluV2 as _),
        "aclnnGroupNormGetWorkspaceSize" => Some(c::aclnnGroupNormGetWorkspaceSize as _),
        "aclnnGroupNorm" => Some(c::aclnnGroupNorm as _),
        "aclnnGroupNormBackwardGetWorkspaceSize" => {
            Some(c::aclnnGroupNormBackwardGetWorkspaceSize as _)
        }
        "aclnnGroupNormBackward" => Some(c::aclnnGroupNormBackward as _),
        "aclnnGtScalarGetWorkspaceSize" => Some(c::aclnnGtScalarGetWorkspaceSize as _),
        "aclnnGtScalar" => Some(c::aclnnGtScalar as _),
        "aclnnGtTensorGetWorkspaceSize" => Some(c::aclnnGtTensorGetWorkspaceSize as _),
        "aclnnGtTensor" => Some(c::aclnnGtTensor as _),
        "aclnnIndexAddGetWorkspaceSize" => Some(c::aclnnIndexAddGetWorkspaceSize as _),
        "aclnnIndexAdd" => Some(c::aclnnIndexAdd as _),
        "aclnnIndexSelectGetWorkspaceSize" => Some(c::aclnnIndexSelectGetWorkspaceSize as _),
        "aclnnIndexSelect" => Some(c::aclnnIndexSelect as _),
        "aclnnInplaceAddGetWorkspaceSize" => Some(c::aclnnInplaceAddGetWorkspaceSize as _),
        "aclnnInplaceAdd" => Some(c::aclnnInplaceAdd as _),
        "aclnnInplaceAddcdivGetWorkspaceSize" => Some(c::aclnnInplaceAddcdivGetWorkspaceSize as _),
        "aclnnInplaceAddcdiv" => Some(c::aclnnInplaceAddcdiv as _),
        "aclnnInplaceAddsGetWorkspaceSize" => Some(c::aclnnInplaceAddsGetWorkspaceSize as _),
        "aclnnInplaceAdds" => Some(c::aclnnInplaceAdds as _),
        "aclnnInplaceBernoulliGetWorkspaceSize" => {
            Some(c::aclnnInplaceBernoulliGetWorkspaceSize as _)
        }
        "aclnnInplaceBernoulli" => Some(c::aclnnInplaceBernoulli as _),
        "aclnnInplaceBernoulliTensorGetWorkspaceSize" => {
            Some(c::aclnnInplaceBernoulliTensorGetWorkspaceSize as _)
        }
        "aclnnInplaceBernoulliTensor" => Some(c::aclnnInplaceBernoulliTensor as _),
        "aclnnInplaceCopyGetWorkspaceSize" => Some(c::aclnnInplaceCopyGetWorkspaceSize as _),
        "aclnnInplaceCopy" => Some(c::aclnnInplaceCopy as _),
        "aclnnInplaceDivGetWorkspaceSize" => Some(c::aclnnInplaceDivGetWorkspaceSize as _),
        "aclnnInplaceDiv" => Some(c::aclnnInplaceDiv as _),
        "aclnnInplaceFillScalarGetWorkspaceSize" => {
            Some(c::aclnnInplaceFillScalarGetWorkspaceSize as _)
        }
        "aclnnInplaceFillScalar" => Some(c::aclnnInplaceFillScalar as _),
        "aclnnInplaceIndexCopyGetWorkspaceSize" => {
            Some(c::aclnnInplaceIndexCopyGetWorkspaceSize as _)
        }
        "aclnnInplaceIndexCopy" => Some(c::aclnnInplaceIndexCopy as _),
        "aclnnInplaceMaskedFillScalarGetWorkspaceSize" => {
            Some(c::aclnnInplaceMaskedFillScalarGetWorkspaceSize as _)
        }
        "aclnnInplaceMaskedFillScalar" => Some(c::aclnnInplaceMaskedFillScalar as _),
        "aclnnInplaceMulGetWorkspaceSize" => Some(c::aclnnInplaceMulGetWorkspaceSize as _),
        "aclnnInplaceMul" => Some(c::aclnnInplaceMul as _),
        "aclnnInplaceMulsGetWorkspaceSize" => Some(c::aclnnInplaceMulsGetWorkspaceSize as _),
        "aclnnInplaceMuls" => Some(c::aclnnInplaceMuls as _),
        "aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize" => {
            Some(c::aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize as _)
        }
        "aclnnInplaceRandomWithoutFromToTensor" => {
            Some(c::aclnnInplaceRandomWithoutFromToTensor as _)
        }
        "aclnnInplaceReluGetWorkspaceSize" => Some(c::aclnnInplaceReluGetWorkspaceSize as _),
        "aclnnInplaceRelu" => Some(c::aclnnInplaceRelu as _),
        "aclnnInplaceSubGetWorkspaceSize" => Some(c::aclnnInplaceSubGetWorkspaceSize as _),
        "aclnnInplaceSub" => Some(c::aclnnInplaceSub as _),
        "aclnnIsFiniteGetWorkspaceSize" => Some(c::aclnnIsFiniteGetWorkspaceSize as _),
        "aclnnIsFinite" => Some(c::aclnnIsFinite as _),
        "aclnnLayerNormGetWorkspaceSize" => Some(c::aclnnLayerNormGetWorkspaceSize as _),
        "aclnnLayerNorm" => Some(c::aclnnLayerNorm as _),
        "aclnnLayerNormBackwardGetWorkspaceSize" => {
            Some(c::aclnnLayerNormBackwardGetWorkspaceSize as _)
        }
        "aclnnLayerNormBackward" => Some(c::aclnnLayerNormBackward as _),
        "aclnnLeScalarGetWorkspaceSize" => Some(c::aclnnLeScalarGetWorkspaceSize as _),
        "aclnnLeScalar" => Some(c::aclnnLeScalar as _),
        "aclnnLeTensorGetWorkspaceSize" => Some(c::aclnnLeTensorGetWorkspaceSize as _),
        "aclnnLeTensor" => Some(c::aclnnLeTensor as _),
        "aclnnLeakyReluGetWorkspaceSize" => Some(c::aclnnLeakyReluGetWorkspaceSize as _),
        "aclnnLeakyRelu" => Some(c::aclnnLeakyRelu as _),
        "aclnnLeakyReluBackwardGetWorkspaceSize" => {
            Some(c::aclnnLeakyReluBackwardGetWorkspaceSize as _)
        }
        "aclnnLeakyReluBackward" => Some(c::aclnnLeakyReluBackward as _),
        "aclnnLogGetWorkspaceSize" => Some(c::aclnnLogGetWorkspaceSize as _),
        "aclnnLog" => Some(c::aclnnLog as _),
        "aclnnLog1pGetWorkspaceSize" => Some(c::aclnnLog1pGetWorkspaceSize as _),
        "aclnnLog1p" => Some(c::aclnnLog1p as _),
        "aclnnLogSoftmaxGetWorkspaceSize" => Some(c::aclnnLogSoftmaxGetWorkspaceSize as _),
        "aclnnLogSoftmax" => Some(c::aclnnLogSoftmax as _),
        "aclnnLogSoftmaxBackwardGetWorkspaceSize" => {
            Some(c::aclnnLogSoftmaxBackwardGetWorkspaceSize as _)
        }
        "aclnnLogSoftmaxBackward" => Some(c::aclnnLogSoftmaxBackward as _),
        "aclnnLogSumExpGetWorkspaceSize" => Some(c::aclnnLogSumExpGetWorkspaceSize as _),
        "aclnnLogSumExp" => Some(c::aclnnLogSumExp as _),
        "aclnnLogicalAndGetWorkspaceSize" => Some(c::aclnnLogicalAndGetWorkspaceSize as _),
        "aclnnLogicalAnd" => Some(c::aclnnLogicalAnd as _),
        "aclnnLogicalNotGetWorkspaceSize" => Some(c::aclnnLogicalNotGetWorkspaceSize as _),
        "aclnnLogicalNot" => Some(c::aclnnLogicalNot as _),
        "aclnnLogicalOrGetWorkspaceSize" => Some(c::aclnnLogicalOrGetWorkspaceSize as _),
        "aclnnLogicalOr" => Some(c::aclnnLogicalOr as _),
        "aclnnLogicalXorGetWorkspaceSize" => Some(c::aclnnLogicalXorGetWorkspaceSize as _),
        "aclnnLogicalXor" => Some(c::aclnnLogicalXor as _),
        "aclnnLtScalarGetWorkspaceSize" => Some(c::aclnnLtScalarGetWorkspaceSize as _),
        "aclnnLtScalar" => Some(c::aclnnLtScalar as _),
        "aclnnLtTensorGetWorkspaceSize" => Some(c::aclnnLtTensorGetWorkspaceSize as _),
        "aclnnLtTensor" => Some(c::aclnnLtTensor as _),
        "aclnnMatmulGetWorkspaceSize" => Some(c::aclnnMatmulGetWorkspaceSize as _),
        "aclnnMatmul" => Some(c::aclnnMatmul as _),
        "aclnnMaxPoolGetWorkspaceSize" => Some(c::aclnnMaxPoolGetWorkspaceSize as _),
        "aclnnMaxPool" => Some(c::aclnnMaxPool as _),
        "aclnnMaxPool2dWithIndicesGetWorkspaceSize" => {
            Some(c::aclnnMaxPool2dWithIndicesGetWorkspaceSize as _)
        }
        "aclnnMaxPool2dWithIndices" => Some(c::aclnnMaxPool2dWithIndices as _),
        "aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize" => {
            Some(c::aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize as _)
        }
        "aclnnMaxPool2dWithIndicesBackward" => Some(c::aclnnMaxPool2dWithIndicesBackward as _),
        "aclnnMaximumGetWorkspaceSize" => Some(c::aclnnMaximumGetWorkspaceSize as _),
        "aclnnMaximum" => Some(c::aclnnMaximum as _),
        "aclnnMeanGetWorkspaceSize" => Some(c::aclnnMeanGetWorkspaceSize as _),
        "aclnnMean" => Some(c::aclnnMean as _),
        "aclnnMinimumGetWorkspaceSize" => Some(c::aclnnMinimumGetWorkspaceSize as _),
        "aclnnMinimum" => Some(c::aclnnMinimum as _),
        "aclnnMulGetWorkspaceSize" => Some(c::aclnnMulGetWorkspaceSize as _),
        "aclnnMul" => Some(c::aclnnMul as _),
        "aclnnMulsGetWorkspaceSize" => Some(c::aclnnMulsGetWorkspaceSize as _),
        "aclnnMuls" => Some(c::aclnnMuls as _),
        "aclnnNeScalarGetWorkspaceSize" => Some(c::aclnnNeScalarGetWorkspaceSize as _),
        "aclnnNeScalar" => Some(c::aclnnNeScalar as _),
        "aclnnNeTensorGetWorkspaceSize" => Some(c::aclnnNeTensorGetWorkspaceSize as _),
        "aclnnNeTensor" => Some(c::aclnnNeTensor as _),
        "aclnnNegGetWorkspaceSize" => Some(c::aclnnNegGetWorkspaceSize as _),
        "aclnnNeg" => Some(c::aclnnNeg as _),
        "aclnnNormGetWorkspaceSize" => Some(c::aclnnNormGetWorkspaceSize as _),
        "aclnnNorm" => Some(c::aclnnNorm as _),
        "aclnnOneHotGetWorkspaceSize" => Some(c::aclnnOneHotGetWorkspaceSize as _),
        "aclnnOneHot" => Some(c::aclnnOneHot as _),
        "aclnnPowTensorScalarGetWorkspaceSize" => {
            Some(c::aclnnPowTensorScalarGetWorkspaceSize as _)
        }
        "aclnnPowTensorScalar" => Some(c::aclnnPowTensorScalar as _),
        "aclnnProdDimGetWorkspaceSize" => Some(c::aclnnProdDimGetWorkspaceSize as _),
        "aclnnProdDim" => Some(c::aclnnProdDim as _),
        "aclnnQuantMatmulV5GetWorkspaceSize" => Some(c::aclnnQuantMatmulV5GetWorkspaceSize as _),
        "aclnnQuantMatmulV5" => Some(c::aclnnQuantMatmulV5 as _),
        "aclnnReciprocalGetWorkspaceSize" => Some(c::aclnnReciprocalGetWorkspaceSize as _),
        "aclnnReciprocal" => Some(c::aclnnReciprocal as _),
        "aclnnReduceSumGetWorkspaceSize" => Some(c::aclnnReduceSumGetWorkspaceSize as _),
        "aclnnReduceSum" => Some(c::aclnnReduceSum as _),
        "aclnnReflectionPad2dGetWorkspaceSize" => {
            Some(c::aclnnReflectionPad2dGetWorkspaceSize as _)
        }
        "aclnnReflectionPad2d" => Some(c::aclnnReflectionPad2d as _),
        "aclnnReluGetWorkspaceSize" => Some(c::aclnnReluGetWorkspaceSize as _),
        "aclnnRelu" => Some(c::aclnnRelu as _),
        "aclnnRemainderTensorScalarGetWorkspaceSize" => {
            Some(c::aclnnRemainderTensorScalarGetWorkspaceSize as _)
        }
        "aclnnRemainderTensorScalar" => Some(c::aclnnRemainderTensorScalar as _),
        "aclnnRemainderTensorTensorGetWorkspaceSize" => {
            Some(c::aclnnRemainderTensorTensorGetWorkspaceSize as _)
        }
        "aclnnRemainderTensorTensor" => Some(c::aclnnRemainderTensorTensor as _),
        "aclnnRepeatGetWorkspaceSize" => Some(c::aclnnRepeatGetWorkspaceSize as _),
        "aclnnRepeat" => Some(c::aclnnRepeat as _),
        "aclnnReplicationPad2dGetWorkspaceSize" => {
            Some(c::aclnnReplicationPad2dGetWorkspaceSize as _)
        }
        "aclnnReplicationPad2d" => Some(c::aclnnReplicationPad2d as _),
        "aclnnRmsNormGetWorkspaceSize" => Some(c::aclnnRmsNormGetWorkspaceSize as _),
        "aclnnRmsNorm" => Some(c::aclnnRmsNorm as _),
        "aclnnRmsNormGradGetWorkspaceSize" => Some(c::aclnnRmsNormGradGetWorkspaceSize as _),
        "aclnnRmsNormGrad" => Some(c::aclnnRmsNormGrad as _),
        "aclnnRollGetWorkspaceSize" => Some(c::aclnnRollGetWorkspaceSize as _),
        "aclnnRoll" => Some(c::aclnnRoll as _),
        "aclnnRoundGetWorkspaceSize" => Some(c::aclnnRoundGetWorkspaceSize as _),
        "aclnnRound" => Some(c::aclnnRound as _),
        "aclnnRsqrtGetWorkspaceSize" => Some(c::aclnnRsqrtGetWorkspaceSize as _),
        "aclnnRsqrt" => Some(c::aclnnRsqrt as _),
        "aclnnSWhereGetWorkspaceSize" => Some(c::aclnnSWhereGetWorkspaceSize as _),
        "aclnnSWhere" => Some(c::aclnnSWhere as _),
        "aclnnScatterPaKvCacheGetWorkspaceSize" => {
            Some(c::aclnnScatterPaKvCacheGetWorkspaceSize as _)
        }
        "aclnnScatterPaKvCache" => Some(c::aclnnScatterPaKvCache as _),
        "aclnnSigmoidGetWorkspaceSize" => Some(c::aclnnSigmoidGetWorkspaceSize as _),
        "aclnnSigmoid" => Some(c::aclnnSigmoid as _),
        "aclnnSigmoidBackwardGetWorkspaceSize" => {
            Some(c::aclnnSigmoidBackwardGetWorkspaceSize as _)
        }
        "aclnnSigmoidBackward" => Some(c::aclnnSigmoidBackward as _),
        "aclnnSignGetWorkspaceSize" => Some(c::aclnnSignGetWorkspaceSize as _),
        "aclnnSign" => Some(c::aclnnSign as _),
        "aclnnSiluGetWorkspaceSize" => Some(c::aclnnSiluGetWorkspaceSize as _),
        "aclnnSilu" => Some(c::aclnnSilu as _),
        "aclnnSiluBackwardGetWorkspaceSize" => Some(c::aclnnSiluBackwardGetWorkspaceSize as _),
        "aclnnSiluBackward" => Some(c::aclnnSiluBackward as _),
        "aclnnSinGetWorkspaceSize" => Some(c::aclnnSinGetWorkspaceSize as _),
        "aclnnSin" => Some(c::aclnnSin as _),
        "aclnnSoftmaxGetWorkspaceSize" => Some(c::aclnnSoftmaxGetWorkspaceSize as _),
        "aclnnSoftmax" => Some(c::aclnnSoftmax as _),
        "aclnnSoftmaxBackwardGetWorkspaceSize" => {
            Some(c::aclnnSoftmaxBackwardGetWorkspaceSize as _)
        }
        "aclnnSoftmaxBackward" => Some(c::aclnnSoftmaxBackward as _),
        "aclnnSoftshrinkGetWorkspaceSize" => Some(c::aclnnSoftshrinkGetWorkspaceSize as _),
        "aclnnSoftshrink" => Some(c::aclnnSoftshrink as _),
        "aclnnSoftshrinkBackwardGetWorkspaceSize" => {
            Some(c::aclnnSoftshrinkBackwardGetWorkspaceSize as _)
        }
        "aclnnSoftshrinkBackward" => Some(c::aclnnSoftshrinkBackward as _),
        "aclnnSortGetWorkspaceSize" => Some(c::aclnnSortGetWorkspaceSize as _),
        "aclnnSort" => Some(c::aclnnSort as _),
        "aclnnSqrtGetWorkspaceSize" => Some(c::aclnnSqrtGetWorkspaceSize as _),
        "aclnnSqrt" => Some(c::aclnnSqrt as _),
        "aclnnStdGetWorkspaceSize" => Some(c::aclnnStdGetWorkspaceSize as _),
        "aclnnStd" => Some(c::aclnnStd as _),
        "aclnnSubGetWorkspaceSize" => Some(c::aclnnSubGetWorkspaceSize as _),
        "aclnnSub" => Some(c::aclnnSub as _),
        "aclnnSwiGluGetWorkspaceSize" => Some(c::aclnnSwiGluGetWorkspaceSize as _),
        "aclnnSwiGlu" => Some(c::aclnnSwiGlu as _),
        "aclnnSwiGluGradGetWorkspaceSize" => Some(c::aclnnSwiGluGradGetWorkspaceSize as _),
        "aclnnSwiGluGrad" => Some(c::aclnnSwiGluGrad as _),
        "aclnnTanhGetWorkspaceSize" => Some(c::aclnnTanhGetWorkspaceSize as _),
        "aclnnTanh" => Some(c::aclnnTanh as _),
        "aclnnTanhBackwardGetWorkspaceSize" => Some(c::aclnnTanhBackwardGetWorkspaceSize as _),
        "aclnnTanhBackward" => Some(c::aclnnTanhBackward as _),
        "aclnnTopkGetWorkspaceSize" => Some(c::aclnnTopkGetWorkspaceSize as _),
        "aclnnTopk" => Some(c::aclnnTopk as _),
        "aclnnTrilGetWorkspaceSize" => Some(c::aclnnTrilGetWorkspaceSize as _),
        "aclnnTril" => Some(c::aclnnTril as _),
        "aclnnTriuGetWorkspaceSize" => Some(c::aclnnTriuGetWorkspaceSize as _),
        "aclnnTriu" => Some(c::aclnnTriu as _),
        "aclnnTruncGetWorkspaceSize" => Some(c::aclnnTruncGetWorkspaceSize as _),
        "aclnnTrunc" => Some(c::aclnnTrunc as _),
        "aclnnUpsampleBilinear2dGetWorkspaceSize" => {
            Some(c::aclnnUpsampleBilinear2dGetWorkspaceSize as _)
        }
        "aclnnUpsampleBilinear2d" => Some(c::aclnnUpsampleBilinear2d as _),
        "aclnnUpsampleBilinear2dBackwardGetWorkspaceSize" => {
            Some(c::aclnnUpsampleBilinear2dBackwardGetWorkspaceSize as _)
        }
        "aclnnUpsampleBilinear2dBackward" => Some(c::aclnnUpsampleBilinear2dBackward as _),
        "aclnnUpsampleNearest2dGetWorkspaceSize" => {
            Some(c::aclnnUpsampleNearest2dGetWorkspaceSize as _)
        }
        "aclnnUpsampleNearest2d" => Some(c::aclnnUpsampleNearest2d as _),
        "aclnnUpsampleNearest2dBackwardGetWorkspaceSize" => {
            Some(c::aclnnUpsampleNearest2dBackwardGetWorkspaceSize as _)
        }
        "aclnnUpsampleNearest2dBackward" => Some(c::aclnnUpsampleNearest2dBackward as _),
        "aclnnVarCorrectionGetWorkspaceSize" => Some(c::aclnnVarCorrectionGetWorkspaceSize as _),
        "aclnnVarCorrection" => Some(c::aclnnVarCorrection as _),
        "aclnnWeightQuantBatchMatmulV2GetWorkspaceSize" => {
            Some(c::aclnnWeightQuantBatchMatmulV2GetWorkspaceSize as _)
        }
        "aclnnWeightQuantBatchMatmulV2" => Some(c::aclnnWeightQuantBatchMatmulV2 as _),
        _ => None,
    }
}

const _: unsafe extern "C" fn(config: *const c_char) -> aclError = c::aclInit;
const _: unsafe extern "C" fn() -> aclError = c::aclFinalize;
const _: unsafe extern "C" fn(left: *mut u64) -> aclError = c::aclFinalizeReference;
const _: unsafe extern "C" fn(package: *mut c_char, version: *mut c_char) -> aclError =
    c::aclsysGetVersionStr;
const _: unsafe extern "C" fn() -> *const c_char = c::aclGetRecentErrMsg;
const _: unsafe extern "C" fn() -> *const c_char = c::aclrtGetSocName;
const _: unsafe extern "C" fn(count: *mut u32) -> aclError = c::aclrtGetDeviceCount;
const _: unsafe extern "C" fn(device: i32) -> aclError = c::aclrtSetDevice;
const _: unsafe extern "C" fn(device: i32) -> aclError = c::aclrtResetDevice;
const _: unsafe extern "C" fn(device: i32) -> aclError = c::aclrtResetDeviceForce;
const _: unsafe extern "C" fn(mode: *mut aclrtRunMode) -> aclError = c::aclrtGetRunMode;
const _: unsafe extern "C" fn(device: *mut i32) -> aclError = c::aclrtGetDevice;
const _: unsafe extern "C" fn() -> aclError = c::aclrtSynchronizeDevice;
const _: unsafe extern "C" fn(context: *mut aclrtContext, device: i32) -> aclError =
    c::aclrtCreateContext;
const _: unsafe extern "C" fn(context: aclrtContext) -> aclError = c::aclrtDestroyContext;
const _: unsafe extern "C" fn(context: aclrtContext) -> aclError = c::aclrtSetCurrentContext;
const _: unsafe extern "C" fn(context: *mut aclrtContext) -> aclError = c::aclrtGetCurrentContext;
const _: unsafe extern "C" fn(stream: *mut aclrtStream) -> aclError = c::aclrtCreateStream;
const _: unsafe extern "C" fn(stream: *mut aclrtStream, priority: u32, flags: u32) -> aclError =
    c::aclrtCreateStreamWithConfig;
const _: unsafe extern "C" fn(stream: aclrtStream) -> aclError = c::aclrtDestroyStream;
const _: unsafe extern "C" fn(stream: aclrtStream) -> aclError = c::aclrtDestroyStreamForce;
const _: unsafe extern "C" fn(stream: aclrtStream, mode: u64) -> aclError =
    c::aclrtSetStreamFailureMode;
const _: unsafe extern "C" fn(stream: aclrtStream) -> aclError = c::aclrtStreamAbort;
const _: unsafe extern "C" fn(stream: aclrtStream) -> aclError = c::aclrtSynchronizeStream;
const _: unsafe extern "C" fn(stream: aclrtStream, ms: i32) -> aclError =
    c::aclrtSynchronizeStreamWithTimeout;
const _: unsafe extern "C" fn(stream: aclrtStream, status: *mut aclrtStreamStatus) -> aclError =
    c::aclrtStreamQuery;
const _: unsafe extern "C" fn(event: *mut aclrtEvent) -> aclError = c::aclrtCreateEvent;
const _: unsafe extern "C" fn(event: *mut aclrtEvent, flags: u32) -> aclError =
    c::aclrtCreateEventWithFlag;
const _: unsafe extern "C" fn(event: *mut aclrtEvent, flags: u32) -> aclError =
    c::aclrtCreateEventExWithFlag;
const _: unsafe extern "C" fn(event: aclrtEvent) -> aclError = c::aclrtDestroyEvent;
const _: unsafe extern "C" fn(event: aclrtEvent, stream: aclrtStream) -> aclError =
    c::aclrtRecordEvent;
const _: unsafe extern "C" fn(event: aclrtEvent, stream: aclrtStream) -> aclError =
    c::aclrtResetEvent;
const _: unsafe extern "C" fn(stream: aclrtStream, event: aclrtEvent) -> aclError =
    c::aclrtStreamWaitEvent;
const _: unsafe extern "C" fn(
    event: aclrtEvent,
    status: *mut aclrtEventRecordedStatus,
) -> aclError = c::aclrtQueryEventStatus;
const _: unsafe extern "C" fn(event: aclrtEvent) -> aclError = c::aclrtSynchronizeEvent;
const _: unsafe extern "C" fn(ms: *mut f32, start: aclrtEvent, end: aclrtEvent) -> aclError =
    c::aclrtEventElapsedTime;
const _: unsafe extern "C" fn(
    at: *mut *mut c_void,
    size: usize,
    policy: aclrtMemMallocPolicy,
) -> aclError = c::aclrtMalloc;
const _: unsafe extern "C" fn(at: *mut *mut c_void, size: usize) -> aclError = c::aclrtMallocHost;
const _: unsafe extern "C" fn(at: *mut c_void) -> aclError = c::aclrtFree;
const _: unsafe extern "C" fn(at: *mut c_void) -> aclError = c::aclrtFreeHost;
const _: unsafe extern "C" fn(option: aclSysParamOpt, value: i64) -> aclError =
    c::aclrtSetSysParamOpt;
const _: unsafe extern "C" fn(option: aclSysParamOpt, value: *mut i64) -> aclError =
    c::aclrtGetSysParamOpt;
const _: unsafe extern "C" fn(option: aclSysParamOpt, value: i64) -> aclError =
    c::aclrtCtxSetSysParamOpt;
const _: unsafe extern "C" fn(option: aclSysParamOpt, value: *mut i64) -> aclError =
    c::aclrtCtxGetSysParamOpt;
const _: unsafe extern "C" fn(
    kind: aclrtMemAttr,
    free_bytes: *mut usize,
    total_bytes: *mut usize,
) -> aclError = c::aclrtGetMemInfo;
const _: unsafe extern "C" fn(
    to: *mut c_void,
    room: usize,
    from: *const c_void,
    count: usize,
    kind: aclrtMemcpyKind,
) -> aclError = c::aclrtMemcpy;
const _: unsafe extern "C" fn(
    to: *mut c_void,
    room: usize,
    from: *const c_void,
    count: usize,
    kind: aclrtMemcpyKind,
    stream: aclrtStream,
) -> aclError = c::aclrtMemcpyAsync;
const _: unsafe extern "C" fn(to: *mut c_void, room: usize, byte: i32, count: usize) -> aclError =
    c::aclrtMemset;
const _: unsafe extern "C" fn(
    to: *mut c_void,
    room: usize,
    byte: i32,
    count: usize,
    stream: aclrtStream,
) -> aclError = c::aclrtMemsetAsync;
const _: unsafe extern "C" fn(stream: aclrtStream, mode: aclmdlRICaptureMode) -> aclError =
    c::aclmdlRICaptureBegin;
const _: unsafe extern "C" fn(stream: aclrtStream, graph: *mut aclmdlRI) -> aclError =
    c::aclmdlRICaptureEnd;
const _: unsafe extern "C" fn(graph: aclmdlRI, stream: aclrtStream) -> aclError =
    c::aclmdlRIExecuteAsync;
const _: unsafe extern "C" fn(graph: aclmdlRI) -> aclError = c::aclmdlRIDestroy;
const _: unsafe extern "C" fn(
    data: *const c_void,
    size: usize,
    options: *const aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError = c::aclrtBinaryLoadFromData;
const _: unsafe extern "C" fn(
    path: *const c_char,
    options: *mut aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError = c::aclrtBinaryLoadFromFile;
const _: unsafe extern "C" fn(binary: aclrtBinHandle) -> aclError = c::aclrtBinaryUnLoad;
const _: unsafe extern "C" fn(
    binary: aclrtBinHandle,
    name: *const c_char,
    function: *mut aclrtFuncHandle,
) -> aclError = c::aclrtBinaryGetFunction;
const _: unsafe extern "C" fn(function: *const c_void, count: *mut usize) -> aclError =
    c::aclrtFunctionGetParamCount;
const _: unsafe extern "C" fn(
    function: *const c_void,
    index: usize,
    offset: *mut usize,
    size: *mut usize,
) -> aclError = c::aclrtFunctionGetParamInfo;
const _: unsafe extern "C" fn(
    function: *mut c_void,
    blocks: u32,
    stream: aclrtStream,
    config: *mut aclrtLaunchKernelCfg,
    arguments: *mut *mut c_void,
) -> aclError = c::aclrtLaunchKernelWithArgsArray;
const _: unsafe extern "C" fn(
    function: aclrtFuncHandle,
    blocks: u32,
    stream: aclrtStream,
    config: *mut aclrtLaunchKernelCfg,
    arguments: *mut c_void,
    size: usize,
    placeholders: *mut aclrtPlaceHolderInfo,
    placeholder_count: usize,
) -> aclError = c::aclrtLaunchKernelWithHostArgs;
const _: unsafe extern "C" fn(config: *const c_char) -> aclnnStatus = c::aclnnInit;
const _: unsafe extern "C" fn() -> aclnnStatus = c::aclnnFinalize;
const _: unsafe extern "C" fn(
    shape: *const i64,
    rank: u64,
    dtype: aclDataType,
    strides: *const i64,
    offset: i64,
    format: aclFormat,
    storage: *const i64,
    storage_rank: u64,
    data: *mut c_void,
) -> *mut aclTensor = c::aclCreateTensor;
const _: unsafe extern "C" fn(value: *mut c_void, dtype: aclDataType) -> *mut aclScalar =
    c::aclCreateScalar;
const _: unsafe extern "C" fn(values: *const i64, count: u64) -> *mut aclIntArray =
    c::aclCreateIntArray;
const _: unsafe extern "C" fn(values: *const f32, count: u64) -> *mut aclFloatArray =
    c::aclCreateFloatArray;
const _: unsafe extern "C" fn(values: *const bool, count: u64) -> *mut aclBoolArray =
    c::aclCreateBoolArray;
const _: unsafe extern "C" fn(values: *const *const aclTensor, count: u64) -> *mut aclTensorList =
    c::aclCreateTensorList;
const _: unsafe extern "C" fn(values: *const *const aclScalar, count: u64) -> *mut aclScalarList =
    c::aclCreateScalarList;
const _: unsafe extern "C" fn(tensor: *const aclTensor) -> aclnnStatus = c::aclDestroyTensor;
const _: unsafe extern "C" fn(scalar: *const aclScalar) -> aclnnStatus = c::aclDestroyScalar;
const _: unsafe extern "C" fn(array: *const aclIntArray) -> aclnnStatus = c::aclDestroyIntArray;
const _: unsafe extern "C" fn(array: *const aclFloatArray) -> aclnnStatus = c::aclDestroyFloatArray;
const _: unsafe extern "C" fn(array: *const aclBoolArray) -> aclnnStatus = c::aclDestroyBoolArray;
const _: unsafe extern "C" fn(list: *const aclTensorList) -> aclnnStatus = c::aclDestroyTensorList;
const _: unsafe extern "C" fn(list: *const aclScalarList) -> aclnnStatus = c::aclDestroyScalarList;
const _: unsafe extern "C" fn(executor: *mut aclOpExecutor) -> aclnnStatus =
    c::aclSetAclOpExecutorRepeatable;
const _: unsafe extern "C" fn(executor: *mut aclOpExecutor) -> aclnnStatus =
    c::aclDestroyAclOpExecutor;
const _: unsafe extern "C" fn(space: *mut *mut c_void) -> aclnnStatus =
    c::NnopbaseCreateExecutorSpace;
const _: unsafe extern "C" fn(
    space: *mut c_void,
    operator_type: *const c_char,
    inputs: *mut c_char,
    input_count: u32,
    outputs: *mut c_char,
    output_count: u32,
    attributes: *mut c_char,
    attribute_count: u32,
) -> *mut c_void = c::NnopbaseGetExecutor;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus = c::NnopbaseAddInput;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    list: *const aclTensorList,
    index: u32,
) -> aclnnStatus = c::NnopbaseAddDynamicInput;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    scalar: *const aclScalar,
    index: u32,
    like_input: i32,
    dtype: u32,
) -> aclnnStatus = c::NnopbaseAddScalarInput;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus = c::NnopbaseAddOutput;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    list: *const aclTensorList,
    index: u32,
) -> aclnnStatus = c::NnopbaseAddDynamicOutput;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    value: *mut c_void,
    size: usize,
    index: usize,
    kind: u32,
) -> aclnnStatus = c::NnopbaseAddAttrWithDtype;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    array: *const aclIntArray,
    index: usize,
) -> aclnnStatus = c::NnopbaseAddIntArrayAttr;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    array: *const aclFloatArray,
    index: usize,
) -> aclnnStatus = c::NnopbaseAddFloatArrayAttr;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    array: *const aclBoolArray,
    index: usize,
) -> aclnnStatus = c::NnopbaseAddBoolArrayAttr;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    index: u32,
    name: *const c_char,
    is_input: bool,
) -> aclnnStatus = c::NnopbaseAddParamName;
const _: unsafe extern "C" fn(executor: *mut c_void, workspace_size: *mut u64) -> aclnnStatus =
    c::NnopbaseRunForWorkspace;
const _: unsafe extern "C" fn(
    executor: *mut c_void,
    stream: aclrtStream,
    workspace: *mut c_void,
    workspace_size: u64,
) -> aclnnStatus = c::NnopbaseRunWithWorkspace;
const _: unsafe extern "C" fn(info: *mut HcclRootInfo) -> HcclResult = c::HcclGetRootInfo;
const _: unsafe extern "C" fn(
    ranks: u32,
    info: *const HcclRootInfo,
    rank: u32,
    comm: *mut HcclComm,
) -> HcclResult = c::HcclCommInitRootInfo;
const _: unsafe extern "C" fn(
    ranks: u32,
    info: *const HcclRootInfo,
    rank: u32,
    config: *const HcclCommConfig,
    comm: *mut HcclComm,
) -> HcclResult = c::HcclCommInitRootInfoConfig;
const _: unsafe extern "C" fn(count: u32, devices: *mut i32, comms: *mut HcclComm) -> HcclResult =
    c::HcclCommInitAll;
const _: unsafe extern "C" fn(comm: HcclComm) -> HcclResult = c::HcclCommDestroy;
const _: unsafe extern "C" fn(comm: HcclComm, rank: *mut u32) -> HcclResult = c::HcclGetRankId;
const _: unsafe extern "C" fn(comm: HcclComm, ranks: *mut u32) -> HcclResult = c::HcclGetRankSize;
const _: unsafe extern "C" fn(comm: HcclComm, error: *mut HcclResult) -> HcclResult =
    c::HcclGetCommAsyncError;
const _: unsafe extern "C" fn(code: HcclResult) -> *const c_char = c::HcclGetErrorString;
const _: unsafe extern "C" fn(comm: HcclComm, stream: aclrtStream) -> HcclResult = c::HcclBarrier;
const _: unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclAllReduce;
const _: unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclReduce;
const _: unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    recv_count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclReduceScatter;
const _: unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    send_count: u64,
    data_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclAllGather;
const _: unsafe extern "C" fn(
    buffer: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclBroadcast;
const _: unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    recv_count: u64,
    data_type: HcclDataType,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclScatter;
const _: unsafe extern "C" fn(
    send: *const c_void,
    send_count: u64,
    send_type: HcclDataType,
    recv: *const c_void,
    recv_count: u64,
    recv_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclAlltoAll;
const _: unsafe extern "C" fn(
    send: *const c_void,
    send_counts: *const c_void,
    send_offsets: *const c_void,
    send_type: HcclDataType,
    recv: *const c_void,
    recv_counts: *const c_void,
    recv_offsets: *const c_void,
    recv_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclAlltoAllV;
const _: unsafe extern "C" fn(
    send: *const c_void,
    count_matrix: *const c_void,
    send_type: HcclDataType,
    recv: *const c_void,
    recv_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclAlltoAllVC;
const _: unsafe extern "C" fn(
    send: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclSend;
const _: unsafe extern "C" fn(
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclRecv;
const _: unsafe extern "C" fn(
    items: *mut HcclSendRecvItem,
    count: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult = c::HcclBatchSendRecv;
const _: unsafe extern "C" fn(
    program: *mut aclrtcProg,
    source: *const c_char,
    name: *const c_char,
    header_count: c_int,
    headers: *mut *const c_char,
    header_names: *mut *const c_char,
) -> aclError = c::aclrtcCreateProg;
const _: unsafe extern "C" fn(program: *mut aclrtcProg) -> aclError = c::aclrtcDestroyProg;
const _: unsafe extern "C" fn(program: aclrtcProg, expression: *const c_char) -> aclError =
    c::aclrtcAddNameExpr;
const _: unsafe extern "C" fn(
    program: aclrtcProg,
    option_count: c_int,
    options: *mut *const c_char,
) -> aclError = c::aclrtcCompileProg;
const _: unsafe extern "C" fn(
    program: aclrtcProg,
    expression: *const c_char,
    symbol: *mut *const c_char,
) -> aclError = c::aclrtcGetLoweredName;
const _: unsafe extern "C" fn(program: aclrtcProg, size: *mut usize) -> aclError =
    c::aclrtcGetBinDataSize;
const _: unsafe extern "C" fn(program: aclrtcProg, data: *mut c_char) -> aclError =
    c::aclrtcGetBinData;
const _: unsafe extern "C" fn(program: aclrtcProg, size: *mut usize) -> aclError =
    c::aclrtcGetCompileLogSize;
const _: unsafe extern "C" fn(program: aclrtcProg, log: *mut c_char) -> aclError =
    c::aclrtcGetCompileLog;
const _: unsafe extern "C" fn(tensor: *const aclTensor, out: *mut aclnnHostTensor) -> aclnnStatus =
    c::aclnnHostGetTensor;
const _: unsafe extern "C" fn(scalar: *const aclScalar, out: *mut f64) -> aclnnStatus =
    c::aclnnHostGetScalar;
const _: unsafe extern "C" fn(
    array: *const c_void,
    data: *mut *const c_void,
    count: *mut u64,
) -> aclnnStatus = c::aclnnHostGetElements;
const _: unsafe extern "C" fn(
    operands: *const *const aclTensor,
    inputs: u64,
    outputs: u64,
    kernel: aclnnHostKernel,
    arguments: *const c_void,
    arguments_size: u64,
    workspace: u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus = c::aclnnHostCreateExecutor;
const _: unsafe extern "C" fn(
    workspace: *mut c_void,
    size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus = c::aclnnHostRunExecutor;
