from collections import namedtuple
from dataclasses import astuple, dataclass
from operator import itemgetter

Coordinate = namedtuple("Coordinate", "number letter")
Clue = namedtuple("Clue", "location coordinate quadrant")


@dataclass
class Record:
    coordinate: str = ""
    location: str = ""
    quadrant: str = ""
    treasure: str = ""


get_coordinate = itemgetter(1)


def convert_coordinate(text):
    digit, letter = text
    return Coordinate(int(digit), letter)


def compare_records(azara, rui):
    return convert_coordinate(get_coordinate(azara)) == Clue(*rui).coordinate


def create_record(azara, rui):
    if not compare_records(azara, rui):
        return astuple(Record())
    clue = Clue(*rui)
    return astuple(Record(get_coordinate(azara), clue.location, clue.quadrant, azara[0]))
