//! Operands that own their memory, in layouts that kernels get wrong.

use std::cell::Cell;

use aclnn_kernels::{DType, View};
use half::{bf16, f16};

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

const UNTOUCHED: u64 = 0xA5A5_A5A5_A5A5_A5A5;

pub(super) struct Tensor {
    words: Vec<Cell<u64>>,
    dtype: DType,
    shape: Vec<usize>,
    strides: Vec<isize>,
    first: usize,
    /// Where each row-major element lies, in elements.
    places: Vec<usize>,
    /// The places that are no element.
    gaps: Vec<usize>,
}

impl Tensor {
    pub(super) fn new(dtype: DType, shape: &[usize], layout: Layout) -> Self {
        let strides = layout.strides(shape);
        let mut offsets = vec![0];
        for (&len, &stride) in shape.iter().zip(&strides) {
            let mut finer = Vec::with_capacity(offsets.len() * len);
            for at in offsets {
                finer.extend((0..len as isize).map(|i| at + i * stride));
            }
            offsets = finer;
        }
        // An odd margin leaves no vector aligned.
        let first = 3 + offsets.iter().min().map_or(0, |least| least.unsigned_abs());
        let places: Vec<usize> = offsets.iter().map(|&at| first.wrapping_add_signed(at)).collect();
        let bytes = (places.iter().max().unwrap_or(&first) + 40) * dtype.size();
        let words = vec![Cell::new(UNTOUCHED); bytes / 8];
        let mut is_gap = vec![true; 8 * words.len() / dtype.size()];
        places.iter().for_each(|&place| is_gap[place] = false);
        let gaps = (0..is_gap.len()).filter(|&place| is_gap[place]).collect();
        Self { words, dtype, shape: shape.to_vec(), strides, first, places, gaps }
    }

    pub(super) fn dense(dtype: DType, shape: &[usize]) -> Self {
        Self::new(dtype, shape, Layout::Dense)
    }

    pub(super) fn with_bits(self, mut bits: impl FnMut() -> u64) -> Self {
        for &place in &self.places {
            let (word, shift, mask) = self.locate(place);
            word.set(word.get() & !(mask << shift) | (bits() & mask) << shift);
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
        self.places.iter().map(|&place| self.read(place)).collect()
    }

    /// Integers of 64 bits are rounded, so tests give them few enough digits.
    pub(super) fn numbers(&self) -> Vec<f64> {
        use DType::*;
        let unused = 64 - 8 * self.dtype.size();
        let number = |bits: u64| match self.dtype {
            I8 | I16 | I32 | I64 => ((bits << unused) as i64 >> unused) as f64,
            U8 | U16 | U32 | U64 => bits as f64,
            Bool => f64::from(bits != 0),
            _ => float_value(self.dtype, bits),
        };
        self.bits().into_iter().map(number).collect()
    }

    pub(super) fn floats(&self) -> Vec<f32> {
        self.bits().into_iter().map(|bits| float_value(self.dtype, bits) as f32).collect()
    }

    pub(super) fn view(&self) -> View {
        View {
            first: self
                .words
                .as_ptr()
                .cast_mut()
                .cast::<u8>()
                .wrapping_add(self.first * self.dtype.size()),
            dtype: self.dtype,
            shape: self.shape.iter().copied().collect(),
            strides: self.strides.iter().copied().collect(),
        }
    }

    pub(super) fn assert_gaps_untouched(&self) {
        let untouched = UNTOUCHED >> (64 - 8 * self.dtype.size());
        let touched = self.gaps.iter().find(|&&place| self.read(place) != untouched);
        assert_eq!(touched, None, "a write outside {:?}", self.view());
    }

    fn read(&self, place: usize) -> u64 {
        let (word, shift, mask) = self.locate(place);
        word.get() >> shift & mask
    }

    /// The little-endian word that holds an element, the element's lowest bit, and a mask of its size.
    fn locate(&self, place: usize) -> (&Cell<u64>, usize, u64) {
        let width = 8 * self.dtype.size();
        (&self.words[place * width / 64], place * width % 64, u64::MAX >> (64 - width))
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
