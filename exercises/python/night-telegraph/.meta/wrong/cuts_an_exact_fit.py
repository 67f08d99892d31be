# fails: fit_tape
# advice: A message of exactly `width` characters fits, so leave it unchanged.
def address_line(name: str, number: int, street: str) -> str:
    return f"To {name}, {number} {street}"


def tidy(message: str) -> str:
    return message.strip().upper()


def spell_stops(message: str) -> str:
    return message.replace(".", " STOP")


def price(message: str) -> int:
    return 2 * (len(message) - message.count(" "))


def is_urgent(message: str) -> bool:
    return "urgent" in message.lower()


def call_sign(town: str) -> str:
    return (town[:2] + town[-1]).upper()


def fit_tape(message: str, width: int) -> str:
    if len(message) < width:
        return message
    return message[: width - 3] + "..."
