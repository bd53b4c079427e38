//! What attention and rope launch on the tape, and what they refuse.

use std::collections::BTreeMap;

use aclnn::host::{HostDevice, Schedule};
use aclnn::{
    CacheShape, CausalMask, DType, Device, DynTensor, PagedCache, Result, RopePairs, Stream,
    ops as plain,
};
use aclnn_tape::{AttentionOptions, Operation, Var, gradients, ops};

/// How often `work` launches each entry point.
fn launches(host: &HostDevice, work: impl FnOnce() -> Result<()>) -> Result<BTreeMap<String, u64>> {
    let before = host.calls();
    work()?;
    let added = host.calls().into_iter().filter_map(|(name, count)| {
        let added = count - before.get(&name).unwrap_or(&0);
        let name = name.strip_suffix("GetWorkspaceSize")?;
        (added > 0).then(|| (name.to_owned(), added))
    });
    Ok(added.collect())
}

fn ones(s: &Stream, shape: &[usize]) -> Result<DynTensor> {
    Ok(s.full(shape, 1f32)?.into())
}

#[test]
fn constants_cost_the_plain_launches_and_are_not_saved() -> Result<()> {
    let host = &HostDevice::new(Schedule::Eager);
    let s = &Device::from_host(host)?.stream()?;
    let (mut q, mut k) = (Var::from(ones(s, &[2, 2, 4])?), Var::from(ones(s, &[2, 2, 4])?));
    let (mut table, mut angles) = (Var::from(ones(s, &[2, 4])?), Var::from(ones(s, &[2])?));
    let pairs = RopePairs::Halves;
    let mut results = Vec::new();
    let on_tape = launches(host, || {
        let causal = AttentionOptions::new().causal();
        ops::rope_pair_in_place(s, &mut q, &mut k, &table, &table, pairs)?;
        results.push(ops::rope(s, &q, &angles, &angles, pairs)?);
        results.push(ops::attention(s, &q, &k, &k, &causal)?);
        results.push(ops::flash_attention(s, &q, &k, &k, &causal)?);
        Ok(())
    })?;
    // Only a tensor that nothing else holds can be written.
    for x in results.iter_mut().chain([&mut table, &mut angles]) {
        x.try_view_mut()?;
    }
    let without = launches(host, || {
        let causal = aclnn::AttentionOptions::new().causal();
        let (mut q, mut k) = (q.try_view_mut()?, k.try_view_mut()?);
        plain::rope_pair_in_place(s, &mut q, &mut k, table.value(), table.value(), pairs)?;
        plain::rope(s, &q, angles.value(), angles.value(), pairs)?;
        plain::attention(s, &q, &k, &k, &causal)?;
        plain::flash_attention(s, &q, &k, &k, &causal).map(drop)
    })?;
    assert_eq!(without["aclnnFlashAttentionScoreV4"], 2);
    assert_eq!(on_tape, without);
    Ok(())
}

#[test]
fn a_layer_goes_back_in_one_launch_of_each_kernel_and_copies_nothing() -> Result<()> {
    let host = &HostDevice::new(Schedule::Eager);
    let s = &Device::from_host(host)?.stream()?;
    let options = AttentionOptions::new().causal_with(&CausalMask::new(s)?);
    let table = Var::from(ones(s, &[3, 4])?);
    // They are `[batch, tokens, heads, size]`.
    let x = Var::tracked(ones(s, &[1, 3, 2, 4])?)?;
    let (mut q, mut k) = (ops::contiguous(s, &x)?, ops::contiguous(s, &x)?);
    ops::rope_pair_in_place(s, &mut q, &mut k, &table, &table, RopePairs::Halves)?;
    let [q, k, v] = [q.transpose(1, 2)?, k.transpose(1, 2)?, x.transpose(1, 2)?];
    let y = ops::flash_attention(s, &q, &k, &v, &options)?;
    let grad = ones(s, y.shape())?;
    let loss = Operation::new("loss").input(&y, |_, _| Ok(grad)).finish(ones(s, &[])?);

    let backward = launches(host, || gradients(s, &loss, [&x]).map(drop))?;
    assert_eq!(backward["aclnnFlashAttentionScoreGradV4"], 1, "{backward:?}");
    assert_eq!(backward["aclnnApplyRotaryPosEmbV2"], 1, "{backward:?}");
    for unwanted in ["aclnnFlashAttentionScoreV4", "aclnnInplaceCopy", "aclnnArange"] {
        assert!(!backward.contains_key(unwanted), "{backward:?}");
    }
    Ok(())
}

#[test]
fn rope_pair_refuses_a_saved_operand_and_changes_neither() -> Result<()> {
    let s = &crate::common::checked_stream();
    let (mut q, mut k) = (Var::from(ones(s, &[1, 1, 2])?), Var::tracked(ones(s, &[1, 1, 2])?)?);
    let table = Var::from(ones(s, &[1, 2])?);
    let _saves_k = ops::sin(s, &k)?;
    let outcome = ops::rope_pair_in_place(s, &mut q, &mut k, &table, &table, RopePairs::Halves);
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains("k cannot be written"), "{message}");
    assert_eq!(s.download::<f32>(q.value())?, [1.0, 1.0]);
    Ok(())
}

#[test]
fn no_gradient_is_lost_in_a_paged_cache() -> Result<()> {
    let s = &crate::common::checked_stream();
    let shape = CacheShape {
        layers: 1,
        groups: 1,
        head_size: 64,
        pages: 1,
        page_size: 16,
        sliding_window: None,
    };
    let mut cache = PagedCache::new(s, DType::F32, shape)?;
    let mut sequence = cache.sequence();
    cache.begin_decode(s, [&mut sequence], 1)?;
    let constant = Var::from(ones(s, &[1, 1, 64])?);
    let tracked = Var::tracked(constant.value().clone())?;
    let message = ops::paged_write(s, &mut cache, 0, &constant, &tracked).unwrap_err().to_string();
    assert!(message.contains("paged_write") && message.contains("v is tracked"), "{message}");

    ops::paged_write(s, &mut cache, 0, &constant, &constant)?;
    let y = ops::paged_attention(s, &cache, 0, &tracked, None)?;
    assert_eq!(s.download::<f32>(y.value())?, [1.0; 64]);
    let message = gradients(s, &ops::sum(s, &y, &[0, 1, 2])?, [&tracked]).unwrap_err().to_string();
    assert!(message.contains("paged_attention") && message.contains("no gradient"), "{message}");
    Ok(())
}
