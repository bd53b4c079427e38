//! The element-wise functions of one tensor, and the power with a scalar.

use half::{bf16, f16};

use crate::harness::*;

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
    assert_gives("aclnnSqrt", "f64[1] f64[1]", &[&[2f64]], [root]);
    assert_gives("aclnnSqrt", "i64[1] f64[1]", &[&[2i64]], [root]);
    assert_gives("aclnnSqrt", "i32[1] f64[1]", &[&[2i32]], [f64::from(root as f32)]);
    let in_f16 = f16::from_f32(root as f32).to_f32();
    assert_gives("aclnnSqrt", "f16[1] f32[1]", &[&[f16::from_f32(2.0)]], [in_f16]);
    // Rsqrt casts an integer to the output's type, where this one is infinite.
    assert_gives("aclnnRsqrt", "i32[1] f16[1]", &[&[1i32 << 20]], [f16::ZERO]);
}

#[test]
fn silu_and_gelu_take_a_rank_above_8() {
    let shape = "[2,1,1,1,1,1,1,1,2]";
    let call = format!("f32{shape}[1,0,0,0,0,0,0,0,2] f32{shape}");
    assert_gives("aclnnSilu", &call, &[&[0f32, 30.0, 40.0, 50.0]], [0f32, 40.0, 30.0, 50.0]);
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
        let [y]: [f32; 1] =
            result_of("aclnnGeluV2", &format!("f32[] {approximate} f32[]"), &[&[1f32]]);
        format!("{y:.4}")
    };
    assert_eq!([0, 1, 2, -1].map(of_one), ["0.8413", "0.8412", "0.8413", "0.8413"]);
}

#[test]
fn pow_computes_in_the_tensors_dtype_and_rounds_the_exponent_to_it() {
    const API: &str = "aclnnPowTensorScalar";
    let rounded = bf16::from_f32((100.0 * 0.300_781_25f32).exp2());
    assert_gives(API, "bf16[1] f32=0.3 bf16[1]", &[&[bf16::from_f32(2f32.powi(100))]], [rounded]);
    assert_gives(API, "u8[2] i64=2 i32[2]", &[&[15u8, 17]], [225, 289 - 256]);
    assert_gives(API, "f64[1] f64=-2 f64[1]", &[&[2f64.powi(300)]], [2f64.powi(-600)]);
}

#[test]
fn wide_types_go_to_the_ai_cpu() {
    assert_on_ai_cpu(&[
        ("aclnnSqrt", "i64[2] f32[2]", true),
        ("aclnnExp", "i64[2] f32[2]", false),
        ("aclnnLog", "i32[2] f32[2]", true),
        ("aclnnSin", "f64[2] f64[2]", true),
        ("aclnnPowTensorScalar", "i64[2] i64=3 i64[2]", true),
        ("aclnnPowTensorScalar", "i64[2] i64=2 i64[2]", false),
        ("aclnnPowTensorScalar", "i32[2] i64=3 i32[2]", false),
    ]);
}
