defmodule HeronLock do
  @tolls %{canoe: 2, narrowboat: 8, cruiser: 8, barge: 15}
  @changes [
    bottom_open: [shut_gate: :empty],
    empty: [open_bottom: :bottom_open, fill: :full],
    full: [drain: :empty, open_top: :top_open],
    top_open: [shut_gate: :full]
  ]
  @steps [
    upstream: [bottom_open: :wave_in, empty: :open_bottom, full: :drain, top_open: :shut_gate],
    downstream: [bottom_open: :shut_gate, empty: :fill, full: :open_top, top_open: :wave_in]
  ]

  def toll(boat), do: @tolls[boat]

  def read_horn(blasts) do
    cond do
      blasts > 4 -> :emergency
      blasts in 2..3 -> :slow_down
      blasts == 1 -> :ready
      true -> :unclear
    end
  end

  def show_light(lock, direction) do
    case next_action(lock, direction) do
      :wave_in -> :green
      action when action in [:open_bottom, :open_top] -> :amber
      _ -> :red
    end
  end

  def operate(lock, action), do: @changes[lock][action] || lock

  def next_action(lock, direction), do: @steps[direction][lock]
end
