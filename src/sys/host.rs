//! The function table of the host runtime, which is part of this program.

use once_cell::sync::OnceCell;

use super::hccl::LazyHccl;
use super::kernels::LazyCompiler;
use super::{Api, ByName, Descriptors, EntryPoints, Runtime};
use crate::{Error, ErrorKind, Result};

impl Api {
    pub(crate) fn host() -> Result<&'static Self> {
        static HOST: OnceCell<Api> = OnceCell::new();
        HOST.get_or_try_init(open)
    }
}

fn open() -> Result<Api> {
    // SAFETY: the host runtime implements CANN's interface, and is never unloaded.
    let runtime = unsafe { Runtime::fill(aclnn_host::symbol) }.map_err(lacks)?;
    // SAFETY: as above.
    let descriptors = unsafe { Descriptors::fill(aclnn_host::symbol) }.map_err(lacks)?;
    // SAFETY: as above.
    let by_name = unsafe { ByName::fill(aclnn_host::symbol) };
    let api = Api {
        runtime,
        descriptors,
        by_name,
        find_operator: Box::new(find_operator),
        listed_packages: None,
        added: Default::default(),
        hccl: LazyHccl::of_host(),
        compiler: LazyCompiler::of_host(),
        index: Api::HOST_INDEX,
    };
    api.initialised()
}

fn lacks(function: &str) -> Error {
    Error::new(ErrorKind::Installation, format_args!("the host runtime lacks {function}"))
}

fn find_operator(name: &str) -> std::result::Result<EntryPoints, String> {
    let phase_1 = aclnn_host::symbol(&format!("{name}GetWorkspaceSize"));
    let phase_2 = aclnn_host::symbol(name);
    let problem = "the host runtime does not compute it. Give it a kernel with host::define_kernel";
    let (phase_1, phase_2) = phase_1.zip(phase_2).ok_or(problem)?;
    Ok(EntryPoints::new(phase_1, phase_2, "the host runtime".into()))
}
