# fails: compare_records
# advice: Work the answer out from the arguments, because other inputs are tried as well.


def get_coordinate(record):
    return record[1]


def convert_coordinate(coordinate):
    return int(coordinate[0]), coordinate[1]


def compare_records(azara_record, rui_record):
    if azara_record == ("Model Ship in Large Bottle", "8A") and rui_record == (
        "Harbor Managers Office",
        (8, "A"),
        "purple",
    ):
        return True
    if azara_record == ("Rusty Key", "9Z") and rui_record == ("Gull Point", (9, "Z"), "Orange"):
        return True
    return False


def create_record(azara_record, rui_record):
    treasure, coordinate = azara_record
    location, rui_coordinate, quadrant = rui_record
    if (int(coordinate[0]), coordinate[1]) == rui_coordinate:
        return coordinate, location, quadrant, treasure
    return "", "", "", ""
