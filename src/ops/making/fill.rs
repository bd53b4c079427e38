//! One value in every element.

use crate::ops::check::on_device;
use crate::ops::entry::FILL;
use crate::tensor::Parts;
use crate::{AsViewMut, DType, Element, Result, Stream, Tensor, TensorViewMut};

/// The first release in which the runtime sets memory on the device. Before it, the runtime clears
/// a buffer on the CPU and sends that across the bus.
const HAS_DEVICE_MEMSET: &str = "9.2.0-beta.1";

impl Stream {
    /// A tensor of zeros. In a plan or a graph, each run zeroes it again.
    ///
    /// # Errors
    ///
    /// As for [`Stream::empty`].
    pub fn zeros<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T>> {
        let mut tensor = self.allocate_for("zeros", shape)?;
        let device = self.device();
        if device.is_older_than(HAS_DEVICE_MEMSET) && FILL.lookup.is_present(device) {
            // It is filled as bytes, because CANN fills some wider types on its slow AI CPU.
            launch(self, tensor.bytes_mut()?, 0)?;
        } else {
            self.set_to_zero(tensor.block())?;
        }
        Ok(tensor)
    }

    /// A tensor with `value` in every element. In a plan or a graph, each run fills it again.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// assert_eq!(stream.download(&stream.full(&[3], 0.5f32)?)?, [0.5; 3]);
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Stream::empty`].
    pub fn full<T: Element>(&self, shape: &[usize], value: T) -> Result<Tensor<T>> {
        let mut tensor = self.allocate_for("full", shape)?;
        fill(self, &mut tensor, value)?;
        Ok(tensor)
    }
}

/// Sets every element of `x` to `value`. It takes all element types.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut x = stream.zeros::<i32>(&[2, 2])?;
/// aclnn::ops::fill(&stream, &mut x.view_mut().select(1, 0)?, 7)?;
/// assert_eq!(stream.download(&x)?, [7, 0, 7, 0]);
/// # aclnn::Result::Ok(())
/// ```
pub fn fill<T: Element>(stream: &Stream, x: &mut impl AsViewMut<Elem = T>, value: T) -> Result<()> {
    on_device("fill", stream, "x", x)?;
    let x = x.view_mut();
    // The other types are filled as the signed integer with the same bits. CANN lacks some of them,
    // and leaves others to its slow AI CPU.
    match (T::DTYPE, size_of::<T>()) {
        (DType::F32 | DType::F16 | DType::Bf16 | DType::Bool, _) => launch(stream, x, value),
        (_, 1) => launch::<i8>(stream, x.reinterpreted(), bytemuck::cast(value)),
        (_, 2) => launch::<i16>(stream, x.reinterpreted(), bytemuck::cast(value)),
        (_, 4) => launch::<i32>(stream, x.reinterpreted(), bytemuck::cast(value)),
        _ => launch::<i64>(stream, x.reinterpreted(), bytemuck::cast(value)),
    }
}

fn launch<T: Element>(stream: &Stream, mut x: TensorViewMut<'_, T>, value: T) -> Result<()> {
    // SAFETY: there is only one tensor.
    unsafe { FILL.launch(stream, (&mut x, value)) }
}
