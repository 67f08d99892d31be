AzaraRecord = tuple[str, str]
RuiRecord = tuple[str, tuple[int, str], str]


def get_coordinate(record: AzaraRecord) -> str:
    _, coordinate = record
    return coordinate


def convert_coordinate(coordinate: str) -> tuple[int, str]:
    return int(coordinate[0]), coordinate[1]


def compare_records(azara_record: AzaraRecord, rui_record: RuiRecord) -> bool:
    _, rui_coordinate, _ = rui_record
    return convert_coordinate(get_coordinate(azara_record)) == rui_coordinate


def create_record(azara_record: AzaraRecord, rui_record: RuiRecord) -> tuple[str, str, str, str]:
    if not compare_records(azara_record, rui_record):
        return "", "", "", ""
    treasure, coordinate = azara_record
    location, _, quadrant = rui_record
    return coordinate, location, quadrant, treasure
