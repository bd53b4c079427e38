//! The folder that a run saves to: PEFT's two files, and the state from which the run resumes.
//!
//! The state holds all that the other two do, and is replaced first and in one step. So whenever a
//! run is killed, the state is whole, and the next run can write the other two again. `finetune.md`
//! lists its entries.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use aclnn::Stream;
use aclnn::safetensors::Reader;
use anyhow::{Context, Result, bail, ensure};
use safetensors::SafeTensors;

use super::trainer::Trainer;
use crate::adapter::{CONFIG_FILE, Config, WEIGHTS_FILE};
use crate::fingerprint;

const STATE_FILE: &str = "finetune_state.safetensors";
const FORMAT: &str = "aclnn-finetune";
const VERSION: &str = "1";

/// The configuration is written here, and then renamed.
const TEMPORARY_FILE: &str = ".finetune.tmp";

/// In the metadata of the adapter's weights, this key tells which run wrote them, and with which values.
const RUN_KEY: &str = "aclnn.finetune.run";

/// The settings whose values are fingerprints of files, with what an error calls them.
const FINGERPRINTS: [(&str, &str); 3] = [
    ("file", "other lines in FILE"),
    ("model", "another --model"),
    ("adapter", "another --adapter"),
];

/// All that decides the results of a run, by the names of the options.
#[derive(Clone)]
pub(super) struct Identity(pub(super) BTreeMap<&'static str, String>);

impl Identity {
    pub(super) fn fingerprint(&self) -> String {
        fingerprint::of_texts(self.0.iter().flat_map(|(&key, value)| [key, value]))
    }

    /// The value of [`RUN_KEY`] for tensors with these names and bytes.
    fn seal(&self, tensors: &BTreeMap<&str, impl AsRef<[u8]>>) -> String {
        let run = self.fingerprint();
        let pieces = tensors.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes.as_ref()]);
        fingerprint::of_pieces([run.as_bytes()].into_iter().chain(pieces))
    }

    /// Whether the file has the very weights that this run once wrote. An edit may keep the metadata.
    fn has_written(&self, path: &Path) -> Result<bool> {
        let bytes = fs::read(path)?;
        let file = SafeTensors::deserialize(&bytes)?;
        let tensors = BTreeMap::from_iter(file.iter().map(|(name, tensor)| (name, tensor.data())));
        Ok(Reader::open(path)?.metadata(RUN_KEY) == Some(&self.seal(&tensors)))
    }
}

/// What an earlier run left.
pub(super) struct Saved {
    path: PathBuf,
    pub(super) file: Reader,
    pub(super) steps_done: u64,
}

impl Saved {
    pub(super) fn find(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(STATE_FILE);
        if !is_there(&path)? {
            return Ok(None);
        }
        let mut saved = Self { file: Reader::open(&path)?, path, steps_done: 0 };
        let name = saved.path.display();
        ensure!(saved.file.metadata("format") == Some(FORMAT), "finetune did not write {name}");
        let version = saved.metadata("version")?;
        ensure!(
            version == VERSION,
            "{name} has version {version}, but this program reads {VERSION}"
        );
        let step = saved.metadata("step")?;
        let step = step.parse().with_context(|| format!("{name} has the step {step:?}"))?;
        saved.steps_done = step;
        Ok(Some(saved))
    }

    fn metadata(&self, key: &str) -> Result<&str> {
        self.file.metadata(key).with_context(|| format!("{} has no {key}", self.path.display()))
    }

    pub(super) fn setting(&self, key: &str) -> Result<&str> {
        self.metadata(&format!("run.{key}"))
    }

    pub(super) fn config(&self) -> Result<Config> {
        Config::parse(self.metadata(CONFIG_FILE)?.into(), self.path.clone())
    }

    /// Refuses to be continued by another run.
    pub(super) fn check(&self, run: &Identity) -> Result<()> {
        for (&key, value) in &run.0 {
            let saved = self.setting(key)?;
            if saved != value {
                let difference = match FINGERPRINTS.iter().find(|(name, _)| *name == key) {
                    Some((_, words)) => words.to_string(),
                    None => format!("--{key} {saved}, not {value}"),
                };
                bail!(
                    "{} is from a run with {difference}; repeat that run's command to resume it, or \
                     --save to another folder",
                    self.path.display()
                );
            }
        }
        Ok(())
    }

    /// Loads the rest into a trainer whose adapter is from this file.
    pub(super) fn restore(&self, s: &Stream, trainer: &mut Trainer) -> Result<()> {
        for (name, mut tensor) in trainer.optimiser.state_mut() {
            self.file.load_into(s, &format!("optimiser.{name}"), &mut tensor)?;
        }
        trainer.steps_done = self.steps_done;
        Ok(())
    }
}

/// A folder that no other run can save to while this lives.
pub(super) struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Creates it if need be, and makes sure that it can be written.
    pub(super) fn claim(path: &Path) -> Result<Self> {
        let name = path.display();
        let unusable = || format!("cannot save to {name}");
        ensure!(path.is_dir() || !is_there(path)?, "cannot save to {name}: it is not a folder");
        fs::create_dir_all(path).with_context(unusable)?;
        ensure!(
            !is_there(&path.join("config.json"))?,
            "{name} has a config.json, and an adapter there would change how that model loads; \
             --save to another folder"
        );
        let lock = File::open(path).with_context(unusable)?;
        // Where the file system has no locks, the run goes on without.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        ensure!(!is_taken, "another run is saving to {name}");
        let temporary = path.join(TEMPORARY_FILE);
        create_anew(&temporary).and_then(|_| fs::remove_file(&temporary)).with_context(unusable)?;
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Refuses a folder with an adapter that this run has not written, or that was changed since.
    pub(super) fn check(&self, run: &Identity, config: &Config) -> Result<()> {
        let has_state = is_there(&self.path.join(STATE_FILE))?;
        let is_our_config =
            |path: &Path| fs::read(path).is_ok_and(|it| it == config.text.as_bytes());
        let are_our_weights = |path: &Path| run.has_written(path).unwrap_or(false);
        let check = |file: &str, is_ours: &dyn Fn(&Path) -> bool| {
            let path = self.path.join(file);
            let problem = if has_state { "is not as this run wrote it" } else { "exists already" };
            ensure!(
                !is_there(&path)? || (has_state && is_ours(&path)),
                "{} {problem}, and would be lost; move it away, or --save to another folder",
                path.display()
            );
            Ok(())
        };
        check(WEIGHTS_FILE, &are_our_weights)?;
        check(CONFIG_FILE, &is_our_config)
    }

    pub(super) fn save(
        &self,
        s: &Stream,
        trainer: &Trainer,
        run: &Identity,
        config: &Config,
    ) -> Result<()> {
        let mut state = trainer.adapter.writer()?;
        for (name, tensor) in trainer.optimiser.state() {
            state.add(format!("optimiser.{name}"), tensor)?;
        }
        state.set_metadata("format", FORMAT);
        state.set_metadata("version", VERSION);
        state.set_metadata("step", trainer.steps_done.to_string());
        state.set_metadata(CONFIG_FILE, &config.text);
        for (key, value) in &run.0 {
            state.set_metadata(format!("run.{key}"), value);
        }
        state.save(s, self.path.join(STATE_FILE))?;

        // Someone may have put files here while the run went on.
        self.check(run, config)?;
        let config_path = self.path.join(CONFIG_FILE);
        if !is_there(&config_path)? {
            let written = self.write_whole(&config_path, &config.text);
            written.with_context(|| format!("cannot save {}", config_path.display()))?;
        }
        let mut weights = trainer.adapter.writer()?;
        // `transformers` reads this key, for the framework whose layout the tensors have.
        weights.set_metadata("format", "pt");
        let mut tensors = BTreeMap::new();
        for name in trainer.adapter.weights.names() {
            let values = s.download::<f32>(trainer.adapter.weights.get(name)?.value())?;
            tensors.insert(name, Vec::from_iter(values.into_iter().flat_map(f32::to_le_bytes)));
        }
        weights.set_metadata(RUN_KEY, run.seal(&tensors));
        Ok(weights.save(s, self.path.join(WEIGHTS_FILE))?)
    }

    fn write_whole(&self, path: &Path, text: &str) -> io::Result<()> {
        let temporary = self.path.join(TEMPORARY_FILE);
        let mut file = create_anew(&temporary)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(temporary, path)
    }
}

/// Removes what a killed run has left at this path.
fn create_anew(path: &Path) -> io::Result<File> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => File::create_new(path),
    }
}

/// A link that leads nowhere counts too.
fn is_there(path: &Path) -> Result<bool> {
    match path.symlink_metadata() {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error).context(format!("cannot read {}", path.display())),
    }
}
