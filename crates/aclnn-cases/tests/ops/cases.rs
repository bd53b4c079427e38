//! Every case on random operands.

use aclnn::{Result, Stream};
use aclnn_cases::{Case, Requirement, Variant, Variants};

use crate::release::{has_later_bernoulli, lacks};
use crate::stream;

/// The variants of the device's release.
fn variants(stream: &Stream) -> Variants {
    let looks_later =
        |seen: Result<Option<Variant>>| seen.is_ok_and(|it| it == Some(Variant::Later));
    let variant = |is_later| if is_later { Variant::Later } else { Variant::Released };
    let has_own_layout =
        has_later_bernoulli(stream, || looks_later(Variant::of_bernoulli_layout(stream)));
    Variants { bernoulli_layout: variant(has_own_layout) }
}

fn first_failure(case: &Case, variants: Variants) -> Option<String> {
    let stream = stream();
    if let Some(Requirement { entry_point, since }) = case.requirement
        && lacks(&stream, entry_point, since, || case.check(&stream, variants).map(drop))
    {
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
    let cases = aclnn_cases::all();
    let failures: Vec<_> = cases.iter().filter_map(|case| first_failure(case, variants)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn no_two_cases_have_one_name() {
    let mut names = std::collections::HashSet::new();
    for case in aclnn_cases::all() {
        assert!(names.insert(case.name.clone()), "{}", case.name);
    }
}
