// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Maps each token's experts to replicas, to balance the load, and may drop those of low weight.
///
/// `aclnnMoeUpdateExpert`, from `aclnn_moe_update_expert.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/mc2/moe_update_expert/docs/aclnnMoeUpdateExpert.md).
/// - Writes `balanced_expert_ids`, `balanced_active_mask`.
/// - Takes `None` for `expert_scales_optional`, `pruning_threshold_optional`,
///   `active_mask_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `expert_ids`: `[tokens, k]`.
/// - `eplb_table`: a row for each expert: its number of replicas, then their numbers.
/// - `expert_scales_optional`: the routing weights, `[tokens, k]`, falling along each row.
/// - `pruning_threshold_optional`: the thresholds for dropping, `[k]`.
/// - `active_mask_optional`: which tokens take part; those come first.
/// - `local_rank_id`: this device's rank.
/// - `world_size`: the number of devices.
/// - `balance_mode`: 0 chooses a replica by rank, 1 by token.
/// - `balanced_expert_ids`: the replicas, `[tokens, k]`.
/// - `balanced_active_mask`: which of them remain.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeUpdateExpert")]
pub unsafe fn moe_update_expert(
    stream: &Stream,
    expert_ids: impl Arg<In>,
    eplb_table: impl Arg<In>,
    expert_scales_optional: impl Arg<In>,
    pruning_threshold_optional: impl Arg<In>,
    active_mask_optional: impl Arg<In>,
    local_rank_id: i64,
    world_size: i64,
    balance_mode: i64,
    balanced_expert_ids: impl Arg<Out>,
    balanced_active_mask: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_UPDATE_EXPERT.launch(
            stream,
            (
                expert_ids.or_null(),
                eplb_table.or_null(),
                expert_scales_optional.or_null(),
                pruning_threshold_optional.or_null(),
                active_mask_optional.or_null(),
                local_rank_id,
                world_size,
                balance_mode,
                balanced_expert_ids.or_null(),
                balanced_active_mask.or_null(),
            ),
        )
    }
}

/// What [`moe_update_expert()`] launches.
pub static MOE_UPDATE_EXPERT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeUpdateExpert").dense_outputs();
