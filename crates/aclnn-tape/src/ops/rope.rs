//! Rotary position embedding. The tables have gradients too, for a model that learns its angles.

use aclnn::{DType, DynTensor, Error, Result, RopePairs, Stream, ops as plain};

use crate::backward::Pass;
use crate::node::{Origin, ResultGradients, Target};
use crate::{Operation, Var};

const PAIR: &str = "rope_pair_in_place";

/// [`aclnn::ops::rope`]. It saves the tables, and `x` only if one of them is tracked.
pub fn rope(stream: &Stream, x: &Var, cos: &Var, sin: &Var, pairs: RopePairs) -> Result<Var> {
    const NAME: &str = "rope";
    let y = plain::rope(stream, x.value(), cos.value(), sin.value(), pairs)?;
    let [saved_cos, saved_sin] = [cos, sin].map(|table| table.value().clone());
    let by_table = |table| {
        let x = x.value().clone();
        move |s: &Stream, grad: &DynTensor| {
            let (terms, within_pair) = table_terms(NAME, s, table, grad, &x, pairs)?;
            plain::sum(s, &terms, &[within_pair])
        }
    };
    Ok(Operation::new(NAME)
        .input(x, move |s, grad| plain::rope_backward(s, grad, &saved_cos, &saved_sin, pairs))
        .input(cos, by_table(Table::Cos))
        .input(sin, by_table(Table::Sin))
        .finish(y))
}

/// [`aclnn::ops::rope_pair_in_place`]. It saves the tables, and copies of `q` and `k` only if one of those
/// tables is tracked.
pub fn rope_pair_in_place(
    stream: &Stream,
    q: &mut Var,
    k: &mut Var,
    cos: &Var,
    sin: &Var,
    pairs: RopePairs,
) -> Result<()> {
    let tracks_tables = cos.is_tracked() || sin.is_tracked();
    let copy = |x: &Var| tracks_tables.then(|| plain::contiguous(stream, x.value())).transpose();
    let before = [copy(q)?, copy(k)?];
    let (cos_values, sin_values) = (cos.value(), sin.value());
    plain::rope_pair_in_place(
        stream,
        &mut q.write(PAIR, "q")?,
        &mut k.write(PAIR, "k")?,
        cos_values,
        sin_values,
        pairs,
    )?;
    if !tracks_tables && !q.is_tracked() && !k.is_tracked() {
        return Ok(());
    }

    // One node has both results, so that one launch turns both gradients back.
    let saved = SavedPair {
        operands: [q.target(), k.target()],
        before,
        tables: [cos.clone(), sin.clone()],
        pairs,
    };
    let origin = Origin::operator(PAIR, Box::new(|pass, grads| saved.backward(pass, grads)));
    for (result, x) in [q, k].into_iter().enumerate() {
        if tracks_tables || x.is_tracked() {
            x.origin = Some(Origin { result, ..origin.clone() });
        }
    }
    Ok(())
}

/// What the backward pass of [`rope_pair_in_place`] needs.
struct SavedPair {
    /// `q` and `k`, where they are tracked.
    operands: [Option<Target>; 2],
    /// Their values before the call, if a table is tracked.
    before: [Option<DynTensor>; 2],
    /// `cos` and `sin`.
    tables: [Var; 2],
    pairs: RopePairs,
}

impl SavedPair {
    fn backward(self, pass: &mut Pass<'_>, grads: ResultGradients) -> Result<()> {
        let s = pass.stream;
        let mut wanted = Vec::new();
        for ((grad, operand), before) in grads.into_iter().zip(&self.operands).zip(&self.before) {
            let Some(mut grad) = grad else { continue };
            if let Some(before) = before {
                self.add_to_tables(pass, &grad, before)?;
            }
            if let Some(operand) = operand {
                if !grad.is_writable() || !grad.is_contiguous() {
                    grad = plain::contiguous(s, &grad)?;
                }
                wanted.push((operand, grad));
            }
        }
        match &mut wanted[..] {
            [(_, q), (_, k)] => self.turn_back(s, q, k)?,
            [(_, only)] => {
                // CANN's kernel needs a second operand, with at least one head.
                let mut shape = only.shape().to_vec();
                shape[only.shape().len() - 2] = 1;
                self.turn_back(s, only, &mut DynTensor::zeros(s, only.dtype(), &shape)?)?;
            }
            _ => {}
        }
        wanted.into_iter().try_for_each(|(operand, gradient)| pass.add(PAIR, operand, gradient))
    }

    fn turn_back(&self, s: &Stream, q: &mut DynTensor, k: &mut DynTensor) -> Result<()> {
        let [cos, sin] = self.tables.each_ref().map(Var::value);
        let (mut q, mut k) = (q.try_view_mut()?, k.try_view_mut()?);
        plain::rope_pair_backward_in_place(s, &mut q, &mut k, cos, sin, self.pairs)
    }

    /// `x` is `q` or `k`, and `grad` the gradient of its result.
    fn add_to_tables(&self, pass: &mut Pass<'_>, grad: &DynTensor, x: &DynTensor) -> Result<()> {
        let s = pass.stream;
        for (table, var) in [Table::Cos, Table::Sin].into_iter().zip(&self.tables) {
            let Some(target) = var.target() else { continue };
            let (terms, _) = table_terms(PAIR, s, table, grad, x, self.pairs)?;
            let heads = x.shape().len() - 2;
            let gradient = plain::sum(s, &super::reshaped(s, &terms, x.shape())?, &[heads])?;
            pass.add(PAIR, &target, gradient.to_dtype(s, x.dtype())?)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Table {
    Cos,
    Sin,
}

/// What each element adds to the gradient of a table, in `f32`. The last axis is split in two. One counts the
/// pairs, and the other, whose place is given too, tells the elements of a pair apart.
fn table_terms(
    operator: &str,
    s: &Stream,
    table: Table,
    grad: &DynTensor,
    x: &DynTensor,
    pairs: RopePairs,
) -> Result<(DynTensor, usize)> {
    let last = x.shape().len() - 1;
    let within_pair = match pairs {
        RopePairs::Halves => last,
        RopePairs::Interleaved => last + 1,
        _ => {
            let problem = format!("its tables have no gradient with the pairs {pairs:?}");
            return Err(Error::invalid_argument(operator, problem));
        }
    };
    let mut split = x.shape().to_vec();
    split[last] /= 2;
    split.insert(within_pair, 2);
    let [grad, x] = [grad, x].map(|it| it.to_dtype(s, DType::F32)?.reshape(&split));
    // A pair `(a, b)` became `cos · (a, b) + sin · (−b, a)`.
    let slopes = match table {
        Table::Cos => x?,
        Table::Sin => {
            let (a, b) = x?.split_at(within_pair, 1)?;
            plain::cat(s, &[&plain::neg(s, &b)?, &a], within_pair)?
        }
    };
    Ok((plain::mul(s, &grad?, &slopes)?, within_pair))
}
