// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The releases of CANN that a device can present.

use std::fmt;

/// A released CANN, with the operators that it lacks on Ascend950 and its variants of the others.
///
/// A device that presents none has every operator, in its newest form, and is as strict about
/// copies and fills as the strictest release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Release {
    /// 9.0.0.
    V9_0_0,
    /// 9.1.0.
    V9_1_0,
    /// 9.2.0-beta.2.
    V9_2_0Beta2,
}

impl Release {
    /// Oldest first.
    pub(crate) const ALL: [Self; 3] = [Self::V9_0_0, Self::V9_1_0, Self::V9_2_0Beta2];

    /// The version as CANN writes it, which is also what `ACLNN_HOST_RELEASE` takes.
    pub fn version(self) -> &'static str {
        match self {
            Self::V9_0_0 => "9.0.0",
            Self::V9_1_0 => "9.1.0",
            Self::V9_2_0Beta2 => "9.2.0-beta.2",
        }
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.version())
    }
}
