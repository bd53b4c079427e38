//! CANN's switch for deterministic computing.
//!
//! CANN keeps it twice: for the process, and for each context. Most operators read the first. Some, and
//! up to 9.1 all whose entry point is generated, read the second. Setting the second also sets the first.

use crate::sys::{ACL_ERROR_RT_SYSPARAMOPT_NOT_SET, ACL_OPT_DETERMINISTIC, call};
use crate::{Device, Result};

impl Device {
    /// Asks CANN for kernels that give the same bits in every run. It is off at first, since
    /// [`index_add_in_place`](crate::ops::index_add_in_place) and some backward operators are faster if the
    /// cores may add up their parts in any order. The host runtime is deterministic either way.
    ///
    /// For the operators of [`ops`](crate::ops) that it changes, the setting belongs to the process: the last
    /// call on any device decides, from the next launch on. Set it before you record a plan or a graph. A graph
    /// keeps its kernels, and so does a plan for the calls that it can repeat.
    ///
    /// Some other entry points read a setting of each device, and on CANN 9.0.0 only once. For those, call it
    /// for each device before the process launches anything.
    ///
    /// ```
    /// let device = aclnn::Device::auto()?;
    /// device.set_deterministic(true)?;
    /// assert!(device.is_deterministic()?);
    /// # aclnn::Result::Ok(())
    /// ```
    pub fn set_deterministic(&self, is_on: bool) -> Result<()> {
        let _entered = self.enter()?;
        // SAFETY: both take only numbers.
        unsafe {
            call!(self.api(), aclrtCtxSetSysParamOpt(ACL_OPT_DETERMINISTIC, is_on.into()))?;
            call!(self.api(), aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, is_on.into()))
        }
    }

    /// Whether [`Self::set_deterministic`] holds for all operators on this device. Turning it off on
    /// another device ends that.
    pub fn is_deterministic(&self) -> Result<bool> {
        let _entered = self.enter()?;
        let api = self.api();
        let mut of_process = 0;
        let mut of_context = 0;
        // SAFETY: each value is valid to write.
        let outcome = unsafe {
            call!(api, aclrtGetSysParamOpt(ACL_OPT_DETERMINISTIC, &mut of_process)).and_then(|()| {
                call!(api, aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &mut of_context))
            })
        };
        match outcome {
            Err(error) if error.status() == Some(ACL_ERROR_RT_SYSPARAMOPT_NOT_SET) => Ok(false),
            outcome => outcome.map(|()| of_process != 0 && of_context != 0),
        }
    }
}
