//! Clusters the handwritten digits by k-means. Each iteration is one replay of a graph, and nothing
//! is downloaded inside the loop.

mod data;

use aclnn::{Device, Indices, Result, Stream, Tensor, ops};
use data::PIXELS;

const CLUSTERS: usize = 10;
const ITERATIONS: usize = 30;

/// The nearest centre of each point, and the distance to it.
fn assign(
    s: &Stream,
    points: &Tensor<f32>,
    centres: &Tensor<f32>,
) -> Result<(Indices, Tensor<f32>)> {
    let distances = ops::cdist(s, points, centres, 2.0)?;
    let cluster = ops::clamp_indices(s, &ops::argmin(s, &distances, 1)?, CLUSTERS)?;
    Ok((cluster, ops::amin(s, &distances, &[1])?))
}

/// Moves each centre to the mean of its points. One that has none stays where it is.
fn iterate(s: &Stream, points: &Tensor<f32>, centres: &mut Tensor<f32>) -> Result<()> {
    let (cluster, _) = assign(s, points, centres)?;
    let mut sums = s.zeros::<f32>(&[CLUSTERS, PIXELS])?;
    ops::index_add_in_place(s, &mut sums, 0, &cluster, points)?;
    let mut counts = s.zeros::<f32>(&[CLUSTERS, 1])?;
    ops::index_add_in_place(s, &mut counts, 0, &cluster, &s.full(&[cluster.len(), 1], 1.0)?)?;

    let has_points = ops::gt_scalar(s, &counts, 0)?;
    let moved = ops::where_cond(s, &has_points, &ops::div(s, &sums, &counts)?, centres)?;
    ops::copy_into(s, &moved, centres)
}

fn main() -> Result<()> {
    let device = Device::auto()?;
    let s = &device.stream()?;
    println!("running on {device}");

    let [train, test] = data::load();
    let labels = [train.labels, test.labels].concat();
    let points = s.upload(&[train.pixels, test.pixels].concat(), &[labels.len(), PIXELS])?;
    // The first ten digits are 0 to 9, and start the clusters of those numbers.
    let mut centres = ops::contiguous(s, &points.narrow(0, 0, CLUSTERS)?)?;

    let (graph, ()) = s.capture(|s| iterate(s, &points, &mut centres))?;
    for _ in 0..ITERATIONS {
        graph.replay(s)?;
    }

    let (cluster, distances) = assign(s, &points, &centres)?;
    let inertia = s.item(&ops::sum(s, &ops::mul(s, &distances, &distances)?, &[0])?)?;
    println!("sum of squared distances after {ITERATIONS} iterations: {inertia:.0}");
    let is_right = ops::eq(s, &cluster, &s.upload(&labels, &[labels.len()])?)?;
    let right = s.item(&ops::sum(s, &ops::cast::<i32>(s, &is_right)?, &[0])?)?;
    println!("digits in the cluster of their own number: {right}/{}", labels.len());
    Ok(())
}
