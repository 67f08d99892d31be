//// Helter-Skelter: README.md describes the tasks.

/// Task 1: Add the welcome gift
pub fn with_gift(tokens: Int) -> Int {
  todo
}

/// Task 2: Price a ride
pub fn ride_cost(riders: Int) -> Int {
  todo
}

/// Task 3: Count what is left
pub fn tokens_left(tokens: Int, riders: Int) -> Int {
  todo
}

/// Task 4: Score the hoopla
pub fn hoopla_score(red_hoops: Int, blue_hoops: Int, points_each: Int) -> Int {
  todo
}

/// Task 5: Fill the ghost train
pub fn full_cars(people: Int, seats: Int) -> Int {
  todo
}

/// Task 6: See who must wait
pub fn still_waiting(people: Int, seats: Int) -> Int {
  todo
}
