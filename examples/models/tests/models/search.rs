use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use aclnn::{DType, Device, Stream};
use aclnn_models::corpus::Line;
use aclnn_models::files::ModelFiles;
use aclnn_models::search::{Embedder, Role};
use serde_json::json;
use tempfile::NamedTempFile;

use crate::common::{
    ENCODER, EXPECTED, Embedding, downloaded, fails_with, on_both_schedules, search, succeeds,
};
use crate::tiny::{self, WORDS};

const CORPUS: &str = include_str!("../corpus.txt");

fn file_of(content: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    file
}

/// The largest difference from `sentence-transformers` in any element. All texts but the longest are one
/// batch, so most are padded.
fn largest_error(stream: &Stream, dtype: DType) -> f32 {
    let embedder = Embedder::load(stream, &downloaded(ENCODER), dtype).unwrap();
    let mut errors = Vec::new();
    for batch in EXPECTED.embeddings.chunks(EXPECTED.embeddings.len() - 1) {
        let texts = Vec::from_iter(batch.iter().map(|case| case.text.as_str()));
        let got =
            stream.download(&embedder.embed(stream, Role::Document, &texts).unwrap()).unwrap();
        let want = Vec::from_iter(batch.iter().flat_map(|case| &case.embedding));
        assert_eq!(got.len(), want.len());
        errors.extend(got.iter().zip(want).map(|(got, want)| (got - want).abs()));
    }
    // This order has NaN last.
    let largest = errors.into_iter().max_by(f32::total_cmp).unwrap();
    println!("the largest error of an embedding in {dtype} is {largest:.1e}");
    largest
}

#[test]
fn embeddings_are_those_of_sentence_transformers() {
    on_both_schedules(|_, stream| assert!(largest_error(stream, DType::F32) < 1e-5));
}

#[test]
fn embeddings_in_half_types_stay_close() {
    on_both_schedules(|_, stream| {
        assert!(largest_error(stream, DType::F16) < 1e-3);
        assert!(largest_error(stream, DType::Bf16) < 1e-2);
    });
}

#[test]
fn the_program_ranks_lines_by_their_distances_in_sentence_transformers() {
    let [lines @ .., query, long] = &EXPECTED.embeddings[..] else { panic!("too few cases") };
    let distance = |case: &Embedding| {
        let pairs = case.embedding.iter().zip(&query.embedding);
        pairs.map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    };
    let mut want = Vec::from_iter(lines.iter().chain([long]).map(|it| (distance(it), &it.text)));
    want.sort_by(|a, b| a.0.total_cmp(&b.0));

    downloaded(ENCODER);
    let file = file_of(format!("{CORPUS}\n{}", long.text));
    for (device, top) in [("host", 100), ("checked", 3)] {
        let mut command = search(file.path(), &query.text);
        let printed = succeeds(command.arg(format!("--top={top}")).env("ACLNN_DEVICE", device));
        assert!(printed.errors.contains("warning: line 10 is cut to the model's 256 tokens"));
        assert_eq!(printed.out.lines().count(), top.min(want.len()));
        for (line, &(distance, text)) in printed.out.lines().zip(&want) {
            let (got_distance, got_text) = line.split_once('\t').unwrap();
            assert_eq!(got_text, text);
            assert!((got_distance.parse::<f32>().unwrap() - distance).abs() < 1e-5, "{line}");
        }
    }
}

#[test]
fn line_ends_byte_order_marks_and_empty_lines_change_nothing() {
    let model = tiny::bert();
    let found = |content: &[u8]| {
        succeeds(search(file_of(content).path(), "red cat").arg("--model").arg(model.path())).out
    };
    let plain = found(b"red cat\ngreen dog runs\nblue\n");
    assert!(plain.starts_with("0.000000\tred cat\n") && plain.lines().count() == 3, "{plain}");
    let windows = "\u{feff}red cat\r\n\r\ngreen dog runs\r\n \t\r\nblue";
    assert_eq!(found(windows.as_bytes()), plain);
    assert_eq!(found(&Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes))), plain);
}

#[test]
fn a_model_in_shards_and_with_byte_order_marks_gives_the_same_lines() {
    let model = tiny::bert();
    let file = file_of("red cat\ngreen dog runs\n");
    let found = || succeeds(search(file.path(), "blue").arg("--model").arg(model.path())).out;
    let plain = found();
    tiny::shard(&model);
    for name in ["config.json", "tokenizer.json", "model.safetensors.index.json"] {
        let path = model.path().join(name);
        fs::write(&path, format!("\u{feff}{}\r\n", fs::read_to_string(&path).unwrap())).unwrap();
    }
    assert_eq!(found(), plain);
}

/// A line of 1 to 20 words. The lengths have a period that is no multiple of a piece.
fn filler(number: usize) -> String {
    let word = |place: usize| WORDS[1 + (number / (place + 1) + place) % 5];
    Vec::from_iter((0..1 + number * number % 997 % 20).map(word)).join(" ")
}

#[test]
fn the_nearest_lines_are_found_in_any_piece() {
    let model = tiny::bert();
    let files = ModelFiles::new(model.path().to_str().unwrap()).unwrap();
    let (query, planted) = ("dog sleeps sleeps runs", [1, 1024, 1025, 3000]);
    on_both_schedules(|_, stream| {
        let text = |number| if planted.contains(&number) { query.into() } else { filler(number) };
        let lines = (1..=3000).map(|number| Ok(Line { number, text: text(number) }));
        let embedder = Embedder::load(stream, &files, DType::F32).unwrap();
        let found = embedder.search(stream, lines, query, 5, |_| {}).unwrap();
        let mut numbers = Vec::from_iter(found[..4].iter().map(|it| it.line.number));
        numbers.sort_unstable();
        assert_eq!(numbers, planted);
        assert!(found[3].distance < 1e-5 && found[4].distance > 1e-3, "{found:?}");
    });
}

#[test]
fn ten_times_the_lines_need_no_more_device_memory() {
    let model = tiny::bert();
    let files = ModelFiles::new(model.path().to_str().unwrap()).unwrap();
    let reserved_after = |count: usize| {
        let host = aclnn::host::HostDevice::new(aclnn::host::Schedule::Eager);
        let device = Device::from_host(&host).unwrap();
        let stream = device.stream().unwrap();
        let embedder = Embedder::load(&stream, &files, DType::F32).unwrap();
        // The longer corpus repeats the shorter, so that its lines are no longer.
        let lines = (0..count).map(|number| Ok(Line { number, text: filler(number % 10_000) }));
        let mut most = 0;
        let watch = |_| {
            let stats = device.pool_stats();
            most = most.max(stats.in_use + stats.cached);
        };
        embedder.search(&stream, lines, "red", 10, watch).unwrap();
        most
    };
    let (few, many) = (reserved_after(10_000), reserved_after(100_000));
    println!("the pool reserves {few} bytes for 10,000 lines, and {many} for 100,000");
    // The pool may come to keep a few more small blocks. Keeping the embeddings would add 6 MB.
    assert!(many <= few + few / 100, "{many} is more than {few}");
}

#[test]
#[cfg(target_os = "linux")]
fn ten_times_the_lines_need_no_more_host_memory() {
    let model = tiny::bert();
    let mut command = search(Path::new("/dev/stdin"), "red");
    command.arg("--model").arg(model.path()).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    // A pipe holds little, so the program has read nearly all that was written.
    let mut peak_kib_after = |lines: std::ops::Range<usize>| -> usize {
        lines.for_each(|number| writeln!(pipe, "{:200}", filler(number)).unwrap());
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    };
    let (few, many) = (peak_kib_after(0..10_000), peak_kib_after(10_000..100_000));
    drop(pipe);
    assert!(child.wait().unwrap().success());
    println!("the process peaks at {few} KiB after 10,000 lines, and {many} after 100,000");
    // Keeping the lines would add 18 MB.
    assert!(many < few + (4 << 10), "{many} KiB is more than {few}");
}

#[test]
fn a_bad_corpus_or_query_is_an_error_that_names_the_cause() {
    let model = tiny::bert();
    let fails = |file: &Path, query: &str, words: &str| {
        fails_with(search(file, query).arg("--model").arg(model.path()), words)
    };
    fails(Path::new("nowhere.txt"), "red", "cannot open nowhere.txt");
    fails(model.path(), "red", "is a folder");
    fails(file_of("red\n").path(), " ", "the query is empty");
    fails(file_of("\n \n").path(), "red", "has no line with text");
    fails(file_of(b"red\ncaf\xe9\n").path(), "red", "line 2: stream did not contain valid UTF-8");
    fails(file_of(b"r\0e\0d\0").path(), "red", "line 1 has a zero byte");
    fails(file_of("red\rblue\r").path(), "red", "line 1 has a carriage return");
}

#[test]
fn a_bad_model_is_an_error_that_names_the_cause() {
    let file = file_of("red\n");
    let fails = |model: &Path, words: &str| {
        fails_with(search(file.path(), "red").arg("--model").arg(model), words)
    };
    fails(Path::new("./nowhere"), "neither a folder nor a Hugging Face name");
    fails(tiny::llama().path(), "unsupported architecture `llama`");
    for missing in ["config.json", "tokenizer.json", "model.safetensors"] {
        let model = tiny::bert();
        fs::remove_file(model.path().join(missing)).unwrap();
        fails(model.path(), &format!("has no {missing}"));
    }
    for (field, value, words) in [
        ("hidden_act", json!("relu"), "hidden_act `relu` is unsupported"),
        ("position_embedding_type", json!("relative_key"), "`relative_key` is unsupported"),
        ("is_decoder", json!(true), "is_decoder `true` is unsupported"),
        ("num_attention_heads", json!(0), "num_attention_heads is 0"),
        ("num_hidden_layers", json!(2), "encoder.layer.1.attention.self.query.weight"),
        ("hidden_size", json!(32), "[8, 16], but config.json implies [8, 32]"),
        ("hidden_size", json!("wide"), "config.json: hidden_size: invalid type: string \"wide\""),
    ] {
        fails(tiny::configured(tiny::bert(), field, value).path(), words);
    }
}

#[test]
fn offline_a_model_must_be_in_the_cache() {
    let cache = tempfile::tempdir().unwrap();
    let file = file_of("red\n");
    downloaded(ENCODER);
    let mut command = search(file.path(), "red");
    succeeds(command.env("HF_HUB_OFFLINE", "1"));
    fails_with(command.env("HF_HUB_CACHE", cache.path()), "config.json: it is not in the cache");
}

#[test]
fn the_profile_names_the_operators() {
    let model = tiny::bert();
    let file = file_of("red cat\nblue dog\n");
    let mut command = search(file.path(), "red");
    let plain = succeeds(command.arg("--model").arg(model.path()));
    let profiled = succeeds(command.arg("--profile"));
    assert_eq!(profiled.out, plain.out);
    assert!(profiled.errors.contains("Cdist") && !plain.errors.contains("Cdist"));
}
