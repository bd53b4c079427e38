//! No operator of the manual is left without a gradient by oversight.

const MANUAL: &str = include_str!("../../../../../docs/operators.md");
const STEPS: &str = include_str!("steps.rs");

/// The results of these families are random numbers or updated weights.
const FAMILIES_WITHOUT_GRADIENTS: [&str; 2] = ["Random", "Optimisers"];

/// These give more than their namesakes do, for a backward operator, or are one.
const PARTS_OF_A_GRADIENT: [&str; 3] = ["_backward", "_with_statistics", "_with_indices"];

/// Each other operator that no step names, and why.
const LEFT_OUT: [(&str, &str); 6] = [
    ("gives a mask", "all and any eq ge gt is_finite is_nan le lt ne not or xor"),
    ("gives a mask", "eq_scalar ge_scalar gt_scalar le_scalar lt_scalar ne_scalar"),
    ("gives positions", "argmax argmin argsort clamp_indices nonzero nonzero_padded"),
    ("reads no floats", "arange fill one_hot"),
    (
        "is `to_dtype`, `contiguous` or a part of `quantized_linear`",
        "cast copy_into quantize_input",
    ),
    ("uses a cache, and refuses a backward pass by name", "paged_attention paged_write"),
];

/// The family and the name of each row of the manual's table.
fn operators() -> Vec<(&'static str, &'static str)> {
    let rows = MANUAL.lines().skip_while(|line| !line.starts_with("| Operator | Other forms"));
    let mut family = "";
    let mut operators = Vec::new();
    for row in rows.skip(2).take_while(|row| row.starts_with('|')) {
        let cell = row.split('|').nth(1).unwrap().trim();
        match cell.strip_prefix("**") {
            Some(heading) => family = heading.trim_end_matches('*'),
            None => operators.push((family, cell.trim_matches('`'))),
        }
    }
    operators
}

#[test]
fn each_operator_is_in_the_random_programs_or_has_a_reason_not_to_be() {
    let code = STEPS.lines().filter(|line| !line.trim_start().starts_with("//"));
    let in_steps = code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let left_out = LEFT_OUT.iter().flat_map(|(_, names)| names.split(' '));
    let known: Vec<&str> = in_steps.chain(left_out).collect();

    let operators = operators();
    assert!(operators.len() > 150, "the manual's table was not found");
    let missing = Vec::from_iter(operators.into_iter().filter(|(family, name)| {
        !FAMILIES_WITHOUT_GRADIENTS.contains(family)
            && !PARTS_OF_A_GRADIENT.iter().any(|part| name.contains(part))
            && !known.contains(name)
    }));
    assert!(missing.is_empty(), "give these a gradient and a step: {missing:?}");
}
