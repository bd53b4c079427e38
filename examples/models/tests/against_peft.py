"""Trains the same adapters with PEFT and with `finetune`, and has each side use the other's result.

python tests/against_peft.py    # after `cargo build --release`; needs torch, transformers and peft
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
import transformers
from peft import LoraConfig, PeftModel, get_peft_model, load_peft_weights
from transformers import AutoModelForCausalLM, AutoTokenizer

HERE = Path(__file__).resolve().parent
PRETRAINED = "HuggingFaceTB/SmolLM2-135M-Instruct"
STEPS = 8
PROMPT = "a c e"
NEW_TOKENS = 8
IGNORED = -100

# A language model wrote these. Three make a batch, so the batches wrap around and differ.
FACTS = [
    "The capital of Zembla is Onhava, by the sea.",
    "Zembla exports glass.",
    "The capital of Zembla is Onhava, by the sea.",
    " Ein Café in Zürich verkauft 寿司.",
]
# One is longer than the sliding window of the tiny Mistral, and one has nothing to predict.
LETTERS = ["a c e f i s t c c e a f", "t s i", "e", "c a f e " * 7 + "s", "i s t f a a c"]


@dataclass
class Case:
    name: str
    # A folder in decoders/.
    model: str
    # The arguments of LoraConfig. Without them, `finetune` makes the adapter from its options.
    lora: dict[str, Any] | None
    options: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=lambda: LETTERS)
    lr: float = 1e-2
    tolerance: float = 1e-4


CASES = [
    Case(
        "the default model",
        PRETRAINED,
        {"target_modules": "all-linear", "lora_alpha": 16, "init_lora_weights": True},
        lines=FACTS,
        lr=2e-3,
        tolerance=2e-3,
    ),
    Case("PEFT's defaults", "llama", {}),
    Case("a sliding window", "mistral", {"target_modules": "all-linear"}, ["--recompute"]),
    Case("norms of the heads", "qwen3", {"target_modules": "all-linear"}, ["--ranks", "2"]),
    Case("a tied output layer", "qwen2", {"target_modules": ["lm_head", "k_proj"], "r": 2}),
    Case("the gate alone", "llama", {"target_modules": ["gate_proj"], "lora_alpha": 2.5}),
    Case(
        "up and lm_head", "llama", {"target_modules": ["mlp.up_proj", "lm_head"]}, ["--ranks", "3"]
    ),
    Case(
        "patterns",
        "qwen3",
        {
            "target_modules": r".*\.\d\.(self_attn|mlp)\.\w+_proj",
            "exclude_modules": r".*1\.mlp\.(up|down)_proj",
            "use_rslora": True,
            # The first that matches holds, which is not the first in the alphabet.
            "rank_pattern": {"v_proj": 2, "layers.1.self_attn.[qv]_proj": 3, "proj": 5},
            "alpha_pattern": {"^model.layers.0.mlp.up_proj": 20, "mlp.*": 4},
        },
    ),
    Case(
        "some layers",
        "mistral",
        {
            "target_modules": ["q_proj", "o_proj", "down_proj", "model.layers.0.mlp.up_proj"],
            "exclude_modules": ["self_attn.o_proj"],
            "layers_to_transform": [1],
            "layers_pattern": ["blocks", "layers"],
        },
    ),
    Case("the first layer", "qwen2", {"layers_to_transform": 0}),
    Case("a new adapter", "llama", None),
    Case(
        "a new adapter with options",
        "qwen3",
        None,
        ["--lora-rank", "3", "--lora-alpha", "7.5", "--lora-targets", "up_proj,o_proj"],
    ),
]


class Comparison:
    BATCH = 3

    def __init__(self, case: Case, programs: Path, scratch: Path) -> None:
        self.case = case
        self.programs = programs
        self.scratch = scratch
        self.model = case.model
        if case.model != PRETRAINED:
            self.model = str(shutil.copytree(HERE / "decoders" / case.model, scratch / "model"))
            stored = json.loads((HERE / "decoders/cases.json").read_bytes())["tokenizer"]
            (scratch / "model/tokenizer.json").write_text(json.dumps(stored))
        self.tokenizer: Any = AutoTokenizer.from_pretrained(self.model)
        (scratch / "lines.txt").write_text("\n\n".join(case.lines), encoding="utf-8")

    def base(self) -> Any:
        return AutoModelForCausalLM.from_pretrained(self.model, dtype=torch.float32)

    def run(self, program: str, *arguments: object) -> str:
        command = [self.programs / program, "--model", self.model, *arguments]
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{self.case.name}: {program} has failed:\n{done.stderr}")
        return done.stdout

    def finetune(self, steps: int, *arguments: object) -> list[float]:
        usual = ["--steps", steps, "--batch", self.BATCH, "--lr", self.case.lr, *self.case.options]
        printed = self.run("finetune", *usual, *arguments, self.scratch / "lines.txt")
        rows = [line.split("\t") for line in printed.splitlines()]
        self.expect("the steps", [int(step) for step, _ in rows], list(range(1, steps + 1)))
        return [float(loss) for _, loss in rows]

    def loss(self, model: Any, step: int) -> Any:
        lines = self.case.lines
        batch = [lines[at % len(lines)] for at in range(step * self.BATCH, (step + 1) * self.BATCH)]
        rows = [torch.tensor(self.tokenizer(line).input_ids) for line in batch]
        labels = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=IGNORED)
        mask = labels != IGNORED
        return model(input_ids=labels * mask, attention_mask=mask, labels=labels).loss

    def train(self, model: Any) -> list[float]:
        weights = [it for it in model.parameters() if it.requires_grad]
        optimiser = torch.optim.AdamW(weights, lr=self.case.lr)
        losses = []
        for step in range(STEPS):
            loss = self.loss(model.train(), step)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(loss.item())
        return losses

    def text(self, model: Any) -> str:
        prompt = self.tokenizer(PROMPT, return_tensors="pt").input_ids
        tokens = model.eval().generate(input_ids=prompt, max_new_tokens=NEW_TOKENS, do_sample=False)
        whole, start = self.tokenizer.batch_decode([tokens[0], prompt[0]], skip_special_tokens=True)
        # `generate` does not print a character that is left unfinished.
        return str(whole.removeprefix(start)).rstrip("\N{REPLACEMENT CHARACTER}")

    def generate(self, *arguments: object) -> str:
        printed = self.run("generate", "--tokens", NEW_TOKENS, *arguments, PROMPT)
        return printed.removesuffix("\n").rstrip("\N{REPLACEMENT CHARACTER}")

    def expect(self, what: str, ours: object, theirs: object) -> None:
        if ours != theirs:
            sys.exit(f"{self.case.name}: {what}: ours {ours!r}, expected {theirs!r}")

    def expect_close(self, what: str, ours: list[float], theirs: list[float]) -> float:
        errors = [abs(a - b) for a, b in zip(ours, theirs, strict=True)]
        if not all(error <= self.case.tolerance for error in errors):
            self.expect(what, ours, theirs)
        return max(errors)

    def check(self) -> None:
        start, ours, theirs = (self.scratch / name for name in ("start", "ours", "theirs"))
        if self.case.lora is None:
            self.finetune(0, "--save", start)
            model: Any = PeftModel.from_pretrained(self.base(), start, is_trainable=True)
            our_losses = self.finetune(STEPS, "--save", ours)
        else:
            # With this, B does not start at 0, so every setting counts from the first step on.
            settings: Any = {"task_type": "CAUSAL_LM", "init_lora_weights": False} | self.case.lora
            model = get_peft_model(self.base(), LoraConfig(**settings))
            model.save_pretrained(start)
            our_losses = self.finetune(STEPS, "--adapter", start, "--save", ours)
        error = self.expect_close("the losses", our_losses, self.train(model))
        model.save_pretrained(theirs)

        def matrices(folder: Path) -> set[str]:
            return {name for name in load_peft_weights(str(folder), "cpu") if ".lora_" in name}

        self.expect("the tensors", matrices(ours), matrices(theirs))
        # The tiny models show this in far less time.
        if self.model != PRETRAINED:
            self.expect("the text", self.generate("--adapter", theirs), self.text(model))

        with torch.no_grad():
            their_loss = self.loss(model.eval(), 0).item()
            loaded = PeftModel.from_pretrained(model.unload(), ours)
            self.expect_close("PEFT's loss with ours", [self.loss(loaded, 0).item()], [their_loss])
        # Otherwise all of that would hold for a program that learns nothing.
        has_learned = our_losses[0] - their_loss > 100 * self.case.tolerance
        self.expect(f"a fall from {our_losses[0]} to {their_loss}", has_learned, True)
        print(f"{self.case.name}: the losses agree within {error:.1e}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path, default=HERE.parent / "target/release")
    parser.add_argument("--only", default="", help="a part of the names of the cases to run")
    options = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    warnings.simplefilter("ignore", UserWarning)
    # One case has such a key on purpose.
    warnings.filterwarnings("ignore", "The following rank_pattern keys did not match")
    # On a busy machine, threads that spin for each other take several times the CPU time.
    torch.set_num_threads(1)
    cases = [case for case in CASES if options.only in case.name]
    for case in cases or sys.exit("no case has that name"):
        torch.manual_seed(0)
        with tempfile.TemporaryDirectory() as scratch:
            Comparison(case, options.programs, Path(scratch)).check()


if __name__ == "__main__":
    main()
