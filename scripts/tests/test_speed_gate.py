from speed_gate import RATIO, compare


def test_a_count_may_grow_by_five_percent_and_no_more():
    assert compare({"count": 100}, {"count": 104.9})
    assert compare({"count": 100}, {"count": 50})
    assert not compare({"count": 100}, {"count": 105.1})


def test_the_ratio_may_wobble_but_not_collapse():
    assert compare({RATIO: 90}, {RATIO: 50})
    assert not compare({RATIO: 90}, {RATIO: 20})


def test_a_figure_without_a_baseline_fails():
    assert not compare({}, {"count": 1})
