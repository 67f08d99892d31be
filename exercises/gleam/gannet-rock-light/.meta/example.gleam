pub fn is_foggy(visibility: Int) -> Bool {
  visibility < 1000
}

pub fn needs_lamp(daylight: Bool, visibility: Int) -> Bool {
  !daylight || is_foggy(visibility)
}

pub fn can_land(depth: Int, wind: Int) -> Bool {
  depth >= 150 && depth <= 400 && wind <= 20
}

pub fn should_wake_keeper(asleep: Bool, lens_turning: Bool, oil: Int) -> Bool {
  asleep && { !lens_turning || oil < 5 }
}

pub fn watch_hours(wind: Int) -> Int {
  case wind >= 34 {
    True -> 2
    False -> 4
  }
}

pub fn horn_blasts(visibility: Int, ship_near: Bool) -> Int {
  case is_foggy(visibility) {
    False -> 0
    True ->
      case ship_near || visibility <= 200 {
        True -> 3
        False -> 1
      }
  }
}
