"""What a child was probably thinking is read back as text, and held against arithmetic."""

import re
from datetime import UTC, datetime

import pytest

from golf_learn.progress.habits import Example, Habit, habits
from golf_learn.progress.thinking import account_of, probably_thinking
from golf_learn.records import history
from golf_learn.tutor.mistakes import thinking, wrong_answers
from golf_learn.tutor.questions import Sum
from golf_learn.tutor.slips.slip import MISTAKES
from golf_learn.words import say, translate
from tests.history import History
from tests.tutor.test_mistakes import KINDS, WORKED, ask, questions

N = r"(-?\d+)"
SUM = r"-?\d+(?: [-+] \d+)*"
PLACES = {"ones": 1, "tens": 10, "hundreds": 100}
CLAIMS = {
    rf"= {N}\. I write the {N} and move on": lambda total, digit: total % 10 == digit,
    rf"= {N}\. I write the {N} and move the {N}": lambda total, a, b: 10 * a + b == total,
    rf"= {N}\. I put a 1 in the next column all the same": lambda total: total < 10,
    rf"taking {N} from {N} looks hard, so I turn it round: {N} - {N}": (
        lambda b, a, c, d: a < b and (b, a) == (c, d)
    ),
    rf"I have only {N} and must take {N}": lambda a, b: a < b < 10,
    rf"I read {N} as {N}": lambda a, b: -a == b > 0,
    rf"{N} is near {N}": lambda a, ten: ten % 10 == 0 and abs(a - ten) <= 2,
    rf"I split {N} into {N} and {N}": lambda whole, a, b: a + b == whole,
    rf"the {N} tens? in {N} as {N} one": lambda tens, whole, ones: tens == ones == whole // 10,
    rf"count {N} itself as the first of my {N} hops?, so I stop at {N}": (
        lambda start, hops, end: abs(end - start) == hops - 1
    ),
    rf"From {N} I make {N} hops? in place of {N}, so I stop at {N}": (
        lambda start, hops, size, end: abs(end - start) == hops and abs(hops - size) == 1
    ),
    rf"I reach {N}, and write its digits in another order: {N}": (
        lambda a, b: sorted(str(a).replace("0", "")) == sorted(str(b).replace("0", ""))
    ),
    rf"{N} has a 0 where .* the {N}\b": lambda top, digit: {"0", str(digit)} <= set(str(top)),
    rf"the {N} under the first digit of {N}, so it counts as {N}": (
        lambda short, long, worth: str(short).ljust(len(str(long)), "0") == str(worth)
    ),
}


def value_of(terms):
    return sum(int(term.replace(" ", "")) for term in re.findall(r"(?:[-+] ?)?\d+", terms))


def faults(question, given, text):
    text = text.replace("−", "-")
    for terms, total in re.findall(rf"({SUM}) = {N}", text):
        if value_of(terms) != int(total):
            yield "an untrue sum"
    for claim, holds in CLAIMS.items():
        found = re.search(claim, text, re.IGNORECASE)
        if found and not holds(*map(int, found.groups())):
            yield "an untrue claim"
    if (found := re.search(rf"I reach {N}", text)) and int(found[1]) != question.answer:
        yield "not the right answer"
    # A thought that works the whole sum through must arrive where the child did.
    partial = re.match("I come to|I begin|I leave the signs|In the|Further", text)
    end = re.search(rf"(?:=|:|hand is|stop at|I write) {N}\.(?: I stop there\.)?$", text)
    if end and not partial and int(end[1]) != given:
        yield "not the child's answer"
    column = re.match(r"In the (\w+), (?:taking )?(\d) (?:\+|from) (\d)\b", text)
    if column and isinstance(question, Sum):
        own = {abs(term) // PLACES[column[1]] % 10 for term in question.addends}
        if not {int(column[2]), int(column[3])} <= own:
            yield "not the child's digits"


def example(text, given):
    return Example(ask(text), given, datetime.now(UTC), "add-regroup", on_paper=False)


@pytest.mark.parametrize("kind", KINDS)
def test_every_thought_is_true(kind):
    for question in questions(kind):
        for mistake, given in wrong_answers(question):
            if own := thinking(question, given, mistake):
                assert list(faults(question, given, say(own))) == [], (question, given, say(own))


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("In the ones, 7 + 9 = 15. I write the 5 and move on.", "an untrue sum"),
        ("In the ones, 7 + 9 = 16. I write the 1 and move on.", "an untrue claim"),
        ("In the ones, 8 + 5 = 13. I write the 3 and move on.", "not the child's digits"),
        ("I see the numbers, and work out 27 − 19 = 8.", "not the child's answer"),
    ],
)
def test_the_check_catches_an_untrue_thought(sentence, fault):
    assert list(faults(ask("27 + 19"), 36, sentence)) == [fault]


def test_every_mistake_can_be_told_in_the_childs_numbers_and_in_no_others():
    told = {m for m, text, given in WORKED if any(thinking(ask(text), n, m) for n in given)}
    assert told == set(MISTAKES)
    assert [m for m in MISTAKES if re.search(r"\d", translate(f"mistakes.{m}.thinking"))] == []


@pytest.mark.parametrize(
    ("mistake", "text", "given", "opening"),
    [
        ("carry_dropped", "38 + 25", 53, "38 + 25. “In the ones, 8 + 5 = 13. I write the 3 and"),
        ("adjusted_wrong_way", "52 - 19", 31, "52 − 19. “19 is near 20, and 52 − 20 = 32. Then,"),
        ("carry_dropped", "5 + 4 + 8", 7, "5 + 4 + 8. “In the ones, 5 + 4 + 8 = 17."),
        ("king_as_ten", "K 3 4 2", 19, "a hand of K, 3, 4 and 2. “I count a King as 10, so"),
        ("digits_reversed", "41 or 38", 41, "the lower of 41 and 38. Either digit"),
    ],
)
def test_the_account_is_of_the_childs_own_sum(mistake, text, given, opening):
    account = probably_thinking("Ada", mistake, example(text, given))
    assert account.startswith(f"Ada gave {given} for {opening}")


def test_the_example_is_one_that_fits_no_other_mistake():
    habit = Habit("smaller_from_larger", (example("40 - 5", 45), example("42 - 19", 37)))
    assert habit.clearest.sum == "42 − 19"


def test_a_grown_up_hears_of_another_mistake_that_fits_most_of_the_same_answers(site):
    def account(slips):
        child = History(site).slips(slips)
        with site.database.read() as db:
            (habit,) = habits(history.answered(db, child.id))
        return account_of("Ada", habit)

    assert "also fit “Forgets to carry”" in account({"27 + 5": 22, "69 + 5": 64, "48 + 31": 17})
    assert "also fit" not in account({"27 + 19": 36, "38 + 14": 42, "56 + 27": 73})


def test_miscounting_is_practised_on_the_smallest_sums_that_show_it(site):
    child = History(site).slips({"61 - 4": 58, "52 - 6": 47, "73 - 5": 69, "5 + 3": 7})
    with site.database.read() as db:
        assert [habit.skill for habit in habits(history.answered(db, child.id))] == [
            "add-within-10"
        ]
