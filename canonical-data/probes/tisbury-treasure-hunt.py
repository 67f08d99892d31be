"""Probes for tisbury-treasure-hunt: locations that nearly match, and every part of each swap."""

from itertools import product
from random import Random
from string import ascii_uppercase

from hypothesis import strategies as st

SPYGLASS, OCTOPUS, HAT = "Brass Spyglass", "Amethyst Octopus", "Vintage Pirate Hat"
CRAB, STARFISH = "Crystal Crab", "Glass Starfish"
SHIP, FLOAT = "Model Ship in Large Bottle", "Antique Glass Fishnet Float"
LIGHTHOUSE, BREAKWATER = "Abandoned Lighthouse", "Stormy Breakwater"
OFFICE = "Harbor Managers Office"

TREASURES = {
    OCTOPUS: (1, "F"),
    "Angry Monkey Figurine": (5, "B"),
    FLOAT: (3, "D"),
    SPYGLASS: (4, "B"),
    "Carved Wooden Elephant": (8, "C"),
    CRAB: (6, "A"),
    STARFISH: (6, "D"),
    SHIP: (8, "A"),
    "Pirate Flag": (7, "F"),
    "Robot Parrot": (1, "C"),
    "Scrimshaw Whale's Tooth": (1, "F"),
    "Silver Seahorse": (4, "E"),
    HAT: (7, "E"),
}
PLACES = {
    "Seaside Cottages": ("C", 1),
    "Aqua Lagoon (Island of Mystery)": ("F", 1),
    "Deserted Docks": ("A", 2),
    "Spiky Rocks": ("D", 3),
    LIGHTHOUSE: ("B", 4),
    "Hidden Spring (Island of Mystery)": ("E", 4),
    BREAKWATER: ("B", 5),
    "Old Schooner": ("A", 6),
    "Tangled Seaweed Patch": ("D", 6),
    "Quiet Inlet (Island of Mystery)": ("E", 7),
    "Windswept Hilltop (Island of Mystery)": ("F", 7),
    OFFICE: ("A", 8),
    "Foggy Seacave": ("C", 8),
}
ALLOWED = [
    (SPYGLASS, LIGHTHOUSE, "Rusty Key"),
    (OCTOPUS, BREAKWATER, CRAB),
    (OCTOPUS, BREAKWATER, STARFISH),
    (HAT, OFFICE, SHIP),
    (HAT, OFFICE, FLOAT),
]


def place_location_to_treasure_location(built_in):
    for location in PLACES.values():
        yield (location,)
    for number, letter in enumerate(ascii_uppercase, start=1):
        yield ((letter, number),)
    yield built_in


def treasure_location_matches_place_location():
    # 1, 11 and 12 share digits; A2 and B1 mirror each other.
    spots = [(1, "A"), (2, "A"), (1, "B"), (2, "B"), (11, "A"), (12, "A")]
    for (number, letter), treasure_location in product(spots, repeat=2):
        yield (letter, number), treasure_location
    for letter, number in [*PLACES.values(), ("Z", 999)]:
        yield (letter, number), (number, letter)
    spot = st.tuples(st.integers(1, 999), st.sampled_from(ascii_uppercase))
    yield spot.map(lambda at: (at[::-1], at))
    yield st.tuples(spot, spot).map(lambda two: (two[0][::-1], (two[0][0], two[1][1])))
    yield st.tuples(spot, spot).map(lambda two: (two[0][::-1], (two[1][0], two[0][1])))


def count_place_treasures():
    for place in PLACES.items():
        yield place, list(TREASURES.items())
    cove, here, elsewhere = ("Cove", ("B", 2)), ("Coin", (2, "B")), ("Coin", (7, "E"))
    for length in (1, 2, 3):
        for treasures in product([here, elsewhere], repeat=length):
            yield cove, list(treasures)
    yield cove, [("Cove", (7, "E"))]
    yield cove, [("Coin", (22, "B")), ("Key", (12, "B")), ("Map", (21, "B"))]
    yield cove, [(name, (2, "B")) for name in TREASURES]
    yield cove, [here, here, elsewhere] * 20
    yield ("Reef", ("Z", 999)), [("Coin", (999, "Z")), elsewhere, ("Key", (999, "Z"))]
    number, letter = st.sampled_from([1, 2]), st.sampled_from("AB")
    place = st.tuples(st.sampled_from(["Cove", LIGHTHOUSE]), st.tuples(letter, number))
    treasure = st.tuples(st.sampled_from(["Coin", "Key", CRAB]), st.tuples(number, letter))
    yield st.tuples(place, st.lists(treasure, min_size=1, max_size=7))


def _near_misses(name):
    return [name.lower(), name[:-1], name.split()[-1], f"{name}s", f"Old {name}"]


def _swap_names():
    """Every mix of the rules' own names, then each allowed swap with one name replaced."""
    named = [SPYGLASS, OCTOPUS, HAT, CRAB, STARFISH, SHIP, FLOAT, "Rusty Key"]
    yield from product(named, [LIGHTHOUSE, BREAKWATER, OFFICE, "Gull Point"], named)
    for found, place, desired in ALLOWED:
        for other in [*TREASURES, *_near_misses(found)]:
            yield other, place, desired
        for other in [*PLACES, *_near_misses(place)]:
            yield found, other, desired
        for other in [*TREASURES, *_near_misses(desired)]:
            yield found, place, other
    yield HAT, "Harbor Manager's Office", SHIP


def _located(names, found_at, place_at, desired_at):
    found, place, desired = names
    return (found, found_at), (place, place_at[::-1]), (desired, desired_at)


def special_case_swap_possible():
    random = Random(0)
    spots = [(4, "B"), (5, "B"), (9, "Z")]
    for names in dict.fromkeys(_swap_names()):
        found, _, desired = names
        # The statement leaves swapping a treasure for itself open.
        if found != desired:
            yield _located(names, *random.choices(spots, k=3))
    for names in ALLOWED:
        for locations in product(spots[1:], repeat=3):
            yield _located(names, *locations)
        # The right locations do not make up for one wrong name.
        found, place, desired = names
        locations = TREASURES[found], PLACES[place][::-1], TREASURES.get(desired, (9, "Z"))
        yield _located(("Tin Cup", place, desired), *locations)
        yield _located((found, "Gull Point", desired), *locations)
        yield _located((found, place, "Tin Cup"), *locations)
    spot = st.tuples(st.integers(1, 999), st.sampled_from(ascii_uppercase))
    yield st.builds(_located, st.sampled_from(ALLOWED), spot, spot, spot)
