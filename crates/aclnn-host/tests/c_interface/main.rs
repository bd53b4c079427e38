//! The host runtime as a C caller sees it.
//!
//! These tests break CANN's rules on purpose. That is sound here, because the runtime follows no
//! handle or device address that it has not checked, and every host pointer is a local's.

mod detectors;
mod harness;
mod rules;
mod traps;
mod verdicts;
