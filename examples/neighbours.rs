//! Answers nearest-neighbour queries on the digits from a captured graph: one launch for each
//! query.

mod data;

use aclnn::{Device, f16, ops};
use data::PIXELS;

fn main() -> aclnn::Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    println!("running on {device}");

    let [known, queries] = data::load();
    let points = stream.upload(&known.pixels, &[known.labels.len(), PIXELS])?;
    // Queries arrive as f16, which holds the counts exactly, and are widened on the device.
    let mut query = stream.zeros::<f16>(&[1, PIXELS])?;
    let (graph, distances) =
        stream.capture(|s| ops::cdist(s, &ops::cast(s, &query)?, &points, 2.0))?;

    let mut right = 0;
    for (pixels, &label) in queries.pixels.chunks(PIXELS).zip(&queries.labels) {
        stream.upload_into(
            &pixels.iter().copied().map(f16::from_f32).collect::<Vec<_>>(),
            &mut query,
        )?;
        graph.replay(&stream)?;
        right += usize::from(known.labels[data::nearest(&stream.download(&distances)?)] == label);
    }
    println!("accuracy: {right}/{}", queries.labels.len());
    Ok(())
}
