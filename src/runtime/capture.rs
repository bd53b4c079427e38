//! Capturing a sequence of launches as a [`Graph`].

use std::sync::Arc;

use super::{Graph, Mode, Raw, Recording, Stream};
use crate::Result;
use crate::sys::{ACL_MODEL_RI_CAPTURE_MODE_RELAXED, call};

/// A capture in progress. Dropping it, as an error or a panic does, ends it and discards the graph.
struct Capture {
    /// A private stream, so that other threads can go on using the one that began the capture.
    stream: Stream,
    recording: Recording,
    is_active: bool,
}

impl Stream {
    /// Records what `record` launches on the stream that it is given, without running it.
    ///
    /// Returns the graph and `record`'s result. Tensors that were allocated inside have unspecified
    /// values until the first replay, and each replay writes them anew. To give a replay new input,
    /// write to the tensors that the graph reads.
    ///
    /// **The graph holds memory, not variables.** Assigning a new tensor to a captured variable does
    /// not reach it: after `x = stream.upload(..)?`, replays still read the old `x`. Inside,
    /// `x = ops::adds(s, &x, 1.0)?` makes every replay start from the old `x` too. Use
    /// [`Stream::upload_into`], and the `_into` and `_in_place` forms.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let mut x = stream.zeros::<f32>(&[2])?;
    /// let (graph, y) = stream.capture(|s| ops::softshrink(s, &ops::adds(s, &x, 1.0)?, 0.5))?;
    ///
    /// stream.upload_into(&[1.0, -4.0], &mut x)?;
    /// graph.replay(&stream)?;
    /// assert_eq!(stream.download(&y)?, [1.5, -2.5]);
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// `record`'s error, after which this stream stays usable. Inside, [`ErrorKind::Capture`]
    /// refuses uploads, downloads, waits, events and replays, and the operators whose scalars must
    /// change from call to call: `bernoulli` and `apply_adamax`. It is also the error if `record`
    /// launched nothing on its own stream while this one was given work.
    ///
    /// [`ErrorKind::Capture`]: crate::ErrorKind::Capture
    pub fn capture<R>(&self, record: impl FnOnce(&Stream) -> Result<R>) -> Result<(Graph, R)> {
        self.require_live("capture")?;
        self.check_usable()?;
        let mut capture = Capture::begin(self)?;
        let outer_before = self.last_number();
        let inner_before = capture.stream.last_number();
        let result = record(&capture.stream)?;
        if capture.stream.last_number() == inner_before {
            self.require_unused_since(outer_before, "capture")?;
        }
        Ok((capture.end()?, result))
    }
}

impl Capture {
    fn begin(home: &Stream) -> Result<Self> {
        let device = home.device();
        let recording = Recording::begin(device);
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
            let _ = self.end();
        }
    }
}
