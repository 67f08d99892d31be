pub type Boat {
  Canoe
  Narrowboat
  Cruiser
  Barge
}

pub type Message {
  Ready
  SlowDown
  Emergency
  Unclear
}

pub type Lock {
  BottomOpen
  Empty
  Full
  TopOpen
}

pub type Direction {
  Upstream
  Downstream
}

pub type Light {
  Red
  Amber
  Green
}

pub type Action {
  OpenBottom
  OpenTop
  ShutGate
  Fill
  Drain
  WaveIn
}

pub fn toll(boat) {
  case boat {
    Canoe -> 2
    Barge -> 15
    _ -> 8
  }
}

pub fn read_horn(blasts) {
  case blasts {
    0 | 4 -> Unclear
    1 -> Ready
    _ if blasts < 4 -> SlowDown
    _ -> Emergency
  }
}

pub fn show_light(lock, direction) {
  case next_action(lock, direction) {
    WaveIn -> Green
    OpenBottom | OpenTop -> Amber
    ShutGate | Fill | Drain -> Red
  }
}

pub fn operate(lock, action) {
  case action {
    OpenBottom if lock == Empty -> BottomOpen
    OpenTop if lock == Full -> TopOpen
    ShutGate if lock == BottomOpen -> Empty
    ShutGate if lock == TopOpen -> Full
    Fill if lock == Empty -> Full
    Drain if lock == Full -> Empty
    _ -> lock
  }
}

pub fn next_action(lock, direction) {
  case direction {
    Upstream ->
      case lock {
        BottomOpen -> WaveIn
        Empty -> OpenBottom
        Full -> Drain
        TopOpen -> ShutGate
      }
    Downstream ->
      case lock {
        BottomOpen -> ShutGate
        Empty -> Fill
        Full -> OpenTop
        TopOpen -> WaveIn
      }
  }
}
