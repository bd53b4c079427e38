//! Removes small noise from a signal, and shows where the gradient passes.

use aclnn::{Device, ops};

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let signal = stream.upload(&[0.1f32, 3.0, -0.2, -2.0, 0.05], &[5])?;
    println!("shrunk by 0.5: {:?}", stream.download(&ops::softshrink(&stream, &signal, 0.5)?)?);

    let one = stream.upload(&[1.0], &[])?;
    println!(
        "its gradient: {:?}",
        stream.download(&ops::softshrink_backward(&stream, &one, &signal, 0.5)?)?
    );
    Ok(())
}
