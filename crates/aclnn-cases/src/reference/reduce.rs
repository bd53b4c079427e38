//! Reductions. A *line* is the elements that give one result.

/// The position in a row-major tensor of each element of each line, both in row-major order.
pub fn line_positions(shape: &[usize], axes: &[usize]) -> Vec<Vec<usize>> {
    let offsets = |is_reduced: bool| {
        let mut offsets = vec![0];
        for axis in (0..shape.len()).filter(|axis| axes.contains(axis) == is_reduced) {
            let stride: usize = shape[axis + 1..].iter().product();
            let along = |start: usize| (0..shape[axis]).map(move |index| start + index * stride);
            offsets = offsets.into_iter().flat_map(along).collect();
        }
        offsets
    };
    let within = offsets(true);
    let line = |start: usize| within.iter().map(|offset| start + offset).collect();
    offsets(false).into_iter().map(line).collect()
}

/// The lines of a row-major tensor along `axes`.
pub fn lines<T: Copy>(values: &[T], shape: &[usize], axes: &[usize]) -> Vec<Vec<T>> {
    let read = |line: Vec<usize>| line.into_iter().map(|position| values[position]).collect();
    line_positions(shape, axes).into_iter().map(read).collect()
}

/// The row-major tensor that has these lines along `axis`.
pub fn from_lines<T: Copy + Default>(lines: &[Vec<T>], shape: &[usize], axis: usize) -> Vec<T> {
    let mut values = vec![T::default(); shape.iter().product()];
    let positions = line_positions(shape, &[axis]).into_iter().flatten();
    for (position, &value) in positions.zip(lines.iter().flatten()) {
        values[position] = value;
    }
    values
}

/// Each element plus all those before it.
pub fn running_sums(line: &[f64]) -> Vec<f64> {
    let add = |sum: &mut f64, term: &f64| {
        *sum += term;
        Some(*sum)
    };
    line.iter().scan(0.0, add).collect()
}

/// The index of the first NaN, or else of the first largest or smallest element.
pub fn arg_extreme(line: &[f64], largest: bool) -> usize {
    let beats = |a: f64, b: f64| if largest { a > b } else { a < b };
    let better =
        |best: usize, index: usize| if beats(line[index], line[best]) { index } else { best };
    line.iter().position(|x| x.is_nan()).unwrap_or_else(|| (0..line.len()).fold(0, better))
}

/// All indices, from that of the largest or the smallest element on. Equal elements keep their
/// order, and a NaN lies beyond the infinity of its sign.
pub fn ranked(line: &[f64], largest: bool) -> Vec<usize> {
    let ascending = |a: f64, b: f64| a.partial_cmp(&b).unwrap_or_else(|| a.total_cmp(&b));
    let mut indices: Vec<usize> = (0..line.len()).collect();
    indices.sort_by(|&a, &b| match largest {
        true => ascending(line[b], line[a]),
        false => ascending(line[a], line[b]),
    });
    indices
}
