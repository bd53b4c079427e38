//! The handwritten digits that the examples share. `README.md` beside this file gives their credit.

pub const PIXELS: usize = 64;
const TRAINING_ROWS: usize = 1200;

#[derive(Default)]
pub struct Digits {
    /// 64 counts from 0 to 16 for each digit.
    pub pixels: Vec<f32>,
    pub labels: Vec<i64>,
}

/// The first 1,200 digits to train on, and the other 597 to test on.
pub fn load() -> [Digits; 2] {
    let mut parts = [Digits::default(), Digits::default()];
    for (row, line) in include_str!("digits.csv").lines().enumerate() {
        let numbers: Vec<u8> =
            line.split(',').map(|field| field.parse().expect("a count")).collect();
        let part = &mut parts[usize::from(row >= TRAINING_ROWS)];
        part.pixels.extend(numbers[..PIXELS].iter().map(|&count| f32::from(count)));
        part.labels.push(numbers[PIXELS].into());
    }
    parts
}
