//! What a training step needs beyond the operators, so that all of it can be one graph.
//!
//! [`Parameters`] keeps a model's tensors side by side in one, and [`Adamax`] updates that with a
//! fixed number of launches. For dropout, see [`DeviceGenerator`](crate::DeviceGenerator).

mod adamax;
mod parameters;
mod parts;

pub use self::adamax::Adamax;
pub use self::parameters::Parameters;
pub use self::parts::{Part, Parts};
