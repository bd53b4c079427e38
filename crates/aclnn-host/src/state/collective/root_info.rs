//! The host's root info, which names a process and a group in it.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use crate::base::c_types::{HCCL_E_PARA, HcclRootInfo};
use crate::base::error::{Result, ensure};

const MAGIC: u64 = u64::from_le_bytes(*b"aclnhost");

/// Tells this process from all others, also on other machines.
pub(super) static THIS_PROCESS: LazyLock<u64> = LazyLock::new(random);

#[derive(Clone, Copy)]
pub(crate) struct RootInfo {
    pub(super) process: u64,
    pub(super) group: u64,
}

impl RootInfo {
    pub(super) fn new() -> Self {
        Self { process: *THIS_PROCESS, group: random() }
    }

    pub(crate) fn to_c(self) -> HcclRootInfo {
        let words = [MAGIC, self.process, self.group];
        let mut info = HcclRootInfo { internal: [0; _] };
        info.internal[..size_of_val(&words)].copy_from_slice(bytemuck::cast_slice(&words));
        info
    }

    pub(crate) fn from_c(info: &HcclRootInfo) -> Result<Self> {
        let bytes = bytemuck::cast_slice(&info.internal[..size_of::<[u64; 3]>()]);
        let [magic, process, group]: [u64; 3] = bytemuck::pod_read_unaligned(bytes);
        ensure!(magic == MAGIC, HCCL_E_PARA, "the root info is not from the host runtime");
        Ok(Self { process, group })
    }
}

fn random() -> u64 {
    RandomState::new().hash_one(std::process::id())
}
