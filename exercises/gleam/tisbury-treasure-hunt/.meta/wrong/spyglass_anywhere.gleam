// fails: special_case_swap_possible
// advice: The Brass Spyglass can be swapped only at the Abandoned Lighthouse.
pub fn place_location_to_treasure_location(
  place_location: #(String, Int),
) -> #(Int, String) {
  let #(letter, number) = place_location
  #(number, letter)
}

pub fn treasure_location_matches_place_location(
  place_location: #(String, Int),
  treasure_location: #(Int, String),
) -> Bool {
  place_location_to_treasure_location(place_location) == treasure_location
}

pub fn count_place_treasures(
  place: #(String, #(String, Int)),
  treasures: List(#(String, #(Int, String))),
) -> Int {
  case treasures {
    [] -> 0
    [#(_, location), ..rest] ->
      case place_location_to_treasure_location(place.1) == location {
        True -> 1 + count_place_treasures(place, rest)
        False -> count_place_treasures(place, rest)
      }
  }
}

pub fn special_case_swap_possible(
  found_treasure: #(String, #(Int, String)),
  place: #(String, #(String, Int)),
  desired_treasure: #(String, #(Int, String)),
) -> Bool {
  let #(desired, _) = desired_treasure
  case found_treasure.0, place.0 {
    "Brass Spyglass", _ -> True
    "Amethyst Octopus", "Stormy Breakwater" ->
      desired == "Crystal Crab" || desired == "Glass Starfish"
    "Vintage Pirate Hat", "Harbor Managers Office" ->
      desired == "Model Ship in Large Bottle"
      || desired == "Antique Glass Fishnet Float"
    _, _ -> False
  }
}
