//! Every case on random operands.

use aclnn::{Result, Stream};
use aclnn_cases::{Case, Requirement, Variant, Variants};

use crate::release::{has_later_bernoulli, lacks};
use crate::stream;

/// All, or those of the operator that `ACLNN_TEST_OPERATOR` names.
pub fn every_case() -> Vec<Case> {
    let mut cases: Vec<_> = aclnn_cases::all().into_iter().chain(aclnn_cases::helpers()).collect();
    if let Ok(operator) = std::env::var("ACLNN_TEST_OPERATOR") {
        cases.retain(|case| case.operator == operator);
        assert!(!cases.is_empty(), "{operator} has no case");
    }
    cases
}

/// The variants of the device's release.
pub fn variants(stream: &Stream) -> Variants {
    let looks_later =
        |seen: Result<Option<Variant>>| seen.is_ok_and(|it| it == Some(Variant::Later));
    let variant = |is_later| if is_later { Variant::Later } else { Variant::Released };
    let has_own_layout =
        has_later_bernoulli(stream, || looks_later(Variant::of_bernoulli_layout(stream)));
    Variants { bernoulli_layout: variant(has_own_layout) }
}

/// Whether the device's release is too old for the case. If it is, the case must fail and say so.
pub fn is_lacking(case: &Case, stream: &Stream, variants: Variants) -> bool {
    case.requirement.is_some_and(|Requirement { entry_point, since }| {
        lacks(stream, entry_point, since, || case.check(stream, variants).map(drop))
    })
}

fn first_failure(case: &Case, variants: Variants) -> Option<String> {
    let stream = stream();
    if is_lacking(case, &stream, variants) {
        return None;
    }
    let mut compared = 0;
    for seed in 0..case.rounds {
        let problem = match case.check_random(&stream, variants, seed) {
            Ok(comparison) => {
                compared += comparison.count();
                comparison.first_miss(case.bound)
            }
            Err(error) => Some(error.to_string()),
        };
        if let Some(problem) = problem {
            return Some(format!("{}, seed {seed}: {problem}", case.name));
        }
    }
    (compared == 0).then(|| format!("{}: nothing was compared", case.name))
}

#[test]
fn every_case_matches_its_definition_on_random_operands() {
    let variants = variants(&stream());
    let cases = every_case();
    let failures: Vec<_> = cases.iter().filter_map(|case| first_failure(case, variants)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn no_two_cases_have_one_name() {
    let mut names = std::collections::HashSet::new();
    for case in every_case() {
        assert!(names.insert(case.name.clone()), "{}", case.name);
    }
}
