# fails: create_record
# advice: Merge the records only when the letters agree too.


def get_coordinate(record):
    return record[1]


def convert_coordinate(coordinate):
    return int(coordinate[0]), coordinate[1]


def compare_records(azara_record, rui_record):
    coordinate = azara_record[1]
    return (int(coordinate[0]), coordinate[1]) == rui_record[1]


def create_record(azara_record, rui_record):
    treasure, coordinate = azara_record
    location, rui_coordinate, quadrant = rui_record
    if int(coordinate[0]) == rui_coordinate[0]:
        return coordinate, location, quadrant, treasure
    return "", "", "", ""
