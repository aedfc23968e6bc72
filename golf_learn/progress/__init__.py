"""Figures and sentences for grown-ups, worked out afresh from the stored answers."""

from golf_learn.progress.child import ChildReport, child_report
from golf_learn.progress.counts import SkillCount
from golf_learn.progress.habits import Example, Habit
from golf_learn.progress.period import Period

__all__ = ["ChildReport", "Example", "Habit", "Period", "SkillCount", "child_report"]
