//! `aclnnMatmul` and `aclnnAddmm`: what they accept, how they round, and their traps.

use aclnn_host::{HostDevice, Release, Schedule};
use half::{bf16, f16};

use crate::harness::*;

/// Runs a call whose leading tensors start with these values, and gives what `out` then holds.
/// Every element of `out` starts as 7.
fn result<T: Copy, const N: usize>(rig: &Rig, api: &str, call: &str, inputs: &[&[T]]) -> [f32; N] {
    let call = args(call);
    let out = call[call.len() - 2].data();
    rig.write(out, &[7f32; N]);
    inputs.iter().zip(&call).for_each(|(values, tensor)| rig.write(tensor.data(), values));
    rig.complete(api, &call);
    rig.read(out)
}

#[test]
fn matmul_reshapes_its_product_to_any_output_with_as_many_elements() {
    let rig = Rig::new(Schedule::Checked);
    let inputs: [&[f32]; 2] = [&[1.0, 10.0], &[1.0, 2.0, 3.0]];
    let dense = result(&rig, "aclnnMatmul", "f32[2,1] f32[1,3] f32[3,2] 0", &inputs);
    assert_eq!(dense, [1.0, 2.0, 3.0, 10.0, 20.0, 30.0]);
    let transposed = result(&rig, "aclnnMatmul", "f32[2,1] f32[1,3] f32[3,2][1,3] 0", &inputs);
    assert_eq!(transposed, [1.0, 3.0, 20.0, 2.0, 10.0, 30.0]);
}

#[test]
fn matmul_of_an_empty_operand_zeroes_an_output_of_any_shape() {
    let rig = Rig::new(Schedule::Checked);
    assert_eq!(result::<f32, 3>(&rig, "aclnnMatmul", "f32[0,2] f32[2,4] f32[3] 0", &[]), [0.0; 3]);
}

#[test]
fn addmm_with_an_empty_self_leaves_its_output_unwritten() {
    let rig = Rig::new(Schedule::Checked);
    let call = "f32[0] f32[2,3] f32[3,1] f32=1 f32=1 f32[2,1] 0";
    assert_eq!(result::<f32, 2>(&rig, "aclnnAddmm", call, &[]), [7.0; 2]);
}

#[test]
fn addmm_snaps_its_scalars_and_drops_a_side_whose_scalar_is_zero() {
    let rig = Rig::new(Schedule::Checked);
    let addmm = |depth: usize, scalars: &str, [c, a, b]: [f32; 3]| {
        let call = format!("f32[1] f32[1,{depth}] f32[{depth},1] {scalars} f32[1,1] 0");
        result::<f32, 1>(&rig, "aclnnAddmm", &call, &[&[c], &[a], &[b]])[0]
    };
    assert_eq!(addmm(1, "f32=2 f32=10", [3.0, 5.0, 7.0]), 356.0);
    assert_eq!(addmm(1, "f32=1e-7 f32=2", [f32::NAN, 5.0, 7.0]), 70.0);
    assert_eq!(addmm(1, "f32=2 f32=1e-7", [3.0, f32::NAN, 7.0]), 6.0);
    assert_eq!(addmm(1, "f32=0 f32=1.0000001", [0.0, 1.0, 1.0]), 1.0);
    // Without a product, `self` is scaled even by a `beta` that would count as 0.
    assert_eq!(addmm(0, "f32=1e-7 f32=1", [1.0, 0.0, 0.0]), 1e-7);
    assert!(addmm(0, "f32=0 f32=1", [f32::NAN, 0.0, 0.0]).is_nan());
}

/// 2049 is the first whole number that f16 lacks.
#[test]
fn halves_keep_an_f32_product_from_9_1_0_on_unless_both_are_vectors() {
    let inputs: [&[f16]; 2] = [&[2048.0, 1.0].map(f16::from_f32), &[f16::ONE; 2]];
    for (release, want) in [(Release::V9_0_0, 2048.0), (Release::V9_1_0, 2049.0)] {
        let rig = Rig::on(HostDevice::with_release(Schedule::Checked, release));
        assert_eq!(result(&rig, "aclnnMatmul", "f16[1,2] f16[2,1] f32[1,1] 0", &inputs), [want]);
        assert_eq!(result(&rig, "aclnnMatmul", "f16[2] f16[2] f32[] 0", &inputs), [2048.0]);
    }
}

#[test]
fn math_type_2_rounds_the_factors_and_the_product_to_f16() {
    let rig = Rig::new(Schedule::Checked);
    let product = |math_type: i8, a: [f32; 2]| {
        let call = format!("f32[1,2] f32[2,1] f32[1,1] {math_type}");
        result::<f32, 1>(&rig, "aclnnMatmul", &call, &[&a, &[1.0; 2]])[0]
    };
    assert_eq!([product(0, [2049.0, -2048.0]), product(2, [2049.0, -2048.0])], [1.0, 0.0]);
    assert_eq!([product(0, [2048.0, 1.0]), product(2, [2048.0, 1.0])], [2049.0, 2048.0]);
}

/// bf16 has 256 and 258, and rounds 257 down.
#[test]
fn only_a_bias_of_one_row_is_added_before_the_product_is_rounded() {
    let rig = Rig::new(Schedule::Checked);
    let sum = |bias: &str, math_type: i8| {
        let call = args(&format!("{bias} bf16[2,2] bf16[2,1] f32=1 f32=1 bf16[2,1] {math_type}"));
        rig.write(call[0].data(), &[bf16::ONE]);
        rig.write(call[1].data(), &[256.0, 1.0].map(bf16::from_f32));
        rig.write(call[2].data(), &[bf16::ONE; 2]);
        rig.complete("aclnnAddmm", &call);
        rig.read::<bf16, 1>(call[5].data())[0].to_f32()
    };
    assert_eq!(
        [sum("bf16[1]", 0), sum("bf16[2,1]", 0), sum("bf16[2,1]", 4)],
        [258.0, 256.0, 258.0]
    );
}
