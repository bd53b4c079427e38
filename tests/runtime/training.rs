//! What a training step asks of a device.

use aclnn::host::HostDevice;
use aclnn::train::{Adamax, Parameters};
use aclnn::{AdamaxParams, Float, Result, Stream, bf16};

use crate::on_checked;

fn launches(host: &HostDevice) -> u64 {
    let calls = host.calls().into_iter();
    calls.filter(|(name, _)| name.ends_with("GetWorkspaceSize")).map(|(_, count)| count).sum()
}

fn launches_of_a_step<T: Float>(host: &HostDevice, stream: &Stream, parts: usize) -> Result<u64> {
    let names: Vec<String> = (0..parts).map(|part| format!("layer {part}")).collect();
    let shapes: Vec<(&str, &[usize])> = names.iter().map(|name| (&name[..], &[3, 5][..])).collect();
    let mut weights = Parameters::<T>::zeros(stream, &shapes)?;
    let grads = weights.zeros_like::<T>(stream)?;
    let mut adamax = Adamax::new(stream, &weights.flat(), AdamaxParams::default())?;
    let before = launches(host);
    adamax.step(stream, &mut weights.flat_mut(), &grads.flat())?;
    Ok(launches(host) - before)
}

#[test]
fn the_optimisers_launches_do_not_grow_with_the_number_of_parameters() {
    on_checked(|host, stream| {
        for parts in [1, 200] {
            assert_eq!(launches_of_a_step::<f32>(host, stream, parts)?, 15);
            assert_eq!(launches_of_a_step::<bf16>(host, stream, parts)?, 17);
        }
        Ok(())
    });
}
