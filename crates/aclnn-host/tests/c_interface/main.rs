//! The host runtime as a C caller sees it.
//!
//! These tests break CANN's rules on purpose. That is sound here, because the runtime follows no
//! handle or device address that it has not checked, and every host pointer is a local's.

mod arguments;
mod arithmetic;
mod attention;
mod by_name;
mod collectives;
mod costs;
mod detectors;
mod determinism;
mod dispatch;
mod dropout;
mod functions;
mod gradients;
mod harness;
mod hooks;
mod images;
mod indexing;
mod layers;
mod making;
mod matrices;
mod modules;
mod networks;
mod objects;
mod pointwise;
mod random;
mod reduce;
mod releases;
mod rules;
mod shapes;
mod sort;
mod statistics;
mod streams;
mod traps;
mod verdicts;
