//! A kernel's typed, strided views of its operands.
//!
//! Operands may overlap, so no reference to an element is ever made. Like a `Cell`, a view copies
//! elements in and out, and stays on its thread.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use aclnn_host::c::aclnnHostTensor;

use super::call::refusal;
use crate::tensor::Shape;
use crate::{DType, Element, Result, sys};

/// The label that tells an operator what a tensor's axes mean. It does not change the layout.
///
/// A tensor is `Nd`, unless its operator has
/// [`formats_by_rank`](crate::declare::Operator::formats_by_rank) and its rank is 3, 4 or 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The axes have no stated meaning.
    Nd,
    /// Batch, channel, length.
    Ncl,
    /// Batch, channel, height, width.
    Nchw,
    /// Batch, channel, depth, height, width.
    Ncdhw,
}

impl Format {
    /// For the codes that a launch gives to tensors.
    pub(super) fn from_code(code: sys::aclFormat) -> Self {
        match code {
            sys::ACL_FORMAT_NCL => Self::Ncl,
            sys::ACL_FORMAT_NCHW => Self::Nchw,
            sys::ACL_FORMAT_NCDHW => Self::Ncdhw,
            _ => Self::Nd,
        }
    }
}

/// A tensor that a kernel reads.
///
/// It cannot leave the kernel's thread, or outlive its run:
///
/// ```compile_fail,E0521
/// # use aclnn::host::{Aliasing, View, define_kernel};
/// thread_local!(static KEPT: std::cell::Cell<Option<View<'static, f32>>> = None.into());
/// define_kernel("aclnnCeil", Aliasing::InPlace, |call| Ok(KEPT.set(call.get(0)?)));
/// ```
pub struct View<'a, T> {
    /// The element whose indices are all zero.
    first: *mut T,
    shape: Shape,
    strides: Shape,
    format: Format,
    /// Among the call's arguments, for errors.
    position: usize,
    call: PhantomData<&'a ()>,
}

impl<'a, T: Element> View<'a, T> {
    /// # Safety
    ///
    /// For `'a`, the operand's elements are aligned, initialised and of `T`'s dtype, and no other
    /// thread uses them. Its strides are not negative, as no launch's are.
    pub(super) unsafe fn new(
        operand: &'a aclnnHostTensor,
        format: Format,
        position: usize,
    ) -> Self {
        let axes = |values: &[i64]| {
            values.iter().take(operand.rank as usize).map(|&value| value as usize).collect()
        };
        Self {
            first: operand.data.cast(),
            shape: axes(&operand.shape),
            strides: axes(&operand.strides),
            format,
            position,
            call: PhantomData,
        }
    }

    /// The extent of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// How many elements apart the neighbours along each axis are. It is 0 on an axis that is
    /// broadcast or of extent 1.
    pub fn strides(&self) -> &[usize] {
        &self.strides
    }

    /// The label that the launch gave it.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The element at an index.
    ///
    /// # Errors
    ///
    /// The index has another rank than the shape, or is outside it.
    pub fn get(&self, index: &[usize]) -> Result<T> {
        let element = self.element(index)?;
        if T::DTYPE == DType::Bool {
            // SAFETY: the element is valid to read. An unwritten one may hold any byte, so it is
            // made a `bool` first, which is what `T` is.
            return Ok(unsafe { std::mem::transmute_copy(&(element.cast::<u8>().read() != 0)) });
        }
        // SAFETY: the element is valid to read, and all bits are a value of any other element type.
        Ok(unsafe { element.read() })
    }

    /// All elements, in row-major order.
    pub fn to_vec(&self) -> Result<Vec<T>> {
        let mut values = Vec::new();
        self.each_index(|index| self.get(index).map(|value| values.push(value)))?;
        Ok(values)
    }

    fn element(&self, index: &[usize]) -> Result<*mut T> {
        let shape = self.shape();
        let is_inside = index.iter().zip(shape).all(|(at, extent)| at < extent);
        if index.len() != shape.len() || !is_inside {
            let problem = format_args!("index {index:?} is outside the shape {shape:?}");
            return Err(refusal(self.position, problem));
        }
        let offset = index.iter().zip(&self.strides).map(|(at, stride)| at * stride).sum();
        Ok(self.first.wrapping_add(offset))
    }

    /// Visits every index, in row-major order.
    fn each_index(&self, mut visit: impl FnMut(&[usize]) -> Result<()>) -> Result<()> {
        let mut index = self.shape.clone();
        index.fill(0);
        for _ in 0..self.shape.iter().product() {
            visit(&index)?;
            // Count up on the last axis, and carry into the earlier ones.
            for (at, &extent) in index.iter_mut().zip(&self.shape).rev() {
                *at += 1;
                if *at < extent {
                    break;
                }
                *at = 0;
            }
        }
        Ok(())
    }
}

impl<T: Element> fmt::Debug for View<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "View({}, {:?}, {:?})", T::DTYPE, self.shape(), self.format)
    }
}

/// A tensor that a kernel writes. It can be read like a [`View`] too.
///
/// It may share elements with another operand, so it is written through `&self`, like a `Cell`.
pub struct ViewMut<'a, T>(pub(super) View<'a, T>);

impl<T: Element> ViewMut<'_, T> {
    /// Writes the element at an index.
    ///
    /// # Errors
    ///
    /// As for [`View::get`].
    pub fn set(&self, index: &[usize], value: T) -> Result<()> {
        let element = self.element(index)?;
        // SAFETY: the element is an output's, which no other thread uses and no reference points to.
        unsafe { element.write(value) };
        Ok(())
    }

    /// Sets each element to the value for its index, in row-major order, until one fails.
    pub fn fill_with(&self, mut value: impl FnMut(&[usize]) -> Result<T>) -> Result<()> {
        self.each_index(|index| self.set(index, value(index)?))
    }
}

impl<'a, T> Deref for ViewMut<'a, T> {
    type Target = View<'a, T>;

    fn deref(&self) -> &View<'a, T> {
        &self.0
    }
}

impl<T: Element> fmt::Debug for ViewMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ViewMut").field(&self.0).finish()
    }
}
