//! The options of a convolution.

/// How the filters of a convolution move over `AXES` spatial axes. Each array has a number for each
/// axis, with the height before the width.
///
/// ```
/// let options = aclnn::ops::ConvOptions::default().stride([2, 2]).padding([1, 1]);
/// assert_eq!((options.dilation, options.groups), ([1, 1], 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvOptions<const AXES: usize = 2> {
    /// The step from one window to the next. The default is 1.
    pub stride: [usize; AXES],
    /// The zeros that are added at both ends of the input. A transposed convolution drops as much from
    /// both ends of its result. The default is 0.
    pub padding: [usize; AXES],
    /// The step from one element of a window to the next. The default is 1.
    pub dilation: [usize; AXES],
    /// The channels form this many groups, and each output sees only the inputs of its own group. One
    /// group for each input channel makes a depthwise convolution. The default is 1.
    pub groups: usize,
    /// What a transposed convolution adds at the end of its result. It is below the stride or the
    /// dilation. The default is 0, which the other convolutions require.
    pub output_padding: [usize; AXES],
}

impl<const AXES: usize> Default for ConvOptions<AXES> {
    fn default() -> Self {
        Self {
            stride: [1; AXES],
            padding: [0; AXES],
            dilation: [1; AXES],
            groups: 1,
            output_padding: [0; AXES],
        }
    }
}

impl<const AXES: usize> ConvOptions<AXES> {
    /// Sets [`stride`](#structfield.stride).
    #[must_use]
    pub fn stride(self, stride: [usize; AXES]) -> Self {
        Self { stride, ..self }
    }

    /// Sets [`padding`](#structfield.padding).
    #[must_use]
    pub fn padding(self, padding: [usize; AXES]) -> Self {
        Self { padding, ..self }
    }

    /// Sets [`dilation`](#structfield.dilation).
    #[must_use]
    pub fn dilation(self, dilation: [usize; AXES]) -> Self {
        Self { dilation, ..self }
    }

    /// Sets [`groups`](#structfield.groups).
    #[must_use]
    pub fn groups(self, groups: usize) -> Self {
        Self { groups, ..self }
    }

    /// Sets [`output_padding`](#structfield.output_padding).
    #[must_use]
    pub fn output_padding(self, output_padding: [usize; AXES]) -> Self {
        Self { output_padding, ..self }
    }
}
