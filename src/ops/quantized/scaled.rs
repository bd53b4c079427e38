//! 8-bit values with their scales, and the conversions from and to floats that stock operators make.

use std::ops::Range;

use super::Quantization;
use crate::ops::call::Call;
use crate::ops::tiles::{part, part_mut};
use crate::ops::{self, cast, cast_into};
use crate::tensor::UniqueTensor;
use crate::{DType, DynTensor, DynView, DynViewMut, Input, Output, Result, Stream, Tensor};

/// The elements that are held in `f32` at a time, unless one band of blocks has more.
const PIECE: usize = 1 << 22;
/// The step from the bits of one power of two in `f32` to those of the next.
const EXPONENT_UNIT: i32 = 1 << 23;
/// The least positive `f16`, which is 2⁻²⁴.
const LEAST_F16: f32 = 1.0 / (1 << 24) as f32;

/// A matrix whose elements are `(value + offset) · scale`. All its tensors are contiguous.
#[derive(Clone, Debug)]
pub(super) struct Scaled {
    pub(super) scheme: Quantization,
    /// The rows that share a scale.
    pub(super) block_height: usize,
    pub(super) values: DynTensor,
    /// A matrix with an element for each block.
    pub(super) scales: DynTensor,
    /// Like `scales`. Only int8 weights can have them.
    pub(super) offsets: Option<DynTensor>,
}

/// The tensors of a [`Scaled`] that are yet to be written.
pub(super) struct Unwritten {
    scheme: Quantization,
    block_height: usize,
    pub(super) values: UniqueTensor,
    pub(super) scales: UniqueTensor,
}

impl Unwritten {
    pub(super) fn new(
        call: Call<'_>,
        scheme: Quantization,
        block_height: usize,
        [rows, columns]: [usize; 2],
    ) -> Result<Self> {
        let values = call.scratch(scheme.value_dtype(), &[rows, columns])?;
        let blocks = [rows.div_ceil(block_height), scheme.scales_across(columns)];
        let scales = call.scratch(scheme.scale_dtype(call.dtype), &blocks)?;
        Ok(Self { scheme, block_height, values, scales })
    }

    pub(super) fn finish(self) -> Scaled {
        let Self { scheme, block_height, values, scales } = self;
        let (values, scales) = (values.into_shared(), scales.into_shared());
        Scaled { scheme, block_height, values, scales, offsets: None }
    }

    /// Quantises the matrix `x`, so that the largest magnitude in each block becomes the largest value.
    pub(super) fn compose(mut self, stream: &Stream, x: &DynView<'_>) -> Result<Scaled> {
        let height = self.block_height;
        let limit: f32 = if self.values.dtype() == DType::I8 { 127.0 } else { 448.0 };
        for rows in pieces(x.shape(), height) {
            let mut wide = cast::<f32>(stream, &x.narrow(0, rows.start, rows.len())?)?;
            let bands = rows.len().div_ceil(height);
            let mut scales = self.scales.view_mut().narrow(0, rows.start / height, bands)?;
            let regions = regions(wide.shape(), height, self.scheme);

            let magnitudes = ops::abs(stream, &wide)?;
            let mut ratios = DynTensor::zeros(stream, DType::F32, scales.shape())?;
            for region in &regions {
                let mut maxima = part_mut(ratios.try_view_mut()?, &region.first, &region.count)?;
                let blocks = part(&magnitudes.as_dyn(), &region.corner, &region.shape())?;
                ops::amax_into(stream, &blocks.reshape(&region.split())?, &[1, 3], &mut maxima)?;
            }
            drop(magnitudes);
            ops::muls_in_place(stream, &mut ratios.try_view_mut()?, limit.recip())?;
            write_scales(stream, ratios, &mut scales)?;

            // The values follow the scales as they are stored, so rounding those loses nothing.
            let divisors = widen_scales(stream, &scales.view())?;
            for region in &regions {
                region.apply(stream, &mut wide, &divisors, divide)?;
            }
            let mut values = ops::clamp(stream, &wide, -limit, limit)?;
            if self.values.dtype() == DType::I8 {
                values = ops::round(stream, &values)?;
            }
            let mut place = self.values.view_mut().narrow(0, rows.start, rows.len())?;
            cast_into(stream, &values, &mut place)?;
        }
        if x.is_empty() {
            let zeros = DynTensor::zeros(stream, self.scales.dtype(), self.scales.shape())?;
            return Ok(Scaled { scales: zeros, ..self.finish() });
        }
        Ok(self.finish())
    }
}

/// Stores for each of the `f32` ratios a scale that is about as large, and is never 0.
fn write_scales(stream: &Stream, mut ratios: DynTensor, scales: &mut DynViewMut<'_>) -> Result<()> {
    let mut least = f32::MIN_POSITIVE;
    if scales.dtype() == DType::F16 {
        // Its smallest values lie far apart, and a scale that rounded down to one would clip its block.
        ops::adds_in_place(stream, &mut ratios.try_view_mut()?, LEAST_F16 / 2.0)?;
        least = LEAST_F16;
    }
    let ratios = ops::clamp(stream, &ratios, least, f32::INFINITY)?;
    if scales.dtype() != DType::U8 {
        return cast_into(stream, &ratios, scales);
    }
    // The exponent of the next power of two is the ratio's bits over the unit, rounded up. No stock
    // operator divides integers, so it is estimated in `f32`, and then raised if it is one too low.
    let bits = ratios.view().reinterpreted(DType::I32).typed::<i32>()?;
    let quotients = ops::muls(stream, &cast::<f32>(stream, &bits)?, 1.0 / EXPONENT_UNIT as f32)?;
    let mut exponents = cast::<i32>(stream, &quotients)?;
    let is_low = ops::lt(stream, &ops::muls(stream, &exponents, EXPONENT_UNIT)?, &bits)?;
    ops::add_in_place(stream, &mut exponents, &cast::<i32>(stream, &is_low)?)?;
    cast_into(stream, &ops::clamp(stream, &exponents, 1, 255)?, scales)
}

/// Scales or offsets as `f32`.
pub(super) fn widen_scales(stream: &Stream, scales: &DynView<'_>) -> Result<Tensor<f32>> {
    if scales.dtype() != DType::U8 {
        return cast(stream, scales);
    }
    let bits = ops::muls(stream, &cast::<i32>(stream, scales)?, EXPONENT_UNIT)?;
    let powers = bits.as_dyn().reinterpreted(DType::F32).typed::<f32>()?;
    // The byte 0 stands for 2⁻¹²⁷ and not for 0, and 255 for NaN and not for infinity.
    let powers = ops::clamp(stream, &powers, f32::MIN_POSITIVE / 2.0, f32::INFINITY)?;
    ops::add(stream, &powers, &ops::sub(stream, &powers, &powers)?)
}

impl Scaled {
    /// The rows and the columns.
    pub(super) fn shape(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.values.shape()[axis])
    }

    /// Ranges of rows that cover the matrix, for [`Self::widen`].
    pub(super) fn pieces(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        pieces(self.values.shape(), self.block_height)
    }

    /// The elements of some rows, which start with a block.
    pub(super) fn widen(&self, stream: &Stream, rows: Range<usize>) -> Result<Tensor<f32>> {
        let height = self.block_height;
        let own_part = |all: &DynTensor| {
            let bands = all.view().narrow(0, rows.start / height, rows.len().div_ceil(height))?;
            widen_scales(stream, &bands)
        };
        let mut wide = cast::<f32>(stream, &self.values.narrow(0, rows.start, rows.len())?)?;
        let scales = own_part(&self.scales)?;
        let offsets = self.offsets.as_ref().map(own_part).transpose()?;
        for region in regions(wide.shape(), height, self.scheme) {
            if let Some(offsets) = &offsets {
                region.apply(stream, &mut wide, offsets, add)?;
            }
            region.apply(stream, &mut wide, &scales, multiply)?;
        }
        Ok(wide)
    }
}

/// Ranges of whole bands of rows. There are none if the matrix is empty.
fn pieces(shape: &[usize], block_height: usize) -> impl Iterator<Item = Range<usize>> + use<> {
    let rows = if shape[1] == 0 { 0 } else { shape[0] };
    let step = (PIECE / shape[1].max(1) / block_height).max(1) * block_height;
    (0..rows).step_by(step).map(move |start| start..rows.min(start + step))
}

/// A rectangle of blocks of one size. Each field has a number for the rows, and one for the columns.
struct Region {
    /// Its first element.
    corner: [usize; 2],
    /// Its first block.
    first: [usize; 2],
    count: [usize; 2],
    block: [usize; 2],
}

/// The whole blocks of a matrix, and those that its edges cut short: up to four regions.
fn regions(shape: &[usize], block_height: usize, scheme: Quantization) -> Vec<Region> {
    let full = [block_height, scheme.block_width().unwrap_or(shape[1].max(1))];
    let whole = [0, 1].map(|axis| shape[axis] / full[axis]);
    let region = |is_edge: [bool; 2]| {
        let first = [0, 1].map(|axis| if is_edge[axis] { whole[axis] } else { 0 });
        Region {
            corner: [0, 1].map(|axis| first[axis] * full[axis]),
            first,
            count: [0, 1].map(|axis| if is_edge[axis] { 1 } else { whole[axis] }),
            block: [0, 1]
                .map(|axis| if is_edge[axis] { shape[axis] % full[axis] } else { full[axis] }),
        }
    };
    let all = [[false, false], [false, true], [true, false], [true, true]].map(region);
    all.into_iter().filter(|region| !region.shape().contains(&0)).collect()
}

type InPlace = fn(&Stream, &mut DynViewMut<'_>, &DynView<'_>) -> Result<()>;

fn add(stream: &Stream, a: &mut DynViewMut<'_>, b: &DynView<'_>) -> Result<()> {
    ops::add_in_place(stream, a, b)
}

fn multiply(stream: &Stream, a: &mut DynViewMut<'_>, b: &DynView<'_>) -> Result<()> {
    ops::mul_in_place(stream, a, b)
}

fn divide(stream: &Stream, a: &mut DynViewMut<'_>, b: &DynView<'_>) -> Result<()> {
    ops::div_in_place(stream, a, b)
}

impl Region {
    fn shape(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.count[axis] * self.block[axis])
    }

    /// Its shape with each axis split in two: which block, and where in that.
    fn split(&self) -> [usize; 4] {
        [self.count[0], self.block[0], self.count[1], self.block[1]]
    }

    /// Combines each of its elements in `matrix` with the number that `per_block` has for its block.
    fn apply(
        &self,
        stream: &Stream,
        matrix: &mut Tensor<f32>,
        per_block: &Tensor<f32>,
        operation: InPlace,
    ) -> Result<()> {
        let blocks = part_mut(matrix.as_dyn_mut(), &self.corner, &self.shape())?;
        let numbers = part(&per_block.as_dyn(), &self.first, &self.count)?;
        operation(stream, &mut blocks.reshape(&self.split())?, &numbers.unsqueeze(1)?.unsqueeze(3)?)
    }
}
