from dataclasses import dataclass


@dataclass(frozen=True)
class Chamber:
    name: str
    bats: int
    below: list["Chamber"]


def survey(cave):
    waiting = [(cave, [cave.name])]
    while waiting:
        chamber, route = waiting.pop()
        yield chamber, route
        waiting += [(lower, [*route, lower.name]) for lower in reversed(chamber.below)]


def total_bats(cave):
    return sum(chamber.bats for chamber, _ in survey(cave))


def count_levels(cave):
    return max(len(route) for _, route in survey(cave))


def dead_ends(cave):
    return [chamber.name for chamber, _ in survey(cave) if not chamber.below]


def route_to(cave, name):
    return next((route for chamber, route in survey(cave) if chamber.name == name), None)


def bat_map(cave):
    if total_bats(cave) == 0:
        return None
    below = [bat_map(chamber) for chamber in cave.below if total_bats(chamber) > 0]
    return Chamber(cave.name, cave.bats, below)
