import gleam/list
import gleam/set
import gleam/string

pub fn new_collection(card) {
  set.new() |> set.insert(card)
}

pub fn add_card(card, collection) {
  let grown = set.union(new_collection(card), collection)
  #(grown == collection, grown)
}

pub fn trade_card(yours, theirs, collection) {
  let #(owned, _) = add_card(yours, collection)
  let #(known, _) = add_card(theirs, collection)
  #(owned && !known, add_card(theirs, set.drop(collection, [yours])).1)
}

pub fn remove_duplicates(cards) {
  cards |> list.sort(string.compare) |> list.unique
}

pub fn extra_cards(yours, theirs) {
  use total, card <- set.fold(yours, 0)
  case set.contains(theirs, card) {
    True -> total
    False -> total + 1
  }
}

pub fn boring_cards(collections) {
  use card <- list.filter(
    remove_duplicates(list.flat_map(collections, set.to_list)),
  )
  list.all(collections, set.contains(_, card))
}

pub fn total_cards(collections) {
  case collections {
    [] -> 0
    [only] -> set.size(only)
    [first, second, ..rest] -> total_cards([set.union(first, second), ..rest])
  }
}

pub fn split_shiny_cards(collection) {
  let cards = remove_duplicates(set.to_list(collection))
  use #(shiny, others), card <- list.fold_right(cards, #([], []))
  case card {
    "Shiny" <> _ -> #([card, ..shiny], others)
    _ -> #(shiny, [card, ..others])
  }
}
