//! Everything that runs on a device.

mod case;
mod cases;
pub mod collectives;
mod comparison;
mod forms;
mod number;
mod operand;
mod refusal;
pub mod shapes;
mod trial;
mod variants;

pub use self::case::{Case, Requirement};
pub use self::cases::{BENCH_COLUMNS, all, helpers};
pub use self::comparison::{Comparison, Standard};
pub use self::number::{Precision, download};
pub use self::operand::Operand;
pub use self::refusal::BadInput;
pub use self::trial::{Launch, Timer};
pub use self::variants::{Variant, Variants};
