//! What is done to a text's row after the pooling. It is all in f32.

use aclnn::{DType, Keep, Stream, Tensor, ops};

use crate::files::ModelFiles;
use crate::settings::Settings;
use crate::weights::{Linear, Weights};

/// The keys that tell what a module reads and writes. It could be the tokens' states.
const PLACES: [&str; 2] = ["module_input_name", "module_output_name"];

/// The modules that can follow the pooling.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Dense,
    Normalize,
}

pub(super) enum Step {
    Dense {
        linear: Box<Linear>,
        has_tanh: bool,
    },
    /// To unit length.
    Normalize,
    /// Keeps this many of the first elements.
    Truncate(usize),
}

impl Step {
    /// `width` is the size of a row before the step, and becomes that after it.
    pub(super) fn load(
        stream: &Stream,
        kind: Kind,
        files: &ModelFiles,
        width: &mut usize,
    ) -> anyhow::Result<Self> {
        let settings = match kind {
            Kind::Dense => files.settings("config.json")?,
            Kind::Normalize => files.optional_settings("config.json")?,
        };
        for key in PLACES {
            settings.allow_only(key, "sentence_embedding")?;
        }
        match kind {
            Kind::Dense => Self::dense(stream, &settings, files, width),
            Kind::Normalize => Ok(Self::Normalize),
        }
    }

    fn dense(
        stream: &Stream,
        settings: &Settings,
        files: &ModelFiles,
        width: &mut usize,
    ) -> anyhow::Result<Self> {
        let known = ["in_features", "out_features", "bias", "activation_function"];
        settings.refuse_all_but(&[&known[..], &PLACES].concat())?;
        let has_tanh = match settings.get::<String>("activation_function")?.as_deref() {
            Some("torch.nn.modules.activation.Tanh" | "torch.nn.Tanh") | None => true,
            Some("torch.nn.modules.linear.Identity" | "torch.nn.Identity") => false,
            Some(_) => return Err(settings.unsupported("activation_function")),
        };
        let inputs = *width;
        if settings.get("in_features")? != Some(inputs) {
            let problem = format!("it must be {inputs}, the size that the module before gives");
            return Err(settings.error("in_features", problem));
        }
        let outputs = settings.get("out_features")?;
        *width = outputs.ok_or_else(|| settings.error("out_features", "it is missing"))?;

        let weights = Weights::open(stream, files, DType::F32, str::to_owned)?;
        let has_bias = settings.is_on("bias")?;
        let linear = weights.linear("linear", inputs, *width, has_bias)?;
        weights.finish(|_| false)?;
        Ok(Self::Dense { linear: Box::new(linear), has_tanh })
    }

    pub(super) fn forward(&self, s: &Stream, rows: &Tensor<f32>) -> aclnn::Result<Tensor<f32>> {
        match self {
            Self::Dense { linear, has_tanh: true } => ops::tanh(s, &linear.forward_f32(s, rows)?),
            Self::Dense { linear, has_tanh: false } => linear.forward_f32(s, rows),
            Self::Normalize => ops::div(s, rows, &ops::norm(s, rows, Keep(&[1]), 2.0)?),
            Self::Truncate(kept) => ops::contiguous(s, &rows.narrow(1, 0, *kept)?),
        }
    }
}
