//! The filter `tojson` as `transformers` defines it: Python's `json.dumps`, with no escapes for HTML.

use minijinja::value::{Kwargs, ValueKind};
use minijinja::{Error, ErrorKind, Value};

/// A value may hold itself.
const MOST_DEPTH: usize = 100;

struct Style {
    is_ascii: bool,
    sorts_keys: bool,
    /// None puts everything on one line.
    indent: Option<u8>,
    after_item: String,
    after_key: String,
}

pub(super) fn to_json(value: &Value, options: Kwargs) -> Result<String, Error> {
    let indent: Option<u8> = options.get("indent")?;
    let separators: Option<Value> = options.get("separators")?;
    let separator = |index, usual: &str| match &separators {
        Some(pair) => pair.get_item_by_index(index).map(|it| it.to_string()),
        None => Ok(usual.to_owned()),
    };
    let style = Style {
        is_ascii: options.get::<Option<bool>>("ensure_ascii")?.unwrap_or(false),
        sorts_keys: options.get::<Option<bool>>("sort_keys")?.unwrap_or(false),
        indent,
        after_item: separator(0, if indent.is_some() { "," } else { ", " })?,
        after_key: separator(1, ": ")?,
    };
    options.assert_all_used()?;
    style.written(value, 0)
}

impl Style {
    fn written(&self, value: &Value, depth: usize) -> Result<String, Error> {
        if depth > MOST_DEPTH {
            return Err(Error::new(ErrorKind::InvalidOperation, "tojson: the value is too deep"));
        }
        let mut items = Vec::new();
        match value.kind() {
            ValueKind::Map => {
                let mut keys = Vec::from_iter(value.try_iter()?);
                if self.sorts_keys {
                    keys.sort();
                }
                for key in keys {
                    let item = self.written(&value.get_item(&key)?, depth + 1)?;
                    items.push(self.scalar(&key.to_string().into())? + &self.after_key + &item);
                }
                Ok(format!("{{{}}}", self.joined(&items, depth)))
            }
            ValueKind::Seq | ValueKind::Iterable => {
                for item in value.try_iter()? {
                    items.push(self.written(&item, depth + 1)?);
                }
                Ok(format!("[{}]", self.joined(&items, depth)))
            }
            _ => self.scalar(value),
        }
    }

    fn scalar(&self, value: &Value) -> Result<String, Error> {
        let json = serde_json::to_string(value)
            .map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))?;
        if !self.is_ascii {
            return Ok(json);
        }
        let escaped = json.encode_utf16().map(|unit| match u8::try_from(unit) {
            Ok(byte @ ..=b'~') => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        });
        Ok(escaped.collect())
    }

    fn joined(&self, items: &[String], depth: usize) -> String {
        let Some(indent) = self.indent.filter(|_| !items.is_empty()) else {
            return items.join(&self.after_item);
        };
        let new_line = |depth: usize| format!("\n{}", " ".repeat(usize::from(indent) * depth));
        let between = format!("{}{}", self.after_item, new_line(depth + 1));
        format!("{}{}{}", new_line(depth + 1), items.join(&between), new_line(depth))
    }
}
