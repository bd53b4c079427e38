//! A JSON file of settings, whose errors name the file and the key.

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The keys of one file. A file that is absent has none.
pub(crate) struct Settings {
    pub(crate) path: PathBuf,
    pub(crate) keys: Map<String, Value>,
}

impl Settings {
    /// The whole file as a struct.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        serde_path_to_error::deserialize(&self.keys)
            .with_context(|| self.path.display().to_string())
    }

    /// None if the key is absent or null.
    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let value = self.keys.get(key).filter(|value| !value.is_null());
        value.map(T::deserialize).transpose().map_err(|problem| self.error(key, problem))
    }

    /// The object under this key, unless it is absent or null. Its errors name the key after the file.
    pub(crate) fn section(&self, key: &str) -> Result<Option<Self>> {
        let path = format!("{}: {key}", self.path.display()).into();
        Ok(self.get(key)?.map(|keys| Self { path, keys }))
    }

    pub(crate) fn required_section(&self, key: &str) -> Result<Self> {
        self.section(key)?.ok_or_else(|| self.error(key, "it is missing"))
    }

    /// A flag that is true if it is absent. Null is false, as in Python.
    pub(crate) fn is_on(&self, key: &str) -> Result<bool> {
        Ok(self.get(key)?.unwrap_or(!self.keys.contains_key(key)))
    }

    /// Refuses each of these keys, unless it is null, false or empty.
    pub(crate) fn refuse(&self, keys: &[&str]) -> Result<()> {
        let is_set = |value: &Value| match value {
            Value::Null | Value::Bool(false) => false,
            Value::Array(items) => !items.is_empty(),
            Value::Object(entries) => !entries.is_empty(),
            _ => true,
        };
        let found = keys.iter().find(|&&key| self.keys.get(key).is_some_and(is_set));
        found.map_or(Ok(()), |key| Err(self.unsupported(key)))
    }

    /// Refuses the key, unless it is null or has this value.
    pub(crate) fn allow_only(&self, key: &str, allowed: impl Into<Value>) -> Result<()> {
        let allowed = allowed.into();
        let Some(value) = self.get::<Value>(key)? else { return Ok(()) };
        // As JSON values, 1 and 1.0 differ.
        let is_same_number = value.is_number() && value.as_f64() == allowed.as_f64();
        if value == allowed || is_same_number { Ok(()) } else { Err(self.unsupported(key)) }
    }

    /// Refuses every other key, in a file all of whose keys have an effect.
    pub(crate) fn refuse_all_but(&self, known: &[&str]) -> Result<()> {
        let others = self.keys.keys().map(String::as_str).filter(|key| !known.contains(key));
        self.refuse(&Vec::from_iter(others))
    }

    /// The error for a value that has an effect which these programs lack.
    pub(crate) fn unsupported(&self, key: &str) -> Error {
        let value = self.keys.get(key).unwrap_or(&Value::Null);
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        anyhow!("{}: {key} `{value}` is unsupported", self.path.display())
    }

    pub(crate) fn error(&self, key: &str, problem: impl Display) -> Error {
        anyhow!("{}: {key}: {problem}", self.path.display())
    }
}

/// The value of a key that takes one item or a list of them.
#[derive(serde::Deserialize)]
#[serde(untagged)]
pub(crate) enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

impl<T> OneOrMore<T> {
    pub(crate) fn into_vec(self) -> Vec<T> {
        match self {
            Self::One(item) => vec![item],
            Self::More(items) => items,
        }
    }
}
