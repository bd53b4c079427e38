//! What each collective must give each rank.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use aclnn::collective::{Communicator, Reduce};
use aclnn::{DType, F8E4M3, F8E5M2, F8E8M0, HiFloat8, Result, Stream, bf16, f16};

use super::inputs::{Movable, Reducible, Reduction, message};
use super::rank::Rank;
use super::{Case, Stopwatch};

/// Every collective, in every type that it takes.
pub fn all() -> Vec<Case> {
    macro_rules! for_types {
        ($cases:ident: $($ty:ty),*) => { [$($cases::<$ty>()),*].into_iter().flatten() };
    }
    let reducing = for_types!(reducing: f32, f16, bf16, f64, i8, i16, i32, i64, u64);
    let moving = for_types!(
        moving: f32, f16, bf16, f64, bool, i8, i16, i32, i64, u8, u16, u32, u64,
        F8E4M3, F8E5M2, HiFloat8, F8E8M0
    );
    let mut cases: Vec<Case> = reducing.chain(moving).collect();
    cases.push(case("barrier", None, barrier));
    cases.sort_by_key(|case| case.operator);
    cases
}

fn reducing<T: Reducible>() -> [Case; 3] {
    let dtype = Some(T::DTYPE);
    [
        Case { timed: Some(time_all_reduce::<T>), ..case("all_reduce", dtype, all_reduce::<T>) },
        case("reduce", dtype, reduce::<T>),
        case("reduce_scatter", dtype, reduce_scatter::<T>),
    ]
}

fn moving<T: Movable>() -> [Case; 5] {
    let dtype = Some(T::DTYPE);
    [
        case("all_gather", dtype, all_gather::<T>),
        case("broadcast", dtype, broadcast::<T>),
        case("all_to_all", dtype, all_to_all::<T>),
        case("send", dtype, send::<T>),
        case("exchange", dtype, exchange::<T>),
    ]
}

fn case(operator: &'static str, dtype: Option<DType>, run: fn(&mut Rank) -> Result<()>) -> Case {
    let name = dtype.map_or(operator.into(), |dtype| format!("{operator} {dtype}"));
    Case { name, operator, dtype, run, timed: None }
}

/// A sum of zeros in place, which stay zeros however often it runs.
fn time_all_reduce<T: Reducible>(
    comm: &Communicator,
    stream: &Stream,
    count: usize,
    stopwatch: Stopwatch,
) -> Result<f64> {
    let mut x = stream.zeros::<T>(&[count])?;
    stopwatch(&mut |s| comm.all_reduce_in_place(s, &mut x, Reduce::Sum))
}

/// Into a new tensor, and then in place.
fn all_reduce<T: Reducible>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    for reduction in Reduction::all::<T>(comm.ranks()) {
        let reduce = reduction.reduce;
        let wanted = reduction.results::<T>(0..count);
        let mut x = rank.upload(&reduction.terms::<T>(comm.rank(), count))?;
        let y = rank.launch(|s| comm.all_reduce(s, &x, reduce))?;
        rank.launch(|s| comm.all_reduce_in_place(s, &mut x, reduce))?;
        rank.expect(&format!("the {reduce:?}"), &y, &wanted)?;
        rank.expect(&format!("the {reduce:?} in place"), &x, &wanted)?;
    }
    Ok(())
}

/// Each reduction has another root.
fn reduce<T: Reducible>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    for (reduction, root) in Reduction::all::<T>(comm.ranks()).zip((0..comm.ranks()).rev().cycle())
    {
        let reduce = reduction.reduce;
        let x = rank.upload(&reduction.terms::<T>(comm.rank(), count))?;
        let y = rank.launch(|s| comm.reduce(s, &x, reduce, root))?;
        if y.is_some() != (comm.rank() == root) {
            rank.miss(format!("only the root, {root}, should have a result"));
        } else if let Some(y) = y {
            rank.expect(&format!("the {reduce:?}"), &y, &reduction.results(0..count))?;
        }
    }
    Ok(())
}

fn reduce_scatter<T: Reducible>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    let own_part = comm.rank() * count..(comm.rank() + 1) * count;
    for reduction in Reduction::all::<T>(comm.ranks()) {
        let reduce = reduction.reduce;
        let x = rank.upload(&reduction.terms::<T>(comm.rank(), comm.ranks() * count))?;
        let y = rank.launch(|s| comm.reduce_scatter(s, &x, reduce))?;
        rank.expect(&format!("the {reduce:?}"), &y, &reduction.results(own_part.clone()))?;
    }
    Ok(())
}

fn all_gather<T: Movable>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    let x = rank.upload(&message::<T>(comm.rank(), 0..count))?;
    let y = rank.launch(|s| comm.all_gather(s, &x))?;
    let parts: Vec<_> = (0..comm.ranks()).map(|sender| message(sender, 0..count)).collect();
    rank.expect("the result", &y, &parts.concat())
}

fn broadcast<T: Movable>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    let root = comm.ranks() / 2;
    let mut x = rank.upload(&message::<T>(comm.rank(), 0..count))?;
    rank.launch(|s| comm.broadcast_in_place(s, &mut x, root))?;
    rank.expect("the result", &x, &message(root, 0..count))
}

fn all_to_all<T: Movable>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    let own_part = comm.rank() * count..(comm.rank() + 1) * count;
    let x = rank.upload(&message::<T>(comm.rank(), 0..comm.ranks() * count))?;
    let y = rank.launch(|s| comm.all_to_all(s, &x))?;
    let parts: Vec<_> = (0..comm.ranks()).map(|sender| message(sender, own_part.clone())).collect();
    rank.expect("the result", &y, &parts.concat())
}

/// Each rank but the first receives from the one before it, and each but the last then sends.
fn send<T: Movable>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    let x = rank.upload(&message::<T>(comm.rank(), 0..count))?;
    let previous = comm.rank().checked_sub(1);
    let received = rank.launch(|s| {
        let received = previous.map(|from| comm.receive::<T>(s, &[count], from)).transpose()?;
        if comm.rank() + 1 < comm.ranks() {
            comm.send(s, &x, comm.rank() + 1)?;
        }
        Ok(received)
    })?;
    match received.zip(previous) {
        Some((y, from)) => rank.expect("the message", &y, &message(from, 0..count)),
        None => Ok(()),
    }
}

/// Around a ring.
fn exchange<T: Movable>(rank: &mut Rank) -> Result<()> {
    let Rank { comm, count, .. } = *rank;
    let to = (comm.rank() + 1) % comm.ranks();
    let from = (comm.rank() + comm.ranks() - 1) % comm.ranks();
    let x = rank.upload(&message::<T>(comm.rank(), 0..count))?;
    let y = rank.launch(|s| comm.exchange(s, &x, to, from))?;
    rank.expect("the message", &y, &message(from, 0..count))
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
