defmodule HelterSkelter do
  @gift 2
  @price 3

  def with_gift(tokens), do: @gift + tokens
  def ride_cost(riders), do: @price * riders
  def tokens_left(tokens, riders), do: tokens - @price * riders
  def hoopla_score(red, blue, points), do: red * points + blue * points
  def full_cars(people, seats), do: trunc(people / seats)
  def still_waiting(people, seats), do: people - full_cars(people, seats) * seats
end
