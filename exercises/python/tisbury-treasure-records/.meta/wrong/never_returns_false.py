# fails: compare_records
# advice: Return `False` when the coordinates differ, or the function gives `None`.


def get_coordinate(record):
    return record[1]


def convert_coordinate(coordinate):
    return int(coordinate[0]), coordinate[1]


def compare_records(azara_record, rui_record):
    coordinate = azara_record[1]
    if (int(coordinate[0]), coordinate[1]) == rui_record[1]:
        return True


def create_record(azara_record, rui_record):
    treasure, coordinate = azara_record
    location, rui_coordinate, quadrant = rui_record
    if (int(coordinate[0]), coordinate[1]) == rui_coordinate:
        return coordinate, location, quadrant, treasure
    return "", "", "", ""
