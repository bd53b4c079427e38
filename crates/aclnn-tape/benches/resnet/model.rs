//! ResNet-18 in training mode, with the names of torchvision's weights.

use std::collections::HashMap;

use aclnn::ops::ConvOptions;
use aclnn::{MaxPoolOptions, Result, RunningStatistics, Stream, Tensor};
use aclnn_tape::{ChannelNormOptions, Var, Weights, ops};

/// What the model keeps besides its weights.
pub struct ResNet {
    /// The running mean and variance of each batch norm.
    statistics: HashMap<String, [Tensor<f32>; 2]>,
}

impl ResNet {
    pub fn new(s: &Stream, weights: &Weights) -> Result<Self> {
        let mut statistics = HashMap::new();
        for name in weights.names() {
            // Besides the norms, only the last layer has a bias.
            if let Some(norm) = name.strip_suffix(".bias").filter(|&layer| layer != "fc") {
                let bias = weights.get(name)?;
                let pair = [s.zeros(bias.shape())?, s.full(bias.shape(), 1f32)?];
                statistics.insert(norm.to_owned(), pair);
            }
        }
        Ok(Self { statistics })
    }

    pub fn logits(&mut self, s: &Stream, w: &Weights, images: &Var) -> Result<Var> {
        let mut x = self.norm(s, w, "bn1", &convolve(s, w, "conv1", images, 2)?)?;
        ops::relu_in_place(s, &mut x)?;
        let pooling = MaxPoolOptions::new().stride([2, 2]).padding([1, 1]);
        x = ops::max_pool2d(s, &x, [3, 3], &pooling)?;
        for (layer, stride) in [(1, 1), (2, 2), (3, 2), (4, 2)] {
            x = self.block(s, w, &format!("layer{layer}.0"), x, stride)?;
            x = self.block(s, w, &format!("layer{layer}.1"), x, 1)?;
        }
        let features = ops::adaptive_avg_pool2d(s, &x, [1, 1])?.reshape(&x.shape()[..2])?;
        ops::linear(s, &features, &w.get("fc.weight")?, Some(&w.get("fc.bias")?))
    }

    fn block(&mut self, s: &Stream, w: &Weights, name: &str, x: Var, stride: usize) -> Result<Var> {
        let mut layer = |convolution: &str, norm: &str, x: &Var, stride: usize| {
            let y = convolve(s, w, &format!("{name}.{convolution}"), x, stride)?;
            self.norm(s, w, &format!("{name}.{norm}"), &y)
        };
        let mut y = layer("conv1", "bn1", &x, stride)?;
        ops::relu_in_place(s, &mut y)?;
        y = layer("conv2", "bn2", &y, 1)?;
        let shortcut =
            if stride == 1 { x } else { layer("downsample.0", "downsample.1", &x, stride)? };
        ops::add_in_place(s, &mut y, &shortcut)?;
        ops::relu_in_place(s, &mut y)?;
        Ok(y)
    }

    fn norm(&mut self, s: &Stream, w: &Weights, name: &str, x: &Var) -> Result<Var> {
        let weight = w.get(&format!("{name}.weight"))?;
        let bias = w.get(&format!("{name}.bias"))?;
        let running = self.statistics.get_mut(name);
        let running = running.map(|[mean, variance]| RunningStatistics::new(mean, variance));
        let options = ChannelNormOptions::new().weight(&weight).bias(&bias);
        ops::batch_norm_training(s, x, running, &options)
    }
}

fn convolve(s: &Stream, w: &Weights, name: &str, x: &Var, stride: usize) -> Result<Var> {
    let weight = w.get(&format!("{name}.weight"))?;
    let padding = weight.shape()[2] / 2;
    let options = ConvOptions::default().stride([stride; 2]).padding([padding; 2]);
    ops::conv2d(s, x, &weight, None, options)
}
