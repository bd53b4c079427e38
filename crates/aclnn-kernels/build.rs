//! Sets `cfg(optimised)`. The kernels need much inlining to be vectorised, but without the optimiser
//! that only makes them slow to compile.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let is_set_by_flags =
        flags.split('\x1f').any(|flag| flag == "-O" || flag.contains("opt-level"));
    if is_set_by_flags || env::var("OPT_LEVEL").as_deref() != Ok("0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
