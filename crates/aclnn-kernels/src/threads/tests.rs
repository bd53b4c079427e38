use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Barrier, Mutex};
use std::thread;

use rayon::prelude::*;

use super::cpu::Cpu;
use super::tasks::{Share, Tasks};

fn cpu(threads: usize) -> Cpu {
    Cpu::detect(threads).unwrap()
}

const LONG: usize = 1 << 30;

#[test]
fn small_work_and_a_single_thread_stay_with_the_caller() {
    let caller = thread::current().id();
    for (threads, nanos) in [(4, 1999), (1, LONG)] {
        let seen = Mutex::new(Vec::new());
        let record = |_| seen.lock().unwrap().push(thread::current().id());
        cpu(threads)
            .share(1000, nanos, &|tasks| {
                tasks.for_each(record);
                Ok(())
            })
            .unwrap();
        assert_eq!(seen.into_inner().unwrap(), [caller; 1000]);
    }
}

#[test]
fn a_thread_takes_its_own_share_in_order_and_then_the_others_from_their_ends() {
    let shares = [0, 1, 2].map(|index| Share::new(8, 3, index));
    assert_eq!((&Tasks::new(&shares, 0)).next(), Some(0));
    assert_eq!(Vec::from_iter(&Tasks::new(&shares, 1)), [3, 4, 5, 7, 6, 2, 1]);
}

#[test]
fn a_panic_or_failure_on_either_side_comes_back_and_spares_the_pool() {
    let cpu = cpu(2);
    let caller = thread::current().id();
    let both = Barrier::new(2);
    for (on_caller, panics) in [(false, true), (true, true), (false, false), (true, false)] {
        let result = cpu.share(2, LONG, &|_| {
            both.wait();
            match (thread::current().id() == caller) == on_caller {
                true if panics => panic!("on purpose"),
                true => Err("refused"),
                false => Ok(()),
            }
        });
        assert_eq!(result, Err(if panics { "a kernel panicked" } else { "refused" }));
    }
}

#[test]
fn rayon_workers_that_hold_a_lock_each_get_all_their_tasks_done_once() {
    let cpu = cpu(3);
    let locks = [Mutex::new(()), Mutex::new(())];
    let users = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    users.install(|| {
        (0..200).into_par_iter().for_each(|call| {
            let _held = locks[call % 2].lock().unwrap();
            let runs = [const { AtomicUsize::new(0) }; 50];
            cpu.share(runs.len(), LONG, &|tasks| {
                for task in tasks {
                    runs[task].fetch_add(1, Relaxed);
                }
                Ok(())
            })
            .unwrap();
            assert_eq!(runs.map(AtomicUsize::into_inner), [1; 50]);
        });
    });
}
