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

    /// A view that HCCL cannot be given passes through a new tensor.
    fn run_on_views(
        &self,
        stream: &Stream,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        let token = self.token(operation.name())?;
        let blocks = blocks_of(operands);
        // A replay is admitted before it waits for a claim, so this keeps the same order.
        let _admission = self.membership.admit(operation.name(), stream, &blocks[..])?;
        if input_to_stage(operands).or(output_to_stage(operands).map(Output::view)).is_none() {
            return self.enqueue(stream, &token, operation, operands);
        }
        let as_one = stream.as_one(&blocks[..]);
        as_one.run(|| self.run_on_stand_ins(stream, &token, operation, operands))
    }

    fn run_on_stand_ins(
        &self,
        stream: &Stream,
        token: &Block,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        let stand_in_for =
            |it: Operand<'_>| Dense::new(operation.name(), stream, it.dtype, it.shape());
        let staged_out = output_to_stage(operands);
        let x_stand_in = input_to_stage(operands).map(stand_in_for).transpose()?;
        let out_stand_in = match (operands, &x_stand_in) {
            (Operands::InPlace(_), Some(stand_in)) => {
                stream.keep_for_hccl(stand_in.output().view().block);
                None
            }
            _ => staged_out.map(Output::view).map(stand_in_for).transpose()?,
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

        let queued = self.enqueue(stream, token, operation, dense);
        let Some((out, result)) = staged_out.zip(dense.output()) else { return queued };
        let was_refused = queued.is_err() && token.check_values().is_ok();
        let outcome = queued.and_then(|()| result.view().copy_to(stream, out));
        // After a failure, `out` must not pass its old values off as the result.
        if let (Err(error), Mode::Live, false) = (&outcome, stream.mode(), was_refused) {
            self.device().spoil(&[(out.view().block, Access::Write)], error);
        }
        outcome
    }

    /// The operands need no stand-ins, and the call has passed the checks and been admitted.
    fn enqueue(
        &self,
        stream: &Stream,
        token: &Block,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        let device = self.device();
        let entered = device.enter()?;
        let mut blocks = blocks_of(operands);
        blocks.push((token, Access::Write));
        let work = Lending { blocks: &blocks, lent: &blocks };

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

/// The input, unless HCCL can take it as it is. That needs contiguous memory.
fn input_to_stage(operands: Operands<'_>) -> Option<Operand<'_>> {
    match operands {
        Operands::InPlace(_) => output_to_stage(operands).map(Output::view),
        _ => operands.input().filter(|x| !x.layout.is_contiguous()),
    }
}

/// The same for the output. It is lost if the collective fails, so it must not lie in the memory of
/// another graph either.
fn output_to_stage(operands: Operands<'_>) -> Option<Output<'_>> {
    let suits_hccl = |out: Operand<'_>| out.layout.is_contiguous() && !out.block.is_guest();
    operands.output().filter(|out| !suits_hccl(out.view()))
}

/// The list has room for the communicator's token.
fn blocks_of(operands: Operands<'_>) -> ArrayVec<(&Block, Access), 3> {
    let mut blocks = ArrayVec::new();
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
