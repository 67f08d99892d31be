// Helter-Skelter: README.md describes the tasks.
module HelterSkelter

// Task 1: Add the welcome gift
let withGift (tokens: int) : int =
    failwith "Not written yet"

// Task 2: Price a ride
let rideCost (riders: int) : int =
    failwith "Not written yet"

// Task 3: Count what is left
let tokensLeft (tokens: int) (riders: int) : int =
    failwith "Not written yet"

// Task 4: Score the hoopla
let hooplaScore (redHoops: int) (blueHoops: int) (pointsEach: int) : int =
    failwith "Not written yet"

// Task 5: Fill the ghost train
let fullCars (people: int) (seats: int) : int =
    failwith "Not written yet"

// Task 6: See who must wait
let stillWaiting (people: int) (seats: int) : int =
    failwith "Not written yet"
