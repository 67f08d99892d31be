// fails: boring_cards
// advice: A set has no order, so sort the cards before you return them.
import gleam/list
import gleam/set.{type Set}
import gleam/string

pub fn new_collection(card: String) -> Set(String) {
  set.from_list([card])
}

pub fn add_card(card: String, collection: Set(String)) -> #(Bool, Set(String)) {
  #(set.contains(collection, card), set.insert(collection, card))
}

pub fn trade_card(
  your_card: String,
  their_card: String,
  collection: Set(String),
) -> #(Bool, Set(String)) {
  let worthwhile =
    set.contains(collection, your_card) && !set.contains(collection, their_card)
  #(worthwhile, collection |> set.delete(your_card) |> set.insert(their_card))
}

pub fn remove_duplicates(cards: List(String)) -> List(String) {
  cards |> set.from_list |> sorted
}

pub fn extra_cards(
  your_collection: Set(String),
  their_collection: Set(String),
) -> Int {
  your_collection |> set.difference(their_collection) |> set.size
}

pub fn boring_cards(collections: List(Set(String))) -> List(String) {
  case collections {
    [] -> []
    [first, ..others] ->
      others |> list.fold(first, set.intersection) |> set.to_list
  }
}

pub fn total_cards(collections: List(Set(String))) -> Int {
  collections |> list.fold(set.new(), set.union) |> set.size
}

pub fn split_shiny_cards(
  collection: Set(String),
) -> #(List(String), List(String)) {
  collection |> sorted |> list.partition(string.starts_with(_, "Shiny"))
}

fn sorted(collection: Set(String)) -> List(String) {
  collection |> set.to_list |> list.sort(string.compare)
}
