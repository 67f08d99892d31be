defmodule TisburyTreasureHunt do
  @type treasure_location :: {integer(), String.t()}
  @type place_location :: {String.t(), integer()}
  @type treasure :: {String.t(), treasure_location()}
  @type place :: {String.t(), place_location()}

  @spec place_location_to_treasure_location(place_location()) :: treasure_location()
  def place_location_to_treasure_location({letter, number}), do: {number, letter}

  @spec treasure_location_matches_place_location(place_location(), treasure_location()) ::
          boolean()
  def treasure_location_matches_place_location(place_location, treasure_location) do
    place_location_to_treasure_location(place_location) == treasure_location
  end

  @spec count_place_treasures(place(), [treasure()]) :: integer()
  def count_place_treasures({_name, {letter, number}}, treasures) do
    Enum.count(treasures, fn {_name, location} -> location == {number, letter} end)
  end

  @spec special_case_swap_possible(treasure(), place(), treasure()) :: boolean()
  def special_case_swap_possible({found, _}, {place, _}, {desired, _}) do
    case {found, place} do
      {"Brass Spyglass", "Abandoned Lighthouse"} ->
        true

      {"Amethyst Octopus", "Stormy Breakwater"} ->
        desired in ["Crystal Crab", "Glass Starfish"]

      {"Vintage Pirate Hat", "Harbor Managers Office"} ->
        desired in ["Model Ship in Large Bottle", "Antique Glass Fishnet Float"]

      _ ->
        false
    end
  end
end
