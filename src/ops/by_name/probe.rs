//! The known values that a kernel must give before the operators use it.
//!
//! They include each corner in which the operators promise what only the kernel's source suggests.

use super::{ADAMAX_OF_SCALARS, ADAMAX_OF_TENSORS, ADDS, Kernel};
use crate::launch::Attempt;
use crate::{DType, Device, Element, Error, ErrorKind, Result, Stream, bf16, f16};

/// Why a probe ends early.
enum Stop {
    /// The kernel is missing, fails or gives wrong values.
    Rejected(Error),
    /// The probe could not run just now.
    Postponed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        match error.kind() {
            // Other code in the process may be capturing in a mode that forbids a synchronise.
            ErrorKind::OutOfMemory | ErrorKind::Capture => Self::Postponed(error),
            _ => Self::Rejected(error),
        }
    }
}

type Outcome = std::result::Result<(), Stop>;

/// Probes on a stream of its own, so that a fault poisons no other. The inner result is the verdict.
pub(super) fn run(kernel: Kernel, device: &Device) -> Result<Result<()>> {
    let stream = device.stream()?;
    let outcome = match kernel {
        Kernel::Adds(dtype) => adds(&stream, dtype),
        Kernel::Adamax => adamax(&stream),
    };
    match outcome {
        Ok(()) => Ok(Ok(())),
        Err(Stop::Rejected(error)) => Ok(Err(error)),
        Err(Stop::Postponed(error)) => Err(error),
    }
}

fn require_launched(attempt: Attempt) -> Outcome {
    match attempt {
        Attempt::Launched => Ok(()),
        Attempt::Refused(error) => Err(Stop::Rejected(error)),
    }
}

fn wrong_values(problem: std::fmt::Arguments<'_>) -> Stop {
    Stop::Rejected(Error::new(ErrorKind::Other, problem))
}

fn adds(s: &Stream, dtype: DType) -> Outcome {
    /// The first integer that `f32` lacks.
    const ODD: i32 = (1 << 24) + 1;
    match dtype {
        DType::F16 => {
            // In f16 the value would be 2^-24, and make the sum a tie that rounds up.
            let x = [f16::from_bits(0x0801), f16::NEG_INFINITY];
            sums(s, &x, 3.0 / (1 << 26) as f32, &x)?;
            let [large, small, sum] = [60_000.0, -8_000.0, 2_000.0].map(f16::from_f32);
            sums(s, &[large, small], 1e4, &[f16::INFINITY, sum])
        }
        DType::Bf16 => {
            // In bf16 the value would cancel the first element.
            let [x, sum] = [-1.001_358e-5, -1.356_238_5e-8].map(bf16::from_f32);
            sums(s, &[x, bf16::INFINITY], 1e-5, &[sum, bf16::INFINITY])
        }
        // The sum is truncated, and wraps.
        DType::I16 => {
            sums(s, &[3, -2000, i16::MAX], 1000.5, &[1003, -999, -31_769])?;
            sums(s, &[i16::MIN, -1, 1], -32_768.0, &[0, i16::MAX, -32_767])?;
            sums(s, &[1i16], 100_000.5, &[-31_071])
        }
        // The sum is rounded to f32 and truncated, and saturates.
        DType::I32 => {
            let (min, max) = (i32::MIN, i32::MAX);
            sums(s, &[3, -3, ODD, min, max], -0.5, &[2, -3, ODD - 1, min, max])
        }
        DType::I64 => {
            let (odd, min, max) = (i64::from(ODD), i64::MIN, i64::MAX);
            sums(s, &[3, -3, odd, min, max], -0.5, &[2, -3, odd - 1, min, max])
        }
        _ => Err(wrong_values(format_args!("there are no known values of Adds in {dtype}"))),
    }
}

/// Adds in place, which is the form that the vendor says least about.
fn sums<T: Element + PartialEq>(stream: &Stream, x: &[T], value: f32, want: &[T]) -> Outcome {
    let mut tensor = stream.upload(x, &[x.len()])?;
    let view = &tensor.view_mut();
    // SAFETY: the kernel is element-wise, and both operands are one view.
    require_launched(unsafe { ADDS.attempt(stream, (view, value, view))? })?;
    let got = stream.download(&tensor)?;
    if got != want {
        return Err(wrong_values(format_args!(
            "Adds of {value} to {x:?} gave {got:?}, not {want:?}"
        )));
    }
    Ok(())
}

/// Three steps with different numbers, of which the last has them on the device.
///
/// The third element has zero state and no gradient, also where epsilon is 0. The fourth has a gradient
/// as small as epsilon.
fn adamax(stream: &Stream) -> Outcome {
    const WANT: [(&str, [f32; 4]); 3] = [
        ("var", [0.892_760_75, -1.903_077_6, 0.5, -0.054_891_18]),
        ("m", [-0.037, 0.099, 0.0, 8.1e-10]),
        ("v", [1.0, 1.998, 0.0, 9.980_01e-9]),
    ];
    /// A device's division may be off in its last bits.
    const TOLERANCE: f32 = 1e-5;
    let vector = |values: &[f32]| stream.upload(values, &[values.len()]);
    let mut state = [vector(&[1.0, -2.0, 0.5, 0.0])?, vector(&[0.0; 4])?, vector(&[0.0; 4])?];
    let [var, m, v] = &state.each_mut().map(|tensor| tensor.view_mut());
    let (beta1, beta2) = (0.9f32, 0.999f32);

    for (beta1_power, lr, epsilon, grad) in [
        (0.9f32, 0.1f32, 1e-8f32, [0.5, -1.0, 0.0, 1e-8]),
        (0.81, 0.01, 0.0, [0.25, 2.0, 0.0, 0.0]),
    ] {
        let grad = &vector(&grad)?;
        let arguments = (var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad, false, var);
        // SAFETY: the four are new tensors of one shape, and the output is meant to be `var`.
        require_launched(unsafe { ADAMAX_OF_SCALARS.attempt(stream, arguments)? })?;
    }
    let grad = &vector(&[-1.0, 0.0, 0.0, 0.0])?;
    let numbers = vector(&[0.729, 0.001, beta1, beta2, 1e-8])?;
    let at = |index| numbers.select(0, index);
    let arguments = (var, m, v, &at(0)?, &at(1)?, &at(2)?, &at(3)?, &at(4)?, grad, false, var);
    // SAFETY: as above, and each number has one element.
    require_launched(unsafe { ADAMAX_OF_TENSORS.attempt(stream, arguments)? })?;

    for (tensor, (name, want)) in state.iter().zip(WANT) {
        let got = stream.download(tensor)?;
        let is_close = |(got, want): (&f32, f32)| (got - want).abs() <= TOLERANCE * want.abs();
        if !got.iter().zip(want).all(is_close) {
            return Err(wrong_values(format_args!(
                "ApplyAdaMax gave {name} {got:?}, not {want:?}"
            )));
        }
    }
    Ok(())
}
