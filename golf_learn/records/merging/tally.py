"""What adding a backup has done so far."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Additions:
    counts: Counter[str] = field(default_factory=Counter)  # of what is new or further on, by kind
    children: set[str] = field(default_factory=set)  # the ids of those who were not here
    # What a grown-up should be told.
    new_animals: dict[str, str] = field(default_factory=dict)  # by child, the one that they had
    settings_kept: set[str] = field(default_factory=set)  # the ids of those whose backup's differ
    new_class_names: dict[str, str] = field(default_factory=dict)  # by the name that was taken
    lessons_kept: list[str] = field(default_factory=list)  # ours, where the backup's differ
    sheets_kept: list[str] = field(default_factory=list)

    @property
    def changed(self) -> bool:
        return self.counts.total() > 0

    def count(self, kind: str, many: int = 1) -> None:
        self.counts[kind] += many
