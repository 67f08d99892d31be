defmodule TisburyTreasureRecords.Blank do
  def record, do: Tuple.duplicate("", 4)
end

defmodule TisburyTreasureRecords do
  def get_coordinate(record), do: record |> elem(1) |> tap(&IO.puts/1)

  defdelegate convert_coordinate(coordinate), to: Integer, as: :parse

  def compare_records({_, <<digit, letter>>}, {_, {number, <<letter>>}, _}),
    do: digit - ?0 == number

  def compare_records(_, _), do: false

  def create_record({treasure, coordinate}, {location, {number, letter}, quadrant}) do
    case "#{number}#{letter}" do
      ^coordinate -> {coordinate, location, quadrant, treasure}
      _ -> __MODULE__.Blank.record()
    end
  end
end
