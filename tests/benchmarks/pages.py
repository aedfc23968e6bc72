"""The grown-ups' pages in a school of a million answers, against that class alone."""

import logging
import sys
import time
from datetime import UTC, datetime, timedelta
from statistics import median

from golf_learn.demo.made_up_class import CAST, make_class
from golf_learn.people.set_work import Work, set_work
from golf_learn.records import children, classes, tables
from golf_learn.tutor.skills import SKILLS
from tests.benchmarks.table import Row, milliseconds, print_table, ratio, scratch_site
from tests.grown_ups import page_test

CLASSES, CHILDREN, ANSWERS = 20, 25, 2000  # in the school, in a class, for a child
ROUNDS = 9


def played_answers():
    """Each simulated child's answers, for the school's children to repeat."""
    with scratch_site() as site:
        make_class(site, lambda: datetime.now(UTC), CAST[:5])
        with site.database.read() as db:
            rows = (
                db.execute(tables.answers.select().order_by(tables.answers.c.at)).mappings().all()
            )
    owners = sorted({row["child_id"] for row in rows})
    return [[row for row in rows if row["child_id"] == owner] for owner in owners]


def again(answers, n):
    """A check-up is found by its answers' ids, so the first time round they keep them."""
    row = answers[n % len(answers)]
    return row if n < len(answers) else {**row, "id": str(n)}


def fill(site, count, played, now):
    """A year of answers, stored in order of time as a school stores them, so none lie together."""
    with site.database.write() as db:
        groups = [classes.add(db, f"Class {n}", now) for n in range(count)]
        everyone = [
            (children.add(db, "fox", now, class_id=group, given_name=f"Child {n}"), n % len(played))
            for group in groups
            for n in range(CHILDREN)
        ]
        for n, skill in enumerate(SKILLS):
            for work in (Work("lesson", skill), Work("practice", skill)):
                set_work(db, [child for child, _ in everyone], work, now - timedelta(weeks=2 * n))
        for n in range(ANSWERS):
            at = now - timedelta(days=365) * (1 - n / ANSWERS)
            rows = [
                {**again(played[like], n), "child_id": child, "at": at} for child, like in everyone
            ]
            db.execute(tables.answers.insert(), rows)
    return {"class": groups[0], "child": everyone[0][0]}


def seconds_to_draw(site, page, query, span):
    with page_test(site, page, **query) as app:
        if span:
            app.segmented_control[0].set_value(span)
        started = time.perf_counter()
        app.run()
        assert app.title[0].value.startswith(("Class 0", "Child 0", "Set work", "Check", "Course"))
        return time.perf_counter() - started


def rows():
    played, now = played_answers(), datetime.now(UTC)
    with scratch_site() as alone, scratch_site() as school:
        sites = [(alone, fill(alone, 1, played, now)), (school, fill(school, CLASSES, played, now))]
        yield Row("Answers in the school", f"{CLASSES * CHILDREN * ANSWERS:,}")
        for title, page, span in (
            ("A child's page", "child", None),
            ("A class page", "group", None),
            ("A class page for the whole year", "group", "All"),
            ("The page that sets work", "work", None),
            ("The page of check-ups", "check_ups", None),
            ("The course page", "course", None),
        ):
            times = [
                [seconds_to_draw(site, page, query, span) for site, query in sites]
                for _ in range(ROUNDS)
            ]
            small, large = map(median, zip(*times, strict=True))
            yield milliseconds(f"{title}, that class alone", small)
            yield ratio(f"{title}, in the school", large, small, 2)


def main():
    logging.disable(logging.WARNING)  # Streamlit warns on each run that it has no browser
    return print_table("The grown-ups' pages", rows())


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
