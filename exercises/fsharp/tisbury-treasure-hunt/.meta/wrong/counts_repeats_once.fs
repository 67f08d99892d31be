// fails: count_place_treasures
// advice: A set drops a treasure that is listed twice, but every entry counts.
module TisburyTreasureHunt

type Treasure = string * (int * string)
type Place = string * (string * int)

let placeLocationToTreasureLocation (placeLocation: string * int) : int * string =
    let letter, number = placeLocation
    number, letter

let treasureLocationMatchesPlaceLocation (placeLocation: string * int) (treasureLocation: int * string) : bool =
    placeLocationToTreasureLocation placeLocation = treasureLocation

let countPlaceTreasures (place: Place) (treasures: Treasure list) : int =
    let wanted = placeLocationToTreasureLocation (snd place)
    set treasures |> Set.filter (fun (_, location) -> location = wanted) |> Set.count

let specialCaseSwapPossible (foundTreasure: Treasure) (place: Place) (desiredTreasure: Treasure) : bool =
    match fst foundTreasure, fst place, fst desiredTreasure with
    | "Brass Spyglass", "Abandoned Lighthouse", _ -> true
    | "Amethyst Octopus", "Stormy Breakwater", ("Crystal Crab" | "Glass Starfish") -> true
    | "Vintage Pirate Hat", "Harbor Managers Office", "Model Ship in Large Bottle" -> true
    | "Vintage Pirate Hat", "Harbor Managers Office", "Antique Glass Fishnet Float" -> true
    | _ -> false
