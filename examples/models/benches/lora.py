"""Times a LoRA step of SmolLM2 on the host runtime, in turns with PEFT, and tells each one's memory.

It needs torch, transformers and peft. Each side is a process of its own, so that its memory is.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import Any

from compare import LIMITS_SOURCE, PAUSE, build_ours

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEXTS = 4
LENGTH = 128
# As in ours.rs.
LEARNING_RATE = 2e-4
# Each side's first steps allocate its memory, and are not timed.
FIRST_STEPS = 2
TOLERANCE = 2e-3

ROWS: dict[str, list[str] | str] = {
    "`q_proj` and `v_proj`": ["q_proj", "v_proj"],
    "all linear layers": "all-linear",
}


def serve_peft(folder: Path, row: str) -> None:
    """Writes the inputs of both sides, and then answers as ours.rs does."""
    import torch
    import transformers
    from peft import LoraConfig, get_peft_model
    from safetensors.torch import save_file

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.manual_seed(0)
    base: Any = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    model: Any = get_peft_model(base, LoraConfig(task_type="CAUSAL_LM", target_modules=ROWS[row]))
    model.save_pretrained(folder, save_embedding_layers=False)
    tokens = torch.randint(base.config.vocab_size, (TEXTS, LENGTH))
    save_file({"tokens": tokens}, folder / "inputs.safetensors")
    weights = [it for it in model.train().parameters() if it.requires_grad]
    optimiser = torch.optim.AdamW(weights, lr=LEARNING_RATE, fused=True)

    for _ in sys.stdin:
        start = time.perf_counter()
        loss = model(input_ids=tokens, labels=tokens, use_cache=False).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        answer = {"result": [loss.item()], "seconds": time.perf_counter() - start}
        print(json.dumps(answer), flush=True)


def multiply_adds(folder: Path) -> int:
    """Of the products in a step. The last token of a text predicts nothing, and is left out."""
    from huggingface_hub import hf_hub_download
    from safetensors.numpy import load_file

    config = json.loads(Path(hf_hub_download(MODEL, "config.json")).read_bytes())
    hidden, layers = config["hidden_size"], config["num_hidden_layers"]
    keys = hidden * config["num_key_value_heads"] // config["num_attention_heads"]
    per_layer = hidden * (2 * hidden + 2 * keys + 3 * config["intermediate_size"])
    frozen = layers * per_layer + hidden * config["vocab_size"]
    trained = sum(it.size for it in load_file(folder / "adapter_model.safetensors").values())
    # A token sees half of its text, in two products forward and four backward.
    attention = layers * 6 * hidden * LENGTH // 2
    return int(TEXTS * (LENGTH - 1) * (2 * frozen + 3 * trained + attention))


class Side:
    def __init__(self, *command: object) -> None:
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.losses: list[float] = []
        for _ in range(FIRST_STEPS):
            self.step()

    def step(self, request: str = "run") -> float:
        assert self.process.stdin and self.process.stdout
        time.sleep(PAUSE)
        print(request, file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline() or sys.exit("a side has failed"))
        self.losses += answer["result"]
        return float(answer["seconds"])

    def finish(self) -> str:
        """Ends the process, and gives the most memory that it has had at once."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        self.process.communicate()
        return f"{int(status.split('VmHWM:')[1].split()[0]) / 1024:.0f} MiB"


def measure(row: str, folder: Path, options: argparse.Namespace) -> None:
    theirs = Side(sys.executable, __file__, "--serve", folder, "--only", row)
    ours = Side(options.ours, "finetune", folder / "inputs.safetensors", MODEL)
    rounds, peak = [], 0.0
    for index in range(options.rounds):
        print(f"round {index + 1} of {options.rounds}", end="\r", file=sys.stderr)
        rounds.append((theirs.step(), ours.step()))
        time.sleep(PAUSE)
        peak = max(peak, float(subprocess.check_output([folder / "limits", str(options.threads)])))
    if not all(abs(a - b) <= TOLERANCE for a, b in zip(theirs.losses, ours.losses, strict=True)):
        sys.exit(f"{row}: our losses are {ours.losses}, and PEFT's {theirs.losses}")
    if options.profile:
        ours.step("profile")

    their_time, our_time = map(min, zip(*rounds, strict=True))
    median = statistics.median(first / second for first, second in rounds)
    cells = [
        row,
        f"{their_time:.2f} s",
        f"{our_time:.2f} s",
        f"**{their_time / our_time:.2f}** ({median:.2f})",
        f"{multiply_adds(folder) / peak:.2f} s, at {peak / 1e9:.0f} billion multiply-adds/s",
        theirs.finish(),
        ours.finish(),
    ]
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", help="the program of ours.rs, if it is already built")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=9, help="timed steps of each side")
    parser.add_argument("--only", default="", help="a pattern that row names must match")
    parser.add_argument("--profile", action="store_true", help="print our profile of each row")
    parser.add_argument("--serve", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        serve_peft(options.serve, options.only)
        return
    options.ours = options.ours or build_ours()
    for name in ("ACLNN_HOST_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ[name] = str(options.threads)
    os.environ["ACLNN_DEVICE"] = "host"

    peers = ("torch", "transformers", "peft")
    print(f"{options.threads} threads,", ", ".join(f"{it} {version(it)}" for it in peers))
    print("\n| Adapter | PEFT | Ours | Ratio (median) | Limit | PEFT's memory | Ours |")
    print("|---|--:|--:|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--edition=2024", "-Copt-level=3", "-Ctarget-cpu=native"]
        subprocess.check_call(["rustc", *flags, LIMITS_SOURCE, "-o", Path(folder) / "limits"])
        for row in ROWS:
            if re.search(options.only, row):
                measure(row, Path(folder), options)


if __name__ == "__main__":
    main()
