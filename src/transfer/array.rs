//! Uploads and downloads of `ndarray` arrays.

use ndarray::{Array, ArrayRef, Dimension};

use super::checks::reserve;
use crate::{Element, Error, InputOf, Result, Stream, Tensor};

impl Stream {
    /// A tensor with an array's shape and elements, whatever their order in memory. Needs the
    /// feature `ndarray`.
    ///
    /// ```
    /// use ndarray::{Array2, array, s};
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let a = array![[1, 2, 3], [4, 5, 6]];
    /// let x = stream.upload_array(&a.slice(s![.., ..;-2]).t())?;
    /// let back: Array2<i32> = stream.download_array(&x)?;
    /// assert_eq!(back, array![[3, 6], [1, 4]]);
    /// # aclnn::Result::Ok(())
    /// ```
    pub fn upload_array<T: Element, D: Dimension>(
        &self,
        array: &ArrayRef<T, D>,
    ) -> Result<Tensor<T>> {
        if let Some(data) = array.as_slice() {
            return self.upload(data, array.shape());
        }
        let mut data = reserve("upload_array", array.len())?;
        array.iter().for_each(|&element| data.push(element));
        self.upload(&data, array.shape())
    }

    /// Synchronises, and gives the elements as an array in standard order. Needs the feature
    /// `ndarray`.
    ///
    /// # Errors
    ///
    /// The array type has a fixed rank that is not `x`'s, or [`Stream::download`] fails.
    pub fn download_array<T: Element, D: Dimension>(
        &self,
        x: &impl InputOf<T>,
    ) -> Result<Array<T, D>> {
        let shape = x.shape();
        let refuse = |problem: &dyn std::fmt::Display| {
            Error::invalid_argument(
                "download_array",
                format_args!("x has shape {shape:?}, but {problem}"),
            )
        };
        if let Some(rank) = D::NDIM.filter(|&rank| rank != shape.len()) {
            return Err(refuse(&format_args!("the array type has rank {rank}")));
        }
        Array::from_shape_vec(shape, self.download(x)?)
            .and_then(Array::into_dimensionality)
            .map_err(|error| refuse(&error))
    }
}
