//! Finds the lines that are nearest to a query, a piece of the corpus at a time.

use std::cmp::Reverse;

use aclnn::{Float, Order, Stream, Tensor, ops};
use anyhow::{Error, Result, ensure};
use tokenizers::{Encoding, Tokenizer, TruncationParams};

use crate::bert::Bert;
use crate::corpus::Line;
use crate::files::ModelFiles;

/// The lines that are held at a time. Among more of them, a batch finds more of one length.
const PIECE_LINES: usize = 1024;

/// The most tokens in a batch, with its padding, unless one line has more.
const BATCH_TOKENS: usize = 2048;

/// Every text begins with `[CLS]` and ends with `[SEP]`.
const MARKERS: usize = 2;

/// A BERT encoder with its tokenizer.
pub struct Embedder<T> {
    model: Bert<T>,
    tokenizer: Tokenizer,
}

/// A line, and the distance of its embedding from the query's, between 0 and 2.
#[derive(Debug)]
pub struct Match {
    /// Euclidean.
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

impl<T: Float> Embedder<T> {
    /// Loads the model and its tokenizer.
    pub fn load(stream: &Stream, files: &ModelFiles) -> Result<Self> {
        let model = Bert::load(stream, files)?;
        let max_length = model.max_length();
        ensure!(max_length > MARKERS, "a model of {max_length} positions has no room for text");
        let mut tokenizer = files.tokenizer()?;
        let cut = TruncationParams { max_length, ..TruncationParams::default() };
        tokenizer.with_truncation(Some(cut)).map_err(Error::from_boxed)?;
        Ok(Self { model, tokenizer })
    }

    /// The number of tokens to which a longer text is cut.
    pub fn max_length(&self) -> usize {
        self.model.max_length()
    }

    /// A row of unit length for each text, computed as one batch.
    pub fn embed(&self, stream: &Stream, texts: &[&str]) -> Result<Tensor<f32>> {
        let encodings = self.tokenize(texts.to_vec())?;
        Ok(self.model.embed(stream, &Vec::from_iter(encodings.iter().map(Encoding::get_ids)))?)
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
        if self.tokenize(vec![query])?.iter().any(is_cut) {
            notify(Notice::QueryCut);
        }
        let query = self.embed(stream, &[query])?;
        let mut best = Vec::new();
        loop {
            let piece: Vec<Line> = lines.by_ref().take(PIECE_LINES).collect::<Result<_>>()?;
            if piece.is_empty() {
                return Ok(best);
            }
            let (piece, embeddings) = self.embed_by_length(stream, piece, &mut notify)?;
            let distances = ops::cdist(stream, &query, &embeddings, 2.0)?;
            // Overflow leaves NaN, which has no place in an order.
            let total = stream.item(&ops::sum(stream, &distances, &[0, 1])?)?;
            ensure!(total.is_finite(), "the model gave no finite embedding in {}", T::DTYPE);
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
        let encodings = self.tokenize(lines.iter().map(|line| line.text.as_str()).collect())?;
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
            embeddings.push(self.model.embed(stream, batch)?);
            notify(Notice::Embedded(batch.len()));
        }
        Ok((lines, ops::cat(stream, &embeddings, 0)?))
    }

    fn tokenize(&self, texts: Vec<&str>) -> Result<Vec<Encoding>> {
        self.tokenizer.encode_batch_fast(texts, true).map_err(Error::from_boxed)
    }
}

fn is_cut(encoding: &Encoding) -> bool {
    !encoding.get_overflowing().is_empty()
}
