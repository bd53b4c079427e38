//! A device that presents a released CANN.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

use aclnn_host::Release::{self, V9_0_0, V9_1_0, V9_2_0Beta2};
use aclnn_host::Schedule;

use crate::harness::*;

const RELEASES: [Release; 3] = [V9_0_0, V9_1_0, V9_2_0Beta2];

#[test]
fn the_version_is_the_current_devices_and_the_chip_is_still_a_cpu() {
    for (release, want) in RELEASES.into_iter().zip([c"9.0.0", c"9.1.0", c"9.2.0-beta.2"]) {
        let _rig = Rig::presenting(release);
        let mut buffer = [1 as c_char; 128];
        assert_eq!(call!(aclsysGetVersionStr(null_mut(), buffer.as_mut_ptr())), 0);
        let chip = call!(aclrtGetSocName());
        // SAFETY: both calls give C strings.
        let [version, chip] = [buffer.as_ptr(), chip].map(|text| unsafe { CStr::from_ptr(text) });
        assert_eq!(version, want);
        assert!(chip.to_bytes().starts_with(b"CPU"));
    }
}

#[test]
fn an_operator_without_a_kernel_fails_after_its_checks_unless_it_is_empty() {
    const MISSING: i32 = 561_103;
    let cdist_backward = "f32[3,5] f32[3,4] f32[5,4] f32[3,5] 2 f32[3,4]";
    for (api, call, want) in [
        ("aclnnCdist", "f32[3,4] f32[5,4] 2 2 f32[3,5]", [0, 0, 0]),
        ("aclnnCdistBackward", cdist_backward, [MISSING, 0, 0]),
        ("aclnnDropoutGenMaskV2Tensor", "[8] 0.5 i64[1] i64[1] 0 f32 u8[16]", [MISSING, 0, 0]),
        ("aclnnInplaceRandomWithoutFromToTensor", "i32[8] i64[1] i64[1] 0", [MISSING, 0, 0]),
        ("aclnnSoftshrink", "f32[2] f32=1 f32[2]", [MISSING, 0, 0]),
        ("aclnnSoftshrink", "f32[0] f32=1 f32[0]", [0, 0, 0]),
        ("aclnnSoftshrink", "f32[2] f32=-1 f32[2]", [161_002; 3]),
        ("aclnnSoftshrinkBackward", "f32[2] f32[2] f32=1 f32[2]", [MISSING, MISSING, 0]),
    ] {
        let got = RELEASES.map(|release| {
            let _rig = Rig::presenting(release);
            plan(api, &args(call)).status
        });
        assert_eq!(got, want, "{api}({call})");
    }
}

#[test]
fn a_released_softshrink_maps_nan_to_zero() {
    let rig = Rig::presenting(V9_1_0);
    let call = args("f32[3] f32=1 f32[3]");
    rig.write(call[0].data(), &[f32::NAN, 3.0, f32::NEG_INFINITY]);
    rig.launch("aclnnSoftshrink", &call);
    assert_eq!(rig.read::<f32, 3>(call[2].data()), [0.0, 2.0, f32::NEG_INFINITY]);
}

#[test]
fn a_released_bernoulli_lays_a_scalars_samples_out_as_a_tensors() {
    let samples = |rig: Rig| -> String {
        let call = args("u8[32] f32=0.5 42 0");
        rig.launch("aclnnInplaceBernoulli", &call);
        rig.read::<u8, 32>(call[0].data()).iter().map(u8::to_string).collect()
    };
    assert_eq!(samples(Rig::presenting(V9_0_0)), "01111110101011001011111000001011");
    assert_eq!(samples(Rig::new(Schedule::Eager)), "01111101011001110101100111110111");
}

#[test]
fn copies_and_fills_of_zero_bytes_succeed_from_9_1() {
    for (release, want) in RELEASES.into_iter().zip([100_000, 0, 0]) {
        let rig = Rig::presenting(release);
        let at = malloc(8);
        let statuses = [
            fill(at, 0, 0, rig.stream),
            call!(aclrtMemset(null_mut(), 0, 0, 0)),
            call!(aclrtMemcpy(at, 8, at, 0, 3)),
            call!(aclrtMemcpyAsync(at, 8, at, 0, 3, rig.stream)),
        ];
        assert_eq!(statuses, [want; 4], "{release}");
    }
}

#[test]
fn only_9_2_cuts_a_long_fill_short() {
    let is_cut = RELEASES.map(|release| {
        // The fill leaves its allocation, so it faults on every release, each for its own reason.
        let rig = Rig::presenting(release);
        assert_eq!([fill(malloc(8), 0, 1 << 32, rig.stream), rig.synchronize()], [0, 507_035]);
        message().contains("cut short")
    });
    assert_eq!(is_cut, [false, false, true]);
}

#[test]
fn the_spare_bytes_of_9_0_spill_a_whole_page_into_a_second() {
    for (release, size, mib) in
        [(V9_0_0, 2 << 20, 4), (V9_0_0, (2 << 20) - 32, 2), (V9_1_0, 2 << 20, 2)]
    {
        let rig = Rig::presenting(release);
        malloc(size);
        assert_eq!(rig.host.live().device_bytes, mib << 20);
    }
}
