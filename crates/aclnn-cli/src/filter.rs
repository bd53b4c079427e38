//! Which cases `selftest` and `bench` run.

use std::collections::HashSet;

use aclnn::{DType, Device};
use aclnn_cases::{Case, collectives};
use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;

use crate::group::Group;

#[derive(clap::Args)]
pub struct Filter {
    /// Only these operators, by their names in `aclnn::ops` or on `Communicator` [default: all]
    #[arg(long, short, value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = names(|operator, _| Some(operator.into())))]
    operator: Vec<String>,
    /// Only these element types [default: all for selftest, and f32 for bench]
    #[arg(long, value_delimiter = ',')]
    #[arg(value_parser = names(|_, dtype| dtype.map(|dtype| dtype.to_string())))]
    dtype: Vec<String>,
    /// How many devices run the collectives, from the chosen one on. With 1 they are left out
    /// [default: every NPU from there on, or 3 on the host]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=64))]
    ranks: Option<u8>,
}

/// What a filter has chosen.
pub struct Cases {
    pub operators: Vec<Case>,
    pub collectives: Vec<collectives::Case>,
    ranks: Option<usize>,
    /// Whether leaving the collectives out would ignore what the user asked for.
    demands_collectives: bool,
}

/// Accepts the name of any case, as `name_of` gives it from its operator and type.
fn names(name_of: fn(&str, Option<DType>) -> Option<String>) -> PossibleValuesParser {
    let operators = aclnn_cases::all().into_iter().map(|case| (case.operator, Some(case.dtype)));
    let collectives = collectives::all().into_iter().map(|case| (case.operator, case.dtype));
    let all = operators.chain(collectives);
    let mut names: Vec<_> = all.filter_map(|(operator, dtype)| name_of(operator, dtype)).collect();
    names.sort();
    names.dedup();
    PossibleValuesParser::new(names)
}

impl Filter {
    /// The arguments that give another process this filter.
    pub fn arguments(&self) -> impl Iterator<Item = String> {
        let lists = [("operator", &self.operator), ("dtype", &self.dtype)].into_iter();
        let given = lists.filter(|(_, names)| !names.is_empty());
        let ranks = self.ranks.map(|ranks| format!("--ranks={ranks}"));
        given.map(|(flag, names)| format!("--{flag}={}", names.join(","))).chain(ranks)
    }

    pub fn checks(&self) -> Result<Cases, clap::Error> {
        self.choose(aclnn_cases::all(), collectives::all())
    }

    /// The first case of each operator in each chosen type. If no type was chosen that is f32, or
    /// whatever the operator takes instead. Of the collectives, only all-reduce is timed.
    pub fn benchmarks(&self) -> Result<Cases, clap::Error> {
        let mut cases = aclnn_cases::all();
        cases.retain(|case| case.is_timed);
        let mut collectives = collectives::all();
        collectives.retain(collectives::Case::is_timed);
        if self.dtype.is_empty() {
            let in_f32 = cases.iter().filter(|case| case.dtype == DType::F32);
            let takes_f32: HashSet<&str> = in_f32.map(|case| case.operator).collect();
            cases.retain(|case| case.dtype == DType::F32 || !takes_f32.contains(case.operator));
            collectives.retain(|case| case.dtype == Some(DType::F32));
        }
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert((case.operator, case.dtype)));
        self.choose(cases, collectives)
    }

    /// It is bad usage to choose no case, since that would pass.
    fn choose(
        &self,
        mut operators: Vec<Case>,
        mut collectives: Vec<collectives::Case>,
    ) -> Result<Cases, clap::Error> {
        operators.retain(|case| self.allows(case.operator, Some(case.dtype)));
        collectives.retain(|case| self.allows(case.operator, case.dtype));
        if operators.is_empty() && collectives.is_empty() {
            let words = [&self.operator, &self.dtype].map(|names| names.join(" or "));
            let chosen: Vec<_> = words.into_iter().filter(|words| !words.is_empty()).collect();
            let problem = format!("there is no case of {}\n", chosen.join(" in "));
            return Err(clap::Error::raw(ErrorKind::InvalidValue, problem));
        }
        let demands_collectives =
            self.ranks > Some(1) || !self.operator.is_empty() || operators.is_empty();
        Ok(Cases {
            operators,
            collectives,
            ranks: self.ranks.map(usize::from),
            demands_collectives,
        })
    }

    fn allows(&self, operator: &str, dtype: Option<DType>) -> bool {
        let has_operator = self.operator.iter().any(|name| name == operator);
        let has_dtype = dtype.is_some_and(|dtype| self.dtype.contains(&dtype.to_string()));
        (self.operator.is_empty() || has_operator) && (self.dtype.is_empty() || has_dtype)
    }
}

impl Cases {
    /// The ranks for the collectives.
    pub fn group(&self, device: &Device) -> aclnn::Result<Group> {
        if self.collectives.is_empty() {
            return Ok(Group::LeftOut("none was chosen".into()));
        }
        match Group::open(device, self.ranks)? {
            Group::LeftOut(reason) if self.demands_collectives => {
                Err(aclnn::Error::invalid_argument("the collectives cannot run", reason))
            }
            group => Ok(group),
        }
    }
}
