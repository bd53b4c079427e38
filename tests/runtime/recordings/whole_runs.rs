//! An output shows the result of a whole run and nothing else, to any thread at any time.

use aclnn::ErrorKind::{Capture, Fault};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Result, Stream, Tensor, ops};

use super::{Recorded, for_plans_and_graphs};
use crate::common::*;
use crate::{MIB, during_steps, on_checked, wait_until};

type Body = fn(&Stream, &Tensor<f32>) -> Result<Tensor<f32>>;

/// Each gives `[1, 1]` for that input, and writes its result in another way.
const BODIES: [Body; 5] = [
    |s, x| ops::abs(s, x),
    |s, x| ops::neg(s, &ops::abs(s, &ops::neg(s, x)?)?).and_then(|y| ops::neg(s, &y)),
    |s, x| ops::rms_norm(s, x, x, 0.0),
    |s, x| {
        let mut y = s.zeros(&[2])?;
        ops::add_in_place(s, &mut y, x).map(|()| y)
    },
    |s, x| {
        let mut y = s.empty(&[2])?;
        for half in 0..2 {
            ops::abs_into(s, &x.narrow(0, half, 1)?, &mut y.view_mut().narrow(0, half, 1)?)?;
        }
        Ok(y)
    },
];

#[test]
fn an_output_cannot_be_read_in_any_way_before_the_first_run() {
    const WORDS: &[&str] = &["has not run yet"];
    for body in BODIES {
        for_plans_and_graphs(|is_plan, stream| {
            let x = vector(stream, &[1f32; 2]);
            drop(vector(stream, &[1234f32; 2]));
            let (recorded, mut y) = Recorded::new(is_plan, stream, |s| body(s, &x))?;
            let (next, z) = Recorded::new(is_plan, stream, |s| ops::neg(s, &y))?;
            assert_fails(stream.download(&y), Capture, WORDS);
            assert_fails(ops::neg(stream, &y), Capture, WORDS);
            assert_fails(ops::adds_in_place(stream, &mut y, 1.0), Capture, WORDS);
            assert_fails(next.run(stream), Capture, WORDS);
            assert_fails(stream.download(&z), Capture, WORDS);

            recorded.run(stream)?;
            next.run(stream)?;
            assert_eq!([stream.download(&y)?, stream.download(&z)?], [[1.0; 2], [-1.0; 2]]);
            Ok(())
        });
    }
}

#[test]
fn a_good_run_mends_the_outputs_of_a_failed_one() {
    for body in BODIES {
        for is_plan in [true, false] {
            on_checked(|host, healthy| {
                let x = vector(healthy, &[1f32; 2]);
                let (recorded, y) = Recorded::new(is_plan, healthy, |s| body(s, &x))?;
                let failing = healthy.device().stream()?;
                host.fault_kernel(1, 507_035);
                recorded.run(&failing)?;
                assert_fails(healthy.download(&y), Fault, &[]);
                recorded.run(healthy)?;
                assert_eq!(healthy.download(&y)?, [1.0; 2]);
                Ok(())
            });
        }
    }
}

#[test]
fn a_reader_waits_for_a_plan_that_is_held_up_halfway() {
    /// More than a stream holds, so that the run blocks while the device is paused.
    const STEPS: u16 = 2500;
    on_checked(|host, stream| {
        let mut x = stream.zeros::<f32>(&[1])?;
        let reader = stream.device().stream()?;
        let (plan, ()) =
            stream.plan(|s| (0..STEPS).try_for_each(|_| ops::adds_in_place(s, &mut x, 1.0)))?;
        let pause = host.pause();
        let seen = std::thread::scope(|scope| {
            let read = scope.spawn(|| {
                wait_until(|| host.blocked_calls() > 0);
                let read = scope.spawn(|| reader.item(&x));
                // The test can pass with any pause here, but needs one to be able to fail.
                std::thread::sleep(std::time::Duration::from_millis(50));
                drop(pause);
                read.join().unwrap()
            });
            plan.run(stream)?;
            read.join().unwrap()
        })?;
        assert_eq!(seen, f32::from(STEPS));
        Ok(())
    });
}

fn eager_stream() -> Result<Stream> {
    Device::from_host(&HostDevice::new(Schedule::Eager))?.stream()
}

/// Enough for three pieces of a copy.
const LEN: usize = 5 * MIB;

#[track_caller]
fn assert_all_equal(values: &[f32]) {
    let [first, middle, last] = [0, values.len() / 2, values.len() - 1].map(|index| values[index]);
    assert!(first == middle && middle == last, "{first}, {middle} and {last}");
}

#[test]
fn a_copy_in_pieces_reads_one_moment_while_a_graph_replays() -> Result<()> {
    let stream = eager_stream()?;
    let (reader, of_another_device) = (stream.device().stream()?, eager_stream()?);
    let mut x = stream.zeros::<f32>(&[LEN])?;
    let (graph, ()) = stream.capture(|s| ops::adds_in_place(s, &mut x, 1.0))?;
    during_steps(
        || graph.replay(&stream),
        3,
        || {
            assert_all_equal(&reader.download(&x)?);
            assert_all_equal(&of_another_device.download(&of_another_device.transfer(&x)?)?);
            Ok(())
        },
    )
}

#[cfg(feature = "safetensors")]
#[test]
fn a_saved_file_holds_one_moment_while_a_graph_replays() -> Result<()> {
    use aclnn::safetensors::{Reader, Writer};

    let stream = eager_stream()?;
    let saver = stream.device().stream()?;
    let (mut large, mut small) = (stream.zeros::<f32>(&[LEN])?, stream.zeros::<f32>(&[1])?);
    let (graph, ()) = stream.capture(|s| {
        ops::adds_in_place(s, &mut large, 1.0)?;
        ops::adds_in_place(s, &mut small, 1.0)
    })?;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("step.safetensors");
    let mut writer = Writer::new();
    writer.add("large", &large)?;
    writer.add("small", &small)?;
    during_steps(
        || graph.replay(&stream),
        3,
        || {
            writer.save(&saver, &path)?;
            let reader = Reader::open(&path)?;
            let load = |name| saver.download(&reader.load::<f32>(&saver, name)?);
            assert_all_equal(&[load("large")?, load("small")?].concat());
            Ok(())
        },
    )
}

#[test]
fn a_replay_never_reads_half_of_an_upload() -> Result<()> {
    let stream = eager_stream()?;
    let writer = stream.device().stream()?;
    let mut x = stream.zeros::<f32>(&[LEN])?;
    let (graph, gap) = stream.capture(|s| ops::sub(s, &x.select(0, 0)?, &x.select(0, LEN - 1)?))?;
    let mut value = 0.0;
    during_steps(
        || graph.replay(&stream).map(|()| assert_eq!(stream.item(&gap).unwrap(), 0.0)),
        3,
        || {
            value += 1.0;
            writer.upload_into(&vec![value; LEN], &mut x)
        },
    )
}
