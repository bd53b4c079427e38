//! Every case with each of its operands spoiled in turn.

use aclnn::DType::{self, *};
use aclnn::host::{HostDevice, Schedule};
use aclnn::train::Adamax;
use aclnn::{AdamaxParams, CacheShape, Device, DynTensor, ErrorKind, PagedCache, Result, ops};
use aclnn_cases::{BadInput, Case};

use crate::cases::{every_case, is_lacking, variants};

const INTEGERS: [DType; 9] = [Bool, I8, I16, I32, I64, U8, U16, U32, U64];
const FLOATS: [DType; 3] = [F32, F16, Bf16];
const ONLY_MOVED: [DType; 5] = [F64, F8E4M3, F8E5M2, HiFloat8, F8E8M0];

/// Whether an operator takes a dtype: it has a case in it, or is one of those that take more.
fn takes(cases: &[Case], operator: &str, dtype: DType) -> bool {
    match operator {
        "cast" | "cat" | "contiguous" | "copy_into" | "fill" => true,
        "gather" | "index_select" | "index_copy_in_place" => true,
        "eq" | "ne" | "where_cond" if matches!(dtype, I8 | U8) => true,
        "eq_scalar" | "ne_scalar" if matches!(dtype, I8 | U8 | Bool) => true,
        "masked_fill" if dtype == I8 => true,
        "pad" | "flip" | "roll" | "repeat" | "stack" | "tril" | "triu" => true,
        "one_hot" if matches!(dtype, F16 | I32 | I8 | Bool) => true,
        "clamp_indices" => INTEGERS.contains(&dtype) && dtype != U64,
        "random_mask" => !ONLY_MOVED.contains(&dtype),
        _ => cases.iter().any(|case| case.operator == operator && case.dtype == dtype),
    }
}

fn first_failure(cases: &[Case], case: &Case) -> Result<Option<String>> {
    let [host, other] = [(); 2].map(|()| HostDevice::new(Schedule::Checked));
    let stream = Device::from_host(&host)?.stream()?;
    let variants = variants(&stream);
    if is_lacking(case, &stream, variants) {
        return Ok(None);
    }
    let others =
        FLOATS.into_iter().chain(INTEGERS).chain(ONLY_MOVED).filter(|&it| it != case.dtype);
    let (taken, refused): (Vec<_>, Vec<_>) =
        others.partition(|&it| takes(cases, case.operator, it));
    let launches = || {
        let writes = |name: &str| {
            ["aclnn", "aclrtMemset", "aclrtMemcpy"].iter().any(|it| name.starts_with(it))
        };
        let calls = host.calls().into_iter().chain(other.calls());
        calls.filter(|(name, _)| writes(name)).map(|(_, count)| count).sum()
    };
    let bad = BadInput {
        elsewhere: &Device::from_host(&other)?.stream()?,
        other_dtype: taken.first().copied().unwrap_or(U8),
        refused_dtypes: &refused,
        launches: &launches,
    };
    let (comparison, tried) = case.check_refusals(&stream, variants, bad)?;
    // The untimed cases are those of streams, graphs and the optimiser, which launch by themselves.
    Ok(if case.is_timed && tried == 0 {
        Some("nothing was spoiled".into())
    } else if comparison.meets(case.standard) {
        None
    } else {
        comparison.first_miss(0.0)
    })
}

#[test]
fn a_wrong_device_dtype_or_output_is_refused_by_name_and_changes_nothing() {
    let cases = every_case();
    let describe = |case: &Case| {
        let problem = first_failure(&cases, case).unwrap_or_else(|error| Some(error.to_string()));
        Some(format!("{}: {}", case.name, problem?))
    };
    let failures: Vec<_> = cases.iter().filter_map(describe).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// With empty operands most operators launch nothing, so no launch fails for them.
#[test]
fn a_poisoned_stream_refuses_empty_operands_too() -> Result<()> {
    const VECTOR_CORE_FAULT: i32 = 507_035;
    let host = HostDevice::new(Schedule::Checked);
    let device = Device::from_host(&host)?;
    let (healthy, poisoned) = (device.stream()?, device.stream()?);
    let x = poisoned.upload(&[1.0f32], &[1])?;
    host.fault_kernel(1, VECTOR_CORE_FAULT);
    let doomed = ops::neg(&poisoned, &x)?;
    poisoned.download(&doomed).unwrap_err();

    let cases = every_case();
    let mut tried = 0;
    let mut accepted = Vec::new();
    for case in cases.iter().filter(|case| case.is_timed) {
        // Some operators refuse empty operands on any stream.
        _ = case.time(&healthy, 0, &mut |launch, _| {
            launch(&healthy)?;
            tried += 1;
            if !launch(&poisoned).is_err_and(|error| error.kind() == ErrorKind::Poisoned) {
                accepted.push(&case.name);
            }
            Ok(())
        });
    }
    assert!(accepted.is_empty(), "{accepted:?}");
    assert!(tried > 300, "only {tried} cases took empty operands");

    // Its case has sizes of its own.
    let shape = CacheShape {
        layers: 1,
        groups: 1,
        head_size: 64,
        pages: 1,
        page_size: 128,
        sliding_window: None,
    };
    let mut cache = PagedCache::new(&healthy, F16, shape)?;
    cache.begin_decode(&healthy, [&mut cache.sequence()], 1)?;
    let no_heads = DynTensor::empty(&healthy, F16, &[1, 0, shape.head_size])?;
    let error = ops::paged_attention(&poisoned, &cache, 0, &no_heads, None).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Poisoned, "{error}");
    Ok(())
}

/// Its case replays one capture, which a trial cannot spoil.
#[test]
fn the_optimiser_refuses_a_wrong_device_or_dtype() -> Result<()> {
    let [host, other] = [(); 2].map(|()| HostDevice::new(Schedule::Checked));
    let (here, there) =
        (&Device::from_host(&host)?.stream()?, &Device::from_host(&other)?.stream()?);
    let zeros = |stream, dtype| DynTensor::zeros(stream, dtype, &[2]);
    let new = |weights| Adamax::new(here, &weights, AdamaxParams::default());
    let mut adamax = new(zeros(here, F32)?)?;
    let mut step = |mut weights: DynTensor, grad: DynTensor| {
        let calls = host.calls();
        let outcome = adamax.step(here, &mut weights.try_view_mut()?, &grad);
        assert_eq!(host.calls(), calls);
        outcome
    };
    for (outcome, words) in [
        (new(zeros(there, F32)?).map(drop), "Adamax::new: weights is on"),
        (new(zeros(here, I32)?).map(drop), "Adamax::new: weights is i32"),
        (step(zeros(there, F32)?, zeros(here, F32)?), "Adamax::step: weights is on"),
        (step(zeros(here, F32)?, zeros(there, F32)?), "Adamax::step: grad is on"),
        (step(zeros(here, F16)?, zeros(here, F32)?), "Adamax::step: weights is f16"),
        (step(zeros(here, F32)?, zeros(here, I32)?), "Adamax::step: grad is i32"),
    ] {
        let error = outcome.expect_err(words);
        assert_eq!(error.kind(), ErrorKind::InvalidArgument, "{error}");
        assert!(error.to_string().starts_with(words), "{error}");
    }
    Ok(())
}
