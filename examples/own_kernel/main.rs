//! Compiles a kernel in Ascend C, runs it, and compares it with the stock operator.

mod softshrink;

use aclnn::{Device, ops};

use crate::softshrink::Softshrink;

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");
    if device.as_host().is_some() {
        println!("the kernel's twin runs in its place, so the Ascend C source is not checked");
    }

    let softshrink = Softshrink::new(&device)?;
    let signal = stream.upload(&[0.1f32, 3.0, -0.2, -2.0, 0.05], &[5])?;
    let ours = stream.download(&softshrink.apply(&stream, &signal, 0.5)?)?;
    let stock = stream.download(&ops::softshrink(&stream, &signal, 0.5)?)?;
    println!("our kernel:      {ours:?}");
    println!("ops::softshrink: {stock:?}");
    assert_eq!(ours, stock);
    Ok(())
}
