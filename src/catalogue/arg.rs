//! What a catalogue function takes for a pointer.

use std::convert::Infallible;
use std::ffi::CString;

use crate::declare::{Array, In, List, Out, ScalarList, Text};
use crate::launch::{Argument, Parameter};
use crate::{Scalar, Tensor};

/// An argument for a pointer parameter of the kind `P`: a value, `None` or a [`Maybe`].
///
/// [The module](super#arguments) lists the values for each kind.
#[diagnostic::on_unimplemented(
    note = "see the table in the module `aclnn::catalogue`",
    note = "pass an optional argument without `Some`, or wrap the `Option` in `catalogue::Maybe`"
)]
pub trait Arg<P: Parameter> {
    #[doc(hidden)]
    type Value: Argument<P>;

    #[doc(hidden)]
    fn or_null(self) -> Option<Self::Value>;
}

/// An argument that may be absent at run time, such as `Maybe(layer.bias.as_ref())`.
#[derive(Clone, Copy, Debug)]
pub struct Maybe<A>(pub Option<A>);

impl<P: Parameter, A: Arg<P>> Arg<P> for Maybe<A> {
    type Value = A::Value;

    fn or_null(self) -> Option<A::Value> {
        self.0.and_then(A::or_null)
    }
}

/// Lets each value stand for itself.
macro_rules! values {
    ($(impl[$($generics:tt)*] $value:ty => $parameter:ty;)*) => {$(
        impl<$($generics)*> Arg<$parameter> for $value {
            type Value = Self;

            #[inline]
            fn or_null(self) -> Option<Self> {
                Some(self)
            }
        }
    )*};
}
values! {
    impl[A: Argument<In>] A => In;
    impl[A: Argument<Out>] A => Out;
    impl[A: Argument<List<In>>] A => List<In>;
    impl[A: Argument<List<Out>>] A => List<Out>;
    impl[A: Argument<Scalar>] A => Scalar;
    impl[A: Argument<ScalarList>] A => ScalarList;
    impl[A: Argument<Text>] A => Text;
    impl[A: AsRef<[i64]> + ?Sized] &A => Array<i64>;
    impl[A: AsRef<[f32]> + ?Sized] &A => Array<f32>;
    impl[A: AsRef<[bool]> + ?Sized] &A => Array<bool>;
}

/// Lets `None` stand for a null pointer. Rust infers its type because no other `Option` is an
/// argument. No value is ever made, so any type of value will do.
macro_rules! nulls {
    ($($parameter:ty => $value:ty;)*) => {$(
        impl Arg<$parameter> for Option<Infallible> {
            type Value = $value;

            #[inline]
            fn or_null(self) -> Option<$value> {
                None
            }
        }
    )*};
}
nulls! {
    In => &'static Tensor<f32>;
    Out => &'static mut Tensor<f32>;
    List<In> => &'static [Tensor<f32>];
    List<Out> => &'static mut [Tensor<f32>];
    Scalar => Scalar;
    ScalarList => &'static [Scalar];
    Text => CString;
    Array<i64> => &'static [i64];
    Array<f32> => &'static [f32];
    Array<bool> => &'static [bool];
}
