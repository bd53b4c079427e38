//! How one of the [`formulas`](crate::formulas) is written, and how it becomes a kernel.

use smallvec::SmallVec;

use crate::operands::Operands;
use crate::{Cpu, Failure, Kernel};

/// One of the [`formulas`](crate::formulas) with its scalars, as a [`Kernel`] holds it.
#[derive(Clone, Debug)]
pub struct Elementwise {
    pub(crate) name: &'static str,
    pub(crate) scalars: SmallVec<[f32; 4]>,
    pub(crate) run: fn(&Cpu, Operands, &[f32]) -> Result<(), Failure>,
}

impl PartialEq for Elementwise {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.scalars == other.scalars
    }
}

/// An element-wise function of `INPUTS` tensors. The count lets the compiler check a caller.
#[derive(Clone, Debug)]
pub struct Mapping<const INPUTS: usize>(pub(crate) Elementwise);

impl<const INPUTS: usize> From<Mapping<INPUTS>> for Kernel {
    fn from(mapping: Mapping<INPUTS>) -> Self {
        Self::Elementwise(mapping.0)
    }
}

/// Defines `pub fn name(scalars..) -> Mapping<N>` from `fn name(tensors..; scalars..) { body }`.
/// In the body each tensor is a vector of f32, and each scalar an f32.
macro_rules! formula {
    ($(#[$doc:meta])* fn $name:ident($($tensor:ident),+ $(; $($scalar:ident),+)?) $body:block) => {
        $(#[$doc])*
        pub fn $name($($($scalar: f32),+)?) -> $crate::Mapping<{ [$(stringify!($tensor)),+].len() }> {
            use $crate::simd::Isa;

            const INPUTS: usize = [$(stringify!($tensor)),+].len();

            #[derive(Clone, Copy)]
            struct Scalars { $($($scalar: f32),+)? }

            impl $crate::formula::Formula<INPUTS, 1> for Scalars {
                #[inline(always)]
                fn compute<S: Isa>(self, _: S, [$($tensor),+]: [S::f32s; INPUTS]) -> [S::f32s; 1] {
                    let Self { $($($scalar),+)? } = self;
                    let result = $body;
                    [result]
                }
            }

            $crate::Mapping($crate::Elementwise {
                name: stringify!($name),
                scalars: smallvec::SmallVec::from_slice(&[$($($scalar),+)?]),
                run: |cpu, operands, scalars| {
                    let &[$($($scalar),+)?] = scalars else {
                        return Err("the formula has the wrong number of scalars");
                    };
                    $crate::elementwise::map_in_f32(cpu, operands, Scalars { $($($scalar),+)? })
                },
            })
        }
    };
}
pub(crate) use formula;
