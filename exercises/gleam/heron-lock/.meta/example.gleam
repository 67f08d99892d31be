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

pub fn toll(boat: Boat) -> Int {
  case boat {
    Canoe -> 2
    Narrowboat | Cruiser -> 8
    Barge -> 15
  }
}

pub fn read_horn(blasts: Int) -> Message {
  case blasts {
    1 -> Ready
    2 | 3 -> SlowDown
    count if count >= 5 -> Emergency
    _ -> Unclear
  }
}

pub fn show_light(lock: Lock, direction: Direction) -> Light {
  case lock, direction {
    BottomOpen, Upstream | TopOpen, Downstream -> Green
    Empty, Upstream | Full, Downstream -> Amber
    _, _ -> Red
  }
}

pub fn operate(lock: Lock, action: Action) -> Lock {
  case lock, action {
    BottomOpen, ShutGate -> Empty
    Empty, OpenBottom -> BottomOpen
    Empty, Fill -> Full
    Full, Drain -> Empty
    Full, OpenTop -> TopOpen
    TopOpen, ShutGate -> Full
    _, _ -> lock
  }
}

pub fn next_action(lock: Lock, direction: Direction) -> Action {
  case show_light(lock, direction), lock {
    Green, _ -> WaveIn
    Amber, Empty -> OpenBottom
    Amber, _ -> OpenTop
    Red, Empty -> Fill
    Red, Full -> Drain
    Red, _ -> ShutGate
  }
}
