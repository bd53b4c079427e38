//! Carries messages between processes, over MPI.
//!
//! One thread of each process, the courier, makes all calls to MPI. The other threads only wait for
//! their group's inbox, so their timeouts hold whatever MPI does. If MPI itself fails, for instance
//! because a process was killed, it ends the whole job.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use mpi::Threading;
use mpi::attribute::CommAttribute;
use mpi::topology::{AnyCommunicator, SimpleCommunicator};
use mpi::traits::*;

use crate::base::c_types::HCCL_E_INTERNAL;
use crate::base::config::CONFIG;
use crate::base::error::{Error, Result};
use crate::base::lock;
use crate::state::collective::group;
use crate::state::collective::message::{Content, Message, Payload};

/// MPI has no way to wait for a message and for a channel at once, so the courier polls this often.
const POLL_INTERVAL: Duration = Duration::from_micros(100);
/// MPI counts in an `int`, so a message travels in pieces.
const PIECE_BYTES: usize = 1 << 22;

// The tags of MPI's messages.
const MORE_FOLLOWS: i32 = 0;
const LAST_PIECE: i32 = 1;
/// The sender is exiting, and sends nothing after this.
const GOODBYE: i32 = 2;

enum Order {
    /// To the process with this id.
    Send(u64, Message),
    SendToAll(Message),
    Stop,
}

static ORDERS: OnceLock<std::result::Result<Sender<Order>, String>> = OnceLock::new();
static COURIER: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);
/// Every process of the job has started its courier.
static IS_CONNECTED: AtomicBool = AtomicBool::new(false);

/// Starts the courier, unless that has happened.
pub(super) fn start() -> Result {
    match ORDERS.get_or_init(spawn_courier) {
        Ok(_) => Ok(()),
        Err(problem) => Err(Error::new(HCCL_E_INTERNAL, problem)),
    }
}

fn spawn_courier() -> std::result::Result<Sender<Order>, String> {
    if mpi::environment::is_initialized()
        && mpi::environment::threading_support() != Threading::Multiple
    {
        return Err("the program has initialised MPI without MPI_THREAD_MULTIPLE".into());
    }
    let (orders, received) = channel();
    let courier = thread::Builder::new().name("aclnn-mpi".into()).spawn(move || run(&received));
    *lock(&COURIER) = Some(courier.map_err(|error| format!("no thread for MPI: {error}"))?);
    // SAFETY: `stop` may run at any time, and does not unwind.
    unsafe { libc::atexit(stop) };
    Ok(orders)
}

pub(super) fn send(process: u64, message: Message) {
    order(Order::Send(process, message));
}

pub(super) fn send_to_all(message: Message) {
    order(Order::SendToAll(message));
}

/// After the courier has stopped, orders are dropped. The peers know that this process has ended.
fn order(order: Order) {
    if let Some(Ok(orders)) = ORDERS.get() {
        let _ = orders.send(order);
    }
}

/// Lets the courier send what is left, and waits until all processes are exiting, as MPI demands.
extern "C" fn stop() {
    order(Order::Stop);
    if group::WAITS_AT_EXIT.load(SeqCst)
        && connects_in_time()
        && let Some(courier) = lock(&COURIER).take()
    {
        let _ = courier.join();
    }
}

/// A process whose ranks were all its own threads may be the only one that has started a courier.
fn connects_in_time() -> bool {
    let start = Instant::now();
    while !IS_CONNECTED.load(SeqCst) && start.elapsed() < CONFIG.peer_timeout {
        thread::sleep(POLL_INTERVAL);
    }
    IS_CONNECTED.load(SeqCst)
}

/// Stops the courier when a program that has initialised MPI itself finalises it. The first thing
/// that `MPI_Finalize` does is to drop the attributes of `MPI_COMM_SELF`.
#[derive(Clone)]
struct StopOnFinalize;

impl CommAttribute for StopOnFinalize {}

impl Drop for StopOnFinalize {
    fn drop(&mut self) {
        group::WAITS_AT_EXIT.store(true, SeqCst);
        stop();
    }
}

fn run(orders: &Receiver<Order>) {
    // Dropping it finalises MPI. There is none if the program has initialised MPI.
    let universe = mpi::initialize_with_threading(Threading::Multiple);
    if universe.is_none() {
        SimpleCommunicator::self_comm().set_attr(StopOnFinalize);
    }
    let world = SimpleCommunicator::world().duplicate();
    IS_CONNECTED.store(true, SeqCst);
    let mut courier = Courier { world: &world, peers: BTreeMap::new() };
    let others: Vec<i32> = (0..world.size()).filter(|&other| other != world.rank()).collect();
    loop {
        while courier.receive() {}
        match orders.recv_timeout(POLL_INTERVAL) {
            Ok(Order::Send(process, message)) => {
                let is_it = |peer: &Peer| peer.process == Some(process);
                let found = courier.peers.iter().find(|(_, peer)| is_it(peer));
                if let Some((&to, _)) = found {
                    courier.send(to, &message);
                }
            }
            Ok(Order::SendToAll(message)) => {
                others.iter().for_each(|&to| courier.send(to, &message));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Order::Stop) | Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    others.iter().for_each(|&to| courier.send_piece(to, &[], GOODBYE));
    while courier.peers.values().filter(|peer| peer.has_ended).count() < others.len() {
        courier.receive_or_sleep();
    }
}

struct Courier<'a> {
    world: &'a SimpleCommunicator,
    /// The processes that have sent anything, by their ranks in MPI.
    peers: BTreeMap<i32, Peer>,
}

#[derive(Default)]
struct Peer {
    /// Its id, known from its first message.
    process: Option<u64>,
    /// The pieces so far of its next message.
    pieces: Vec<u8>,
    has_ended: bool,
}

impl Courier<'_> {
    fn send(&mut self, to: i32, message: &Message) {
        let Ok(mut bytes) = postcard::to_stdvec(message) else { return };
        bytes.extend_from_slice(&message.payload);
        let mut pieces = bytes.chunks(PIECE_BYTES).peekable();
        while let Some(piece) = pieces.next() {
            let tag = if pieces.peek().is_some() { MORE_FOLLOWS } else { LAST_PIECE };
            self.send_piece(to, piece, tag);
        }
    }

    /// Goes on receiving meanwhile, since the other process may be sending too.
    fn send_piece(&mut self, to: i32, piece: &[u8], tag: i32) {
        let receiver = self.world.process_at_rank(to);
        mpi::request::scope(|scope| {
            let mut request = receiver.immediate_send_with_tag(scope, piece, tag);
            while let Err(unfinished) = request.test() {
                request = unfinished;
                self.receive_or_sleep();
            }
        });
    }

    fn receive_or_sleep(&mut self) {
        if !self.receive() {
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// Takes in one piece, and tells whether one had arrived.
    fn receive(&mut self) -> bool {
        let Some(arrived) = self.world.any_process().immediate_matched_probe() else {
            return false;
        };
        let (piece, status) = arrived.matched_receive_vec::<u8>();
        let peer = self.peers.entry(status.source_rank()).or_default();
        peer.pieces.extend(piece);
        match status.tag() {
            LAST_PIECE => peer.deliver(),
            GOODBYE => {
                peer.has_ended = true;
                peer.process.into_iter().for_each(group::process_has_ended);
            }
            _ => {}
        }
        true
    }
}

impl Peer {
    fn deliver(&mut self) {
        let bytes = std::mem::take(&mut self.pieces);
        let Ok((mut message, payload)) = postcard::take_from_bytes::<Message>(&bytes) else {
            return;
        };
        let range = bytes.len() - payload.len()..bytes.len();
        message.payload = Payload { buffer: Arc::new(bytes), range };
        let group = match message.content {
            Content::Joined(identity) => {
                self.process = Some(identity.process);
                Some(group::find_or_add(message.group))
            }
            _ => group::find(message.group),
        };
        if let Some(group) = group {
            group.deliver(message);
        }
    }
}
