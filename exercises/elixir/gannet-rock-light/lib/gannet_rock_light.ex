defmodule GannetRockLight do
  @moduledoc "Gannet Rock Light: README.md describes the tasks."

  # Task 1: Look out for fog
  @spec is_foggy(integer()) :: boolean()
  def is_foggy(visibility) do
    raise "not implemented"
  end

  # Task 2: Light the lamp
  @spec needs_lamp(boolean(), integer()) :: boolean()
  def needs_lamp(daylight, visibility) do
    raise "not implemented"
  end

  # Task 3: Land the supply boat
  @spec can_land(integer(), integer()) :: boolean()
  def can_land(depth, wind) do
    raise "not implemented"
  end

  # Task 4: Wake the keeper
  @spec should_wake_keeper(boolean(), boolean(), integer()) :: boolean()
  def should_wake_keeper(asleep, lens_turning, oil) do
    raise "not implemented"
  end

  # Task 5: Set the watch
  @spec watch_hours(integer()) :: integer()
  def watch_hours(wind) do
    raise "not implemented"
  end

  # Task 6: Sound the foghorn
  @spec horn_blasts(integer(), boolean()) :: integer()
  def horn_blasts(visibility, ship_near) do
    raise "not implemented"
  end
end
