"""Probes for gannet-rock-light: both sides of every limit, with every choice of the booleans."""

from itertools import product

from hypothesis import strategies as st

BOTH = [False, True]
VISIBILITIES = [0, 199, 200, 201, 999, 1000, 1001, 20000]
FOG = st.integers(0, 999)


def is_foggy(built_in):
    yield from product(VISIBILITIES)
    yield st.tuples(FOG)
    yield built_in


def needs_lamp(built_in):
    yield from product(BOTH, VISIBILITIES)
    yield st.tuples(st.booleans(), FOG)
    yield built_in


def can_land(built_in):
    yield from product([0, 149, 150, 151, 399, 400, 401], [0, 19, 20, 21])
    yield st.tuples(st.integers(150, 400), st.integers(0, 20))
    yield built_in


def should_wake_keeper(built_in):
    yield from product(BOTH, BOTH, [0, 1, 4, 5, 6, 60])
    yield built_in


def watch_hours(built_in):
    yield from product([0, 33, 34, 35, 80])
    yield built_in


def horn_blasts(built_in):
    yield from product(VISIBILITIES, BOTH)
    yield st.tuples(FOG, st.booleans())
    yield built_in
