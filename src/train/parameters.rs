//! Named tensors that are parts of one flat tensor.

use std::collections::HashMap;
use std::sync::Arc;

use crate::error::ensure;
use crate::tensor::{Layout, Shape};
use crate::{Element, Error, Result, Stream, Tensor, TensorView, TensorViewMut};

const NAME: &str = "Parameters";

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
    parts: Arc<Parts>,
}

#[derive(Debug, Default)]
struct Parts {
    in_order: Vec<Part>,
    /// Each name's position in `in_order`.
    positions: HashMap<String, usize>,
}

#[derive(Debug)]
struct Part {
    name: String,
    shape: Shape,
    start: usize,
    len: usize,
}

impl<T: Element> Parameters<T> {
    /// Zeros with these names and shapes, in this order.
    ///
    /// # Errors
    ///
    /// A name is repeated, a shape is invalid, or memory runs out.
    pub fn zeros(stream: &Stream, shapes: &[(&str, &[usize])]) -> Result<Self> {
        let (parts, len) = laid_out(shapes)?;
        Ok(Self { flat: stream.zeros(&[len])?, parts: Arc::new(parts) })
    }

    /// Zeros with the same names and shapes, of any element type.
    pub fn zeros_like<U: Element>(&self, stream: &Stream) -> Result<Parameters<U>> {
        Ok(Parameters { flat: stream.zeros(self.flat.shape())?, parts: self.parts.clone() })
    }

    /// The names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts.in_order.iter().map(|part| part.name.as_str())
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

/// The parts, and the number of elements in all.
fn laid_out(shapes: &[(&str, &[usize])]) -> Result<(Parts, usize)> {
    let mut parts = Parts::default();
    let mut end = 0usize;
    for (position, &(name, shape)) in shapes.iter().enumerate() {
        let is_new = parts.positions.insert(name.into(), position).is_none();
        ensure!(is_new, NAME, "the name {name:?} is repeated");
        let len = Layout::dense(&format!("{NAME}: {name:?}"), shape)?.len();
        let shape = shape.iter().copied().collect();
        parts.in_order.push(Part { name: name.into(), shape, start: end, len });
        // A sum that saturates is refused as too large when it is allocated.
        end = end.saturating_add(len);
    }
    Ok((parts, end))
}

impl Parts {
    fn find(&self, name: &str) -> Result<&Part> {
        const MOST_NAMES_SHOWN: usize = 10;
        if let Some(&position) = self.positions.get(name) {
            return Ok(&self.in_order[position]);
        }
        let count = self.in_order.len();
        let shown = self.in_order.iter().take(MOST_NAMES_SHOWN);
        let names: Vec<&str> = shown.map(|part| part.name.as_str()).collect();
        let problem =
            format_args!("there is no {name:?} among the {count} names, which begin {names:?}");
        Err(Error::invalid_argument(NAME, problem))
    }
}
