//! Two pretrained models on [`aclnn`], in safe code: [`bert`] embeds text for the program `search`,
//! and [`llama`] continues it for the program `generate`.

pub mod bert;
pub mod command;
pub mod corpus;
pub mod decoding;
pub mod files;
mod hub;
pub mod llama;
pub mod search;
mod weights;
