//! Measures two points from the origin under several norms.

use aclnn::{Device, ops};

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let origin = stream.zeros::<f32>(&[1, 2])?;
    let points = stream.upload(&[3.0, -4.0, 0.0, 2.0], &[2, 2])?;
    for p in [0.0, 1.0, 2.0, 3.0, f32::INFINITY] {
        println!("p = {p}: {:?}", stream.download(&ops::cdist(&stream, &origin, &points, p)?)?);
    }
    Ok(())
}
