// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! Both phases of each operator.

use std::ffi::*;

use aclnn_kernels::{DType, formulas};

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::base::release::Release;
use crate::exports::boundary::{phase_1, phase_2};
use crate::rules::formula::{Accepts, Integers};
use crate::rules::{self, Argument, Call};
use crate::state::calls::objects::Objects;

/// Checks and plans a call of [`aclnnAbs`].
pub unsafe extern "C" fn aclnnAbsGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAbs,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::unary::abs(self_, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAbsGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAbsGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAbs(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAbs, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAdaptiveAvgPool2d`].
pub unsafe extern "C" fn aclnnAdaptiveAvgPool2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAdaptiveAvgPool2d,
        missing_in: &[Release::V9_0_0],
        arguments: &[self_.raw(), output_size.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let output_size = output_size.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::pool::adaptive_average(self_, output_size, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnAdaptiveAvgPool2dGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnAdaptiveAvgPool2dGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAdaptiveAvgPool2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAdaptiveAvgPool2d, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAdaptiveAvgPool2dBackward`].
pub unsafe extern "C" fn aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAdaptiveAvgPool2dBackward,
        missing_in: &[Release::V9_0_0],
        arguments: &[grad_output.raw(), self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        grad_output.require_dtype("gradOutput", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::pool::adaptive_average_backward(grad_output, self_, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAdaptiveAvgPool2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAdaptiveAvgPool2dBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAdaptiveMaxPool2d`].
pub unsafe extern "C" fn aclnnAdaptiveMaxPool2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    output_out: *const aclTensor,
    indices_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAdaptiveMaxPool2d,
        missing_in: &[],
        arguments: &[self_.raw(), output_size.raw(), output_out.raw(), indices_out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let output_size = output_size.resolve(objects)?;
        let output_out = output_out.resolve(objects)?;
        let indices_out = indices_out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        indices_out.require_dtype("indicesOut", &[DType::I64])?;
        rules::image::pool::adaptive_max(self_, output_size, output_out, indices_out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnAdaptiveMaxPool2dGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnAdaptiveMaxPool2dGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAdaptiveMaxPool2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAdaptiveMaxPool2d, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAdd`].
pub unsafe extern "C" fn aclnnAddGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAdd,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), alpha.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::binary::add(self_, other, alpha, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAddGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAddGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAdd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAdd, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAddRmsNorm`].
pub unsafe extern "C" fn aclnnAddRmsNormGetWorkspaceSize(
    x1: *const aclTensor,
    x2: *const aclTensor,
    gamma: *const aclTensor,
    epsilon: f64,
    y_out: *const aclTensor,
    rstd_out: *const aclTensor,
    x_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAddRmsNorm,
        missing_in: &[],
        arguments: &[
            x1.raw(),
            x2.raw(),
            gamma.raw(),
            epsilon.raw(),
            y_out.raw(),
            rstd_out.raw(),
            x_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let x1 = x1.resolve(objects)?;
        let x2 = x2.resolve(objects)?;
        let gamma = gamma.resolve(objects)?;
        let epsilon = epsilon.resolve(objects)?;
        let y_out = y_out.resolve(objects)?;
        let rstd_out = rstd_out.resolve(objects)?;
        let x_out = x_out.resolve(objects)?;
        rules::fused::add_rms_norm(x1, x2, gamma, epsilon, y_out, rstd_out, x_out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnAddRmsNormGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnAddRmsNormGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAddRmsNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAddRmsNorm, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAddcdiv`].
pub unsafe extern "C" fn aclnnAddcdivGetWorkspaceSize(
    self_: *const aclTensor,
    tensor1: *const aclTensor,
    tensor2: *const aclTensor,
    value: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAddcdiv,
        missing_in: &[],
        arguments: &[self_.raw(), tensor1.raw(), tensor2.raw(), value.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let tensor1 = tensor1.resolve(objects)?;
        let tensor2 = tensor2.resolve(objects)?;
        let value = value.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(
            formulas::addcdiv(value.value.to_f32()),
            [self_, tensor1, tensor2],
            out,
            accepts,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAddcdivGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAddcdivGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAddcdiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAddcdiv, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAddmm`].
pub unsafe extern "C" fn aclnnAddmmGetWorkspaceSize(
    self_: *const aclTensor,
    mat1: *const aclTensor,
    mat2: *const aclTensor,
    beta: *const aclScalar,
    alpha: *const aclScalar,
    out: *const aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAddmm,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            mat1.raw(),
            mat2.raw(),
            beta.raw(),
            alpha.raw(),
            out.raw(),
            cube_math_type.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let mat1 = mat1.resolve(objects)?;
        let mat2 = mat2.resolve(objects)?;
        let beta = beta.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        let out = out.resolve(objects)?;
        let cube_math_type = cube_math_type.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        mat1.require_dtype("mat1", &[DType::F32, DType::F16, DType::Bf16])?;
        mat2.require_dtype("mat2", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::addmm::addmm(self_, mat1, mat2, beta, alpha, out, cube_math_type)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAddmmGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAddmmGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAddmm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAddmm, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAdds`].
pub unsafe extern "C" fn aclnnAddsGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAdds,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), alpha.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::add::adds(self_, other, alpha, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAddsGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAddsGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAdds(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAdds, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAll`].
pub unsafe extern "C" fn aclnnAllGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAll,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keepdim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keepdim = keepdim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        out.require_dtype("out", &[DType::Bool, DType::U8])?;
        rules::reduce::statistics::all(self_, dim, keepdim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAllGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAllGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAll(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAll, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAmax`].
pub unsafe extern "C" fn aclnnAmaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAmax,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keep_dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keep_dim = keep_dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        rules::reduce::extreme::amax(self_, dim, keep_dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAmaxGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAmaxGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAmax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAmax, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAmin`].
pub unsafe extern "C" fn aclnnAminGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAmin,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keep_dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keep_dim = keep_dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        rules::reduce::extreme::amin(self_, dim, keep_dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAminGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAminGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAmin(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAmin, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAny`].
pub unsafe extern "C" fn aclnnAnyGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAny,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keepdim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keepdim = keepdim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        out.require_dtype("out", &[DType::Bool, DType::U8])?;
        rules::reduce::statistics::any(self_, dim, keepdim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnAnyGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnAnyGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAny(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAny, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnApplyAdamW`].
pub unsafe extern "C" fn aclnnApplyAdamWGetWorkspaceSize(
    var_ref: *const aclTensor,
    m_ref: *const aclTensor,
    v_ref: *const aclTensor,
    beta1_power: *const aclTensor,
    beta2_power: *const aclTensor,
    lr: *const aclTensor,
    weight_decay: *const aclTensor,
    beta1: *const aclTensor,
    beta2: *const aclTensor,
    eps: *const aclTensor,
    grad: *const aclTensor,
    max_grad_norm_optional: *const aclTensor,
    amsgrad: bool,
    maximize: bool,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let max_grad_norm_optional =
        (!max_grad_norm_optional.is_null()).then_some(max_grad_norm_optional);
    let call = Call {
        operator: Function::aclnnApplyAdamW,
        missing_in: &[],
        arguments: &[
            var_ref.raw(),
            m_ref.raw(),
            v_ref.raw(),
            beta1_power.raw(),
            beta2_power.raw(),
            lr.raw(),
            weight_decay.raw(),
            beta1.raw(),
            beta2.raw(),
            eps.raw(),
            grad.raw(),
            max_grad_norm_optional.raw(),
            amsgrad.raw(),
            maximize.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let var_ref = var_ref.resolve(objects)?;
        let m_ref = m_ref.resolve(objects)?;
        let v_ref = v_ref.resolve(objects)?;
        let beta1_power = beta1_power.resolve(objects)?;
        let beta2_power = beta2_power.resolve(objects)?;
        let lr = lr.resolve(objects)?;
        let weight_decay = weight_decay.resolve(objects)?;
        let beta1 = beta1.resolve(objects)?;
        let beta2 = beta2.resolve(objects)?;
        let eps = eps.resolve(objects)?;
        let grad = grad.resolve(objects)?;
        let max_grad_norm_optional = max_grad_norm_optional.resolve(objects)?;
        let amsgrad = amsgrad.resolve(objects)?;
        let maximize = maximize.resolve(objects)?;
        var_ref.require_dtype("varRef", &[DType::F32, DType::F16, DType::Bf16])?;
        m_ref.require_dtype("mRef", &[DType::F32, DType::F16, DType::Bf16])?;
        v_ref.require_dtype("vRef", &[DType::F32, DType::F16, DType::Bf16])?;
        grad.require_dtype("grad", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::adamw::apply(
            var_ref,
            m_ref,
            v_ref,
            beta1_power,
            beta2_power,
            lr,
            weight_decay,
            beta1,
            beta2,
            eps,
            grad,
            max_grad_norm_optional,
            amsgrad,
            maximize,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnApplyAdamWGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnApplyAdamWGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnApplyAdamW(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnApplyAdamW, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnApplyAdamax`].
pub unsafe extern "C" fn aclnnApplyAdamaxGetWorkspaceSize(
    var: *const aclTensor,
    m: *const aclTensor,
    v: *const aclTensor,
    beta1_power: *const aclScalar,
    lr: *const aclScalar,
    beta1: *const aclScalar,
    beta2: *const aclScalar,
    epsilon: *const aclScalar,
    grad: *const aclTensor,
    var_out: *const aclTensor,
    m_out: *const aclTensor,
    v_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnApplyAdamax,
        missing_in: &[Release::V9_0_0],
        arguments: &[
            var.raw(),
            m.raw(),
            v.raw(),
            beta1_power.raw(),
            lr.raw(),
            beta1.raw(),
            beta2.raw(),
            epsilon.raw(),
            grad.raw(),
            var_out.raw(),
            m_out.raw(),
            v_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let var = var.resolve(objects)?;
        let m = m.resolve(objects)?;
        let v = v.resolve(objects)?;
        let beta1_power = beta1_power.resolve(objects)?;
        let lr = lr.resolve(objects)?;
        let beta1 = beta1.resolve(objects)?;
        let beta2 = beta2.resolve(objects)?;
        let epsilon = epsilon.resolve(objects)?;
        let grad = grad.resolve(objects)?;
        let var_out = var_out.resolve(objects)?;
        let m_out = m_out.resolve(objects)?;
        let v_out = v_out.resolve(objects)?;
        rules::adamax::apply(
            var,
            m,
            v,
            beta1_power,
            lr,
            beta1,
            beta2,
            epsilon,
            grad,
            var_out,
            m_out,
            v_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnApplyAdamaxGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnApplyAdamaxGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnApplyAdamax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnApplyAdamax, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnApplyRotaryPosEmbV2`].
pub unsafe extern "C" fn aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
    query_ref: *const aclTensor,
    key_ref: *const aclTensor,
    cos: *const aclTensor,
    sin: *const aclTensor,
    layout: i64,
    rotary_mode: *const c_char,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the caller passes a C string, or null.
    let rotary_mode = (!rotary_mode.is_null()).then(|| unsafe { CStr::from_ptr(rotary_mode) });
    let call = Call {
        operator: Function::aclnnApplyRotaryPosEmbV2,
        missing_in: &[],
        arguments: &[
            query_ref.raw(),
            key_ref.raw(),
            cos.raw(),
            sin.raw(),
            layout.raw(),
            rotary_mode.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let query_ref = query_ref.resolve(objects)?;
        let key_ref = key_ref.resolve(objects)?;
        let cos = cos.resolve(objects)?;
        let sin = sin.resolve(objects)?;
        let layout = layout.resolve(objects)?;
        let rotary_mode = rotary_mode.resolve(objects)?;
        query_ref.require_dtype("queryRef", &[DType::F32, DType::F16, DType::Bf16])?;
        key_ref.require_dtype("keyRef", &[DType::F32, DType::F16, DType::Bf16])?;
        cos.require_dtype("cos", &[DType::F32, DType::F16, DType::Bf16])?;
        sin.require_dtype("sin", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::fused::apply_rotary_pos_emb(query_ref, key_ref, cos, sin, layout, rotary_mode)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnApplyRotaryPosEmbV2GetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnApplyRotaryPosEmbV2GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnApplyRotaryPosEmbV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnApplyRotaryPosEmbV2, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnArange`].
pub unsafe extern "C" fn aclnnArangeGetWorkspaceSize(
    start: *const aclScalar,
    end: *const aclScalar,
    step: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnArange,
        missing_in: &[],
        arguments: &[start.raw(), end.raw(), step.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let start = start.resolve(objects)?;
        let end = end.resolve(objects)?;
        let step = step.resolve(objects)?;
        let out = out.resolve(objects)?;
        out.require_dtype(
            "out",
            &[DType::F32, DType::F16, DType::Bf16, DType::F64, DType::I32, DType::I64],
        )?;
        rules::making::arange(start, end, step, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnArangeGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnArangeGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnArange(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnArange, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnArgMax`].
pub unsafe extern "C" fn aclnnArgMaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnArgMax,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keepdim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keepdim = keepdim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::U16,
                DType::I32,
                DType::I64,
            ],
        )?;
        rules::reduce::extreme::argmax(self_, dim, keepdim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnArgMaxGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnArgMaxGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnArgMax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnArgMax, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnArgMin`].
pub unsafe extern "C" fn aclnnArgMinGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnArgMin,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keepdim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keepdim = keepdim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
            ],
        )?;
        out.require_dtype("out", &[DType::I32, DType::I64])?;
        rules::reduce::extreme::argmin(self_, dim, keepdim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnArgMinGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnArgMinGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnArgMin(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnArgMin, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAvgPool2d`].
pub unsafe extern "C" fn aclnnAvgPool2dGetWorkspaceSize(
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    strides: *const aclIntArray,
    paddings: *const aclIntArray,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAvgPool2d,
        missing_in: &[Release::V9_0_0],
        arguments: &[
            self_.raw(),
            kernel_size.raw(),
            strides.raw(),
            paddings.raw(),
            ceil_mode.raw(),
            count_include_pad.raw(),
            divisor_override.raw(),
            cube_math_type.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let kernel_size = kernel_size.resolve(objects)?;
        let strides = strides.resolve(objects)?;
        let paddings = paddings.resolve(objects)?;
        let ceil_mode = ceil_mode.resolve(objects)?;
        let count_include_pad = count_include_pad.resolve(objects)?;
        let divisor_override = divisor_override.resolve(objects)?;
        let cube_math_type = cube_math_type.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::pool::average(
            self_,
            kernel_size,
            strides,
            paddings,
            ceil_mode,
            count_include_pad,
            divisor_override,
            cube_math_type,
            out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnAvgPool2dGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnAvgPool2dGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAvgPool2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAvgPool2d, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnAvgPool2dBackward`].
pub unsafe extern "C" fn aclnnAvgPool2dBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnAvgPool2dBackward,
        missing_in: &[],
        arguments: &[
            grad_output.raw(),
            self_.raw(),
            kernel_size.raw(),
            stride.raw(),
            padding.raw(),
            ceil_mode.raw(),
            count_include_pad.raw(),
            divisor_override.raw(),
            cube_math_type.raw(),
            grad_input.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let kernel_size = kernel_size.resolve(objects)?;
        let stride = stride.resolve(objects)?;
        let padding = padding.resolve(objects)?;
        let ceil_mode = ceil_mode.resolve(objects)?;
        let count_include_pad = count_include_pad.resolve(objects)?;
        let divisor_override = divisor_override.resolve(objects)?;
        let cube_math_type = cube_math_type.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        grad_output.require_dtype("gradOutput", &[DType::F32, DType::F16, DType::Bf16])?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::pool::average_backward(
            grad_output,
            self_,
            kernel_size,
            stride,
            padding,
            ceil_mode,
            count_include_pad,
            divisor_override,
            cube_math_type,
            grad_input,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnAvgPool2dBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnAvgPool2dBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnAvgPool2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnAvgPool2dBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnBatchNorm`].
pub unsafe extern "C" fn aclnnBatchNormGetWorkspaceSize(
    input: *const aclTensor,
    weight: *const aclTensor,
    bias: *const aclTensor,
    running_mean: *const aclTensor,
    running_var: *const aclTensor,
    training: bool,
    momentum: f64,
    eps: f64,
    output: *const aclTensor,
    save_mean: *const aclTensor,
    save_invstd: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let weight = (!weight.is_null()).then_some(weight);
    let bias = (!bias.is_null()).then_some(bias);
    let running_mean = (!running_mean.is_null()).then_some(running_mean);
    let running_var = (!running_var.is_null()).then_some(running_var);
    let save_mean = (!save_mean.is_null()).then_some(save_mean);
    let save_invstd = (!save_invstd.is_null()).then_some(save_invstd);
    let call = Call {
        operator: Function::aclnnBatchNorm,
        missing_in: &[],
        arguments: &[
            input.raw(),
            weight.raw(),
            bias.raw(),
            running_mean.raw(),
            running_var.raw(),
            training.raw(),
            momentum.raw(),
            eps.raw(),
            output.raw(),
            save_mean.raw(),
            save_invstd.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let input = input.resolve(objects)?;
        let weight = weight.resolve(objects)?;
        let bias = bias.resolve(objects)?;
        let running_mean = running_mean.resolve(objects)?;
        let running_var = running_var.resolve(objects)?;
        let training = training.resolve(objects)?;
        let momentum = momentum.resolve(objects)?;
        let eps = eps.resolve(objects)?;
        let output = output.resolve(objects)?;
        let save_mean = save_mean.resolve(objects)?;
        let save_invstd = save_invstd.resolve(objects)?;
        rules::channel_norm::batch_norm(
            input,
            weight,
            bias,
            running_mean,
            running_var,
            training,
            momentum,
            eps,
            output,
            save_mean,
            save_invstd,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnBatchNormGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnBatchNormGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnBatchNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnBatchNorm, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnBatchNormBackward`].
pub unsafe extern "C" fn aclnnBatchNormBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    input: *const aclTensor,
    weight: *const aclTensor,
    running_mean: *const aclTensor,
    running_var: *const aclTensor,
    save_mean: *const aclTensor,
    save_invstd: *const aclTensor,
    training: bool,
    eps: f64,
    output_mask: *const aclBoolArray,
    grad_input: *const aclTensor,
    grad_weight: *const aclTensor,
    grad_bias: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let weight = (!weight.is_null()).then_some(weight);
    let running_mean = (!running_mean.is_null()).then_some(running_mean);
    let running_var = (!running_var.is_null()).then_some(running_var);
    let save_mean = (!save_mean.is_null()).then_some(save_mean);
    let save_invstd = (!save_invstd.is_null()).then_some(save_invstd);
    let grad_input = (!grad_input.is_null()).then_some(grad_input);
    let grad_weight = (!grad_weight.is_null()).then_some(grad_weight);
    let grad_bias = (!grad_bias.is_null()).then_some(grad_bias);
    let call = Call {
        operator: Function::aclnnBatchNormBackward,
        missing_in: &[],
        arguments: &[
            grad_out.raw(),
            input.raw(),
            weight.raw(),
            running_mean.raw(),
            running_var.raw(),
            save_mean.raw(),
            save_invstd.raw(),
            training.raw(),
            eps.raw(),
            output_mask.raw(),
            grad_input.raw(),
            grad_weight.raw(),
            grad_bias.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_out = grad_out.resolve(objects)?;
        let input = input.resolve(objects)?;
        let weight = weight.resolve(objects)?;
        let running_mean = running_mean.resolve(objects)?;
        let running_var = running_var.resolve(objects)?;
        let save_mean = save_mean.resolve(objects)?;
        let save_invstd = save_invstd.resolve(objects)?;
        let training = training.resolve(objects)?;
        let eps = eps.resolve(objects)?;
        let output_mask = output_mask.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        let grad_weight = grad_weight.resolve(objects)?;
        let grad_bias = grad_bias.resolve(objects)?;
        rules::channel_norm_backward::batch_norm(
            grad_out,
            input,
            weight,
            running_mean,
            running_var,
            save_mean,
            save_invstd,
            training,
            eps,
            output_mask,
            grad_input,
            grad_weight,
            grad_bias,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnBatchNormBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnBatchNormBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnBatchNormBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnBatchNormBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnBernoulli`].
pub unsafe extern "C" fn aclnnBernoulliGetWorkspaceSize(
    self_: *const aclTensor,
    prob: *const aclScalar,
    seed: i64,
    offset: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnBernoulli,
        missing_in: &[],
        arguments: &[self_.raw(), prob.raw(), seed.raw(), offset.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let prob = prob.resolve(objects)?;
        let seed = seed.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::bernoulli::scalar(self_, prob, seed, offset, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnBernoulliGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnBernoulliGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnBernoulli(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnBernoulli, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnBernoulliTensor`].
pub unsafe extern "C" fn aclnnBernoulliTensorGetWorkspaceSize(
    self_: *const aclTensor,
    prob: *const aclTensor,
    seed: i64,
    offset: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnBernoulliTensor,
        missing_in: &[],
        arguments: &[self_.raw(), prob.raw(), seed.raw(), offset.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let prob = prob.resolve(objects)?;
        let seed = seed.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::bernoulli::tensor(self_, prob, seed, offset, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnBernoulliTensorGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnBernoulliTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnBernoulliTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnBernoulliTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnCast`].
pub unsafe extern "C" fn aclnnCastGetWorkspaceSize(
    self_: *const aclTensor,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnCast,
        missing_in: &[],
        arguments: &[self_.raw(), dtype.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dtype = dtype.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::copy::cast(self_, dtype, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnCastGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnCastGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnCast(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnCast, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnCat`].
pub unsafe extern "C" fn aclnnCatGetWorkspaceSize(
    tensors: *const aclTensorList,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnCat,
        missing_in: &[],
        arguments: &[tensors.raw(), dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let tensors = tensors.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::making::cat(tensors, dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnCatGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnCatGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnCat(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnCat, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnCdist`].
pub unsafe extern "C" fn aclnnCdistGetWorkspaceSize(
    x1: *const aclTensor,
    x2: *const aclTensor,
    p: f32,
    compute_mode: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnCdist,
        missing_in: &[],
        arguments: &[x1.raw(), x2.raw(), p.raw(), compute_mode.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let x1 = x1.resolve(objects)?;
        let x2 = x2.resolve(objects)?;
        let p = p.resolve(objects)?;
        let compute_mode = compute_mode.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::cdist::forward(x1, x2, p, compute_mode, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnCdistGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnCdistGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnCdist(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnCdist, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnCdistBackward`].
pub unsafe extern "C" fn aclnnCdistBackwardGetWorkspaceSize(
    grad: *const aclTensor,
    x1: *const aclTensor,
    x2: *const aclTensor,
    cdist: *const aclTensor,
    p: f32,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnCdistBackward,
        missing_in: &[Release::V9_0_0],
        arguments: &[grad.raw(), x1.raw(), x2.raw(), cdist.raw(), p.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let grad = grad.resolve(objects)?;
        let x1 = x1.resolve(objects)?;
        let x2 = x2.resolve(objects)?;
        let cdist = cdist.resolve(objects)?;
        let p = p.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::cdist::backward(grad, x1, x2, cdist, p, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnCdistBackwardGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnCdistBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnCdistBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnCdistBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnCeil`].
pub unsafe extern "C" fn aclnnCeilGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnCeil,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::F64],
            same_dtype: true,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::ceil(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnCeilGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnCeilGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnCeil(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnCeil, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnClamp`].
pub unsafe extern "C" fn aclnnClampGetWorkspaceSize(
    self_: *const aclTensor,
    clip_value_min: *const aclScalar,
    clip_value_max: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let clip_value_min = (!clip_value_min.is_null()).then_some(clip_value_min);
    let clip_value_max = (!clip_value_max.is_null()).then_some(clip_value_max);
    let call = Call {
        operator: Function::aclnnClamp,
        missing_in: &[],
        arguments: &[self_.raw(), clip_value_min.raw(), clip_value_max.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let clip_value_min = clip_value_min.resolve(objects)?;
        let clip_value_max = clip_value_max.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::unary::clamp(self_, clip_value_min, clip_value_max, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnClampGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnClampGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnClamp(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnClamp, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnConstantPadNd`].
pub unsafe extern "C" fn aclnnConstantPadNdGetWorkspaceSize(
    self_: *const aclTensor,
    pad: *const aclIntArray,
    value: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnConstantPadNd,
        missing_in: &[],
        arguments: &[self_.raw(), pad.raw(), value.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let pad = pad.resolve(objects)?;
        let value = value.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::shapes::constant_pad(self_, pad, value, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnConstantPadNdGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnConstantPadNdGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnConstantPadNd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnConstantPadNd, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnConvolution`].
pub unsafe extern "C" fn aclnnConvolutionGetWorkspaceSize(
    input: *const aclTensor,
    weight: *const aclTensor,
    bias: *const aclTensor,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    transposed: bool,
    output_padding: *const aclIntArray,
    groups: i64,
    output: *const aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let bias = (!bias.is_null()).then_some(bias);
    let output_padding = (!output_padding.is_null()).then_some(output_padding);
    let call = Call {
        operator: Function::aclnnConvolution,
        missing_in: &[],
        arguments: &[
            input.raw(),
            weight.raw(),
            bias.raw(),
            stride.raw(),
            padding.raw(),
            dilation.raw(),
            transposed.raw(),
            output_padding.raw(),
            groups.raw(),
            output.raw(),
            cube_math_type.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let input = input.resolve(objects)?;
        let weight = weight.resolve(objects)?;
        let bias = bias.resolve(objects)?;
        let stride = stride.resolve(objects)?;
        let padding = padding.resolve(objects)?;
        let dilation = dilation.resolve(objects)?;
        let transposed = transposed.resolve(objects)?;
        let output_padding = output_padding.resolve(objects)?;
        let groups = groups.resolve(objects)?;
        let output = output.resolve(objects)?;
        let cube_math_type = cube_math_type.resolve(objects)?;
        input.require_dtype("input", &[DType::F32, DType::F16, DType::Bf16])?;
        weight.require_dtype("weight", &[DType::F32, DType::F16, DType::Bf16])?;
        output.require_dtype("output", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::convolution::convolution(
            input,
            weight,
            bias,
            stride,
            padding,
            dilation,
            transposed,
            output_padding,
            groups,
            output,
            cube_math_type,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnConvolutionGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnConvolutionGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnConvolution(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnConvolution, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnConvolutionBackward`].
pub unsafe extern "C" fn aclnnConvolutionBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    input: *const aclTensor,
    weight: *const aclTensor,
    bias_sizes: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    transposed: bool,
    output_padding: *const aclIntArray,
    groups: c_int,
    output_mask: *const aclBoolArray,
    cube_math_type: i8,
    grad_input: *const aclTensor,
    grad_weight: *const aclTensor,
    grad_bias: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let bias_sizes = (!bias_sizes.is_null()).then_some(bias_sizes);
    let grad_input = (!grad_input.is_null()).then_some(grad_input);
    let grad_weight = (!grad_weight.is_null()).then_some(grad_weight);
    let grad_bias = (!grad_bias.is_null()).then_some(grad_bias);
    let call = Call {
        operator: Function::aclnnConvolutionBackward,
        missing_in: &[],
        arguments: &[
            grad_output.raw(),
            input.raw(),
            weight.raw(),
            bias_sizes.raw(),
            stride.raw(),
            padding.raw(),
            dilation.raw(),
            transposed.raw(),
            output_padding.raw(),
            groups.raw(),
            output_mask.raw(),
            cube_math_type.raw(),
            grad_input.raw(),
            grad_weight.raw(),
            grad_bias.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let input = input.resolve(objects)?;
        let weight = weight.resolve(objects)?;
        let bias_sizes = bias_sizes.resolve(objects)?;
        let stride = stride.resolve(objects)?;
        let padding = padding.resolve(objects)?;
        let dilation = dilation.resolve(objects)?;
        let transposed = transposed.resolve(objects)?;
        let output_padding = output_padding.resolve(objects)?;
        let groups = groups.resolve(objects)?;
        let output_mask = output_mask.resolve(objects)?;
        let cube_math_type = cube_math_type.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        let grad_weight = grad_weight.resolve(objects)?;
        let grad_bias = grad_bias.resolve(objects)?;
        grad_output.require_dtype("gradOutput", &[DType::F32, DType::F16, DType::Bf16])?;
        input.require_dtype("input", &[DType::F32, DType::F16, DType::Bf16])?;
        weight.require_dtype("weight", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::convolution::backward(
            grad_output,
            input,
            weight,
            bias_sizes,
            stride,
            padding,
            dilation,
            transposed,
            output_padding,
            groups,
            output_mask,
            cube_math_type,
            grad_input,
            grad_weight,
            grad_bias,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnConvolutionBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnConvolutionBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnConvolutionBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnConvolutionBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnCos`].
pub unsafe extern "C" fn aclnnCosGetWorkspaceSize(
    input: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnCos,
        missing_in: &[],
        arguments: &[input.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let input = input.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::cos(), [input], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnCosGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnCosGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnCos(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnCos, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnCumsum`].
pub unsafe extern "C" fn aclnnCumsumGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnCumsum,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), dtype.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let dtype = dtype.resolve(objects)?;
        let out = out.resolve(objects)?;
        out.require_dtype(
            "out",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
            ],
        )?;
        rules::reduce::cumsum::cumsum(self_, dim, dtype, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnCumsumGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnCumsumGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnCumsum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnCumsum, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnDiv`].
pub unsafe extern "C" fn aclnnDivGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnDiv,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::binary::div(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnDivGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnDivGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnDiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnDiv, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnDropoutDoMask`].
pub unsafe extern "C" fn aclnnDropoutDoMaskGetWorkspaceSize(
    self_: *const aclTensor,
    mask: *const aclTensor,
    prob: f64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnDropoutDoMask,
        missing_in: &[],
        arguments: &[self_.raw(), mask.raw(), prob.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let mask = mask.resolve(objects)?;
        let prob = prob.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::dropout::apply_mask(self_, mask, prob, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnDropoutDoMaskGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnDropoutDoMaskGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnDropoutDoMask(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnDropoutDoMask, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnDropoutGenMaskV2Tensor`].
pub unsafe extern "C" fn aclnnDropoutGenMaskV2TensorGetWorkspaceSize(
    shape: *const aclIntArray,
    prob: f64,
    seed_tensor: *const aclTensor,
    offset_tensor: *const aclTensor,
    offset: i64,
    prob_data_type: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnDropoutGenMaskV2Tensor,
        missing_in: &[Release::V9_0_0],
        arguments: &[
            shape.raw(),
            prob.raw(),
            seed_tensor.raw(),
            offset_tensor.raw(),
            offset.raw(),
            prob_data_type.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let shape = shape.resolve(objects)?;
        let prob = prob.resolve(objects)?;
        let seed_tensor = seed_tensor.resolve(objects)?;
        let offset_tensor = offset_tensor.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        let prob_data_type = prob_data_type.resolve(objects)?;
        let out = out.resolve(objects)?;
        out.require_dtype("out", &[DType::U8])?;
        rules::dropout::generate_mask(
            shape,
            prob,
            seed_tensor,
            offset_tensor,
            offset,
            prob_data_type,
            out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnDropoutGenMaskV2TensorGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnDropoutGenMaskV2TensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnDropoutGenMaskV2Tensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnDropoutGenMaskV2Tensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnDynamicBlockQuant`].
pub unsafe extern "C" fn aclnnDynamicBlockQuantGetWorkspaceSize(
    x: *const aclTensor,
    min_scale: f64,
    round_mode_optional: *const c_char,
    dst_type: i64,
    row_block_size: i64,
    col_block_size: i64,
    y_out: *const aclTensor,
    scale_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the caller passes a C string, or null.
    let round_mode_optional =
        (!round_mode_optional.is_null()).then(|| unsafe { CStr::from_ptr(round_mode_optional) });
    let call = Call {
        operator: Function::aclnnDynamicBlockQuant,
        missing_in: &[],
        arguments: &[
            x.raw(),
            min_scale.raw(),
            round_mode_optional.raw(),
            dst_type.raw(),
            row_block_size.raw(),
            col_block_size.raw(),
            y_out.raw(),
            scale_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let min_scale = min_scale.resolve(objects)?;
        let round_mode_optional = round_mode_optional.resolve(objects)?;
        let dst_type = dst_type.resolve(objects)?;
        let row_block_size = row_block_size.resolve(objects)?;
        let col_block_size = col_block_size.resolve(objects)?;
        let y_out = y_out.resolve(objects)?;
        let scale_out = scale_out.resolve(objects)?;
        x.require_dtype("x", &[DType::F16, DType::Bf16])?;
        scale_out.require_dtype("scaleOut", &[DType::F32])?;
        rules::quantize::blocks(
            x,
            min_scale,
            round_mode_optional,
            dst_type,
            row_block_size,
            col_block_size,
            y_out,
            scale_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnDynamicBlockQuantGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnDynamicBlockQuantGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnDynamicBlockQuant(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnDynamicBlockQuant, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnDynamicMxQuant`].
pub unsafe extern "C" fn aclnnDynamicMxQuantGetWorkspaceSize(
    x: *const aclTensor,
    axis: i64,
    round_mode_optional: *const c_char,
    dst_type: i64,
    blocksize: i64,
    scale_alg: i64,
    y_out: *const aclTensor,
    mxscale_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the caller passes a C string, or null.
    let round_mode_optional =
        (!round_mode_optional.is_null()).then(|| unsafe { CStr::from_ptr(round_mode_optional) });
    let call = Call {
        operator: Function::aclnnDynamicMxQuant,
        missing_in: &[],
        arguments: &[
            x.raw(),
            axis.raw(),
            round_mode_optional.raw(),
            dst_type.raw(),
            blocksize.raw(),
            scale_alg.raw(),
            y_out.raw(),
            mxscale_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let axis = axis.resolve(objects)?;
        let round_mode_optional = round_mode_optional.resolve(objects)?;
        let dst_type = dst_type.resolve(objects)?;
        let blocksize = blocksize.resolve(objects)?;
        let scale_alg = scale_alg.resolve(objects)?;
        let y_out = y_out.resolve(objects)?;
        let mxscale_out = mxscale_out.resolve(objects)?;
        x.require_dtype("x", &[DType::F16, DType::Bf16])?;
        rules::quantize::microscaling(
            x,
            axis,
            round_mode_optional,
            dst_type,
            blocksize,
            scale_alg,
            y_out,
            mxscale_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnDynamicMxQuantGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnDynamicMxQuantGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnDynamicMxQuant(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnDynamicMxQuant, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnDynamicQuantV2`].
pub unsafe extern "C" fn aclnnDynamicQuantV2GetWorkspaceSize(
    x: *const aclTensor,
    smooth_scales_optional: *const aclTensor,
    group_index_optional: *const aclTensor,
    dst_type: i64,
    y_out: *const aclTensor,
    scale_out: *const aclTensor,
    offset_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let smooth_scales_optional =
        (!smooth_scales_optional.is_null()).then_some(smooth_scales_optional);
    let group_index_optional = (!group_index_optional.is_null()).then_some(group_index_optional);
    let offset_out = (!offset_out.is_null()).then_some(offset_out);
    let call = Call {
        operator: Function::aclnnDynamicQuantV2,
        missing_in: &[],
        arguments: &[
            x.raw(),
            smooth_scales_optional.raw(),
            group_index_optional.raw(),
            dst_type.raw(),
            y_out.raw(),
            scale_out.raw(),
            offset_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let smooth_scales_optional = smooth_scales_optional.resolve(objects)?;
        let group_index_optional = group_index_optional.resolve(objects)?;
        let dst_type = dst_type.resolve(objects)?;
        let y_out = y_out.resolve(objects)?;
        let scale_out = scale_out.resolve(objects)?;
        let offset_out = offset_out.resolve(objects)?;
        x.require_dtype("x", &[DType::F16, DType::Bf16])?;
        scale_out.require_dtype("scaleOut", &[DType::F32])?;
        rules::quantize::rows(
            x,
            smooth_scales_optional,
            group_index_optional,
            dst_type,
            y_out,
            scale_out,
            offset_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnDynamicQuantV2GetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnDynamicQuantV2GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnDynamicQuantV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnDynamicQuantV2, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnEmbedding`].
pub unsafe extern "C" fn aclnnEmbeddingGetWorkspaceSize(
    weight: *const aclTensor,
    indices: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnEmbedding,
        missing_in: &[],
        arguments: &[weight.raw(), indices.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let weight = weight.resolve(objects)?;
        let indices = indices.resolve(objects)?;
        let out = out.resolve(objects)?;
        weight.require_dtype(
            "weight",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
        )?;
        indices.require_dtype("indices", &[DType::I32, DType::I64])?;
        rules::indexing::embedding(weight, indices, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnEmbeddingGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnEmbeddingGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnEmbedding(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnEmbedding, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnEmbeddingDenseBackward`].
pub unsafe extern "C" fn aclnnEmbeddingDenseBackwardGetWorkspaceSize(
    grad: *const aclTensor,
    indices: *const aclTensor,
    num_weights: u64,
    padding_idx: u64,
    scale_grad_by_freq: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnEmbeddingDenseBackward,
        missing_in: &[],
        arguments: &[
            grad.raw(),
            indices.raw(),
            num_weights.raw(),
            padding_idx.raw(),
            scale_grad_by_freq.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad = grad.resolve(objects)?;
        let indices = indices.resolve(objects)?;
        let num_weights = num_weights.resolve(objects)?;
        let padding_idx = padding_idx.resolve(objects)?;
        let scale_grad_by_freq = scale_grad_by_freq.resolve(objects)?;
        let out = out.resolve(objects)?;
        grad.require_dtype("grad", &[DType::F32, DType::F16, DType::Bf16])?;
        indices.require_dtype(
            "indices",
            &[
                DType::F32,
                DType::F16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::indexing::embedding_backward(
            grad,
            indices,
            num_weights,
            padding_idx,
            scale_grad_by_freq,
            out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnEmbeddingDenseBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnEmbeddingDenseBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnEmbeddingDenseBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnEmbeddingDenseBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnEqScalar`].
pub unsafe extern "C" fn aclnnEqScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnEqScalar,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::with_scalar::eq(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnEqScalarGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnEqScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnEqScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnEqScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnEqTensor`].
pub unsafe extern "C" fn aclnnEqTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnEqTensor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::eq(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnEqTensorGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnEqTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnEqTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnEqTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnErf`].
pub unsafe extern "C" fn aclnnErfGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnErf,
        missing_in: &[Release::V9_0_0],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I64, DType::Bool],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::erf(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnErfGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnErfGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnErf(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnErf, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnExp`].
pub unsafe extern "C" fn aclnnExpGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnExp,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::F64, DType::I64, DType::Bool],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::exp(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnExpGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnExpGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnExp(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnExp, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnFlashAttentionScoreGradV4`].
pub unsafe extern "C" fn aclnnFlashAttentionScoreGradV4GetWorkspaceSize(
    query: *const aclTensor,
    key_in: *const aclTensor,
    value: *const aclTensor,
    dy: *const aclTensor,
    pse_shift_optional: *const aclTensor,
    drop_mask_optional: *const aclTensor,
    padding_mask_optional: *const aclTensor,
    atten_mask_optional: *const aclTensor,
    softmax_max_optional: *const aclTensor,
    softmax_sum_optional: *const aclTensor,
    softmax_in_optional: *const aclTensor,
    attention_in_optional: *const aclTensor,
    sink_in_optional: *const aclTensor,
    query_rope_optional: *const aclTensor,
    key_rope_optional: *const aclTensor,
    d_scale_q_optional: *const aclTensor,
    d_scale_k_optional: *const aclTensor,
    d_scale_v_optional: *const aclTensor,
    d_scale_dy_optional: *const aclTensor,
    d_scale_o_optional: *const aclTensor,
    prefix_optional: *const aclIntArray,
    actual_seq_q_len_optional: *const aclIntArray,
    actual_seq_kv_len_optional: *const aclIntArray,
    q_start_idx_optional: *const aclIntArray,
    kv_start_idx_optional: *const aclIntArray,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: *const c_char,
    softmax_in_layout: *const c_char,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    seed: i64,
    offset: i64,
    out_dtype: i64,
    dq_out: *const aclTensor,
    dk_out: *const aclTensor,
    dv_out: *const aclTensor,
    dq_rope_out: *const aclTensor,
    dk_rope_out: *const aclTensor,
    dpse_out: *const aclTensor,
    dsink_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let pse_shift_optional = (!pse_shift_optional.is_null()).then_some(pse_shift_optional);
    let drop_mask_optional = (!drop_mask_optional.is_null()).then_some(drop_mask_optional);
    let padding_mask_optional = (!padding_mask_optional.is_null()).then_some(padding_mask_optional);
    let atten_mask_optional = (!atten_mask_optional.is_null()).then_some(atten_mask_optional);
    let softmax_in_optional = (!softmax_in_optional.is_null()).then_some(softmax_in_optional);
    let sink_in_optional = (!sink_in_optional.is_null()).then_some(sink_in_optional);
    let query_rope_optional = (!query_rope_optional.is_null()).then_some(query_rope_optional);
    let key_rope_optional = (!key_rope_optional.is_null()).then_some(key_rope_optional);
    let d_scale_q_optional = (!d_scale_q_optional.is_null()).then_some(d_scale_q_optional);
    let d_scale_k_optional = (!d_scale_k_optional.is_null()).then_some(d_scale_k_optional);
    let d_scale_v_optional = (!d_scale_v_optional.is_null()).then_some(d_scale_v_optional);
    let d_scale_dy_optional = (!d_scale_dy_optional.is_null()).then_some(d_scale_dy_optional);
    let d_scale_o_optional = (!d_scale_o_optional.is_null()).then_some(d_scale_o_optional);
    let prefix_optional = (!prefix_optional.is_null()).then_some(prefix_optional);
    let actual_seq_q_len_optional =
        (!actual_seq_q_len_optional.is_null()).then_some(actual_seq_q_len_optional);
    let actual_seq_kv_len_optional =
        (!actual_seq_kv_len_optional.is_null()).then_some(actual_seq_kv_len_optional);
    let q_start_idx_optional = (!q_start_idx_optional.is_null()).then_some(q_start_idx_optional);
    let kv_start_idx_optional = (!kv_start_idx_optional.is_null()).then_some(kv_start_idx_optional);
    // SAFETY: the caller passes a C string, or null.
    let input_layout = (!input_layout.is_null()).then(|| unsafe { CStr::from_ptr(input_layout) });
    // SAFETY: the caller passes a C string, or null.
    let softmax_in_layout =
        (!softmax_in_layout.is_null()).then(|| unsafe { CStr::from_ptr(softmax_in_layout) });
    let dq_rope_out = (!dq_rope_out.is_null()).then_some(dq_rope_out);
    let dk_rope_out = (!dk_rope_out.is_null()).then_some(dk_rope_out);
    let dpse_out = (!dpse_out.is_null()).then_some(dpse_out);
    let dsink_out = (!dsink_out.is_null()).then_some(dsink_out);
    let call = Call {
        operator: Function::aclnnFlashAttentionScoreGradV4,
        missing_in: &[],
        arguments: &[
            query.raw(),
            key_in.raw(),
            value.raw(),
            dy.raw(),
            pse_shift_optional.raw(),
            drop_mask_optional.raw(),
            padding_mask_optional.raw(),
            atten_mask_optional.raw(),
            softmax_max_optional.raw(),
            softmax_sum_optional.raw(),
            softmax_in_optional.raw(),
            attention_in_optional.raw(),
            sink_in_optional.raw(),
            query_rope_optional.raw(),
            key_rope_optional.raw(),
            d_scale_q_optional.raw(),
            d_scale_k_optional.raw(),
            d_scale_v_optional.raw(),
            d_scale_dy_optional.raw(),
            d_scale_o_optional.raw(),
            prefix_optional.raw(),
            actual_seq_q_len_optional.raw(),
            actual_seq_kv_len_optional.raw(),
            q_start_idx_optional.raw(),
            kv_start_idx_optional.raw(),
            scale_value.raw(),
            keep_prob.raw(),
            pre_tokens.raw(),
            next_tokens.raw(),
            head_num.raw(),
            input_layout.raw(),
            softmax_in_layout.raw(),
            inner_precise.raw(),
            sparse_mode.raw(),
            pse_type.raw(),
            seed.raw(),
            offset.raw(),
            out_dtype.raw(),
            dq_out.raw(),
            dk_out.raw(),
            dv_out.raw(),
            dq_rope_out.raw(),
            dk_rope_out.raw(),
            dpse_out.raw(),
            dsink_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let query = query.resolve(objects)?;
        let key_in = key_in.resolve(objects)?;
        let value = value.resolve(objects)?;
        let dy = dy.resolve(objects)?;
        let pse_shift_optional = pse_shift_optional.resolve(objects)?;
        let drop_mask_optional = drop_mask_optional.resolve(objects)?;
        let padding_mask_optional = padding_mask_optional.resolve(objects)?;
        let atten_mask_optional = atten_mask_optional.resolve(objects)?;
        let softmax_max_optional = softmax_max_optional.resolve(objects)?;
        let softmax_sum_optional = softmax_sum_optional.resolve(objects)?;
        let softmax_in_optional = softmax_in_optional.resolve(objects)?;
        let attention_in_optional = attention_in_optional.resolve(objects)?;
        let sink_in_optional = sink_in_optional.resolve(objects)?;
        let query_rope_optional = query_rope_optional.resolve(objects)?;
        let key_rope_optional = key_rope_optional.resolve(objects)?;
        let d_scale_q_optional = d_scale_q_optional.resolve(objects)?;
        let d_scale_k_optional = d_scale_k_optional.resolve(objects)?;
        let d_scale_v_optional = d_scale_v_optional.resolve(objects)?;
        let d_scale_dy_optional = d_scale_dy_optional.resolve(objects)?;
        let d_scale_o_optional = d_scale_o_optional.resolve(objects)?;
        let prefix_optional = prefix_optional.resolve(objects)?;
        let actual_seq_q_len_optional = actual_seq_q_len_optional.resolve(objects)?;
        let actual_seq_kv_len_optional = actual_seq_kv_len_optional.resolve(objects)?;
        let q_start_idx_optional = q_start_idx_optional.resolve(objects)?;
        let kv_start_idx_optional = kv_start_idx_optional.resolve(objects)?;
        let scale_value = scale_value.resolve(objects)?;
        let keep_prob = keep_prob.resolve(objects)?;
        let pre_tokens = pre_tokens.resolve(objects)?;
        let next_tokens = next_tokens.resolve(objects)?;
        let head_num = head_num.resolve(objects)?;
        let input_layout = input_layout.resolve(objects)?;
        let softmax_in_layout = softmax_in_layout.resolve(objects)?;
        let inner_precise = inner_precise.resolve(objects)?;
        let sparse_mode = sparse_mode.resolve(objects)?;
        let pse_type = pse_type.resolve(objects)?;
        let seed = seed.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        let out_dtype = out_dtype.resolve(objects)?;
        let dq_out = dq_out.resolve(objects)?;
        let dk_out = dk_out.resolve(objects)?;
        let dv_out = dv_out.resolve(objects)?;
        let dq_rope_out = dq_rope_out.resolve(objects)?;
        let dk_rope_out = dk_rope_out.resolve(objects)?;
        let dpse_out = dpse_out.resolve(objects)?;
        let dsink_out = dsink_out.resolve(objects)?;
        query.require_dtype("query", &[DType::F32, DType::F16, DType::Bf16])?;
        key_in.require_dtype("keyIn", &[DType::F32, DType::F16, DType::Bf16])?;
        value.require_dtype("value", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::attention::flash_gradient::score_grad_v4(
            query,
            key_in,
            value,
            dy,
            pse_shift_optional,
            drop_mask_optional,
            padding_mask_optional,
            atten_mask_optional,
            softmax_max_optional,
            softmax_sum_optional,
            softmax_in_optional,
            attention_in_optional,
            sink_in_optional,
            query_rope_optional,
            key_rope_optional,
            d_scale_q_optional,
            d_scale_k_optional,
            d_scale_v_optional,
            d_scale_dy_optional,
            d_scale_o_optional,
            prefix_optional,
            actual_seq_q_len_optional,
            actual_seq_kv_len_optional,
            q_start_idx_optional,
            kv_start_idx_optional,
            scale_value,
            keep_prob,
            pre_tokens,
            next_tokens,
            head_num,
            input_layout,
            softmax_in_layout,
            inner_precise,
            sparse_mode,
            pse_type,
            seed,
            offset,
            out_dtype,
            dq_out,
            dk_out,
            dv_out,
            dq_rope_out,
            dk_rope_out,
            dpse_out,
            dsink_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnFlashAttentionScoreGradV4GetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnFlashAttentionScoreGradV4GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnFlashAttentionScoreGradV4(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnFlashAttentionScoreGradV4, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnFlashAttentionScoreV4`].
pub unsafe extern "C" fn aclnnFlashAttentionScoreV4GetWorkspaceSize(
    query: *const aclTensor,
    key: *const aclTensor,
    value: *const aclTensor,
    real_shift_optional: *const aclTensor,
    drop_mask_optional: *const aclTensor,
    padding_mask_optional: *const aclTensor,
    atten_mask_optional: *const aclTensor,
    query_rope_optional: *const aclTensor,
    key_rope_optional: *const aclTensor,
    d_scale_q_optional: *const aclTensor,
    d_scale_k_optional: *const aclTensor,
    d_scale_v_optional: *const aclTensor,
    sink_optional: *const aclTensor,
    prefix_optional: *const aclIntArray,
    actual_seq_q_len_optional: *const aclIntArray,
    actual_seq_kv_len_optional: *const aclIntArray,
    q_start_idx_optional: *const aclIntArray,
    kv_start_idx_optional: *const aclIntArray,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: *const c_char,
    inner_precise: i64,
    sparse_mode: i64,
    out_dtype: i64,
    pse_type: i64,
    softmax_out_layout: *const c_char,
    seed: i64,
    offset: i64,
    softmax_max_out: *const aclTensor,
    softmax_sum_out: *const aclTensor,
    softmax_out_out: *const aclTensor,
    attention_out_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let real_shift_optional = (!real_shift_optional.is_null()).then_some(real_shift_optional);
    let drop_mask_optional = (!drop_mask_optional.is_null()).then_some(drop_mask_optional);
    let padding_mask_optional = (!padding_mask_optional.is_null()).then_some(padding_mask_optional);
    let atten_mask_optional = (!atten_mask_optional.is_null()).then_some(atten_mask_optional);
    let query_rope_optional = (!query_rope_optional.is_null()).then_some(query_rope_optional);
    let key_rope_optional = (!key_rope_optional.is_null()).then_some(key_rope_optional);
    let d_scale_q_optional = (!d_scale_q_optional.is_null()).then_some(d_scale_q_optional);
    let d_scale_k_optional = (!d_scale_k_optional.is_null()).then_some(d_scale_k_optional);
    let d_scale_v_optional = (!d_scale_v_optional.is_null()).then_some(d_scale_v_optional);
    let sink_optional = (!sink_optional.is_null()).then_some(sink_optional);
    let prefix_optional = (!prefix_optional.is_null()).then_some(prefix_optional);
    let actual_seq_q_len_optional =
        (!actual_seq_q_len_optional.is_null()).then_some(actual_seq_q_len_optional);
    let actual_seq_kv_len_optional =
        (!actual_seq_kv_len_optional.is_null()).then_some(actual_seq_kv_len_optional);
    let q_start_idx_optional = (!q_start_idx_optional.is_null()).then_some(q_start_idx_optional);
    let kv_start_idx_optional = (!kv_start_idx_optional.is_null()).then_some(kv_start_idx_optional);
    // SAFETY: the caller passes a C string, or null.
    let input_layout = (!input_layout.is_null()).then(|| unsafe { CStr::from_ptr(input_layout) });
    // SAFETY: the caller passes a C string, or null.
    let softmax_out_layout =
        (!softmax_out_layout.is_null()).then(|| unsafe { CStr::from_ptr(softmax_out_layout) });
    let softmax_out_out = (!softmax_out_out.is_null()).then_some(softmax_out_out);
    let call = Call {
        operator: Function::aclnnFlashAttentionScoreV4,
        missing_in: &[],
        arguments: &[
            query.raw(),
            key.raw(),
            value.raw(),
            real_shift_optional.raw(),
            drop_mask_optional.raw(),
            padding_mask_optional.raw(),
            atten_mask_optional.raw(),
            query_rope_optional.raw(),
            key_rope_optional.raw(),
            d_scale_q_optional.raw(),
            d_scale_k_optional.raw(),
            d_scale_v_optional.raw(),
            sink_optional.raw(),
            prefix_optional.raw(),
            actual_seq_q_len_optional.raw(),
            actual_seq_kv_len_optional.raw(),
            q_start_idx_optional.raw(),
            kv_start_idx_optional.raw(),
            scale_value.raw(),
            keep_prob.raw(),
            pre_tokens.raw(),
            next_tokens.raw(),
            head_num.raw(),
            input_layout.raw(),
            inner_precise.raw(),
            sparse_mode.raw(),
            out_dtype.raw(),
            pse_type.raw(),
            softmax_out_layout.raw(),
            seed.raw(),
            offset.raw(),
            softmax_max_out.raw(),
            softmax_sum_out.raw(),
            softmax_out_out.raw(),
            attention_out_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let query = query.resolve(objects)?;
        let key = key.resolve(objects)?;
        let value = value.resolve(objects)?;
        let real_shift_optional = real_shift_optional.resolve(objects)?;
        let drop_mask_optional = drop_mask_optional.resolve(objects)?;
        let padding_mask_optional = padding_mask_optional.resolve(objects)?;
        let atten_mask_optional = atten_mask_optional.resolve(objects)?;
        let query_rope_optional = query_rope_optional.resolve(objects)?;
        let key_rope_optional = key_rope_optional.resolve(objects)?;
        let d_scale_q_optional = d_scale_q_optional.resolve(objects)?;
        let d_scale_k_optional = d_scale_k_optional.resolve(objects)?;
        let d_scale_v_optional = d_scale_v_optional.resolve(objects)?;
        let sink_optional = sink_optional.resolve(objects)?;
        let prefix_optional = prefix_optional.resolve(objects)?;
        let actual_seq_q_len_optional = actual_seq_q_len_optional.resolve(objects)?;
        let actual_seq_kv_len_optional = actual_seq_kv_len_optional.resolve(objects)?;
        let q_start_idx_optional = q_start_idx_optional.resolve(objects)?;
        let kv_start_idx_optional = kv_start_idx_optional.resolve(objects)?;
        let scale_value = scale_value.resolve(objects)?;
        let keep_prob = keep_prob.resolve(objects)?;
        let pre_tokens = pre_tokens.resolve(objects)?;
        let next_tokens = next_tokens.resolve(objects)?;
        let head_num = head_num.resolve(objects)?;
        let input_layout = input_layout.resolve(objects)?;
        let inner_precise = inner_precise.resolve(objects)?;
        let sparse_mode = sparse_mode.resolve(objects)?;
        let out_dtype = out_dtype.resolve(objects)?;
        let pse_type = pse_type.resolve(objects)?;
        let softmax_out_layout = softmax_out_layout.resolve(objects)?;
        let seed = seed.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        let softmax_max_out = softmax_max_out.resolve(objects)?;
        let softmax_sum_out = softmax_sum_out.resolve(objects)?;
        let softmax_out_out = softmax_out_out.resolve(objects)?;
        let attention_out_out = attention_out_out.resolve(objects)?;
        query.require_dtype("query", &[DType::F32, DType::F16, DType::Bf16])?;
        key.require_dtype("key", &[DType::F32, DType::F16, DType::Bf16])?;
        value.require_dtype("value", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::attention::flash::score_v4(
            query,
            key,
            value,
            real_shift_optional,
            drop_mask_optional,
            padding_mask_optional,
            atten_mask_optional,
            query_rope_optional,
            key_rope_optional,
            d_scale_q_optional,
            d_scale_k_optional,
            d_scale_v_optional,
            sink_optional,
            prefix_optional,
            actual_seq_q_len_optional,
            actual_seq_kv_len_optional,
            q_start_idx_optional,
            kv_start_idx_optional,
            scale_value,
            keep_prob,
            pre_tokens,
            next_tokens,
            head_num,
            input_layout,
            inner_precise,
            sparse_mode,
            out_dtype,
            pse_type,
            softmax_out_layout,
            seed,
            offset,
            softmax_max_out,
            softmax_sum_out,
            softmax_out_out,
            attention_out_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnFlashAttentionScoreV4GetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnFlashAttentionScoreV4GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnFlashAttentionScoreV4(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnFlashAttentionScoreV4, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnFlip`].
pub unsafe extern "C" fn aclnnFlipGetWorkspaceSize(
    self_: *const aclTensor,
    dims: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnFlip,
        missing_in: &[Release::V9_0_0],
        arguments: &[self_.raw(), dims.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dims = dims.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::shapes::flip(self_, dims, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnFlipGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnFlipGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnFlip(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnFlip, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnFloor`].
pub unsafe extern "C" fn aclnnFloorGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnFloor,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::F64],
            same_dtype: true,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::floor(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnFloorGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnFloorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnFloor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnFloor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnFusedInferAttentionScoreV5`].
pub unsafe extern "C" fn aclnnFusedInferAttentionScoreV5GetWorkspaceSize(
    query: *const aclTensor,
    key: *const aclTensorList,
    value: *const aclTensorList,
    pse_shift_optional: *const aclTensor,
    atten_mask_optional: *const aclTensor,
    actual_seq_lengths_optional: *const aclIntArray,
    actual_seq_lengths_kv_optional: *const aclIntArray,
    deq_scale1_optional: *const aclTensor,
    quant_scale1_optional: *const aclTensor,
    deq_scale2_optional: *const aclTensor,
    quant_scale2_optional: *const aclTensor,
    quant_offset2_optional: *const aclTensor,
    antiquant_scale_optional: *const aclTensor,
    antiquant_offset_optional: *const aclTensor,
    block_table_optional: *const aclTensor,
    query_padding_size_optional: *const aclTensor,
    kv_padding_size_optional: *const aclTensor,
    key_antiquant_scale_optional: *const aclTensor,
    key_antiquant_offset_optional: *const aclTensor,
    value_antiquant_scale_optional: *const aclTensor,
    value_antiquant_offset_optional: *const aclTensor,
    key_shared_prefix_optional: *const aclTensor,
    value_shared_prefix_optional: *const aclTensor,
    actual_shared_prefix_len_optional: *const aclIntArray,
    query_rope_optional: *const aclTensor,
    key_rope_optional: *const aclTensor,
    key_rope_antiquant_scale_optional: *const aclTensor,
    dequant_scale_query_optional: *const aclTensor,
    learnable_sink_optional: *const aclTensor,
    q_start_idx_optional: *const aclIntArray,
    kv_start_idx_optional: *const aclIntArray,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: *const c_char,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    block_size: i64,
    antiquant_mode: i64,
    softmax_lse_flag: bool,
    key_antiquant_mode: i64,
    value_antiquant_mode: i64,
    query_quant_mode: i64,
    pse_type: i64,
    attention_out: *const aclTensor,
    softmax_lse: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let pse_shift_optional = (!pse_shift_optional.is_null()).then_some(pse_shift_optional);
    let atten_mask_optional = (!atten_mask_optional.is_null()).then_some(atten_mask_optional);
    let actual_seq_lengths_optional =
        (!actual_seq_lengths_optional.is_null()).then_some(actual_seq_lengths_optional);
    let actual_seq_lengths_kv_optional =
        (!actual_seq_lengths_kv_optional.is_null()).then_some(actual_seq_lengths_kv_optional);
    let deq_scale1_optional = (!deq_scale1_optional.is_null()).then_some(deq_scale1_optional);
    let quant_scale1_optional = (!quant_scale1_optional.is_null()).then_some(quant_scale1_optional);
    let deq_scale2_optional = (!deq_scale2_optional.is_null()).then_some(deq_scale2_optional);
    let quant_scale2_optional = (!quant_scale2_optional.is_null()).then_some(quant_scale2_optional);
    let quant_offset2_optional =
        (!quant_offset2_optional.is_null()).then_some(quant_offset2_optional);
    let antiquant_scale_optional =
        (!antiquant_scale_optional.is_null()).then_some(antiquant_scale_optional);
    let antiquant_offset_optional =
        (!antiquant_offset_optional.is_null()).then_some(antiquant_offset_optional);
    let block_table_optional = (!block_table_optional.is_null()).then_some(block_table_optional);
    let query_padding_size_optional =
        (!query_padding_size_optional.is_null()).then_some(query_padding_size_optional);
    let kv_padding_size_optional =
        (!kv_padding_size_optional.is_null()).then_some(kv_padding_size_optional);
    let key_antiquant_scale_optional =
        (!key_antiquant_scale_optional.is_null()).then_some(key_antiquant_scale_optional);
    let key_antiquant_offset_optional =
        (!key_antiquant_offset_optional.is_null()).then_some(key_antiquant_offset_optional);
    let value_antiquant_scale_optional =
        (!value_antiquant_scale_optional.is_null()).then_some(value_antiquant_scale_optional);
    let value_antiquant_offset_optional =
        (!value_antiquant_offset_optional.is_null()).then_some(value_antiquant_offset_optional);
    let key_shared_prefix_optional =
        (!key_shared_prefix_optional.is_null()).then_some(key_shared_prefix_optional);
    let value_shared_prefix_optional =
        (!value_shared_prefix_optional.is_null()).then_some(value_shared_prefix_optional);
    let actual_shared_prefix_len_optional =
        (!actual_shared_prefix_len_optional.is_null()).then_some(actual_shared_prefix_len_optional);
    let query_rope_optional = (!query_rope_optional.is_null()).then_some(query_rope_optional);
    let key_rope_optional = (!key_rope_optional.is_null()).then_some(key_rope_optional);
    let key_rope_antiquant_scale_optional =
        (!key_rope_antiquant_scale_optional.is_null()).then_some(key_rope_antiquant_scale_optional);
    let dequant_scale_query_optional =
        (!dequant_scale_query_optional.is_null()).then_some(dequant_scale_query_optional);
    let learnable_sink_optional =
        (!learnable_sink_optional.is_null()).then_some(learnable_sink_optional);
    let q_start_idx_optional = (!q_start_idx_optional.is_null()).then_some(q_start_idx_optional);
    let kv_start_idx_optional = (!kv_start_idx_optional.is_null()).then_some(kv_start_idx_optional);
    // SAFETY: the caller passes a C string, or null.
    let input_layout = (!input_layout.is_null()).then(|| unsafe { CStr::from_ptr(input_layout) });
    let softmax_lse = (!softmax_lse.is_null()).then_some(softmax_lse);
    let call = Call {
        operator: Function::aclnnFusedInferAttentionScoreV5,
        missing_in: &[],
        arguments: &[
            query.raw(),
            key.raw(),
            value.raw(),
            pse_shift_optional.raw(),
            atten_mask_optional.raw(),
            actual_seq_lengths_optional.raw(),
            actual_seq_lengths_kv_optional.raw(),
            deq_scale1_optional.raw(),
            quant_scale1_optional.raw(),
            deq_scale2_optional.raw(),
            quant_scale2_optional.raw(),
            quant_offset2_optional.raw(),
            antiquant_scale_optional.raw(),
            antiquant_offset_optional.raw(),
            block_table_optional.raw(),
            query_padding_size_optional.raw(),
            kv_padding_size_optional.raw(),
            key_antiquant_scale_optional.raw(),
            key_antiquant_offset_optional.raw(),
            value_antiquant_scale_optional.raw(),
            value_antiquant_offset_optional.raw(),
            key_shared_prefix_optional.raw(),
            value_shared_prefix_optional.raw(),
            actual_shared_prefix_len_optional.raw(),
            query_rope_optional.raw(),
            key_rope_optional.raw(),
            key_rope_antiquant_scale_optional.raw(),
            dequant_scale_query_optional.raw(),
            learnable_sink_optional.raw(),
            q_start_idx_optional.raw(),
            kv_start_idx_optional.raw(),
            num_heads.raw(),
            scale_value.raw(),
            pre_tokens.raw(),
            next_tokens.raw(),
            input_layout.raw(),
            num_key_value_heads.raw(),
            sparse_mode.raw(),
            inner_precise.raw(),
            block_size.raw(),
            antiquant_mode.raw(),
            softmax_lse_flag.raw(),
            key_antiquant_mode.raw(),
            value_antiquant_mode.raw(),
            query_quant_mode.raw(),
            pse_type.raw(),
            attention_out.raw(),
            softmax_lse.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let query = query.resolve(objects)?;
        let key = key.resolve(objects)?;
        let value = value.resolve(objects)?;
        let pse_shift_optional = pse_shift_optional.resolve(objects)?;
        let atten_mask_optional = atten_mask_optional.resolve(objects)?;
        let actual_seq_lengths_optional = actual_seq_lengths_optional.resolve(objects)?;
        let actual_seq_lengths_kv_optional = actual_seq_lengths_kv_optional.resolve(objects)?;
        let deq_scale1_optional = deq_scale1_optional.resolve(objects)?;
        let quant_scale1_optional = quant_scale1_optional.resolve(objects)?;
        let deq_scale2_optional = deq_scale2_optional.resolve(objects)?;
        let quant_scale2_optional = quant_scale2_optional.resolve(objects)?;
        let quant_offset2_optional = quant_offset2_optional.resolve(objects)?;
        let antiquant_scale_optional = antiquant_scale_optional.resolve(objects)?;
        let antiquant_offset_optional = antiquant_offset_optional.resolve(objects)?;
        let block_table_optional = block_table_optional.resolve(objects)?;
        let query_padding_size_optional = query_padding_size_optional.resolve(objects)?;
        let kv_padding_size_optional = kv_padding_size_optional.resolve(objects)?;
        let key_antiquant_scale_optional = key_antiquant_scale_optional.resolve(objects)?;
        let key_antiquant_offset_optional = key_antiquant_offset_optional.resolve(objects)?;
        let value_antiquant_scale_optional = value_antiquant_scale_optional.resolve(objects)?;
        let value_antiquant_offset_optional = value_antiquant_offset_optional.resolve(objects)?;
        let key_shared_prefix_optional = key_shared_prefix_optional.resolve(objects)?;
        let value_shared_prefix_optional = value_shared_prefix_optional.resolve(objects)?;
        let actual_shared_prefix_len_optional =
            actual_shared_prefix_len_optional.resolve(objects)?;
        let query_rope_optional = query_rope_optional.resolve(objects)?;
        let key_rope_optional = key_rope_optional.resolve(objects)?;
        let key_rope_antiquant_scale_optional =
            key_rope_antiquant_scale_optional.resolve(objects)?;
        let dequant_scale_query_optional = dequant_scale_query_optional.resolve(objects)?;
        let learnable_sink_optional = learnable_sink_optional.resolve(objects)?;
        let q_start_idx_optional = q_start_idx_optional.resolve(objects)?;
        let kv_start_idx_optional = kv_start_idx_optional.resolve(objects)?;
        let num_heads = num_heads.resolve(objects)?;
        let scale_value = scale_value.resolve(objects)?;
        let pre_tokens = pre_tokens.resolve(objects)?;
        let next_tokens = next_tokens.resolve(objects)?;
        let input_layout = input_layout.resolve(objects)?;
        let num_key_value_heads = num_key_value_heads.resolve(objects)?;
        let sparse_mode = sparse_mode.resolve(objects)?;
        let inner_precise = inner_precise.resolve(objects)?;
        let block_size = block_size.resolve(objects)?;
        let antiquant_mode = antiquant_mode.resolve(objects)?;
        let softmax_lse_flag = softmax_lse_flag.resolve(objects)?;
        let key_antiquant_mode = key_antiquant_mode.resolve(objects)?;
        let value_antiquant_mode = value_antiquant_mode.resolve(objects)?;
        let query_quant_mode = query_quant_mode.resolve(objects)?;
        let pse_type = pse_type.resolve(objects)?;
        let attention_out = attention_out.resolve(objects)?;
        let softmax_lse = softmax_lse.resolve(objects)?;
        query.require_dtype("query", &[DType::F16, DType::Bf16])?;
        attention_out.require_dtype("attentionOut", &[DType::F16, DType::Bf16])?;
        rules::attention::infer::score_v5(
            query,
            key,
            value,
            pse_shift_optional,
            atten_mask_optional,
            actual_seq_lengths_optional,
            actual_seq_lengths_kv_optional,
            deq_scale1_optional,
            quant_scale1_optional,
            deq_scale2_optional,
            quant_scale2_optional,
            quant_offset2_optional,
            antiquant_scale_optional,
            antiquant_offset_optional,
            block_table_optional,
            query_padding_size_optional,
            kv_padding_size_optional,
            key_antiquant_scale_optional,
            key_antiquant_offset_optional,
            value_antiquant_scale_optional,
            value_antiquant_offset_optional,
            key_shared_prefix_optional,
            value_shared_prefix_optional,
            actual_shared_prefix_len_optional,
            query_rope_optional,
            key_rope_optional,
            key_rope_antiquant_scale_optional,
            dequant_scale_query_optional,
            learnable_sink_optional,
            q_start_idx_optional,
            kv_start_idx_optional,
            num_heads,
            scale_value,
            pre_tokens,
            next_tokens,
            input_layout,
            num_key_value_heads,
            sparse_mode,
            inner_precise,
            block_size,
            antiquant_mode,
            softmax_lse_flag,
            key_antiquant_mode,
            value_antiquant_mode,
            query_quant_mode,
            pse_type,
            attention_out,
            softmax_lse,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnFusedInferAttentionScoreV5GetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnFusedInferAttentionScoreV5GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnFusedInferAttentionScoreV5(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnFusedInferAttentionScoreV5, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGather`].
pub unsafe extern "C" fn aclnnGatherGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnGather,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), index.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let index = index.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::indexing::gather(self_, dim, index, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnGatherGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnGatherGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGather(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGather, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGeScalar`].
pub unsafe extern "C" fn aclnnGeScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnGeScalar,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::with_scalar::ge(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnGeScalarGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnGeScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGeScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGeScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGeTensor`].
pub unsafe extern "C" fn aclnnGeTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnGeTensor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::ge(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnGeTensorGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnGeTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGeTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGeTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGeluBackward`].
pub unsafe extern "C" fn aclnnGeluBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnGeluBackward,
        missing_in: &[],
        arguments: &[grad_output.raw(), self_.raw(), grad_input.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(
            formulas::gelu_tanh_backward(),
            [grad_output, self_],
            grad_input,
            accepts,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnGeluBackwardGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnGeluBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGeluBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGeluBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGeluBackwardV2`].
pub unsafe extern "C" fn aclnnGeluBackwardV2GetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    approximate: *const c_char,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the caller passes a C string, or null.
    let approximate = (!approximate.is_null()).then(|| unsafe { CStr::from_ptr(approximate) });
    let call = Call {
        operator: Function::aclnnGeluBackwardV2,
        missing_in: &[Release::V9_0_0],
        arguments: &[grad_output.raw(), self_.raw(), approximate.raw(), grad_input.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let approximate = approximate.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        rules::formula::gelu_backward(grad_output, self_, approximate, grad_input)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnGeluBackwardV2GetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnGeluBackwardV2GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGeluBackwardV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGeluBackwardV2, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGeluV2`].
pub unsafe extern "C" fn aclnnGeluV2GetWorkspaceSize(
    x: *const aclTensor,
    approximate: i64,
    y: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnGeluV2,
        missing_in: &[],
        arguments: &[x.raw(), approximate.raw(), y.raw()],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let approximate = approximate.resolve(objects)?;
        let y = y.resolve(objects)?;
        rules::formula::gelu(x, approximate, y)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnGeluV2GetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnGeluV2GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGeluV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGeluV2, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGroupNorm`].
pub unsafe extern "C" fn aclnnGroupNormGetWorkspaceSize(
    self_: *const aclTensor,
    gamma: *const aclTensor,
    beta: *const aclTensor,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    eps: f64,
    out: *const aclTensor,
    mean_out: *const aclTensor,
    rstd_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let gamma = (!gamma.is_null()).then_some(gamma);
    let beta = (!beta.is_null()).then_some(beta);
    let call = Call {
        operator: Function::aclnnGroupNorm,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            gamma.raw(),
            beta.raw(),
            n.raw(),
            c.raw(),
            hx_w.raw(),
            group.raw(),
            eps.raw(),
            out.raw(),
            mean_out.raw(),
            rstd_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let gamma = gamma.resolve(objects)?;
        let beta = beta.resolve(objects)?;
        let n = n.resolve(objects)?;
        let c = c.resolve(objects)?;
        let hx_w = hx_w.resolve(objects)?;
        let group = group.resolve(objects)?;
        let eps = eps.resolve(objects)?;
        let out = out.resolve(objects)?;
        let mean_out = mean_out.resolve(objects)?;
        let rstd_out = rstd_out.resolve(objects)?;
        rules::channel_norm::group_norm(
            self_, gamma, beta, n, c, hx_w, group, eps, out, mean_out, rstd_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnGroupNormGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnGroupNormGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGroupNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGroupNorm, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGroupNormBackward`].
pub unsafe extern "C" fn aclnnGroupNormBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    input: *const aclTensor,
    mean: *const aclTensor,
    rstd: *const aclTensor,
    gamma: *const aclTensor,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    output_mask: *const aclBoolArray,
    grad_input: *const aclTensor,
    grad_gamma_out: *const aclTensor,
    grad_beta_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let gamma = (!gamma.is_null()).then_some(gamma);
    let grad_input = (!grad_input.is_null()).then_some(grad_input);
    let grad_gamma_out = (!grad_gamma_out.is_null()).then_some(grad_gamma_out);
    let grad_beta_out = (!grad_beta_out.is_null()).then_some(grad_beta_out);
    let call = Call {
        operator: Function::aclnnGroupNormBackward,
        missing_in: &[],
        arguments: &[
            grad_out.raw(),
            input.raw(),
            mean.raw(),
            rstd.raw(),
            gamma.raw(),
            n.raw(),
            c.raw(),
            hx_w.raw(),
            group.raw(),
            output_mask.raw(),
            grad_input.raw(),
            grad_gamma_out.raw(),
            grad_beta_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_out = grad_out.resolve(objects)?;
        let input = input.resolve(objects)?;
        let mean = mean.resolve(objects)?;
        let rstd = rstd.resolve(objects)?;
        let gamma = gamma.resolve(objects)?;
        let n = n.resolve(objects)?;
        let c = c.resolve(objects)?;
        let hx_w = hx_w.resolve(objects)?;
        let group = group.resolve(objects)?;
        let output_mask = output_mask.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        let grad_gamma_out = grad_gamma_out.resolve(objects)?;
        let grad_beta_out = grad_beta_out.resolve(objects)?;
        rules::channel_norm_backward::group_norm(
            grad_out,
            input,
            mean,
            rstd,
            gamma,
            n,
            c,
            hx_w,
            group,
            output_mask,
            grad_input,
            grad_gamma_out,
            grad_beta_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnGroupNormBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnGroupNormBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGroupNormBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGroupNormBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGtScalar`].
pub unsafe extern "C" fn aclnnGtScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnGtScalar,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::with_scalar::gt(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnGtScalarGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnGtScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGtScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGtScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnGtTensor`].
pub unsafe extern "C" fn aclnnGtTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnGtTensor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::gt(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnGtTensorGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnGtTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnGtTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnGtTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnIndexAdd`].
pub unsafe extern "C" fn aclnnIndexAddGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    source: *const aclTensor,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnIndexAdd,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), index.raw(), source.raw(), alpha.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let index = index.resolve(objects)?;
        let source = source.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
        )?;
        index.require_dtype("index", &[DType::I32, DType::I64])?;
        rules::indexing::index_add(self_, dim, index, source, alpha, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnIndexAddGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnIndexAddGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnIndexAdd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnIndexAdd, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnIndexSelect`].
pub unsafe extern "C" fn aclnnIndexSelectGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnIndexSelect,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), index.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let index = index.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::indexing::index_select(self_, dim, index, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnIndexSelectGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnIndexSelectGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnIndexSelect(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnIndexSelect, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceAdd`].
pub unsafe extern "C" fn aclnnInplaceAddGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceAdd,
        missing_in: &[],
        arguments: &[self_ref.raw(), other.raw(), alpha.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let other = other.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        rules::arithmetic::binary::add(self_ref, other, alpha, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceAddGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceAddGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceAdd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceAdd, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceAddcdiv`].
pub unsafe extern "C" fn aclnnInplaceAddcdivGetWorkspaceSize(
    self_ref: *const aclTensor,
    tensor1: *const aclTensor,
    tensor2: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceAddcdiv,
        missing_in: &[],
        arguments: &[self_ref.raw(), tensor1.raw(), tensor2.raw(), value.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let tensor1 = tensor1.resolve(objects)?;
        let tensor2 = tensor2.resolve(objects)?;
        let value = value.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(
            formulas::addcdiv(value.value.to_f32()),
            [self_ref, tensor1, tensor2],
            self_ref,
            accepts,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceAddcdivGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceAddcdivGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceAddcdiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceAddcdiv, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceAdds`].
pub unsafe extern "C" fn aclnnInplaceAddsGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclScalar,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceAdds,
        missing_in: &[],
        arguments: &[self_ref.raw(), other.raw(), alpha.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let other = other.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        rules::add::adds(self_ref, other, alpha, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceAddsGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceAddsGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceAdds(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceAdds, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceBernoulli`].
pub unsafe extern "C" fn aclnnInplaceBernoulliGetWorkspaceSize(
    self_ref: *const aclTensor,
    prob: *const aclScalar,
    seed: i64,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceBernoulli,
        missing_in: &[],
        arguments: &[self_ref.raw(), prob.raw(), seed.raw(), offset.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let prob = prob.resolve(objects)?;
        let seed = seed.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        rules::bernoulli::scalar(self_ref, prob, seed, offset, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnInplaceBernoulliGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnInplaceBernoulliGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceBernoulli(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceBernoulli, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceBernoulliTensor`].
pub unsafe extern "C" fn aclnnInplaceBernoulliTensorGetWorkspaceSize(
    self_ref: *const aclTensor,
    prob: *const aclTensor,
    seed: i64,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceBernoulliTensor,
        missing_in: &[],
        arguments: &[self_ref.raw(), prob.raw(), seed.raw(), offset.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let prob = prob.resolve(objects)?;
        let seed = seed.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        rules::bernoulli::tensor(self_ref, prob, seed, offset, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnInplaceBernoulliTensorGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnInplaceBernoulliTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceBernoulliTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceBernoulliTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceCopy`].
pub unsafe extern "C" fn aclnnInplaceCopyGetWorkspaceSize(
    self_ref: *const aclTensor,
    src: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceCopy,
        missing_in: &[],
        arguments: &[self_ref.raw(), src.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let src = src.resolve(objects)?;
        rules::copy::copy(self_ref, src)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceCopyGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceCopyGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceCopy(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceCopy, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceDiv`].
pub unsafe extern "C" fn aclnnInplaceDivGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceDiv,
        missing_in: &[],
        arguments: &[self_ref.raw(), other.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let other = other.resolve(objects)?;
        rules::arithmetic::binary::div(self_ref, other, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceDivGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceDivGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceDiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceDiv, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceFillScalar`].
pub unsafe extern "C" fn aclnnInplaceFillScalarGetWorkspaceSize(
    self_ref: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceFillScalar,
        missing_in: &[],
        arguments: &[self_ref.raw(), value.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let value = value.resolve(objects)?;
        rules::making::fill(self_ref, value)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnInplaceFillScalarGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnInplaceFillScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceFillScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceFillScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceIndexCopy`].
pub unsafe extern "C" fn aclnnInplaceIndexCopyGetWorkspaceSize(
    self_ref: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    source: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceIndexCopy,
        missing_in: &[],
        arguments: &[self_ref.raw(), dim.raw(), index.raw(), source.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let index = index.resolve(objects)?;
        let source = source.resolve(objects)?;
        self_ref.require_dtype(
            "selfRef",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::U32,
                DType::U64,
                DType::Bool,
            ],
        )?;
        index.require_dtype("index", &[DType::I32, DType::I64])?;
        rules::indexing::index_copy(self_ref, dim, index, source)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnInplaceIndexCopyGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnInplaceIndexCopyGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceIndexCopy(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceIndexCopy, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceMaskedFillScalar`].
pub unsafe extern "C" fn aclnnInplaceMaskedFillScalarGetWorkspaceSize(
    self_ref: *const aclTensor,
    mask: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceMaskedFillScalar,
        missing_in: &[],
        arguments: &[self_ref.raw(), mask.raw(), value.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let mask = mask.resolve(objects)?;
        let value = value.resolve(objects)?;
        self_ref.require_dtype(
            "selfRef",
            &[DType::F32, DType::F16, DType::Bf16, DType::I8, DType::I32, DType::I64, DType::Bool],
        )?;
        mask.require_dtype("mask", &[DType::Bool])?;
        rules::arithmetic::with_scalar::masked_fill(self_ref, mask, value)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnInplaceMaskedFillScalarGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnInplaceMaskedFillScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceMaskedFillScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceMaskedFillScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceMul`].
pub unsafe extern "C" fn aclnnInplaceMulGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceMul,
        missing_in: &[],
        arguments: &[self_ref.raw(), other.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let other = other.resolve(objects)?;
        rules::arithmetic::binary::mul_in_place(self_ref, other)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceMulGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceMulGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceMul(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceMul, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceMuls`].
pub unsafe extern "C" fn aclnnInplaceMulsGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceMuls,
        missing_in: &[],
        arguments: &[self_ref.raw(), other.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let other = other.resolve(objects)?;
        rules::arithmetic::unary::muls(self_ref, other, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceMulsGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceMulsGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceMuls(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceMuls, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceRandomWithoutFromToTensor`].
pub unsafe extern "C" fn aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(
    self_ref: *const aclTensor,
    seed_tensor: *const aclTensor,
    offset_tensor: *const aclTensor,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceRandomWithoutFromToTensor,
        missing_in: &[Release::V9_0_0],
        arguments: &[self_ref.raw(), seed_tensor.raw(), offset_tensor.raw(), offset.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let seed_tensor = seed_tensor.resolve(objects)?;
        let offset_tensor = offset_tensor.resolve(objects)?;
        let offset = offset.resolve(objects)?;
        self_ref.require_dtype(
            "selfRef",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        rules::random::whole_numbers(self_ref, seed_tensor, offset_tensor, offset)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceRandomWithoutFromToTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(
        Function::aclnnInplaceRandomWithoutFromToTensor,
        workspace,
        workspace_size,
        executor,
        stream,
    )
}

/// Checks and plans a call of [`aclnnInplaceRelu`].
pub unsafe extern "C" fn aclnnInplaceReluGetWorkspaceSize(
    self_ref: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceRelu,
        missing_in: &[],
        arguments: &[self_ref.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        rules::arithmetic::unary::relu(self_ref, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceReluGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceReluGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceRelu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceRelu, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnInplaceSub`].
pub unsafe extern "C" fn aclnnInplaceSubGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnInplaceSub,
        missing_in: &[],
        arguments: &[self_ref.raw(), other.raw(), alpha.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ref = self_ref.resolve(objects)?;
        let other = other.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        rules::arithmetic::binary::sub(self_ref, other, alpha, self_ref)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnInplaceSubGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnInplaceSubGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnInplaceSub(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnInplaceSub, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnIsFinite`].
pub unsafe extern "C" fn aclnnIsFiniteGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnIsFinite,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::is_finite(self_, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnIsFiniteGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnIsFiniteGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnIsFinite(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnIsFinite, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLayerNorm`].
pub unsafe extern "C" fn aclnnLayerNormGetWorkspaceSize(
    input: *const aclTensor,
    normalized_shape: *const aclIntArray,
    weight_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    eps: f64,
    out: *const aclTensor,
    mean_out_optional: *const aclTensor,
    rstd_out_optional: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let weight_optional = (!weight_optional.is_null()).then_some(weight_optional);
    let bias_optional = (!bias_optional.is_null()).then_some(bias_optional);
    let mean_out_optional = (!mean_out_optional.is_null()).then_some(mean_out_optional);
    let rstd_out_optional = (!rstd_out_optional.is_null()).then_some(rstd_out_optional);
    let call = Call {
        operator: Function::aclnnLayerNorm,
        missing_in: &[],
        arguments: &[
            input.raw(),
            normalized_shape.raw(),
            weight_optional.raw(),
            bias_optional.raw(),
            eps.raw(),
            out.raw(),
            mean_out_optional.raw(),
            rstd_out_optional.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let input = input.resolve(objects)?;
        let normalized_shape = normalized_shape.resolve(objects)?;
        let weight_optional = weight_optional.resolve(objects)?;
        let bias_optional = bias_optional.resolve(objects)?;
        let eps = eps.resolve(objects)?;
        let out = out.resolve(objects)?;
        let mean_out_optional = mean_out_optional.resolve(objects)?;
        let rstd_out_optional = rstd_out_optional.resolve(objects)?;
        input.require_dtype("input", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::norm::layer_norm(
            input,
            normalized_shape,
            weight_optional,
            bias_optional,
            eps,
            out,
            mean_out_optional,
            rstd_out_optional,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLayerNormGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLayerNormGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLayerNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLayerNorm, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLayerNormBackward`].
pub unsafe extern "C" fn aclnnLayerNormBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    input: *const aclTensor,
    normalized_shape: *const aclIntArray,
    mean: *const aclTensor,
    rstd: *const aclTensor,
    weight_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    output_mask: *const aclBoolArray,
    grad_input_out: *const aclTensor,
    grad_weight_out: *const aclTensor,
    grad_bias_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let weight_optional = (!weight_optional.is_null()).then_some(weight_optional);
    let bias_optional = (!bias_optional.is_null()).then_some(bias_optional);
    let grad_input_out = (!grad_input_out.is_null()).then_some(grad_input_out);
    let grad_weight_out = (!grad_weight_out.is_null()).then_some(grad_weight_out);
    let grad_bias_out = (!grad_bias_out.is_null()).then_some(grad_bias_out);
    let call = Call {
        operator: Function::aclnnLayerNormBackward,
        missing_in: &[],
        arguments: &[
            grad_out.raw(),
            input.raw(),
            normalized_shape.raw(),
            mean.raw(),
            rstd.raw(),
            weight_optional.raw(),
            bias_optional.raw(),
            output_mask.raw(),
            grad_input_out.raw(),
            grad_weight_out.raw(),
            grad_bias_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_out = grad_out.resolve(objects)?;
        let input = input.resolve(objects)?;
        let normalized_shape = normalized_shape.resolve(objects)?;
        let mean = mean.resolve(objects)?;
        let rstd = rstd.resolve(objects)?;
        let weight_optional = weight_optional.resolve(objects)?;
        let bias_optional = bias_optional.resolve(objects)?;
        let output_mask = output_mask.resolve(objects)?;
        let grad_input_out = grad_input_out.resolve(objects)?;
        let grad_weight_out = grad_weight_out.resolve(objects)?;
        let grad_bias_out = grad_bias_out.resolve(objects)?;
        grad_out.require_dtype("gradOut", &[DType::F32, DType::F16, DType::Bf16])?;
        input.require_dtype("input", &[DType::F32, DType::F16, DType::Bf16])?;
        mean.require_dtype("mean", &[DType::F32, DType::F16, DType::Bf16])?;
        rstd.require_dtype("rstd", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::norm_backward::layer_norm(
            grad_out,
            input,
            normalized_shape,
            mean,
            rstd,
            weight_optional,
            bias_optional,
            output_mask,
            grad_input_out,
            grad_weight_out,
            grad_bias_out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnLayerNormBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnLayerNormBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLayerNormBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLayerNormBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLeScalar`].
pub unsafe extern "C" fn aclnnLeScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLeScalar,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::with_scalar::le(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLeScalarGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLeScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLeScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLeScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLeTensor`].
pub unsafe extern "C" fn aclnnLeTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLeTensor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::le(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLeTensorGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLeTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLeTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLeTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLeakyRelu`].
pub unsafe extern "C" fn aclnnLeakyReluGetWorkspaceSize(
    self_: *const aclTensor,
    negative_slope: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLeakyRelu,
        missing_in: &[],
        arguments: &[self_.raw(), negative_slope.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let negative_slope = negative_slope.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(
            formulas::leaky_relu(negative_slope.value.to_f32()),
            [self_],
            out,
            accepts,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLeakyReluGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLeakyReluGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLeakyRelu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLeakyRelu, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLeakyReluBackward`].
pub unsafe extern "C" fn aclnnLeakyReluBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    negative_slope: *const aclScalar,
    self_is_result: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLeakyReluBackward,
        missing_in: &[],
        arguments: &[
            grad_output.raw(),
            self_.raw(),
            negative_slope.raw(),
            self_is_result.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let negative_slope = negative_slope.resolve(objects)?;
        let self_is_result = self_is_result.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::formula::leaky_relu_backward(grad_output, self_, negative_slope, self_is_result, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnLeakyReluBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnLeakyReluBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLeakyReluBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLeakyReluBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLog`].
pub unsafe extern "C" fn aclnnLogGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLog,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::OnAiCpu,
            any_rank: false,
        };
        rules::formula::apply(formulas::log(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnLogGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnLogGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLog(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLog, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLog1p`].
pub unsafe extern "C" fn aclnnLog1pGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLog1p,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::LikeOutput,
            any_rank: false,
        };
        rules::formula::apply(formulas::log1p(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnLog1pGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnLog1pGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLog1p(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLog1p, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLogSoftmax`].
pub unsafe extern "C" fn aclnnLogSoftmaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLogSoftmax,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::softmax::log_softmax(self_, dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLogSoftmaxGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLogSoftmaxGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLogSoftmax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLogSoftmax, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLogSoftmaxBackward`].
pub unsafe extern "C" fn aclnnLogSoftmaxBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLogSoftmaxBackward,
        missing_in: &[],
        arguments: &[grad_output.raw(), output.raw(), dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let output = output.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        grad_output.require_dtype("gradOutput", &[DType::F32, DType::F16, DType::Bf16])?;
        output.require_dtype("output", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::softmax::log_softmax_backward(grad_output, output, dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnLogSoftmaxBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnLogSoftmaxBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLogSoftmaxBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLogSoftmaxBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLogSumExp`].
pub unsafe extern "C" fn aclnnLogSumExpGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLogSumExp,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keep_dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keep_dim = keep_dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::reduce::statistics::logsumexp(self_, dim, keep_dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLogSumExpGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLogSumExpGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLogSumExp(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLogSumExp, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLogicalAnd`].
pub unsafe extern "C" fn aclnnLogicalAndGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLogicalAnd,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::and(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLogicalAndGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLogicalAndGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLogicalAnd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLogicalAnd, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLogicalNot`].
pub unsafe extern "C" fn aclnnLogicalNotGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLogicalNot,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::not(self_, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLogicalNotGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLogicalNotGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLogicalNot(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLogicalNot, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLogicalOr`].
pub unsafe extern "C" fn aclnnLogicalOrGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLogicalOr,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::or(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLogicalOrGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLogicalOrGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLogicalOr(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLogicalOr, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLogicalXor`].
pub unsafe extern "C" fn aclnnLogicalXorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLogicalXor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::xor(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLogicalXorGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLogicalXorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLogicalXor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLogicalXor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLtScalar`].
pub unsafe extern "C" fn aclnnLtScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLtScalar,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::with_scalar::lt(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLtScalarGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLtScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLtScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLtScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnLtTensor`].
pub unsafe extern "C" fn aclnnLtTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnLtTensor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::lt(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnLtTensorGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnLtTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnLtTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnLtTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMatmul`].
pub unsafe extern "C" fn aclnnMatmulGetWorkspaceSize(
    self_: *const aclTensor,
    mat2: *const aclTensor,
    out: *const aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMatmul,
        missing_in: &[],
        arguments: &[self_.raw(), mat2.raw(), out.raw(), cube_math_type.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let mat2 = mat2.resolve(objects)?;
        let out = out.resolve(objects)?;
        let cube_math_type = cube_math_type.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        mat2.require_dtype("mat2", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::matmul::matmul(self_, mat2, out, cube_math_type)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnMatmulGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnMatmulGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMatmul(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMatmul, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMaxPool`].
pub unsafe extern "C" fn aclnnMaxPoolGetWorkspaceSize(
    self_: *const aclTensor,
    kernel_shape: *const aclIntArray,
    strides: *const aclIntArray,
    auto_pad: i64,
    pads: *const aclIntArray,
    dilations: *const aclIntArray,
    ceil_mode: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMaxPool,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            kernel_shape.raw(),
            strides.raw(),
            auto_pad.raw(),
            pads.raw(),
            dilations.raw(),
            ceil_mode.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let kernel_shape = kernel_shape.resolve(objects)?;
        let strides = strides.resolve(objects)?;
        let auto_pad = auto_pad.resolve(objects)?;
        let pads = pads.resolve(objects)?;
        let dilations = dilations.resolve(objects)?;
        let ceil_mode = ceil_mode.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::pool::max(
            self_,
            kernel_shape,
            strides,
            auto_pad,
            pads,
            dilations,
            ceil_mode,
            out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnMaxPoolGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnMaxPoolGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMaxPool(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMaxPool, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMaxPool2dWithIndices`].
pub unsafe extern "C" fn aclnnMaxPool2dWithIndicesGetWorkspaceSize(
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    ceil_mode: bool,
    out: *const aclTensor,
    indices: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMaxPool2dWithIndices,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            kernel_size.raw(),
            stride.raw(),
            padding.raw(),
            dilation.raw(),
            ceil_mode.raw(),
            out.raw(),
            indices.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let kernel_size = kernel_size.resolve(objects)?;
        let stride = stride.resolve(objects)?;
        let padding = padding.resolve(objects)?;
        let dilation = dilation.resolve(objects)?;
        let ceil_mode = ceil_mode.resolve(objects)?;
        let out = out.resolve(objects)?;
        let indices = indices.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        indices.require_dtype("indices", &[DType::I32, DType::I64])?;
        rules::image::pool::max_with_indices(
            self_,
            kernel_size,
            stride,
            padding,
            dilation,
            ceil_mode,
            out,
            indices,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnMaxPool2dWithIndicesGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnMaxPool2dWithIndicesGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMaxPool2dWithIndices(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMaxPool2dWithIndices, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMaxPool2dWithIndicesBackward`].
pub unsafe extern "C" fn aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    indices: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    ceil_mode: bool,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMaxPool2dWithIndicesBackward,
        missing_in: &[],
        arguments: &[
            grad_output.raw(),
            self_.raw(),
            indices.raw(),
            kernel_size.raw(),
            stride.raw(),
            padding.raw(),
            dilation.raw(),
            ceil_mode.raw(),
            grad_input.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let indices = indices.resolve(objects)?;
        let kernel_size = kernel_size.resolve(objects)?;
        let stride = stride.resolve(objects)?;
        let padding = padding.resolve(objects)?;
        let dilation = dilation.resolve(objects)?;
        let ceil_mode = ceil_mode.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        indices.require_dtype("indices", &[DType::I32, DType::I64])?;
        rules::image::pool::max_backward(
            grad_output,
            self_,
            indices,
            kernel_size,
            stride,
            padding,
            dilation,
            ceil_mode,
            grad_input,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMaxPool2dWithIndicesBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(
        Function::aclnnMaxPool2dWithIndicesBackward,
        workspace,
        workspace_size,
        executor,
        stream,
    )
}

/// Checks and plans a call of [`aclnnMaximum`].
pub unsafe extern "C" fn aclnnMaximumGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMaximum,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::binary::maximum(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnMaximumGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnMaximumGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMaximum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMaximum, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMean`].
pub unsafe extern "C" fn aclnnMeanGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMean,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keep_dim.raw(), dtype.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keep_dim = keep_dim.resolve(objects)?;
        let dtype = dtype.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::reduce::sum::mean(self_, dim, keep_dim, dtype, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnMeanGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnMeanGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMean(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMean, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMinimum`].
pub unsafe extern "C" fn aclnnMinimumGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMinimum,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::binary::minimum(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnMinimumGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnMinimumGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMinimum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMinimum, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMul`].
pub unsafe extern "C" fn aclnnMulGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMul,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::binary::mul(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnMulGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnMulGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMul(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMul, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnMuls`].
pub unsafe extern "C" fn aclnnMulsGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnMuls,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::unary::muls(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnMulsGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnMulsGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnMuls(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnMuls, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnNeScalar`].
pub unsafe extern "C" fn aclnnNeScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnNeScalar,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::with_scalar::ne(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnNeScalarGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnNeScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnNeScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnNeScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnNeTensor`].
pub unsafe extern "C" fn aclnnNeTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnNeTensor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::ne(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnNeTensorGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnNeTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnNeTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnNeTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnNeg`].
pub unsafe extern "C" fn aclnnNegGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnNeg,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::unary::neg(self_, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnNegGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnNegGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnNeg(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnNeg, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnNorm`].
pub unsafe extern "C" fn aclnnNormGetWorkspaceSize(
    self_: *const aclTensor,
    p_scalar: *const aclScalar,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnNorm,
        missing_in: &[],
        arguments: &[self_.raw(), p_scalar.raw(), dim.raw(), keepdim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let p_scalar = p_scalar.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keepdim = keepdim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::reduce::statistics::norm(self_, p_scalar, dim, keepdim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnNormGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnNormGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnNorm, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnOneHot`].
pub unsafe extern "C" fn aclnnOneHotGetWorkspaceSize(
    self_: *const aclTensor,
    num_classes: c_int,
    on_value: *const aclTensor,
    off_value: *const aclTensor,
    axis: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnOneHot,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            num_classes.raw(),
            on_value.raw(),
            off_value.raw(),
            axis.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let num_classes = num_classes.resolve(objects)?;
        let on_value = on_value.resolve(objects)?;
        let off_value = off_value.resolve(objects)?;
        let axis = axis.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::I32, DType::I64, DType::U8])?;
        out.require_dtype(
            "out",
            &[DType::F32, DType::F16, DType::I8, DType::I32, DType::I64, DType::U8],
        )?;
        rules::shapes::one_hot(self_, num_classes, on_value, off_value, axis, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnOneHotGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnOneHotGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnOneHot(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnOneHot, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnPowTensorScalar`].
pub unsafe extern "C" fn aclnnPowTensorScalarGetWorkspaceSize(
    self_: *const aclTensor,
    exponent: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnPowTensorScalar,
        missing_in: &[],
        arguments: &[self_.raw(), exponent.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let exponent = exponent.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::power::tensor_scalar(self_, exponent, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnPowTensorScalarGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnPowTensorScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnPowTensorScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnPowTensorScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnProdDim`].
pub unsafe extern "C" fn aclnnProdDimGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    keep_dim: bool,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnProdDim,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), keep_dim.raw(), dtype.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let keep_dim = keep_dim.resolve(objects)?;
        let dtype = dtype.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        out.require_dtype(
            "out",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        rules::reduce::statistics::prod(self_, dim, keep_dim, dtype, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnProdDimGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnProdDimGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnProdDim(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnProdDim, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnQuantMatmulV5`].
pub unsafe extern "C" fn aclnnQuantMatmulV5GetWorkspaceSize(
    x1: *const aclTensor,
    x2: *const aclTensor,
    x1_scale: *const aclTensor,
    x2_scale: *const aclTensor,
    y_scale: *const aclTensor,
    x1_offset: *const aclTensor,
    x2_offset: *const aclTensor,
    y_offset: *const aclTensor,
    bias: *const aclTensor,
    transpose_x1: bool,
    transpose_x2: bool,
    group_size: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let x1_scale = (!x1_scale.is_null()).then_some(x1_scale);
    let y_scale = (!y_scale.is_null()).then_some(y_scale);
    let x1_offset = (!x1_offset.is_null()).then_some(x1_offset);
    let x2_offset = (!x2_offset.is_null()).then_some(x2_offset);
    let y_offset = (!y_offset.is_null()).then_some(y_offset);
    let bias = (!bias.is_null()).then_some(bias);
    let call = Call {
        operator: Function::aclnnQuantMatmulV5,
        missing_in: &[],
        arguments: &[
            x1.raw(),
            x2.raw(),
            x1_scale.raw(),
            x2_scale.raw(),
            y_scale.raw(),
            x1_offset.raw(),
            x2_offset.raw(),
            y_offset.raw(),
            bias.raw(),
            transpose_x1.raw(),
            transpose_x2.raw(),
            group_size.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let x1 = x1.resolve(objects)?;
        let x2 = x2.resolve(objects)?;
        let x1_scale = x1_scale.resolve(objects)?;
        let x2_scale = x2_scale.resolve(objects)?;
        let y_scale = y_scale.resolve(objects)?;
        let x1_offset = x1_offset.resolve(objects)?;
        let x2_offset = x2_offset.resolve(objects)?;
        let y_offset = y_offset.resolve(objects)?;
        let bias = bias.resolve(objects)?;
        let transpose_x1 = transpose_x1.resolve(objects)?;
        let transpose_x2 = transpose_x2.resolve(objects)?;
        let group_size = group_size.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::quantized_matmul::both(
            x1,
            x2,
            x1_scale,
            x2_scale,
            y_scale,
            x1_offset,
            x2_offset,
            y_offset,
            bias,
            transpose_x1,
            transpose_x2,
            group_size,
            out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnQuantMatmulV5GetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnQuantMatmulV5GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnQuantMatmulV5(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnQuantMatmulV5, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnReciprocal`].
pub unsafe extern "C" fn aclnnReciprocalGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnReciprocal,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::reciprocal(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnReciprocalGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnReciprocalGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnReciprocal(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnReciprocal, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnReduceSum`].
pub unsafe extern "C" fn aclnnReduceSumGetWorkspaceSize(
    self_: *const aclTensor,
    dims: *const aclIntArray,
    keep_dims: bool,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnReduceSum,
        missing_in: &[],
        arguments: &[self_.raw(), dims.raw(), keep_dims.raw(), dtype.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dims = dims.resolve(objects)?;
        let keep_dims = keep_dims.resolve(objects)?;
        let dtype = dtype.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        out.require_dtype(
            "out",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::Bool,
            ],
        )?;
        rules::reduce::sum::sum(self_, dims, keep_dims, dtype, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnReduceSumGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnReduceSumGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnReduceSum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnReduceSum, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnReflectionPad2d`].
pub unsafe extern "C" fn aclnnReflectionPad2dGetWorkspaceSize(
    self_: *const aclTensor,
    padding: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnReflectionPad2d,
        missing_in: &[],
        arguments: &[self_.raw(), padding.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let padding = padding.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::shapes::reflection_pad(self_, padding, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnReflectionPad2dGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnReflectionPad2dGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnReflectionPad2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnReflectionPad2d, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRelu`].
pub unsafe extern "C" fn aclnnReluGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRelu,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::unary::relu(self_, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnReluGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnReluGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRelu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRelu, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRemainderTensorScalar`].
pub unsafe extern "C" fn aclnnRemainderTensorScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRemainderTensorScalar,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::remainder::by_scalar(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnRemainderTensorScalarGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnRemainderTensorScalarGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRemainderTensorScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRemainderTensorScalar, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRemainderTensorTensor`].
pub unsafe extern "C" fn aclnnRemainderTensorTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRemainderTensorTensor,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::remainder::by_tensor(self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnRemainderTensorTensorGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnRemainderTensorTensorGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRemainderTensorTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRemainderTensorTensor, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRepeat`].
pub unsafe extern "C" fn aclnnRepeatGetWorkspaceSize(
    self_: *const aclTensor,
    repeats: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRepeat,
        missing_in: &[],
        arguments: &[self_.raw(), repeats.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let repeats = repeats.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::shapes::repeat(self_, repeats, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnRepeatGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnRepeatGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRepeat(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRepeat, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnReplicationPad2d`].
pub unsafe extern "C" fn aclnnReplicationPad2dGetWorkspaceSize(
    self_: *const aclTensor,
    padding: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnReplicationPad2d,
        missing_in: &[],
        arguments: &[self_.raw(), padding.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let padding = padding.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::shapes::replication_pad(self_, padding, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnReplicationPad2dGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnReplicationPad2dGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnReplicationPad2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnReplicationPad2d, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRmsNorm`].
pub unsafe extern "C" fn aclnnRmsNormGetWorkspaceSize(
    x: *const aclTensor,
    gamma: *const aclTensor,
    epsilon: f64,
    y_out: *const aclTensor,
    rstd_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRmsNorm,
        missing_in: &[],
        arguments: &[x.raw(), gamma.raw(), epsilon.raw(), y_out.raw(), rstd_out.raw()],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let gamma = gamma.resolve(objects)?;
        let epsilon = epsilon.resolve(objects)?;
        let y_out = y_out.resolve(objects)?;
        let rstd_out = rstd_out.resolve(objects)?;
        rules::norm::rms_norm(x, gamma, epsilon, y_out, rstd_out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnRmsNormGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnRmsNormGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRmsNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRmsNorm, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRmsNormGrad`].
pub unsafe extern "C" fn aclnnRmsNormGradGetWorkspaceSize(
    dy: *const aclTensor,
    x: *const aclTensor,
    rstd: *const aclTensor,
    gamma: *const aclTensor,
    dx_out: *const aclTensor,
    dgamma_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRmsNormGrad,
        missing_in: &[],
        arguments: &[dy.raw(), x.raw(), rstd.raw(), gamma.raw(), dx_out.raw(), dgamma_out.raw()],
    };
    let rule = |objects: &Objects| {
        let dy = dy.resolve(objects)?;
        let x = x.resolve(objects)?;
        let rstd = rstd.resolve(objects)?;
        let gamma = gamma.resolve(objects)?;
        let dx_out = dx_out.resolve(objects)?;
        let dgamma_out = dgamma_out.resolve(objects)?;
        dy.require_dtype("dy", &[DType::F32, DType::F16, DType::Bf16])?;
        x.require_dtype("x", &[DType::F32, DType::F16, DType::Bf16])?;
        rstd.require_dtype("rstd", &[DType::F32])?;
        dx_out.require_dtype("dxOut", &[DType::F32, DType::F16, DType::Bf16])?;
        dgamma_out.require_dtype("dgammaOut", &[DType::F32])?;
        rules::norm_backward::rms_norm(dy, x, rstd, gamma, dx_out, dgamma_out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnRmsNormGradGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnRmsNormGradGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRmsNormGrad(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRmsNormGrad, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRoll`].
pub unsafe extern "C" fn aclnnRollGetWorkspaceSize(
    x: *const aclTensor,
    shifts: *const aclIntArray,
    dims: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRoll,
        missing_in: &[],
        arguments: &[x.raw(), shifts.raw(), dims.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let shifts = shifts.resolve(objects)?;
        let dims = dims.resolve(objects)?;
        let out = out.resolve(objects)?;
        x.require_dtype(
            "x",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::U32,
                DType::Bool,
            ],
        )?;
        rules::shapes::roll(x, shifts, dims, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnRollGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnRollGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRoll(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRoll, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRound`].
pub unsafe extern "C" fn aclnnRoundGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRound,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::F64],
            same_dtype: true,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::round(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnRoundGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnRoundGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRound(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRound, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnRsqrt`].
pub unsafe extern "C" fn aclnnRsqrtGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnRsqrt,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::LikeOutput,
            any_rank: false,
        };
        rules::formula::apply(formulas::rsqrt(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnRsqrtGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnRsqrtGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnRsqrt(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnRsqrt, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSWhere`].
pub unsafe extern "C" fn aclnnSWhereGetWorkspaceSize(
    condition: *const aclTensor,
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSWhere,
        missing_in: &[],
        arguments: &[condition.raw(), self_.raw(), other.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let condition = condition.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::masks::select(condition, self_, other, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSWhereGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSWhereGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSWhere(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSWhere, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnScatterPaKvCache`].
pub unsafe extern "C" fn aclnnScatterPaKvCacheGetWorkspaceSize(
    key: *const aclTensor,
    key_cache_ref: *const aclTensor,
    slot_mapping: *const aclTensor,
    value: *const aclTensor,
    value_cache_ref: *const aclTensor,
    compress_lens_optional: *const aclTensor,
    compress_seq_offset_optional: *const aclTensor,
    seq_lens_optional: *const aclTensor,
    cache_mode_optional: *const c_char,
    scatter_mode_optional: *const c_char,
    strides_optional: *const aclIntArray,
    offsets_optional: *const aclIntArray,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let compress_lens_optional =
        (!compress_lens_optional.is_null()).then_some(compress_lens_optional);
    let compress_seq_offset_optional =
        (!compress_seq_offset_optional.is_null()).then_some(compress_seq_offset_optional);
    let seq_lens_optional = (!seq_lens_optional.is_null()).then_some(seq_lens_optional);
    // SAFETY: the caller passes a C string, or null.
    let cache_mode_optional =
        (!cache_mode_optional.is_null()).then(|| unsafe { CStr::from_ptr(cache_mode_optional) });
    // SAFETY: the caller passes a C string, or null.
    let scatter_mode_optional = (!scatter_mode_optional.is_null())
        .then(|| unsafe { CStr::from_ptr(scatter_mode_optional) });
    let strides_optional = (!strides_optional.is_null()).then_some(strides_optional);
    let offsets_optional = (!offsets_optional.is_null()).then_some(offsets_optional);
    let call = Call {
        operator: Function::aclnnScatterPaKvCache,
        missing_in: &[],
        arguments: &[
            key.raw(),
            key_cache_ref.raw(),
            slot_mapping.raw(),
            value.raw(),
            value_cache_ref.raw(),
            compress_lens_optional.raw(),
            compress_seq_offset_optional.raw(),
            seq_lens_optional.raw(),
            cache_mode_optional.raw(),
            scatter_mode_optional.raw(),
            strides_optional.raw(),
            offsets_optional.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let key = key.resolve(objects)?;
        let key_cache_ref = key_cache_ref.resolve(objects)?;
        let slot_mapping = slot_mapping.resolve(objects)?;
        let value = value.resolve(objects)?;
        let value_cache_ref = value_cache_ref.resolve(objects)?;
        let compress_lens_optional = compress_lens_optional.resolve(objects)?;
        let compress_seq_offset_optional = compress_seq_offset_optional.resolve(objects)?;
        let seq_lens_optional = seq_lens_optional.resolve(objects)?;
        let cache_mode_optional = cache_mode_optional.resolve(objects)?;
        let scatter_mode_optional = scatter_mode_optional.resolve(objects)?;
        let strides_optional = strides_optional.resolve(objects)?;
        let offsets_optional = offsets_optional.resolve(objects)?;
        slot_mapping.require_dtype("slotMapping", &[DType::I32, DType::I64])?;
        rules::attention::scatter::into_pages(
            key,
            key_cache_ref,
            slot_mapping,
            value,
            value_cache_ref,
            compress_lens_optional,
            compress_seq_offset_optional,
            seq_lens_optional,
            cache_mode_optional,
            scatter_mode_optional,
            strides_optional,
            offsets_optional,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnScatterPaKvCacheGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnScatterPaKvCacheGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnScatterPaKvCache(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnScatterPaKvCache, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSigmoid`].
pub unsafe extern "C" fn aclnnSigmoidGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSigmoid,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::LikeOutput,
            any_rank: false,
        };
        rules::formula::apply(formulas::sigmoid(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSigmoidGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSigmoidGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSigmoid(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSigmoid, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSigmoidBackward`].
pub unsafe extern "C" fn aclnnSigmoidBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSigmoidBackward,
        missing_in: &[],
        arguments: &[grad_output.raw(), output.raw(), grad_input.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let output = output.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(
            formulas::sigmoid_backward(),
            [grad_output, output],
            grad_input,
            accepts,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnSigmoidBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnSigmoidBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSigmoidBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSigmoidBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSign`].
pub unsafe extern "C" fn aclnnSignGetWorkspaceSize(
    self_: *const aclTensor,
    result: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSign,
        missing_in: &[],
        arguments: &[self_.raw(), result.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let result = result.resolve(objects)?;
        rules::arithmetic::unary::sign(self_, result)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSignGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSignGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSign(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSign, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSilu`].
pub unsafe extern "C" fn aclnnSiluGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSilu,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: true,
            integers: Integers::InF32,
            any_rank: true,
        };
        rules::formula::apply(formulas::silu(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSiluGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSiluGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSilu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSilu, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSiluBackward`].
pub unsafe extern "C" fn aclnnSiluBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSiluBackward,
        missing_in: &[],
        arguments: &[grad_output.raw(), self_.raw(), grad_input.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: true,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::silu_backward(), [grad_output, self_], grad_input, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnSiluBackwardGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnSiluBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSiluBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSiluBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSin`].
pub unsafe extern "C" fn aclnnSinGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSin,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::sin(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSinGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSinGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSin(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSin, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSoftmax`].
pub unsafe extern "C" fn aclnnSoftmaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSoftmax,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::softmax::softmax(self_, dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSoftmaxGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSoftmaxGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSoftmax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSoftmax, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSoftmaxBackward`].
pub unsafe extern "C" fn aclnnSoftmaxBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSoftmaxBackward,
        missing_in: &[],
        arguments: &[grad_output.raw(), output.raw(), dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let output = output.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        grad_output.require_dtype("gradOutput", &[DType::F32, DType::F16, DType::Bf16])?;
        output.require_dtype("output", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::softmax::softmax_backward(grad_output, output, dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnSoftmaxBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnSoftmaxBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSoftmaxBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSoftmaxBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSoftshrink`].
pub unsafe extern "C" fn aclnnSoftshrinkGetWorkspaceSize(
    self_: *const aclTensor,
    lambd: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSoftshrink,
        missing_in: &[Release::V9_0_0],
        arguments: &[self_.raw(), lambd.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let lambd = lambd.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::softshrink::forward(self_, lambd, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnSoftshrinkGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnSoftshrinkGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSoftshrink(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSoftshrink, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSoftshrinkBackward`].
pub unsafe extern "C" fn aclnnSoftshrinkBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    lambda: *const aclScalar,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSoftshrinkBackward,
        missing_in: &[Release::V9_0_0, Release::V9_1_0],
        arguments: &[grad_output.raw(), self_.raw(), lambda.raw(), grad_input.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let self_ = self_.resolve(objects)?;
        let lambda = lambda.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        rules::softshrink::backward(grad_output, self_, lambda, grad_input)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnSoftshrinkBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnSoftshrinkBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSoftshrinkBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSoftshrinkBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSort`].
pub unsafe extern "C" fn aclnnSortGetWorkspaceSize(
    self_: *const aclTensor,
    stable: bool,
    dim: i64,
    descending: bool,
    values_out: *const aclTensor,
    indices_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSort,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            stable.raw(),
            dim.raw(),
            descending.raw(),
            values_out.raw(),
            indices_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let stable = stable.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let descending = descending.resolve(objects)?;
        let values_out = values_out.resolve(objects)?;
        let indices_out = indices_out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::U16,
                DType::I32,
                DType::U32,
                DType::I64,
                DType::U64,
                DType::Bool,
            ],
        )?;
        values_out.require_dtype(
            "valuesOut",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::U16,
                DType::I32,
                DType::U32,
                DType::I64,
                DType::U64,
                DType::Bool,
            ],
        )?;
        indices_out.require_dtype("indicesOut", &[DType::I64])?;
        rules::reduce::sort::sort(self_, stable, dim, descending, values_out, indices_out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSortGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSortGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSort(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSort, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSqrt`].
pub unsafe extern "C" fn aclnnSqrtGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSqrt,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::I64InF64,
            any_rank: false,
        };
        rules::formula::apply(formulas::sqrt(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSqrtGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSqrtGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSqrt(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSqrt, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnStd`].
pub unsafe extern "C" fn aclnnStdGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    correction: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnStd,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), correction.raw(), keepdim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let correction = correction.resolve(objects)?;
        let keepdim = keepdim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::reduce::statistics::std(self_, dim, correction, keepdim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnStdGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnStdGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnStd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnStd, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSub`].
pub unsafe extern "C" fn aclnnSubGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSub,
        missing_in: &[],
        arguments: &[self_.raw(), other.raw(), alpha.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let other = other.resolve(objects)?;
        let alpha = alpha.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::arithmetic::binary::sub(self_, other, alpha, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSubGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSubGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSub(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSub, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSwiGlu`].
pub unsafe extern "C" fn aclnnSwiGluGetWorkspaceSize(
    x: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSwiGlu,
        missing_in: &[],
        arguments: &[x.raw(), dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        x.require_dtype("x", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::fused::swi_glu(x, dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnSwiGluGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnSwiGluGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSwiGlu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSwiGlu, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnSwiGluGrad`].
pub unsafe extern "C" fn aclnnSwiGluGradGetWorkspaceSize(
    y_grad: *const aclTensor,
    x: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnSwiGluGrad,
        missing_in: &[],
        arguments: &[y_grad.raw(), x.raw(), dim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let y_grad = y_grad.resolve(objects)?;
        let x = x.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let out = out.resolve(objects)?;
        y_grad.require_dtype("yGrad", &[DType::F32, DType::F16, DType::Bf16])?;
        x.require_dtype("x", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::fused::swi_glu_grad(y_grad, x, dim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnSwiGluGradGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnSwiGluGradGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnSwiGluGrad(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnSwiGluGrad, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnTanh`].
pub unsafe extern "C" fn aclnnTanhGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnTanh,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::I8,
                DType::I16,
                DType::I32,
                DType::I64,
                DType::U8,
                DType::Bool,
            ],
            same_dtype: false,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::tanh(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnTanhGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnTanhGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnTanh(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnTanh, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnTanhBackward`].
pub unsafe extern "C" fn aclnnTanhBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnTanhBackward,
        missing_in: &[],
        arguments: &[grad_output.raw(), output.raw(), grad_input.raw()],
    };
    let rule = |objects: &Objects| {
        let grad_output = grad_output.resolve(objects)?;
        let output = output.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: true,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::tanh_backward(), [grad_output, output], grad_input, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnTanhBackwardGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnTanhBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnTanhBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnTanhBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnTopk`].
pub unsafe extern "C" fn aclnnTopkGetWorkspaceSize(
    self_: *const aclTensor,
    k: i64,
    dim: i64,
    largest: bool,
    sorted: bool,
    values_out: *const aclTensor,
    indices_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnTopk,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            k.raw(),
            dim.raw(),
            largest.raw(),
            sorted.raw(),
            values_out.raw(),
            indices_out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let k = k.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let largest = largest.resolve(objects)?;
        let sorted = sorted.resolve(objects)?;
        let values_out = values_out.resolve(objects)?;
        let indices_out = indices_out.resolve(objects)?;
        self_.require_dtype(
            "self",
            &[
                DType::F32,
                DType::F16,
                DType::Bf16,
                DType::F64,
                DType::I8,
                DType::U8,
                DType::I16,
                DType::U16,
                DType::I32,
                DType::U32,
                DType::I64,
                DType::U64,
            ],
        )?;
        indices_out.require_dtype("indicesOut", &[DType::I64])?;
        rules::reduce::topk::topk(self_, k, dim, largest, sorted, values_out, indices_out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnTopkGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnTopkGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnTopk(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnTopk, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnTril`].
pub unsafe extern "C" fn aclnnTrilGetWorkspaceSize(
    self_: *const aclTensor,
    diagonal: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnTril,
        missing_in: &[],
        arguments: &[self_.raw(), diagonal.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let diagonal = diagonal.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::shapes::tril(self_, diagonal, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnTrilGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnTrilGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnTril(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnTril, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnTriu`].
pub unsafe extern "C" fn aclnnTriuGetWorkspaceSize(
    self_: *const aclTensor,
    diagonal: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnTriu,
        missing_in: &[],
        arguments: &[self_.raw(), diagonal.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let diagonal = diagonal.resolve(objects)?;
        let out = out.resolve(objects)?;
        rules::shapes::triu(self_, diagonal, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnTriuGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnTriuGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnTriu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnTriu, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnTrunc`].
pub unsafe extern "C" fn aclnnTruncGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnTrunc,
        missing_in: &[],
        arguments: &[self_.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let out = out.resolve(objects)?;
        let accepts = Accepts {
            dtypes: &[DType::F32, DType::F16, DType::Bf16],
            same_dtype: true,
            integers: Integers::InF32,
            any_rank: false,
        };
        rules::formula::apply(formulas::trunc(), [self_], out, accepts)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe { phase_1(Function::aclnnTruncGetWorkspaceSize, call, rule, workspace_size, executor) }
}

/// Queues what [`aclnnTruncGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnTrunc(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnTrunc, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnUpsampleBilinear2d`].
pub unsafe extern "C" fn aclnnUpsampleBilinear2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnUpsampleBilinear2d,
        missing_in: &[],
        arguments: &[
            self_.raw(),
            output_size.raw(),
            align_corners.raw(),
            scales_h.raw(),
            scales_w.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let output_size = output_size.resolve(objects)?;
        let align_corners = align_corners.resolve(objects)?;
        let scales_h = scales_h.resolve(objects)?;
        let scales_w = scales_w.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::upsample::bilinear(self_, output_size, align_corners, scales_h, scales_w, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnUpsampleBilinear2dGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnUpsampleBilinear2dGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnUpsampleBilinear2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnUpsampleBilinear2d, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnUpsampleBilinear2dBackward`].
pub unsafe extern "C" fn aclnnUpsampleBilinear2dBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    output_size: *const aclIntArray,
    input_size: *const aclIntArray,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnUpsampleBilinear2dBackward,
        missing_in: &[],
        arguments: &[
            grad_out.raw(),
            output_size.raw(),
            input_size.raw(),
            align_corners.raw(),
            scales_h.raw(),
            scales_w.raw(),
            out.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_out = grad_out.resolve(objects)?;
        let output_size = output_size.resolve(objects)?;
        let input_size = input_size.resolve(objects)?;
        let align_corners = align_corners.resolve(objects)?;
        let scales_h = scales_h.resolve(objects)?;
        let scales_w = scales_w.resolve(objects)?;
        let out = out.resolve(objects)?;
        grad_out.require_dtype("gradOut", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::upsample::bilinear_backward(
            grad_out,
            output_size,
            input_size,
            align_corners,
            scales_h,
            scales_w,
            out,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnUpsampleBilinear2dBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnUpsampleBilinear2dBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnUpsampleBilinear2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnUpsampleBilinear2dBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnUpsampleNearest2d`].
pub unsafe extern "C" fn aclnnUpsampleNearest2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnUpsampleNearest2d,
        missing_in: &[],
        arguments: &[self_.raw(), output_size.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let output_size = output_size.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::upsample::nearest(self_, output_size, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnUpsampleNearest2dGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnUpsampleNearest2dGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnUpsampleNearest2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnUpsampleNearest2d, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnUpsampleNearest2dBackward`].
pub unsafe extern "C" fn aclnnUpsampleNearest2dBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    output_size: *const aclIntArray,
    input_size: *const aclIntArray,
    scales_h: f64,
    scales_w: f64,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnUpsampleNearest2dBackward,
        missing_in: &[],
        arguments: &[
            grad_out.raw(),
            output_size.raw(),
            input_size.raw(),
            scales_h.raw(),
            scales_w.raw(),
            grad_input.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let grad_out = grad_out.resolve(objects)?;
        let output_size = output_size.resolve(objects)?;
        let input_size = input_size.resolve(objects)?;
        let scales_h = scales_h.resolve(objects)?;
        let scales_w = scales_w.resolve(objects)?;
        let grad_input = grad_input.resolve(objects)?;
        grad_out.require_dtype("gradOut", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::image::upsample::nearest_backward(
            grad_out,
            output_size,
            input_size,
            scales_h,
            scales_w,
            grad_input,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnUpsampleNearest2dBackwardGetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnUpsampleNearest2dBackwardGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnUpsampleNearest2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnUpsampleNearest2dBackward, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnVarCorrection`].
pub unsafe extern "C" fn aclnnVarCorrectionGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    correction: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let call = Call {
        operator: Function::aclnnVarCorrection,
        missing_in: &[],
        arguments: &[self_.raw(), dim.raw(), correction.raw(), keepdim.raw(), out.raw()],
    };
    let rule = |objects: &Objects| {
        let self_ = self_.resolve(objects)?;
        let dim = dim.resolve(objects)?;
        let correction = correction.resolve(objects)?;
        let keepdim = keepdim.resolve(objects)?;
        let out = out.resolve(objects)?;
        self_.require_dtype("self", &[DType::F32, DType::F16, DType::Bf16])?;
        out.require_dtype("out", &[DType::F32, DType::F16, DType::Bf16])?;
        rules::reduce::statistics::var(self_, dim, correction, keepdim, out)
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(Function::aclnnVarCorrectionGetWorkspaceSize, call, rule, workspace_size, executor)
    }
}

/// Queues what [`aclnnVarCorrectionGetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnVarCorrection(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnVarCorrection, workspace, workspace_size, executor, stream)
}

/// Checks and plans a call of [`aclnnWeightQuantBatchMatmulV2`].
pub unsafe extern "C" fn aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
    x: *const aclTensor,
    weight: *const aclTensor,
    antiquant_scale: *const aclTensor,
    antiquant_offset_optional: *const aclTensor,
    quant_scale_optional: *const aclTensor,
    quant_offset_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    antiquant_group_size: c_int,
    y: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    let antiquant_offset_optional =
        (!antiquant_offset_optional.is_null()).then_some(antiquant_offset_optional);
    let quant_scale_optional = (!quant_scale_optional.is_null()).then_some(quant_scale_optional);
    let quant_offset_optional = (!quant_offset_optional.is_null()).then_some(quant_offset_optional);
    let bias_optional = (!bias_optional.is_null()).then_some(bias_optional);
    let call = Call {
        operator: Function::aclnnWeightQuantBatchMatmulV2,
        missing_in: &[],
        arguments: &[
            x.raw(),
            weight.raw(),
            antiquant_scale.raw(),
            antiquant_offset_optional.raw(),
            quant_scale_optional.raw(),
            quant_offset_optional.raw(),
            bias_optional.raw(),
            antiquant_group_size.raw(),
            y.raw(),
        ],
    };
    let rule = |objects: &Objects| {
        let x = x.resolve(objects)?;
        let weight = weight.resolve(objects)?;
        let antiquant_scale = antiquant_scale.resolve(objects)?;
        let antiquant_offset_optional = antiquant_offset_optional.resolve(objects)?;
        let quant_scale_optional = quant_scale_optional.resolve(objects)?;
        let quant_offset_optional = quant_offset_optional.resolve(objects)?;
        let bias_optional = bias_optional.resolve(objects)?;
        let antiquant_group_size = antiquant_group_size.resolve(objects)?;
        let y = y.resolve(objects)?;
        rules::quantized_matmul::weights_only(
            x,
            weight,
            antiquant_scale,
            antiquant_offset_optional,
            quant_scale_optional,
            quant_offset_optional,
            bias_optional,
            antiquant_group_size,
            y,
        )
    };
    // SAFETY: the caller passes the last two null or valid to write.
    unsafe {
        phase_1(
            Function::aclnnWeightQuantBatchMatmulV2GetWorkspaceSize,
            call,
            rule,
            workspace_size,
            executor,
        )
    }
}

/// Queues what [`aclnnWeightQuantBatchMatmulV2GetWorkspaceSize`] planned.
pub unsafe extern "C" fn aclnnWeightQuantBatchMatmulV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnWeightQuantBatchMatmulV2, workspace, workspace_size, executor, stream)
}

// A rule can take every type of parameter that the table's operators have.
const _: () = {
    const fn is_argument<T: Argument>() {}
    is_argument::<*const aclBoolArray>();
    is_argument::<*const aclFloatArray>();
    is_argument::<*const aclIntArray>();
    is_argument::<*const aclScalar>();
    is_argument::<*const aclScalarList>();
    is_argument::<*const aclTensor>();
    is_argument::<*const aclTensorList>();
    is_argument::<Option<&CStr>>();
    is_argument::<Option<*const aclIntArray>>();
    is_argument::<Option<*const aclScalar>>();
    is_argument::<Option<*const aclTensor>>();
    is_argument::<Option<*const aclTensorList>>();
    is_argument::<aclDataType>();
    is_argument::<bool>();
    is_argument::<c_int>();
    is_argument::<f32>();
    is_argument::<f64>();
    is_argument::<i32>();
    is_argument::<i64>();
    is_argument::<i8>();
    is_argument::<u64>();
};
