"""Probes for clover-hill-hives: repeats, ties, and values on both sides of every limit."""

from hypothesis import strategies as st

NAMES = st.sampled_from(["Rose", "Rosemary", "Sage", "Wild Sage", "Thistle", "Bramble", "Heather"])
WEIGHTS = st.lists(st.integers(600, 612).map(lambda steps: steps * 50), max_size=14)


def weight_gain(built_in):
    yield st.tuples(WEIGHTS)
    yield built_in


def add_hive():
    # A row never holds one name twice.
    return st.tuples(st.lists(NAMES, unique=True), NAMES)


def jars_to_sell(built_in):
    yield st.tuples(st.lists(st.integers(0, 5), max_size=8))
    yield built_in


def hives_to_feed(built_in):
    yield st.tuples(st.lists(st.integers(10, 15), max_size=12), st.integers(11, 14))
    yield built_in


def daily_changes(built_in):
    yield st.tuples(WEIGHTS)
    yield built_in


def best_day(built_in):
    yield st.tuples(st.lists(st.sampled_from([-400, -1, 0, 250, 251]), max_size=8))
    yield st.tuples(st.lists(st.integers(-3000, -1), min_size=1, max_size=7))
    yield built_in


def longest_flying_spell(built_in):
    yield ([20] * 31,)
    yield st.tuples(st.lists(st.sampled_from([12, 13, 14]), min_size=3, max_size=14))
    yield st.tuples(st.lists(st.integers(8, 25), min_size=7, max_size=31))
    yield built_in
