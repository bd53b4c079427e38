//! What tells the ranks of one communicator where to meet.

use std::fmt;

use super::{hccl_of, in_hccl};
use crate::error::ensure;
use crate::sys::hccl::call_hccl;
use crate::sys::thread_exit::CallKind;
use crate::sys::{HCCL_ROOT_INFO_BYTES, HcclRootInfo};
use crate::{Device, Error, Result};

/// Starts the bytes, and names their layout: this, the runtime, HCCL's own bytes and a CRC-32.
const TAG: &[u8] = b"aclnn root info 1\n";
const LEN: usize = TAG.len() + 1 + HCCL_ROOT_INFO_BYTES as usize + size_of::<u32>();

/// Where the ranks of one communicator meet. Rank 0 makes it, and passes its bytes to the others.
///
/// It holds a network address, and HCCL authenticates nobody. Take it only from a source that you
/// trust: the checksum finds accidents, not forgeries.
///
/// ```
/// use aclnn::collective::{Communicator, RootInfo};
/// # let device = aclnn::Device::auto()?;
/// let bytes = RootInfo::new(&device)?.to_bytes();
/// // Every rank goes on from here, with its own device and number.
/// let comm = Communicator::new(&device, &RootInfo::from_bytes(&bytes)?, 0, 1)?;
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone)]
pub struct RootInfo {
    pub(super) raw: Box<HcclRootInfo>,
    /// The index of the table of functions that made it. Another runtime would misread it.
    pub(super) runtime: u8,
}

impl RootInfo {
    /// Starts listening for the ranks of one new communicator. This process must be one of them.
    ///
    /// # Errors
    ///
    /// As for [`library`](super::library), or HCCL finds no network interface or free port.
    pub fn new(device: &Device) -> Result<Self> {
        let (api, hccl) = (device.api(), &hccl_of(device)?.functions);
        let _entered = device.enter()?;
        let mut raw = Box::new(HcclRootInfo { internal: [0; _] });
        in_hccl(device, CallKind::HCCL_ROOT_INFO, || {
            // SAFETY: the info is valid to write.
            unsafe { call_hccl!(api, hccl, HcclGetRootInfo(&mut *raw)) }
        })?;
        Ok(Self { raw, runtime: api.index as u8 })
    }

    /// Its bytes, with a checksum. There are always equally many, a little over 4 KiB.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [TAG, &[self.runtime], bytemuck::cast_slice(&self.raw.internal)].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`Self::to_bytes`] gave.
    ///
    /// # Errors
    ///
    /// The bytes are something else, or were cut short or changed on their way.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        const NAME: &str = "RootInfo::from_bytes";
        ensure!(bytes.len() == LEN, NAME, "there are {} bytes, but must be {LEN}", bytes.len());
        let (contents, checksum) = bytes.split_at(LEN - size_of::<u32>());
        let Some([runtime, internal @ ..]) = contents.strip_prefix(TAG) else {
            return Err(Error::invalid_argument(NAME, "the bytes are not from RootInfo::to_bytes"));
        };
        let is_intact = checksum == crc32fast::hash(contents).to_le_bytes();
        ensure!(is_intact, NAME, "the checksum is wrong, so the bytes were changed on their way");
        let mut raw = Box::new(HcclRootInfo { internal: [0; _] });
        raw.internal.copy_from_slice(bytemuck::cast_slice(internal));
        Ok(Self { raw, runtime: *runtime })
    }
}

/// Shows only a checksum, which is enough to tell two apart.
impl fmt::Debug for RootInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RootInfo({:08x})", crc32fast::hash(bytemuck::cast_slice(&self.raw.internal)))
    }
}
