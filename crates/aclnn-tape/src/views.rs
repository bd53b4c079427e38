//! The views of a [`Var`]. Each is [`DynTensor`]'s, and hands its gradient back to the elements it shows.

use aclnn::{DynTensor, DynViewMut, Result, Stream, ops as plain};

use crate::ops::{add_at_positions, positions, reshaped, unchanged};
use crate::{Operation, Var};

impl Var {
    /// As [`DynTensor::reshape`].
    pub fn reshape(&self, shape: &[usize]) -> Result<Self> {
        Ok(self.with_same_order("reshape", self.value.reshape(shape)?))
    }

    /// As [`DynTensor::squeeze`].
    pub fn squeeze(&self, axis: usize) -> Result<Self> {
        Ok(self.with_same_order("squeeze", self.value.squeeze(axis)?))
    }

    /// As [`DynTensor::unsqueeze`].
    pub fn unsqueeze(&self, axis: usize) -> Result<Self> {
        Ok(self.with_same_order("unsqueeze", self.value.unsqueeze(axis)?))
    }

    /// As [`DynTensor::transpose`].
    pub fn transpose(&self, a: usize, b: usize) -> Result<Self> {
        let view = self.value.transpose(a, b)?;
        Ok(Operation::new("transpose")
            .input(self, move |_, grad| grad.transpose(a, b))
            .finish(view))
    }

    /// As [`DynTensor::permute`].
    pub fn permute(&self, axes: &[usize]) -> Result<Self> {
        let view = self.value.permute(axes)?;
        let mut inverse = vec![0; axes.len()];
        for (new, &old) in axes.iter().enumerate() {
            inverse[old] = new;
        }
        Ok(Operation::new("permute")
            .input(self, move |_, grad| grad.permute(&inverse))
            .finish(view))
    }

    /// As [`DynTensor::broadcast_to`].
    pub fn broadcast_to(&self, shape: &[usize]) -> Result<Self> {
        let view = self.value.broadcast_to(shape)?;
        Ok(Operation::new("broadcast_to").input(self, unchanged).finish(view))
    }

    /// As [`DynTensor::narrow`].
    pub fn narrow(&self, axis: usize, start: usize, length: usize) -> Result<Self> {
        Ok(self.with_part(axis, start, self.value.narrow(axis, start, length)?))
    }

    /// As [`DynTensor::select`].
    pub fn select(&self, axis: usize, index: usize) -> Result<Self> {
        let view = self.value.select(axis, index)?;
        let rule = move |s: &Stream, grad: &DynTensor, sum: &mut DynViewMut<'_>| {
            plain::add_in_place(s, &mut sum.view_mut().select(axis, index)?, grad)
        };
        Ok(Operation::new("select").input_adding(self, rule).finish(view))
    }

    /// As [`DynTensor::split_at`].
    pub fn split_at(&self, axis: usize, index: usize) -> Result<(Self, Self)> {
        let (before, after) = self.value.split_at(axis, index)?;
        Ok((self.with_part(axis, 0, before), self.with_part(axis, index, after)))
    }

    /// As [`DynTensor::split`].
    pub fn split(&self, axis: usize, sizes: &[usize]) -> Result<Vec<Self>> {
        Ok(self.value.split(axis, sizes)?.into_iter().map(self.consecutive_parts(axis)).collect())
    }

    /// As [`DynTensor::chunks`].
    pub fn chunks<const N: usize>(&self, axis: usize) -> Result<[Self; N]> {
        Ok(self.value.chunks(axis)?.map(self.consecutive_parts(axis)))
    }

    /// As [`DynTensor::as_strided`].
    pub fn as_strided(&self, shape: &[usize], strides: &[usize], offset: usize) -> Result<Self> {
        let view = self.value.as_strided(shape, strides, offset)?;
        let (whole, strides) = (self.shape().to_vec(), strides.to_vec());
        let rule = move |s: &Stream, grad: &DynTensor| {
            let shown = positions(s, &whole)?.as_strided(grad.shape(), &strides, offset)?;
            add_at_positions(s, grad, &shown, &whole)
        };
        Ok(Operation::new("as_strided").input(self, rule).finish(view))
    }

    /// `view` has all elements in their order, in another shape.
    fn with_same_order(&self, name: &'static str, view: DynTensor) -> Self {
        let shape = self.shape().to_vec();
        Operation::new(name).input(self, move |s, grad| reshaped(s, grad, &shape)).finish(view)
    }

    /// `view` has some indices of `axis`, from `start` on.
    fn with_part(&self, axis: usize, start: usize, view: DynTensor) -> Self {
        let rule = move |s: &Stream, grad: &DynTensor, sum: &mut DynViewMut<'_>| {
            let length = grad.shape()[axis];
            plain::add_in_place(s, &mut sum.view_mut().narrow(axis, start, length)?, grad)
        };
        Operation::new("narrow").input_adding(self, rule).finish(view)
    }

    /// [`Self::with_part`] for views that follow each other along `axis`.
    fn consecutive_parts(&self, axis: usize) -> impl FnMut(DynTensor) -> Self {
        let mut end = 0;
        move |view| {
            let start = end;
            end += view.shape()[axis];
            self.with_part(axis, start, view)
        }
    }
}
