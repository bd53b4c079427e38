//! What a training step needs beyond the operators, so that all of it can be one graph.
//!
//! [`Parameters`] keeps a model's tensors side by side in one, and [`Adamax`] updates that with a
//! fixed number of launches. [`MasterWeights`] is the base for an optimiser of your own. For dropout, see
//! [`DeviceGenerator`](crate::DeviceGenerator).

mod adamax;
mod master_weights;
mod parameters;
mod parts;
mod wide_copy;

pub use self::adamax::Adamax;
pub use self::master_weights::MasterWeights;
pub use self::parameters::Parameters;
pub use self::parts::{Part, Parts};
