//! A row of a file in `operators/`.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

use super::{CType, Direction, Function, Parameter};

/// The releases of CANN that the table knows, oldest first.
const RELEASES: [&str; 4] = ["8.5.0", "9.0.0", "9.1.0", "9.2.0-beta.2"];

#[expect(dead_code, reason = "no emitter reads `family` or `declared`")]
pub struct Operator {
    /// The C name of phase 2, such as `aclnnAdds`.
    pub name: String,
    /// The name of its file in `operators/`.
    pub family: String,
    pub header: String,
    pub declared: Option<String>,
    pub since: Option<String>,
    pub package: Option<String>,
    /// Those of phase 1, without the last two, which all operators share.
    pub parameters: Vec<Parameter>,
    pub host: bool,
    pub entry: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Row {
    header: String,
    declared: Option<String>,
    since: Option<String>,
    package: Option<String>,
    parameters: Vec<String>,
    out: Vec<String>,
    inout: Vec<String>,
    optional: Vec<String>,
    host: bool,
    entry: Option<String>,
}

impl Operator {
    pub(super) fn new(name: &str, family: &str, row: Row) -> Result<Self> {
        ensure!(row.header.ends_with(".h"), "it needs a `header`");
        ensure!(!row.parameters.is_empty(), "it needs `parameters`");
        for release in row.declared.iter().chain(&row.since).map(String::as_str) {
            let is_known =
                RELEASES.contains(&release) || matches!(release, "unreleased" | "unknown");
            ensure!(is_known, "`{release}` is none of {RELEASES:?}, `unreleased` and `unknown`");
        }
        Ok(Self {
            name: name.to_owned(),
            family: family.to_owned(),
            header: row.header,
            declared: row.declared,
            since: row.since,
            package: row.package,
            parameters: Parameter::list(&row.parameters, &row.out, &row.inout, &row.optional)?,
            host: row.host,
            entry: row.entry,
        })
    }

    /// `since`, if it names a release.
    pub fn oldest_release(&self) -> Option<&str> {
        self.since.as_deref().filter(|since| RELEASES.contains(since))
    }

    /// Whether it reads none of the tensors that it writes, and writes all of each.
    pub fn overwrites(&self) -> bool {
        self.parameters.iter().all(|parameter| parameter.direction != Direction::InOut)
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
