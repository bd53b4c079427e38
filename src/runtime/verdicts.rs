//! What a device has learnt about the kernels that the safe operators launch by operator type.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::lock;
use crate::{Error, Result};

/// An operator type, and the code of a dtype.
pub(crate) type KernelKey = (&'static str, i32);

pub(crate) struct Verdicts {
    /// False if the environment has turned these kernels off.
    is_allowed: bool,
    /// How many callers want the composed routes for the time being.
    suspensions: AtomicUsize,
    /// For each kernel that was probed, whether it is used. A later verdict overrides an earlier one.
    found: Mutex<Vec<(KernelKey, Result<()>)>>,
    /// Held during a probe, which waits for the device. So it is not the lock of `found`.
    probing: Mutex<()>,
}

impl Verdicts {
    pub(super) fn new(is_allowed: bool) -> Self {
        Self {
            is_allowed,
            suspensions: AtomicUsize::new(0),
            found: Mutex::default(),
            probing: Mutex::default(),
        }
    }

    pub(crate) fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    pub(crate) fn is_suspended(&self) -> bool {
        self.suspensions.load(Relaxed) > 0
    }

    pub(crate) fn while_suspended<T>(&self, body: impl FnOnce() -> T) -> T {
        struct Resume<'a>(&'a AtomicUsize);
        impl Drop for Resume<'_> {
            fn drop(&mut self) {
                self.0.fetch_sub(1, Relaxed);
            }
        }
        self.suspensions.fetch_add(1, Relaxed);
        let _resume = Resume(&self.suspensions);
        body()
    }

    /// Shows `read` the verdict, if there is one. It can leave an error uncopied.
    pub(crate) fn read<T>(&self, key: KernelKey, read: impl FnOnce(&Result<()>) -> T) -> Option<T> {
        let found = lock(&self.found);
        found.iter().rfind(|(known, _)| *known == key).map(|(_, verdict)| read(verdict))
    }

    /// The verdict, from `probe` if there is none yet. Its outer error is not remembered.
    pub(crate) fn get_or_probe(
        &self,
        key: KernelKey,
        probe: impl FnOnce() -> Result<Result<()>>,
    ) -> Result<()> {
        let _alone = lock(&self.probing);
        self.read(key, Result::clone).unwrap_or_else(|| {
            let verdict = probe()?;
            lock(&self.found).push((key, verdict.clone()));
            verdict
        })
    }

    pub(crate) fn reject(&self, key: KernelKey, why: Error) {
        lock(&self.found).push((key, Err(why)));
    }
}
