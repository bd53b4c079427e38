//! What the ranks of one process share: the examples, where the run starts, and where it saves.

use std::path::Path;

use aclnn::Stream;
use aclnn::collective::Communicator;
use anyhow::{Context, Result, ensure};

use super::examples::{Encoder, Examples, Lines, Order};
use super::folder::{Folder, Identity, Saved};
use super::options::Arguments;
use super::trainer::Trainer;
use crate::adapter::{Adapter, Config, StoredAdapter};
use crate::files::ModelFiles;
use crate::llama::{Limits, Llama};

enum Start {
    New(Config),
    Adapter(StoredAdapter),
    Resumed(Saved, Config),
}

/// A run whose inputs have been checked, as far as that is possible without the model's weights.
pub(super) struct Job<'a> {
    pub(super) arguments: &'a Arguments,
    pub(super) files: ModelFiles,
    pub(super) examples: Examples,
    pub(super) identity: Identity,
    start: Start,
    /// Only the process of rank 0 has it.
    folder: Option<Folder>,
}

impl<'a> Job<'a> {
    pub(super) fn prepare(arguments: &'a Arguments, has_first_rank: bool) -> Result<Self> {
        let Arguments { model, file, save, .. } = arguments;
        let lines = Lines::read(file)?;
        let start = match &arguments.adapter {
            Some(name) => Start::Adapter(StoredAdapter::open(name)?),
            None => Start::New(arguments.new_adapter().config(model)?),
        };
        let files = ModelFiles::new(model)?;
        let encoder = encoder(&files, arguments.max_tokens)?;

        let mut identity = Identity(arguments.settings());
        identity.0.insert("file", lines.fingerprint());
        identity.0.insert("model", files.fingerprint()?);
        identity.0.insert("adapter", "none".into());
        if let Start::Adapter(adapter) = &start {
            identity.0.insert("adapter", adapter.fingerprint()?);
            if has_first_rank {
                adapter.warn_unless_for(model);
            }
        }
        let order = Order { batch: arguments.batch, shuffle: arguments.shuffle };
        let examples = Examples::new(lines, &encoder, order, arguments.steps.into())
            .with_context(|| file.display().to_string())?;
        if has_first_rank {
            examples.warn();
        }

        let folder = has_first_rank.then(|| Folder::claim(save)).transpose()?;
        let start = match Saved::find(save)? {
            Some(saved) => resume(arguments, saved, &mut identity)?,
            None => start,
        };
        if let Some(folder) = &folder {
            folder.check(&identity, start.config())?;
        }
        Ok(Self { arguments, files, examples, identity, start, folder })
    }

    /// A trainer as it was at the last save, or before the first step.
    pub(super) fn trainer<'m>(
        &self,
        s: &Stream,
        model: &'m Llama,
        group: Option<&'m Communicator>,
    ) -> Result<Trainer<'m>> {
        let adapter = match &self.start {
            Start::New(config) => Adapter::random(s, config, model, self.arguments.seed)?,
            Start::Adapter(stored) => stored.load(s, model, &self.files)?,
            Start::Resumed(saved, config) => Adapter::load(s, config, model, &saved.file)?,
        };
        let mut trainer = Trainer::new(s, model, adapter, self.arguments.method(), group)?;
        if let Start::Resumed(saved, _) = &self.start {
            saved.restore(s, &mut trainer)?;
        }
        Ok(trainer)
    }

    /// Only rank 0 calls this.
    pub(super) fn save(&self, s: &Stream, trainer: &Trainer) -> Result<()> {
        let folder = self.folder.as_ref().context("only rank 0 saves")?;
        folder.save(s, trainer, &self.identity, self.start.config())
    }
}

impl Start {
    fn config(&self) -> &Config {
        match self {
            Self::New(config) | Self::Resumed(_, config) => config,
            Self::Adapter(stored) => &stored.config,
        }
    }
}

fn encoder(files: &ModelFiles, cut_at: Option<usize>) -> Result<Encoder> {
    let limits = Limits::for_training(files)?;
    let (wanted, most) = (cut_at.unwrap_or(0), limits.max_length);
    ensure!(wanted <= most, "--max-tokens is {wanted}, but the model takes only {most}");
    Ok(Encoder { tokenizer: files.tokenizer()?, limits, cut_at })
}

fn resume(arguments: &Arguments, saved: Saved, identity: &mut Identity) -> Result<Start> {
    let Arguments { adapter, save, steps, .. } = arguments;
    // To start from the run's own adapter is to resume it, whatever it first started from.
    if adapter.as_ref().is_some_and(|adapter| is_same_folder(Path::new(adapter), save)) {
        for key in Arguments::START {
            identity.0.insert(key, saved.setting(key)?.into());
        }
    }
    saved.check(identity)?;
    let step = saved.steps_done;
    ensure!(step <= (*steps).into(), "{} is at step {step}, past --steps {steps}", save.display());
    let config = saved.config()?;
    Ok(Start::Resumed(saved, config))
}

fn is_same_folder(first: &Path, second: &Path) -> bool {
    matches!((first.canonicalize(), second.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
