"""What every benchmark shares: a row of results, the printed table, and a scratch data folder."""

import json
import os
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

from golf_learn.site import open_site

KEEP_ROWS_IN = "GOLF_LEARN_BENCHMARK_ROWS"  # names a file, for the command that takes medians


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool = True


def ratio(what, measured, floor, most):
    return Row(what, f"{measured / floor:.2f}x", f"<= {most}x", measured / floor <= most)


def milliseconds(what, seconds):
    return Row(what, f"{seconds * 1000:.1f} ms")


def p95(values):
    return quantiles(values, n=20)[-1]


def median_row(runs):
    """Of one row from several runs. What must never happen counts if it happens in any."""
    in_order = sorted(runs, key=lambda row: float(re.sub(r"[^\d.]", "", row.measured)))
    return in_order[-1 if runs[0].target == "0" else len(runs) // 2]


def print_table(title, rows):
    print(f"\n{title}\n{'':52}{'measured':>13}{'target':>10}")
    shown = []
    for row in rows:
        verdict = ("met" if row.met else "MISSED") if row.target else ""
        print(f"{row.what:52}{row.measured:>13}{row.target:>10}  {verdict}".rstrip(), flush=True)
        shown.append(row)
    if file := os.environ.get(KEEP_ROWS_IN):
        Path(file).write_text(json.dumps(shown), encoding="utf-8")
    return all(row.met for row in shown)


@contextmanager
def scratch_site():
    with tempfile.TemporaryDirectory() as folder:
        site = open_site(Path(folder) / "data")
        try:
            yield site
        finally:
            site.database.close()
