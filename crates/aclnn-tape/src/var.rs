//! A tensor with its history.

use std::fmt;

use aclnn::{DType, Device, DynTensor, DynViewMut, Element, Result, Stream, Tensor};

use crate::node::{Origin, Target, take_numbers};
use crate::{Operation, ensure};

/// A [`DynTensor`] that may be *tracked*: the operators of [`ops`](crate::ops) then remember how to
/// differentiate their results by it.
///
/// `Var::from(tensor)` is a constant. An operator whose operands are all constants makes the launches of
/// its namesake in [`aclnn::ops`], saves nothing, and gives a constant. So a model is written once, for
/// inference and for training.
///
/// A clone copies nothing, and nor do the views.
#[derive(Clone)]
pub struct Var {
    pub(crate) value: DynTensor,
    /// None for a constant.
    pub(crate) origin: Option<Origin>,
}

impl From<DynTensor> for Var {
    fn from(value: DynTensor) -> Self {
        Self { value, origin: None }
    }
}

impl<T: Element> From<Tensor<T>> for Var {
    fn from(value: Tensor<T>) -> Self {
        DynTensor::from(value).into()
    }
}

impl Var {
    /// An input for [`gradients`](crate::gradients) to differentiate by. For a model's weights, see
    /// [`Weights`](crate::Weights).
    ///
    /// # Errors
    ///
    /// Its type is not `f32`, `f16` or `bf16`.
    pub fn tracked(value: impl Into<DynTensor>) -> Result<Self> {
        let value = value.into();
        require_float("Var::tracked", value.dtype())?;
        Ok(Self { value, origin: Some(Origin::input(take_numbers(1))) })
    }

    /// Whether it is a tracked input, or was computed from one.
    pub fn is_tracked(&self) -> bool {
        self.origin.is_some()
    }

    /// The elements. **No gradient flows through what you compute from them** with [`aclnn::ops`], unless
    /// you state it with an [`Operation`].
    pub fn value(&self) -> &DynTensor {
        &self.value
    }

    /// Like [`Self::value`], and lets go of the history.
    pub fn into_value(self) -> DynTensor {
        self.value
    }

    /// A constant with the same memory.
    pub fn detach(&self) -> Self {
        self.value.clone().into()
    }

    /// The extent of each axis.
    pub fn shape(&self) -> &[usize] {
        self.value.shape()
    }

    /// The element type.
    pub fn dtype(&self) -> DType {
        self.value.dtype()
    }

    /// The device that holds the elements.
    pub fn device(&self) -> &Device {
        self.value.device()
    }

    /// The same values as another type, as [`DynTensor::to_dtype`]. Integers and `bool`s have no
    /// gradient, so those are constants.
    pub fn to_dtype(&self, stream: &Stream, dtype: DType) -> Result<Self> {
        use DType::{Bool, I8, I16, I32, I64, U8, U16, U32, U64};
        let from = self.dtype();
        if from == dtype {
            return Ok(self.clone());
        }
        let y = self.value.to_dtype(stream, dtype)?;
        Ok(match dtype {
            Bool | I8 | I16 | I32 | I64 | U8 | U16 | U32 | U64 => y.into(),
            _ => Operation::new("to_dtype")
                .input(self, move |s, grad| grad.to_dtype(s, from))
                .finish(y),
        })
    }

    /// A view of a constant to write, as for a new batch.
    ///
    /// # Errors
    ///
    /// It is tracked, or something else holds its memory. That includes an operator that has saved it for a
    /// backward pass.
    pub fn try_view_mut(&mut self) -> Result<DynViewMut<'_>> {
        const NAME: &str = "Var::try_view_mut";
        ensure!(
            !self.is_tracked(),
            NAME,
            "{self:?} cannot be written, since the tape would miss it; use an `_in_place` operator"
        );
        self.write(NAME, "the tensor")
    }

    /// A view to write, for an operator that then puts itself on the tape.
    pub(crate) fn write(&mut self, operator: &str, name: &str) -> Result<DynViewMut<'_>> {
        ensure!(
            self.value.is_writable(),
            operator,
            "{name} cannot be written: it is saved for a backward pass, shares its memory with a \
             clone or a view, or repeats an element"
        );
        self.value.try_view_mut()
    }

    /// None for a constant.
    pub(crate) fn target(&self) -> Option<Target> {
        let origin = self.origin.clone()?;
        Some(Target { origin, shape: self.shape().to_vec(), dtype: self.dtype() })
    }
}

/// Shows no values, which would take a download.
impl fmt::Debug for Var {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Var<{}>({:?} on {}", self.dtype(), self.shape(), self.device())?;
        match self.origin.as_ref().map(|origin| &origin.node) {
            None => write!(f, ")"),
            Some(None) => write!(f, ", tracked)"),
            Some(Some(node)) => write!(f, ", tracked, from {})", node.name()),
        }
    }
}

pub(crate) fn require_float(operator: &str, dtype: DType) -> Result<()> {
    ensure!(
        dtype.is_float(),
        operator,
        "the type is {dtype}, but only f32, f16 and bf16 have gradients"
    );
    Ok(())
}
