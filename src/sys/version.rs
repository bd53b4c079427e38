//! CANN's version, however it is spelt.
//!
//! Taking a release for an older one costs a slower route or an error. Taking it for a newer one gives
//! wrong results. So every doubt is settled towards the older.

use std::fmt;

use super::Api;

/// The first release for Ascend950.
const OLDEST: &str = "9.0.0";
/// How the host runtime's own version starts. It has every operator in its newest form.
const HOST_RUNTIME: &str = "aclnn-host ";

/// What a runtime says of its version.
pub(crate) enum InstalledVersion {
    Known {
        text: String,
        version: Version,
    },
    /// It counts as [`OLDEST`].
    Unknown {
        why: String,
    },
}

impl InstalledVersion {
    pub(crate) fn of(api: &Api) -> Self {
        match api.version() {
            Ok(text) => match Version::parse(&text) {
                Some(version) => Self::Known { text, version },
                None => Self::Unknown { why: format!("{text:?} is not understood") },
            },
            Err(error) => Self::Unknown { why: error.to_string() },
        }
    }

    /// Whether it comes before a release such as `9.2.0-beta.2`. False if that is no version.
    pub(crate) fn is_older_than(&self, release: &str) -> bool {
        let installed = match self {
            Self::Known { version, .. } => Some(*version),
            Self::Unknown { .. } => Version::parse(OLDEST),
        };
        installed < Version::parse(release)
    }
}

impl fmt::Display for InstalledVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Known { text, .. } => write!(f, "the installed version is {text}"),
            Self::Unknown { why } => write!(
                f,
                "the installed version is unknown ({why}), so it counts as {OLDEST}. CANN reads it \
                 from a file under ASCEND_HOME_PATH, which the toolkit's set_env.sh sets"
            ),
        }
    }
}

/// Versions compare field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version {
    numbers: [u32; 3],
    stage: Stage,
}

/// Earliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// Any other suffix, such as the `T1` of a test build.
    Other,
    Alpha(u32),
    Beta(u32),
    Candidate(u32),
    Final,
}

impl Version {
    const NEWEST: Self = Self { numbers: [u32::MAX; 3], stage: Stage::Final };

    /// Takes two or three numbers and any suffix: `9.1.0`, `9.2.0-beta.2`, `8.5.0.alpha001`, `8.3.RC1`.
    fn parse(text: &str) -> Option<Self> {
        if text.starts_with(HOST_RUNTIME) {
            return Some(Self::NEWEST);
        }
        let (major, rest) = leading_number(text)?;
        let (minor, rest) = leading_number(rest.strip_prefix('.')?)?;
        let (patch, suffix) = rest.strip_prefix('.').and_then(leading_number).unwrap_or((0, rest));
        Some(Self { numbers: [major, minor, patch], stage: Stage::parse(suffix) })
    }
}

impl Stage {
    fn parse(suffix: &str) -> Self {
        const SEPARATORS: [char; 2] = ['.', '-'];
        // What follows a plus names a build of the same release.
        if suffix.is_empty() || suffix.starts_with('+') {
            return Self::Final;
        }
        let suffix = suffix.trim_start_matches(SEPARATORS);
        let letters = suffix.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (word, rest) = suffix.split_at(letters);
        let (number, _) = leading_number(rest.trim_start_matches(SEPARATORS)).unwrap_or_default();
        match word {
            "alpha" => Self::Alpha(number),
            "beta" => Self::Beta(number),
            "rc" | "RC" => Self::Candidate(number),
            _ => Self::Other,
        }
    }
}

/// The number that `text` starts with, and the rest.
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::{InstalledVersion, Version};

    #[test]
    fn every_spelling_takes_its_place_in_the_order_of_releases() {
        let oldest_first = [
            "8.3.RC1",
            "8.3.RC2",
            "8.5.0.alpha001",
            "9.0.T1",
            "9.0.0-beta.2",
            "9.0.0-rc.1",
            "9.0.0",
            "9.0.1",
            "9.1.0.pre",
            "9.1.0.alpha001",
            "9.1.0-beta.1",
            "9.1.0.beta3",
            "9.1.0-beta.10",
            "9.1.0+build.7",
            "9.2.0-beta.2",
            "9.10.0",
            "10.0",
            "aclnn-host 0.1.0",
        ];
        let versions = oldest_first.map(Version::parse);
        for pair in versions.windows(2) {
            assert!(pair[0].is_some() && pair[0] < pair[1], "{pair:?}");
        }
        assert_eq!(Version::parse("9.1.0+build.7"), Version::parse("9.1.0"));
    }

    #[test]
    fn other_text_is_no_version() {
        for text in ["", "9", "9.", "9.x", "V100R001C25", "unreleased", "9.99999999999", "九.一"]
        {
            assert_eq!(Version::parse(text), None, "{text}");
        }
    }

    #[test]
    fn an_unknown_version_is_as_old_as_the_first_release() {
        let unknown = InstalledVersion::Unknown { why: String::new() };
        let is_older = ["9.0.0", "9.0.1", "unreleased"].map(|it| unknown.is_older_than(it));
        assert_eq!(is_older, [false, true, false]);
    }
}
