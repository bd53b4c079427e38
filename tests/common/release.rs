//! What each release of CANN lacks on Ascend950, and which variants it has.
#![allow(dead_code)]

use aclnn::{DeviceGenerator, ErrorKind, Result, Stream, Toolkit, ops};

include!("release_list.rs");

/// Whether the results come from the host runtime, linked or loaded, and not from an NPU.
pub fn is_cpu(stream: &Stream) -> bool {
    stream.device().soc_name().starts_with("CPU")
}

/// The place in [`RELEASES`] of the CANN that is installed, or that the host was told to present.
fn release(stream: &Stream) -> Option<usize> {
    let version = if is_cpu(stream) {
        std::env::var("ACLNN_HOST_RELEASE").ok()?
    } else {
        Toolkit::load().unwrap().version().ok()?
    };
    RELEASES.iter().position(|&release| release == version)
}

/// Whether Bernoulli with a scalar is as in the development versions after the releases.
/// Only on an NPU whose CANN is not listed here does `observe` decide.
pub fn has_later_bernoulli(stream: &Stream, observe: impl FnOnce() -> bool) -> bool {
    release(stream).is_none() && (is_cpu(stream) || observe())
}

/// Whether the device's release is older than `since`. If it is, `call` must fail and say so.
#[track_caller]
pub fn lacks(stream: &Stream, name: &str, since: &str, call: impl FnOnce() -> Result<()>) -> bool {
    let first = RELEASES.iter().position(|&release| release == since).unwrap();
    let Some(release) = release(stream).filter(|&release| release < first) else {
        return false;
    };
    let outcome = call();
    // The runtime of the real 9.2.0-beta.2 still calls itself 9.1.0.
    if outcome.is_ok() && !is_cpu(stream) && RELEASES[release] == "9.1.0" {
        return false;
    }
    let error = outcome.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::MissingOperator, "{error}");
    let reason = format!("{name} needs CANN {since} or later");
    assert!(error.to_string().contains(&reason), "{error}");
    true
}

pub fn lacks_cdist_backward(stream: &Stream) -> bool {
    lacks(stream, "aclnnCdistBackward", "9.1.0", || {
        let x = stream.zeros::<f32>(&[1, 1])?;
        ops::cdist_backward(stream, &x, &x, &x, &x, 2.0).map(drop)
    })
}

pub fn lacks_erf(stream: &Stream) -> bool {
    lacks(stream, "aclnnErf", "9.1.0", || ops::erf(stream, &stream.zeros::<f32>(&[1])?).map(drop))
}

pub fn lacks_dropout(stream: &Stream) -> bool {
    lacks(stream, "aclnnDropoutGenMaskV2Tensor", "9.1.0", || {
        ops::random_mask::<bool>(stream, &[1], 0.5, &mut DeviceGenerator::new(stream, 0)?).map(drop)
    })
}
