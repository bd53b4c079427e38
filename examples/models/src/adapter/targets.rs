//! Which layers an adapter changes, by PEFT's rules.

use anyhow::Result;
use fancy_regex::Regex;
use serde::Deserialize;

use crate::llama::OUTPUT_LAYER;
use crate::settings::{OneOrMore, Settings};

const TARGETS: &str = "target_modules";
const EXCLUDED: &str = "exclude_modules";
const LAYERS: &str = "layers_to_transform";
const LAYERS_PATTERN: &str = "layers_pattern";

pub(super) struct Targets {
    included: Selection,
    excluded: Selection,
    /// The numbers of the decoder's layers in which the end of a name counts. Empty means all.
    layers: Vec<usize>,
    /// The first of these that matches a name gives that number.
    numbers: Vec<Regex>,
}

enum Selection {
    /// All linear layers but the one that gives the scores.
    AllLinear,
    /// It must match a whole name.
    Pattern(Regex),
    /// Whole names, or their ends after a dot.
    Names(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be a pattern, or a list of names")]
enum Stored {
    Pattern(String),
    Names(Vec<String>),
}

impl Targets {
    /// What PEFT takes for all the families of Llama.
    pub(super) fn usual_names() -> Vec<String> {
        vec!["q_proj".into(), "v_proj".into()]
    }

    pub(super) fn means_all(pattern: &str) -> bool {
        pattern.eq_ignore_ascii_case("all-linear")
    }

    pub(super) fn read(settings: &Settings) -> Result<Self> {
        let whole = |key, pattern: &str| compile(settings, key, ["^(?:", pattern, ")$"]);
        let included = match settings.get(TARGETS)? {
            None => Selection::Names(Self::usual_names()),
            Some(Stored::Names(names)) => Selection::Names(names),
            Some(Stored::Pattern(it)) if Self::means_all(&it) => Selection::AllLinear,
            Some(Stored::Pattern(it)) => Selection::Pattern(whole(TARGETS, &it)?),
        };
        let excluded = match settings.get(EXCLUDED)? {
            None => Selection::Names(Vec::new()),
            Some(Stored::Names(names)) => Selection::Names(names),
            Some(Stored::Pattern(it)) => Selection::Pattern(whole(EXCLUDED, &it)?),
        };

        let invalid = |_| settings.error(LAYERS, "it must be a whole number, or a list of them");
        let layers = settings.get(LAYERS).map_err(invalid)?.map(OneOrMore::into_vec);
        if layers.is_some() && !matches!(included, Selection::Names(_)) {
            return Err(settings.error(LAYERS, format!("it needs {TARGETS} to be a list")));
        }
        let mut lists: Vec<String> =
            settings.get(LAYERS_PATTERN)?.map(OneOrMore::into_vec).unwrap_or_default();
        lists.retain(|list| !list.is_empty());
        if lists.is_empty() {
            lists.push("layers".into());
        } else if layers.is_none() {
            return Err(settings.error(LAYERS_PATTERN, format!("it needs {LAYERS}")));
        }
        let number = |list: &String| {
            compile(settings, LAYERS_PATTERN, [r"^(?:(?:|.*?\.)", list, r"\.(?P<number>[0-9]+)\.)"])
        };
        let numbers = lists.iter().map(number).collect::<Result<_>>()?;
        Ok(Self { included, excluded, layers: layers.unwrap_or_default(), numbers })
    }

    /// Whether the linear layer of this name is one of them.
    pub(super) fn has(&self, name: &str) -> Result<bool> {
        if self.excluded.has(name)? || !self.included.has(name)? {
            return Ok(false);
        }
        if self.layers.is_empty() || self.names().iter().any(|whole| whole == name) {
            return Ok(true);
        }
        for pattern in &self.numbers {
            if let Some(found) = pattern.captures(name)? {
                let number = found.name("number").and_then(|it| it.as_str().parse().ok());
                return Ok(number.is_some_and(|number| self.layers.contains(&number)));
            }
        }
        Ok(false)
    }

    /// The same for a module of another kind.
    pub(super) fn has_other(&self, name: &str) -> Result<bool> {
        Ok(!matches!(self.included, Selection::AllLinear) && self.has(name)?)
    }

    /// An entry of the list that selects none of these layers.
    pub(super) fn unused_name(&self, layers: &[&str]) -> Option<&str> {
        let is_unused = |end: &&String| !layers.iter().any(|layer| ends_with(layer, end));
        self.names().iter().find(is_unused).map(String::as_str)
    }

    fn names(&self) -> &[String] {
        if let Selection::Names(names) = &self.included { names } else { &[] }
    }
}

impl Selection {
    fn has(&self, name: &str) -> Result<bool> {
        Ok(match self {
            Self::AllLinear => name != OUTPUT_LAYER,
            Self::Pattern(pattern) => pattern.is_match(name)?,
            Self::Names(ends) => ends.iter().any(|end| ends_with(name, end)),
        })
    }
}

fn ends_with(name: &str, end: &str) -> bool {
    name.strip_suffix(end).is_some_and(|start| start.is_empty() || start.ends_with('.'))
}

/// The pattern of a key, with what comes before and after it.
pub(super) fn compile(settings: &Settings, key: &str, parts: [&str; 3]) -> Result<Regex> {
    let [_, pattern, _] = parts;
    // On its own first, so that an error's position counts from the pattern's start.
    let compiled = Regex::new(pattern).and_then(|_| Regex::new(&parts.concat()));
    compiled.map_err(|problem| settings.error(key, format!("the pattern `{pattern}`: {problem}")))
}
