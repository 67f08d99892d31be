# fails: operate
# advice: A misspelt atom is another atom, so its clause never fits.
defmodule HeronLock do
  def toll(:canoe), do: 2
  def toll(boat) when boat in [:narrowboat, :cruiser], do: 8
  def toll(:barge), do: 15

  def read_horn(1), do: :ready
  def read_horn(blasts) when blasts in [2, 3], do: :slow_down
  def read_horn(blasts) when blasts >= 5, do: :emergency
  def read_horn(_blasts), do: :unclear

  def show_light(:bottom_open, :upstream), do: :green
  def show_light(:top_open, :downstream), do: :green
  def show_light(:empty, :upstream), do: :amber
  def show_light(:full, :downstream), do: :amber
  def show_light(_lock, _direction), do: :red

  def operate(:bottom_open, :shut_gate), do: :empty
  def operate(:empty, :open_bottom), do: :bottom_open
  def operate(:empty, :fill), do: :full
  def operate(:full, :drain), do: :empty
  def operate(:full, :top_open), do: :top_open
  def operate(:top_open, :shut_gate), do: :full
  def operate(lock, _action), do: lock

  def next_action(lock, direction) do
    case {show_light(lock, direction), lock} do
      {:green, _} -> :wave_in
      {:amber, :empty} -> :open_bottom
      {:amber, :full} -> :open_top
      {:red, :empty} -> :fill
      {:red, :full} -> :drain
      {:red, _} -> :shut_gate
    end
  end
end
