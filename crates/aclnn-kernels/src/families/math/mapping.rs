//! How one of the [`formulas`](crate::formulas) is written, and how it becomes a kernel.

use bytemuck::Pod;
use smallvec::SmallVec;

use crate::operands::Operands;
use crate::stand_in::computing_in;
use crate::{Cpu, DType, Failure, Kernel, elementwise};

/// One of the [`formulas`](crate::formulas) with its scalars, as a [`Kernel`] holds it.
#[derive(Clone, Debug)]
pub struct Elementwise {
    pub(crate) name: &'static str,
    pub(crate) scalars: SmallVec<[f32; 4]>,
    pub(crate) compute: DType,
    pub(crate) in_f32: fn(&Cpu, Operands, &[f32]) -> Result<(), Failure>,
    pub(crate) in_f64: Option<fn(f64) -> f64>,
}

impl Elementwise {
    /// The kernel that casts the inputs to `compute`, a float or f64, and rounds the result to that
    /// before the output's dtype.
    pub fn computed_in(self, compute: DType) -> Kernel {
        Kernel::Elementwise(Self { compute, ..self })
    }

    pub(crate) fn run(&self, cpu: &Cpu, operands: Operands) -> Result<(), Failure> {
        computing_in(cpu, operands, operands.count() - 1, self.compute, &|operands| {
            if self.compute != DType::F64 {
                return (self.in_f32)(cpu, operands, &self.scalars);
            }
            let function = self.in_f64.ok_or("the formula is not defined in f64")?;
            map_one_by_one(cpu, operands, DType::F64, function)
        })
    }
}

/// Applies `function` without SIMD to `[x, out]`, which are cast to and from `dtype`, that of `T`.
pub(crate) fn map_one_by_one<T: Pod>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    function: impl Fn(T) -> T + Sync,
) -> Result<(), Failure> {
    elementwise::run(cpu, operands, 1, dtype, &|tile, _| {
        for row in 0..tile[0].rows() {
            for (x, out) in tile[0].row(row).iter().zip(tile[1].row(row)) {
                out.set(function(x.get()));
            }
        }
    })
}

impl PartialEq for Elementwise {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.scalars == other.scalars && self.compute == other.compute
    }
}

/// An element-wise function of `INPUTS` tensors. The count lets the compiler check a caller.
#[derive(Clone, Debug)]
pub struct Mapping<const INPUTS: usize>(pub(crate) Elementwise);

impl<const INPUTS: usize> From<Mapping<INPUTS>> for Elementwise {
    fn from(mapping: Mapping<INPUTS>) -> Self {
        mapping.0
    }
}

/// It computes in f32.
impl<const INPUTS: usize> From<Mapping<INPUTS>> for Kernel {
    fn from(mapping: Mapping<INPUTS>) -> Self {
        Self::Elementwise(mapping.0)
    }
}

/// Defines `pub fn name(scalars..) -> Mapping<N>` from `fn name(tensors..; scalars..) { body }`.
/// In the body each tensor is a vector of f32, and each scalar an f32. `in f64: function` may follow.
macro_rules! formula {
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
    (
        $(#[$doc:meta])* fn $name:ident($($tensor:ident),+ $(; $($scalar:ident),+)?) $body:block
        $(in f64: $in_f64:expr)?
    ) => {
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
                compute: $crate::DType::F32,
                in_f64: formula!(@optional $($in_f64)?),
                in_f32: |cpu, operands, scalars| {
                    let &[$($($scalar),+)?] = scalars else {
                        return Err("the formula has the wrong number of scalars");
                    };
                    $crate::formula_loop::map_in_f32(cpu, operands, Scalars { $($($scalar),+)? })
                },
            })
        }
    };
}
pub(crate) use formula;
