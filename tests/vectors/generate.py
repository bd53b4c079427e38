"""Writes the reference results of one family of operators, as JSON lines beside its module.

python tests/vectors/generate.py functions
"""

import importlib
import json
import sys
from pathlib import Path

if __name__ == "__main__":
    family = sys.argv[1]
    rows = importlib.import_module(family).rows()
    lines = [
        json.dumps(row, separators=(",", ":"), allow_nan=False) + "\n" for row in rows
    ]
    Path(__file__).with_name(f"{family}.jsonl").write_text("".join(lines))
