//! A kernel runs with its device locked. Whatever it does with the device must fail or return.

use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use aclnn::collective::Communicator;
use aclnn::declare::{Operator, Out};
use aclnn::host::{Aliasing, HostDevice, Schedule, define_kernel};
use aclnn::{Device, ErrorKind, Result, Stream, ops};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

type Deed = Box<dyn FnOnce() -> Result<()> + Send>;

/// Is given the stream that the kernel will run on, and makes what the kernel does.
type Prepare = fn(&Stream) -> Result<Deed>;

fn deed<T>(deed: impl FnOnce() -> Result<T> + Send + 'static) -> Result<Deed> {
    Ok(Box::new(|| deed().map(drop)))
}

fn dropping(value: impl Send + 'static) -> Result<Deed> {
    deed(|| {
        drop(value);
        Ok(())
    })
}

fn with(s: &Stream, call: fn(&Stream) -> Result<()>) -> Result<Deed> {
    let s = s.clone();
    deed(move || call(&s))
}

fn communicator(s: &Stream) -> Result<Communicator> {
    let comm = Communicator::for_devices(&[s.device().clone()])?.remove(0);
    comm.barrier(s)?;
    Ok(comm)
}

const FAILING: [(&str, Prepare); 13] = [
    ("synchronize", |s| with(s, Stream::synchronize)),
    ("is_idle", |s| with(s, |s| s.is_idle().map(drop))),
    ("record", |s| with(s, |s| s.record().map(drop))),
    ("upload", |s| with(s, |s| s.upload(&[1], &[1]).map(drop))),
    ("capture", |s| with(s, |s| s.capture(|s| s.zeros::<u8>(&[1])).map(drop))),
    ("profile", |s| with(s, |s| s.profile(|_| Ok(())).map(drop))),
    ("HostDevice", |s| {
        with(s, |s| {
            s.device().as_host().unwrap().live();
            Ok(())
        })
    }),
    ("download", |s| {
        let (s, x) = (s.clone(), s.zeros::<f32>(&[1])?);
        deed(move || s.download(&x))
    }),
    ("launch", |s| {
        let (s, mut x) = (s.clone(), s.zeros::<f32>(&[1])?);
        deed(move || ops::adds_in_place(&s, &mut x, 1.0))
    }),
    ("event", |s| {
        let event = s.record()?;
        deed(move || event.synchronize())
    }),
    ("collective", |s| {
        let (s, comm) = (s.clone(), communicator(s)?);
        deed(move || comm.barrier(&s))
    }),
    ("replay", |s| {
        let (s, (graph, _)) = (s.clone(), s.capture(|s| s.zeros::<u8>(&[1]))?);
        deed(move || graph.replay(&s))
    }),
    ("future", |s| {
        with(s, |s| {
            let mut future = std::pin::pin!(s.synchronize_async());
            loop {
                let poll = future.as_mut().poll(&mut Context::from_waker(Waker::noop()));
                if let Poll::Ready(outcome) = poll {
                    return outcome;
                }
            }
        })
    }),
];

const ENDING: [(&str, Prepare); 7] = [
    ("trim", |s| {
        drop(s.zeros::<u8>(&[1 << 16])?);
        s.synchronize()?;
        with(s, |s| s.device().trim())
    }),
    ("drop a tensor", |s| dropping(s.zeros::<u8>(&[1])?)),
    ("drop an event", |s| dropping(s.record()?)),
    ("drop a communicator", |s| dropping(communicator(s)?)),
    ("drop a stream", |s| {
        let other = s.device().stream()?;
        dropping((other.zeros::<u8>(&[1])?, other))
    }),
    ("drop a graph", |s| {
        let (graph, _) = s.capture(|s| s.zeros::<u8>(&[1]))?;
        graph.replay(s)?;
        dropping(graph)
    }),
    ("drop another device", |_| {
        dropping(Device::from_host(&HostDevice::new(Schedule::Eager))?.stream()?.zeros::<u8>(&[1])?)
    }),
];

/// Runs a kernel that does the deed, and gives the outcome of reading its output. `operator` is the
/// calling test's own.
fn run(
    operator: (&'static str, &'static Operator<(Out,)>),
    schedule: Schedule,
    (name, prepare): (&str, Prepare),
) -> Result<()> {
    let (sender, outcome) = channel();
    let launch = move || {
        let stream = Device::from_host(&HostDevice::new(schedule))?.stream()?;
        let reader = stream.device().stream()?;
        let deed = Arc::new(Mutex::new(Some(prepare(&stream)?)));
        let take = move || deed.lock().unwrap().take().unwrap();
        define_kernel(operator.0, Aliasing::Disjoint, move |_| Ok(take()()?))?;
        let mut out = stream.empty::<f32>(&[1])?;
        // SAFETY: the kernel takes this parameter, and touches no memory.
        unsafe { operator.1.launch(&stream, (&mut out,))? };
        stream.synchronize().and_then(|()| reader.download(&out).map(drop))
    };
    std::thread::spawn(move || sender.send(launch()));
    outcome.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("{name} hangs on {schedule:?}"))
}

#[test]
fn every_wait_launch_and_transfer_inside_a_kernel_fails() {
    const NAME: &str = "aclnnTestWaits";
    static WAITS: Operator<(Out,)> = Operator::new(NAME);
    for schedule in [Schedule::Eager, Schedule::Checked] {
        for case in FAILING {
            let error = run((NAME, &WAITS), schedule, case).expect_err(case.0);
            assert_eq!(error.kind(), ErrorKind::Fault, "{}: {error}", case.0);
            assert!(
                error.to_string().contains("a kernel cannot use a device"),
                "{}: {error}",
                case.0
            );
        }
    }
}

#[test]
fn trims_and_drops_inside_a_kernel_come_to_an_end() {
    const NAME: &str = "aclnnTestDrops";
    static DROPS: Operator<(Out,)> = Operator::new(NAME);
    for schedule in [Schedule::Eager, Schedule::Checked] {
        for case in ENDING {
            let outcome = run((NAME, &DROPS), schedule, case);
            assert!(outcome.is_ok() || case.0 == "trim", "{}: {outcome:?}", case.0);
        }
    }
}

#[test]
fn a_kernel_may_drop_the_last_handle_of_the_stream_that_runs_it() -> Result<()> {
    static DROPS: Operator<(Out,)> = Operator::new("aclnnTestDropsItsStream");
    static HANDLE: Mutex<Option<Stream>> = Mutex::new(None);
    define_kernel("aclnnTestDropsItsStream", Aliasing::Disjoint, |_| {
        HANDLE.lock().unwrap().take();
        Ok(())
    })?;
    let device = Device::from_host(&HostDevice::new(Schedule::Checked))?;
    let stream = device.stream()?;
    let mut out = stream.empty::<f32>(&[1])?;
    // SAFETY: the kernel takes this parameter, and touches no memory.
    unsafe { DROPS.launch(&stream, (&mut out,))? };
    *HANDLE.lock().unwrap() = Some(stream);
    let (sender, outcome) = channel();
    drop(out);
    // To free that tensor, the trim synchronises the stream.
    std::thread::spawn(move || sender.send(device.trim()));
    outcome.recv_timeout(PATIENCE).expect("it hangs")?;
    assert!(HANDLE.lock().unwrap().is_none(), "the kernel has run");
    Ok(())
}

#[test]
fn a_trim_fails_in_a_kernel_that_a_shortage_of_memory_has_set_running() -> Result<()> {
    const MIB: usize = 1 << 20;
    static TRIMS: Operator<(Out,)> = Operator::new("aclnnTestTrims");
    let device = Device::from_host(&HostDevice::with_memory(Schedule::Checked, 32 * MIB))?;
    let stream = device.stream()?;
    define_kernel("aclnnTestTrims", Aliasing::Disjoint, move |_| Ok(device.trim()?))?;
    let mut out = stream.empty::<f32>(&[1])?;
    // SAFETY: the kernel takes this parameter, and touches no memory.
    unsafe { TRIMS.launch(&stream, (&mut out,))? };
    let (sender, outcome) = channel();
    // This fits only once the kernel's workspace is freed.
    let allocate = move || stream.empty::<u8>(&[24 * MIB]).and_then(|_| stream.synchronize());
    std::thread::spawn(move || sender.send(allocate()));
    let error = outcome.recv_timeout(PATIENCE).expect("it hangs").unwrap_err();
    assert!(error.to_string().contains("a kernel cannot use a device"), "{error}");
    Ok(())
}
