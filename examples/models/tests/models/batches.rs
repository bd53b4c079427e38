//! `generate --prompts`: batches, pages and memory.

use std::cell::Cell;
use std::fs;
use std::process::Command;

use aclnn::host::{HostDevice, Schedule};
use aclnn::{DType, Device, Stream, ops};
use aclnn_models::answers::answer_all;
use aclnn_models::corpus::Line;
use aclnn_models::decoding::{Batch, Decoder, Decoding, Event, Launches, Sampling};
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::Llama;
use aclnn_models::prompts::Prompts;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{DECODER, EXPECTED, downloaded, fails_with, on_both_schedules, succeeds};
use crate::generate::on;
use crate::tiny::{self, MAX_LENGTH, WORDS};

/// `generate` on a file with this content, which is kept in `folder`.
fn with_prompts(folder: &TempDir, content: impl AsRef<[u8]>) -> Command {
    let path = folder.path().join("prompts.txt");
    fs::write(&path, content).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_generate"));
    command.arg("--prompts").arg(path);
    command
}

/// The same with the model in that folder.
pub fn on_lines(model: &TempDir, content: impl AsRef<[u8]>) -> Command {
    let mut command = with_prompts(model, content);
    command.arg("--model").arg(model.path()).env("ACLNN_DEVICE", "checked");
    command
}

#[track_caller]
pub fn answers(command: &mut Command) -> Vec<Value> {
    succeeds(command).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn files(model: &TempDir) -> ModelFiles {
    ModelFiles::new(model.path().to_str().unwrap()).unwrap()
}

pub fn loaded(stream: &Stream, model: &TempDir) -> Llama {
    Llama::load(stream, &files(model), DType::F32).unwrap()
}

fn long_llama() -> TempDir {
    tiny::configured(tiny::llama(), "max_position_embeddings", json!(131_072))
}

/// Tokens of the tiny model, which differ from one `number` to the next.
fn tokens(number: usize, length: usize) -> Vec<u32> {
    (0..length).map(|at| (1 + (number + at * (number / 7 + at)) % 7) as u32).collect()
}

fn words(number: usize, length: usize) -> String {
    Vec::from_iter(tokens(number, length).iter().map(|&token| WORDS[token as usize])).join(" ")
}

/// Unlike the likeliest tokens of the tiny model, these do not soon repeat.
fn at_random() -> Decoding {
    Decoding { sampling: Some(Sampling::new(2.0, 0, 1.0, 5).unwrap()), ..Decoding::default() }
}

#[test]
fn six_chats_in_batches_of_four_are_those_of_transformers() {
    downloaded(DECODER);
    let messages = Vec::from_iter(EXPECTED.chats.iter().map(|chat| chat.given.as_str()));
    let folder = TempDir::new().unwrap();
    let mut command = with_prompts(&folder, messages.join("\n"));
    let got = answers(command.args(["--chat", "--batch=4", "--tokens=24"]));
    assert_eq!(got.len(), 6);
    for (answer, chat) in got.iter().zip(&EXPECTED.chats) {
        assert_eq!(answer["text"], chat.text);
    }
    assert_eq!([&got[0]["stop"], &got[1]["stop"]], ["end", "tokens"]);
}

/// `tests/folders.py` compares each of these settings with `transformers`, for a single prompt.
#[test]
fn each_text_of_a_batch_is_what_its_prompt_gives_alone() {
    let prompts = Vec::from_iter((0..9).map(|number| words(number, 1 + number * 11 % 31)));
    let adjusted = json!({
        "repetition_penalty": 3, "suppress_tokens": [0], "begin_suppress_tokens": [2, 5],
        "eos_token_id": [3, 6], "min_length": 9,
    });
    for settings in [json!({}), adjusted] {
        let model = tiny::llama();
        fs::write(model.path().join("generation_config.json"), settings.to_string()).unwrap();
        let alone = Vec::from_iter(prompts.iter().map(|it| succeeds(&mut on(&model, it)).out));
        for batch in [1, 2, 5, 16] {
            let got = answers(on_lines(&model, prompts.join("\n")).arg(format!("--batch={batch}")));
            let texts = got.iter().map(|it| format!("{}\n", it["text"].as_str().unwrap()));
            assert_eq!(Vec::from_iter(texts), alone, "in batches of {batch} with {settings}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_texts_at_any_batch_size() {
    let model = tiny::configured(tiny::llama(), "eos_token_id", json!(3));
    let model = tiny::configured(model, "repetition_penalty", json!(1.5));
    let prompts = Vec::from_iter((0..12).map(|number| words(number, 1 + number * 5 % 23)));
    let run = |options: &[&str]| {
        let mut command = on_lines(&model, prompts.join("\n"));
        answers(command.args(["--temperature=4", "--top-k=7", "--top-p=0.9"]).args(options))
    };
    let alone = run(&["--seed=1", "--batch=1"]);
    assert_eq!(run(&["--seed=1", "--batch=5"]), alone);
    assert_eq!(run(&["--seed=1", "--batch=16"]), alone);
    assert_eq!(run(&["--seed=1", "--batch=3", "--profile"]), alone);
    assert_ne!(run(&["--seed=2", "--batch=5"]), alone);
}

#[test]
fn a_prompt_that_cannot_run_has_an_error_in_its_own_line() {
    let model = tiny::llama();
    let content = format!("red\r\n\r\n{}\r\n  \r\n{}", words(0, 33), words(0, MAX_LENGTH));
    let got = answers(on_lines(&model, content).arg("--tokens=2"));
    let error = "the prompt has 33 tokens, but the model takes only 32";
    assert_eq!(got[1], json!({"line": 3, "error": error}));
    let summary = |it: &Value| json!([it["line"], it["tokens"], it["stop"]]);
    assert_eq!(summary(&got[0]), json!([1, 2, "tokens"]));
    assert_eq!(summary(&got[2]), json!([5, 1, "length"]));
    assert_eq!(got.len(), 3);

    let error = "the prompt has 1200000 bytes, but the model takes only 32 tokens";
    let got = answers(&mut on_lines(&model, "red ".repeat(300_000)));
    assert_eq!(got, [json!({"line": 1, "error": error})]);

    let nothing = json!({"line": 1, "text": "", "tokens": 0, "stop": "tokens"});
    assert_eq!(answers(on_lines(&model, "red").arg("--tokens=0")), [nothing]);
}

#[test]
fn a_small_cache_refuses_only_the_prompts_that_it_cannot_hold() {
    let model = long_llama();
    let options = ["--tokens=1000000", "--cache-tokens=128"];
    let content = format!("{}\n{}\nred", words(0, 129), words(0, 126));
    let got = answers(on_lines(&model, content).args(options));
    let error = got[0]["error"].as_str().unwrap();
    assert!(error.contains("129 tokens, but the cache may hold only 128"));
    let summary = |it: &Value| json!([it["tokens"], it["stop"]]);
    assert_eq!([summary(&got[1]), summary(&got[2])], [json!([3, "cache"]), json!([128, "cache"])]);

    let printed = succeeds(on(&model, &words(0, 126)).args(options));
    assert_eq!(printed.out.trim_end(), got[1]["text"]);
    assert!(printed.errors.contains("warning: the text fills the cache"));
}

#[test]
fn a_text_that_overflows_leaves_the_others_as_they_were() {
    let model = tiny::configured(tiny::llama(), "suppress_tokens", json!([0]));
    let content = "red cat\nan unknown word\nblue\ndog runs\ngreen";
    let options = ["--batch=2", "--tokens=5"];
    let mut expected = answers(on_lines(&model, content).args(options));
    let error = "the model gave no finite score for the next token in f32";
    expected[1] = json!({"line": 2, "error": error});

    // The unknown word's state becomes NaN. Spare rows hold that token too.
    let stream = &Device::host().unwrap().stream().unwrap();
    let path = model.path().join("model.safetensors");
    let reader = aclnn::safetensors::Reader::open(&path).unwrap();
    let mut writer = aclnn::safetensors::Writer::new();
    for name in reader.names() {
        let mut weight = reader.load::<f32>(stream, name).unwrap();
        if name == "model.embed_tokens.weight" {
            ops::fill(stream, &mut weight.view_mut().select(0, 0).unwrap(), f32::NAN).unwrap();
        }
        writer.add(name, weight).unwrap();
    }
    writer.save(stream, &path).unwrap();
    assert_eq!(answers(on_lines(&model, content).args(options)), expected);
}

#[test]
fn a_bad_file_or_size_is_an_error_that_names_it() {
    let model = tiny::llama();
    fails_with(&mut on_lines(&model, " \n"), "prompts.txt has no line with text");
    fails_with(on_lines(&model, "red").arg("--batch=0"), "--batch is 0, but must be from 1");
    fails_with(on_lines(&model, "red").arg("--batch=1025"), "--batch is 1025");
    fails_with(on_lines(&model, "red").arg("--cache-tokens=0"), "--cache-tokens is 0");

    // The lines before it are answered first.
    let output = on_lines(&model, b"red\ncat\n\xff\ndog").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 2);
    assert!(String::from_utf8(output.stderr).unwrap().contains("prompts.txt: cannot read line 3"));
}

/// The tokens that follow prompts of these lengths, and the most texts that got one in a step.
fn run(
    stream: &Stream,
    model: &Llama,
    decoding: Decoding,
    lengths_and_counts: &[(usize, usize)],
) -> (Vec<Vec<u32>>, usize) {
    let mut batch = Batch::new(stream, model, decoding).unwrap();
    for (number, &(length, count)) in lengths_and_counts.iter().enumerate() {
        batch.add(number, &tokens(number, length), count).unwrap();
    }
    let mut texts = vec![Vec::new(); lengths_and_counts.len()];
    let mut most_at_once = 0;
    // Each step reads or writes at least one token, unless there is a deadlock.
    for _ in 0..lengths_and_counts.iter().map(|(length, count)| length + count).sum() {
        let mut at_once = 0;
        for (number, event) in batch.step().unwrap() {
            if let Event::Token(token) = event {
                texts[number].push(token);
                at_once += 1;
            }
        }
        most_at_once = most_at_once.max(at_once);
    }
    assert!(texts.iter().zip(lengths_and_counts).all(|(text, (_, count))| text.len() == *count));
    (texts, most_at_once)
}

#[test]
fn texts_wait_for_pages() {
    // Each begins in one page of 128 tokens, and ends in two.
    let sizes = [(120, 20), (125, 9), (127, 30), (128, 2), (110, 25)];
    on_both_schedules(|_, stream| {
        let model = loaded(stream, &long_llama());
        let within = |cache_tokens| {
            run(stream, &model, Decoding { batch: 4, cache_tokens, ..at_random() }, &sizes)
        };
        let (texts, at_once) = within(None);
        assert_eq!(at_once, 4);
        assert_eq!(within(Some(5 * 128)), (texts.clone(), 2));
        assert_eq!(within(Some(2 * 128)), (texts, 1));
    });
}

#[test]
fn the_cache_grows_for_later_prompts_that_are_longer() {
    let sizes = [(3, 4), (5, 9), (700, 6), (2, 3), (1100, 5), (600, 8)];
    on_both_schedules(|_, stream| {
        let model = loaded(stream, &long_llama());
        let alone = run(stream, &model, at_random(), &sizes).0;
        assert_eq!(run(stream, &model, Decoding { batch: 2, ..at_random() }, &sizes), (alone, 2));
    });
}

#[test]
fn a_text_is_the_same_whether_or_not_the_cache_grows_under_it() {
    let stream = &Device::checked().unwrap().stream().unwrap();
    let model = loaded(stream, &long_llama());
    // Alone, the second text has the pages that the first has left.
    let sizes = [(500, 1), (120, 150)];
    let after_it = run(stream, &model, at_random(), &sizes).0;
    let mut batch = Batch::new(stream, &model, at_random()).unwrap();
    batch.add(1, &tokens(1, 120), 150).unwrap();
    for &want in &after_it[1] {
        assert!(matches!(batch.step().unwrap()[0], (1, Event::Token(got)) if got == want));
    }
}

fn with_window() -> TempDir {
    let model = tiny::configured(long_llama(), "model_type", json!("mistral"));
    let model = tiny::configured(model, "num_key_value_heads", json!(2));
    tiny::configured(model, "sliding_window", json!(100))
}

#[test]
fn a_sliding_window_needs_no_cache_for_what_it_has_passed() {
    let stream = &Device::checked().unwrap().stream().unwrap();
    let model = loaded(stream, &with_window());
    let sizes = [(2100, 100), (1500, 40), (1700, 3)];
    let within = |batch, cache_tokens| {
        run(stream, &model, Decoding { batch, cache_tokens, ..at_random() }, &sizes).0
    };
    assert_eq!(within(3, Some(1536)), within(1, None));
}

#[test]
fn a_batch_keeps_few_graphs_and_replays_one_in_each_step() {
    let host = HostDevice::new(Schedule::Checked);
    let stream = &Device::from_host(&host).unwrap().stream().unwrap();
    let model = loaded(stream, &long_llama());
    let decoding = Decoding { batch: 32, ..at_random() };
    // One text stops in each step, so the rows go through all ten sizes.
    let sizes = Vec::from_iter((0..32).map(|number| (4, number + 2)));
    let mut batch = Batch::new(stream, &model, decoding).unwrap();
    for (number, &(length, count)) in sizes.iter().enumerate() {
        batch.add(number, &tokens(number, length), count).unwrap();
    }
    while !batch.step().unwrap().is_empty() {
        assert!(host.live().graphs <= 8);
    }
    assert_eq!(host.calls()["aclmdlRICaptureBegin"], 10);
    assert_eq!(host.calls()["aclmdlRIExecuteAsync"], 32);

    let plain = Decoding { launches: Launches::Plain, ..decoding };
    assert_eq!(run(stream, &model, decoding, &sizes), run(stream, &model, plain, &sizes));
    assert_eq!(host.findings(), []);
}

/// The bytes that the pool has taken, which it keeps when they are freed.
fn pool_bytes(stream: &Stream) -> usize {
    let stats = stream.device().pool_stats();
    stats.in_use + stats.cached + stats.pinned_in_use + stats.pinned_cached
}

fn new_stream() -> Stream {
    Device::from_host(&HostDevice::new(Schedule::Eager)).unwrap().stream().unwrap()
}

#[test]
fn memory_for_1000_prompts_is_that_for_100() {
    let folder = tiny::llama();
    let prompts =
        Prompts { tokenizer: files(&folder).tokenizer().unwrap(), chat: None, count: None };
    let measure = |count: usize| {
        let stream = &new_stream();
        let model = loaded(stream, &folder);
        // The others stop at once, and wait for the slow one among each 50.
        let length = |number: usize| if number % 50 == 1 { 1 } else { MAX_LENGTH };
        let read = Cell::new(0);
        let lines = (1..=count).map(|number| {
            read.set(number);
            Ok(Line { number, text: words(number, length(number)) })
        });
        let mut given = 0;
        let mut most_held = 0;
        let decoding = Decoding { batch: 4, ..Decoding::default() };
        answer_all(stream, &model, &prompts, decoding, lines, |answer| {
            most_held = most_held.max(read.get() - given);
            given += 1;
            assert_eq!(answer.line, given);
            Ok(())
        })
        .unwrap();
        assert_eq!(given, count);
        (pool_bytes(stream), most_held)
    };
    let (bytes, most_held) = measure(100);
    assert!(most_held < 50, "{most_held}");
    assert_eq!(measure(1000), (bytes, most_held));
}

/// What the pool has taken for the first two of `count` tokens after a prompt of this length.
fn bytes_to_begin(folder: &TempDir, length: usize, count: usize) -> usize {
    let stream = &new_stream();
    let model = loaded(stream, folder);
    let before = pool_bytes(stream);
    let decoder = Decoder::new(stream, &model, &tokens(0, length), count, Decoding::default());
    assert_eq!(decoder.unwrap().take(2).map(Result::unwrap).count(), 2);
    pool_bytes(stream) - before
}

#[test]
fn tokens_that_are_allowed_and_not_written_take_no_memory() {
    let model = long_llama();
    assert_eq!(bytes_to_begin(&model, 5, usize::MAX), bytes_to_begin(&model, 5, 2));
}

/// In f32 the window is a mask, of a step's tokens by those that it holds.
#[test]
fn with_a_sliding_window_memory_does_not_grow_with_the_prompt() {
    let model = with_window();
    let (short, long) = (bytes_to_begin(&model, 2000, 2), bytes_to_begin(&model, 20_432, 2));
    assert!(long <= short + short / 10, "{short} and {long} bytes");
}

#[test]
fn ten_times_the_prompt_takes_at_most_ten_times_the_scratch_memory() {
    let scratch = |folder: TempDir, length: usize| {
        let stream = &new_stream();
        let model = loaded(stream, &folder);
        let before = pool_bytes(stream);
        let decoder = Decoder::new(stream, &model, &tokens(0, length), 2, Decoding::default());
        assert_eq!(decoder.unwrap().map(Result::unwrap).count(), 2);
        // A cache with more pages than the text can use would count as scratch.
        let shape = model.cache_shape(1);
        let cache = 2 * shape.layers * shape.groups * shape.head_size * size_of::<f32>() * length;
        pool_bytes(stream) - before - cache
    };
    let (short, long) = (scratch(long_llama(), 800), scratch(long_llama(), 8000));
    println!("800 tokens take {short} bytes of scratch memory, and 8,000 take {long}");
    assert!(long <= 10 * short);
    // The model's own length takes no memory.
    assert_eq!(scratch(long_llama(), 5), scratch(tiny::llama(), 5));
}
