// Gotta Snatch'Em All: README.md describes the tasks.
module GottaSnatchEmAll

// Task 1: Start a collection
let newCollection (card: string) : Set<string> =
    failwith "Not written yet"

// Task 2: Grow the collection
let addCard (card: string) (collection: Set<string>) : bool * Set<string> =
    failwith "Not written yet"

// Task 3: Trade a card
let tradeCard
    (yourCard: string)
    (theirCard: string)
    (collection: Set<string>)
    : bool * Set<string> =
    failwith "Not written yet"

// Task 4: Remove the duplicates
let removeDuplicates (cards: string list) : string list =
    failwith "Not written yet"

// Task 5: Count the cards they lack
let extraCards (yourCollection: Set<string>) (theirCollection: Set<string>) : int =
    failwith "Not written yet"

// Task 6: Find the cards that everyone has
let boringCards (collections: Set<string> list) : string list =
    failwith "Not written yet"

// Task 7: Count all the different cards
let totalCards (collections: Set<string> list) : int =
    failwith "Not written yet"

// Task 8: Pick out the shiny cards
let splitShinyCards (collection: Set<string>) : string list * string list =
    failwith "Not written yet"
