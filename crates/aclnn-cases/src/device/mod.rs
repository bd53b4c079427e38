//! Everything that runs on a device.

mod case;
mod cases;
pub mod collectives;
mod comparison;
mod number;
mod operand;
pub mod shapes;
mod trial;
mod variants;

pub use self::case::{Case, Requirement};
pub use self::cases::{BENCH_COLUMNS, all};
pub use self::comparison::{Comparison, Standard};
pub use self::number::{Number, Real};
pub use self::operand::Operand;
pub use self::trial::{Launch, Timer};
pub use self::variants::{Variant, Variants};
