//! `--chat`.

use std::fs;
use std::path::Path;

use aclnn::{DType, Device};
use aclnn_models::chat::ChatTemplate;
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::Llama;
use aclnn_models::prompts::Prompts;
use serde_json::{Value, json};

use crate::batches::{answers, on_lines};
use crate::common::{EXPECTED, fails_with};
use crate::folders::Folder;
use crate::generate::on;
use crate::tiny;

fn files(folder: &Folder) -> ModelFiles {
    ModelFiles::new(folder.path().to_str().unwrap()).unwrap()
}

fn with_template(template: Value) -> Folder {
    Folder::new("llama").with_files(&json!({"tokenizer_config.json": {"chat_template": template}}))
}

fn applied(folder: &Folder, message: &str) -> String {
    ChatTemplate::read(&files(folder)).unwrap().apply(message).unwrap()
}

#[test]
fn templates_give_the_prompts_of_transformers() {
    assert_eq!(EXPECTED.templates.len(), 4);
    for case in &EXPECTED.templates {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/templates").join(&case.file);
        let template = fs::read_to_string(path).unwrap();
        let listed = json!([
            {"name": "tool_use", "template": "another"},
            {"name": "default", "template": template},
        ]);
        let in_file = with_template(json!("the file comes first"));
        let with_other_line_ends = template.replace('\n', "\r\n");
        fs::write(in_file.path().join("chat_template.jinja"), with_other_line_ends).unwrap();
        for folder in [with_template(json!(template)), with_template(listed), in_file] {
            assert_eq!(applied(&folder, &case.given), case.text, "{}", case.file);
        }
    }
}

#[test]
fn a_template_can_ask_for_the_date() {
    let today = || {
        let mut date = std::process::Command::new("date");
        String::from_utf8(date.arg("+%d %b %Y").env("LC_ALL", "C").output().unwrap().stdout)
            .unwrap()
    };
    let before = today();
    let got = applied(&with_template(json!("{{ strftime_now('%d %b %Y') }}")), "") + "\n";
    assert!(got == before || got == today(), "{got}");
}

#[test]
fn a_chat_has_one_token_that_begins_it() {
    let first = json!([{"SpecialToken": {"id": "<s>", "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}}]);
    let adds_it = json!({"post_processor": {
        "type": "TemplateProcessing", "single": first, "pair": first,
        "special_tokens": {"<s>": {"id": "<s>", "ids": [1], "tokens": ["<s>"]}},
    }});
    let folder = with_template(json!("{{ bos_token + messages[0].content }} c"));
    let folder = folder.with_files(&json!({"tokenizer.json": adds_it}));
    let files = files(&folder);
    let model =
        Llama::load(&Device::host().unwrap().stream().unwrap(), &files, DType::F32).unwrap();
    let tokens = |chat| {
        let prompts = Prompts { tokenizer: files.tokenizer().unwrap(), chat, count: None };
        prompts.prepare(&model, "a").unwrap().tokens
    };
    assert_eq!(tokens(None), [1, 3]);
    assert_eq!(tokens(Some(ChatTemplate::read(&files).unwrap())), [1, 3, 5]);
}

#[test]
fn a_template_that_is_absent_or_fails_is_an_error_that_says_so() {
    let model = tiny::llama();
    fails_with(on(&model, "red").arg("--chat"), "--chat needs a chat template");
    let refuses_cats = "{{ raise_exception('no cats') if 'cat' in messages[0].content }}red";
    for (config, words) in [
        (json!({"chat_template": 5}), "chat_template: it must be a template"),
        (json!({"chat_template": [{"name": "a", "template": "b"}]}), "named `default`"),
        (json!({"chat_template": "{% if"}), "cannot read the model's chat template: syntax error"),
        (json!({"chat_template": "a", "sanitize_control_tokens": true}), "sanitize_control_tokens"),
        (json!({"chat_template": refuses_cats}), "no cats"),
    ] {
        fs::write(model.path().join("tokenizer_config.json"), config.to_string()).unwrap();
        fails_with(on(&model, "cat").arg("--chat"), words);
    }
    let got = answers(on_lines(&model, "cat\ndog").args(["--chat", "--tokens=3"]));
    assert!(got[0]["error"].as_str().unwrap().contains("no cats"));
    assert_eq!(got[1]["tokens"], 3);
}
