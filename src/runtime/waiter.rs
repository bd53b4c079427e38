//! Awaiting a stream's work.
//!
//! Only a synchronise of the stream reports a fault, and it blocks. So each stream that is awaited
//! has a thread that waits in its place, and then wakes the task. CANN's own callbacks would not
//! do: they get no status, and the stream stalls while they run the waker.
//!
//! CANN's synchronise spins, and keeps a core busy for as long as it waits. So the thread sleeps
//! between queries until the work is over, and synchronises only then.
//!
//! It sleeps for 1 ms at most. A future takes three steps:
//!
//! 1. The caller's thread queues the copy, if there is one, into a pinned block.
//! 2. It sends the thread a job that holds the stream, the block and the stamp of the stream's end.
//! 3. The thread proves that stamp and the block's values, copies them out, and wakes the task.
//!
//! The future owns only the receiving end of the result. Dropping or forgetting it therefore frees
//! nothing that the device still uses. One synchronise serves every job that was queued before it.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::mpsc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use futures_channel::oneshot;
use once_cell::sync::OnceCell;

use super::Stream;
use super::context::is_in_kernel;
use super::lane::Stamp;
use crate::{Error, ErrorKind, Result};

const SHORTEST_SLEEP: Duration = Duration::from_micros(20);
const LONGEST_SLEEP: Duration = Duration::from_millis(1);

/// The outcome of work that is already queued, as a [`Future`] for any executor.
///
/// [`Stream::synchronize_async`] and [`Stream::download_async`] make one. It borrows nothing, and
/// polling it never blocks. The work goes on if it is dropped or forgotten, and a fault then still
/// poisons the stream. The stream stays alive until the outcome is known, so dropping its last handle
/// meanwhile does not wait.
///
/// This service shares one stream among its requests. It needs `tokio` with `rt-multi-thread`.
///
/// ```
/// use aclnn::{Device, Result, Stream, ops};
///
/// async fn answer(stream: Stream, scores: Vec<f32>) -> Result<Vec<f32>> {
///     let x = stream.upload(&scores, &[scores.len()])?;
///     stream.download_async(&ops::softmax(&stream, &x, 0)?).await
/// }
///
/// fn main() -> Result<()> {
///     let stream = Device::auto()?.stream()?;
///     let runtime = tokio::runtime::Runtime::new().unwrap();
///     let request = |len| runtime.spawn(answer(stream.clone(), vec![0.0; len]));
///     let (first, second) = (request(2), request(4));
///     assert_eq!(runtime.block_on(first).unwrap()?, [0.5; 2]);
///     assert_eq!(runtime.block_on(second).unwrap()?, [0.25; 4]);
///     Ok(())
/// }
/// ```
#[must_use = "the work goes on, but only awaiting tells whether it succeeded"]
pub struct Completion<T> {
    receiver: oneshot::Receiver<Result<T>>,
}

type Job = Box<dyn FnOnce() + Send>;

/// A stream's thread, which starts on first need and ends when this is dropped.
#[derive(Default)]
pub(super) struct Waiter {
    jobs: OnceCell<mpsc::Sender<Job>>,
}

impl Stream {
    /// [`Stream::synchronize`] as a future, for the work that is queued when this is called.
    ///
    /// The first future of a stream starts a thread, which waits in the executor's place and lives
    /// as long as the stream. That thread synchronises the whole stream. So the future may also wait
    /// for work that is queued after this call, and fail if that work faults.
    ///
    /// ```
    /// async fn run(graph: &aclnn::Graph, stream: &aclnn::Stream) -> aclnn::Result<()> {
    ///     graph.replay(stream)?;
    ///     stream.synchronize_async().await
    /// }
    /// ```
    pub fn synchronize_async(&self) -> Completion<()> {
        let finish = || Ok(());
        self.complete_later("synchronize_async", || Ok(finish))
    }

    /// Calls `start` now, which may queue work and returns `finish`. Once all that is queued by then
    /// has succeeded, `finish` makes the result, on the stream's thread.
    pub(crate) fn complete_later<T, Finish>(
        &self,
        name: &str,
        start: impl FnOnce() -> Result<Finish>,
    ) -> Completion<T>
    where
        T: Send + 'static,
        Finish: FnOnce() -> Result<T> + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        let started = self.require_live(name).and_then(|()| {
            self.check_usable()?;
            Ok((self.waiter().jobs(name)?, start()?))
        });
        match started {
            Ok((jobs, finish)) => {
                let stream = self.clone();
                let end = self.device().0.ledger().end_of(self.lane());
                let job = move || {
                    // If a query fails, the synchronise waits instead, and reports any fault.
                    let _ = stream.sleep_through(end);
                    let outcome = stream.device().0.prove(end).and_then(|()| finish());
                    // A task that wakes up and drops its handle must find that it was the last.
                    drop(stream);
                    let _ = sender.send(outcome);
                };
                // The thread serves for as long as `jobs` lives, so this cannot fail.
                let _ = jobs.send(Box::new(job));
            }
            Err(error) => {
                let _ = sender.send(Err(error));
            }
        }
        Completion { receiver }
    }

    /// Sleeps until the work up to `end` is over, and the stream is idle if that ever happens.
    fn sleep_through(&self, end: Stamp) -> Result<()> {
        let has_succeeded = end.has_succeeded(&self.device().0.ledger().lanes);
        if has_succeeded || self.is_idle()? {
            return Ok(());
        }
        let event = self.record()?;
        sleep_until(|| event.is_complete())?;
        // The synchronise will wait for later work too. But a stream that is still being fed may
        // never be idle.
        let queued = self.channel().queued();
        sleep_until(|| Ok(self.channel().queued() != queued || self.is_idle()?))
    }
}

/// Each sleep is an eighth of the wait so far, within limits. So a short wait ends soon after its
/// work, and a long one makes few queries.
fn sleep_until(condition: impl Fn() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !condition()? {
        std::thread::sleep((start.elapsed() / 8).clamp(SHORTEST_SLEEP, LONGEST_SLEEP));
    }
    Ok(())
}

impl Waiter {
    fn jobs(&self, name: &str) -> Result<&mpsc::Sender<Job>> {
        self.jobs.get_or_try_init(|| {
            let (jobs, queue) = mpsc::channel::<Job>();
            let serve = move || {
                for job in queue {
                    // A waker is the user's code. Its panic must not strand the other tasks.
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            };
            let thread = std::thread::Builder::new().name("aclnn-waiter".into());
            thread.spawn(serve).map_err(|error| {
                let message = format_args!("{name}: cannot start the thread that waits: {error}");
                Error::new(ErrorKind::Other, message)
            })?;
            Ok(jobs)
        })
    }
}

impl<T> Future for Completion<T> {
    type Output = Result<T>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<T>> {
        if is_in_kernel() {
            let message = "a kernel cannot use a device, so it cannot await its work";
            return Poll::Ready(Err(Error::new(ErrorKind::Other, message)));
        }
        let already_taken =
            |_| Err(Error::new(ErrorKind::Other, "this future has already given its result"));
        Pin::new(&mut self.receiver)
            .poll(context)
            .map(|received| received.unwrap_or_else(already_taken))
    }
}

impl<T> fmt::Debug for Completion<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Completion").finish_non_exhaustive()
    }
}
