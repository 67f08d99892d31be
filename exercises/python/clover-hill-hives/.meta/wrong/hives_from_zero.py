# fails: hives_to_feed
# advice: Positions count from 0, but the hives are numbered from 1.
def weight_gain(weights: list[int]) -> int:
    if not weights:
        return 0
    return weights[-1] - weights[0]


def add_hive(names: list[str], name: str) -> list[str]:
    if name in names:
        return names
    return [*names, name]


def jars_to_sell(harvest: list[int]) -> int:
    total = 0
    for jars in harvest:
        total += max(jars - 2, 0)
    return total


def hives_to_feed(stores: list[int], needed: int) -> list[int]:
    hungry = []
    for position in range(len(stores)):
        if stores[position] < needed:
            hungry.append(position)
    return hungry


def daily_changes(weights: list[int]) -> list[int]:
    changes = []
    for position in range(1, len(weights)):
        changes.append(weights[position] - weights[position - 1])
    return changes


def best_day(changes: list[int]) -> int:
    if not changes:
        return 0
    return changes.index(max(changes)) + 1


def longest_flying_spell(temperatures: list[int]) -> int:
    longest = 0
    spell = 0
    for temperature in temperatures:
        if temperature >= 13:
            spell += 1
            longest = max(longest, spell)
        else:
            spell = 0
    return longest
