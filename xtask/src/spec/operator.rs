//! A row of a file in `operators/`.

use anyhow::{Result, bail, ensure};
use heck::ToShoutySnakeCase;
use indexmap::IndexMap;
use serde::Deserialize;

use super::{CType, Direction, Function, Host, Parameter, Releases, SafeOperator, host, safe};

/// Where the vendor's repositories are.
const VENDOR: &str = "https://gitcode.com/cann";

/// One operator. `spec/README.md` explains the fields that have no comment here.
pub struct Operator {
    /// The C name of phase 2, such as `aclnnAdds`.
    pub name: String,
    /// The name of its file in `operators/`.
    pub family: String,
    pub header: String,
    /// The address of the vendor's documentation.
    pub page: Option<String>,
    pub declared: Option<String>,
    /// The oldest release that runs it on Ascend950.
    pub since: Option<String>,
    pub package: Option<String>,
    /// Those of phase 1, without the last two, which all operators share.
    pub parameters: Vec<Parameter>,
    pub partial: bool,
    /// `aclnn::ops` refuses every call that would leave a part of an output as it was.
    pub entry_overwrites: bool,
    pub unrepeatable: bool,
    pub not_in_cache_key: Vec<String>,
    pub dense_outputs: bool,
    pub formats_by_rank: bool,
    pub change: Option<Change>,
    pub left_out: Option<String>,
    pub host: Option<Host>,
    /// Whether the host's tests have recorded calls of it.
    pub verdicts: bool,
    /// The name of its `static` in `src/ops/entry.rs`, if it has one.
    pub entry: Option<String>,
    pub safe: Vec<SafeOperator>,
}

/// A change of an operator's parameters between releases.
pub struct Change {
    /// The first release with the present ones.
    pub release: String,
    pub earlier_parameters: Vec<Parameter>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Row {
    header: String,
    page: Option<String>,
    declared: Option<String>,
    since: Option<String>,
    kernel_since: Option<String>,
    package: Option<String>,
    parameters: Vec<String>,
    out: Vec<String>,
    inout: Vec<String>,
    optional: Vec<String>,
    reviewed: Vec<String>,
    partial: bool,
    entry_overwrites: bool,
    unrepeatable: bool,
    not_in_cache_key: Vec<String>,
    dense_outputs: bool,
    formats_by_rank: bool,
    changed_in: Option<String>,
    earlier_parameters: Vec<String>,
    left_out: Option<String>,
    host: Option<host::Row>,
    verdicts: bool,
    entry: Option<String>,
    safe: IndexMap<String, safe::Row>,
}

impl Operator {
    pub(super) fn new(name: &str, family: &str, row: Row, releases: &Releases) -> Result<Self> {
        ensure!(row.header.ends_with(".h"), "it needs a `header`");
        ensure!(!row.parameters.is_empty(), "it needs `parameters`");
        for release in [&row.declared, &row.since, &row.kernel_since, &row.changed_in] {
            release.iter().try_for_each(|release| releases.check(release))?;
        }
        let parameters = Parameter::list(&row.parameters, &row.out, &row.inout, &row.optional)?;
        for name in row.reviewed.iter().chain(&row.not_in_cache_key) {
            let is_known = parameters.iter().any(|parameter| parameter.name == *name);
            ensure!(is_known, "`{name}` is not among its parameters");
        }
        let earlier_parameters = Parameter::list(&row.earlier_parameters, &[], &[], &[])?;
        ensure!(
            row.changed_in.is_none() == earlier_parameters.is_empty(),
            "`changed_in` and `earlier_parameters` go together"
        );
        let usual_entry = || name.trim_start_matches("aclnn").to_shouty_snake_case();
        let entry = row.entry.or_else(|| (!row.safe.is_empty()).then(usual_entry));
        let safe = row
            .safe
            .into_iter()
            .map(|(function, row)| SafeOperator::new(&function, Some(name), row, releases));
        Ok(Self {
            name: name.to_owned(),
            family: family.to_owned(),
            header: row.header,
            page: row.page.map(|page| format!("{VENDOR}/{page}")),
            declared: row.declared,
            since: row.kernel_since.or(row.since),
            package: row.package,
            parameters,
            partial: row.partial,
            entry_overwrites: row.entry_overwrites,
            unrepeatable: row.unrepeatable,
            not_in_cache_key: row.not_in_cache_key,
            dense_outputs: row.dense_outputs,
            formats_by_rank: row.formats_by_rank,
            change: row.changed_in.map(|release| Change { release, earlier_parameters }),
            left_out: row.left_out,
            host: row.host.map(Host::try_from).transpose()?,
            verdicts: row.verdicts,
            entry,
            safe: safe.collect::<Result<_>>()?,
        })
    }

    /// `since`, if it names a release.
    pub fn oldest_release(&self) -> Option<&str> {
        self.since.as_deref().filter(|since| !matches!(*since, "unreleased" | "unknown"))
    }

    /// Its C name in Markdown, as a link to the vendor's page if it has one.
    pub fn link(&self) -> String {
        match &self.page {
            Some(page) => format!("[`{}`]({page})", self.name),
            None => format!("`{}`", self.name),
        }
    }

    /// Whether it reads none of the tensors that it writes, and writes all of each.
    pub fn overwrites(&self) -> bool {
        let is_inout = |parameter: &Parameter| parameter.direction == Direction::InOut;
        !self.partial && !self.parameters.iter().any(is_inout)
    }

    /// `…GetWorkspaceSize`, with all of its parameters.
    pub fn phase_1(&self) -> Result<Function> {
        let shared = ["uint64_t *workspaceSize", "aclOpExecutor **executor"];
        let mut function = status_function(format!("{}GetWorkspaceSize", self.name), &shared)?;
        function.parameters.splice(0..0, self.parameters.iter().cloned());
        Ok(function)
    }

    pub fn phase_2(&self) -> Result<Function> {
        let parameters = [
            "void *workspace",
            "uint64_t workspaceSize",
            "aclOpExecutor *executor",
            "aclrtStream stream",
        ];
        status_function(self.name.clone(), &parameters)
    }
}

fn status_function(name: String, declarations: &[&str]) -> Result<Function> {
    let declarations: Vec<String> = declarations.iter().map(|text| text.to_string()).collect();
    let parameters = Parameter::list(&declarations, &[], &[], &[])?;
    Ok(Function { name, parameters, returns: CType::parse("aclnnStatus")?, binding: None })
}

impl Parameter {
    /// Its type in the signature of an `aclnn::declare::Operator`, without any `Option`.
    pub fn declared_type(&self) -> Result<&str> {
        Ok(match (self.ty.base.as_str(), self.is_written()) {
            ("aclTensor", false) => "In",
            ("aclTensor", true) => "Out",
            ("aclTensorList", false) => "List<In>",
            ("aclTensorList", true) => "List<Out>",
            ("aclScalar", false) => "Scalar",
            ("aclScalarList", false) => "ScalarList",
            ("aclIntArray", false) => "Array<i64>",
            ("aclFloatArray", false) => "Array<f32>",
            ("aclBoolArray", false) => "Array<bool>",
            ("char", false) => "Text",
            ("aclDataType", false) => "DType",
            ("int", false) => "i32",
            _ if !self.ty.is_pointer() => &self.ty.rust,
            _ => bail!("`declare` has no type for `{}`", self.c()),
        })
    }
}
