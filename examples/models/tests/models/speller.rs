//! Text from tokens that are not whole characters.

use std::fs;

use aclnn_models::speller::Speller;
use serde_json::{Map, Value, json};
use tempfile::TempDir;
use tokenizers::Tokenizer;

use crate::batches::{answers, on_lines};
use crate::common::succeeds;
use crate::generate::on;
use crate::tiny;

/// Each of these words is a token, and the first is the unknown one.
fn tokenizer(words: &[&str], decoder: Value) -> Value {
    let ids: Map<_, _> = words.iter().zip(0..).map(|(&it, id)| (it.into(), id.into())).collect();
    json!({
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {"type": "WordLevel", "vocab": ids, "unk_token": words[0]},
        "decoder": decoder,
    })
}

/// The decoder of Llama 2 and Mistral.
fn byte_fallback() -> Value {
    json!({"type": "Sequence", "decoders": [
        {"type": "Replace", "pattern": {"String": "▁"}, "content": " "},
        {"type": "ByteFallback"},
        {"type": "Fuse"},
        {"type": "Strip", "content": " ", "start": 1, "stop": 0},
    ]})
}

#[test]
fn bytes_that_are_not_utf8_spoil_only_their_own_place() {
    let words = ["▁a", "<0x0A>", "<0xC3>", "<0xA9>", "▁", "\u{fffd}"];
    let tokenizer: Tokenizer = tokenizer(&words, byte_fallback()).to_string().parse().unwrap();
    for (earlier, new, want) in [
        (&[][..], &[0, 0][..], "a a"),
        (&[], &[4, 0], " a"),
        (&[0], &[0, 1, 2, 3, 0], " a\né a"),
        (&[0], &[1, 2, 0, 0], "\n\u{fffd} a a"),
        (&[0], &[1, 2], "\n"),
        // The end of the prompt is no part of the new text.
        (&[0, 5], &[0], " a"),
    ] {
        let mut speller = Speller::new(&tokenizer, earlier.to_vec());
        let text = String::from_iter(new.iter().map(|&token| speller.add(token).unwrap()));
        assert_eq!(text + &speller.rest().unwrap(), want, "{new:?} after {earlier:?}");
    }
}

/// A model that writes nothing but this word, since all its scores are equal and the first wins.
fn repeating(word: &str, decoder: Value) -> TempDir {
    let model = tiny::scaled(tiny::llama(), 0.0);
    let tokenizer = tokenizer(&[word, "a"], decoder).to_string();
    fs::write(model.path().join("tokenizer.json"), tokenizer).unwrap();
    model
}

#[test]
fn the_last_token_gives_its_whole_characters() {
    let byte_level = json!({"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false});
    // These are the bytes of `b`, and the first one of `é`.
    let model = repeating("bÃ", byte_level);
    assert_eq!(succeeds(on(&model, "a").arg("--tokens=2")).out, "b\u{fffd}b\n");
    assert_eq!(answers(on_lines(&model, "a").arg("--tokens=2"))[0]["text"], "b\u{fffd}b");
}

#[test]
fn any_text_is_one_line_of_json() {
    const WORD: &str = "\"\\\n\r\0\u{1b}é";
    let got = answers(on_lines(&repeating(WORD, byte_fallback()), "a").arg("--tokens=1"));
    assert_eq!(got, [json!({"line": 1, "text": WORD, "tokens": 1, "stop": "tokens"})]);
}
