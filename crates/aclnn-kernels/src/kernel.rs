//! A kernel as its caller holds it: a function of operands, and which of those may share memory.

use std::sync::Arc;

use crate::base::{Result, View};
use crate::threads::Cpu;
use crate::tiles::Operands;

/// Which operands of a kernel may share memory. No output may ever overlap itself or another
/// output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aliasing {
    /// No output may overlap an input.
    Disjoint,
    /// An output may be the very view of an input, because each element is read only for the
    /// element at the same indices, and before that is written.
    InPlace,
}

/// A computation with its scalars.
#[derive(Clone)]
pub struct Kernel {
    function: Arc<Function>,
    aliasing: Aliasing,
}

type Function = dyn Fn(&Cpu, Operands) -> Result + Send + Sync;

impl Kernel {
    /// A kernel with [`Aliasing::Disjoint`].
    pub(crate) fn disjoint(
        function: impl Fn(&Cpu, Operands) -> Result + Send + Sync + 'static,
    ) -> Self {
        Self { function: Arc::new(function), aliasing: Aliasing::Disjoint }
    }

    /// A kernel with [`Aliasing::InPlace`].
    pub(crate) fn in_place(
        function: impl Fn(&Cpu, Operands) -> Result + Send + Sync + 'static,
    ) -> Self {
        Self { function: Arc::new(function), aliasing: Aliasing::InPlace }
    }

    /// The overlap between operands that leaves the result defined.
    pub fn aliasing(&self) -> Aliasing {
        self.aliasing
    }

    /// Computes the outputs, and returns when they are written.
    ///
    /// # Safety
    ///
    /// `operands` are as the kernel's function lists them, and no output is empty. Every element is
    /// aligned and valid to read, or to write for an output, and no other thread touches an output
    /// or writes an input meanwhile. Overlap beyond [`Self::aliasing`] gives unspecified values,
    /// and still touches only the operands' elements.
    pub unsafe fn run(&self, cpu: &Cpu, operands: &[View]) -> Result {
        // SAFETY: the caller promises the same.
        self.call(cpu, unsafe { Operands::new(operands) })
    }

    /// Runs as a step of another kernel.
    pub(crate) fn call(&self, cpu: &Cpu, operands: Operands) -> Result {
        (self.function)(cpu, operands)
    }
}
