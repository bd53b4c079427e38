//! The indexing operators, and what they do with arguments that CANN should have refused.

use aclnn_host::Schedule::{Checked, Eager};
use aclnn_host::{FindingKind, HostDevice, Release};

use crate::harness::*;

const ONE_TO_SIX: [f32; 6] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0];

/// Arguments whose first tensor starts with [`ONE_TO_SIX`], and the one at `place` with `indices`.
fn prepare(rig: &Rig, text: &str, place: usize, indices: &[i64]) -> Vec<Arg> {
    let args = args(text);
    rig.write(args[0].data(), &ONE_TO_SIX);
    if !indices.is_empty() {
        rig.write(args[place].data(), indices);
    }
    args
}

fn run(rig: &Rig, api: &str, args: &[Arg]) -> i32 {
    rig.launch(api, args);
    rig.synchronize()
}

#[test]
fn a_bad_index_faults_where_the_devices_kernel_would_follow_it() {
    let calls = [
        ("aclnnGather", "f32[2,3] 1 i64[1,1] f32[1,1]", 2, [3, -1]),
        ("aclnnEmbedding", "f32[3,2] i64[1] f32[1,2]", 1, [3, -1]),
        ("aclnnIndexAdd", "f32[2,3] 1 i64[1] f32[2,1] i64=1 f32[2,3]", 2, [3, -1]),
        ("aclnnInplaceIndexCopy", "f32[2,3] 1 i64[1] f32[2,1]", 2, [3, -4]),
    ];
    for (api, text, place, bad) in calls {
        for schedule in [Eager, Checked] {
            for index in bad.into_iter().chain([i64::MIN, i64::MAX]) {
                let rig = Rig::new(schedule);
                assert_eq!(run(&rig, api, &prepare(&rig, text, place, &[2])), 0, "{api}");
                assert_ne!(run(&rig, api, &prepare(&rig, text, place, &[index])), 0, "{api}");
                assert!(message().contains("an index is out of range"), "{api}");
                let kinds: Vec<_> = rig.host.findings().iter().map(|it| it.kind).collect();
                let is_reported = kinds == [FindingKind::OutOfBounds];
                assert_eq!(is_reported, schedule == Checked, "{api}");
            }
        }
    }
}

#[test]
fn index_select_gives_zeros_for_a_bad_index() {
    let rig = Rig::new(Checked);
    for (text, want) in [
        ("f32[3,2] 0 i64[3] f32[3,2]", [0.0, 0.0, 3.0, 4.0, 0.0, 0.0]),
        ("f32[2,3] 1 i64[3] f32[2,3]", [0.0, 2.0, 0.0, 0.0, 5.0, 0.0]),
    ] {
        let args = prepare(&rig, text, 2, &[-1, 1, 3]);
        rig.write(args[3].data(), &[9f32; 6]);
        rig.complete("aclnnIndexSelect", &args);
        assert_eq!(rig.read::<f32, 6>(args[3].data()), want);
    }
}

#[test]
fn embedding_tests_its_indices_only_for_many_long_rows() {
    for (row, count, is_guarded) in [(512, 32, true), (511, 32, false), (512, 31, false)] {
        let rig = Rig::new(Eager);
        let text = format!("f32[2,{row}] i64[{count}] f32[{count},{row}]");
        let status = run(&rig, "aclnnEmbedding", &prepare(&rig, &text, 1, &[2]));
        assert_eq!(status == 0, is_guarded, "{text}");
    }
}

#[test]
fn embedding_takes_indices_of_any_rank_and_of_i32() {
    let rig = Rig::new(Checked);
    let matrix = prepare(&rig, "f32[3,2][1,3] i32[2,2][1,2] f32[2,2,2]", 1, &[]);
    rig.write(matrix[1].data(), &[2i32, 1, 0, 2]);
    rig.complete("aclnnEmbedding", &matrix);
    assert_eq!(rig.read::<f32, 8>(matrix[2].data()), [3.0, 6.0, 1.0, 4.0, 2.0, 5.0, 3.0, 6.0]);

    let single = prepare(&rig, "f32[3,2] i64[] f32[2]", 1, &[1]);
    rig.complete("aclnnEmbedding", &single);
    assert_eq!(rig.read::<f32, 2>(single[2].data()), [3.0, 4.0]);
}

#[test]
fn index_copy_skips_a_bad_index_only_on_the_route_for_the_first_axis() {
    let copy = |host, text, index| {
        let rig = Rig::on(host);
        let args = prepare(&rig, text, 2, &[index]);
        rig.complete("aclnnInplaceIndexCopy", &args);
        rig.read::<f32, 6>(args[0].data())
    };
    let (first, last) = ("f32[3,2] 0 i64[1] f32[1,2]", "f32[2,3] 1 i64[1] f32[2,1]");
    let newest = || HostDevice::new(Checked);
    assert_eq!(copy(newest(), first, 3), ONE_TO_SIX);
    assert_eq!(copy(newest(), first, -1), ONE_TO_SIX);
    assert_eq!(copy(newest(), last, -1), [1.0, 2.0, 0.0, 4.0, 5.0, 0.0]);
    assert_eq!(copy(HostDevice::with_release(Checked, Release::V9_0_0), last, 3), ONE_TO_SIX);
}

#[test]
fn index_add_overwrites_a_dense_input_but_not_a_strided_one() {
    let rig = Rig::new(Checked);
    let add = |input: &str| {
        let args =
            prepare(&rig, &format!("{input} 0 i64[2] f32[2,3] f32=0.5 f32[2,3]"), 2, &[1, 1]);
        rig.write(args[3].data(), &[10f32; 6]);
        rig.complete("aclnnIndexAdd", &args);
        [0, 5].map(|place| rig.read::<f32, 6>(args[place].data()))
    };
    assert_eq!(add("f32[2,3]"), [[1.0, 2.0, 3.0, 14.0, 15.0, 16.0]; 2]);
    assert_eq!(add("f32[2,3][1,2]"), [ONE_TO_SIX, [1.0, 3.0, 5.0, 12.0, 14.0, 16.0]]);
}

/// The first element of a table that starts as `start`, once `term` is added to it 300 times.
fn add_300_times<T: Copy + Default>(dtype: &str, start: T, term: T, alpha: &str) -> T {
    let rig = Rig::new(Eager);
    let mut args = args(&format!("{dtype}[1] 0 i32[300] {dtype}[300] {alpha}"));
    args.push(args[0]);
    rig.write(args[0].data(), &[start]);
    rig.write(args[3].data(), &[term; 300]);
    rig.complete("aclnnIndexAdd", &args);
    rig.read::<T, 1>(args[0].data())[0]
}

#[test]
fn index_add_rounds_each_sum_and_its_alpha_to_the_dtype() {
    use half::{bf16, f16};
    assert_eq!(add_300_times("bf16", bf16::ZERO, bf16::ONE, "i64=1").to_f32(), 256.0);
    assert_eq!(add_300_times("f16", f16::ZERO, f16::ONE, "i64=2").to_f32(), 600.0);
    assert_eq!(add_300_times("f64", 0.5, 1.0, "f64=0.25"), 75.5);
    assert_eq!(add_300_times("i32", 1, -1, "f32=2.5"), -599);
    assert_eq!(add_300_times("i64", 1, 1i64 << 40, "i64=-1"), 1 - (300 << 40));
    assert_eq!(add_300_times("i16", 0, 200i16, "i64=1"), 60_000u16 as i16);
    assert_eq!(add_300_times("u8", 0, 1u8, "i64=1"), 44);
    assert_eq!(add_300_times("bool", 0, 1u8, "i64=1"), 1);
}

#[test]
fn some_empty_inputs_leave_a_whole_output_unwritten() {
    let rig = Rig::new(Checked);
    for (api, text) in [
        ("aclnnIndexSelect", "f32[2,0] 1 i64[1] f32[2,1]"),
        ("aclnnEmbedding", "f32[0,2] i64[1] f32[1,2]"),
        ("aclnnIndexAdd", "f32[2] 0 i64[0] f32[0] i64=1 f32[2]"),
    ] {
        let args = args(text);
        let out = args[args.len() - 1].data();
        rig.write(out, &[9f32; 2]);
        rig.complete(api, &args);
        assert_eq!(rig.read::<f32, 2>(out), [9.0; 2], "{api}");
    }
}

#[test]
fn an_update_of_a_dense_tensor_cannot_be_repeated() {
    let _rig = Rig::new(Eager);
    let repeat = |api, args: &[Arg]| plan(api, args).make_repeatable();
    for (x, status) in [("f32[2,3]", 561_000), ("f32[2,3][1,2]", 0)] {
        let mut args = args(&format!("{x} 0 i64[1] f32[1,3] i64=1"));
        args.push(args[0]);
        assert_eq!(repeat("aclnnIndexAdd", &args), status);
        assert_eq!(repeat("aclnnInplaceIndexCopy", &args[..4]), status);
    }
}
