//// Gannet Rock Light: README.md describes the tasks.

/// Task 1: Look out for fog
pub fn is_foggy(visibility: Int) -> Bool {
  todo
}

/// Task 2: Light the lamp
pub fn needs_lamp(daylight: Bool, visibility: Int) -> Bool {
  todo
}

/// Task 3: Land the supply boat
pub fn can_land(depth: Int, wind: Int) -> Bool {
  todo
}

/// Task 4: Wake the keeper
pub fn should_wake_keeper(asleep: Bool, lens_turning: Bool, oil: Int) -> Bool {
  todo
}

/// Task 5: Set the watch
pub fn watch_hours(wind: Int) -> Int {
  todo
}

/// Task 6: Sound the foghorn
pub fn horn_blasts(visibility: Int, ship_near: Bool) -> Int {
  todo
}
