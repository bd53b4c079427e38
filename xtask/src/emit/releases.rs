//! The releases of CANN, for the host runtime and for the tests.

use std::fmt::Write;

use anyhow::Result;
use heck::ToUpperCamelCase;

use crate::file::File;
use crate::spec::Spec;

/// Such as `V9_2_0Beta2` for `9.2.0-beta.2`.
pub(super) fn variant(release: &str) -> String {
    let (numbers, suffix) = release.split_once('-').unwrap_or((release, ""));
    format!("V{}{}", numbers.replace('.', "_"), suffix.to_upper_camel_case())
}

pub fn for_host(spec: &Spec) -> Result<File> {
    let count = spec.releases.ascend950.len();
    let mut variants = String::new();
    let mut all = String::new();
    let mut versions = String::new();
    for release in &spec.releases.ascend950 {
        let variant = variant(release);
        writeln!(variants, "/// {release}.\n{variant},")?;
        write!(all, "Self::{variant},")?;
        writeln!(versions, "Self::{variant} => {release:?},")?;
    }
    let text = format!(
        "//! The releases of CANN that a device can present.

        use std::fmt;

        /// A released CANN, with the operators that it lacks on Ascend950 and its variants of the others.
        ///
        /// A device that presents none has every operator, in its newest form, and is as strict about
        /// copies and fills as the strictest release.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Release {{
            {variants}
        }}

        impl Release {{
            /// Oldest first.
            pub(crate) const ALL: [Self; {count}] = [{all}];

            /// The version as CANN writes it, which is also what `ACLNN_HOST_RELEASE` takes.
            pub fn version(self) -> &'static str {{
                match self {{ {versions} }}
            }}
        }}

        impl fmt::Display for Release {{
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {{
                f.write_str(self.version())
            }}
        }}"
    );
    Ok(File::new("crates/aclnn-host/src/base/release.rs", text))
}

pub fn for_tests(spec: &Spec) -> File {
    let releases = &spec.releases.ascend950;
    let text = format!("/// Oldest first.\nconst RELEASES: &[&str] = &{releases:?};");
    File::new("tests/common/release_list.rs", text)
}
