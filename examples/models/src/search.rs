//! Finds the lines that are nearest to a query, a piece of the corpus at a time.

use std::cmp::Reverse;

use aclnn::{DType, Order, Stream, Tensor, ops};
use anyhow::{Result, ensure};
use tokenizers::Encoding;

use crate::corpus::Line;
use crate::files::ModelFiles;
pub use crate::sentences::Role;
use crate::sentences::SentenceModel;

/// The lines that are held at a time. Among more of them, a batch finds more of one length.
const PIECE_LINES: usize = 1024;

/// The most tokens in a batch, with its padding, unless one line has more.
const BATCH_TOKENS: usize = 2048;

/// A BERT encoder with all that its folder adds, from the tokenizer to the measure of distance.
pub struct Embedder {
    model: SentenceModel,
}

/// A line, and the distance of its embedding from the query's.
#[derive(Debug)]
pub struct Match {
    /// By the model's measure. For the usual one, the cosine, it is between 0 and 2.
    pub distance: f32,
    /// The whole line, even if only its start was embedded.
    pub line: Line,
}

/// What a search tells its caller on the way.
pub enum Notice {
    /// Only the start of the query fits the model.
    QueryCut,
    /// Only the start of the line with this number fits the model.
    LineCut(usize),
    /// This many more lines are embedded.
    Embedded(usize),
}

impl Embedder {
    /// Loads the tokenizer, and the model with its encoder in `dtype`.
    pub fn load(stream: &Stream, files: &ModelFiles, dtype: DType) -> Result<Self> {
        Ok(Self { model: SentenceModel::load(stream, files, dtype)? })
    }

    /// The number of tokens to which a longer text is cut.
    pub fn max_length(&self) -> usize {
        self.model.max_length()
    }

    /// A row for each text, computed as one batch. It has unit length if the measure is the cosine.
    pub fn embed(&self, stream: &Stream, role: Role, texts: &[&str]) -> Result<Tensor<f32>> {
        let encodings = self.model.tokenize(role, texts)?;
        self.embed_tokens(stream, role, &Vec::from_iter(encodings.iter().map(Encoding::get_ids)))
    }

    /// Like [`Self::embed`], for texts that are given as their tokens.
    pub fn embed_tokens(
        &self,
        stream: &Stream,
        role: Role,
        texts: &[&[u32]],
    ) -> Result<Tensor<f32>> {
        Ok(self.model.embed(stream, role, texts)?)
    }

    /// The `top` lines that are nearest to `query`, nearest first.
    pub fn search(
        &self,
        stream: &Stream,
        mut lines: impl Iterator<Item = Result<Line>>,
        query: &str,
        top: usize,
        mut notify: impl FnMut(Notice),
    ) -> Result<Vec<Match>> {
        if self.model.tokenize(Role::Query, &[query])?.iter().any(is_cut) {
            notify(Notice::QueryCut);
        }
        let query = self.embed(stream, Role::Query, &[query])?;
        let mut best = Vec::new();
        loop {
            let piece: Vec<Line> = lines.by_ref().take(PIECE_LINES).collect::<Result<_>>()?;
            if piece.is_empty() {
                return Ok(best);
            }
            let (piece, embeddings) = self.embed_by_length(stream, piece, &mut notify)?;
            let distances = self.model.distances(stream, &query, &embeddings)?;
            // Overflow leaves NaN, which has no place in an order.
            let total = stream.item(&ops::sum(stream, &distances, &[0, 1])?)?;
            ensure!(
                total.is_finite(),
                "the model gave no finite embedding in {}",
                self.model.dtype()
            );
            let count = top.min(piece.len());
            let (distances, rows) = ops::topk(stream, &distances, count, 1, Order::Ascending)?;
            for (distance, row) in
                stream.download(&distances)?.into_iter().zip(stream.download(&rows)?)
            {
                best.push(Match { distance, line: piece[row as usize].clone() });
            }
            best.sort_by(|a, b| {
                a.distance.total_cmp(&b.distance).then(a.line.number.cmp(&b.line.number))
            });
            best.truncate(top);
        }
    }

    /// Sorts the lines by length, so that a batch needs little padding. Returns them in that order,
    /// which is also that of the embeddings.
    fn embed_by_length(
        &self,
        stream: &Stream,
        lines: Vec<Line>,
        notify: &mut impl FnMut(Notice),
    ) -> Result<(Vec<Line>, Tensor<f32>)> {
        let texts = Vec::from_iter(lines.iter().map(|line| line.text.as_str()));
        let encodings = self.model.tokenize(Role::Document, &texts)?;
        let mut sorted = Vec::from_iter(lines.into_iter().zip(&encodings));
        for (line, _) in sorted.iter().filter(|(_, encoding)| is_cut(encoding)) {
            notify(Notice::LineCut(line.number));
        }
        sorted.sort_by_key(|(_, encoding)| Reverse(encoding.len()));
        let (lines, tokens): (Vec<Line>, Vec<&[u32]>) =
            sorted.into_iter().map(|(line, encoding)| (line, encoding.get_ids())).unzip();

        let mut embeddings = Vec::new();
        let mut rest = &tokens[..];
        while let Some(longest) = rest.first() {
            let fitting = (BATCH_TOKENS / longest.len().max(1)).max(1);
            // Padding may add a quarter to a line.
            let similar = rest.partition_point(|text| text.len() * 5 >= longest.len() * 4);
            let batch;
            (batch, rest) = rest.split_at(fitting.min(similar));
            embeddings.push(self.model.embed(stream, Role::Document, batch)?);
            notify(Notice::Embedded(batch.len()));
        }
        Ok((lines, ops::cat(stream, &embeddings, 0)?))
    }
}

fn is_cut(encoding: &Encoding) -> bool {
    !encoding.get_overflowing().is_empty()
}
