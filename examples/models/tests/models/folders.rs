//! Each file, key or tensor that changes what the libraries compute is honoured or refused.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use aclnn::safetensors::{Reader, Writer};
use aclnn::{Device, F8E4M3, ops};
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{fails_with, generate, search, succeeds};

/// `tests/folders.py` wrote them, and the two models beside them.
static CASES: LazyLock<Cases> =
    LazyLock::new(|| serde_json::from_str(include_str!("../folders/cases.json")).unwrap());

#[derive(Deserialize)]
struct Cases {
    query: String,
    lines: Vec<String>,
    prompt: String,
    tokens: usize,
    /// They expect each line's distance from the query.
    bert: Vec<Case<Vec<f32>>>,
    /// They expect the text that follows the prompt.
    llama: Vec<Case<String>>,
}

#[derive(Deserialize)]
struct Case<E> {
    name: String,
    #[serde(default)]
    files: Value,
    #[serde(default)]
    tensors: Value,
    expected: E,
}

/// A copy of a model, which a test may change.
pub struct Folder(TempDir);

impl Folder {
    pub fn new(model: &str) -> Self {
        Self::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/folders").join(model))
    }

    pub fn copy_of(model: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        copy(model, folder.path());
        fs::write(folder.path().join("lines.txt"), CASES.lines.join("\n")).unwrap();
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Sets keys in JSON files. A list replaces its file, and null removes a file or a folder.
    pub fn with_files(self, files: &Value) -> Self {
        for (name, content) in files.as_object().into_iter().flatten() {
            let path = self.path().join(name);
            let mut content = content.clone();
            match &mut content {
                Value::Null => {
                    fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).unwrap();
                    continue;
                }
                Value::Object(keys) if path.exists() => {
                    let old: BTreeMap<String, Value> =
                        serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
                    for (key, value) in old {
                        keys.entry(key).or_insert(value);
                    }
                }
                _ => fs::create_dir_all(path.parent().unwrap()).unwrap(),
            }
            fs::write(path, content.to_string()).unwrap();
        }
        self
    }

    /// Gives each name the tensor that another name had, or removes it for null.
    fn with_tensors(self, tensors: &Value) -> Self {
        let stream = Device::host().unwrap().stream().unwrap();
        let path = self.path().join("model.safetensors");
        let reader = Reader::open(&path).unwrap();
        let mut sources = BTreeMap::from_iter(reader.names().map(|name| (name, Some(name))));
        let changes = tensors.as_object().into_iter().flatten();
        sources.extend(changes.map(|(name, source)| (name.as_str(), source.as_str())));
        let mut writer = Writer::new();
        for (name, source) in sources {
            if let Some(source) = source {
                writer.add(name, reader.load::<f32>(&stream, source).unwrap()).unwrap();
            }
        }
        writer.save(&stream, path).unwrap();
        self
    }

    /// `search` on the cases' lines, with the model of this name or path.
    pub fn search_with(&self, model: impl AsRef<Path>) -> Command {
        let mut command = search(&self.path().join("lines.txt"), &CASES.query);
        command.arg("--model").arg(model.as_ref()).env("ACLNN_DEVICE", "checked");
        command
    }

    pub fn search(&self) -> Command {
        self.search_with(self.path())
    }

    fn generate(&self) -> Command {
        let mut command = generate(&CASES.prompt);
        command.arg("--model").arg(self.path()).env("ACLNN_DEVICE", "checked");
        command
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// The names of the cases for which `agrees` rejects what the program printed.
fn failures<'a, E>(
    model: &str,
    cases: &'a [Case<E>],
    command: impl Fn(&Folder) -> Command,
    agrees: impl Fn(&str, &E) -> bool,
) -> Vec<&'a str> {
    let fails = |case: &&Case<E>| {
        let folder = Folder::new(model).with_files(&case.files).with_tensors(&case.tensors);
        let output = command(&folder).output().unwrap();
        let agrees = agrees(&String::from_utf8_lossy(&output.stdout), &case.expected);
        let fails = !(output.status.success() && agrees);
        if fails {
            println!("{}: {output:?}", case.name);
        }
        fails
    };
    cases.iter().filter(fails).map(|case| case.name.as_str()).collect()
}

#[test]
fn distances_are_those_of_sentence_transformers() {
    let agrees = |printed: &str, expected: &Vec<f32>| {
        let got = Vec::from_iter(printed.lines().map(|line| line.split_once('\t').unwrap()));
        let mut want = Vec::from_iter(expected.iter().zip(&CASES.lines));
        want.sort_by(|a, b| a.0.total_cmp(b.0));
        got.len() == want.len()
            && got.iter().zip(want).all(|((got, got_line), (want, line))| {
                got_line == line && (got.parse::<f32>().unwrap() - want).abs() < 1e-5
            })
    };
    assert_eq!(failures("bert", &CASES.bert, Folder::search, agrees), [""; 0]);
}

#[test]
fn texts_are_those_of_transformers() {
    let command = |folder: &Folder| {
        let mut command = folder.generate();
        command.arg(format!("--tokens={}", CASES.tokens));
        command
    };
    let agrees = |printed: &str, expected: &String| printed == format!("{expected}\n");
    assert_eq!(failures("llama", &CASES.llama, command, agrees), [""; 0]);
}

#[test]
fn pooling_and_length_hold_in_a_folder_that_lacks_modules_json() {
    let changes = json!({
        "1_Pooling/config.json": {"pooling_mode": "cls"},
        "sentence_bert_config.json": {"max_seq_length": 6},
    });
    let folder = Folder::new("bert").with_files(&changes);
    let listed = succeeds(&mut folder.search()).out;
    let folder = folder.with_files(&json!({"modules.json": null}));
    fails_with(&mut folder.search(), "2_Dense/config.json");
    assert_eq!(succeeds(&mut folder.with_files(&json!({"2_Dense": null})).search()).out, listed);
}

/// Lists the modules with these paths and classes.
fn modules(list: &[(&str, &str)]) -> Value {
    let module = |(number, (path, class))| {
        let class = format!("sentence_transformers.models.{class}");
        json!({"name": format!("{number}"), "path": path, "type": class})
    };
    (0..).zip(list.iter().copied()).map(module).collect()
}

#[test]
fn the_encoder_may_be_in_a_folder_of_its_own() {
    let changes = json!({"sentence_bert_config.json": {"max_seq_length": 6}});
    let flat = Folder::new("bert").with_files(&changes);
    let list = modules(&[("0_BERT", "Transformer"), ("1_Pooling", "Pooling")]);
    let nested =
        Folder::new("bert").with_files(&json!({"modules.json": list, "config.json": null}));
    copy(flat.path(), &nested.path().join("0_BERT"));
    assert_eq!(succeeds(&mut nested.search()).out, succeeds(&mut flat.search()).out);
}

#[test]
fn a_models_own_limit_holds_unless_tokens_are_asked_for() {
    // The prompt has six tokens.
    for (key, limit) in [("max_new_tokens", 3), ("max_length", 9)] {
        let folder =
            Folder::new("llama").with_files(&json!({"generation_config.json": {key: limit}}));
        let errors = succeeds(&mut folder.generate()).errors;
        assert!(errors.contains("Wrote 3 tokens") && !errors.contains("warning"), "{errors}");
        assert!(succeeds(folder.generate().arg("--tokens=5")).errors.contains("Wrote 5 tokens"));
    }
}

/// Each key of each file, set alone, must be refused with the names of both.
fn each_key_is_refused(start: impl Fn() -> Folder, command: fn(&Folder) -> Command, files: Value) {
    for (file, keys) in files.as_object().unwrap() {
        for (key, value) in keys.as_object().unwrap() {
            let folder = start().with_files(&json!({file: {key: value}}));
            fails_with(&mut command(&folder), &format!("{file}: {key}"));
        }
    }
}

const ENCODER_AND_POOLING: [(&str, &str); 2] = [("", "Transformer"), ("1_Pooling", "Pooling")];

#[test]
fn search_refuses_a_key_that_it_cannot_honour() {
    let after = [("2_Dense", "Dense"), ("3_Normalize", "Normalize")];
    let list = json!({"modules.json": modules(&[ENCODER_AND_POOLING, after].concat())});
    let files = json!({
        "config.json": {
            "auto_map": {"AutoModel": "custom.Bert"},
            "quantization_config": {"quant_method": "fp8"},
            "transformers_weights": "other.safetensors",
            "configuration_files": ["config.5.0.0.json"],
            "per_layer_config": {"0": {"layer_norm_eps": 1}},
            "is_causal": true,
            "is_decoder": true,
            "add_cross_attention": true,
            "position_embedding_type": "relative_key",
            "hidden_act": "relu",
            "tokenizer_class": 3,
        },
        "config_sentence_transformers.json": {
            "model_type": "SparseEncoder",
            "similarity_fn_name": "maxsim",
            "default_prompt_name": "missing",
            "truncate_dim": 0,
            "prompts": ["query: "],
        },
        "sentence_bert_config.json": {
            "transformer_task": "fill-mask",
            "modality_config": {"text": {"method": "forward", "method_output_name": "pooler_output"}},
            "module_output_name": "sentence_embedding",
            "tokenizer_args": {"model_max_length": 4},
            "processing_kwargs": {"text": {"max_length": 4}},
            "query_length": 4,
            "max_seq_length": 2,
            "something_new": 1,
        },
        "1_Pooling/config.json": {"pooling_mode": "median", "include_prompt": "no", "other": true},
        "2_Dense/config.json": {
            "activation_function": "torch.nn.modules.activation.ELU",
            "use_residual": true,
            "module_input_name": "token_embeddings",
            "in_features": 7,
        },
        "3_Normalize/config.json": {"module_output_name": "other"},
        "tokenizer_config.json": {
            "tokenizer_class": "BertJapaneseTokenizer",
            "auto_map": {"AutoTokenizer": ["custom.Tokenizer", null]},
            "fast_tokenizer_files": ["tokenizer.5.0.0.json"],
            "padding_side": "left",
            "truncation_side": "middle",
            "model_input_names": ["input_ids"],
            "model_max_length": 1,
            "do_lower_case": "yes",
        },
    });
    each_key_is_refused(|| Folder::new("bert").with_files(&list), Folder::search, files);
}

#[test]
fn generate_refuses_a_key_that_it_cannot_honour() {
    let files = json!({
        "config.json": {
            "auto_map": {"AutoModelForCausalLM": "custom.Llama"},
            "quantization_config": {"quant_method": "compressed-tensors"},
            "hidden_act": "gelu",
            "is_causal": false,
            "sliding_window": 4,
            "attention_chunk_size": 4,
            "layer_types": ["sliding_attention"],
            "partial_rotary_factor": 0.5,
            "rope_scaling": {"rope_type": "yarn", "factor": 4},
            "rope_parameters": {"full_attention": {"rope_theta": 5}},
        },
        "generation_config.json": {
            "num_beams": 4,
            "penalty_alpha": 0.6,
            "no_repeat_ngram_size": 2,
            "encoder_repetition_penalty": 2,
            "bad_words_ids": [[3]],
            "sequence_bias": [[[3], 1.0]],
            "forced_eos_token_id": 0,
            "stop_strings": ["a"],
            "guidance_scale": 1.5,
            "cache_implementation": "quantized",
            "watermarking_config": {},
            "repetition_penalty": 0,
            "eos_token_id": "</s>",
        },
        "tokenizer_config.json": {"tokenizer_class": "CodeLlamaTokenizer", "fix_mistral_regex": true},
    });
    each_key_is_refused(|| Folder::new("llama"), Folder::generate, files);
}

#[test]
fn modules_that_cannot_be_honoured_are_refused() {
    let [encoder, pooling] = ENCODER_AND_POOLING;
    let mut custom = modules(&ENCODER_AND_POOLING);
    custom[1]["type"] = "custom.Pooling".into();
    let mut one_name = modules(&ENCODER_AND_POOLING);
    one_name[1]["name"] = "0".into();
    for (list, words) in [
        (modules(&[encoder, pooling, ("2_Norm", "LayerNorm")]), "models.LayerNorm"),
        (modules(&[encoder, ("1_CNN", "CNN"), pooling]), "models.CNN"),
        (modules(&[encoder]), "modules.json: it lacks the module Pooling"),
        (modules(&[encoder, ("../1_Pooling", "Pooling")]), "../1_Pooling"),
        (modules(&[encoder, ("nowhere", "Pooling")]), "has no nowhere/config.json"),
        (custom, "custom.Pooling"),
        (one_name, "modules.json: two modules have the name"),
    ] {
        let folder = Folder::new("bert").with_files(&json!({"modules.json": list}));
        fails_with(&mut folder.search(), words);
    }
}

#[test]
fn an_adapter_is_refused() {
    let adapter = json!({"adapter_config.json": {"peft_type": "LORA"}});
    fails_with(&mut Folder::new("bert").with_files(&adapter).search(), "adapter_config.json");
    fails_with(&mut Folder::new("llama").with_files(&adapter).generate(), "adapter_config.json");
}

#[test]
fn weights_in_fp8_with_scales_are_refused() {
    let folder = Folder::new("llama");
    let stream = Device::host().unwrap().stream().unwrap();
    let path = folder.path().join("model.safetensors");
    let reader = Reader::open(&path).unwrap();
    let mut writer = Writer::new();
    for name in reader.names() {
        let weight = reader.load::<f32>(&stream, name).unwrap();
        if name.ends_with("proj.weight") {
            let scaled = ops::muls(&stream, &weight, 16.0).unwrap();
            writer.add(name, ops::cast::<F8E4M3>(&stream, &scaled).unwrap()).unwrap();
            writer.add(format!("{name}_scale"), stream.full(&[], 0.0625f32).unwrap()).unwrap();
        } else {
            writer.add(name, weight).unwrap();
        }
    }
    writer.save(&stream, path).unwrap();
    fails_with(&mut folder.generate(), "model.layers.0.mlp.down_proj.weight_scale");
}

#[test]
fn a_tensor_that_would_go_unused_is_refused() {
    for name in [
        "encoder.layer.1.output.dense.bias",
        "linear.weight",
        "embeddings.LayerNorm.gamma",
        "bert.embeddings.LayerNorm.weight",
    ] {
        let tensors = json!({name: "embeddings.LayerNorm.bias"});
        fails_with(&mut Folder::new("bert").with_tensors(&tensors).search(), name);
    }
    for name in ["model.layers.0.self_attn.q_proj.bias", "lm_head.bias", "norm.weight"] {
        let tensors = json!({name: "model.norm.weight"});
        fails_with(&mut Folder::new("llama").with_tensors(&tensors).generate(), name);
    }
    let list = modules(&[&ENCODER_AND_POOLING[..], &[("2_Dense", "Dense")]].concat());
    let no_bias = json!({"modules.json": list, "2_Dense/config.json": {"bias": false}});
    fails_with(&mut Folder::new("bert").with_files(&no_bias).search(), "linear.bias");
}

#[test]
fn a_tensor_that_the_index_leaves_out_is_refused() {
    let folder = Folder::new("llama");
    let (whole, shard) = (folder.path().join("model.safetensors"), "shard.safetensors");
    let reader = Reader::open(&whole).unwrap();
    let listed = reader.names().filter(|&name| name != "lm_head.weight");
    let weight_map = BTreeMap::from_iter(listed.map(|name| (name, shard)));
    fs::rename(&whole, folder.path().join(shard)).unwrap();
    let folder = folder.with_files(&json!({
        "model.safetensors.index.json": {"weight_map": weight_map},
        "config.json": {"tie_word_embeddings": true},
    }));
    fails_with(&mut folder.generate(), "lm_head.weight");
}

#[test]
#[cfg(unix)]
fn an_unreadable_file_does_not_pass_for_an_absent_one() {
    let folder = Folder::new("llama");
    let path = folder.path().join("generation_config.json");
    fs::write(&path, "{\"eos_token_id\": [2,").unwrap();
    fails_with(&mut folder.generate(), "generation_config.json");
    // A copy of a folder in Hugging Face's cache has such links.
    fs::remove_file(&path).unwrap();
    std::os::unix::fs::symlink("../../blobs/0123", &path).unwrap();
    fails_with(&mut folder.generate(), "generation_config.json");
}

#[test]
fn an_error_is_one_short_line_whatever_the_file_held() {
    let long = "é\n".repeat(100_000);
    let folders = [
        json!({"config.json": {"model_type": long}}),
        json!({"config.json": {"hidden_size": long}}),
        json!({"sentence_bert_config.json": {&long: 1}}),
        json!({"tokenizer.json": {"version": long}}),
        json!({"modules.json": modules(&[(&long, "Transformer"), ("1_Pooling", "Pooling")])}),
    ]
    .map(|files| Folder::new("bert").with_files(&files));
    let tensor = Folder::new("bert").with_tensors(&json!({&long: "pooler.dense.bias"}));
    for folder in folders.iter().chain([&tensor]) {
        let errors = String::from_utf8(folder.search().output().unwrap().stderr).unwrap();
        let length = errors.len();
        assert!(length < 2000, "the error has {length} bytes");
        assert!(errors.lines().last().unwrap().starts_with("error: "), "{errors}");
    }
}
