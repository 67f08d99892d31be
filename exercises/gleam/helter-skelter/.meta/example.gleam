pub fn with_gift(tokens: Int) -> Int {
  tokens + 2
}

pub fn ride_cost(riders: Int) -> Int {
  riders * 3
}

pub fn tokens_left(tokens: Int, riders: Int) -> Int {
  tokens - ride_cost(riders)
}

pub fn hoopla_score(red_hoops: Int, blue_hoops: Int, points_each: Int) -> Int {
  { red_hoops + blue_hoops } * points_each
}

pub fn full_cars(people: Int, seats: Int) -> Int {
  people / seats
}

pub fn still_waiting(people: Int, seats: Int) -> Int {
  people % seats
}
