from hypothesis import strategies as st

WORDS = st.sampled_from(
    ["Come", "home", "SOON", "train", "at", "9.15", "Aunt", "can't", "stop", "STOP", "No", "42"]
)
GAPS = st.sampled_from([" ", " ", "  ", ". ", ".", ", ", "! ", "? ", "...", "-"])
MARGINS = st.sampled_from(["", " ", "   "])
PHRASES = st.lists(st.tuples(WORDS, GAPS).map("".join), max_size=4).map("".join)
MESSAGES = st.tuples(MARGINS, PHRASES, WORDS | GAPS, MARGINS).map("".join)

URGENT = st.tuples(*(st.sampled_from([letter, letter.upper()]) for letter in "urgent")).map("".join)
NEARLY_URGENT = st.sampled_from(["urgen", "RGENT", "ur gent", "Urgency", "urg.ent", "tnegru"])


def _messages(builtin):
    yield builtin
    yield st.tuples(MESSAGES)


def tidy(builtin):
    yield from _messages(builtin)


def spell_stops(builtin):
    yield (".",)
    yield from _messages(builtin)


def price(builtin):
    yield from _messages(builtin)


def is_urgent():
    yield from [("urgent",), ("Urgent",), ("URGENT",), ("u",)]
    for middle in (URGENT, NEARLY_URGENT):
        yield st.tuples(st.tuples(PHRASES, middle, PHRASES).map("".join))


def fit_tape(builtin):
    """Half of the widths are within three of the message's length."""
    yield builtin
    yield st.builds(
        lambda message, spare: (message, min(60, max(3, len(message) + spare))),
        MESSAGES,
        st.integers(-3, 3),
    )
