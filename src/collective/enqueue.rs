//! The one way in which a collective reaches its stream: checks, contiguous copies, order, the call.

use arrayvec::ArrayVec;

use super::operand::{Dense, Operand, Output};
use super::operation::{Operands, Operation};
use super::{Communicator, exchange_links, in_hccl};
use crate::runtime::{Access, Block, Lending, Mode, Recording, lock};
use crate::{Error, ErrorKind, Result, Stream};

impl Communicator {
    /// Runs an operation on `x` into a new tensor.
    pub(super) fn run_into_new(
        &self,
        stream: &Stream,
        operation: Operation,
        x: Operand<'_>,
    ) -> Result<Dense> {
        self.check(stream, operation, Operands::Input(x))?;
        let shape = self.result_shape(operation, x.shape())?;
        let out = Dense::new(operation.name(), stream, x.dtype, &shape)?;
        self.run(stream, operation, Operands::Both(x, out.output()))?;
        Ok(out)
    }

    /// Checks and queues an operation. HCCL takes only contiguous memory, so any other view passes
    /// through a new tensor.
    pub(super) fn run(
        &self,
        stream: &Stream,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        self.check(stream, operation, operands)?;
        let stand_in_for = |view: Option<Operand<'_>>| {
            let strided = view.filter(|view| !view.layout.is_contiguous());
            strided.map(|it| Dense::new(operation.name(), stream, it.dtype, it.shape())).transpose()
        };
        let x_stand_in = stand_in_for(operands.input())?;
        let out_stand_in = match operands {
            Operands::InPlace(_) => None,
            _ => stand_in_for(operands.output().map(Output::view))?,
        };
        let dense_x = x_stand_in.as_ref().map(Dense::output);
        let dense_out = out_stand_in.as_ref().map(Dense::output);
        if let Some((x, dense_x)) = operands.input().zip(dense_x) {
            x.copy_to(stream, dense_x)?;
        }
        let dense = match operands {
            Operands::None => Operands::None,
            Operands::Input(x) => Operands::Input(dense_x.map_or(x, Output::view)),
            Operands::Output(out) => Operands::Output(dense_out.unwrap_or(out)),
            Operands::Both(x, out) => {
                Operands::Both(dense_x.map_or(x, Output::view), dense_out.unwrap_or(out))
            }
            Operands::InPlace(x) => Operands::InPlace(dense_x.unwrap_or(x)),
        };

        let queued = self.enqueue(stream, operation, dense);
        let strided_out = operands.output().filter(|out| !out.view().layout.is_contiguous());
        let Some((out, result)) = strided_out.zip(dense.output()) else { return queued };
        let was_refused = queued.is_err() && self.token.check_values().is_ok();
        let outcome = queued.and_then(|()| result.view().copy_to(stream, out));
        // After a failure, `out` must not pass its old values off as the result.
        if let (Err(error), Mode::Live, false) = (&outcome, stream.mode(), was_refused) {
            self.device().spoil(&[(out.view().block, Access::Write)], error);
        }
        outcome
    }

    /// The operands are contiguous, and have passed the checks.
    fn enqueue(&self, stream: &Stream, operation: Operation, operands: Operands<'_>) -> Result<()> {
        let device = self.device();
        let mut past = lock(&self.past_calls);
        let capture = stream.mode().recording();
        // HCCL's own streams have joined that capture, and it would record this call's work too.
        let other_capture = past.last_capture.filter(|&id| Some(id) != capture);
        if other_capture.is_some_and(|id| Recording::is_unended(device, id)) {
            let message = format!(
                "{}: a capture in progress uses this communicator, so until it ends, use only the \
                 stream that the capture gave you",
                operation.name()
            );
            return Err(Error::new(ErrorKind::Capture, message));
        }

        let exchange_peers = exchange_links::peers_of(operation, operands);
        past.exchanges.make_room_for(&exchange_peers, self)?;

        let blocks = self.blocks_of(operands);
        let work = Lending { blocks: &blocks, lent: &blocks };
        stream.reuse_spare_blocks(&work);
        // The call is made in the stream's turn, under no lock that other streams' launches need.
        let entered = device.enter()?;
        let label = || {
            let operand = operands.input().or(operands.output().map(Output::view));
            (operation.name(), operand.map(|it| format!("{:?}", it.shape())).unwrap_or_default())
        };
        stream.submit(&entered, &work, 0, |raw_stream, _| {
            past.last_capture = capture;
            past.exchanges.note(&exchange_peers, capture.is_some());
            // SAFETY: the operands are as `call` needs them, and `work` lends them all.
            let call = || unsafe { self.call(operation, operands, raw_stream) };
            let outcome =
                stream.timed(&entered, label, || in_hccl(device, operation.call_kind(), call));
            outcome.map_err(|error| self.poison(error))
        })
    }

    fn blocks_of<'a>(&'a self, operands: Operands<'a>) -> ArrayVec<(&'a Block, Access), 3> {
        let mut blocks = ArrayVec::new();
        blocks.push((&self.token, Access::Write));
        if let Operands::Input(x) | Operands::Both(x, _) = operands {
            blocks.push((x.block, Access::Read));
        }
        if let Some(out) = operands.output().map(Output::view) {
            let replaces_all = out.is_whole() && !matches!(operands, Operands::InPlace(_));
            blocks.push((out.block, if replaces_all { Access::Overwrite } else { Access::Write }));
        }
        blocks
    }

    /// A live stream then gives up the operands too. In a capture no work has run on them.
    #[cold]
    fn poison(&self, error: Error) -> Error {
        let error = error.noting(format_args!("that poisoned {self:?}"));
        let token = [(&self.token, Access::Write)];
        self.device().lose_lent_blocks(&Lending { blocks: &token, lent: &token }, &error);
        error
    }
}
