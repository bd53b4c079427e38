//! Tuples of parameters and of arguments, which give phase 1 its C type.

use std::ffi::c_void;

use super::argument::Argument;
use super::descriptor::{Describer, Descriptor};
use super::erased::{Erased, ErasedCall};
use super::operands::{Operand, Operands};
use super::parameter::Parameter;
use crate::Result;
use crate::runtime::Access;
use crate::sys::{aclOpExecutor, aclnnStatus, added};

/// Calls phase 1, whose address comes first, with the descriptors.
///
/// # Safety
///
/// The function has the signature that this was made for, and there is a live descriptor of the right
/// kind for each parameter.
type CallPhase1 =
    unsafe fn(*const c_void, &[Descriptor], &mut u64, &mut *mut aclOpExecutor) -> aclnnStatus;

/// What an [`ErasedCall`] needs to know of the C type of phase 1.
pub struct Phase1Type {
    pub(super) call: CallPhase1,
    /// A function of phase 1's type, which is the phase 1 of every [added operator](added).
    pub(super) adapter: *const c_void,
}

/// The parameters of an operator.
#[diagnostic::on_unimplemented(
    note = "it must be a tuple of the types in `aclnn::declare`'s table"
)]
pub trait Signature: 'static {
    /// The type of a pointer to phase 1.
    type Phase1;
    /// That type as a value.
    const PHASE_1: &'static Phase1Type;
}

/// The arguments of one call.
#[diagnostic::on_unimplemented(note = "it must be a tuple with one argument for each parameter")]
pub trait Arguments<S: Signature> {
    /// An array with an element for each.
    type Array<'a>: AsRef<[Erased<'a>]> + Copy
    where
        Self: 'a;

    /// Likewise.
    type Descriptors: AsRef<[Descriptor]>;

    /// [`Argument::erase`] for each.
    fn erase<'a>(&'a self, operands: &mut Operands<'a>) -> Self::Array<'a>;

    /// [`Describer::describe_all`] without a loop, so that the compiler knows each argument's kind.
    fn describe(
        arguments: &[Erased<'_>],
        operands: &[Operand<'_>],
        describer: &Describer,
    ) -> Result<Self::Descriptors>;
}

/// Shows `launch` the arguments without their types. `output_role` is what the operator does to each
/// [`Out`](super::Out).
#[inline]
pub(super) fn with_erased<S: Signature, R>(
    arguments: &impl Arguments<S>,
    output_role: Access,
    launch: impl FnOnce(&ErasedCall<'_>) -> R,
) -> R {
    let mut operands = Operands::new(output_role);
    let arguments = arguments.erase(&mut operands);
    let operands = operands.as_slice();
    launch(&ErasedCall { arguments: arguments.as_ref(), operands, phase_1: S::PHASE_1 })
}

/// Implements both traits for tuples of each length. A row of the list names one position's parameter
/// type, its argument type and its index. The brackets hold the rows that are done: each round moves
/// one more row there, and `@one` writes the implementations for a tuple of those rows.
macro_rules! tuples {
    ([$($done:tt)*]) => {};
    ([$($done:tt)*] $p:ident $a:ident $index:tt, $($rest:tt)*) => {
        tuples!(@one $($done)* $p $a $index);
        tuples!([$($done)* $p $a $index] $($rest)*);
    };
    (@one $($p:ident $a:ident $index:tt)*) => {
        impl<$($p: Parameter),*> Signature for ($($p,)*) {
            type Phase1 = unsafe extern "C" fn($($p::C,)* *mut u64, *mut *mut aclOpExecutor) -> aclnnStatus;

            const PHASE_1: &'static Phase1Type = {
                #[allow(non_snake_case, reason = "the macro's names for the arguments are capitals")]
                unsafe extern "C" fn adapter<$($p: Parameter),*>($($a: $p::C,)* size: *mut u64, executor: *mut *mut aclOpExecutor) -> aclnnStatus {
                    // SAFETY: only a launch calls it, as the phase 1 of an added operator.
                    unsafe { added::phase_1(&[$($p::to_raw($a)),*], size, executor) }
                }
                &Phase1Type {
                    // SAFETY: the promise of whoever calls a `CallPhase1`.
                    call: |phase_1, descriptors, size, executor| unsafe {
                        let phase_1 = std::mem::transmute::<*const c_void, Self::Phase1>(phase_1);
                        phase_1($(descriptors.get_unchecked($index).word.get(),)* size, executor)
                    },
                    adapter: adapter::<$($p),*> as *const c_void,
                }
            };
        }

        impl<$($p: Parameter, $a: Argument<$p>),*> Arguments<($($p,)*)> for ($($a,)*) {
            type Array<'a> = [Erased<'a>; [$($index),*].len()] where Self: 'a;
            type Descriptors = [Descriptor; [$($index),*].len()];

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn describe(arguments: &[Erased<'_>], operands: &[Operand<'_>], describer: &Describer) -> Result<Self::Descriptors> {
                Ok([$(describer.describe(arguments[$index], operands)?),*])
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn erase<'a>(&'a self, operands: &mut Operands<'a>) -> Self::Array<'a> {
                [$(self.$index.erase(operands)),*]
            }
        }
    };
}

tuples! {
    []
    P0 A0 0, P1 A1 1, P2 A2 2, P3 A3 3, P4 A4 4, P5 A5 5, P6 A6 6, P7 A7 7,
    P8 A8 8, P9 A9 9, P10 A10 10, P11 A11 11, P12 A12 12, P13 A13 13, P14 A14 14, P15 A15 15,
    P16 A16 16, P17 A17 17, P18 A18 18, P19 A19 19, P20 A20 20, P21 A21 21, P22 A22 22, P23 A23 23,
    P24 A24 24, P25 A25 25, P26 A26 26, P27 A27 27, P28 A28 28, P29 A29 29, P30 A30 30, P31 A31 31,
    P32 A32 32, P33 A33 33, P34 A34 34, P35 A35 35, P36 A36 36, P37 A37 37, P38 A38 38, P39 A39 39,
    P40 A40 40, P41 A41 41, P42 A42 42, P43 A43 43, P44 A44 44, P45 A45 45, P46 A46 46, P47 A47 47,
}
