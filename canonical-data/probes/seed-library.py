"""Real names and small numbers, so that plants recur and last packets are common."""

from hypothesis import strategies as st

PLANTS = st.sampled_from(["bean", "beet", "dill", "kale", "leek", "pea", "peanut", "radish"])
PACKETS = st.integers(1, 5)
STOCKS = st.dictionaries(PLANTS, PACKETS, max_size=8)


def packets_of(builtin):
    return [builtin, st.tuples(STOCKS, PLANTS)]


def donate(builtin):
    return [builtin, st.tuples(STOCKS, PLANTS, PACKETS)]


def lend(builtin):
    return [builtin, st.tuples(STOCKS, PLANTS)]


def count_returns(builtin):
    return [builtin, st.tuples(st.lists(PLANTS, max_size=20))]


def merge_stocks(builtin):
    return [builtin, st.tuples(STOCKS, STOCKS)]


def running_low(builtin):
    return [builtin, st.tuples(STOCKS, PACKETS)]


def sowing_calendar(builtin):
    return [builtin, st.tuples(st.dictionaries(PLANTS, st.integers(3, 6), max_size=8))]
