//// Tisbury Treasure Hunt: README.md describes the tasks.

/// Task 1: Write a location Azara's way
pub fn place_location_to_treasure_location(
  place_location: #(String, Int),
) -> #(Int, String) {
  todo
}

/// Task 2: Compare two locations
pub fn treasure_location_matches_place_location(
  place_location: #(String, Int),
  treasure_location: #(Int, String),
) -> Bool {
  todo
}

/// Task 3: Count the treasures at a place
pub fn count_place_treasures(
  place: #(String, #(String, Int)),
  treasures: List(#(String, #(Int, String))),
) -> Int {
  todo
}

/// Task 4: Allow the special swaps
pub fn special_case_swap_possible(
  found_treasure: #(String, #(Int, String)),
  place: #(String, #(String, Int)),
  desired_treasure: #(String, #(Int, String)),
) -> Bool {
  todo
}
