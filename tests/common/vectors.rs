//! Reads the results that `tests/vectors/generate.py` recorded.

use aclnn::{AsView, Element, Stream, Tensor};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{assert_close, widened};

/// The rows of one operator in the text of a file. There must be some.
pub fn rows(file: &str, op: &str) -> Vec<Value> {
    let all = file.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows: Vec<Value> = all.filter(|row| row["op"] == op).collect();
    assert!(!rows.is_empty(), "there are no vectors for {op}");
    rows
}

/// A field of a row, such as an axis or a list of them.
pub fn field<T: DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

pub fn data<T: DeserializeOwned>(tensor: &Value) -> Vec<T> {
    field(&tensor["data"])
}

pub fn shape(tensor: &Value) -> Vec<usize> {
    field(&tensor["shape"])
}

pub fn upload<T: Element + DeserializeOwned>(stream: &Stream, tensor: &Value) -> Tensor<T> {
    stream.upload(&data(tensor), &shape(tensor)).unwrap()
}

/// The same shape, and values within rounding.
#[track_caller]
pub fn assert_matches(stream: &Stream, got: &impl AsView<Elem = f32>, want: &Value) {
    assert_eq!(got.shape(), shape(want));
    let got = widened(&stream.download(got).unwrap());
    assert_close(&got, &widened::<f32>(&data(want)), 1e-4, 0.1);
}

/// The same shape and the same values.
#[track_caller]
pub fn assert_equals<T>(stream: &Stream, got: &impl AsView<Elem = T>, want: &Value)
where
    T: Element + DeserializeOwned,
{
    assert_eq!(got.shape(), shape(want));
    assert_eq!(stream.download(got).unwrap(), data::<T>(want));
}
