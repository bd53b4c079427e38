//! What a copy refuses before it queues anything.

use crate::error::ensure;
use crate::ops::check::{of_dtype, on_device};
use crate::tensor::{Layout, Parts};
use crate::{DType, DynView, Error, ErrorKind, Result, Stream};

/// Checks a copy between `view` and `len` elements of `dtype` on the host.
pub(super) fn check_transfer(
    operator: &str,
    stream: &Stream,
    name: &str,
    view: &DynView<'_>,
    dtype: DType,
    len: usize,
) -> Result<()> {
    stream.require_live(operator)?;
    stream.require_no_other_recording()?;
    on_device(operator, stream, name, view)?;
    of_dtype(operator, name, view, &[dtype])?;
    check_length(operator, "the host's data", len, view.layout())
}

pub(crate) fn check_length(operator: &str, name: &str, len: usize, layout: &Layout) -> Result<()> {
    let shape = layout.shape();
    let count = layout.len();
    ensure!(len == count, operator, "{name} has {len} elements, but shape {shape:?} has {count}");
    Ok(())
}

/// An empty vector with room for `len` elements.
pub(super) fn reserve<T>(operator: &str, len: usize) -> Result<Vec<T>> {
    let mut data = Vec::new();
    let exhausted = |_| {
        let bytes = len.saturating_mul(size_of::<T>());
        let message = format!("{operator}: the host has no memory for {bytes} bytes");
        Error::new(ErrorKind::OutOfMemory, message)
    };
    data.try_reserve_exact(len).map_err(exhausted)?;
    Ok(data)
}
