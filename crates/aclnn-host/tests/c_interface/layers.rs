//! Each folder of the source imports only itself and those below it.

use aclnn_testkit::{assert_layered, upward_imports};

/// Lowest first.
const LAYERS: [&str; 4] = ["base", "state", "rules", "exports"];

#[test]
fn no_folder_imports_one_above_it() {
    assert_layered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), &LAYERS);
}

#[test]
fn every_way_up_is_noticed() {
    let layers = ["base", "state::data", "state", "rules"];
    let in_data = |text| upward_imports(text, "state::data::work", &layers).len();
    assert_eq!(in_data("use crate::base::lock;\nuse super::memory;\n// crate::rules"), 0);
    assert_eq!(in_data("mod tests {\nuse super::super::memory;"), 0);
    for line in [
        "use crate::rules::Job;",
        "use crate::basement::Job;",
        "use crate::{base::lock, rules};",
        "use crate::state::queue;",
        "let host = crate::HostDevice::new(schedule);",
        "use super::super::queue;",
        "use super::super::super::exports::c;",
    ] {
        assert_eq!(in_data(line), 1, "{line}");
    }
}
