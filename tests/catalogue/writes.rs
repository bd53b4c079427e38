//! Operators that write where their C prototypes do not say so, by the vendor's source.

use std::any::{type_name, type_name_of_val};

use aclnn::catalogue;
use aclnn::declare::Out;

#[test]
fn an_operator_that_works_in_its_first_input_takes_that_as_written() {
    let written_first = format!("<({}, ", type_name::<Option<Out>>());
    for signature in [
        type_name_of_val(&catalogue::INDEX_ADD),
        type_name_of_val(&catalogue::INDEX_ADD_V2),
        type_name_of_val(&catalogue::SCATTER),
        type_name_of_val(&catalogue::SCATTER_ADD),
        type_name_of_val(&catalogue::SCATTER_ND),
        type_name_of_val(&catalogue::SCATTER_REDUCE),
        type_name_of_val(&catalogue::SCATTER_VALUE),
    ] {
        assert!(signature.contains(&written_first), "{signature}");
    }
}

#[test]
fn an_operator_that_writes_past_its_tensor_or_outside_its_stream_is_left_out() {
    let conversion = include_str!("../../src/catalogue/operators/conversion.rs");
    let matmul = include_str!("../../src/catalogue/operators/matmul.rs");
    let is_offered = |name: &str| {
        let declaration = format!("Operator::new({name:?})");
        conversion.contains(&declaration) || matmul.contains(&declaration)
    };
    assert_eq!(["aclnnPermute", "aclnnMatmul"].map(is_offered), [true; 2]);
    let unsound =
        ["aclnnTransMatmulWeight", "aclnnTransConvolutionWeight", "aclnnConvertWeightToINT4Pack"];
    assert_eq!(unsound.map(is_offered), [false; 3]);
}
