//! The steps of a transformer's layer that CANN does in one launch each.

mod add_rms_norm;
mod rope_pair;
mod swiglu;

pub use self::add_rms_norm::*;
pub use self::rope_pair::*;
pub use self::swiglu::*;
