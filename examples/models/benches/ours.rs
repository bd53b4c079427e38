//! Our side of `compare.py` and the other scripts, which start it as `ours WORKLOAD INPUTS MODEL`.
//!
//! For each line of its input it runs the workload once, and answers with a line of JSON: the
//! seconds and the result. After the line `profile`, it also prints a profile on standard error.

mod serving;

use std::io;
use std::path::Path;
use std::time::Instant;

use aclnn::safetensors::Reader;
use aclnn::{DType, Device, Order, Stream, ops};
use aclnn_models::adapter::StoredAdapter;
use aclnn_models::classify::Classifier;
use aclnn_models::command::note;
use aclnn_models::decoding::{Decoder, Decoding, Launches};
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::{Activations, Llama, Quantize};
use aclnn_models::search::{Embedder, Role};
use aclnn_models::training::{Method, Step, Trainer};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde_json::json;

const NEW_TOKENS: usize = 64;
const NEIGHBOURS: usize = 10;
const LEARNING_RATE: f32 = 2e-4;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let [workload, path, model] = &arguments[..] else {
        bail!("run benches/compare.py, which starts this program")
    };
    let stream = &Device::auto()?.stream()?;
    let inputs = &Reader::open(path)?;
    match workload.as_str() {
        "classify" => classify(stream, inputs, model),
        "embed" => embed(stream, inputs, model),
        "finetune" => finetune(stream, inputs, Path::new(path), model),
        "generate-f32" => generate(stream, inputs, model, DType::F32),
        "generate-bf16" => generate(stream, inputs, model, DType::Bf16),
        "serve-bf16" => serving::run(stream, inputs, model, None),
        "serve-int8" => serving::run(stream, inputs, model, Some(Quantize::Int8)),
        "neighbours" => neighbours(stream, inputs),
        _ => bail!("there is no workload `{workload}`"),
    }
}

fn classify(stream: &Stream, inputs: &Reader, model: &str) -> Result<()> {
    let model = Classifier::load(stream, &ModelFiles::new(model)?, DType::F32)?;
    let pixels = stream.download(&inputs.load::<f32>(stream, "pixels")?)?;
    serve(stream, |s, _| Ok(s.download(&model.logits(s, &pixels)?)?))
}

fn embed(stream: &Stream, inputs: &Reader, model: &str) -> Result<()> {
    let model = Embedder::load(stream, &ModelFiles::new(model)?, DType::F32)?;
    let tokens = tokens(stream, inputs)?;
    let texts = Vec::from_iter(tokens.chunks(inputs.shape("tokens")?[1]));
    serve(stream, |s, _| Ok(s.download(&model.embed_tokens(s, Role::Document, &texts)?)?))
}

/// Each run is the next step of the adapter that lies beside the inputs.
fn finetune(stream: &Stream, inputs: &Reader, path: &Path, model: &str) -> Result<()> {
    let files = ModelFiles::new(model)?;
    let model = Llama::load(stream, &files, DType::F32)?;
    let folder = path.parent().and_then(Path::to_str).context("the inputs are in no folder")?;
    let adapter = StoredAdapter::open(folder)?.load(stream, &model, &files)?;
    let method = Method { lr: LEARNING_RATE, seed: 0, activations: Activations::Saved };
    let mut trainer = Trainer::new(stream, &model, adapter, method, None)?;
    let tokens = tokens(stream, inputs)?;
    let texts = Vec::from_iter(tokens.chunks(inputs.shape("tokens")?[1]));
    serve(stream, |s, _| match trainer.step(s, &texts)? {
        Step::Taken(loss) => Ok(vec![loss]),
        other => bail!("the step was {other:?}"),
    })
}

fn generate(stream: &Stream, inputs: &Reader, model: &str, dtype: DType) -> Result<()> {
    let model = Llama::load(stream, &ModelFiles::new(model)?, dtype)?;
    let prompt = tokens(stream, inputs)?;
    serve(stream, |s, launches| {
        let decoding = Decoding { launches, ..Decoding::default() };
        Decoder::new(s, &model, &prompt, NEW_TOKENS, decoding)?.collect()
    })
}

fn neighbours(stream: &Stream, inputs: &Reader) -> Result<()> {
    let points = inputs.load::<f32>(stream, "points")?;
    let queries = inputs.load::<f32>(stream, "queries")?;
    let (shape, queries) = (queries.shape(), stream.download(&queries)?);
    serve(stream, |s, _| {
        let distances = ops::cdist(s, &s.upload(&queries, shape)?, &points, 2.0)?;
        let (distances, rows) = ops::topk(s, &distances, NEIGHBOURS, 1, Order::Ascending)?;
        s.download(&distances)?;
        Ok(s.download(&rows)?)
    })
}

fn tokens(stream: &Stream, inputs: &Reader) -> Result<Vec<u32>> {
    let tokens = stream.download(&inputs.load::<i64>(stream, "tokens")?)?;
    tokens.into_iter().map(|token| Ok(token.try_into()?)).collect()
}

fn serve<V: Serialize>(
    stream: &Stream,
    mut run: impl FnMut(&Stream, Launches) -> Result<Vec<V>>,
) -> Result<()> {
    for request in io::stdin().lines() {
        if request? == "profile" {
            let (profile, outcome) = stream.profile(|s| Ok(run(s, Launches::Plain)))?;
            outcome?;
            note(profile);
        }
        let start = Instant::now();
        let result = run(stream, Launches::Replayed)?;
        println!("{}", json!({"seconds": start.elapsed().as_secs_f64(), "result": result}));
    }
    Ok(())
}
