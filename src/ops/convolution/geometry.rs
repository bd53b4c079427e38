//! The shapes and options of one convolution: their checks, the result's shape, and CANN's arguments.

use super::ConvOptions;
use crate::error::ensure;
use crate::ops::call::Call;
use crate::tensor::Shape;
use crate::{Device, Result};

/// CANN's documented limits: on each extent of an input, on a side of a filter that is not transposed,
/// and on the groups. The first one is ours for the other options, so that no sum below overflows.
const MAX_EXTENT: usize = 1_000_000;
pub(super) const MAX_WINDOW: usize = 511;
const MAX_GROUPS: usize = 65_535;

/// The limits of the kernel for transposed convolutions: on a side of the result, or of the input times
/// its stride, and on the pixels of one image of the result.
const MAX_TRANSPOSED_SIDE: usize = i32::MAX as usize;
const MAX_TRANSPOSED_PIXELS: usize = u32::MAX as usize;

/// Earlier releases limit a transposed convolution's padding, and how far a filter reaches past that.
/// The same kernel gives `x` its gradient in a plain one.
pub(super) const TAKES_ANY_PADDING_SINCE: &str = "9.1.0";
pub(super) const EARLIER_MAX_PADDING: usize = 255;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Plain,
    Transposed,
}

/// A convolution that has passed the checks. Its arrays are always those of two dimensions: a signal
/// is passed to CANN as an image of one row, since its 1-D form can drop the bias.
#[derive(Clone)]
pub(super) struct Geometry {
    pub(super) stride: [i64; 2],
    pub(super) padding: [i64; 2],
    pub(super) dilation: [i64; 2],
    pub(super) output_padding: [i64; 2],
    pub(super) groups: i64,
    pub(super) is_transposed: bool,
    /// It has the rank of `x`.
    pub(super) result: Shape,
}

impl Geometry {
    /// `AXES` is 1 or 2.
    pub(super) fn new<const AXES: usize>(
        call: Call<'_>,
        direction: Direction,
        x: &[usize],
        weight: &[usize],
        options: ConvOptions<AXES>,
    ) -> Result<Self> {
        let ConvOptions { stride, padding, dilation, groups, output_padding } = &options;
        let is_transposed = direction == Direction::Transposed;
        let groups = *groups;
        Request {
            operator: call.name,
            device: call.stream.device(),
            is_transposed,
            x,
            weight,
            stride,
            padding,
            dilation,
            groups,
            output_padding,
        }
        .check()
    }
}

/// The arguments as they were given, for any number of axes.
#[derive(Clone, Copy)]
struct Request<'a> {
    operator: &'a str,
    device: &'a Device,
    is_transposed: bool,
    x: &'a [usize],
    weight: &'a [usize],
    stride: &'a [usize],
    padding: &'a [usize],
    dilation: &'a [usize],
    groups: usize,
    output_padding: &'a [usize],
}

impl Request<'_> {
    fn check(self) -> Result<Geometry> {
        self.check_options()?;
        self.check_shapes()?;
        let mut result = Shape::from_iter([self.x[0], self.output_channels()?]);
        for axis in 0..self.stride.len() {
            result.push(self.output_extent(axis)?);
        }
        if self.is_transposed {
            self.check_transposed_size(&result[2..])?;
            if self.device.is_older_than(TAKES_ANY_PADDING_SINCE) {
                self.check_earlier_padding()?;
            }
        }
        let in_two_dimensions = |values: &[usize], neutral: i64| match *values {
            [height, width] => [height as i64, width as i64],
            _ => [neutral, values[0] as i64],
        };
        Ok(Geometry {
            stride: in_two_dimensions(self.stride, 1),
            padding: in_two_dimensions(self.padding, 0),
            dilation: in_two_dimensions(self.dilation, 1),
            output_padding: in_two_dimensions(self.output_padding, 0),
            groups: self.groups as i64,
            is_transposed: self.is_transposed,
            result,
        })
    }

    fn check_options(self) -> Result<()> {
        let Self { operator, stride, padding, dilation, groups, output_padding, .. } = self;
        for (name, values, least) in
            [("stride", stride, 1), ("padding", padding, 0), ("dilation", dilation, 1)]
        {
            let fits = values.iter().all(|value| (least..=MAX_EXTENT).contains(value));
            ensure!(
                fits,
                operator,
                "{name} is {values:?}, but must be from {least} to {MAX_EXTENT}"
            );
        }
        let fits = (1..=MAX_GROUPS).contains(&groups);
        ensure!(fits, operator, "groups is {groups}, but must be from 1 to {MAX_GROUPS}");
        for (axis, &extra) in output_padding.iter().enumerate() {
            ensure!(
                self.is_transposed || extra == 0,
                operator,
                "output_padding is {output_padding:?}, but only a transposed convolution has one"
            );
            ensure!(
                extra < stride[axis].max(dilation[axis]),
                operator,
                "output_padding is {output_padding:?}, but must be below the stride {stride:?} or the \
                 dilation {dilation:?}"
            );
        }
        Ok(())
    }

    fn check_shapes(self) -> Result<()> {
        let Self { operator, x, weight, .. } = self;
        let axes = self.stride.len();
        let sides = if axes == 1 { "length" } else { "height, width" };
        let channels = if self.is_transposed {
            "inputs, outputs / groups"
        } else {
            "outputs, inputs / groups"
        };
        for (name, shape, leading) in [("x", x, "batch, inputs"), ("weight", weight, channels)] {
            ensure!(
                shape.len() == axes + 2,
                operator,
                "{name} has shape {shape:?}, but must be [{leading}, {sides}]"
            );
            ensure!(
                shape.iter().all(|&extent| extent <= MAX_EXTENT),
                operator,
                "{name} has shape {shape:?}, but CANN takes no extent above {MAX_EXTENT}"
            );
        }
        let longest = if self.is_transposed { MAX_EXTENT } else { MAX_WINDOW };
        ensure!(
            weight[2..].iter().all(|side| (1..=longest).contains(side)),
            operator,
            "weight has shape {weight:?}, but a filter's sides must be from 1 to {longest}"
        );
        Ok(())
    }

    /// `sides` are the result's.
    fn check_transposed_size(self, sides: &[usize]) -> Result<()> {
        let Self { operator, x, stride, .. } = self;
        let spread = x[2..].iter().zip(stride).map(|(side, stride)| side * stride);
        ensure!(
            spread.max() <= Some(MAX_TRANSPOSED_SIDE),
            operator,
            "stride is {stride:?}, but times a side of x {x:?} it must be at most {MAX_TRANSPOSED_SIDE}"
        );
        ensure!(
            sides.iter().all(|&side| side <= MAX_TRANSPOSED_SIDE)
                && sides.iter().product::<usize>() <= MAX_TRANSPOSED_PIXELS,
            operator,
            "the result's images have shape {sides:?}, but CANN takes sides up to \
             {MAX_TRANSPOSED_SIDE} and up to {MAX_TRANSPOSED_PIXELS} pixels"
        );
        Ok(())
    }

    fn check_earlier_padding(self) -> Result<()> {
        let Self { operator, weight, padding, dilation, .. } = self;
        for (axis, &side) in weight[2..].iter().enumerate() {
            ensure!(
                padding[axis] < side && padding[axis] <= EARLIER_MAX_PADDING,
                operator,
                "padding is {padding:?}, but before CANN {TAKES_ANY_PADDING_SINCE} it must be at most \
                 {EARLIER_MAX_PADDING}, and below the filter's sides in weight {weight:?}"
            );
            ensure!(
                (side - 1) * dilation[axis] - padding[axis] <= EARLIER_MAX_PADDING,
                operator,
                "weight has shape {weight:?}, with dilation {dilation:?} and padding {padding:?}, but \
                 before CANN {TAKES_ANY_PADDING_SINCE} dilation * (filter - 1) - padding must be at \
                 most {EARLIER_MAX_PADDING}"
            );
        }
        Ok(())
    }

    fn output_channels(self) -> Result<usize> {
        let Self { operator, x, weight, groups, .. } = self;
        ensure!(
            weight[0].is_multiple_of(groups),
            operator,
            "groups is {groups}, but must divide the first extent of weight {weight:?}"
        );
        let grouped = weight[1] * groups;
        let (inputs, outputs) =
            if self.is_transposed { (weight[0], grouped) } else { (grouped, weight[0]) };
        ensure!(
            x[1] == inputs,
            operator,
            "x has shape {x:?}, but must have {inputs} channels for weight {weight:?} with groups = {groups}"
        );
        ensure!(
            outputs <= MAX_EXTENT,
            operator,
            "weight {weight:?} with groups = {groups} makes {outputs} channels, but CANN takes at most {MAX_EXTENT}"
        );
        Ok(outputs)
    }

    fn output_extent(self, axis: usize) -> Result<usize> {
        let Self { operator, x, weight, stride, padding, dilation, .. } = self;
        let extent = x[axis + 2];
        let span = (weight[axis + 2] - 1) * dilation[axis] + 1;
        let both_ends = 2 * padding[axis];
        if !self.is_transposed {
            ensure!(
                span <= extent + both_ends,
                operator,
                "x has shape {x:?}, which with padding {padding:?} is smaller than a filter of weight \
                 {weight:?} with dilation {dilation:?}"
            );
            return Ok((extent + both_ends - span) / stride[axis] + 1);
        }
        ensure!(extent > 0, operator, "x has shape {x:?}, but its images must not be empty");
        let whole = (extent - 1) * stride[axis] + span + self.output_padding[axis];
        ensure!(
            both_ends < whole,
            operator,
            "padding is {padding:?}, which leaves nothing of the result for x {x:?} and weight {weight:?}"
        );
        Ok(whole - both_ends)
    }
}
