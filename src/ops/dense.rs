//! Contiguous stand-ins for operands, where a step cannot take strides.

use super::access::{reads, writes};
use super::call::{Call, allocating};
use super::copy::convert;
use super::entry::COPY;
use super::{contiguous, copy_into};
use crate::{DType, Dyn, DynTensor, DynView, DynViewMut, Result, Stream};

/// An input with contiguous elements. It is copied only if it has to be.
pub(super) enum Dense<'a> {
    Given(DynView<'a>),
    Copied(DynTensor),
}

impl<'a> Dense<'a> {
    pub(super) fn new(stream: &Stream, x: &DynView<'a>) -> Result<Self> {
        if x.is_contiguous() {
            return Ok(Self::Given(x.clone()));
        }
        contiguous(stream, x).map(Self::Copied)
    }

    /// [`Self::new`], with the elements cast to `dtype`.
    pub(super) fn cast(stream: &Stream, x: &DynView<'a>, dtype: DType) -> Result<Self> {
        if x.dtype() == dtype && x.is_contiguous() {
            return Ok(Self::Given(x.clone()));
        }
        allocating::<Dyn>(|out| convert(stream, x, dtype, out)).map(Self::Copied)
    }

    pub(super) fn view(&self) -> DynView<'_> {
        match self {
            Self::Given(view) => view.clone(),
            Self::Copied(tensor) => tensor.view(),
        }
    }
}

/// Has `write` fill `out` from `inputs`. It gets a contiguous tensor of that shape: `out` itself, or
/// scratch that is then copied there.
pub(super) fn write_densely(
    call: Call<'_>,
    inputs: &[&DynView<'_>],
    mut out: DynViewMut<'_>,
    write: impl FnOnce(&DynViewMut<'_>) -> Result<()>,
) -> Result<()> {
    if out.is_contiguous() {
        return write(&out);
    }
    let stream = call.stream;
    COPY.require(stream)?;
    let mut dense = call.scratch(out.dtype(), out.shape())?;
    let operands: Vec<_> = inputs.iter().map(|&it| reads(it)).chain([writes(&out)]).collect();
    stream.as_one(operands.as_slice()).run(|| {
        write(&dense.view_mut())?;
        copy_into(stream, &dense, &mut out)
    })
}
