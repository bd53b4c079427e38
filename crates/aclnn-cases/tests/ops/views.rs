//! Views and copies in random layouts.

use aclnn::{DType, Result, ops};
use aclnn_cases::Operand;
use aclnn_cases::shapes::{self, positions};
use fastrand::Rng;

use crate::stream;

const ROUNDS: u64 = 256;

/// A random shape with `count` elements.
fn factors(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut shape = Vec::new();
    let mut left = count;
    while left > 1 && shape.len() < 4 {
        let least = rng.usize(1..=left);
        let factor = (least..=left).find(|&factor| left.is_multiple_of(factor)).unwrap();
        shape.push(factor);
        left /= factor;
    }
    shape.push(left);
    rng.shuffle(&mut shape);
    shape
}

/// A reshape must keep the row-major order, and may fail only where no strides would do.
#[test]
fn reshape_works_exactly_when_strides_can_express_it() -> Result<()> {
    let stream = stream();
    for seed in 0..ROUNDS {
        let rng = &mut Rng::with_seed(seed);
        let shape: Vec<usize> = (0..rng.usize(..5)).map(|_| rng.usize(1..5)).collect();
        let count: usize = shape.iter().product();
        let data: Vec<u32> = (0..count as u32).collect();
        let values: Vec<f64> = data.iter().copied().map(f64::from).collect();
        let x = Operand::scattered(&stream, rng, DType::U32, &shape, &values)?;
        let target = factors(rng, count);

        // The only candidate for an axis's stride is the position of its second index.
        let wanted = positions(&shape, x.view().strides(), 0);
        let second_index = |axis: usize| target[axis + 1..].iter().product::<usize>();
        let stride = |axis| wanted.get(second_index(axis)).copied().unwrap_or(0);
        let strides: Vec<usize> = (0..target.len()).map(stride).collect();
        match x.view().reshape(&target) {
            Ok(view) => assert_eq!(stream.download(&view.typed::<u32>()?)?, data, "seed {seed}"),
            Err(error) => {
                assert!(positions(&target, &strides, 0) != wanted, "seed {seed}: {error}")
            }
        }
    }
    Ok(())
}

#[test]
fn copies_and_transfers_keep_every_element_of_any_layout() -> Result<()> {
    let stream = stream();
    for seed in 0..ROUNDS {
        let rng = &mut Rng::with_seed(seed);
        let shape = shapes::random(rng);
        let data: Vec<i64> = (0..shape.iter().product()).map(|_| rng.i64(..)).collect();
        let mut x = Operand::scattered(&stream, rng, DType::I64, &shape, &[])?;
        let mut y = Operand::scattered(&stream, rng, DType::I64, &shape, &[])?;
        stream.upload_into(&data, &mut x.view_mut().typed::<i64>()?)?;
        ops::copy_into(&stream, &x.view(), &mut y.view_mut())?;
        for operand in [x, y] {
            assert_eq!(stream.download(&operand.view().typed::<i64>()?)?, data, "seed {seed}");
            assert!(operand.read(&stream)?.is_some(), "seed {seed}: a gap was written");
        }
    }
    Ok(())
}
