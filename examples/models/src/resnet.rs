//! The residual network for images (He et al., 2015).

use std::num::NonZero;

use aclnn::ops::{self, ConvOptions};
use aclnn::{DType, DynTensor, MaxPoolOptions, Result, Stream, Tensor};
use serde::Deserialize;

use crate::files::ModelFiles;
use crate::linear::Linear;
use crate::settings::Settings;
use crate::weights::Weights;

/// A bottleneck is this many times as narrow as its block's output.
const BOTTLENECK_REDUCTION: usize = 4;

/// What a batch norm adds to the variance. It is PyTorch's default, which no key changes.
const EPSILON: f32 = 1e-5;

/// The fields of `config.json` that shape the network.
#[derive(Deserialize)]
#[serde(default)]
pub(crate) struct Config {
    pub(crate) num_channels: usize,
    embedding_size: usize,
    /// The channels of each stage.
    hidden_sizes: Vec<usize>,
    /// The blocks of each stage.
    depths: Vec<NonZero<usize>>,
    layer_type: BlockType,
    downsample_in_first_stage: bool,
    /// Whether a bottleneck's stride is in its first convolution, as in the paper, or its second.
    downsample_in_bottleneck: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum BlockType {
    Basic,
    Bottleneck,
}

/// ResNet-50, as in `transformers`.
impl Default for Config {
    fn default() -> Self {
        Self {
            num_channels: 3,
            embedding_size: 64,
            hidden_sizes: vec![256, 512, 1024, 2048],
            depths: [3, 4, 6, 3].into_iter().filter_map(NonZero::new).collect(),
            layer_type: BlockType::Bottleneck,
            downsample_in_first_stage: false,
            downsample_in_bottleneck: false,
        }
    }
}

impl Config {
    pub(crate) fn read(settings: &Settings) -> anyhow::Result<Self> {
        settings.allow_only("hidden_act", "relu")?;
        let config: Self = settings.parse()?;
        if ![1, 3].contains(&config.num_channels) {
            return Err(settings.unsupported("num_channels"));
        }
        let (depths, widths) = (config.depths.len(), config.hidden_sizes.len());
        if depths != widths {
            let problem = format!("it has {depths} stages, but hidden_sizes has {widths}");
            return Err(settings.error("depths", problem));
        }
        Ok(config)
    }
}

fn usual_name(stored: &str) -> String {
    stored.strip_prefix("resnet.").unwrap_or(stored).into()
}

/// Only training reads a batch norm's counter.
fn has_no_effect(name: &str) -> bool {
    name.ends_with(".num_batches_tracked")
}

/// A ResNet whose weights are on a device.
pub(crate) struct ResNet {
    stem: Convolution,
    blocks: Vec<Block>,
    /// It stays in f32, since half types have too few digits for logits.
    head: Linear,
}

impl ResNet {
    /// Uploads the weights, those of the convolutions as `dtype`.
    pub(crate) fn load(
        stream: &Stream,
        files: &ModelFiles,
        config: &Config,
        classes: usize,
        dtype: DType,
    ) -> anyhow::Result<Self> {
        let weights = Weights::open(stream, files, DType::F32, usual_name)?;
        let loader = Loader { stream, weights, config, dtype };
        let mut inputs = config.embedding_size;
        let stem = loader.convolution("embedder.embedder", config.num_channels, inputs, 7, 2)?;
        let mut blocks = Vec::new();
        let stages = config.hidden_sizes.iter().zip(&config.depths);
        for (stage, (&outputs, depth)) in stages.enumerate() {
            for index in 0..depth.get() {
                let halves = index == 0 && (stage > 0 || config.downsample_in_first_stage);
                let name = format!("encoder.stages.{stage}.layers.{index}");
                blocks.push(loader.block(&name, inputs, outputs, if halves { 2 } else { 1 })?);
                inputs = outputs;
            }
        }
        let head = loader.weights.linear("classifier.1", inputs, classes, true)?;
        loader.weights.finish(has_no_effect)?;
        Ok(Self { stem, blocks, head })
    }

    /// The type that the convolutions compute in.
    pub(crate) fn dtype(&self) -> DType {
        self.stem.weight.dtype()
    }

    /// From `[images, channels, height, width]` to `[images, classes]`.
    pub(crate) fn logits(&self, s: &Stream, pixels: Tensor<f32>) -> Result<Tensor<f32>> {
        let x = DynTensor::from(pixels).to_dtype(s, self.dtype())?;
        let x = relu(s, self.stem.forward(s, &x)?)?;
        let halving = MaxPoolOptions::new().stride([2, 2]).padding([1, 1]);
        let mut x = ops::max_pool2d(s, &x, [3, 3], &halving)?;
        for block in &self.blocks {
            x = block.forward(s, &x)?;
        }
        let features = ops::mean(s, &x, &[2, 3])?;
        self.head.forward_to_f32(s, &features.to_dtype(s, DType::F32)?)
    }
}

/// `relu(F(x) + x)`, where `F` is two or three convolutions with ReLUs between them.
struct Block {
    first: Convolution,
    rest: Vec<Convolution>,
    /// Gives `x` the shape of `F(x)`, where they differ.
    projection: Option<Convolution>,
}

impl Block {
    fn forward(&self, s: &Stream, x: &DynTensor) -> Result<DynTensor> {
        let mut y = self.first.forward(s, x)?;
        for convolution in &self.rest {
            y = convolution.forward(s, &relu(s, y)?)?;
        }
        let shortcut = match &self.projection {
            Some(projection) => &projection.forward(s, x)?,
            None => x,
        };
        ops::add_in_place(s, &mut y.try_view_mut()?, shortcut)?;
        relu(s, y)
    }
}

fn relu(s: &Stream, mut x: DynTensor) -> Result<DynTensor> {
    ops::relu_in_place(s, &mut x.try_view_mut()?)?;
    Ok(x)
}

/// A convolution and the batch norm after it, as one.
struct Convolution {
    weight: DynTensor,
    bias: DynTensor,
    options: ConvOptions,
}

impl Convolution {
    fn forward(&self, s: &Stream, x: &DynTensor) -> Result<DynTensor> {
        ops::conv2d(s, x, &self.weight, Some(self.bias.view()), self.options)
    }
}

struct Loader<'a> {
    stream: &'a Stream,
    /// They load as f32, so that a folded weight is rounded to `dtype` only once.
    weights: Weights<'a>,
    config: &'a Config,
    dtype: DType,
}

impl Loader<'_> {
    fn block(
        &self,
        name: &str,
        inputs: usize,
        outputs: usize,
        stride: usize,
    ) -> anyhow::Result<Block> {
        let layer = |index: usize, inputs, outputs, side, stride| {
            self.convolution(&format!("{name}.layer.{index}"), inputs, outputs, side, stride)
        };
        let projection = (inputs != outputs || stride != 1)
            .then(|| self.convolution(&format!("{name}.shortcut"), inputs, outputs, 1, stride))
            .transpose()?;
        Ok(match self.config.layer_type {
            BlockType::Basic => Block {
                first: layer(0, inputs, outputs, 3, stride)?,
                rest: vec![layer(1, outputs, outputs, 3, 1)?],
                projection,
            },
            BlockType::Bottleneck => {
                let narrow = outputs / BOTTLENECK_REDUCTION;
                let [first_stride, second_stride] =
                    if self.config.downsample_in_bottleneck { [stride, 1] } else { [1, stride] };
                Block {
                    first: layer(0, inputs, narrow, 1, first_stride)?,
                    rest: vec![
                        layer(1, narrow, narrow, 3, second_stride)?,
                        layer(2, narrow, outputs, 1, 1)?,
                    ],
                    projection,
                }
            }
        })
    }

    /// After training, a batch norm is `(y - mean) * scale + shift` with constants for each channel.
    /// So the scale can go into the filters, and the rest into a bias.
    fn convolution(
        &self,
        name: &str,
        inputs: usize,
        outputs: usize,
        side: usize,
        stride: usize,
    ) -> anyhow::Result<Convolution> {
        let &Self { stream: s, ref weights, dtype, .. } = self;
        let norm = |part: &str| weights.tensor(&format!("{name}.normalization.{part}"), &[outputs]);
        let shape = [outputs, inputs, side, side];
        let filters = weights.tensor(&format!("{name}.convolution.weight"), &shape)?;

        let deviation = ops::sqrt(s, &ops::adds(s, &norm("running_var")?, EPSILON)?)?;
        let scale = ops::div(s, &norm("weight")?, &deviation)?;
        let weight = ops::mul(s, &filters, &scale.reshape(&[outputs, 1, 1, 1])?)?;
        let bias = ops::sub(s, &norm("bias")?, &ops::mul(s, &norm("running_mean")?, &scale)?)?;
        Ok(Convolution {
            weight: weight.to_dtype(s, dtype)?,
            bias: bias.to_dtype(s, dtype)?,
            options: ConvOptions::default().stride([stride; 2]).padding([side / 2; 2]),
        })
    }
}
