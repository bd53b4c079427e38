"""Times the models and a search for neighbours on the host runtime, in turns with their peers.

It needs torch, transformers, onnx, onnxruntime and faiss-cpu.
"""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from workloads import Work

PACKAGE = Path(__file__).resolve().parents[1]
LIMITS_SOURCE = PACKAGE.parents[1] / "benches" / "torch" / "limits.rs"

# Idle threads spin for a while. A pause before each turn lets them stop, so that no side shares its
# cores with another.
PAUSE = 0.3
TURN = 0.5


def build_ours() -> str:
    """The path of the program of ours.rs."""
    command = ["cargo", "bench", "-q", "--bench=ours", "--no-run", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(command, cwd=PACKAGE).splitlines())
    built = (it for it in messages if it["reason"] == "compiler-artifact")
    return next(str(it["executable"]) for it in built if it["target"]["name"] == "ours")


class Ours:
    """The program of ours.rs, with one workload loaded."""

    def __init__(self, work: Work, inputs: Path) -> None:
        self.process = subprocess.Popen(
            [build_ours(), work.workload, str(inputs), work.model],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, request: str = "run") -> tuple[float, list[float]]:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline() or sys.exit("our side has failed"))
        return answer["seconds"], answer["result"]

    def cpu_time(self) -> float:
        """What `time.process_time` would give in that process."""
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)


def timed(clock: Callable[[], float], run: Callable[[], object]) -> float:
    start = clock()
    run()
    return clock() - start


def turn(seconds_of_a_run: Callable[[], float]) -> float:
    """The best of some runs in a row. Other load only ever adds time."""
    time.sleep(PAUSE)
    deadline = time.perf_counter() + TURN
    times = [seconds_of_a_run()]
    while time.perf_counter() < deadline:
        times.append(seconds_of_a_run())
    return min(times)


def measure(name: str, work: Work, folder: Path, options: argparse.Namespace) -> None:
    """Prints one row of the table for each peer."""
    import torch
    from safetensors.torch import save_file

    def limit(*arguments: object) -> float:
        return float(subprocess.check_output([folder / "limits", *map(str, arguments)]))

    save_file(work.inputs, folder / "inputs.safetensors")
    ours = Ours(work, folder / "inputs.safetensors")
    result = torch.tensor(ours.run("profile" if options.profile else "run")[1])
    for peer, run in work.peers.items():
        if not work.agrees(result, run().flatten()):
            sys.exit(f"{name}: our result differs from that of {peer}")

    sides: list[Callable[[], float]] = [
        partial(timed, ours.cpu_time, ours.run) if options.cpu_time else lambda: ours.run()[0]
    ]
    clock = time.process_time if options.cpu_time else time.perf_counter
    sides += [partial(timed, clock, run) for run in work.peers.values()]
    rounds, peak, bandwidth = [], 0.0, 0.0
    for index in range(options.rounds):
        print(f"round {index + 1} of {options.rounds}", end="\r", file=sys.stderr)
        rounds.append([turn(side) for side in sides])
        time.sleep(PAUSE)
        peak = max(peak, limit(options.threads))
        bandwidth = max(bandwidth, limit("read", options.threads, work.size))
    ours.process.communicate()

    def shown(seconds: float) -> str:
        if work.tokens:
            return f"{work.tokens / seconds:.1f} tokens/s"
        return f"{seconds * 1000:.1f} ms"

    least, cause = max(
        (work.passes * work.size / bandwidth, f"reading at {bandwidth / 1e9:.0f} GB/s"),
        (work.multiply_adds / peak, f"{peak / 1e9:.0f} billion multiply-adds/s"),
    )
    our_time, *their_times = map(min, zip(*rounds, strict=True))
    for side, (peer, their_time) in enumerate(zip(work.peers, their_times, strict=True), 1):
        ratios = [times[side] / times[0] for times in rounds]
        ratio = f"**{their_time / our_time:.2f}** ({statistics.median(ratios):.2f})"
        cells = [name, peer, shown(their_time), shown(our_time), ratio, shown(least), cause]
        print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=9, help="turns for each side")
    parser.add_argument("--only", default="", help="a pattern that row names must match")
    parser.add_argument("--profile", action="store_true", help="print our profile of each row")
    parser.add_argument(
        "--cpu-time", action="store_true", help="count one thread's CPU time, on a busy machine"
    )
    options = parser.parse_args()
    if options.cpu_time:
        options.threads = 1

    # The peers read these as they are imported.
    for name in ("ACLNN_HOST_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ[name] = str(options.threads)
    os.environ["ACLNN_DEVICE"] = "host"
    import torch
    import transformers
    import workloads

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    peers = ("torch", "transformers", "onnxruntime", "faiss-cpu")
    print(f"{options.threads} threads,", ", ".join(f"{it} {version(it)}" for it in peers))
    print("\n| Workload | Peer | Theirs | Ours | Ratio (median) | Limit | Set by |")
    print("|---|---|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder, torch.inference_mode():
        flags = ["--edition=2024", "-Copt-level=3", "-Ctarget-cpu=native"]
        subprocess.check_call(["rustc", *flags, LIMITS_SOURCE, "-o", Path(folder) / "limits"])
        for name, build in workloads.rows(options.threads).items():
            if re.search(options.only, name):
                torch.manual_seed(0)
                measure(name, build(), Path(folder), options)


if __name__ == "__main__":
    main()
