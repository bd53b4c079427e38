//! The families and the 8-bit formats of the language model, against `transformers`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use aclnn::host::{HostDevice, Schedule};
use aclnn::safetensors::{Reader, Writer};
use aclnn::{DType, Device, PagedCache, Result, Stream, Tensor};
use aclnn_models::bert::Bert;
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::{Llama, Quantize};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::common::{DECODER, downloaded};
use crate::folders::Folder;

/// `tests/decoders.py` wrote them, and the models beside them.
static CASES: LazyLock<Cases> =
    LazyLock::new(|| serde_json::from_str(include_str!("../decoders/cases.json")).unwrap());

#[derive(Deserialize)]
struct Cases {
    tokens: Vec<u32>,
    /// The rows of the logits that each case has.
    positions: Vec<usize>,
    logits: Vec<Logits>,
    /// What each tokenizer reads, and their `tokenizer.json`.
    text: String,
    tokenizer: Value,
    tokenizers: Vec<Tokenized>,
    /// Of the default model on `prose.txt`, in f32.
    perplexity: f64,
}

#[derive(Deserialize)]
struct Logits {
    name: String,
    model: String,
    files: Value,
    logits: Vec<f32>,
}

#[derive(Deserialize)]
struct Tokenized {
    model: String,
    config: Value,
    tokens: Vec<u32>,
    text: String,
}

fn folder(model: &str) -> Folder {
    Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/decoders").join(model))
}

fn files(folder: &Folder) -> ModelFiles {
    ModelFiles::new(folder.path().to_str().unwrap()).unwrap()
}

fn config(folder: &Folder) -> Value {
    serde_json::from_slice(&fs::read(folder.path().join("config.json")).unwrap()).unwrap()
}

/// The scores of the cache's current step, whose tokens start at this position.
fn step(
    s: &Stream,
    model: &Llama,
    cache: &mut PagedCache,
    tokens: &[u32],
    start: usize,
) -> Result<Tensor<f32>> {
    let shape = [tokens.len()];
    let positions = Vec::from_iter(start..start + tokens.len());
    let positions = s.upload_indices(&positions, &shape, model.max_length())?;
    let tokens = s.upload_indices(tokens, &shape, model.vocabulary())?;
    model.scores(s, &model.states(s, &tokens, &positions, cache)?)
}

/// The logits of the cases' tokens, at their positions. Decoding crosses the end of the first page, and
/// by the last steps a sliding window has left that page.
fn logits(s: &Stream, model: &Llama) -> Result<Vec<f32>> {
    let mut cache = PagedCache::new(s, model.dtype(), model.cache_shape(3))?;
    let mut sequence = cache.sequence();
    let mut all = Vec::new();
    for rows in [&[70, 54][..], &[1; 8], &[138], &[1; 4]].concat() {
        let start = sequence.len();
        if rows == 1 {
            cache.begin_decode(s, [&mut sequence], 1)?;
        } else {
            cache.begin_prefill(s, [(&mut sequence, rows)])?;
        }
        let tokens = &CASES.tokens[start..start + rows];
        all.extend(s.download(&step(s, model, &mut cache, tokens, start)?)?);
    }
    let rows = Vec::from_iter(all.chunks(model.vocabulary()));
    Ok(CASES.positions.iter().flat_map(|&at| rows[at]).copied().collect())
}

/// The length of the difference, over that of `want`.
fn relative_error(got: &[f32], want: &[f32]) -> f32 {
    assert_eq!(got.len(), want.len());
    let difference: f32 = got.iter().zip(want).map(|(got, want)| (got - want).powi(2)).sum();
    (difference / want.iter().map(|it| it * it).sum::<f32>()).sqrt()
}

/// The error of a case's logits, and the most that it may be.
fn error_and_tolerance(case: &Logits, got: &[f32], dtype: DType) -> (f32, f32) {
    let width = got.len() / CASES.positions.len();
    let rows = got.chunks(width).zip(case.logits.chunks(width));
    let mut errors = Vec::from_iter(rows.map(|(got, want)| relative_error(got, want)));
    errors.sort_by(f32::total_cmp);
    let median = errors[errors.len() / 2];
    let whole = relative_error(got, &case.logits);
    // The least difference in an input can take it to the next of FP8's few values, which spoils its row.
    let has_fp8_inputs = case.name.contains("fp8") && !case.name.ends_with("weights alone");
    match (case.name.as_str(), dtype) {
        // In these two, `transformers` chooses other scales for the inputs, so each rounds otherwise.
        ("fp8-tensor", _) => (median, 0.15),
        ("int8", _) => (whole, 0.03),
        (_, DType::F32) if has_fp8_inputs => (median, 0.002),
        _ if has_fp8_inputs => (median, 0.1),
        (_, DType::F32) => (whole, 1e-4),
        (_, DType::F16) => (whole, 0.004),
        _ => (whole, 0.03),
    }
}

#[test]
fn logits_are_those_of_transformers() {
    let host = HostDevice::new(Schedule::Checked);
    let stream = &Device::from_host(&host).unwrap().stream().unwrap();
    let mut failures = Vec::new();
    for case in &CASES.logits {
        let folder = folder(&case.model).with_files(&case.files);
        for dtype in [DType::F32, DType::F16, DType::Bf16] {
            let model = Llama::load(stream, &files(&folder), dtype).unwrap();
            let got = logits(stream, &model).unwrap();
            let (error, tolerance) = error_and_tolerance(case, &got, dtype);
            println!("{} in {dtype}: {error:.1e}", case.name);
            if got.iter().any(|it| !it.is_finite()) || error > tolerance {
                failures.push((&case.name, dtype));
            }
        }
    }
    assert_eq!(failures, []);
    assert_eq!(host.findings(), []);
}

#[test]
fn logits_stay_close_after_a_conversion_to_int8() {
    let stream = &Device::checked().unwrap().stream().unwrap();
    // The first has biases, and the second tied tables.
    for name in ["llama", "qwen2"] {
        let want = &CASES.logits.iter().find(|case| case.name == name).unwrap().logits;
        let folder = folder(name);
        for dtype in [DType::F32, DType::F16, DType::Bf16] {
            let model = Llama::load_quantized(stream, &files(&folder), dtype, Quantize::Int8);
            let error = relative_error(&logits(stream, &model.unwrap()).unwrap(), want);
            println!("{name} in {dtype}: {error:.1e}");
            assert!((0.002..0.04).contains(&error), "{name} in {dtype}: {error}");
        }
    }
}

#[test]
fn tokens_are_those_of_transformers() {
    for case in &CASES.tokenizers {
        let added =
            json!({"tokenizer.json": CASES.tokenizer, "tokenizer_config.json": case.config});
        let tokenizer = files(&folder(&case.model).with_files(&added)).tokenizer().unwrap();
        let encoding = tokenizer.encode(CASES.text.as_str(), true).unwrap();
        let text = tokenizer.decode(encoding.get_ids(), true).unwrap();
        let (got, want) = ((encoding.get_ids(), &text), (&case.tokens[..], &case.text));
        assert_eq!(got, want, "{} with {}", case.model, case.config);
    }
}

fn perplexity(s: &Stream, model: &Llama, tokens: &[u32]) -> f64 {
    let mut cache = PagedCache::new(s, model.dtype(), model.cache_shape(3)).unwrap();
    cache.begin_prefill(s, [(&mut cache.sequence(), tokens.len())]).unwrap();
    let scores = s.download(&step(s, model, &mut cache, tokens, 0).unwrap()).unwrap();
    let surprise = |(row, &next): (&[f32], &u32)| {
        let total: f64 = row.iter().map(|&score| f64::from(score).exp()).sum();
        total.ln() - f64::from(row[next as usize])
    };
    let total: f64 = scores.chunks(model.vocabulary()).zip(&tokens[1..]).map(surprise).sum();
    (total / (tokens.len() - 1) as f64).exp()
}

/// A language model wrote `prose.txt` for this test.
#[test]
fn int8_weights_raise_the_perplexity_by_less_than_two_percent() {
    let stream = &Device::host().unwrap().stream().unwrap();
    let files = downloaded(DECODER);
    let text = files.tokenizer().unwrap().encode(include_str!("../prose.txt"), true).unwrap();
    let of = |model: anyhow::Result<Llama>| perplexity(stream, &model.unwrap(), text.get_ids());
    let floats = of(Llama::load(stream, &files, DType::F32));
    let int8 = of(Llama::load_quantized(stream, &files, DType::Bf16, Quantize::Int8));
    println!("the perplexity of {} tokens is {floats} in f32, and {int8} in int8", text.len());
    assert!((floats / CASES.perplexity - 1.0).abs() < 1e-4);
    assert!((int8 / floats - 1.0).abs() < 0.02);
}

/// Saves each tensor under each name that `names` gives for it.
fn rename_tensors(folder: &Folder, names: impl Fn(&str) -> Vec<String>) {
    let stream = Device::host().unwrap().stream().unwrap();
    let path = folder.path().join("model.safetensors");
    let reader = Reader::open(&path).unwrap();
    let mut writer = Writer::new();
    for old in reader.names() {
        for new in names(old) {
            writer.add(new, reader.load_stored(&stream, old).unwrap()).unwrap();
        }
    }
    writer.save(&stream, path).unwrap();
}

/// The same model with its first layer once more at the end. `prefix` comes before a layer's number.
fn with_another_layer(folder: Folder, prefix: &str) -> Folder {
    let layers = config(&folder)["num_hidden_layers"].as_u64().unwrap();
    rename_tensors(&folder, |name| {
        let part = name.strip_prefix(&format!("{prefix}.0."));
        part.map(|part| format!("{prefix}.{layers}.{part}"))
            .into_iter()
            .chain([name.into()])
            .collect()
    });
    folder.with_files(&json!({"config.json": {"num_hidden_layers": layers + 1}}))
}

type Calls = BTreeMap<&'static str, u64>;

/// The launches, copies and fills that `work` asks of the host, once its memory is in the pool.
fn calls_of(host: &HostDevice, mut work: impl FnMut()) -> Calls {
    work();
    let before = host.calls();
    work();
    let mut calls = excess(host.calls(), &before);
    calls.retain(|name, _| {
        let is_launch = name.starts_with("aclnn") && !name.ends_with("GetWorkspaceSize");
        is_launch || name.contains("Memcpy") || name.contains("Memset") || name.contains("Launch")
    });
    calls
}

fn excess(mut calls: Calls, fewer: &Calls) -> Calls {
    calls.retain(|name, count| {
        *count -= fewer.get(name).unwrap_or(&0);
        *count > 0
    });
    calls
}

/// The calls of one decoding step in bf16, with two sequences and a spare row.
fn calls_of_a_step(folder: &Folder, quantize: Option<Quantize>) -> Calls {
    let host = HostDevice::new(Schedule::Eager);
    let s = &Device::from_host(&host).unwrap().stream().unwrap();
    let model = match quantize {
        Some(quantize) => Llama::load_quantized(s, &files(folder), DType::Bf16, quantize),
        None => Llama::load(s, &files(folder), DType::Bf16),
    };
    let model = model.unwrap();
    let mut cache = PagedCache::new(s, DType::Bf16, model.cache_shape(2)).unwrap();
    let mut sequences = [cache.sequence(), cache.sequence()];
    cache.begin_decode(s, &mut sequences, 3).unwrap();
    calls_of(&host, || drop(step(s, &model, &mut cache, &[1, 2, 3], 0).unwrap()))
}

#[test]
fn a_layer_decodes_in_twelve_launches_or_sixteen_and_never_copies_the_cache() {
    for (name, quantize, launches) in [
        ("llama", None, 12),
        ("mistral", None, 12),
        ("qwen2", None, 12),
        // It has two more norms.
        ("qwen3", None, 14),
        ("llama", Some(Quantize::Int8), 12),
        ("int8", None, 16),
        ("fp8-tensor", None, 16),
        ("mxfp8", None, 16),
        ("fp8-blocks", None, 18),
    ] {
        // That release's quantiser of blocks loses NaN, so the library composes one.
        if name == "fp8-blocks" && env::var("ACLNN_HOST_RELEASE").is_ok_and(|it| it == "9.0.0") {
            continue;
        }
        let folder = folder(name);
        let fewer = calls_of_a_step(&folder, quantize);
        let more = calls_of_a_step(&with_another_layer(folder, "model.layers"), quantize);
        let layer = excess(more, &fewer);
        assert_eq!(layer.values().sum::<u64>(), launches, "{name}: {layer:?}");
        // These two use the pages where they lie.
        for operator in ["aclnnScatterPaKvCache", "aclnnFusedInferAttentionScoreV5"] {
            assert_eq!(layer.get(operator), Some(&1), "{name}: {layer:?}");
        }
        let copies = |call: &&str| ["Copy", "Memcpy", "Index"].iter().any(|it| call.contains(it));
        assert!(!layer.keys().any(copies), "{name}: {layer:?}");
    }
}

#[test]
fn a_layer_of_bert_takes_twelve_launches_and_one_for_a_mask() {
    let host = HostDevice::new(Schedule::Eager);
    let s = &Device::from_host(&host).unwrap().stream().unwrap();
    let folders = [Folder::new("bert"), with_another_layer(Folder::new("bert"), "encoder.layer")];
    let models = folders.each_ref().map(|it| Bert::load(s, &files(it), DType::F32).unwrap());
    for (second, launches) in [(&[4, 5, 6][..], 12), (&[4, 5], 13)] {
        let calls = |model: &Bert| {
            calls_of(&host, || drop(model.states(s, &[&[1, 2, 3], second]).unwrap()))
        };
        let layer = excess(calls(&models[1]), &calls(&models[0]));
        assert_eq!(layer.values().sum::<u64>(), launches, "{layer:?}");
        assert!(layer.keys().any(|name| name.contains("FlashAttention")), "{layer:?}");
    }
}

#[track_caller]
fn is_refused(folder: &Folder, words: &str) {
    let stream = Device::host().unwrap().stream().unwrap();
    let Err(error) = Llama::load(&stream, &files(folder), DType::F32) else {
        panic!("it loaded despite {words}");
    };
    assert!(format!("{error:#}").contains(words), "{words}: {error:#}");
}

#[test]
fn a_variant_that_cannot_be_honoured_is_refused() {
    let in_some = json!({
        "use_sliding_window": true,
        "sliding_window": 4,
        "layer_types": null,
        "max_window_layers": 1,
    });
    for (model, keys, words) in [
        ("qwen2", in_some, "max_window_layers: a sliding window in only some layers"),
        (
            "qwen3",
            json!({"layer_types": ["sliding_attention", "sliding_attention"]}),
            "layer_types",
        ),
        ("qwen3", json!({"layer_types": ["linear_attention", "full_attention"]}), "layer_types"),
        ("qwen3", json!({"head_dim": 15}), "head_dim is 15"),
        ("qwen3", json!({"model_type": "qwen3_moe"}), "architecture `qwen3_moe`"),
        ("mistral", json!({"layer_types": ["full_attention", "full_attention"]}), "layer_types"),
        ("mistral", json!({"sliding_window": 0}), "sliding_window"),
        ("llama", json!({"model_type": "mistral"}), "_proj.bias is unsupported"),
    ] {
        is_refused(&folder(model).with_files(&json!({"config.json": keys})), words);
    }
}

#[test]
fn a_quantization_that_cannot_be_honoured_is_refused() {
    let group = "/config_groups/group_0";
    let weights = &format!("{group}/weights")[..];
    let inputs = &format!("{group}/input_activations")[..];
    // The model, the object in its `quantization_config`, and the key to set there.
    for (model, object, key, value) in [
        ("fp8-blocks", "", "quant_method", json!("gptq")),
        ("fp8-blocks", "", "fmt", json!("e5m2")),
        ("fp8-blocks", "", "weight_block_size", json!([64, 64])),
        ("fp8-blocks", "", "scale_fmt", json!("ue8m0")),
        ("fp8-blocks", "", "modules_to_convert", json!(["embed_tokens"])),
        ("int8", "", "kv_cache_scheme", json!({"num_bits": 8})),
        ("int8", "", "transform_config", json!({"config_groups": {}})),
        ("int8", "", "sparsity_config", json!({"format": "sparse-24-bitmask"})),
        ("int8", "", "quantization_status", json!("frozen")),
        ("int8", "", "format", json!("marlin-24")),
        ("int8", "", "ignore", json!(["re:("])),
        ("int8", group, "output_activations", json!({"num_bits": 8})),
        ("int8", group, "weights", json!(null)),
        ("int8", weights, "num_bits", json!(4)),
        ("int8", weights, "actorder", json!("group")),
        ("int8", weights, "symmetric", json!(false)),
        ("int8", weights, "strategy", json!("tensor_group")),
        ("int8", weights, "type", json!("codebook")),
        ("int8", inputs, "symmetric", json!(false)),
        ("int8", inputs, "type", json!("float")),
        ("mxfp8", weights, "scale_dtype", json!("torch.float8_e4m3fnuz")),
    ] {
        let folder = folder(model);
        let mut section = config(&folder)["quantization_config"].take();
        section.pointer_mut(object).unwrap()[key] = value;
        let folder = folder.with_files(&json!({"config.json": {"quantization_config": section}}));
        is_refused(&folder, &format!("quantization_config{}: {key}", object.replace('/', ": ")));
    }

    let stream = Device::host().unwrap().stream().unwrap();
    let again = Llama::load_quantized(&stream, &files(&folder("int8")), DType::F32, Quantize::Int8);
    assert!(again.err().unwrap().to_string().contains("the model is quantised already"));
}

#[test]
fn tensors_that_do_not_fit_their_format_are_refused() {
    const LAYER: &str = "model.layers.0.mlp.down_proj";
    let scale = format!("{LAYER}.weight_scale");
    for (parts, words) in
        [(&[][..], "weight_scale"), (&["weight_scale", "weight_g_idx"], "weight_g_idx")]
    {
        let folder = folder("int8");
        let in_its_place = Vec::from_iter(parts.iter().map(|part| format!("{LAYER}.{part}")));
        rename_tensors(
            &folder,
            |it| if it == scale { in_its_place.clone() } else { vec![it.into()] },
        );
        is_refused(&folder, &format!("{LAYER}.{words}"));
    }

    // Without its scale, this weight would pass for floats.
    let unscaled = folder("fp8-blocks");
    let scale = format!("{LAYER}.weight_scale_inv");
    rename_tensors(&unscaled, |it| Vec::from_iter((it != scale).then(|| it.into())));
    is_refused(&unscaled, &scale);

    // The same bits mean half as much in this type.
    let fnuz = folder("fp8-blocks");
    let path = fnuz.path().join("model.safetensors");
    let bytes = fs::read(&path).unwrap();
    let (length, rest) = bytes.split_first_chunk().unwrap();
    let (header, data) = rest.split_at(u64::from_le_bytes(*length) as usize);
    let header = str::from_utf8(header).unwrap().replace("F8_E4M3", "F8_E4M3FNUZ");
    fs::write(path, [&(header.len() as u64).to_le_bytes(), header.as_bytes(), data].concat())
        .unwrap();
    is_refused(&fnuz, "F8_E4M3FNUZ");
}
