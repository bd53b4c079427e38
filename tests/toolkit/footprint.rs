//! The binding's use of the heap. The loaded library has an allocator of its own, so only the
//! binding's allocations are counted here.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use aclnn::{AdamaxParams, Device, Philox, Result, Tensor, bf16, f16, ops};
use aclnn_testkit::in_own_process;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it forwards to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn assert_warm_calls_allocate_nothing(mut calls: impl FnMut() -> Result<()>) -> Result<()> {
    calls()?;
    let warm = ALLOCATIONS.get();
    (0..50).try_for_each(|_| calls())?;
    assert!(warm > 0 && ALLOCATIONS.get() == warm, "{} allocations", ALLOCATIONS.get() - warm);
    Ok(())
}

fn no_warm_call_allocates(by_name: &str) -> Result<()> {
    if !in_own_process(|_, command| _ = command.env("ACLNN_KERNELS_BY_NAME", by_name)) {
        return Ok(());
    }
    let (s, philox, params) =
        (&Device::npu(0)?.stream()?, Philox { seed: 1, offset: 0 }, AdamaxParams::default());
    let [x, y, m, v] = &mut [(); 4].map(|()| s.zeros::<f32>(&[8, 8]).unwrap());
    let [hx, hy, hm, hv] = &mut [(); 4].map(|()| s.zeros::<f16>(&[8, 8]).unwrap());
    let (mut ints, mut brain): (Tensor<i32>, Tensor<bf16>) = (s.zeros(&[8, 8])?, s.zeros(&[8])?);
    let ((plan, _), (graph, _)) =
        (s.plan(|s| ops::adds(s, x, 7.0))?, s.capture(|s| ops::adds(s, x, 8.0))?);
    assert_warm_calls_allocate_nothing(|| {
        ops::adds_into(s, &x.transpose(0, 1)?, 1.0, y)?;
        ops::adds_in_place(s, &mut ints, 0.5).and(ops::adds_in_place(s, &mut brain, 1e-5))?;
        ops::softshrink_into(s, x, 0.5, y).and(ops::softshrink_in_place(s, y, 0.5))?;
        ops::softshrink_backward_into(s, m, x, 0.5, y)
            .and(ops::softshrink_backward_in_place(s, y, x, 0.5))?;
        ops::cdist_into(s, x, m, 2.0, y).and(ops::cdist_backward_into(s, m, x, m, y, 2.0, v))?;
        ops::bernoulli_into(s, 0.5, philox, y).and(ops::bernoulli_into(s, 1.0, philox, y))?;
        ops::bernoulli_tensor_into(s, &brain, philox, y)
            .and(ops::bernoulli_tensor_in_place(s, y, philox))?;
        ops::apply_adamax(s, x, m, v, y, &params)
            .and(ops::apply_adamax(s, hx, hm, hv, hy, &params))?;
        ops::cast_into(s, x, &mut ints).and(ops::copy_into(s, x, y))?;
        plan.run(s).and(graph.replay(s))
    })
}

#[test]
fn no_warm_call_allocates_with_kernels_by_name() -> Result<()> {
    no_warm_call_allocates("1")
}

#[test]
fn no_warm_call_allocates_with_those_kernels_composed() -> Result<()> {
    no_warm_call_allocates("0")
}

#[test]
fn no_warm_call_of_arithmetic_or_masks_allocates() -> Result<()> {
    if !in_own_process(|_, _| {}) {
        return Ok(());
    }
    let s = &Device::npu(0)?.stream()?;
    let (x, row) = (&s.zeros::<f32>(&[8, 8])?, &s.zeros::<f32>(&[8])?);
    let (mut y, mut mask) = (s.zeros::<f32>(&[8, 8])?, s.zeros::<bool>(&[8, 8])?);
    assert_warm_calls_allocate_nothing(|| {
        ops::add_into(s, x, row, &mut y)?;
        ops::div_in_place(s, &mut y, row)?;
        ops::muls_into(s, x, 0.5, &mut y)?;
        ops::clamp_into(s, x, 0, 6, &mut y)?;
        ops::relu_into(s, x, &mut y)?;
        ops::relu_backward_into(s, row, x, &mut y)?;
        ops::lt_into(s, x, row, &mut mask)?;
        ops::where_cond_into(s, &mask, x, row, &mut y)
    })
}

#[test]
fn no_warm_sum_or_matrix_product_allocates() -> Result<()> {
    if !in_own_process(|_, _| {}) {
        return Ok(());
    }
    let s = &Device::npu(0)?.stream()?;
    let (x, weight) = (s.zeros::<f16>(&[2, 4, 4])?, s.zeros::<f16>(&[4, 4])?);
    let (mut y, mut wide) = (s.zeros::<f16>(x.shape())?, s.zeros::<f32>(x.shape())?);
    let (table, mask) = (s.zeros::<f32>(&[2])?, s.zeros::<bool>(&[4])?);
    assert_warm_calls_allocate_nothing(|| {
        ops::add_into(s, &x, &x, &mut y)?;
        ops::add_into(s, &x, &weight, &mut y)?;
        ops::matmul_into(s, &weight, &weight, &mut y.view_mut().select(0, 0)?)?;
        ops::matmul_into(s, &x.transpose(1, 2)?, &weight, &mut y)?;
        ops::matmul_f32_into(s, &x, &x, &mut wide)?;
        ops::linear_into(s, &x.transpose(1, 2)?, &weight, Some(weight.select(0, 0)?), &mut y)?;
        ops::rope_into(s, &x, &table, &table, aclnn::RopePairs::Halves, &mut y)?;
        let options = aclnn::AttentionOptions::new().causal().mask(&mask);
        ops::attention_into(s, &x, &x, &x, &options, &mut y)
    })
}

#[test]
fn no_warm_reduction_allocates() -> Result<()> {
    if !in_own_process(|_, _| {}) {
        return Ok(());
    }
    let s = &Device::npu(0)?.stream()?;
    let x = &s.zeros::<f32>(&[8, 8])?;
    let (mut values, mut indices) = (s.zeros::<f32>(&[8])?, s.zeros::<i64>(&[8])?);
    assert_warm_calls_allocate_nothing(|| {
        ops::sum_into(s, x, &[1], &mut values)?;
        ops::mean_into(s, x, &[0], &mut values)?;
        ops::amax_into(s, x, &[1], &mut values)?;
        ops::argmin_into(s, x, 1, &mut indices)?;
        let row = x.select(0, 0)?;
        ops::topk_into(s, &row, 8, 0, aclnn::Order::Ascending, &mut values, &mut indices)
    })
}

#[test]
fn no_warm_call_of_the_other_families_allocates() -> Result<()> {
    if !in_own_process(|_, _| {}) {
        return Ok(());
    }
    let s = &Device::npu(0)?.stream()?;
    let (x, row) = (&s.zeros::<f32>(&[8, 8])?, &s.zeros::<f32>(&[8])?);
    let (mut out, mut positions) = (s.zeros::<f32>(&[8, 8])?, s.zeros::<i64>(&[8])?);
    let mut indices = s.upload_indices(&[0; 8], &[8], 8)?;
    assert_warm_calls_allocate_nothing(|| {
        ops::exp_into(s, x, &mut out)?;
        ops::softmax_into(s, x, 1, &mut out)?;
        ops::layer_norm_into(s, x, row, row, 1e-5, &mut out)?;
        ops::rms_norm_into(s, x, row, 1e-5, &mut out)?;
        ops::fill(s, &mut out, 1.0)?;
        ops::arange_into(s, 0, 8, 1, &mut positions)?;
        ops::clamp_indices_into(s, &positions, &mut indices)?;
        ops::index_select_into(s, x, 0, &indices, &mut out)?;
        ops::cross_entropy_backward_into(s, row, x, &indices, aclnn::Reduction::None, &mut out)?;
        ops::index_add_in_place(s, &mut out, 0, &indices, x)
    })
}

fn resident_kib() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok())
        .unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn a_million_launches_with_changing_shapes_keep_memory_bounded() -> Result<()> {
    if !in_own_process(|_, _| {}) {
        return Ok(());
    }
    let device = Device::npu(0)?;
    let (stream, mut rng) = (device.stream()?, fastrand::Rng::with_seed(5));
    let x = stream.zeros::<f32>(&[4096])?;
    // Each scalar is new too, so that every call enters CANN's cache.
    let mut launch = |_| {
        let (rows, columns) = (rng.usize(1..=64), rng.usize(1..=64));
        ops::adds(&stream, &x.as_strided(&[rows, columns], &[columns, 1], 0)?, rng.f32()).map(drop)
    };
    (0..50_000).try_for_each(&mut launch)?;
    let (free, resident) = (device.memory()?.free, resident_kib());
    (0..1_000_000).try_for_each(&mut launch)?;
    assert_eq!(device.memory()?.free, free);
    assert!(resident_kib() < resident + 4096, "{resident} KiB grew to {}", resident_kib());
    Ok(())
}
