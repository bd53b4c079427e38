//! Twins: the CPU code that runs in the place of a user's own kernel.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ops::Range;
use std::sync::Mutex;

use crate::base::extension_types::aclnnHostTensor;
use crate::base::lock;

/// One parameter of a kernel.
#[derive(Clone, Copy, PartialEq)]
pub enum Parameter {
    /// An address in device memory.
    Pointer,
    /// A number or a struct of so many bytes.
    Value(usize),
}

/// What a launch gave for one parameter.
pub enum Argument {
    /// A place in [`Launch::inputs`].
    Input(usize),
    /// A place in [`Launch::outputs`].
    Output(usize),
    /// A null pointer.
    Null,
    /// A value's bytes.
    Value(Vec<u8>),
}

/// One launch, as its twin sees it. The tensors' memory is valid while the twin runs.
pub struct Launch<'a> {
    /// From 1 to 65,535.
    pub blocks: usize,
    /// One for each parameter.
    pub arguments: &'a [Argument],
    /// The tensors that are only read.
    pub inputs: &'a [aclnnHostTensor],
    /// The tensors that are written.
    pub outputs: &'a [aclnnHostTensor],
}

/// The contiguous tensor behind a pointer argument. A C launch has only the address.
pub struct Operand {
    /// Among the arguments, from 0.
    pub position: usize,
    /// That of the first element.
    pub address: *mut c_void,
    /// An `aclDataType`.
    pub dtype: i32,
    /// The number of elements. Like a kernel, a twin is not told the shape.
    pub len: usize,
    /// Whether the kernel may write it.
    pub is_written: bool,
}

/// An error becomes a fault with that message.
pub type Body = dyn Fn(&Launch<'_>) -> Result<(), String> + Send + Sync;

pub(crate) struct Twin {
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) body: Box<Body>,
}

/// A twin is never dropped: queued work could be its last user, and would then drop whatever it has
/// captured while the device is locked.
static TWINS: Mutex<BTreeMap<String, &'static Twin>> = Mutex::new(BTreeMap::new());

pub(crate) fn define(name: &str, twin: Twin) {
    lock(&TWINS).insert(name.into(), Box::leak(Box::new(twin)));
}

pub(crate) fn find(name: &str) -> Option<&'static Twin> {
    lock(&TWINS).get(name).copied()
}

impl Twin {
    /// Where each parameter lies in a block of arguments. Like the fields of a C struct, each is
    /// aligned: here to the largest power of two, up to 8, that divides its size.
    pub(crate) fn places(&self) -> Vec<Range<usize>> {
        let mut places = Vec::new();
        let mut end = 0usize;
        for parameter in &self.parameters {
            let size = match *parameter {
                Parameter::Pointer => size_of::<u64>(),
                Parameter::Value(size) => size,
            };
            let alignment = 1 << size.trailing_zeros().min(3);
            let start = end.next_multiple_of(alignment);
            end = start + size;
            places.push(start..end);
        }
        places
    }
}
