//! One line of a file of vectors: an operator's arguments and results, by name.

use aclnn::{Element, Indices, Numeric, Result, Stream, Tensor, ops};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::common::vectors::*;
use crate::common::{assert_close, widened};

pub struct Row<'s> {
    stream: &'s Stream,
    pub fields: Value,
}

impl<'s> Row<'s> {
    pub fn new(stream: &'s Stream, line: &str) -> Self {
        Self { stream, fields: serde_json::from_str(line).unwrap() }
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> T {
        field(&self.fields[name])
    }

    pub fn text(&self, name: &str) -> &str {
        self.fields[name].as_str().unwrap()
    }

    pub fn tensor<T: Element + DeserializeOwned>(&self, name: &str) -> Tensor<T> {
        upload(self.stream, &self.fields[name])
    }

    pub fn optional<T: Element + DeserializeOwned>(&self, name: &str) -> Option<Tensor<T>> {
        self.fields.get(name).map(|_| self.tensor(name))
    }

    pub fn floats(&self, name: &str) -> Tensor<f32> {
        self.tensor(name)
    }

    /// A tensor whose values both `T` and `f32` hold.
    pub fn cast<T: Numeric>(&self, name: &str) -> Result<Tensor<T>> {
        ops::cast(self.stream, &self.floats(name))
    }

    pub fn indices(&self, name: &str, bound: usize) -> Result<Indices> {
        let values: Vec<i64> = data(&self.fields[name]);
        self.stream.upload_indices(&values, &shape(&self.fields[name]), bound)
    }

    /// Demands the shape of the named result, and its values within rounding.
    #[track_caller]
    pub fn near(&self, name: &str, got: &Tensor<f32>) {
        assert_matches(self.stream, got, &self.fields[name]);
    }

    /// [`Self::near`], where `got` has the axes `batch` in front, and is summed over them.
    #[track_caller]
    pub fn near_sum(&self, name: &str, got: &Tensor<f32>, batch: &[usize]) {
        let want = &self.fields[name];
        assert_eq!(got.shape(), [batch, &shape(want)].concat());
        let got = widened(&self.stream.download(got).unwrap());
        let want = widened::<f32>(&data(want));
        let sums: Vec<f64> =
            (0..want.len()).map(|start| got[start..].iter().step_by(want.len()).sum()).collect();
        assert_close(&sums, &want, 1e-4, 0.1);
    }

    /// Demands the shape and the very values of the named result.
    #[track_caller]
    pub fn equals<T: Element + DeserializeOwned>(&self, name: &str, got: &Tensor<T>) {
        assert_equals(self.stream, got, &self.fields[name]);
    }

    /// [`Self::equals`], for a result that is stored as `f32`.
    #[track_caller]
    pub fn equals_as_f32<T: Numeric>(&self, name: &str, got: &Tensor<T>) {
        self.equals(name, &ops::cast::<f32>(self.stream, got).unwrap());
    }
}
