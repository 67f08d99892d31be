import operator
import re
from collections import Counter
from functools import reduce
from itertools import chain, filterfalse, groupby

is_shiny = re.compile("Shiny").match


def new_collection(card):
    return frozenset([card])


def add_card(card, collection):
    return new_collection(card) <= collection, new_collection(card) | collection


def trade_card(your_card, their_card, collection):
    known, _ = add_card(their_card, collection)
    _, traded = add_card(their_card, frozenset(collection).difference([your_card]))
    return your_card in collection and not known, traded


def remove_duplicates(cards):
    return [card for card, _ in groupby(sorted(cards))]


def extra_cards(your_collection, their_collection):
    return sum(card not in their_collection for card in your_collection)


def boring_cards(collections):
    return sorted(reduce(operator.and_, collections or [frozenset()]))


def total_cards(collections):
    return len(Counter(chain.from_iterable(collections)))


def split_shiny_cards(collection):
    return sorted(filter(is_shiny, collection)), sorted(filterfalse(is_shiny, collection))
