//! Models that are small enough to make on the spot, with arbitrary weights.

use std::fs;

use aclnn::Device;
use aclnn::safetensors::{Reader, Writer};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

pub const WORDS: [&str; 8] = ["[UNK]", "red", "green", "blue", "cat", "dog", "runs", "sleeps"];
pub const MAX_LENGTH: usize = 32;
const HIDDEN: usize = 16;
const INNER: usize = 24;

type Shapes = Vec<(String, Vec<usize>)>;

/// The folder of a BERT encoder with one layer.
pub fn bert() -> TempDir {
    let table = |name: &str, rows| (format!("embeddings.{name}.weight"), vec![rows, HIDDEN]);
    let mut shapes = vec![
        table("word_embeddings", WORDS.len()),
        table("position_embeddings", MAX_LENGTH),
        table("token_type_embeddings", 2),
    ];
    let in_layer = |name: &str| format!("encoder.layer.0.{name}");
    for (name, shape) in [
        ("embeddings.LayerNorm".into(), vec![HIDDEN]),
        (in_layer("attention.self.query"), vec![HIDDEN, HIDDEN]),
        (in_layer("attention.self.key"), vec![HIDDEN, HIDDEN]),
        (in_layer("attention.self.value"), vec![HIDDEN, HIDDEN]),
        (in_layer("attention.output.dense"), vec![HIDDEN, HIDDEN]),
        (in_layer("attention.output.LayerNorm"), vec![HIDDEN]),
        (in_layer("intermediate.dense"), vec![INNER, HIDDEN]),
        (in_layer("output.dense"), vec![HIDDEN, INNER]),
        (in_layer("output.LayerNorm"), vec![HIDDEN]),
    ] {
        shapes.push((format!("{name}.bias"), vec![shape[0]]));
        shapes.push((format!("{name}.weight"), shape));
    }
    folder(json!({"model_type": "bert", "hidden_act": "gelu", "type_vocab_size": 2}), shapes)
}

/// The folder of a Llama model with one layer, and no token that ends a text.
pub fn llama() -> TempDir {
    let in_layer = |name: &str| format!("model.layers.0.{name}.weight");
    let shapes = vec![
        ("model.embed_tokens.weight".into(), vec![WORDS.len(), HIDDEN]),
        (in_layer("input_layernorm"), vec![HIDDEN]),
        (in_layer("self_attn.q_proj"), vec![HIDDEN, HIDDEN]),
        (in_layer("self_attn.k_proj"), vec![HIDDEN, HIDDEN]),
        (in_layer("self_attn.v_proj"), vec![HIDDEN, HIDDEN]),
        (in_layer("self_attn.o_proj"), vec![HIDDEN, HIDDEN]),
        (in_layer("post_attention_layernorm"), vec![HIDDEN]),
        (in_layer("mlp.gate_proj"), vec![INNER, HIDDEN]),
        (in_layer("mlp.up_proj"), vec![INNER, HIDDEN]),
        (in_layer("mlp.down_proj"), vec![HIDDEN, INNER]),
        ("model.norm.weight".into(), vec![HIDDEN]),
        ("lm_head.weight".into(), vec![WORDS.len(), HIDDEN]),
    ];
    folder(json!({"model_type": "llama", "hidden_act": "silu", "rms_norm_eps": 1e-5}), shapes)
}

/// Sets one field of a model's `config.json`.
pub fn configured(model: TempDir, field: &str, value: Value) -> TempDir {
    let path = model.path().join("config.json");
    let mut config: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    config[field] = value;
    fs::write(path, config.to_string()).unwrap();
    model
}

/// Replaces a model's `model.safetensors` by a file for each tensor, and their index.
pub fn shard(model: &TempDir) {
    let stream = Device::host().unwrap().stream().unwrap();
    let whole = model.path().join("model.safetensors");
    let reader = Reader::open(&whole).unwrap();
    let mut weight_map = Map::new();
    for name in reader.names() {
        let file = format!("{name}.safetensors");
        let mut writer = Writer::new();
        writer.add(name, reader.load::<f32>(&stream, name).unwrap()).unwrap();
        writer.save(&stream, model.path().join(&file)).unwrap();
        weight_map.insert(name.into(), file.into());
    }
    fs::remove_file(whole).unwrap();
    let index = json!({"weight_map": weight_map}).to_string();
    fs::write(model.path().join("model.safetensors.index.json"), index).unwrap();
}

/// Multiplies all of a model's weights.
pub fn scaled(model: TempDir, factor: f32) -> TempDir {
    let stream = Device::host().unwrap().stream().unwrap();
    let path = model.path().join("model.safetensors");
    let reader = Reader::open(&path).unwrap();
    let mut writer = Writer::new();
    for name in reader.names() {
        let weight = reader.load::<f32>(&stream, name).unwrap();
        writer.add(name, aclnn::ops::muls(&stream, &weight, factor).unwrap()).unwrap();
    }
    writer.save(&stream, &path).unwrap();
    model
}

fn folder(mut config: Value, shapes: Shapes) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (field, value) in [
        ("vocab_size", WORDS.len()),
        ("max_position_embeddings", MAX_LENGTH),
        ("hidden_size", HIDDEN),
        ("intermediate_size", INNER),
        ("num_hidden_layers", 1),
        ("num_attention_heads", 2),
    ] {
        config[field] = value.into();
    }
    fs::write(folder.path().join("config.json"), config.to_string()).unwrap();

    let ids: Map<_, _> =
        WORDS.iter().zip(0..).map(|(&word, id)| (word.into(), id.into())).collect();
    let tokenizer = json!({
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {"type": "WordLevel", "vocab": ids, "unk_token": WORDS[0]},
    });
    fs::write(folder.path().join("tokenizer.json"), tokenizer.to_string()).unwrap();

    let stream = Device::host().unwrap().stream().unwrap();
    let mut values = (0u32..).map(|index| ((index * index) as f32).sin());
    let mut writer = Writer::new();
    for (name, shape) in shapes {
        let values = Vec::from_iter(values.by_ref().take(shape.iter().product()));
        writer.add(name, stream.upload(&values, &shape).unwrap()).unwrap();
    }
    writer.save(&stream, folder.path().join("model.safetensors")).unwrap();
    folder
}
