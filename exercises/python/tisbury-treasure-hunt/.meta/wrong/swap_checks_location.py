# fails: special_case_swap_possible
# advice: The names alone decide a swap, so leave the locations out of it.


def place_location_to_treasure_location(place_location):
    letter, number = place_location
    return number, letter


def treasure_location_matches_place_location(place_location, treasure_location):
    letter, number = place_location
    return (number, letter) == treasure_location


def count_place_treasures(place, treasures):
    letter, number = place[1]
    return sum(1 for _, location in treasures if location == (number, letter))


def special_case_swap_possible(found_treasure, place, desired_treasure):
    found, where, desired = found_treasure[0], place[0], desired_treasure[0]
    if found_treasure[1] != place[1][::-1]:
        return False
    if found == "Brass Spyglass" and where == "Abandoned Lighthouse":
        return True
    if found == "Amethyst Octopus" and where == "Stormy Breakwater":
        return desired in ("Crystal Crab", "Glass Starfish")
    if found == "Vintage Pirate Hat" and where == "Harbor Managers Office":
        return desired in ("Model Ship in Large Bottle", "Antique Glass Fishnet Float")
    return False
