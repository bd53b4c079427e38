//! Where named tensors lie in one flat tensor.

use std::collections::HashMap;
use std::sync::Arc;

use crate::error::ensure;
use crate::tensor::Layout;
use crate::{Error, Result};

const NAME: &str = "Parameters";

/// The places of named tensors that lie one after the other, without gaps. [`Parameters`](super::Parameters)
/// is these and a flat tensor. A clone copies nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts(Arc<Table>);

#[derive(Debug, Default, PartialEq, Eq)]
struct Table {
    in_order: Vec<Part>,
    /// Each name's position in `in_order`.
    positions: HashMap<String, usize>,
    elements: usize,
}

/// One of some [`Parts`].
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// No other has it.
    pub name: String,
    /// The extent of each axis.
    pub shape: Vec<usize>,
    /// How many parts come before it.
    pub position: usize,
    /// How many elements come before it.
    pub start: usize,
    /// How many elements it has.
    pub len: usize,
}

impl Parts {
    /// Places for these names and shapes, in this order.
    ///
    /// # Errors
    ///
    /// A name is repeated, or a shape is invalid.
    pub fn new(shapes: &[(&str, &[usize])]) -> Result<Self> {
        let mut table = Table::default();
        for (position, &(name, shape)) in shapes.iter().enumerate() {
            let is_new = table.positions.insert(name.into(), position).is_none();
            ensure!(is_new, NAME, "the name {name:?} is repeated");
            let len = Layout::dense(&format!("{NAME}: {name:?}"), shape)?.len();
            let start = table.elements;
            table.in_order.push(Part {
                name: name.into(),
                shape: shape.into(),
                position,
                start,
                len,
            });
            // A sum that saturates is refused as too large when it is allocated.
            table.elements = start.saturating_add(len);
        }
        Ok(Self(Arc::new(table)))
    }

    /// The elements of all of them together.
    pub fn elements(&self) -> usize {
        self.0.elements
    }

    /// All of them, in order.
    pub fn all(&self) -> &[Part] {
        &self.0.in_order
    }

    /// The one with this name.
    pub fn find(&self, name: &str) -> Result<&Part> {
        const MOST_NAMES_SHOWN: usize = 10;
        if let Some(&position) = self.0.positions.get(name) {
            return Ok(&self.all()[position]);
        }
        let count = self.all().len();
        let shown = self.all().iter().take(MOST_NAMES_SHOWN);
        let names: Vec<&str> = shown.map(|part| part.name.as_str()).collect();
        let problem =
            format_args!("there is no {name:?} among the {count} names, which begin {names:?}");
        Err(Error::invalid_argument(NAME, problem))
    }
}
