//! What an adapter adds to the results of linear layers.

use std::collections::BTreeMap;
use std::sync::Arc;

use aclnn::{DType, DeviceGenerator, Result, Stream};
use aclnn_tape::{Operation, Var, ops};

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

    /// `y` is what these layers themselves have made of the rows `x`, side by side. Nothing else holds
    /// it. The sums are rounded once, to its type.
    pub(crate) fn add(&self, s: &Stream, places: &[Place], x: &Var, y: Var) -> Result<Var> {
        if !places.iter().any(|place| self.0.contains_key(&place.name)) {
            return Ok(y);
        }
        let dtype = y.dtype();
        let wide = y.to_dtype(s, DType::F32)?;
        drop(y);
        let mut operation = Operation::new("adapter").input(&wide, |_, grad| Ok(grad.clone()));
        let mut sums = wide.into_value();
        let mut end = 0;
        for place in places {
            let (start, width) = (end, place.outputs);
            end += width;
            let Some(update) = self.of(s, place, x)? else { continue };
            let mut columns = sums.try_view_mut()?.narrow(1, start, width)?;
            aclnn::ops::add_in_place(s, &mut columns, update.value())?;
            operation = operation.input(&update, move |_, grad| grad.narrow(1, start, width));
        }
        operation.finish(sums).to_dtype(s, dtype)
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
