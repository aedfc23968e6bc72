"""What a child has chosen for themself: a hat, a ball, a flag, and where their stickers go."""

from dataclasses import dataclass, replace

from golf_learn.pictures.keepsakes import BALLS, FLAGS, HATS

PLAIN = "plain"
KEEPSAKES = {"hat": HATS, "ball": BALLS, "flag": FLAGS}
FINISHES_FOR_A_GIFT = 3  # after the first, which earns one at once
ACROSS, DOWN = 6, 4  # spots in a picture. The smallest phone has room for a finger on each


@dataclass(frozen=True)
class Kit:
    owned: tuple[str, ...] = ()  # each as its kind and name: "hat/crown"
    hat: str = PLAIN
    ball: str = PLAIN
    flag: str = PLAIN

    def gifts_due(self, finishes: int) -> int:
        """Only finishing counts, so neither a right answer nor a wrong one changes this."""
        earned = -(-finishes // FINISHES_FOR_A_GIFT)
        return max(min(earned, sum(map(len, KEEPSAKES.values()))) - len(self.owned), 0)

    def has(self, thing: str) -> bool:
        return thing in self.owned or thing.endswith(f"/{PLAIN}")

    def uses(self, thing: str) -> bool:
        return thing in (f"hat/{self.hat}", f"ball/{self.ball}", f"flag/{self.flag}")

    def using(self, thing: str) -> "Kit":
        kind, _, name = thing.partition("/")
        return replace(
            self,
            owned=self.owned if self.has(thing) else (*self.owned, thing),
            hat=name if kind == "hat" else self.hat,
            ball=name if kind == "ball" else self.ball,
            flag=name if kind == "flag" else self.flag,
        )


@dataclass(frozen=True)
class StuckOn:
    """A sticker in a course's picture."""

    sticker: str
    place: str
    spot: int  # counted along the rows
