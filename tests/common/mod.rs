//! What the integration tests share. Each test binary uses a part of it.
#![allow(dead_code)]

mod release;
pub mod vectors;

use std::fmt::Debug;

use aclnn::{Device, Element, ErrorKind, Result, Stream, Tensor, bf16, f16};

#[allow(unused_imports)]
pub use self::release::*;

/// A stream of the device that the environment names.
pub fn stream() -> Stream {
    Device::auto().unwrap().stream().unwrap()
}

/// Like [`stream`], but where nothing chose a device it is on the checked schedule. The eager one
/// finishes each piece of work at once, so a missing wait could not show there.
pub fn checked_stream() -> Stream {
    #[cfg(feature = "host")]
    if std::env::var_os("ACLNN_DEVICE").is_none_or(|name| name.is_empty())
        && Device::auto().unwrap().as_host().is_some()
    {
        return Device::checked().unwrap().stream().unwrap();
    }
    stream()
}

/// Runs `test` as on a CANN without its fused operators. That takes a device which no other test shares.
pub fn composed(test: impl FnOnce(&Stream) -> Result<()>) -> Result<()> {
    #[cfg(feature = "host")]
    {
        use aclnn::host::{HostDevice, Schedule};
        let device = Device::from_host(&HostDevice::new(Schedule::Checked))?;
        aclnn::ops::composing(&device, || test(&device.stream()?))
    }
    #[cfg(not(feature = "host"))]
    test(&stream())
}

/// How often any operator's phase 1 has run.
#[cfg(feature = "host")]
pub fn launches(host: &aclnn::host::HostDevice) -> u64 {
    let is_phase_1 =
        |name: &str| name.ends_with("GetWorkspaceSize") || name == "NnopbaseRunForWorkspace";
    host.calls().into_iter().filter(|(name, _)| is_phase_1(name)).map(|(_, count)| count).sum()
}

pub fn vector<T: Element>(stream: &Stream, data: &[T]) -> Tensor<T> {
    stream.upload(data, &[data.len()]).unwrap()
}

#[track_caller]
pub fn assert_fails<T: Debug>(outcome: Result<T>, kind: ErrorKind, words: &[&str]) {
    let error = outcome.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    for word in words {
        assert!(error.to_string().contains(word), "{word:?} is not in: {error}");
    }
}

#[track_caller]
pub fn assert_refused<T: Debug>(outcome: Result<T>, words: &[&str]) {
    assert!(
        outcome.as_ref().is_err_and(|error| error.status().is_none()),
        "CANN saw the call: {outcome:?}"
    );
    assert_fails(outcome, ErrorKind::InvalidArgument, words);
}

/// Within `tolerance` of each expected value or of `scale`, whichever is larger. NaN matches NaN.
#[track_caller]
pub fn assert_close(got: &[f64], want: &[f64], tolerance: f64, scale: f64) {
    assert_eq!(got.len(), want.len());
    for (index, (&got, &want)) in got.iter().zip(want).enumerate() {
        let is_close = want.is_finite() && (got - want).abs() <= tolerance * want.abs().max(scale);
        assert!(
            got == want || is_close || got.is_nan() && want.is_nan(),
            "element {index} is {got}, not {want}"
        );
    }
}

/// A float type that the tests can be generic over.
pub trait Real: aclnn::Float + Into<f64> {
    fn of(value: f32) -> Self {
        Self::from_f32(value)
    }
}

impl Real for f32 {}
impl Real for f16 {}
impl Real for bf16 {}

pub fn narrowed<T: Real>(values: &[f32]) -> Vec<T> {
    values.iter().map(|&value| T::of(value)).collect()
}

pub fn widened<T: Real>(values: &[T]) -> Vec<f64> {
    values.iter().map(|&value| value.into()).collect()
}
