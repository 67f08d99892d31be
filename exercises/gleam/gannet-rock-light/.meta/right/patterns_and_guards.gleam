pub fn is_foggy(visibility) {
  1000 > visibility
}

pub fn needs_lamp(daylight, visibility) {
  case daylight {
    True -> is_foggy(visibility)
    False -> True
  }
}

pub fn can_land(depth, wind) {
  !{ depth < 150 || depth > 400 || wind > 20 }
}

pub fn should_wake_keeper(asleep, lens_turning, oil) {
  case asleep, lens_turning {
    False, _ -> False
    True, False -> True
    True, True -> oil < 5
  }
}

pub fn watch_hours(wind) {
  case wind {
    knots if knots < 34 -> 4
    _ -> 2
  }
}

pub fn horn_blasts(visibility, ship_near) {
  case is_foggy(visibility), ship_near {
    False, _ -> 0
    True, False if visibility > 200 -> 1
    True, _ -> 3
  }
}
