"""The results as a Markdown table and as a chart."""

import math
from dataclasses import dataclass
from html import escape
from pathlib import Path

START, END = "<!-- compare.py: start -->", "<!-- compare.py: end -->"

HEADER = (
    "| Workload | PyTorch, ms | Ours, ms | Ratio | Target | Limit, ms | Set by |\n"
    "|---|--:|--:|--:|--:|--:|---|"
)


@dataclass
class Result:
    """Times are in seconds."""

    name: str
    target: float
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
        target = f"{self.target:g}" + ("" if self.ratio >= self.target else ", missed")
        ratio = f"**{three_digits(self.ratio)}**"
        cells = [self.name, theirs, ours, ratio, target, limit, self.limited_by]
        return f"| {' | '.join(cells)} |"


def three_digits(value: float) -> str:
    return f"{value:.{max(0, 2 - math.floor(math.log10(value)))}f}"


def table(results: list[Result]) -> str:
    return "\n".join([HEADER, *(result.line() for result in results)])


def write(page: Path, machine: str, results: list[Result]) -> None:
    """Replaces the marked part of the page, and the chart beside it."""
    before, rest = page.read_text().split(START)

    page.write_text(f"{before}{START}\n{machine}\n\n{table(results)}\n{END}{rest.split(END)[1]}")
    page.with_suffix(".svg").write_text(chart(results))


def chart(results: list[Result]) -> str:
    """One bar for each ratio, from 1 on a logarithmic axis."""
    left, right, top, pitch = 400, 860, 76, 19
    bottom = top + pitch * len(results)
    ratios = [ratio for result in results for ratio in (result.ratio, result.target)]
    least, most = min(0.7, *ratios), 1.1 * max(ratios)

    def x(ratio: float) -> float:
        return round(left + (right - left) * math.log(ratio / least, most / least), 1)

    def text(at: float, y: float, words: str, style: str = "") -> str:
        return f'<text x="{at:g}" y="{y:g}" {style}>{escape(words)}</text>'

    font = 'font-family="sans-serif" font-size="12" fill="#24292f"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 910 {bottom + 14}" {font}>',
        '<rect width="100%" height="100%" fill="white"/>',
        text(16, 26, "Host kernels against PyTorch, both on the CPU", 'font-size="17"'),
        text(16, 45, "PyTorch's time over ours. A black mark is the row's target."),
    ]
    for tick in (1, 2, 5, 10, 20, 50, 100, 200):
        if tick <= most:
            parts.append(f'<path d="M{x(tick)} {top - 4}V{bottom}" stroke="#d0d7de"/>')
            parts.append(text(x(tick), top - 9, f"{tick}x", 'text-anchor="middle"'))
    for index, result in enumerate(results):
        y = top + pitch * index
        colour = "#4a90d9" if result.ratio >= result.target else "#e8833a"
        end = max(x(1), x(result.ratio), x(result.target))
        parts += [
            text(left - 8, y + 13, result.name, 'text-anchor="end"'),
            f'<path d="M{x(1)} {y + 9}H{x(result.ratio)}" stroke="{colour}" stroke-width="12"/>',
            f'<path d="M{x(result.target)} {y + 1}v16" stroke="black" stroke-width="2"/>',
            text(end + 6, y + 13, three_digits(result.ratio)),
        ]
    return "\n".join([*parts, "</svg>\n"])
