//! Answers nearest-neighbour queries on the digits from a captured graph. Each query takes one
//! upload and one launch, and only its answer is downloaded.

mod data;

use aclnn::{Device, f16, ops};
use data::PIXELS;

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let [known, queries] = data::load();
    let points = stream.upload(&known.pixels, &[known.labels.len(), PIXELS])?;
    let labels = stream.upload(&known.labels, &[known.labels.len()])?;
    // Queries arrive as f16, which holds the counts exactly, and are widened on the device.
    let mut query = stream.zeros::<f16>(&[1, PIXELS])?;
    let (graph, answer) = stream.capture(|s| {
        let distances = ops::cdist(s, &ops::cast(s, &query)?, &points, 2.0)?;
        let nearest = ops::clamp_indices(s, &ops::argmin(s, &distances, 1)?, labels.len())?;
        ops::index_select(s, &labels, 0, &nearest)
    })?;

    let mut right = 0;
    for (pixels, &label) in queries.pixels.chunks(PIXELS).zip(&queries.labels) {
        let halves: Vec<f16> = pixels.iter().copied().map(f16::from_f32).collect();
        stream.upload_into(&halves, &mut query)?;
        graph.replay(&stream)?;
        right += usize::from(stream.item(&answer)? == label);
    }
    println!("accuracy: {right}/{}", queries.labels.len());
    Ok(())
}
