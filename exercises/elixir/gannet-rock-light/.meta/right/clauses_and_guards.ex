defmodule GannetRockLight do
  def is_foggy(visibility) when visibility >= 1000, do: false
  def is_foggy(_visibility), do: true

  def needs_lamp(false, _visibility), do: true
  def needs_lamp(true, visibility), do: is_foggy(visibility)

  def can_land(depth, wind), do: depth in 150..400 && wind in 0..20

  def should_wake_keeper(false, _lens_turning, _oil), do: false
  def should_wake_keeper(true, lens_turning, oil), do: !lens_turning || oil < 5

  def watch_hours(wind) when wind < 34, do: 4
  def watch_hours(_wind), do: 2

  def horn_blasts(visibility, _ship_near) when visibility >= 1000, do: 0
  def horn_blasts(visibility, false) when visibility > 200, do: 1
  def horn_blasts(_visibility, _ship_near), do: 3
end
