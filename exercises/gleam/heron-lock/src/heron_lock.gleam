//// Heron Lock: README.md describes the tasks.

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

/// Task 1: Take the toll
pub fn toll(boat: Boat) -> Int {
  todo
}

/// Task 2: Listen to the horn
pub fn read_horn(blasts: Int) -> Message {
  todo
}

/// Task 3: Show a light
pub fn show_light(lock: Lock, direction: Direction) -> Light {
  todo
}

/// Task 4: Work the lock
pub fn operate(lock: Lock, action: Action) -> Lock {
  todo
}

/// Task 5: Choose the next step
pub fn next_action(lock: Lock, direction: Direction) -> Action {
  todo
}
