//! HCCL: communicators, and the messages that their ranks send each other.
//!
//! Every operation is one round of messages. A rank sends one to each peer that the operation
//! involves, and waits for one from each. Even a rank that only receives sends a message, which has
//! just a [`message::Header`]. So each side sees what the other has called, and a send holds its
//! stream until the peer receives, as on a device.
//!
//! Within a process a message is put straight into its receiver's inbox. Between processes MPI
//! carries it there, and nothing else differs, so both ways give the same bits.
//!
//! No thread waits for a peer while it has a device locked. A device is locked before a group.

pub(crate) mod communicator;
pub(crate) mod element;
mod failure;
pub(crate) mod group;
pub(crate) mod message;
#[cfg(feature = "mpi")]
mod mpi;
pub(crate) mod root_info;
pub(crate) mod round;
mod tally;
