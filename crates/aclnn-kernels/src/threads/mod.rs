//! The threads, and how work is shared among them.

mod cpu;
mod grid;
mod tasks;
mod team;
#[cfg(test)]
mod tests;

pub use self::cpu::Cpu;
pub(crate) use self::grid::*;
