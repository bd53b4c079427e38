//! Tuples of parameters and of arguments, which give phase 1 its C type.

use std::ffi::c_void;

use super::argument::Argument;
use super::descriptor::Describer;
use super::operands::Operands;
use super::parameter::Parameter;
use crate::Result;
use crate::sys::{aclOpExecutor, aclnnStatus, added};

/// The parameters of an operator.
#[diagnostic::on_unimplemented(
    note = "it must be a tuple of the types in `aclnn::declare`'s table"
)]
pub trait Signature: 'static {
    /// The descriptors and the plain values of one call.
    type Described: 'static;
    /// The type of a pointer to phase 1.
    type Phase1;
    /// A function of that type, which is the phase 1 of every [added operator](added).
    const ADAPTER: *const c_void;

    /// # Safety
    ///
    /// `phase_1` is a function of that type.
    unsafe fn call(
        phase_1: *const c_void,
        described: &Self::Described,
        size: &mut u64,
        executor: &mut *mut aclOpExecutor,
    ) -> aclnnStatus;
}

/// The arguments of one call.
#[diagnostic::on_unimplemented(note = "it must be a tuple with one argument for each parameter")]
pub trait Arguments<S: Signature> {
    /// [`Argument::keep`] for each.
    fn keep(&self) -> Box<dyn Arguments<S>>;
    /// [`Argument::describe`] for each.
    fn describe(&self, describer: &Describer<'_>) -> Result<S::Described>;
    /// [`Argument::list`] for each.
    fn list<'a>(&'a self, operands: &mut Operands<'a>);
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
            type Described = ($($p::Described,)*);
            type Phase1 = unsafe extern "C" fn($($p::C,)* *mut u64, *mut *mut aclOpExecutor) -> aclnnStatus;

            const ADAPTER: *const c_void = {
                #[allow(non_snake_case, reason = "the macro's names for the arguments are capitals")]
                unsafe extern "C" fn adapter<$($p: Parameter),*>($($a: $p::C,)* size: *mut u64, executor: *mut *mut aclOpExecutor) -> aclnnStatus {
                    // SAFETY: only a launch calls it, as the phase 1 of an added operator.
                    unsafe { added::phase_1(&[$($p::to_raw($a)),*], size, executor) }
                }
                adapter::<$($p),*> as *const c_void
            };

            #[inline]
            unsafe fn call(phase_1: *const c_void, described: &Self::Described, size: &mut u64, executor: &mut *mut aclOpExecutor) -> aclnnStatus {
                // SAFETY: the caller's promise, and the descriptors are alive.
                unsafe { std::mem::transmute::<*const c_void, Self::Phase1>(phase_1)($($p::to_c(&described.$index),)* size, executor) }
            }
        }

        impl<$($p: Parameter, $a: Argument<$p>),*> Arguments<($($p,)*)> for ($($a,)*) {
            fn keep(&self) -> Box<dyn Arguments<($($p,)*)>> {
                Box::new(($(self.$index.keep(),)*))
            }

            #[inline(always)]
            fn describe(&self, describer: &Describer<'_>) -> Result<($($p::Described,)*)> {
                Ok(($(self.$index.describe(describer)?,)*))
            }

            #[inline(always)]
            fn list<'a>(&'a self, operands: &mut Operands<'a>) {
                $(self.$index.list(operands);)*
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
