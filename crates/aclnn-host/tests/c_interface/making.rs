//! The traps of Fill, Arange and Cat.

use std::ptr::null_mut;

use aclnn_host::Schedule::Eager;

use crate::dispatch;
use crate::harness::*;

#[test]
fn a_fill_narrows_its_value_silently() {
    let rig = Rig::new(Eager);
    let call = args("u8[2] i64=300");
    rig.launch("aclnnInplaceFillScalar", &call);
    assert_eq!(rig.read::<u8, 2>(call[0].data()), [44; 2]);
}

#[test]
fn a_range_leaves_a_surplus_unwritten_and_is_cut_to_a_short_output() {
    let rig = Rig::new(Eager);
    for (out, want) in [
        ("i64[4]", [5, 6, 7, -1]),
        ("i64[2][1][4]", [5, 6, -1, -1]),
        ("i64[2,2][1,2]", [5, 7, 6, -1]),
    ] {
        let call = args(&format!("i64=5 i64=8 i64=1 {out}"));
        rig.write(call[3].data(), &[-1i64; 4]);
        rig.launch("aclnnArange", &call);
        assert_eq!(rig.read::<i64, 4>(call[3].data()), want, "{out}");
    }
}

#[test]
fn a_cat_of_empty_vectors_does_not_store_the_workspaces_size() {
    let _rig = Rig::new(Eager);
    for (parts, want) in [("{f32[0];f32[0]}", 77), ("{f32[0,2];f32[0,2]}", 0)] {
        let (mut size, mut executor) = (77, null_mut());
        let call = args(&format!("{parts} 0 f32[9]"));
        let (status, _) = dispatch::phase_1("aclnnCat", &call, &mut size, &mut executor);
        assert_eq!((status, size), (0, want), "{parts}");
    }
}

#[test]
fn a_cat_rounds_to_the_common_type_before_the_outputs() {
    let rig = Rig::new(Eager);
    let [integer, half, out] = args("i32[1] f16[1] f32[2]")[..] else { unreachable!() };
    rig.write(integer.data(), &[2049i32]);
    let call = [Arg::list(&[integer, half]), Arg::Int(0), out];
    rig.launch("aclnnCat", &call);
    assert_eq!(rig.read::<f32, 2>(out.data()), [2048.0, 0.0]);
}
