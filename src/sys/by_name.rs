//! The table of the functions that launch a kernel by its operator type, and CANN's settings for them.

use std::sync::LazyLock;

use super::{Api, ByName};
use crate::{Error, ErrorKind, Result};

/// The table, or the first function that `libnnopbase.so` lacks. The vendor promises none of them, so a
/// toolkit without them still loads.
pub(super) type MaybeByName = std::result::Result<ByName, &'static str>;

impl Api {
    pub(crate) fn by_name(&self) -> Result<&ByName> {
        self.by_name.as_ref().map_err(|name| {
            Error::new(ErrorKind::MissingOperator, format_args!("this CANN lacks {name}"))
        })
    }
}

/// Whether the environment has turned off CANN's cache of tilings. CANN too reads it only once.
pub(crate) fn tiling_cache_is_off() -> bool {
    static IS_OFF: LazyLock<bool> = LazyLock::new(|| {
        let text = |name| std::env::var_os(name).unwrap_or_default();
        text("DISABLE_L2_CACHE") == "1"
            || reads_as_zero(&text("ACLNN_CACHE_LIMIT").to_string_lossy())
    });
    *IS_OFF
}

/// By the rule of C's `strtoull`: blanks, a sign, and then the decimal digits that there are.
fn reads_as_zero(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '\t', '\n', '\x0b', '\x0c', '\r']);
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let after_zeros = unsigned.trim_start_matches('0');
    unsigned.starts_with('0') && !after_zeros.starts_with(|next: char| next.is_ascii_digit())
}

#[test]
fn a_limit_is_zero_whenever_c_reads_it_so() {
    for zero in ["0", "00", "0x5", " +0", "-0", "0.9", "0 1"] {
        assert!(reads_as_zero(zero), "{zero:?}");
    }
    for other in ["", "1", "01", "10", "x0", "+-0", "-1"] {
        assert!(!reads_as_zero(other), "{other:?}");
    }
}
