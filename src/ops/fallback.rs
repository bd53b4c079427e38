//! The choice between a fused entry point and the composition that stands in for it.

use super::entry;
use super::softshrink::try_kernel;
use crate::launch::Lookup;
use crate::{Device, Result, Stream};

/// The entry points that go through [`try_fused`].
static WITH_FALLBACK: &[&Lookup] = &[
    &entry::ADAPTIVE_AVG_POOL.lookup,
    &entry::ADAPTIVE_AVG_POOL_BACKWARD.lookup,
    &entry::APPLY_ROTARY_POS_EMB_V2.lookup,
    &entry::AVG_POOL.lookup,
    &entry::DYNAMIC_BLOCK_QUANT.lookup,
    &entry::DYNAMIC_MX_QUANT.lookup,
    &entry::DYNAMIC_QUANT_V2.lookup,
    &entry::FLIP.lookup,
    &entry::GELU_BACKWARD_V2.lookup,
    &entry::QUANT_MATMUL_V5.lookup,
    &entry::WEIGHT_QUANT_BATCH_MATMUL_V2.lookup,
    &entry::FLASH_ATTENTION.lookup,
    &entry::FLASH_ATTENTION_GRADIENT.lookup,
    &entry::INFER_ATTENTION.lookup,
    &entry::SCATTER_PA_KV_CACHE.lookup,
];

/// Calls `launch`, which launches `operator`. False, with nothing changed, if the caller must compose
/// it: the device lacks it, or [`composing`](super::composing) asks for that.
pub(super) fn try_fused(
    stream: &Stream,
    operator: &Lookup,
    launch: impl FnOnce() -> Result<()>,
) -> Result<bool> {
    if stream.device().verdicts().is_suspended() {
        return Ok(false);
    }
    try_kernel(stream, operator, launch)
}

/// Whether this entry point has a fallback, and the device is known to need it.
pub(super) fn is_composed(device: &Device, operator: &Lookup) -> bool {
    WITH_FALLBACK.iter().any(|it| it.name == operator.name)
        && (device.lacks_kernel(operator.name) || !operator.is_present(device))
}

/// Whether [`try_fused`] would launch it. For a caller that has to prepare operands first.
pub(super) fn is_fused(device: &Device, operator: &Lookup) -> bool {
    !device.verdicts().is_suspended() && !is_composed(device, operator)
}
