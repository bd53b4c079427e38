//! What an adapter adds to the results of linear layers.

use std::collections::BTreeMap;
use std::sync::Arc;

use aclnn::{DType, DeviceGenerator, Result, Stream};
use aclnn_tape::{Var, ops};

/// A linear layer of a model, which an adapter may change.
#[derive(Clone)]
pub(crate) struct Place {
    /// As in `transformers`.
    pub(crate) name: String,
    pub(crate) inputs: usize,
    pub(crate) outputs: usize,
}

/// The update of each layer that has one, by its name. The default has none, and launches nothing.
#[derive(Clone, Default)]
pub(crate) struct Updates(pub(super) Arc<BTreeMap<String, Update>>);

/// `scale · x · Aᵀ · Bᵀ`. As in PEFT it is computed in f32, whatever type the model has.
pub(super) struct Update {
    pub(super) a: Var,
    pub(super) b: Var,
    pub(super) scale: f32,
    pub(super) dropout: Option<Dropout>,
}

/// The seed alone decides the mask, so a layer that is recomputed draws the same one again.
pub(super) struct Dropout {
    pub(super) chance: f32,
    pub(super) seed: u64,
}

impl Updates {
    /// What is added to the layer's result for the rows `x`, if anything.
    pub(crate) fn of(&self, s: &Stream, place: &Place, x: &Var) -> Result<Option<Var>> {
        self.0.get(&place.name).map(|update| update.of(s, x)).transpose()
    }

    /// `y` is what the layer itself has made of the rows `x`.
    pub(crate) fn add(&self, s: &Stream, place: &Place, x: &Var, y: Var) -> Result<Var> {
        match self.of(s, place, x)? {
            Some(update) => sum(s, &y, &update),
            None => Ok(y),
        }
    }

    /// The same for two layers whose results lie side by side in `y`.
    pub(crate) fn add_pair(&self, s: &Stream, places: &[Place; 2], x: &Var, y: Var) -> Result<Var> {
        if !places.iter().any(|place| self.0.contains_key(&place.name)) {
            return Ok(y);
        }
        let half = |place: &Place| match self.of(s, place, x)? {
            Some(update) => Ok(update),
            None => s.zeros::<f32>(&[x.shape()[0], place.outputs]).map(Var::from),
        };
        let both = ops::cat(s, &[&half(&places[0])?, &half(&places[1])?], 1)?;
        sum(s, &y, &both)
    }
}

impl Update {
    fn of(&self, s: &Stream, x: &Var) -> Result<Var> {
        let mut x = x.to_dtype(s, DType::F32)?;
        if let Some(Dropout { chance, seed }) = self.dropout {
            x = ops::dropout(s, &x, chance, &mut DeviceGenerator::new(s, seed)?)?;
        }
        // The scale takes the least work here, where a row has only the rank's few elements.
        let mut narrow = ops::linear(s, &x, &self.a, None)?;
        if self.scale != 1.0 {
            narrow = ops::muls(s, &narrow, self.scale)?;
        }
        ops::linear(s, &narrow, &self.b, None)
    }
}

/// It is rounded once, to the type of `y`.
fn sum(s: &Stream, y: &Var, update: &Var) -> Result<Var> {
    ops::add(s, &y.to_dtype(s, DType::F32)?, update)?.to_dtype(s, y.dtype())
}
