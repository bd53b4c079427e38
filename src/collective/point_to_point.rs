//! Messages from one rank to another. They have no tags, and are matched in order.

use super::Communicator;
use super::operation::{Operands, Operation};
use crate::{Element, Input, Kind, Output, Result, Stream, Tensor};

impl Communicator {
    /// Sends `x` to another rank, which receives as many elements of the same type.
    ///
    /// It holds the stream until that rank receives, so two ranks that both send first wait for each
    /// other until they time out. Use [`Self::exchange`] for that.
    pub fn send(&self, stream: &Stream, x: &impl Input, to: usize) -> Result<()> {
        self.run(stream, Operation::Send { to }, Operands::Input(x.as_dyn()))
    }

    /// A tensor of this shape, with the elements that another rank sends.
    pub fn receive<T: Element>(
        &self,
        stream: &Stream,
        shape: &[usize],
        from: usize,
    ) -> Result<Tensor<T>> {
        let mut out = self.leave_unless(|| {
            self.check(stream, Operation::Receive { from }, &Operands::None)?;
            stream.allocate_for("receive", shape)
        })?;
        self.receive_into(stream, from, &mut out)?;
        Ok(out)
    }

    /// [`Self::receive`] into `out`, whose dtype may be known only at run time.
    pub fn receive_into(&self, stream: &Stream, from: usize, out: &mut impl Output) -> Result<()> {
        self.run(stream, Operation::Receive { from }, Operands::Output(out.as_dyn_mut()))
    }

    /// Sends `x` to the rank `to`, and meanwhile receives a tensor of its shape from the rank `from`.
    ///
    /// Neither waits for the other, so it serves swaps and rings. Those two ranks call this too, and
    /// not `send` or `receive`. If `to` and `from` are both this rank, the result is a copy of `x`.
    ///
    /// HCCL cannot add a peer while earlier exchanges may still run. So the first exchange with a peer
    /// waits for the communicator's queued work, and is refused once any exchange has been captured.
    /// Exchange with every peer once before you capture.
    pub fn exchange<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        to: usize,
        from: usize,
    ) -> Result<T::Tensor> {
        let operation = Operation::Exchange { to, from };
        T::wrap(self.run_into_new(stream, operation, x.as_dyn())?)
    }

    /// [`Self::exchange`] into `out`, which has as many elements as the rank `from` sends.
    pub fn exchange_into<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        to: usize,
        from: usize,
        out: &mut impl Output<Elem = T>,
    ) -> Result<()> {
        let operands = Operands::Both(x.as_dyn(), out.as_dyn_mut());
        self.run(stream, Operation::Exchange { to, from }, operands)
    }
}
