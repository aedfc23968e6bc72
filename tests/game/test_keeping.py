from hypothesis import given
from hypothesis import strategies as st

from golf_learn.game.keeping import Terms, ledger, opening


def totals(keeping, terms, *holes):
    openings = [opening(keeping, terms, behind=behind) for behind in (False, True)]
    return [[one.total for one in hole] for hole in ledger(keeping, terms, openings, holes)]


def test_a_head_start_counts_against_the_bot_on_every_course():
    assert totals("adding", Terms(10), (7, 3)) == [[7, 13]]
    assert totals("countdown", Terms(10, store=50), (7, 3)) == [[43, 37]]
    assert totals("par", Terms(10, pars=(9,)), (7, 3)) == [[-2, 4]]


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
    bare = totals("countdown", Terms(store=store), *holes)
    for (a, b), (one, other) in zip(
        bare, ledger("countdown", terms, [store] * 2, holes), strict=True
    ):
        assert one.total - other.total == a - b
        assert min(one.total, other.total) >= 0
        assert not one.top_up or min(one.total, other.total) < terms.bucket
