//! One parameter of a function or of an operator.

use anyhow::{Result, ensure};
use heck::ToSnakeCase;

use super::CType;

/// The keywords of Rust that CANN uses as names of parameters.
const KEYWORDS: [&str; 2] = ["self", "unsafe"];

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    In,
    /// Written, and not read.
    Out,
    /// Written, and perhaps read.
    InOut,
}

#[derive(Clone)]
pub struct Parameter {
    /// As in C.
    pub name: String,
    pub ty: CType,
    pub direction: Direction,
    /// Whether it is known to take a null pointer.
    pub optional: bool,
}

impl Parameter {
    /// Parses C declarations such as `const aclTensor *self`. The other lists hold their names.
    pub(super) fn list(
        declarations: &[String],
        out: &[String],
        inout: &[String],
        optional: &[String],
    ) -> Result<Vec<Self>> {
        let mut parameters = Vec::new();
        for declaration in declarations {
            let (ty, name) = CType::parse_declaration(declaration)?;
            let direction = if inout.contains(&name) {
                Direction::InOut
            } else if out.contains(&name) {
                Direction::Out
            } else {
                Direction::In
            };
            let optional = optional.contains(&name);
            parameters.push(Self { name, ty, direction, optional });
        }
        for name in out.iter().chain(inout).chain(optional) {
            let is_that_pointer =
                |parameter: &Self| parameter.name == *name && parameter.ty.is_pointer();
            ensure!(
                parameters.iter().any(is_that_pointer),
                "`{name}` is not among its pointer parameters"
            );
        }
        Ok(parameters)
    }

    pub fn is_written(&self) -> bool {
        self.direction != Direction::In
    }

    /// Such as `const aclTensor *self`.
    pub fn c(&self) -> String {
        self.ty.declare(&self.name)
    }

    /// Such as `self_: *const aclTensor`.
    pub fn rust(&self) -> String {
        format!("{}: {}", self.rust_name(), self.ty.rust)
    }

    /// The name in snake case, with an underscore after a keyword.
    pub fn rust_name(&self) -> String {
        let name = self.name.to_snake_case();
        if KEYWORDS.contains(&name.as_str()) { name + "_" } else { name }
    }
}
