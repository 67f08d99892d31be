// fails: compare_records
// advice: The numbers must agree as well as the letters.
module TisburyTreasureRecords

type AzaraRecord = string * string
type RuiRecord = string * (int * char) * string

let getCoordinate (record: AzaraRecord) : string = snd record

let convertCoordinate (coordinate: string) : int * char =
    int (string coordinate[0]), coordinate[1]

let compareRecords (azaraRecord: AzaraRecord) (ruiRecord: RuiRecord) : bool =
    let _, ruiCoordinate, _ = ruiRecord
    snd (convertCoordinate (getCoordinate azaraRecord)) = snd ruiCoordinate

let createRecord (azaraRecord: AzaraRecord) (ruiRecord: RuiRecord) : string * string * string * string =
    let treasure, coordinate = azaraRecord
    let location, ruiCoordinate, quadrant = ruiRecord

    if convertCoordinate coordinate = ruiCoordinate then
        coordinate, location, quadrant, treasure
    else
        "", "", "", ""
