//! `aclnnAddmm`: `beta · self + alpha · (mat1 · mat2)`.

use aclnn_kernels::DType::{Bf16, F16, F32};
use aclnn_kernels::{Addend, Product, View};
use smallvec::smallvec;

use crate::base::error::*;
use crate::rules::Job;
use crate::rules::matmul::{is_transposed, job, plain_product, staged_bytes, widens_halves};
use crate::rules::operand::{broadcast, expand};
use crate::state::data::descriptor::{Scalar, Tensor};

/// The `cubeMathType` that adds a product of halves in f32.
const ADD_IN_F32: i8 = 4;

pub(crate) fn addmm(
    addend: &Tensor,
    first: &Tensor,
    second: &Tensor,
    beta: Scalar,
    alpha: Scalar,
    output: &Tensor,
    math_type: i8,
) -> Result<Job> {
    let a = first.view()?;
    let b = second.view()?;
    let c = addend.view()?;
    let out = output.view()?;
    let plain = plain_product(&a, &b, out.dtype, math_type)?;
    let (&[rows, depth], &[lines, columns]) = (&a.shape[..], &b.shape[..]) else {
        return Err(Error::new(ACLNN_INVALID, "mat1 and mat2 must have rank 2"));
    };
    ensure!(depth == lines, ACLNN_INVALID, "mat1 has {depth} columns, and mat2 {lines} rows");
    ensure!(c.shape.len() <= 2, ACLNN_INVALID, "self has rank {}, above 2", c.shape.len());
    ensure!(addend.has_storage_axes, ACLNN_INVALID, "the storage of self has rank 0");
    let shape = [rows, columns];
    let sum_shape = broadcast(&c.shape, &shape)?;
    let is_empty = shape.contains(&0);
    let out_fits = if is_empty { out.is_empty() } else { out.shape.starts_with(&shape) };
    ensure!(out_fits, ACLNN_INVALID, "out has the shape {:?}, not {shape:?}", out.shape);
    // An empty `self` can broadcast with a product that is not empty. `out` then stays unwritten.
    if is_empty || c.is_empty() {
        return Ok(Job::default());
    }

    let alpha = snapped(alpha.value.to_f32());
    let given_beta = beta.value.to_f32();
    let beta = snapped(given_beta);
    if depth == 0 || alpha == 0.0 {
        // With no product, `self` is scaled even by a `beta` that otherwise counts as 0.
        let beta = if beta == 0.0 { given_beta } else { beta };
        let scaled = Addend::Scaled { beta, dtype: c.dtype };
        let product = Product { product: c.dtype, addend: scaled, ..plain };
        let no_terms = |view: &View, shape: [usize; 2]| View {
            shape: shape.into_iter().collect(),
            ..view.clone()
        };
        let staged = [staged_bytes(addend, &c, false)?];
        let out = output.view_for_result(out.dtype, &sum_shape)?;
        let views =
            smallvec![no_terms(&a, [rows, 0]), no_terms(&b, [0, columns]), expand(&c, &shape), out];
        return Ok(job(product, views, &staged));
    }

    let is_one_row = matches!(c.shape[..], [n] | [1, n] if n == columns);
    let is_fused = alpha == 1.0 && beta == 1.0 && is_one_row && (a.dtype, c.dtype) != (Bf16, F16);
    let are_alike_halves = a.dtype == b.dtype && a.dtype != F32;
    let adds_in_f32 =
        are_alike_halves && widens_halves() && (out.dtype == F32 || math_type == ADD_IN_F32);
    let unfused =
        Product { product: if adds_in_f32 { F32 } else { plain.product }, alpha, ..plain };
    let staged_a = staged_bytes(first, &a, is_transposed(first))?;
    let staged_b = staged_bytes(second, &b, is_transposed(second))?;
    if beta == 0.0 {
        let out = output.view_for_result(out.dtype, &shape.into_iter().collect())?;
        return Ok(job(unfused, smallvec![a, b, out], &[staged_a, staged_b]));
    }
    let product = if is_fused {
        Product { addend: Addend::Term, ..plain }
    } else {
        let dtype = if adds_in_f32 { F32 } else { c.dtype };
        Product { addend: Addend::Scaled { beta, dtype }, ..unfused }
    };
    let staged = [staged_a, staged_b, staged_bytes(addend, &c, false)?];
    // This refuses a `self` that is larger than the product.
    let out = output.view_for_result(out.dtype, &sum_shape)?;
    Ok(job(product, smallvec![a, b, expand(&c, &shape), out], &staged))
}

/// A scalar within `f32::EPSILON` of 0 or 1 counts as exactly that.
fn snapped(scalar: f32) -> f32 {
    [0.0, 1.0].into_iter().find(|exact| (scalar - exact).abs() <= f32::EPSILON).unwrap_or(scalar)
}
