//! One step, by the vendor's kernel where the device and the operands allow, and else composed.

use super::{AdamaxParams, AdamaxTensors, composed};
use crate::ops::by_name::{ADAMAX_OF_SCALARS, ADAMAX_OF_TENSORS, Kernel};
use crate::ops::call::Call;
use crate::ops::copy::{cast, cast_into};
use crate::tensor::Parts;
use crate::{DType, DynView, DynViewMut, Result, Stream, TensorView, TensorViewMut};

/// The kernel's cores keep apart at multiples of this many bytes from the start of a tensor that it
/// writes. Every block starts at such a multiple.
const ALIGNMENT: usize = 32;

/// The five hyper-parameters.
#[derive(Clone, Copy)]
pub(super) enum Numbers<'a> {
    Host(&'a AdamaxParams),
    /// Each of rank 0.
    Device(&'a AdamaxTensors<'a>),
}

/// `state` is `var`, `m` and `v`: three different tensors, with `grad`'s shape.
pub(super) fn step(
    call: Call<'_>,
    mut state: [DynViewMut<'_>; 3],
    grad: &DynView<'_>,
    numbers: Numbers<'_>,
) -> Result<()> {
    let Call { name, stream, .. } = call;
    if call.dtype == DType::F32 {
        let [var, m, v] = state.map(DynViewMut::typed);
        return in_f32(name, stream, &[var?, m?, v?], &grad.typed()?, numbers);
    }
    // Staying in f16 would lose a small epsilon, and change the other numbers.
    let scratch = || stream.allocate_for::<f32>(name, grad.shape());
    let mut wide = [scratch()?, scratch()?, scratch()?];
    let wide_grad = cast::<f32>(stream, grad)?;
    state.iter().zip(&mut wide).try_for_each(|(narrow, wide)| cast_into(stream, narrow, wide))?;
    in_f32(name, stream, &wide.each_mut().map(|wide| wide.view_mut()), &wide_grad.view(), numbers)?;
    wide.iter().zip(&mut state).try_for_each(|(wide, narrow)| cast_into(stream, wide, narrow))
}

fn in_f32(
    name: &str,
    stream: &Stream,
    state: &[TensorViewMut<'_, f32>; 3],
    grad: &TensorView<'_, f32>,
    numbers: Numbers<'_>,
) -> Result<()> {
    if suit_the_kernel(state, grad) && by_name(stream, state, grad, numbers)? {
        return Ok(());
    }
    composed::step(name, stream, state, grad, numbers)
}

fn suit_the_kernel(state: &[TensorViewMut<'_, f32>; 3], grad: &TensorView<'_, f32>) -> bool {
    let is_dense_and_aligned = |view: &TensorViewMut<'_, f32>| {
        let start = view.layout().offset() * size_of::<f32>();
        view.layout().is_contiguous() && start.is_multiple_of(ALIGNMENT)
    };
    grad.layout().len() > 0
        && grad.layout().is_contiguous()
        && state.iter().all(is_dense_and_aligned)
}

fn by_name(
    stream: &Stream,
    [var, m, v]: &[TensorViewMut<'_, f32>; 3],
    grad: &TensorView<'_, f32>,
    numbers: Numbers<'_>,
) -> Result<bool> {
    let use_locking = false;
    // SAFETY: the four have one shape and suit the kernel, and each number has one element. The output is
    // meant to be `var`.
    Kernel::Adamax.try_launch(stream, || unsafe {
        match numbers {
            Numbers::Host(&AdamaxParams { beta1_power, lr, beta1, beta2, epsilon }) => {
                let arguments =
                    (var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad, use_locking, var);
                ADAMAX_OF_SCALARS.attempt(stream, arguments)
            }
            Numbers::Device(AdamaxTensors { beta1_power, lr, beta1, beta2, epsilon }) => {
                let arguments =
                    (var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad, use_locking, var);
                ADAMAX_OF_TENSORS.attempt(stream, arguments)
            }
        }
    })
}
