//! `--temperature`, `--top-k`, `--top-p` and `--seed`.

use aclnn::{Device, PagedCache};
use aclnn_models::decoding::{Batch, Decoding, Event, Sampling};
use aclnn_models::llama::Llama;
use serde_json::json;

use crate::batches::{answers, loaded, on_lines};
use crate::common::{EXPECTED, fails_with, on_both_schedules, succeeds};
use crate::generate::on;
use crate::tiny::{self, WORDS};

#[test]
fn the_filters_are_those_of_transformers() {
    on_both_schedules(|_, stream| {
        for case in &EXPECTED.filters {
            let sampling = Sampling::new(case.temperature, case.top_k, case.top_p, 0).unwrap();
            let gaps = case.scores.iter().flat_map(|row| {
                let best = row.iter().copied().fold(f32::MIN, f32::max);
                row.iter().map(move |score| score - best)
            });
            let shape = [case.scores.len(), case.scores[0].len()];
            let mut gaps = stream.upload(&Vec::from_iter(gaps), &shape).unwrap();
            sampling.filter(stream, &mut gaps).unwrap();
            let logs = stream.download(&gaps).unwrap();
            for (row, shares) in logs.chunks(shape[1]).zip(&case.shares) {
                let total: f32 = row.iter().map(|log| log.exp()).sum();
                let agrees = |(log, share): (&f32, &f32)| (log.exp() / total - share).abs() < 1e-5;
                assert!(row.iter().zip(shares).all(agrees), "{sampling:?}: {row:?}");
            }
        }
    });
}

/// Each count is within four standard deviations of what its weight gives.
#[track_caller]
fn assert_drawn_from(counts: &[usize], weights: &[f64]) {
    let draws = counts.iter().sum::<usize>() as f64;
    for (&count, weight) in counts.iter().zip(weights) {
        let share = weight / weights.iter().sum::<f64>();
        let deviation = (draws * share * (1.0 - share)).sqrt();
        assert!((count as f64 - draws * share).abs() <= 4.0 * deviation, "{counts:?} {weights:?}");
    }
}

/// The `count` tokens of each of so many texts that begin with the token 1.
fn drawn(
    stream: &aclnn::Stream,
    model: &Llama,
    sampling: Sampling,
    texts: usize,
    count: usize,
) -> Vec<Vec<usize>> {
    let decoding = Decoding { batch: 16, sampling: Some(sampling), ..Decoding::default() };
    let mut batch = Batch::new(stream, model, decoding).unwrap();
    (0..texts).for_each(|number| batch.add(number, &[1], count).unwrap());
    let mut drawn = vec![Vec::new(); texts];
    for _ in 0..texts.div_ceil(16) * count {
        for (number, event) in batch.step().unwrap() {
            if let Event::Token(token) = event {
                drawn[number].push(token as usize);
            }
        }
    }
    assert!(drawn.iter().all(|text| text.len() == count));
    drawn
}

#[test]
fn first_tokens_come_with_the_models_probabilities() -> aclnn::Result<()> {
    let stream = &Device::host()?.stream()?;
    let model = loaded(stream, &tiny::llama());
    let mut cache = PagedCache::new(stream, model.dtype(), model.cache_shape(1))?;
    let mut sequence = cache.sequence();
    cache.begin_prefill(stream, [(&mut sequence, 1)])?;
    let token = stream.upload_indices(&[1], &[1], WORDS.len())?;
    let position = stream.upload_indices(&[0], &[1], 1)?;
    let states = model.states(stream, &token, &position, &mut cache)?;
    let scores = stream.download(&model.scores(stream, &states)?)?;

    let is_among_best = |score: f32| scores.iter().filter(|&&other| other > score).count() < 5;
    let weight = |&it: &f32| if is_among_best(it) { (f64::from(it) / 2.0).exp() } else { 0.0 };
    let mut counts = [0; WORDS.len()];
    for text in drawn(stream, &model, Sampling::new(2.0, 5, 1.0, 7).unwrap(), 3000, 1) {
        counts[text[0]] += 1;
    }
    println!("the scores {scores:?} gave {counts:?}");
    assert_drawn_from(&counts, &Vec::from_iter(scores.iter().map(weight)));
    Ok(())
}

#[test]
fn each_replay_and_each_text_draws_anew() {
    let stream = &Device::host().unwrap().stream().unwrap();
    // All its scores are equal.
    let model = loaded(stream, &tiny::scaled(tiny::llama(), 0.0));
    let texts = drawn(stream, &model, Sampling::new(1.0, 0, 1.0, 7).unwrap(), 96, 32);
    const PAIRS: usize = WORDS.len() * WORDS.len();
    let mut in_one_text = [0; PAIRS];
    for pair in texts.iter().flat_map(|text| text.chunks(2)) {
        in_one_text[pair[0] * WORDS.len() + pair[1]] += 1;
    }
    assert_drawn_from(&in_one_text, &[1.0; PAIRS]);
    let mut in_two_texts = [0; PAIRS];
    for (first, second) in texts.chunks(2).flat_map(|pair| pair[0].iter().zip(&pair[1])) {
        in_two_texts[first * WORDS.len() + second] += 1;
    }
    assert_drawn_from(&in_two_texts, &[1.0; PAIRS]);
}

#[test]
fn a_fresh_seed_is_printed_and_gives_its_text_again() {
    let model = tiny::llama();
    let run = || succeeds(on(&model, "red").arg("--temperature=50"));
    let first = run();
    assert_ne!(run().out, first.out);
    let seed =
        first.errors.lines().find_map(|it| it.strip_prefix("Sampling with --seed ")).unwrap();
    let options = ["--temperature=50", "--seed", seed];
    let again = succeeds(on(&model, "red").args(options));
    assert!(again.out == first.out && !again.errors.contains("--seed"));
    let in_file = answers(on_lines(&model, "red").args(options));
    assert_eq!(in_file[0]["text"], first.out.trim_end_matches('\n'));
}

#[test]
fn only_the_options_decide_on_sampling() {
    let greedy = succeeds(&mut on(&tiny::llama(), "red")).out;
    let model = tiny::configured(tiny::llama(), "do_sample", json!(true));
    let model = tiny::configured(model, "temperature", json!(50));
    let text = |options: &[&str]| succeeds(on(&model, "red").args(options)).out;
    for options in [
        &[][..],
        &["--temperature=0"],
        &["--temperature=1e-30"],
        &["--temperature=50", "--top-k=1"],
        &["--temperature=1e30", "--top-p=0"],
    ] {
        assert_eq!(text(options), greedy, "{options:?}");
    }
    assert_ne!(text(&["--seed=1"]), greedy);
    assert_eq!(text(&["--seed=1"]), text(&["--seed=1", "--temperature=1", "--top-k=0"]));
}

#[test]
fn a_bad_value_or_an_overflow_is_an_error_that_names_it() {
    let model = tiny::scaled(tiny::llama(), 300.0);
    for (options, words) in [
        (["--temperature", "-1"], "--temperature is -1.0, but must be 0, or from"),
        (["--temperature", "nan"], "--temperature is NaN"),
        (["--temperature", "inf"], "--temperature is inf"),
        (["--top-p", "1.5"], "--top-p is 1.5, but must be from 0 to 1"),
        (["--top-p", "nan"], "--top-p is NaN"),
        (["--top-p=0.9", "--dtype=f16"], "no finite score for the next token in f16"),
    ] {
        fails_with(on(&model, "red cat").args(options), words);
    }
}
