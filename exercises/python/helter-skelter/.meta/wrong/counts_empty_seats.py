# fails: still_waiting
# advice: Count the people who are left over, not the seats that they would leave empty.
def with_gift(tokens: int) -> int:
    return tokens + 2


def ride_cost(riders: int) -> int:
    return riders * 3


def tokens_left(tokens: int, riders: int) -> int:
    return tokens - ride_cost(riders)


def hoopla_score(red_hoops: int, blue_hoops: int, points_each: int) -> int:
    return (red_hoops + blue_hoops) * points_each


def full_cars(people: int, seats: int) -> int:
    return people // seats


def still_waiting(people: int, seats: int) -> int:
    return seats - people % seats
