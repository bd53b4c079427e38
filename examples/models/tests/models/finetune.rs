//! `finetune` as its users run it. `tests/against_peft.py` holds its numbers to PEFT's.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use aclnn::Device;
use aclnn::safetensors::{Reader, Writer};
use serde_json::{Value, json};

use crate::common::{fails_with, generate, succeeds};
use crate::folders::Folder;

const CONFIG: &str = "adapter_config.json";
const WEIGHTS: &str = "adapter_model.safetensors";
const STATE: &str = "finetune_state.safetensors";

/// Each word is a token of the tiny models, which know the first twenty letters.
const LINES: [&str; 5] = ["a c e f i s t c c e a f", "t s i", "c a f e s", "i s t f a a c", "b d"];

/// A tiny model with a file of lines, and room for adapters.
pub struct Workshop(Folder);

impl Workshop {
    pub fn new(model: &str) -> Self {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/decoders").join(model);
        let ids = Value::from_iter(('a'..='z').zip(0..).map(|(it, id)| (it.to_string(), id)));
        let tokenizer = json!({"tokenizer.json": {
            "pre_tokenizer": {"type": "Whitespace"},
            "model": {"type": "BPE", "vocab": ids, "merges": []},
        }});
        Self(Folder::copy_of(&source).with_files(&tokenizer)).with_text(LINES.join("\n"))
    }

    fn with_text(self, text: impl AsRef<[u8]>) -> Self {
        fs::write(self.path("lines.txt"), text).unwrap();
        self
    }

    fn with_files(self, files: Value) -> Self {
        Self(self.0.with_files(&files))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn program(&self, mut command: Command, options: &str) -> Command {
        command.current_dir(self.0.path()).args(["--model", "."]).args(options.split_whitespace());
        command.env("ACLNN_DEVICE", "checked");
        command
    }

    pub fn finetune(&self, options: &str) -> Command {
        let mut command = self.program(Command::new(env!("CARGO_BIN_EXE_finetune")), options);
        command.arg("lines.txt");
        command
    }

    pub fn generate(&self, options: &str) -> Command {
        self.program(generate("a c e"), &format!("--tokens 9 {options}"))
    }

    /// The losses of a run into a folder that nothing else uses.
    #[track_caller]
    fn losses(&self, options: &str) -> Vec<f32> {
        let losses = losses(&succeeds(self.finetune(options).args(["--save", "once"])).out);
        fs::remove_dir_all(self.path("once")).unwrap();
        losses
    }

    /// The names and the contents of all files in a folder.
    fn saved(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        let read = |it: fs::DirEntry| {
            (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())
        };
        let mut files = Vec::from_iter(entries.map(read));
        files.sort();
        files
    }

    #[track_caller]
    fn assert_same(&self, first: &str, second: &str) {
        let (first, second) = (self.saved(first), self.saved(second));
        assert_eq!(Vec::from_iter(second.iter().map(|it| &it.0)), [CONFIG, WEIGHTS, STATE]);
        assert!(first == second, "the folders differ");
    }

    fn saved_step(&self, folder: &str) -> usize {
        let state = Reader::open(self.path(folder).join(STATE)).unwrap();
        state.metadata("step").unwrap().parse().unwrap()
    }

    /// Starts a run that would take days, and waits for its first loss.
    fn start(&self, options: &str) -> (Child, impl Iterator<Item = String> + use<>) {
        let mut command = self.finetune(&format!("--steps 100000000 {options}"));
        let mut run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines =
            BufReader::new(run.stdout.take().unwrap()).lines().map(Result::unwrap).peekable();
        assert!(lines.peek().is_some(), "{}", errors_of(&mut run));
        (run, lines)
    }

    /// Gives each name the tensor that another has in the adapter or the model, or removes it for None.
    fn change_tensors(&self, folder: &str, changes: &[(&str, Option<&str>)]) {
        let s = &Device::host().unwrap().stream().unwrap();
        let path = self.path(folder).join(WEIGHTS);
        let files = [&path, &self.path("model.safetensors")].map(|it| Reader::open(it).unwrap());
        let kept = files[0].names().filter(|name| changes.iter().all(|it| it.0 != *name));
        let mut writer = Writer::new();
        for (name, source) in kept.map(|name| (name, Some(name))).chain(changes.iter().copied()) {
            let Some(source) = source else { continue };
            let file = files.iter().find(|file| file.contains(source)).unwrap();
            writer.add(name, file.load::<f32>(s, source).unwrap()).unwrap();
        }
        writer.save(s, path).unwrap();
    }
}

fn losses(printed: &str) -> Vec<f32> {
    printed.lines().map(|line| line.split_once('\t').unwrap().1.parse().unwrap()).collect()
}

fn errors_of(run: &mut Child) -> String {
    let mut errors = String::new();
    run.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
    errors
}

fn send(signal: &str, run: &Child) {
    succeeds(Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", run.id())));
}

#[track_caller]
fn assert_close(got: &[f32], want: &[f32], tolerance: f32) {
    let is_close = got.iter().zip(want).all(|(got, want)| (got - want).abs() <= tolerance);
    assert!(is_close && got.len() == want.len(), "{got:?} against {want:?}");
}

#[test]
fn an_adapter_learns_a_line_that_generate_then_writes() {
    let shop = Workshop::new("llama").with_text("a c e t s r q p o n m l");
    let options = "--steps 60 --batch 1 --lr 0.03 --lora-targets lm_head,up_proj,v_proj --save out";
    let printed = succeeds(&mut shop.finetune(options));
    assert!(printed.out.starts_with("1\t") && printed.errors.contains("Step 1 of 60"));
    let learned = " t s r q p o n m l\n";
    assert_ne!(succeeds(&mut shop.generate("")).out, learned);
    for options in ["", "--dtype bf16", "--dtype f16", "--quantize int8"] {
        assert_eq!(succeeds(&mut shop.generate(&format!("--adapter out {options}"))).out, learned);
    }
}

#[test]
fn the_loss_is_the_mean_over_all_predicted_tokens_of_a_batch() {
    let shop = Workshop::new("mistral");
    let alone = shop.losses("--steps 5 --batch 1 --lr 0");
    let mean_of = |lines: &[usize]| {
        let count = |&line: &usize| LINES[line].split(' ').count() as f32 - 1.0;
        let total: f32 = lines.iter().map(|line| alone[*line] * count(line)).sum();
        total / lines.iter().map(count).sum::<f32>()
    };
    let want = [mean_of(&[0, 1, 2]), mean_of(&[3, 4, 0]), mean_of(&[1, 2, 3])];
    assert_close(&shop.losses("--steps 3 --batch 3 --lr 0"), &want, 1e-5);
    assert_close(
        &shop.losses("--steps 1 --batch 7 --lr 0"),
        &[mean_of(&[0, 1, 2, 3, 4, 0, 1])],
        1e-5,
    );
}

#[test]
fn a_shuffled_pass_takes_each_line_once() {
    let shop = Workshop::new("llama");
    let sorted = |losses: &[f32]| {
        let mut losses = losses.to_vec();
        losses.sort_by(f32::total_cmp);
        losses
    };
    let in_order = shop.losses("--steps 5 --batch 1 --lr 0");
    let shuffled = shop.losses("--steps 10 --batch 1 --lr 0 --shuffle 1");
    let (first, second) = shuffled.split_at(5);
    assert!(first != in_order && first != second);
    assert_eq!([sorted(first), sorted(second)], [sorted(&in_order), sorted(&in_order)]);
    assert_eq!(shop.losses("--steps 2 --batch 1 --lr 0 --shuffle 1"), first[..2]);
    assert_ne!(shop.losses("--steps 5 --batch 1 --lr 0 --shuffle 2"), first);
}

#[test]
fn ranks_and_other_types_train_as_one_rank_in_f32_does() {
    let shop = Workshop::new("qwen3");
    let with = |options: &str| {
        shop.losses(&format!("--steps 11 --batch 2 --lr 0.01 --lora-targets all-linear {options}"))
    };
    let plain = with("");
    assert!(plain[10] < plain[0] - 0.3, "{plain:?}");
    // With three ranks, one has no line.
    for (options, tolerance) in [
        ("--ranks 2", 1e-4),
        ("--ranks 3", 1e-4),
        ("--recompute", 1e-5),
        ("--dtype f16", 0.01),
        ("--dtype bf16", 0.08),
        ("--quantize int8", 0.08),
    ] {
        assert_close(&with(options), &plain, tolerance);
    }
}

#[test]
fn an_adapter_learns_over_each_8_bit_checkpoint() {
    for model in ["int8", "int8-packed", "fp8-blocks", "fp8-mixed", "fp8-short-blocks", "mxfp8"] {
        let losses = Workshop::new(model).losses("--steps 8 --batch 5 --lr 0.01");
        assert!(losses[7] < losses[0] - 0.05, "{model}: {losses:?}");
    }
}

#[test]
fn dropout_changes_training_alone_and_is_recomputed_with_its_masks() {
    let shop = Workshop::new("llama");
    let options = "--steps 6 --batch 5 --lr 0.03 --lora-dropout 0.5";
    let dropped = losses(&succeeds(&mut shop.finetune(&format!("{options} --save out"))).out);
    assert_close(&shop.losses(&format!("{options} --recompute")), &dropped, 1e-5);
    let with_new_masks = shop.losses("--steps 2 --batch 5 --lr 0 --adapter out");
    assert_ne!(with_new_masks[0], with_new_masks[1]);

    let text = succeeds(&mut shop.generate("--adapter out")).out;
    let shop = shop.with_files(json!({"out/adapter_config.json": {"lora_dropout": 1.0}}));
    assert_eq!(succeeds(&mut shop.generate("--adapter out")).out, text);
    // With all of its input dropped, an adapter adds nothing.
    assert_eq!(shop.losses("--steps 1 --batch 5 --adapter out"), dropped[..1]);
}

#[test]
fn a_run_in_parts_ends_in_the_bytes_of_a_straight_one() {
    let shop = Workshop::new("llama");
    for options in ["--shuffle 3 --lora-dropout 0.1", "--ranks 2 --dtype bf16"] {
        let run = |more: &str| succeeds(&mut shop.finetune(&format!("{options} {more}"))).out;
        let straight = run("--steps 7 --save straight");
        let parts = [0, 2, 2, 7].map(|steps| run(&format!("--steps {steps} --save parts")));
        assert_eq!(parts.concat(), straight);
        shop.assert_same("straight", "parts");
        for folder in ["straight", "parts"] {
            fs::remove_dir_all(shop.path(folder)).unwrap();
        }
    }
}

#[test]
fn a_run_that_is_killed_at_any_moment_resumes() {
    let shop = Workshop::new("llama");
    for round in 0..12 {
        let (mut run, _lines) = shop.start("--save killed --save-every 1");
        std::thread::sleep(Duration::from_micros(700 * round * round));
        run.kill().unwrap();
        run.wait().unwrap();
    }
    let steps = shop.saved_step("killed") + 2;
    let resumed = succeeds(&mut shop.finetune(&format!("--steps {steps} --save killed"))).out;
    let straight = succeeds(&mut shop.finetune(&format!("--steps {steps} --save straight"))).out;
    assert!(resumed.lines().count() == 2 && straight.ends_with(&resumed));
    shop.assert_same("straight", "killed");
}

#[test]
fn the_adapter_is_written_again_if_a_run_was_killed_between_its_files() {
    let shop = Workshop::new("llama");
    succeeds(&mut shop.finetune("--steps 3 --save straight"));
    succeeds(&mut shop.finetune("--steps 1 --save late"));
    fs::create_dir(shop.path("missing")).unwrap();
    for folder in ["late", "missing"] {
        fs::copy(shop.path("straight").join(STATE), shop.path(folder).join(STATE)).unwrap();
        assert_eq!(succeeds(&mut shop.finetune(&format!("--steps 3 --save {folder}"))).out, "");
        shop.assert_same("straight", folder);
    }
}

#[test]
fn a_signal_saves_the_last_step_that_was_printed() {
    for (signal, status, ranks) in [("INT", 130, 1), ("INT", 130, 3), ("TERM", 143, 2)] {
        let shop = Workshop::new("llama");
        let options = format!("--ranks {ranks} --save-every 100000000");
        let (mut run, lines) = shop.start(&format!("{options} --save stopped"));
        send(signal, &run);
        let steps = lines.count();
        assert_eq!(run.wait().unwrap().code(), Some(status), "{}", errors_of(&mut run));
        succeeds(&mut shop.finetune(&format!("{options} --steps {steps} --save straight")));
        shop.assert_same("straight", "stopped");
    }
}

#[test]
fn a_run_has_its_folder_to_itself_and_saves_when_its_reader_has_gone() {
    let shop = Workshop::new("llama");
    let (mut run, lines) = shop.start("--save out --save-every 100000000");
    fails_with(&mut shop.finetune("--steps 1 --save out"), "another run is saving to out");
    drop(lines);
    assert!(errors_of(&mut run).contains("cannot be printed"));
    assert_eq!(run.wait().unwrap().code(), Some(1));
    assert!(shop.saved_step("out") > 1);
}

#[test]
fn another_run_is_not_resumed() {
    let shop = Workshop::new("llama");
    succeeds(&mut shop.finetune("--steps 2 --save other"));
    succeeds(&mut shop.finetune("--steps 2 --save out"));
    for (options, words) in [
        ("--batch 2", "--batch 4, not 2"),
        ("--lr 0.5", "--lr 0.0002, not 0.5"),
        ("--shuffle 0", "--shuffle none, not 0"),
        ("--seed 1", "--seed"),
        ("--dtype bf16", "--dtype f32, not bf16"),
        ("--dtype f32 --quantize int8", "--quantize"),
        ("--max-tokens 5", "--max-tokens"),
        ("--lora-rank 2", "--lora-rank"),
        ("--lora-targets k_proj", "--lora-targets"),
        ("--adapter other", "another --adapter"),
    ] {
        fails_with(&mut shop.finetune(&format!("--steps 3 --save out {options}")), words);
    }
    fails_with(&mut shop.finetune("--steps 1 --save out"), "at step 2, past --steps 1");
    let shop = shop.with_files(json!({"config.json": {"rms_norm_eps": 0.1}}));
    fails_with(&mut shop.finetune("--steps 3 --save out"), "another --model");
    let shop = shop.with_text("a b c");
    fails_with(&mut shop.finetune("--steps 3 --save out"), "other lines in FILE");
    shop.assert_same("other", "out");
}

#[test]
fn to_start_from_the_runs_own_adapter_is_to_resume() {
    let shop = Workshop::new("llama");
    succeeds(&mut shop.finetune("--steps 4 --lora-rank 2 --save straight"));
    succeeds(&mut shop.finetune("--steps 2 --lora-rank 2 --save out"));
    succeeds(&mut shop.finetune("--steps 4 --adapter ./out/ --save out"));
    shop.assert_same("straight", "out");
}

#[test]
fn nothing_that_the_run_did_not_write_is_replaced() {
    let shop = Workshop::new("llama");
    let refuses = |options: &str, folder: &str, words: &str| {
        let before = shop.saved(folder);
        fails_with(&mut shop.finetune(&format!("--steps 2 --save {folder} {options}")), words);
        assert!(shop.saved(folder) == before);
    };
    for folder in ["foreign", "edited", "replaced", "retouched", "damaged"] {
        succeeds(&mut shop.finetune(&format!("--steps 1 --save {folder}")));
    }
    fs::remove_file(shop.path("foreign").join(STATE)).unwrap();
    refuses("", "foreign", "adapter_model.safetensors exists already");
    refuses("--adapter foreign", "foreign", "exists already");
    fs::write(shop.path("edited").join(CONFIG), "{}").unwrap();
    refuses("", "edited", "adapter_config.json is not as this run wrote it");
    shop.change_tensors("replaced", &[]);
    refuses("", "replaced", "adapter_model.safetensors is not as this run wrote it");
    let mut weights = fs::read(shop.path("retouched").join(WEIGHTS)).unwrap();
    *weights.last_mut().unwrap() ^= 1;
    fs::write(shop.path("retouched").join(WEIGHTS), weights).unwrap();
    refuses("", "retouched", "adapter_model.safetensors is not as this run wrote it");
    let mut state = fs::read(shop.path("damaged").join(STATE)).unwrap();
    *state.last_mut().unwrap() ^= 1;
    fs::write(shop.path("damaged").join(STATE), state).unwrap();
    refuses("", "damaged", STATE);
    fails_with(&mut shop.finetune("--steps 1 --save ."), "has a config.json");
    fails_with(&mut shop.finetune("--steps 1 --save lines.txt"), "it is not a folder");
}

#[test]
fn a_file_is_read_as_people_save_it() {
    let want = Workshop::new("llama").losses("--steps 3");
    let text = format!("\u{feff}{}\r\n", LINES.join("\r\n \t\r\n\r\n"));
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(Workshop::new("llama").with_text(bytes).losses("--steps 3"), want);
    }
}

#[test]
fn no_line_is_lost_in_silence() {
    let long = "a b ".repeat(257);
    let shop = Workshop::new("llama").with_text(format!("a b a\n\n{long}\nc\n"));
    fails_with(&mut shop.finetune("--steps 1 --save out"), "line 3: it has 514 tokens");
    assert!(!shop.path("out").exists());
    let printed =
        succeeds(&mut shop.finetune("--steps 4 --batch 1 --lr 0 --max-tokens 3 --save out"));
    for words in ["line 3 is cut", "line 4 is under two tokens", "step 3 changes nothing"] {
        assert!(printed.errors.contains(words), "{}", printed.errors);
    }
    let losses = losses(&printed.out);
    assert!(losses[1] == losses[0] && losses[2].is_nan() && losses[3] == losses[0], "{losses:?}");

    for (text, words) in [
        (&b" \n\n"[..], "no line with text"),
        (b"a\nb\n", "nothing to predict"),
        (b"a b\nb z\n", "line 2: it has the token 25, but the model knows only 20"),
        (b"a b\n\xff\n", "cannot read line 2"),
    ] {
        fails_with(
            &mut Workshop::new("llama").with_text(text).finetune("--steps 1 --save out"),
            words,
        );
    }
}

#[test]
fn a_step_whose_gradient_is_not_finite_changes_nothing() {
    let shop = Workshop::new("llama");
    let output =
        shop.finetune("--steps 2 --lora-alpha 3e38 --lora-rank 1 --save out").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        errors.contains("step 2 changes nothing")
            && errors.contains("error: the last steps had no")
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(shop.losses("--steps 0 --adapter out").is_empty());
    assert_eq!(
        succeeds(&mut shop.generate("--adapter out")).out,
        succeeds(&mut shop.generate("")).out
    );
}

#[test]
fn a_run_that_diverges_after_a_good_step_fails_also_when_repeated() {
    let shop = Workshop::new("llama");
    for summary in ["1 taken and 2 skipped", "0 taken and 2 skipped"] {
        let output = shop.finetune("--steps 3 --lr 1e30 --save out").output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.contains(summary) && errors.contains("diverged"), "{errors}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn bad_options_are_refused() {
    let shop = Workshop::new("llama");
    for (options, words) in [
        ("--batch 0", "--batch is 0"),
        ("--batch 99999999999", "--batch is 99999999999"),
        ("--lr -1", "--lr is -1"),
        ("--lr nan", "--lr is NaN"),
        ("--ranks 0", "--ranks is 0"),
        ("--save-every 0", "--save-every is 0"),
        ("--max-tokens 1", "--max-tokens is 1"),
        ("--max-tokens 513", "takes only 512"),
        ("--lora-rank 0", "--lora-rank is 0"),
        ("--lora-alpha inf", "--lora-alpha is inf"),
        ("--lora-dropout 2", "--lora-dropout is 2"),
        ("--lora-targets q_proj,vproj", "`vproj`"),
        ("--adapter ./nowhere", "the adapter `./nowhere` is neither a folder"),
        ("--adapter .", "has no adapter_config.json"),
    ] {
        fails_with(&mut shop.finetune(&format!("--steps 1 --save out {options}")), words);
    }
    let shop = shop.with_files(json!({"config.json": {"attention_dropout": 0.1}}));
    fails_with(&mut shop.finetune("--steps 1 --save out"), "attention_dropout");
}

#[test]
fn a_setting_of_an_adapter_is_honoured_or_refused_by_name() {
    let mut shop = Workshop::new("llama");
    succeeds(&mut shop.finetune("--steps 1 --save out"));
    let usual = fs::read(shop.path("out").join(CONFIG)).unwrap();
    let refused = json!([
        ["peft_type", "IA3"], ["peft_type", null], ["task_type", "SEQ_CLS"], ["bias", "all"],
        ["use_dora", true], ["lora_bias", true], ["fan_in_fan_out", true], ["use_qalora", true],
        ["modules_to_save", ["lm_head"]], ["layer_replication", [[0, 2]]], ["target_parameters", ["w"]],
        ["trainable_token_indices", [1]], ["alora_invocation_tokens", [1]], ["ensure_weight_tying", true],
        ["init_lora_weights", "pissa_niter_4"], ["init_lora_weights", "olora"], ["of_next_year", 1],
        ["r", 0], ["r", "8"], ["lora_alpha", 1e300], ["lora_dropout", -0.1], ["use_rslora", "yes"],
        ["rank_pattern", {"q_proj": 0}], ["rank_pattern", [1]], ["alpha_pattern", {"(": 1}],
        ["target_modules", ["q_proj", "embed_tokens"]], ["target_modules", "q_proj"], ["target_modules", 1],
        ["exclude_modules", "["], ["layers_to_transform", -1], ["layers_pattern", "layers"],
    ]);
    for (key, value) in serde_json::from_value::<Vec<(String, Value)>>(refused).unwrap() {
        fs::write(shop.path("out").join(CONFIG), &usual).unwrap();
        shop = shop.with_files(json!({"out/adapter_config.json": {&key: value}}));
        fails_with(&mut shop.generate("--adapter out"), &format!(": {key}"));
    }
    fs::write(shop.path("out").join(CONFIG), &usual).unwrap();
    let harmless =
        json!({"of_next_year": null, "use_dora": false, "base_model_name_or_path": "a/b"});
    let shop = shop.with_files(json!({"out/adapter_config.json": harmless}));
    assert!(succeeds(&mut shop.generate("--adapter out")).errors.contains("made for \"a/b\""));
}

#[test]
fn each_tensor_of_an_adapter_has_its_place() {
    const A: &str = "base_model.model.model.layers.1.self_attn.q_proj.lora_A.weight";
    const B: &str = "base_model.model.model.layers.1.self_attn.q_proj.lora_B.weight";
    const EXTRA: &str = "base_model.model.model.layers.1.self_attn.k_proj.lora_A.weight";
    const TABLE: &str = "base_model.model.lm_head.base_layer.weight";
    let shop = Workshop::new("llama");
    let changed = |name, source| {
        succeeds(&mut shop.finetune("--steps 0 --save new"));
        let _ = fs::remove_dir_all(shop.path("out"));
        fs::rename(shop.path("new"), shop.path("out")).unwrap();
        shop.change_tensors("out", &[(name, source)]);
        shop.generate("--adapter out")
    };
    fails_with(&mut changed(A, None), &format!("lacks {A}"));
    fails_with(&mut changed(A, Some(B)), &format!("{A} has the shape [32, 8]"));
    fails_with(&mut changed(EXTRA, Some(A)), &format!("{EXTRA} is unsupported"));
    fails_with(&mut changed(TABLE, Some("model.embed_tokens.weight")), "differs from the model's");
    succeeds(&mut changed(TABLE, Some("lm_head.weight")));
    fs::rename(shop.path("out").join(WEIGHTS), shop.path("out/adapter_model.bin")).unwrap();
    fails_with(&mut shop.generate("--adapter out"), "pickles are unsupported");
}

/// As many processes as threads give the same bytes. It needs `mpirun`.
#[cfg(feature = "mpi")]
#[test]
fn processes_train_as_threads_do() {
    let shop = Workshop::new("llama");
    let threads = succeeds(&mut shop.finetune("--steps 4 --ranks 2 --save threads")).out;
    let processes = |steps: &str| {
        let mut command = Command::new("mpirun");
        command.args(["-n", "2", env!("CARGO_BIN_EXE_finetune"), "lines.txt"]);
        succeeds(&mut shop.program(command, &format!("--steps {steps} --save processes"))).out
    };
    assert_eq!(processes("2") + &processes("4"), threads);
    shop.assert_same("threads", "processes");
}
