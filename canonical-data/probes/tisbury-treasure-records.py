"""Probes for tisbury-treasure-records: coordinates that agree wholly, in one part or not at all."""

from itertools import cycle, product
from string import ascii_uppercase

from hypothesis import strategies as st

# Some names look like coordinates, and some would not survive a change of letter case.
TREASURES = ["Brass Spyglass", "Scrimshaw Whale's Tooth", "12 Gold Coins", "Key to 2B", "ox", "X"]
LOCATIONS = ["Old Schooner", "Aqua Lagoon (Island of Mystery)", "Pier 1A", "the well", "X"]
QUADRANTS = ["Blue", "blue", "BLUE", "Yellow", "yellow", "Purple", "purple", "Orange", "orange"]
# Every letter once, and every digit more than once.
SPOTS = list(zip(cycle(range(1, 10)), ascii_uppercase))

SPOT = st.tuples(st.integers(1, 9), st.sampled_from(ascii_uppercase))


def _written(spot):
    number, letter = spot
    return f"{number}{letter}"


def _records(azara_spot, rui_spot, names):
    treasure, location, quadrant = names
    return (treasure, _written(azara_spot)), (location, rui_spot, quadrant)


def get_coordinate(built_in):
    for treasure, spot in zip(cycle(TREASURES), SPOTS):
        yield ((treasure, _written(spot)),)
    yield built_in


def convert_coordinate():
    for spot in SPOTS:
        yield (_written(spot),)
    yield st.tuples(SPOT.map(_written))


def compare_records():
    names = zip(cycle(TREASURES), cycle(LOCATIONS), cycle(QUADRANTS))
    corner = list(product([1, 2], "AB"))
    for azara_spot, rui_spot in product(corner, repeat=2):
        yield _records(azara_spot, rui_spot, next(names))
    for spot in SPOTS:
        yield _records(spot, spot, next(names))
    # Names that belong together in the tables, or are equal, do not make a match.
    yield _records((4, "B"), (5, "C"), ("Brass Spyglass", "Abandoned Lighthouse", "Blue"))
    yield _records((1, "A"), (9, "Z"), ("X", "X", "Blue"))
    yield _records((1, "A"), (3, "C"), ("X", "Pier 1A", "Blue"))
    yield _records((3, "B"), (3, "A"), ("X", "B", "Blue"))
    drawn = st.tuples(*map(st.sampled_from, (TREASURES, LOCATIONS, QUADRANTS)))
    yield st.builds(lambda a, names: _records(a, a, names), SPOT, drawn)
    yield st.builds(lambda a, b, names: _records(a, (a[0], b[1]), names), SPOT, SPOT, drawn)
    yield st.builds(lambda a, b, names: _records(a, (b[0], a[1]), names), SPOT, SPOT, drawn)


def create_record():
    yield from compare_records()
