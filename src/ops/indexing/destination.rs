//! [`Indices`] as the result of an operator.

use crate::error::ensure;
use crate::ops::call::Call;
use crate::ops::check::shaped;
use crate::{Error, ErrorKind, Indices, Result};

/// What [`Destination`](crate::ops::call::Destination) is for a tensor.
pub(in crate::ops) enum IndicesDestination<'a> {
    Given(&'a mut Indices),
    New(&'a mut Option<Indices>),
}

impl<'a> From<&'a mut Indices> for IndicesDestination<'a> {
    fn from(indices: &'a mut Indices) -> Self {
        Self::Given(indices)
    }
}

impl<'a> IndicesDestination<'a> {
    /// The indices that a body allocates.
    pub(in crate::ops) fn allocating(
        body: impl FnOnce(IndicesDestination<'_>) -> Result<()>,
    ) -> Result<Indices> {
        let mut slot = None;
        body(IndicesDestination::New(&mut slot))?;
        slot.ok_or_else(|| Error::new(ErrorKind::Other, "an operator has made no indices"))
    }

    /// Checks or allocates the indices. Check all other arguments first.
    pub(in crate::ops) fn get(
        self,
        call: Call<'_>,
        name: &str,
        shape: &[usize],
        bound: usize,
    ) -> Result<&'a mut Indices> {
        match self {
            Self::Given(indices) => {
                shaped(call.name, call.stream, name, indices, shape)?;
                indices.require_unshared(call.name, name)?;
                let given = indices.bound();
                ensure!(
                    given == bound,
                    call.name,
                    "{name} has the bound {given}, but must have {bound}"
                );
                Ok(indices)
            }
            Self::New(slot) => {
                Ok(slot.insert(Indices::allocate(call.name, call.stream, shape, bound)?))
            }
        }
    }
}
