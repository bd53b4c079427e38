//! How a kernel fails.

/// Why a kernel could not finish, such as a lack of scratch memory.
pub type Failure = &'static str;

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

pub(crate) const NO_SCRATCH_MEMORY: Failure = "no memory for a kernel's scratch space";
