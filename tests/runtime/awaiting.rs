//! Futures of downloads and of a stream's completion.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::task::{Context, Poll, Wake, Waker};

use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{Completion, Device, ErrorKind, Result, Stream, ops};
use tokio::runtime::{Builder, Runtime};

use crate::common::*;
use crate::{PATIENCE, calls, on_checked, wait_until};

fn one_thread() -> Runtime {
    Builder::new_current_thread().build().unwrap()
}

fn poll<T>(future: &mut Completion<T>, waker: &Waker) -> Poll<Result<T>> {
    Pin::new(future).poll(&mut Context::from_waker(waker))
}

/// Sends the name of the thread that wakes it.
struct Reporter(Sender<String>);

impl Wake for Reporter {
    fn wake(self: Arc<Self>) {
        self.0.send(std::thread::current().name().unwrap().into()).unwrap();
    }
}

#[test]
fn many_tasks_on_shared_streams_each_get_their_own_answer() {
    on_checked(|_, first| {
        let streams = [first.clone(), first.device().stream()?, first.device().stream()?];
        let runtime = Builder::new_multi_thread().worker_threads(4).build().unwrap();
        let request = |task: usize| {
            let (computing, reading) = (streams[task % 3].clone(), streams[task / 3 % 3].clone());
            runtime.spawn(async move {
                let mut x = vector(&computing, &[task as i32, 0]);
                for round in 1..=3 {
                    ops::adds_in_place(&computing, &mut x, 1)?;
                    assert_eq!(reading.download_async(&x).await?, [task as i32 + round, round]);
                }
                computing.synchronize_async().await
            })
        };
        let tasks: Vec<_> = (0..300).map(request).collect();
        tasks.into_iter().try_for_each(|task| runtime.block_on(task).unwrap())
    });
}

#[test]
fn a_busy_device_blocks_no_executor_thread_and_keeps_no_core_spinning() {
    on_checked(|host, stream| {
        let x = vector(stream, &[1f32, 2.0]);
        let paused = host.pause();
        let mut download = stream.download_async(&ops::adds(stream, &x, 1.0)?);
        let mut finished = stream.synchronize_async();
        let (sender, wakes) = channel();
        let waker = Waker::from(Arc::new(Reporter(sender)));
        assert!(
            poll(&mut download, &waker).is_pending() && poll(&mut finished, &waker).is_pending()
        );
        wait_until(|| calls(host, "aclrtQueryEventStatus") > 2 || host.blocked_calls() == 1);
        assert!(wakes.try_recv().is_err());

        drop(paused);
        assert_eq!([(); 2].map(|()| wakes.recv_timeout(PATIENCE).unwrap()), ["aclnn-waiter"; 2]);
        assert!(matches!(poll(&mut download, &waker), Poll::Ready(Ok(y)) if y == [2.0, 3.0]));
        assert!(matches!(poll(&mut finished, &waker), Poll::Ready(Ok(()))));
        assert!(matches!(poll(&mut finished, &waker), Poll::Ready(Err(_))));
        assert_eq!((calls(host, "aclrtSynchronizeStream"), host.spinning_synchronises()), (1, 0));
        Ok(())
    });
}

#[test]
fn work_that_is_queued_while_a_future_waits_is_slept_through_too() {
    on_checked(|host, stream| {
        let mut x = vector(stream, &[0]);
        let paused = host.pause();
        let first = stream.download_async(&x);
        wait_until(|| calls(host, "aclrtQueryEventStatus") > 0 || host.blocked_calls() == 1);
        (0..20).try_for_each(|_| ops::adds_in_place(stream, &mut x, 1))?;
        let second = stream.download_async(&x);
        drop(paused);
        assert_eq!([first, second].map(|it| one_thread().block_on(it).unwrap()), [[0], [20]]);
        assert_eq!(host.spinning_synchronises(), 0);
        Ok(())
    });
}

#[test]
fn a_download_has_the_values_of_when_it_was_asked_for() {
    on_checked(|host, stream| {
        let mut x = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
        let paused = host.pause();
        let futures = [
            stream.download_async(&x),
            stream.download_async(&x.transpose(0, 1)?),
            stream.download_async(&x.narrow(0, 0, 0)?),
        ];
        ops::fill(stream, &mut x, 9)?;
        drop((x, paused));
        let results = futures.map(|future| one_thread().block_on(future).unwrap());
        assert_eq!(results, [vec![1, 2, 3, 4], vec![1, 3, 2, 4], vec![]]);
        Ok(())
    });
}

#[test]
fn a_fault_is_an_error_of_every_future_that_depends_on_it() {
    on_checked(|host, healthy| {
        let failing = healthy.device().stream()?;
        let x = vector(healthy, &[1f32]);
        let paused = host.pause();
        host.fault_kernel(1, 507_035);
        let y = ops::adds(&failing, &x, 1.0)?;
        let (first, second) = (failing.synchronize_async(), failing.download_async(&y));
        drop(paused);
        let runtime = one_thread();
        assert_fails(runtime.block_on(first), ErrorKind::Fault, &["507035"]);
        assert_fails(runtime.block_on(second), ErrorKind::Poisoned, &["507035"]);
        assert_fails(runtime.block_on(failing.synchronize_async()), ErrorKind::Poisoned, &[]);
        assert_fails(runtime.block_on(healthy.download_async(&y)), ErrorKind::Poisoned, &[]);
        assert_eq!(runtime.block_on(healthy.download_async(&x))?, [1.0]);

        // Here the download is the first to notice, and is on another stream than the fault.
        let failing = healthy.device().stream()?;
        host.fault_kernel(1, 507_035);
        let download = healthy.download_async(&ops::adds(&failing, &x, 1.0)?);
        assert_fails(runtime.block_on(download), ErrorKind::Fault, &["507035"]);
        Ok(())
    });
}

#[test]
fn dropped_and_forgotten_futures_leak_nothing_on_the_device() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    let stream = Device::from_host(&host)?.stream()?;
    let x = stream.full(&[1000], 1u8)?;
    let paused = host.pause();
    drop(stream.download_async(&x));
    std::mem::forget(stream.download_async(&x));
    // This would block if it were the last handle.
    drop((x, stream));
    drop(paused);
    wait_until(|| host.live() == Live::default());
    assert_eq!(host.findings(), []);
    Ok(())
}

#[test]
fn a_waker_that_panics_strands_no_other_task() {
    struct Panicking;
    impl Wake for Panicking {
        fn wake(self: Arc<Self>) {
            panic!("on purpose");
        }
    }
    on_checked(|host, stream| {
        let x = vector(stream, &[7]);
        let paused = host.pause();
        let mut first = stream.download_async(&x);
        assert!(poll(&mut first, &Arc::new(Panicking).into()).is_pending());
        let second = stream.download_async(&x);
        drop(paused);
        assert_eq!(one_thread().block_on(second)?, [7]);
        Ok(())
    });
}

#[test]
fn what_a_download_refuses_is_the_futures_error() {
    on_checked(|_, stream| {
        let runtime = one_thread();
        let elsewhere = Device::from_host(&HostDevice::new(Schedule::Eager))?.stream()?;
        let x = vector(&elsewhere, &[1]);
        assert_refused(runtime.block_on(stream.download_async(&x)), &["download_async", "x is on"]);
        let inside = |s: &Stream| runtime.block_on(s.synchronize_async());
        assert_fails(stream.capture(inside), ErrorKind::Capture, &["synchronize_async"]);
        Ok(())
    });
}
