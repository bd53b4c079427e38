//! Operands that own their memory, in layouts that kernels get wrong.

use std::cell::Cell;

use half::{bf16, f16};

use crate::{DType, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layout {
    Dense,
    /// The last two axes are swapped in memory.
    Transposed,
    /// All axes are in the opposite order in memory.
    ColumnMajor,
    /// Dense rows, with a gap after each step of every other axis.
    Padded,
    EveryOther,
    /// Every stride is negative.
    Reversed,
    /// Stride 0 along the first axis. For inputs only, like the next.
    RepeatedFirst,
    RepeatedLast,
}

impl Layout {
    pub(super) const OUTPUTS: [Self; 6] = [
        Self::Dense,
        Self::Transposed,
        Self::ColumnMajor,
        Self::Padded,
        Self::EveryOther,
        Self::Reversed,
    ];
    pub(super) const INPUTS: [Self; 8] = {
        let [a, b, c, d, e, f] = Self::OUTPUTS;
        [a, b, c, d, e, f, Self::RepeatedFirst, Self::RepeatedLast]
    };

    fn strides(self, shape: &[usize]) -> Vec<isize> {
        let mut order: Vec<usize> = (0..shape.len()).rev().collect();
        match self {
            Self::Transposed if shape.len() > 1 => order.swap(0, 1),
            Self::ColumnMajor => order.reverse(),
            Self::RepeatedFirst => order.retain(|&axis| axis != 0),
            Self::RepeatedLast => order.retain(|&axis| axis + 1 != shape.len()),
            _ => {}
        }
        let mut strides = vec![0; shape.len()];
        let mut step = match self {
            Self::EveryOther => 2,
            Self::Reversed => -1,
            _ => 1,
        };
        for axis in order {
            strides[axis] = step;
            step = step * shape[axis] as isize + isize::from(self == Self::Padded);
        }
        strides
    }
}

const UNTOUCHED: u8 = 0xA5;

pub(super) struct Tensor {
    words: Vec<Cell<u64>>,
    dtype: DType,
    shape: Vec<usize>,
    strides: Vec<isize>,
    first: usize,
    /// Where each row-major element lies, in elements.
    places: Vec<usize>,
}

impl Tensor {
    pub(super) fn new(dtype: DType, shape: &[usize], layout: Layout) -> Self {
        let strides = layout.strides(shape);
        let mut offsets = vec![0];
        for (&len, &stride) in shape.iter().zip(&strides) {
            offsets = offsets
                .iter()
                .flat_map(|at| (0..len as isize).map(move |i| at + i * stride))
                .collect();
        }
        // An odd margin leaves no vector aligned.
        let first = 3 + offsets.iter().min().map_or(0, |least| least.unsigned_abs());
        let places: Vec<usize> = offsets.iter().map(|&at| first.wrapping_add_signed(at)).collect();
        let bytes = (places.iter().max().unwrap_or(&first) + 40) * dtype.size();
        let words = vec![Cell::new(u64::from_ne_bytes([UNTOUCHED; 8])); bytes / 8];
        Self { words, dtype, shape: shape.to_vec(), strides, first, places }
    }

    pub(super) fn with_bits(self, mut bits: impl FnMut() -> u64) -> Self {
        for &place in &self.places {
            self.element(place)
                .iter()
                .zip(bits().to_le_bytes())
                .for_each(|(cell, byte)| cell.set(byte));
        }
        self
    }

    pub(super) fn with_floats(self, mut value: impl FnMut() -> f32) -> Self {
        let dtype = self.dtype;
        self.with_bits(|| float_bits(dtype, value()))
    }

    pub(super) fn with_values(self, values: &[f32]) -> Self {
        let mut values = values.iter();
        self.with_floats(|| *values.next().unwrap())
    }

    /// Row-major, like [`Self::floats`].
    pub(super) fn bits(&self) -> Vec<u64> {
        let read = |&place| {
            self.element(place).iter().rev().fold(0, |bits, byte| bits << 8 | u64::from(byte.get()))
        };
        self.places.iter().map(read).collect()
    }

    pub(super) fn floats(&self) -> Vec<f32> {
        self.bits().into_iter().map(|bits| float_value(self.dtype, bits) as f32).collect()
    }

    pub(super) fn view(&self) -> View {
        View {
            first: self.bytes()[self.first * self.dtype.size()..].as_ptr().cast_mut().cast(),
            dtype: self.dtype,
            shape: self.shape.iter().copied().collect(),
            strides: self.strides.iter().copied().collect(),
        }
    }

    pub(super) fn assert_gaps_untouched(&self) {
        let mut gaps = vec![true; self.bytes().len() / self.dtype.size()];
        self.places.iter().for_each(|&place| gaps[place] = false);
        for place in (0..gaps.len()).filter(|&place| gaps[place]) {
            let untouched = self.element(place).iter().all(|byte| byte.get() == UNTOUCHED);
            assert!(untouched, "a write at {place}, outside {:?}", self.view());
        }
    }

    fn element(&self, place: usize) -> &[Cell<u8>] {
        &self.bytes()[place * self.dtype.size()..][..self.dtype.size()]
    }

    fn bytes(&self) -> &[Cell<u8>] {
        // SAFETY: these are the same cells, cut finer.
        unsafe { std::slice::from_raw_parts(self.words.as_ptr().cast(), 8 * self.words.len()) }
    }
}

pub(super) fn float_bits(dtype: DType, value: f32) -> u64 {
    match dtype {
        DType::F16 => f16::from_f32(value).to_bits().into(),
        DType::Bf16 => bf16::from_f32(value).to_bits().into(),
        DType::F32 => value.to_bits().into(),
        DType::F64 => f64::from(value).to_bits(),
        _ => panic!("{dtype:?} is not a float"),
    }
}

pub(super) fn float_value(dtype: DType, bits: u64) -> f64 {
    match dtype {
        DType::F16 => f16::from_bits(bits as u16).into(),
        DType::Bf16 => bf16::from_bits(bits as u16).into(),
        DType::F32 => f32::from_bits(bits as u32).into(),
        DType::F64 => f64::from_bits(bits),
        _ => panic!("{dtype:?} is not a float"),
    }
}
