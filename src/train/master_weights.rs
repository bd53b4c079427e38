//! A model's weights in `f32`, for an optimiser to update.

use std::fmt;

use smallvec::SmallVec;

use super::wide_copy::WideCopy;
use crate::ops::access::{reads, updates};
use crate::ops::call::{Call, Row};
use crate::ops::check::on_device;
use crate::ops::table;
use crate::runtime::AsOne;
use crate::tensor::Shape;
use crate::{
    DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream, Tensor, TensorView,
    TensorViewMut,
};

const NEW: Row = Row { name: "MasterWeights::new", ..table::TRAIN_ADAMAX };
const UPDATE: Row = Row { name: "MasterWeights::update", ..table::TRAIN_ADAMAX };

/// What an optimiser of your own needs to update weights of any float type in `f32`, as one operation.
///
/// For `f16` or `bf16` weights it keeps a copy in `f32`, and rounds that into the model after each
/// update. Updates that are too small for the model's type then still add up. You may write either between
/// updates: one starts from the weights if any of them has changed, and else from the copy. A weight that
/// is still the copy's rounded value keeps the copy's extra bits. All that takes ten launches, and works
/// in plans and graphs. For `f32` weights it keeps nothing, and launches nothing.
///
/// ```
/// use aclnn::train::MasterWeights;
/// use aclnn::{bf16, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let mut weights = s.full(&[1], bf16::ONE)?;
/// let mut master = MasterWeights::new(s, &weights)?;
/// for _ in 0..500 {
///     // In bf16, 1 + 0.001 is 1.
///     master.update(s, &mut weights, &mut [], &[], |wide, _| ops::adds_in_place(s, wide, 0.001))?;
/// }
/// assert_eq!(s.item(&weights)?.to_f32(), 1.5);
/// # aclnn::Result::Ok(())
/// ```
pub struct MasterWeights {
    /// That of the model's weights.
    dtype: DType,
    shape: Shape,
    /// None if the model's own are `f32`.
    copy: Option<WideCopy>,
}

impl MasterWeights {
    /// Starts from these weights.
    ///
    /// # Errors
    ///
    /// They are no floats. In a plan or a capture it is refused.
    pub fn new(stream: &Stream, weights: &impl Input<Elem: FloatKind>) -> Result<Self> {
        Self::for_operator(&NEW, stream, &weights.as_dyn())
    }

    /// [`Self::new`], with errors that name the row.
    pub(super) fn for_operator(row: &Row, stream: &Stream, weights: &DynView<'_>) -> Result<Self> {
        stream.require_live_because(row.name, "every run would start the optimiser again")?;
        let dtype = Call::begin(row, stream, "weights", weights)?.dtype;
        let copy = (dtype != DType::F32).then(|| WideCopy::new(stream, weights)).transpose()?;
        Ok(Self { dtype, shape: weights.shape().iter().copied().collect(), copy })
    }

    /// The element type of the model's weights.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The copy in `f32`, for a checkpoint. There is none for `f32` weights.
    pub fn copy(&self) -> Option<TensorView<'_, f32>> {
        self.copy.as_ref().map(|copy| copy.wide.view())
    }

    /// [`copy`](Self::copy), to load a checkpoint into.
    pub fn copy_mut(&mut self) -> Option<TensorViewMut<'_, f32>> {
        self.copy.as_mut().map(WideCopy::for_loading).map(Tensor::view_mut)
    }

    /// Calls `update` with the weights in `f32` and with `state`, an array or a slice of views. Then it
    /// rounds the result into `weights`.
    ///
    /// `update` queues its work on `stream`. It writes what it is given, reads `inputs`, and otherwise uses
    /// only tensors that it makes itself. Another thread's replay or run of a plan that uses any of these
    /// waits until `update` has returned, so `update` must not wait for such a thread.
    ///
    /// # Errors
    ///
    /// `weights` has another type or shape than at the start. If `update` fails after it has written
    /// something, neither the weights nor `state` can be read until they are overwritten, as by loading a
    /// checkpoint. In a plan or a capture, the whole recording then fails.
    pub fn update<'a, S: AsRef<[TensorViewMut<'a, f32>]> + ?Sized>(
        &mut self,
        stream: &Stream,
        weights: &mut impl Output<Elem: FloatKind>,
        state: &mut S,
        inputs: &[DynView<'_>],
        update: impl FnOnce(&mut TensorViewMut<'_, f32>, &mut S) -> Result<()>,
    ) -> Result<()> {
        let mut weights = weights.as_dyn_mut();
        self.begin(stream, &weights, (*state).as_ref(), inputs)?.run(|| {
            let Some(copy) = &mut self.copy else {
                return update(&mut weights.typed()?, state);
            };
            update(&mut copy.wide.view_mut(), state)?;
            copy.write_back(stream, &mut weights)
        })
    }

    /// Checks that these could be the weights from the start.
    pub(super) fn check(&self, row: &Row, stream: &Stream, weights: &DynViewMut<'_>) -> Result<()> {
        if let Some(copy) = &self.copy {
            on_device(row.name, stream, "the optimiser", &copy.wide)?;
        }
        let call = Call::begin_with_dtype(row, stream, "the optimiser", self.dtype)?;
        call.input_shaped("weights", weights, &self.shape)
    }

    /// All that comes before the update. A failure in it leaves the state as good as it was.
    fn begin<'s>(
        &mut self,
        stream: &'s Stream,
        weights: &DynViewMut<'_>,
        state: &[TensorViewMut<'_, f32>],
        inputs: &[DynView<'_>],
    ) -> Result<AsOne<'s>> {
        self.check(&UPDATE, stream, weights)?;
        let as_one = {
            let mut work = SmallVec::<[_; 16]>::new();
            work.push(updates(weights));
            work.extend(state.iter().map(updates));
            work.extend(inputs.iter().map(reads));
            if let Some(copy) = &self.copy {
                work.extend([updates(&copy.wide), updates(&copy.as_last_left)]);
            }
            stream.as_one(&work[..])
        };
        if let Some(copy) = &mut self.copy {
            copy.follow(stream, &weights.view())?;
        }
        Ok(as_one)
    }
}

impl fmt::Debug for MasterWeights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MasterWeights({} {:?})", self.dtype, &self.shape[..])
    }
}
