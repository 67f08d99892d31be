"""Probes for gotta-snatch-em-all: overlapping collections of names that are easy to confuse."""

from itertools import product
from random import Random

from hypothesis import strategies as st

PLAIN = ["Mew", "Newthree", "Scientuna", "Zapling", "Ox"]
# Each is told from "Mew", or ordered against it, only by an exact comparison of code points.
LOOK_ALIKES = ["mew", "MEW", "Mew ", " Mew", "Mewtwo", "Me", "Mew 2", "Mew 10", "Mew-Z", "Méw"]
SHINY = ["Shiny", "Shinyx", "Shiny Mew", "Shiny ant", "Shiny Zapling", "ShinyShiny", "Shiny-2"]
NOT_SHINY = [
    *["shiny X", "SHINY X", "shiny", "Not Shiny", " Shiny", "UnShiny Mew", "A Shiny Mew"],
    *["Shin", "Shine", "ShinY", "Shi ny", "hiny", "S"],
]
CARDS = [*PLAIN, *LOOK_ALIKES, *SHINY, *NOT_SHINY, "aquabat", "Éclair", "7up", "Farfetch'd"]

# Elixir iterates a set of up to 32 items in order, so only a larger one shows a missing sort.
MANY = [head + tail for head in "BDKTZbmz" for tail in ("a", "oo", "ix", "Rex", "urble")]
MANY_SHINY = [f"Shiny{' ' * (index % 2)}{card}" for index, card in enumerate(MANY)]

ANY_CARD = st.sampled_from(CARDS)
# Drawn from so few names, collections nearly always overlap.
COMMON_CARD = st.sampled_from(["Mew", "mew", "Mewtwo", "Shiny Mew", "Zapling", "Ox"])
COLLECTION = st.sets(COMMON_CARD, max_size=5)


def _shuffled(cards):
    return Random(0).sample(cards, len(cards))


def _collection_lists():
    yield [set()]
    yield [set(), set()]
    yield [{"Mew", "Ox"}, {"Mew", "Ox"}]
    yield [{"Mew"}, {"mew"}, {"Mew "}]
    yield [{"Mew"}, {"Mewtwo"}, {"Shiny Mew"}]
    # Nothing is shared after the second, which must not be taken for a fresh start.
    yield [{"Mew"}, {"Ox"}, {"Ox"}]
    yield [{"Mew"}, {"Ox"}, {"Mew"}, {"Mew"}]
    for count in (2, 3, 4):
        for empty in range(count):
            yield [set() if index == empty else {"Mew", MANY[index]} for index in range(count)]
    # Every collection matters: each lacks one card that the rest have, and has one of its own.
    for count in (2, 3, 4, 5, 6, 11):
        shared = {"Ox", "aquabat", "Mewtwo", *MANY[:count]}
        yield [shared - {MANY[index]} | {MANY_SHINY[index]} for index in range(count)]
    yield [set(CARDS)]
    yield [set(CARDS), set(CARDS[1:])]
    yield [set(MANY)]
    yield [set(MANY[2:]), set(MANY[:-1]), {*MANY[1:], "Mew"}]


def _drawn_collection_lists():
    yield st.tuples(st.lists(COLLECTION, max_size=3))
    yield st.tuples(st.lists(st.sets(COMMON_CARD, min_size=3, max_size=5), min_size=2, max_size=4))


def new_collection(built_in):
    for card in CARDS:
        yield (card,)
    yield built_in


def add_card():
    for other in [*LOOK_ALIKES, "Shiny Mew"]:
        yield "Mew", {other}
        yield other, {"Mew"}
        yield other, {"Mew", other}
    yield MANY[7], set(MANY)
    yield "Mew", set(MANY)
    yield st.tuples(COMMON_CARD, COLLECTION)
    yield st.tuples(ANY_CARD, st.sets(ANY_CARD, max_size=4))


def trade_card():
    pairs = [("Mew", "Ox"), ("Mew", "mew"), ("Shiny Mew", "Mew"), ("Mew", "Mewtwo")]
    for (yours, theirs), others in product(pairs, [[], ["Zapling", "Mew 2", "MEW"]]):
        for owned in ([], [yours], [theirs], [yours, theirs]):
            yield yours, theirs, {*owned, *others}
    for collection in (set(), {"Mew"}, {"Ox"}, {"Mew", "Ox"}):
        yield "Mew", "Mew", collection
    yield MANY[7], "Mew", set(MANY)
    yield MANY[7], MANY[20], set(MANY)
    yield st.tuples(COMMON_CARD, COMMON_CARD, COLLECTION)


def remove_duplicates():
    for other in LOOK_ALIKES:
        yield ([other, "Mew", other],)
    for copies in range(1, 6):
        yield (["Mew"] * copies,)
    yield (["Mew 2", "Mew 10"],)
    yield (["Zapling", "Ox", "Mewtwo"],)
    yield (_shuffled(CARDS),)
    yield (_shuffled(MANY + MANY[::3]),)
    yield st.tuples(st.lists(COMMON_CARD, max_size=8))
    yield st.tuples(st.lists(ANY_CARD, max_size=6))


def extra_cards():
    for yours, shared, theirs in product(range(3), repeat=3):
        both = PLAIN[:shared]
        yield {*both, *MANY[:yours]}, {*both, *SHINY[:theirs]}
    for other in [*LOOK_ALIKES, "Shiny Mew"]:
        yield {"Mew"}, {other}
    yield {"Mew", "mew", "Shiny Mew"}, set()
    yield set(MANY), {*MANY[::9], "Mew"}
    yield st.tuples(COLLECTION, COLLECTION)


def boring_cards():
    for collections in _collection_lists():
        yield (collections,)
    yield from _drawn_collection_lists()


def total_cards():
    yield from boring_cards()


def split_shiny_cards():
    for card in [*SHINY, *NOT_SHINY]:
        yield ({card},)
    # Neighbours in sorted order show a loop that removes from the list that it is reading.
    yield (set(SHINY),)
    yield (set(NOT_SHINY),)
    yield ({"Mew", "Shiny Mew", "Zapling"},)
    yield ({"Shiny Mew 2", "Shiny Mew 10", "Shiny mew", "Shiny Éclair", "Shiny Mew"},)
    yield (set(CARDS),)
    yield ({*MANY, *MANY_SHINY},)
    yield st.tuples(st.sets(ANY_CARD, max_size=6))
    yield st.tuples(st.sets(st.sampled_from([*SHINY, *PLAIN, "aquabat"]), max_size=5))
