//// Gotta Snatch'Em All: README.md describes the tasks.

import gleam/set.{type Set}

/// Task 1: Start a collection
pub fn new_collection(card: String) -> Set(String) {
  todo
}

/// Task 2: Grow the collection
pub fn add_card(card: String, collection: Set(String)) -> #(Bool, Set(String)) {
  todo
}

/// Task 3: Trade a card
pub fn trade_card(
  your_card: String,
  their_card: String,
  collection: Set(String),
) -> #(Bool, Set(String)) {
  todo
}

/// Task 4: Remove the duplicates
pub fn remove_duplicates(cards: List(String)) -> List(String) {
  todo
}

/// Task 5: Count the cards they lack
pub fn extra_cards(
  your_collection: Set(String),
  their_collection: Set(String),
) -> Int {
  todo
}

/// Task 6: Find the cards that everyone has
pub fn boring_cards(collections: List(Set(String))) -> List(String) {
  todo
}

/// Task 7: Count all the different cards
pub fn total_cards(collections: List(Set(String))) -> Int {
  todo
}

/// Task 8: Pick out the shiny cards
pub fn split_shiny_cards(
  collection: Set(String),
) -> #(List(String), List(String)) {
  todo
}
