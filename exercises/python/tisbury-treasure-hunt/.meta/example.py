Treasure = tuple[str, tuple[int, str]]
Place = tuple[str, tuple[str, int]]


def place_location_to_treasure_location(place_location: tuple[str, int]) -> tuple[int, str]:
    letter, number = place_location
    return number, letter


def treasure_location_matches_place_location(
    place_location: tuple[str, int], treasure_location: tuple[int, str]
) -> bool:
    return place_location_to_treasure_location(place_location) == treasure_location


def count_place_treasures(place: Place, treasures: list[Treasure]) -> int:
    _, place_location = place
    return sum(
        treasure_location_matches_place_location(place_location, treasure_location)
        for _, treasure_location in treasures
    )


def special_case_swap_possible(
    found_treasure: Treasure, place: Place, desired_treasure: Treasure
) -> bool:
    desired = desired_treasure[0]
    match found_treasure[0], place[0]:
        case "Brass Spyglass", "Abandoned Lighthouse":
            return True
        case "Amethyst Octopus", "Stormy Breakwater":
            return desired in ("Crystal Crab", "Glass Starfish")
        case "Vintage Pirate Hat", "Harbor Managers Office":
            return desired in ("Model Ship in Large Bottle", "Antique Glass Fishnet Float")
        case _:
            return False
