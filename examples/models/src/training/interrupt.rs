//! Turns Ctrl-C, and a scheduler's SIGTERM, into a request to stop after the current step.

use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::command::note;

/// A launcher may pass on a signal that the terminal has sent too. So soon, it is the same request.
const ECHO: Duration = Duration::from_secs(1);

static FIRST_SIGNAL: OnceLock<i32> = OnceLock::new();

/// From now on, a first signal is only noted, and a second one ends the process.
pub(super) fn listen() -> Result<()> {
    static LISTENING: OnceLock<std::io::Result<()>> = OnceLock::new();
    let outcome = LISTENING.get_or_init(|| {
        let signals = Signals::new([SIGINT, SIGTERM])?;
        thread::Builder::new().spawn(move || wait_for(signals)).map(drop)
    });
    outcome.as_ref().copied().map_err(|error| anyhow!("cannot listen for Ctrl-C: {error}"))
}

/// The number of the signal that has come, if one has.
pub(super) fn signal() -> Option<i32> {
    FIRST_SIGNAL.get().copied()
}

fn wait_for(mut signals: Signals) {
    let mut signals = signals.forever();
    let Some(first) = signals.next() else { return };
    FIRST_SIGNAL.get_or_init(|| first);
    let start = Instant::now();
    note("Saving after this step. Another Ctrl-C ends the run at once");
    if let Some(second) = signals.find(|_| start.elapsed() > ECHO) {
        // It fails only for a signal that it does not know.
        let _ = emulate_default_handler(second);
    }
}
