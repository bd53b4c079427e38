//! Pooling and resizing. On each axis, an element of the result has *taps*: positions in the input.

/// Positions in the input, each with its weight.
pub type Taps = Vec<(usize, f64)>;

/// Pooling's windows on one axis, named as in PyTorch.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Sliding {
    pub kernel: usize,
    pub stride: usize,
    pub padding: usize,
    pub dilation: usize,
    pub ceil_mode: bool,
}

impl Sliding {
    /// The positions of each window on an axis of `len` elements, counted from the start of the padding.
    /// They end with the padding.
    pub fn padded_windows(self, len: usize) -> Vec<Vec<usize>> {
        let end = len + 2 * self.padding;
        let positions = |start: usize| (0..self.kernel).map(move |tap| start + tap * self.dilation);
        let counts = |&start: &usize| {
            let last = start + (self.kernel - 1) * self.dilation;
            if self.ceil_mode {
                // The window before it left something over, and it starts before the far padding.
                last + 1 < end + self.stride && start < self.padding + len
            } else {
                last < end
            }
        };
        let starts = (0..).step_by(self.stride).take_while(counts);
        starts.map(|start| positions(start).filter(|&at| at < end).collect()).collect()
    }

    /// The same without the padding, with weights of 1.
    pub fn taps(self, len: usize) -> Vec<Taps> {
        let inside = |at: usize| at.checked_sub(self.padding).filter(|&at| at < len);
        let taps = |window: Vec<usize>| window.into_iter().filter_map(inside).map(|at| (at, 1.0));
        self.padded_windows(len).into_iter().map(|window| taps(window).collect()).collect()
    }
}

/// Each of `count` equal shares of the axis has the elements that it touches, with weights that sum to 1.
pub fn adaptive(len: usize, count: usize) -> Vec<Taps> {
    let taps = |share: usize| {
        let touches = |at: &usize| at * count < (share + 1) * len && (at + 1) * count > share * len;
        let touched: Vec<usize> = (0..len).filter(touches).collect();
        touched.iter().map(|&at| (at, 1.0 / touched.len() as f64)).collect()
    };
    (0..count).map(taps).collect()
}

/// PyTorch's mode `nearest`, which is defined in `f32`.
pub fn nearest(len: usize, count: usize) -> Vec<Taps> {
    let step = len as f32 / count as f32;
    (0..count).map(|index| vec![(((index as f32 * step) as usize).min(len - 1), 1.0)]).collect()
}

/// Linear interpolation: an element's weight falls from 1 to 0 over a distance of 1.
pub fn linear(len: usize, count: usize, aligns_corners: bool) -> Vec<Taps> {
    let last = (len - 1) as f64;
    let taps = |index: usize| {
        let position = if aligns_corners {
            index as f64 * last / (count - 1).max(1) as f64
        } else {
            ((index as f64 + 0.5) * len as f64 / count as f64 - 0.5).clamp(0.0, last)
        };
        let weighted = (0..len).map(|at| (at, 1.0 - (at as f64 - position).abs()));
        weighted.filter(|&(_, weight)| weight > 0.0).collect()
    };
    (0..count).map(taps).collect()
}

/// Each plane of `values` through the taps down and across. `combine` gets values with their weights.
pub fn resample(
    values: &[f64],
    [height, width]: [usize; 2],
    [down, across]: &[Vec<Taps>; 2],
    combine: fn(&[(f64, f64)]) -> f64,
) -> Vec<f64> {
    let mut results = Vec::new();
    for plane in values.chunks(height * width) {
        for (rows, cols) in down.iter().flat_map(|rows| across.iter().map(move |cols| (rows, cols)))
        {
            let mut window = Vec::new();
            for &(row, row_weight) in rows {
                for &(col, col_weight) in cols {
                    window.push((plane[row * width + col], row_weight * col_weight));
                }
            }
            results.push(combine(&window));
        }
    }
    results
}

/// The gradient of [`resample`]: each element of `grad` goes to its taps, times their weights. With `x`, all of
/// it goes to the tap that wins max pooling: the first of the largest, or the last NaN.
pub fn spread(
    grad: &[f64],
    planes: usize,
    [height, width]: [usize; 2],
    [down, across]: &[Vec<Taps>; 2],
    x: Option<&[f64]>,
) -> Vec<f64> {
    let mut sums = vec![0.0; planes * height * width];
    for (index, grad) in grad.iter().enumerate() {
        let (line, cols) = (index / across.len(), &across[index % across.len()]);
        let (plane, rows) = (line / down.len(), &down[line % down.len()]);
        let mut window = Vec::new();
        for &(row, row_weight) in rows {
            for &(col, col_weight) in cols {
                window.push(((plane * height + row) * width + col, row_weight * col_weight));
            }
        }
        if let Some(x) = x {
            let winner =
                |best: usize, at: usize| if x[at] > x[best] || x[at].is_nan() { at } else { best };
            window = window
                .iter()
                .map(|&(at, _)| at)
                .reduce(winner)
                .map(|at| (at, 1.0))
                .into_iter()
                .collect();
        }
        window.into_iter().for_each(|(at, weight)| sums[at] += grad * weight);
    }
    sums
}

/// The sum of the values, each times its weight.
pub fn weighted_sum(window: &[(f64, f64)]) -> f64 {
    window.iter().map(|(value, weight)| value * weight).sum()
}

/// The largest value, or NaN if there is one.
pub fn largest(window: &[(f64, f64)]) -> f64 {
    let values = || window.iter().map(|&(value, _)| value);
    if values().any(f64::is_nan) { f64::NAN } else { values().fold(f64::NEG_INFINITY, f64::max) }
}
