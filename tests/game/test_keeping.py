from hypothesis import given
from hypothesis import strategies as st

from golf_learn.game.keeping import Holed, Terms, ledger


def postings(keeping, terms, *holes, handicap=0):
    return ledger(keeping, terms, [(Holed(a), Holed(b, handicap)) for a, b in holes])


def totals(*game, handicap=0):
    return [[one.total for one in hole] for hole in postings(*game, handicap=handicap)]


def test_a_handicap_counts_against_the_bot_on_every_course():
    assert totals("adding", Terms(), (7, 3), handicap=10) == [[7, 13]]
    assert totals("countdown", Terms(store=50), (7, 3), handicap=10) == [[43, 37]]
    assert totals("par", Terms(pars=(9,)), (7, 3), handicap=10) == [[-2, 4]]


def test_a_hand_below_zero_gives_balls_back_and_a_store_may_run_out():
    assert totals("countdown", Terms(store=20), (-5, 12), (9, 11)) == [[25, 8], [16, -3]]


def test_with_no_minus_under_par_scores_nothing():
    terms = Terms(pars=(9, 8), below_zero=False)
    assert totals("par", terms, (7, 12), (10, 0)) == [[0, 3], [2, 3]]


def test_a_hole_that_is_not_played_yet_changes_nothing():
    assert totals("par", Terms(pars=(9, 8)), (7, 12), (None, None)) == [[-2, 3], [-2, 3]]


@given(
    st.sampled_from([10, 20, 60, 130]),
    st.lists(st.tuples(st.integers(-10, 39), st.integers(-10, 39)), min_size=1, max_size=18),
)
def test_top_ups_are_as_few_as_keep_everyone_above_zero_and_never_change_the_gap(store, holes):
    terms = Terms(store=store, below_zero=False)
    bare = totals("countdown", Terms(store=store), *holes, handicap=12)
    topped_up = postings("countdown", terms, *holes, handicap=12)
    for (a, b), (one, other) in zip(bare, topped_up, strict=True):
        lowest = min(one.before, one.total, other.before, other.total)
        assert one.total - other.total == a - b
        assert lowest >= 0
        assert not one.top_up or lowest < terms.bucket
