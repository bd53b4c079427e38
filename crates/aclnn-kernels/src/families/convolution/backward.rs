//! The gradients of a convolution.

use super::{Convolution, weight_gradient, with_rounded};
use crate::base::{DType, View};
use crate::families::reduce::sum;
use crate::kernel::Kernel;
use crate::tiles::Operands;

/// The gradients of a [`Convolution`]. `wanted` tells which: those of `x`, the weight and the bias.
///
/// The operands are `[grad, x, weight]` and then each wanted gradient, with its operand's shape. `grad`
/// has that of the convolution's result.
pub fn convolution_backward(convolution: Convolution, wanted: [bool; 3]) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let [grad, x, weight] = [0, 1, 2].map(|operand| operands.view(operand));
        let mut outputs = (3..operands.count()).map(|operand| operands.view(operand));
        let [grad_x, grad_weight, grad_bias] =
            wanted.map(|is_wanted| if is_wanted { outputs.next() } else { None });

        if let Some(out) = grad_x {
            let reverse = Convolution { is_transposed: !convolution.is_transposed, ..convolution };
            let views = [grad, weight, out].map(View::clone);
            // SAFETY: these are operands.
            reverse.run_rounded(cpu, unsafe { Operands::new(&views) })?;
        }
        if let Some(out) = grad_weight {
            // The windows of a transposed convolution lie in its result.
            let views = if convolution.is_transposed { [grad, x, out] } else { [x, grad, out] };
            let views = views.map(View::clone);
            // SAFETY: these are operands.
            with_rounded(cpu, convolution.dtype, unsafe { Operands::new(&views) }, &|rounded| {
                weight_gradient::compute(cpu, &convolution, rounded)
            })?;
        }
        if let Some(out) = grad_bias {
            let mut per_channel = out.clone();
            per_channel.shape = [1, out.shape[0], 1, 1].into_iter().collect();
            per_channel.strides = [0, out.strides[0], 0, 0].into_iter().collect();
            let views = [grad.clone(), per_channel];
            // SAFETY: these are the elements of two operands.
            sum(DType::F32).call(cpu, unsafe { Operands::new(&views) })?;
        }
        Ok(())
    })
}
