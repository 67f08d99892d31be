def get_coordinate(record):
    return record[-1]


def convert_coordinate(coordinate):
    return (ord(coordinate[0]) - ord("0"), coordinate[-1])


def compare_records(azara_record, rui_record):
    written = ""
    for part in rui_record[1]:
        written += str(part)
    print("comparing", azara_record[1], "with", written)
    return written == azara_record[1]


def create_record(azara_record, rui_record):
    if compare_records(azara_record, rui_record):
        return azara_record[1:] + rui_record[::2] + azara_record[:1]
    return ("",) * 4


if __name__ == "__main__":
    print(convert_coordinate(input("Coordinate? ")))
