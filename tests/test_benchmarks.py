from tests.benchmarks.table import Row, median_row, ratio


def test_the_median_run_is_reported_and_judged():
    runs = [ratio("p95", measured, 1, 5) for measured in (10.5, 2, 7.25)]
    assert median_row(runs) == Row("p95", "7.25x", "<= 5x", False)


def test_a_tap_lost_in_any_run_counts():
    runs = [Row("Lost", str(count), "0", not count) for count in (0, 1, 0)]
    assert not median_row(runs).met
