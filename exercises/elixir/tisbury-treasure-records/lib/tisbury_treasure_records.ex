defmodule TisburyTreasureRecords do
  @moduledoc "Tisbury Treasure Records: README.md describes the tasks."

  # Task 1: Read a coordinate
  @spec get_coordinate({String.t(), String.t()}) :: String.t()
  def get_coordinate(record) do
    raise "not implemented"
  end

  # Task 2: Write a coordinate Rui's way
  @spec convert_coordinate(String.t()) :: {integer(), String.t()}
  def convert_coordinate(coordinate) do
    raise "not implemented"
  end

  # Task 3: Compare two records
  @spec compare_records(
          {String.t(), String.t()},
          {String.t(), {integer(), String.t()}, String.t()}
        ) ::
          boolean()
  def compare_records(azara_record, rui_record) do
    raise "not implemented"
  end

  # Task 4: Merge two records
  @spec create_record(
          {String.t(), String.t()},
          {String.t(), {integer(), String.t()}, String.t()}
        ) ::
          {String.t(), String.t(), String.t(), String.t()}
  def create_record(azara_record, rui_record) do
    raise "not implemented"
  end
end
