//! A model's chat template, rendered as `transformers` renders it.

mod json;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, ErrorKind, Value, context};
use minijinja_contrib::pycompat;
use serde::Deserialize;

use crate::files::ModelFiles;
use crate::settings::Settings;
use crate::tokenizer::TokenizerFiles;

/// It takes the place of [`KEY`] in `tokenizer_config.json`.
const FILE: &str = "chat_template.jinja";
const KEY: &str = "chat_template";

/// Turns a user's message into the prompt that a chat model was trained on.
pub struct ChatTemplate {
    environment: Environment<'static>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be a template, or a list of them with their names")]
enum Stored {
    One(String),
    List(Vec<Named>),
    ByName(BTreeMap<String, String>),
}

#[derive(Deserialize)]
struct Named {
    name: String,
    template: String,
}

impl ChatTemplate {
    /// Reads and compiles the model's template. Of several, it takes the one named `default`.
    pub fn read(files: &ModelFiles) -> Result<Self> {
        let tokenizer = TokenizerFiles::read(files)?;
        tokenizer.config.refuse(&["sanitize_control_tokens"])?;
        let source = match files.find(FILE)? {
            Some(path) => fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}", path.display()))?,
            None => from_config(&tokenizer.config)?,
        };

        let mut environment = Environment::new();
        environment
            .set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment.set_unknown_method_callback(pycompat::unknown_method_callback);
        environment.add_filter("tojson", json::to_json);
        environment.add_function("raise_exception", raise_exception);
        environment.add_function("strftime_now", strftime_now);
        for (key, text) in tokenizer.named_tokens() {
            environment.add_global(key.to_owned(), text);
        }
        let added = environment.add_template_owned(KEY, plain_jinja(&source));
        added.context("cannot read the model's chat template")?;
        Ok(Self { environment })
    }

    /// A chat of this one message, up to where the model's answer begins. It has all its special
    /// tokens, so the tokenizer must add none.
    pub fn apply(&self, message: &str) -> Result<String> {
        let messages = Value::from_iter([context! { role => "user", content => message }]);
        let none = Value::from(());
        let variables = context! { messages, tools => &none, documents => &none, add_generation_prompt => true };
        let prompt = self.environment.get_template(KEY)?.render(variables);
        prompt.context("the model's chat template failed")
    }
}

fn from_config(config: &Settings) -> Result<String> {
    let stored = config.get(KEY)?.with_context(|| {
        format!(
            "--chat needs a chat template, but the model has no {FILE}, and no {KEY} in \
             tokenizer_config.json"
        )
    })?;
    let mut by_name = match stored {
        Stored::One(template) => return Ok(template),
        Stored::List(list) => list.into_iter().map(|it| (it.name, it.template)).collect(),
        Stored::ByName(by_name) => by_name,
    };
    by_name.remove("default").ok_or_else(|| config.error(KEY, "no template is named `default`"))
}

/// Jinja reads every line end as LF. The block `generation` of `transformers` only marks the model's
/// own text for training, so any block that keeps its content can stand in for it.
fn plain_jinja(source: &str) -> String {
    let mut source = source.replace("\r\n", "\n").replace('\r', "\n");
    for (tag, stand_in) in [("generation", "with"), ("endgeneration", "endwith")] {
        for (open, close) in [("{%", "%}"), ("{%-", "%}"), ("{%", "-%}"), ("{%-", "-%}")] {
            source = source
                .replace(&format!("{open} {tag} {close}"), &format!("{open} {stand_in} {close}"));
        }
    }
    source
}

fn raise_exception(message: String) -> Result<Value, Error> {
    Err(Error::new(ErrorKind::InvalidOperation, message))
}

/// The local time.
fn strftime_now(format: &str) -> Result<String, Error> {
    jiff::fmt::strtime::format(format, &jiff::ZonedDateTime::now())
        .map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))
}
