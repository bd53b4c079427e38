//! What the body of every operator begins with: checking its operands, and finding its outputs.
//!
//! An operator's public forms are generic, and only pass their operands on as [`DynView`](crate::DynView)s and
//! [`Destination`]s. Its one body is not generic, and checks each argument once.
//!
//! A launch fails on a poisoned stream, but a call on empty tensors may launch nothing. So [`Call`]
//! checks the stream if the first operand or an output is empty, and a body can then just return.

use super::check::{not_among, of_dtype, on_device, require_device, require_shape};
use crate::runtime::Block;
use crate::tensor::{Layout, Parts, UniqueTensor};
use crate::{DType, DynViewMut, Error, ErrorKind, Input, Kind, Output, Result, Stream};

/// A safe operator's facts from `spec/`. They are all in [`table`](super::table).
pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) dtypes: &'static [DType],
}

/// One call of an operator, whose first operand has settled the dtype.
#[derive(Clone, Copy)]
pub(crate) struct Call<'s> {
    pub(crate) name: &'static str,
    pub(crate) stream: &'s Stream,
    pub(crate) dtype: DType,
    /// The name of that operand.
    first: &'static str,
}

impl<'s> Call<'s> {
    /// Checks that the first operand is on the stream's device, and that the operator takes its dtype.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn begin(
        row: &Row,
        stream: &'s Stream,
        name: &'static str,
        x: &impl Input,
    ) -> Result<Self> {
        on_device(row.name, stream, name, x)?;
        if x.layout().len() == 0 {
            stream.check_usable()?;
        }
        Self::begin_with_dtype(row, stream, name, x.dtype())
    }

    /// For an operator that reads no tensor of its dtype. `name` is what has that dtype.
    #[inline]
    pub(crate) fn begin_with_dtype(
        row: &Row,
        stream: &'s Stream,
        name: &'static str,
        dtype: DType,
    ) -> Result<Self> {
        if !row.dtypes.contains(&dtype) {
            return Err(not_among(row.name, name, dtype, row.dtypes));
        }
        Ok(Self { name: row.name, stream, dtype, first: name })
    }

    /// Checks that a further operand is on the stream's device, and has the call's dtype.
    #[inline]
    pub(crate) fn input(&self, name: &str, x: &impl Input) -> Result<()> {
        on_device(self.name, self.stream, name, x)?;
        if x.dtype() == self.dtype { Ok(()) } else { Err(self.mixed(name, x.dtype())) }
    }

    /// [`Self::input`], for an operand with a dtype of its own, such as a mask.
    #[inline]
    pub(crate) fn input_of(&self, name: &str, x: &impl Input, dtype: DType) -> Result<()> {
        on_device(self.name, self.stream, name, x)?;
        of_dtype(self.name, name, x, &[dtype])
    }

    /// [`Self::input`], for an operand that must have this shape.
    #[inline]
    pub(crate) fn input_shaped(&self, name: &str, x: &impl Input, shape: &[usize]) -> Result<()> {
        self.input(name, x)?;
        require_shape(self.name, name, x.shape(), shape)
    }

    /// Checks or allocates an output of the call's dtype. Check all other arguments first.
    #[inline(always)]
    pub(crate) fn output<'a>(
        &self,
        name: &str,
        out: Destination<'a>,
        shape: &[usize],
    ) -> Result<DynViewMut<'a>> {
        self.output_of(name, out, self.dtype, shape)
    }

    /// [`Self::output`], for one with a dtype of its own.
    #[inline(always)]
    pub(crate) fn output_of<'a>(
        &self,
        name: &str,
        out: Destination<'a>,
        dtype: DType,
        shape: &[usize],
    ) -> Result<DynViewMut<'a>> {
        let (block, layout) = match out.0 {
            Place::Given(block, layout, actual) => {
                require_device(self.name, self.stream, name, block.device())?;
                if actual != dtype {
                    return Err(not_among(self.name, name, actual, &[dtype]));
                }
                require_shape(self.name, name, layout.shape(), shape)?;
                (block, layout)
            }
            Place::New(slot) => allocate(self.name, self.stream, slot, dtype, shape)?,
        };
        if layout.len() == 0 {
            self.stream.check_usable()?;
        }
        Ok(DynViewMut::borrowing(block, layout, dtype))
    }

    /// A contiguous tensor of unspecified values.
    pub(crate) fn scratch(&self, dtype: DType, shape: &[usize]) -> Result<UniqueTensor> {
        UniqueTensor::new(self.name, self.stream, dtype, shape)
    }

    #[cold]
    fn mixed(&self, name: &str, actual: DType) -> Error {
        let Self { first, dtype, .. } = self;
        let problem = format_args!("{name} is {actual}, but {first} is {dtype}; cast one of them");
        Error::invalid_argument(self.name, problem)
    }
}

/// It takes the parts of a [`Call`], which can then stay in registers.
#[inline(never)]
fn allocate<'a>(
    operator: &str,
    stream: &Stream,
    slot: &'a mut Option<UniqueTensor>,
    dtype: DType,
    shape: &[usize],
) -> Result<(&'a Block, &'a Layout)> {
    let tensor: &UniqueTensor = slot.insert(UniqueTensor::new(operator, stream, dtype, shape)?);
    Ok((tensor.block(), tensor.layout()))
}

/// Where a result goes: into the caller's tensor or view, from `out.into()`, or into a [`NewTensor`].
pub(crate) struct Destination<'a>(Place<'a>);

enum Place<'a> {
    Given(&'a Block, &'a Layout, DType),
    New(&'a mut Option<UniqueTensor>),
}

impl<'a, V: Output> From<&'a mut V> for Destination<'a> {
    #[inline]
    fn from(out: &'a mut V) -> Self {
        let out: &'a V = out;
        Self(Place::Given(out.block(), out.layout(), out.dtype()))
    }
}

/// For a form that also reads its output, or passes on its shape.
impl<'a> From<&'a DynViewMut<'_>> for Destination<'a> {
    #[inline]
    fn from(out: &'a DynViewMut<'_>) -> Self {
        Self(Place::Given(out.block(), out.layout(), out.dtype()))
    }
}

/// A result that a body is to allocate.
#[derive(Default)]
pub(crate) struct NewTensor(Option<UniqueTensor>);

impl NewTensor {
    #[inline]
    pub(crate) fn destination(&mut self) -> Destination<'_> {
        Destination(Place::New(&mut self.0))
    }

    #[inline]
    pub(crate) fn finish<T: Kind>(self) -> Result<T::Tensor> {
        let missing = || Error::new(ErrorKind::Other, "an operator has made no result");
        T::wrap(self.0.ok_or_else(missing)?)
    }
}

/// The result of a body with one output, which it allocates.
#[inline]
pub(crate) fn allocating<T: Kind>(
    body: impl FnOnce(Destination<'_>) -> Result<()>,
) -> Result<T::Tensor> {
    let mut result = NewTensor::default();
    body(result.destination())?;
    result.finish::<T>()
}
