// Tisbury Treasure Hunt: README.md describes the tasks.
module TisburyTreasureHunt

// Task 1: Write a location Azara's way
let placeLocationToTreasureLocation (placeLocation: string * int) : int * string =
    failwith "Not written yet"

// Task 2: Compare two locations
let treasureLocationMatchesPlaceLocation
    (placeLocation: string * int)
    (treasureLocation: int * string)
    : bool =
    failwith "Not written yet"

// Task 3: Count the treasures at a place
let countPlaceTreasures
    (place: string * (string * int))
    (treasures: (string * (int * string)) list)
    : int =
    failwith "Not written yet"

// Task 4: Allow the special swaps
let specialCaseSwapPossible
    (foundTreasure: string * (int * string))
    (place: string * (string * int))
    (desiredTreasure: string * (int * string))
    : bool =
    failwith "Not written yet"
