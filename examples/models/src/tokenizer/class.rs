//! The tokenizer classes of `transformers`. Most take little more than the vocabulary from
//! `tokenizer.json`, and build the other parts from `tokenizer_config.json`.

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use tokenizers::Tokenizer;
use tokenizers::processors::bert::BertProcessing;

use super::tokens::Tokens;
use crate::settings::Settings;

/// A longer word is unknown to BERT's tokenizer.
const LONGEST_WORD: usize = 100;

/// The pieces into which Qwen's tokenizer splits a text, before it merges their bytes.
const QWEN_PIECES: &str = concat!(
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}",
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+",
);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    /// `tokenizer.json` is used as it is.
    AsStored,
    Bert,
    Gpt2,
    Llama,
    Qwen2,
}

impl Class {
    /// `config` is `tokenizer_config.json`, `model` is `config.json`, and `stored` is `tokenizer.json`.
    pub(super) fn choose(config: &Settings, model: &Settings, stored: &Settings) -> Result<Self> {
        const KEY: &str = "tokenizer_class";
        let model_type = model.get::<String>("model_type")?.unwrap_or_default();
        // For these two, `transformers` ignores the class that the files name.
        match model_type.as_str() {
            "mistral" => return Ok(Self::AsStored),
            "qwen2" => return Ok(Self::Qwen2),
            _ => {}
        }
        let in_model = model.get::<String>(KEY)?.map(|name| (name, model));
        let Some((name, file)) = config.get::<String>(KEY)?.map(|name| (name, config)).or(in_model)
        else {
            if model_type == "qwen3" {
                return Ok(Self::Qwen2);
            }
            // BERT's class is the default for its models, but cannot work without its marker.
            let is_bert = model_type == "bert";
            let marker = config.keys.get("cls_token").and_then(Value::as_str).unwrap_or("[CLS]");
            let has_marker =
                stored.keys.get("model").is_some_and(|it| it["vocab"][marker].is_u64());
            return Ok(if is_bert && has_marker { Self::Bert } else { Self::AsStored });
        };
        let works_on_bytes = ["normalizer", "pre_tokenizer", "post_processor", "decoder"]
            .iter()
            .filter_map(|&part| stored.keys.get(part))
            .any(|part| part.to_string().contains("\"ByteLevel\""));
        match name.trim_end_matches("Fast") {
            "PreTrainedTokenizer" | "TokenizersBackend" => Ok(Self::AsStored),
            "BertTokenizer" => Ok(Self::Bert),
            "GPT2Tokenizer" => Ok(Self::Gpt2),
            "Qwen2Tokenizer" => Ok(Self::Qwen2),
            // Many models name this class in error, and `transformers` knows them by this.
            "LlamaTokenizer" if works_on_bytes => Ok(Self::AsStored),
            "LlamaTokenizer" => Ok(Self::Llama),
            _ => Err(file.unsupported(KEY)),
        }
    }

    /// The special tokens that the class has unless the files name others.
    pub(super) fn default_tokens(self) -> &'static [(&'static str, &'static str)] {
        const END: &str = "<|endoftext|>";
        match self {
            Self::AsStored => &[],
            Self::Bert => &[
                ("unk_token", "[UNK]"),
                ("sep_token", "[SEP]"),
                ("pad_token", "[PAD]"),
                ("cls_token", "[CLS]"),
                ("mask_token", "[MASK]"),
            ],
            Self::Gpt2 => &[("bos_token", END), ("eos_token", END), ("unk_token", END)],
            Self::Llama => &[("bos_token", "<s>"), ("eos_token", "</s>"), ("unk_token", "<unk>")],
            Self::Qwen2 => &[("eos_token", END), ("unk_token", END), ("pad_token", END)],
        }
    }

    /// The parts of `tokenizer.json` that the class replaces.
    pub(super) fn parts(
        self,
        config: &Settings,
        stored: &Settings,
        tokens: &Tokens,
    ) -> Result<Map<String, Value>> {
        let model = stored.keys.get("model").unwrap_or(&Value::Null);
        let mut parts = match self {
            Self::AsStored => return Ok(Map::new()),
            Self::Bert => bert_parts(config, model, tokens)?,
            Self::Gpt2 => gpt2_parts(config, model)?,
            Self::Llama => llama_parts(config, model)?,
            Self::Qwen2 => qwen2_parts(config, model)?,
        };
        parts["added_tokens"] = json!([]);
        Ok(serde_json::from_value(parts)?)
    }

    /// BERT's class puts its two markers around a text, whatever `tokenizer.json` says.
    pub(super) fn add_markers(self, tokenizer: &mut Tokenizer, tokens: &Tokens) -> Result<()> {
        if self != Self::Bert {
            return Ok(());
        }
        let marker = |key| -> Result<(String, u32)> {
            let text = tokens.named(key)?;
            let id = tokenizer.token_to_id(text).with_context(|| format!("{key} is no token"))?;
            Ok((text.into(), id))
        };
        let markers = BertProcessing::new(marker("sep_token")?, marker("cls_token")?);
        tokenizer.with_post_processor(Some(markers));
        Ok(())
    }
}

fn bert_parts(config: &Settings, model: &Value, tokens: &Tokens) -> Result<Value> {
    Ok(json!({
        "normalizer": {
            "type": "BertNormalizer",
            "clean_text": true,
            "handle_chinese_chars": config.get("tokenize_chinese_chars")?.unwrap_or(true),
            "strip_accents": config.get::<bool>("strip_accents")?,
            "lowercase": config.get("do_lower_case")?.unwrap_or(true),
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "model": {
            "type": "WordPiece",
            "vocab": model["vocab"],
            "unk_token": tokens.named("unk_token")?,
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": LONGEST_WORD,
        },
        "decoder": {"type": "WordPiece", "prefix": "##", "cleanup": true},
    }))
}

fn gpt2_parts(config: &Settings, model: &Value) -> Result<Value> {
    let adds_space = config.get("add_prefix_space")?.unwrap_or(false);
    let bytes = json!({"type": "ByteLevel", "add_prefix_space": adds_space, "trim_offsets": true});
    Ok(json!({
        "normalizer": null,
        "pre_tokenizer": bytes,
        "model": {"type": "BPE", "vocab": model["vocab"], "merges": model["merges"]},
        "decoder": bytes,
    }))
}

fn qwen2_parts(config: &Settings, model: &Value) -> Result<Value> {
    let pieces = json!({
        "type": "Split",
        "pattern": {"Regex": QWEN_PIECES},
        "behavior": "Isolated",
        "invert": false,
    });
    let bytes = json!({
        "type": "ByteLevel",
        "add_prefix_space": config.get("add_prefix_space")?.unwrap_or(false),
        "trim_offsets": true,
        "use_regex": false,
    });
    Ok(json!({
        "normalizer": {"type": "NFC"},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [pieces, bytes]},
        "model": {"type": "BPE", "vocab": model["vocab"], "merges": model["merges"]},
        "decoder": bytes,
    }))
}

fn llama_parts(config: &Settings, model: &Value) -> Result<Value> {
    let adds_space = config.get("add_prefix_space")?.unwrap_or(true);
    // A legacy tokenizer adds a space after each special token too.
    let scheme = match config.get("legacy")? {
        _ if !adds_space => "never",
        Some(true) => "always",
        Some(false) | None => "first",
    };
    Ok(json!({
        "normalizer": null,
        "pre_tokenizer": {
            "type": "Metaspace",
            "replacement": "▁",
            "prepend_scheme": scheme,
            "split": false,
        },
        "model": {
            "type": "BPE",
            "vocab": model["vocab"],
            "merges": model["merges"],
            "fuse_unk": true,
            "byte_fallback": true,
        },
        "decoder": {
            "type": "Sequence",
            "decoders": [
                {"type": "Replace", "pattern": {"String": "▁"}, "content": " "},
                {"type": "ByteFallback"},
                {"type": "Fuse"},
                {"type": "Strip", "content": " ", "start": u8::from(adds_space), "stop": 0},
            ],
        },
    }))
}
