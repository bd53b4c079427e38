//! From image files to their likeliest labels, as the `image-classification` pipeline of
//! `transformers` goes.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::Path;

use aclnn::{DType, Order, Stream, Tensor, ops};
use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::files::ModelFiles;
use crate::pictures::Processor;
use crate::resnet::{Config, ResNet};
use crate::settings::Settings;

/// The most images in a batch.
const BATCH_IMAGES: usize = 8;

/// The most pixels in a batch, unless one image has more.
const BATCH_PIXELS: usize = BATCH_IMAGES * 224 * 224;

/// A ResNet with all that its folder adds, from the size of its images to its labels.
pub struct Classifier {
    processor: Processor,
    model: ResNet,
    problem: Problem,
    labels: Vec<String>,
}

/// A label, and how well it fits an image.
#[derive(Debug)]
pub struct Guess<'a> {
    /// A probability, unless the model is one for regression.
    pub score: f32,
    /// As `config.json` has it.
    pub label: &'a str,
}

/// What the logits mean.
#[derive(Clone, Copy, Deserialize)]
enum Problem {
    #[serde(rename = "single_label_classification")]
    OneLabel,
    #[serde(rename = "multi_label_classification")]
    AnyLabels,
    #[serde(rename = "regression")]
    Regression,
}

impl Classifier {
    /// Loads the model, with its convolutions in `dtype`.
    pub fn load(stream: &Stream, files: &ModelFiles, dtype: DType) -> Result<Self> {
        let settings = files.config(&["resnet"])?;
        let config = Config::read(&settings)?;
        let (classes, names) = classes(&settings)?;
        let problem = match (settings.get("problem_type")?, classes) {
            (Some(Problem::OneLabel), 1) => {
                return Err(settings.error("problem_type", "it needs two labels or more"));
            }
            (Some(problem), _) => problem,
            (None, 1) => Problem::AnyLabels,
            (None, _) => Problem::OneLabel,
        };
        let processor = Processor::read(files, &settings, config.num_channels)?;
        let model = ResNet::load(stream, files, &config, classes, dtype)?;
        let labels =
            names.unwrap_or_else(|| (0..classes).map(|id| format!("LABEL_{id}")).collect());
        Ok(Self { processor, model, problem, labels })
    }

    /// How many images to classify at a time.
    pub fn batch_size(&self) -> usize {
        let [_, height, width] = self.processor.shape();
        (BATCH_PIXELS / (height * width)).clamp(1, BATCH_IMAGES)
    }

    /// What the model sees of a JPEG or PNG file: `[channels, side, side]`.
    pub fn pixels(&self, file: &Path) -> Result<Vec<f32>> {
        self.processor.pixels(file)
    }

    /// A row for each image. `pixels` holds their [pixels](Self::pixels), one image after another.
    pub fn logits(&self, stream: &Stream, pixels: &[f32]) -> Result<Tensor<f32>> {
        let [channels, height, width] = self.processor.shape();
        let images = pixels.len() / (channels * height * width);
        let pixels = stream.upload(pixels, &[images, channels, height, width])?;
        Ok(self.model.logits(stream, pixels)?)
    }

    /// For each of the images in `pixels`, its `top` labels with the best first, or an error if the
    /// model overflowed on it.
    pub fn classify(
        &self,
        s: &Stream,
        pixels: &[f32],
        top: NonZero<usize>,
    ) -> Result<Vec<Result<Vec<Guess<'_>>>>> {
        let logits = self.logits(s, pixels)?;
        let are_finite = ops::all(s, &ops::is_finite(s, &logits)?, &[1])?;
        let scores = match self.problem {
            Problem::OneLabel => ops::softmax(s, &logits, 1)?,
            Problem::AnyLabels => ops::sigmoid(s, &logits)?,
            Problem::Regression => logits,
        };
        let count = top.get().min(self.labels.len());
        let (scores, ids) = ops::topk(s, &scores, count, 1, Order::Descending)?;

        let mut guesses = (s.download(&scores)?.into_iter().zip(s.download(&ids)?))
            .map(|(score, id)| Guess { score, label: &self.labels[id as usize] });
        let outcomes = s.download(&are_finite)?.into_iter().map(|is_finite| {
            let best = Vec::from_iter(guesses.by_ref().take(count));
            ensure!(is_finite, "the model gave no finite scores in {}", self.model.dtype());
            Ok(best)
        });
        Ok(outcomes.collect())
    }
}

/// How many classes there are, and their names if they have any. As in `transformers`, a
/// `num_labels` that contradicts `id2label` overrules it.
fn classes(settings: &Settings) -> Result<(usize, Option<Vec<String>>)> {
    const DEFAULT_CLASSES: usize = 2;
    let stated = settings.get::<NonZero<usize>>("num_labels")?.map(NonZero::get);
    let names = settings.get::<BTreeMap<usize, String>>("id2label")?;
    let Some(names) = names.filter(|names| stated.is_none_or(|count| count == names.len())) else {
        return Ok((stated.unwrap_or(DEFAULT_CLASSES), None));
    };
    if let Some(id) = (0..names.len().max(1)).find(|id| !names.contains_key(id)) {
        return Err(settings.error("id2label", format!("it has no label for the class {id}")));
    }
    Ok((names.len(), Some(names.into_values().collect())))
}
