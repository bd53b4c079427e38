//! The gradients of attention, where the random cases do not reach.

use aclnn::AttentionOperand::{AdditiveMask, K, Q, V};
use aclnn::{AttentionOptions, Result, Stream, Tensor, bf16, f16, ops};

use crate::attention::on_both_routes;
use crate::common::*;

/// The gradients of the sum of the results, for one head whose rows are single numbers.
fn gradients<T: Real>(
    s: &Stream,
    [q, k, v]: [&[f32]; 3],
    options: &AttentionOptions,
) -> Result<[Vec<f64>; 3]> {
    let upload = |values: &[f32]| s.upload(&narrowed::<T>(values), &[1, values.len(), 1]);
    let (q, k, v) = (upload(q)?, upload(k)?, upload(v)?);
    let grad = s.full(q.shape(), T::of(1.0))?;
    let all = ops::attention_backward(s, &grad, &q, &k, &v, options, &[Q, K, V])?;
    Ok([all.q, all.k, all.v].map(|it| widened(&s.download(&it.unwrap()).unwrap())))
}

/// The second query sees the first two keys, with equal scores. The others see none.
fn check_hidden<T: Real>(s: &Stream) -> Result<()> {
    const NAN: f32 = f32::NAN;
    let operands: [&[f32]; 3] =
        [&[NAN, 0.0, f32::INFINITY], &[1.0, 3.0, NAN, f32::INFINITY], &[2.0, 6.0, NAN, NAN]];
    let want = [vec![0.0, 2.0, 0.0], vec![0.0; 4], vec![0.5, 0.5, 0.0, 0.0]];
    let mut flags = [false; 12];
    flags[4..6].fill(true);
    let mask = s.upload(&flags, &[3, 4])?;
    assert_eq!(gradients::<T>(s, operands, &AttentionOptions::new().mask(&mask))?, want);
    let bias = s.upload(&flags.map(|it| if it { 0.0 } else { f32::NEG_INFINITY }), &[3, 4])?;
    assert_eq!(gradients::<T>(s, operands, &AttentionOptions::new().additive_mask(&bias))?, want);

    // Only the causal order hides the last key from the second query.
    flags[7] = true;
    let mask = s.upload(&flags, &[3, 4])?;
    let operands = [operands[0], operands[1], &[2.0, 6.0, NAN, 7.0]];
    assert_eq!(gradients::<T>(s, operands, &AttentionOptions::new().causal().mask(&mask))?, want);
    Ok(())
}

#[test]
fn what_is_hidden_may_hold_anything_and_gets_zeros() -> Result<()> {
    on_both_routes(check_hidden::<f32>)?;
    on_both_routes(check_hidden::<f16>)?;
    on_both_routes(check_hidden::<bf16>)
}

#[test]
fn a_query_whose_scores_are_all_minus_infinity_gets_zeros_and_nan_that_is_seen_shows() -> Result<()>
{
    on_both_routes(|s| {
        let plain = AttentionOptions::new();
        let got =
            gradients::<f32>(s, [&[f32::NEG_INFINITY, 0.0], &[1.0, 3.0], &[2.0, 6.0]], &plain)?;
        assert_eq!(got, [vec![0.0, 2.0], vec![0.0; 2], vec![0.5; 2]]);
        let got = gradients::<f32>(s, [&[1.0], &[f32::NAN, 3.0], &[2.0, 6.0]], &plain)?;
        assert!(got.iter().flatten().all(|it| it.is_nan()), "{got:?}");
        Ok(())
    })
}

/// Equal scores, so each query spreads its gradient evenly over the values that it sees. The fused operator
/// takes such a mask in two pieces, and the composition cuts the queries too.
#[test]
fn the_pieces_of_a_long_call_add_up() -> Result<()> {
    const QUERIES: usize = 130;
    for (keys, is_composed) in [(1 << 17, false), (200, true)] {
        let check = |s: &Stream| {
            let (q, k) = (s.zeros::<f32>(&[1, QUERIES, 1])?, s.zeros(&[1, keys, 1])?);
            let (grad, mask) = (s.full(q.shape(), 1.0)?, s.full(&[keys], true)?);
            let options = AttentionOptions::new().causal().mask(&mask);
            let y = ops::flash_attention(s, &q, &k, &k, &options)?;
            let forward = (&y.output, y.statistics.as_ref());
            let all = ops::flash_attention_backward(s, &grad, &q, &k, &k, forward, &options, &[V])?;
            let last = s.download(&all.v.unwrap().narrow(1, keys - QUERIES, QUERIES)?)?;
            let weight = |query: usize| 1.0 / (keys - QUERIES + query + 1) as f64;
            let want: Vec<f64> = (0..QUERIES).map(|it| (it..QUERIES).map(weight).sum()).collect();
            assert_close(&widened(&last), &want, 1e-5, 0.0);
            Ok(())
        };
        if is_composed { composed(check) } else { check(&stream()) }?;
    }
    Ok(())
}

#[test]
fn a_forward_result_that_does_not_fit_is_refused() -> Result<()> {
    let s = &stream();
    let plain = AttentionOptions::new();
    let (x, short) = (s.zeros::<f32>(&[1, 3, 4])?, s.zeros::<f32>(&[1, 2, 4])?);
    let other = ops::flash_attention(s, &short, &x, &x, &plain)?.statistics;
    let backward = |grad: &Tensor<f32>, y: &Tensor<f32>, wanted| {
        ops::flash_attention_backward(s, grad, &x, &x, &x, (y, other.as_ref()), &plain, &[wanted])
    };
    assert_refused(
        backward(&short, &x, Q),
        &["flash_attention_backward: grad has shape [1, 2, 4]"],
    );
    assert_refused(backward(&x, &short, Q), &["the forward result has shape [1, 2, 4]"]);
    if other.is_some() {
        assert_refused(backward(&x, &x, Q), &["max has shape [1, 2, 8]", "[1, 3, 8]"]);
    }
    let outcome = ops::attention_backward(s, &x, &x, &x, &x, &plain, &[AdditiveMask]);
    assert_refused(outcome, &["attention_backward: the gradient of additive_mask is wanted"]);
    Ok(())
}

/// The host asks for 16 MiB and 512 bytes, and for room for each operand that a device would copy.
#[cfg(feature = "host")]
#[test]
fn heads_that_lie_side_by_side_take_one_launch_and_no_copy() -> Result<()> {
    use aclnn::host::{HostDevice, Schedule};
    use aclnn::{AttentionGradientViews, CausalMask};
    let host = HostDevice::new(Schedule::Eager);
    let s = &aclnn::Device::from_host(&host)?.stream()?;
    let causal = CausalMask::new(s)?;
    let options = AttentionOptions::new().causal_with(&causal);
    let [x, mut y, mut q_grad] = [(); 3].map(|()| s.zeros::<f32>(&[2, 9, 4, 8]).unwrap());
    let x = x.transpose(1, 2)?;
    let mut y = y.view_mut().transpose(1, 2)?;
    let statistics = ops::flash_attention_into(s, &x, &x, &x, &options, &mut y)?;
    let mut q_grad = q_grad.view_mut().transpose(1, 2)?;
    let mut backward = |s: &Stream| {
        let outs = AttentionGradientViews::new().with(Q, &mut q_grad);
        let forward = (&y, statistics.as_ref());
        ops::flash_attention_backward_into(s, &x, &x, &x, &x, forward, &options, outs)
    };
    let launches = || -> u64 {
        let calls = host.calls().into_iter();
        calls.filter(|(name, _)| name.ends_with("GetWorkspaceSize")).map(|(_, count)| count).sum()
    };
    let before = launches();
    backward(s)?;
    assert_eq!(launches() - before, 1);
    assert_eq!(s.plan(backward)?.0.workspace_size(), (16 << 20) + 512);
    Ok(())
}

/// All scores at once would take 4 GiB. CANN 9.0.0 pads each allocation, which gives blocks of other sizes.
#[cfg(feature = "host")]
#[test]
fn the_scratch_memory_of_a_long_call_is_bounded() -> Result<()> {
    use aclnn::host::{HostDevice, Release, Schedule};
    for release in [Release::V9_0_0, Release::V9_2_0Beta2] {
        let device = aclnn::Device::from_host(&HostDevice::with_release(Schedule::Eager, release))?;
        let s = &device.stream()?;
        let (x, padding) = (s.zeros::<f16>(&[1, 4, 16384, 8])?, s.zeros::<bool>(&[16384])?);
        let options = AttentionOptions::new().causal().mask(&padding);
        let check = || {
            let _plan =
                s.plan(|s| ops::attention_backward(s, &x, &x, &x, &x, &options, &[Q, K, V]))?;
            let in_use = device.pool_stats().in_use;
            assert!((1 << 20..256 << 20).contains(&in_use), "{in_use} bytes on {release:?}");
            Ok(())
        };
        check()?;
        ops::composing(&device, check)?;
    }
    Ok(())
}
