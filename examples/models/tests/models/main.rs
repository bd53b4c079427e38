//! The programs and their models. The first run downloads 460 MB from Hugging Face.

mod classify;
mod common;
mod folders;
mod generate;
mod hub;
mod search;
mod tiny;
