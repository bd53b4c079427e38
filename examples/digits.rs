//! Trains a sparse nearest-prototype classifier on handwritten digits, with all five operators.
//!
//! Each step pulls every prototype toward a random quarter of its own class, pushes it slightly
//! away from all digits, and shrinks it toward zero. Nothing is downloaded inside the loop.

mod data;

use aclnn::{AdamaxParams, Device, Generator, Tensor, ops};
use data::PIXELS;

const CLASSES: usize = 10;
const STEPS: u64 = 300;

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let [train, test] = data::load();
    let samples = stream.upload(&train.pixels, &[train.labels.len(), PIXELS])?;
    let pairs = [CLASSES, train.labels.len()];
    let chance =
        |class| train.labels.iter().map(move |&label| if label == class { 0.25 } else { 0.0 });
    let chances =
        stream.upload::<f32>(&(0..CLASSES as i64).flat_map(chance).collect::<Vec<_>>(), &pairs)?;

    let zeros = || stream.zeros::<f32>(&[CLASSES, PIXELS]);
    let (mut prototypes, mut m, mut v) = (zeros()?, zeros()?, zeros()?);
    let params = AdamaxParams { lr: 0.5, ..AdamaxParams::default() };
    let mut generator = Generator::new(7);
    for step in 1..=STEPS {
        // The loss is the sum of (mask - 0.002) · distance, so this is its gradient for the
        // distances.
        let mut weights: Tensor<f32> =
            ops::bernoulli_tensor(&stream, &pairs, &chances, generator.next_for(&pairs)?)?;
        ops::adds_in_place(&stream, &mut weights, -0.002)?;
        let distances = ops::cdist(&stream, &prototypes, &samples, 2.0)?;
        let grad = ops::cdist_backward(&stream, &weights, &prototypes, &samples, &distances, 2.0)?;
        ops::apply_adamax(&stream, &mut prototypes, &mut m, &mut v, &grad, &params.at_step(step))?;
        ops::softshrink_in_place(&stream, &mut prototypes, 0.03)?;
        if step % 50 == 0 {
            println!("step {step}/{STEPS} queued");
        }
    }

    let weights = stream.download(&prototypes)?;
    draw(&weights);
    let zero = weights.iter().filter(|&&weight| weight == 0.0).count();
    println!("{:.0}% of the weights are exactly zero", 100.0 * zero as f32 / weights.len() as f32);

    let queries = stream.upload(&test.pixels, &[test.labels.len(), PIXELS])?;
    let distances = ops::cdist(&stream, &queries, &prototypes, 2.0)?;
    let answers = stream.download(&ops::argmin(&stream, &distances, 1)?)?;
    let right = answers.iter().zip(&test.labels).filter(|(answer, label)| answer == label).count();
    println!("accuracy: {right}/{}", test.labels.len());
    Ok(())
}

/// Prints the prototypes side by side, darker for more ink.
fn draw(weights: &[f32]) {
    let shade = |&weight: &f32| {
        [' ', '.', ':', '+', '#', '@'][(weight / 3.0).round().clamp(0.0, 5.0) as usize]
    };
    println!();
    for row in 0..8 {
        let pictures = weights
            .chunks(PIXELS)
            .map(|picture| picture[8 * row..][..8].iter().map(shade).collect());
        println!("{}", pictures.collect::<Vec<String>>().concat().trim_end());
    }
    println!();
}
