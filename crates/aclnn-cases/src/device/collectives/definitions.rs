//! What each collective must give each rank.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use aclnn::{DType, DynTensor, Result};

use super::Case;
use super::bits::with_any_type;
use super::inputs::{Reduction, message};
use super::rank::Rank;

/// Every collective, in every type that it takes.
pub fn all() -> Vec<Case> {
    use DType::*;
    let reduced = [F32, F16, Bf16, F64, I8, I16, I32, I64, U64];
    let moved = [F32, F16, Bf16, F64, Bool, I8, I16, I32, I64, U8, U16, U32, U64];
    let moved = [&moved[..], &[F8E4M3, F8E5M2, HiFloat8, F8E8M0]].concat();

    let mut cases =
        vec![Case { name: "barrier".into(), operator: "barrier", dtype: None, run: barrier }];
    let mut add = |operator, dtypes: &[DType], run| {
        for &dtype in dtypes {
            cases.push(Case {
                name: format!("{operator} {dtype}"),
                operator,
                dtype: Some(dtype),
                run,
            });
        }
    };
    add("all_reduce", &reduced, all_reduce);
    add("reduce", &reduced, reduce);
    add("reduce_scatter", &reduced, reduce_scatter);
    add("all_gather", &moved, all_gather);
    add("broadcast", &moved, broadcast);
    add("all_to_all", &moved, all_to_all);
    add("send", &moved, send);
    add("exchange", &moved, exchange);
    cases.sort_by_key(|case| case.operator);
    cases
}

/// Into a new tensor, and then in place.
fn all_reduce(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    for reduction in Reduction::all(dtype, comm.ranks()) {
        let reduce = reduction.reduce;
        let wanted = reduction.results(0..count);
        let mut x = rank.upload(&reduction.terms(comm.rank(), count))?;
        let y = rank.launch(|s| comm.all_reduce(s, &x, reduce))?;
        rank.launch(|s| comm.all_reduce_in_place(s, &mut x.try_view_mut()?, reduce))?;
        rank.expect(&format!("the {reduce:?}"), &y, &wanted)?;
        rank.expect(&format!("the {reduce:?} in place"), &x, &wanted)?;
    }
    Ok(())
}

/// Each reduction has another root.
fn reduce(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    for (reduction, root) in
        Reduction::all(dtype, comm.ranks()).zip((0..comm.ranks()).rev().cycle())
    {
        let reduce = reduction.reduce;
        let x = rank.upload(&reduction.terms(comm.rank(), count))?;
        let y = rank.launch(|s| comm.reduce(s, &x, reduce, root))?;
        if y.is_some() != (comm.rank() == root) {
            rank.miss(format!("only the root, {root}, should have a result"));
        } else if let Some(y) = y {
            rank.expect(&format!("the {reduce:?}"), &y, &reduction.results(0..count))?;
        }
    }
    Ok(())
}

fn reduce_scatter(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    let own_part = comm.rank() * count..(comm.rank() + 1) * count;
    for reduction in Reduction::all(dtype, comm.ranks()) {
        let reduce = reduction.reduce;
        let x = rank.upload(&reduction.terms(comm.rank(), comm.ranks() * count))?;
        let y = rank.launch(|s| comm.reduce_scatter(s, &x, reduce))?;
        rank.expect(&format!("the {reduce:?}"), &y, &reduction.results(own_part.clone()))?;
    }
    Ok(())
}

fn all_gather(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    let x = rank.upload(&message(dtype, comm.rank(), 0..count))?;
    let y = rank.launch(|s| comm.all_gather(s, &x))?;
    let parts: Vec<_> = (0..comm.ranks()).map(|sender| message(dtype, sender, 0..count)).collect();
    rank.expect("the result", &y, &parts.concat())
}

fn broadcast(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    let root = comm.ranks() / 2;
    let mut x = rank.upload(&message(dtype, comm.rank(), 0..count))?;
    rank.launch(|s| comm.broadcast_in_place(s, &mut x.try_view_mut()?, root))?;
    rank.expect("the result", &x, &message(dtype, root, 0..count))
}

fn all_to_all(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    let own_part = comm.rank() * count..(comm.rank() + 1) * count;
    let x = rank.upload(&message(dtype, comm.rank(), 0..comm.ranks() * count))?;
    let y = rank.launch(|s| comm.all_to_all(s, &x))?;
    let parts: Vec<_> =
        (0..comm.ranks()).map(|sender| message(dtype, sender, own_part.clone())).collect();
    rank.expect("the result", &y, &parts.concat())
}

/// Each rank but the first receives from the one before it, and each but the last then sends.
fn send(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    let x = rank.upload(&message(dtype, comm.rank(), 0..count))?;
    let previous = comm.rank().checked_sub(1);
    let received = rank.launch(|s| {
        let receive = |from| -> Result<DynTensor> {
            with_any_type!(dtype, T => Ok(comm.receive::<T>(s, &[count], from)?.into()))
        };
        let received = previous.map(receive).transpose()?;
        if comm.rank() + 1 < comm.ranks() {
            comm.send(s, &x, comm.rank() + 1)?;
        }
        Ok(received)
    })?;
    match received.zip(previous) {
        Some((y, from)) => rank.expect("the message", &y, &message(dtype, from, 0..count)),
        None => Ok(()),
    }
}

/// Around a ring.
fn exchange(rank: &mut Rank) -> Result<()> {
    let Rank { comm, dtype, count, .. } = *rank;
    let to = (comm.rank() + 1) % comm.ranks();
    let from = (comm.rank() + comm.ranks() - 1) % comm.ranks();
    let x = rank.upload(&message(dtype, comm.rank(), 0..count))?;
    let y = rank.launch(|s| comm.exchange(s, &x, to, from))?;
    rank.expect("the message", &y, &message(dtype, from, 0..count))
}

/// Rank 0 comes late, and nobody may pass before it has come.
fn barrier(rank: &mut Rank) -> Result<()> {
    const DELAY: Duration = Duration::from_millis(5);
    let comm = rank.comm;
    if comm.rank() == 0 {
        std::thread::sleep(DELAY);
    }
    rank.arrivals.fetch_add(1, SeqCst);
    rank.launch(|s| comm.barrier(s))?;
    rank.stream.synchronize()?;
    let arrivals = rank.arrivals.load(SeqCst).saturating_sub(rank.barriers * comm.ranks());
    rank.barriers += 1;
    if arrivals < comm.ranks() {
        rank.miss(format!("it passed when only {arrivals} ranks had come"));
    }
    Ok(())
}
