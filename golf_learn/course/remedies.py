"""Which lesson answers each mistake."""

from collections.abc import Mapping

from golf_learn.tutor.lessons import Lesson

_CARDS = ("card-values",)
# Where there are several, the one on the skill in which the mistake was made, or else the first.
REMEDIES = {
    "carry_dropped": ("add-regroup", "add-past-100"),
    "column_sums_side_by_side": ("add-in-columns",),
    "carry_digits_swapped": ("add-in-columns",),
    "carry_not_needed": ("trade-or-not",),
    "left_aligned": ("add-ones", "subtract-no-regroup"),
    "digit_added_to_both_columns": ("add-ones", "subtract-no-regroup"),
    "adds_all_digits": ("add-no-regroup",),
    "smaller_from_larger": ("take-away-in-columns", "subtract-within-20"),
    "borrow_no_decrement": ("subtract-regroup",),
    "borrow_adds_ten": ("subtract-regroup",),
    "zero_instead_of_borrow": ("subtract-regroup",),
    "ten_lost": ("check-by-adding", "subtract-no-regroup"),
    "borrow_across_zero": ("across-a-zero",),
    "adjusted_wrong_way": ("round-and-adjust", "add-nine"),
    "adjustment_forgotten": ("round-and-adjust", "add-nine"),
    "near_double_wrong_way": ("nearly-a-double",),
    "both_ones_taken": ("back-past-a-ten", "subtract-no-regroup"),
    "tens_wrong_way": ("subtract-no-regroup", "back-past-a-ten"),
    "ones_copied_after_break": ("take-from-a-ten",),
    "ten_as_one": ("add-tens", "tens-and-ones"),
    "two_minuses_make_plus": ("adding-a-minus",),
    "wrong_operation": ("take-away", "missing-numbers", "stories", "add-negative"),
    "ignores_minus": ("add-negative", "below-zero", "up-from-below"),
    "adds_then_attaches_minus": ("up-from-below", "add-negative"),
    "sign_flipped": ("cross-zero",),
    "stops_at_zero": ("cross-zero", "back-through-zero"),
    "wrong_way_below_zero": ("up-from-below", "back-through-zero"),
    "off_by_one": ("add-within-10", "make-ten", "add-within-20", "subtract-within-20"),
    "one_number_only": ("parts-and-wholes", "add-several", "missing-numbers", "two-step-stories"),
    "digits_reversed": ("build-a-number",),
    "written_as_spoken": ("tens-and-ones",),
    "zero_left_out": ("ten-tens",),
    "teen_for_ty": ("build-a-number",),
    "court_cards_counted_on": _CARDS,
    "king_as_ten": _CARDS,
    "ace_as_eleven": _CARDS,
    "pair_counted": _CARDS,
    "false_pair": _CARDS,
    "set_as_zero": _CARDS,
    "set_counted": _CARDS,
    "card_left_out": ("add-several",),
}


def lesson_for(mistake: str, skill: str, course: Mapping[str, Lesson]) -> str:
    lessons = REMEDIES[mistake]
    return next((name for name in lessons if course[name].skill == skill), lessons[0])
