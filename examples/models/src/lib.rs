//! Three pretrained models on [`aclnn`], in safe code: [`bert`] embeds text for the program `search`,
//! [`llama`] continues it for `generate`, and a ResNet labels images for [`classify`]. The program
//! `finetune` is [`training`] an [`adapter`] for that same Llama.
//!
//! Whatever in a model's folder changes what `transformers` or `sentence-transformers` computes is
//! honoured, or the model is refused with the name of that file, key or tensor.

pub mod adapter;
pub mod answers;
pub mod bert;
pub mod chat;
pub mod classify;
pub mod command;
pub mod corpus;
pub mod decoding;
pub mod files;
mod fingerprint;
mod generation;
mod hub;
mod linear;
pub mod llama;
mod pictures;
pub mod prompts;
mod quantization;
mod resnet;
pub mod search;
mod sentences;
mod settings;
pub mod speller;
mod tokenizer;
pub mod training;
mod weights;
