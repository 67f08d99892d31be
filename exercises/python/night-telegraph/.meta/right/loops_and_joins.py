def address_line(name, number, street):
    return "To " + name + ", " + str(number) + " " + street


def tidy(message):
    return message.upper().lstrip(" ").rstrip(" ")


def spell_stops(message):
    return " STOP".join(message.split("."))


def price(message):
    pence = 0
    for character in message:
        if character != " ":
            pence += 2
    return pence


def is_urgent(message):
    return message.upper().count("URGENT") > 0


def call_sign(town):
    town = town.upper()
    return town[0] + town[1] + town[len(town) - 1]


def fit_tape(message, width):
    return message[:width][:-3] + "..." if len(message) > width else message
