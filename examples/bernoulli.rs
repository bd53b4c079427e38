//! Draws two masks of fair coins, then draws the second again from a saved generator.

use aclnn::{Device, Generator, ops};

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let keep = stream.upload(&[0.5f32], &[])?;
    let draw = |generator: &mut Generator| {
        stream.download(&ops::bernoulli_tensor::<u8>(
            &stream,
            &[16],
            &keep,
            generator.next_for(&[16])?,
        )?)
    };

    let mut generator = Generator::new(42);
    println!("first:   {:?}", draw(&mut generator)?);
    let saved = generator.state();
    println!("second:  {:?}", draw(&mut generator)?);
    println!("resumed: {:?}", draw(&mut Generator::resume(saved)?)?);
    Ok(())
}
