defmodule TisburyTreasureHunt do
  @moduledoc "Tisbury Treasure Hunt: README.md describes the tasks."

  # Task 1: Write a location Azara's way
  @spec place_location_to_treasure_location({String.t(), integer()}) :: {integer(), String.t()}
  def place_location_to_treasure_location(place_location) do
    raise "not implemented"
  end

  # Task 2: Compare two locations
  @spec treasure_location_matches_place_location(
          {String.t(), integer()},
          {integer(), String.t()}
        ) ::
          boolean()
  def treasure_location_matches_place_location(place_location, treasure_location) do
    raise "not implemented"
  end

  # Task 3: Count the treasures at a place
  @spec count_place_treasures(
          {String.t(), {String.t(), integer()}},
          [{String.t(), {integer(), String.t()}}]
        ) ::
          integer()
  def count_place_treasures(place, treasures) do
    raise "not implemented"
  end

  # Task 4: Allow the special swaps
  @spec special_case_swap_possible(
          {String.t(), {integer(), String.t()}},
          {String.t(), {String.t(), integer()}},
          {String.t(), {integer(), String.t()}}
        ) ::
          boolean()
  def special_case_swap_possible(found_treasure, place, desired_treasure) do
    raise "not implemented"
  end
end
