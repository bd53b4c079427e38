//! The emitters. Each module turns the table into one file, or into a few that belong together.

mod c_header;
mod catalogue;
mod catalogue_comparison;
mod declarations;
mod elementwise;
mod entry;
mod host;
mod host_operators;
mod manual;
mod operator_list;
mod releases;
mod table;
mod wrapper;

use anyhow::Result;

use crate::file::File;
use crate::spec::Spec;

/// Every generated file.
pub fn all(spec: &Spec) -> Result<Vec<File>> {
    let mut files = vec![
        c_header::emit(spec)?,
        catalogue_comparison::emit(spec)?,
        declarations::emit(spec)?,
        declarations::emit_comparison(spec)?,
        elementwise::functions(spec)?,
        elementwise::list_for_tests(spec),
        entry::emit(spec)?,
        host::c_types(spec)?,
        host::function_names(spec)?,
        host::symbols(spec)?,
        host::shared_library(spec)?,
        host::test_dispatch(spec)?,
        host_operators::emit(spec)?,
        manual::emit(spec)?,
        operator_list::for_manual(spec)?,
        operator_list::for_tests(spec)?,
        releases::for_host(spec)?,
        releases::for_tests(spec),
        table::emit(spec)?,
        wrapper::emit(spec)?,
    ];
    files.extend(catalogue::emit(spec)?);
    Ok(files)
}
