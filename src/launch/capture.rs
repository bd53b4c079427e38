//! Recording launches as a graph.

use super::body;
use crate::runtime::Capture;
use crate::{Graph, Result, Stream};

impl Stream {
    /// Records what `record` launches on the stream that it is given, without running it.
    ///
    /// Returns the graph and `record`'s result. Tensors that were made inside cannot be read until the
    /// first replay, and each replay writes them anew. To give a replay new input, write to the tensors
    /// that the graph reads.
    ///
    /// **The graph holds memory, not variables.** `record` runs once, so a replay repeats its launches
    /// and nothing else. After `x = stream.upload(..)?`, replays still read the old `x`: use
    /// [`Stream::upload_into`], and the `_into` and `_in_place` forms.
    ///
    /// Graphs that are captured on one stream share their temporaries, so their replays take turns.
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
    /// `record`'s error, after which this stream stays usable. [`ErrorKind::Capture`] refuses what a
    /// replay could not repeat:
    ///
    /// - uploads, downloads, waits, events and replays;
    /// - the operators whose scalars must change from call to call: `bernoulli` and `apply_adamax`;
    /// - a launch or a copy that this thread gives to any other stream;
    /// - dropping a tensor from outside that was read, as `x = ops::adds(s, &x, 1.0)?` does. A `move`
    ///   closure may own its inputs to its end, if its new tensors are all in the result, and not in a
    ///   `Vec`.
    ///
    /// If a collective had been recorded, any error counts as a failed call of
    /// [its communicator](crate::collective::Communicator#failures).
    ///
    /// [`ErrorKind::Capture`]: crate::ErrorKind::Capture
    pub fn capture<R>(&self, record: impl FnOnce(&Stream) -> Result<R>) -> Result<(Graph, R)> {
        self.require_live("capture")?;
        self.check_usable()?;
        let capture = Capture::begin(self)?;
        let result = body::run("capture", self, &capture.recording, &capture.stream, record)
            .map_err(|error| capture.lose_collectives(error))?;
        Ok((capture.finish()?, result))
    }
}
