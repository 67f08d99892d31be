from collections import Counter, defaultdict


def packets_of(stock, plant):
    return Counter(stock)[plant]


def donate(stock, plant, packets):
    return merge_stocks(stock, {plant: packets})


def lend(stock, plant):
    return Counter(stock) - Counter([plant])


def count_returns(box):
    return Counter(box)


def merge_stocks(ours, theirs):
    return Counter(ours) + Counter(theirs)


def running_low(stock, target):
    return {plant for plant in stock if stock[plant] < target}


def sowing_calendar(months):
    calendar = defaultdict(set)
    for plant in months:
        calendar[months[plant]].add(plant)
    return calendar
