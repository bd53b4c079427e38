//! The command line of `finetune`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use aclnn::DType;
use anyhow::{Result, ensure};
use clap::{Args, Parser};

use super::examples::FEWEST_TOKENS;
use super::trainer::Method;
use crate::adapter::NewAdapter;
use crate::command::Options;
use crate::llama::{Activations, DEFAULT_MODEL, Quantize};

/// Far more than a device has memory for.
const LARGEST_BATCH: usize = 1 << 16;

/// Trains a LoRA adapter on the lines of a file, and prints each step's loss. Run the same command
/// again to resume
#[derive(Parser)]
#[command(name = "finetune", allow_negative_numbers = true)]
pub struct Arguments {
    /// A text file, each non-empty line of which is an example
    pub(super) file: PathBuf,

    /// The step after which the run ends. Raise it to continue a finished run
    #[arg(long, value_name = "N")]
    pub(super) steps: u32,

    /// The lines of one step, for all ranks together
    #[arg(long, value_name = "B", default_value_t = 4)]
    pub(super) batch: usize,

    /// AdamW's learning rate
    #[arg(long, value_name = "X", default_value_t = 2e-4)]
    lr: f32,

    /// The folder for the adapter, and for the state from which the run resumes
    #[arg(long, value_name = "DIR")]
    pub(super) save: PathBuf,

    /// Start from this adapter: PEFT's folder, or a name on Hugging Face [default: a new one]
    #[arg(long, value_name = "DIR", conflicts_with = "Lora")]
    pub(super) adapter: Option<String>,

    /// Take the lines in a random order, a new one for each pass [default: the file's order]
    #[arg(long, value_name = "SEED")]
    pub(super) shuffle: Option<u64>,

    /// Cut each line after N tokens [default: a line that is too long for the model is an error]
    #[arg(long, value_name = "N")]
    pub(super) max_tokens: Option<usize>,

    /// Save after every N steps [default: as often as takes 2% of the time]
    #[arg(long, value_name = "N")]
    pub(super) save_every: Option<u64>,

    /// Decides a new adapter's first weights, and the masks of dropout
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u64,

    /// Run each layer again in the backward pass, which takes less memory and more time
    #[arg(long)]
    recompute: bool,

    /// Train on N devices, a thread each. Under mpirun, torchrun or srun, leave it out
    #[arg(long, value_name = "N")]
    pub(super) ranks: Option<usize>,

    /// A Llama-style model: a folder, or a name on Hugging Face
    #[arg(long, default_value = DEFAULT_MODEL)]
    pub(super) model: String,

    /// Convert the weights of a float model as they load. With this, `--dtype` defaults to bf16
    #[arg(long, value_enum)]
    pub(super) quantize: Option<Quantize>,

    #[command(flatten)]
    pub(super) options: Options,

    #[command(flatten)]
    lora: Lora,
}

#[derive(Args)]
#[command(next_help_heading = "A new adapter (the defaults are PEFT's)")]
struct Lora {
    /// The rank of each layer's update [default: 8]
    #[arg(long, value_name = "R")]
    lora_rank: Option<usize>,

    /// Each update is multiplied by this over the rank [default: 8]
    #[arg(long, value_name = "A")]
    lora_alpha: Option<f64>,

    /// The chance that an update does not see an element of its input [default: 0]
    #[arg(long, value_name = "P")]
    lora_dropout: Option<f32>,

    /// The ends of the names of the layers to adapt, or all-linear [default: q_proj,v_proj]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    lora_targets: Option<Vec<String>>,
}

impl Arguments {
    /// The settings that tell which adapter a run starts from.
    pub(super) const START: [&str; 5] =
        ["adapter", "lora-rank", "lora-alpha", "lora-dropout", "lora-targets"];

    pub(super) fn check(&self) -> Result<()> {
        let Self { batch, lr, .. } = *self;
        ensure!(
            (1..=LARGEST_BATCH).contains(&batch),
            "--batch is {batch}, but must be from 1 to {LARGEST_BATCH}"
        );
        ensure!(lr.is_finite() && lr >= 0.0, "--lr is {lr}, but must be finite and not negative");
        ensure!(self.ranks != Some(0), "--ranks is 0, but must be at least 1");
        ensure!(self.save_every != Some(0), "--save-every is 0, but must be at least 1");
        if let Some(most @ ..FEWEST_TOKENS) = self.max_tokens {
            anyhow::bail!("--max-tokens is {most}, but must be at least {FEWEST_TOKENS}");
        }
        Ok(())
    }

    pub(super) fn dtype(&self) -> DType {
        self.options.dtype_or(Quantize::usual_dtype(self.quantize))
    }

    pub(super) fn method(&self) -> Method {
        let activations = if self.recompute { Activations::Recomputed } else { Activations::Saved };
        Method { lr: self.lr, seed: self.seed, activations }
    }

    pub(super) fn new_adapter(&self) -> NewAdapter {
        let Lora { lora_rank, lora_alpha, lora_dropout, lora_targets } = &self.lora;
        let targets = lora_targets.as_ref().map(|names| names.iter().map(|it| it.trim().into()));
        NewAdapter {
            rank: *lora_rank,
            alpha: *lora_alpha,
            dropout: *lora_dropout,
            targets: targets.map(Vec::from_iter),
        }
    }

    /// The options that a run cannot change when it resumes, apart from those that name files.
    pub(super) fn settings(&self) -> BTreeMap<&'static str, String> {
        let or_none = |value: Option<String>| value.unwrap_or_else(|| "none".into());
        let adapter = self.new_adapter();
        BTreeMap::from([
            ("batch", self.batch.to_string()),
            ("lr", self.lr.to_string()),
            ("shuffle", or_none(self.shuffle.map(|seed| seed.to_string()))),
            ("max-tokens", or_none(self.max_tokens.map(|most| most.to_string()))),
            ("seed", self.seed.to_string()),
            ("dtype", self.dtype().to_string()),
            ("quantize", or_none(self.quantize.map(|Quantize::Int8| "int8".into()))),
            ("lora-rank", adapter.rank().to_string()),
            ("lora-alpha", adapter.alpha().to_string()),
            ("lora-dropout", adapter.dropout().to_string()),
            ("lora-targets", adapter.targets().join(",")),
        ])
    }
}
