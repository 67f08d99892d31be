from itertools import groupby, pairwise


def weight_gain(weights):
    return sum(daily_changes(weights))


def add_hive(names, name):
    return names + ([] if name in names else [name])


def jars_to_sell(harvest):
    return sum(jars - 2 for jars in harvest if jars > 2)


def hives_to_feed(stores, needed):
    return [number for number, honey in enumerate(stores, 1) if honey < needed]


def daily_changes(weights):
    return [later - earlier for earlier, later in pairwise(weights)]


def best_day(changes):
    return max(range(1, len(changes) + 1), key=lambda day: changes[day - 1], default=0)


def longest_flying_spell(temperatures):
    spells = groupby(temperatures, lambda degrees: degrees > 12)
    return max((len(list(days)) for warm, days in spells if warm), default=0)
