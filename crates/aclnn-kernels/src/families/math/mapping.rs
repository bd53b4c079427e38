//! How one of the [`formulas`](crate::formulas) is written, and how it becomes a kernel.

use bytemuck::Pod;

use crate::base::{DType, Result};
use crate::kernel::Kernel;
use crate::threads::Cpu;
use crate::tiles::{Operands, Staging, computing_in};

/// One of the [`formulas`](crate::formulas) with its scalars. Its operands are `[inputs.., out]`, of
/// any arithmetic dtypes.
pub struct Elementwise {
    pub(crate) in_f32: Kernel,
    pub(crate) in_f64: Option<fn(f64) -> f64>,
}

impl Elementwise {
    /// The kernel that casts the inputs to `compute`, a float or f64, and rounds the result to that
    /// before the output's dtype.
    pub fn computed_in(self, compute: DType) -> Kernel {
        if compute == DType::F32 {
            return self.in_f32;
        }
        Kernel::in_place(move |cpu, operands| {
            computing_in(cpu, operands, operands.count() - 1, compute, &|operands| {
                if compute != DType::F64 {
                    return self.in_f32.call(cpu, operands);
                }
                let function = self.in_f64.ok_or("the formula is not defined in f64")?;
                map_one_by_one(cpu, operands, DType::F64, function)
            })
        })
    }
}

/// Applies `function` without SIMD to `[x, out]`, which are cast to and from `dtype`, that of `T`.
pub(super) fn map_one_by_one<T: Pod>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    function: impl Fn(T) -> T + Sync,
) -> Result {
    Staging::uniform(1, dtype).run(cpu, operands, &|tile, _| {
        for row in 0..tile[0].rows() {
            for (x, out) in tile[0].row(row).iter().zip(tile[1].row(row)) {
                out.set(function(x.get()));
            }
        }
    })
}

/// An element-wise function of `INPUTS` tensors. The count lets the compiler check a caller.
pub struct Mapping<const INPUTS: usize>(pub(crate) Elementwise);

impl<const INPUTS: usize> From<Mapping<INPUTS>> for Elementwise {
    fn from(mapping: Mapping<INPUTS>) -> Self {
        mapping.0
    }
}

/// It computes in f32.
impl<const INPUTS: usize> From<Mapping<INPUTS>> for Kernel {
    fn from(mapping: Mapping<INPUTS>) -> Self {
        mapping.0.in_f32
    }
}

/// Defines `pub fn name(scalars..) -> Mapping<N>` from `fn name(tensors..; scalars..) { body }`.
/// In the body each tensor is a vector of f32, and each scalar an f32. `in f64: function` may follow.
///
/// With `fn name(x: Pair, ..)`, the tensors and the result are pairs of vectors.
macro_rules! formula {
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
    ($(#[$doc:meta])* fn $name:ident($($x:ident: Pair),+) $body:block $(in f64: $in_f64:expr)?) => {
        $(#[$doc])*
        pub fn $name() -> $crate::families::Mapping<{ [$(stringify!($x)),+].len() }> {
            use $crate::families::{Elementwise, Mapping};
            use $crate::kernel::Kernel;
            use $crate::simd::{Isa, Pair};
            use $crate::tiles::{PairFormula, map};

            const INPUTS: usize = [$(stringify!($x)),+].len();

            #[derive(Clone, Copy)]
            struct Function;

            impl PairFormula<INPUTS, 1> for Function {
                #[cfg_attr(optimised, inline(always))]
                fn compute_pairs<S: Isa>(self, _: S, [$($x),+]: [Pair<S>; INPUTS]) -> [Pair<S>; 1] {
                    let result = $body;
                    [result]
                }
            }

            Mapping(Elementwise {
                in_f32: Kernel::in_place(|cpu, operands| map(cpu, operands, Function)),
                in_f64: formula!(@optional $($in_f64)?),
            })
        }
    };
    (
        $(#[$doc:meta])* fn $name:ident($($tensor:ident),+ $(; $($scalar:ident),+)?) $body:block
        $(in f64: $in_f64:expr)?
    ) => {
        $(#[$doc])*
        pub fn $name($($($scalar: f32),+)?) -> $crate::families::Mapping<{ [$(stringify!($tensor)),+].len() }> {
            use $crate::families::{Elementwise, Mapping};
            use $crate::kernel::Kernel;
            use $crate::simd::Isa;
            use $crate::tiles::{Formula, LONG_FORMULA, map};

            const INPUTS: usize = [$(stringify!($tensor)),+].len();

            #[derive(Clone, Copy)]
            struct Scalars { $($($scalar: f32),+)? }

            impl Formula<INPUTS, 1> for Scalars {
                const EFFORT: usize = LONG_FORMULA;

                #[cfg_attr(optimised, inline(always))]
                fn compute<S: Isa>(self, _: S, [$($tensor),+]: [S::f32s; INPUTS]) -> [S::f32s; 1] {
                    let Self { $($($scalar),+)? } = self;
                    let result = $body;
                    [result]
                }
            }

            let scalars = Scalars { $($($scalar),+)? };
            Mapping(Elementwise {
                in_f32: Kernel::in_place(move |cpu, operands| map(cpu, operands, scalars)),
                in_f64: formula!(@optional $($in_f64)?),
            })
        }
    };
}
pub(crate) use formula;

#[cfg(test)]
mod tests {
    use crate::base::{DType, View};
    use crate::threads::Cpu;

    formula! {
        fn alternating_sum(a, b, c, d, e, f, g, h, i, j, k) {
            a - b + c - d + e - f + g - h + i - j + k
        }
    }

    #[test]
    fn a_formula_takes_more_operands_than_fit_inline() {
        let kernel = alternating_sum().0.computed_in(DType::F32);
        // Dense rows and rows with gaps, each with and without a tail.
        for (cols, gap) in [(64, 1), (37, 1), (5, 1), (64, 2), (37, 2)] {
            for cpu in Cpu::each(1) {
                let value = |operand: usize, place: usize| (operand * operand * place % 101) as f32;
                let mut operands: [Vec<f32>; 12] = std::array::from_fn(|operand| {
                    (0..20 * 200).map(|at| value(operand, at)).collect()
                });
                let views = operands.each_mut().map(|values| View {
                    first: values.as_mut_ptr().cast(),
                    dtype: DType::F32,
                    shape: [20, cols].into_iter().collect(),
                    strides: [200, gap as isize].into_iter().collect(),
                });
                // SAFETY: each view lies in a vector of its own.
                unsafe { kernel.run(&cpu, &views) }.unwrap();
                for (at, &got) in operands[11].iter().enumerate() {
                    let is_element = at % gap == 0 && at % 200 / gap < cols;
                    let sum = (0..11).map(|input| value(input, at) * [1.0, -1.0][input % 2]).sum();
                    assert_eq!(
                        got,
                        if is_element { sum } else { value(11, at) },
                        "{cols}, {cpu:?}"
                    );
                }
            }
        }
    }
}
