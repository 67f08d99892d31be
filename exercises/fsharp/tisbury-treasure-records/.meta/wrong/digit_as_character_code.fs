// fails: convert_coordinate
// advice: `int '2'` is the character's code, 50, so turn the digit into a string first.
module TisburyTreasureRecords

type AzaraRecord = string * string
type RuiRecord = string * (int * char) * string

let getCoordinate (record: AzaraRecord) : string = snd record

let convertCoordinate (coordinate: string) : int * char =
    int coordinate[0], coordinate[1]

let compareRecords (azaraRecord: AzaraRecord) (ruiRecord: RuiRecord) : bool =
    let _, (number, letter), _ = ruiRecord
    getCoordinate azaraRecord = $"{number}{letter}"

let createRecord (azaraRecord: AzaraRecord) (ruiRecord: RuiRecord) : string * string * string * string =
    let treasure, coordinate = azaraRecord
    let location, _, quadrant = ruiRecord

    if compareRecords azaraRecord ruiRecord then
        coordinate, location, quadrant, treasure
    else
        "", "", "", ""
