//! A closure's runs do what a plain loop over it does, or it is refused.

use aclnn::ErrorKind::{Capture, Other};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, DynTensor, Result, Stream, Tensor, ops};

use super::{Recorded, for_plans_and_graphs};
use crate::common::*;
use crate::on_checked;

#[track_caller]
fn assert_refused_with<R>(outcome: Result<(Recorded, R)>, words: &str) {
    assert_fails(outcome.map(drop), Capture, &[words]);
}

#[test]
fn work_on_any_other_stream_is_refused_and_does_not_run() {
    type Work = fn(&Stream, &mut Tensor<f32>) -> Result<()>;
    let works: [Work; 6] = [
        |other, x| ops::adds_in_place(other, x, 1.0),
        |other, x| other.upload_into(&[7.0], x),
        |other, x| other.download(x).map(drop),
        |other, x| other.download_pinned(x, &mut other.device().pinned(1)?),
        |other, _| other.zeros::<f32>(&[1]).map(drop),
        |other, x| other.transfer(x).map(drop),
    ];
    for_plans_and_graphs(|is_plan, outer| {
        let second = outer.device().stream()?;
        let of_another_device = Device::from_host(&HostDevice::new(Schedule::Eager))?.stream()?;
        let y = vector(outer, &[0f32]);
        for other in [outer, &second, &of_another_device] {
            let mut x = vector(other, &[1f32]);
            let (graph, ()) = other.capture(|s| ops::adds_in_place(s, &mut x, 1.0))?;
            let (plan, ()) = other.plan(|s| ops::adds_in_place(s, &mut x, 1.0))?;
            let refuse = |work: &mut dyn FnMut() -> Result<()>| {
                let body = |s: &Stream| ops::adds(s, &y, 1.0).and_then(|_| work());
                assert_refused_with(Recorded::new(is_plan, outer, body), "the closure is given");
            };
            works.iter().for_each(|work| refuse(&mut || work(other, &mut x)));
            refuse(&mut || graph.replay(other));
            refuse(&mut || plan.run(other));
            assert_eq!(other.download(&x)?, [1.0]);
        }
        Ok(())
    });
}

#[test]
fn a_nested_recording_cannot_give_work_to_the_one_around_it() {
    for_plans_and_graphs(|is_plan, stream| {
        let x = vector(stream, &[1f32]);
        let nested = |around: &Stream| stream.capture(|_| ops::adds(around, &x, 1.0));
        assert_refused_with(Recorded::new(is_plan, stream, nested), "the closure is given");
        Ok(())
    });
}

#[test]
fn other_threads_go_on_using_the_outer_stream() {
    for_plans_and_graphs(|is_plan, stream| {
        let x = vector(stream, &[1f32]);
        let elsewhere = || {
            let launch = || stream.download(&ops::adds(stream, &x, 5.0)?);
            std::thread::scope(|scope| scope.spawn(launch).join().unwrap())
        };
        let (recorded, (y, other)) =
            Recorded::new(is_plan, stream, |s| Ok((ops::adds(s, &x, 1.0)?, elsewhere()?)))?;
        recorded.run(stream)?;
        assert_eq!([stream.download(&y)?, other], [[2.0], [6.0]]);

        // With nothing recorded, that thread was meant to be the body.
        assert_refused_with(
            Recorded::new(is_plan, stream, |_| elsewhere()),
            "nothing was recorded",
        );
        Recorded::new(is_plan, stream, |_| Ok(()))?.0.run(stream)
    });
}

#[test]
fn assigning_to_a_variable_that_was_read_is_refused() {
    const WORDS: &str = "dropped a tensor of 4 bytes";
    for_plans_and_graphs(|is_plan, stream| {
        let new = || vector(stream, &[1f32]);
        let mut w = new();
        let borrowed = |s: &Stream| ops::adds(s, &w, 1.0).map(|next| w = next);
        assert_refused_with(Recorded::new(is_plan, stream, borrowed), WORDS);
        assert_fails(stream.download(&w), Capture, &["has not run yet"]);

        let mut cache = new();
        let grown = |s: &Stream| ops::cat(s, &[cache.view(), cache.view()], 0).map(|it| cache = it);
        assert_refused_with(Recorded::new(is_plan, stream, grown), WORDS);

        let mut batches = vec![new(), new()];
        let popped = |s: &Stream| ops::adds(s, &batches.pop().unwrap(), 1.0);
        assert_refused_with(Recorded::new(is_plan, stream, popped), WORDS);

        let mut w = new();
        let owned = move |s: &Stream| {
            let before = ops::muls(s, &w, 1.0)?;
            w = ops::adds(s, &w, 1.0)?;
            Ok(before)
        };
        assert_refused_with(Recorded::new(is_plan, stream, owned), WORDS);

        let (w, step) = (&mut new(), new());
        let partly_owned = move |s: &Stream| {
            let before = ops::muls(s, w, 1.0)?;
            *w = ops::add(s, w, &step)?;
            Ok(before)
        };
        assert_refused_with(Recorded::new(is_plan, stream, partly_owned), WORDS);
        Ok(())
    });
}

#[test]
fn returning_a_clone_does_not_hide_an_assignment() {
    for_plans_and_graphs(|is_plan, stream| {
        let new = || DynTensor::from(vector(stream, &[1f32]));
        for clones_first in [false, true] {
            let (state, step) = (&mut new(), new());
            let advance = move |s: &Stream| {
                let next = ops::add(s, state, &step)?;
                let early = clones_first.then(|| next.clone());
                *state = next;
                Ok(early.unwrap_or_else(|| state.clone()))
            };
            assert_refused_with(Recorded::new(is_plan, stream, advance), "dropped a tensor");
        }
        Ok(())
    });
}

#[test]
fn assigning_a_view_first_does_not_hide_an_assignment() {
    for_plans_and_graphs(|is_plan, stream| {
        let start = DynTensor::from(vector(stream, &[1f32]));
        let mut state = start.clone();
        let advance = |s: &Stream| {
            state = state.reshape(&[1, 1])?;
            ops::adds(s, &state, 1.0).map(|next| state = next)
        };
        assert_refused_with(Recorded::new(is_plan, stream, advance), "dropped a tensor of 4 bytes");
        Ok(())
    });
}

#[test]
fn a_closure_may_own_shared_inputs_and_return_views_of_its_result() {
    for_plans_and_graphs(|is_plan, stream| {
        let shared = DynTensor::from(vector(stream, &[3f32, 4.0]));
        let x = shared.clone();
        let (recorded, (first, second)) = Recorded::new(is_plan, stream, move |s| {
            let negated = ops::neg(s, &x.reshape(&[2, 1])?)?;
            let halves = negated.reshape(&[2])?.split_at(0, 1)?;
            Ok(halves)
        })?;
        recorded.run(stream)?;
        let got = [stream.download::<f32>(&first)?, stream.download::<f32>(&second)?];
        assert_eq!(got, [[-3.0], [-4.0]]);
        Ok(())
    });
}

#[test]
fn a_closure_may_own_its_inputs_and_assign_what_it_has_not_read() {
    for_plans_and_graphs(|is_plan, stream| {
        let (x, weight) = (vector(stream, &[3f32]), vector(stream, &[2f32]));
        let (recorded, (y, z)) = Recorded::new(is_plan, stream, move |s| {
            let hidden = ops::mul(s, &x, &weight)?;
            Ok((ops::adds(s, &hidden, 1.0)?, ops::neg(s, &ops::neg(s, &hidden)?)?))
        })?;
        recorded.run(stream)?;
        assert_eq!([stream.download(&y)?, stream.download(&z)?], [[7.0], [6.0]]);

        let mut out = vector(stream, &[0f32]);
        let (recorded, ()) =
            Recorded::new(is_plan, stream, |s| ops::neg(s, &y).map(|new| out = new))?;
        recorded.run(stream)?;
        assert_eq!(stream.download(&out)?, [-7.0]);
        Ok(())
    });
}

#[test]
fn a_call_that_was_recorded_in_part_ruins_the_capture_even_if_its_error_is_ignored() {
    on_checked(|host, stream| {
        let mut w = vector(stream, &[1f32]);
        let grad = vector(stream, &[1f32]);
        let mut adamax = aclnn::train::Adamax::new(stream, &w, Default::default())?;
        // The second launch of a step.
        for function in ["aclnnInplaceMulGetWorkspaceSize", "aclnnInplaceMul"] {
            assert!(host.fail_next(function, 507_000));
            let outcome = stream.capture(|s| Ok(adamax.step(s, &mut w, &grad).is_ok()));
            assert_fails(outcome, Other, &[function, "a part of the call"]);
        }
        assert_eq!(stream.download(&w)?, [1.0]);
        Ok(())
    });
}
