from collections import Counter, namedtuple

Spot = namedtuple("Spot", "number letter")

# None stands for any treasure.
SWAPS = {
    ("Brass Spyglass", "Abandoned Lighthouse"): None,
    ("Amethyst Octopus", "Stormy Breakwater"): frozenset({"Crystal Crab", "Glass Starfish"}),
    ("Vintage Pirate Hat", "Harbor Managers Office"): frozenset(
        {"Model Ship in Large Bottle", "Antique Glass Fishnet Float"}
    ),
}


def place_location_to_treasure_location(where):
    return Spot(*reversed(where))


def treasure_location_matches_place_location(ruis, azaras):
    return place_location_to_treasure_location(ruis) == Spot(*azaras)


def count_place_treasures(place, loot):
    return Counter(spot for _, spot in loot)[place_location_to_treasure_location(place[1])]


def special_case_swap_possible(*things):
    found, place, desired = (name for name, _ in things)
    allowed = SWAPS.get((found, place), ())
    return allowed is None or desired in allowed
