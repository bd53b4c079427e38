"""Times the host kernels beside PyTorch's CPU build, and checks their results."""

import argparse
import ctypes
import importlib
import json
import math
import os
import pkgutil
import platform
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import report

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# The vectors' folder has the definitions that both share.
sys.path.append(str(ROOT / "tests" / "vectors"))
FAMILIES = [module.name for module in pkgutil.iter_modules([str(HERE / "families")])]

# PyTorch's idle threads spin for this long, which spans the gaps between its own calls. A pause
# before each turn lets them stop, so that neither side shares its cores with the other.
SPIN_MS = 2
PAUSE = 0.02
TURN = 0.03


def output(*command: object) -> str:
    arguments = [str(part) for part in command]
    return subprocess.check_output(arguments, cwd=ROOT, text=True).strip()


def release_folder() -> Path:
    metadata = output("cargo", "metadata", "--no-deps", "--format-version=1")
    release = Path(json.loads(metadata)["target_directory"]) / "release"
    release.mkdir(parents=True, exist_ok=True)
    return release


def build_library() -> Path:
    output("cargo", "build", "--release", "-p", "aclnn-host-capi")
    return release_folder() / "libaclnn_host.so"


def build_limits() -> Path:
    """The program that measures the machine's limits."""
    limits = release_folder() / "machine-limits"
    flags = ["--edition=2024", "-Copt-level=3", "-Ctarget-cpu=native"]
    output("rustc", *flags, HERE / "limits.rs", "-o", limits)
    return limits


def prepare_process(threads: int) -> None:
    """Must run before either library is loaded."""
    for name in ("ACLNN_HOST_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ[name] = str(threads)
    # Every row keeps its operands, and a workspace that is never touched.
    os.environ["ACLNN_HOST_MEMORY_MIB"] = str(32 << 10)
    os.environ["KMP_BLOCKTIME"] = str(SPIN_MS)
    # Where PyTorch must allocate, it gets pages that are already mapped, as our outputs are.
    m_trim_threshold, m_mmap_max = -1, -4
    libc = ctypes.CDLL(None)
    libc.mallopt(m_mmap_max, 0)
    libc.mallopt(m_trim_threshold, 2**31 - 1)


def turn(run: Callable[[], object]) -> float:
    """The median seconds of calls in a row, after one that wakes the threads."""
    time.sleep(PAUSE)
    run()
    times: list[float] = []
    deadline = time.perf_counter() + TURN
    while (start := time.perf_counter()) < deadline or not times:
        run()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def describe_cpu() -> str:
    info = Path("/proc/cpuinfo").read_text()
    fields = dict(re.findall(r"^(model name|cpu family|model)\s*: (.+)$", info, re.MULTILINE))
    if len(fields) < 3:
        return platform.machine()
    level = next((name for name in ("avx512f", "avx2") if name in info), "sse2")
    return f"{fields['model name']} (family {fields['cpu family']}, model {fields['model']}, {level.upper()})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=11, help="turns for each side")
    parser.add_argument("--family", action="append", choices=FAMILIES, help="all by default")
    parser.add_argument("--only", default="", help="a pattern that row names must match")
    parser.add_argument("--library", type=Path, help="a libaclnn_host.so to time instead")
    parser.add_argument("--write", action="store_true", help="update results.md and its chart")
    options = parser.parse_args()
    if options.write and (options.family or options.only):
        parser.error("--write needs all the rows")

    library = options.library.resolve() if options.library else build_library()
    limits = build_limits()
    prepare_process(options.threads)
    import torch

    from acl import Host

    host = Host(library)
    torch.manual_seed(0)
    chosen = [
        (family, row.name, row.build(host))
        for family in options.family or FAMILIES
        for row in importlib.import_module(f"families.{family}").ROWS
        if re.search(options.only, row.name)
    ]
    works = [work for _, _, work in chosen]
    for work in works:
        # Ours is checked before PyTorch, which may share its output, overwrites it.
        work.ours()
        work.check()

    # Other load only ever adds time, so the best turn counts. Each round visits every row, which
    # spreads a row's turns over the whole run.
    best = [[math.inf] * (1 + len(work.theirs)) for work in works]
    footprints = [sum(tensor.nbytes for tensor in set(work.traffic)) for work in works]
    peak, bandwidths = 0.0, dict.fromkeys(footprints, 0.0)
    for index in range(options.rounds):
        print(f"round {index + 1} of {options.rounds}", end="\r", file=sys.stderr)
        for times, work in zip(best, works, strict=True):
            times[:] = map(min, times, map(turn, [work.ours, *work.theirs]))
        time.sleep(PAUSE)
        peak = max(peak, float(output(limits, options.threads)))
        for size, bandwidth in bandwidths.items():
            bandwidths[size] = max(bandwidth, float(output(limits, options.threads, size)))

    results = []
    for (family, name, work), (ours, *theirs), size in zip(chosen, best, footprints, strict=True):
        traffic = sum(tensor.nbytes for tensor in work.traffic)
        limit = max(
            (traffic / bandwidths[size], f"copy, {bandwidths[size] / 1e9:.0f} GB/s"),
            (work.multiply_adds / peak, "multiply-add"),
        )
        results.append(report.Result(family, name, min(theirs), ours, *limit))

    machine = (
        f"{describe_cpu()}, {options.threads} threads, PyTorch {torch.__version__}, "
        f"{' '.join(output('rustc', '--version').split()[:2])}.\n"
        f"Peak rate: {peak / 1e9:.0f} billion f32 multiply-adds a second."
    )
    print(machine, report.tables(results), sep="\n\n")
    if options.write:
        report.write(ROOT / "benches" / "torch" / "results.md", machine, results)


if __name__ == "__main__":
    main()
