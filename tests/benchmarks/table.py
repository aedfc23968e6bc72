"""What every benchmark shares: a row of results, the printed table, and a scratch data folder."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

from golf_learn.site import open_site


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


def print_table(title, rows):
    print(f"\n{title}\n{'':52}{'measured':>13}{'target':>10}")
    all_met = True
    for row in rows:
        verdict = ("met" if row.met else "MISSED") if row.target else ""
        print(f"{row.what:52}{row.measured:>13}{row.target:>10}  {verdict}".rstrip(), flush=True)
        all_met &= row.met
    return all_met


@contextmanager
def scratch_site():
    with tempfile.TemporaryDirectory() as folder:
        site = open_site(Path(folder) / "data")
        try:
            yield site
        finally:
            site.database.close()
