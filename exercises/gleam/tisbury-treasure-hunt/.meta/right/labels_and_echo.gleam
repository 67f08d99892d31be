pub type Spot {
  Spot(number: Int, letter: String)
}

pub fn place_location_to_treasure_location(from location) {
  let #(letter, number) = location
  echo #(number, letter)
}

pub fn treasure_location_matches_place_location(rui a, azara b) {
  let #(letter, number) = a
  let #(other_number, other_letter) = b
  Spot(number:, letter:) == Spot(other_number, other_letter)
}

pub fn count_place_treasures(at place, among treasures) {
  let #(_, location) = place
  count(location, treasures, 0)
}

fn count(location, treasures, total) {
  case treasures {
    [] -> total
    [#(_, #(number, letter)), ..rest] if location == #(letter, number) ->
      count(location, rest, total + 1)
    [_, ..rest] -> count(location, rest, total)
  }
}

pub fn special_case_swap_possible(found, place, desired) {
  case found, place, desired {
    #("Brass Spyglass", _), #("Abandoned Lighthouse", _), _
    | #("Amethyst Octopus", _), #("Stormy Breakwater", _), #("Crystal Crab", _)
    | #("Amethyst Octopus", _),
      #("Stormy Breakwater", _),
      #("Glass Starfish", _)
    | #("Vintage Pirate Hat", _),
      #("Harbor Managers Office", _),
      #("Model Ship in Large Bottle", _)
    | #("Vintage Pirate Hat", _),
      #("Harbor Managers Office", _),
      #("Antique Glass Fishnet Float", _)
    -> True
    _, _, _ -> False
  }
}
