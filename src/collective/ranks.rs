//! Running a closure as each rank of one process, and stopping them all when one fails.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::thread;

use super::Communicator;
use super::meeting::Meeting;
use crate::error::status::TASK_TIMEOUTS;
use crate::runtime::{Block, Membership, lock};
use crate::sys::HCCL_E_TIMEOUT;
use crate::{Device, Error, ErrorKind, Result};

const NAME: &str = "on_each_rank";

/// Makes a communicator of `devices`, and runs `work` for each rank on a thread of its own. Gives the
/// results in the order of the ranks, once their queued collectives have succeeded.
///
/// If a rank returns an error or panics, the others are stopped at once. Their queued collectives are
/// aborted, which poisons those streams, and their further calls and replays fail. This returns when
/// all have returned, so pass those errors on.
///
/// ```
/// use aclnn::Device;
/// use aclnn::collective::{Communicator, Reduce, on_each_rank};
///
/// fn sum_of_ranks(comm: Communicator) -> aclnn::Result<i32> {
///     let stream = comm.device().stream()?;
///     let rank = stream.upload(&[comm.rank() as i32], &[])?;
///     stream.item(&comm.all_reduce(&stream, &rank, Reduce::Sum)?)
/// }
///
/// # let Ok(devices) = Device::auto_many(3) else { return Ok(()) };
/// assert_eq!(on_each_rank(&devices, sum_of_ranks)?, [3, 3, 3]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// That of [`Communicator::for_devices`], or else the cause: the error of the rank that failed first,
/// and not those of the ranks that were waiting for it. A panic becomes an [`ErrorKind::Other`] with
/// its message. A rank whose communicator is poisoned has failed, even if it returns `Ok`.
pub fn on_each_rank<T, E>(
    devices: &[Device],
    work: impl Fn(Communicator) -> std::result::Result<T, E> + Sync,
) -> std::result::Result<Vec<T>, E>
where
    T: Send,
    E: From<Error> + Send,
{
    let comms = Communicator::for_devices(devices)?;
    let job = Job {
        members: comms.iter().map(Member::of).collect::<Result<_>>()?,
        meeting: Arc::new(Meeting::new(comms.len())),
        first_failure: Mutex::new(None),
    };
    let results: Vec<Option<T>> = thread::scope(|scope| {
        let start = |comm: Communicator| {
            let rank = comm.rank();
            let started = thread::Builder::new().spawn_scoped(scope, || job.run(comm, &work));
            let no_thread = |error| failed(rank, &format!("got no thread: {error}"));
            started.map_err(|error| job.fail(rank, no_thread(error).into())).ok()
        };
        let threads: Vec<_> = comms.into_iter().map(start).collect();
        threads.into_iter().map(|thread| thread?.join().ok()?).collect()
    });
    match job.into_cause() {
        Some(cause) => Err(cause),
        None => {
            let lost = || Error::new(ErrorKind::Other, format_args!("{NAME}: a thread panicked"));
            results.into_iter().collect::<Option<_>>().ok_or_else(|| lost().into())
        }
    }
}

struct Job<E> {
    members: Vec<Member>,
    meeting: Arc<Meeting>,
    /// With its rank.
    first_failure: Mutex<Option<(usize, E)>>,
}

/// What the job keeps of a communicator that it has given away.
struct Member {
    /// None once the rank has succeeded. Till then it keeps the communicator from being destroyed, so
    /// that no peer can fail for that before the rank's own error is known.
    token: Mutex<Option<Block>>,
    device: Device,
    membership: Arc<Membership>,
}

impl<E: From<Error>> Job<E> {
    /// None if the rank has failed.
    fn run<T>(
        &self,
        mut comm: Communicator,
        work: impl Fn(Communicator) -> std::result::Result<T, E>,
    ) -> Option<T> {
        let rank = comm.rank();
        comm.meeting = Some(self.meeting.clone());
        let outcome = catch_unwind(AssertUnwindSafe(|| work(comm)))
            .unwrap_or_else(|panic| Err(failed(rank, &describe(&*panic)).into()));
        let result = outcome.map_err(|error| self.fail(rank, error)).ok()?;
        self.members[rank].finish().map_err(|error| self.fail(rank, error.into())).ok()?;
        self.meeting.leave(rank);
        Some(result)
    }

    /// Keeps the first failure, and stops all ranks.
    fn fail(&self, rank: usize, error: E) {
        {
            let mut first_failure = lock(&self.first_failure);
            if first_failure.is_some() {
                return;
            }
            *first_failure = Some((rank, error));
        }
        let cause = failed(rank, "has failed, so all were stopped").with_kind(ErrorKind::Poisoned);
        self.meeting.stop(&cause);
        for member in &self.members {
            if let Some(token) = &*lock(&member.token) {
                member.membership.stop(token, &cause);
            }
        }
    }

    /// A rank can notice that its peer does not answer before that peer notices its own failure.
    fn into_cause(self) -> Option<E> {
        let (rank, error) = lock(&self.first_failure).take()?;
        if self.members[rank].troubles().any(|trouble| is_of_a_wait(&trouble)) {
            let is_cause = |it: &Error| !is_of_a_wait(it) && it.kind() != ErrorKind::Poisoned;
            let others = self.members.iter().enumerate().filter(|&(other, _)| other != rank);
            if let Some(cause) = others.flat_map(|(_, member)| member.troubles()).find(is_cause) {
                return Some(cause.into());
            }
        }
        Some(error)
    }
}

impl Member {
    fn of(comm: &Communicator) -> Result<Self> {
        let token = Mutex::new(Some(comm.token(NAME)?));
        Ok(Self { token, device: comm.device().clone(), membership: comm.membership.clone() })
    }

    /// Waits until all the rank's collectives are known to have succeeded, and lets go of its token.
    fn finish(&self) -> Result<()> {
        if let Some(failure) = self.membership.failure() {
            return Err(failure.clone());
        }
        // A stop needs the lock to end this wait, so a second handle is proved and dropped last.
        let token = lock(&self.token).clone();
        token.as_ref().map_or(Ok(()), Block::prove)?;
        lock(&self.token).take();
        Ok(())
    }

    /// The fault that has stopped the rank's device, and the first call that it missed.
    fn troubles(&self) -> impl Iterator<Item = Error> {
        let fault = self.device.stream().and_then(|stream| stream.is_idle()).err();
        fault.into_iter().chain(self.membership.failure().cloned())
    }
}

/// Whether the error only says that a peer did not come.
fn is_of_a_wait(error: &Error) -> bool {
    error.status().is_some_and(|it| it == HCCL_E_TIMEOUT as i32 || TASK_TIMEOUTS.contains(&it))
}

fn failed(rank: usize, problem: &str) -> Error {
    Error::new(ErrorKind::Other, format_args!("{NAME}: rank {rank} {problem}"))
}

fn describe(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    format!("panicked: {}", text.or(panic.downcast_ref().copied()).unwrap_or("no message"))
}
