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
    on_checked(|_, stream| {
        let (send, outcome) = channel();
        let stream = stream.clone();
        let thread = std::thread::spawn(move || {
            launch(&stream).unwrap();
            let shrink = move || ops::softshrink(&stream, &vector(&stream, &[1f32]), 0.5).map(drop);
            AT_EXIT.with(|_| {});
            shrink().unwrap();
            AT_EXIT.set(AtExit(Some(Box::new(move || send.send(shrink()).unwrap()))));
        });
        thread.join().unwrap();
        assert_fails(outcome.recv().unwrap(), ErrorKind::Other, &["exiting"]);
        Ok(())
    });
}
