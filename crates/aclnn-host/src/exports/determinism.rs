//! The C functions of CANN's switch for deterministic computing. The host only keeps its two values,
//! since its own kernels are always deterministic.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use crate::base::c_types::*;
use crate::base::error::{Error, INVALID_PARAM, NOT_SUPPORTED, Result, ensure};
use crate::base::function::Function;
use crate::base::lock;
use crate::exports::boundary::{giving, status};
use crate::state::machine::context;

static OF_PROCESS: AtomicI64 = AtomicI64::new(0);

fn require_known(option: aclSysParamOpt) -> Result {
    let is_known = option == ACL_OPT_DETERMINISTIC;
    ensure!(is_known, NOT_SUPPORTED, "the host runtime has only ACL_OPT_DETERMINISTIC");
    Ok(())
}

fn require_switch(option: aclSysParamOpt, value: i64) -> Result {
    require_known(option)?;
    ensure!(matches!(value, 0 | 1), INVALID_PARAM, "the value is {value}, not 0 or 1");
    Ok(())
}

/// Sets the switch of the process.
pub unsafe extern "C" fn aclrtSetSysParamOpt(option: aclSysParamOpt, value: i64) -> aclError {
    status(Function::aclrtSetSysParamOpt, || {
        require_switch(option, value)?;
        OF_PROCESS.store(value, Relaxed);
        Ok(())
    })
}

/// The switch of the process, which is 0 at first.
pub unsafe extern "C" fn aclrtGetSysParamOpt(option: aclSysParamOpt, value: *mut i64) -> aclError {
    let get = || require_known(option).map(|()| OF_PROCESS.load(Relaxed));
    // SAFETY: the caller passes `value` null or valid to write.
    unsafe { giving(Function::aclrtGetSysParamOpt, value, get) }
}

/// Sets the switch of the current context, and that of the process too.
pub unsafe extern "C" fn aclrtCtxSetSysParamOpt(option: aclSysParamOpt, value: i64) -> aclError {
    status(Function::aclrtCtxSetSysParamOpt, || {
        require_switch(option, value)?;
        *lock(&context::require()?.deterministic) = Some(value);
        OF_PROCESS.store(value, Relaxed);
        Ok(())
    })
}

/// The switch of the current context. It is an error until that has been set.
pub unsafe extern "C" fn aclrtCtxGetSysParamOpt(
    option: aclSysParamOpt,
    value: *mut i64,
) -> aclError {
    let get = || {
        require_known(option)?;
        let unset = || Error::new(ACL_ERROR_RT_SYSPARAMOPT_NOT_SET, "the option has not been set");
        lock(&context::require()?.deterministic).ok_or_else(unset)
    };
    // SAFETY: the caller passes `value` null or valid to write.
    unsafe { giving(Function::aclrtCtxGetSysParamOpt, value, get) }
}
