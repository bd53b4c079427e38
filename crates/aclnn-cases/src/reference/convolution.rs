//! Convolutions of images.

/// The sizes of one convolution. Each pair is for the height and the width.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Convolution {
    pub is_transposed: bool,
    pub batch: usize,
    pub groups: usize,
    /// The channels that each group reads.
    pub inputs: usize,
    /// The channels that each group writes.
    pub outputs: usize,
    pub image: [usize; 2],
    pub filter: [usize; 2],
    pub stride: [usize; 2],
    pub padding: [usize; 2],
    pub dilation: [usize; 2],
    pub output_padding: [usize; 2],
}

impl Convolution {
    /// One image of one channel, and a filter that moves a pixel at a time.
    pub fn new(image: [usize; 2], filter: [usize; 2]) -> Self {
        Self {
            is_transposed: false,
            batch: 1,
            groups: 1,
            inputs: 1,
            outputs: 1,
            image,
            filter,
            stride: [1; 2],
            padding: [0; 2],
            dilation: [1; 2],
            output_padding: [0; 2],
        }
    }

    /// The shapes of the input, the weight and the result. None if the result would have no pixel.
    pub fn shapes(&self) -> Option<[[usize; 4]; 3]> {
        let Self { batch, groups, inputs, outputs, image, filter, .. } = *self;
        let side = |axis: usize| {
            let reach = (filter[axis] - 1) * self.dilation[axis];
            let padding = 2 * self.padding[axis];
            let last = if self.is_transposed {
                let start = image[axis].checked_sub(1)? * self.stride[axis];
                (start + reach + self.output_padding[axis]).checked_sub(padding)?
            } else {
                (image[axis] + padding).checked_sub(reach + 1)? / self.stride[axis]
            };
            Some(last + 1)
        };
        let (first, second) =
            if self.is_transposed { (inputs, outputs) } else { (outputs, inputs) };
        Some([
            [batch, groups * inputs, image[0], image[1]],
            [groups * first, second, filter[0], filter[1]],
            [batch, groups * outputs, side(0)?, side(1)?],
        ])
    }

    /// The result, in row-major order as the operands are. It is empty if there are no [shapes](Self::shapes).
    pub fn apply(&self, x: &[f64], weight: &[f64], bias: Option<&[f64]>) -> Vec<f64> {
        let Some([.., [batch, channels, height, width]]) = self.shapes() else {
            return Vec::new();
        };
        let start = |sum: usize| bias.map_or(0.0, |bias| bias[sum / (height * width) % channels]);
        let mut result: Vec<f64> = (0..batch * channels * height * width).map(start).collect();
        self.for_each_term(|[pixel, tap, sum]| result[sum] += x[pixel] * weight[tap]);
        result
    }

    /// The gradients of the input, the weight and the bias, from that of the result.
    pub fn gradients(&self, grad: &[f64], x: &[f64], weight: &[f64]) -> [Vec<f64>; 3] {
        let [_, channels, height, width] = self.shapes().unwrap_or_default()[2];
        let [mut grad_x, mut grad_weight, mut grad_bias] =
            [x.len(), weight.len(), channels].map(|len| vec![0.0; len]);
        self.for_each_term(|[pixel, tap, sum]| {
            grad_x[pixel] += grad[sum] * weight[tap];
            grad_weight[tap] += grad[sum] * x[pixel];
        });
        for (sum, grad) in grad.iter().enumerate() {
            grad_bias[sum / (height * width) % channels] += grad;
        }
        [grad_x, grad_weight, grad_bias]
    }

    /// Visits each product: its element of the input, of the weight and of the result.
    fn for_each_term(&self, mut visit: impl FnMut([usize; 3])) {
        let Self { groups, inputs, outputs, image, filter, .. } = *self;
        let Some([.., [batch, channels, height, width]]) = self.shapes() else { return };
        let links = self.links([height, width]);
        for plane in 0..batch * channels {
            let channel = plane % channels;
            let group = channel / outputs;
            for input in 0..inputs {
                let source = (plane / channels * groups + group) * inputs + input;
                let pair = if self.is_transposed {
                    (group * inputs + input) * outputs + channel % outputs
                } else {
                    channel * inputs + input
                };
                let first_pixel = source * image[0] * image[1];
                let first_tap = pair * filter[0] * filter[1];
                for &[pixel, tap, sum] in &links {
                    visit([first_pixel + pixel, first_tap + tap, plane * height * width + sum]);
                }
            }
        }
    }

    /// Each term between two channels: its pixel of the input, of the filter and of the result.
    fn links(&self, result: [usize; 2]) -> Vec<[usize; 3]> {
        let [down, across] = [0, 1].map(|axis| {
            let sides = [self.image[axis], result[axis]];
            let [covered, windows] = if self.is_transposed { [sides[1], sides[0]] } else { sides };
            let mut links = Vec::new();
            for window in 0..windows {
                for tap in 0..self.filter[axis] {
                    let padded = window * self.stride[axis] + tap * self.dilation[axis];
                    let place =
                        padded.checked_sub(self.padding[axis]).filter(|&place| place < covered);
                    links.extend(place.map(|place| {
                        if self.is_transposed { [window, tap, place] } else { [place, tap, window] }
                    }));
                }
            }
            links
        });
        let widths = [self.image[1], self.filter[1], result[1]];
        let join =
            |row: &[usize; 3], col: &[usize; 3]| [0, 1, 2].map(|i| row[i] * widths[i] + col[i]);
        down.iter().flat_map(|row| across.iter().map(move |col| join(row, col))).collect()
    }
}
