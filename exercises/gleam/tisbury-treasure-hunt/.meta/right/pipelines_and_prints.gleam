import gleam/io
import gleam/list
import gleam/pair

const swaps = [
  #("Amethyst Octopus", "Stormy Breakwater", "Crystal Crab"),
  #("Amethyst Octopus", "Stormy Breakwater", "Glass Starfish"),
  #(
    "Vintage Pirate Hat",
    "Harbor Managers Office",
    "Model Ship in Large Bottle",
  ),
  #(
    "Vintage Pirate Hat",
    "Harbor Managers Office",
    "Antique Glass Fishnet Float",
  ),
]

pub fn place_location_to_treasure_location(location) {
  pair.swap(location)
}

pub fn treasure_location_matches_place_location(ours, theirs) {
  ours == pair.swap(theirs)
}

pub fn count_place_treasures(place, treasures) {
  let #(name, location) = place
  io.println("Digging at " <> name)
  treasures
  |> list.map(pair.second)
  |> list.count(treasure_location_matches_place_location(location, _))
}

pub fn special_case_swap_possible(found, place, desired) {
  case pair.first(found), pair.first(place), pair.first(desired) {
    "Brass Spyglass", "Abandoned Lighthouse", _ -> True
    found, place, desired -> list.contains(swaps, #(found, place, desired))
  }
}
