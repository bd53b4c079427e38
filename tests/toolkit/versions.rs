//! Toolkits that spell their version in another way, or cannot tell it.

use aclnn::{Device, DeviceGenerator, ErrorKind, Result, f16, ops};
use aclnn_testkit::in_own_process;

use crate::common::*;

/// Whether this is a child process, whose toolkit is `release` and calls itself one of `texts`.
fn in_process_of(release: &str, texts: &[&str]) -> bool {
    texts.iter().any(|text| {
        in_own_process(|_, command| {
            command.envs([("ACLNN_HOST_RELEASE", release), ("ACLNN_HOST_VERSION_TEXT", text)]);
        })
    })
}

#[test]
fn the_oldest_release_keeps_f32_sums_whatever_it_calls_itself() -> Result<()> {
    if in_process_of("9.0.0", &["", "9.0.T1", "9.0.RC1", "9.0.0.alpha001", "V100R001C25"]) {
        let stream = Device::npu(0)?.stream()?;
        // f16 cannot hold 45 * 45 + 8 * 8, which is odd and above 2048.
        let x = stream.upload(&[45.0, 8.0].map(f16::from_f32), &[1, 2])?;
        let product = ops::matmul_f32(&stream, &x, &x.transpose(0, 1)?)?;
        assert_eq!(stream.download(&product)?, [2089.0]);
    }
    Ok(())
}

fn draw_mask() -> Result<Vec<bool>> {
    let stream = Device::npu(0)?.stream()?;
    let mut generator = DeviceGenerator::new(&stream, 0)?;
    stream.download(&ops::random_mask(&stream, &[2], 1.0, &mut generator)?)
}

#[test]
fn an_operator_that_an_unknown_version_rules_out_says_why() {
    if in_process_of("9.1.0", &["", "V100R001C25"]) {
        let words = ["needs CANN 9.1.0", "version is unknown", "counts as 9.0.0"];
        assert_fails(draw_mask(), ErrorKind::MissingOperator, &words);
    }
}

#[test]
fn a_newer_release_runs_its_operators_under_other_spellings() -> Result<()> {
    if in_process_of("9.2.0-beta.2", &["9.2.0.beta2", "9.2.RC1", "10.0.T3"]) {
        assert_eq!(draw_mask()?, [true; 2]);
    }
    Ok(())
}
