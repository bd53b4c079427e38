//! The launches with two input tensors: `add_into` and `matmul_into` of one-element matrices.

use std::hint::black_box;

use aclnn::{Result, Stream, Tensor, ops};

pub struct Operands {
    a: Tensor<f32>,
    b: Tensor<f32>,
    sum: Tensor<f32>,
    product: Tensor<f32>,
}

impl Operands {
    pub fn new(stream: &Stream) -> Result<Self> {
        let matrix = |value| stream.upload(&[value], &[1, 1]);
        Ok(Self { a: matrix(2.0)?, b: matrix(3.0)?, sum: matrix(0.0)?, product: matrix(0.0)? })
    }

    #[inline(never)]
    pub fn add(&mut self, stream: &Stream, count: usize) -> Result<()> {
        let Self { a, b, sum, .. } = self;
        (0..count).try_for_each(|_| {
            ops::add_into(black_box(stream), black_box(&*a), black_box(&*b), black_box(&mut *sum))
        })
    }

    #[inline(never)]
    pub fn matmul(&mut self, stream: &Stream, count: usize) -> Result<()> {
        let Self { a, b, product: out, .. } = self;
        (0..count).try_for_each(|_| {
            ops::matmul_into(
                black_box(stream),
                black_box(&*a),
                black_box(&*b),
                black_box(&mut *out),
            )
        })
    }

    /// Whether both have done their work.
    pub fn are_done(&self, stream: &Stream) -> Result<bool> {
        Ok(stream.item(&self.sum)? == 5.0 && stream.item(&self.product)? == 6.0)
    }
}
