//! Minimises (x - 3)² / 2, whose gradient is x - 3.

use aclnn::{AdamaxParams, Device, ops};

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let mut x = stream.upload(&[-1.0f32, 8.0], &[2])?;
    let (mut m, mut v) = (stream.zeros(&[2])?, stream.zeros(&[2])?);
    let params = AdamaxParams { lr: 0.2, ..AdamaxParams::default() };
    for step in 1..=200 {
        let grad = ops::adds(&stream, &x, -3.0)?;
        ops::apply_adamax(&stream, &mut x, &mut m, &mut v, &grad, &params.at_step(step))?;
    }
    println!("after 200 steps: {:.3?}", stream.download(&x)?);
    Ok(())
}
