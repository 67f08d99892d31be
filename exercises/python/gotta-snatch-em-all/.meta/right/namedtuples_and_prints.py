import sys
from typing import NamedTuple

print("Loading my collection")


class Change(NamedTuple):
    flag: bool
    cards: set[str]


class Split(NamedTuple):
    shiny: list[str]
    others: list[str]


def new_collection(first):
    print("starting with", first)
    return {first}


def add_card(new, cards):
    return Change(new in cards, {*cards, new})


def trade_card(mine, theirs, cards):
    print(f"{mine} for {theirs}?", file=sys.stderr)
    return Change(cards & {mine, theirs} == {mine} != {theirs}, {*cards - {mine}, theirs})


def remove_duplicates(pile):
    return sorted(dict.fromkeys(pile))


def extra_cards(mine, theirs):
    return len(mine) - len(mine & theirs)


def boring_cards(collections):
    match collections:
        case []:
            return []
        case [only]:
            return sorted(only)
        case [first, second, *rest]:
            return boring_cards([first & second, *rest])


def total_cards(collections):
    return len(set().union(*collections))


def split_shiny_cards(cards):
    split = Split([], [])
    for card in sorted(cards):
        (split.shiny if card.find("Shiny") == 0 else split.others).append(card)
    return split


if __name__ == "__main__":
    print(new_collection(input("Your first card? ")))
