// Generated from spec/ by `cargo xtask generate`. Do not edit.

/// Oldest first.
const RELEASES: &[&str] = &["9.0.0", "9.1.0", "9.2.0-beta.2"];
