defmodule HelterSkelter do
  @moduledoc "Helter-Skelter: README.md describes the tasks."

  # Task 1: Add the welcome gift
  @spec with_gift(integer()) :: integer()
  def with_gift(tokens) do
    raise "not implemented"
  end

  # Task 2: Price a ride
  @spec ride_cost(integer()) :: integer()
  def ride_cost(riders) do
    raise "not implemented"
  end

  # Task 3: Count what is left
  @spec tokens_left(integer(), integer()) :: integer()
  def tokens_left(tokens, riders) do
    raise "not implemented"
  end

  # Task 4: Score the hoopla
  @spec hoopla_score(integer(), integer(), integer()) :: integer()
  def hoopla_score(red_hoops, blue_hoops, points_each) do
    raise "not implemented"
  end

  # Task 5: Fill the ghost train
  @spec full_cars(integer(), integer()) :: integer()
  def full_cars(people, seats) do
    raise "not implemented"
  end

  # Task 6: See who must wait
  @spec still_waiting(integer(), integer()) :: integer()
  def still_waiting(people, seats) do
    raise "not implemented"
  end
end
