//! A run's state as a safetensors file. It has these entries:
//!
//! | Entry | Holds |
//! |---|---|
//! | metadata `format`, `version` | `aclnn-mlp` and `1` |
//! | metadata `step` | how many steps are done |
//! | metadata `generator.seed`, `generator.offset` | the next mask's, in decimal |
//! | tensors `model.{hidden,output}.{weight,bias}` | the weights, laid out as PyTorch's `Linear` |
//! | tensors `optimiser.{m,v}` | the moments of all weights, flat: each layer's weight and then its bias |
//! | tensors `optimiser.{beta1_power,lr,beta1,beta2,epsilon}` | one f32 each |
//! | tensor `optimiser.skipped_steps` | one f32; a file without it has skipped none |

use std::path::Path;

use aclnn::safetensors::{Reader, Writer};
use aclnn::{Philox, Stream};

use crate::Outcome;
use crate::trainer::{STEPS, State};

const FORMAT: &str = "aclnn-mlp";
const VERSION: u64 = 1;
const SKIPPED_STEPS: &str = "skipped_steps";
/// An error shows no more of a value, which could be megabytes long.
const QUOTED_CHARACTERS: usize = 40;

pub fn save(s: &Stream, state: &State, path: &Path) -> aclnn::Result<()> {
    let Philox { seed, offset } = state.generator.state(s)?;
    let mut writer = Writer::new();
    writer.set_metadata("format", FORMAT);
    writer.set_metadata("version", VERSION.to_string());
    writer.set_metadata("step", state.steps_done.to_string());
    writer.set_metadata("generator.seed", seed.to_string());
    writer.set_metadata("generator.offset", offset.to_string());
    for name in state.weights.names() {
        writer.add(format!("model.{name}"), state.weights.get(name)?.into_value())?;
    }
    for (name, tensor) in state.optimiser.state() {
        writer.add(format!("optimiser.{name}"), tensor)?;
    }
    writer.save(s, path)
}

/// Loads into the tensors that `state` already has, so a graph that uses them stays valid. A file
/// that fails a check changes nothing.
pub fn load(s: &Stream, state: &mut State, path: &Path) -> Outcome<()> {
    let reader = Reader::open(path)?;
    let bad = |problem: String| format!("{}: {problem}", path.display());
    let number = |key: &str| {
        let text = reader.metadata(key).ok_or_else(|| bad(format!("it has no {key:?}")))?;
        text.parse::<u64>().map_err(|_| {
            let start: String = text.chars().take(QUOTED_CHARACTERS).collect();
            let verb = if start == text { "is" } else { "starts with" };
            bad(format!("its {key:?} {verb} {start:?}, and is not a number"))
        })
    };

    if reader.metadata("format") != Some(FORMAT) {
        return Err(bad(format!(
            "it is no checkpoint of this program, whose format is {FORMAT:?}"
        ))
        .into());
    }
    let version = number("version")?;
    if version != VERSION {
        return Err(
            bad(format!("its version is {version}, but this program reads {VERSION}")).into()
        );
    }
    let step = number("step")? as usize;
    if step > STEPS {
        return Err(bad(format!("its step is {step}, but a run has {STEPS} steps")).into());
    }
    let philox = Philox { seed: number("generator.seed")?, offset: number("generator.offset")? };
    let names: Vec<String> = state.weights.names().map(str::to_owned).collect();
    for name in &names {
        reader.check::<f32>(&format!("model.{name}"), state.weights.get(name)?.shape())?;
    }
    let is_left_out =
        |name: &str| name == SKIPPED_STEPS && !reader.contains(&format!("optimiser.{name}"));
    for (name, tensor) in state.optimiser.state() {
        if !is_left_out(name) {
            reader.check::<f32>(&format!("optimiser.{name}"), tensor.shape())?;
        }
    }

    // This is the last check too.
    state.generator.set_state(s, philox).map_err(|error| bad(error.to_string()))?;
    for name in &names {
        reader.load_into(s, &format!("model.{name}"), &mut state.weights.get_mut(name)?)?;
    }
    for (name, mut tensor) in state.optimiser.state_mut() {
        if is_left_out(name) {
            s.upload_into(&[0.0], &mut tensor)?;
        } else {
            reader.load_into(s, &format!("optimiser.{name}"), &mut tensor)?;
        }
    }
    state.steps_done = step;
    Ok(())
}
