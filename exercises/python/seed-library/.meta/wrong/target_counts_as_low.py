# fails: running_low
# advice: A plant with exactly the target has enough.
Stock = dict[str, int]


def packets_of(stock: Stock, plant: str) -> int:
    return stock.get(plant, 0)


def donate(stock: Stock, plant: str, packets: int) -> Stock:
    larger = stock.copy()
    larger[plant] = stock.get(plant, 0) + packets
    return larger


def lend(stock: Stock, plant: str) -> Stock:
    smaller = stock.copy()
    if plant in smaller:
        smaller[plant] -= 1
        if smaller[plant] == 0:
            del smaller[plant]
    return smaller


def count_returns(box: list[str]) -> Stock:
    counts: Stock = {}
    for plant in box:
        counts[plant] = counts.get(plant, 0) + 1
    return counts


def merge_stocks(ours: Stock, theirs: Stock) -> Stock:
    merged = ours.copy()
    for plant, packets in theirs.items():
        merged[plant] = merged.get(plant, 0) + packets
    return merged


def running_low(stock: Stock, target: int) -> set[str]:
    return {plant for plant, packets in stock.items() if packets <= target}


def sowing_calendar(months: dict[str, int]) -> dict[int, set[str]]:
    calendar: dict[int, set[str]] = {}
    for plant, month in months.items():
        calendar.setdefault(month, set()).add(plant)
    return calendar
