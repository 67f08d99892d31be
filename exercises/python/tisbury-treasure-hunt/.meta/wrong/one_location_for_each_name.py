# fails: count_place_treasures
# advice: A dict keeps one location for each name, but a name can be listed more than once.


def place_location_to_treasure_location(place_location):
    letter, number = place_location
    return number, letter


def treasure_location_matches_place_location(place_location, treasure_location):
    letter, number = place_location
    return (number, letter) == treasure_location


def count_place_treasures(place, treasures):
    return list(dict(treasures).values()).count(place[1][::-1])


def special_case_swap_possible(found_treasure, place, desired_treasure):
    found, where, desired = found_treasure[0], place[0], desired_treasure[0]
    if found == "Brass Spyglass" and where == "Abandoned Lighthouse":
        return True
    if found == "Amethyst Octopus" and where == "Stormy Breakwater":
        return desired in ("Crystal Crab", "Glass Starfish")
    if found == "Vintage Pirate Hat" and where == "Harbor Managers Office":
        return desired in ("Model Ship in Large Bottle", "Antique Glass Fishnet Float")
    return False
