//! The calls that the host counts as run on the AI CPU are those that the manual lists.

use std::collections::BTreeSet;

use aclnn::host::{HostDevice, Schedule};
use aclnn::ops::{self, AddsElement, BernoulliElement};
use aclnn::{Device, DeviceGenerator, Element, Numeric, Philox, Result, Stream};
use aclnn::{F8E4M3, F8E5M2, F8E8M0, HiFloat8, Order, Pad, PadMode, Tensor, TensorView, bf16, f16};

/// Each is a call's name and a type, or the two types of a cast.
type Pairs = BTreeSet<(String, String)>;

/// Each item of a row's first cell with each of its second, for the table with this header.
fn listed(header: &str) -> Pairs {
    let page = include_str!("../../docs/operators.md");
    let table = page.lines().skip_while(|line| !line.starts_with(header));
    let mut pairs = Pairs::new();
    for row in table.take_while(|line| line.starts_with('|')).skip(2) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        for first in cells[1].split(", ") {
            for second in cells[2].split(", ") {
                pairs.insert((first.trim_matches('`').into(), second.into()));
            }
        }
    }
    pairs
}

struct Survey {
    host: HostDevice,
    stream: Stream,
    on_ai_cpu: Pairs,
}

/// Calls `$survey.$method::<T>()` for each type.
macro_rules! for_types {
    ($survey:ident.$method:ident: $($type:ty),*) => { $($survey.$method::<$type>()?;)* };
}

/// A square matrix as it is, transposed, narrowed, and broadcast from one of its rows.
fn views<T: Element>(x: &Tensor<T>) -> Result<[TensorView<'_, T>; 4]> {
    let broadcast = x.select(0, 0)?.broadcast_to(x.shape())?;
    Ok([x.view(), x.transpose(0, 1)?, x.narrow(1, 0, 2)?, broadcast])
}

impl Survey {
    fn new() -> Result<Self> {
        let host = HostDevice::new(Schedule::Eager);
        let stream = Device::from_host(&host)?.stream()?;
        Ok(Self { host, stream, on_ai_cpu: Pairs::new() })
    }

    fn note<T: Element>(
        &mut self,
        name: &str,
        call: &mut dyn FnMut(&Stream) -> Result<()>,
    ) -> Result<()> {
        let before = self.host.ai_cpu_launches();
        call(&self.stream)?;
        if self.host.ai_cpu_launches() > before {
            self.on_ai_cpu.insert((name.into(), T::DTYPE.to_string()));
        }
        Ok(())
    }

    fn moves<T: Element>(&mut self) -> Result<()> {
        // It is too large for a memcpy.
        let large = self.stream.zeros::<T>(&[400_001])?;
        self.note::<T>("copy_into", &mut |s| large.try_clone(s).map(drop))?;
        let value = self.stream.item(&large.select(0, 0)?)?;
        self.note::<T>("full", &mut |s| s.full(&[3], value).map(drop))?;
        let x = self.stream.zeros::<T>(&[3, 3])?;
        let mut wide = self.stream.zeros::<T>(&[3, 4])?;
        let indices = self.stream.upload_indices(&[2, 0], &[2], 3)?;
        for view in views(&x)? {
            let mut out = wide.view_mut().narrow(1, 0, view.shape()[1])?;
            self.note::<T>("fill", &mut |s| ops::fill(s, &mut out, value))?;
            self.note::<T>("copy_into", &mut |s| ops::copy_into(s, &view, &mut out))?;
            self.note::<T>("cat", &mut |s| ops::cat(s, &[&view, &view], 0).map(drop))?;
            let mut select = |s: &Stream| ops::index_select(s, &view, 0, &indices).map(drop);
            self.note::<T>("index_select", &mut select)?;
            let pad =
                |s: &Stream, mode| ops::pad(s, &view, &[Pad::both_ends(0, 1)], mode).map(drop);
            self.note::<T>("pad", &mut |s| pad(s, PadMode::Zeros))?;
            self.note::<T>("reflecting", &mut |s| pad(s, PadMode::Reflect))?;
            self.note::<T>("repeat", &mut |s| ops::repeat(s, &view, &[2, 1]).map(drop))?;
        }
        Ok(())
    }

    /// A cast to the same type has only the cost of reading the view.
    fn reads<T: Element>(&mut self) -> Result<()> {
        let x = self.stream.zeros::<T>(&[3, 3])?;
        for view in views(&x)? {
            self.note::<T>("cast", &mut |s| ops::cast::<T>(s, &view).map(drop))?;
        }
        Ok(())
    }

    fn draws<T: BernoulliElement>(&mut self) -> Result<()> {
        let philox = Philox { seed: 1, offset: 0 };
        self.note::<T>("bernoulli", &mut |s| ops::bernoulli::<T>(s, &[3], 0.5, philox).map(drop))?;
        let mut generator = DeviceGenerator::new(&self.stream, 1)?;
        let mut draw = |s: &Stream| ops::random_mask::<T>(s, &[3], 0.5, &mut generator).map(drop);
        self.note::<T>("random_mask", &mut draw)
    }

    fn adds<T: AddsElement>(&mut self) -> Result<()> {
        let x = self.stream.zeros::<T>(&[3, 3])?;
        self.note::<T>("adds", &mut |s| ops::adds(s, &x, 1).map(drop))
    }

    fn computes<T: Numeric>(&mut self) -> Result<()> {
        self.note::<T>("arange", &mut |s| ops::arange::<T>(s, 0, 3, 1).map(drop))?;
        let tall = self.stream.zeros::<T>(&[64, 1024, 2])?;
        self.note::<T>("topk", &mut |s| ops::topk(s, &tall, 1, 0, Order::Descending).map(drop))?;
        let x = self.stream.zeros::<T>(&[3, 3])?;
        for view in &views(&x)? {
            self.note::<T>("add", &mut |s| ops::add(s, view, view).map(drop))?;
            self.note::<T>("mul", &mut |s| ops::mul(s, view, view).map(drop))?;
            self.note::<T>("maximum", &mut |s| ops::maximum(s, view, view).map(drop))?;
            self.note::<T>("lt", &mut |s| ops::lt(s, view, view).map(drop))?;
            self.note::<T>("muls", &mut |s| ops::muls(s, view, 3).map(drop))?;
            self.note::<T>("pow", &mut |s| ops::pow(s, view, 3).map(drop))?;
            self.note::<T>("clamp", &mut |s| ops::clamp(s, view, 0, 1).map(drop))?;
            self.note::<T>("abs", &mut |s| ops::abs(s, view).map(drop))?;
            self.note::<T>("sum", &mut |s| ops::sum(s, view, &[0]).map(drop))?;
            self.note::<T>("amax", &mut |s| ops::amax(s, view, &[0]).map(drop))?;
            self.note::<T>("argmax", &mut |s| ops::argmax(s, view, 0).map(drop))?;
        }
        Ok(())
    }

    fn casts_from<T: Element>(&mut self) -> Result<()> {
        let x = self.stream.zeros::<T>(&[3])?;
        let from = T::DTYPE.to_string();
        macro_rules! to {
            ($($type:ty),*) => {
                $(self.note::<$type>(&from, &mut |s| ops::cast::<$type>(s, &x).map(drop))?;)*
            };
        }
        to!(f32, f16, bf16, f64, bool, i8, i16, i32, i64, u8, u16, u32, u64);
        Ok(())
    }
}

#[test]
fn the_manual_lists_exactly_the_calls_that_run_on_the_ai_cpu() -> Result<()> {
    let mut survey = Survey::new()?;
    for_types!(survey.moves: f32, f16, bf16, f64, bool, i8, i16, i32, i64, u8, u16, u32, u64);
    for_types!(survey.moves: F8E4M3, F8E5M2, HiFloat8, F8E8M0);
    for_types!(survey.reads: f32, f16, bf16, f64, bool, i8, i16, i32, i64, u8, u16, u32, u64);
    for_types!(survey.draws: f32, f16, bf16, bool, i8, i16, i32, i64, u8, u16, u32, u64);
    for_types!(survey.adds: f32, f16, bf16, i16, i32, i64);
    for_types!(survey.computes: f32, f16, bf16, i32, i64);
    assert_eq!(survey.on_ai_cpu, listed("| Call | Types |"));
    Ok(())
}

#[test]
fn the_manual_lists_exactly_the_casts_that_run_on_the_ai_cpu() -> Result<()> {
    let mut survey = Survey::new()?;
    for_types!(survey.casts_from: f32, f16, bf16, f64, bool, i8, i16, i32, i64, u8, u16, u32, u64);
    assert_eq!(survey.on_ai_cpu, listed("| A cast from | To |"));
    Ok(())
}
