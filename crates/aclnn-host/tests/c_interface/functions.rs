//! The element-wise functions of one tensor, and the power with a scalar.

use std::fmt::Debug;

use aclnn_host::Schedule::Eager;
use half::{bf16, f16};

use crate::harness::*;
use crate::rules::assert_statuses;

const INVALID: i32 = 161_002;

/// The last argument's elements after a call whose first argument holds `x`.
fn result<X, Y: Copy + Default, const N: usize>(api: &str, call: &str, x: &[X]) -> [Y; N] {
    let (rig, call) = (Rig::new(Eager), args(call));
    rig.write(call[0].data(), x);
    assert_eq!([plan(api, &call).run(rig.stream), rig.synchronize()], [0, 0], "{}", message());
    rig.read(call[call.len() - 1].data())
}

#[track_caller]
fn assert_gives<X, Y: Copy + Default + PartialEq + Debug, const N: usize>(
    api: &str,
    call: &str,
    x: &[X],
    want: [Y; N],
) {
    assert_eq!(result::<X, Y, N>(api, call, x), want);
}

#[test]
fn a_function_takes_the_dtypes_of_its_row_and_gives_one_of_their_floats() {
    for (api, takes_i32, takes_f64) in [
        ("aclnnSqrt", 0, 0),
        ("aclnnRsqrt", 0, 0),
        ("aclnnExp", INVALID, 0),
        ("aclnnLog", 0, 0),
        ("aclnnSin", 0, 0),
        ("aclnnCos", 0, 0),
        ("aclnnTanh", 0, INVALID),
        ("aclnnSigmoid", 0, 0),
    ] {
        assert_statuses(
            api,
            &[
                ("i32[2] f32[2]", takes_i32),
                ("f64[2] f32[2]", takes_f64),
                ("f16[2] f64[2]", takes_f64),
                ("i64[2] bf16[2]", 0),
                ("bool[2] f16[2]", 0),
                ("i64[2] i64[2]", INVALID),
                ("u16[0] f32[0]", INVALID),
                ("f32[] f32[1]", INVALID),
            ],
        );
    }
}

#[test]
fn a_result_is_rounded_to_the_type_that_it_is_computed_in() {
    let root = std::f64::consts::SQRT_2;
    assert_gives("aclnnSqrt", "f64[1] f64[1]", &[2f64], [root]);
    assert_gives("aclnnSqrt", "i64[1] f64[1]", &[2i64], [root]);
    assert_gives("aclnnSqrt", "i32[1] f64[1]", &[2i32], [f64::from(root as f32)]);
    let in_f16 = f16::from_f32(root as f32).to_f32();
    assert_gives("aclnnSqrt", "f16[1] f32[1]", &[f16::from_f32(2.0)], [in_f16]);
    // Rsqrt casts an integer to the output's type, where this one is infinite.
    assert_gives("aclnnRsqrt", "i32[1] f16[1]", &[1i32 << 20], [f16::ZERO]);
}

#[test]
fn silu_and_gelu_take_a_rank_above_8() {
    let shape = "[2,1,1,1,1,1,1,1,2]";
    let call = format!("f32{shape}[1,0,0,0,0,0,0,0,2] f32{shape}");
    assert_gives("aclnnSilu", &call, &[0f32, 30.0, 40.0, 50.0], [0f32, 40.0, 30.0, 50.0]);
    assert_statuses(
        "aclnnGeluV2",
        &[
            ("f16[2,2,2,2,2,2,2,2,2,2] 0 f16[2,2,2,2,2,2,2,2,2,2]", 0),
            ("f16[2,2,2,2,2,2,2,2,0] 0 f16[2,2,2,2,2,2,2,2,0]", 0),
            ("f16[2,1,1,1,1,1,1,1,2] 0 f16[4]", INVALID),
        ],
    );
}

#[test]
fn only_an_approximate_of_1_selects_the_tanh_form() {
    let of_one = |approximate| {
        let [y]: [f32; 1] = result("aclnnGeluV2", &format!("f32[] {approximate} f32[]"), &[1f32]);
        format!("{y:.4}")
    };
    assert_eq!([0, 1, 2, -1].map(of_one), ["0.8413", "0.8412", "0.8413", "0.8413"]);
}

#[test]
fn pow_checks_the_exponents_value_only_if_there_are_elements() {
    assert_statuses(
        "aclnnPowTensorScalar",
        &[
            ("i32[2] i64=-1 i32[2]", INVALID),
            ("i32[0] i64=-1 i32[0]", 0),
            ("u8[2] i64=256 u8[2]", INVALID),
            ("f16[2] f32=70000 f16[2]", INVALID),
            ("f16[0] f32=70000 f16[0]", 0),
            ("f16[2] f32=inf f16[2]", 0),
            ("i32[2] f32=-1 f32[2]", 0),
            ("i32[0] f32=2 i32[0]", INVALID),
            ("bool[2] bool=1 bool[2]", INVALID),
            ("bool[2] i64=2 u64[2]", 0),
            ("f32[2] u32=2 f32[2]", INVALID),
            ("f32[2] i64=2 f32[1,2]", INVALID),
        ],
    );
}

#[test]
fn pow_computes_in_the_tensors_dtype_and_rounds_the_exponent_to_it() {
    const API: &str = "aclnnPowTensorScalar";
    let rounded = bf16::from_f32((100.0 * 0.300_781_25f32).exp2());
    assert_gives(API, "bf16[1] f32=0.3 bf16[1]", &[bf16::from_f32(2f32.powi(100))], [rounded]);
    assert_gives(API, "u8[2] i64=2 i32[2]", &[15u8, 17], [225, 289 - 256]);
    assert_gives(API, "f64[1] f64=-2 f64[1]", &[2f64.powi(300)], [2f64.powi(-600)]);
}

#[test]
fn wide_types_go_to_the_ai_cpu() {
    for (api, call, launches) in [
        ("aclnnSqrt", "i64[2] f32[2]", 1),
        ("aclnnExp", "i64[2] f32[2]", 0),
        ("aclnnLog", "i32[2] f32[2]", 1),
        ("aclnnSin", "f64[2] f64[2]", 1),
        ("aclnnPowTensorScalar", "i64[2] i64=3 i64[2]", 1),
        ("aclnnPowTensorScalar", "i64[2] i64=2 i64[2]", 0),
        ("aclnnPowTensorScalar", "i32[2] i64=3 i32[2]", 0),
    ] {
        let rig = Rig::new(Eager);
        assert_eq!(plan(api, &args(call)).run(rig.stream), 0);
        assert_eq!(rig.host.ai_cpu_launches(), launches, "{api}({call})");
    }
}
