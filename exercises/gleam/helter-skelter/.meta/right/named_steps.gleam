pub fn with_gift(tokens: Int) -> Int {
  let gift = 2
  gift + tokens
}

pub fn ride_cost(riders: Int) -> Int {
  riders + riders + riders
}

pub fn tokens_left(tokens: Int, riders: Int) -> Int {
  let cost = riders |> ride_cost
  tokens - cost
}

pub fn hoopla_score(red_hoops: Int, blue_hoops: Int, points_each: Int) -> Int {
  red_hoops * points_each + blue_hoops * points_each
}

pub fn full_cars(people: Int, seats: Int) -> Int {
  people / seats
}

pub fn still_waiting(people: Int, seats: Int) -> Int {
  let riding = full_cars(people, seats) * seats
  people - riding
}
