//! Launching from the destructor of a thread-local, after CANN's own may be gone.

use std::cell::RefCell;
use std::sync::mpsc::channel;

use aclnn::{ErrorKind, Result, Stream, ops};

use crate::common::*;
use crate::on_checked;

/// Runs a closure when the thread exits.
struct AtExit(Option<Box<dyn FnOnce()>>);

impl Drop for AtExit {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|last_words| last_words());
    }
}

thread_local! {
    static AT_EXIT: RefCell<AtExit> = const { RefCell::new(AtExit(None)) };
}

fn launch(stream: &Stream) -> Result<Vec<f32>> {
    stream.download(&ops::adds(stream, &vector(stream, &[1f32]), 1.0)?)
}

#[test]
fn launches_plans_and_runs_are_refused_and_copies_still_work() {
    for has_launched in [true, false] {
        on_checked(|_, stream| {
            let (send, outcomes) = channel();
            let stream = stream.clone();
            let thread = std::thread::spawn(move || {
                // First used before CANN's state is made, so destroyed after it.
                AT_EXIT.with(|_| {});
                let x = vector(&stream, &[1f32]);
                let (plan, _) = stream.plan(|s| ops::adds(s, &x, 2.0)).unwrap();
                if has_launched {
                    launch(&stream).unwrap();
                }
                AT_EXIT.set(AtExit(Some(Box::new(move || {
                    let refused = [
                        launch(&stream).map(drop),
                        stream.plan(|s| ops::adds(s, &x, 3.0)).map(drop),
                        stream.capture(|s| ops::adds(s, &x, 3.0)).map(drop),
                        plan.run(&stream),
                    ];
                    send.send((refused, stream.download(&x))).unwrap();
                }))));
            });
            thread.join().unwrap();
            let (refused, downloaded) = outcomes.recv().unwrap();
            for outcome in refused {
                assert_fails(outcome, ErrorKind::Other, &["exiting", "thread-local"]);
            }
            assert_eq!(downloaded?, [1.0]);
            Ok(())
        });
    }
}

/// CANN makes more thread-locals for some later operators, such as those of a custom package.
#[cfg(target_env = "gnu")]
#[test]
fn a_thread_local_that_came_between_two_first_launches_is_refused_too() {
    assert_refused_at_exit(
        |s| launch(s).map(drop),
        |s| ops::softshrink(s, &vector(s, &[1f32]), 0.5).map(drop),
    );
}

/// A new thread calls `first`, then uses a thread-local, then calls `later`. The destructor of that
/// thread-local calls `later` again, which must be refused.
#[cfg(target_env = "gnu")]
fn assert_refused_at_exit(first: fn(&Stream) -> Result<()>, later: fn(&Stream) -> Result<()>) {
    on_checked(|_, stream| {
        let (send, outcome) = channel();
        let stream = stream.clone();
        let thread = std::thread::spawn(move || {
            first(&stream).unwrap();
            AT_EXIT.with(|_| {});
            later(&stream).unwrap();
            AT_EXIT.set(AtExit(Some(Box::new(move || send.send(later(&stream)).unwrap()))));
        });
        thread.join().unwrap();
        assert_fails(outcome.recv().unwrap(), ErrorKind::Other, &["exiting", "thread-local"]);
        Ok(())
    });
}

/// Only a vector kernel makes CANN's launch state, and an operator's first call need not run one.
#[cfg(target_env = "gnu")]
#[test]
fn so_is_one_that_came_before_an_operators_first_vector_kernel() {
    // The AI CPU fills i16.
    assert_refused_at_exit(|s| s.full(&[2], 1i16).map(drop), |s| s.full(&[2], 1f32).map(drop));

    // A small dense copy is a memcpy.
    fn copy(stream: &Stream, side: usize, axes: [usize; 2]) -> Result<()> {
        ops::contiguous(stream, &stream.empty::<u8>(&[side, side])?.permute(&axes)?).map(drop)
    }
    assert_refused_at_exit(|s| copy(s, 2, [0, 1]), |s| copy(s, 1024, [0, 1]));
    assert_refused_at_exit(|s| copy(s, 2, [0, 1]), |s| copy(s, 2, [1, 0]));
}
