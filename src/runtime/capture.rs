//! Capturing a sequence of launches as a [`Graph`].

use std::sync::Arc;

use super::{Graph, Membership, Mode, Raw, Recording, Stream};
use crate::sys::{ACL_MODEL_RI_CAPTURE_MODE_RELAXED, call};
use crate::{Error, ErrorKind, Result};

/// A capture in progress. Dropping it, as an error or a panic does, ends it and discards the graph.
pub(crate) struct Capture {
    /// A private stream, so that other threads can go on using the one that began the capture.
    pub(crate) stream: Stream,
    pub(crate) recording: Recording,
    is_active: bool,
}

impl Capture {
    pub(crate) fn begin(home: &Stream) -> Result<Self> {
        let device = home.device();
        let recording = Recording::begin(device);
        device.0.ledger().borrow_temporaries(recording.id(), home.lane());
        let mode = Mode::Capturing { home: Arc::new(home.clone()), recording: recording.id() };
        let stream = device.stream()?.in_mode(mode);
        let _entered = device.enter()?;
        let raw = stream.channel().raw;
        // SAFETY: the stream is alive and unshared. The relaxed mode restricts no other code.
        unsafe {
            call!(device.api(), aclmdlRICaptureBegin(raw.0, ACL_MODEL_RI_CAPTURE_MODE_RELAXED))?
        };
        Ok(Self { stream, recording, is_active: true })
    }

    /// Ends a capture whose body has succeeded.
    pub(crate) fn finish(mut self) -> Result<Graph> {
        let recording = self.recording.id();
        self.stream.move_out_guests(recording).map_err(|error| self.lose_collectives(error))?;
        self.stream.device().0.ledger().share_temporaries(recording, self.stream.home().lane());
        let memberships = self.recording.memberships();
        self.end().map_err(|error| Membership::all_miss(&memberships, error))
    }

    /// Notes that the collectives which it has recorded will never run. The peers may replay theirs,
    /// and would take this rank's next calls for them.
    pub(crate) fn lose_collectives(&self, error: Error) -> Error {
        Membership::all_miss(&self.recording.memberships(), error)
    }

    fn end(&mut self) -> Result<Graph> {
        let device = self.stream.device();
        let _entered = device.enter()?;
        self.is_active = false;
        let recorded = self.recording.finish();
        let mut raw = Raw::NULL;
        let _turn = self.stream.take_turn();
        // SAFETY: the stream is capturing. Earlier launches have reached it, and later ones are
        // refused.
        unsafe {
            call!(device.api(), aclmdlRICaptureEnd(self.stream.channel().raw.0, &mut raw.0))?
        };
        Ok(Graph::new(device, raw, self.recording.id(), recorded))
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        if self.is_active {
            self.lose_collectives(Error::new(ErrorKind::Capture, "a capture was abandoned"));
            let _ = self.end();
        }
    }
}
