// Gannet Rock Light: README.md describes the tasks.
module GannetRockLight

// Task 1: Look out for fog
let isFoggy (visibility: int) : bool =
    failwith "Not written yet"

// Task 2: Light the lamp
let needsLamp (daylight: bool) (visibility: int) : bool =
    failwith "Not written yet"

// Task 3: Land the supply boat
let canLand (depth: int) (wind: int) : bool =
    failwith "Not written yet"

// Task 4: Wake the keeper
let shouldWakeKeeper (asleep: bool) (lensTurning: bool) (oil: int) : bool =
    failwith "Not written yet"

// Task 5: Set the watch
let watchHours (wind: int) : int =
    failwith "Not written yet"

// Task 6: Sound the foghorn
let hornBlasts (visibility: int) (shipNear: bool) : int =
    failwith "Not written yet"
