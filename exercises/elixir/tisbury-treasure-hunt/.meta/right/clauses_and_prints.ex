defmodule TisburyTreasureHunt do
  @swaps [
    {"Amethyst Octopus", "Stormy Breakwater", "Crystal Crab"},
    {"Amethyst Octopus", "Stormy Breakwater", "Glass Starfish"},
    {"Vintage Pirate Hat", "Harbor Managers Office", "Model Ship in Large Bottle"},
    {"Vintage Pirate Hat", "Harbor Managers Office", "Antique Glass Fishnet Float"}
  ]

  def place_location_to_treasure_location(location) do
    location |> Tuple.to_list() |> Enum.reverse() |> List.to_tuple() |> IO.inspect()
  end

  def treasure_location_matches_place_location({letter, number}, {number, letter}), do: true
  def treasure_location_matches_place_location(_, _), do: false

  def count_place_treasures(place, treasures, total \\ 0)
  def count_place_treasures(_place, [], total), do: total

  def count_place_treasures({_, {letter, number}} = place, [{_, {number, letter}} | rest], total) do
    count_place_treasures(place, rest, total + 1)
  end

  def count_place_treasures(place, [_ | rest], total),
    do: count_place_treasures(place, rest, total)

  for {found, place, desired} <- @swaps do
    def special_case_swap_possible(
          {unquote(found), _},
          {unquote(place), _},
          {unquote(desired), _}
        ),
        do: true
  end

  def special_case_swap_possible({"Brass Spyglass", _}, {"Abandoned Lighthouse", _}, _), do: true
  def special_case_swap_possible(_, _, _), do: false
end
