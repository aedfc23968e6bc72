"""A pack for 30 children against bare typst: `python -m tests.benchmarks.printing`."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median, quantiles

from golf_learn.activities.outcome import NewAnswer
from golf_learn.printing import pdf, personal, saved_sheets, typesetter
from golf_learn.printing.worksheets import worksheets
from golf_learn.records import answers
from golf_learn.site import open_site
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.skills import SKILLS, questions
from tests.benchmarks.table import Row, print_table
from tests.printing.reading import NOW, enrol

CHILDREN, ANSWERS, RUNS = 30, 300, 5

# In a fresh process, because typst remembers pages that it has set. Only the compiling is timed.
BARE = """
import json, sys, time, typst
template, data, fonts = json.load(sys.stdin)
began = time.perf_counter()
typst.compile(template, font_paths=typst.Fonts(False, False, [fonts]), sys_inputs={"data": data})
print(time.perf_counter() - began)
"""


def make_class(site):
    """Each child is sure of two skills and has a habit in the next."""
    _, some = enrol(site, *(f"Child {number}" for number in range(CHILDREN)))
    ids, rng = list(SKILLS), Random(1)
    with site.database.write() as db:
        for seat, child in enumerate(some):
            for stage, skill in enumerate(ids[seat % 14 :][:3]):
                for turn, question in enumerate(questions(skill, ANSWERS // 3, rng)):
                    slips = wrong_answers(question) if stage == 2 and turn % 2 else ()
                    tried, right = slips[0][1] if slips else question.answer, not slips
                    asked = (question.kind, question.text, skill)
                    went = ((tried,), (), int(not right), True, right)
                    answer = NewAnswer(child.id, f"{stage}-{turn}", "practice", None, *asked, *went)
                    answers.save(db, answer, NOW - timedelta(days=3 - stage, seconds=-turn))
    return [(child, child.given_name) for child in some]


def build(site, named, seed):
    """Everything from the click to the stored pack."""
    began = time.perf_counter()
    pack = personal.class_pack(site.database, named, personal.Choices(), seed, NOW)
    with site.database.write() as db:
        saved_sheets.keep(db, pack.handouts, NOW)
    return time.perf_counter() - began, pack


def bare(pack):
    template, data, fonts, _ = pdf.job(worksheets(pack.handouts, fresh_leaves=True))
    job = json.dumps([str(typesetter.TEMPLATES / f"{template}.typ"), data, fonts])
    command = [sys.executable, "-c", BARE]
    return float(subprocess.run(command, input=job.encode(), capture_output=True).stdout)


def waits_during(work):
    """How late another thread wakes while the work goes on, in milliseconds."""
    worker, late = threading.Thread(target=work), []
    worker.start()
    while worker.is_alive():
        began = time.perf_counter()
        time.sleep(0.005)
        late.append((time.perf_counter() - began - 0.005) * 1000)
    return late


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        site = open_site(Path(folder))
        with closing(site.database):
            named, ours, theirs = make_class(site), [], []
            for run in range(RUNS):
                seconds, pack = build(site, named, str(run))
                ours.append(seconds)
                theirs.append(bare(pack))
            late = waits_during(lambda: build(site, named, "again"))
    ratio = median(ours) / median(theirs)
    rows = [
        Row("Class pack, median", f"{median(ours):.2f} s"),
        Row("Class pack, first after starting", f"{ours[0]:.2f} s"),
        Row("Bare typst on the same pages, median", f"{median(theirs):.2f} s"),
        Row("Pack against bare typst", f"{ratio:.2f}×", "≤ 2×", ratio <= 2),
        Row(
            "Another thread waits: p95 (longest), ms",
            f"{quantiles(late, n=20)[-1]:.0f} ({max(late):.0f})",
        ),
    ]
    return print_table(f"A pack for {CHILDREN} children with {ANSWERS} answers each", iter(rows))


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
