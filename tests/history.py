"""Children with a known history, written straight into the database."""

from datetime import UTC, datetime, timedelta

from golf_learn.activities.outcome import NewAnswer
from golf_learn.printing.marking import Mark, save_marks
from golf_learn.printing.sheet import Handout, Sheet, SheetItem
from golf_learn.progress import child_report
from golf_learn.records import answers, browsers, children, classes
from golf_learn.records.tables import new_id
from golf_learn.tutor.questions import from_text
from golf_learn.tutor.skills import skill_of

DROPPED_CARRIES = {"27 + 19": 36, "38 + 25": 53, "46 + 17": 53}


def add_class(site, name="Robins"):
    with site.database.write() as db:
        return classes.add(db, name, datetime.now(UTC))


class History:
    """One child. Each answer comes a second after the one before, from `at` onwards."""

    def __init__(self, site, name="Ada", at=None, **columns):
        self.site, self.at = site, at or datetime.now(UTC) - timedelta(minutes=30)
        with site.database.write() as db:
            self.id = children.add(db, "fox", self.at, given_name=name, **columns)

    @property
    def child(self):
        with self.site.database.read() as db:
            return children.load(db, self.id)

    def signed_in(self):
        """Seen on a device of their own, as of their latest answer."""
        with self.site.database.write() as db:
            browsers.save(db, browsers.load(db, self.id), self.at, child_id=self.id)
        return self

    def answer(
        self, text, *wrong, supports=(), solved=True, source="game", rung=None, prompt=False
    ):
        kind = "missing" if "?" in text else "hand" if text.endswith("y)") else "sum"
        kind = "story" if ":" in text else "compare" if " or " in text else kind
        question = from_text(kind, text)
        rung = len(wrong) if rung is None else rung
        tries = (*wrong, question.answer) if solved else wrong
        unaided = solved and not rung and not {"picture", "together"} & set(supports)
        filed = (self.id, new_id(), source, None, question.kind, text, skill_of(question))
        self.at += timedelta(seconds=1)
        with self.site.database.write() as db:
            answers.save(
                db, NewAnswer(*filed, tries, supports, rung, solved, unaided, prompt), self.at
            )
        return self

    def right(self, text, times=1, **how):
        for _ in range(times):
            self.answer(text, **how)
        return self

    def missed(self, text, times=1):
        """By the help key, so that no mistake can be named."""
        return self.right(text, times, rung=1)

    def slips(self, sums=DROPPED_CARRIES, **how):
        for text, wrong in sums.items():
            self.answer(text, wrong, **how)
        return self

    def sheet(self, *marked):
        """Marked at one go, from each sum and what the child wrote."""
        items = tuple(SheetItem(from_text("sum", text), "row") for text, _ in marked)
        copy = Handout(Sheet((), items[0], items, "none"), new_id())
        marks = [
            Mark() if wrote == item.question.answer else Mark(True, wrote)
            for item, (_, wrote) in zip(items, marked, strict=True)
        ]
        self.at += timedelta(seconds=1)
        with self.site.database.write() as db:
            save_marks(db, copy, self.id, marks, self.at)
        return self

    def report(self, *period):
        child = self.child
        with self.site.database.read() as db:
            return child_report(db, child, max(self.at, datetime.now(UTC)), *period)

    def count(self, skill):
        return next(count for count in self.report().skills if count.skill == skill)

    def stored(self, read, *more):
        with self.site.database.read() as db:
            return read(db, self.id, *more)
