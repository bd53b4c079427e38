use std::sync::Arc;

use aclnn::{Result, ops};

use crate::common::*;

#[test]
fn one_buffer_under_several_shapes_and_scalars_gives_each_its_own_result() -> Result<()> {
    let stream = stream();
    let x = Arc::new(stream.upload(&[0, 1, 2, 3, 4, 5], &[2, 3])?);
    for (view, order) in [
        (x.view(), [0, 1, 2, 3, 4, 5]),
        (x.reshape(&[3, 2])?, [0, 1, 2, 3, 4, 5]),
        (x.transpose(0, 1)?, [0, 3, 1, 4, 2, 5]),
    ] {
        for value in [1, 2] {
            let y = ops::adds(&stream, &view, value)?;
            assert_eq!(
                (y.shape(), stream.download(&y)?),
                (view.shape(), order.map(|x| x + value).to_vec())
            );
        }
    }
    assert_eq!(stream.download(&ops::adds(&stream, &x, 0)?)?, [0, 1, 2, 3, 4, 5]);
    Ok(())
}

#[test]
fn permuting_broadcasting_and_striding_select_the_right_elements() -> Result<()> {
    let stream = stream();
    let mut x = stream.upload(&[0u8, 1, 2, 3, 4, 5], &[1, 2, 3])?;
    assert_eq!(stream.download(&x.permute(&[2, 0, 1])?)?, [0, 3, 1, 4, 2, 5]);
    assert_eq!(
        stream.download(&x.narrow(2, 1, 1)?.broadcast_to(&[2, 2, 2])?)?,
        [1, 1, 4, 4, 1, 1, 4, 4]
    );
    assert_eq!(
        stream.download(&x.narrow(1, 1, 1)?.as_strided(&[2, 2], &[1, 1], 0)?)?,
        [3, 4, 4, 5]
    );
    assert_eq!(stream.download(&x.narrow(2, 3, 0)?)?.len(), 0);
    x.set_shape(&[6])?;
    assert_eq!(format!("{x:?}"), format!("Tensor<u8>([6] on {})", stream.device()));
    Ok(())
}

#[test]
fn a_view_outside_its_tensor_is_refused() {
    let mut x = stream().zeros::<f32>(&[5, 4, 3]).unwrap();
    assert_refused(x.reshape(&[64, 5, 4, 3]), &["reshape", "3840", "60"]);
    assert_refused(
        x.as_strided(&[64, 5, 4, 3], &[60, 12, 3, 1], 0),
        &["as_strided", "60 elements"],
    );
    assert_refused(x.as_strided(&[], &[], 60), &["offset 60"]);
    assert_refused(x.as_strided(&[3, 3], &[1 << 63, 1 << 63], 0), &["leaves"]);
    assert_refused(x.as_strided(&[1], &[usize::MAX], 0), &["leaves"]);
    assert_refused(x.as_strided(&[2, 2], &[1], 0), &["strides [1]"]);
    assert_refused(x.narrow(0, 1, 1).unwrap().as_strided(&[13], &[1], 0), &["12 elements"]);
    assert_refused(x.narrow(2, 0, 1).unwrap().as_strided(&[2], &[1], 0), &["contiguous"]);
    assert_refused(x.narrow(1, 3, 2), &["narrow", "start 3", "length 2"]);
    assert_refused(x.narrow(1, usize::MAX, 2), &["narrow"]);
    assert_refused(x.narrow(3, 0, 0), &["axis 3"]);
    assert_refused(x.transpose(0, 3), &["axis 3"]);
    assert_refused(x.permute(&[0, 1, 1]), &["[0, 1, 1]"]);
    assert_refused(x.broadcast_to(&[4, 3]), &["[5, 4, 3]", "[4, 3]"]);
    assert_refused(x.transpose(0, 1).unwrap().reshape(&[60]), &["ops::contiguous"]);
    assert_refused(x.set_shape(&[7]), &["[7]"]);
    assert_eq!(x.shape(), [5, 4, 3]);
}

#[test]
fn an_output_that_overlaps_itself_is_refused() {
    let mut x = stream().zeros::<f32>(&[12]).unwrap();
    for strides in [[0, 1], [1, 1], [2, 1]] {
        assert_refused(x.view_mut().as_strided(&[2, 3], &strides, 0), &["overlap"]);
    }
    assert!(x.view_mut().as_strided(&[2, 3], &[1, 2], 0).is_ok());
}

#[test]
fn overflowing_sizes_and_ranks_above_eight_are_refused() {
    let stream = stream();
    assert_refused(stream.zeros::<f32>(&[1; 9]), &["zeros", "rank 9"]);
    for shape in [&[usize::MAX][..], &[1 << 32, 1 << 32], &[0, 1 << 62], &[1 << 61]] {
        assert_refused(stream.empty::<f64>(shape), &["overflows"]);
        assert_refused(stream.upload::<u8>(&[], shape), &["upload", "overflows"]);
        assert_refused(stream.zeros::<u8>(&[]).unwrap().broadcast_to(shape), &["overflows"]);
    }
    assert_refused(stream.device().pinned::<f64>(usize::MAX), &["overflows"]);
}
