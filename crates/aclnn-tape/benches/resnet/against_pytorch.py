"""Times a training step of ResNet-18 through the tape on the host runtime, in turns with PyTorch.

All sides start from the same weights, and their first losses must agree. It needs torch and
safetensors.
"""

import argparse
import ctypes
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[4] / "benches" / "torch"))
from compare import build_limits, describe_cpu, output, prepare_process

# Each step multiplies the rounding errors of those before it.
CHECKED_STEPS = 4
TOLERANCE = 2e-3

# Idle threads spin for a while. A pause before each turn lets them stop.
PAUSE = 0.1
STEPS_PER_TURN = 2

# Takes a step, and gives its seconds and its loss.
Side = Callable[[], tuple[float, float]]


def build_ours() -> Path:
    command = "bench", "-q", "-p", "aclnn-tape", "--bench=resnet", "--no-run"
    messages = map(json.loads, output("cargo", *command, "--message-format=json").splitlines())
    built = (it for it in messages if it["reason"] == "compiler-artifact")
    return next(Path(it["executable"]) for it in built if it["target"]["name"] == "resnet")


class Ours:
    """The program of main.rs. It ends with this process, which holds its input."""

    def __init__(self, program: Path, folder: Path, launches: str) -> None:
        self.process = subprocess.Popen(
            [program, folder, launches], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def step(self, request: str = "step") -> float:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline() or sys.exit("our side has failed"))

    def cpu_time(self) -> float:
        """What `time.process_time` would give in that process."""
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)


def timed(clock: Callable[[], float], step: Callable[[], float]) -> tuple[float, float]:
    start = clock()
    loss = step()
    return clock() - start, loss


def check_losses(sides: dict[str, Side]) -> None:
    """Compares each side with the first."""
    losses = {name: [side()[1] for _ in range(CHECKED_STEPS)] for name, side in sides.items()}
    print("\n| Side | First losses |\n|---|---|")
    for name, own in losses.items():
        print(f"| {name} | {', '.join(f'{loss:.5f}' for loss in own)} |")
    wanted = next(iter(losses.values()))
    for name, own in losses.items():
        if not all(abs(got - want) <= TOLERANCE for got, want in zip(own, wanted, strict=True)):
            sys.exit(f"the losses of '{name}' are off by more than {TOLERANCE}")


def turn(side: Side) -> float:
    """The best of some steps in a row. Other load only ever adds time."""
    time.sleep(PAUSE)
    return min(side()[0] for _ in range(STEPS_PER_TURN))


def report(times: dict[str, list[float]], peer: str) -> None:
    print(f"\n| Side | Best | Median | Speed against '{peer}' (median) |\n|---|--:|--:|--:|")
    for name, own in times.items():
        ratios = [theirs / ours for theirs, ours in zip(times[peer], own, strict=True)]
        ratio = f"**{min(times[peer]) / min(own):.2f}** ({statistics.median(ratios):.2f})"
        best, median = 1000 * min(own), 1000 * statistics.median(own)
        print(f"| {name} | {best:.0f} ms | {median:.0f} ms | {ratio} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=9, help="turns for each side")
    parser.add_argument("--profile", action="store_true", help="print our profile of a step")
    parser.add_argument("--program", type=Path, help="a build of main.rs to time instead")
    parser.add_argument(
        "--cpu-time", action="store_true", help="count one thread's CPU time, on a busy machine"
    )
    options = parser.parse_args()
    if options.cpu_time:
        options.threads = 1
    clock = time.process_time if options.cpu_time else time.perf_counter

    program = options.program.resolve() if options.program else build_ours()
    limits = build_limits()
    prepare_process(options.threads)
    os.environ["ACLNN_DEVICE"] = "host"
    import torch
    from safetensors.torch import save_file

    import peer

    print(f"{describe_cpu()}, {options.threads} threads, PyTorch {torch.__version__}")
    torch.manual_seed(0)
    model = peer.ResNet()
    images, labels = torch.randn(peer.BATCH), torch.randint(peer.CLASSES, peer.BATCH[:1])
    layouts = {"contiguous": torch.contiguous_format, "channels last": torch.channels_last}
    theirs: dict[str, Side] = {
        f"PyTorch, {name}": partial(timed, clock, peer.Training(model, images, labels, layout).step)
        for name, layout in layouts.items()
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        save_file(dict(model.named_parameters()), folder / "weights.safetensors")
        save_file({"images": images, "labels": labels}, folder / "batch.safetensors")
        ours = {launches: Ours(program, folder, launches) for launches in ("plain", "graph")}
        sides = theirs | {
            f"the tape, {name}": partial(timed, it.cpu_time if options.cpu_time else clock, it.step)
            for name, it in ours.items()
        }
        check_losses(sides)
    if options.profile:
        ours["plain"].step("profile")

    times: dict[str, list[float]] = {name: [] for name in sides}
    peak = 0.0
    for index in range(options.rounds):
        print(f"round {index + 1} of {options.rounds}", end="\r", file=sys.stderr)
        for name, side in sides.items():
            times[name].append(turn(side))
        time.sleep(PAUSE)
        peak = max(peak, float(output(limits, options.threads)))

    report(times, peer=min(theirs, key=lambda name: min(times[name])))
    count = peer.multiply_adds(model, images)
    print(
        f"\nBy its definition a step has {count / 1e9:.1f} billion multiply-adds. They take "
        f"{1000 * count / peak:.0f} ms at the peak rate of {peak / 1e9:.0f} billion a second."
    )


if __name__ == "__main__":
    main()
