//! The memory that plans and graphs hold, and what they must not use twice.

use aclnn::host::{HostDevice, Schedule};
use aclnn::{AttentionOptions, Device, Order, Result, Stream, Tensor, bf16, ops};

use super::{Recorded, for_plans_and_graphs};
use crate::common::*;
use crate::{MIB, reserved};

type Link = fn(&Stream, &Tensor<f32>) -> Result<Tensor<f32>>;

/// `x + 49`, through 48 temporaries.
fn chain(stream: &Stream, x: &Tensor<f32>, link: Link) -> Result<Tensor<f32>> {
    (1..49).try_fold(link(stream, x)?, |y, _| link(stream, &y))
}

#[test]
fn a_chain_holds_its_peak_and_not_its_sum() {
    let links: [Link; 3] = [
        |s, x| ops::adds(s, x, 1.0),
        |s, x| {
            let mut y = s.empty(x.shape())?;
            ops::adds_into(s, x, 1.0, &mut y).map(|()| y)
        },
        |s, x| {
            let mut y = s.zeros(x.shape())?;
            ops::adds_into(s, x, 1.0, &mut y).map(|()| y)
        },
    ];
    for link in links {
        for_plans_and_graphs(|is_plan, stream| {
            let mut x = ops::adds(stream, &stream.zeros::<f32>(&[MIB / 4])?, 0.0)?;
            let before = stream.device().pool_stats().in_use;
            let (recorded, y) = Recorded::new(is_plan, stream, |s| chain(s, &x, link))?;
            assert_eq!(stream.device().pool_stats().in_use - before, 2 * MIB);
            for run in 0..2u8 {
                recorded.run(stream)?;
                assert!(stream.download(&y)? == [49.0 + f32::from(run); MIB / 4]);
                ops::adds_in_place(stream, &mut x, 1.0)?;
            }
            Ok(())
        });
    }
}

#[test]
fn no_kind_of_layer_makes_the_memory_grow_with_the_depth() {
    let layers: [Link; 8] = [
        |s, x| Ok(ops::topk(s, x, 64, 1, Order::Ascending)?.0),
        |s, x| {
            // So large that only the rows in question are summed in f32.
            let mut table = s.zeros::<bf16>(&[2048, 64])?;
            let rows = ops::clamp_indices(s, &ops::arange::<i64>(s, 0, 64, 1)?, 64)?;
            ops::index_add_in_place(s, &mut table, 0, &rows, &ops::cast(s, x)?)?;
            ops::cast(s, &table.narrow(0, 0, 64)?)
        },
        |s, x| ops::rms_norm(s, x, &x.select(0, 0)?, 1e-5),
        |s, x| {
            let mut y = s.empty(x.shape())?;
            ops::rms_norm_into(s, x, &x.select(0, 0)?, 1e-5, &mut y).map(|()| y)
        },
        |s, x| ops::add(s, x, &ops::arange::<f32>(s, 0, 64, 1)?),
        |s, x| {
            let mut y = s.empty(x.shape())?;
            for start in [0, 32] {
                ops::neg_into(
                    s,
                    &x.narrow(0, start, 32)?,
                    &mut y.view_mut().narrow(0, start, 32)?,
                )?;
            }
            Ok(y)
        },
        |s, x| ops::index_select(s, x, 0, &ops::clamp_indices(s, &ops::argmax(s, x, 1)?, 64)?),
        |s, x| {
            let heads = x.reshape(&[2, 32, 64])?;
            let mut y =
                ops::attention(s, &heads, &heads, &heads, &AttentionOptions::new().causal())?;
            y.set_shape(x.shape()).map(|()| y)
        },
    ];
    for (kind, layer) in layers.into_iter().enumerate() {
        for is_plan in [true, false] {
            let held_at_depth = |depth: usize| -> Result<usize> {
                let stream = Device::from_host(&HostDevice::new(Schedule::Checked))?.stream()?;
                let values: Vec<f32> = (0..4096u16).map(|n| f32::from(n * 7 % 61) / 64.0).collect();
                let x = stream.upload(&values, &[64, 64])?;
                let model = |s: &Stream| (1..depth).try_fold(layer(s, &x)?, |y, _| layer(s, &y));
                let (recorded, y) = Recorded::new(is_plan, &stream, model)?;
                let held = stream.device().pool_stats().in_use;
                recorded.run(&stream)?;
                assert!(stream.download(&y)? == stream.download(&model(&stream)?)?, "layer {kind}");
                Ok(held)
            };
            assert_eq!(held_at_depth(4).unwrap(), held_at_depth(24).unwrap(), "layer {kind}");
        }
    }
}

#[test]
fn a_chain_that_grows_or_shrinks_holds_a_few_times_its_peak() {
    const LONGEST: usize = 1 << 18;
    for grows in [true, false] {
        for_plans_and_graphs(|is_plan, stream| {
            let x = stream.zeros::<f32>(&[LONGEST])?;
            ops::adds(stream, &x, 0.0)?;
            let before = stream.device().pool_stats().in_use;
            let lengths = (1..=64).map(|step| if grows { step } else { 65 - step } * LONGEST / 64);
            let record = |s: &Stream| {
                lengths
                    .map(|length| ops::adds(s, &x.narrow(0, 0, length)?, 1.0))
                    .try_fold((), |(), y| y.map(drop))
            };
            let _recorded = Recorded::new(is_plan, stream, record)?;
            let held = stream.device().pool_stats().in_use - before;
            assert!(held <= 4 * size_of::<f32>() * LONGEST, "{held}");
            Ok(())
        });
    }
}

#[test]
fn fifty_one_graphs_of_8_mib_tensors_fit_in_a_gibibyte() -> Result<()> {
    let host = HostDevice::with_memory(Schedule::Eager, 1024 * MIB);
    let stream = Device::from_host(&host)?.stream()?;
    let x = stream.zeros::<f32>(&[2 * MIB])?;
    let capture = |_| stream.capture(|s| chain(s, &x, |s, x| ops::adds(s, x, 1.0)));
    let graphs = (0..51).map(capture).collect::<Result<Vec<_>>>()?;
    assert!(reserved(stream.device()) <= (51 * 16 + 64) * MIB);
    for (graph, _) in [&graphs[0], &graphs[50]] {
        graph.replay(&stream)?;
    }
    for (_, y) in [&graphs[0], &graphs[50]] {
        assert!(stream.download(y)?.iter().all(|&y| y == 49.0));
    }
    Ok(())
}

#[test]
fn graphs_with_ever_larger_workspaces_hold_few_of_them() -> Result<()> {
    let host = HostDevice::new(Schedule::Eager);
    let stream = Device::from_host(&host)?.stream()?;
    let one = stream.zeros::<f32>(&[1])?;
    let mut out = stream.empty::<f32>(&[50 * MIB])?;
    let before = reserved(stream.device());
    let mut graphs = Vec::new();
    // A repeated input is spread out in the workspace, so the last needs 216 MiB.
    for length in (1..=50).map(|batch| batch * MIB) {
        let x = one.broadcast_to(&[length])?;
        let mut y = out.view_mut().narrow(0, 0, length)?;
        graphs.push(stream.capture(|s| ops::softshrink_into(s, &x, 0.5, &mut y))?);
    }
    let held = reserved(stream.device()) - before;
    assert!((216 * MIB..5 * 216 * MIB).contains(&held), "{held}");
    Ok(())
}

#[test]
fn an_input_that_is_made_inside_is_left_alone() {
    for_plans_and_graphs(|is_plan, stream| {
        let x = vector(stream, &[1f32; 8]);
        let (recorded, (mut late_input, results)) = Recorded::new(is_plan, stream, |s| {
            ops::adds(s, &x, 100.0)?;
            let late_input = s.empty::<f32>(&[8])?;
            let results = [ops::adds(s, &late_input, 1.0)?, ops::adds(s, &x, 1.0)?];
            Ok((late_input, results))
        })?;
        stream.upload_into(&[20.0; 8], &mut late_input)?;
        for _ in 0..2 {
            recorded.run(stream)?;
            let got = results.each_ref().map(|y| stream.download(y).unwrap());
            assert_eq!(got, [[21.0; 8], [2.0; 8]]);
        }
        Ok(())
    });
}

#[test]
fn state_that_lives_from_run_to_run_is_left_alone() {
    for_plans_and_graphs(|is_plan, stream| {
        let mut dropped = stream.zeros::<f32>(&[8])?;
        let (recorded, (mut kept, copy)) = Recorded::new(is_plan, stream, move |s| {
            ops::adds_in_place(s, &mut dropped, 1.0)?;
            let copy = ops::adds(s, &dropped, 0.0)?;
            ops::adds(s, &copy, 100.0)?;
            // An operator whose entry point has an input and an output, both this tensor.
            let mut kept = s.empty::<f32>(&[8])?;
            ops::softshrink_in_place(s, &mut kept, 1.0)?;
            Ok((kept, copy))
        })?;
        stream.upload_into(&[10.0; 8], &mut kept)?;
        (0..3).try_for_each(|_| recorded.run(stream))?;
        assert_eq!([stream.download(&copy)?, stream.download(&kept)?], [[3.0; 8], [7.0; 8]]);
        Ok(())
    });
}

#[test]
fn a_result_that_another_recording_reads_is_left_alone() {
    for_plans_and_graphs(|is_plan, stream| {
        let x = vector(stream, &[1f32; 8]);
        let (first, (second, y)) = Recorded::new(is_plan, stream, |s| {
            let shared = ops::adds(s, &x, 1.0)?;
            let second = Recorded::new(is_plan, stream, |s| ops::adds(s, &shared, 1.0))?;
            drop(shared);
            ops::adds(s, &x, 100.0)?;
            Ok(second)
        })?;
        first.run(stream)?;
        second.run(stream)?;
        assert_eq!(stream.download(&y)?, [3.0; 8]);
        Ok(())
    });
}
