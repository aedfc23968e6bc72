import csv
import random
import re
from pathlib import Path

import pytest

from golf_learn.game.rules import parse_rules
from golf_learn.game.scoring import score
from golf_learn.tutor.mistakes import name_mistakes, nudge, wrong_answers
from golf_learn.tutor.questions import Compare, Hand, Missing, Sum, from_text, parse_sum
from golf_learn.tutor.slips.slip import DIRECTION, MISTAKES
from golf_learn.words import catalogue, say, translate

HERE = Path(__file__).parent
TABLE = (HERE / "mistakes.tsv").read_text(encoding="utf-8").splitlines()
CASES = list(csv.DictReader(TABLE, delimiter="\t"))
RULES = [
    "family",
    "little",
    "knock",
    "family+no-minus",
    "knock+no-minus",
    "knock+pairs-cancel",
    "knock+queens-zero+twos-minus-two",
]


def ask(text):
    if "?" in text:
        return from_text("missing", text)
    if " or " in text:
        return from_text("compare", text)
    if text.endswith(")") and re.search("[a-z]", text):
        return from_text("hand", text)
    return parse_sum(text) if re.search("[-+−]", text) else from_text("hand", f"{text} (family)")


def answers(text, mistake):
    return {answer for name, answer in wrong_answers(ask(text)) if name == mistake}


@pytest.mark.parametrize("case", CASES, ids=lambda c: c["must_name"])
def test_each_case_is_named_first(case):
    assert name_mistakes(ask(case["question"]), int(case["answer"]))[0] == case["must_name"]


# Every answer that the method can give, worked separately from the code.
WORKED = [
    ("carry_dropped", "268 + 157", {415, 325, 315}),
    ("carry_dropped", "96 + 17", {103, 13, 3}),
    ("carry_dropped", "19 + 29 + 39", {77, 67}),
    ("carry_dropped", "-27 - 19", {-36}),
    ("carry_dropped", "9 8 10 2", {19}),
    ("carry_dropped", "42 + 15", set()),
    ("column_sums_side_by_side", "268 + 157", {31115}),
    ("column_sums_side_by_side", "999999 + 999999", {181818181818}),
    ("carry_digits_swapped", "39 + 26", {101}),
    ("carry_not_needed", "312 + 145", {467, 557}),
    ("carry_not_needed", "38 + 25", set()),
    ("left_aligned", "6 + 213", {813}),
    ("left_aligned", "87 - 2", {67}),
    ("digit_added_to_both_columns", "61 + 3", {94}),
    ("digit_added_to_both_columns", "87 + (-2)", {65}),
    ("adds_all_digits", "46 - 12", {13}),
    ("smaller_from_larger", "512 - 378", {266}),
    ("smaller_from_larger", "31 + (-4)", {33}),
    ("smaller_from_larger", "20 + 11 - 4", {33}),
    ("smaller_from_larger", "58 - 23", set()),
    ("borrow_no_decrement", "512 - 378", {144, 234, 244}),
    ("borrow_adds_ten", "73 - 28", {65}),
    ("zero_instead_of_borrow", "572 - 138", {440}),
    ("ten_lost", "96 - 41", {45}),
    ("borrow_across_zero", "504 - 8", {596, 406}),
    ("borrow_across_zero", "3002 - 7", {3995, 2005}),
    ("borrow_across_zero", "514 - 8", set()),
    ("wrong_operation", "30 + 12", {18}),
    ("wrong_operation", "20 - 3 - 4", {19, 21, 27}),
    ("ignores_minus", "-4 + (-9)", {5, -5, 13}),
    ("ignores_minus", "6 - (-2)", {4}),
    ("ignores_minus", "9 - 4", set()),
    ("adds_then_attaches_minus", "4 + (-10)", {-14}),
    ("sign_flipped", "-3 + 8", {-5}),
    ("stops_at_zero", "3 - 10 + 9", {9}),
    ("wrong_way_below_zero", "-10 + 4", {-14}),
    ("off_by_one", "15 - 6", {8, 10}),
    ("one_number_only", "23 + 8", {23, 8}),
    ("one_number_only", "2 + 4 + 9", {13, 11, 6, 2}),
    ("digits_reversed", "50 - 12", {83}),
    ("written_as_spoken", "100 + 23", {100203, 10023, 1203}),
    ("zero_left_out", "2000 + 40", {240}),
    ("zero_left_out", "60 + 40", set()),
    ("teen_for_ty", "35 + 35", {17}),
    ("court_cards_counted_on", "J Q K 2", {25, 38}),
    ("king_as_ten", "K K 3 4 (knock)", {17, 27}),
    ("ace_as_eleven", "A K 2 5 (little)", {18}),
    ("ace_as_eleven", "A A 2 5", set()),
    ("pair_counted", "3 3 Q Q", {3, 6, 10, 13, 16, 20, 23, 26}),
    ("false_pair", "10 J Q 3", {13}),
    ("set_as_zero", "9 9 9 9", {0}),
    ("set_counted", "9 9 9 9", {36}),
    ("card_left_out", "K 2 7 Q", {17, 12, 9}),
    ("smaller_from_larger", "4 - 12", {8, 12, -12}),
    # In the head
    ("adjusted_wrong_way", "45 + 28", {77}),
    ("adjusted_wrong_way", "29 + 14", {45}),
    ("adjusted_wrong_way", "234 - 99", {133}),
    ("adjusted_wrong_way", "56 + 21", {75}),
    ("adjusted_wrong_way", "45 + 23", set()),
    ("adjustment_forgotten", "28 + 39", {68, 69}),
    ("adjustment_forgotten", "73 - 8", {63}),
    ("adjustment_forgotten", "79 - 18", set()),
    ("near_double_wrong_way", "26 + 25", {49, 53}),
    ("near_double_wrong_way", "6 + 8", {10, 18}),
    ("near_double_wrong_way", "6 + 6", set()),
    ("both_ones_taken", "153 - 38", {109}),
    ("both_ones_taken", "60 - 27", set()),
    ("tens_wrong_way", "85 - 32", {113, 57}),
    ("tens_wrong_way", "85 - 30", set()),
    ("ones_copied_after_break", "90 - 46", {46}),
    ("ones_copied_after_break", "98 - 46", set()),
    ("ten_as_one", "57 - 30", {54}),
    ("ten_as_one", "20 + 35", {37, 28}),
    ("two_minuses_make_plus", "-15 - 20", {35}),
    ("two_minuses_make_plus", "-5 + 2", set()),
    # The rules in force
    ("pair_counted", "6 6 2 3 (knock)", set()),
    ("pair_counted", "6 6 2 3 (knock+pairs-cancel)", {11, 17}),
    ("false_pair", "6 6 2 3 (knock)", {5}),
    ("false_pair", "JD Q 2 3 (knock)", set()),
    ("set_as_zero", "4 4 4 2 (little)", set()),
    ("set_as_zero", "8 8 8 6 (family+no-minus)", set()),
    ("set_as_zero", "8 8 8 6 (knock)", set()),
    ("set_as_zero", "8 8 8 6 (knock+pairs-cancel)", {6}),
    ("set_counted", "4 4 4 2 (little)", {14, 6}),
    ("ignores_minus", "8 8 8 6", {11}),
    ("ignores_minus", "JS JH 5 9 (knock)", {14, 16}),
    ("ignores_minus", "JS 3 5 9 (knock+no-minus)", set()),
    ("ignores_minus", "2 3 5 9 (knock+twos-minus-two)", {19}),
    ("stops_at_zero", "8 8 8 2", {0}),
    ("sign_flipped", "9 9 9 9", {10}),
    # The other kinds of question
    ("wrong_operation", "7 + ? = 10", {17}),
    ("zero_instead_of_borrow", "7 + ? = 10", set()),
    ("off_by_one", "7 + ? = 10", {2, 4}),
    ("smaller_from_larger", "38 + ? = 41", {17}),
    ("ignores_minus", "-5 or -2", {-2}),
    ("ignores_minus", "-2 or 5", set()),
    ("digits_reversed", "41 or 38", {41}),
    ("digits_reversed", "48 or 31", set()),
    ("teen_for_ty", "40 or 14", {40}),
]


@pytest.mark.parametrize(("mistake", "text", "expected"), WORKED)
def test_each_method_on_other_numbers(mistake, text, expected):
    assert answers(text, mistake) == expected
    assert all(mistake in name_mistakes(ask(text), answer) for answer in expected)


def test_the_tables_cover_every_mistake():
    assert len(set(MISTAKES)) == len(MISTAKES) == 41
    assert {mistake for mistake, _, expected in WORKED if expected} == set(MISTAKES) > DIRECTION


def test_all_that_fit_are_named_likeliest_first():
    fitting = ("smaller_from_larger", "borrow_no_decrement", "wrong_operation")
    assert name_mistakes(ask("40 - 5"), 45) == fitting
    assert name_mistakes(ask("12 - 5"), 17)[0] == "wrong_operation"
    assert name_mistakes(ask("8 + 5"), 3)[0] == "wrong_operation"
    assert wrong_answers(ask("27 + 19"))[0] == ("carry_dropped", 36)
    assert wrong_answers(ask("9 + 4"))[0][0] in ("off_by_one", "wrong_operation")


@pytest.mark.parametrize(
    ("text", "given", "first", "second"),
    [
        ("3 - 8", 5, "smaller_from_larger", "sign_flipped"),
        ("2 + (-5)", 3, "sign_flipped", "smaller_from_larger"),
        ("52 - 19", 32, "adjustment_forgotten", "off_by_one"),
        ("6 + 9", 16, "off_by_one", "adjustment_forgotten"),
        ("8 + 9", 19, "near_double_wrong_way", "adjustment_forgotten"),
        ("65 - 27", 28, "both_ones_taken", "ten_lost"),
        ("65 - 23", 32, "ten_lost", "both_ones_taken"),
        ("60 - 27", 47, "smaller_from_larger", "tens_wrong_way"),
        ("20 + 7", 9, "adds_all_digits", "ten_as_one"),
    ],
)
def test_a_mental_method_comes_first_only_where_the_numbers_invite_it(text, given, first, second):
    assert name_mistakes(ask(text), given)[:2] == (first, second)


def test_the_longest_sum_keeps_its_most_telling_slips():
    question = ask(" + ".join(map(str, [*range(1, 11)] * 2)))
    assert "carry_dropped" in name_mistakes(question, 100)
    assert "off_by_one" in name_mistakes(question, 109)


def sum_of(rng, *terms):
    rest = (("-", -n) if n < 0 and rng.random() < 0.5 else ("+", n) for n in terms[1:])
    return Sum(terms[0], tuple(rest))


def several(rng, count, low, high):
    return sum_of(rng, *(rng.randint(low, high) for _ in range(count)))


def deal(rng, name):
    rules = parse_rules(name)
    ranks = rng.sample(rules.ranks, rng.choice((2, 4, len(rules.ranks))))  # to bring matches
    cards = [card for card in rules.deck if card.rank in ranks]
    return Hand(score(rng.sample(cards, rng.choice((1, 2, 3, 4, 4, 4, 4))), rules))


KINDS = {
    "one digit": lambda rng: several(rng, 2, 0, 10),
    "two digits": lambda rng: several(rng, 2, 1, 99),
    "subtraction": lambda rng: sum_of(rng, top := rng.randint(1, 320), -rng.randint(1, top)),
    "negatives": lambda rng: several(rng, 2, -25, 25),
    "minus a negative": lambda rng: Sum(rng.randint(-20, 20), (("-", rng.randint(-20, -1)),)),
    "several": lambda rng: several(rng, rng.randint(3, 5), 0, 30),
    "long": lambda rng: several(rng, rng.randint(3, 20), -10, 15),
    "six digits": lambda rng: several(rng, rng.choice((2, 2, 2, 3)), -999_999, 999_999),
    "missing": lambda rng: Missing(*sorted((rng.randint(-10, 40), rng.randint(-3, 110)))),
    "compare": lambda rng: Compare(*rng.sample(range(-20, 60), 2)),
    **{name: lambda rng, name=name: deal(rng, name) for name in RULES},
}


def questions(kind):
    rng = random.Random(kind)
    return [KINDS[kind](rng) for _ in range(40 if kind == "long" else 120)]


@pytest.mark.parametrize("kind", KINDS)
def test_at_most_a_tenth_of_guesses_are_named_and_a_right_answer_never(kind):
    for question in questions(kind):
        named = [answer for answer in range(-20, 201) if name_mistakes(question, answer)]
        assert len(named) <= 22, question
        assert name_mistakes(question, question.answer) == ()
        assert nudge(question, question.answer) is None


NUMBER = r"−?\d+"
SPELT = {"nothing": 0, "zero": 0, "one": 1, "three": 3, "four": 4, "ten": 10, "hundred": 100}
# Each claim that a nudge can make, and the test of its truth.
CLAIMS = {
    r"(N) and (N) make (N)": lambda a, b, c: a + b == c,
    r"The (N) means (N) one": lambda a, b: a == b < 10,
    r"The (N) in (N) means (N) ten": lambda a, whole, b: a == b == whole // 10,
    r"(N)(?:\. That)? has (N) ten": lambda whole, tens: whole // 10 == tens,
    r"have (N) ones? and need to take (N)": lambda a, b: a < b < 10,
    r"Hop back (N) from (N)\. You can hop right past": lambda size, start: size > start >= 0,
    r"(?:minus on|spot the) (N)": lambda a: a < 0,
    r"Start at (N)\. Hopping": lambda a: a < 0,
    r"(N)\? (?:That is more than|We only need to \w+) (N)": lambda ten, a: (
        ten % 10 == 0 < ten - a <= 2
    ),
    r"(N)\? (?:That is less than|We need to .* all) (N)": lambda ten, a: (
        ten % 10 == 0 < a - ten <= 2
    ),
    r"double (N)\? (N) is more": lambda a, b: a < b,
    r"double (N)\? (N) is less": lambda a, b: a > b,
}


def numbers_in(text):
    return [int(number.replace("−", "-")) for number in re.findall(NUMBER, text)]


def own_numbers(question):
    """The numbers in the question, its running totals, and their digits."""
    if isinstance(question, Hand):
        terms = sorted((group.value for group in question.score.groups), key=lambda n: n < 0)
    else:
        terms = list(question.addends) if isinstance(question, Sum) else []
    totals = [sum(terms[:count]) for count in range(len(terms))]
    whole = {abs(n) for n in (*terms, *totals, *numbers_in(question.written))}
    return whole | {int(digit) for n in whole for digit in str(n)}


def check_nudge(question, given, text):
    assert len(text) <= 90
    assert not re.search("smaller|bigger|can't|cannot|wrong|=", text)
    spelt = [SPELT[each] for each in re.findall("[a-z]+", text.lower()) if each in SPELT]
    spelt += [10 * int(tens) for tens in re.findall(r"(\d+) tens", text)]
    assert abs(question.answer) not in [*map(abs, numbers_in(text)), *spelt]

    unchecked = text
    for pattern, is_true in CLAIMS.items():
        if found := re.search(pattern.replace("N", NUMBER), text):
            claimed = numbers_in(" ".join(found.groups()))
            assert is_true(*claimed)
            unchecked = unchecked.replace(found[0], "")
    if found := re.search(rf"(?:wrote|says) ({NUMBER})", text):
        assert numbers_in(found[1]) == [given]
        unchecked = unchecked.replace(found[0], "")
    assert set(map(abs, numbers_in(unchecked))) <= own_numbers(question)

    if isinstance(question, Hand):
        groups = question.score.groups
        if found := re.search(rf"scores? (?:just )?({NUMBER})", text):
            assert numbers_in(found[1])[0] in [group.value for group in groups]
        assert "pair" not in text or question.score.rules.matches
    elif isinstance(question, Sum) and len(question.addends) == 2:
        if re.search("(?:hop|count|hopping) back|taking .* away|you take \\d", text.lower()):
            assert question.addends[1] < 0
        if re.search("(?:hop|count|hopping) on|are adding|you add \\d", text.lower()):
            assert question.addends[1] >= 0


@pytest.mark.parametrize("kind", KINDS)
def test_every_nudge_is_true_and_keeps_the_answer_back(kind):
    for question in questions(kind):
        for mistake, given in wrong_answers(question):
            text = say(nudge(question, given, without=set(MISTAKES) - {mistake}))
            try:
                check_nudge(question, given, text)
            except AssertionError as error:
                error.add_note(f"{mistake}: {question.written} answered {given}: {text}")
                raise


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        ("6 6 2 3", 17, "6 and 6 make 12! In Golf a pair scores nothing."),
        ("6 6 2 10", 24, "You have a pair! Both of its cards score nothing."),
        ("6 6 K K", 12, "Look, a pair! What does a pair score in Golf?"),
        ("38 + 19", 59, "Did you add 20? That is more than 19. Go back!"),
        ("52 - 19", 32, "Did you take 20? We only need to take 19."),
        ("7 + 8", 17, "Did you double 8? 7 is less, so go down."),
        ("3 - 8", 5, "We start at 3, and 8 goes away. Hop back!"),
        ("4 - 8", 4, "Which number comes first? Start there, and hop back."),
        ("9 + 1", 9, "So close! Start at 9, but do not count it as a hop."),
        ("103 + 10", 112, "So close! Check the ones in 103 and 10."),
        ("5 + 1 + 3 + 8 + 12 + 4 + 6", 29, "Add the numbers in turn. Watch for each new ten!"),
        ("K K K Q", 40, "Look at all those matching cards! What do they score together?"),
        ("8 8 8 K", 5, "Those matching cards score a minus number. They take points off!"),
        ("8 8 8 A", 6, "Three of a kind scores −5. It takes points off!"),
        ("JS JD 5 K (knock)", 16, "That one-eyed Jack scores −1. It takes points off!"),
        ("3 - 5 + 2", 2, "Golf scores can go down into the minus numbers. Keep hopping!"),
        ("-8 + 18", 17, "Tens and ones are different. Keep them apart."),
        ("7 + ? = 10", 17, "7 and 17 make 24. We want to make 10."),
        ("5 + ? = 10", 15, "You have some already. How many more do you need?"),
        ("JS 3 5 9 (knock)", 27, "That Jack has just one eye! It scores −1."),
        ("Q 3 5 9 (knock+queens-zero)", 27, "Remember the house rule: a Queen scores 0."),
    ],
)
def test_wordings(text, given, expected):
    assert say(nudge(ask(text), given)) == expected


def test_nothing_is_said_when_nothing_fits():
    assert nudge(ask("27 + 19"), 150) is None
    assert nudge(ask("9 - 4"), 13, without=DIRECTION) is None


def test_each_mistake_has_words_of_its_own():
    for part in ("title", "thinking", "try", "cause"):
        assert len({translate(f"mistakes.{mistake}.{part}") for mistake in MISTAKES}) == 41
    assert len({catalogue()[f"nudge.{mistake}.plain"] for mistake in MISTAKES}) == 41


def test_the_manual_has_a_true_example_of_each():
    manual = (HERE.parents[1] / "docs" / "mistakes.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \|.+\| (.+) \| (.+) \| (.+) \|$", manual, re.MULTILINE)
    assert sorted(row[0] for row in rows) == sorted(MISTAKES)
    for mistake, text, given, right in rows:
        assert [ask(text).answer] == numbers_in(right)
        assert name_mistakes(ask(text), *numbers_in(given))[0] == mistake
