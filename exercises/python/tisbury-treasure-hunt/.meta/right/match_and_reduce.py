from functools import reduce


def place_location_to_treasure_location(place_location):
    match place_location:
        case (str(letter), int(number)):
            return number, letter


def treasure_location_matches_place_location(place_location, treasure_location):
    return set(place_location) == set(treasure_location)


def count_place_treasures(place, treasures):
    return reduce(lambda count, treasure: count + (treasure[1] == place[1][::-1]), treasures, 0)


def special_case_swap_possible(found_treasure, place, desired_treasure):
    match found_treasure, place, desired_treasure:
        case (
            (("Brass Spyglass", _), ("Abandoned Lighthouse", _), _)
            | (
                ("Amethyst Octopus", _),
                ("Stormy Breakwater", _),
                ("Crystal Crab" | "Glass Starfish", _),
            )
            | (
                ("Vintage Pirate Hat", _),
                ("Harbor Managers Office", _),
                ("Model Ship in Large Bottle" | "Antique Glass Fishnet Float", _),
            )
        ):
            return True
    return False
