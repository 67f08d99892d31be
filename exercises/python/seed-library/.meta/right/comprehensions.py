def packets_of(stock, plant):
    return stock[plant] if plant in stock else 0


def donate(stock, plant, packets):
    return {**stock, plant: packets_of(stock, plant) + packets}


def lend(stock, plant):
    return {name: left for name, left in donate(stock, plant, -1).items() if left > 0}


def count_returns(box):
    return {plant: box.count(plant) for plant in set(box)}


def merge_stocks(ours, theirs):
    return {plant: packets_of(ours, plant) + packets_of(theirs, plant) for plant in theirs | ours}


def running_low(stock, target):
    return set(filter(lambda plant: stock[plant] < target, stock))


def sowing_calendar(months):
    return {month: {plant for plant in months if months[plant] == month} for month in months.values()}
