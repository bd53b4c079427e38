//! One rank's part of a run. Only rank 0 prints and saves.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use aclnn::collective::{Communicator, Reduce};
use aclnn::{Device, Stream};
use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;

use super::job::Job;
use super::trainer::{Step, Trainer};
use super::{Ending, interrupt};
use crate::command::{note, progress_bar};
use crate::llama::Llama;

/// Without `--save-every`, a save is due when the steps since the last have taken this many times as
/// long as it did.
const WORK_PER_SAVE: u32 = 50;

/// Where there is no terminal for a bar, a line tells the progress this often.
const REPORT_EVERY: Duration = Duration::from_secs(30);

/// A rank with long lines can keep the others waiting for minutes on a CPU. HCCL waits about this long.
const PEER_TIMEOUT: Duration = Duration::from_secs(30 * 60);

/// Why a rank asks all to stop, if it is for no signal. The greatest reason counts, and 0 is none.
const OUTPUT_FAILED: i32 = i32::MAX;

pub(super) struct Rank<'a> {
    job: &'a Job<'a>,
    /// None if this is the only rank.
    group: Option<&'a Communicator>,
}

impl<'a> Rank<'a> {
    pub(super) fn run(
        job: &'a Job,
        device: &Device,
        group: Option<&'a Communicator>,
    ) -> Result<Ending> {
        let rank = Self { job, group };
        let arguments = job.arguments;
        // A resumed run ends in the same bytes only if each step does.
        device.set_deterministic(true)?;
        if let Some(host) = device.as_host()
            && std::env::var_os("ACLNN_HOST_TIMEOUT_MS").is_none()
        {
            host.set_peer_timeout(PEER_TIMEOUT);
        }
        let s = &device.stream()?;
        let dtype = arguments.dtype();
        rank.note(format!("Loading {} as {dtype} on {}", arguments.model, device.name()));
        let model = Llama::load_with(s, &job.files, dtype, arguments.quantize)?;
        let mut trainer = job.trainer(s, &model, group)?;
        interrupt::listen()?;
        rank.check_that_all_agree(s, trainer.steps_done)?;
        if rank.is_first() {
            arguments.options.profiled(s, |s| rank.train(s, &mut trainer))
        } else {
            rank.train(s, &mut trainer)
        }
    }

    fn is_first(&self) -> bool {
        self.group.is_none_or(|group| group.rank() == 0)
    }

    fn note(&self, line: impl Display) {
        if self.is_first() {
            note(line);
        }
    }

    /// Processes on several machines may find different files.
    fn check_that_all_agree(&self, s: &Stream, steps_done: u64) -> Result<()> {
        let Some(group) = self.group else { return Ok(()) };
        let (run, last_step) = (self.job.identity.fingerprint(), self.job.arguments.steps);
        let ours = format!("{run}{steps_done:020}{last_step:020}").into_bytes();
        let all = s.download(&group.all_gather(s, &s.upload(&ours, &[ours.len()])?)?)?;
        if let Some(other) = all.chunks(ours.len()).position(|theirs| theirs != ours) {
            bail!(
                "ranks {} and {other} differ in their options, their files or the step that they \
                 resume from; all must see the same folder for --save",
                group.rank()
            );
        }
        Ok(())
    }

    fn train(&self, s: &Stream, trainer: &mut Trainer) -> Result<Ending> {
        let last_step = u64::from(self.job.arguments.steps);
        let mut batches = self.job.examples.batches();
        let mut report = self.is_first().then(|| Report::new(trainer.steps_done, last_step));
        let mut saves = Saves { every: self.job.arguments.save_every, due: Instant::now() };
        let mut reason_to_stop = 0;
        while trainer.steps_done < last_step {
            let step = trainer.step(s, &batches.after(trainer.steps_done))?;
            let mut own_reason = interrupt::signal().unwrap_or(0);
            if let Some(report) = &mut report
                && let Err(error) = report.add(trainer.steps_done, step)
            {
                // Ctrl-C also ends the program that reads a pipe.
                note(format!("warning: cannot print the loss: {error}"));
                own_reason = interrupt::signal().unwrap_or(OUTPUT_FAILED);
            }
            if trainer.steps_done == last_step {
                break;
            }
            reason_to_stop = self.greatest_of_all(s, own_reason)?;
            if reason_to_stop != 0 {
                break;
            }
            if self.is_first() {
                saves.if_due(trainer.steps_done, || self.job.save(s, trainer))?;
            }
        }

        if let Some(report) = &report
            && report.has_diverged()
            && reason_to_stop == 0
        {
            // The later steps changed nothing. So a repeat of the command fails again, and does not seem done.
            trainer.steps_done = report.last_taken;
        }
        let summary = report.map(Report::finish);
        self.save_at_end(s, trainer)?;
        summary.transpose()?;
        match reason_to_stop {
            0 => Ok(Ending::Finished),
            OUTPUT_FAILED => bail!("the run has stopped, since its losses cannot be printed"),
            signal => {
                self.note("Run the same command again to resume");
                Ok(Ending::Interrupted { signal })
            }
        }
    }

    fn greatest_of_all(&self, s: &Stream, own: i32) -> Result<i32> {
        let Some(group) = self.group else { return Ok(own) };
        Ok(s.item(&group.all_reduce(s, &s.upload(&[own], &[])?, Reduce::Max)?)?)
    }

    fn save_at_end(&self, s: &Stream, trainer: &Trainer) -> Result<()> {
        if self.is_first() {
            self.job.save(s, trainer)?;
            let folder = self.job.arguments.save.display();
            note(format!("Saved {folder} after step {}", trainer.steps_done));
        }
        // A launcher may kill all processes as soon as one has ended.
        if let Some(group) = self.group {
            group.barrier(s)?;
            s.synchronize()?;
        }
        Ok(())
    }
}

/// When to save during a run.
struct Saves {
    every: Option<u64>,
    due: Instant,
}

impl Saves {
    fn if_due(&mut self, step: u64, save: impl FnOnce() -> Result<()>) -> Result<()> {
        let start = Instant::now();
        if self.every.map_or(start >= self.due, |every| step.is_multiple_of(every)) {
            save()?;
            self.due = Instant::now() + start.elapsed() * WORK_PER_SAVE;
        }
        Ok(())
    }
}

/// The losses on standard output, and the progress on standard error.
struct Report {
    bar: ProgressBar,
    last_step: u64,
    start: Instant,
    last_line: Instant,
    taken: u64,
    skipped: u64,
    /// The number of the last step that was taken, or else of the one before this run's first.
    last_taken: u64,
    skipped_since_last_taken: u64,
}

impl Report {
    fn new(steps_done: u64, last_step: u64) -> Self {
        if steps_done > 0 {
            note(format!("Resuming after step {steps_done} of {last_step}"));
        }
        let bar = progress_bar("Training", (last_step - steps_done) as usize);
        let start = Instant::now();
        Self {
            bar,
            last_step,
            start,
            last_line: start,
            taken: 0,
            skipped: 0,
            last_taken: steps_done,
            skipped_since_last_taken: 0,
        }
    }

    fn add(&mut self, number: u64, step: Step) -> io::Result<()> {
        let (loss, problem) = match step {
            Step::Taken(loss) => (loss, None),
            Step::Skipped(loss) => (loss, Some("its gradient is not finite")),
            Step::Empty => (f32::NAN, Some("none of its lines has two tokens")),
        };
        match step {
            Step::Taken(_) => {
                self.taken += 1;
                self.last_taken = number;
                self.skipped_since_last_taken = 0;
            }
            Step::Skipped(_) => {
                self.skipped += 1;
                self.skipped_since_last_taken += 1;
            }
            Step::Empty => {}
        }
        self.bar.inc(1);
        let is_first = self.bar.position() == 1;
        if self.bar.is_hidden() && (is_first || self.last_line.elapsed() >= REPORT_EVERY) {
            let per_step = self.start.elapsed().as_secs_f64() / self.bar.position() as f64;
            let left = per_step * (self.last_step - number) as f64;
            note(format!("Step {number} of {}, {left:.0} s left", self.last_step));
            self.last_line = Instant::now();
        }
        self.bar.suspend(|| {
            if let Some(problem) = problem {
                note(format!("warning: step {number} changes nothing, since {problem}"));
            }
            writeln!(io::stdout(), "{number}\t{loss:.6}")
        })
    }

    /// Whether the last steps had no finite gradients. One such step may be its batch's fault.
    fn has_diverged(&self) -> bool {
        self.skipped_since_last_taken > self.taken.min(1)
    }

    /// An error if the run has diverged.
    fn finish(self) -> Result<()> {
        let Self { bar, taken, skipped, start, .. } = &self;
        bar.finish_and_clear();
        let seconds = start.elapsed().as_secs_f32();
        note(format!("Steps: {taken} taken and {skipped} skipped, in {seconds:.2} s"));
        ensure!(
            !self.has_diverged(),
            "the last steps had no finite gradient; the adapter has diverged and needs a lower --lr \
             and another --save, or the model overflows, as some do in f16"
        );
        Ok(())
    }
}
