# fails: watch_hours
# advice: An `if` without `else` gives `nil` when there is no gale.
defmodule GannetRockLight do
  @spec is_foggy(integer()) :: boolean()
  def is_foggy(visibility), do: visibility < 1000

  @spec needs_lamp(boolean(), integer()) :: boolean()
  def needs_lamp(daylight, visibility), do: not daylight or is_foggy(visibility)

  @spec can_land(integer(), integer()) :: boolean()
  def can_land(depth, wind), do: depth >= 150 and depth <= 400 and wind <= 20

  @spec should_wake_keeper(boolean(), boolean(), integer()) :: boolean()
  def should_wake_keeper(asleep, lens_turning, oil) do
    asleep and (not lens_turning or oil < 5)
  end

  @spec watch_hours(integer()) :: integer()
  def watch_hours(wind) do
    if wind >= 34, do: 2
  end

  @spec horn_blasts(integer(), boolean()) :: integer()
  def horn_blasts(visibility, ship_near) do
    cond do
      not is_foggy(visibility) -> 0
      ship_near or visibility <= 200 -> 3
      true -> 1
    end
  end
end
