"""Reading PDFs back, and arithmetic that owes nothing to the code under test."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from io import BytesIO

from pypdf import PdfReader

from golf_learn.activities.outcome import NewAnswer
from golf_learn.records import answers, children, classes
from golf_learn.tutor.questions import parse_sum
from golf_learn.tutor.skills import skill_of

NOW = datetime(2026, 3, 2, 10, tzinfo=UTC)
SIZES = {"a4": (595, 842), "letter": (612, 792)}
_POINTS = {"A": 1, "J": 10, "Q": 10, "K": 0}


def texts(pdf):
    """Each page's text, with single spaces and an ASCII minus."""
    return [tidy(page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


def tidy(text):
    return re.sub(r"[^\S\n]+", " ", text.replace("−", "-"))


def sizes(pdf):
    boxes = (page.mediabox for page in PdfReader(BytesIO(pdf)).pages)
    return {(round(box.width), round(box.height)) for box in boxes}


def numbers(text):
    return [int(found) for found in re.findall(r"-?\d+", tidy(text))]


def add_up(text):
    signed = re.sub(r"[ ()]", "", text).replace("+-", "-")
    return sum(map(int, re.findall(r"[-+]?\d+", signed)))


def hand_score(ranks):
    matched = {2: 0, 3: -5, 4: -10}
    return sum(
        matched[count] if count > 1 else int(_POINTS.get(rank, rank))
        for rank, count in Counter(ranks).items()
    )


def key_lines(pages):
    """The key's numbered lines, as (number, the rest)."""
    keys = "\n".join(page for page in pages if is_key(page))
    keys = keys.replace(" \n", " ")  # a long cause takes two lines
    return [(int(n), rest) for n, rest in re.findall(r"^(\d+)\. ?(.+)$", keys, re.MULTILINE)]


def is_key(page):
    return "Likeliest wrong answer" in page


def checked_answer(line):
    """The answer on a line of the key, once its arithmetic is seen to hold."""
    if found := re.match(r"(-?\d+) is lower than (-?\d+)", line):
        assert int(found[1]) < int(found[2]), line
        return int(found[1])
    if found := re.match(r"(\d+) = (\d+ \+ \d+)", line):
        line = f"{found[2]} = {found[1]}"
    ranks, _, line = line.rpartition(" scores ")
    if found := re.match(r"([-+()\d ]+) = (-?\d+)", line):
        total = int(found[2])
        assert add_up(found[1]) == total, line
    else:
        assert ranks, line
        total = numbers(line)[0]
    if ranks:
        assert hand_score(ranks.split()) == total, (ranks, line)
    return total


def enrol(site, *names, class_name="Year 2", **columns):
    """The class's id and its children."""
    with site.database.write() as db:
        class_id = classes.add(db, class_name, NOW)
        for place, name in enumerate(names):
            when = NOW + timedelta(seconds=place)
            children.add(db, "fox", when, given_name=name, class_id=class_id, **columns)
        return class_id, children.in_class(db, class_id)


def did(site, child, sums):
    """Store a child's first tries, given as {"27 + 19": 36}."""
    with site.database.write() as db:
        for text, tried in sums.items():
            question = parse_sum(text)
            right = tried == question.answer
            facts = ("sum", text, skill_of(question), (tried,), (), int(not right), True, right)
            answers.save(
                db, NewAnswer(child.id, text, "practice", None, *facts), NOW - timedelta(1)
            )


FORGETS_TO_CARRY = {"27 + 19": 36, "38 + 25": 53, "46 + 17": 53, "58 + 24": 72, "19 + 13": 22}
KNOWS_SMALL_SUMS = {"4 + 3": 7, "5 + 2": 7, "6 + 3": 9, "2 + 2": 4, "7 + 1": 8}
