# fails: hoopla_score
# advice: Multiplying is done before adding, so put parentheses around the addition.
defmodule HelterSkelter do
  @spec with_gift(integer()) :: integer()
  def with_gift(tokens) do
    tokens + 2
  end

  @spec ride_cost(integer()) :: integer()
  def ride_cost(riders) do
    riders * 3
  end

  @spec tokens_left(integer(), integer()) :: integer()
  def tokens_left(tokens, riders) do
    tokens - ride_cost(riders)
  end

  @spec hoopla_score(integer(), integer(), integer()) :: integer()
  def hoopla_score(red_hoops, blue_hoops, points_each) do
    red_hoops + blue_hoops * points_each
  end

  @spec full_cars(integer(), integer()) :: integer()
  def full_cars(people, seats) do
    div(people, seats)
  end

  @spec still_waiting(integer(), integer()) :: integer()
  def still_waiting(people, seats) do
    rem(people, seats)
  end
end
