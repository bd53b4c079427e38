//! The numbers, refusals and traps of the entry point that draws from a seed on the device.

use aclnn_host::Release;
use aclnn_host::Schedule::Eager;

use crate::harness::*;

const RANDOM: &str = "aclnnInplaceRandomWithoutFromToTensor";

fn draw<T: Default + Copy, const N: usize>(dtype: &str, offset: i64, host_offset: i64) -> [T; N] {
    let rig = Rig::new(Eager);
    let call = args(&format!("{dtype}[{N}] i64[1] i64[1] {host_offset}"));
    rig.write(call[1].data(), &[42i64]);
    rig.write(call[2].data(), &[offset]);
    rig.complete(RANDOM, &call);
    rig.read(call[0].data())
}

/// These were computed from the layout in the vendor's source.
#[test]
fn a_draw_has_the_known_numbers() {
    assert_eq!(draw::<i32, 3>("i32", 0, 0), [485_158_995, 43_202_409, 1_711_173_798]);
    assert_eq!(draw::<i64, 1>("i64", 0, 0), [0x1CEA_F053_77F5_493B]);
    for (offset, host_offset) in [(4, 0), (0, 4), (1, 0)] {
        let want = [2_094_735_655, 553_619_769, 266_735_452];
        assert_eq!(draw::<i32, 3>("i32", offset, host_offset), want);
        assert_eq!(draw::<i64, 1>("i64", offset, host_offset), [0x7CDB_2127_53BA_6CFD]);
    }
    assert_eq!(draw::<i8, 1>("i8", 0, 0), [0x53]);
    assert_eq!(draw::<f32, 1>("f32", 0, 0), [(0x9CEA_F053u32 % ((1 << 24) + 1)) as f32]);
}

#[test]
fn a_seed_or_an_offset_that_is_not_one_i64_is_refused() {
    let calls = [
        ("i32[4] i32[1] i64[1] 0", INVALID),
        ("i32[4] i64[1] u64[1] 0", INVALID),
        ("i32[4] i64[2] i64[1] 0", INNER),
        ("u32[4] i64[1] i64[1] 0", INVALID),
        ("i32[0] i32[1] i64[1] 0", 0),
    ];
    assert_statuses(RANDOM, &calls);
}

#[test]
fn its_first_release_cannot_fill_a_strided_tensor() {
    for (release, status) in [(Release::V9_1_0, INNER), (Release::V9_2_0Beta2, 0)] {
        let _rig = Rig::presenting(release);
        assert_eq!(plan(RANDOM, &args("i32[4][2][8] i64[1] i64[1] 0")).status, status);
    }
}
