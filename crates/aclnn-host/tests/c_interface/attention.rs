//! The fused attentions, and the write to a paged cache.

use aclnn_host::Schedule::Eager;
use half::f16;

use crate::harness::*;

const FLASH: &str = "aclnnFlashAttentionScoreV4";
const GRADIENT: &str = "aclnnFlashAttentionScoreGradV4";
const INFER: &str = "aclnnFusedInferAttentionScoreV5";
const SCATTER: &str = "aclnnScatterPaKvCache";

fn nulls(count: usize) -> String {
    "null ".repeat(count)
}

/// One query and two keys. `modes` are `innerPrecise` and `sparseMode`.
fn flash(mask: &str, modes: &str, out: &str) -> String {
    let operands =
        format!("f32[1,1,1,1] f32[1,1,2,1] f32[1,1,2,1] {}{mask} {}", nulls(3), nulls(11));
    format!(
        "{operands}1.0 1.0 9 9 1 'BNSD' {modes} 0 1 '' 0 0 f32[1,1,1,8] f32[1,1,1,8] null {out}"
    )
}

fn flash_result(keys: [f32; 2], values: [f32; 2], hidden: [u8; 2], modes: &str) -> f32 {
    let (rig, call) = (Rig::new(Eager), args(&flash("bool[1,2]", modes, "f32[1,1,1,1]")));
    rig.write(call[0].data(), &[1f32]);
    rig.write(call[1].data(), &keys);
    rig.write(call[2].data(), &values);
    rig.write(call[6].data(), &hidden);
    rig.complete(FLASH, &call);
    rig.read::<f32, 1>(call[34].data())[0]
}

#[test]
fn a_hidden_key_is_harmless_but_a_hidden_value_is_not() {
    assert_eq!(flash_result([0.0, f32::NAN], [2.0, 4.0], [0, 1], "0 0"), 2.0);
    for value in [f32::NAN, f32::INFINITY] {
        assert!(flash_result([0.0; 2], [2.0, value], [0, 1], "0 0").is_nan());
    }
}

#[test]
fn hidden_values_win_where_no_score_is_above_the_lowest_f32() {
    assert_eq!(flash_result([0.0; 2], [2.0, 4.0], [1, 1], "0 0"), 3.0);
    assert_eq!(flash_result([f32::NEG_INFINITY, 0.0], [2.0, 4.0], [0, 1], "0 0"), 4.0);
    assert!(flash_result([f32::NEG_INFINITY; 2], [2.0, 4.0], [0, 0], "0 0").is_nan());
    assert_eq!(flash_result([0.0; 2], [2.0, 4.0], [1, 1], "2 0"), 0.0);
}

#[test]
fn without_a_mask_halves_are_scaled_after_the_search_for_the_greatest_score() {
    let greatest_and_result = |scale: &str, key: f16| {
        let halves = flash("null", "0 0", "f32[1,1,1,1]").replace("f32", "f16");
        let call = halves.replace("f16[1,1,1,8]", "f32[1,1,1,8]").replacen("1.0", scale, 1);
        let (rig, call) = (Rig::new(Eager), args(&call));
        rig.write(call[0].data(), &[f16::ONE]);
        rig.write(call[1].data(), &[key; 2]);
        rig.complete(FLASH, &call);
        (rig.read::<f32, 1>(call[31].data())[0], rig.read::<f16, 1>(call[34].data())[0])
    };
    assert_eq!(greatest_and_result("0.5", f16::ONE), (0.5, f16::ZERO));
    assert_eq!(greatest_and_result("0.5", f16::NEG_INFINITY).0, f32::MIN / 2.0);
    assert!(greatest_and_result("-0.5", f16::ONE).1.is_nan());
}

#[test]
fn flash_attention_refuses_masks_and_outputs_of_other_shapes() {
    let out = "f32[1,1,1,1]";
    assert_statuses(
        FLASH,
        &[
            // Zeros are no triangle.
            (&flash("bool[2048,2048]", "0 3", out), FAULT),
            (&flash("bool[1,2]", "0 3", out), TILING),
            (&flash("bool[1,1]", "0 0", out), TILING),
            (&flash("null", "0 0", "f32[1,1,1,2]"), NULL),
        ],
    );
}

/// The gradients for [`flash`], with a mask.
fn gradient() -> String {
    let (query, keys, statistic) = ("f32[1,1,1,1]", "f32[1,1,2,1]", "f32[1,1,1,8]");
    let inputs = format!("{query} {keys} {keys} {query} {}bool[1,2]", nulls(3));
    let forward = format!("{statistic} {statistic} null {query} {}", nulls(13));
    let outputs = format!("{query} {keys} {keys} null null null null");
    format!("{inputs} {forward}1.0 1.0 9 9 1 'BNSD' '' 0 0 1 0 0 0 {outputs}")
}

#[test]
fn a_hidden_key_or_value_reaches_the_gradient_of_the_query() {
    let query_gradient = |key: f32, value: f32| {
        let (rig, call) = (Rig::new(Eager), args(&gradient()));
        for (place, number) in [(0, 1f32), (3, 1.0), (8, 0.0), (9, 1.0), (11, 2.0)] {
            rig.write(call[place].data(), &[number]);
        }
        rig.write(call[1].data(), &[0.0, key]);
        rig.write(call[2].data(), &[2.0, value]);
        rig.write(call[7].data(), &[0u8, 1]);
        rig.complete(GRADIENT, &call);
        rig.read::<f32, 1>(call[38].data())[0]
    };
    assert_eq!(query_gradient(3.0, 4.0), 0.0);
    assert!(query_gradient(f32::INFINITY, 4.0).is_nan() && query_gradient(3.0, f32::NAN).is_nan());
}

#[test]
fn the_gradient_refuses_other_statistics_outputs_and_windows() {
    let call = gradient();
    assert_statuses(
        GRADIENT,
        &[
            (&call, 0),
            (&call.replacen("f32[1,1,1,8]", "f32[1,1,1,1]", 1), TILING),
            (&call.replacen("f32[1,1,1,8]", "null", 1), NULL),
            (&call.replace("0 0 0 f32[1,1,1,1]", "0 0 0 f32[1,1,2,1]"), INVALID),
            (&call.replace("''", "'same_as_input'"), INVALID),
            (&call.replace("9 9", "0 -1"), TILING),
        ],
    );
}

/// One query, and two pages of 16 keys.
fn infer(dtype: &str, length: i64) -> String {
    let (q, cache) = (format!("{dtype}[1,1,1,16]"), format!("{{{dtype}[2,16,16]}}"));
    let operands =
        format!("{q} {cache} {cache} null bool[1,1,32] null [{length}] {}i32[1,2]", nulls(7));
    format!("{operands} {}1 1.0 9 9 'BSND' 1 0 0 16 0 0 0 0 0 0 {q} null", nulls(16))
}

#[test]
fn lengths_are_checked_but_a_page_out_of_range_is_a_fault() {
    let calls = [
        (infer("f16", 32), 0),
        (infer("f16", 33), TILING),
        (infer("f16", -1), TILING),
        (infer("f32", 32), INVALID),
    ];
    assert_statuses(INFER, &calls.each_ref().map(|(call, status)| (&call[..], *status)));
    for page in [2, -1] {
        let (rig, call) = (Rig::new(Eager), args(&infer("f16", 32)));
        rig.write(call[14].data(), &[0, page]);
        rig.launch(INFER, &call);
        assert_eq!(rig.synchronize(), FAULT);
    }
}

#[test]
fn nan_in_a_page_shows_through_the_mask_but_not_past_the_length() {
    for (length, shows) in [(32, true), (31, false)] {
        let (rig, mut call) = (Rig::new(Eager), args(&infer("f16", length)));
        let values = Arg::parse("f16[2,16,16]");
        call[2] = Arg::list(&[values]);
        rig.write(values.data(), &[vec![f16::ONE; 31 * 16], vec![f16::NAN; 16]].concat());
        rig.write(call[4].data(), &Vec::from_iter((0..32).map(|key| key > 2)));
        rig.write(call[14].data(), &[0, 1]);
        rig.complete(INFER, &call);
        let [result] = rig.read::<f16, 1>(call[46].data());
        assert!(if shows { result.is_nan() } else { result == f16::ONE }, "{result}");
    }
}

#[test]
fn a_slot_outside_the_cache_is_passed_over_and_equal_ones_mix() {
    let (new, cache) = ("f32[5,1,1]", "f32[2,2,1,1]");
    let call = format!("{new} {cache} i64[5] {new} {cache} {}'Norm' 'None' [1,1] [0,0]", nulls(3));
    let (rig, call) = (Rig::new(Eager), args(&call));
    rig.write(call[2].data(), &[-1i64, 3, 4, 1, 1]);
    for operand in [0, 3] {
        rig.write(call[operand].data(), &[1f32, 2.0, 3.0, 4.0, 5.0]);
    }
    rig.complete(SCATTER, &call);
    assert_eq!(rig.read::<f32, 4>(call[1].data()), [0.0, 5.0, 0.0, 2.0]);
    assert_eq!(rig.read::<f32, 4>(call[4].data()), [0.0, 4.0, 0.0, 2.0]);
}

#[test]
fn the_scatter_reads_out_of_bounds_where_heads_overlap() {
    let calls = [("[0,4,1]", 0), ("[16,8,1]", 0), ("[4,0,1]", FAULT), ("[8,0,2]", 0)];
    for (strides, status) in calls {
        let (new, cache) = (format!("f32[1,2,4]{strides}"), "f32[1,1,2,4]");
        let rest = format!("{}'Norm' 'None' [1,1] [0,0]", nulls(3));
        let call = format!("{new} {cache} i64[1] {new} {cache} {rest}");
        assert_statuses(SCATTER, &[(&call, status)]);
    }
}
