"""Times SmolLM2 on the host runtime, in turns with llama.cpp on the same weights.

It needs numpy, safetensors and huggingface_hub. The README tells how to build llama.cpp.
"""

import argparse
import json
import math
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from compare import LIMITS_SOURCE, PAUSE, build_ours
from huggingface_hub import hf_hub_download
from safetensors.numpy import save_file

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

# A setting is given up once it has taken this much longer than the first.
SPARE_SECONDS = 3
# The most tokens of a prompt on which the settings are tried.
LONGEST_TRIAL = 2048


@dataclass
class Row:
    texts: int
    # The tokens of each prompt.
    length: int
    # The steps that are timed. With none, reading the prompts is.
    steps: int
    is_int8: bool = False
    # Each side runs so often in its turn, and the best time counts.
    runs: int = 3

    @property
    def tokens(self) -> int:
        return self.texts * (self.steps or self.length)


ROWS = {
    "bf16, a prompt of 512 tokens": Row(1, 512, 0),
    "bf16, a prompt of 4,096 tokens": Row(1, 4096, 0, runs=1),
    "bf16, decoding one": Row(1, 1, 64),
    "bf16, decoding 16": Row(16, 32, 32),
    "int8 against Q8_0, decoding one": Row(1, 1, 64, is_int8=True),
}


def settings_to_try(row: Row) -> list[list[str]]:
    """The values of each setting that can change a row's speed without lowering its precision."""
    # llama-bench has no cache in f32.
    types = ["f16", "bf16", "f32"] if row.texts > 1 else ["f16", "bf16"]
    settings = [["-fa on", "-fa off"], [f"-ctk {it} -ctv {it}" for it in types]]
    if row.steps == 0:
        settings.append(["-ub 512", "-ub 128"])
    elif row.texts > 1:
        settings.append(["--no-kv-unified", "--kv-unified"])
    return settings


def fastest_flags(row: Row, options: argparse.Namespace) -> str:
    """Changes one of llama.cpp's settings at a time, and keeps each change that is faster."""
    row = replace(row, length=min(row.length, LONGEST_TRIAL), runs=min(row.runs, 2))
    patience = None

    def trial(values: list[str]) -> float:
        flags = " ".join(values)
        try:
            seconds = their_seconds(row, flags, options, patience)
        except subprocess.TimeoutExpired:
            print(f"llama.cpp with {flags}: slower, and stopped", file=sys.stderr)
            return math.inf
        print(f"llama.cpp with {flags}: {row.tokens / seconds:.0f} tokens/s", file=sys.stderr)
        return seconds

    settings = settings_to_try(row)
    best = [values[0] for values in settings]
    start = time.perf_counter()
    least = trial(best)
    patience = time.perf_counter() - start + SPARE_SECONDS
    for index, values in enumerate(settings):
        for value in values[1:]:
            changed = [*best[:index], value, *best[index + 1 :]]
            least, best = min((least, best), (trial(changed), changed))
    return " ".join(best)


def their_seconds(
    row: Row, flags: str, options: argparse.Namespace, patience: float | None = None
) -> float:
    model = options.q8_0 if row.is_int8 else options.bf16
    common = f"-t {options.threads} {flags}"
    if row.texts == 1:
        program = "llama-bench"
        prompt = 0 if row.steps else row.length
        arguments = f"{common} -p {prompt} -n {row.steps} -r {row.runs} -o jsonl"
        # The best of several runs is warm anyway, and a long one hardly feels a cold start.
        arguments += " --no-warmup"
    else:
        program = "llama-batched-bench"
        texts = ",".join([str(row.texts)] * row.runs)
        context = row.texts * (row.length + row.steps)
        sizes = f"-c {context} -npp {row.length} -ntg {row.steps} -npl {texts}"
        arguments = f"{common} -tb {options.threads} {sizes} --output-format jsonl"
    time.sleep(PAUSE)
    command = [options.programs / program, "-m", model, *shlex.split(arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=patience)
    results = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    if done.returncode != 0 or not results:
        sys.exit(f"{program} {arguments} has failed:\n{done.stderr[-2000:]}")
    if row.texts == 1:
        return float(min(results[0]["samples_ns"]) / 1e9)
    return float(min(result["t_tg"] for result in results))


def least_work(row: Row, config: dict[str, int]) -> tuple[int, int]:
    """The multiply-adds that any program must do, and the bytes of the weights."""
    hidden, layers = config["hidden_size"], config["num_hidden_layers"]
    keys = hidden // config["num_attention_heads"] * config["num_key_value_heads"]
    in_layers = layers * hidden * (2 * hidden + 2 * keys + 3 * config["intermediate_size"])
    in_output = hidden * config["vocab_size"]
    # How many tokens each new one sees.
    first = row.length + 1 if row.steps else 1
    seen = range(first, row.length + row.steps + 1)
    attention = 2 * hidden * layers * sum(seen)
    of_one_text = len(seen) * in_layers + attention + max(row.steps, 1) * in_output
    return row.texts * of_one_text, (in_layers + in_output) * (1 if row.is_int8 else 2)


def measure(name: str, row: Row, folder: Path, options: argparse.Namespace) -> None:
    """Prints a row of the table."""

    def limit(*arguments: object) -> float:
        return float(subprocess.check_output([folder / "limits", *map(str, arguments)]))

    config = json.loads(Path(hf_hub_download(MODEL, "config.json")).read_text(encoding="utf-8"))
    multiply_adds, size = least_work(row, config)
    tokens = np.random.default_rng(0).integers(config["vocab_size"], size=(row.texts, row.length))
    inputs = folder / "inputs.safetensors"
    save_file({"tokens": tokens, "steps": np.array([row.steps])}, inputs)
    command = [options.ours, "serve-int8" if row.is_int8 else "serve-bf16", inputs, MODEL]
    ours = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def our_seconds(request: str = "run") -> float:
        assert ours.stdin and ours.stdout
        print(request, file=ours.stdin, flush=True)
        answer = json.loads(ours.stdout.readline() or sys.exit("our side has failed"))
        assert len(answer["result"]) == row.texts * max(row.steps, 1)
        return float(answer["seconds"])

    # This allocates our cache and captures the graphs, which llama.cpp's times leave out too.
    our_seconds("profile" if options.profile else "run")
    flags = fastest_flags(row, options) if options.flags is None else options.flags

    our_times, their_times, peak, bandwidth = [], [], 0.0, 0.0
    for index in range(options.rounds):
        print(f"round {index + 1} of {options.rounds}", end="\r", file=sys.stderr)
        time.sleep(PAUSE)
        our_times.append(min(our_seconds() for _ in range(row.runs)))
        their_times.append(their_seconds(row, flags, options))
        peak = max(peak, limit(options.threads))
        bandwidth = max(bandwidth, limit("read", options.threads, size))
    ours.communicate()

    least, cause = max(
        (max(row.steps, 1) * size / bandwidth, f"reading at {bandwidth / 1e9:.0f} GB/s"),
        (multiply_adds / peak, f"{peak / 1e9:.0f} billion multiply-adds/s"),
    )
    ratios = [theirs / mine for theirs, mine in zip(their_times, our_times, strict=True)]
    ratio = f"**{min(their_times) / min(our_times):.2f}** ({statistics.median(ratios):.2f})"
    times = (min(their_times), min(our_times), least)
    their_rate, our_rate, most = (f"{row.tokens / seconds:,.0f}" for seconds in times)
    cells = [name, their_rate, our_rate, ratio, most, cause, f"`{flags}`"]
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help="the folder of llama-bench")
    parser.add_argument("--bf16", type=Path, required=True, help="the model as a GGUF file")
    parser.add_argument("--q8_0", type=Path, required=True, help="the same in Q8_0")
    parser.add_argument("--ours", help="the program of ours.rs, if it is already built")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=5, help="turns for each side")
    parser.add_argument("--only", default="", help="a pattern that row names must match")
    parser.add_argument("--flags", help="llama.cpp's settings, in place of a search for its best")
    parser.add_argument("--profile", action="store_true", help="print our profile of each row")
    options = parser.parse_args()
    options.ours = options.ours or build_ours()
    os.environ["ACLNN_HOST_THREADS"] = str(options.threads)
    os.environ["ACLNN_DEVICE"] = "host"

    print(f"{options.threads} threads, in tokens a second\n")
    print("| Workload | llama.cpp | Ours | Ratio (median) | Limit | Set by | Its settings |")
    print("|---|--:|--:|--:|--:|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--edition=2024", "-Copt-level=3", "-Ctarget-cpu=native"]
        subprocess.check_call(["rustc", *flags, LIMITS_SOURCE, "-o", Path(folder) / "limits"])
        for name, row in ROWS.items():
            if re.search(options.only, name):
                measure(name, row, Path(folder), options)


if __name__ == "__main__":
    main()
