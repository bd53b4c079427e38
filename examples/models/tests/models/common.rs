//! What the Python libraries gave, and the programs as their users run them.

use std::path::Path;
use std::process::{Command, Output};
use std::sync::{LazyLock, Mutex};

use aclnn::host::{HostDevice, Schedule};
use aclnn::{DType, Device, Stream};
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::Llama;
use aclnn_models::search::Embedder;
use serde::Deserialize;

pub const ENCODER: &str = "sentence-transformers/all-MiniLM-L6-v2";
pub const DECODER: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";

/// `tests/expected.py` wrote it.
pub static EXPECTED: LazyLock<Expected> =
    LazyLock::new(|| serde_json::from_str(include_str!("../expected.json")).unwrap());

#[derive(Deserialize)]
pub struct Expected {
    /// Of each line of `corpus.txt`, of a query, and of a line that is too long.
    pub embeddings: Vec<Embedding>,
    pub continuations: Vec<Continuation>,
    pub chats: Vec<Chat>,
    pub templates: Vec<Template>,
    pub filters: Vec<Filter>,
}

/// The default model's answer to a user's message.
#[derive(Deserialize)]
pub struct Chat {
    pub given: String,
    pub text: String,
}

/// What a file in `templates` makes of a user's message.
#[derive(Deserialize)]
pub struct Template {
    pub file: String,
    pub given: String,
    pub text: String,
}

/// Rows of scores, and each token's probability after the filters.
#[derive(Deserialize)]
pub struct Filter {
    pub temperature: f32,
    pub top_k: usize,
    pub top_p: f32,
    pub scores: Vec<Vec<f32>>,
    pub shares: Vec<Vec<f32>>,
}

#[derive(Deserialize)]
pub struct Embedding {
    pub text: String,
    pub embedding: Vec<f32>,
}

#[derive(Deserialize)]
pub struct Continuation {
    pub prompt: String,
    /// The prompt's tokens.
    pub length: usize,
    pub tokens: Vec<u32>,
    pub text: String,
}

/// Lets one test download at a time, so that no two fetch the same file.
pub fn downloaded(name: &str) -> ModelFiles {
    static DONE: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut done = DONE.lock().unwrap();
    let files = ModelFiles::new(name).unwrap();
    if !done.iter().any(|it| it == name) {
        let stream = Device::host().unwrap().stream().unwrap();
        if name == ENCODER {
            Embedder::load(&stream, &files, DType::F32).unwrap();
        } else {
            Llama::load(&stream, &files, DType::Bf16).unwrap();
            files.tokenizer().unwrap();
        }
        done.push(name.into());
    }
    files
}

/// Runs `test` on a device of its own for each schedule. The checked one must find no broken rule.
pub fn on_both_schedules(test: impl Fn(&HostDevice, &Stream)) {
    for schedule in [Schedule::Eager, Schedule::Checked] {
        let host = HostDevice::new(schedule);
        test(&host, &Device::from_host(&host).unwrap().stream().unwrap());
        assert_eq!(host.findings(), []);
    }
}

pub fn search(file: &Path, query: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_search"));
    command.arg(file).arg(query);
    command
}

pub fn generate(prompt: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_generate"));
    command.arg(prompt);
    command
}

pub struct Printed {
    pub out: String,
    pub errors: String,
}

#[track_caller]
pub fn succeeds(command: &mut Command) -> Printed {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let errors = String::from_utf8(stderr).unwrap();
    assert!(status.success(), "{errors}");
    Printed { out: String::from_utf8(stdout).unwrap(), errors }
}

/// The program must end with an error that has these words, and not with a panic.
#[track_caller]
pub fn fails_with(command: &mut Command, words: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let errors = String::from_utf8(stderr).unwrap();
    assert_eq!((status.code(), &stdout[..]), (Some(1), &[][..]), "{errors}");
    let last = errors.lines().last().unwrap();
    assert!(last.starts_with("error: ") && last.contains(words), "{errors}");
}
