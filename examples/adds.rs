//! Adds a scalar to floats, to integers, and in place to one column.

use aclnn::{Device, ops};

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let x = stream.upload(&[1.0f32, 2.0, 3.0], &[3])?;
    println!("[1, 2, 3] + 0.5 = {:?}", stream.download(&ops::adds(&stream, &x, 0.5)?)?);

    let mut counts = stream.upload(&[3, -3, 10, -10], &[2, 2])?;
    println!(
        "a float's sum is truncated: {:?}",
        stream.download(&ops::adds(&stream, &counts, -0.5)?)?
    );
    ops::adds_in_place(&stream, &mut counts.view_mut().narrow(1, 1, 1)?, 100)?;
    println!("100 added to the second column: {:?}", stream.download(&counts)?);
    Ok(())
}
