//! Timing each piece of a stream's work between two events.
//!
//! While a profile runs, each submission records an event before and after its work. Both are in its
//! turn, and after its waits for other streams, so only its own work lies between them. A stream keeps at
//! most 512 unread pairs, and beyond that a launch waits for the oldest. Outside a profile, a launch only
//! reads one flag.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::context::Entered;
use super::profile::{Profile, ProfileRow};
use super::{Event, Stream, lock};
use crate::error::ensure;
use crate::{Error, Result};

/// A device has a limited number of events. Beyond this many timings that are not yet read, a launch
/// waits for the oldest.
const MOST_UNREAD: usize = 512;

/// What a piece of work is, such as `aclnnAdds` or `upload`, and what it works on.
type Label = (&'static str, String);

/// A stream's side of [`Stream::profile`].
#[derive(Default)]
pub(super) struct Profiler {
    /// Whether launches are timed. One outside a profile reads only this.
    is_on: AtomicBool,
    session: Mutex<Option<Session>>,
}

/// What one call of [`Stream::profile`] has gathered.
#[derive(Default)]
struct Session {
    /// Oldest first.
    unread: VecDeque<Timing>,
    rows: HashMap<Label, ProfileRow>,
    /// The first failure to time something. The work itself goes on.
    failure: Option<Error>,
}

struct Timing {
    label: Label,
    start: Event,
    end: Event,
}

/// Ends the session when it is dropped, as after an error or a panic.
struct Running<'a>(&'a Profiler);

impl Stream {
    /// Runs `work`, waits for the stream, and tells where the device's time went.
    ///
    /// It covers all that this stream is given while `work` runs, through any handle and on any thread:
    /// operators, copies, fills, collectives and replays. Each is timed between two events, which
    /// leaves out the waits for other streams. A replay is one piece of work, so to see inside a
    /// graph, profile the plain calls.
    ///
    /// The events slow each launch down, and on an idle device a time includes the launch itself. So
    /// the times of very short kernels are upper bounds. Outside a profile no event is made.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.zeros::<f32>(&[64, 64])?;
    /// let (profile, _) = stream.profile(|s| s.download(&ops::softmax(s, &x, 1)?))?;
    /// println!("{profile}");
    /// assert!(profile.rows().iter().any(|row| row.work == "aclnnSoftmax" && row.calls == 1));
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// `work`'s error, a fault, or the failure of an event. A stream has one profile at a time, and
    /// none inside a plan or a capture.
    pub fn profile<R>(&self, work: impl FnOnce(&Stream) -> Result<R>) -> Result<(Profile, R)> {
        self.require_live("profile")?;
        // Inside a CPU kernel this fails, where the session's lock could be held by this very thread.
        self.device().enter()?;
        let running = self.profiler().begin()?;
        let began = Instant::now();
        let result = work(self)?;
        // What other threads launch from here on would be neither waited for nor within `elapsed`.
        running.stop_timing();
        self.synchronize()?;
        let elapsed = began.elapsed();
        Ok((running.take_session().finish(elapsed)?, result))
    }

    /// Calls `enqueue`, and times what it queues if a profile is running. Call it in the stream's
    /// turn, so that no other work comes between the events.
    #[inline(always)]
    pub(crate) fn timed(
        &self,
        entered: &Entered,
        label: impl FnOnce() -> Label,
        enqueue: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let is_on = self.profiler().is_on.load(Relaxed);
        let timing = if is_on { Some(Box::new(self.start_timing(entered, label()))) } else { None };
        enqueue()?;
        if let Some(timing) = timing {
            self.end_timing(entered, *timing);
        }
        Ok(())
    }

    #[cold]
    fn start_timing(&self, entered: &Entered, label: Label) -> Result<Timing> {
        let start = self.new_event(entered)?;
        let end = self.new_event(entered)?;
        let mut timing = Timing { label, start, end };
        timing.start.record_in_turn(entered)?;
        Ok(timing)
    }

    #[cold]
    fn end_timing(&self, entered: &Entered, timing: Result<Timing>) {
        let ended = timing.and_then(|mut timing| {
            timing.end.record_in_turn(entered)?;
            Ok(timing)
        });
        if let Some(session) = &mut *lock(&self.profiler().session)
            && let Err(error) = ended.and_then(|timing| session.add(timing))
        {
            session.failure.get_or_insert(error);
        }
    }
}

impl Profiler {
    fn begin(&self) -> Result<Running<'_>> {
        let mut session = lock(&self.session);
        ensure!(session.is_none(), "profile", "this stream is being profiled already");
        *session = Some(Session::default());
        self.is_on.store(true, Relaxed);
        Ok(Running(self))
    }
}

impl Running<'_> {
    /// A launch that is already being timed still adds its timing, before its turn ends.
    fn stop_timing(&self) {
        self.0.is_on.store(false, Relaxed);
    }

    /// Leaves an empty session until the drop, so that no other profile can begin before that.
    fn take_session(self) -> Session {
        lock(&self.0.session).replace(Session::default()).unwrap_or_default()
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut session = lock(&self.0.session);
        self.stop_timing();
        // Its events hold the stream, which would otherwise never be freed.
        *session = None;
    }
}

impl Session {
    fn add(&mut self, timing: Timing) -> Result<()> {
        self.unread.push_back(timing);
        self.read_all_but(MOST_UNREAD)
    }

    /// Adds the oldest timings to the rows, which waits for their events.
    fn read_all_but(&mut self, newest: usize) -> Result<()> {
        while self.unread.len() > newest
            && let Some(Timing { label, start, end }) = self.unread.pop_front()
        {
            let time = end.elapsed_since(&start)?;
            let row = self.rows.entry(label).or_insert_with_key(|(work, operands)| ProfileRow {
                work,
                operands: operands.clone(),
                calls: 0,
                time: Duration::ZERO,
            });
            row.calls += 1;
            row.time += time;
        }
        Ok(())
    }

    fn finish(mut self, elapsed: Duration) -> Result<Profile> {
        if let Some(failure) = self.failure {
            return Err(failure.noting("that left a gap in the profile"));
        }
        self.read_all_but(0)?;
        Ok(Profile::new(self.rows.into_values().collect(), elapsed))
    }
}
