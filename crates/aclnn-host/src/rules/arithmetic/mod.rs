//! Element-wise arithmetic, comparisons, logic and selection.
//!
//! CANN plans them all alike: it makes each input dense, casts it to the dtype that the operator
//! computes in, runs one kernel, casts the result and copies it into the output. They differ in the
//! dtypes that they take, and in the steps that they may skip.

pub(crate) mod binary;
pub(crate) mod masks;
pub(crate) mod remainder;
pub(crate) mod unary;
pub(crate) mod with_scalar;

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Arithmetic, MAX_RANK, Number, View};
use smallvec::smallvec;

use crate::base::error::*;
use crate::rules::copy::require_cast;
use crate::rules::job::Views;
use crate::rules::operand::{Shape, USUAL, broadcast, expand, require_among, require_result_shape};
use crate::rules::promotion::{require_can_cast, try_promote};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::Tensor;

/// The dtypes that most of these operators have no vector kernel for.
const USUALLY_ON_AI_CPU: &[DType] = &[I16, U16, U32, F64];

/// The operands of one call, with a valid dtype and shape each.
struct Operands<'a> {
    inputs: &'a [&'a Tensor],
    /// The inputs in their own shapes, then the output.
    views: Views,
}

/// How CANN runs one call.
#[derive(Clone, Copy)]
struct Route {
    operation: Arithmetic,
    compute: DType,
    /// The values of `compute` for which the kernel runs on the AI CPU.
    on_ai_cpu: &'static [DType],
    /// For each input, whether the kernel follows its strides. Nothing checks its range then.
    unstaged: [bool; 2],
    /// A number that takes the place of the operation's second input.
    scalar: Option<Number>,
}

impl Route {
    fn new(operation: Arithmetic, compute: DType, on_ai_cpu: &'static [DType]) -> Self {
        Self { operation, compute, on_ai_cpu, unstaged: [false; 2], scalar: None }
    }
}

impl<'a> Operands<'a> {
    /// The inputs must have one of `dtypes` each, and broadcast to exactly the shape of `out`.
    fn new(inputs: &'a [&'a Tensor], dtypes: &[DType], out: &Tensor) -> Result<Self> {
        let mut views = Views::with_capacity(inputs.len() + 1);
        let mut shape = Shape::new();
        for input in inputs {
            let view = input.view_of("an input", dtypes)?;
            if view.shape != shape {
                shape = broadcast(&shape, &view.shape)?;
            }
            views.push(view);
        }
        let out = out.any_view()?;
        require_result_shape(&shape, &out)?;
        views.push(out);
        Ok(Self { inputs, views })
    }

    fn dtype(&self, input: usize) -> DType {
        self.views[input].dtype
    }

    fn out(&self) -> &View {
        &self.views[self.inputs.len()]
    }

    fn require_output_among(&self, dtypes: &[DType]) -> Result {
        require_among("the output", self.out().dtype, dtypes)
    }

    fn require_output_to_hold(&self, result: DType) -> Result {
        let out = self.out().dtype;
        if out.is_one_byte_float() { Ok(()) } else { require_can_cast("the result", result, out) }
    }

    /// The dtype that holds both inputs, where one of rank 0 beside a larger one counts as a scalar.
    fn promoted_by_rank(&self) -> Result<DType> {
        let (x, y) = (&self.views[0], &self.views[1]);
        match (x.shape.is_empty(), y.shape.is_empty()) {
            (false, true) => promote_with_scalar(x.dtype, y.dtype),
            (true, false) => promote_with_scalar(y.dtype, x.dtype),
            _ => try_promote(x.dtype, y.dtype),
        }
    }

    fn job(self, route: Route) -> Result<Job> {
        let Route { operation, compute, .. } = route;
        let out = self.out();
        if out.is_empty() {
            return Ok(Job::default());
        }
        let result = if matches!(operation, Arithmetic::Compare(_)) { Bool } else { compute };
        require_cast(result, out.dtype)?;
        let mut on_ai_cpu = route.on_ai_cpu.contains(&compute)
            || ai_cpu::casts(result, out.dtype)
            || ai_cpu::writes(out);
        let mut cast_bytes = bytes_to_cast(out, result);
        for (index, (input, view)) in self.inputs.iter().zip(&self.views).enumerate() {
            if route.unstaged.get(index) == Some(&true) {
                continue;
            }
            input.check_storage(view)?;
            let is_condition = operation == Arithmetic::Select && index == 0;
            let wanted = if is_condition { Bool } else { compute };
            on_ai_cpu |= ai_cpu::reads(view) || ai_cpu::casts(view.dtype, wanted);
            cast_bytes = cast_bytes.saturating_add(bytes_to_cast(view, wanted));
        }

        let shape = out.shape.clone();
        let kernel = match route.scalar {
            Some(scalar) => kernels::arithmetic_with_scalar(operation, compute, scalar),
            None => kernels::arithmetic(operation, compute),
        };
        let mut job = Job::kernel(kernel, self.views);
        job.on_ai_cpu = on_ai_cpu;
        job.reserve(cast_bytes);
        // The kernel broadcasts as it reads, so that takes no workspace.
        for view in job.views.iter_mut().filter(|view| view.shape != shape) {
            *view = expand(view, &shape);
        }
        Ok(job)
    }
}

/// The size of the intermediate tensor, if `view` needs one to be in `dtype`.
fn bytes_to_cast(view: &View, dtype: DType) -> u64 {
    if view.dtype == dtype { 0 } else { (view.len() as u64).saturating_mul(dtype.size() as u64) }
}

/// A tensor keeps its dtype unless the scalar is of a higher kind: bool, then integer, then float.
fn promote_with_scalar(tensor: DType, scalar: DType) -> Result<DType> {
    let scalar_counts = tensor == Bool || (scalar.is_float() && !tensor.is_float());
    if scalar_counts { try_promote(tensor, scalar) } else { Ok(tensor) }
}

/// Runs a rule that has no limit on the rank. Dense operands of one shape that is too long for a
/// view are given to it as vectors.
fn in_any_rank<const N: usize>(
    tensors: [&Tensor; N],
    rule: impl FnOnce([&Tensor; N]) -> Result<Job>,
) -> Result<Job> {
    let shape = &tensors[0].shape;
    if shape.len() > MAX_RANK && tensors.iter().all(|tensor| tensor.shape == *shape) {
        let vectors: Vec<Tensor> = tensors.iter().filter_map(|&tensor| as_vector(tensor)).collect();
        if let Ok(vectors) = <[Tensor; N]>::try_from(vectors) {
            return rule(vectors.each_ref());
        }
    }
    rule(tensors)
}

/// None unless it is dense.
fn as_vector(tensor: &Tensor) -> Option<Tensor> {
    let mut len = 1i64;
    for (&extent, &stride) in tensor.shape.iter().zip(&tensor.strides).rev() {
        if extent < 0 || (extent > 1 && len > 0 && stride != len) {
            return None;
        }
        len = len.checked_mul(extent)?;
    }
    Some(Tensor { shape: smallvec![len], strides: smallvec![1], ..*tensor })
}
