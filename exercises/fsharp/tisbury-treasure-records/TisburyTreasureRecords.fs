// Tisbury Treasure Records: README.md describes the tasks.
module TisburyTreasureRecords

// Task 1: Read a coordinate
let getCoordinate (record: string * string) : string =
    failwith "Not written yet"

// Task 2: Write a coordinate Rui's way
let convertCoordinate (coordinate: string) : int * char =
    failwith "Not written yet"

// Task 3: Compare two records
let compareRecords
    (azaraRecord: string * string)
    (ruiRecord: string * (int * char) * string)
    : bool =
    failwith "Not written yet"

// Task 4: Merge two records
let createRecord
    (azaraRecord: string * string)
    (ruiRecord: string * (int * char) * string)
    : string * string * string * string =
    failwith "Not written yet"
