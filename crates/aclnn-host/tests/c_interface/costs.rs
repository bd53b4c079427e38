//! What a call would cost on a device: pages, workspace, and the AI CPU.

use std::ptr::null_mut;

use aclnn_host::HostDevice;
use aclnn_host::Schedule::Eager;

use crate::harness::*;

const MIB: usize = 1 << 20;

#[test]
fn an_allocation_above_1_mib_takes_whole_huge_pages() {
    let rig = Rig::on(HostDevice::with_memory(Eager, 8 * MIB));
    let free_bytes = || {
        let mut free = 0;
        assert_eq!(call!(aclrtGetMemInfo(1, &mut free, &mut 0)), 0);
        assert_eq!(rig.host.live().device_bytes, 8 * MIB - free);
        free
    };
    malloc(MIB);
    assert_eq!(free_bytes(), 7 * MIB);
    let at = malloc(MIB + 1);
    assert_eq!(free_bytes(), 5 * MIB);
    assert_eq!(call!(aclrtMalloc(&mut null_mut(), 4 * MIB + 1, 0)), 207_001);
    let normal_pages_only = 2;
    made(|out| call!(aclrtMalloc(out, 4 * MIB + 1, normal_pages_only)));
    assert_eq!([fill(at, 0, MIB + 2, rig.stream), rig.synchronize()], [0, 507_035]);
    assert_eq!(call!(aclrtFree(at)), 0);
    assert_eq!(free_bytes(), 3 * MIB - 1);
}

#[test]
fn fresh_eager_memory_is_initialised_even_where_other_data_lay() {
    let rig = Rig::new(Eager);
    for _ in 0..8 {
        let at = malloc(256);
        assert_eq!(rig.read::<u64, 32>(at), [0; 32]);
        assert_eq!([fill(at, 7, 256, rig.stream), call!(aclrtFree(at))], [0; 2]);
    }
}

#[test]
fn even_a_tiny_adds_asks_for_16_mib() {
    let _rig = Rig::new(Eager);
    assert_eq!(plan("aclnnAdds", &args("f32[2,3] f32=1 i64=1 f32[2,3]")).size, (16 << 20) + 512);
    assert_eq!(plan("aclnnAdds", &args("f32[0] f32=1 i64=1 f32[0]")).size, 0);
}

#[test]
fn cdists_backward_asks_for_9_gib_on_196_rows_of_16000() {
    let _rig = Rig::new(Eager);
    let call = "f32[196,196] f32[196,16000] f32[196,16000] f32[196,196] 2 f32[196,16000]";
    let gib = plan("aclnnCdistBackward", &args(call)).size as f64 / (1 << 30) as f64;
    assert!((9.15..9.25).contains(&gib), "{gib}");
}

#[test]
fn one_probability_is_read_in_place_and_a_broadcast_one_is_expanded() {
    let _rig = Rig::new(Eager);
    let workspace = |call| plan("aclnnInplaceBernoulliTensor", &args(call)).size;
    assert_eq!(workspace("u8[65536] f32[] 1 0"), workspace("u8[1] f32[] 1 0"));
    assert!(workspace("u8[65536] f32[65536][0] 1 0") > 4 * 65536);
}

#[test]
fn a_call_that_goes_to_the_ai_cpu_is_counted_and_never_cached() {
    for (api, call, on_ai_cpu) in [
        ("aclnnAdds", "i16[2] i64=1 i64=1 i16[2]", true),
        ("aclnnAdds", "i32[2] i64=1 i64=1 i32[2]", false),
        ("aclnnAdds", "i16[2] f32=1 i64=1 f32[2]", false),
        ("aclnnCast", "f32[2] 11 f64[2]", true),
        ("aclnnCast", "f64[2] 0 f32[2]", false),
        ("aclnnCast", "f16[2] 7 u16[2]", true),
        ("aclnnCast", "i16[2] 3 i32[2]", false),
        ("aclnnInplaceCopy", "u16[2,2] u16[2]", true),
        ("aclnnInplaceCopy", "i16[2,2] i16[2,2][0,1]", true),
        ("aclnnInplaceCopy", "u32[2,2] u32[2]", false),
        ("aclnnInplaceCopy", "f64[2][2] f64[2]", true),
        ("aclnnInplaceBernoulli", "f64[2] f32=0.5 1 0", true),
    ] {
        let rig = Rig::new(Eager);
        rig.launch(api, &args(call));
        assert_eq!(rig.host.ai_cpu_launches(), u64::from(on_ai_cpu), "{api}({call})");
        let repeated = plan(api, &args(call)).make_repeatable();
        assert_eq!(repeated == 0, on_ai_cpu, "{api}({call})");
    }
}
