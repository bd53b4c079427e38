//! What a model trains.

use std::fmt;

use aclnn::train::Parts;
use aclnn::{DType, DynTensor, DynViewMut, Result, Stream};

use crate::node::{Origin, take_numbers};
use crate::var::require_float;
use crate::{Var, ensure};

/// A model's trainable tensors, by name. They lie one after the other in one flat tensor, so that an
/// optimiser's launches do not grow with their number.
///
/// A model takes `&Weights`, and [`get`](Self::get)s what it needs in each call. Those are constants, so
/// a plain call is inference. [`Gradients::compute`](crate::Gradients::compute) calls the same model
/// with weights that are tracked.
///
/// A clone shares the memory, as does each `Var` from `get`. While one of those lives, the weights cannot
/// be written.
///
/// ```
/// use aclnn::DType;
/// use aclnn_tape::Weights;
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let mut layer = Weights::zeros(s, DType::F32, &[("weight", &[2, 2]), ("bias", &[2])])?;
/// s.upload_into(&[5.0f32, 6.0], &mut layer.get_mut("bias")?)?;
/// assert_eq!(layer.get("weight")?.shape(), [2, 2]);
/// assert_eq!(s.download::<f32>(layer.flat())?, [0.0, 0.0, 0.0, 0.0, 5.0, 6.0]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone)]
pub struct Weights {
    flat: DynTensor,
    pub(crate) parts: Parts,
    /// If they are tracked, the first one's number on the tape. The others follow it.
    first_number: Option<u64>,
}

impl Weights {
    /// Zeros with these names and shapes, in this order.
    ///
    /// # Errors
    ///
    /// `dtype` is not `f32`, `f16` or `bf16`, a name is repeated, a shape is invalid, or memory runs out.
    pub fn zeros(stream: &Stream, dtype: DType, shapes: &[(&str, &[usize])]) -> Result<Self> {
        require_float("Weights::zeros", dtype)?;
        let parts = Parts::new(shapes)?;
        Ok(Self {
            flat: DynTensor::zeros(stream, dtype, &[parts.elements()])?,
            parts,
            first_number: None,
        })
    }

    /// The type of all of them.
    pub fn dtype(&self) -> DType {
        self.flat.dtype()
    }

    /// The names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts.all().iter().map(|part| part.name.as_str())
    }

    /// Their names and shapes, and their places in [`Self::flat`].
    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// The weight with this name.
    pub fn get(&self, name: &str) -> Result<Var> {
        let part = self.parts.find(name)?;
        let value = self.flat.narrow(0, part.start, part.len)?.reshape(&part.shape)?;
        let origin = self.first_number.map(|first| Origin::input(first + part.position as u64));
        Ok(Var { value, origin })
    }

    /// The weight with this name, to initialise or to load.
    ///
    /// # Errors
    ///
    /// There is none, or as for [`Self::flat_mut`].
    pub fn get_mut(&mut self, name: &str) -> Result<DynViewMut<'_>> {
        let part = self.parts.find(name)?;
        writable(&mut self.flat)?.narrow(0, part.start, part.len)?.reshape(&part.shape)
    }

    /// All elements, with rank 1.
    pub fn flat(&self) -> &DynTensor {
        &self.flat
    }

    /// All elements, with rank 1, to write.
    ///
    /// # Errors
    ///
    /// A clone or a `Var` shares their memory, or an operator has saved one of them.
    pub fn flat_mut(&mut self) -> Result<DynViewMut<'_>> {
        writable(&mut self.flat)
    }

    /// The same weights as new inputs of the tape, and the first one's number there.
    pub(crate) fn tracked(&self) -> (Self, u64) {
        let first = take_numbers(self.parts.all().len());
        (Self { first_number: Some(first), ..self.clone() }, first)
    }
}

fn writable(flat: &mut DynTensor) -> Result<DynViewMut<'_>> {
    ensure!(
        flat.is_writable(),
        "Weights",
        "they cannot be written while one is saved for a backward pass, or while a clone or a Var \
         from `get` lives; drop those first"
    );
    flat.try_view_mut()
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tensors, elements) = (self.parts.all().len(), self.flat.len());
        let (dtype, device) = (self.dtype(), self.flat.device());
        write!(f, "Weights<{dtype}>({elements} in {tensors} tensors on {device})")
    }
}
