module TisburyTreasureRecords

type AzaraRecord = string * string
type RuiRecord = string * (int * char) * string

let getCoordinate (record: AzaraRecord) : string = snd record

let convertCoordinate (coordinate: string) : int * char =
    int (string coordinate[0]), coordinate[1]

let compareRecords (azaraRecord: AzaraRecord) (ruiRecord: RuiRecord) : bool =
    let _, ruiCoordinate, _ = ruiRecord
    convertCoordinate (getCoordinate azaraRecord) = ruiCoordinate

let createRecord (azaraRecord: AzaraRecord) (ruiRecord: RuiRecord) : string * string * string * string =
    let treasure, coordinate = azaraRecord
    let location, _, quadrant = ruiRecord

    if compareRecords azaraRecord ruiRecord then
        coordinate, location, quadrant, treasure
    else
        "", "", "", ""
