defmodule GottaSnatchEmAll do
  @moduledoc "Gotta Snatch'Em All: README.md describes the tasks."

  # Task 1: Start a collection
  @spec new_collection(String.t()) :: MapSet.t(String.t())
  def new_collection(card) do
    raise "not implemented"
  end

  # Task 2: Grow the collection
  @spec add_card(String.t(), MapSet.t(String.t())) :: {boolean(), MapSet.t(String.t())}
  def add_card(card, collection) do
    raise "not implemented"
  end

  # Task 3: Trade a card
  @spec trade_card(String.t(), String.t(), MapSet.t(String.t())) ::
          {boolean(), MapSet.t(String.t())}
  def trade_card(your_card, their_card, collection) do
    raise "not implemented"
  end

  # Task 4: Remove the duplicates
  @spec remove_duplicates([String.t()]) :: [String.t()]
  def remove_duplicates(cards) do
    raise "not implemented"
  end

  # Task 5: Count the cards they lack
  @spec extra_cards(MapSet.t(String.t()), MapSet.t(String.t())) :: integer()
  def extra_cards(your_collection, their_collection) do
    raise "not implemented"
  end

  # Task 6: Find the cards that everyone has
  @spec boring_cards([MapSet.t(String.t())]) :: [String.t()]
  def boring_cards(collections) do
    raise "not implemented"
  end

  # Task 7: Count all the different cards
  @spec total_cards([MapSet.t(String.t())]) :: integer()
  def total_cards(collections) do
    raise "not implemented"
  end

  # Task 8: Pick out the shiny cards
  @spec split_shiny_cards(MapSet.t(String.t())) :: {[String.t()], [String.t()]}
  def split_shiny_cards(collection) do
    raise "not implemented"
  end
end
