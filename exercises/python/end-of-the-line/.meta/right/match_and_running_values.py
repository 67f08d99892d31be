def is_shelved(shelf):
    return isinstance(shelf, int)


def describe_tag(tag):
    match tag:
        case None:
            return "no tag"
        case text:
            return "tag [" + text + "]"


def storage_fee(days, agreed_fee):
    if agreed_fee != None:
        return agreed_fee
    return days * 20


def find_hook(rail, wanted):
    if wanted in rail:
        return rail.index(wanted)


def answer_enquiry(rail, wanted):
    if wanted not in rail:
        return "not handed in"
    return "try hook " + str(rail.index(wanted))


def latest_note(notes):
    slate = None
    for note in notes:
        if note is not None:
            slate = note
    return slate


def cash_range(purses):
    ends = None
    for pence in purses:
        if pence is None:
            continue
        if ends is None:
            ends = (pence, pence)
        else:
            ends = (min(ends[0], pence), max(ends[1], pence))
    return ends
