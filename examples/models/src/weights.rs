//! Loads a model's tensors by name, and holds them to the shapes that its configuration implies.

use aclnn::safetensors::Reader;
use aclnn::{AsView, Float, Stream, Tensor, ops};
use anyhow::{Result, ensure};
use indicatif::ProgressBar;

use crate::command::progress_bar;
use crate::files::ModelFiles;

pub(crate) struct Weights<'a> {
    stream: &'a Stream,
    reader: Reader,
    progress: ProgressBar,
}

impl<'a> Weights<'a> {
    pub(crate) fn open(stream: &'a Stream, files: &ModelFiles) -> Result<Self> {
        let reader = files.weights()?;
        let progress = progress_bar("Loading the weights", reader.names().count());
        Ok(Self { stream, reader, progress })
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.reader.contains(name)
    }

    /// Converts the tensor to `T`, whatever type it is stored in.
    pub(crate) fn tensor<T: Float>(&self, name: &str, shape: &[usize]) -> Result<Tensor<T>> {
        let stored = self.reader.shape(name)?;
        ensure!(
            stored == shape,
            "the weight {name} has the shape {stored:?}, but config.json implies {shape:?}"
        );
        let tensor = self.reader.load(self.stream, name)?;
        self.progress.inc(1);
        Ok(tensor)
    }

    pub(crate) fn linear<T: Float>(
        &self,
        name: &str,
        inputs: usize,
        outputs: usize,
        has_bias: bool,
    ) -> Result<Linear<T>> {
        let weight = self.tensor(&format!("{name}.weight"), &[outputs, inputs])?;
        let bias = has_bias.then(|| self.tensor(&format!("{name}.bias"), &[outputs]));
        Ok(Linear { weight, bias: bias.transpose()? })
    }
}

/// A fully connected layer.
pub(crate) struct Linear<T> {
    weight: Tensor<T>,
    bias: Option<Tensor<T>>,
}

impl<T: Float> Linear<T> {
    pub(crate) fn forward(
        &self,
        s: &Stream,
        x: &impl AsView<Elem = T>,
    ) -> aclnn::Result<Tensor<T>> {
        ops::linear(s, x, &self.weight, self.bias.as_ref().map(Tensor::view))
    }
}
