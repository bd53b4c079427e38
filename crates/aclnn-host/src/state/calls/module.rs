//! Loaded binaries, their functions, and launching one.
//!
//! The host cannot read device code, so any bytes are a binary, and every binary has a function for
//! each [twin](crate::state::data::twin). As on a device, the code takes device memory, which each launch reads.
//! So an unload under queued work, or before a graph's replay, is found like any early release.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Arc;

use aclnn_kernels::{Aliasing, View};
use arrayvec::ArrayVec;

use crate::base::error::*;
use crate::base::extension_types::aclnnHostTensor;
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::base::{dtype, to_c};
use crate::state::calls::allocation::{self, DEFAULT_POLICY};
use crate::state::calls::compiler;
use crate::state::calls::stream::Locked;
use crate::state::data::custom::Custom;
use crate::state::data::memory::Kind;
use crate::state::data::module::Module;
use crate::state::data::twin::{self, Argument, Launch, Operand, Parameter, Twin};
use crate::state::data::work::{Action, Work};
use crate::state::machine::context;
use crate::state::machine::device::Device;
use crate::state::machine::registry;

/// `ACL_ERROR_RT_INVALID_HANDLE`.
const INVALID_HANDLE: i32 = 107_017;

/// A function of a module that is loaded on the current device.
pub(crate) struct Kernel {
    pub(crate) twin: &'static Twin,
    code: View,
}

pub(crate) fn load(size: usize) -> Result<*mut c_void> {
    ensure!(size > 0, RT_PARAM_INVALID, "the binary is empty");
    let device = context::require()?.device;
    let code =
        View::bytes(allocation::allocate_on(device, Kind::Device, size, DEFAULT_POLICY)?, size);
    let handle = device.new_handle();
    device.state().modules.insert(handle, Module { code, functions: BTreeMap::new() });
    Ok(to_c(handle))
}

/// The current device, which must be the one that made the handle.
fn device_of(handle: usize, what: &str) -> Result<&'static Device> {
    ensure!(handle != 0, INVALID_PARAM, "the {what} is null");
    let device = context::require()?.device;
    let owner = registry::owner(handle, what)?;
    if owner.ordinal != device.ordinal {
        let error = Error::new(INVALID_HANDLE, format!("the {what} is loaded on another device"));
        return Err(error.breaks(FindingKind::Context));
    }
    Ok(device)
}

fn stale_binary(handle: usize) -> Box<Error> {
    Error::stale(RT_PARAM_INVALID, "binary", handle)
}

pub(crate) fn unload(handle: usize) -> Result {
    let device = device_of(handle, "binary")?;
    let code = device.state().modules.get(&handle).ok_or_else(|| stale_binary(handle))?.code.first;
    allocation::free(Kind::Device, code.cast()).map_err(|mut error| {
        error.message = format!("the binary is unloaded too early: its code at {}", error.message);
        error
    })?;
    device.state().modules.remove(&handle);
    Ok(())
}

pub(crate) fn get_function(handle: usize, symbol: &str) -> Result<*mut c_void> {
    let device = device_of(handle, "binary")?;
    let mut state = device.state();
    let module = state.modules.get_mut(&handle).ok_or_else(|| stale_binary(handle))?;
    let name = compiler::name_of(symbol)
        .ok_or_else(|| Error::new(RT_PARAM_INVALID, format!("{symbol} is no symbol")))?;
    let twin = twin::find(name).ok_or_else(|| {
        let problem =
            format!("the host runtime has no twin of {name}; give it one with host::define_twin");
        Error::new(RT_PARAM_INVALID, problem)
    })?;
    if let Some((&known, _)) = module.functions.iter().find(|(_, it)| std::ptr::eq(**it, twin)) {
        return Ok(to_c(known));
    }
    let function = device.new_handle();
    module.functions.insert(function, twin);
    Ok(to_c(function))
}

impl Kernel {
    pub(crate) fn find(handle: usize) -> Result<Self> {
        let state = device_of(handle, "function")?.state();
        let in_module = |module: &Module| {
            Some(Self { twin: module.functions.get(&handle)?, code: module.code.clone() })
        };
        let found = state.modules.values().find_map(in_module);
        found.ok_or_else(|| Error::stale(RT_PARAM_INVALID, "function", handle))
    }

    /// `packed` has the arguments at the twin's places, and `operands` the tensors among them.
    pub(crate) fn launch(
        &self,
        function: Function,
        blocks: u32,
        stream: *mut c_void,
        packed: &[u8],
        operands: &[Operand],
    ) -> Result {
        ensure!(blocks > 0, RT_PARAM_INVALID, "the number of blocks is 0");
        // CANN queues a launch with any of these mistakes, and the kernel then runs astray.
        let work = self.work(function, blocks, packed, operands).unwrap_or_else(|mistake| {
            let action = Action::Defect(mistake);
            Work { function, action, views: Default::default(), inputs: 0, on_ai_cpu: false }
        });
        let Locked { device, mut state, key } = Locked::for_task(stream)?;
        state.submit(device, key, &Arc::new(work), None);
        Ok(())
    }

    fn work(
        &self,
        function: Function,
        blocks: u32,
        packed: &[u8],
        operands: &[Operand],
    ) -> std::result::Result<Work, String> {
        let blocks = u16::try_from(blocks)
            .map_err(|_| format!("a device cuts the {blocks} blocks to 16 bits"))?;
        let twin = self.twin;
        let mut arguments = Vec::new();
        let mut inputs = Vec::new();
        let mut outputs = Vec::new();
        for (position, (&parameter, place)) in twin.parameters.iter().zip(twin.places()).enumerate()
        {
            let missing = || format!("the launch lacks argument {position}");
            let bytes = packed.get(place).ok_or_else(missing)?;
            let operand = operands.iter().find(|operand| operand.position == position);
            arguments.push(match (parameter, operand) {
                (Parameter::Value(_), None) => Argument::Value(bytes.to_vec()),
                (Parameter::Pointer, None) if bytes.iter().all(|&byte| byte == 0) => Argument::Null,
                (Parameter::Pointer, Some(operand))
                    if bytes == operand.address.addr().to_ne_bytes() =>
                {
                    if operand.is_written {
                        outputs.push(view_of(operand)?);
                        Argument::Output(outputs.len() - 1)
                    } else {
                        inputs.push(view_of(operand)?);
                        Argument::Input(inputs.len() - 1)
                    }
                }
                (Parameter::Pointer, _) => {
                    return Err(format!("parameter {position} is a pointer, and got no tensor"));
                }
                (Parameter::Value(_), Some(_)) => {
                    return Err(format!("parameter {position} is a value, and got a tensor"));
                }
            });
        }

        let input_count = inputs.len();
        let kernel = Box::new(move |code_and_tensors: &[aclnnHostTensor]| {
            let (inputs, outputs) = code_and_tensors[1..].split_at(input_count);
            (twin.body)(&Launch { blocks: blocks.into(), arguments: &arguments, inputs, outputs })
        });
        Ok(Work {
            function,
            action: Action::Custom(Custom { kernel, aliasing: Aliasing::Disjoint }),
            views: [self.code.clone()].into_iter().chain(inputs).chain(outputs).collect(),
            inputs: 1 + input_count,
            on_ai_cpu: false,
        })
    }
}

fn view_of(operand: &Operand) -> std::result::Result<View, String> {
    let dtype = dtype::from_code(operand.dtype).map_err(|error| error.message)?;
    Ok(View::dense(operand.address.cast(), dtype, &ArrayVec::from_iter([operand.len])))
}
