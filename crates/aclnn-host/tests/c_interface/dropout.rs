//! The samples, refusals and traps of the two dropout entry points.

use aclnn_host::FindingKind;
use aclnn_host::Schedule::{Checked, Eager};

use crate::harness::*;

const GENERATE: &str = "aclnnDropoutGenMaskV2Tensor";
const APPLY: &str = "aclnnDropoutDoMask";

/// The bytes agree with the vendor's own reference for its kernel.
#[test]
fn a_mask_has_the_known_bytes() {
    let rig = Rig::new(Eager);
    for (offset, host_offset, want) in [
        (0i64, 0, [0xAE, 0x80, 0xFD, 0xFD]),
        (0, 4, [0x2D, 0x12, 0x1C, 0xEF]),
        (4, 0, [0x1C, 0xEF, 0xED, 0xD3]),
    ] {
        let call = args(&format!("[32] 0.5 i64[1] i64[1] {host_offset} f32 u8[16]"));
        rig.write(call[2].data(), &[42i64]);
        rig.write(call[3].data(), &[offset]);
        rig.launch(GENERATE, &call);
        assert_eq!(rig.read::<u8, 4>(call[6].data()), want);
    }
}

#[test]
fn a_seed_of_another_type_passes_phase_1_and_faults() {
    let rig = Rig::new(Checked);
    rig.launch(GENERATE, &args("[8] 0.5 u8[1] i64[1] 0 f32 u8[16]"));
    rig.assert_found(FindingKind::OutOfBounds, GENERATE, "one i64");
}

#[test]
fn an_empty_mask_leaves_the_output_unwritten() {
    let rig = Rig::new(Eager);
    let call = args("f32[2] u8[0] 0.5 f32[2]");
    rig.write(call[3].data(), &[7f32; 2]);
    rig.launch(APPLY, &call);
    assert_eq!(rig.read::<f32, 2>(call[3].data()), [7.0; 2]);
}

#[test]
fn the_share_that_is_kept_is_rounded_to_the_inputs_type() {
    let rig = Rig::new(Eager);
    // In bf16, 0.9 is 0.8984375; 3 / 0.9 would round to 3.328125. 0.999 is 1, so the mask is ignored.
    for (prob, want) in [(0.1, [3.343_75, 0.0]), (0.001, [3.0, 3.0])] {
        let call = args(&format!("bf16[2] u8[16] {prob} f32[2]"));
        rig.write(call[0].data(), &[half::bf16::from_f32(3.0); 2]);
        rig.write(call[1].data(), &[0b01u8]);
        rig.launch(APPLY, &call);
        assert_eq!(rig.read::<f32, 2>(call[3].data()), want);
    }
}
