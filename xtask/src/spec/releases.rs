//! `releases.toml`: the releases of CANN.

use anyhow::{Result, ensure};
use serde::Deserialize;

/// Each list has the oldest first.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Releases {
    before_ascend950: Vec<String>,
    pub ascend950: Vec<String>,
}

impl Releases {
    fn all(&self) -> impl Iterator<Item = &str> {
        self.before_ascend950.iter().chain(&self.ascend950).map(String::as_str)
    }

    /// Fails unless a row may give this as a release.
    pub(super) fn check(&self, release: &str) -> Result<()> {
        let known: Vec<&str> = self.all().chain(["unreleased", "unknown"]).collect();
        ensure!(known.contains(&release), "`{release}` is none of {known:?}");
        Ok(())
    }

    /// Whether `release` is known to be older than `since`, which may be `unreleased` or `unknown`.
    pub fn is_before(&self, release: &str, since: &str) -> bool {
        // "unknown" has no position, and nothing is less than `None`.
        let position = |wanted| self.all().position(|known| known == wanted);
        since == "unreleased" || position(release) < position(since)
    }
}
