"""Children taking check-ups, with answers that the test chooses."""

from datetime import UTC, datetime, timedelta

from golf_learn.people.set_work import Work, set_work
from golf_learn.records import browsers
from golf_learn.tutor.check_ups import check_up_named
from tests.device import Device


def right(question):
    return question.answer


def wrong(question):
    others = (choice for choice in question.choices if choice != question.answer)
    return next(others, question.answer + 37)


def not_yet(question):
    return None


def drops_the_carry(question):
    """In a plain sum. Anything else they get right."""
    return question.answer - 10 * (question.kind == "sum")


def at_home(site, child_id, which="1"):
    device = Device(site, child_id.ljust(64, which))
    with site.database.write() as db:
        browser = browsers.load(db, device.id)
        browsers.save(db, browser, device.now, child_id=child_id, place={"screen": "home"})
    return device


def begin(site, child_id, name, later=timedelta()):
    with site.database.write() as db:
        set_work(db, [child_id], Work("check-up", name), datetime.now(UTC))
    device = at_home(site, child_id)
    device.now += later
    return device.tap("work", f"work:check-up/{name}", "next")


def action_for(scene, answering):
    answer = answering(scene.attempt.question)
    return "pass" if answer is None else f"answer:{answer}"


def answer(device, answering, most=99):
    """The questions that were asked."""
    asked = []
    while len(asked) < most and (scene := device.scene).name == "check-up":
        asked.append(scene.attempt.question)
        device.tap(action_for(scene, answering))
    return asked


def take(site, child_id, name, answering, most=99):
    return answer(begin(site, child_id, name), answering, most)


def by_number(name, usual=right, **others):
    """`by_number(name, q2=wrong, q5=not_yet)` answers the rest as usual."""
    numbers = {asked.question: asked.number for asked in check_up_named(name).questions}
    return lambda question: others.get(f"q{numbers[question]}", usual)(question)
