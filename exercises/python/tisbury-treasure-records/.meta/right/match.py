import re


def get_coordinate(record):
    match record:
        case (_, coordinate):
            return coordinate


def convert_coordinate(coordinate):
    digit, letter = re.fullmatch("([1-9])([A-Z])", coordinate).groups()
    return int(digit), letter


def compare_records(azara_record, rui_record):
    return convert_coordinate(get_coordinate(azara_record)) in rui_record


def create_record(azara_record, rui_record):
    match azara_record, rui_record:
        case (treasure, text), (location, pair, quadrant) if convert_coordinate(text) == pair:
            return text, location, quadrant, treasure
        case _:
            return "", "", "", ""
