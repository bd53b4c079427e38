//! The mean of the gradients over the ranks of a job.

use aclnn::collective::{Communicator, Reduce};
use aclnn::{Result, Stream, ops as plain};

use crate::{Gradients, ensure};

impl Gradients {
    /// The size of the buckets of [`Self::average`]: 25 MiB, as in PyTorch's `DistributedDataParallel`.
    pub const BUCKET_BYTES: usize = 25 << 20;

    /// Replaces each rank's gradients with the mean over all ranks. Every rank must call it, with gradients
    /// of the same size. It works in graphs too.
    ///
    /// It makes one all-reduce for each *bucket*, which is a run of [`Self::BUCKET_BYTES`] of the flat
    /// gradients, and then one launch to divide. With one rank it does nothing.
    ///
    /// All ranks get the same bits, or all get a NaN. So a gradient that is not finite on one rank makes
    /// every rank's [`Optimiser`](crate::Optimiser) skip the step.
    ///
    /// Each rank counts equally. If their batches differ in size, let each rank's loss be its sum, times
    /// the number of ranks, divided by the number of samples of all ranks.
    ///
    /// ```no_run
    /// use aclnn::collective::{Communicator, on_each_rank};
    /// use aclnn::{DType, Device};
    /// use aclnn_tape::{Gradients, Weights, ops};
    ///
    /// on_each_rank(&Device::auto_many(2)?, |group: Communicator| {
    ///     let s = &group.device().stream()?;
    ///     let weights = Weights::zeros(s, DType::F32, &[("x", &[])])?;
    ///     let mut gradients = Gradients::new(s, &weights)?;
    ///     gradients.compute(s, &weights, |w| ops::muls(s, &w.get("x")?, group.rank() as f32))?;
    ///     gradients.average(s, &group)?;
    ///     assert_eq!(s.item(&gradients.get("x")?)?, 0.5);
    ///     aclnn::Result::Ok(())
    /// })?;
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// The gradients, the stream and the communicator are not on one device. If a collective
    /// [fails](aclnn::collective), the gradients cannot be read until they are computed again.
    pub fn average(&mut self, stream: &Stream, group: &Communicator) -> Result<()> {
        self.average_in_buckets(stream, group, Self::BUCKET_BYTES)
    }

    /// [`Self::average`] with buckets of at most this size, which must be the same on every rank.
    ///
    /// # Errors
    ///
    /// Also if a bucket could not hold one `f32`.
    pub fn average_in_buckets(
        &mut self,
        stream: &Stream,
        group: &Communicator,
        bucket_bytes: usize,
    ) -> Result<()> {
        const NAME: &str = "Gradients::average";
        let bucket_len = bucket_bytes / size_of::<f32>();
        ensure!(bucket_len > 0, NAME, "bucket_bytes is {bucket_bytes}, but must be at least 4");
        let device = stream.device();
        ensure!(
            self.flat()?.device() == device && group.device() == device,
            NAME,
            "{self:?} and the communicator on {} must be on the stream's device, {device}",
            group.device()
        );
        if group.ranks() == 1 {
            return Ok(());
        }
        self.rewrite(|flat| {
            let len = flat.len();
            for start in (0..len).step_by(bucket_len) {
                let mut bucket = flat.view_mut().narrow(0, start, bucket_len.min(len - start))?;
                group.all_reduce_in_place(stream, &mut bucket, Reduce::Sum)?;
            }
            plain::muls_in_place(stream, flat, 1.0 / group.ranks() as f64)
        })
    }
}
