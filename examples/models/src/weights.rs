//! Loads a model's tensors by name, holds them to the shapes that its configuration implies, and
//! finds those that would go unused.

use std::cell::RefCell;
use std::collections::BTreeMap;

use aclnn::safetensors::Reader;
use aclnn::{DType, DynTensor, Quantization, QuantizedWeight, Stream, ops};
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;

use crate::command::progress_bar;
use crate::files::ModelFiles;
use crate::linear::{Linear, LinearPair};
use crate::quantization::{Format, Storage};

pub(crate) struct Weights<'a> {
    stream: &'a Stream,
    reader: Reader,
    /// What the floats are converted to, whatever type they are stored in.
    dtype: DType,
    storage: Storage,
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
        let waiting = RefCell::new(waiting);
        Ok(Self { stream, reader, dtype, storage: Storage::Floats, waiting, progress })
    }

    /// For a model whose linear layers may be other than floats.
    pub(crate) fn stored_as(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    /// Whether this tensor is stored, and not yet loaded.
    pub(crate) fn is_waiting(&self, name: &str) -> bool {
        self.waiting.borrow().contains_key(name)
    }

    pub(crate) fn tensor(&self, name: &str, shape: &[usize]) -> Result<DynTensor> {
        let name = self.take(name);
        let stored = self.reader.shape(&name)?;
        ensure!(
            stored == shape,
            "the weight {name} has the shape {stored:?}, but config.json implies {shape:?}"
        );
        Ok(self.reader.load_as(self.stream, &name, self.dtype)?)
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
        let s = self.stream;
        let shape = [outputs, inputs];
        let layer = match self.format_of(name)? {
            Some(format) => self.eight_bit_layer(name, shape, format)?,
            None => {
                self.float_layer(self.tensor(&format!("{name}.weight"), &shape)?, self.dtype)?
            }
        };
        if !has_bias {
            return Ok(layer);
        }
        let bias = self.tensor(&format!("{name}.bias"), &[outputs])?;
        Ok(match layer {
            Linear::Floats { weight, .. } => Linear::Floats { weight, bias: Some(bias) },
            Linear::Quantized(weight) => Linear::Quantized(weight.with_bias(s, &bias)?),
        })
    }

    pub(crate) fn pair(&self, first: Linear, second: Linear) -> Result<LinearPair> {
        Ok(LinearPair::new(self.stream, first, second)?)
    }

    /// The layer that gives a language model's scores. `shape` is `[vocabulary, hidden]`.
    pub(crate) fn output(&self, name: &str, shape: [usize; 2]) -> Result<Linear> {
        match self.format_of(name)? {
            Some(format) => self.eight_bit_layer(name, shape, format),
            None => self.output_from(self.tensor(&format!("{name}.weight"), &shape)?),
        }
    }

    /// The same from a table of floats.
    pub(crate) fn output_from(&self, table: DynTensor) -> Result<Linear> {
        // A product with int8 weights rounds its result, and scores in bf16 would often tie. Those in
        // f16 have three more bits, and its range is ample for them and for normed states.
        self.float_layer(table, if self.dtype == DType::Bf16 { DType::F16 } else { self.dtype })
    }

    /// If the weight is converted to int8, the layer computes in `int8_dtype`.
    fn float_layer(&self, weight: DynTensor, int8_dtype: DType) -> Result<Linear> {
        let s = self.stream;
        if !matches!(self.storage, Storage::FloatsToInt8) {
            return Ok(Linear::Floats { weight, bias: None });
        }
        let weight = weight.to_dtype(s, int8_dtype)?;
        Ok(Linear::Quantized(ops::quantize_weight(s, &weight, Quantization::Int8Weights)?))
    }

    fn format_of(&self, layer: &str) -> Result<Option<Format>> {
        let stored = self.waiting.borrow().get(&format!("{layer}.weight")).cloned();
        let dtype = stored.map(|name| self.reader.dtype(&name)).transpose()?;
        self.storage.format_of(layer, dtype)
    }

    fn eight_bit_layer(&self, name: &str, shape: [usize; 2], format: Format) -> Result<Linear> {
        let s = self.stream;
        let part = |part: &str| self.reader.load_stored(s, &self.take(&format!("{name}.{part}")));
        let is_packed = self.is_waiting(&format!("{name}.weight_packed"));
        if is_packed {
            let stored = s.download(&ops::cast::<i64>(s, &part("weight_shape")?)?)?;
            ensure!(
                stored == shape.map(|extent| extent as i64),
                "{name}.weight_shape is {stored:?}, but config.json implies {shape:?}"
            );
        }
        let values = part(if is_packed { "weight_packed" } else { "weight" })?;
        let scales = part(format.scale)?;
        let zero_points = format.has_zero_points.then(|| part("weight_zero_point")).transpose()?;
        // Each row of the input gets a scale of its own instead, which never clips.
        if let Some(input_scale) = format.input_scale {
            self.take(&format!("{name}.{input_scale}"));
        }
        let (scheme, points) = (format.scheme, zero_points.as_ref());
        let weight =
            QuantizedWeight::from_stored(s, scheme, self.dtype, shape, &values, &scales, points)
                .with_context(|| format!("the tensors of {name} do not fit config.json"))?;
        if format.is_widened {
            return Ok(Linear::Floats { weight: weight.dequantize(s)?, bias: None });
        }
        Ok(Linear::Quantized(weight))
    }

    /// Counts a tensor as loaded, and gives the name that it is stored under.
    fn take(&self, name: &str) -> String {
        self.progress.inc(1);
        self.waiting.borrow_mut().remove(name).unwrap_or_else(|| name.into())
    }
}
