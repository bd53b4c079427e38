//! Greedy decoding: a prompt in plain launches, and then one replay of a graph for each token.

use aclnn::{Graph, Indices, Stream, Tensor, ops};
use anyhow::{Result, ensure};

use crate::command::progress_bar;
use crate::generation::Adjustments;
use crate::llama::{Cache, Llama};

/// A prompt is read this many tokens at a time, which bounds the scratch memory.
const PROMPT_PIECE: usize = 256;

/// The part of the caches that a graph looks at grows by this many positions. Each growth takes a
/// new graph, and without it the first tokens of a long text would be as slow as the last.
const WINDOW_STEP: usize = 128;

/// How the launches for a new token reach the device.
#[derive(Clone, Copy, PartialEq)]
pub enum Launches {
    /// As one replay of a graph.
    Replayed,
    /// One by one, so that a profile can tell them apart.
    Plain,
}

/// The tokens that follow a prompt, including the one that ends the text, and those after it.
pub struct Decoder<'a> {
    stream: &'a Stream,
    launches: Launches,
    state: State<'a>,
    /// The graph of [`State::advance`], and the window that it was captured for.
    graph: Option<(Graph, usize)>,
    /// How many tokens are in the caches.
    length: usize,
    /// How many tokens are still to be given.
    remaining: usize,
    /// Whether the latest token is yet to be given.
    is_fresh: bool,
}

/// What stays on the device from token to token.
struct State<'a> {
    model: &'a Llama,
    caches: Vec<Cache>,
    /// The latest token, which is not yet in the caches.
    token: Indices,
    /// Its score.
    best_score: Tensor<f32>,
    /// Where it goes. The bound is the caches' capacity.
    position: Indices,
    adjustments: Adjustments<'a>,
}

impl<'a> Decoder<'a> {
    /// Reads the prompt. `count` tokens will follow, or fewer if they pass the model's length.
    pub fn new(
        stream: &'a Stream,
        model: &'a Llama,
        prompt: &[u32],
        count: usize,
        launches: Launches,
    ) -> Result<Self> {
        let (length, limit) = (prompt.len(), model.max_length());
        ensure!(length > 0, "the prompt is empty");
        ensure!(
            length <= limit,
            "the prompt has {length} tokens, but the model takes only {limit}"
        );
        // The last token is never read, and so needs no position.
        let remaining = count.min(limit - length + 1);
        let capacity = length + remaining.saturating_sub(1);
        let mut state = State {
            model,
            caches: model.caches(stream, capacity)?,
            token: stream.upload_indices(&[0], &[1], model.vocabulary())?,
            best_score: stream.zeros(&[1])?,
            position: stream.upload_indices(&[length.min(capacity - 1)], &[1], capacity)?,
            adjustments: Adjustments::new(stream, &model.generation, prompt, model.vocabulary())?,
        };
        state.read(stream, prompt)?;
        Ok(Self { stream, launches, state, graph: None, length, remaining, is_fresh: true })
    }

    fn next_token(&mut self) -> Result<u32> {
        if !std::mem::take(&mut self.is_fresh) {
            self.advance()?;
        }
        // Overflow leaves scores that are NaN or infinite, and `argmax` then picks an arbitrary token.
        let is_finite = self.stream.item(&self.state.best_score)?.is_finite();
        let dtype = self.state.model.dtype();
        ensure!(is_finite, "the model gave no finite score for the next token in {dtype}");
        Ok(self.stream.item(&self.state.token.view())?.try_into()?)
    }

    fn advance(&mut self) -> aclnn::Result<()> {
        self.length += 1;
        self.state.adjustments.prepare(self.stream, self.length)?;
        let window = self.length.next_multiple_of(WINDOW_STEP).min(self.state.position.bound());
        if self.launches == Launches::Plain {
            return self.state.advance(self.stream, window);
        }
        let graph = match self.graph.take() {
            Some((graph, captured)) if captured == window => graph,
            _ => self.stream.capture(|s| self.state.advance(s, window))?.0,
        };
        graph.replay(self.stream)?;
        self.graph = Some((graph, window));
        Ok(())
    }
}

impl Iterator for Decoder<'_> {
    type Item = Result<u32>;

    fn next(&mut self) -> Option<Result<u32>> {
        self.remaining = self.remaining.checked_sub(1)?;
        Some(self.next_token())
    }
}

impl State<'_> {
    /// Fills the caches with the prompt, and chooses the first new token.
    fn read(&mut self, s: &Stream, prompt: &[u32]) -> aclnn::Result<()> {
        let progress = progress_bar("Reading the prompt", prompt.len());
        for (piece, start) in prompt.chunks(PROMPT_PIECE).zip((0..).step_by(PROMPT_PIECE)) {
            let (shape, end) = ([piece.len()], start + piece.len());
            let tokens = s.upload_indices(piece, &shape, self.model.vocabulary())?;
            let positions = s.upload_indices(&Vec::from_iter(start..end), &shape, end)?;
            let scores = self.model.forward(s, &tokens, &positions, &mut self.caches, end)?;
            self.choose(s, scores)?;
            s.synchronize()?;
            progress.set_position(end as u64);
        }
        Ok(())
    }

    /// Adds the latest token to the caches, and chooses the next. It needs nothing from the host.
    fn advance(&mut self, s: &Stream, window: usize) -> aclnn::Result<()> {
        self.adjustments.note(s, &self.token)?;
        let scores =
            self.model.forward(s, &self.token, &self.position, &mut self.caches, window)?;
        self.choose(s, scores)?;
        let next_position = ops::adds(s, &self.position.view(), 1)?;
        ops::clamp_indices_into(s, &next_position, &mut self.position)
    }

    fn choose(&mut self, s: &Stream, scores: Tensor<f32>) -> aclnn::Result<()> {
        let scores = self.adjustments.apply(s, scores)?;
        ops::amax_into(s, &scores, &[1], &mut self.best_score)?;
        ops::clamp_indices_into(s, &ops::argmax(s, &scores, 1)?, &mut self.token)
    }
}
