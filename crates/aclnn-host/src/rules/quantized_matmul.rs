//! `aclnnWeightQuantBatchMatmulV2` and `aclnnQuantMatmulV5`, for 8-bit matrices and a float result.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Bias, QuantizedProduct, View};
use smallvec::smallvec;

use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::job::Views;
use crate::rules::matmul::{CUBE_WORKSPACE, is_transposed};
use crate::rules::operand::{FLOATS, expand, require_result_shape};
use crate::rules::quantize::{FP8, as_matrix};
use crate::rules::{Caching, Job};
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

const HALVES: &[DType] = &[F16, Bf16];

fn matrix_shape(name: &str, view: &View) -> Result<[usize; 2]> {
    let shape = view.shape[..].try_into();
    shape.map_err(|_| Error::new(ACLNN_INVALID, format!("{name} {:?} is no matrix", view.shape)))
}

fn transposed(mut view: View) -> View {
    view.shape.reverse();
    view.strides.reverse();
    view
}

/// One scale, or one for each of `rows`, as a column of that many.
fn column(name: &str, view: View, rows: usize) -> Result<View> {
    let fits = matches!(view.shape[..], [len] | [1, len] if len == 1 || len == rows);
    ensure!(fits, ACLNN_INVALID, "{name} has the shape {:?}, for {rows} rows", view.shape);
    Ok(transposed(expand(&view, &[1, rows])))
}

fn bias_row(bias: &Tensor, dtypes: &[DType], outputs: usize) -> Result<View> {
    let view = bias.view_of("bias", dtypes)?;
    let fits = matches!(view.shape[..], [len] | [1, len] if len == outputs);
    ensure!(fits, ACLNN_INVALID, "bias has the shape {:?}, for {outputs} outputs", view.shape);
    Ok(expand(&view, &[1, outputs]))
}

/// CANN reads these inputs where they lie, so only the output can be staged.
fn job(product: QuantizedProduct, mut views: Views, out: View) -> Job {
    let mut job = Job::kernel(kernels::quantized_product(product), smallvec![out.clone()]);
    job.reserve(CUBE_WORKSPACE);
    job.inputs = views.len();
    views.push(out);
    Job { views, ..job }
}

/// The offsets are added to the weights. CANN's executor cache ignores `group`.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn weights_only(
    input: &Tensor,
    weight: &Tensor,
    scales: &Tensor,
    offsets: Option<&Tensor>,
    out_scale: Option<&Tensor>,
    out_offset: Option<&Tensor>,
    bias: Option<&Tensor>,
    group: i32,
    out: &Tensor,
) -> Result<Job> {
    ensure!(out_scale.or(out_offset).is_none(), ACLNN_INVALID, "the result cannot be quantised");
    let x = input.view_of("x", HALVES)?;
    let values = weight.view_of("weight", &[I8, F8E4M3])?;
    let out = out.view_of("y", &[x.dtype])?;
    let [rows, depth] = matrix_shape("x", &x)?;
    let [lines, outputs] = matrix_shape("weight", &values)?;
    ensure!(depth == lines, ACLNN_INVALID, "x has {depth} columns, and weight {lines} rows");
    ensure!(!x.is_empty() && !values.is_empty(), ACLNN_INVALID, "x or weight is empty");
    require_result_shape(&[rows, outputs].into_iter().collect(), &out)?;
    let is_readable = x.is_dense() && (values.is_dense() || is_transposed(weight));
    ensure!(is_readable, ACLNN_INVALID, "x must be dense, and weight dense or transposed");
    let is_group_valid =
        group == 0 || group % 32 == 0 && (32..depth as i64).contains(&group.into());
    ensure!(is_group_valid, ACLNN_INVALID, "antiquantGroupSize is {group}, for {depth} inputs");
    let is_plain = group == 0 && offsets.is_none();
    ensure!(is_plain || values.dtype == I8, ACLNN_INVALID, "FP8 takes no groups and no offsets");

    let width = if group == 0 { depth } else { group as usize };
    let per_block = |tensor: &Tensor| {
        let view = tensor.view_of("a scale or an offset", &[x.dtype])?;
        if group == 0 {
            return column("a scale or an offset", view, outputs);
        }
        let blocks = [depth.div_ceil(width), outputs];
        ensure!(view.shape[..] == blocks, ACLNN_INVALID, "{:?} is not {blocks:?}", view.shape);
        let follows = if is_transposed(weight) { is_transposed(tensor) } else { view.is_dense() };
        ensure!(follows, ACLNN_INVALID, "scales and offsets must be transposed as the weight is");
        Ok(transposed(view))
    };
    let mut views: Views = smallvec![x.clone(), transposed(values), per_block(scales)?];
    views.extend(offsets.map(per_block).transpose()?);
    let bias_dtypes: &[DType] = if x.dtype == Bf16 { &[Bf16, F32] } else { &[F16] };
    views.extend(bias.map(|bias| bias_row(bias, bias_dtypes, outputs)).transpose()?);
    let product = QuantizedProduct {
        x_block: None,
        weight_block: [1, width],
        has_offsets: offsets.is_some(),
        bias: if bias.is_some() { Bias::Plain } else { Bias::None },
    };
    let caching = Caching::IgnoringScalars { fingerprint: group as u64, refusal: None };
    Ok(Job { caching, ..job(product, views, out) })
}

/// The host computes the forms with a scale for both matrices, of which `x2` is `[N, K]`.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn both(
    x1: &Tensor,
    x2: &Tensor,
    x1_scale: Option<&Tensor>,
    x2_scale: &Tensor,
    y_scale: Option<&Tensor>,
    x1_offset: Option<&Tensor>,
    x2_offset: Option<&Tensor>,
    y_offset: Option<&Tensor>,
    bias: Option<&Tensor>,
    transposes_x1: bool,
    transposes_x2: bool,
    group_size: i64,
    out: &Tensor,
) -> Result<Job> {
    let x = x1.view_of("x1", &[I8, F8E4M3, F8E5M2])?;
    let is_int8 = x.dtype == I8;
    let weight = x2.view_of("x2", if is_int8 { &[I8] } else { FP8 })?;
    let is_computed = y_scale.or(x1_offset).or(x2_offset).or(y_offset).is_none()
        && !transposes_x1
        && transposes_x2
        && x.is_dense()
        && weight.is_dense();
    let Some(x1_scale) = x1_scale.filter(|_| is_computed) else {
        let problem =
            "the host computes only dense [M, K] times [N, K], with two scales and no offset";
        return Err(Error::new(ACLNN_INVALID, problem));
    };
    let [rows, depth] = matrix_shape("x1", &x)?;
    let [outputs, lines] = matrix_shape("x2", &weight)?;
    if rows == 0 || outputs == 0 {
        // The shape of `out` is not looked at.
        return Ok(Job::default());
    }
    ensure!(depth == lines && depth > 0, ACLNN_INVALID, "x1 has {depth} columns, and x2 {lines}");
    let out = out.view_of("out", if is_int8 { HALVES } else { FLOATS })?;
    require_result_shape(&[rows, outputs].into_iter().collect(), &out)?;

    let x_scales = x1_scale.view_of("x1Scale", if is_int8 { &[F32] } else { &[F32, F8E8M0] })?;
    let other_scale_dtype = if is_int8 && out.dtype == Bf16 { Bf16 } else { x_scales.dtype };
    let scales = x2_scale.view_of("x2Scale", &[x_scales.dtype, other_scale_dtype])?;
    let form = Form::of(&x, &x_scales, group_size)?;
    let bias_kind = if bias.is_some() { form.bias(&scales)? } else { Bias::None };
    let [x_block, weight_block] = form.blocks(depth);
    let x_scales = form.scales("x1Scale", x_scales, [rows, depth], x_block)?;
    let scales = form.scales("x2Scale", scales, [outputs, depth], weight_block)?;

    let mut views: Views = smallvec![x, x_scales, weight, scales];
    let bias_dtypes = [F32, if is_int8 { out.dtype } else { F32 }];
    views.extend(bias.map(|bias| bias_row(bias, &bias_dtypes, outputs)).transpose()?);
    let product = QuantizedProduct {
        x_block: Some(x_block),
        weight_block,
        has_offsets: false,
        bias: bias_kind,
    };
    Ok(job(product, views, out))
}

/// What the scales of `aclnnQuantMatmulV5` stand for.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Int8Rows,
    Fp8Rows,
    /// One scale for all of `x1`, which is also how CANN sees that of a single row.
    Fp8Tensor,
    /// With this many rows in a block of `x1`.
    Fp8Blocks(usize),
    Microscaling,
}

impl Form {
    fn of(x: &View, x_scales: &View, group_size: i64) -> Result<Self> {
        let groups = [32, 16, 0].map(|shift| (group_size >> shift) as u16);
        match (x.dtype, x_scales.dtype, &x_scales.shape[..], groups) {
            (I8, _, &[len], [0, 0, 0]) if len == x.shape[0] => Ok(Self::Int8Rows),
            (I8, ..) => Err(Error::new(ACLNN_INVALID, "int8 needs a scale for each row of x1")),
            (_, F32, [1], [0, 0, 0]) => Ok(Self::Fp8Tensor),
            (_, F32, [_], [0, 0, 0]) => Ok(Self::Fp8Rows),
            (_, F32, [_, _], [height @ (1 | 128), 128, 128]) => Ok(Self::Fp8Blocks(height.into())),
            (_, F8E8M0, _, [1, 1, 32]) => Ok(Self::Microscaling),
            (_, _, shape, _) => {
                let problem = format!("x1Scale {shape:?} does not fit the groups {groups:?}");
                Err(Error::new(ACLNN_INVALID, problem))
            }
        }
    }

    /// The rows and columns in a block of `x1`, and in one of `x2`.
    fn blocks(self, depth: usize) -> [[usize; 2]; 2] {
        match self {
            Self::Int8Rows | Self::Fp8Rows | Self::Fp8Tensor => [[1, depth]; 2],
            Self::Fp8Blocks(height) => [[height, 128], [128, 128]],
            Self::Microscaling => [[1, 32]; 2],
        }
    }

    /// The scales of a matrix of this shape, as a matrix with an element for each block.
    fn scales(self, name: &str, view: View, shape: [usize; 2], block: [usize; 2]) -> Result<View> {
        let [down, across] = [0, 1].map(|axis| shape[axis].div_ceil(block[axis]));
        let wanted: &[usize] = match self {
            Self::Fp8Blocks(_) => &[down, across],
            Self::Microscaling => &[down, across.div_ceil(2), 2],
            _ => return column(name, view, down),
        };
        ensure!(
            view.shape[..] == *wanted,
            ACLNN_INVALID,
            "{name} is {:?}, not {wanted:?}",
            view.shape
        );
        as_matrix(view, down)
    }

    fn bias(self, x2_scales: &View) -> Result<Bias> {
        match self {
            Self::Fp8Tensor if x2_scales.len() == 1 => Ok(Bias::Scaled),
            Self::Fp8Tensor | Self::Fp8Blocks(_) => {
                Err(Error::new(ACLNN_INVALID, "these scales allow no bias"))
            }
            Self::Fp8Rows if context::presents(Release::V9_0_0) => Ok(Bias::Scaled),
            _ => Ok(Bias::Plain),
        }
    }
}
