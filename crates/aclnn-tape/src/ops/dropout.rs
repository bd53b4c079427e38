//! Dropout, and the masks that a recomputed block keeps for its second run.

use std::cell::RefCell;
use std::sync::Arc;

use aclnn::{DeviceGenerator, DropoutMask, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::dropout`]. It saves its mask, which takes a bit for each element.
///
/// The second run of a [recomputed](crate::recompute) block gets the first one's mask, and draws nothing.
pub fn dropout(stream: &Stream, x: &Var, p: f32, generator: &mut DeviceGenerator) -> Result<Var> {
    let (y, mask) = match with_run(|run| run.masks.get(run.used).cloned()).flatten() {
        // Dropout does the same to a gradient as to its operand.
        Some(mask) => (plain::dropout_backward(stream, x.value(), &mask)?, mask),
        None => {
            let (y, mask) = plain::dropout(stream, x.value(), p, generator)?;
            let mask = Arc::new(mask);
            with_run(|run| run.masks.push(mask.clone()));
            (y, mask)
        }
    };
    with_run(|run| run.used += 1);
    Ok(Operation::new("dropout")
        .input(x, move |s, grad| plain::dropout_backward(s, grad, &mask))
        .finish(y))
}

/// Those of a block's dropouts, in their order.
pub(crate) type Masks = Vec<Arc<DropoutMask>>;

/// One run of a recomputed block, with the blocks inside it.
struct Run {
    masks: Masks,
    used: usize,
}

thread_local! {
    static RUN: RefCell<Option<Run>> = const { RefCell::new(None) };
}

/// None outside a recomputed block.
fn with_run<T>(function: impl FnOnce(&mut Run) -> T) -> Option<T> {
    RUN.try_with(|run| run.borrow_mut().as_mut().map(function)).ok().flatten()
}

/// Also gives the masks that `block` has used.
pub(crate) fn keeping_masks<T>(block: impl FnOnce() -> T) -> (T, Masks) {
    let Some(start) = with_run(|run| run.used) else {
        return with_masks(Masks::new(), || {
            let outcome = block();
            (outcome, masks_since(0))
        });
    };
    let outcome = block();
    (outcome, masks_since(start))
}

fn masks_since(start: usize) -> Masks {
    with_run(|run| run.masks[start..run.used].to_vec()).unwrap_or_default()
}

/// The dropouts in `block` use up `masks` before they draw.
pub(crate) fn with_masks<T>(masks: Masks, block: impl FnOnce() -> T) -> T {
    /// Ends the run, also if `block` panics.
    struct Outer(Option<Run>);
    impl Drop for Outer {
        fn drop(&mut self) {
            let _ = RUN.try_with(|run| run.replace(self.0.take()));
        }
    }
    let run = Some(Run { masks, used: 0 });
    let _outer = Outer(RUN.try_with(|current| current.replace(run)).ok().flatten());
    block()
}
