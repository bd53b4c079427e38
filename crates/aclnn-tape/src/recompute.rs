//! Time in exchange for memory.

use aclnn::{Result, Stream};

use crate::backward::Pass;
use crate::node::{Origin, ResultGradients};
use crate::ops::{keeping_masks, with_masks};
use crate::{Var, ensure};

const NAME: &str = "recompute";

/// Runs a block without keeping what its operators save, and runs it again in the backward pass. PyTorch
/// calls that checkpointing.
///
/// Only what the closure owns stays in memory: clones of the block's inputs, and of the
/// [`Weights`](crate::Weights). It gives one or more results. With nothing tracked, it just runs once.
///
/// Both runs must compute the same, so the closure is an `Fn`. [`ops::dropout`](crate::ops::dropout) sees to
/// that by keeping its mask: share the generator with the block through an `Arc<Mutex<_>>`. Draw any other
/// random numbers before the block.
///
/// ```
/// use aclnn_tape::{Var, gradients, ops, recompute};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let x = Var::tracked(s.upload(&[0.0f32], &[])?)?;
/// let input = x.clone();
/// let [y] = recompute(s, move |s| Ok([ops::sin(s, &ops::muls(s, &input, 3.0)?)?]))?;
/// let [slope] = gradients(s, &y, [&x])?;
/// assert_eq!(s.item::<f32>(&slope)?, 3.0);
/// # aclnn::Result::Ok(())
/// ```
pub fn recompute<const N: usize>(
    stream: &Stream,
    block: impl Fn(&Stream) -> Result<[Var; N]> + Send + 'static,
) -> Result<[Var; N]> {
    let (results, masks) = keeping_masks(|| block(stream));
    let mut results = results?;
    if !results.iter().any(Var::is_tracked) {
        return Ok(results);
    }
    let shapes = results.each_ref().map(|result| result.shape().to_vec());

    // The second run's nodes are the newest of all, so the pass goes through them next.
    let rule = move |pass: &mut Pass<'_>, gradients: ResultGradients| {
        let results = with_masks(masks, || block(pass.stream))?;
        let mut gradients = gradients.into_iter();
        for (position, result) in results.iter().enumerate() {
            if let Some(origin) = &result.origin {
                pass.replace_result(position, origin);
            }
            let Some(gradient) = gradients.next().flatten() else { continue };
            let first_shape = &shapes[position];
            ensure!(
                result.is_tracked() && result.shape() == first_shape,
                NAME,
                "result {position} was tracked and had shape {first_shape:?}, but is now {result:?}"
            );
            if let Some(target) = result.target() {
                pass.add(NAME, &target, gradient)?;
            }
        }
        Ok(())
    };
    let origin = Origin::operator(NAME, Box::new(rule));
    for (position, result) in results.iter_mut().enumerate().filter(|(_, it)| it.is_tracked()) {
        result.origin = Some(Origin { result: position, ..origin.clone() });
    }
    Ok(results)
}
