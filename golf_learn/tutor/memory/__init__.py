"""What should come back on a later day: number facts, and the lessons that a child has finished.

Nothing here is stored. It is all worked out from the child's answers and their dates.
"""

from golf_learn.tutor.memory.facts import NUMBERS, Fact, fact_of
from golf_learn.tutor.memory.schedule import FactStage, Memory, remembered

__all__ = ["NUMBERS", "Fact", "FactStage", "Memory", "fact_of", "remembered"]
