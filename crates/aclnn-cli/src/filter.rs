//! Which cases `selftest` and `bench` run.

use std::collections::HashSet;

use aclnn::DType;
use aclnn_cases::Case;
use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;

#[derive(clap::Args)]
pub struct Filter {
    /// Only these operators, by their names in `aclnn::ops` [default: all]
    #[arg(long, short, value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = names(|case| case.operator.into()))]
    operator: Vec<String>,
    /// Only these element types [default: all for selftest, and f32 for bench]
    #[arg(long, value_delimiter = ',', value_parser = names(|case| case.dtype.to_string()))]
    dtype: Vec<String>,
}

/// Accepts the name of any case, as `name_of` gives it.
fn names(name_of: fn(&Case) -> String) -> PossibleValuesParser {
    let mut names: Vec<String> = aclnn_cases::all().iter().map(name_of).collect();
    names.sort();
    names.dedup();
    PossibleValuesParser::new(names)
}

impl Filter {
    /// The arguments that give another process this filter.
    pub fn arguments(&self) -> impl Iterator<Item = String> {
        let lists = [("operator", &self.operator), ("dtype", &self.dtype)].into_iter();
        let given = lists.filter(|(_, names)| !names.is_empty());
        given.map(|(flag, names)| format!("--{flag}={}", names.join(",")))
    }

    pub fn checks(&self) -> Result<Vec<Case>, clap::Error> {
        self.choose(aclnn_cases::all())
    }

    /// The first case of each operator in each chosen type. If no type was chosen that is f32, or
    /// whatever the operator takes instead.
    pub fn benchmarks(&self) -> Result<Vec<Case>, clap::Error> {
        let mut cases = aclnn_cases::all();
        cases.retain(|case| case.is_timed);
        if self.dtype.is_empty() {
            let in_f32 = cases.iter().filter(|case| case.dtype == DType::F32);
            let takes_f32: HashSet<&str> = in_f32.map(|case| case.operator).collect();
            cases.retain(|case| case.dtype == DType::F32 || !takes_f32.contains(case.operator));
        }
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert((case.operator, case.dtype)));
        self.choose(cases)
    }

    /// It is bad usage to choose no case, since that would pass.
    fn choose(&self, mut cases: Vec<Case>) -> Result<Vec<Case>, clap::Error> {
        let allows = |list: &[String], name: String| list.is_empty() || list.contains(&name);
        cases.retain(|case| {
            allows(&self.operator, case.operator.into())
                && allows(&self.dtype, case.dtype.to_string())
        });
        if cases.is_empty() {
            let words = [&self.operator, &self.dtype].map(|names| names.join(" or "));
            let chosen: Vec<_> = words.into_iter().filter(|words| !words.is_empty()).collect();
            let problem = format!("there is no case of {}\n", chosen.join(" in "));
            return Err(clap::Error::raw(ErrorKind::InvalidValue, problem));
        }
        Ok(cases)
    }
}
