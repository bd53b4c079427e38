//! CANN's C interface, computed on the CPU.
#![allow(dead_code)]

mod kernels;
mod view;
