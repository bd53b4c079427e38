//! The threads, and how work is shared among them.

mod cpu;
mod grid;
mod tasks;
mod team;

pub use self::cpu::Cpu;
pub(crate) use self::grid::*;
#[cfg(test)]
pub(crate) use self::tasks::*;
