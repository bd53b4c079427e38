//! The two steps on the device: reading pieces of prompts, and writing a token for each text.

use std::collections::VecDeque;

use aclnn::{
    CachedSequence, DecodeShape, DynTensor, Graph, Indices, PagedCache, Result, Stream, Tensor, ops,
};

use super::Launches;
use super::choice::Chooser;
use crate::llama::Llama;

/// Each graph holds scratch memory. The one that was used longest ago makes way.
const MOST_GRAPHS: usize = 8;

/// The rows of a step double in this many sizes: 1, 2, 3, 4, 6, 8, 12, 16 and so on. More sizes mean
/// more captures, and fewer mean more spare rows.
const SIZES_PER_DOUBLING: usize = 2;

pub(super) struct Steps<'a> {
    stream: &'a Stream,
    model: &'a Llama,
    most_rows: usize,
    launches: Launches,
    /// The one that was used last is at the front.
    graphs: VecDeque<Captured>,
}

/// The graph of all writing steps of one shape, with what it reads and writes.
struct Captured {
    shape: DecodeShape,
    graph: Graph,
    inputs: Inputs,
    chosen: Tensor<i64>,
}

/// One of each for every row.
struct Inputs {
    tokens: Indices,
    positions: Indices,
}

impl<'a> Steps<'a> {
    pub(super) fn new(
        stream: &'a Stream,
        model: &'a Llama,
        most_rows: usize,
        launches: Launches,
    ) -> Self {
        Self { stream, model, most_rows, launches, graphs: VecDeque::new() }
    }

    /// They would keep the memory that a cache leaves when it grows.
    pub(super) fn forget_graphs(&mut self) {
        self.graphs.clear();
    }

    /// Adds each piece to its sequence, and returns the state of each one's last token.
    pub(super) fn read(
        &self,
        cache: &mut PagedCache,
        pieces: Vec<(&mut CachedSequence, &[u32])>,
    ) -> Result<DynTensor> {
        let s = self.stream;
        let mut tokens = Vec::new();
        let mut positions = Vec::new();
        let mut last_rows = Vec::new();
        for (sequence, piece) in &pieces {
            tokens.extend_from_slice(piece);
            positions.extend(sequence.len()..sequence.len() + piece.len());
            last_rows.push(tokens.len() - 1);
        }
        cache.begin_prefill(s, pieces.into_iter().map(|(it, piece)| (it, piece.len())))?;
        let inputs = self.upload(&tokens, &positions)?;
        let states = self.model.states(s, &inputs.tokens, &inputs.positions, cache)?;
        let last_states = last_rows.into_iter().map(|row| states.narrow(0, row, 1));
        ops::cat(s, &last_states.collect::<Result<Vec<_>>>()?, 0)
    }

    /// Adds a token to each sequence, and returns what [`Chooser::choose`] gives for the next.
    pub(super) fn write(
        &mut self,
        cache: &mut PagedCache,
        chooser: &mut Chooser,
        texts: Vec<(&mut CachedSequence, u32)>,
    ) -> Result<Vec<i64>> {
        let Self { stream, model, .. } = *self;
        let rows = self.rows_for(texts.len());
        let mut tokens = Vec::from_iter(texts.iter().map(|&(_, token)| token));
        let mut positions = Vec::from_iter(texts.iter().map(|(sequence, _)| sequence.len()));
        tokens.resize(rows, 0);
        positions.resize(rows, 0);
        let shape = cache.begin_decode(stream, texts.into_iter().map(|(it, _)| it), rows)?;

        let mut step = |s: &Stream, inputs: &Inputs| {
            let states = model.states(s, &inputs.tokens, &inputs.positions, cache)?;
            chooser.choose(s, model.scores(s, &states)?, 0)
        };
        if self.launches == Launches::Plain {
            return stream.download(&step(stream, &self.upload(&tokens, &positions)?)?);
        }
        let known = self.graphs.iter().position(|it| it.shape == shape);
        let captured = match known.and_then(|index| self.graphs.remove(index)) {
            Some(mut captured) => {
                stream.upload_indices_into(&tokens, &mut captured.inputs.tokens)?;
                stream.upload_indices_into(&positions, &mut captured.inputs.positions)?;
                captured
            }
            None => {
                self.graphs.truncate(MOST_GRAPHS - 1);
                let inputs = self.upload(&tokens, &positions)?;
                let (graph, chosen) = stream.capture(|s| step(s, &inputs))?;
                Captured { shape, graph, inputs, chosen }
            }
        };
        captured.graph.replay(stream)?;
        let chosen = stream.download(&captured.chosen);
        self.graphs.push_front(captured);
        chosen
    }

    fn rows_for(&self, texts: usize) -> usize {
        let unit = (texts.next_power_of_two() / 2 / SIZES_PER_DOUBLING).max(1);
        texts.next_multiple_of(unit).min(self.most_rows)
    }

    fn upload(&self, tokens: &[u32], positions: &[usize]) -> Result<Inputs> {
        let shape = [tokens.len()];
        Ok(Inputs {
            tokens: self.stream.upload_indices(tokens, &shape, self.model.vocabulary())?,
            positions: self.stream.upload_indices(positions, &shape, self.model.max_length())?,
        })
    }
}
