use std::process::Command;

use aclnn::{DType, Stream};
use aclnn_models::decoding::{Decoder, Decoding, Launches};
use aclnn_models::llama::Llama;
use serde_json::json;
use tempfile::TempDir;

use crate::common::{
    DECODER, EXPECTED, downloaded, fails_with, generate, on_both_schedules, succeeds,
};
use crate::tiny::{self, MAX_LENGTH, WORDS};

/// For each prompt, how many of the new tokens come before the first that `transformers` did not
/// give in f32.
fn agreeing_tokens(stream: &Stream, dtype: DType) -> Vec<usize> {
    let files = downloaded(DECODER);
    let (model, tokenizer) =
        (Llama::load(stream, &files, dtype).unwrap(), files.tokenizer().unwrap());
    let mut counts = Vec::new();
    for case in &EXPECTED.continuations {
        let prompt = tokenizer.encode(case.prompt.as_str(), true).unwrap();
        assert_eq!(prompt.len(), case.length);
        let count = case.tokens.len();
        let got =
            Decoder::new(stream, &model, prompt.get_ids(), count, Decoding::default()).unwrap();
        let pairs = got.map(Result::unwrap).zip(&case.tokens);
        counts.push(pairs.take_while(|(got, want)| got == *want).count());
    }
    println!("in {dtype}, the tokens that agree number {counts:?}");
    counts
}

#[test]
fn greedy_tokens_are_those_of_transformers() {
    on_both_schedules(|_, stream| assert_eq!(agreeing_tokens(stream, DType::F32), [24; 4]));
}

/// A close call can go the other way in 16 bits, and all that follows then differs.
#[test]
fn greedy_tokens_in_half_types_begin_alike() {
    let stream = aclnn::Device::checked().unwrap().stream().unwrap();
    for counts in [agreeing_tokens(&stream, DType::F16), agreeing_tokens(&stream, DType::Bf16)] {
        assert!(counts.iter().sum::<usize>() >= 48, "{counts:?}");
    }
}

#[test]
fn each_new_token_is_one_replay_and_no_launch() {
    on_both_schedules(|host, stream| {
        let folder = tiny::llama();
        let files = aclnn_models::files::ModelFiles::new(folder.path().to_str().unwrap()).unwrap();
        let model = Llama::load(stream, &files, DType::F32).unwrap();
        let tokens = |launches| {
            let decoding = Decoding { launches, ..Decoding::default() };
            Decoder::new(stream, &model, &[1, 4], 12, decoding).unwrap()
        };
        let plain = Vec::from_iter(tokens(Launches::Plain).map(Result::unwrap));

        // The first token comes from the prompt, and the second needs the capture.
        let mut replayed = tokens(Launches::Replayed).map(Result::unwrap);
        let mut got = Vec::from_iter(replayed.by_ref().take(2));
        let before = host.calls();
        got.extend(replayed);
        assert_eq!(got, plain);
        let added = |name: &str| host.calls()[name] - before.get(name).unwrap_or(&0);
        assert_eq!(added("aclmdlRIExecuteAsync"), 10);
        assert!(host.calls().keys().all(|name| !name.starts_with("aclnn") || added(name) == 0));
    });
}

#[test]
fn the_program_prints_the_text_of_transformers() {
    downloaded(DECODER);
    let printed = succeeds(generate("The capital of France is").arg("--tokens=13"));
    assert_eq!(printed.out, " Paris. Paris is the largest city in France and the capital of\n");

    let case = &EXPECTED.continuations[2];
    let printed =
        succeeds(generate(&case.prompt).arg("--tokens=24").env("ACLNN_DEVICE", "checked"));
    // A character that the last token leaves unfinished is not printed.
    assert_eq!(
        printed.out,
        format!("{}\n", case.text.trim_end_matches(char::REPLACEMENT_CHARACTER))
    );
}

pub fn on(model: &TempDir, prompt: &str) -> Command {
    let mut command = generate(prompt);
    command.arg("--model").arg(model.path());
    command
}

#[test]
fn the_text_stops_at_the_count_the_models_length_or_an_end_token() {
    let model = tiny::llama();
    let words = |command: &mut Command| succeeds(command).out.split_whitespace().count();
    for count in [0, 1, 5] {
        assert_eq!(words(on(&model, "red cat").arg(format!("--tokens={count}"))), count);
    }
    assert_eq!(words(&mut on(&model, &"red ".repeat(MAX_LENGTH))), 1);
    let printed = succeeds(on(&model, "red cat").arg(format!("--tokens={}", usize::MAX)));
    assert_eq!(printed.out.split_whitespace().count(), MAX_LENGTH - 1);
    assert!(printed.errors.contains("warning: the text stops at the model's length of 32 tokens"));

    let model = tiny::configured(model, "eos_token_id", Vec::from_iter(0..WORDS.len()).into());
    let printed = succeeds(&mut on(&model, "red cat"));
    assert!(printed.out == "\n" && !printed.errors.contains("warning"));
}

#[test]
fn a_bad_prompt_or_model_is_an_error_that_names_the_cause() {
    let model = tiny::llama();
    fails_with(&mut on(&model, ""), "the prompt is empty");
    let long = "red ".repeat(MAX_LENGTH + 1);
    fails_with(&mut on(&model, &long), "the prompt has 33 tokens, but the model takes only 32");
    fails_with(&mut on(&tiny::bert(), "red"), "unsupported architecture `bert`");
    for (field, value, words) in [
        ("hidden_act", json!("gelu"), "hidden_act `gelu` is unsupported"),
        ("rope_scaling", json!({"type": "linear"}), "rope_scaling: missing field `factor`"),
        ("rope_parameters", json!({"rope_type": "dynamic"}), "unknown variant `dynamic`"),
        ("rope_parameters", json!({"rope_theta": 0}), "rope_theta: it is 0"),
        ("num_key_value_heads", json!(3), "a multiple of the 3 key-value heads"),
        ("num_key_value_heads", json!(1), "[16, 16], but config.json implies [8, 16]"),
        ("attention_bias", json!(true), "q_proj.bias"),
    ] {
        fails_with(&mut on(&tiny::configured(tiny::llama(), field, value), "red"), words);
    }
}

#[test]
fn a_model_that_overflows_its_type_is_an_error_and_gives_no_text() {
    let model = tiny::scaled(tiny::llama(), 300.0);
    succeeds(on(&model, "red cat").arg("--tokens=3"));
    fails_with(
        on(&model, "red cat").arg("--dtype=f16"),
        "no finite score for the next token in f16",
    );
}

#[test]
fn the_profile_names_the_operators() {
    let model = tiny::llama();
    let plain = succeeds(&mut on(&model, "red cat"));
    let profiled = succeeds(on(&model, "red cat").arg("--profile"));
    assert_eq!(profiled.out, plain.out);
    assert!(profiled.errors.contains("RmsNorm") && !plain.errors.contains("RmsNorm"));
}
