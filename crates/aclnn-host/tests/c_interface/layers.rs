//! Each folder of the source imports only itself and those below it. So does each file of `state`,
//! outside its `machine`.

use aclnn_testkit::{assert_layered, upward_imports};

/// Lowest first. A file needs a place here once another of its folder imports it.
const LAYERS: &[&str] = &[
    "base",
    "state::data::mark",
    "state::data::accesses",
    "state::data::backing",
    "state::data::memory",
    "state::data::custom",
    "state::data::peers",
    "state::data::work",
    "state::data::cache",
    "state::data::twin",
    "state::data",
    "state::machine",
    "state::calls::stream",
    "state::calls::objects",
    "state::calls::allocation",
    "state::calls::compiler",
    "state::calls::executor",
    "state::calls::graph",
    "state::calls",
    "state::collective::element",
    "state::collective::message",
    "state::collective::failure",
    "state::collective::root_info",
    "state::collective::group",
    "state::collective::mpi",
    "state::collective::tally",
    "state::collective::communicator",
    "state::collective",
    "state",
    "rules",
    "exports",
];

#[test]
fn no_folder_imports_one_above_it() {
    assert_layered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), LAYERS);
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
