# fails: compare_records
# advice: The letters must agree as well as the numbers.


def get_coordinate(record):
    return record[1]


def convert_coordinate(coordinate):
    return int(coordinate[0]), coordinate[1]


def compare_records(azara_record, rui_record):
    return int(azara_record[1][0]) == rui_record[1][0]


def create_record(azara_record, rui_record):
    treasure, coordinate = azara_record
    location, rui_coordinate, quadrant = rui_record
    if (int(coordinate[0]), coordinate[1]) == rui_coordinate:
        return coordinate, location, quadrant, treasure
    return "", "", "", ""
