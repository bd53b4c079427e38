//! Phase 1 of the two kernels that have no aclnn entry point: `Adds` and `ApplyAdaMax`.
//!
//! A kernel gets each tensor's shape and the address of its first element, and no strides.

use std::ffi::CStr;
use std::hash::{BuildHasher, Hash, Hasher};

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Number, View};

use crate::base::c_types::{NNOPBASE_FLOAT, NNOPBASE_OWN_DTYPE, aclScalar, aclTensor};
use crate::base::config::InstalledKernels;
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::base::release::Release;
use crate::base::{dtype, lock, to_c};
use crate::rules::job::Views;
use crate::rules::{Argument, Caching, Call, Job, Planned, Raw};
use crate::state::calls::executor::as_operator_error;
use crate::state::calls::objects::Objects;
use crate::state::data::by_name::{Given, Request};
use crate::state::data::work::Action;
use crate::state::machine::context;

const ADDS: &str = "Adds";
const ADAMAX: &str = "ApplyAdaMax";
/// AdaMax's cores keep apart at multiples of this many bytes from the start of each tensor.
const ADAMAX_ALIGNMENT: usize = 32;

/// The operator type of this name, if the current device has it.
pub(crate) fn find_type(name: &CStr) -> Result<&'static str> {
    let device = context::require()?.device;
    let has_types = device.release != Some(Release::V9_0_0)
        && lock(&device.by_name).kernels != InstalledKernels::NoOperatorTypes;
    let found = [ADDS, ADAMAX].into_iter().find(|known| known.as_bytes() == name.to_bytes());
    let missing = || Error::new(ACLNN_NULL, format!("no installed package has the type {name:?}"));
    found.filter(|_| has_types).ok_or_else(missing)
}

/// An input or an output.
enum Operand {
    /// The view is dense, whatever the descriptor's strides were.
    Tensor {
        view: View,
        was_dense: bool,
    },
    Scalar {
        dtype: DType,
        value: f32,
    },
}

impl Operand {
    fn new(given: Given, objects: &Objects) -> Result<Self> {
        match given {
            Given::Tensor(handle) => {
                let handle: *const aclTensor = to_c(handle).cast();
                let view = handle.resolve(objects)?.any_view()?;
                let dense = View::dense(view.first, view.dtype, &view.shape);
                Ok(Self::Tensor { view: dense, was_dense: view.is_empty() || view.is_dense() })
            }
            Given::Scalar { handle, dtype: wanted } => {
                let handle: *const aclScalar = to_c(handle).cast();
                let scalar = handle.resolve(objects)?;
                let dtype = match wanted {
                    _ if scalar.dtype == F64 => F32,
                    NNOPBASE_OWN_DTYPE => scalar.dtype,
                    _ => dtype::from_code(wanted as i32)?,
                };
                if (scalar.dtype, dtype) == (F32, F16) {
                    let problem = "CANN converts a scalar from f32 to f16 wrongly; make it as f16";
                    return Err(Error::new(ACLNN_INNER, problem).breaks(FindingKind::KernelByName));
                }
                Ok(Self::Scalar { dtype, value: scalar.value.to_f32() })
            }
            _ => Err(no_binary()),
        }
    }

    fn dtype(&self) -> DType {
        match self {
            Self::Tensor { view, .. } => view.dtype,
            Self::Scalar { dtype, .. } => *dtype,
        }
    }

    fn shape(&self) -> &[usize] {
        match self {
            Self::Tensor { view, .. } => &view.shape,
            Self::Scalar { .. } => &[],
        }
    }

    fn view(&self) -> Result<&View> {
        match self {
            Self::Tensor { view, .. } => Ok(view),
            Self::Scalar { .. } => Err(Error::new(ACLNN_TILING, "a scalar stands for a tensor")),
        }
    }
}

fn no_binary() -> Box<Error> {
    Error::new(ACLNN_NO_BINARY, "no binary of this operator type takes these parameters")
}

/// `value` is attribute 0, if that is a float.
pub(crate) fn plan(request: &Request, value: Option<f32>) -> Result<Planned> {
    let given = || request.inputs.iter().chain(&request.outputs);
    let descriptor = |given: &Given| match *given {
        Given::Tensor(handle) | Given::Scalar { handle, .. } => Some(Raw::Descriptor(handle)),
        _ => None,
    };
    let arguments: Vec<Raw> = given().filter_map(descriptor).collect();
    let operator = Function::NnopbaseRunWithWorkspace;
    Call { operator, missing_in: &[], arguments: &arguments }.plan(|objects| {
        let operands = given().map(|&given| Operand::new(given, objects));
        let operands = operands.collect::<Result<Vec<_>>>()?;
        let (inputs, outputs) = operands.split_at(request.inputs.len());

        let mut installation = lock(&context::require().map_err(as_operator_error)?.device.by_name);
        installation.consult_cache(key(request, &operands, value), scalars_among(inputs))?;
        let is_wrong = installation.kernels == InstalledKernels::Wrong;
        let job = match (request.operator_type, inputs, outputs) {
            _ if installation.kernels == InstalledKernels::NoBinaries => Err(no_binary()),
            (ADDS, [x], [y]) => adds(x, value, y, is_wrong),
            (ADAMAX, [var, m, v, numbers @ .., grad], [out]) if numbers.len() == 5 => {
                adamax([var, m, v, grad, out], numbers, is_wrong)
            }
            _ => Err(no_binary()),
        };
        let late_error = strided_input(request, inputs);
        Ok(Job { caching: Caching::Never, late_error, ..job? })
    })
}

/// Whether an attribute can be read as Adds's `value`.
pub(crate) fn is_float(size: usize, kind: u32) -> bool {
    size == size_of::<f32>() && kind == NNOPBASE_FLOAT
}

fn key(request: &Request, operands: &[Operand], value: Option<f32>) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    (request.operator_type, value.map(f32::to_bits)).hash(&mut hasher);
    operands.iter().for_each(|operand| (operand.dtype(), operand.shape()).hash(&mut hasher));
    hasher.finish()
}

fn scalars_among(inputs: &[Operand]) -> u64 {
    let is_scalar = |input| matches!(input, &Operand::Scalar { .. });
    inputs.iter().fold(0, |bits, input| bits << 1 | u64::from(is_scalar(input)))
}

/// Only phase 2 refuses a strided input, with a text that has the input's name.
fn strided_input(request: &Request, inputs: &[Operand]) -> Option<Box<Error>> {
    let is_strided = |input| matches!(input, &Operand::Tensor { was_dense: false, .. });
    let index = inputs.iter().position(is_strided)?;
    if request.named_inputs & (1 << index) != 0 {
        return Some(Error::new(ACLNN_INNER, format!("input {index} is not contiguous")));
    }
    let problem = format!("input {index} is not contiguous and has no name, so CANN would abort");
    Some(Error::new(ACLNN_INNER, problem).breaks(FindingKind::KernelByName))
}

/// There is a binary for each of `dtypes`, in which all operands have that one.
fn require_binary<'a>(mut operands: impl Iterator<Item = &'a Operand>, dtypes: &[DType]) -> Result {
    let dtype = operands.next().map(Operand::dtype).filter(|dtype| dtypes.contains(dtype));
    let dtype = dtype.ok_or_else(no_binary)?;
    if operands.all(|operand| operand.dtype() == dtype) { Ok(()) } else { Err(no_binary()) }
}

fn adds(x: &Operand, value: Option<f32>, y: &Operand, is_wrong: bool) -> Result<Job> {
    require_binary([x, y].into_iter(), &[F32, F16, Bf16, I16, I32, I64])?;
    let (x, y) = (x.view()?, y.view()?);
    if y.is_empty() {
        return Ok(Job::default());
    }
    ensure!(x.shape == y.shape, ACLNN_TILING, "x is {:?}, and y is {:?}", x.shape, y.shape);
    let value = value.ok_or_else(|| Error::new(ACLNN_TILING, "attribute 0 is no float"))?;
    let other = Number::Float(f64::from(if is_wrong { -value } else { value }));
    let kernel = kernels::adds(F32, other, Number::Int(1));
    Ok(Job::new(Action::Kernel(kernel), Views::from_buf([x.clone(), y.clone()]), 1, 0))
}

/// Only `var`'s shape is looked at. `m` and `v` are written, although they are inputs.
fn adamax(tensors: [&Operand; 5], numbers: &[Operand], is_wrong: bool) -> Result<Job> {
    require_binary(tensors.into_iter().chain(numbers), &[F32, F16])?;
    let [var, m, v, grad, out] = tensors.map(Operand::view);
    let [var, m, v, grad, out] = [var?, m?, v?, grad?, out?];
    if out.is_empty() || var.is_empty() {
        return Ok(Job::default());
    }
    let defect = |cause: &str| Ok(Job::new(Action::Defect(cause.into()), Views::new(), 0, 0));
    if [m, v, grad, out].iter().any(|view| view.len() < var.len()) {
        return defect("a tensor is shorter than var, and would be overrun");
    }
    if [m, v, out].iter().any(|view| !view.first.addr().is_multiple_of(ADAMAX_ALIGNMENT)) {
        return defect("a written tensor does not start at a multiple of 32 bytes");
    }

    let mut views = Views::new();
    let mut known = [None; 5];
    for (known, number) in known.iter_mut().zip(numbers) {
        match number {
            Operand::Scalar { value, .. } => *known = Some(*value),
            Operand::Tensor { view, .. } if view.is_empty() => {
                return defect("a hyper-parameter has no element");
            }
            Operand::Tensor { view, .. } => {
                views.push(View::dense(view.first, view.dtype, &Default::default()));
            }
        }
    }
    let (m_in, v_in) = if is_wrong { (v, m) } else { (m, v) };
    let like_var = |view: &View| View { first: view.first, ..var.clone() };
    views.extend([var, m_in, v_in, grad].map(like_var));
    let inputs = views.len();
    views.extend([out, m, v].map(like_var));
    Ok(Job::new(Action::Kernel(kernels::adamax_of_operands(known)), views, inputs, 0))
}
