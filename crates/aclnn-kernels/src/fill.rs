//! Sets every element to one value.

use crate::operands::Operands;
use crate::{Cpu, DType, Failure, Number, View, elementwise};

/// [`Kernel::Fill`](crate::Kernel::Fill).
pub(crate) fn fill(cpu: &Cpu, operands: Operands, value: Number) -> Result<(), Failure> {
    let out = operands.view(0);
    let (mut given, given_dtype) = match value {
        Number::Int(int) => (int as u64, DType::I64),
        Number::Float(float) => (float.to_bits(), DType::F64),
    };
    // The value is converted once, and then copied.
    let mut element = 0u64;
    let element = (&raw mut element).cast();
    let convert =
        [repeated((&raw mut given).cast(), given_dtype, &[]), repeated(element, out.dtype, &[])];
    let spread = [repeated(element, out.dtype, &out.shape), out.clone()];
    // SAFETY: both variables outlive the calls, and have the size and alignment for any dtype.
    unsafe {
        elementwise::cast(cpu, Operands::new(&convert))?;
        elementwise::cast(cpu, Operands::new(&spread))
    }
}

/// One element, at every index of `shape`.
pub(crate) fn repeated(element: *mut u8, dtype: DType, shape: &[usize]) -> View {
    View {
        first: element,
        dtype,
        shape: shape.iter().copied().collect(),
        strides: shape.iter().map(|_| 0).collect(),
    }
}
