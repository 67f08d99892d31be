// Heron Lock: README.md describes the tasks.
module HeronLock

type Boat =
    | Canoe
    | Narrowboat
    | Cruiser
    | Barge

type Message =
    | Ready
    | SlowDown
    | Emergency
    | Unclear

type Lock =
    | BottomOpen
    | Empty
    | Full
    | TopOpen

type Direction =
    | Upstream
    | Downstream

type Light =
    | Red
    | Amber
    | Green

type Action =
    | OpenBottom
    | OpenTop
    | ShutGate
    | Fill
    | Drain
    | WaveIn

// Task 1: Take the toll
let toll (boat: Boat) : int =
    failwith "Not written yet"

// Task 2: Listen to the horn
let readHorn (blasts: int) : Message =
    failwith "Not written yet"

// Task 3: Show a light
let showLight (lock: Lock) (direction: Direction) : Light =
    failwith "Not written yet"

// Task 4: Work the lock
let operate (lock: Lock) (action: Action) : Lock =
    failwith "Not written yet"

// Task 5: Choose the next step
let nextAction (lock: Lock) (direction: Direction) : Action =
    failwith "Not written yet"
