//! A tensor's values as text.

use std::fmt;

use crate::tensor::Shape;
use crate::{
    DType, DynTensor, DynView, F8E4M3, F8E5M2, F8E8M0, HiFloat8, Input, Result, Stream, bf16, f16,
    ops,
};

/// An axis that is longer than this is shortened.
const LONGEST_WHOLE_AXIS: usize = 10;
/// The indices that are shown at each end of a shortened axis.
const EDGE: usize = 3;

impl Stream {
    /// Synchronises, and gives the values of `x` to print. A precision, as in `{:.2}`, applies to
    /// each float.
    ///
    /// An axis longer than 10 shows three indices at each end, and only those are downloaded.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = aclnn::ops::arange::<f32>(&stream, 0, 40, 1)?;
    /// let text = format!("{:.1}", stream.display(&x.reshape(&[2, 20])?)?);
    /// assert_eq!(text, "\
    /// [[ 0.0,  1.0,  2.0, ..., 17.0, 18.0, 19.0],
    ///  [20.0, 21.0, 22.0, ..., 37.0, 38.0, 39.0]]");
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Stream::download`].
    pub fn display<V: Input>(&self, x: &V) -> Result<impl fmt::Display + use<V>> {
        self.values_to_show(&x.as_dyn())
    }

    fn values_to_show(&self, x: &DynView<'_>) -> Result<Values> {
        self.require_live("display")?;
        ops::check::on_device("display", self, "x", x)?;
        let shape: Shape = x.shape().iter().copied().collect();
        let mut shortened: Option<DynTensor> = None;
        // The longest axis goes first, so that the copies are small.
        let mut axes: Shape = (0..shape.len()).filter(|&axis| is_long(shape[axis])).collect();
        axes.sort_by_key(|&axis| std::cmp::Reverse(shape[axis]));
        for axis in axes {
            let view = shortened.as_ref().map_or_else(|| x.clone(), DynTensor::view);
            let ends = [view.narrow(axis, 0, EDGE)?, view.narrow(axis, shape[axis] - EDGE, EDGE)?];
            shortened = Some(ops::cat(self, &ends, axis)?);
        }
        let shown =
            self.download_bytes(&shortened.as_ref().map_or_else(|| x.clone(), DynTensor::view))?;
        Ok(Values { shape, dtype: x.dtype(), shown })
    }
}

fn is_long(extent: usize) -> bool {
    extent > LONGEST_WHOLE_AXIS
}

struct Values {
    /// That of the whole tensor.
    shape: Shape,
    dtype: DType,
    /// The bytes of the elements to show.
    shown: Vec<u8>,
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shown.is_empty() {
            return f.write_str("[]");
        }
        let elements = self.shown.chunks(self.dtype.size());
        let texts: Vec<_> = elements.map(|it| to_text(self.dtype, it, f.precision())).collect();
        let width = texts.iter().map(String::len).max().unwrap_or(0);
        write_nested(f, &texts, &self.shape, 1, width)
    }
}

/// The element of `dtype` that has these bytes.
fn to_text(dtype: DType, bytes: &[u8], precision: Option<usize>) -> String {
    fn number<T: bytemuck::Pod + fmt::Debug>(bytes: &[u8], precision: Option<usize>) -> String {
        let value: T = bytemuck::pod_read_unaligned(bytes);
        precision.map_or_else(|| format!("{value:?}"), |digits| format!("{value:.digits$?}"))
    }

    let to_text = match dtype {
        DType::Bool => return (bytes != [0]).to_string(),
        DType::F32 => number::<f32>,
        DType::F16 => number::<f16>,
        DType::Bf16 => number::<bf16>,
        DType::F64 => number::<f64>,
        DType::I8 => number::<i8>,
        DType::I16 => number::<i16>,
        DType::I32 => number::<i32>,
        DType::I64 => number::<i64>,
        DType::U8 => number::<u8>,
        DType::U16 => number::<u16>,
        DType::U32 => number::<u32>,
        DType::U64 => number::<u64>,
        DType::F8E4M3 => number::<F8E4M3>,
        DType::F8E5M2 => number::<F8E5M2>,
        DType::HiFloat8 => number::<HiFloat8>,
        DType::F8E8M0 => number::<F8E8M0>,
    };
    to_text(bytes, precision)
}

/// Writes `texts`, which are the shown elements of `shape`, as the list at this depth of brackets.
fn write_nested(
    f: &mut fmt::Formatter<'_>,
    texts: &[String],
    shape: &[usize],
    depth: usize,
    width: usize,
) -> fmt::Result {
    let Some((&extent, inner_shape)) = shape.split_first() else {
        return write!(f, "{:>width$}", texts[0]);
    };
    // Rows go on lines of their own, and a blank line sets matrices apart.
    let separator = match inner_shape.len() {
        0 => ", ".to_owned(),
        1 => format!(",\n{:depth$}", ""),
        _ => format!(",\n\n{:depth$}", ""),
    };
    let shown = if is_long(extent) { 2 * EDGE } else { extent };
    f.write_str("[")?;
    for (index, inner) in texts.chunks(texts.len() / shown).enumerate() {
        if index > 0 {
            f.write_str(&separator)?;
        }
        if index == EDGE && is_long(extent) {
            write!(f, "...{separator}")?;
        }
        write_nested(f, inner, inner_shape, depth + 1, width)?;
    }
    f.write_str("]")
}
