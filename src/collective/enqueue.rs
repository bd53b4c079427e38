//! The one way in which a collective reaches its stream: checks, contiguous copies, order, the call.

use arrayvec::ArrayVec;

use super::operand::{Dense, Operand, Output};
use super::operation::{Operands, Operation};
use super::{Communicator, exchange_links, in_hccl};
use crate::runtime::{Access, Block, Lending, Mode, lock};
use crate::sys::HCCL_E_RUNTIME;
use crate::{Error, ErrorKind, Result, Stream};

impl Communicator {
    /// Runs an operation on `x` into a new tensor.
    pub(super) fn run_into_new(
        &self,
        stream: &Stream,
        operation: Operation,
        x: Operand<'_>,
    ) -> Result<Dense> {
        let out = self.leave_unless(|| {
            self.check(stream, operation, Operands::Input(x))?;
            let shape = self.result_shape(operation, x.shape())?;
            Dense::new(operation.name(), stream, x.dtype, &shape)
        })?;
        self.run(stream, operation, Operands::Both(x, out.output()))?;
        Ok(out)
    }

    /// Checks and queues an operation.
    pub(super) fn run(
        &self,
        stream: &Stream,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        self.leave_unless(|| {
            self.check(stream, operation, operands)?;
            self.run_on_views(stream, operation, operands)
        })
    }

    /// HCCL takes only contiguous memory, so any other view passes through a new tensor.
    fn run_on_views(
        &self,
        stream: &Stream,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        let token = self.token(operation.name())?;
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

        let queued = self.enqueue(stream, &token, operation, dense);
        let strided_out = operands.output().filter(|out| !out.view().layout.is_contiguous());
        let Some((out, result)) = strided_out.zip(dense.output()) else { return queued };
        let was_refused = queued.is_err() && token.check_values().is_ok();
        let outcome = queued.and_then(|()| result.view().copy_to(stream, out));
        // After a failure, `out` must not pass its old values off as the result.
        if let (Err(error), Mode::Live, false) = (&outcome, stream.mode(), was_refused) {
            self.device().spoil(&[(out.view().block, Access::Write)], error);
        }
        outcome
    }

    /// The operands are contiguous, and have passed the checks.
    fn enqueue(
        &self,
        stream: &Stream,
        token: &Block,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        let device = self.device();
        let entered = device.enter()?;
        let blocks = blocks_of(token, operands);
        let work = Lending { blocks: &blocks, lent: &blocks };
        let _admission = self.membership.admit(operation.name(), stream, &work)?;

        let mut exchanges = lock(&self.exchanges);
        let exchange_peers = exchange_links::peers_of(operation, operands);
        exchanges.make_room_for(&exchange_peers, self.rank(), token)?;
        if let Some(meeting) = &self.meeting {
            // Once the peers have seen this rank arrive, they count on its call. In a capture, the values
            // are needed only by a replay.
            if let (Some(x), Mode::Live) = (operands.input(), stream.mode()) {
                x.block.check_values()?;
            }
            meeting.arrive(self.rank(), operation, operands)?;
        }

        stream.reuse_spare_blocks(&work);
        let label = || {
            let shape = operands.first().map(|operand| format!("{:?}", operand.shape()));
            (operation.name(), shape.unwrap_or_default())
        };
        // The call is made in the stream's turn, under no lock that other streams' launches need.
        let outcome = stream.submit(&entered, &work, 0, |raw_stream, _| {
            exchanges.note(&exchange_peers, stream.mode().recording().is_some());
            // SAFETY: the operands are as `call` needs them, and `work` lends them all with the token.
            let call = || unsafe { self.call(operation, operands, raw_stream) };
            let outcome =
                stream.timed(&entered, label, || in_hccl(device, operation.call_kind(), call));
            outcome.map_err(|error| self.poison(token, error))
        });
        outcome.map_err(|error| fault_behind(stream, error))
    }

    /// A live stream then gives up the operands too. In a capture no work has run on them.
    #[cold]
    fn poison(&self, token: &Block, error: Error) -> Error {
        let error = self.membership.poison(error);
        let token = [(token, Access::Write)];
        self.device().lose_lent_blocks(&Lending { blocks: &token, lent: &token }, &error);
        error
    }
}

fn blocks_of<'a>(token: &'a Block, operands: Operands<'a>) -> ArrayVec<(&'a Block, Access), 3> {
    let mut blocks = ArrayVec::new();
    blocks.push((token, Access::Write));
    if let Operands::Input(x) | Operands::Both(x, _) = operands {
        blocks.push((x.block, Access::Read));
    }
    if let Some(out) = operands.output().map(Output::view) {
        let replaces_all = out.is_whole() && !matches!(operands, Operands::InPlace(_));
        blocks.push((out.block, if replaces_all { Access::Overwrite } else { Access::Write }));
    }
    blocks
}

/// HCCL has one status for whatever the runtime refuses. If that is because a fault has stopped the
/// device, a query of the stream gives the fault itself.
#[cold]
fn fault_behind(stream: &Stream, error: Error) -> Error {
    if error.status() != Some(HCCL_E_RUNTIME as i32) {
        return error;
    }
    match stream.is_idle() {
        Err(fault) if fault.kind() == ErrorKind::Fault => fault,
        _ => error,
    }
}
