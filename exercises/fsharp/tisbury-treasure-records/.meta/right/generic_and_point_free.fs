module TisburyTreasureRecords

let getCoordinate = snd

let convertCoordinate: string -> int * char =
    Seq.pairwise >> Seq.head >> fun (digit, letter) -> int digit - int '0', letter

let compareRecords (_, written) (_, coordinate, _) = convertCoordinate written = coordinate

let createRecord ((treasure, coordinate) as azara) =
    function
    | (location, _, quadrant) as rui when compareRecords azara rui -> coordinate, location, quadrant, treasure
    | _ -> "", "", "", ""
