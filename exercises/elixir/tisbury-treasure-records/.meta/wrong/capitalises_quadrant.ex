# fails: create_record
# advice: Return the quadrant in the letter case that it was given.
defmodule TisburyTreasureRecords do
  @type azara_record :: {String.t(), String.t()}
  @type rui_record :: {String.t(), {integer(), String.t()}, String.t()}

  @spec get_coordinate(azara_record()) :: String.t()
  def get_coordinate({_treasure, coordinate}), do: coordinate

  @spec convert_coordinate(String.t()) :: {integer(), String.t()}
  def convert_coordinate(coordinate) do
    {digit, letter} = String.split_at(coordinate, 1)
    {String.to_integer(digit), letter}
  end

  @spec compare_records(azara_record(), rui_record()) :: boolean()
  def compare_records(azara_record, {_location, rui_coordinate, _quadrant}) do
    convert_coordinate(get_coordinate(azara_record)) == rui_coordinate
  end

  @spec create_record(azara_record(), rui_record()) ::
          {String.t(), String.t(), String.t(), String.t()}
  def create_record({treasure, coordinate} = azara_record, {location, _, quadrant} = rui_record) do
    if compare_records(azara_record, rui_record) do
      {coordinate, location, String.capitalize(quadrant), treasure}
    else
      {"", "", "", ""}
    end
  end
end
