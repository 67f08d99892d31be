def place_location_to_treasure_location(place_location):
    return (place_location[1], place_location[0])


def treasure_location_matches_place_location(place_location, treasure_location):
    if place_location[0] == treasure_location[1]:
        if place_location[1] == treasure_location[0]:
            return True
    return False


def count_place_treasures(place, treasures):
    count = 0
    for i in range(len(treasures)):
        print("looking at", treasures[i][0])
        if treasure_location_matches_place_location(place[1], treasures[i][1]):
            count = count + 1
    return count


def special_case_swap_possible(found_treasure, place, desired_treasure):
    found = found_treasure[0]
    desired = desired_treasure[0]
    if place[0] == "Abandoned Lighthouse" and found == "Brass Spyglass":
        return desired != found
    elif place[0] == "Stormy Breakwater" and found == "Amethyst Octopus":
        return desired == "Crystal Crab" or desired == "Glass Starfish"
    elif place[0] == "Harbor Managers Office" and found == "Vintage Pirate Hat":
        return desired == "Model Ship in Large Bottle" or desired == "Antique Glass Fishnet Float"
    else:
        return False


if __name__ == "__main__":
    print(place_location_to_treasure_location((input("Letter? "), int(input("Number? ")))))
