//! Replays the results of PyTorch and TensorFlow that `tests/vectors/generate.py` recorded.

mod convolution;
mod elementwise;
mod images;
mod ordering;
mod pointwise;
mod replay;
mod row;
mod serving;
mod shapes;
mod summaries;

use std::fs;

use self::row::Row;
use crate::common::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vectors");
/// The kernels' tests read the first, and `training.rs` the second.
const READ_ELSEWHERE: [&str; 2] = ["bernoulli.jsonl", "training.jsonl"];
/// The tests of `aclnn-tape` read the files that start with this.
const OF_THE_TAPE: &str = "tape_";

#[test]
fn every_vector_is_matched() {
    let stream = &checked_stream();
    let mut without_vectors: Vec<&str> = elementwise::FUNCTIONS.iter().map(|it| it.0).collect();
    for file in fs::read_dir(FOLDER).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let is_read_elsewhere = READ_ELSEWHERE.contains(&&*name) || name.starts_with(OF_THE_TAPE);
        if !name.ends_with(".jsonl") || is_read_elsewhere {
            continue;
        }
        let text = fs::read_to_string(format!("{FOLDER}/{name}")).unwrap();
        assert!(!text.is_empty(), "{name} has no vectors");
        for (line, number) in text.lines().zip(1..) {
            // A failure shows this as the last line of the test's output.
            println!("{name}:{number}");
            let row = Row::new(stream, line);
            replay::replay(stream, &row).unwrap();
            without_vectors.retain(|&function| function != row.text("op"));
        }
    }
    assert!(
        without_vectors.is_empty(),
        "{without_vectors:?} have no vectors; run `python tests/vectors/generate.py functions`"
    );
}
