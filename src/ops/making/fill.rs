//! One value in every element.

use crate::ops::call::Call;
use crate::ops::entry::FILL;
use crate::ops::table;
use crate::tensor::{Layout, Parts, UniqueTensor};
use crate::{DType, DynTensor, DynViewMut, Element, OutputOf, Result, Stream, Tensor, bf16, f16};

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
        zeros("zeros", self, T::DTYPE, shape)?.into_typed()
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

impl DynTensor {
    /// Like [`Stream::zeros`], with the element type as a value.
    pub fn zeros(stream: &Stream, dtype: DType, shape: &[usize]) -> Result<Self> {
        Ok(zeros("zeros", stream, dtype, shape)?.into_shared())
    }
}

impl Call<'_> {
    /// A scratch tensor of zeros. That takes a launch.
    pub(crate) fn zeros(&self, dtype: DType, shape: &[usize]) -> Result<UniqueTensor> {
        zeros(self.name, self.stream, dtype, shape)
    }
}

fn zeros(operator: &str, stream: &Stream, dtype: DType, shape: &[usize]) -> Result<UniqueTensor> {
    let tensor = UniqueTensor::new(operator, stream, dtype, shape)?;
    let (device, block) = (stream.device(), tensor.block());
    if device.is_older_than(HAS_DEVICE_MEMSET) && FILL.lookup.is_present(device) {
        // It is filled as bytes, because CANN fills some wider types on its slow AI CPU.
        let bytes = DynViewMut::new(block, Layout::dense(operator, &[block.bytes()])?, DType::I8);
        launch(stream, bytes, 0i8)?;
    } else {
        stream.set_to_zero(block)?;
    }
    Ok(tensor)
}

/// Sets every element of `x` to `value`, which has its element type.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut x = stream.zeros::<i32>(&[2, 2])?;
/// aclnn::ops::fill(&stream, &mut x.view_mut().select(1, 0)?, 7)?;
/// assert_eq!(stream.download(&x)?, [7, 0, 7, 0]);
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(fill)]
pub fn fill<T: Element>(stream: &Stream, x: &mut impl OutputOf<T>, value: T) -> Result<()> {
    fill_with_bytes(stream, x.as_dyn_mut(), T::DTYPE, bytemuck::bytes_of(&value))
}

fn fill_with_bytes(stream: &Stream, x: DynViewMut<'_>, dtype: DType, value: &[u8]) -> Result<()> {
    use bytemuck::pod_read_unaligned as read;
    Call::begin_with_dtype(&table::FILL, stream, "value", dtype)?.input("x", &x)?;
    match (dtype, dtype.size()) {
        (DType::F32, _) => launch::<f32>(stream, x, read(value)),
        (DType::F16, _) => launch::<f16>(stream, x, read(value)),
        (DType::Bf16, _) => launch::<bf16>(stream, x, read(value)),
        (DType::Bool, _) => launch(stream, x, value != [0]),
        // The other types are filled as the signed integer with the same bits. CANN lacks some of them,
        // and leaves others to its slow AI CPU.
        (_, 1) => launch::<i8>(stream, x, read(value)),
        (_, 2) => launch::<i16>(stream, x, read(value)),
        (_, 4) => launch::<i32>(stream, x, read(value)),
        _ => launch::<i64>(stream, x, read(value)),
    }
}

/// `T` has the size of `x`'s elements.
fn launch<T: Element>(stream: &Stream, x: DynViewMut<'_>, value: T) -> Result<()> {
    // SAFETY: there is only one tensor.
    unsafe { FILL.launch(stream, (&x.reinterpreted(T::DTYPE), value)) }
}
