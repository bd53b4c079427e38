//! The parameters of a kernel by name, and how each argument is added to its executor.

use std::ffi::{CStr, c_char, c_void};

use arrayvec::ArrayVec;

use crate::Scalar;
use crate::launch::descriptor::Descriptor;
use crate::launch::parameter::{Array, In, List, Out, Parameter, Text};
use crate::launch::signature::Signature;
use crate::sys::{
    ACL_SUCCESS, ByName, NNOPBASE_BOOL, NNOPBASE_FLOAT, NNOPBASE_INT, NNOPBASE_LIST,
    NNOPBASE_OPTIONAL, NNOPBASE_OWN_DTYPE, NNOPBASE_REQUIRED, NNOPBASE_STRING, aclnnStatus,
};

/// The length of the longest tuple at the end of this file.
const MOST_PARAMETERS: usize = 32;

/// An input of a [`KernelByName`](super::KernelByName) or an operator that the kernel writes too.
#[derive(Debug)]
pub struct InOut(());

/// The three lists of an operator type's definition.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Inputs,
    Attributes,
    Outputs,
}

/// For each parameter, whether it is optional, required or a list.
#[derive(Default)]
pub struct Occurrences {
    pub(super) inputs: ArrayVec<c_char, MOST_PARAMETERS>,
    pub(super) attributes: ArrayVec<c_char, MOST_PARAMETERS>,
    pub(super) outputs: ArrayVec<c_char, MOST_PARAMETERS>,
}

impl Occurrences {
    fn push<P: KernelParameter>(&mut self) {
        let list = match P::GROUP {
            Group::Inputs => &mut self.inputs,
            Group::Attributes => &mut self.attributes,
            Group::Outputs => &mut self.outputs,
        };
        list.push(P::OCCURRENCE as c_char);
    }
}

/// The error is the C function that failed, and its status.
type Added = Result<(), (&'static str, aclnnStatus)>;

/// Calls one of the functions that add to an executor.
macro_rules! add {
    ($filler:expr, $name:ident($($argument:expr),*)) => {{
        let symbol = &$filler.functions.$name;
        match (symbol.call)($filler.executor, $($argument),*) {
            ACL_SUCCESS => Ok(()),
            status => Err((symbol.name, status)),
        }
    }};
}

/// An executor that is being given its arguments.
pub struct Filler {
    functions: &'static ByName,
    executor: *mut c_void,
    /// How many of each [`Group`] it has.
    counts: [u32; 3],
}

impl Filler {
    pub(super) fn new(functions: &'static ByName, executor: *mut c_void) -> Self {
        Self { functions, executor, counts: [0; 3] }
    }

    /// # Safety
    ///
    /// As for [`KernelParameter::add`].
    unsafe fn push<P: KernelParameter>(&mut self, argument: &Descriptor) -> Added {
        let index = self.counts[P::GROUP as usize];
        self.counts[P::GROUP as usize] += 1;
        // SAFETY: the caller's promise.
        unsafe { P::add(argument, self, index)? };
        // CANN's error messages read the names, and abort where there is none.
        let name: &'static CStr = match P::GROUP {
            Group::Inputs => c"input",
            Group::Outputs => c"output",
            Group::Attributes => return Ok(()),
        };
        // SAFETY: the executor has this parameter, and the name lives for good.
        unsafe { add!(self, NnopbaseAddParamName(index, name.as_ptr(), P::GROUP == Group::Inputs)) }
    }
}

/// A kind of parameter that a kernel by name can have.
#[diagnostic::on_unimplemented(note = "see the table at `aclnn::declare::KernelByName`")]
pub trait KernelParameter: Parameter {
    const GROUP: Group;
    const OCCURRENCE: u32 = NNOPBASE_REQUIRED;

    /// # Safety
    ///
    /// The executor has such a parameter at `index`, and has been given those before it. The argument
    /// is of this kind, does not move until phase 1 is over, and lives until the executor is released.
    unsafe fn add(argument: &Descriptor, filler: &Filler, index: u32) -> Added;
}

/// Each row is `parameter: group, occurrence, |argument, index| the C call`.
macro_rules! parameters {
    ($($parameter:ty: $group:ident, $occurrence:ident, |$argument:ident, $index:ident| $name:ident $c_arguments:tt;)*) => {$(
        impl KernelParameter for $parameter {
            const GROUP: Group = Group::$group;
            const OCCURRENCE: u32 = $occurrence;

            unsafe fn add($argument: &Descriptor, filler: &Filler, $index: u32) -> Added {
                // SAFETY: the caller's promise.
                unsafe { add!(filler, $name $c_arguments) }
            }
        }
    )*};
}

/// `like_input` of a scalar that takes its dtype from no other input.
const LIKE_NO_INPUT: i32 = -1;

parameters! {
    In: Inputs, NNOPBASE_REQUIRED, |it, index| NnopbaseAddInput(it.word.get(), index);
    InOut: Inputs, NNOPBASE_REQUIRED, |it, index| NnopbaseAddInput(it.word.get(), index);
    Out: Outputs, NNOPBASE_REQUIRED, |it, index| NnopbaseAddOutput(it.word.get(), index);
    Option<In>: Inputs, NNOPBASE_OPTIONAL, |it, index| NnopbaseAddInput(it.word.get(), index);
    Option<InOut>: Inputs, NNOPBASE_OPTIONAL, |it, index| NnopbaseAddInput(it.word.get(), index);
    Option<Out>: Outputs, NNOPBASE_OPTIONAL, |it, index| NnopbaseAddOutput(it.word.get(), index);
    List<In>: Inputs, NNOPBASE_LIST, |it, index| NnopbaseAddDynamicInput(it.word.get(), index);
    List<Out>: Outputs, NNOPBASE_LIST, |it, index| NnopbaseAddDynamicOutput(it.word.get(), index);
    // It keeps its dtype, because CANN's conversion to f16 is wrong.
    Scalar: Inputs, NNOPBASE_REQUIRED,
        |it, index| NnopbaseAddScalarInput(it.word.get(), index, LIKE_NO_INPUT, NNOPBASE_OWN_DTYPE);
    bool: Attributes, NNOPBASE_REQUIRED, |it, index| NnopbaseAddAttrWithDtype(
        address(it), size_of::<bool>(), index as usize, NNOPBASE_BOOL);
    f32: Attributes, NNOPBASE_REQUIRED, |it, index| NnopbaseAddAttrWithDtype(
        address(it), size_of::<f32>(), index as usize, NNOPBASE_FLOAT);
    i64: Attributes, NNOPBASE_REQUIRED, |it, index| NnopbaseAddAttrWithDtype(
        address(it), size_of::<i64>(), index as usize, NNOPBASE_INT);
    Text: Attributes, NNOPBASE_REQUIRED, |it, index| NnopbaseAddAttrWithDtype(
        it.word.get(), CStr::from_ptr(it.word.get()).count_bytes() + 1, index as usize, NNOPBASE_STRING);
    Array<i64>: Attributes, NNOPBASE_REQUIRED,
        |it, index| NnopbaseAddIntArrayAttr(it.word.get(), index as usize);
    Array<f32>: Attributes, NNOPBASE_REQUIRED,
        |it, index| NnopbaseAddFloatArrayAttr(it.word.get(), index as usize);
    Array<bool>: Attributes, NNOPBASE_REQUIRED,
        |it, index| NnopbaseAddBoolArrayAttr(it.word.get(), index as usize);
}

/// That of a number. CANN only reads through it.
fn address(number: &Descriptor) -> *mut c_void {
    (&raw const number.word).cast_mut().cast()
}

/// The parameters of a kernel by name.
#[diagnostic::on_unimplemented(
    note = "it must be a tuple of up to 32 of the types in `aclnn::declare::KernelByName`'s table"
)]
pub trait KernelSignature: Signature {
    fn occurrences() -> Occurrences;

    /// # Safety
    ///
    /// The executor is fresh, and was made with [`Self::occurrences`]. There is an argument of the right
    /// kind for each parameter. They do not move until phase 1 is over, and live until the executor is released.
    unsafe fn fill(arguments: &[Descriptor], filler: &mut Filler) -> Added;
}

/// Implements it for tuples of each length, in the way of the macro in [`signature`](crate::launch::signature).
macro_rules! tuples {
    ([$($done:tt)*]) => {};
    ([$($done:tt)*] $p:ident $index:tt, $($rest:tt)*) => {
        tuples!(@one $($done)* $p $index);
        tuples!([$($done)* $p $index] $($rest)*);
    };
    (@one $($p:ident $index:tt)*) => {
        impl<$($p: KernelParameter),*> KernelSignature for ($($p,)*) {
            fn occurrences() -> Occurrences {
                let mut occurrences = Occurrences::default();
                $(occurrences.push::<$p>();)*
                occurrences
            }

            unsafe fn fill(arguments: &[Descriptor], filler: &mut Filler) -> Added {
                // CANN's own callers add the groups in this order.
                for group in [Group::Inputs, Group::Attributes, Group::Outputs] {
                    $(if $p::GROUP == group {
                        // SAFETY: the caller's promise, and each group is added in its order.
                        unsafe { filler.push::<$p>(&arguments[$index])? };
                    })*
                }
                Ok(())
            }
        }
    };
}

tuples! {
    []
    P0 0, P1 1, P2 2, P3 3, P4 4, P5 5, P6 6, P7 7, P8 8, P9 9, P10 10, P11 11, P12 12, P13 13,
    P14 14, P15 15, P16 16, P17 17, P18 18, P19 19, P20 20, P21 21, P22 22, P23 23, P24 24, P25 25,
    P26 26, P27 27, P28 28, P29 29, P30 30, P31 31,
}
