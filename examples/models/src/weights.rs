//! Loads a model's tensors by name, holds them to the shapes that its configuration implies, and
//! finds those that would go unused.

use std::cell::RefCell;
use std::collections::BTreeMap;

use aclnn::safetensors::Reader;
use aclnn::{DType, DynTensor, Stream, Tensor, ops};
use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;

use crate::command::progress_bar;
use crate::files::ModelFiles;

pub(crate) struct Weights<'a> {
    stream: &'a Stream,
    reader: Reader,
    /// What the tensors are converted to, whatever type they are stored in.
    dtype: DType,
    /// The tensors that are not yet loaded, from their usual names to their stored ones.
    waiting: RefCell<BTreeMap<String, String>>,
    progress: ProgressBar,
}

impl<'a> Weights<'a> {
    /// A tensor may be stored under several names. `usual_name` turns each into the one by which
    /// the model asks for it.
    pub(crate) fn open(
        stream: &'a Stream,
        files: &ModelFiles,
        dtype: DType,
        usual_name: fn(&str) -> String,
    ) -> Result<Self> {
        let reader = files.weights()?;
        let mut waiting = BTreeMap::new();
        for name in reader.names() {
            if let Some(other) = waiting.insert(usual_name(name), name.to_owned()) {
                bail!("the weights hold one tensor twice, as {other} and as {name}");
            }
        }
        let progress = progress_bar("Loading the weights", waiting.len());
        Ok(Self { stream, reader, dtype, waiting: RefCell::new(waiting), progress })
    }

    /// Whether this tensor is stored, and not yet loaded.
    pub(crate) fn is_waiting(&self, name: &str) -> bool {
        self.waiting.borrow().contains_key(name)
    }

    pub(crate) fn tensor(&self, name: &str, shape: &[usize]) -> Result<DynTensor> {
        let name = self.waiting.borrow_mut().remove(name).unwrap_or_else(|| name.into());
        let stored = self.reader.shape(&name)?;
        ensure!(
            stored == shape,
            "the weight {name} has the shape {stored:?}, but config.json implies {shape:?}"
        );
        let tensor = self.reader.load_as(self.stream, &name, self.dtype)?;
        self.progress.inc(1);
        Ok(tensor)
    }

    /// Refuses a tensor that was not loaded, unless `has_no_effect` accepts its usual name. It
    /// would be a scale, a bias or a layer without which the results are wrong.
    pub(crate) fn finish(&self, has_no_effect: fn(&str) -> bool) -> Result<()> {
        if let Some((_, name)) = self.waiting.borrow().iter().find(|(it, _)| !has_no_effect(it)) {
            bail!("the stored tensor {name} is unsupported: config.json gives it no place");
        }
        Ok(())
    }

    pub(crate) fn linear(
        &self,
        name: &str,
        inputs: usize,
        outputs: usize,
        has_bias: bool,
    ) -> Result<Linear> {
        let weight = self.tensor(&format!("{name}.weight"), &[outputs, inputs])?;
        let bias = has_bias.then(|| self.tensor(&format!("{name}.bias"), &[outputs]));
        Ok(Linear { weight, bias: bias.transpose()? })
    }
}

/// A fully connected layer.
pub(crate) struct Linear {
    weight: DynTensor,
    bias: Option<DynTensor>,
}

impl Linear {
    pub(crate) fn forward(&self, s: &Stream, x: &DynTensor) -> aclnn::Result<DynTensor> {
        ops::linear(s, x, &self.weight, self.bias.as_ref().map(DynTensor::view))
    }

    /// The same for a layer that was loaded as f32.
    pub(crate) fn forward_f32(&self, s: &Stream, x: &Tensor<f32>) -> aclnn::Result<Tensor<f32>> {
        let bias = self.bias.as_ref().map(DynTensor::typed).transpose()?;
        ops::linear(s, x, &self.weight.typed()?, bias)
    }
}
