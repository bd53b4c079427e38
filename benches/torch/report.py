"""The results as Markdown tables and as a chart."""

import math
from dataclasses import dataclass
from html import escape
from itertools import groupby
from pathlib import Path
from statistics import median

START, END = "<!-- compare.py: start -->", "<!-- compare.py: end -->"

HEADER = "| Workload | PyTorch, ms | Ours, ms | Ratio | Yardstick, ms | Set by |\n|---|--:|--:|--:|--:|---|"


@dataclass
class Result:
    """Times are in seconds."""

    family: str
    name: str
    theirs: float
    ours: float
    limit: float
    limited_by: str

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    def line(self) -> str:
        theirs, ours, limit = (
            three_digits(1e3 * time) for time in (self.theirs, self.ours, self.limit)
        )
        ratio = f"**{three_digits(self.ratio)}**"
        cells = [self.name, theirs, ours, ratio, limit, self.limited_by]
        return f"| {' | '.join(cells)} |"


def three_digits(value: float) -> str:
    return f"{value:.{max(0, 2 - math.floor(math.log10(value)))}f}"


def by_family(results: list[Result]) -> dict[str, list[Result]]:
    groups = groupby(results, lambda result: result.family.replace("_", " ").capitalize())
    return {title: list(rows) for title, rows in groups}


def median_ratio(results: list[Result]) -> float:
    return median(result.ratio for result in results)


def summary(results: list[Result]) -> str:
    """The median of all rows, and each row that we lose, the worst first."""
    lost = sorted((row for row in results if row.ratio < 1), key=lambda row: row.ratio)
    text = (
        f"The median ratio of {len(results)} rows is **{three_digits(median_ratio(results))}**. "
        f"We lose {len(lost)} of them."
    )
    lines = [f"| {row.name} | {three_digits(row.ratio)} |" for row in lost]
    return "\n".join([text, "", "| Lost | Ratio |", "|---|--:|", *lines]) if lost else text


def tables(results: list[Result]) -> str:
    parts = [summary(results)]
    for title, rows in by_family(results).items():
        parts += [
            f"### {title}",
            "\n".join([HEADER, *(row.line() for row in rows)]),
            f"Median ratio: {three_digits(median_ratio(rows))}.",
        ]
    return "\n\n".join(parts)


def write(page: Path, machine: str, results: list[Result]) -> None:
    """Replaces the marked part of the page, and the chart beside it."""
    before, rest = page.read_text().split(START)

    page.write_text(f"{before}{START}\n{machine}\n\n{tables(results)}\n{END}{rest.split(END)[1]}")
    page.with_suffix(".svg").write_text(chart(results))


def chart(results: list[Result]) -> str:
    """A line for each family with a dot for each ratio, on a logarithmic axis."""
    families = by_family(results)
    left, right, top, pitch = 150, 860, 76, 28
    bottom = top + pitch * len(families)
    ratios = [result.ratio for result in results]
    least, most = 0.9 * min(1, *ratios), 1.1 * max(ratios)

    def x(ratio: float) -> float:
        return round(left + (right - left) * math.log(ratio / least, most / least), 1)

    def text(at: float, y: float, words: str, style: str = "") -> str:
        return f'<text x="{at:g}" y="{y:g}" {style}>{escape(words)}</text>'

    font = 'font-family="sans-serif" font-size="12" fill="#24292f"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 910 {bottom + 14}" {font}>',
        '<rect width="100%" height="100%" fill="white"/>',
        text(16, 26, "Host kernels against PyTorch, both on the CPU", 'font-size="17"'),
        text(16, 45, "PyTorch's time over ours. A dot is a row, and a black mark the median."),
    ]
    for tick in (0.5, 1, 2, 5, 10, 20, 50, 100, 200):
        if least <= tick <= most:
            parts.append(f'<path d="M{x(tick)} {top - 4}V{bottom}" stroke="#d0d7de"/>')
            parts.append(text(x(tick), top - 9, f"{tick}x", 'text-anchor="middle"'))
    for index, (title, rows) in enumerate(families.items()):
        y = top + pitch * index + pitch // 2
        parts.append(text(left - 12, y + 4, title, 'text-anchor="end"'))
        dot = f'cy="{y}" r="5" fill="#4a90d9" fill-opacity="0.6"'
        parts += [f'<circle cx="{x(row.ratio)}" {dot}/>' for row in rows]
        mark = f"M{x(median_ratio(rows))} {y - 9}v18"
        parts.append(f'<path d="{mark}" stroke="black" stroke-width="2"/>')
    return "\n".join([*parts, "</svg>\n"])
