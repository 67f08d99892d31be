module TisburyTreasureHunt

let placeLocationToTreasureLocation (letter, number) = number, letter

let treasureLocationMatchesPlaceLocation (letter, number) location = (number, letter) = location

let rec countPlaceTreasures place =
    function
    | [] -> 0
    | (_, location) :: rest when treasureLocationMatchesPlaceLocation (snd place) location ->
        1 + countPlaceTreasures place rest
    | _ :: rest -> countPlaceTreasures place rest

let specialCaseSwapPossible (found, _) (place, _) (desired, _) =
    printfn "%s for %s at %s" found desired place

    match found, place with
    | "Brass Spyglass", "Abandoned Lighthouse" -> true
    | "Amethyst Octopus", "Stormy Breakwater" -> List.contains desired [ "Crystal Crab"; "Glass Starfish" ]
    | "Vintage Pirate Hat", "Harbor Managers Office" ->
        List.contains desired [ "Model Ship in Large Bottle"; "Antique Glass Fishnet Float" ]
    | _ -> false
