//! From a text to its embedding, as a folder of `sentence-transformers` describes the way (Reimers
//! and Gurevych, 2019): a prompt, the tokenizer, the encoder, pooling, and further steps.

mod modules;
mod pooling;
mod steps;

use std::collections::BTreeMap;
use std::num::NonZero;

use aclnn::{DType, Stream, Tensor, ops};
use anyhow::{Error, Result};
use serde::Deserialize;
use tokenizers::{Encoding, Tokenizer};

use self::modules::Modules;
use self::pooling::Pooling;
use self::steps::Step;
use crate::bert::Bert;
use crate::files::ModelFiles;
use crate::settings::Settings;
use crate::tokenizer::TokenizerFiles;

/// What a text is in a search. A model may have a prompt for each.
#[derive(Clone, Copy)]
pub enum Role {
    /// What is looked for.
    Query,
    /// One of the texts that are searched.
    Document,
}

/// How a model compares two embeddings.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Similarity {
    Cosine,
    Dot,
    Euclidean,
    Manhattan,
}

/// What is put before a text.
struct Prompt {
    text: String,
    /// How many tokens it takes, with the marker before it.
    length: usize,
}

pub(crate) struct SentenceModel {
    query_prompt: Prompt,
    document_prompt: Prompt,
    tokenizer: Tokenizer,
    encoder: Bert,
    pooling: Pooling,
    steps: Vec<Step>,
    similarity: Similarity,
}

impl SentenceModel {
    pub(crate) fn load(stream: &Stream, files: &ModelFiles, dtype: DType) -> Result<Self> {
        let settings = files.optional_settings("config_sentence_transformers.json")?;
        settings.allow_only("model_type", "SentenceTransformer")?;
        let similarity = settings.get("similarity_fn_name")?.unwrap_or(Similarity::Cosine);

        let modules = Modules::read(files)?;
        let encoder = Bert::load(stream, &modules.encoder, dtype)?;
        let tokenizer = tokenizer(&modules, encoder.max_length())?;
        let [query, document] = prompts(&settings)?;

        let mut width = modules.pooling.width(encoder.width());
        let mut steps = Vec::new();
        for (kind, files) in &modules.steps {
            steps.push(Step::load(stream, *kind, files, &mut width)?);
        }
        if let Some(kept) = settings.get::<NonZero<usize>>("truncate_dim")? {
            steps.push(Step::Truncate(kept.get().min(width)));
        }
        // At unit length, the Euclidean distance gives the order of the cosine.
        if similarity == Similarity::Cosine && !matches!(steps.last(), Some(Step::Normalize)) {
            steps.push(Step::Normalize);
        }
        Ok(Self {
            query_prompt: Prompt::new(query, &tokenizer)?,
            document_prompt: Prompt::new(document, &tokenizer)?,
            tokenizer,
            encoder,
            pooling: modules.pooling,
            steps,
            similarity,
        })
    }

    /// The type that the encoder computes in.
    pub(crate) fn dtype(&self) -> DType {
        self.encoder.dtype()
    }

    /// The number of tokens to which a longer text is cut.
    pub(crate) fn max_length(&self) -> usize {
        self.tokenizer.get_truncation().map_or(self.encoder.max_length(), |cut| cut.max_length)
    }

    /// The tokens of each text, with its prompt.
    pub(crate) fn tokenize(&self, role: Role, texts: &[&str]) -> Result<Vec<Encoding>> {
        let prompt = &self.prompt(role).text;
        let texts = texts.iter().map(|text| format!("{prompt}{text}")).collect();
        self.tokenizer.encode_batch_fast(texts, true).map_err(Error::from_boxed)
    }

    /// A row for each text, which is given as its tokens.
    pub(crate) fn embed(
        &self,
        s: &Stream,
        role: Role,
        texts: &[&[u32]],
    ) -> aclnn::Result<Tensor<f32>> {
        let states = ops::cast::<f32>(s, &self.encoder.states(s, texts)?)?;
        let lengths = Vec::from_iter(texts.iter().map(|text| text.len()));
        let pooled = self.pooling.forward(s, &states, &lengths, self.prompt(role).length)?;
        self.steps.iter().try_fold(pooled, |rows, step| step.forward(s, rows))
    }

    /// From each query to each document. The most similar has the smallest.
    pub(crate) fn distances(
        &self,
        s: &Stream,
        queries: &Tensor<f32>,
        documents: &Tensor<f32>,
    ) -> aclnn::Result<Tensor<f32>> {
        match self.similarity {
            Similarity::Cosine | Similarity::Euclidean => ops::cdist(s, queries, documents, 2.0),
            Similarity::Manhattan => ops::cdist(s, queries, documents, 1.0),
            Similarity::Dot => ops::neg(s, &ops::matmul(s, queries, &documents.transpose(0, 1)?)?),
        }
    }

    fn prompt(&self, role: Role) -> &Prompt {
        match role {
            Role::Query => &self.query_prompt,
            Role::Document => &self.document_prompt,
        }
    }
}

impl Prompt {
    fn new(text: String, tokenizer: &Tokenizer) -> Result<Self> {
        if text.is_empty() {
            return Ok(Self { text, length: 0 });
        }
        let alone = tokenizer.encode(text.as_str(), true).map_err(Error::from_boxed)?;
        let last = alone.get_ids().last().and_then(|&id| tokenizer.id_to_token(id));
        let ends_in_marker =
            last.is_some_and(|token| tokenizer.get_added_vocabulary().is_special_token(&token));
        Ok(Self { text, length: alone.len() - usize::from(ends_in_marker) })
    }
}

/// The prompts of the library's `encode_query` and `encode_document`. If there are none, both are
/// the default prompt, as in its `encode`.
fn prompts(settings: &Settings) -> Result<[String; 2]> {
    let all: BTreeMap<String, Option<String>> = settings.get("prompts")?.unwrap_or_default();
    let named = |name: &str| all.get(name).cloned().flatten().unwrap_or_default();
    let by_role = ["query", "document"].map(named);
    let Some(default) = settings.get::<String>("default_prompt_name")? else { return Ok(by_role) };
    if !all.contains_key(&default) && !["query", "document"].contains(&default.as_str()) {
        return Err(settings.error("default_prompt_name", "there is no prompt of that name"));
    }
    let has_none = by_role.iter().all(String::is_empty);
    Ok(if has_none { [named(&default), named(&default)] } else { by_role })
}

/// A tokenizer that cuts a text to the model's limit, or at the latest to its `positions`.
fn tokenizer(modules: &Modules, positions: usize) -> Result<Tokenizer> {
    let mut files = TokenizerFiles::read(&modules.encoder)?;
    if !modules.are_listed {
        // Only then would the library wrap each text in the template.
        files.config.refuse(&["chat_template"])?;
        modules.encoder.refuse("chat_template.jinja", "a template is unsupported in an encoder")?;
    }
    files.lowers_first = modules.encoder_settings.get("do_lower_case")?.unwrap_or(false);
    files.build_for_encoder(&modules.encoder_settings, positions)
}
