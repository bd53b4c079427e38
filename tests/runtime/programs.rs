//! Random safe programs on the checked schedule, against a model that runs them in order.
//!
//! With faults, any call may fail, and then has no effect in the model. But whatever is read
//! without an error must still match it.
//!
//! `ACLNN_TEST_PROGRAMS` sets how many; program `n` has seed `n`.

mod model;
mod operators;

use std::rc::Rc;

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, ErrorKind, Graph, Indices, PinnedBuffer, Plan, Result, Stream, Tensor};
use fastrand::Rng;

use self::model::{Cells, Effect, LEN, Part, SIDE};
use self::operators::Operands;

enum Recording {
    Plan(Plan),
    Graph(Graph),
}

/// A program's state on one device.
struct Machine {
    has_faults: bool,
    streams: Vec<Stream>,
    tensors: Vec<(Tensor<i32>, Cells)>,
    indices: Vec<(Indices, Cells)>,
    buffers: Vec<(PinnedBuffer<i32>, Vec<i32>)>,
    recordings: Vec<(Recording, Vec<Effect>)>,
}

fn values(rng: &mut Rng, count: usize) -> Vec<i32> {
    (0..count).map(|_| rng.i32(-999..999)).collect()
}

/// Drops an item, or now and then forgets it.
fn discard<T>(rng: &mut Rng, items: &mut Vec<T>) {
    if !items.is_empty() {
        let item = items.swap_remove(rng.usize(..items.len()));
        if rng.u8(..8) == 0 {
            std::mem::forget(item);
        }
    }
}

impl Machine {
    /// Launches a random operator on some of the tensors and indices.
    fn operate(&mut self, rng: &mut Rng, stream: &Stream) -> Result<Effect> {
        rng.shuffle(&mut self.tensors);
        rng.shuffle(&mut self.indices);
        let [(x, source), (out, target), ..] = &mut self.tensors[..] else { unreachable!() };
        let (indices, positions) = &mut self.indices[0];
        let operands = Operands { x, source: source.clone(), out, target: target.clone() };
        match rng.u8(..10) {
            0..5 => operands.add_a_number(rng, stream),
            5..8 => operands.index(rng, stream, indices, positions.clone()),
            8 => operands.reduce(rng, stream),
            _ => operands.multiply(rng, stream),
        }
    }

    /// Makes new indices, or gives some new values.
    fn upload_indices(&mut self, rng: &mut Rng, stream: &Stream) -> Result<()> {
        let mut below = |bound| (0..SIDE).map(|_| rng.i32(0..bound as i32)).collect::<Vec<_>>();
        if let [(indices, positions), _, ..] = &mut self.indices[..] {
            let data = below(indices.bound());
            stream.upload_indices_into(&data, indices)?;
            positions.replace(data);
            return Ok(());
        }
        // Whatever takes the memory of these must not keep their values.
        const LARGE: usize = 1000;
        drop(stream.upload_indices(&below(LARGE), &[SIDE], LARGE)?);
        let bound = rng.usize(2..=SIDE);
        let data: Vec<i32> = (0..SIDE).map(|_| rng.i32(0..bound as i32)).collect();
        self.indices.push((stream.upload_indices(&data, &[SIDE], bound)?, Rc::new(data.into())));
        Ok(())
    }

    fn step(&mut self, rng: &mut Rng) -> Result<()> {
        let lane = rng.usize(..self.streams.len());
        let stream = self.streams[lane].clone();
        while self.tensors.len() < 2 || rng.u8(..12) == 0 {
            let data = if rng.bool() { values(rng, LEN) } else { vec![0; LEN] };
            let x = if data == [0; LEN] {
                stream.zeros(&[SIDE; 2])?
            } else {
                stream.upload(&data, &[SIDE; 2])?
            };
            self.tensors.push((x, Rc::new(data.into())));
        }
        if self.indices.is_empty() {
            self.upload_indices(rng, &stream)?;
        }
        if self.buffers.is_empty() {
            self.buffers.push((stream.device().pinned(LEN)?, vec![0; LEN]));
        }
        let (rows, chosen) = (rng.usize(..=SIDE), rng.usize(..self.tensors.len()));
        let (part, whole) = (Part::random(rng, rows), Part::random(rng, SIDE));
        let ((x, cells), (buffer, held)) = (&mut self.tensors[chosen], &mut self.buffers[0]);
        match rng.u8(..35) {
            0..10 => self.operate(rng, &stream)?(),
            10 => assert_eq!(stream.download(&part.of(x)?)?, part.read(cells)),
            11 => {
                let data = values(rng, rows * SIDE);
                stream.upload_into(&data, &mut part.of_mut(x)?)?;
                part.write(cells, &data);
            }
            12 | 13 => stream
                .upload_pinned(buffer, &mut whole.of_mut(x)?)
                .map(|()| whole.write(cells, held))?,
            14 | 15 => {
                stream.download_pinned(&whole.of(x)?, buffer).map(|()| *held = whole.read(cells))?
            }
            16 => assert_eq!(buffer.as_slice()?, held),
            17 => {
                let elements = buffer.as_mut_slice()?;
                *held = values(rng, LEN);
                elements.copy_from_slice(held);
            }
            18 | 19 => {
                let is_plan = rng.bool();
                let record = |s: &Stream| (0..rng.u8(..4)).map(|_| self.operate(rng, s)).collect();
                let recorded = if is_plan {
                    stream.plan(record).map(|(plan, effects)| (Recording::Plan(plan), effects))?
                } else {
                    stream
                        .capture(record)
                        .map(|(graph, effects)| (Recording::Graph(graph), effects))?
                };
                self.recordings.push(recorded);
            }
            20..24 => {
                if let Some((recording, effects)) = rng.choice(&self.recordings) {
                    match recording {
                        Recording::Plan(plan) => plan.run(&stream)?,
                        Recording::Graph(graph) => graph.replay(&stream)?,
                    }
                    effects.iter().for_each(|effect| effect());
                }
            }
            24 | 25 => discard(rng, &mut self.tensors),
            26 => discard(rng, &mut self.recordings),
            27 => discard(rng, &mut self.buffers),
            28 => self.streams[lane] = stream.device().stream()?,
            29 | 30 => self.upload_indices(rng, &stream)?,
            31 => discard(rng, &mut self.indices),
            32 if self.has_faults => {
                stream.device().as_host().unwrap().fault_kernel(rng.u64(1..4), 507_035);
            }
            _ => match rng.u8(..37) {
                0 => stream.device().trim()?,
                1..9 => stream.synchronize()?,
                9..21 => _ = stream.is_idle()?,
                _ => stream.wait(&self.streams[rng.usize(..self.streams.len())].record()?)?,
            },
        }
        Ok(())
    }

    /// Lets a fault pass, if there are any, and replaces the streams that it poisoned. True if the
    /// outcome was a success.
    fn survive(&mut self, outcome: Result<()>) -> Result<bool> {
        let Err(error) = outcome else { return Ok(true) };
        if !self.has_faults || ![ErrorKind::Fault, ErrorKind::Poisoned].contains(&error.kind()) {
            return Err(error);
        }
        for stream in &mut self.streams {
            if stream.record().is_err() {
                *stream = stream.device().stream()?;
            }
        }
        Ok(false)
    }

    /// Reads every tensor, all indices and every buffer.
    fn finish(mut self, reads: &mut Reads) -> Result<()> {
        for (index, (x, cells)) in std::mem::take(&mut self.tensors).iter().enumerate() {
            let got = self.streams[index % self.streams.len()].download(x);
            reads.count(self.survive(got.map(|got| assert_eq!(got, Part::WHOLE.read(cells))))?);
        }
        for (indices, positions) in std::mem::take(&mut self.indices) {
            let want: Vec<i64> = positions.borrow().iter().map(|&at| at.into()).collect();
            let got = self.streams[0].download(&indices);
            reads.count(self.survive(got.map(|got| assert_eq!(got, want)))?);
        }
        for (buffer, held) in std::mem::take(&mut self.buffers) {
            reads.count(self.survive(buffer.as_slice().map(|got| assert_eq!(got, held)))?);
        }
        Ok(())
    }
}

/// How the programs' last reads ended.
#[derive(Debug, Default)]
struct Reads {
    right: usize,
    refused: usize,
}

impl Reads {
    fn count(&mut self, is_right: bool) {
        *(if is_right { &mut self.right } else { &mut self.refused }) += 1;
    }
}

fn run(seed: u64, devices: &[Device; 2], has_faults: bool, reads: &mut Reads) -> Result<()> {
    let rng = &mut Rng::with_seed(seed);
    let mut machines = Vec::new();
    for device in devices {
        machines.push(Machine {
            has_faults,
            streams: (0..3).map(|_| device.stream()).collect::<Result<_>>()?,
            tensors: vec![],
            indices: vec![],
            buffers: vec![],
            recordings: vec![],
        });
    }
    for _ in 0..rng.usize(20..120) {
        let machine = &mut machines[usize::from(rng.u8(..4) == 0)];
        let outcome = machine.step(rng);
        machine.survive(outcome)?;
    }
    machines.into_iter().try_for_each(|machine| machine.finish(reads))
}

#[test]
fn random_programs_match_a_sequential_model_with_no_finding() {
    assert_eq!(run_all(false).refused, 0);
}

#[test]
fn random_programs_with_faults_read_the_right_values_or_an_error() {
    let reads = run_all(true);
    assert!(reads.refused > 0 && reads.right > reads.refused, "{reads:?}");
}

fn run_all(has_faults: bool) -> Reads {
    let mut reads = Reads::default();
    // Programs share devices, so that each also inherits a pool full of others' blocks.
    const BATCH: u64 = 100;
    let count = std::env::var("ACLNN_TEST_PROGRAMS").map_or(500, |count| count.parse().unwrap());
    for first in (0..count).step_by(BATCH as usize) {
        let hosts = [(); 2].map(|()| HostDevice::new(Schedule::Checked));
        let devices = hosts.each_ref().map(|host| Device::from_host(host).unwrap());
        for seed in first..count.min(first + BATCH) {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                run(seed, &devices, has_faults, &mut reads)
            }));
            assert_eq!(hosts.each_ref().map(HostDevice::findings).concat(), [], "program {seed}");
            assert!(matches!(outcome, Ok(Ok(()))), "program {seed}: {outcome:?}");
        }
        // What the programs forgot keeps the devices alive, so their memory is taken back by force.
        drop(devices);
        for host in hosts {
            // SAFETY: only forgotten values still refer to the device.
            unsafe { aclnn_host::c::aclrtResetDevice(host.ordinal()) };
        }
    }
    reads
}
