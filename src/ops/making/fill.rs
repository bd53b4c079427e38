//! One value in every element.

use arrayvec::ArrayVec;

use crate::ops::call::Call;
use crate::ops::entry::FILL;
use crate::ops::table;
use crate::tensor::{Layout, Parts, UniqueTensor, Value};
use crate::{
    DType, DynTensor, DynViewMut, Element, Error, F8E4M3, F8E5M2, OutputOf, Result, Scalar, Stream,
    Tensor, bf16, f16,
};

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

    /// Like [`Stream::full`], with the element type as a value. A float type rounds `value`.
    ///
    /// ```
    /// use aclnn::{DType, DynTensor, bf16};
    /// # let stream = &aclnn::Device::auto()?.stream()?;
    /// let x = DynTensor::full(stream, DType::Bf16, &[2], 0.1)?;
    /// assert_eq!(stream.download(&x.typed::<bf16>()?)?, [bf16::from_f32(0.1); 2]);
    /// assert!(DynTensor::full(stream, DType::U8, &[2], 256).is_err());
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Stream::empty`], or `dtype` cannot hold `value`. An integer type holds the whole
    /// numbers in its range, and `bool` holds 0 and 1. No number converts to `HiFloat8` or `F8E8M0`;
    /// give [`Stream::full`] their bits.
    pub fn full(
        stream: &Stream,
        dtype: DType,
        shape: &[usize],
        value: impl Into<Scalar>,
    ) -> Result<Self> {
        let bytes = element_of("full", "value", dtype, value.into())?;
        let mut tensor = UniqueTensor::new("full", stream, dtype, shape)?;
        fill_with_bytes(stream, tensor.view_mut(), dtype, &bytes)?;
        Ok(tensor.into_shared())
    }
}

/// The bytes of one element.
pub(crate) type Bytes = ArrayVec<u8, 8>;

fn element_of(operator: &str, name: &str, dtype: DType, value: Scalar) -> Result<Bytes> {
    encode(dtype, value).ok_or_else(|| {
        Error::invalid_argument(
            operator,
            format_args!("{name} {value} does not convert to {dtype}"),
        )
    })
}

/// `value` as an element of `dtype`, if that can hold it.
fn encode(dtype: DType, value: Scalar) -> Option<Bytes> {
    let wide = value.to_f64();
    let float = wide as f32;
    let whole = match value.0 {
        Value::Int(int) => Some(i128::from(int)),
        Value::Float(_) => (wide.fract() == 0.0).then_some(wide as i128),
    };
    let exceeds = |largest: f32| float.abs() > largest;
    match dtype {
        DType::F64 => bytes_of(wide),
        _ if wide.is_finite() && dtype.round(float).is_infinite() => None,
        DType::F32 => bytes_of(float),
        DType::F16 => bytes_of(f16::from_f32(float)),
        DType::Bf16 => bytes_of(bf16::from_f32(float)),
        // The `from_f32` of these two saturates. An `F8E5M2` is the upper byte of an `f16`.
        DType::F8E5M2 if float.is_infinite() => bytes_of(f16::from_f32(float).to_be_bytes()[0]),
        DType::F8E5M2 if !exceeds(F8E5M2::MAX.to_f32()) => bytes_of(F8E5M2::from_f32(float)),
        DType::F8E4M3 if !exceeds(F8E4M3::MAX.to_f32()) => bytes_of(F8E4M3::from_f32(float)),
        DType::Bool if matches!(whole, Some(0 | 1)) => bytes_of(whole == Some(1)),
        DType::I8 => bytes_of(i8::try_from(whole?).ok()?),
        DType::I16 => bytes_of(i16::try_from(whole?).ok()?),
        DType::I32 => bytes_of(i32::try_from(whole?).ok()?),
        DType::I64 => bytes_of(i64::try_from(whole?).ok()?),
        DType::U8 => bytes_of(u8::try_from(whole?).ok()?),
        DType::U16 => bytes_of(u16::try_from(whole?).ok()?),
        DType::U32 => bytes_of(u32::try_from(whole?).ok()?),
        DType::U64 => bytes_of(u64::try_from(whole?).ok()?),
        DType::F8E5M2 | DType::F8E4M3 | DType::Bool | DType::HiFloat8 | DType::F8E8M0 => None,
    }
}

fn bytes_of<T: Element>(element: T) -> Option<Bytes> {
    bytemuck::bytes_of(&element).try_into().ok()
}

impl Call<'_> {
    /// The argument `name` as an element of the call's dtype.
    pub(crate) fn element(&self, name: &str, value: Scalar) -> Result<Bytes> {
        element_of(self.name, name, self.dtype, value)
    }

    /// [`fill`] with an [`element`](Self::element).
    pub(crate) fn fill_with(&self, x: DynViewMut<'_>, element: &[u8]) -> Result<()> {
        fill_with_bytes(self.stream, x, self.dtype, element)
    }

    /// A scratch tensor of zeros. That takes a launch.
    pub(crate) fn zeros(&self, dtype: DType, shape: &[usize]) -> Result<UniqueTensor> {
        zeros(self.name, self.stream, dtype, shape)
    }

    /// [`fill`] with a number that the dtype of `x` can hold.
    pub(crate) fn fill_with_number(&self, x: DynViewMut<'_>, value: Scalar) -> Result<()> {
        let dtype = x.dtype();
        fill_with_bytes(self.stream, x, dtype, &element_of(self.name, "value", dtype, value)?)
    }

    /// [`fill`] with 0, for any dtype.
    pub(crate) fn fill_with_zeros(&self, x: DynViewMut<'_>) -> Result<()> {
        let dtype = x.dtype();
        fill_with_bytes(self.stream, x, dtype, &[0; size_of::<u64>()][..dtype.size()])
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
        crate::launch::set_to_zero(stream, block)?;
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
