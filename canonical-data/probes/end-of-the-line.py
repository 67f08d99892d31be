"""Probes for end-of-the-line: 0 and the empty string side by side with absent values."""

from itertools import product

from hypothesis import strategies as st

ITEMS = st.sampled_from(["scarf", "Scarf", "red scarf", "umbrella", "satchel", "tuba"])
NOTES = st.sampled_from([None, "", " ", "None", "Back at two", "Buy string"])


def describe_tag(built_in):
    yield from product([None, "", " ", "0", "None", "no tag", "mcKay "])
    yield built_in


def storage_fee(built_in):
    yield from product([0, 1, 7, 90], [None, 0, 1, 9000])
    yield st.tuples(st.integers(0, 90), st.none())
    yield built_in


def find_hook():
    yield (["umbrella"] * 12 + ["tuba"], "tuba")
    yield (["scarf", "tuba"], "scarf")
    yield (["scarf ", "scarf"], "scarf")
    yield st.tuples(st.lists(ITEMS, max_size=10), ITEMS)


def answer_enquiry():
    yield from find_hook()


def latest_note(built_in):
    yield from (([first, second],) for first, second in product([None, "", "Hi"], repeat=2))
    yield st.tuples(st.lists(NOTES, max_size=8))
    yield built_in


def cash_range(built_in):
    yield from (([first, second],) for first, second in product([None, 0, 9000], repeat=2))
    yield st.tuples(st.lists(st.sampled_from([None, 0, 1, 90, 250]), max_size=8))
    yield built_in
