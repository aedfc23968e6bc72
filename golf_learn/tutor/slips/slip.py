"""The mistakes' ids, and what a method hands back."""

from typing import NamedTuple

from golf_learn.tutor.messages import Message, message

# Mistakes about what cards score, as against the adding.
ABOUT_CARDS = (
    "pair_counted",
    "set_as_zero",
    "set_counted",
    "king_as_ten",
    "court_cards_counted_on",
    "ace_as_eleven",
    "false_pair",
)

# When one answer fits several, the earlier is named first: specific before general.
MISTAKES = (
    *ABOUT_CARDS,
    "two_minuses_make_plus",
    "ignores_minus",
    "stops_at_zero",
    "adds_then_attaches_minus",
    "wrong_way_below_zero",
    "card_left_out",
    "carry_dropped",
    "column_sums_side_by_side",
    "smaller_from_larger",
    "sign_flipped",
    "borrow_across_zero",
    "borrow_no_decrement",
    "zero_instead_of_borrow",
    "ten_as_one",
    "near_double_wrong_way",
    "adjustment_forgotten",
    "adjusted_wrong_way",
    "ones_copied_after_break",
    "both_ones_taken",
    "written_as_spoken",
    "zero_left_out",
    "teen_for_ty",
    "digits_reversed",
    "carry_digits_swapped",
    "left_aligned",
    "digit_added_to_both_columns",
    "wrong_operation",
    "tens_wrong_way",
    "borrow_adds_ten",
    "carry_not_needed",
    "ten_lost",
    "off_by_one",
    "adds_all_digits",
    "one_number_only",
)

# Going the wrong way, as against a slip in the working.
DIRECTION = frozenset({"wrong_operation", "ignores_minus", "wrong_way_below_zero"})

# Their nudges speak of columns and trades, which would only muddle a child who is hopping.
IN_COLUMNS = frozenset({
    "carry_dropped", "column_sums_side_by_side", "smaller_from_larger", "borrow_across_zero",
    "borrow_no_decrement", "zero_instead_of_borrow", "ones_copied_after_break", "both_ones_taken",
    "carry_digits_swapped", "left_aligned", "digit_added_to_both_columns", "borrow_adds_ten",
    "carry_not_needed", "ten_lost",
})  # fmt: skip

# The ones that we judge children to make most, where the question gives them the chance.
COMMON = DIRECTION | {
    "pair_counted",
    "set_as_zero",
    "set_counted",
    "king_as_ten",
    "court_cards_counted_on",
    "card_left_out",
    "stops_at_zero",
    "sign_flipped",
    "carry_dropped",
    "smaller_from_larger",
    "borrow_across_zero",
    "borrow_no_decrement",
    "off_by_one",
}


class Slip(NamedTuple):
    """One method, and the answer that it gives."""

    id: str
    answer: int
    wordings: tuple[Message, ...] = ()  # nudges, best first
    far_fetched: bool = False  # it fits, but any other account is likelier
    thinking: Message | None = None  # how the child might tell it


def wording(code: str, /, **values: object) -> tuple[Message, ...]:
    """A nudge. A number that it spells out ("a ten", "zero") must be among its values too,
    since the values are what is checked against the answer."""
    return (message(f"nudge.{code}", **values),)


def counting_tens(code: str, number: int) -> tuple[Message, ...]:
    """A nudge that says how many tens a two-digit number has."""
    tens = number // 10
    return wording(code, number=number, tens=tens, worth=10 * tens) if 1 <= tens <= 9 else ()


def digits(number: int, width: int = 0) -> list[int]:
    """The digits of a number of zero or more, ones first."""
    return [int(digit) for digit in reversed(str(number).zfill(width))]


def from_digits(columns: list[int]) -> int:
    return sum(digit * int(10**place) for place, digit in enumerate(columns))
