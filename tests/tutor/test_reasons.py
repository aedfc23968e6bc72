"""Birdie's reason for a step on a hand is true of that step, wherever the child has got to."""

from random import Random

from golf_learn.game.rules import RULE_SETS
from golf_learn.game.scoring import score
from golf_learn.tutor.ladder.aloud import thoughts
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.frames import Frames
from golf_learn.tutor.mats.mat import parts_of
from golf_learn.tutor.mats.telling import last_sentence
from golf_learn.tutor.questions import Hand
from golf_learn.words import say
from tests.tutor.asking import ask


def test_the_two_that_make_ten_are_named():
    assert [say(one.say) for one in thoughts(ask("10 6 4 8: family").mats("columns")[0])][1:3] == [
        "6 and 4 make another ten, so add the 6 next. 10 and 6 make 16.",
        "The 4 will just fill the frame. 16 and 4 make 20.",
    ]


def steps_on(kind):
    random = Random(0)
    for _ in range(1500):
        rules = random.choice(list(RULE_SETS.values()))
        for mat in Hand(score(random.sample(rules.deck, 4), rules)).mats("columns"):
            if type(mat) is kind:
                begun = mat.after(random.choices(mat.moves(), k=random.choice([0, 0, 1, 2])))
                yield from ((lying, step) for lying, step in begun.plan() if step.moves)


def check_every_reason(kind, claims):
    met = set()
    for mat, step in steps_on(kind):
        why = last_sentence(step.why)
        name, true = why.code.removeprefix("hint.why."), claims(mat, step, dict(why.values))
        assert true[name], (mat, say(why))
        met.add(name)
    assert met == set(true)


def test_each_reason_on_the_cards():
    def claims(mat, step, said):
        index, start = parts_of(step.moves[0])[1], mat.so_far
        left = [
            group.value - added for group, added in zip(mat.hand.groups, mat.added, strict=True)
        ]
        more, others = left.pop(index), [one for one in left if one]
        pair = said == {"more": more, "partner": 10 - more} and 10 - more in others
        return {
            "blank": not more,
            "twice": mat.hand.twin and not start,
            "again": more == start,
            "spots": not start,
            "count_on_spots": said == {"start": start},
            "tens_first": more == 10 and all(one in (0, 10) for one in mat.added),
            "ten_is_easy": more == 10,
            "partners_first": pair and not start,
            "partners_next": pair and start and start % 10 == 0,
            "fills": said == {"more": more} and start % 10 + more == 10,
            "room": said == {"more": more} and start % 10 + more < 10,
            "needs": said.get("start") == start and 0 < said.get("gap", 0) == -start % 10 < more,
            "highest": others and more >= max(others),
            "last_card": not others,
        }

    check_every_reason(Cards, claims)


def test_each_reason_on_the_frames():
    def claims(mat, step, said):
        source, counts = parts_of(step.moves[0])[1], list(map(len, mat.frames))
        start, more = counts[mat.target(source)], counts[source]
        return {
            "count_on": start >= more,
            "partners": start + more == 10,
            "leave_tens": 10 in counts and max(start, more) < 10,
            "needs": said.get("start") == start and said["gap"] == 10 - start < more,
        }

    check_every_reason(Frames, claims)
