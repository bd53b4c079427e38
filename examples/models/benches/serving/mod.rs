//! Our side of `against_llama_cpp.py`. It answers as the other workloads do, with the tokens written.
//!
//! The input `tokens` has a prompt in each row. If the input `steps` is 0, reading them is timed, and
//! otherwise that many steps after it. As in llama.cpp's benchmarks, the cache lasts from run to run.

use std::io;
use std::time::Instant;

use aclnn::safetensors::Reader;
use aclnn::{DType, Stream};
use aclnn_models::command::note;
use aclnn_models::decoding::{Batch, Decoding, Event, Launches};
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::{Llama, Quantize};
use anyhow::Result;
use serde_json::json;

pub fn run(stream: &Stream, inputs: &Reader, model: &str, to: Option<Quantize>) -> Result<()> {
    let files = ModelFiles::new(model)?;
    let model = match to {
        Some(quantize) => Llama::load_quantized(stream, &files, DType::Bf16, quantize)?,
        None => Llama::load(stream, &files, DType::Bf16)?,
    };
    let tokens = crate::tokens(stream, inputs)?;
    let prompts = Vec::from_iter(tokens.chunks(inputs.shape("tokens")?[1]));
    let steps = usize::try_from(stream.item(&inputs.load::<i64>(stream, "steps")?)?)?;

    // These are the two parts of a run.
    let untimed = |batch: &mut Batch| -> Result<()> {
        for (number, prompt) in prompts.iter().enumerate() {
            batch.add(number, prompt, steps + 1)?;
        }
        write(batch, if steps == 0 { 0 } else { prompts.len() }).map(drop)
    };
    let timed = |batch: &mut Batch| write(batch, prompts.len() * steps.max(1));

    let decoding = Decoding { batch: prompts.len(), stops_at_end: false, ..Decoding::default() };
    let mut batch = Batch::new(stream, &model, decoding)?;
    for request in io::stdin().lines() {
        if request? == "profile" {
            let decoding = Decoding { launches: Launches::Plain, ..decoding };
            let mut plain = Batch::new(stream, &model, decoding)?;
            untimed(&mut plain)?;
            let (profile, outcome) = stream.profile(|_| Ok(timed(&mut plain)))?;
            outcome?;
            note(profile);
        }
        untimed(&mut batch)?;
        let start = Instant::now();
        let result = timed(&mut batch)?;
        println!("{}", json!({"seconds": start.elapsed().as_secs_f64(), "result": result}));
    }
    Ok(())
}

/// Takes steps until they have given so many tokens.
fn write(batch: &mut Batch, count: usize) -> Result<Vec<u32>> {
    let mut tokens = Vec::new();
    while tokens.len() < count {
        for (_, event) in batch.step()? {
            match event {
                Event::Token(token) => tokens.push(token),
                Event::Failed(error) => return Err(error),
                Event::Stopped(_) => {}
            }
        }
    }
    Ok(tokens)
}
