def with_gift(tokens):
    gift = 2
    return gift + tokens


def ride_cost(riders):
    return riders + riders + riders


def tokens_left(tokens, riders):
    cost = 3 * riders
    print(cost)
    return tokens - cost


def hoopla_score(red_hoops, blue_hoops, points_each):
    red_score = red_hoops * points_each
    blue_score = blue_hoops * points_each
    return red_score + blue_score


def full_cars(people, seats):
    return int(people / seats)


def still_waiting(people, seats):
    riding = full_cars(people, seats) * seats
    return people - riding
