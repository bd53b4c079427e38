//! Named tensors that are parts of one flat tensor.

use super::Parts;
use crate::{Element, Result, Stream, Tensor, TensorView, TensorViewMut};

/// Named tensors that lie one after the other, without gaps, in one flat tensor.
///
/// A model computes with the parts. An optimiser or an all-reduce takes the whole, so its launches
/// do not grow with the number of parts. Keep the gradients in a second one, from
/// [`zeros_like`](Self::zeros_like).
///
/// ```
/// use aclnn::train::Parameters;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut layer = Parameters::<f32>::zeros(&stream, &[("weight", &[2, 2]), ("bias", &[2])])?;
/// stream.upload_into(&[5.0, 6.0], &mut layer.get_mut("bias")?)?;
/// assert_eq!(layer.get("weight")?.shape(), [2, 2]);
/// assert_eq!(stream.download(&layer.flat())?, [0.0, 0.0, 0.0, 0.0, 5.0, 6.0]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Debug)]
pub struct Parameters<T: Element> {
    flat: Tensor<T>,
    parts: Parts,
}

impl<T: Element> Parameters<T> {
    /// Zeros with these names and shapes, in this order.
    ///
    /// # Errors
    ///
    /// A name is repeated, a shape is invalid, or memory runs out.
    pub fn zeros(stream: &Stream, shapes: &[(&str, &[usize])]) -> Result<Self> {
        let parts = Parts::new(shapes)?;
        Ok(Self { flat: stream.zeros(&[parts.elements()])?, parts })
    }

    /// Zeros with the same names and shapes, of any element type.
    pub fn zeros_like<U: Element>(&self, stream: &Stream) -> Result<Parameters<U>> {
        Ok(Parameters { flat: stream.zeros(self.flat.shape())?, parts: self.parts.clone() })
    }

    /// The names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts.all().iter().map(|part| part.name.as_str())
    }

    /// The part with this name.
    pub fn get(&self, name: &str) -> Result<TensorView<'_, T>> {
        let part = self.parts.find(name)?;
        self.flat.narrow(0, part.start, part.len)?.reshape(&part.shape)
    }

    /// The part with this name, to write.
    pub fn get_mut(&mut self, name: &str) -> Result<TensorViewMut<'_, T>> {
        let part = self.parts.find(name)?;
        self.flat.view_mut().narrow(0, part.start, part.len)?.reshape(&part.shape)
    }

    /// All elements, with rank 1.
    pub fn flat(&self) -> TensorView<'_, T> {
        self.flat.view()
    }

    /// All elements, with rank 1, to write.
    pub fn flat_mut(&mut self) -> TensorViewMut<'_, T> {
        self.flat.view_mut()
    }
}
