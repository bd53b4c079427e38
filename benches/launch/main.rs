//! What the binding adds to a launch: `cargo bench --bench launch`.
//!
//! It loads `libaclnn_host.so` as a toolkit, and launches one-element operators from the safe API
//! and from `direct.c` in turn. The figures measure the binding, not a device.

mod instructions;
mod pairs;
mod threads;

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, DynTensor, Stream, Tensor, ops};
use aclnn_testkit::Toolkit;

const ROUNDS: usize = 201;
const LAUNCHES: usize = 10_000;
const GRAPH: usize = 100;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["compare", direct] => compare(Path::new(direct)),
        ["launch", count] => {
            let (stream, x, mut y) = operands(&Device::npu(0)?)?;
            Ok(plain(&stream, &x, &mut y, count.parse()?)?)
        }
        ["launch_shared", count] => {
            let (stream, x, y) = operands(&Device::npu(0)?)?;
            Ok(shared(&stream, &x.into(), &mut y.into(), count.parse()?)?)
        }
        // CANN is found through the environment, so the measuring is left to a child.
        _ => {
            let toolkit = Toolkit::complete();
            let direct = toolkit.compile("direct", include_str!("direct.c"));
            let mut child = toolkit.command(std::env::current_exe()?);
            child.env("ACLNN_HOST_DEVICES", "2").arg("compare").arg(direct);
            print!("{}", aclnn_testkit::output(&mut child));
            Ok(())
        }
    }
}

fn operands(device: &Device) -> aclnn::Result<(Stream, Tensor<f32>, Tensor<f32>)> {
    let stream = device.stream()?;
    let (x, y) = (stream.zeros(&[1])?, stream.zeros(&[1])?);
    Ok((stream, x, y))
}

/// The operands are hidden from the optimiser, so that it hoists no check out of the loop.
#[inline(never)]
fn plain(stream: &Stream, x: &Tensor<f32>, y: &mut Tensor<f32>, count: usize) -> aclnn::Result<()> {
    use std::hint::black_box;
    (0..count).try_for_each(|_| {
        ops::adds_into(black_box(stream), black_box(x), black_box(0.5), black_box(&mut *y))
    })
}

/// Each launch checks anew that nothing shares its output.
#[inline(never)]
fn shared(stream: &Stream, x: &DynTensor, y: &mut DynTensor, count: usize) -> aclnn::Result<()> {
    use std::hint::black_box;
    (0..count).try_for_each(|_| {
        let y = &mut black_box(&mut *y).try_view_mut()?;
        ops::adds_into(black_box(stream), black_box(x), black_box(0.5), y)
    })
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Keeps this process and its children on one core, since a virtual machine's cores differ in speed.
fn stay_on_this_core() -> Outcome {
    // SAFETY: the set is plain data, and has the size that is given.
    let status = unsafe {
        let mut cores: libc::cpu_set_t = std::mem::zeroed();
        libc::CPU_SET(libc::sched_getcpu().try_into()?, &mut cores);
        libc::sched_setaffinity(0, size_of_val(&cores), &cores)
    };
    if status == 0 { Ok(()) } else { Err(std::io::Error::last_os_error().into()) }
}

/// Each row has a name, a target, and a time in each round. The first is that of C.
fn print_table<const N: usize>(operator: &str, rows: [(&str, &str); N], rounds: &[[f64; N]]) {
    println!("| One-element `{operator}` | ns | Over C | Target |\n|---|---|---|---|");
    for (index, (name, target)) in rows.into_iter().enumerate() {
        let time = median(rounds.iter().map(|round| round[index]).collect());
        let ratio = median(rounds.iter().map(|round| round[index] / round[0]).collect());
        println!("| {name} | {time:.0} | {ratio:.2} | {target} |");
    }
    println!();
}

fn compare(direct: &Path) -> Outcome {
    let two_over_one = threads::two_over_one()?;
    stay_on_this_core()?;
    let mut child = Command::new(direct).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut ask, answers) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(answers).lines();

    let (stream, x, mut y) = operands(&Device::npu(0)?)?;
    let shared_x = DynTensor::from(stream.zeros::<f32>(&[1])?);
    let mut shared_y = DynTensor::from(stream.zeros::<f32>(&[1])?);
    let (plan, ()) = stream.plan(|s| plain(s, &x, &mut y, 1))?;
    let (graph, ()) = stream.capture(|s| plain(s, &x, &mut y, GRAPH))?;
    let timed = |run: &mut dyn FnMut() -> aclnn::Result<()>| {
        let start = Instant::now();
        run()
            .and(stream.synchronize())
            .map(|()| start.elapsed().as_nanos() as f64 / LAUNCHES as f64)
    };
    let mut in_c = |operator: &str| -> Outcome<f64> {
        writeln!(ask, "{operator} {LAUNCHES}")?;
        Ok(answers.next().ok_or("the C program failed")??.parse()?)
    };
    let mut pair = pairs::Operands::new(&stream)?;
    let (mut rounds, mut sums, mut products) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        rounds.push([
            in_c("adds")?,
            timed(&mut || plain(&stream, &x, &mut y, LAUNCHES))?,
            timed(&mut || shared(&stream, &shared_x, &mut shared_y, LAUNCHES))?,
            timed(&mut || (0..LAUNCHES).try_for_each(|_| plan.run(&stream)))?,
            timed(&mut || (0..LAUNCHES / GRAPH).try_for_each(|_| graph.replay(&stream)))?,
        ]);
        sums.push([in_c("add")?, timed(&mut || pair.add(&stream, LAUNCHES))?]);
        products.push([in_c("matmul")?, timed(&mut || pair.matmul(&stream, LAUNCHES))?]);
    }
    drop(ask);
    child.wait()?;
    let results = [stream.item(&y)?, stream.item(&shared_y)?];
    if results != [0.5; 2] || !plan.is_repeatable() || !pair.are_done(&stream)? {
        return Err("the launches did not do their work".into());
    }

    let c = ("C, both phases", "");
    let rows = [
        c,
        ("`adds_into`", "1.08"),
        ("the same on a `DynTensor`", "1.13"),
        ("a plan's run", "0.5"),
        ("in a graph of 100", ""),
    ];
    print_table("adds", rows, &rounds);
    print_table("add", [c, ("`add_into`", "1.15")], &sums);
    print_table("matmul", [c, ("`matmul_into`", "1.15")], &products);
    println!("| Rate of launches | Measured | Target |\n|---|---|---|");
    println!("| two threads on two devices over one thread | {two_over_one:.2} | 1.6 |");
    println!("\n| Count | Measured | Target |\n|---|---|---|");
    for (command, name, target) in
        [("launch", "`adds_into`", 600), ("launch_shared", "the same on a `DynTensor`", 630)]
    {
        let count = |launches| {
            instructions::outside_the_host_library(direct.parent()?, &[command, launches])
        };
        let each = count("11000")
            .zip(count("1000"))
            .map(|(more, fewer)| ((more - fewer) / 10_000).to_string());
        let each = each.unwrap_or("needs valgrind".into());
        println!("| instructions in the binding for {name} | {each} | {target} |");
    }
    println!("| C launches to replay a graph of 100 | {} | 1 |", launches_of_a_replay()?);
    Ok(())
}

/// Counted by the linked host runtime. Asking for the current context launches nothing.
fn launches_of_a_replay() -> Outcome<u64> {
    let host = HostDevice::new(Schedule::Eager);
    let (stream, x, mut y) = operands(&Device::from_host(&host)?)?;
    let (graph, ()) = stream.capture(|s| plain(s, &x, &mut y, GRAPH))?;
    let total = || {
        host.calls()
            .into_iter()
            .filter(|(name, _)| *name != "aclrtGetCurrentContext")
            .map(|(_, count)| count)
            .sum::<u64>()
    };
    let before = total();
    graph.replay(&stream)?;
    Ok(total() - before)
}
