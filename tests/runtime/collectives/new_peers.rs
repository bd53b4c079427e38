//! An exchange with a new peer makes HCCL free the table of links that earlier exchanges read.

use aclnn::ErrorKind::Capture;
use aclnn::collective::Communicator;
use aclnn::{Result, Stream, Tensor};

use super::on_ranks;
use crate::common::*;

/// Swaps `x` with the rank whose number differs in these bits.
fn swap(comm: &Communicator, s: &Stream, x: &Tensor<u8>, bits: usize) -> Result<Tensor<u8>> {
    let peer = comm.rank() ^ bits;
    comm.exchange(s, x, peer, peer)
}

#[test]
fn an_exchange_with_a_new_peer_waits_for_the_earlier_ones_and_no_other_does() {
    on_ranks(4, |host, comm, stream| {
        let x = vector(stream, &[comm.rank() as u8]);
        let with_itself = swap(&comm, stream, &x, 0)?;
        let y = swap(&comm, stream, &swap(&comm, stream, &with_itself, 1)?, 2)?;

        let synchronises = crate::calls(host, "aclrtSynchronizeStream");
        let z = swap(&comm, stream, &swap(&comm, stream, &y, 1)?, 0)?;
        assert_eq!(crate::calls(host, "aclrtSynchronizeStream"), synchronises);
        assert_eq!(stream.download(&z)?, [comm.rank() as u8 ^ 2]);
        Ok(())
    });
}

#[test]
fn once_an_exchange_is_captured_its_peers_still_work_and_a_new_one_is_refused() {
    for is_inside_a_capture in [false, true] {
        on_ranks(4, |_, comm, stream| {
            let x = vector(stream, &[comm.rank() as u8]);
            swap(&comm, stream, &x, 1)?;
            let (graph, y) = stream.capture(|s| swap(&comm, s, &swap(&comm, s, &x, 2)?, 1))?;
            graph.replay(stream)?;
            assert_eq!(stream.download(&swap(&comm, stream, &y, 1)?)?, [comm.rank() as u8 ^ 2]);

            let refused = match is_inside_a_capture {
                true => stream.capture(|s| swap(&comm, s, &x, 3)).map(|(_, z)| z),
                false => swap(&comm, stream, &x, 3),
            };
            assert_fails(refused, Capture, &["exchange", "new peer", "before the first capture"]);
            Ok(())
        });
    }
}
