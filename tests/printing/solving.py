"""Answering a printed question from its words alone, to hold against its line in the key."""

import re
from collections import Counter

from tests.printing.reading import add_up, checked_answer, numbers, tidy

SUM = r"-?\d+(?: [-+] (?:\d+|\(-\d+\)))*"
_NUMBER, _IN_A_SCORECARD, _HEADING, _IN_A_COLUMN = 7.5, 6.5, 12.5, 19.3  # points
_PLACES = {"one": 1, "ten": 10, "hundred": 100}


def asked_on(page):
    """Each question of a PDF's page, by its number. The size of the print tells what a piece is."""
    pieces = []
    page.extract_text(
        visitor_text=lambda text, *rest: pieces.append((tidy(text), round(rest[-1], 1)))
    )
    asked, text, number, last, holes = {}, "", None, None, []
    for piece, size in (pair for pair in pieces if pair[0].strip()):
        if size == _NUMBER and piece.strip().isdigit():
            number, text = int(piece), ""
            asked[number] = ""
        elif size == _IN_A_SCORECARD and piece.strip().isdigit():
            *scores, start = map(int, re.findall(r"-?\d+", text.rpartition("Score")[2]))
            done = holes.count(text)
            holes.append(text)
            asked[int(piece)] = f"{text} | {start + sum(scores[:done])}"
        elif size == _HEADING or piece.strip() in ("Hole", "Golf Learn", "For the family"):
            number, text, holes = None, "", []
        else:
            # A picture's numbers come a digit at a time, and so do those of a column sum.
            joins = size == last and len(piece.strip() if size == _IN_A_COLUMN else piece) == 1
            text += piece.strip() if joins else f" {piece.strip()}"
            if number:
                asked[number] = " ".join(text.split())
        last = size
    return asked


def check(asked, line):
    """`asked` is the question as printed, and `line` is what the key says of it."""
    for pattern, holds in _CHECKS.items():
        if found := re.match(pattern, line):
            assert holds(asked, *found.groups()), (asked, line)
            return
    raise AssertionError(f"Nothing can check {line!r}.")


def _worth(text):
    parts = re.findall(r"(\d+) (one|ten|hundred)", text)
    return sum(int(count) * _PLACES[place] for count, place in parts) if parts else add_up(text)


def _equation(asked, left, right):
    """Both sides agree, and the sheet has these numbers, or all but one."""
    if asked.isdigit():  # a whole and one part, in their rings
        return asked == left + right.partition(" ")[0] and add_up(right) == int(left)
    unseen = Counter(re.findall(r"\d+", f"{left} {right}")) - Counter(re.findall(r"\d+", asked))
    return _worth(left) == _worth(right) and unseen.total() <= 1


def _gap(asked, answer, left, right):
    if "How many" in asked:
        return int(answer) == _story(asked) and add_up(left) == add_up(right)
    filled = asked.replace("__", answer, 1)
    return filled.startswith(f"{left} = {right}") and add_up(left) == add_up(right)


def _story(told):
    *sentences, question = told.partition("?")[0].split(". ")
    a, b, *_ = given = numbers(" ".join(sentences))
    if "together" in told.partition("?")[0]:
        return a + b if "together" in question else a - b
    if re.match("How many (more|fewer)", question) or any("some" in one for one in sentences[1:]):
        return abs(a - b)
    if " than " in sentences[1]:
        return a + b if ("more" in sentences[1]) != ("That is" in sentences[1]) else a - b
    ways = [1 if "more" in one else -1 for one in sentences[1:]]
    if "some" in sentences[0]:
        return b - ways[0] * a
    return a + sum(way * count for way, count in zip(ways, given[1:], strict=True))


def _verdict(asked, left, sign, right, verdict):
    a, b = add_up(left), add_up(right)
    true = {"=": a == b, "<": a < b, ">": a > b}[sign]
    return asked.startswith(f"{left} {sign} {right}") and true == (verdict == "true")


def _mended(asked, sum_, wrote, right):
    lines = re.findall(rf"({SUM}) = (-?\d+)", asked)
    wrong = [line for line in lines if add_up(line[0]) != int(line[1])]
    return len(lines) > 1 and wrong == [(sum_, wrote)] and add_up(sum_) == int(right)


def _chosen(asked, question, choice):
    aim = add_up("".join(re.findall(SUM, question)))
    misfit = next(misfit for words, misfit in _MISFITS.items() if re.search(words, question))
    offered = re.findall(SUM, re.match(r"[^A-Za-z]*", asked.removeprefix(question))[0])
    best, second, *_ = sorted(offered, key=lambda one: misfit(one, aim))
    return best == choice and misfit(best, aim) < misfit(second, aim)


def _ones(sum_):
    return [abs(number) % 10 for number in numbers(sum_)]


_MISFITS = {
    "lowest": lambda one, _: add_up(one),
    "highest": lambda one, _: -add_up(one),
    "quicker": lambda one, _: sum(numbers(one)[1:]),
    "a trade": lambda one, _: sum(_ones(one)) < 10,
    "broken": lambda one, _: _ones(one)[0] >= _ones(one)[1],
    "": lambda one, aim: abs(add_up(one) - aim),
}
_BLOCKS = r"\d+ (?:one|ten|hundred)s?(?:(?: \+|,| and) \d+ (?:one|ten|hundred)s?)*"
_CHECKS = {
    r"(\d+) spots": lambda asked, count: not numbers(asked) and 2 <= int(count) <= 10,
    rf"(\d+) is ({_BLOCKS})": lambda asked, n, parts: numbers(asked) == [int(n)] == [_worth(parts)],
    r"(-?\d+) is (\d+) marks? along from (-?\d+)": lambda asked, n, marks, low: (
        (shown := numbers(asked))[:2] == [int(n), int(low)]
        and int(low) + int(marks) * (shown[-1] - int(low)) / 10 == int(n)
    ),
    rf"({SUM}) ([=<>]) ({SUM}) is (true|false)": _verdict,
    rf"({SUM}) = (-?\d+) is wrong: it is (-?\d+)": _mended,
    rf"({SUM}) fits the story": lambda asked, sum_: sum_ in asked and add_up(sum_) == _story(asked),
    rf"([A-Z][a-z][^?]*\?) ({SUM})": _chosen,
    rf"(\d+), because ({SUM}) = ({SUM})": _gap,
    r"((-?\d+) is lower than (-?\d+))": lambda asked, line, *both: (
        checked_answer(line) == min(numbers(asked)[:2])
        and {*map(int, both)} == {*numbers(asked)[:2]}
    ),
    r"(([\dAJQK ]+) scores .*)": lambda asked, line, ranks: (
        checked_answer(line) is not None and not Counter(ranks.split()) - Counter(asked.split())
    ),
    rf"({_BLOCKS}|{SUM}) = ({_BLOCKS}|{SUM})": _equation,
}
