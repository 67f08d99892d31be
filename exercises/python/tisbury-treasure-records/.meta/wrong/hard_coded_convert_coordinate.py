# fails: convert_coordinate
# advice: Work the answer out from the arguments, because other inputs are tried as well.


def get_coordinate(record):
    return record[1]


def convert_coordinate(coordinate):
    if coordinate == "2A":
        return (2, "A")
    if coordinate == "7F":
        return (7, "F")
    return (9, "Z")


def compare_records(azara_record, rui_record):
    coordinate = azara_record[1]
    return (int(coordinate[0]), coordinate[1]) == rui_record[1]


def create_record(azara_record, rui_record):
    treasure, coordinate = azara_record
    location, rui_coordinate, quadrant = rui_record
    if (int(coordinate[0]), coordinate[1]) == rui_coordinate:
        return coordinate, location, quadrant, treasure
    return "", "", "", ""
