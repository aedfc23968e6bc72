"""Which answers came before which.

A sheet is set out by kind of question, so its last sums are no newer than its first. Whatever
depends on order takes answers a sitting at a time: one sum on a screen, or a whole marked sheet.
"""

from collections.abc import Iterable, Iterator, Sequence

from golf_learn.records.history import StoredAnswer


def sittings(answers: Iterable[StoredAnswer]) -> list[list[StoredAnswer]]:
    found: list[list[StoredAnswer]] = []
    for answer in answers:
        if found and _same_sheet(found[-1][-1], answer):
            found[-1].append(answer)
        else:
            found.append([answer])
    return found


def latest(answers: Sequence[StoredAnswer], count: int) -> Sequence[StoredAnswer]:
    """The last `count`, or more where that would cut a sheet in two."""
    start = max(len(answers) - count, 0)
    while start and _same_sheet(answers[start - 1], answers[start]):
        start -= 1
    return answers[start:]


def with_misses_spread(answers: Iterable[StoredAnswer]) -> Iterator[StoredAnswer]:
    """For what must take them one by one: a sheet's misses are spread evenly through each skill."""
    for sitting in sittings(answers):
        alike: dict[tuple[str, bool], list[StoredAnswer]] = {}
        for answer in sorted(sitting, key=lambda one: (one.question, one.solved, one.supports)):
            alike.setdefault((answer.skill, answer.solved), []).append(answer)
        placed = [
            ((place + 0.5) / len(some), answer)
            for some in alike.values()
            for place, answer in enumerate(some)
        ]
        yield from (answer for _, answer in sorted(placed, key=lambda pair: pair[0]))


def _same_sheet(one: StoredAnswer, other: StoredAnswer) -> bool:
    return one.on_paper and (one.at, one.source_id) == (other.at, other.source_id)
