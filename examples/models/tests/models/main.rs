//! The two programs and their models. The first run downloads 360 MB from Hugging Face.

mod batches;
mod chat;
mod common;
mod decoders;
mod folders;
mod generate;
mod hub;
mod sampling;
mod search;
mod tiny;
