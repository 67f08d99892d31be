"""Good and nearly good inputs, and both sides of every limit."""

from hypothesis import strategies as st

EDGE_AGES = [-1, 0, 5, 6, 15, 16, 120, 121]
NEAR_MISSES = [
    *["+8 km/h", "-0 km/h", " 8 km/h", "8 km/h ", "8  km/h", "1_0 km/h", "1 2 km/h", "8.0 km/h"],
    *["8 KM/H", "8km/h", "8 km", "8 km/hh", "8 km/h km/h", "km/h 8", "km/h", "8a km/h", "88", ""],
]
GOOD = st.builds("{}{} km/h".format, st.sampled_from(["", "", "0"]), st.integers(0, 150))
READINGS = st.one_of(GOOD, st.sampled_from(NEAR_MISSES))
EDGE_RIDES = [
    (doors_shut, wind, load)
    for doors_shut in (True, False)
    for wind in (40, 41, 60, 61)
    for load in (2000, 2001)
]
SHUT_RIDES = st.tuples(st.just(True), st.integers(0, 70), st.integers(0, 2400))


def ticket_price(builtin):
    return [*((age,) for age in EDGE_AGES), builtin]


def group_price(builtin):
    yield builtin
    yield st.tuples(st.lists(st.integers(0, 120), min_size=1, max_size=20))
    yield st.tuples(st.lists(st.sampled_from(EDGE_AGES), max_size=4))


def read_wind(builtin):
    return [*((reading,) for reading in NEAR_MISSES), builtin, st.tuples(GOOD), st.tuples(GOOD)]


def ride_minutes(builtin):
    return [*EDGE_RIDES, builtin, SHUT_RIDES]


def platform_sign(builtin):
    return [*EDGE_RIDES, builtin, SHUT_RIDES]


def strongest_gust():
    return st.tuples(st.lists(READINGS, max_size=20))
