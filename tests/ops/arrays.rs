use aclnn::Result;
use ndarray::{Array, Array2, ArrayD, ShapeBuilder, arr0, array, s};

use crate::common::*;

#[test]
fn any_memory_order_uploads_in_logical_order() -> Result<()> {
    let stream = stream();
    let fortran = Array::from_shape_vec((2, 3).f(), vec![1, 4, 2, 5, 3, 6]).unwrap();
    let row = array![7, 8];
    for (view, want) in [
        (fortran.view(), &[1, 2, 3, 4, 5, 6][..]),
        (fortran.t(), &[1, 4, 2, 5, 3, 6]),
        (fortran.slice(s![..;-1, ..;-1]), &[6, 5, 4, 3, 2, 1]),
        (fortran.slice(s![1.., ..;2]), &[4, 6]),
        (fortran.slice(s![..0, ..]), &[]),
        (row.broadcast((2, 2)).unwrap(), &[7, 8, 7, 8]),
    ] {
        let x = stream.upload_array(&view)?;
        assert_eq!(stream.download(&x)?, want);
        let back: Array2<i32> = stream.download_array(&x)?;
        assert_eq!(back, view);
    }
    let scalar: ArrayD<bool> = stream.download_array(&stream.upload_array(&arr0(true))?)?;
    assert_eq!(scalar, arr0(true).into_dyn());
    Ok(())
}

#[test]
fn a_rank_that_does_not_fit_is_refused() {
    let stream = stream();
    let wrong: Result<Array2<i32>> = stream.download_array(&vector(&stream, &[1]));
    assert_refused(wrong, &["[1]", "rank 2"]);
    assert_refused(stream.upload_array(&ArrayD::<u8>::zeros(vec![1; 9])), &["rank 9"]);
}
