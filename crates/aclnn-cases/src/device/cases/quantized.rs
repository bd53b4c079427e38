//! 8-bit linear layers. Each trial goes through every scheme.
//!
//! The operands are made from values and scales that 8 bits hold exactly, and are then moved by less than
//! half a step. So it is known what a quantiser must give, without a second one to compare with.

use aclnn::{F8E4M3, Quantization, QuantizedWeight};

use super::prelude::*;
use crate::device::number::upload;

pub(super) fn cases() -> Vec<Case> {
    let cases_in = |dtype| {
        [
            Case::new("quantize_weight", dtype, quantize_weight),
            Case::new("quantize_input", dtype, quantize_input),
            Case::new("quantized_linear", dtype, quantized_linear),
        ]
    };
    FLOATS.into_iter().flat_map(cases_in).map(|case| case.approximate().rounds(8)).collect()
}

/// The first is the one that a benchmark times.
const SCHEMES: [Quantization; 7] = [
    Quantization::Int8,
    Quantization::Int8Weights,
    Quantization::Int8WeightGroups(32),
    Quantization::Int8WeightGroups(7),
    Quantization::Fp8,
    Quantization::Fp8Blocks,
    Quantization::MxFp8,
];

/// A matrix that a scheme holds exactly.
#[derive(Clone, Copy)]
struct Exact {
    shape: [usize; 2],
    block: [usize; 2],
    is_int8: bool,
    /// Whether a quantiser is to round it.
    is_rounded: bool,
    seed: u64,
}

impl Exact {
    fn weight(trial: &mut Trial, scheme: Quantization, shape: [usize; 2]) -> Self {
        use Quantization::*;
        let block = match scheme {
            Int8WeightGroups(size) => [1, size],
            Fp8Blocks => [128, 128],
            MxFp8 => [1, 32],
            _ => [1, usize::MAX],
        };
        let is_int8 = matches!(scheme, Int8 | Int8Weights | Int8WeightGroups(_));
        Self { shape, block, is_int8, is_rounded: true, seed: trial.vary(0, |rng| rng.u64(..)) }
    }

    fn input(trial: &mut Trial, scheme: Quantization, shape: [usize; 2]) -> Self {
        let like = Self::weight(trial, scheme, shape);
        let is_rounded =
            !matches!(scheme, Quantization::Int8Weights | Quantization::Int8WeightGroups(_));
        Self { block: [1, like.block[1]], is_rounded, ..like }
    }

    /// An element, and a number near it. Neighbouring blocks differ in their scales, some are all zeros,
    /// and the others start with their largest value.
    fn element(&self, index: usize) -> (f64, f64) {
        let at = [index / self.shape[1], index % self.shape[1]];
        let kind = (3 * (at[0] / self.block[0]) + at[1] / self.block[1]) % 7;
        let scale = [1.0, 0.5, 0.25, 2.0, 0.125, 0.0, 4.0][kind] / 256.0;
        let is_first = at[0].is_multiple_of(self.block[0]) && at[1].is_multiple_of(self.block[1]);
        let mut rng = Rng::with_seed(self.seed.wrapping_add(index as u64));
        let (value, error) = match (self.is_int8, is_first) {
            (true, true) => (127.0, 0.0),
            (false, true) => (448.0, 0.0),
            (true, false) => (f64::from(rng.i8(0..127)), 0.2),
            (false, false) => {
                let value = f64::from(F8E4M3::from_bits(rng.u8(16..0x7E)).to_f32());
                (value, value / 64.0)
            }
        };
        let error = if self.is_rounded { error * [-1.0, 1.0][rng.usize(..2)] } else { 0.0 };
        // The vendor's standard knows only relative errors, so the usual sums do not cancel.
        let sign = if self.seed != 0 && rng.bool() { -1.0 } else { 1.0 };
        (sign * scale * value, sign * scale * (value + error))
    }

    fn values(&self) -> Vec<f64> {
        (0..self.shape[0] * self.shape[1]).map(|index| self.element(index).0).collect()
    }

    fn near(&self, count: usize) -> Vec<f64> {
        (0..count).map(|index| self.element(index).1).collect()
    }

    fn operand(&self, trial: &mut Trial) -> Result<Operand> {
        trial.operand(&self.shape, &|_, count| self.near(count))
    }

    fn quantized(
        &self,
        stream: &Stream,
        dtype: DType,
        scheme: Quantization,
    ) -> Result<QuantizedWeight> {
        let floats = upload(stream, dtype, &self.near(self.shape[0] * self.shape[1]))?;
        ops::quantize_weight(stream, &floats.reshape(&self.shape)?, scheme)
    }
}

/// The rows, the outputs and the inputs. Some lie on each side of a block, and of the few rows that the
/// host multiplies in another way.
fn sizes(trial: &mut Trial) -> [usize; 3] {
    let usual = trial.side().map_or([5, 131, 160], |side| [side; 3]);
    trial.vary(usual, |rng| {
        let mut one_of = |sizes: [usize; 6]| sizes[rng.usize(..6)];
        [[0, 1, 1, 2, 5, 18], [0, 1, 3, 13, 34, 130], [0, 1, 33, 64, 96, 161]].map(&mut one_of)
    })
}

/// Calls `launch`, in a property test sometimes on the composed routes.
fn on_some_route<R>(trial: &mut Trial) -> impl Fn(&Stream, &mut dyn FnMut() -> R) -> R + use<R> {
    let is_composed = trial.vary(false, |rng| rng.u8(..4) == 0);
    move |s, launch| if is_composed { ops::composing(s.device(), launch) } else { launch() }
}

fn quantize_weight(trial: &mut Trial) -> Outcome {
    for scheme in SCHEMES {
        let [_, outputs, inputs] = sizes(trial);
        let exact = Exact::weight(trial, scheme, [outputs, inputs]);
        let floats = exact.operand(trial)?;
        let weight = trial.launch(|s| ops::quantize_weight(s, &floats.view(), scheme))?;
        trial.expect_tensor(&weight.dequantize(&trial.stream)?, &exact.shape, &exact.values())?;
    }
    Ok(())
}

/// A product with 127 or 448 times the unit matrix shows what an input holds.
fn quantize_input(trial: &mut Trial) -> Outcome {
    for scheme in SCHEMES {
        let [rows, _, inputs] = sizes(trial);
        let exact = Exact::input(trial, scheme, [rows, inputs]);
        let x = exact.operand(trial)?;
        let route = on_some_route(trial);
        if trial.side().is_some() {
            trial.launch(|s| ops::quantize_input(s, &x.view(), scheme).map(drop))?;
        }
        let factor = if exact.is_int8 { 127.0 } else { 448.0 } / 128.0;
        let diagonal = |index: usize| if index / inputs == index % inputs { factor } else { 0.0 };
        let unit = upload(
            &trial.stream,
            trial.dtype,
            &Vec::from_iter((0..inputs * inputs).map(diagonal)),
        )?;
        let unit = ops::quantize_weight(&trial.stream, &unit.reshape(&[inputs, inputs])?, scheme)?;
        let shown = trial.launch(|s| {
            let x = x.view();
            route(s, &mut || ops::quantized_linear(s, &ops::quantize_input(s, &x, scheme)?, &unit))
        })?;
        let want: Vec<f64> = exact.values().iter().map(|value| value * factor).collect();
        trial.expect_tensor(&shown, &exact.shape, &want)?;
    }
    Ok(())
}

fn quantized_linear(trial: &mut Trial) -> Outcome {
    let dtype = trial.dtype;
    for scheme in SCHEMES {
        let [rows, outputs, inputs] = sizes(trial);
        let exact_x = Exact::input(trial, scheme, [rows, inputs]);
        let exact_weight = Exact::weight(trial, scheme, [outputs, inputs]);
        let has_bias = trial.vary(true, Rng::bool);
        let bias_of = |output: usize| if has_bias { (1 + output % 5) as f64 } else { 0.0 };
        let weight = trial.resource(|s| {
            let weight = exact_weight.quantized(s, dtype, scheme)?;
            let bias = upload(s, dtype, &Vec::from_iter((0..outputs).map(bias_of)))?;
            if has_bias { weight.with_bias(s, &bias) } else { Ok(weight) }
        })?;
        let floats = exact_x.operand(trial)?;
        let floats = floats.view();
        let x = ops::quantize_input(&trial.stream, &floats, scheme)?;
        let (route, route_into) = (on_some_route(trial), on_some_route(trial));
        let forms = Forms {
            new: &|s| route(s, &mut || ops::quantized_linear(s, &x, weight.get())),
            into: &|s, out| {
                route_into(s, &mut || ops::quantized_linear_into(s, &x, weight.get(), out))
            },
        };
        let results = trial.launch_forms(&[rows, outputs], forms)?;

        let (x, weight) = (exact_x.values(), exact_weight.values());
        let sum = |index: usize| {
            let (row, output) = (index / outputs, index % outputs);
            let terms = (0..inputs).map(|i| x[row * inputs + i] * weight[output * inputs + i]);
            let scale = terms.clone().map(f64::abs).sum::<f64>() / 8.0 + dtype.least_normal();
            Want { value: terms.sum::<f64>() + bias_of(output), scale }
        };
        trial.expect_results(&results, &Vec::from_iter((0..rows * outputs).map(sum)))?;
    }
    Ok(())
}
