//! The programs and their models. The first run downloads 460 MB from Hugging Face.

mod batches;
mod chat;
mod classify;
mod common;
mod decoders;
mod finetune;
mod folders;
mod generate;
mod hub;
mod sampling;
mod search;
mod speller;
mod tiny;
