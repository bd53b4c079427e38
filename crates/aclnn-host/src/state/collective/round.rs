//! One operation on its way: into the stream, out to the peers, and back into memory.
//!
//! When the stream reaches the operation, its messages are sent and the stream is held. A thread of
//! its own then waits for the answers, stores the result, and lets the stream go on. So no call has
//! to wait for a peer's stream, and a rank that is busy elsewhere keeps no other waiting.

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;

use aclnn_kernels::View;

use crate::base::c_types::HCCL_E_PARA;
use crate::base::error::{Error, INTERNAL, Result, ensure};
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::base::lock;
use crate::state::calls::graph::require_uncaptured;
use crate::state::calls::stream::Locked;
use crate::state::collective::communicator::Communicator;
use crate::state::collective::element::Combine;
use crate::state::collective::failure::Failure;
use crate::state::collective::message::{Header, Part, Payload, Stage};
use crate::state::data::peers::{Collective, CommunicatorId};
use crate::state::data::work::{Action, Work};
use crate::state::machine::device::Device;

/// One operation, as the round of messages that it takes. Its arguments are in order.
/// Each slice lies within its operand.
pub(crate) struct Round {
    pub(crate) communicator: Arc<Communicator>,
    /// Dense bytes.
    pub(crate) inputs: Vec<View>,
    pub(crate) outputs: Vec<View>,
    pub(crate) parts: Vec<Part>,
    /// With this, all parts receive into the same slice, and are combined there in their order.
    pub(crate) combine: Option<Combine>,
}

impl Round {
    /// Makes any links that are missing, which waits for those peers, and queues the operation.
    pub(crate) fn enqueue(mut self, function: Function, stream: *mut c_void) -> Result {
        let communicator = self.communicator.clone();
        let device = communicator.device;
        let _only_call = OnlyCall::on(device)?;
        let capture = check_stream(stream, &communicator)?;
        lock(&communicator.tally).count_call(function, capture, &mut self.parts);
        let mut read = self.inputs.clone();
        if function == Function::HcclBatchSendRecv {
            read.push(communicator.batch_table(self.parts.iter().map(|part| part.peer))?);
        }
        let calls: Vec<_> = self.parts.iter().map(|part| (part.peer, part.header)).collect();
        communicator.link(function, &calls)?;

        let work = Work {
            function,
            views: read.iter().chain(&self.outputs).cloned().collect(),
            inputs: read.len(),
            action: Action::Collective(Arc::new(self)),
            on_ai_cpu: false,
        };
        let mut stream = Locked::for_task(stream)?;
        stream.state.submit(device, stream.key, &Arc::new(work), Some(&communicator.staging));
        Ok(())
    }

    fn finish(&self, function: Function, stream: usize, headers: &[Header]) {
        let device = self.communicator.device;
        let receive =
            |(part, &header): (&Part, _)| self.communicator.receive(part.peer, Stage::Run, header);
        let answers: std::result::Result<Vec<Payload>, Failure> =
            self.parts.iter().zip(headers).map(receive).collect();

        let mut state = device.state();
        // Under the lock, so that no call finds the communicator failed and its stream not yet.
        let answers = answers.map_err(|failure| self.communicator.fail(failure));
        // A stream that was aborted or destroyed no longer keeps the memory.
        if !state.is_held_by(stream, self) {
            return;
        }
        let fault = match answers {
            Ok(answers) => {
                // SAFETY: the device is locked, and the operation still holds its stream.
                unsafe { self.store(&answers) };
                None
            }
            Err(failure) => {
                if let Failure::Disagreement(problem) = &failure {
                    device.report(FindingKind::Collective, function, problem);
                }
                Some(failure.on_stream(function))
            }
        };
        device.progressed.notify_all();
        state.release(stream, fault);
    }

    /// # Safety
    ///
    /// The outputs are valid memory that no other thread uses meanwhile.
    unsafe fn store(&self, answers: &[Payload]) {
        for (index, (part, answer)) in self.parts.iter().zip(answers).enumerate() {
            let Some(slice) = &part.receives else { continue };
            let output = &self.outputs[slice.operand];
            // SAFETY: the caller's promise.
            let output = unsafe { std::slice::from_raw_parts_mut(output.first, output.len()) };
            // The two headers fit, so the answer is as long as the slice.
            let to = &mut output[slice.bytes.clone()];
            match self.combine {
                Some(combine) if index > 0 => combine(to, answer),
                _ => to.copy_from_slice(answer),
            }
        }
    }
}

impl Collective for Round {
    fn communicator_id(&self) -> CommunicatorId {
        self.communicator.id()
    }

    fn note_queued(&self) {
        let Communicator { tally, group, device, .. } = &*self.communicator;
        lock(tally).count_queued(&self.parts, group, &mut lock(&device.traffic));
    }

    unsafe fn start(self: Arc<Self>, function: Function, stream: usize) -> Result {
        if let Some(failure) = self.communicator.failure() {
            return Err(failure.on_stream(function));
        }
        // SAFETY: the caller's promise.
        let copy =
            |view: &View| unsafe { std::slice::from_raw_parts(view.first, view.len()) }.to_vec();
        let inputs: Vec<Arc<Vec<u8>>> = self.inputs.iter().map(copy).map(Arc::new).collect();
        let headers = lock(&self.communicator.tally).headers_to_start(&self.parts);
        for (Part { peer, sends, .. }, header) in self.parts.iter().zip(&headers) {
            let payload = sends.as_ref().map(|slice| Payload {
                buffer: inputs[slice.operand].clone(),
                range: slice.bytes.clone(),
            });
            self.communicator.send(*peer, Stage::Run, *header, payload.unwrap_or_default());
        }
        let round = self.clone();
        match thread::Builder::new().spawn(move || round.finish(function, stream, &headers)) {
            Ok(_) => Ok(()),
            Err(error) => {
                let problem = format!("no thread can be started: {error}");
                self.give_up(&problem);
                Err(Error::new(INTERNAL, format!("{}: {problem}", function.name())))
            }
        }
    }

    fn give_up(&self, problem: &str) {
        self.communicator.give_up(problem);
    }
}

/// Checks that the stream and the communicator can take a call. Gives the handle of the stream's
/// capture, if it is capturing.
fn check_stream(stream: *mut c_void, communicator: &Communicator) -> Result<Option<usize>> {
    let mut stream = Locked::own(stream)?;
    if stream.device.ordinal != communicator.device.ordinal {
        let error = Error::new(HCCL_E_PARA, "the stream is not on the communicator's device");
        return Err(error.breaks(FindingKind::Context));
    }
    stream.state.require_unstopped(stream.key)?;
    if let Some(failure) = communicator.failure() {
        return Err(failure.in_call());
    }
    require_uncaptured(&stream.state, stream.key, communicator.id())?;
    Ok(stream.queue().capture.as_ref().map(|capture| capture.handle))
}

/// HCCL takes one call at a time on each device, even on different communicators.
struct OnlyCall(&'static Device);

impl OnlyCall {
    fn on(device: &'static Device) -> Result<Self> {
        let check = || {
            let is_busy = device.is_in_hccl.swap(true, SeqCst);
            ensure!(!is_busy, HCCL_E_PARA, "another thread is in a call to HCCL on this device");
            Ok(Self(device))
        };
        check().map_err(|error| error.breaks(FindingKind::Collective).on(device.ordinal))
    }
}

impl Drop for OnlyCall {
    fn drop(&mut self) {
        self.0.is_in_hccl.store(false, SeqCst);
    }
}
