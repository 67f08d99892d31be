defmodule HeronLock do
  @moduledoc "Heron Lock: README.md describes the tasks."

  defmodule Boat do
    @type t :: :canoe | :narrowboat | :cruiser | :barge
  end

  defmodule Message do
    @type t :: :ready | :slow_down | :emergency | :unclear
  end

  defmodule Lock do
    @type t :: :bottom_open | :empty | :full | :top_open
  end

  defmodule Direction do
    @type t :: :upstream | :downstream
  end

  defmodule Light do
    @type t :: :red | :amber | :green
  end

  defmodule Action do
    @type t :: :open_bottom | :open_top | :shut_gate | :fill | :drain | :wave_in
  end

  # Task 1: Take the toll
  @spec toll(Boat.t()) :: integer()
  def toll(boat) do
    raise "not implemented"
  end

  # Task 2: Listen to the horn
  @spec read_horn(integer()) :: Message.t()
  def read_horn(blasts) do
    raise "not implemented"
  end

  # Task 3: Show a light
  @spec show_light(Lock.t(), Direction.t()) :: Light.t()
  def show_light(lock, direction) do
    raise "not implemented"
  end

  # Task 4: Work the lock
  @spec operate(Lock.t(), Action.t()) :: Lock.t()
  def operate(lock, action) do
    raise "not implemented"
  end

  # Task 5: Choose the next step
  @spec next_action(Lock.t(), Direction.t()) :: Action.t()
  def next_action(lock, direction) do
    raise "not implemented"
  end
end
