//! The gradients of convolutions, at CANN's traps.

use aclnn::declare::{Array, In, Operator, Out};
use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, Result, Tensor, Wanted, ops};
use aclnn_cases::reference::convolution::Convolution as Sizes;

type Ints = Array<i64>;
#[rustfmt::skip]
type Parameters =
    (In, In, In, Ints, Ints, Ints, Ints, bool, Ints, i32, Array<bool>, i8, Out, Out, Option<Out>);

static CONVOLUTION_BACKWARD: Operator<Parameters> =
    Operator::new("aclnnConvolutionBackward").formats_by_rank();

#[test]
fn a_convolutions_gradients_are_right_where_cann_fails_or_overlooks_the_padding() -> Result<()> {
    let pointwise = Sizes { padding: [0, 1], ..Sizes::new([2, 3], [1, 1]) };
    let tiling = Sizes { stride: [8, 8], padding: [0, 1], ..Sizes::new([8, 16], [8, 8]) };
    let dilated = Sizes { dilation: [3, 3], padding: [3, 3], ..Sizes::new([4, 5], [3, 3]) };
    let transposed = Sizes { is_transposed: true, ..Sizes::new([2, 3], [2, 2]) };
    let spare_window = Sizes { dilation: [2, 2], output_padding: [1, 0], ..transposed };
    // Each comes with the last release that has trouble with it.
    for (sizes, last) in [
        (pointwise, Release::V9_1_0),
        (tiling, Release::V9_1_0),
        (dilated, Release::V9_0_0),
        (spare_window, Release::V9_2_0Beta2),
        (Sizes { stride: [1, 64], ..transposed }, Release::V9_2_0Beta2),
    ] {
        let [x_shape, weight_shape, shape] = sizes.shapes().unwrap();
        let values = [shape, x_shape, weight_shape].map(|shape| -> Vec<f64> {
            (0..shape.iter().product()).map(|index: usize| (index * index % 7) as f64).collect()
        });
        let [want_x, want_weight, _] = sizes.gradients(&values[0], &values[1], &values[2]);
        for release in [Release::V9_0_0, Release::V9_1_0, Release::V9_2_0Beta2] {
            let host = HostDevice::with_release(Schedule::Checked, release);
            let s = Device::from_host(&host)?.stream()?;
            let upload = |values: &[f64], shape: &[usize]| {
                s.upload(&values.iter().map(|&it| it as f32).collect::<Vec<_>>(), shape)
            };
            let numbers = |x: &Tensor<f32>| -> Result<Vec<f64>> {
                Ok(s.download(x)?.into_iter().map(f64::from).collect())
            };
            let grad = upload(&values[0], &shape)?;
            let x = upload(&values[1], &x_shape)?;
            let weight = upload(&values[2], &weight_shape)?;
            let options = ops::ConvOptions::default()
                .stride(sizes.stride)
                .padding(sizes.padding)
                .dilation(sizes.dilation)
                .output_padding(sizes.output_padding);
            let wanted = Wanted { bias: false, ..Wanted::ALL };
            let safe = match sizes.is_transposed {
                true => ops::conv_transpose2d_backward(&s, &grad, &x, &weight, options, wanted),
                false => ops::conv2d_backward(&s, &grad, &x, &weight, options, wanted),
            }?;
            assert_eq!(numbers(&safe.x.unwrap())?, want_x, "{sizes:?} on {release:?}");
            assert_eq!(numbers(&safe.weight.unwrap())?, want_weight, "{sizes:?} on {release:?}");

            let raw_is_right = |mask: [bool; 3], want: &[f64]| -> Result<bool> {
                let mut outputs = [s.zeros::<f32>(&x_shape)?, s.zeros::<f32>(&weight_shape)?];
                let [grad_x, grad_weight] = &mut outputs;
                let [stride, padding, dilation, extra] =
                    [sizes.stride, sizes.padding, sizes.dilation, sizes.output_padding]
                        .map(|pair| pair.map(|it| it as i64));
                let arguments = (
                    &grad,
                    &x,
                    &weight,
                    [1],
                    stride,
                    padding,
                    dilation,
                    sizes.is_transposed,
                    extra,
                    1,
                    mask,
                    0,
                    grad_x,
                    grad_weight,
                    None::<&mut Tensor<f32>>,
                );
                // SAFETY: the parameters are those of aclnn_convolution_backward.h, and the shapes fit.
                let launched = unsafe { CONVOLUTION_BACKWARD.launch(&s, arguments) };
                Ok(launched.is_ok() && numbers(&outputs[usize::from(mask[1])])? == want)
            };
            let is_right = raw_is_right([true, false, false], &want_x)?
                && raw_is_right([false, true, false], &want_weight)?;
            assert_eq!(is_right, release > last, "{sizes:?} on {release:?}");
        }
    }
    Ok(())
}
