//! The one way in which a collective reaches its stream: checks, contiguous copies, order, the call.

use arrayvec::ArrayVec;

use super::operation::{Operands, Operation};
use super::{Communicator, exchange_links, in_hccl};
use crate::runtime::{Access, Block, Lending, Mode, lock};
use crate::sys::HCCL_E_RUNTIME;
use crate::tensor::{Parts, UniqueTensor};
use crate::{DynView, DynViewMut, Error, ErrorKind, Result, Stream, ops};

impl Communicator {
    /// Runs an operation on `x` into a new tensor.
    pub(super) fn run_into_new(
        &self,
        stream: &Stream,
        operation: Operation,
        x: DynView<'_>,
    ) -> Result<UniqueTensor> {
        let mut out = self.leave_unless(|| {
            self.check(stream, operation, &Operands::Input(x.clone()))?;
            let shape = self.result_shape(operation, x.shape())?;
            UniqueTensor::new(operation.name(), stream, x.dtype(), &shape)
        })?;
        self.run(stream, operation, Operands::Both(x, out.view_mut()))?;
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
            self.check(stream, operation, &operands)?;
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
        let blocks = blocks_of(&operands);
        // A replay is admitted before it waits for a claim, so this keeps the same order.
        let _admission = self.membership.admit(operation.name(), stream, &blocks[..])?;
        let is_ready = match &operands {
            Operands::None => true,
            Operands::Input(x) => x.is_contiguous(),
            Operands::Output(out) | Operands::InPlace(out) => suits_hccl(out),
            Operands::Both(x, out) => x.is_contiguous() && suits_hccl(out),
        };
        if is_ready {
            return self.enqueue(stream, &token, operation, &operands);
        }
        let as_one = stream.as_one(&blocks[..]);
        drop(blocks);
        as_one.run(|| self.run_on_stand_ins(stream, &token, operation, operands))
    }

    /// At least one of the operands needs a stand-in.
    fn run_on_stand_ins(
        &self,
        stream: &Stream,
        token: &Block,
        operation: Operation,
        operands: Operands<'_>,
    ) -> Result<()> {
        let stand_in_for =
            |it: &DynView<'_>| UniqueTensor::new(operation.name(), stream, it.dtype(), it.shape());
        let copy_of = |x: &DynView<'_>| -> Result<UniqueTensor> {
            let mut copy = stand_in_for(x)?;
            ops::copy_into(stream, x, &mut copy)?;
            Ok(copy)
        };
        let enqueue = |dense: Operands<'_>| self.enqueue(stream, token, operation, &dense);

        let (queued, result, mut out) = match operands {
            Operands::None => return enqueue(Operands::None),
            Operands::Input(x) => return enqueue(Operands::Input(copy_of(&x)?.view())),
            Operands::Both(x, out) if suits_hccl(&out) => {
                return enqueue(Operands::Both(copy_of(&x)?.view(), out));
            }
            Operands::Both(x, out) => {
                let mut result = stand_in_for(&out.view())?;
                let copy = (!x.is_contiguous()).then(|| copy_of(&x)).transpose()?;
                let x = copy.as_ref().map_or(x, UniqueTensor::view);
                (enqueue(Operands::Both(x, result.view_mut())), result, out)
            }
            Operands::Output(out) => {
                let mut result = stand_in_for(&out.view())?;
                (enqueue(Operands::Output(result.view_mut())), result, out)
            }
            Operands::InPlace(x) => {
                let mut result = stand_in_for(&x.view())?;
                stream.keep_for_hccl(result.block());
                ops::copy_into(stream, &x, &mut result)?;
                (enqueue(Operands::InPlace(result.view_mut())), result, x)
            }
        };
        let was_refused = queued.is_err() && token.check_values().is_ok();
        let outcome = queued.and_then(|()| ops::copy_into(stream, &result, &mut out));
        // After a failure, `out` must not pass its old values off as the result.
        if let (Err(error), Mode::Live, false) = (&outcome, stream.mode(), was_refused) {
            self.device().spoil(&[(out.block(), Access::Write)], error);
        }
        outcome
    }

    /// The operands need no stand-ins, and the call has passed the checks and been admitted.
    fn enqueue(
        &self,
        stream: &Stream,
        token: &Block,
        operation: Operation,
        operands: &Operands<'_>,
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
                x.block().check_values()?;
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

/// HCCL needs contiguous memory. An output is lost if the collective fails, so it must not lie in the
/// memory of another graph either.
fn suits_hccl(out: &DynViewMut<'_>) -> bool {
    out.is_contiguous() && !out.block().is_guest()
}

/// The list has room for the communicator's token.
fn blocks_of<'a>(operands: &'a Operands<'_>) -> ArrayVec<(&'a Block, Access), 3> {
    let mut blocks = ArrayVec::new();
    if let Operands::Input(x) | Operands::Both(x, _) = operands {
        blocks.push((x.block(), Access::Read));
    }
    if let Operands::Output(out) | Operands::Both(_, out) = operands {
        let access = if out.view().is_whole() { Access::Overwrite } else { Access::Write };
        blocks.push((out.block(), access));
    }
    if let Operands::InPlace(x) = operands {
        blocks.push((x.block(), Access::Write));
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
