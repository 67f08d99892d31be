def is_shelved(shelf: int | None) -> bool:
    return shelf is not None


def describe_tag(tag: str | None) -> str:
    if tag is None:
        return "no tag"
    return f"tag [{tag}]"


def storage_fee(days: int, agreed_fee: int | None) -> int:
    return 20 * days if agreed_fee is None else agreed_fee


def find_hook(rail: list[str], wanted: str) -> int | None:
    for hook, item in enumerate(rail):
        if item == wanted:
            return hook
    return None


def answer_enquiry(rail: list[str], wanted: str) -> str:
    hook = find_hook(rail, wanted)
    if hook is None:
        return "not handed in"
    return f"try hook {hook}"


def latest_note(notes: list[str | None]) -> str | None:
    for note in reversed(notes):
        if note is not None:
            return note
    return None


def cash_range(purses: list[int | None]) -> tuple[int, int] | None:
    counted = [pence for pence in purses if pence is not None]
    if not counted:
        return None
    return min(counted), max(counted)
